// The game in progress, which follows the address bar and survives a reload.

import { computed, effect, signal } from "@preact/signals";

import { messageOf, warn } from "../notice";
import { settings } from "../settings";
import { store, stored } from "../storage";
import { WELCOME } from "./gallery";
import { History } from "./history";
import { decode, encode } from "./link";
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

export const play = new History(restored());

const trustsMarks = computed(() => settings.value.trustsMarks);

/** The sheet that the engine reasons from. */
export const trusted = computed(() =>
  trustsMarks.value ? play.sheet.value : withoutMarks(play.sheet.value),
);

export const game = computed(() => gameOf(trusted.value));

/** A technique to look for, and the position in which it is known to apply. */
export const exercise = signal<{ technique: string; link: string } | undefined>(undefined);

export const soughtTechnique = computed(() =>
  exercise.value?.link === encode(play.sheet.value) ? exercise.value.technique : undefined,
);

function save(): void {
  const link = encode(play.sheet.value);
  store("game", link);
  try {
    history.replaceState(null, "", `#${link}`);
  } catch {
    // Safari limits how often the address may change. The next move catches up.
  }
}

function followAddress(): void {
  try {
    if (location.hash.length > 1) play.change(decode(location.hash.slice(1)));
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
