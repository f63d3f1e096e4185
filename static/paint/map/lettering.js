/**
 * Which words are labelled at each zoom.
 *
 * The choice is made for the whole sheet, so panning never changes it. Each level of zoom keeps
 * the labels of the one before, which have only moved apart, and adds those that now fit.
 */
/** @import { Ground } from "../scene.js" */
/** @import { Metrics } from "../canvas.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Camera, Places } from "./camera.js" */
import { LINE, shortened, widthOf } from "../text.js";
import { Boxes } from "./boxes.js";
import { placesAt, spacingOf } from "./camera.js";

/**
 * @typedef {object} Label
 * @property {number} index
 * @property {string} shown The word, shortened if it is very long.
 * @property {number} size
 * @property {boolean} isLandmark
 * @property {number} halfWidth
 */

/** A label's middle is this far above its dot. */
const RISE = 11;

const LEVELS_A_DOUBLING = 3;
const SIZES = { landmark: 16, smallLandmark: 14, far: 11, close: 12.5 };
const LONGEST = 150;
// The table of widths is for the regular weight.
const BOLD_WIDTH = 1.08;
// The air around a label, across and down. There is more from afar, to let the dots show.
const AIR = { far: [8, 7], close: [5, 3] };
// From this many pixels between words, were they evenly spread, there is room for larger type.
const CLOSE_SPACING = 18;
const TIERS = { closeUp: 2, offensive: 3 };
const OFFENSIVE_ZOOM = 6;

export class Lettering {
  /** @type {Label[][][]} By step and then by level. */
  #levels;
  /** @type {Map<number, Label>[]} By word, from afar and from close by. */
  #labels = [new Map(), new Map()];
  #ground;
  #camera;
  #metrics;
  #landmarks;
  #queue;

  /**
   * @param {Ground} ground
   * @param {number[]} named Words that come before the ground's own landmarks.
   * @param {Camera} camera Only its size counts.
   * @param {Metrics} metrics
   */
  constructor(ground, named, camera, metrics) {
    const byTier = [...ground.words.keys()].sort((a, b) => ground.tiers[a] - ground.tiers[b]);
    this.#landmarks = new Set([...named, ...ground.landmarks]);
    this.#queue = [...this.#landmarks, ...byTier];
    this.#levels = ground.steps.map(() => []);
    this.#ground = ground;
    this.#camera = camera;
    this.#metrics = metrics;
  }

  /** @param {number} zoom */
  isClose(zoom) {
    return zoomOf(levelOf(zoom)) * this.#camera.fit * spacingOf(this.#ground) >= CLOSE_SPACING;
  }

  /**
   * A word's label, whether or not there is room for it.
   * @param {number} index
   * @param {boolean} isClose
   */
  label(index, isClose) {
    const known = this.#labels[Number(isClose)], isLandmark = this.#landmarks.has(index);
    const landmarkSize = this.#camera.sideways ? SIZES.smallLandmark : SIZES.landmark;
    const size = isLandmark ? landmarkSize : SIZES[isClose ? "close" : "far"];
    const label = known.get(index) ??
      labelOf(this.#ground.words[index], index, size, isLandmark, this.#metrics);
    known.set(index, label);
    return label;
  }

  /**
   * Measures, one by one, the labels that may show at a zoom.
   * @param {number} zoom
   */
  *measure(zoom) {
    const isClose = this.isClose(zoom);
    for (const index of this.#queue) if (this.offers(index, zoom)) yield this.label(index, isClose);
  }

  /**
   * The labels that show at a zoom, the most telling first.
   * @param {number} zoom
   * @param {number} step
   */
  at(zoom, step) {
    const labels = this.#level(levelOf(zoom), Math.round(step));
    if (Number.isInteger(step)) return labels;
    // On their way to another layout, words cross each other's paths.
    const places = placesAt(this.#ground, step, this.#camera.sideways);
    return thoseThatFit(labels, places, this.#camera.fit * zoom, AIR.close);
  }

  /**
   * Whether a word may come up without being asked for.
   * @param {number} index
   * @param {number} zoom
   */
  offers(index, zoom) {
    const tier = this.#ground.tiers[index];
    if (tier < TIERS.closeUp || this.#landmarks.has(index)) return true;
    return tier === TIERS.offensive ? zoom >= OFFENSIVE_ZOOM : this.isClose(zoom);
  }

  /**
   * @param {number} level
   * @param {number} step
   * @returns {Label[]}
   */
  #level(level, step) {
    const levels = this.#levels[step], { sideways, fit } = this.#camera;
    while (levels.length <= level) {
      const zoom = zoomOf(levels.length), isClose = this.isClose(zoom);
      const air = isClose ? AIR.close : AIR.far;
      const earlier = levels.at(-1)?.map(({ index }) => index) ?? [];
      const offered = this.#queue.filter((index) => this.offers(index, zoom));
      const queue = [...new Set([...earlier, ...offered])].map((index) =>
        this.label(index, isClose)
      );
      levels.push(thoseThatFit(queue, placesAt(this.#ground, step, sideways), fit * zoom, air));
    }
    return levels[level];
  }
}

/**
 * @param {string} word
 * @param {number} index
 * @param {number} size
 * @param {boolean} isLandmark
 * @param {Metrics} metrics
 * @returns {Label}
 */
export function labelOf(word, index, size, isLandmark, metrics) {
  const whole = widthOf(word, size, metrics);
  const shown = whole <= LONGEST ? word : shortened(word, LONGEST, size, metrics);
  const width = shown === word ? whole : widthOf(shown, size, metrics);
  const halfWidth = width * (isLandmark ? BOLD_WIDTH : 1) / 2;
  return { index, shown, size, isLandmark, halfWidth };
}

/**
 * A label's box in its usual place, above its dot.
 * @param {Label} label
 * @param {Places} places
 * @param {number} scale
 * @returns {Box}
 */
export function boxOf({ index, size, halfWidth }, { x, y }, scale) {
  return {
    x: x[index] * scale,
    y: y[index] * scale - RISE,
    halfWidth,
    halfHeight: size * LINE / 2,
  };
}

/**
 * @param {Label[]} queue
 * @param {Places} places
 * @param {number} scale
 * @param {number[]} air
 */
function thoseThatFit(queue, places, scale, air) {
  const taken = new Boxes(), kept = [];
  for (const label of queue) {
    const box = boxOf(label, places, scale);
    // Landmarks may stand close together, and so have less air.
    const [across, down] = label.isLandmark ? AIR.close : air;
    box.halfWidth += across;
    box.halfHeight += down;
    if (!taken.hasRoomFor(box)) continue;
    taken.add(box);
    kept.push(label);
  }
  return kept;
}

/** @param {number} zoom */
function levelOf(zoom) {
  // A level's own zoom must not round down to the level below.
  return Math.floor(LEVELS_A_DOUBLING * Math.log2(zoom) + 1e-9);
}

/** @param {number} level */
function zoomOf(level) {
  return 2 ** (level / LEVELS_A_DOUBLING);
}
