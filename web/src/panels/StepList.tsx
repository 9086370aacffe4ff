import type { Step } from "gillnet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { revealStage } from "../view";

/** A position can have thousands of steps, and the page should not stall on drawing their list. */
const PAGE = 200;

interface StepListProps {
  readonly steps: readonly Step[];
  readonly chosen: Step | undefined;
  readonly onChoose: (step: Step) => void;
  readonly isNumbered?: boolean;
}

export function StepList({ steps, chosen, onChoose, isNumbered = false }: StepListProps): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const choose = (step: Step): void => {
    onChoose(step);
    revealStage();
  };
  return (
    <ol class={isNumbered ? "step-list numbered" : "step-list"}>
      {steps.slice(0, shown).map((step, index) => (
        <li key={index}>
          <button
            class={step.family === "singles" ? "minor" : undefined}
            aria-current={step === chosen}
            onClick={() => choose(step)}
          >
            {step.notation}
          </button>
        </li>
      ))}
      {steps.length > shown && (
        <li>
          <button onClick={() => setShown(shown + PAGE)}>Show more of the {steps.length}</button>
        </li>
      )}
    </ol>
  );
}
