import { signal } from "@preact/signals";

/** A message about the game as a whole, shown until it is dismissed or replaced. */
export const notice = signal<{ text: string; isError: boolean } | undefined>(undefined);

export function inform(text: string): void {
  notice.value = { text, isError: false };
}

export function warn(text: string): void {
  notice.value = { text, isError: true };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The engine's messages are written to follow a label. */
export const sentence = (text: string): string => capitalised(text) + (/[.?]$/.test(text) ? "" : ".");

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Thrown in place of the result of a search that was ended on purpose. */
export class Cancelled extends Error {}

/** For an action that has no place of its own for a failure. */
export function reportFailure(error: unknown): void {
  if (error instanceof Cancelled) inform("The search was cancelled. Your game is unchanged.");
  else warn(`${sentence(messageOf(error))} Your game is unchanged.`);
}
