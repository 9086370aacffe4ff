import { columnOf, rowOf } from "../game/cells";
import type { Editor } from "./editor";

const MOVES: Partial<Record<string, (row: number, column: number) => [number, number]>> = {
  ArrowUp: (row, column) => [row + 8, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column + 8],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row) => [row, 8],
};

/** By the key's place too, since with Shift the top row types symbols. */
export function digitOf(event: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** Returns whether the key meant anything. Escape and Tab never do. */
export function navigate(editor: Editor, event: KeyboardEvent): boolean {
  const move = MOVES[event.key];
  if (move) {
    const [row, column] = move(rowOf(editor.cursor.value), columnOf(editor.cursor.value));
    editor.cursor.value = 9 * (row % 9) + (column % 9);
  }
  return move !== undefined;
}

/** The keys of the playing board. Returns whether the key meant anything. */
export function playKey(editor: Editor, event: KeyboardEvent): boolean {
  const digit = digitOf(event);
  // On a French keyboard Shift is how the digit itself is typed.
  const isShifted = event.shiftKey && event.key !== String(digit);
  if (digit) editor.use(digit, isShifted ? "pencil" : undefined);
  else if (digit === 0 || ["Backspace", "Delete"].includes(event.key)) editor.erase();
  else if (event.key.toLowerCase() === "p") editor.toggle("pencil");
  else if (event.key.toLowerCase() === "h") editor.toggle("highlight");
  else return navigate(editor, event);
  return true;
}

export const isDigitKey = (event: KeyboardEvent): boolean => digitOf(event) !== undefined;

/** A digit or a blank. Space still presses a button. */
export function isClueKey(event: KeyboardEvent): boolean {
  if (event.key === " ") return !document.activeElement?.matches("button:not([role=tab])");
  return event.key === "." || isDigitKey(event);
}

/** The keys for typing a puzzle in, which move on as in a text. */
export function typeKey(editor: Editor, event: KeyboardEvent): boolean {
  const digit = [".", " "].includes(event.key) ? 0 : digitOf(event);
  if (digit !== undefined) {
    typeDigit(editor, digit);
  } else if (event.key === "Backspace") {
    editor.cursor.value = Math.max(editor.cursor.value - 1, 0);
    editor.erase();
  } else if (event.key === "Delete") {
    editor.erase();
  } else {
    return navigate(editor, event);
  }
  return true;
}

/** 0 leaves a blank. */
export function typeDigit(editor: Editor, digit: number): void {
  editor.erase();
  if (digit) editor.use(digit);
  editor.cursor.value = Math.min(editor.cursor.value + 1, 80);
}
