// The arguments behind steps. Later releases may add kinds of proof.

/** 1 to 9. */
export type Digit = number;
/** Such as `r3c7`. */
export type Cell = string;
/** Such as `r3`, `c7` or `b9`. */
export type House = string;
/** A cell, or a digit in a house such as `5b9`. Exactly one of its nine candidates is true. */
export type Constraint = string;

export interface Candidate {
  cell: Cell;
  digit: Digit;
}

/** That a candidate is true, or that it is false. */
export interface Claim extends Candidate {
  holds: boolean;
}

/** Conclusions, and why they hold. */
export interface Deduction {
  /** Digits that go in. The removals from their peers are implied. */
  placements: Candidate[];
  /** Candidates that go out. */
  eliminations: Candidate[];
  proof: Proof;
}

export interface Fish {
  digit: Digit;
  base: House[];
  cover: House[];
  /** Endo-fins included. */
  fins: Cell[];
}

/** One digit in any of these cells. */
export interface ChainNode {
  digit: Digit;
  cells: Cell[];
}

/** Two nodes of which at least one is true. */
export interface StrongLink {
  from: ChainNode;
  to: ChainNode;
  via: { constraint: Constraint } | { als: Cell[] };
}

/** Why at least one of some candidates is true. */
export type Premise =
  | { premise: "constraint"; constraint: Constraint }
  | ({ premise: "fish"; house: House } & Fish)
  | { premise: "deadly"; pattern: Candidate[] }
  | { premise: "odd-loop"; digit: Digit; houses: House[] };

/** Where each row, column and digit goes, counting from 1, after any transposition. */
export interface Automorphism {
  transpose: boolean;
  rows: number[];
  columns: number[];
  digits: Digit[];
}

/** What follows from an assumption. */
export interface Branch {
  assume: Claim;
  inferences: Deduction[];
  /** A constraint that is left without candidates. */
  contradiction?: Constraint;
}

export type Proof =
  | { kind: "single"; constraint: Constraint }
  | { kind: "counting"; base: Constraint[]; cover: Constraint[] }
  | ({ kind: "fish"; twin?: Fish } & Fish)
  | { kind: "chain" | "loop"; links: StrongLink[] }
  | ({ kind: "cases"; chains: StrongLink[][]; targets: Candidate[] } & Premise)
  | { kind: "coloring"; digit: Digit; clusters: [Cell[], Cell[]][] }
  | { kind: "templates"; targets: Claim[] }
  | { kind: "symmetry"; automorphisms: Automorphism[]; rule: "clash" | "mirror" }
  | { kind: "contradiction"; branch: Branch }
  | { kind: "forcing"; constraint: Constraint; branches: Branch[]; verdict: Claim }
  | { kind: "together"; parts: Proof[] };
