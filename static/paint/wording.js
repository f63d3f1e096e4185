/** The words of the interface, by key. They come from `wordspace/wording`, through the build. */

const THOUSANDS = /\B(?=(\d{3})+(?!\d))/g;

/** @type {Record<string, string>} */
let wording = {};

/** @param {Record<string, string>} entries */
export function useWording(entries) {
  wording = entries;
}

/**
 * The text for a key, with each `{name}` filled in. A value named `count` picks the plural.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function worded(key, values = {}) {
  const text = wording[key] ?? wording[`${key}.${values.count === 1 ? "one" : "other"}`];
  return text.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));
}

/**
 * Sets the thousands apart as the wording does, in a number with up to three decimals.
 * @param {string} number
 */
export function grouped(number) {
  return number.replace(THOUSANDS, wording["site.thousands"]);
}

/** @param {string | number} value */
function written(value) {
  return typeof value === "number" ? grouped(String(Number(value.toFixed(3)))) : value;
}
