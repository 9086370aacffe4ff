// The ways in which another puzzle takes the place of the game in progress.

import { batch } from "@preact/signals";
import type { Entry, Game } from "gillnet";

import { quick, techniqueName } from "../engine/searches";
import { inform, messageOf, sentence, warn } from "../notice";
import { tab } from "../view";
import { exercise, play } from "./current";
import { decode, encode, fragmentOf } from "./link";
import { trustMarksFrom } from "./marks";
import { storeExercise } from "./saved";
import { sheetOf, withMarksFilled, type Sheet } from "./sheet";

/** Of a longer collection, only the first are offered. */
export const MOST_ENTRIES = 500;

export function open(sheet: Sheet): void {
  batch(() => {
    play.open(sheet);
    tab.value = "Play";
    inform("Puzzle opened. Undo brings the last one back.");
  });
}

/** Opens a position with hints that look for one technique. */
export function openExercise(game: Game, technique: string): void {
  const sheet = withMarksFilled(sheetOf(game));
  batch(() => {
    // The technique may apply only because of the candidates that have gone.
    trustMarksFrom(sheet);
    open(sheet);
    exercise.value = { technique, link: encode(sheet) };
    storeExercise(exercise.value);
    // On a phone the panel that sets the task is off the screen.
    inform(`Find the ${techniqueName(technique)}. Undo brings your game back.`);
  });
}

/** Throws if the puzzle has no solution. One with several opens with a warning, since hints still work. */
export async function openChecked(game: Game): Promise<void> {
  const { status, problem = "" } = await quick.call("assess", { puzzle: game.puzzle });
  if (status === "no-solution") throw new Error(problem);
  open(sheetOf(game));
  if (problem) warn(sentence(problem));
}

/** Opens the input's one puzzle, or throws. With several, it opens none and returns them to choose from. */
export async function openInput(input: string | Uint8Array): Promise<Entry[] | undefined> {
  const fragment = typeof input === "string" ? fragmentOf(input) : undefined;
  if (fragment !== undefined) {
    try {
      open(decode(fragment));
      return undefined;
    } catch (error) {
      throw new Error(`the link could not be opened: ${messageOf(error)}`, { cause: error });
    }
  }
  const entries = await quick.call("read", input, MOST_ENTRIES);
  const [first] = entries;
  if (!first || entries.length > 1) return entries;
  if ("error" in first) throw new Error(first.error);
  await openChecked(first.game);
  return undefined;
}
