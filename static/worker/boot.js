/** Loads Pyodide from files at hand. The build does this too, so that its snapshot fits. */
/** @import { PyodideAPI } from "pyodide" */
/** @import { Bytes } from "./store.js" */
import { filesIn } from "./archive.js";
import { instantiate, link, restore } from "./linking.js";

/**
 * @typedef {object} Parts
 * @property {Promise<any>} glue Emscripten's module.
 * @property {Promise<Bytes>} wasm
 * @property {Promise<Bytes>} stdlib
 * @property {Promise<Bytes>} packages
 * @property {Record<string, string>} platform
 * @property {number} touchPoints
 */

/**
 * @typedef {object} Options
 * @property {Promise<Bytes>} [snapshot] One to start from.
 * @property {(memory: Bytes) => void} [onLinked] For making one. It is called before Python runs.
 */

/** @typedef {[name: string, content: Bytes | WebAssembly.Module]} PackageFile */

const HELD = "held:/";
const network = globalThis.fetch;

/**
 * Gives Pyodide, and Wordspace's engine as a module in it.
 * @param {Parts} parts
 * @param {Options} options
 */
export async function boot(parts, options) {
  const pyodide = await loadFrom(parts, options);
  // What is imported stays for good, so the collector need not look through it, now or later.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  const module = pyodide.pyimport("wordspace.browser.engine");
  collector.freeze();
  collector.enable();
  collector.destroy();
  // Every reader gets the same snapshot, and so would get the same numbers from `random`.
  if (options.snapshot) pyodide.pyimport("random").seed();
  return { pyodide, module };
}

/**
 * @param {Parts} parts
 * @param {Options} options
 * @returns {Promise<PyodideAPI>}
 */
async function loadFrom(parts, { snapshot, onLinked }) {
  // Pyodide avoids wasm-gc on iOS, where it crashes. It knows an iPad from a Mac by this alone,
  // which a worker is not told, and it looks as soon as it is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: parts.touchPoints });
  const { loadPyodide } = await import("pyodide");

  // Pyodide's loader hangs on a bad download, so it is handed files that have been checked. They
  // are compiled as they arrive, where it would first wait for its script.
  const interpreter = parts.wasm.then((data) => WebAssembly.compile(data));
  const files = parts.packages.then(withLibrariesCompiled);
  globalThis.fetch = async (url, options) => {
    if (!String(url).startsWith(HELD)) return await network(url, options);
    return new Response(String(url).endsWith(".zip") ? await parts.stdlib : null);
  };
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    const module = await interpreter;
    return { module, instance: await instantiate(module, imports) };
  };

  const glue = await parts.glue;
  /** @type {any} */
  let emscripten;
  const pyodide = await loadPyodide({
    indexURL: HELD,
    lockFileContents: /** @type {any} */ ({ info: parts.platform, packages: {} }),
    async createPyodideModule(settings) {
      const created = await glue.default(emscripten = settings);
      const archive = await snapshot;
      if (archive) created.API.restoreSnapshot = () => restore(created, archive);
      return created;
    },
    async fsInit(_, { sitePackages }) {
      await install(emscripten, sitePackages, await files);
      onLinked?.(emscripten.HEAPU8);
    },
    _makeSnapshot: Boolean(onLinked),
    // Pyodide's own snapshots hold all 30 MB of the memory. This only keeps Python from starting.
    _loadSnapshot: snapshot && new Uint8Array(),
  });
  globalThis.fetch = network;
  return pyodide;
}

/**
 * @param {any} emscripten
 * @param {string} folder
 * @param {PackageFile[]} files
 */
async function install(emscripten, folder, files) {
  /** @type {[string, WebAssembly.Module][]} */
  const libraries = [];
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    // Python imports a library only if it finds a file.
    write(emscripten.FS, path, content instanceof Uint8Array ? content : "");
    if (content instanceof WebAssembly.Module) libraries.push([path, content]);
  }
  await link(emscripten, libraries);
}

/**
 * @param {Bytes} archive
 * @returns {Promise<PackageFile[]>}
 */
function withLibrariesCompiled(archive) {
  return Promise.all([...filesIn(archive)].map(async ([name, data]) => {
    return [name, name.endsWith(".so") ? await WebAssembly.compile(data) : data];
  }));
}

/**
 * @param {any} FS
 * @param {string} path
 * @param {Bytes | string} data
 */
export function write(FS, path, data) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, data);
}
