// What the left side shows: the board, or a diagram that the open panel has asked for.

import { signal } from "@preact/signals";
import type { DiagramOptions, Game } from "gillnet";
import { useLayoutEffect } from "preact/hooks";

export interface Picture extends Pick<DiagramOptions, "show" | "focus"> {
  readonly game: Game;
}

export const picture = signal<Picture | undefined>(undefined);

/** Puts a picture in place of the board for as long as the calling component is there. */
export function usePicture(wanted: Picture): void {
  useLayoutEffect(() => {
    picture.value = wanted;
    return () => {
      if (picture.peek() === wanted) picture.value = undefined;
    };
  }, [JSON.stringify(wanted)]);
}

export const TABS = ["Play", "Path", "All steps", "Fish", "Symmetry", "Practice", "Settings"] as const;

export const tab = signal<(typeof TABS)[number]>("Play");

/** At phone width the panel is under the stage, which may have scrolled away. */
export function revealStage(): void {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}
