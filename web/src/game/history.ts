import { computed, signal } from "@preact/signals";

import { encode } from "./link";
import type { Sheet } from "./sheet";

/** A sheet with undo and redo. Opening another puzzle is a change like any other, so it can be undone. */
export class History {
  readonly #timeline;
  /** The sheets that took the place of another game. */
  readonly #openings;
  readonly sheet;
  /** Each game that undo leads back to, as it was left, oldest first. */
  readonly earlierGames;
  readonly canUndo;
  readonly canRedo;

  constructor(first: Sheet, earlierGames: readonly Sheet[] = []) {
    this.#openings = new WeakSet([...earlierGames, first]);
    this.#timeline = signal({ past: earlierGames, present: first, future: [] as Sheet[] });
    this.sheet = computed(() => this.#timeline.value.present);
    this.earlierGames = computed(() => {
      const { past, present } = this.#timeline.value;
      return past.filter((_, index) => this.#openings.has(past[index + 1] ?? present));
    });
    this.canUndo = computed(() => this.#timeline.value.past.length > 0);
    this.canRedo = computed(() => this.#timeline.value.future.length > 0);
  }

  change(next: Sheet): void {
    const { past, present } = this.#timeline.peek();
    if (encode(next) !== encode(present)) {
      this.#timeline.value = { past: [...past, present], present: next, future: [] };
    }
  }

  /** A change to another game, which may be another position of the same puzzle. */
  open(next: Sheet): void {
    this.#openings.add(next);
    this.change(next);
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
