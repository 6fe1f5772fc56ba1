import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { understand } from "./index.ts";
import { midDinner } from "./testing/dinner.ts";
import { after, calls, withStates } from "./testing/listen.ts";

const confirms = (step, phrases, scene) => calls("confirmStep", { step }, phrases, scene);

function confirmsNothing(phrases, scene = midDinner()) {
  for (const phrase of phrases) assert.is.not(understand(phrase, scene).command, "confirmStep", phrase);
}

test("a food's name confirms the step that it is in now", () => {
  confirms("curry/fry", [
    "the onions are done",
    "Onions are soft.",
    "ok, onions done, what's next?",
    "tick off the onions",
  ]);
  confirms("rice/simmer", ["the rice's cooked", "the basmati is ready", "I tasted the rice and it's done"]);
  confirms("carrots/roast", ["carrots are out of the oven", "the roast carrots are finished"]);
  confirms("bread/rest", ["the dough has rested", "the dough's rested and ready to roll"]);
});

test("the cook's verb picks the step, in the recipe's word or one like it", () => {
  confirms("salad/slice", ["I've sliced the cucumber", "cucumber's chopped", "finished slicing"]);
  confirms("salad/dressing", ["the dressing's made", "I mixed the yoghurt dressing"]);
  confirms("salad/toss", ["I've tossed the cucumber in the dressing"]);
  confirms("curry/chop", ["I chopped the onions"]);
});

test("doubt, denial, a question or a wish confirms nothing", () => {
  const subjects = ["the rice", "the onions", "the carrots", "the dough", "the dressing", "it"];
  const sayings = `X is not done yet|X isn't ready|X is nearly done|is X done|X is done?|I think X is done|X should be done
    |tell me when X is done|X will be done in five minutes|don't mark X as done|X is done, no wait|I have to get X done
    |X is far from done|X is kind of done|once X is done I'll eat|I want X well done|X is done, just kidding|X is half done
    |check that X is done|X is to be cooked|part of X is done|X is done for
    |make sure X is cooked|X is ready to go in|can I take X off|X is being cooked|X is done-ish|why is X done|leave X till it's done`;
  confirmsNothing(sayings.split(/\s*\|/).flatMap((saying) => subjects.map((subject) => saying.replace("X", subject))));
  assert.match(understand("the rice is not done yet", midDinner()).speech, /nothing is marked as done.*more minutes/);
});

test("words about a dish, a pan or something else are no word on a step", () => {
  confirmsNothing([
    "the curry is done",
    "the salad's finished",
    "the oven is ready",
    "the oil is ready",
    "the pan is done",
    "the lemon juice is ready",
  ]);
  confirmsNothing([
    "the rice pudding is done",
    "my mum said the rice is done",
    "the kids are done",
    "the carrot timer is done",
  ]);
  confirmsNothing(["the rice and the onions are done", "I've drained the rice", "I got the carrots out of the fridge"]);
});

test("a salad that is dressed is not the dressing that is whisked", () => {
  assert.not.equal(understand("the salad is dressed", midDinner()).input, { step: "salad/dressing" });
});

test("putting food in begins a step that goes on by itself", () => {
  calls("startStep", { step: "curry/simmer" }, ["I've added the tomatoes", "the chickpeas are in"]);
  confirmsNothing(["I've added the stock", "the stock has boiled"], withStates({ "curry/simmer": "running" }));
  confirmsNothing(["I stirred the cumin"], withStates({ "curry/spice": "running" }));
});

test("said twice of the chopping, it does not finish the frying", () => {
  assert.match(understand("the onions are done", withStates({ "curry/fry": "ready" })).speech, /^Is “Fry the onions/);
});

test("a step that names no food cooks what the one before it did", () => {
  const scene = midDinner();
  Object.assign(scene.dinner.steps[8], { text: "Roast for half an hour.", dishTitle: "A side" });
  confirms("carrots/roast", ["the carrots are done"], scene);
});

test("when two steps could be meant it asks, and takes a place or a name for an answer", () => {
  const asked = understand("the salad is done", midDinner());
  assert.match(asked.speech, /First, “Slice the cucumber”; second, “Whisk/);
  for (const answer of ["the second one", "2", "the dressing", "the last one"]) {
    assert.equal(after(["the salad is done", answer]).input, { step: "salad/dressing" }, answer);
  }
  for (const answer of ["yes", "neither", "not the dressing", "the third", "the dressing?"]) {
    assert.is.not(after(["the salad is done", answer]).command, "confirmStep", answer);
  }
  assert.is(after(["the salad is done", "the dressing is ruined"]).command, "redo");
});

test("a yes settles a doubt, and a no leaves the step as it is", () => {
  assert.equal(after(["I've drained the rice", "yes"]).input, { step: "rice/simmer" });
  assert.equal(after(["the curry is done", "not yet"]), { kind: "say", speech: "All right, nothing is changed." });
  confirmsNothing(["yes", "the first one"]);
});

test("a bare “done” is the work in the cook's hands, and never a pot that is left alone", () => {
  assert.is(understand("done", midDinner()).question.options.length, 4);
  const calm = { "carrots/roast": "done", "bread/rest": "done" };
  confirms("curry/fry", ["done", "that's finished"], { ...withStates(calm), focus: "curry/fry" });
  confirmsNothing(["done"], { ...withStates({ ...calm, "curry/fry": "done" }), focus: "rice/simmer" });
});

test("no jumble of kitchen words with a denial in it confirms a step, and none throws", () => {
  const word = fc.constantFrom(
    ..."the rice onions carrots it is are I have done finished sliced off 5 minutes , and back list add".split(" "),
  );
  const scene = midDinner();
  const words = fc.array(word, { maxLength: 6 });
  const denied = fc.tuple(words, fc.constantFrom("not", "isn't", "never", "almost"), words);
  fc.assert(
    fc.property(denied, (parts) => understand(parts.flat().join(" "), scene).command !== "confirmStep"),
    { seed: 7, numRuns: 500 },
  );
  fc.assert(
    fc.property(
      fc.string({ unit: "binary", maxLength: 400 }),
      (text) => typeof understand(text, scene).kind === "string",
    ),
    { seed: 7, numRuns: 200 },
  );
});

test.run();
