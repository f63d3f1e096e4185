/** What a page loads when a figure first needs a model. Nothing large comes without a click. */
/** @import { Errand, ModelDownloads } from "../worker/protocol.js" */
/** @import { Bytes } from "../worker/store.js" */
/** @import { Content } from "./notice.js" */
/** @import { Part } from "./parts.js" */
import { explain } from "../page/engine/explain.js";
import "../page/site.js";
import { worded } from "../paint/wording.js";
import { Model } from "./model.js";
import { Notice } from "./notice.js";
import { partFor } from "./parts.js";

// Work that is over sooner than this needs no button to stop it.
const BRIEF_MILLISECONDS = 500;

/** @type {Map<string, Model>} */
const models = new Map();

/** Runs the errands of one request, and speaks for them in its figure. */
export class Errands {
  #notice;
  #ended;
  #began = performance.now();
  /** @type {Promise<unknown>} */
  #resumed = Promise.resolve();

  /**
   * @param {HTMLElement} figure
   * @param {AbortSignal} ended Aborted once the request has been answered or replaced.
   */
  constructor(figure, ended) {
    this.#notice = new Notice(figure);
    this.#ended = ended;
    ended.addEventListener("abort", () => this.#notice.remove());
  }

  /** Pending while the reader has it stopped. */
  get resumed() {
    return this.#resumed;
  }

  /**
   * Resolves to the job's result, or to null if the request ends or the worker is lost.
   * @param {ModelDownloads} files
   * @param {Errand["job"]} job
   * @param {Bytes} arrays
   */
  async run(files, job, arrays) {
    const model = models.get(files.graph.url) ?? new Model(files);
    models.set(files.graph.url, model);
    await this.#resumed;
    const part = partFor(job);
    while (!this.#ended.aborted && !model.has(part)) await this.#waitFor(model, part);
    if (this.#ended.aborted) return null;
    if (performance.now() - this.#began > BRIEF_MILLISECONDS) this.#offerStop(model);
    const result = await model.perform(job, arrays, this.#ended);
    await this.#resumed;
    return result;
  }

  /**
   * Shows how things stand, until they change.
   * @param {Model} model
   * @param {Part} part
   */
  async #waitFor(model, part) {
    const changed = new Promise((resolve) => {
      model.addEventListener("change", resolve, { once: true, signal: this.#ended });
    });
    const content = await contentFor(model, part);
    if (this.#ended.aborted) return;
    if (content) this.#notice.show(content);
    else model.load(part);
    await changed;
    if (model.has(part)) this.#offerStop(model);
  }

  /** @param {Model} model */
  #offerStop(model) {
    const text = worded("models.notice.running", { model: model.files.title });
    const label = worded("models.notice.stop");
    this.#notice.show({ state: "running", text, label, act: () => this.#stop(model) });
  }

  /** @param {Model} model */
  #stop(model) {
    this.#resumed = new Promise((resume) => {
      const text = worded("models.notice.stopped"), label = worded("models.notice.resume");
      this.#notice.show({ state: "stopped", text, label, act: () => resume(null) });
    }).then(() => this.#offerStop(model));
  }
}

/**
 * What to tell the reader of a part that is not running, or null if it may start unasked.
 * @param {Model} model
 * @param {Part} part
 * @returns {Promise<Content | null>}
 */
async function contentFor(model, part) {
  if (model.loading) return whileLoading(model);
  const title = model.files.title, act = () => model.load(part);
  const memory = megabytes(model.memoryNeeded);
  const tooLarge = worded("models.notice.too_large", { model: title, memory });
  if (model.failure) {
    const failed = worded("models.notice.failed", { model: title, reason: explain(model.failure) });
    const text = model.failure.problem === "cannot_start" ? tooLarge : failed;
    return { state: "failed", text, label: worded("engine.try_again"), act };
  }
  const bytes = await model.bytesToDownload(part), size = megabytes(bytes);
  if (part === "network" && model.isTooLarge) {
    return {
      state: "failed",
      text: tooLarge,
      label: worded("models.notice.anyway", { size }),
      act,
    };
  }
  if (!bytes && !model.wasCancelled(part)) return null;
  const sentences = [
    worded(`models.notice.offer_${part}`, { model: title, size, memory }),
    part === "network" && model.files.writes && worded("models.notice.warning", { model: title }),
  ];
  const text = sentences.filter(Boolean).join(" ");
  return { state: "offer", text, label: worded("models.notice.download", { size }), act };
}

/**
 * @param {Model} model
 * @returns {Content}
 */
function whileLoading(model) {
  const { progress, files: { title } } = model;
  const text = progress < 1
    ? worded("models.notice.loading", { model: title, percent: Math.floor(100 * progress) })
    : worded("models.notice.starting", { model: title });
  const label = worded("models.notice.cancel");
  return { state: "loading", text, progress, label, act: () => model.cancel() };
}

/**
 * Rounded up, so that no size is understated.
 * @param {number} bytes
 */
function megabytes(bytes) {
  return Math.ceil(bytes / 1e6);
}
