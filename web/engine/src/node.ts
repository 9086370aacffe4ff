import { readFile } from "node:fs/promises";

import { load as loadFrom, type Engine, type Source } from "./index.js";

/** Node cannot fetch a file, so it reads it. */
export async function load(source?: Source): Promise<Engine> {
  return loadFrom(source ?? (await readFile(new URL("../wasm/gillnet_bg.wasm", import.meta.url))));
}
