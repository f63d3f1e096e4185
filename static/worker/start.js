/** Gets Python running: from the build's snapshot if that is quicker, or else from the start. */
/** @import { Downloads } from "./download.js" */
/** @import { Parts } from "./boot.js" */
/** @import { Bytes, Store } from "./store.js" */
/** @import { Launch } from "../page/engine/launch.js" */
import { discard } from "./discard.js";
import { STALL_SECONDS } from "./download.js";
import { asFailure, within } from "./failure.js";
import { Python } from "./python.js";
import { packedSets } from "./sizes.js";

const BOOT_SECONDS = 120;
const RESUME_SECONDS = 20;
// On a slower link a plain start is over before the vectors have arrived, and costs no bytes.
const FAST_BYTES_PER_SECOND = 6e6;

const savesData = () => (/** @type {any} */ (navigator)).connection?.saveData;

/**
 * Gives Python, and a function that saves what a next visit needs. It rejects with a Failure.
 * @param {Launch} launch
 * @param {Downloads} downloads
 * @param {Store} store
 */
export async function startPython({ runtime, sets, root, fresh, touchPoints }, downloads, store) {
  const [wasm, stdlib, packages, setup] = [
    runtime.wasm,
    runtime.stdlib,
    runtime.packages,
    runtime.setup,
  ].map((file) => downloads.get(file));
  const glue = import(new URL(runtime.glue, root).href).catch(() => {
    throw { problem: "bad_script", url: runtime.glue };
  });
  const glueInTime = wasm.then(() =>
    within(STALL_SECONDS, glue, { problem: "stalled", url: runtime.glue })
  );
  const arrived = Promise.all([wasm, packages, stdlib, setup, glueInTime]);
  /** @type {Parts} */
  const parts = {
    glue,
    wasm,
    stdlib,
    // These come last. Python will then block this thread, so what should download meanwhile has
    // to be asked for first.
    packages: packages.finally(() => downloads.hurry()),
    platform: runtime.platform,
    touchPoints,
  };

  /**
   * Python starts while its files arrive, but its time counts only from when they all have.
   * @param {number} seconds
   * @param {Promise<Bytes>} [snapshot]
   */
  async function boot(seconds, snapshot) {
    const starting = Python.start(parts, snapshot);
    await Promise.all([arrived, snapshot]);
    return await within(seconds, starting, { problem: "cannot_start" });
  }

  async function isSnapshotQuicker() {
    if (fresh) return false;
    if (await store.find(runtime.snapshot.url)) return true;
    if (savesData()) return false;
    await wasm;
    return downloads.bytesPerSecond(runtime.wasm) > FAST_BYTES_PER_SECOND;
  }

  /** @param {boolean} hasSnapshot */
  async function keep(hasSnapshot) {
    await Promise.all([location.href, runtime.glue].map((script) => store.keepScript(script)));
    if (hasSnapshot || savesData()) return;
    await downloads.keep(runtime.snapshot).catch(() => {});
  }

  try {
    const snapshot = await isSnapshotQuicker() ? downloads.getAtOnce(runtime.snapshot) : undefined;
    const resumed = snapshot && await boot(RESUME_SECONDS, snapshot).catch(() => null);
    const python = resumed ?? await boot(BOOT_SECONDS);
    python.setUp(await setup, packedSets(sets));
    // Pyodide holds on to its settings. Emptying their buffers frees 25 MB all the same.
    for (const file of [wasm, packages, stdlib, snapshot]) file?.then(discard, () => {});
    return { python, keepForNextVisit: () => keep(Boolean(resumed)) };
  } catch (thrown) {
    if (thrown instanceof Error) console.error(thrown);
    throw asFailure(thrown, { problem: "cannot_start" });
  }
}
