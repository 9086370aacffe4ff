import { signal } from "@preact/signals";
import type { Fish, FishTrial, House, Step } from "gillnet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Keypad } from "../board/Keypad";
import { quick, search } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { DIGITS } from "../game/cells";
import { game } from "../game/current";
import { usePicture } from "../view";
import { StepList } from "./StepList";
import { TakeStep } from "./StepsPanel";
import { Caveats, StepView } from "./StepView";

type Pattern = Omit<Fish, "fins">;

const HOUSE_KINDS = [
  { letter: "r", name: "row", plural: "Rows" },
  { letter: "c", name: "column", plural: "Columns" },
  { letter: "b", name: "box", plural: "Boxes" },
];

/** Kept while other panels are open. */
const pattern = signal<Pattern>({ digit: 1, base: [], cover: [] });

const edit = (change: Partial<Pattern>): void => {
  pattern.value = { ...pattern.value, ...change };
};

export function FishPanel(): JSX.Element {
  const { digit, base, cover } = pattern.value;
  return (
    <>
      <Keypad label="The fish’s digit" chosen={digit} onPress={(digit) => edit({ digit })} isSmall />
      <div class="sides">
        <Houses side="Base" chosen={base} onChange={(base) => edit({ base })} />
        <Houses side="Cover" chosen={cover} onChange={(cover) => edit({ cover })} />
      </div>
      <div aria-live="polite">
        <Outcome />
      </div>
      <Finder />
    </>
  );
}

interface HousesProps {
  readonly side: "Base" | "Cover";
  readonly chosen: readonly House[];
  readonly onChange: (houses: House[]) => void;
}

function Houses({ side, chosen, onChange }: HousesProps): JSX.Element {
  const toggled = (house: House): House[] =>
    chosen.includes(house) ? chosen.filter((other) => other !== house) : [...chosen, house];
  return (
    <fieldset class={`houses ${side.toLowerCase()}`}>
      <legend>
        {side} houses <span class="badge">{chosen.length}</span>
      </legend>
      {HOUSE_KINDS.map(({ letter, name, plural }) => (
        <div key={letter}>
          <span aria-hidden>{plural}</span>
          {DIGITS.map((number) => (
            <button
              key={number}
              aria-label={`${side} ${name} ${number}`}
              aria-pressed={chosen.includes(`${letter}${number}`)}
              onClick={() => onChange(toggled(`${letter}${number}`))}
            >
              {number}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}

function Outcome(): JSX.Element {
  const [position, asked] = [game.value, pattern.value];
  const answer = useAnswer(async () => {
    const { digit, base, cover } = asked;
    if (base.length === 0 || cover.length === 0) return { asked };
    return {
      asked,
      trial: await quick.call("testFish", position, `${digit} ${base.join("")}/${cover.join("")}`),
    };
  }, [position, asked]);
  if (answer.failure !== undefined) return <Pending answer={answer} />;
  const { trial, asked: shown = asked } = answer.latest ?? {};
  const step = trial?.steps[0];
  if (!step) return <Attempt shown={shown} trial={trial} />;
  return (
    <StepView game={trial} step={step}>
      {answer.value && <TakeStep step={step} />}
    </StepView>
  );
}

/** Houses that remove nothing yet. */
function Attempt({ shown, trial }: { shown: Pattern; trial?: FishTrial }): JSX.Element {
  const failure = trial?.failures[0];
  const proof = { kind: "fish" as const, ...shown, fins: failure?.fins ?? [] };
  usePicture({ game: game.value, show: { deduction: { placements: [], eliminations: [], proof } } });
  if (!trial) return <p class="quiet">Pick a digit, some base houses, and as many cover houses.</p>;
  return (
    <>
      <Caveats report={trial} />
      {failure && <p>{failure.message}</p>}
    </>
  );
}

/** Offers the simplest fish for each elimination, to load into the explorer. */
function Finder(): JSX.Element {
  const position = game.value;
  const [askedFor, ask] = useState<typeof position>();
  const [chosen, setChosen] = useState<Step>();
  const isAsked = askedFor === position;
  const answer = useAnswer(
    (abort) => (isAsked ? search("Fishing", (engine) => engine.call("fish", position), abort) : undefined),
    [position, isAsked],
  );
  const choose = (step: Step): void => {
    setChosen(step);
    if (step.proof.kind === "fish")
      edit({ digit: step.proof.digit, base: step.proof.base, cover: step.proof.cover });
  };
  const report = answer.value;
  return (
    <section class="divided" aria-label="Fish in this position">
      <div class="choices">
        <button onClick={() => ask(position)}>Find the fish here</button>
        <button onClick={() => edit({ base: [], cover: [] })}>Clear the houses</button>
      </div>
      {isAsked && <Pending answer={answer} />}
      {report && <Caveats report={report} />}
      {report?.steps.length === 0 && <p role="status">No fish of any size or shape removes anything here.</p>}
      {report && <StepList steps={report.steps} chosen={chosen} onChoose={choose} />}
    </section>
  );
}
