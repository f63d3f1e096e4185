/** The browser's cache storage for one site, which the service worker reads too. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Pages served over plain HTTP have none, and private windows may refuse it. Then it forgets. */
export class Store {
  #root;
  #cache;
  /** @type {Promise<unknown>} Files are written one after another, in the order given. */
  #lastWrite;

  /**
   * @param {string} root The site's address.
   * @param {Promise<unknown>} [spareTime] Nothing is written before it.
   */
  constructor(root, spareTime = Promise.resolve()) {
    this.#root = root;
    this.#lastWrite = spareTime;
    this.#cache = globalThis.caches?.open(`wordspace ${root}`).catch(() => undefined);
  }

  /** @param {string} url */
  async find(url) {
    return await (await this.#cache)?.match(new URL(url, this.#root)).catch(() => undefined);
  }

  /**
   * @param {string} url
   * @param {Response} response
   */
  async keep(url, response) {
    const write = async () => (await this.#cache)?.put(new URL(url, this.#root), response);
    await (this.#lastWrite = this.#lastWrite.then(write).catch(() => {}));
  }

  /**
   * Keeps a script that has just run, and so is in the browser's own cache.
   * @param {string} url
   */
  async keepScript(url) {
    await this.#lastWrite;
    if (await this.find(url)) return;
    await (await this.#cache)?.add(new URL(url, this.#root)).catch(() => {});
  }
}

/**
 * SHA-256 in base64. It needs Web Crypto, which is there wherever cache storage is.
 * @param {Bytes} data
 */
export async function checksum(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return btoa(String.fromCharCode(...digest));
}
