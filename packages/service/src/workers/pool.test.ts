import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { RecipeError } from "@potwatch/recipes";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { refusal } from "../catalogue/refusals.ts";
import { refused } from "../catalogue/service.ts";
import { outcomeOf, unpacked } from "./messages.ts";
import { pool } from "./pool.ts";

/** Its workers echo a job, unless the job says to fail in some way, to hang, or to ask the host first. */
function testPool(options = {}) {
  const running = new Set();
  function start() {
    const events = new EventEmitter();
    running.add(events);
    async function send({ job, answer }) {
      await setImmediate();
      if (job === "crash") events.emit("exit", null, "SIGABRT");
      else if (job === "throw") events.emit("exit", 1);
      else if (job === "unborn") events.emit("error", new Error("spawn EAGAIN"));
      else if (job === "ask") events.emit("message", { ask: "name", given: [] });
      else if (job !== "hang") events.emit("message", { done: answer ?? { value: job } });
    }
    return { events, send, end: () => running.delete(events), unref() {} };
  }
  const limits = { workers: 1, mostWaiting: 2, longestMs: 60_000, idleMs: 60_000 };
  return { running, ...pool({ start, fault: (why) => new Error(why), ...limits, ...options }) };
}

const outcomes = async (promises) =>
  (await Promise.allSettled(promises)).map((each) => each.value ?? each.reason.message);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test("jobs wait their turn, and those past the queue's length are turned away", async () => {
  const { run, close, running } = testPool();
  assert.equal(await outcomes(["a", "b", "c", "d"].map((job) => run(job))), ["a", "b", "c", "full"]);
  await close();
  assert.is(running.size, 0);
  assert.equal(await outcomes([run("e")]), ["full"]);
});

test("a worker that crashes or hangs costs one job, and is replaced", async () => {
  const { run, close } = testPool();
  assert.equal(await outcomes([run("crash"), run("a")]), ["stopped", "a"]);
  await close();
  const impatient = testPool({ longestMs: 1 });
  assert.equal(await outcomes([impatient.run("hang")]), ["stopped"]);
  assert.is(impatient.running.size, 0);
});

test("a worker that fails by itself is not said to have run out of time or memory", async () => {
  const { run, close } = testPool({ fault: (...why) => new Error(why.join(": ")) });
  assert.equal(await outcomes([run("throw"), run("unborn"), run("a")]), [
    "stopped: its process ended with an error",
    "stopped: spawn EAGAIN",
    "a",
  ]);
  await close();
});

test("a job gets its host's answer, or what the host threw", async () => {
  const { run, close } = testPool();
  const hosts = [{ name: () => "leek" }, { name: () => Promise.reject(new RecipeError("No leeks")) }];
  assert.equal(await outcomes(hosts.map((host) => run("ask", host))), ["leek", "No leeks"]);
  await close();
});

test("idle workers end, but for those that are kept", async () => {
  const { run, close, running } = testPool({ workers: 3, kept: 1, idleMs: 1 });
  await Promise.all(["a", "b", "c"].map((job) => run(job)));
  await pause(5);
  assert.is(running.size, 1);
  await close();
});

test("an error comes back from a worker as what it was", async () => {
  for (const error of [
    refused({ why: "busy" }),
    refusal({ why: "readingStopped" }),
    new RecipeError("No"),
    new TypeError("x"),
  ]) {
    const outcome = structuredClone(await outcomeOf(() => Promise.reject(error)));
    assert.throws(
      () => unpacked(outcome),
      (back) => back.constructor === error.constructor && back.message === error.message && back.code === error.code,
    );
  }
});

test.run();
