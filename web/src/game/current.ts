// The game in progress, which follows the address bar and survives a reload.

import { computed, effect, signal } from "@preact/signals";

import { inform, messageOf, notice, warn } from "../notice";
import { settings } from "../settings";
import { store, stored } from "../storage";
import { WELCOME } from "./gallery";
import { History } from "./history";
import { decode, encode } from "./link";
import { storedEarlierGames, storedExercise, storeEarlierGames } from "./saved";
import { freshSheet, gameOf, withoutMarks, type Sheet } from "./sheet";

function restored(): Sheet {
  const saved = stored("game");
  try {
    if (saved !== null) return decode(saved);
  } catch (error) {
    // A newer version may yet read it.
    store("unreadable-game", saved ?? "");
    warn(`The saved game could not be opened: ${messageOf(error)}.`);
  }
  return freshSheet(WELCOME);
}

export const play = new History(restored(), storedEarlierGames());

const trustsMarks = computed(() => settings.value.trustsMarks);

/** The sheet that the engine reasons from. */
export const trusted = computed(() =>
  trustsMarks.value ? play.sheet.value : withoutMarks(play.sheet.value),
);

export const game = computed(() => gameOf(trusted.value));

export const exercise = signal(storedExercise());

export const soughtTechnique = computed(() =>
  exercise.value?.link === encode(play.sheet.value) ? exercise.value.technique : undefined,
);

function save(): void {
  const link = encode(play.sheet.value);
  storeEarlierGames(play.earlierGames.value);
  store("game", link);
  try {
    history.replaceState(null, "", `#${link}`);
  } catch {
    // Safari limits how often the address may change. The next move catches up.
  }
}

function followAddress(): void {
  // A first visit has no game to bring back, and a warning matters more.
  const isWorthSaying = stored("game") !== null && !notice.value?.isError;
  const last = play.sheet.value;
  try {
    if (location.hash.length > 1) play.open(decode(location.hash.slice(1)));
    if (isWorthSaying && play.sheet.value !== last) inform("Link opened. Undo brings your last game back.");
  } catch (error) {
    warn(`The link could not be opened: ${messageOf(error)}. Your game is unchanged.`);
  }
  save();
}

export function keepGame(): void {
  followAddress();
  addEventListener("hashchange", followAddress);
  effect(save);
}
