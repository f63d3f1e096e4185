/** Questions about the text in a box, which need no page to answer. */
import { RIGHT_TO_LEFT } from "../../paint/text.js";

const RIGHT_TO_LEFT_LETTER = new RegExp(`(?=\\p{L})[${RIGHT_TO_LEFT}]`, "gu");
const SAMPLED_CHARACTERS = 5000;

/**
 * Whether one table is an edit of the other: they share half of the shorter one's rows.
 * @param {string} before
 * @param {string} after
 */
export function isSameTable(before, after) {
  const earlier = rowsOf(before), later = rowsOf(after);
  const shared = [...later].filter((row) => earlier.has(row)).length;
  return shared > 0 && 2 * shared >= Math.min(earlier.size, later.size);
}

/** @param {string} table */
function rowsOf(table) {
  return new Set(table.split("\n").map((row) => row.trim()).filter(Boolean));
}

/**
 * Where a note's place is in the text. Python counts code points, and a box UTF-16 units.
 * @param {string} text
 * @param {{line: number | null, column: number | null}} place Both count from 1.
 */
export function offsetOf(text, { line, column }) {
  const lines = text.split("\n"), row = (line ?? 1) - 1;
  const characters = [...lines[row] ?? ""];
  const before = characters.slice(0, (column ?? 1) - 1).join("");
  return [...lines.slice(0, row), before].join("\n").length;
}

/**
 * Where some words stand on their own, and not inside a longer word.
 * @param {string} text
 * @param {string} words
 * @param {number} from
 */
export function findWhole(text, words, from) {
  const literal = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const letter = "[\\p{L}\\p{M}\\p{N}]";
  const whole = new RegExp(`(?<!${letter})${literal}(?!${letter})`, "gu");
  whole.lastIndex = from;
  return whole.exec(text)?.index;
}

/**
 * The direction for a box. Left to itself, a line follows its first letter, so that the `x` of an
 * axis or one Latin name would swap the halves of an Arabic line.
 * @param {string} text
 * @param {boolean} isPageRightToLeft
 * @returns {"rtl" | "auto"}
 */
export function directionOf(text, isPageRightToLeft) {
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const rightToLeft = sample.match(RIGHT_TO_LEFT_LETTER)?.length ?? 0;
  if (isPageRightToLeft) return rightToLeft > 0 || letters === 0 ? "rtl" : "auto";
  return 2 * rightToLeft > letters ? "rtl" : "auto";
}
