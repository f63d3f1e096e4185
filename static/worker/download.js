/** Fetches files whose checksums the build knows, and keeps each once it has proved whole. */
/** @import { Download } from "./protocol.js" */
/** @import { Bytes, Store } from "./store.js" */
import { ZSTDDecoder } from "zstddec";
import { asFailure } from "./failure.js";
import { checksum } from "./store.js";

export const STALL_SECONDS = 15;

// The next file starts when this little is left, which hides its round trip.
const OVERLAP_BYTES = 400_000;

const zstd = new ZSTDDecoder(), zstdReady = zstd.init();

/** One file at a time gets the whole link, so that Python can start while vectors still arrive. */
export class Downloads {
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {Map<Download, () => void>} Starts a file before its turn. */
  #queued = new Map();
  /** @type {Map<Download, number>} The bytes that have arrived of each file asked for. */
  #received = new Map();
  /** @type {Set<string>} A second try at these bypasses the browser's own cache. */
  #failed = new Set();
  #root;
  #store;
  #fresh;

  /**
   * @param {string} root The site's address.
   * @param {Store} store
   * @param {boolean} fresh Whether to bypass the browser's own cache, which may hold a bad copy.
   */
  constructor(root, store, fresh) {
    this.#root = root;
    this.#store = store;
    this.#fresh = fresh;
  }

  /** The share that has arrived. */
  get progress() {
    let total = 0, received = 0;
    for (const [file, bytes] of this.#received) {
      total += file.bytes;
      received += bytes;
    }
    return received / total;
  }

  /**
   * Rejects with a Failure.
   * @param {Download} file
   */
  async get(file) {
    return await unpacked(await this.keep(file), file);
  }

  /**
   * The same, ahead of the files that wait for their turn.
   * @param {Download} file
   */
  getAtOnce(file) {
    const data = this.get(file);
    this.#queued.get(file)?.();
    return data;
  }

  /**
   * Gives the file as it was sent, and has it stored. It rejects with a Failure.
   * @param {Download} file
   */
  async keep(file) {
    const { turn, yieldTurn } = this.#queue(file);
    this.#received.set(file, 0);
    try {
      const kept = await this.#recall(file);
      if (kept) return kept;
      await turn;
      const data = await this.#receive(file, yieldTurn);
      if (!await isWhole(data, file)) throw { problem: "damaged" };
      this.#store.keep(file.url, new Response(data));
      return data;
    } catch (thrown) {
      this.#received.delete(file);
      this.#failed.add(file.url);
      throw { ...asFailure(thrown, { problem: "interrupted" }), url: file.url };
    } finally {
      this.#queued.delete(file);
      yieldTurn();
    }
  }

  /**
   * How fast a file came, by the browser's clock, or 0 if it was not fetched.
   * @param {Download} file
   */
  bytesPerSecond({ url, bytes }) {
    const entries = performance.getEntriesByName(new URL(url, this.#root).href);
    const [timing] = /** @type {PerformanceResourceTiming[]} */ (entries);
    return timing ? 1000 * bytes / (timing.responseEnd - timing.responseStart) : 0;
  }

  /** Starts the next two files now. */
  async hurry() {
    for (const start of [...this.#queued.values()].slice(0, 2)) start();
    await new Promise((resolve) => setTimeout(resolve));
  }

  /**
   * A small file takes nothing from the others, so it neither waits nor holds them up.
   * @param {Download} file
   */
  #queue(file) {
    let yieldTurn = () => {};
    if (file.bytes < OVERLAP_BYTES) return { turn: Promise.resolve(), yieldTurn };
    const hurried = new Promise((resolve) => this.#queued.set(file, () => resolve(null)));
    const turn = Promise.race([this.#turn, hurried]);
    const yielded = new Promise((resolve) => yieldTurn = () => resolve(null));
    this.#turn = Promise.all([turn, yielded]);
    return { turn, yieldTurn };
  }

  /** @param {Download} file */
  async #recall(file) {
    const copy = await (await this.#store.find(file.url))?.arrayBuffer().catch(() => undefined);
    const data = copy && new Uint8Array(copy);
    if (!data || !await isWhole(data, file)) return null;
    this.#received.set(file, file.bytes);
    return data;
  }

  /**
   * @param {Download} file
   * @param {() => void} nearlyDone
   */
  async #receive(file, nearlyDone) {
    const stop = new AbortController();
    // Counted in ticks, so that time in which Python held the thread is not taken for a stall.
    let idle = 0;
    const timer = setInterval(() => ++idle > STALL_SECONDS && stop.abort(), 1000);
    try {
      const response = await fetch(new URL(file.url, this.#root), {
        signal: stop.signal,
        cache: this.#fresh || this.#failed.has(file.url) ? "reload" : "default",
      });
      if (!response.ok || !response.body) throw { problem: "missing", status: response.status };
      const data = new Uint8Array(file.bytes), reader = response.body.getReader();
      let length = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        idle = 0;
        if (length + part.value.length > data.length) throw { problem: "damaged" };
        data.set(part.value, length);
        length += part.value.length;
        this.#received.set(file, length);
        if (data.length - length < OVERLAP_BYTES) nearlyDone();
      }
      if (length < data.length) throw { problem: "interrupted" };
      return data;
    } catch (thrown) {
      throw stop.signal.aborted ? { problem: "stalled" } : thrown;
    } finally {
      clearInterval(timer);
    }
  }
}

/**
 * @param {Bytes} sent
 * @param {Download} file
 */
async function unpacked(sent, file) {
  if (!file.is_zstd) return sent;
  await zstdReady;
  try {
    return /** @type {Bytes} */ (zstd.decode(sent));
  } catch {
    throw { problem: "damaged", url: file.url };
  }
}

/**
 * @param {Bytes} data
 * @param {Download} file
 */
async function isWhole(data, { sha256 }) {
  if (crypto.subtle) return await checksum(data) === sha256;
  // Plain HTTP has no Web Crypto, but fetch can check a digest.
  const url = URL.createObjectURL(new Blob([data]));
  return await fetch(url, { integrity: `sha256-${sha256}` }).then(() => true, () => false)
    .finally(() => URL.revokeObjectURL(url));
}
