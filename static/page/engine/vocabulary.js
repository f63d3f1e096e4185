/** Which vectors the live queries use: a set for each figure, and one size for each set. */
/** @import { Download, Message, ModelDownloads, Size } from "../../worker/protocol.js" */
/** @import { Shared } from "../explore/link.js" */
import { worded } from "../../paint/wording.js";
import { filesOf } from "../../worker/sizes.js";
import { site } from "../site.js";
import { client } from "./client.js";
import { explain } from "./explain.js";

/** What menus and links call the reader's own file. No packed set's name has a space. */
export const OWN = "own file";

/**
 * @typedef {object} Offered A set that the reader can choose.
 * @property {string} name
 * @property {string} title
 * @property {Size[]} sizes
 * @property {number} initial
 * @property {number} [fileNumber] Which of the reader's files this is, if it is one.
 * @property {ModelDownloads} [model] What computes its vectors, if they are not packed.
 */

/**
 * @typedef {object} Vocabulary One size of a set.
 * @property {string} title
 * @property {string} label
 * @property {number} size
 * @property {number} index Its place in `sizes`.
 * @property {Size[]} sizes
 * @property {Download[]} files
 * @property {string} key Two vocabularies have the same words if they have the same key.
 * @property {Message["vocabulary"]} choice What the engine calls it.
 * @property {Shared} [link] A link whose rare words it should have too.
 */

/** Fires "change" with a set's name when its size does. */
class Vocabularies extends EventTarget {
  /** @type {Map<string, Offered>} */
  sets = new Map(site.sets.map((set) => [set.name, set]));
  main = site.sets[0].name;
  /** @type {Map<string, number>} */
  #chosen = new Map();
  /** @type {Map<string, number>} The last choice for each set that has arrived in full. */
  #atHand = new Map();
  #files = 0;
  /** Ends when the reader next chooses a size. */
  #choice = new AbortController();

  /**
   * @param {string} wanted A set's name. One that the site lacks gives the main set.
   * @param {boolean} [asBuilt] Whether to pass over the reader's choice of size.
   * @returns {Vocabulary}
   */
  of(wanted, asBuilt = false) {
    /** @type {Offered} */
    const offered = this.sets.get(wanted) ?? site.sets[0];
    const { name, title, sizes, initial, fileNumber } = offered;
    const index = asBuilt ? initial : this.#chosen.get(name) ?? initial;
    const { size, label } = sizes[index];
    return {
      title,
      label,
      size,
      index,
      sizes,
      files: filesOf(sizes[index]),
      key: JSON.stringify([name, size, fileNumber]),
      choice: choiceOf(offered, size),
    };
  }

  /**
   * If its words cannot be downloaded, the choice goes back to those at hand.
   * @param {string} name
   * @param {number} index
   */
  choose(name, index) {
    if (index === this.of(name).index) return;
    this.#choice.abort();
    this.#choice = new AbortController();
    this.#chosen.set(name, index);
    const loads = this.of(name).files.map(async (file) => {
      const failure = await client.load(file);
      if (failure && this.of(name).index === index) this.#fallBack(name, explain(failure));
      return failure;
    });
    Promise.all(loads).then((failures) => failures.some(Boolean) || this.#atHand.set(name, index));
    this.#changed(name);
  }

  /**
   * The file goes to the worker and nowhere else.
   * @param {File} file
   */
  async adopt(file) {
    const outcome = await client.readOwnFile(file);
    if (!outcome.value) return outcome;
    const size = outcome.value.words, label = worded("engine.own_size", { count: size });
    const sizes = [{ size, label, shards: [], extras: null }];
    const fileNumber = ++this.#files;
    this.sets.set(OWN, { name: OWN, title: file.name, sizes, initial: 0, fileNumber });
    return outcome;
  }

  /**
   * @param {string} name
   * @param {string} reason
   */
  #fallBack(name, reason) {
    const index = this.#atHand.get(name) ?? this.sets.get(name)?.initial ?? 0;
    if (index === this.of(name).index) return;
    this.#chosen.set(name, index);
    const text = worded("engine.smaller_vocabulary", { label: this.of(name).label, reason });
    client.notify(text, { until: this.#choice.signal });
    this.#changed(name);
  }

  /** @param {string} name */
  #changed(name) {
    this.dispatchEvent(new CustomEvent("change", { detail: name }));
  }
}

export const vocabularies = new Vocabularies();

/**
 * @param {Offered} offered
 * @param {number} size
 * @returns {Vocabulary["choice"]}
 */
function choiceOf({ name, fileNumber, model }, size) {
  if (fileNumber) return { kind: "own" };
  return model ? { kind: "model", set: name } : { kind: "packed", set: name, size };
}
