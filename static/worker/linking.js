/**
 * Gives every function the same address in every browser, and in the build. That is what lets one
 * snapshot of the memory, which is full of those addresses, serve them all.
 */
/** @import { Bytes } from "./store.js" */
import { filesIn } from "./archive.js";

/**
 * What a snapshot holds beside the memory.
 * @typedef {object} Surroundings
 * @property {unknown} references Pyodide's list of the JavaScript objects that Python refers to.
 * @property {number} functions How many have an address.
 */

/**
 * Instantiates Pyodide's own WebAssembly.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
export async function instantiate(module, imports) {
  // To give each of WebGL's 274 functions an address, the linker would compile a module for it.
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, /** @type {string} */ name) =>
      name.startsWith("emscripten_gl") ? nowhere : all[name],
  });
  const instance = await WebAssembly.instantiate(module, { ...imports, "GOT.func": addresses });
  putExportsInTable(instance.exports);
  return instance;
}

/**
 * WebKit has one object for a function as an export and another for it in the table, so the linker
 * would give it a second address. The name of either is the function's index.
 * @param {WebAssembly.Exports} exports
 */
function putExportsInTable(exports) {
  const table = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
  const functions = Object.values(exports).filter((each) => typeof each === "function");
  const byIndex = new Map(functions.map((each) => [each.name, each]));
  for (let address = 1; address < table.length; address++) {
    const exported = byIndex.get(table.get(address)?.name);
    if (exported) table.set(address, exported);
  }
}

/**
 * Links libraries before Python starts, where it would link each when it is imported.
 * @param {any} emscripten
 * @param {[path: string, library: WebAssembly.Module][]} libraries
 */
export async function link(emscripten, libraries) {
  const { HEAPU32, wasmTable, newDSO, loadWebAssemblyModule } = emscripten;
  // A browser with no trampoline has given it no address.
  if (!HEAPU32[trampolineIndex(emscripten)]) wasmTable.grow(1);
  for (const [path, library] of libraries) {
    const exports = await loadWebAssemblyModule(library, { loadAsync: true }, path);
    newDSO(path, undefined, exports).global = false;
  }
}

/**
 * @param {any} emscripten
 * @returns {Surroundings}
 */
export function surroundingsOf({ API, wasmTable }) {
  return { references: API.serializeHiwireState(), functions: wasmTable.length };
}

/**
 * Puts a snapshot in the memory, and returns its references.
 * @param {any} emscripten
 * @param {Bytes} snapshot An archive of its Surroundings, then of pieces named by their address.
 */
export function restore(emscripten, snapshot) {
  const { HEAPU8, HEAPU32, wasmTable } = emscripten;
  const [[, surroundings], ...pieces] = filesIn(snapshot);
  /** @type {Surroundings} */
  const { references, functions } = JSON.parse(new TextDecoder().decode(surroundings));
  if (functions !== wasmTable.length) throw new Error("This browser has linked Python otherwise.");
  const index = trampolineIndex(emscripten), trampoline = HEAPU32[index];
  for (const [address, piece] of pieces) HEAPU8.set(piece, Number(address));
  HEAPU32[index] = trampoline;
  return references;
}

/**
 * Where Python notes the function through which it calls C: 0 on iOS, or without wasm-gc.
 * @param {any} emscripten
 */
function trampolineIndex({ HEAPU32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET }) {
  return (__PyRuntime + HEAPU32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
}
