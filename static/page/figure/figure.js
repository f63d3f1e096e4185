/** One figure's state. The picture is a function of it. */
/** @import { LabelMemory, Opening, Spot, Viewpoint } from "../../paint/canvas.js" */
/** @import { Note, Scene } from "../../paint/scene.js" */
/** @import { FigureRequest, Reproduction } from "../../worker/protocol.js" */
/** @import { Shared } from "../explore/link.js" */
import { paintScrubber } from "../../paint/controls.js";
import { prepareLayers } from "../../paint/map/layers.js";
import { paintPanel } from "../../paint/panel.js";
import { paintPicture, WIDTHS } from "../../paint/picture.js";
import { details } from "../../paint/readout.js";
import { sceneAt } from "../../paint/steps.js";
import { fitted, openingViewpoint } from "../../paint/viewpoint.js";
import { worded } from "../../paint/wording.js";
import { announce, one } from "../dom.js";
import { client } from "../engine/client.js";
import { vocabularies } from "../engine/vocabulary.js";
import { BuiltMap } from "../map/ground.js";
import { labelledWords } from "../map/map.js";
import { patch } from "../patch.js";
import { site } from "../site.js";
import { inSlices } from "../slices.js";
import { carriedOver } from "./carry-over.js";
import { isEqual } from "./controls.js";
import { Inputs } from "./inputs.js";
import { noteOf, refused, spoken } from "./messages.js";
import { Motion } from "./motion.js";

/**
 * @typedef {object} Embedded What the build leaves in the figure.
 * @property {Scene} scene
 * @property {FigureRequest} request
 * @property {Opening} opening
 * @property {string} set
 * @property {string[]} [others] The further sets that a series reads.
 * @property {Record<string, string>} [colours]
 * @property {number} [height]
 * @property {Reproduction | null} reproduction Of a view that runs only in the build.
 * @property {boolean} spin
 * @property {string | null} bulk The address of the rest of a map's scene.
 *
 * @typedef {import("../engine/vocabulary.js").Vocabulary} Vocabulary
 * @typedef {{request: FigureRequest, vocabulary: Vocabulary}} Source What a scene is made from.
 */

/**
 * Fires "inputs" when the reader changes any, "scene" when its scene or notes change, "step" when
 * another step is shown, and "look" when it has been painted at rest.
 */
export class Figure extends EventTarget {
  /** @type {string[]} */
  lit = [];
  /** @type {string[]} */
  measured = [];
  /** @type {Spot[]} */
  spots = [];
  /** @type {LabelMemory} */
  memory = new Map();
  /** @type {Shared | undefined} The link that it was opened from, which may carry rare words. */
  link;
  /** @type {Opening | undefined} The viewpoint for a scene that has yet to come. */
  awaited;
  isNear = false;
  isVisible = false;
  isHeld = false;
  isDragged = false;
  width = 0;
  /** How many of the screen's pixels one of the picture's takes. */
  scale = 1;
  /** @type {Source} */
  #built;
  /** @type {Source} Of the scene on show, or of the one on its way. */
  #wanted;
  #paintedStep;
  #builtMap;

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    /** @type {Embedded} */
    this.embedded = JSON.parse(one(element, "script").textContent);
    const { scene, request, set, opening, height, spin, bulk } = this.embedded;
    this.#builtMap = bulk ? new BuiltMap(scene, bulk) : undefined;
    this.element = element;
    this.name = element.dataset.figure ?? "";
    this.stage = one(element, ".stage");
    /** @type {HTMLTextAreaElement | null} The Explore box, in the figure that has it. */
    this.editor = element.querySelector(".editor textarea");
    this.inputs = new Inputs(element, this.embedded);
    this.scene = scene;
    this.#built = this.#wanted = { request, vocabulary: vocabularies.of(set) };
    /** What the scene on show was made from. Exports and measures go by this, not by the inputs. */
    this.source = this.#built;
    /** @type {Note[]} */
    this.notes = scene.notes;
    this.height = height;
    this.viewpoint = openingViewpoint(scene, opening);
    this.motion = new Motion(this, spin);
    this.#paintedStep = this.step;
  }

  /** The step that the panel, readout and tables speak of. */
  get step() {
    return Math.round(this.viewpoint.step);
  }

  /** The scene's numbers at that step. */
  get sceneNow() {
    return sceneAt(this.scene, this.step);
  }

  get canZoom() {
    return Boolean(this.scene.plot ?? this.scene.map);
  }

  /** The words that have a dot, or on a map a label. */
  get plottedWords() {
    if (this.scene.map) return labelledWords(this);
    return this.scene.plot?.points.flatMap(({ word }) => word ?? []) ?? [];
  }

  get canvas() {
    const { height, lit, measured, memory, embedded: { colours } } = this;
    // A figure far from the screen may not have been measured, or even laid out.
    const width = this.width || this.stage.clientWidth || WIDTHS.wide;
    return { width, height, lit, measured, memory, colours, metrics: site.metrics };
  }

  /**
   * Asks Python. A later request for the same action makes this one resolve to null.
   * @template {import("../engine/client.js").Request} R
   * @param {R} request
   * @param {Vocabulary} [vocabulary]
   */
  ask(request, vocabulary = this.source.vocabulary) {
    const others = (this.embedded.others ?? []).map((name) => vocabularies.of(name));
    const asker = `${this.name} ${request.action}`;
    const watcher = { figure: this.element, showSoFar: this.#showSoFar.bind(this) };
    return client.ask(asker, request, { ...vocabulary, link: this.link }, others, watcher);
  }

  /**
   * Brings the scene into line with the inputs.
   * @param {Opening} [opening] A viewpoint for it, in place of one that follows the last.
   */
  async update(opening) {
    const { request, isChanged, set } = this.inputs;
    const source = isChanged ? { request, vocabulary: vocabularies.of(set) } : this.#built;
    const isSameRequest = isEqual(source.request, this.#wanted.request);
    const isSameVocabulary = source.vocabulary.key === this.#wanted.vocabulary.key;
    if (opening || !isSameRequest) this.awaited = opening;
    this.element.classList.toggle("awaited", this.awaited !== undefined);
    this.dispatchEvent(new Event("inputs"));
    if (isSameRequest && isSameVocabulary && !opening) return;
    this.#wanted = source;
    if (isChanged) await this.#fetchScene(source);
    else {
      client.withdraw(`${this.name} scene`);
      this.#show(this.embedded.scene, source);
    }
  }

  /**
   * Puts a message of the page's own before the scene's notes.
   * @param {Note["level"]} level
   * @param {string} text
   */
  tell(level, text) {
    this.notes = [noteOf(level, text), ...this.scene.notes];
    this.dispatchEvent(new Event("scene"));
    announce(text);
  }

  /** @param {Partial<Viewpoint>} change */
  look(change) {
    this.motion.giveWayTo(change);
    this.viewpoint = fitted(this.scene, { ...this.viewpoint, ...change });
    this.motion.wake();
  }

  /** @param {string[]} words */
  light(words) {
    const known = this.scene.map?.ground?.words ?? this.scene.words;
    const shown = words.filter((word) => known.includes(word));
    if (shown.join("\n") === this.lit.join("\n")) return;
    this.lit = shown;
    this.motion.wake();
  }

  paint() {
    // The build's picture stands in until then.
    if (this.#builtMap?.isLoaded === false) return void this.#loadMap(this.#builtMap);
    const { scene, viewpoint, element, motion, lit } = this;
    const moving = motion.isMoving || this.isDragged;
    const { svg, spots } = paintPicture(scene, viewpoint, { ...this.canvas, moving });
    this.spots = spots;
    this.stage.classList.toggle("stepped", spots.some(({ step }) => step !== undefined));
    patch(this.stage, [svg]);
    patch(one(element, ".panel"), paintPanel(scene, viewpoint));
    // The thumb stays where the reader put it, while the picture catches up.
    patch(one(element, ".scrubber"), paintScrubber(scene, motion.settled, motion.playing));
    patch(one(element, ".readout"), [lit.length === 1 && details(scene, viewpoint, lit[0])]);
    if (this.step !== this.#paintedStep) {
      this.#paintedStep = this.step;
      this.dispatchEvent(new Event("step"));
    }
    if (!motion.isMoving) this.dispatchEvent(new Event("look"));
  }

  /** @param {Source} source */
  async #fetchScene(source) {
    this.element.setAttribute("aria-busy", "true");
    this.element.classList.remove("partly");
    const reply = await this.ask({ action: "scene", figure: source.request }, source.vocabulary);
    await this.#builtMap?.load();
    if (!reply || source !== this.#wanted) return;
    const scene = reply.value ?? refused(reply.refusal);
    const whole = this.#builtMap ? this.#builtMap.under(scene) : scene;
    this.#show(whole ?? refused(worded("map.other_ground")), source);
  }

  /** @param {BuiltMap} builtMap */
  async #loadMap(builtMap) {
    const hasLoaded = await builtMap.load();
    const failure = worded("map.not_loaded");
    this.notes = this.notes.filter(({ text }) => text !== failure);
    if (!hasLoaded) this.notes.unshift(noteOf("error", failure));
    this.dispatchEvent(new Event("scene"));
    const { map } = this.scene;
    if (!hasLoaded) return;
    if (map?.ground) await inSlices(prepareLayers(map, map.ground, this.viewpoint, this.canvas));
    this.motion.wake();
  }

  /**
   * The results that a running model has given until now.
   * @param {Scene} scene
   */
  #showSoFar(scene) {
    this.element.classList.add("partly");
    this.#put(scene, this.#wanted);
  }

  /**
   * @param {Scene} scene
   * @param {Source} source
   */
  #show(scene, source) {
    this.element.removeAttribute("aria-busy");
    this.#put(scene, source);
    if (this.isVisible || this.element.contains(document.activeElement)) {
      announce(spoken(this.sceneNow));
    }
  }

  /**
   * @param {Scene} scene
   * @param {Source} source
   */
  #put(scene, source) {
    if (this.awaited) this.memory.clear();
    this.viewpoint = this.awaited
      ? openingViewpoint(scene, this.awaited)
      : carriedOver(scene, this);
    this.motion.giveWayTo(this.viewpoint);
    this.awaited = undefined;
    this.element.classList.remove("awaited");
    this.scene = scene;
    this.source = source;
    this.notes = scene.notes;
    this.#paintedStep = this.step;
    this.paint();
    this.dispatchEvent(new Event("scene"));
  }
}
