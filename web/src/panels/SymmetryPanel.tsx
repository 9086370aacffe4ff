import type { Automorphism, Game, Step, Symmetry, SymmetryAnalysis } from "gillnet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Client } from "../engine/client";
import { search } from "../engine/searches";
import { Pending, useAnswer } from "../engine/useAnswer";
import { game, play } from "../game/current";
import { sheetOf } from "../game/sheet";
import { usePicture } from "../view";
import { StepList } from "./StepList";
import { TakeStep } from "./StepsPanel";
import { Caveats, StepView } from "./StepView";

const isIdentity = ({ transpose, rows, columns }: Automorphism): boolean =>
  !transpose && [rows, columns].every((lines) => lines.every((line, index) => line === index + 1));

async function analyse(engine: Client, position: Game, move?: Automorphism): Promise<SymmetryAnalysis> {
  return engine.call("symmetry", move ? await engine.call("transform", position, move) : position);
}

export function SymmetryPanel(): JSX.Element {
  const position = game.value;
  const [unscrambled, setUnscrambled] = useState<{ position: Game; symmetry: Symmetry }>();
  const original = unscrambled?.position === position ? unscrambled.symmetry : undefined;
  const move = original?.unscramble ?? undefined;
  const answer = useAnswer(
    (abort) => search("Looking for symmetry", (engine) => analyse(engine, position, move), abort),
    [position, move],
  );
  const analysis = answer.value;
  if (!analysis) return <Pending answer={answer} />;
  if (analysis.order === 1) {
    return (
      <p role="status">
        This puzzle has no symmetry: no way of moving its lines and relabelling its digits gives the same
        puzzle back. The gallery and the generator have puzzles that do.
      </p>
    );
  }
  return (
    <Group
      analysis={analysis}
      original={original}
      onUnscramble={(symmetry) => setUnscrambled(symmetry && { position, symmetry })}
    />
  );
}

interface GroupProps {
  readonly analysis: SymmetryAnalysis;
  /** The symmetry that the grid has been unscrambled for, as it was before. */
  readonly original: Symmetry | undefined;
  readonly onUnscramble: (symmetry: Symmetry | undefined) => void;
}

const isScrambled = ({ unscramble }: Symmetry): boolean => unscramble !== null && !isIdentity(unscramble);

function Group({ analysis, original, onUnscramble }: GroupProps): JSX.Element {
  const { generators, steps } = analysis;
  const plain = original && generators.find((it) => it.class === original.class && !isScrambled(it));
  const [symmetry, setSymmetry] = useState(plain ?? generators[0]);
  const [step, setStep] = useState<Step>();
  const show = (chosen: Symmetry): void => {
    setSymmetry(chosen);
    setStep(undefined);
  };
  return (
    <>
      <h2>Symmetry of order {analysis.order}</h2>
      <div class="choices">
        {generators.map((it, index) => (
          <button key={index} aria-pressed={!step && it === symmetry} onClick={() => show(it)}>
            {generators.length > 1 ? `Symmetry ${index + 1}` : "The symmetry"}
          </button>
        ))}
        {(original ?? (symmetry && isScrambled(symmetry))) && (
          <button class="primary" onClick={() => onUnscramble(original ? undefined : symmetry)}>
            {original ? "Back to my grid" : "Unscramble"}
          </button>
        )}
        {original && <button onClick={() => play.open(sheetOf(analysis))}>Play this grid</button>}
      </div>
      {original?.unscramble && <Rearrangement move={original.unscramble} />}
      {step ? (
        <StepView game={analysis} step={step}>
          {!original && <TakeStep step={step} />}
        </StepView>
      ) : (
        symmetry && <Description analysis={analysis} symmetry={symmetry} />
      )}
      <section class="divided" aria-label="What follows">
        <Caveats report={analysis} />
        <p class="quiet">
          {steps.length > 0 ? "What follows at once:" : "Nothing follows from it directly."}
        </p>
        <StepList steps={steps} chosen={step} onChoose={setStep} />
      </section>
    </>
  );
}

function Description({
  analysis,
  symmetry,
}: {
  analysis: SymmetryAnalysis;
  symmetry: Symmetry;
}): JSX.Element {
  usePicture({ game: analysis, show: { automorphism: symmetry.automorphism } });
  return <p>{symmetry.description}</p>;
}

function Rearrangement({ move: { transpose, rows, columns } }: { move: Automorphism }): JSX.Element {
  const order = (images: number[]): string =>
    images.map((_, index) => images.indexOf(index + 1) + 1).join(" ");
  const [first, second] = transpose ? ["columns", "rows"] : ["rows", "columns"];
  return (
    <p class="callout" role="status">
      This is the same puzzle. Its rows are your {first} {order(rows)}, and its columns are your {second}{" "}
      {order(columns)}.
    </p>
  );
}
