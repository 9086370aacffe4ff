import { computed, signal } from "@preact/signals";

import { encode } from "./link";
import type { Sheet } from "./sheet";

/** A sheet with undo and redo. Opening another puzzle is a change like any other, so it can be undone. */
export class History {
  readonly #timeline;
  readonly sheet;
  readonly canUndo;
  readonly canRedo;

  constructor(first: Sheet) {
    this.#timeline = signal({ past: [] as Sheet[], present: first, future: [] as Sheet[] });
    this.sheet = computed(() => this.#timeline.value.present);
    this.canUndo = computed(() => this.#timeline.value.past.length > 0);
    this.canRedo = computed(() => this.#timeline.value.future.length > 0);
  }

  change(next: Sheet): void {
    const { past, present } = this.#timeline.peek();
    if (encode(next) !== encode(present)) {
      this.#timeline.value = { past: [...past, present], present: next, future: [] };
    }
  }

  undo(): void {
    const { past, present, future } = this.#timeline.peek();
    const last = past.at(-1);
    if (last) this.#timeline.value = { past: past.slice(0, -1), present: last, future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.#timeline.peek();
    const [next, ...later] = future;
    if (next) this.#timeline.value = { past: [...past, present], present: next, future: later };
  }
}
