import instantiate from "../wasm/gillnet.js";
import { engine, type Engine } from "./engine.js";

export type { Engine };
export type * from "./options.js";
export type * from "./proof.js";
export type * from "./results.js";

/** The address, the bytes or the compiled form of `gillnet/gillnet.wasm`. */
export type Source = URL | string | Uint8Array | ArrayBuffer | object;

/** Starts the engine, by default from the WebAssembly file in this package. Later calls share the first. */
export async function load(source?: Source): Promise<Engine> {
  await instantiate(source === undefined ? undefined : { module_or_path: source });
  return engine;
}
