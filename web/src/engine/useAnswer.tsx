import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { Cancelled, messageOf, sentence } from "../notice";

export interface Answer<T> {
  /** Only ever the answer to the current question. */
  readonly value?: T;
  /** The latest value, even if the question has changed since. Showing it avoids a flicker. */
  readonly latest?: T;
  readonly failure?: unknown;
  readonly retry: () => void;
}

/** Asks again whenever `inputs` change. `ask` gives `undefined` while there is nothing to ask. */
export function useAnswer<T>(
  ask: (abort: AbortSignal) => Promise<T> | undefined,
  inputs: readonly unknown[],
): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const question = useMemo(() => ({}), [...inputs, attempt]);
  const [outcome, setOutcome] = useState<{ question?: object; value?: T; failure?: unknown }>({});
  useEffect(() => {
    const controller = new AbortController();
    const settle = (result: { value?: T; failure?: unknown }): void => {
      if (!controller.signal.aborted) setOutcome({ question, ...result });
    };
    ask(controller.signal)?.then(
      (value) => settle({ value }),
      (failure: unknown) => settle({ failure }),
    );
    return () => controller.abort();
  }, [question]);
  const current = outcome.question === question ? outcome : {};
  return { ...current, latest: outcome.value, retry: () => setAttempt(attempt + 1) };
}

/** What to show in place of an answer that has not come. */
export function Pending({ answer }: { answer: Answer<unknown> }): JSX.Element | null {
  if (answer.value !== undefined) return null;
  if (answer.failure === undefined) return <p class="quiet">Searching…</p>;
  const isCancelled = answer.failure instanceof Cancelled;
  return (
    <p class={isCancelled ? "quiet" : "error"} role="status">
      {isCancelled ? "The search was cancelled." : sentence(messageOf(answer.failure))}{" "}
      <button onClick={answer.retry}>Try again</button>
    </p>
  );
}
