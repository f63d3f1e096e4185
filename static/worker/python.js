/** The only file that knows Pyodide. */
/** @import { PyodideAPI } from "pyodide" */
/** @import { VectorSet } from "./protocol.js" */
/** @import { Kept } from "./snapshot.js" */
/** @import { Bytes } from "./store.js" */

/**
 * @typedef {object} Parts
 * @property {Promise<any>} glue Emscripten's module.
 * @property {Promise<Bytes>} wasm
 * @property {Promise<Bytes>} stdlib
 * @property {Promise<Bytes>} packages
 * @property {Record<string, string>} platform
 * @property {number} touchPoints
 */

/** @typedef {[name: string, content: Bytes | WebAssembly.Module]} PackageFile */

const HELD = "held:/";
const network = globalThis.fetch;

/** Pyodide with Wordspace imported. Messages and replies pass through it as JSON. */
export class Python {
  /** @type {any} */
  #pyodide;
  /** @type {any} */
  #module;
  /** @type {any} */
  #engine;
  /** @type {any} Held, since each look-up of a method would make another proxy. */
  #answer;

  /**
   * @param {Parts} parts
   * @param {Kept} [snapshot] One to start from.
   */
  static async start(parts, snapshot) {
    const python = new Python();
    python.#pyodide = await loadFrom(parts, snapshot);
    // What is imported stays for good, so the collector need not look through it, now or later.
    const collector = python.#pyodide.pyimport("gc");
    collector.disable();
    python.#module = python.#pyodide.pyimport("wordspace.browser.engine");
    collector.freeze();
    collector.enable();
    return python;
  }

  /**
   * The memory as it is before `setUp`, or null if Pyodide cannot give it.
   * @returns {Bytes | null}
   */
  snapshot() {
    try {
      return this.#pyodide.makeMemorySnapshot();
    } catch (error) {
      console.warn(error);
      return null;
    }
  }

  /**
   * @param {Bytes} setup
   * @param {VectorSet[]} sets
   */
  setUp(setup, sets) {
    this.#engine = this.#module.Engine(new TextDecoder().decode(setup), JSON.stringify(sets));
    this.#answer = this.#engine.answer;
  }

  /**
   * @param {string} url
   * @param {Bytes} archive Modules that Python did not need to start.
   */
  addCode(url, archive) {
    const { FS, _api: { sitePackages } } = this.#pyodide;
    for (const [name, data] of filesIn(archive)) write(FS, `${sitePackages}/${name}`, data);
    this.#engine.notice_code(url);
  }

  /**
   * @param {string} url
   * @param {Bytes} data
   */
  take(url, data) {
    this.#engine.take(url, data);
  }

  /**
   * @param {string} message
   * @returns {string}
   */
  answer(message) {
    return this.#answer(message);
  }

  /**
   * @param {number} ticket
   * @returns {Bytes}
   */
  arraysOf(ticket) {
    const held = this.#engine.arrays_of(ticket);
    const copy = held.toJs();
    held.destroy();
    return copy;
  }

  /**
   * @param {number} ticket
   * @param {string} result
   * @param {Bytes} arrays
   */
  deliver(ticket, result, arrays) {
    this.#engine.deliver(ticket, result, arrays);
  }

  /**
   * @param {VectorSet} set
   * @param {number} turn
   */
  rehearse({ name, sizes, initial }, turn) {
    this.#engine.rehearse(name, sizes[initial].size, turn);
  }

  /**
   * Python reads the file in place, a piece at a time.
   * @param {File} file
   * @returns {string}
   */
  readOwnFile(file) {
    const { FS } = this.#pyodide;
    FS.mkdirTree("/own");
    FS.mount(FS.filesystems.WORKERFS, { files: [file] }, "/own");
    FS.chdir("/own");
    try {
      return this.#engine.read_own_file(file.name);
    } finally {
      FS.chdir("/");
      FS.unmount("/own");
    }
  }
}

/**
 * @param {Parts} parts
 * @param {Kept} [snapshot]
 * @returns {Promise<PyodideAPI>}
 */
async function loadFrom({ glue, wasm, stdlib, packages, platform, touchPoints }, snapshot) {
  // Pyodide avoids wasm-gc on iOS, where it crashes. It knows an iPad from a Mac by this alone,
  // which a worker is not told, and it looks as soon as it is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const { loadPyodide } = await import("pyodide");

  // Pyodide's loader hangs on a bad download, so it is handed files that have been checked. They
  // are compiled as they arrive, where it would first wait for its script and for the snapshot.
  const interpreter = wasm.then((data) => WebAssembly.compile(data));
  const files = packages.then(withLibrariesCompiled);
  globalThis.fetch = async (url, options) => {
    if (!String(url).startsWith(HELD)) return await network(url, options);
    return new Response(String(url).endsWith(".zip") ? await stdlib : null);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await interpreter;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };

  const module = await glue;
  /** @type {any} */
  let emscripten;
  const pyodide = await loadPyodide({
    indexURL: HELD,
    lockFileContents: /** @type {any} */ ({ info: platform, packages: {} }),
    async createPyodideModule(settings) {
      const created = await module.default(emscripten = settings);
      // The check has run meanwhile, and this is the last moment before the memory is used.
      if (snapshot && !await snapshot.isWhole) throw new Error("The snapshot is damaged.");
      return created;
    },
    fsInit: async (_, { sitePackages }) => install(emscripten, sitePackages, await files),
    ...snapshot ? { _loadSnapshot: snapshot.memory } : { _makeSnapshot: true },
  });
  globalThis.fetch = network;
  return pyodide;
}

/**
 * NumPy's two libraries are linked before Python starts. That puts them at the same addresses on
 * every visit, which is what lets a snapshot of the memory hold an imported NumPy.
 * @param {any} emscripten
 * @param {string} folder
 * @param {PackageFile[]} files
 */
async function install({ FS, newDSO, loadWebAssemblyModule }, folder, files) {
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    if (content instanceof Uint8Array) write(FS, path, content);
    else {
      write(FS, path, "");
      const library = await loadWebAssemblyModule(content, { loadAsync: true }, path);
      newDSO(path, undefined, library).global = false;
    }
  }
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
 * @param {Bytes} archive Files, each after a line with its size and its path.
 * @returns {Generator<[string, Bytes]>}
 */
function* filesIn(archive) {
  const decoder = new TextDecoder();
  for (let at = 0; at < archive.length;) {
    const start = archive.indexOf("\n".charCodeAt(0), at) + 1;
    const [size, path] = decoder.decode(archive.subarray(at, start - 1)).split(" ");
    at = start + Number(size);
    yield [path, archive.slice(start, at)];
  }
}

/**
 * @param {any} FS
 * @param {string} path
 * @param {Bytes | string} data
 */
function write(FS, path, data) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, data, { canOwn: true });
}
