import type { Report, Step } from "gillnet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { search } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { game } from "../game/current";
import { takeStep } from "../game/marks";
import { counted } from "../notice";
import { solveOptions } from "../settings";
import { byFamily, familyName } from "./families";
import { StepList } from "./StepList";
import { Caveats, StepView } from "./StepView";

export function StepsPanel(): JSX.Element {
  const [position, options] = [game.value, solveOptions.value];
  const answer = useAnswer(
    (abort) => search("Finding every step", (engine) => engine.call("steps", position, options), abort),
    [position, options],
  );
  return answer.value ? <Steps report={answer.value} /> : <Pending answer={answer} />;
}

export function TakeStep({ step }: { step: Step }): JSX.Element {
  return <button onClick={() => takeStep(step)}>Take this step</button>;
}

function Steps({ report }: { report: Report }): JSX.Element {
  const [chosen, choose] = useState(report.steps[0]);
  return (
    <>
      <Caveats report={report} />
      {chosen && (
        <StepView game={game.value} step={chosen}>
          <TakeStep step={chosen} />
        </StepView>
      )}
      <section class="divided" aria-label="Steps by family">
        <p class="quiet" role="status">
          {counted(report.steps.length, "step")} in this position.
        </p>
        {byFamily(report.steps).map(([family, steps]) => (
          <details key={family}>
            <summary>
              {familyName(family)} <span class="badge">{steps.length}</span>
            </summary>
            <StepList steps={steps} chosen={chosen} onChoose={choose} />
          </details>
        ))}
      </section>
    </>
  );
}
