// Changes that the engine can only see in the pencil marks, and so needs to reason from those.

import { batch } from "@preact/signals";
import type { Deduction } from "gillnet";

import { inform } from "../notice";
import { configure, settings } from "../settings";
import { play, trusted } from "./current";
import { withStep, type Sheet } from "./sheet";

/** For each sheet that switched the setting on, the sheet before it. */
const switchedOnAfter = new WeakMap<Sheet, Sheet>();

let shown = play.sheet.peek();

// The player's own marks may be partial, so the setting is undone and redone with the change.
play.sheet.subscribe((sheet) => {
  const last = shown;
  shown = sheet;
  if (switchedOnAfter.get(last) === sheet) configure({ trustsMarks: false });
  else if (switchedOnAfter.get(sheet) === last) configure({ trustsMarks: true });
});

/** Call it just before `next`, whose marks are complete, becomes the sheet in play. */
export function trustMarksFrom(next: Sheet): void {
  if (settings.value.trustsMarks) return;
  switchedOnAfter.set(next, play.sheet.value);
  configure({ trustsMarks: true });
}

export function takeStep(step: Deduction): void {
  if (settings.value.trustsMarks || step.eliminations.length === 0) {
    play.change(withStep(play.sheet.value, step));
    return;
  }
  const next = withStep(trusted.value, step);
  batch(() => {
    trustMarksFrom(next);
    play.change(next);
    inform("Every candidate is now pencilled in, and hints reason from the marks. Undo brings yours back.");
  });
}
