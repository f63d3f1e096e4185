/** Inlined at the top of each page. Laying out the article would delay these by half a second. */
import { launch } from "./page/engine/launch.js";
import { watchForScript } from "./page/engine/lost-script.js";
import { site } from "./page/site.js";
import { applyTheme } from "./page/reading/theme.js";

applyTheme();
watchForScript();

// In the frame after a page has loaded, Chrome reads through all that is displayed, and so lays out
// the whole article. The far sections stay out until then, unless there is a place to scroll to.
const [visit] =
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const { classList } = document.documentElement;
classList.toggle("arriving", !location.hash && visit?.type === "navigate");
const arrive = () => classList.remove("arriving");
addEventListener("load", () => requestAnimationFrame(() => setTimeout(arrive)));
addEventListener("hashchange", arrive);
// A stalled file must not keep them out. This counts from the end of the text, which a slow phone
// can take longer than that to reach.
document.addEventListener("readystatechange", () => setTimeout(arrive, 1500), { once: true });
// A timer mostly comes first, which takes the opening's layout out of the first frame's long task.
for (const soon of [setTimeout, requestAnimationFrame]) soon(() => measureOpening(soon));

/**
 * The second section is far too, unless the first turns out to be short.
 * @param {(again: () => void) => unknown} soon
 */
function measureOpening(soon) {
  const opening = document.querySelector("main > section");
  if (opening?.nextElementSibling) {
    classList.toggle("short-opening", opening.getBoundingClientRect().bottom < 1.5 * innerHeight);
  } else if (document.readyState === "loading") soon(() => measureOpening(soon));
}

// A page's own figure is already drawn, so in a frame it starts Python only if it has to.
const isFramedFigure = new URLSearchParams(location.search).has("embed");
classList.toggle("embedded", isFramedFigure || /\/embed(\.html)?$/.test(location.pathname));

if (site.live && !isFramedFigure && !(/** @type {any} */ (navigator)).connection?.saveData) {
  Object.assign(globalThis, { launched: launch(site, false) });
  // On a first visit the link would stand idle while the worker starts. It finds this in the cache.
  if (!navigator.serviceWorker?.controller) {
    fetch(site.runtime.glue, { priority: "low" }).then((reply) => reply.blob()).catch(() => {});
  }
}
