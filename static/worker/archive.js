/** Reads the archives that the build makes: files, each after a line with its size and its path. */
/** @import { Bytes } from "./store.js" */

/**
 * Each file is a view of the archive's own bytes.
 * @param {Bytes} archive
 * @returns {Generator<[string, Bytes]>}
 */
export function* filesIn(archive) {
  const decoder = new TextDecoder();
  for (let at = 0; at < archive.length;) {
    const start = archive.indexOf("\n".charCodeAt(0), at) + 1;
    const [size, path] = decoder.decode(archive.subarray(at, start - 1)).split(" ");
    at = start + Number(size);
    yield [path, archive.subarray(start, at)];
  }
}
