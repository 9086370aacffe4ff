import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";

import { play } from "../game/current";
import { freshSheet, marksAt, withMarksFilled, withoutMarks, type Sheet } from "../game/sheet";
import { Board } from "./Board";
import { Editor } from "./editor";
import { keepFocus, Keypad } from "./Keypad";
import { playKey } from "./keys";

const editor = new Editor(play);

/** The cells that the last check found wrong, and the sheet that it checked. */
export const checked = signal<{ sheet: Sheet; cells: readonly number[] } | undefined>(undefined);

const mistakes = computed(() => (checked.value?.sheet === play.sheet.value ? checked.value.cells : []));

const KEYPAD_LABELS = { digit: "Place a digit", pencil: "Pencil mark", highlight: "Highlight a digit" };

export function PlayArea(): JSX.Element {
  const [sheet, tool] = [play.sheet.value, editor.tool.value];
  const isMarked = sheet.squares.every(({ digit }, cell) => digit || marksAt(sheet, cell));
  return (
    <>
      <Board editor={editor} label="Sudoku board" onKey={playKey} mistakes={mistakes.value} />
      <Keypad
        label={KEYPAD_LABELS[tool]}
        onPress={(digit) => editor.use(digit)}
        chosen={tool === "highlight" ? editor.highlight.value : undefined}
        isSmall={tool === "pencil"}
      />
      <div class="tools" role="group" aria-label="Tools" onMouseDown={keepFocus}>
        <button aria-pressed={tool === "pencil"} onClick={() => editor.toggle("pencil")}>
          Pencil
        </button>
        <button aria-pressed={tool === "highlight"} onClick={() => editor.toggle("highlight")}>
          Highlight
        </button>
        <button onClick={() => editor.erase()}>Erase</button>
        <button aria-disabled={!play.canUndo.value} onClick={() => play.undo()}>
          Undo
        </button>
        <button aria-disabled={!play.canRedo.value} onClick={() => play.redo()}>
          Redo
        </button>
        <button onClick={() => play.change(isMarked ? withoutMarks(sheet) : withMarksFilled(sheet))}>
          {isMarked ? "Clear marks" : "Fill marks"}
        </button>
        <button onClick={() => play.change(freshSheet(sheet.puzzle))}>Restart</button>
      </div>
      <p class="said" aria-live="polite">
        {editor.said}
      </p>
    </>
  );
}
