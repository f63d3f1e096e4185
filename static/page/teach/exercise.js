/** A figure with goals. Python checks each answer, and this device keeps the last that was right. */
/** @import { Figure } from "../figure/figure.js" */
/** @import { FieldValue } from "../figure/controls.js" */
/** @import { FigureRequest, Task, Verdict } from "../../worker/protocol.js" */
import { worded } from "../../paint/wording.js";
import { all, one } from "../dom.js";
import { client } from "../engine/client.js";
import { vocabularies } from "../engine/vocabulary.js";
import { keepWork, storedOnThisPage } from "../figure/saved.js";

/**
 * @typedef {FigureRequest["options"]} Answer
 *
 * @typedef {object} Solution A right answer.
 * @property {string} provedOn The task and the set of vectors, as they were then.
 * @property {Answer} answer
 * @property {Record<string, FieldValue[]>} typed What each control's fields held.
 */

/** Fires "verdict" when it has one. */
export class Exercise extends EventTarget {
  /** @type {Solution | null} */
  solution;
  #figure;
  #box;
  #solutions;
  #version;
  #askedFor = "";

  /** @param {Figure} figure */
  constructor(figure) {
    super();
    this.name = figure.name;
    this.#figure = figure;
    this.#box = one(figure.element, ".exercise");
    this.#version = `${figure.embedded.set} ${this.#box.dataset.task}`;
    this.#solutions = storedOnThisPage(`solution ${this.name}`, "localStorage");
    this.solution = this.#solutions.read();

    figure.addEventListener("inputs", () => this.#check());
    one(this.#box, ".earlier button").addEventListener("click", () => this.#bringBack());
    keepWork(figure, "localStorage");
    if (this.solution && this.solution.provedOn !== this.#version) this.#proveAgain(this.solution);
  }

  /** What is handed in: the last right answer, or else the present one. */
  get attempt() {
    const { solution } = this, vectors = this.#figure.embedded.set;
    return { vectors, solved: Boolean(solution), answer: solution?.answer ?? this.#answer };
  }

  clear() {
    this.#keep(null);
    this.#figure.inputs.restore();
    this.#figure.update();
    this.#show(null);
  }

  /** @returns {Answer} */
  get #answer() {
    return this.#figure.inputs.values.controls;
  }

  async #check() {
    const { controls } = this.#figure.inputs, answer = this.#answer;
    if (JSON.stringify(answer) === this.#askedFor) return;
    const askedFor = this.#askedFor = JSON.stringify(answer);
    if (!controls.some(({ isChanged }) => isChanged)) return this.#show(null);

    const typed = Object.fromEntries(controls.map(({ name, values }) => [name, values]));
    this.#box.setAttribute("aria-busy", "true");
    const verdict = await this.#judge(answer, this);
    if (!verdict || askedFor !== this.#askedFor) return;
    if (verdict.is_solved) this.#keep({ provedOn: this.#version, answer, typed });
    this.#show(verdict);
  }

  /**
   * The author has changed the exercise since it was solved, perhaps only by a comma.
   * @param {Solution} solution
   */
  async #proveAgain(solution) {
    const verdict = await this.#judge(solution.answer, solution);
    if (!verdict || this.solution !== solution) return;
    if (verdict.is_solved) return this.#keep({ ...solution, provedOn: this.#version });
    // It stays in storage, in case the change was a mistake that the author takes back.
    this.solution = null;
    one(this.#box, ".earlier").hidden = true;
    this.dispatchEvent(new Event("verdict"));
  }

  /**
   * @param {Answer} answer
   * @param {object} asker A later answer from the same asker makes this one's verdict null.
   * @returns {Promise<Verdict | null>}
   */
  async #judge(answer, asker) {
    /** @type {Task} */
    const task = JSON.parse(this.#box.dataset.task ?? "");
    // Everyone is checked on the same words, whichever vocabulary they have chosen to look in.
    const vocabulary = vocabularies.of(this.#figure.embedded.set, true);
    const request = /** @type {const} */ ({ action: "check", task, answer });
    const reply = await client.ask(asker, request, vocabulary, [], {
      figure: this.#figure.element,
    });
    return reply && (reply.value ?? { is_solved: false, met: 0, message: reply.refusal });
  }

  /** @param {Solution | null} solution */
  #keep(solution) {
    this.solution = solution;
    this.#solutions.write(solution);
  }

  /** @param {Verdict | null} verdict Null while the reader has not begun. */
  #show(verdict) {
    const box = this.#box, isSolved = Boolean(verdict?.is_solved);
    box.removeAttribute("aria-busy");
    box.classList.toggle("solved", isSolved);
    for (const [at, goal] of all(box, "li").entries()) {
      const isMet = at < (verdict?.met ?? 0);
      goal.classList.toggle("met", isMet);
      one(goal, "span").textContent = worded(isMet ? "teach.exercise.met" : "teach.exercise.unmet");
    }
    const lead = isSolved ? `${worded("teach.exercise.solved")} ` : "";
    const message = lead + (verdict?.message ?? ""), status = one(box, ".verdict");
    // A screen reader would say the same hint again at each key.
    if (status.textContent !== message) status.textContent = message;
    one(box, ".earlier").hidden = isSolved || !this.solution;
    this.dispatchEvent(new Event("verdict"));
  }

  #bringBack() {
    const { controls } = this.#figure.inputs;
    for (const control of controls) {
      const { built, name } = control;
      control.resume({ built, values: this.solution?.typed[name] ?? built });
    }
    this.#figure.update();
    controls[0].fields[0].focus();
  }
}
