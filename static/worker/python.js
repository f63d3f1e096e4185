/** Calls on the engine in Pyodide. */
/** @import { Parts } from "./boot.js" */
/** @import { VectorSet } from "./protocol.js" */
/** @import { Bytes } from "./store.js" */
import { filesIn } from "./archive.js";
import { boot, write } from "./boot.js";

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
   * @param {Promise<Bytes>} [snapshot] One to start from.
   */
  static async start(parts, snapshot) {
    const python = new Python();
    ({ pyodide: python.#pyodide, module: python.#module } = await boot(parts, { snapshot }));
    return python;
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
