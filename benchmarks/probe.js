/** Injected ahead of the page's own script, to time it from outside as a reader would see it. */

const nextFrame = () => new Promise(requestAnimationFrame);
const afterPaint = () => nextFrame().then(() => new Promise((resolve) => setTimeout(resolve)));

/** @param {() => unknown} isDone */
async function when(isDone) {
  while (!isDone()) await nextFrame();
  return performance.now();
}

/**
 * One request to the page's worker, in Comlink's form, timed until its whole scene is parsed.
 * @param {string} text
 */
async function request(text) {
  const { worker } = /** @type {any} */ (globalThis).launched;
  const { name, sizes } = JSON.parse(document.querySelector("#site")?.textContent ?? "").sets[0];
  const menu = /** @type {HTMLSelectElement} */ (document.querySelector("#explore select.sizes"));
  const vocabulary = { kind: "packed", set: name, size: sizes[menu.value].size };
  const request = { action: "scene", figure: { text, view: "plot", options: {} } };
  const id = Math.random(), start = performance.now();
  const value = JSON.stringify({ request, vocabulary, others: [] });
  worker.postMessage({ id, type: "APPLY", path: ["ask"], argumentList: [{ type: "RAW", value }] });
  // The page's own requests are answered on the same channel.
  let data;
  do {
    ({ data } = await new Promise((resolve) =>
      worker.addEventListener("message", resolve, { once: true })
    ));
  } while (data.id !== id);
  const answer = JSON.parse(data.value).value.answers[0].matches[0][0];
  return [performance.now() - start, answer];
}

/** @param {string} text */
async function requestWhenReady(text) {
  await when(() => document.documentElement.dataset.engine === "ready");
  return await request(text);
}

/**
 * Types into a field, and gives milliseconds from then, and from the visit's start, to the paint.
 * @param {string} selector
 * @param {string} text
 */
async function enter(selector, text) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(selector));
  const figure = /** @type {HTMLElement} */ (field.closest("figure"));
  const start = performance.now();
  const answered = new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error("No answer came."));
    const watcher = new MutationObserver(() => figure.ariaBusy || resolve(watcher.disconnect()));
    watcher.observe(figure, { attributeFilter: ["aria-busy"] });
  });
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await answered;
  await afterPaint();
  return { paint: performance.now() - start, at: performance.now() };
}

/**
 * The share of 60 Hz frames that were missed while something went on.
 * @param {() => void} eachFrame
 * @param {(frames: number) => unknown} isDone
 */
async function dropped(eachFrame, isDone) {
  const start = await nextFrame();
  let frames = 0, now = start;
  for (; !isDone(frames); frames++) {
    eachFrame();
    now = await nextFrame();
  }
  return Math.max(0, 1 - frames / Math.round((now - start) * 60 / 1000));
}

const isLabelShown = () =>
  performance.getEntriesByName("first-contentful-paint").length &&
  [...document.querySelector("figure")?.querySelectorAll("[data-word]") ?? []].some((label) =>
    label.getClientRects().length
  );

/** @param {string} selector */
async function reach(selector) {
  await when(() => document.querySelector(selector)?.checkVisibility());
  document.querySelector(selector)?.scrollIntoView();
}

/** Resolves once the page has kept all that it keeps for a next visit. */
async function saved() {
  await navigator.serviceWorker.ready;
  const cache = await caches.open(`wordspace ${new URL(".", location.href)}`);
  for (const part of ["snapshot", "/pyodide-", "/worker-"]) {
    while (!(await cache.keys()).some(({ url }) => url.includes(part))) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** @type {number[]} The length of each task of over 50 ms. */
const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask", buffered: true });

const firstFigure = when(isLabelShown);
Object.assign(globalThis, {
  request,
  requestWhenReady,
  enter,
  dropped,
  reach,
  saved,
  longTasks,
  firstFigure,
});
