/** Long work in short tasks, so that a slow phone keeps drawing and scrolling meanwhile. */

const SLICE_MILLISECONDS = 12;
const INPUTS = ["pointerdown", "keydown", "click", "input", "change", "hashchange"];

/**
 * Runs a generator, with pauses where it yields. It is finished at once if the reader does
 * anything, so their input never meets half-done work.
 * @param {Generator<unknown>} work
 */
export async function inSlices(work) {
  const finish = () => [...work];
  do {
    for (const type of INPUTS) addEventListener(type, finish, true);
    await nextTask();
    for (const type of INPUTS) removeEventListener(type, finish, true);
  } while (!runSlice(work));
}

/**
 * Whether the work is now done.
 * @param {Generator<unknown>} work
 */
export function runSlice(work) {
  const end = performance.now() + SLICE_MILLISECONDS;
  do {
    if (work.next().done) return true;
  } while (performance.now() < end);
  return false;
}

/** Unlike a timer, a message is not put off in a long chain, or in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => port1.onmessage = resolve).then(() => port1.close());
}
