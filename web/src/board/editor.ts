import { signal } from "@preact/signals";

import { bitOf, nameOf } from "../game/cells";
import type { History } from "../game/history";
import { allowedAt, squareAt, withDigit, withErased, withMarkToggled } from "../game/sheet";

/** The cursor and the tools with which a sheet is written on. */
export class Editor {
  readonly history;
  readonly cursor = signal(0);
  readonly tool = signal<"digit" | "pencil" | "highlight">("digit");
  /** The digit on show, or 0. */
  readonly highlight = signal(0);
  /** What the last action did, for screen readers. */
  readonly said = signal("");

  constructor(history: History) {
    this.history = history;
  }

  use(digit: number, tool = this.tool.value): void {
    const [sheet, cell] = [this.history.sheet.value, this.cursor.value];
    const square = squareAt(sheet, cell);
    if (tool === "highlight") {
      this.highlight.value = this.highlight.value === digit ? 0 : digit;
      this.said.value = this.highlight.value ? `Highlighting ${digit}` : "Highlight off";
    } else if (square.isClue) {
      this.said.value = `${nameOf(cell)} is a clue`;
    } else if (tool === "digit") {
      this.history.change(withDigit(sheet, cell, digit));
      this.said.value = `${digit} ${square.digit === digit ? "erased from" : "placed in"} ${nameOf(cell)}`;
    } else if (square.digit) {
      this.said.value = `${nameOf(cell)} already has a digit`;
    } else if (!(allowedAt(sheet, cell) & bitOf(digit))) {
      this.said.value = `${digit} is already ruled out in ${nameOf(cell)}`;
    } else {
      this.history.change(withMarkToggled(sheet, cell, digit));
      this.said.value = `Pencil mark ${digit} ${square.notes & bitOf(digit) ? "removed" : "added"}`;
    }
  }

  erase(): void {
    this.history.change(withErased(this.history.sheet.value, this.cursor.value));
    this.said.value = "";
  }

  toggle(tool: "pencil" | "highlight"): void {
    this.tool.value = this.tool.value === tool ? "digit" : tool;
    if (this.tool.value !== "highlight" && this.highlight.value) this.use(this.highlight.value, "highlight");
  }
}
