// The messages between the page and an engine's worker.

import type { Engine } from "gillnet";

export type Method = keyof Engine;

export interface Call {
  readonly id: number;
  readonly module: WebAssembly.Module;
  readonly method: Method;
  readonly parameters: readonly unknown[];
}

export type Reply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly error: string; readonly isFatal: boolean }
  | { readonly id: number; readonly work: number };
