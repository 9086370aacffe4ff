// A sheet as text, for the address bar and for storage. Every version that was ever written stays readable.
//
// Version 1 is `v=1&p=PUZZLE&d=DIGITS&m=MARKS`, with 0 for a blank. PUZZLE has 81 or 729 digits and DIGITS has
// the player's 81. MARKS has two base-32 characters a cell. `d` and `m` are left out when they are all 0.

import { ALL_DIGITS, CELLS } from "./cells";
import { clashes, freshSheet, rewritten, type Sheet } from "./sheet";

const VERSION = 1;

export function encode({ puzzle, squares }: Sheet): string {
  const fields = new URLSearchParams({ v: String(VERSION), p: puzzle.replaceAll(".", "0") });
  const written = {
    d: squares.map(({ digit, isClue }) => (isClue ? 0 : digit)).join(""),
    m: squares.map(({ notes }) => notes.toString(32).padStart(2, "0")).join(""),
  };
  for (const [name, value] of Object.entries(written)) {
    if (/[^0]/.test(value)) fields.set(name, value);
  }
  return fields.toString();
}

/** Throws an `Error` that says what is wrong. */
export function decode(text: string): Sheet {
  const fields = new URLSearchParams(text);
  const version = Number(fields.get("v"));
  if (version > VERSION) throw new Error("it was made by a newer version of Gillnet");
  if (version !== VERSION) throw new Error("it does not hold a Gillnet position");

  const puzzle = (fields.get("p") ?? "").replaceAll("0", ".");
  const [digits, marks] = [fields.get("d") ?? "0".repeat(81), fields.get("m") ?? "0".repeat(162)];
  const notes = CELLS.map((cell) => parseInt(marks.slice(2 * cell, 2 * cell + 2), 32));
  const isWhole =
    /^([.1-9]{81}|([.1][.2][.3][.4][.5][.6][.7][.8][.9]){81})$/.test(puzzle) &&
    /^\d{81}$/.test(digits) &&
    /^[0-9a-v]{162}$/.test(marks) &&
    notes.every((mask) => mask <= ALL_DIGITS);
  if (!isWhole) throw new Error("it is damaged or was cut short");

  const fresh = freshSheet(puzzle);
  if (clashes(fresh).length > 0) throw new Error("its puzzle repeats a digit");
  return rewritten(fresh, (_, cell) => ({ digit: Number(digits[cell]), notes: notes[cell] ?? 0 }));
}

/** The position in one of the app's own addresses, if `text` is one. */
export function fragmentOf(text: string): string | undefined {
  return /^\S*#(v=\d+&p=\S*)$/.exec(text.trim())?.[1];
}
