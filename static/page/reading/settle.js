/**
 * Laying out the whole article would hold up both the first figure and Python, so the style sheet
 * skips what is off screen. Once the page is idle this lays the rest out, a piece at a time, so
 * that anchors and the scroll bar become exact.
 */
import { all, holdStill } from "../dom.js";

const UNSETTLED = "main > section:not(.settled), :is(.exhibit, .formula):not(.settled)";

/** A link to an anchor cannot wait for that: it would land where the guessed heights put it. */
export function connectAnchors() {
  const [visit] =
    /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate") goToAnchor();
  addEventListener("hashchange", goToAnchor);
}

function goToAnchor() {
  // Unlike decodeURIComponent, this does not throw at a stray %.
  const anchor = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  const target = anchor && document.getElementById(anchor);
  if (target && document.querySelector(UNSETTLED)) jumpTo(target);
}

/**
 * Lays out all that is above an element, and scrolls to it.
 * @param {Element} target
 */
export function jumpTo(target) {
  const above = all(document, UNSETTLED).filter((piece) =>
    !(target.compareDocumentPosition(piece) & Node.DOCUMENT_POSITION_FOLLOWING)
  );
  for (const piece of above) piece.classList.add("settled");
  target.scrollIntoView({ behavior: "instant" });
}

export async function settleLayout() {
  for (const piece of all(document, UNSETTLED)) {
    // Safari does not keep the reader's place by itself.
    holdStill(landmarkFor(piece), () => piece.classList.add("settled"));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * What must keep still. Finding the middle of the window is slow, and a piece below cannot move it.
 * @param {Element} piece
 */
function landmarkFor(piece) {
  if (piece.getBoundingClientRect().top > innerHeight) return document.body;
  return document.elementFromPoint(innerWidth / 2, innerHeight / 2);
}
