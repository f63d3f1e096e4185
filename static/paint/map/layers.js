/**
 * The part of a map around the viewpoint, drawn with a margin and kept, so that a pan only slides
 * what is there already.
 */
/** @import { Ground, WordMap } from "../scene.js" */
/** @import { Canvas, Metrics, Viewpoint } from "../canvas.js" */
/** @import { Child, Node } from "../node.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Colouring } from "./colouring.js" */
/** @import { Field } from "./dots.js" */
/** @import { Label } from "./lettering.js" */
/** @import { Kept } from "./recall.js" */
import { h } from "../node.js";
import { colour } from "../palette.js";
import { text } from "../text.js";
import { grown, isInside, overlap } from "./boxes.js";
import { boundsOf, cameraFor, placesAt, spacingOf } from "./camera.js";
import { colouringOf } from "./colouring.js";
import { paintDots } from "./dots.js";
import { paintFocus } from "./focus.js";
import { Land, outlinePath } from "./land.js";
import { boxOf, Lettering } from "./lettering.js";
import { recall } from "./recall.js";

/**
 * @typedef {{word: string, box: Box, node: Node}} Sign A label, drawn.
 *
 * @typedef {object} Layers
 * @property {Box} covered
 * @property {Field} field
 * @property {Lettering} lettering
 * @property {Child[]} marks
 * @property {Sign[]} signs
 */

// In pixels: how far a pan can go before all is drawn again, and how far a word's marks reach.
const MARGIN = 480;
const SPILL = 90;
const LAND = { "fill-opacity": "0.12", "stroke-opacity": "0.25", "stroke-width": 0.8 };

/** @type {WeakMap<WordMap, {key: string, layers: Layers}>} */
const lastLayers = new WeakMap();
/** @type {Kept<Lettering>} */
const lastLettering = new WeakMap();
/** @type {Kept<Land>} */
const lastLand = new WeakMap();

/**
 * @param {WordMap} map
 * @param {Ground} ground
 * @param {Viewpoint} viewpoint
 * @param {Camera} camera
 * @param {Metrics} metrics
 * @param {boolean} isPanning Whether a margin is worth drawing.
 */
export function layersFor(map, ground, viewpoint, camera, metrics, isPanning) {
  const key = `${camera.width} ${camera.height} ${viewpoint.zoom} ${viewpoint.step}`;
  const seen = windowOf(camera), last = lastLayers.get(map);
  const isSameScale = last?.key === key;
  if (isSameScale && isInside(seen, last.layers.covered)) return last.layers;
  const covered = grown(seen, isSameScale && isPanning ? MARGIN : 1);
  const layers = draw(map, ground, viewpoint, camera, metrics, covered);
  lastLayers.set(map, { key, layers });
  return layers;
}

/**
 * Works out the slow parts of a first drawing one by one, and keeps them for it.
 * @param {WordMap} map
 * @param {Ground} ground
 * @param {Viewpoint} viewpoint
 * @param {Canvas} canvas
 */
export function* prepareLayers(map, ground, viewpoint, canvas) {
  const camera = cameraFor(ground, viewpoint, canvas);
  const lettering = letteringFor(map, ground, camera, canvas.metrics);
  yield* lettering.measure(viewpoint.zoom);
  yield lettering.at(viewpoint.zoom, viewpoint.step);
  const colouring = colouringOf(ground, map.shading);
  yield;
  const land = landOf(map, ground, colouring, viewpoint.step, camera.sideways);
  yield;
  for (const kind of colouring.land.inks.keys()) yield land.outline(kind);
  layersFor(map, ground, viewpoint, camera, canvas.metrics, false);
}

/**
 * What the picture shows, in pixels from the sheet's corner.
 * @param {Camera} camera
 * @returns {Box}
 */
export function windowOf({ width, height, origin: [left, top] }) {
  return { x: width / 2 - left, y: height / 2 - top, halfWidth: width / 2, halfHeight: height / 2 };
}

/**
 * @param {string} word
 * @param {Label} label
 * @param {Box} box
 * @param {string} [ink]
 * @returns {Sign}
 */
export function signOf(word, { shown, size, isLandmark }, box, ink) {
  const style = { key: word, size, ink, "font-weight": isLandmark && 600, "data-word": word };
  return { word, box, node: text(shown, Math.round(box.x), box.y, style) };
}

/**
 * @param {WordMap} map
 * @param {Ground} ground
 * @param {Viewpoint} viewpoint
 * @param {Camera} camera
 * @param {Metrics} metrics
 * @param {Box} covered
 * @returns {Layers}
 */
function draw(map, ground, viewpoint, camera, metrics, covered) {
  const field = fieldIn(grown(covered, SPILL), ground, viewpoint, camera);
  const lettering = letteringFor(map, ground, camera, metrics);
  const colouring = colouringOf(ground, map.shading);
  const focus = map.focus &&
    paintFocus(map.focus, ground, viewpoint.step, field, boundsOf(ground, camera), metrics);
  const called = focus?.callouts.map(({ word, label, box }) => signOf(word, label, box)) ?? [];

  // From afar, the small labels stand back behind the landmarks.
  const wordInk = lettering.isClose(viewpoint.zoom) ? "ink" : "muted";
  const signs = [], labelled = [];
  for (const label of lettering.at(viewpoint.zoom, viewpoint.step)) {
    const word = ground.words[label.index], box = boxOf(label, field.places, field.scale);
    const givesWay = called.some((sign) => sign.word === word) ||
      focus?.taken.some((other) => overlap(box, other));
    if (givesWay || !overlap(box, covered)) continue;
    const ink = label.isLandmark ? colouring.landmarkInk(label.index) : wordInk;
    signs.push(signOf(word, label, box, focus ? "muted" : ink));
    labelled.push(label.index);
  }
  const traced = landOf(map, ground, colouring, viewpoint.step, camera.sideways);
  const land = paintLand(traced, colouring, field.scale);
  const marks = [land, paintDots(field, labelled, colouring, Boolean(focus)), focus?.node];
  return { covered, field, lettering, marks, signs: [...called, ...signs] };
}

/**
 * @param {WordMap} map
 * @param {Ground} ground
 * @param {Camera} camera
 * @param {Metrics} metrics
 */
function letteringFor({ named }, ground, camera, metrics) {
  const key = `${camera.fit} ${camera.sideways} ${named}`;
  return recall(lastLettering, ground, key, () => new Lettering(ground, named, camera, metrics));
}

/**
 * @param {Box} box
 * @param {Ground} ground
 * @param {Viewpoint} viewpoint
 * @param {Camera} camera
 * @returns {Field}
 */
function fieldIn(box, ground, { zoom, step }, { sideways, fit, scale }) {
  const places = placesAt(ground, step, sideways);
  const indexes = [...ground.words.keys()].filter((at) =>
    Math.abs(places.x[at] * scale - box.x) < box.halfWidth &&
    Math.abs(places.y[at] * scale - box.y) < box.halfHeight
  );
  return { indexes, places, scale, zoom, spacing: fit * spacingOf(ground) };
}

/**
 * @param {WordMap} map
 * @param {Ground} ground
 * @param {Colouring} colouring
 * @param {number} step
 * @param {boolean} sideways
 */
function landOf(map, ground, { land }, step, sideways) {
  const survey = () =>
    new Land(ground, placesAt(ground, step, sideways), land.inks.length, land.inkOf);
  return recall(lastLand, map, `${sideways} ${step}`, survey);
}

/**
 * @param {Land} traced
 * @param {Colouring} colouring
 * @param {number} scale
 */
function paintLand(traced, { land }, scale) {
  const paths = land.inks.map((name, kind) => {
    const ink = colour(name);
    return h("path", { fill: ink, stroke: ink, d: outlinePath(traced.outline(kind), scale) });
  });
  return h("g", { key: "land", ...LAND }, paths);
}
