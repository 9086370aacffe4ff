// Two engines: one for what takes a moment, and one for long searches, which cancelling restarts.

import { signal } from "@preact/signals";
import type { Catalogue } from "gillnet";

import { messageOf, sentence, warn } from "../notice";
import { configure, settings } from "../settings";
import { Client } from "./client";

export const quick = new Client();

export interface Running {
  readonly label: string;
  readonly startedAt: number;
}

export const running = signal<Running | undefined>(undefined);
export const workDone = signal(0);

const slow = new Client((work) => (workDone.value = work));

export const cancelSearch = (): void => slow.stop();

/** Runs one search at a time: a new one cancels the last. So does `abort`, until this one has ended. */
export async function search<T>(
  label: string,
  run: (engine: Client) => Promise<T>,
  abort?: AbortSignal,
): Promise<T> {
  cancelSearch();
  const mine = { label, startedAt: performance.now() };
  running.value = mine;
  workDone.value = 0;
  abort?.addEventListener("abort", () => {
    if (running.peek() === mine) cancelSearch();
  });
  try {
    return await run(slow);
  } finally {
    if (running.peek() === mine) running.value = undefined;
  }
}

export const catalogue = signal<Catalogue>({
  techniques: [],
  families: [],
  formats: [],
  levels: [],
  symmetries: [],
});

export const techniqueName = (id: string): string =>
  catalogue.value.techniques.find((technique) => technique.id === id)?.name ?? id;

export async function loadCatalogue(): Promise<void> {
  try {
    catalogue.value = await quick.call("catalogue");
    // Settings that a newer version saved may name techniques that this engine would refuse.
    const { without } = settings.value;
    const known = without.filter((id) => catalogue.value.techniques.some((technique) => technique.id === id));
    if (known.length < without.length) configure({ without: known });
  } catch (error) {
    warn(sentence(messageOf(error)));
  }
}
