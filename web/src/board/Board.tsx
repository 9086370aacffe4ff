import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { bitOf, columnOf, DIGITS, digitsIn, nameOf, peersOf, rowOf } from "../game/cells";
import { clashes, marksAt, squareAt } from "../game/sheet";
import type { Editor } from "./editor";
import { isDigitKey } from "./keys";

interface BoardProps {
  readonly editor: Editor;
  readonly label: string;
  /** Returns whether the key meant anything. */
  readonly onKey: (editor: Editor, event: KeyboardEvent) => boolean;
  /** The keys that go to the board from anywhere but a field. By default, the digits. */
  readonly claims?: (event: KeyboardEvent) => boolean;
  readonly mistakes?: readonly number[];
}

export function Board({ editor, label, onKey, claims = isDigitKey, mistakes = [] }: BoardProps): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const wrong = [...clashes(editor.history.sheet.value), ...mistakes];
  const focusCursor = (): void => grid.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  const hasFocus = (): boolean => grid.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (hasFocus()) focusCursor();
  }, [editor.cursor.value]);
  useLayoutEffect(() => {
    const handleKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // A board behind a dialog takes no focus.
      if (claims(event) && !document.activeElement?.matches("input, select, textarea")) focusCursor();
      if (hasFocus() && onKey(editor, event)) event.preventDefault();
    };
    addEventListener("keydown", handleKey);
    return () => removeEventListener("keydown", handleKey);
  }, [editor, onKey, claims]);
  return (
    <div class="ruled">
      <Ruler letter="c" />
      <Ruler letter="r" />
      <div class="board" role="grid" aria-label={label} ref={grid}>
        {DIGITS.map((row) => (
          <div role="row" key={row}>
            {DIGITS.map((column) => 9 * (row - 1) + column - 1).map((cell) => (
              <Cell key={cell} editor={editor} cell={cell} isWrong={wrong.includes(cell)} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The names that hints use for the rows or the columns. Each cell's label has them too. */
function Ruler({ letter }: { letter: "r" | "c" }): JSX.Element {
  return (
    <div class={`ruler ${letter}`} aria-hidden>
      {DIGITS.map((line) => (
        <span key={line}>{letter + String(line)}</span>
      ))}
    </div>
  );
}

function Cell({ editor, cell, isWrong }: { editor: Editor; cell: number; isWrong: boolean }): JSX.Element {
  const [sheet, cursor, lit] = [editor.history.sheet.value, editor.cursor.value, editor.highlight.value];
  const { digit, isClue } = squareAt(sheet, cell);
  const marks = marksAt(sheet, cell);
  const looks = {
    clue: isClue,
    peer: peersOf(cursor).includes(cell),
    lit: ((bitOf(digit) | marks) & bitOf(lit)) !== 0,
  };
  const open = marks ? `marks ${digitsIn(marks).join(" ")}` : "empty";
  const content = digit ? `${isClue ? "clue " : ""}${digit}` : open;
  return (
    <div
      role="gridcell"
      class={Object.entries(looks)
        .flatMap(([name, applies]) => (applies ? [name] : []))
        .join(" ")}
      data-cell={nameOf(cell)}
      tabIndex={cell === cursor ? 0 : -1}
      aria-selected={cell === cursor}
      aria-readonly={isClue}
      aria-invalid={isWrong}
      aria-label={`Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${content}`}
      onFocus={() => (editor.cursor.value = cell)}
      onClick={() => (editor.cursor.value = cell)}
    >
      {digit ? (
        <span class="digit">{digit}</span>
      ) : (
        DIGITS.map((mark) => (
          <span key={mark} class={mark === lit && marks & bitOf(mark) ? "mark lit" : "mark"}>
            {marks & bitOf(mark) ? mark : ""}
          </span>
        ))
      )}
    </div>
  );
}
