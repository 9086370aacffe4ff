// What the engine returns: the same JSON as the command line's.

import type { Automorphism, Candidate, Cell, Deduction, Digit } from "./proof.js";

/** A puzzle and the progress on it. Every report is one too. */
export interface Game {
  /** The givens: 81 characters with `.` for a blank, or 729 for a pencil-mark puzzle. */
  puzzle: string;
  /** The placed digits as 81 characters, a space, and nine characters of candidates for each cell. */
  position?: string;
}

/** One deduction, in words and with its proof. */
export interface Step extends Deduction {
  /** A permanent id, such as `finned-mutant-swordfish`. */
  technique: string;
  family: string;
  /** What players call this instance: the first stage of a hint. */
  name: string;
  /** Where to look, without giving the step away: the second stage. */
  location: string;
  /** One line in the players' notation. */
  notation: string;
  /** Why it holds, in plain language. It may have several lines. */
  explanation: string;
  /** Whether it holds only because the puzzle has one solution. */
  assumes_unique: boolean;
}

export interface Mistake extends Candidate {
  kind: "wrong-digit" | "removed-candidate";
}

/** The steps found for one game. */
export interface Report extends Game {
  format: number;
  status: "solved" | "in-progress" | "stuck" | "multiple-solutions" | "no-solution";
  solution?: string;
  /** Two differing solutions, when there are several. */
  solutions?: [string, string];
  /** Where the position departs from the solution. With any, there are no steps. */
  mistakes?: Mistake[];
  /** What is wrong with the puzzle or the position, in a sentence for the user. */
  problem?: string;
  /** Set if the search was ended early, so that more steps may exist. */
  stopped?: "out-of-budget" | "cancelled";
  /** Techniques whose search hit a limit of its own. */
  incomplete?: string[];
  /** Whether the steps are alternatives in one position, rather than a path. */
  alternatives?: boolean;
  steps: Step[];
}

/** Why a proposed fish removes nothing. */
export interface FishFailure {
  digit: Digit;
  flaw: "unequal-sides" | "size" | "base-filled" | "nothing-to-remove" | "fins-unseen";
  /** Endo-fins included. */
  fins: Cell[];
  endo_fins: Cell[];
  /** What it would remove if it had no fins. */
  exposed: Cell[];
  message: string;
}

export interface FishTrial extends Report {
  failures: FishFailure[];
}

export interface Symmetry {
  class: string | null;
  automorphism: Automorphism;
  description: string;
  fixed_cells: Cell[];
  /** A move for `transform`, after which the symmetry has the textbook form of its class. */
  unscramble: Automorphism | null;
}

export interface SymmetryAnalysis extends Report {
  /** The number of automorphisms: 1 without symmetry. */
  order: number;
  classes: string[];
  generators: Symmetry[];
}

/** On the Sudoku Explainer scale. */
export interface Rating {
  /** The hardest step. */
  er: number;
  /** The hardest step up to the first placement. */
  ep: number;
  /** The first step. */
  ed: number;
  /** Explainer's names for those three steps. A full grid has none. */
  er_technique: string | null;
  ep_technique: string | null;
  ed_technique: string | null;
  /** The ER in a word. */
  level: string;
}

export interface Technique {
  id: string;
  name: string;
  family: string;
  assumes_unique: boolean;
}

/** The names that options take. */
export interface Catalogue {
  /** Simplest first. */
  techniques: Technique[];
  families: string[];
  formats: string[];
  levels: string[];
  /** The classes of automorphism. */
  symmetries: { id: string; name: string }[];
}

/** One puzzle of an input, or why it could not be read. */
export type Entry = { line: number; game: Game } | { error: string };
