/**
 * Laying out the whole article would hold up both the first figure and Python, so the style sheet
 * skips what is off screen. Once the page is idle this lays the rest out, a piece at a time, so
 * that anchors and the scroll bar become exact.
 */
import { all, holdStill, stored } from "../dom.js";
import { runSlice } from "../slices.js";
import { firstFound, landmarksNow } from "./place.js";

const FONT_MILLISECONDS = 1000;
const WAIT_MILLISECONDS = 50;
const UNSETTLED = "main > section:not(.settled), :is(.exhibit, .formula):not(.settled)";

/** A link or a reload cannot wait for that: it would land where the guessed heights put it. */
export function connectPlace() {
  const [visit] =
    /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const place = stored("sessionStorage", `wordspace reading ${location.pathname}`);
  if (visit?.type === "navigate") goToAnchor();
  else returnTo(place.read() ?? []);
  addEventListener("hashchange", goToAnchor);
  addEventListener("pagehide", () => place.write(landmarksNow()));
}

/** @param {import("./place.js").Landmark[]} landmarks */
function returnTo(landmarks) {
  const found = firstFound(landmarks);
  if (!found) return;
  jumpTo(found.element, () => scrollBy({ top: found.distance(), behavior: "instant" }));
  if (document.readyState === "complete") return;
  // Until the page has loaded, the browser would go back to the old scroll position.
  history.scrollRestoration = "manual";
  const handBack = () => history.scrollRestoration = "auto";
  addEventListener("load", () => setTimeout(handBack));
  addEventListener("pagehide", handBack);
}

function goToAnchor() {
  // Unlike decodeURIComponent, this does not throw at a stray %.
  const anchor = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  const target = anchor && document.getElementById(anchor);
  if (target && document.querySelector(UNSETTLED)) jumpTo(target);
}

/**
 * Scrolls to an element, with all laid out that could move it afterwards.
 * @param {Element} target
 * @param {() => void} [scroll]
 */
export function jumpTo(target, scroll = () => target.scrollIntoView({ behavior: "instant" })) {
  const above = all(document, UNSETTLED).filter((piece) =>
    !(target.compareDocumentPosition(piece) & Node.DOCUMENT_POSITION_FOLLOWING)
  );
  for (const piece of above) piece.classList.add("settled");
  for (const part of all(document, ".unsettled")) part.classList.remove("unsettled");
  scroll();
  // The browser may hold still what follows a piece on screen, as that piece takes its true height.
  for (const piece of all(document, UNSETTLED)) {
    if (isBelow(piece)) break;
    piece.classList.add("settled");
  }
  scroll();
}

/** @param {() => boolean} mustWait Whether something more urgent needs the processor. */
export async function settleLayout(mustWait) {
  // When a font arrives, all the text of its family is laid out again. So they come first.
  await Promise.race([loadCommonFonts(), pause(FONT_MILLISECONDS)]);
  const work = settling();
  do {
    await pause(0);
    while (mustWait()) await pause(WAIT_MILLISECONDS);
  } while (!runSlice(work));
}

/** Those that are saved for reading offline, which are thus fetched in any case. */
function loadCommonFonts() {
  const common = [...document.fonts].filter(({ family, unicodeRange }) =>
    /^U\+0+-/.test(unicodeRange) && !/KaTeX_(?!Main|Math|Size)/.test(family)
  );
  return Promise.allSettled(common.map((face) => face.load()));
}

function* settling() {
  for (const piece of all(document, UNSETTLED)) {
    // A whole section is too much for one task on a phone. Below the window, it can go by parts.
    const parts = piece.matches("section") && isBelow(piece) ? [...piece.children] : [];
    for (const part of parts) part.classList.add("unsettled");
    yield settle(piece, () => piece.classList.add("settled"));
    for (const part of parts) yield settle(part, () => part.classList.remove("unsettled"));
  }
}

/**
 * @param {Element} piece
 * @param {() => void} change
 */
function settle(piece, change) {
  // Safari does not keep the reader's place by itself.
  holdStill(landmarkFor(piece), change);
}

/** @param {Element} piece */
function isBelow(piece) {
  return piece.getBoundingClientRect().top > innerHeight;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * What must keep still. Finding the middle of the window is slow, and a piece below cannot move it.
 * @param {Element} piece
 */
function landmarkFor(piece) {
  if (isBelow(piece)) return document.body;
  return document.elementFromPoint(innerWidth / 2, innerHeight / 2);
}
