import { defineConfig, type Plugin } from "vite";

/** Makes the browser itself refuse any outside request. The development server needs more, so builds only. */
const ownOriginOnly: Plugin = {
  name: "own-origin-only",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:",
      },
    },
  ],
};

export default defineConfig({
  // Relative addresses let the site live in any folder of any static host.
  base: "./",
  plugins: [ownOriginOnly],
  worker: { format: "es" },
});
