import type { Entry } from "gillnet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { MOST_ENTRIES, openChecked, openInput } from "../game/opening";
import { sentence } from "../notice";
import type { Attempt } from "./NewPuzzle";

/** Far more than the puzzles that are offered, and little enough to copy at once. */
const MOST_FILE_BYTES = 16 << 20;

export function Paste({
  entries: pasted,
  attempt,
}: {
  entries?: readonly Entry[];
  attempt: Attempt;
}): JSX.Element {
  const [text, setText] = useState("");
  const [entries, setEntries] = useState(pasted);
  const read = async (input: string | Uint8Array): Promise<boolean> => {
    setEntries(undefined);
    const several = await openInput(input);
    setEntries(several);
    return several === undefined;
  };
  const readFile = (file: File | undefined): void => {
    if (file) attempt(async () => read(new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer())));
  };
  return (
    <>
      <label class="field">
        A line of 81 digits, a forum grid, pencil marks or a link
        <textarea
          rows={entries ? 3 : 11}
          wrap="off"
          spellcheck={false}
          autofocus
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="spread">
        <button class="primary" onClick={() => attempt(() => read(text))}>
          Open
        </button>
        <input
          type="file"
          aria-label="Open a file"
          onChange={({ currentTarget }) => readFile(currentTarget.files?.[0])}
        />
      </div>
      {entries && <Choice entries={entries} attempt={attempt} />}
    </>
  );
}

function Choice({ entries, attempt }: { entries: readonly Entry[]; attempt: Attempt }): JSX.Element {
  const which = entries.length < MOST_ENTRIES ? `the ${entries.length}` : `the first ${MOST_ENTRIES}`;
  return (
    <section class="divided" aria-label="Puzzles found">
      <p role="status">Choose one of {which} puzzles.</p>
      <ol class="step-list">
        {entries.map((entry, index) => (
          <li key={index}>
            {"error" in entry ? (
              <p class="error">{sentence(entry.error)}</p>
            ) : (
              <button onClick={() => attempt(() => openChecked(entry.game))}>
                Line {entry.line}: {entry.game.puzzle}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
