/**
 * Keeps the author's place through a reload. A scroll position would not: the text above may have
 * changed, and parts that are off screen have only a guessed height at first.
 *
 * @typedef {{name: string, repeat: number, top: number}} Landmark
 * @typedef {{landmarks: Landmark[], scrollY: number}} Place
 */

const KEY = `wordspace place ${location.pathname}`;
const BLOCKS = "h1, main :is(h2, h3, h4, p, li, tr, pre, .formula):not(figure *), figure";
const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown"];
const HOLD_MILLISECONDS = 3000;

/** Each block, with a name that outlasts edits to the others. */
function namedBlocks() {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return [...document.querySelectorAll(BLOCKS)].map((element) => {
    const name = element.id || (element.textContent ?? "").slice(0, 200);
    const repeat = seen.get(name) ?? 0;
    seen.set(name, repeat + 1);
    return { element, name, repeat };
  });
}

/** Records the blocks on screen and then those above them, in case the first were edited. */
export function keepPlace() {
  const blocks = namedBlocks().map(({ element, name, repeat }) => {
    const { top, bottom } = element.getBoundingClientRect();
    return { name, repeat, top, bottom };
  });
  const onScreen = blocks.filter(({ top, bottom }) => bottom > 0 && top < innerHeight);
  const above = blocks.filter(({ bottom }) => bottom <= 0).reverse();
  const landmarks = scrollY > 0 ? [...onScreen, ...above] : [];
  sessionStorage.setItem(KEY, JSON.stringify({ landmarks, scrollY }));
  history.scrollRestoration = "manual";
}

/** Scrolls back, and holds the place while fonts and figures arrive, until the author moves. */
export function returnToPlace() {
  /** @type {Place | null} */
  const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (!place) return;
  sessionStorage.removeItem(KEY);
  for (const piece of document.querySelectorAll("main > section, .exhibit, .formula")) {
    piece.classList.add("settled");
  }

  const distance = distanceTo(place);
  const pin = () => scrollBy({ top: distance(), behavior: "instant" });
  const sizes = new ResizeObserver(pin);
  const holding = new AbortController(), { signal } = holding;
  const release = () => {
    sizes.disconnect();
    holding.abort();
    history.scrollRestoration = "auto";
  };
  pin();
  sizes.observe(document.body);
  addEventListener("load", () => {
    pin();
    setTimeout(release, HOLD_MILLISECONDS);
  }, { signal });
  for (const type of TAKING_OVER) addEventListener(type, release, { signal });
}

/**
 * @param {Place} place
 * @returns {() => number} How far the page has to scroll to be there.
 */
function distanceTo(place) {
  const blocks = namedBlocks();
  for (const { name, repeat, top } of place.landmarks) {
    const block = blocks.find((other) => other.name === name && other.repeat === repeat);
    if (block) return () => block.element.getBoundingClientRect().top - top;
  }
  return () => place.scrollY - scrollY;
}
