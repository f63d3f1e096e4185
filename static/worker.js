/** Runs Python off the page's thread, and downloads in the order that gives the earliest answer. */
/** @import { Launch } from "./page/engine/launch.js" */
/** @import { Failure } from "./worker/failure.js" */
/** @import { Download, VectorSet } from "./worker/protocol.js" */
/** @import { Bytes } from "./worker/store.js" */
/** @import { Python } from "./worker/python.js" */
import { expose, transfer } from "comlink";
import { Downloads } from "./worker/download.js";
import { filesOf, packedSets } from "./worker/sizes.js";
import { startPython } from "./worker/start.js";
import { Store } from "./worker/store.js";

const REHEARSALS = 150;
const EARLY_REHEARSALS = 20;
// What can wait leaves this long for a question that has been waiting for the last words.
const FIRST_ANSWER_MILLISECONDS = 300;
// Storing files slows a start on a fast link. On a slow one there is time, and more to lose.
const STORE_BY_MILLISECONDS = 2000;

/** @type {Map<string, Promise<Failure | null>>} The files that Python has, or soon will. */
const loads = new Map();
/** @type {Downloads} */
let downloads;
/** @type {Promise<Python>} */
let python;
/** @type {Promise<unknown>} */
let ready;
/** @type {Launch["runtime"]} */
let runtime;

// A failed download also rejects promises inside Pyodide. The page hears of it through `ready`.
addEventListener("unhandledrejection", (event) => event.preventDefault());

// The first message comes from head.js, before the page's own script has arrived.
addEventListener("message", (/** @type {MessageEvent<Launch>} */ { data: launch }) => {
  // Held until this worker ends, which is how the page learns at once that it has.
  navigator.locks?.request(launch.lock, () => new Promise(() => {})).catch(() => {});
  let startStoring = () => {};
  const store = new Store(
    launch.root,
    new Promise((resolve) => startStoring = () => resolve(null)),
  );
  setTimeout(startStoring, STORE_BY_MILLISECONDS);
  downloads = new Downloads(launch.root, store, launch.fresh);
  runtime = launch.runtime;
  const started = startPython(launch, downloads, store);
  python = started.then((result) => result.python);
  const preloaded = packedSets(launch.sets).filter(({ name }) => launch.preload.includes(name));
  const files = preloaded.flatMap(({ sizes, initial }) => filesOf(sizes[initial]));
  ready = Promise.all([python, ...files.map(mustLoad)]);
  if (preloaded.length) rehearseUntilReady(preloaded[0]).catch(() => {});
  ready.then(async () => {
    await pause(FIRST_ANSWER_MILLISECONDS);
    startStoring();
    await load(runtime.later);
    (await started).keepForNextVisit();
    if (preloaded.length) await rehearse(preloaded[0], (turn) => turn < REHEARSALS);
  }, () => {});
}, { once: true });

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * On a slow link Python is up long before the last words come, and can warm up on the first.
 * @param {VectorSet} set
 */
async function rehearseUntilReady(set) {
  let isWaiting = true;
  ready.finally(() => isWaiting = false).catch(() => {});
  await mustLoad(set.sizes[set.initial].shards[0]);
  await pause(FIRST_ANSWER_MILLISECONDS);
  await rehearse(set, (turn) => isWaiting && turn < EARLY_REHEARSALS);
}

/**
 * @param {VectorSet} set
 * @param {(turn: number) => boolean} goesOn
 */
async function rehearse(set, goesOn) {
  for (let turn = 0; goesOn(turn); turn++) {
    (await python).rehearse(set, turn);
    await pause(8);
  }
}

/**
 * Hands Python a file. It resolves to why the download failed, and a later call tries again.
 * @param {Download} file
 */
function load(file) {
  const loading = loads.get(file.url) ?? downloads.get(file).then(
    async (data) => {
      const isCode = [runtime.later.url, runtime.models?.url].includes(file.url);
      if (isCode) (await python).addCode(file.url, data);
      else (await python).take(file.url, data);
      return null;
    },
    (/** @type {Failure} */ failure) => {
      loads.delete(file.url);
      return failure;
    },
  );
  loads.set(file.url, loading);
  return loading;
}

/** @param {Download} file */
async function mustLoad(file) {
  const failure = await load(file);
  if (failure) throw failure;
}

const service = {
  load,

  /** Resolves once Python has the page's own vectors, or rejects with a Failure. */
  async ready() {
    await ready;
  },

  /** The share of all downloads that has arrived. It also shows that the worker is alive. */
  progress: () => downloads.progress,

  /** @param {string} message */
  ask: async (message) => (await python).answer(message),

  /** @param {number} ticket */
  async arraysOf(ticket) {
    const arrays = (await python).arraysOf(ticket);
    return transfer(arrays, [arrays.buffer]);
  },

  /** @type {(ticket: number, result: string, arrays: Bytes) => Promise<void>} */
  deliver: async (ticket, result, arrays) => (await python).deliver(ticket, result, arrays),

  /** @param {File} file */
  async readOwnFile(file) {
    await load(runtime.later);
    return (await python).readOwnFile(file);
  },
};

/** @typedef {typeof service} Service */

expose(service);
