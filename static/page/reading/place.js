/**
 * The reader's place, as the blocks on screen. A scroll position would not outlast a reload: parts
 * that are off screen have only a guessed height at first, and an author may have changed the text.
 *
 * @typedef {{name: string, repeat: number, top: number}} Landmark
 */
import { all } from "../dom.js";

const BLOCKS = "h1, main :is(h2, h3, h4, p, li, tr, pre, .formula):not(figure *), figure";

/**
 * The blocks on screen, and then some above them, in case the first are edited.
 * @returns {Landmark[]}
 */
export function landmarksNow() {
  if (scrollY === 0) return [];
  // To measure a block is to lay it out, so those of far sections are left alone.
  const near = all(document, "main > section").filter((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return top < innerHeight && bottom > -innerHeight;
  });
  const blocks = namedBlocks()
    .filter(({ element }) => near.some((section) => section.contains(element)))
    .map(({ element, name, repeat }) => {
      const { top, bottom } = element.getBoundingClientRect();
      return { name, repeat, top, bottom };
    });
  const onScreen = blocks.filter(({ top, bottom }) => bottom > 0 && top < innerHeight);
  return [...onScreen, ...blocks.filter(({ bottom }) => bottom <= 0).reverse()];
}

/**
 * The first landmark that the page still has, and how far the page has to scroll to put it back.
 * @param {Landmark[]} landmarks
 */
export function firstFound(landmarks) {
  const blocks = namedBlocks();
  for (const { name, repeat, top } of landmarks) {
    const element = blocks.find((each) => each.name === name && each.repeat === repeat)?.element;
    if (element) return { element, distance: () => element.getBoundingClientRect().top - top };
  }
}

/** Each block, with a name that outlasts edits to the others. */
function namedBlocks() {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return all(document, BLOCKS).map((element) => {
    const name = element.id || (element.textContent ?? "").slice(0, 200);
    const repeat = seen.get(name) ?? 0;
    seen.set(name, repeat + 1);
    return { element, name, repeat };
  });
}
