/** The page's way to the engine. Requests outlive a failed worker, and only the newest counts. */
/** @import { Failure } from "../../worker/failure.js" */
/** @import { Download, FileSummary, Message, ModelSet, Running, SharedLink, Values } from "../../worker/protocol.js" */
/** @import { Errands } from "../../models/host.js" */
/** @import { Vocabulary } from "./vocabulary.js" */
import { worded } from "../../paint/wording.js";
import { site } from "../site.js";
import { explain } from "./explain.js";
import { launch } from "./launch.js";
import { errandsFor } from "./model-host.js";
import { WorkerLink } from "./worker-link.js";

/** @typedef {Message["request"]} Request */
/**
 * @template T
 * @typedef {{value: T, refusal?: undefined} | {value?: undefined, refusal: string}} Outcome
 */
/**
 * @typedef {object} Watcher Who is told while a model works on a request.
 * @property {HTMLElement} figure
 * @property {(scene: Values["scene"]) => void} [showSoFar]
 */
/**
 * @typedef {object} Job
 * @property {Request} request
 * @property {Vocabulary} vocabulary
 * @property {Vocabulary[]} others
 * @property {Watcher} [watcher]
 * @property {Errands} [errands]
 * @property {AbortController} ending
 * @property {(outcome: Outcome<any> | null) => void} settle
 */
/**
 * @typedef {object} Report
 * @property {string} text
 * @property {() => void} [retry]
 * @property {AbortSignal} [until] When it no longer holds.
 */
/** @typedef {{state: "idle" | "loading" | "ready" | "failed", progress: number, reason?: string}} Status */

/** @type {ReturnType<typeof launch> | undefined} The worker that head.js started, if it did. */
const early = /** @type {any} */ (globalThis).launched;

// Left for a question that has been waiting for Python, and for painting its answer.
const FIRST_ANSWER_MILLISECONDS = 200;

/** Fires "status" as that changes, and "notice" about a download that failed. */
class Client extends EventTarget {
  /** @type {Status} */
  status = { state: "idle", progress: 0 };
  #settle = () => {};
  /** @type {Promise<void>} Resolves once the page need no longer keep out of Python's way. */
  settled = new Promise((resolve) =>
    this.#settle = () => setTimeout(resolve, FIRST_ANSWER_MILLISECONDS)
  );
  /** @type {WorkerLink | undefined} */
  #link;
  /** @type {Map<unknown, Job>} The newest unanswered job of each asker. */
  #jobs = new Map();
  /** @type {Set<unknown>} The askers with a request in the worker. */
  #busy = new Set();
  /** @type {Map<string, Promise<Failure | null>>} The files that Python has, or soon will. */
  #loads = new Map();
  #unfinished = 0;
  /** @type {WeakSet<SharedLink>} Links whose rare words could not be downloaded. */
  #unmetLinks = new WeakSet();
  /** @type {File | undefined} */
  #ownFile;

  /** Whether Python is working on a request at this moment. */
  get isAnswering() {
    return this.#busy.size > 0 && this.status.state !== "failed";
  }

  /** Takes over the worker that head.js started. Without one, the first request starts it. */
  connect() {
    if (early) this.#running();
    else this.#settle();
  }

  /**
   * @template {Request} R
   * @param {unknown} asker A later request from the same asker makes this one resolve to null.
   * @param {R} request
   * @param {Vocabulary} vocabulary
   * @param {Vocabulary[]} [others] The further sets of a view that reads a series.
   * @param {Watcher} [watcher] Any request that can need a model has one.
   * @returns {Promise<Outcome<Values[R["action"]]> | null>}
   */
  ask(asker, request, vocabulary, others = [], watcher) {
    this.withdraw(asker);
    const ending = new AbortController();
    return new Promise((settle) => {
      this.#jobs.set(asker, { request, vocabulary, others, watcher, ending, settle });
      this.#send(asker);
    });
  }

  /**
   * Makes an unanswered request resolve to null.
   * @param {unknown} asker
   */
  withdraw(asker) {
    this.#finish(asker, null);
  }

  /**
   * Resolves once Python has the file, or to why it could not be downloaded.
   * @param {Download} file
   */
  load(file) {
    const loading = this.#loads.get(file.url) ?? this.#track(this.#running().load(file));
    this.#loads.set(file.url, loading);
    loading.then((failure) => failure && this.#loads.delete(file.url));
    return loading;
  }

  /**
   * @param {File} file
   * @returns {Promise<Outcome<FileSummary>>}
   */
  async readOwnFile(file) {
    const link = this.#running();
    const reply = await Promise.race([link.readOwnFile(file), link.failure.then(() => null)]);
    if (reply?.kind === "refused") return reply;
    if (reply?.kind !== "answered") return { refusal: worded("engine.file_unread") };
    this.#ownFile = file;
    return { value: /** @type {FileSummary} */ (reply.value) };
  }

  /**
   * Tells the reader, who may close the message or try again.
   * @param {string} text
   * @param {Pick<Report, "retry" | "until">} [options]
   */
  notify(text, options) {
    this.dispatchEvent(new CustomEvent("notice", { detail: { text, ...options } }));
  }

  /** Replaces a failed worker, and asks the new one all that is unanswered. */
  async retry() {
    this.#start(launch(site, true));
    if (this.#ownFile) await this.readOwnFile(this.#ownFile);
    for (const asker of this.#jobs.keys()) this.#send(asker);
  }

  #running() {
    return this.#link ?? this.#start(early ?? launch(site, false));
  }

  /** @param {ReturnType<typeof launch>} launched */
  #start(launched) {
    this.#busy.clear();
    this.#loads.clear();
    this.#unfinished = 0;
    const link = this.#link = new WorkerLink(launched, (progress) => this.#report({ progress }));
    link.failure.then((failure) => this.#report({ state: "failed", reason: explain(failure) }));
    this.#report({ state: "loading", progress: 0 });
    this.#track(link.ready());
    return link;
  }

  /**
   * The status is "loading" until all such work is done.
   * @template T
   * @param {Promise<T>} work
   */
  async #track(work) {
    if (this.status.state === "ready") this.#report({ state: "loading" });
    this.#unfinished++;
    const result = await work;
    if (!--this.#unfinished && this.status.state === "loading") this.#report({ state: "ready" });
    return result;
  }

  /** @param {unknown} asker */
  async #send(asker) {
    const link = this.#running(), job = this.#jobs.get(asker);
    if (!job || this.#busy.has(asker) || this.status.state === "failed") return;
    this.#busy.add(asker);
    const reply = await link.ask(this.#messageFor(job));
    this.#busy.delete(asker);
    if (this.#jobs.get(asker) !== job) return void this.#send(asker);
    if (reply.kind === "running") return void this.#runErrand(asker, job, reply, link);
    if (reply.kind !== "waiting") return this.#finish(asker, reply);

    const failure = await Promise.race(reply.files.map((file) => this.load(file)));
    // Without the page's own vectors the worker fails, and the job then waits for the next one.
    if (failure) await link.ready();
    if (this.#jobs.get(asker) !== job) return;
    if (failure && usesModel(job)) return this.#offerRetry(asker, job, failure);
    if (failure && !this.#givesUpLink(job, failure)) {
      const refusal = worded("engine.vectors_unavailable", { reason: explain(failure) });
      return this.#finish(asker, { refusal });
    }
    this.#send(asker);
  }

  /**
   * Has a model do what Python is waiting for, and asks again.
   * @param {unknown} asker
   * @param {Job} job
   * @param {Running} reply
   * @param {WorkerLink} link
   */
  async #runErrand(asker, job, { errand, so_far: soFar }, link) {
    const { figure, showSoFar } = /** @type {Watcher} */ (job.watcher);
    const isPass = errand.job.kind === "run";
    const arrays = isPass ? await link.arraysOf(errand.ticket) : new Uint8Array();
    // Drawn while the model works, and only before a forward pass, as other jobs are over at once.
    if (soFar && job.request.action === "scene" && isPass) {
      const scene = /** @type {Values["scene"]} */ (soFar);
      setTimeout(async () => {
        // The reader may have pressed Stop while Python was working this out.
        await job.errands?.resumed;
        if (!job.ending.signal.aborted) showSoFar?.(scene);
      });
    }
    const { model } = /** @type {ModelSet} */ (site.sets.find(({ name }) => name === errand.set));
    job.errands ??= await errandsFor(model, figure, job.ending.signal);
    if (!job.errands) {
      return this.#offerRetry(asker, job, { problem: "bad_script", url: model.host });
    }
    const result = await job.errands.run(model, errand.job, arrays);
    // A new worker has been asked afresh, and knows nothing of this ticket.
    if (link !== this.#link) return;
    if (result) link.deliver(errand.ticket, result);
    if (this.#jobs.get(asker) === job) this.#send(asker);
  }

  /**
   * @param {unknown} asker
   * @param {Job} job
   * @param {Failure} failure
   */
  #offerRetry(asker, job, failure) {
    const text = worded("engine.vectors_unavailable", { reason: explain(failure) });
    this.notify(text, { retry: () => this.#send(asker), until: job.ending.signal });
  }

  /**
   * @param {unknown} asker
   * @param {Outcome<unknown> | null} outcome
   */
  #finish(asker, outcome) {
    this.#jobs.get(asker)?.ending.abort();
    this.#jobs.get(asker)?.settle(outcome);
    this.#jobs.delete(asker);
  }

  /**
   * Whether the failed download was only for a link's rare words, which the job now does without.
   * @param {Job} job
   * @param {Failure} failure
   */
  #givesUpLink({ vocabulary: { link, files } }, failure) {
    if (!link || this.#unmetLinks.has(link)) return false;
    if (files.some(({ url }) => url === failure.url)) return false;
    this.#unmetLinks.add(link);
    this.notify(worded("engine.link_words_unavailable", { reason: explain(failure) }));
    return true;
  }

  /**
   * @param {Job} job
   * @returns {Message}
   */
  #messageFor({ request, vocabulary: { choice, link }, others }) {
    const vocabulary = { ...choice };
    if (vocabulary.kind === "packed" && link && !this.#unmetLinks.has(link)) {
      const isLinksOwn = link.set === vocabulary.set && link.size === vocabulary.size;
      if (isLinksOwn) vocabulary.link = { text: link.text, rare: link.rare };
    }
    return { request, vocabulary, others: others.map((other) => other.choice) };
  }

  /** @param {Partial<Status>} change */
  #report(change) {
    this.status = { ...this.status, ...change };
    if (change.state === "ready" || change.state === "failed") this.#settle();
    this.dispatchEvent(new Event("status"));
  }
}

export const client = new Client();

/** @param {Job} job */
function usesModel({ vocabulary, others }) {
  return [vocabulary, ...others].some(({ choice }) => choice.kind === "model");
}
