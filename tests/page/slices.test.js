import assert from "node:assert/strict";
import { inSlices, runSlice } from "../../static/page/slices.js";

/** Each step outlasts a slice. */
function* slowSteps(done) {
  for (const step of [1, 2, 3]) {
    for (const end = performance.now() + 20; performance.now() < end;);
    yield done.push(step);
  }
}

Deno.test("a slice ends with the step that outlasts it, and the next goes on from there", async () => {
  const done = [], work = slowSteps(done);
  assert.equal(runSlice(work), false);
  assert.deepEqual(done, [1]);
  await inSlices(work);
  assert.deepEqual(done, [1, 2, 3]);
  assert.equal(runSlice(work), true);
});

Deno.test("input finishes the work at once, and no step runs twice", async () => {
  const done = [], working = inSlices(slowSteps(done));
  assert.deepEqual(done, []);
  dispatchEvent(new Event("keydown"));
  assert.deepEqual(done, [1, 2, 3]);
  await working;
  assert.deepEqual(done, [1, 2, 3]);
});
