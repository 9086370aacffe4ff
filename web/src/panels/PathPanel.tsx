import type { Game, Report } from "gillnet";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { download } from "../download";
import { search } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { game, play } from "../game/current";
import { gameOf, sheetOf, withStep } from "../game/sheet";
import { counted, reportFailure } from "../notice";
import { solveOptions } from "../settings";
import { tab, usePicture } from "../view";
import { StepList } from "./StepList";
import { Stepper } from "./Stepper";
import { Caveats, StepView } from "./StepView";

export function PathPanel(): JSX.Element {
  const [position, options] = [game.value, solveOptions.value];
  const answer = useAnswer(
    (abort) => search("Solving", (engine) => engine.call("solve", position, options), abort),
    [position, options],
  );
  return answer.value ? <Path report={answer.value} /> : <Pending answer={answer} />;
}

function Path({ report }: { report: Report }): JSX.Element {
  const { steps } = report;
  const [index, setIndex] = useState(0);
  const sheet = useMemo(() => steps.slice(0, index).reduce(withStep, sheetOf(report)), [report, index]);
  if (report.problem) return <Caveats report={report} />;

  const step = steps[index];
  const place = step ? `Step ${index + 1} of ${steps.length}` : `After ${counted(steps.length, "step")}`;
  const nextHard = steps.findIndex(({ family }, later) => later > index && family !== "singles");
  const playFromHere = (): void => {
    play.change(sheet);
    tab.value = "Play";
  };
  const savePage = async (): Promise<void> => {
    const page = await search("Drawing the path", (engine) => engine.call("html", report));
    download("sudoku-path.html", new Blob([page], { type: "text/html" }));
  };
  return (
    <>
      <Stepper noun="step" value={index} max={steps.length} valueText={place} onChange={setIndex} />
      <div class="spread">
        <p class="quiet" aria-live="polite">
          {place}
          <span class="unseen">{step && `: ${step.name}`}</span>
        </p>
        <button class="plain" onClick={() => setIndex(nextHard < 0 ? steps.length : nextHard)}>
          Skip the singles
        </button>
      </div>
      <Caveats report={report} />
      {step ? <StepView game={gameOf(sheet)} step={step} /> : <Ending game={gameOf(sheet)} report={report} />}
      <div class="choices">
        <button onClick={playFromHere}>Play from here</button>
        <button onClick={() => void savePage().catch(reportFailure)}>Save the path as a page</button>
      </div>
      <section class="divided" aria-label="The whole path">
        <StepList steps={steps} chosen={step} onChoose={(step) => setIndex(steps.indexOf(step))} isNumbered />
      </section>
    </>
  );
}

function Ending({ game, report }: { game: Game; report: Report }): JSX.Element {
  usePicture({ game });
  return report.status === "solved" ? (
    <p class="success">Solved, without a guess.</p>
  ) : (
    <p class="callout">Stuck: the techniques that are switched on find no further step.</p>
  );
}
