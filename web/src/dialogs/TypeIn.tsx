import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Board } from "../board/Board";
import { Editor } from "../board/editor";
import { keepFocus, Keypad } from "../board/Keypad";
import { isClueKey, typeDigit, typeKey } from "../board/keys";
import { History } from "../game/history";
import { openInput } from "../game/opening";
import { digitLine, freshSheet } from "../game/sheet";
import type { Attempt } from "./NewPuzzle";

const EMPTY = freshSheet(".".repeat(81));

/** Outlives the dialog, so that closing it by accident loses no typing. */
const editor = new Editor(new History(EMPTY));

export function TypeIn({ attempt }: { attempt: Attempt }): JSX.Element {
  const form = useRef<HTMLDivElement>(null);
  const clear = (): void => {
    editor.history.change(EMPTY);
    editor.cursor.value = 0;
    // Otherwise a leading space would press the button again.
    form.current?.querySelector<HTMLElement>("[role=gridcell]")?.focus();
  };
  return (
    <div class="type-in" ref={form}>
      <p class="quiet">Type the clues row by row. A space, a dot or 0 leaves a blank.</p>
      <Board editor={editor} label="Clues" onKey={typeKey} claims={isClueKey} />
      <Keypad label="Type a clue" onPress={(digit) => typeDigit(editor, digit)} />
      <div class="choices">
        <button
          class="primary"
          onClick={() => attempt(() => openInput(digitLine(editor.history.sheet.value)))}
        >
          Start
        </button>
        <button onMouseDown={keepFocus} onClick={() => typeDigit(editor, 0)}>
          Blank
        </button>
        <button onClick={clear}>Clear all</button>
      </div>
    </div>
  );
}
