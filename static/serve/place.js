/**
 * Keeps the author's place through a rebuild, and holds it while the new page takes shape.
 * @import { Landmark } from "../page/reading/place.js"
 * @typedef {{landmarks: Landmark[], scrollY: number}} Place
 */
import { firstFound, landmarksNow } from "../page/reading/place.js";

const KEY = `wordspace place ${location.pathname}`;
const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown"];
const HOLD_MILLISECONDS = 3000;

export function keepPlace() {
  sessionStorage.setItem(KEY, JSON.stringify({ landmarks: landmarksNow(), scrollY }));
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

  const distance = firstFound(place.landmarks)?.distance ?? (() => place.scrollY - scrollY);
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
