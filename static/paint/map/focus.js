/** The word that was found on a map, with a line to each of its true neighbours. */
/** @import { Focus, Ground } from "../scene.js" */
/** @import { Metrics } from "../canvas.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Field } from "./dots.js" */
/** @import { Label } from "./lettering.js" */
import { segment } from "../marks.js";
import { h, px } from "../node.js";
import { between } from "../numbers.js";
import { colour } from "../palette.js";
import { LINE } from "../text.js";
import { isInside, overlap } from "./boxes.js";
import { labelOf } from "./lettering.js";

/** @typedef {{word: string, label: Label, box: Box, dot: number[], isAdrift: boolean}} Callout */

const SIZES = { found: 17, neighbour: 13 };
const RADII = { found: 6, neighbour: 3.5 };
// Where a word that the map lacks is drawn, in pixels from its nearest neighbour.
const ASIDE = [-20, -24];
// How far a label may stand from its dot, and how far it may turn from the side that it prefers.
const GAPS = [7, 20, 36, 54];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((part) => part * Math.PI / 6);
const AIR = 2;
const BEND = 0.12;
const LINES = { "stroke-width": 1.2, "stroke-opacity": "0.55" };

/**
 * @param {Focus} focus
 * @param {Ground} ground
 * @param {number} step
 * @param {Field} field
 * @param {Box} bounds Which labels stay within.
 * @param {Metrics} metrics
 */
export function paintFocus(focus, ground, step, { places, scale }, bounds, metrics) {
  const neighbours = focus.neighbours[Math.round(step)];
  const dotOf = (/** @type {number} */ at) => [places.x[at] * scale, places.y[at] * scale];
  const ends = neighbours.map(dotOf);
  const home = focus.index === null
    ? ends[0].map((at, axis) => at + ASIDE[axis])
    : dotOf(focus.index);

  const taken = [
    boxAround(home, RADII.found),
    ...ends.map((end) => boxAround(end, RADII.neighbour)),
  ];
  const found = labelOf(focus.word, focus.index ?? -1, SIZES.found, true, metrics);
  const callouts = [
    callout(focus.word, found, home, awayFrom(ends, home), taken, bounds),
    ...neighbours.map((index, at) => {
      const word = ground.words[index], [x, y] = ends[at];
      const label = labelOf(word, index, SIZES.neighbour, true, metrics);
      return callout(word, label, ends[at], Math.atan2(y - home[1], x - home[0]), taken, bounds);
    }),
  ].filter((each) => each !== undefined);

  const leaders = callouts.filter(({ isAdrift }) => isAdrift).map(leader).join("");
  const node = h(
    "g",
    { key: "focus", fill: "none", stroke: colour("ink"), "stroke-linecap": "round" },
    h("path", { d: leaders, "stroke-width": 0.7, "stroke-dasharray": "1 2" }),
    h("path", {
      "data-role": "neighbours",
      d: ends.map((end) => arc(home, end)).join(""),
      ...LINES,
    }),
    ends.map((end) => disc(end, RADII.neighbour, "ink", "paper")),
    focus.index === null
      ? disc(home, RADII.found, "paper", "ink")
      : disc(home, RADII.found, "ink", "paper"),
  );
  return { node, callouts, taken };
}

/**
 * A label in the nearest free place, which it then takes.
 * @param {string} word
 * @param {Label} label
 * @param {number[]} dot
 * @param {number} angle The side that it prefers.
 * @param {Box[]} taken
 * @param {Box} bounds
 * @returns {Callout | undefined}
 */
function callout(word, label, dot, angle, taken, bounds) {
  const halfWidth = label.halfWidth + AIR, halfHeight = label.size * LINE / 2 + AIR / 2;
  for (const gap of GAPS) {
    for (const turn of TURNS) {
      const x = dot[0] + Math.cos(angle + turn) * (halfWidth + gap);
      const y = dot[1] + Math.sin(angle + turn) * (halfHeight + gap);
      const box = { x, y, halfWidth, halfHeight };
      if (!isInside(box, bounds) || taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return { word, label, box, dot, isAdrift: gap > GAPS[0] };
    }
  }
}

/**
 * The angle at which a label is most out of the lines' way.
 * @param {number[][]} ends
 * @param {number[]} home
 */
function awayFrom(ends, [x, y]) {
  const angles = ends.map((end) => Math.atan2(end[1] - y, end[0] - x));
  const sum = (/** @type {(angle: number) => number} */ part) =>
    angles.reduce((total, angle) => total + part(angle), 0);
  return Math.atan2(-sum(Math.sin), -sum(Math.cos));
}

/** @param {Callout} callout */
function leader({ dot: [x, y], box }) {
  const toX = between(box.x - box.halfWidth, x, box.x + box.halfWidth);
  const toY = between(box.y - box.halfHeight, y, box.y + box.halfHeight);
  return segment(x, y, toX, toY);
}

/**
 * Slightly bent, so that lines to words in a row do not lie on each other.
 * @param {number[]} from
 * @param {number[]} to
 */
function arc([x1, y1], [x2, y2]) {
  const control = [(x1 + x2) / 2 + BEND * (y2 - y1), (y1 + y2) / 2 - BEND * (x2 - x1)];
  return `M${px(x1)} ${px(y1)}Q${[...control, x2, y2].map(px).join(" ")}`;
}

/**
 * @param {number[]} dot
 * @param {number} r
 * @param {string} fill
 * @param {string} stroke
 */
function disc([cx, cy], r, fill, stroke) {
  return h("circle", {
    cx,
    cy,
    r,
    fill: colour(fill),
    stroke: colour(stroke),
    "stroke-width": 1.5,
  });
}

/**
 * @param {number[]} dot
 * @param {number} radius
 * @returns {Box}
 */
function boxAround([x, y], radius) {
  return { x, y, halfWidth: radius, halfHeight: radius };
}
