import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { search, techniqueName } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { play, soughtTechnique } from "../game/current";
import { isSolved } from "../game/sheet";
import { capitalised } from "../notice";
import { Hint } from "./Hint";

export function PlayPanel(): JSX.Element {
  const [sheet, sought] = [play.sheet.value, soughtTechnique.value];
  return (
    <>
      <div role="status">
        {isSolved(sheet) && <p class="success">Solved. Well done!</p>}
        {sought && (
          <p class="callout">
            Can you find it here? <strong>{techniqueName(sought)}</strong>
          </p>
        )}
      </div>
      <Hint />
      <Rating key={sheet.puzzle} puzzle={sheet.puzzle} />
      <Keys />
    </>
  );
}

function Rating({ puzzle }: { puzzle: string }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  const answer = useAnswer(
    (abort) => (isAsked ? search("Rating", (engine) => engine.call("rate", { puzzle }), abort) : undefined),
    [isAsked],
  );
  const rating = answer.value;
  return (
    <section class="divided" aria-label="Rating">
      <button onClick={() => (isAsked ? answer.retry() : setAsked(true))}>Rate this puzzle</button>
      <div aria-live="polite">
        {isAsked && <Pending answer={answer} />}
        {rating && (
          <>
            <dl class="figures">
              <Figure name="Level" value={capitalised(rating.level)} />
              <Figure name="ER, hardest step" value={rating.er.toFixed(1)} />
              <Figure name="EP, to first digit" value={rating.ep.toFixed(1)} />
              <Figure name="ED, first step" value={rating.ed.toFixed(1)} />
            </dl>
            <p class="quiet">On the Sudoku Explainer scale, from the clues alone.</p>
          </>
        )}
      </div>
    </section>
  );
}

function Figure({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

const KEYS = [
  ["Arrows", "Move"],
  ["1 to 9", "Place a digit"],
  ["Shift + 1 to 9", "Pencil mark"],
  ["Delete", "Erase"],
  ["P, H", "Pencil, highlight"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
  ["Ctrl + V", "Paste a puzzle"],
  ["Esc", "Cancel a search"],
];

function Keys(): JSX.Element {
  return (
    <details class="divided keys" open>
      <summary>Keyboard</summary>
      <dl>
        {KEYS.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
