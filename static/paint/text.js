/** Text in a picture: how wide it is, how to make it fit, and which way it runs. */
/** @import { Metrics } from "./canvas.js" */
/** @import { Attributes } from "./node.js" */
/** @typedef {Attributes & {size?: number, ink?: string, anchor?: string}} TextStyle */
import { h } from "./node.js";
import { colour } from "./palette.js";

export const FONT = "Inter, Helvetica, Arial, sans-serif";
export const SMALL = 12;

// Inter's ascent and descent add to 1.21 em, and its baseline is 0.363 em under the middle.
export const LINE = 1.25;
const BASELINE = 0.363;

// No label shows more, so no more is measured.
const MOST_CHARACTERS = 400;

const FULL_WIDTH = "\\p{scx=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\uff01-\\uff60\\u30fc";

/**
 * What Inter lacks is set in a font of the reader's. These are its likely widths, in ems.
 * @type {[RegExp, number][]}
 */
const LIKELY_WIDTHS = [
  [/[\p{Mn}\p{Me}\p{Cf}]/u, 0],
  [/\p{Mc}/u, 0.4],
  [new RegExp(`[${FULL_WIDTH}\\p{sc=Hangul}]`, "u"), 1],
  [/[\p{sc=Arabic}\p{sc=Hebrew}]/u, 0.56],
  [/[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Myanmar}\p{sc=Sinhala}]/u, 0.95],
  [/[\p{L}\p{N}\p{P}]/u, 0.7],
];
const EMOJI_WIDTH = 1.25;

// A line may end after a space, or after any Chinese or Japanese character.
const PIECE = new RegExp(`[${FULL_WIDTH}]\\p{P}*\\s*|[^\\s${FULL_WIDTH}]+\\s*|\\s+`, "gu");
const LETTER_WITH_MARKS = /\P{M}\p{M}*/gu;

/** The scripts that are read from the right, for a regular expression's brackets. */
export const RIGHT_TO_LEFT =
  "\\p{scx=Arabic}\\p{sc=Hebrew}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}\\p{sc=Adlam}";
const STARTS_RIGHT_TO_LEFT = new RegExp(`^\\P{L}*(?=\\p{L})[${RIGHT_TO_LEFT}]`, "u");
const ONLY_RIGHT_TO_LEFT = new RegExp(`^[${RIGHT_TO_LEFT}\\p{M} ]*$`, "u");

/** @type {((text: string) => number) | undefined} */
let measure;

/**
 * Lets a browser say how wide, in ems, it draws text that Inter lacks.
 * @param {((text: string) => number) | undefined} emsOf
 */
export function useMeasure(emsOf) {
  measure = emsOf;
}

/**
 * Whether the font's table has every character, so that the text's width is the same anywhere.
 * @param {string} text
 * @param {Metrics} metrics
 */
export function isInFont(text, metrics) {
  for (const character of text) if (!(character in metrics)) return false;
  return true;
}

/**
 * @param {string} text
 * @param {number} size
 * @param {Metrics} metrics
 */
export function widthOf(text, size, metrics) {
  if (measure && !isInFont(text, metrics)) return measure(text) * size;
  let ems = 0;
  for (const character of text) ems += metrics[character] ?? likelyWidth(character);
  return ems * size;
}

/** @param {string} character */
function likelyWidth(character) {
  return LIKELY_WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? EMOJI_WIDTH;
}

/**
 * The text, or as much of it as fits before an ellipsis.
 * @param {string} text
 * @param {number} room
 * @param {number} size
 * @param {Metrics} metrics
 */
export function shortened(text, room, size, metrics) {
  if (widthOf(text, size, metrics) <= room) return text;
  const [first = "", ...letters] = text.slice(0, MOST_CHARACTERS).match(LETTER_WITH_MARKS) ?? [];
  let kept = first;
  for (const letter of letters) {
    if (widthOf(`${kept}${letter}…`, size, metrics) > room) break;
    kept += letter;
  }
  return `${kept}…`;
}

/**
 * The text in lines that fit the room. Each keeps the space at its end, so that they join again.
 * @param {string} text
 * @param {number} room
 * @param {number} size
 * @param {Metrics} metrics
 * @param {number} [mostLines] The last of them is shortened if there is more to say.
 */
export function wrapped(text, room, size, metrics, mostLines = Infinity) {
  const fits = (/** @type {string} */ line) => widthOf(line.trimEnd(), size, metrics) <= room;
  if (fits(text)) return [text];
  const pieces = piecesOf(text)
    .flatMap((piece) => fits(piece) ? [piece] : piece.match(LETTER_WITH_MARKS) ?? []);
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.length - 1;
    const staysOnLine = !lines[last] || lines.length === mostLines || fits(lines[last] + piece);
    if (staysOnLine) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => fits(line) ? line : shortened(line, room, size, metrics));
}

/**
 * The parts of a text between which a line may end.
 * @param {string} text
 */
export function piecesOf(text) {
  return text.slice(0, MOST_CHARACTERS).match(PIECE) ?? [];
}

/**
 * @param {string[]} lines
 * @param {number} size
 * @param {Metrics} metrics
 */
export function widestOf(lines, size, metrics) {
  return Math.max(0, ...lines.map((line) => widthOf(line.trimEnd(), size, metrics)));
}

/**
 * Every picture runs left to right. Right-to-left text with a digit, a stop or a Latin word in it
 * has to say that it does not, or its parts would swap.
 * @param {string} line
 * @param {string} [whole] The text that the line is from, which sets the direction.
 */
export function inOwnDirection(line, whole = line) {
  if (!STARTS_RIGHT_TO_LEFT.test(whole) || ONLY_RIGHT_TO_LEFT.test(line)) return line;
  const words = line.trimEnd();
  return `\u2067${words}\u2069${line.slice(words.length)}`;
}

/**
 * Text, or lines of text, whose middle is at height y.
 * @param {string | string[]} content
 * @param {number} x
 * @param {number} y
 * @param {TextStyle} [style]
 */
export function text(content, x, y, style = {}) {
  const lines = [content].flat();
  const whole = lines.join("");
  if (lines.length === 1) return arranged([inOwnDirection(whole)], x, y, style);
  const size = style.size ?? SMALL;
  const top = y - (lines.length - 1) * size * LINE / 2;
  const spans = lines.map((line, at) =>
    h("tspan", { x, y: top + size * (at * LINE + BASELINE) }, inOwnDirection(line, whole))
  );
  return arranged(spans, x, top, style);
}

/**
 * Text whose parts stand from left to right in the order given.
 * @param {import("./node.js").Child[]} parts
 * @param {number} x
 * @param {number} y
 * @param {TextStyle} style
 */
export function arranged(parts, x, y, { size = SMALL, ink, anchor, ...rest }) {
  return h("text", {
    x,
    y: y + size * BASELINE,
    "font-size": size === SMALL ? null : size,
    fill: ink && colour(ink),
    "text-anchor": anchor,
    ...rest,
  }, parts);
}
