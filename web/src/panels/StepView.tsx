import type { Focus, Game, Report, Step } from "gillnet";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { techniqueName } from "../engine/searches";
import { nameOf } from "../game/cells";
import { play } from "../game/current";
import { clashes, squareAt } from "../game/sheet";
import { sentence } from "../notice";
import { usePicture } from "../view";
import { Branches } from "./Branches";

interface StepViewProps {
  /** The position in which the step is taken. */
  readonly game: Game;
  readonly step: Step;
  /** Buttons that act on the step. */
  readonly children?: ComponentChildren;
}

/** A step's words, with its diagram on the stage. */
export function StepView({ game, step, children }: StepViewProps): JSX.Element {
  const [chosen, choose] = useState<{ step: Step; focus: readonly Focus[] }>();
  const focus = chosen?.step === step ? chosen.focus : [];
  usePicture({ game, show: { step }, focus });
  return (
    <article class="step">
      <h2>
        {step.name} {step.assumes_unique && <span class="badge">assumes one solution</span>}
      </h2>
      <Branches proof={step.proof} focus={focus} onFocus={(focus) => choose({ step, focus })} />
      <p class="notation" tabIndex={0}>
        {step.notation}
      </p>
      <p class="explanation" tabIndex={0}>
        {step.explanation}
      </p>
      {children && <div class="choices">{children}</div>}
    </article>
  );
}

/** The digits that the engine was not told about, because they clash. */
export function clashText(): string | undefined {
  const sheet = play.sheet.value;
  const entries = clashes(sheet).filter((cell) => !squareAt(sheet, cell).isClue);
  const listed = entries.map((cell) => `the ${squareAt(sheet, cell).digit} in ${nameOf(cell)}`).join(", ");
  return listed ? `${sentence(listed).slice(0, -1)} cannot stand with the rest of the grid.` : undefined;
}

/** All that keeps a report from being the whole answer. */
export function Caveats({ report }: { report: Report }): JSX.Element {
  const clash = clashText();
  const unfinished = report.incomplete?.map(techniqueName).join(", ");
  return (
    <>
      {clash && <p class="error">{clash} This is the position without such digits.</p>}
      {report.problem && <p class="error">{sentence(report.problem)}</p>}
      {unfinished && <p class="quiet">These searches hit their limits, and may have more: {unfinished}.</p>}
    </>
  );
}
