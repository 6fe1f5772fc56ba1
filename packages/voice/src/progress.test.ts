import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { understand } from "./index.ts";
import { midDinner } from "./testing/dinner.ts";
import { after, calls, changesNothing, offers, withStates } from "./testing/listen.ts";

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
  assert.match(understand("I chopped the onions", midDinner()).speech, "done already");
});

test("doubt, denial, a question or a wish confirms nothing", () => {
  const subjects = ["the rice", "the onions", "the carrots", "the dough", "the dressing", "it"];
  const sayings = `X is not done yet|X isn't ready|X is nearly done|is X done|X is done?|I think X is done|X should be done
    |tell me when X is done|X will be done in five minutes|don't mark X as done|X is done, no wait|I have to get X done
    |X is far from done|X is kind of done|once X is done I'll eat|I want X well done|X is done, just kidding|X is half done
    |check that X is done|X is to be cooked|part of X is done|X is done for
    |make sure X is cooked|X is ready to go in|can I take X off|X is being cooked|X is done-ish|why is X done|leave X till it's done`;
  changesNothing(sayings.split(/\s*\|/).flatMap((saying) => subjects.map((subject) => saying.replace("X", subject))));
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
  assert.is(after(["the salad is done", "the rice is ruined"]).command, "redo");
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

test("plans, hearsay, chatter and words to someone else start nothing", () => {
  const sayings = `I'll slice X later|I need to slice X|don't start X|I haven't started X|should I start X|I'm going to start X
    |Sam, start X|when the rice is done I'll start X|I usually start X first|she started X|X is in the fridge|I love X
    |I started X yesterday|start X, no wait|start X in ten minutes|put X on|pass me X|I might start X`;
  const subjects = ["the cucumber", "the dressing", "the tomatoes"];
  changesNothing(sayings.split(/\s*\|/).flatMap((saying) => subjects.map((subject) => saying.replace("X", subject))));
});

test("a verb tells done from begun by its place in the step", () => {
  const scene = withStates({ "rice/simmer": "ready" });
  scene.dinner.steps[5].text = "Add the rice to the water and boil until tender, then drain.";
  calls(
    "startStep",
    { step: "rice/simmer" },
    ["I've added the rice", "the rice is boiling", "in goes the rice"],
    scene,
  );
  confirms("rice/simmer", ["I've drained the rice", "the rice is drained"], scene);
  offers("confirmStep", { step: "rice/simmer" }, ["I've boiled the rice", "I'm draining the rice"], scene);
});

test("water that boils ends the step that brings it there, and starts no pasta", () => {
  const scene = withStates({ "rice/rinse": "running", "rice/simmer": "waiting" });
  Object.assign(scene.dinner.steps[4], {
    text: "Bring the water to the boil.",
    ingredients: [],
    heatedBy: "burner",
    handsOn: false,
  });
  confirms("rice/rinse", ["the water's boiling", "the rice water has come to the boil"], scene);
  changesNothing(["the rice water is boiling", "the water's on"], withStates({ "rice/simmer": "ready" }));
});

test("one part of a step's work is asked about, and so are words that do not tell how far it is", () => {
  offers("confirmStep", { step: "curry/chop" }, ["the garlic is chopped"], withStates({ "curry/chop": "running" }));
  assert.is(
    understand("cucumber", withStates({ "salad/toss": "done" })).speech,
    "Is “Slice the cucumber” started, or done?",
  );
  assert.is(after(["the cucumber's under the knife", "started"]).command, "startStep");
  assert.is(after(["the cucumber's under the knife", "done"]).command, "confirmStep");
  assert.equal(after(["the carats are done", "the carrots"]).input, { step: "carrots/roast" });
});

test("another cook's work, and work that is planned for tomorrow, are asked about first", () => {
  const scene = { ...midDinner(), cook: "Helper" };
  for (const step of scene.dinner.steps) step.cook = step.dish === "salad" ? "Helper" : "Host";
  assert.match(understand("the onions are done", scene).speech, /^That step is Host's. Is “Fry/);
  confirms("rice/simmer", ["the rice is done"], scene);
  scene.dinner.undoCook = "Host";
  assert.match(understand("undo", scene).speech, /^The last tap was Host's. Shall I/);
  scene.dinner.steps[10].startsAt = scene.now + 86_400_000;
  assert.match(understand("I'm slicing the cucumber", scene).speech, /^That is planned for much later. Shall I start/);
  offers("startStep", { step: "salad/slice" }, ["I'm slicing the cucumber"], scene);
});

test("what was begun or finished a while ago says when", () => {
  const ago = { step: "rice/simmer", minutesAgo: 8 };
  calls("startStep", ago, [
    "I started the rice 8 minutes ago",
    "the rice has been on for eight minutes",
    "rice went on about 8 minutes ago",
  ]);
  calls("startStep", ago, ["I started this 8 minutes ago"], { ...midDinner(), focus: "rice/simmer" });
  calls("confirmStep", { step: "carrots/roast", minutesAgo: 5 }, ["the carrots came out five minutes ago"]);
  assert.match(understand("I started this 8 minutes ago", midDinner()).speech, "Which step?");
});

test("a cook who carried on says where they are, or is asked", () => {
  const rolling = { step: "bread/roll", stage: "begun" };
  calls("catchUp", rolling, [
    "I carried on without tapping, and I'm rolling the flatbreads",
    "forgot to tap, I'm up to rolling",
  ]);
  calls("catchUp", { ...rolling, stage: "done" }, ["I kept going and I've rolled the flatbreads"]);
  assert.equal(after(["I carried on without tapping, and I am here", "rolling the flatbreads"]).input, rolling);
});

test("a kitchen verb that could also strike a dish off the menu does not", () => {
  confirms(
    "carrots/peel",
    ["I've cut the carrots"],
    withStates({ "carrots/peel": "running", "carrots/roast": "waiting" }),
  );
  changesNothing(["I'll drop the rice", "remove the carrots"]);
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
