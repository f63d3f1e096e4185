/** The land under a map's dots: a smooth outline around the words of each ink. */
/** @import { Ground } from "../scene.js" */
/** @import { Places } from "./camera.js" */
import { blur2 } from "d3-array";
import { contours } from "d3-contour";
import { grainOf } from "./camera.js";

/** @typedef {number[][][]} Outline Rings of points, in the units of the places. */

// In cells of the grid on which words are counted.
const PADDING = 6;
const BLUR = 1;
// In words a cell: where the land ends, and how far an ink must lead to have its side of a border.
const COAST = 0.045;
const BORDER = 0.025;
// A ring of fewer points is a speck.
const FEWEST_POINTS = 12;

/** An outline for each kind of word. Where kinds meet, the denser has the land. */
export class Land {
  /** @type {Outline[]} */
  #outlines = [];
  #cell;
  #densities;
  #leaders;
  #tracer;

  /**
   * @param {Ground} ground
   * @param {Places} places
   * @param {number} count How many kinds there are.
   * @param {(index: number) => number} kindOf
   */
  constructor(ground, { x, y }, count, kindOf) {
    const cell = this.#cell = grainOf(ground);
    const cellOf = (/** @type {number} */ place) => Math.floor(place / cell) + PADDING;
    const [width, height] = [x, y].map((side) => Math.ceil(Math.max(...side) / cell) + 2 * PADDING);
    this.#densities = Array.from({ length: count }, () => new Float32Array(width * height));
    for (let index = 0; index < x.length; index++) {
      this.#densities[kindOf(index)][cellOf(y[index]) * width + cellOf(x[index])] += 1;
    }
    for (const data of this.#densities) blur2({ data, width, height }, BLUR);
    this.#leaders = twoHighest(this.#densities);
    this.#tracer = contours().size([width, height]);
  }

  /** @param {number} kind */
  outline(kind) {
    return this.#outlines[kind] ??= this.#trace(kind);
  }

  /** @param {number} kind */
  #trace(kind) {
    const [highest, second] = this.#leaders;
    // Above zero in each cell that is land, and has more of these words than of any other kind.
    const claim = this.#densities[kind].map((density, at) => {
      const rival = density === highest[at] ? second[at] : highest[at];
      return Math.min(density - COAST, density - rival - BORDER);
    });
    /** @type {number[][][][]} */
    const polygons = this.#tracer.contour(claim, 0).coordinates;
    const placeOf = (/** @type {number} */ at) => (at - PADDING) * this.#cell;
    return polygons.flat().filter((ring) => ring.length >= FEWEST_POINTS)
      .map((ring) => thinned(ring).map((point) => point.map(placeOf)));
  }
}

/**
 * A curve through the middles of each ring's sides.
 * @param {Outline} outline
 * @param {number} scale
 */
export function outlinePath(outline, scale) {
  let d = "";
  for (const ring of outline) {
    const pixel = (/** @type {number} */ at, /** @type {number} */ next) =>
      ring[at].map((place, axis) =>
        Math.round(scale * (place + ring[next % ring.length][axis]) / 2)
      );
    let [x, y] = pixel(ring.length - 1, 0);
    d += `M${x} ${y}q`;
    for (const at of ring.keys()) {
      const corner = pixel(at, at), end = pixel(at, at + 1);
      d += `${corner[0] - x} ${corner[1] - y} ${end[0] - x} ${end[1] - y} `;
      [x, y] = end;
    }
  }
  return d.replaceAll(" -", "-").trimEnd();
}

/**
 * Each cell's highest density, and its second highest.
 * @param {Float32Array[]} densities
 */
function twoHighest(densities) {
  const cells = densities[0].length;
  const [highest, second] = [new Float32Array(cells), new Float32Array(cells)];
  for (const own of densities) {
    for (let cell = 0; cell < cells; cell++) {
      second[cell] = Math.max(second[cell], Math.min(highest[cell], own[cell]));
      highest[cell] = Math.max(highest[cell], own[cell]);
    }
  }
  return [highest, second];
}

/**
 * Every other point of a closed ring, which is enough for a curve.
 * @param {number[][]} ring
 */
function thinned(ring) {
  return ring.slice(1).filter((_, at) => at % 2 === 0);
}
