/** Python's memory with NumPy imported, kept from one visit to spare the next that import. */
/** @import { Bytes, Store } from "./store.js" */
import { discard } from "./discard.js";
import { checksum } from "./store.js";

const CHECKSUM = "wordspace-checksum";
// Over half of the memory is zeros. Only the other pieces are kept, and this says where they go.
const LAYOUT = "wordspace-layout";
const PIECE_BYTES = 65_536;

/** @typedef {{memory: Promise<Bytes>, isWhole: Promise<boolean>}} Kept */
/** @typedef {{length: number, starts: number[]}} Layout */

export class Snapshot {
  #store;
  #url;

  /**
   * @param {Store} store
   * @param {string} url An asset's address, since the service worker clears away all others.
   * @param {unknown[]} origin Everything that the memory depends on.
   */
  constructor(store, url, origin) {
    this.#store = store;
    this.#url = `${url}?snapshot=${origin}`;
  }

  /** @returns {Promise<Kept | null>} */
  async find() {
    const response = await this.#store.find(this.#url);
    if (!response) return null;
    const { headers } = response;
    const pieces = response.arrayBuffer().then((buffer) => new Uint8Array(buffer));
    const memory = pieces.then((bytes) => spread(bytes, JSON.parse(headers.get(LAYOUT) ?? "")));
    const isWhole = pieces.then(async (bytes) => {
      const sum = await checksum(bytes);
      discard(bytes);
      return sum === headers.get(CHECKSUM);
    });
    return { memory, isWhole };
  }

  /** @param {Bytes} memory It is overwritten. */
  async keep(memory) {
    if (!crypto.subtle) return;
    const { pieces, layout } = gathered(memory);
    const headers = { [CHECKSUM]: await checksum(pieces), [LAYOUT]: JSON.stringify(layout) };
    await this.#store.keep(this.#url, new Response(pieces, { headers }));
  }
}

/**
 * Moves the pieces that are not blank to the front.
 * @param {Bytes} memory
 */
function gathered(memory) {
  const starts = [];
  for (let start = 0; start < memory.length; start += PIECE_BYTES) {
    const piece = memory.subarray(start, start + PIECE_BYTES);
    if (isBlank(piece)) continue;
    memory.set(piece, PIECE_BYTES * starts.length);
    starts.push(start);
  }
  const pieces = memory.subarray(0, PIECE_BYTES * starts.length);
  return { pieces, layout: { length: memory.length, starts } };
}

/** @param {Bytes} piece */
function isBlank({ buffer, byteOffset, length }) {
  // A question waits while this runs, and `some` takes over twice as long.
  const numbers = new Int32Array(buffer, byteOffset, length / 4);
  for (let at = 0; at < numbers.length; at++) if (numbers[at]) return false;
  return true;
}

/**
 * @param {Bytes} pieces
 * @param {Layout} layout
 */
function spread(pieces, { length, starts }) {
  const memory = new Uint8Array(length);
  starts.forEach((start, at) => {
    const size = Math.min(PIECE_BYTES, length - start);
    memory.set(pieces.subarray(PIECE_BYTES * at, PIECE_BYTES * at + size), start);
  });
  return memory;
}
