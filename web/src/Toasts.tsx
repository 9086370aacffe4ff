import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { cancelSearch, running, workDone, type Running } from "./engine/searches";
import { notice } from "./notice";

/** A search that ends within one tick never shows. */
const TICK_MILLISECONDS = 250;
const NOTICE_MILLISECONDS = 4000;

export function Toasts(): JSX.Element {
  const shown = notice.value;
  useEffect(() => {
    if (!shown || shown.isError) return undefined;
    const timer = setTimeout(() => (notice.value = undefined), NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <aside class="toasts" aria-label="Messages">
      <div role="alert">
        {shown?.isError && (
          <div class="toast failure">
            <p>{shown.text}</p>
            <button onClick={() => (notice.value = undefined)}>Dismiss</button>
          </div>
        )}
      </div>
      <div role="status">
        {shown?.isError === false && <p class="toast passing">{shown.text}</p>}
        {running.value && <Progress key={running.value.startedAt} search={running.value} />}
      </div>
    </aside>
  );
}

function Progress({ search: { label, startedAt } }: { search: Running }): JSX.Element | null {
  const [seconds, setSeconds] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setSeconds((performance.now() - startedAt) / 1000), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  if (seconds === undefined) return null;
  return (
    <div class="toast">
      <div>
        <p>{label}…</p>
        <progress aria-label={label} />
        {/* Hidden from screen readers, which would read it out on every tick. */}
        <p class="quiet work" aria-hidden>
          {seconds.toFixed(0)} s, {(workDone.value / 1e6).toFixed(1)} million tries
        </p>
      </div>
      <button onClick={cancelSearch}>Cancel</button>
    </div>
  );
}
