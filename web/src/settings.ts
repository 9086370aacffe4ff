import { computed, effect, signal } from "@preact/signals";
import type { SolveOptions } from "gillnet";

import { store, stored } from "./storage";

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  /** The ids of the techniques that are switched off. */
  readonly without: readonly string[];
  readonly assumeUnique: boolean;
  /** Off for players who mark only some of a cell's candidates. */
  readonly trustsMarks: boolean;
}

function restored(): Settings {
  let saved: Record<string, unknown> = {};
  try {
    saved = { ...(JSON.parse(stored("settings") ?? "{}") as object) };
  } catch {
    // Damaged settings are as good as none.
  }
  return {
    theme: THEMES.find((theme) => theme === saved.theme) ?? "system",
    without: Array.isArray(saved.without) ? saved.without.filter((id) => typeof id === "string") : [],
    assumeUnique: saved.assumeUnique !== false,
    trustsMarks: saved.trustsMarks !== false,
  };
}

export const settings = signal(restored());

export function configure(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  store("settings", JSON.stringify({ version: 1, ...settings.value }));
}

const without = computed(() => settings.value.without);
const assumeUnique = computed(() => settings.value.assumeUnique);

/** Changes only when the engine would answer differently, so that a new theme repeats no search. */
export const solveOptions = computed<SolveOptions>(() => ({
  without: without.value,
  assumeUnique: assumeUnique.value,
}));

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", ({ matches }) => (isSystemDark.value = matches));

export const theme = computed(() => {
  const chosen = settings.value.theme;
  return chosen !== "system" ? chosen : isSystemDark.value ? "dark" : "light";
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
