import assert from "node:assert/strict";
import { inSlices } from "../../static/page/slices.js";

/** Each step outlasts a slice. */
function* slowSteps(done) {
  for (const step of [1, 2, 3]) {
    for (const end = performance.now() + 20; performance.now() < end;);
    yield done.push(step);
  }
}

Deno.test("long work gives way to other tasks between its steps", async () => {
  const done = [], seen = new Set();
  const timer = setInterval(() => seen.add(done.length));
  await inSlices(slowSteps(done));
  clearInterval(timer);
  assert.deepEqual(done, [1, 2, 3]);
  assert.ok(seen.has(1) || seen.has(2));
});

Deno.test("input finishes the work at once, and no step runs twice", async () => {
  const done = [], working = inSlices(slowSteps(done));
  assert.deepEqual(done, []);
  dispatchEvent(new Event("keydown"));
  assert.deepEqual(done, [1, 2, 3]);
  await working;
  assert.deepEqual(done, [1, 2, 3]);
});
