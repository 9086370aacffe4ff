import type { JSX } from "preact";

import { DIGITS } from "../game/cells";

interface KeypadProps {
  readonly label: string;
  readonly onPress: (digit: number) => void;
  /** Makes the keys toggles, of which this one is down. */
  readonly chosen?: number;
  readonly isSmall?: boolean;
}

/** A mouse or finger leaves the focus where it is, so that typing still goes to the board. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

export function Keypad({ label, onPress, chosen, isSmall = false }: KeypadProps): JSX.Element {
  return (
    <div class={isSmall ? "keypad small" : "keypad"} role="group" aria-label={label}>
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          aria-pressed={chosen === undefined ? undefined : chosen === digit}
          onMouseDown={keepFocus}
          onClick={() => onPress(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
