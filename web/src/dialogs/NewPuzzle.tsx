import type { Entry } from "gillnet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { messageOf, sentence } from "../notice";
import { Tabs } from "../Tabs";
import { Dialog } from "./Dialog";
import { Gallery } from "./Gallery";
import { Generate } from "./Generate";
import { Paste } from "./Paste";
import { TypeIn } from "./TypeIn";

const SOURCES = ["Paste", "Type in", "Generate", "Gallery"] as const;

/** Runs a way of opening a puzzle. The dialog closes unless that fails or returns `false`. */
export type Attempt = (open: () => Promise<unknown>) => void;

interface NewPuzzleProps {
  /** Several puzzles that were pasted on the page. */
  readonly entries?: readonly Entry[];
  readonly onClose: () => void;
}

export function NewPuzzle({ entries, onClose }: NewPuzzleProps): JSX.Element {
  const [source, setSource] = useState<(typeof SOURCES)[number]>("Paste");
  const [error, setError] = useState("");
  const attempt: Attempt = (open) => {
    setError("");
    open().then(
      (outcome) => (outcome === false ? undefined : onClose()),
      (failure: unknown) => setError(sentence(messageOf(failure))),
    );
  };
  const choose = (chosen: typeof source): void => {
    setSource(chosen);
    setError("");
  };
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <Tabs label="Source" names={SOURCES} current={source} onChange={choose}>
        <div role="alert">{error && <p class="error">{error}</p>}</div>
        {source === "Paste" && <Paste entries={entries} attempt={attempt} />}
        {source === "Type in" && <TypeIn attempt={attempt} />}
        {source === "Generate" && <Generate onStart={onClose} />}
        {source === "Gallery" && <Gallery attempt={attempt} />}
      </Tabs>
    </Dialog>
  );
}
