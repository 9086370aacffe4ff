import type { Report } from "gillnet";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { checked } from "../board/PlayArea";
import { quick, search } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { cellNamed } from "../game/cells";
import { game, play, soughtTechnique } from "../game/current";
import { takeStep } from "../game/marks";
import { sentence } from "../notice";
import { configure, solveOptions } from "../settings";
import { Caveats, clashText, StepView } from "./StepView";

/** What the main button says after each stage. The first stage is before any hint. */
const NEXT = ["Hint", "Where?", "Show the step", "Take the step"];
const [NAME, PLACE, STEP] = [1, 2, 3];

/** A hint in stages, and the check for mistakes. Any move starts them afresh. */
export function Hint(): JSX.Element {
  const [sheet, position, sought] = [play.sheet.value, game.value, soughtTechnique.value];
  const situation = useMemo(() => ({}), [sheet, position, solveOptions.value]);
  const [asked, ask] = useState({ situation, stage: 0, isCheck: false });
  const { stage, isCheck } = asked.situation === situation ? asked : { stage: 0, isCheck: false };
  const isAsked = stage > 0 || isCheck;

  const answer = useAnswer(
    (abort) => {
      const options = sought ? { only: [sought] } : solveOptions.value;
      if (isCheck) return quick.call("assess", position);
      return isAsked
        ? search("Looking for a hint", (engine) => engine.call("hint", position, options), abort)
        : undefined;
    },
    [situation, isAsked, isCheck],
  );
  const report = answer.value;
  const clash = clashText();
  const step = clash ? undefined : report?.steps[0];
  useLayoutEffect(() => {
    checked.value = { sheet, cells: report?.mistakes?.map(({ cell }) => cellNamed(cell)) ?? [] };
  }, [report]);

  const mainButton = useRef<HTMLButtonElement>(null);
  const advance = (): void => {
    if (step && stage === STEP) takeStep(step);
    else if (answer.failure !== undefined && !isCheck) answer.retry();
    else ask({ situation, stage: step ? stage + 1 : NAME, isCheck: false });
  };
  const putAway = (): void => {
    ask({ situation, stage: 0, isCheck: false });
    mainButton.current?.focus();
  };
  return (
    <section aria-label="Hints">
      <div class="choices">
        <button class="primary" ref={mainButton} onClick={advance}>
          {NEXT[step ? stage : 0]}
        </button>
        {step && stage === STEP ? (
          <button onClick={putAway}>Back to the board</button>
        ) : (
          <button onClick={() => ask({ situation, stage: 0, isCheck: true })}>Check for mistakes</button>
        )}
      </div>
      <div class="hint" aria-live="polite">
        {isAsked && <Pending answer={answer} />}
        {report && !step && <Verdict report={report} clash={clash} isCheck={isCheck} />}
        {report && step && <Caveats report={report} />}
        {step && stage < STEP && <h2>Look for: {step.name}</h2>}
        {step && stage === PLACE && <p>{step.location}</p>}
        {step && stage === STEP && <StepView game={position} step={step} />}
      </div>
    </section>
  );
}

function Verdict({
  report,
  clash,
  isCheck,
}: {
  report: Report;
  clash?: string;
  isCheck: boolean;
}): JSX.Element {
  const problem = [clash, report.problem && sentence(report.problem)].filter(Boolean).join(" ");
  if (problem) {
    const lacksMarks = report.mistakes?.some(({ kind }) => kind === "removed-candidate");
    return (
      <>
        <p class="error">{problem}</p>
        {lacksMarks && (
          <p class="quiet">
            Do you mark only some of a cell’s candidates?{" "}
            <button onClick={() => configure({ trustsMarks: false })}>Ignore my pencil marks</button>
          </p>
        )}
      </>
    );
  }
  if (isCheck || report.status === "solved") return <p class="success">No mistakes.</p>;
  return (
    <>
      <p>The techniques that are switched on find no step here.</p>
      <Caveats report={report} />
    </>
  );
}
