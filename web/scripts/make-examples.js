// Generates a position for each technique that src/game/examples.json has no working example of.
// Usage, after a build: node scripts/make-examples.js MILLIONS_OF_WORK_EACH [TECHNIQUE...]

import { readFileSync, writeFileSync } from "node:fs";

import { load } from "gillnet";

/** @typedef {import("gillnet").Input} Input */

const FILE = new URL("../src/game/examples.json", import.meta.url);
const HARD_PUZZLES = 25;
const [millions = "20", ...named] = process.argv.slice(2);
const budget = Number(millions) * 1e6;
const engine = await load();
const ids = engine.catalogue().techniques.map(({ id }) => id);

/** @type {(game: Input, technique: string) => boolean} */
const applies = (game, technique) => engine.hint(game, { only: [technique], budget }).steps.length > 0;

/** A position where the technique is the simplest step. @type {(technique: string) => Input | null} */
function needing(technique) {
  try {
    const scramble = technique.startsWith("symmetr");
    return engine.generate({ seed: 1, needs: technique, practice: true, scramble, budget });
  } catch {
    return null;
  }
}

/** The positions of a hard path, for techniques that simpler ones forestall. @type {(seed: number) => Input[]} */
function hardPositions(seed) {
  let game = engine.generate({ seed, rating: "7.2.." }) ?? "";
  return engine.solve(game).steps.flatMap((step) => {
    const before = game;
    game = engine.apply(game, step);
    return step.family === "singles" ? [] : [before];
  });
}

/** @type {unknown} */
const saved = JSON.parse(readFileSync(FILE, "utf8"));
const examples = /** @type {import("../src/game/gallery").Example[]} */ (saved).filter(
  ({ technique, position }) => ids.includes(technique) && applies(position, technique),
);
/** @type {Input[] | undefined} */
let spares;
for (const technique of named.length > 0 ? named : ids) {
  if (examples.some((example) => example.technique === technique)) continue;
  let game = needing(technique);
  if (!game) {
    spares ??= [...Array(HARD_PUZZLES).keys()].flatMap(hardPositions);
    game = spares.find((spare) => applies(spare, technique)) ?? null;
    console.error(`${technique}: ${game ? "only beside simpler steps" : "no example"}`);
  }
  if (game) examples.push({ technique, position: engine.write(game, "library") });
  examples.sort((a, b) => ids.indexOf(a.technique) - ids.indexOf(b.technique));
  writeFileSync(FILE, `${JSON.stringify(examples, null, 2)}\n`);
}
