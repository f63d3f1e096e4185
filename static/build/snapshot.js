/** Starts Python as a reader's worker does, and writes out its memory from before and after. */
import { pathToFileURL } from "node:url";
import { boot } from "../worker/boot.js";
import { surroundingsOf } from "../worker/linking.js";
import { step } from "./step.js";

/**
 * Each string is the path of a file.
 * @typedef {object} Job
 * @property {string} glue
 * @property {string} wasm
 * @property {string} stdlib
 * @property {string} packages
 * @property {string} before
 * @property {string} after
 * @property {Record<string, string>} platform
 */

const { exit, readFile, writeFileSync } = Deno;

await step(async (/** @type {Job} */ job) => {
  const parts = {
    glue: import(pathToFileURL(job.glue).href),
    wasm: readFile(job.wasm),
    stdlib: readFile(job.stdlib),
    packages: readFile(job.packages),
    platform: job.platform,
    touchPoints: 0,
  };
  passForAWorker();
  forgetTimeAndChance();
  const { pyodide } = await boot(parts, {
    onLinked: (memory) => writeFileSync(job.before, memory),
  });
  const { _module: emscripten } = /** @type {any} */ (pyodide);
  const surroundings = surroundingsOf(emscripten);
  writeFileSync(job.after, emscripten.HEAPU8);
  return surroundings;
});
// Pyodide has left a message port open.
exit();

function passForAWorker() {
  const globals = {
    Deno: undefined,
    process: undefined,
    WorkerGlobalScope: Object,
    location: "held:/",
    navigator: { userAgent: "Wordspace" },
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value });
  }
}

/** So that every build makes the same bytes. */
function forgetTimeAndChance() {
  Date.now = performance.now = Date.prototype.getTimezoneOffset = () => 0;
  crypto.getRandomValues = (bytes) => bytes;
}
