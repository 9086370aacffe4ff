// The player's sheet: a puzzle with all that has been written on it. Every change gives a new sheet.

import type { Deduction, Game } from "gillnet";

import { ALL_DIGITS, bitOf, cellNamed, CELLS, DIGITS, digitsIn, peersOf } from "./cells";

export interface Square {
  /** 0 in an open cell. Unlike the engine's positions, a sheet may repeat a digit in a house. */
  readonly digit: number;
  readonly isClue: boolean;
  /** The digits that the givens leave open here, which is all of them unless pencil marks were given. */
  readonly given: number;
  /** The pencil marks. One that a placed digit rules out is hidden, and returns if that digit is erased. */
  readonly notes: number;
}

export interface Sheet {
  /** As the engine writes it. */
  readonly puzzle: string;
  readonly squares: readonly Square[];
}

const BLANK: Square = { digit: 0, isClue: false, given: ALL_DIGITS, notes: 0 };

export const squareAt = (sheet: Sheet, cell: number): Square => sheet.squares[cell] ?? BLANK;

const digitAt = (line: string, index: number): number => Number(line[index]) || 0;

const masksOf = (line: string): number[] =>
  CELLS.map((cell) => DIGITS.reduce((mask, digit) => mask | bitOf(digitAt(line, 9 * cell + digit - 1)), 0));

/** A sheet on which nothing is written yet. */
export function freshSheet(puzzle: string): Sheet {
  if (puzzle.length === 81) {
    const clues = CELLS.map((cell) => digitAt(puzzle, cell));
    return { puzzle, squares: clues.map((digit) => ({ ...BLANK, digit, isClue: digit !== 0 })) };
  }
  const masks = masksOf(puzzle);
  const squares = masks.map((given, cell) => {
    const [digit = 0, other] = digitsIn(given);
    const isClue = digit !== 0 && !other && peersOf(cell).every((peer) => !((masks[peer] ?? 0) & given));
    return { digit: isClue ? digit : 0, isClue, given, notes: isClue ? 0 : given };
  });
  return { puzzle, squares };
}

export function sheetOf({ puzzle, position }: Game): Sheet {
  const fresh = freshSheet(puzzle);
  if (position === undefined) return fresh;
  const masks = masksOf(position.slice(82));
  const filled = rewritten(fresh, (_, cell) => ({ digit: digitAt(position, cell) }));
  // Marks that only a placed digit rules out stay underneath, in case that digit turns out to be wrong.
  return rewritten(filled, ({ digit, given }, cell) => ({
    notes: digit ? given : (masks[cell] ?? 0) | (given & ~allowedAt(filled, cell)),
  }));
}

/** Changes every cell but the clues. */
export function rewritten(sheet: Sheet, change: (square: Square, cell: number) => Partial<Square>): Sheet {
  const squares = sheet.squares.map((square, cell) =>
    square.isClue ? square : { ...square, ...change(square, cell) },
  );
  return { ...sheet, squares };
}

/** The digits that neither the givens nor a placed peer rule out. */
export function allowedAt(sheet: Sheet, cell: number): number {
  const seen = peersOf(cell).reduce((mask, peer) => mask | bitOf(squareAt(sheet, peer).digit), 0);
  return squareAt(sheet, cell).given & ~seen;
}

/** The pencil marks on show. */
export function marksAt(sheet: Sheet, cell: number): number {
  const { digit, notes } = squareAt(sheet, cell);
  return digit ? 0 : notes & allowedAt(sheet, cell);
}

/** A cell without pencil marks has ruled nothing out. */
const candidatesAt = (sheet: Sheet, cell: number): number => marksAt(sheet, cell) || allowedAt(sheet, cell);

/** The cells whose digit a peer repeats, or the givens rule out. */
export const clashes = (sheet: Sheet): number[] =>
  CELLS.filter((cell) => bitOf(squareAt(sheet, cell).digit) & ~allowedAt(sheet, cell));

export const isSolved = (sheet: Sheet): boolean =>
  sheet.squares.every(({ digit }) => digit) && clashes(sheet).length === 0;

export const digitLine = (sheet: Sheet): string => sheet.squares.map(({ digit }) => digit || ".").join("");

/** The sheet as the engine takes it. Digits that clash are left out, since no position can hold them. */
export function gameOf(sheet: Sheet): Game {
  const clashing = clashes(sheet);
  const sound = rewritten(sheet, (_, cell) => (clashing.includes(cell) ? { digit: 0 } : {}));
  const candidates = sound.squares.flatMap((square, cell) => {
    const mask = bitOf(square.digit) || candidatesAt(sound, cell);
    return DIGITS.map((digit) => (mask & bitOf(digit) ? digit : "."));
  });
  return { puzzle: sheet.puzzle, position: `${digitLine(sound)} ${candidates.join("")}` };
}

const withSquare = (sheet: Sheet, at: number, change: Partial<Square>): Sheet =>
  rewritten(sheet, (_, cell) => (cell === at ? change : {}));

/** Enters a digit, or takes it out if it is there already. */
export const withDigit = (sheet: Sheet, cell: number, digit: number): Sheet =>
  withSquare(sheet, cell, { digit: squareAt(sheet, cell).digit === digit ? 0 : digit });

export const withMarkToggled = (sheet: Sheet, cell: number, digit: number): Sheet =>
  withSquare(sheet, cell, { notes: squareAt(sheet, cell).notes ^ bitOf(digit) });

/** Takes out the digit, or else the pencil marks. */
export const withErased = (sheet: Sheet, cell: number): Sheet =>
  withSquare(sheet, cell, squareAt(sheet, cell).digit ? { digit: 0 } : { notes: 0 });

/** Gives every candidate to each cell that has no pencil marks. */
export const withMarksFilled = (sheet: Sheet): Sheet =>
  rewritten(sheet, ({ digit, given, notes }, cell) => ({
    notes: marksAt(sheet, cell) || (digit && notes) ? notes : given,
  }));

export const withoutMarks = (sheet: Sheet): Sheet => rewritten(sheet, () => ({ notes: 0 }));

/** Takes a step. Eliminations show only among pencil marks, so they bring those in. */
export function withStep(sheet: Sheet, { placements, eliminations }: Deduction): Sheet {
  return rewritten(eliminations.length > 0 ? withMarksFilled(sheet) : sheet, ({ digit, notes }, cell) => {
    const isHere = (candidate: { cell: string }): boolean => cellNamed(candidate.cell) === cell;
    return {
      digit: placements.find(isHere)?.digit ?? digit,
      notes: eliminations.filter(isHere).reduce((left, gone) => left & ~bitOf(gone.digit), notes),
    };
  });
}
