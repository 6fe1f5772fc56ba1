import { test } from "uvu";
import * as assert from "uvu/assert";
import { workerPlanner } from "./worker-planner.ts";

/** It echoes a job, unless the job says to crash or hang. */
const STAND_IN = new URL(
  `data:text/javascript,${encodeURIComponent(`
    import { parentPort } from "node:worker_threads";
    parentPort.on("message", (job) => {
      if (job === "crash") throw new Error("crashed");
      if (job !== "hang") parentPort.postMessage([job]);
    });
  `)}`,
);
const outcomes = async (promises) =>
  (await Promise.allSettled(promises)).map((each) => each.value?.[0] ?? each.reason.message);

test("jobs wait their turn, and those past the queue's length are turned away", async () => {
  const planner = workerPlanner(STAND_IN, { threads: 1, mostWaiting: 2 });
  assert.equal(await outcomes(["a", "b", "c", "d"].map(planner.replan)), ["a", "b", "c", "The planner has no room."]);
  await planner.close();
  assert.equal(await outcomes([planner.replan("e")]), ["The planner has no room."]);
});

test("a thread that crashes or hangs costs one job, and is replaced", async () => {
  const errors = [];
  const stopped = "The planner stopped before it had a plan.";
  const planner = workerPlanner(STAND_IN, { threads: 1, onError: ({ message }) => errors.push(message) });
  assert.equal(await outcomes(["crash", "a"].map(planner.replan)), [stopped, "a"]);
  assert.equal(errors, ["crashed"]);
  await planner.close();
  const impatient = workerPlanner(STAND_IN, { threads: 1, longestMs: 1 });
  assert.equal(await outcomes([impatient.replan("hang")]), [stopped]);
  await impatient.close();
});

test.run();
