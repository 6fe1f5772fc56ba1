import { test } from "uvu";
import * as assert from "uvu/assert";
import { askAboutHeat } from "./answers.ts";
import { understand } from "./index.ts";
import { midDinner } from "./testing/dinner.ts";
import { after, calls, changesNothing, offers, withStates } from "./testing/listen.ts";

const paused = midDinner({ paused: true });
const noDinner = { ...midDinner(), dinner: undefined };
const changes = (input, phrases, scene) => calls("change", input, phrases, scene);
const meaningOf = (words, scene = midDinner()) => understand(words, scene);

test("questions change nothing", () => {
  calls("status", {}, [
    "what's next",
    "When's dinner?",
    "catch me up",
    "what if we lose a burner",
    "any idea when we eat",
  ]);
  for (const words of ["how long on the rice", "is the rice done?", "how many more minutes has the rice got"]) {
    assert.equal(meaningOf(words), { kind: "time_left", step: "rice/simmer" }, words);
  }
  assert.equal(meaningOf("how much is left on the tea timer"), { kind: "time_left", label: "tea" });
  assert.equal(meaningOf("how much stock"), { kind: "amount", ingredient: "vegetable stock" });
  assert.equal(meaningOf("how many cans of chickpeas"), { kind: "amount", ingredient: "chickpeas" });
  assert.equal(meaningOf("read the dressing step"), { kind: "read", step: "salad/dressing" });
  calls("searchPantry", { q: "eggs" }, ["do we have any eggs", "how many eggs have we got?", "any eggs left"]);
  assert.equal(meaningOf("say that again"), { kind: "repeat" });
  assert.match(meaningOf("help").speech, "five more minutes on the rice");
});

test("a step is started, lengthened or made again by its food or its verb", () => {
  calls("startStep", { step: "salad/slice" }, [
    "I'm slicing the cucumber",
    "let's do the cucumber",
    "tackling the cucumber",
  ]);
  calls("startStep", { step: "salad/dressing" }, ["start"], { ...midDinner(), focus: "salad/dressing" });
  calls("extendStep", { step: "rice/simmer", seconds: 300 }, [
    "five more minutes on the rice",
    "rice isn't done, give it another five",
    "I'm going to leave the rice five minutes longer",
  ]);
  assert.equal(after(["rice, 5 min", "the first"]).input, { step: "rice/simmer", seconds: 300 });
  calls("extendStep", { step: "carrots/roast", seconds: 900 }, [
    "the carrots need another quarter of an hour in the oven",
  ]);
  calls("redo", { step: "curry/fry" }, ["I burnt the onions", "I have to start the onions over"]);
  for (const words of ["I nearly burnt the onions", "I burned my finger", "last time I burnt the rice"]) {
    assert.is.not(meaningOf(words).kind, "call", words);
  }
});

test("what is missing is asked for, and the answer completes the request", () => {
  assert.equal(after(["the rice needs longer", "three"]).input, { step: "rice/simmer", seconds: 180 });
  assert.equal(after(["five more minutes", "the carrots"]).input, { step: "carrots/roast", seconds: 300 });
  assert.equal(after(["set a timer", "ninety seconds"]).input, {
    label: "a minute and a half",
    seconds: 90,
    another: true,
  });
  assert.equal(after(["swap the honey", "sugar"]).input, { ingredient: "honey", with: "sugar" });
  assert.equal(after(["make it eight", "eight people"]).input, { servings: 8 });
  assert.equal(after(["make it eight", "o'clock"]).input, { serveAt: "2027-03-05T20:00:00.000Z" });
  assert.is(after(["set a timer", "we lost a burner"]).command, "change");
});

test("leaving and coming back, with the heat and the time", () => {
  calls("pause", {}, ["pause", "be right back"]);
  offers("pause", {}, ["hang on a sec", "stop"]);
  calls("pause", { note: "Doorbell, the rice is half stirred" }, ["Doorbell, the rice is half stirred"]);
  calls("resume", {}, ["I'm back", "right, I'm back, where were we?"], paused);
  calls("resume", { heat: "off", minutesAgo: 10 }, ["I'm back, I turned it off ten minutes ago"], paused);
  calls("resume", { heat: "unchanged" }, ["back, I forgot to turn anything off", "I left everything on"], paused);
  calls("resume", { heat: "lowered", awayMinutes: 20 }, ["I was gone twenty minutes and left it on low"]);
  calls("reportHeat", { step: "carrots/roast", heat: "off" }, ["I switched the oven off"], paused);
  assert.match(meaningOf("I took the rice off").speech, /First, mark “Simmer.* as done; second, note that the heat/);
});

test("a word on one pan is never taken for all of them", () => {
  for (const words of ["I'm back, I turned the rice off", "I'm back, the rice is off but the onions are still on"]) {
    const { command, input, resume } = meaningOf(words, paused);
    assert.equal([command, input, Boolean(resume)], ["reportHeat", { step: "rice/simmer", heat: "off" }, true]);
  }
  const ofTheRice = { ...paused, question: { about: "heat", step: "rice/simmer" } };
  calls("reportHeat", { step: "rice/simmer", heat: "off" }, ["off"], ofTheRice);
  calls("resume", { heat: "off" }, ["all off"], ofTheRice);
  calls("resume", { heat: "lowered", awayMinutes: 9 }, ["lowered"], {
    ...paused,
    question: askAboutHeat(9).question,
  });
});

test("the dinner's own questions are answered in a word", () => {
  const asking = (question) => ({ ...midDinner(), question });
  const earlier = asking({ about: "earlier", command: "startStep", step: "salad/toss" });
  calls("startStep", { step: "salad/toss", earlier: "done" }, ["yes", "yes, they are done too"], earlier);
  calls("startStep", { step: "salad/toss", earlier: "skipped" }, ["I skipped them"], earlier);
  calls("startStep", { step: "salad/toss", earlier: "later" }, ["no", "still to do"], earlier);
  assert.is(meaningOf("done", earlier).kind, "ask");
  const away = asking({ about: "away", step: "carrots/roast", awayMinutes: 12 });
  assert.equal(meaningOf("yes", away).question, { about: "heat", awayMinutes: 12 });
  assert.match(meaningOf("no", away).speech, "Is “Roast the carrots” done?");
  const long = asking({ about: "ranLong", step: "carrots/roast" });
  calls("confirmStep", { step: "carrots/roast" }, ["they're fine"], long);
  calls("redo", { step: "carrots/roast" }, ["ruined"], long);
});

test("times are read as people say them, in the household's zone", () => {
  changes({ serveAt: "2027-03-05T19:30:00.000Z" }, [
    "dinner at half seven",
    "can we eat at 7.30 instead of 7?",
    "move dinner from seven to half past seven",
    "push dinner back half an hour",
    "we need to eat in an hour and ten minutes",
  ]);
  changes({ serveAt: "2027-03-05T18:45:00.000Z" }, [
    "dinner at quarter to seven",
    "bring dinner forward fifteen minutes",
  ]);
  changes({ serveAt: "2027-03-06T12:00:00.000Z" }, ["serve it tomorrow at noon"]);
  changes({ serveAt: "2027-03-06T03:30:00.000Z" }, ["dinner at 7:30 pm"], {
    ...midDinner(),
    style: { timeZone: "America/Los_Angeles" },
  });
  assert.match(meaningOf("dinner at five").speech, "has passed");
});

test("guests, helpers and equipment are given as new totals", () => {
  changes({ servings: 6 }, ["two more people are coming", "we're six now", "there'll be six of us"]);
  changes({ servings: 3 }, ["one guest isn't coming", "we're down one person"]);
  changes({ cooks: 2 }, ["I've got a helper", "there are two of us cooking"]);
  changes({ equipment: { burner: 3 } }, ["we lost a burner", "one of the rings won't light", "only three burners"]);
  changes({ equipment: { "air fryer": 0 } }, ["the air fryer broke", "my airfryer has stopped working"]);
  changes({ equipment: { grill: 0 } }, ["the oven grill is broken", "the broiler died"]);
  changes({ busy: { equipment: "air fryer", minutes: 10 } }, ["the air fryer is busy for ten minutes"]);
  calls("extendStep", { step: "carrots/roast", seconds: 300 }, ["the carrots need five more minutes under the grill"]);
  changes({ ovens: 0 }, ["the oven's broken"]);
  changes({ busy: { equipment: "oven", minutes: 20 } }, ["I can't use the oven for twenty minutes"]);
  changes({ setOven: { celsius: 204 } }, ["the oven is set to four hundred"]);
});

test("a stray number, someone else's coming or going, and a roundabout swap change nothing that was not meant", () => {
  for (const words of ["the bread was on sale for two", "the cat got out", "the guests are here"]) {
    assert.is.not(meaningOf(words).kind, "call", words);
  }
  calls("extendStep", { step: "carrots/roast", seconds: 600 }, ["carrots go back in for ten"]);
  calls("substitute", { ingredient: "honey", with: "sugar" }, ["no honey, it will have to be sugar"]);
});

test("ingredients and dishes", () => {
  changes({ missingIngredient: "honey" }, ["we're out of honey", "no honey", "can't find the honey"]);
  calls("substitute", { ingredient: "honey", with: "maple syrup" }, [
    "use maple syrup instead of honey",
    "swap the honey for maple syrup",
    "substitute maple syrup for honey",
    "I don't have honey, can I use maple syrup?",
  ]);
  changes({ dropDish: "salad" }, ["skip the salad", "take the cucumber salad off the menu"]);
  assert.match(meaningOf("we're out of jam").speech, "add jam to the list");
});

test("ending, undoing and planning", () => {
  calls("end", { outcome: "served" }, ["dinner is served", "it's all on the table"]);
  offers("end", { outcome: "abandoned" }, ["cancel dinner", "I give up, we're ordering pizza"]);
  for (const words of ["I don't want to cancel dinner", "the salad is served"])
    assert.is.not(meaningOf(words).command, "end");
  calls("undo", {}, ["undo", "oops, take that back"]);
  offers("undo", {}, ["that was a mistake"]);
  assert.equal(meaningOf("let's cook dal and rice for six tomorrow at seven", noDinner), {
    kind: "plan",
    dishes: "dal and rice",
    servings: 6,
    serveAt: "2027-03-06T19:00:00.000Z",
    rehearsal: false,
    isClear: true,
  });
  assert.match(meaningOf("the rice is done", noDinner).speech, "No dinner");
});

const withTimers = (minutesLeft) => {
  const scene = midDinner();
  const timers = Object.entries(minutesLeft).map(([label, minutes]) => ({
    label,
    deadline: scene.now + minutes * 60_000,
  }));
  return { ...scene, dinner: undefined, timers, isRinging: timers.some(({ deadline }) => deadline <= scene.now) };
};

test("a new timer has the length that was said, and a label of its own", () => {
  calls("setTimer", { label: "eggs", seconds: 420, another: true }, ["set a 7-minute timer for the eggs"]);
  offers("setTimer", { label: "eggs", seconds: 420, another: true }, ["seven minutes for the eggs"]);
  for (const [words, minutes] of Object.entries({
    "an hour and twenty minutes": 80,
    "an hour and a quarter": 75,
    "one and three quarter hours": 105,
    "two hours and a half": 150,
    "two and a half minutes": 2.5,
  }))
    assert.is(meaningOf(`set a timer for ${words}`, noDinner).input.seconds, minutes * 60, words);
  calls("setTimer", { label: "tea", seconds: 60, another: true }, ["set a tea timer for a minute"]);
});

test("a timer is lengthened, shortened, reset or cancelled by its name or its length", () => {
  const scene = withTimers({ bread: 30, "3 hours": 170, "10 min": 4 });
  calls("setTimer", { label: "bread", seconds: 1920 }, ["two more minutes on the bread"], scene);
  calls(
    "setTimer",
    { label: "bread", seconds: 1500 },
    ["take 5 minutes off the bread timer", "change the bread timer to 25 minutes"],
    scene,
  );
  calls("setTimer", { label: "10 min", seconds: 180 }, ["take a minute off the ten minute timer"], scene);
  calls("setTimer", { label: "10 min", seconds: 360 }, ["add two minutes to the ten minute timer"], scene);
  calls("cancelTimer", { label: "3 hours" }, ["cancel the 3-hour timer", "get rid of the three hour one"], scene);
  calls("cancelTimer", { label: "tea" }, ["turn off the tea timer", "stop the timer"]);
  assert.equal(meaningOf("cancel all timers", scene).labels, ["bread", "3 hours", "10 min"]);
  assert.match(meaningOf("take an hour off the bread timer", scene).speech, "less than that left");
  assert.match(meaningOf("take five minutes off the rice").speech, "cannot be shortened");
  assert.match(meaningOf("cancel the pasta timer").speech, "Shall I cancel the timer “tea”?");
});

test("while something rings, “stop” is for the ringing", () => {
  const scene = withTimers({ eggs: 0, bread: 30 });
  for (const words of ["stop", "okay okay, stop beeping", "turn that alarm off", "I heard you"])
    assert.equal(meaningOf(words, scene), { kind: "quiet", labels: ["eggs"] }, words);
  calls("cancelTimer", { label: "bread" }, ["stop the bread timer"], scene);
  calls("cancelTimer", { label: "eggs" }, ["the eggs are done"], scene);
});

test("a word that a rule cannot account for makes a question of it, and a denial makes nothing of it", () => {
  offers("change", { serveAt: "2027-03-05T19:30:00.000Z" }, [
    "I think dinner at half seven",
    "the guests are coming at 7:30",
  ]);
  offers("change", { equipment: { burner: 3 } }, ["the neighbours lost a burner"]);
  const wishes =
    "cancel the tea timer|set a timer for 5 minutes|move dinner to eight|skip the salad|pause|undo|add eggs to the list|give the rice five more minutes|use sugar instead of honey";
  const frames =
    "don't X|should I X?|if it goes wrong, X|I might X|X, no wait|Sam, X|last time I had to X|remember how to X".split(
      "|",
    );
  changesNothing(frames.flatMap((frame) => wishes.split("|").map((wish) => frame.replace("X", wish))));
});

test("words that go with one change do not outweigh those that tell of another", () => {
  calls("resume", { heat: "off" }, ["i'm back, the gas was off the whole time"], paused);
  calls("resume", { heat: "unchanged" }, ["i'm back, it was on the whole time"], paused);
  offers("startStep", { step: "salad/slice" }, ["i'm gonna go ahead and slice the cucumber"]);
  changesNothing(["i'm back, i turned it off and then back on"], paused);
  changesNothing(["two more are coming and one fewer"]);
  calls("catchUp", { step: "bread/griddle", stage: "begun" }, ["i've done all that and i'm on cooking the flatbreads"]);
});

test("a wish with its reason in the same breath is asked about", () => {
  offers("change", { goWithout: "mint" }, ["leave out the mint the kids won't touch it"]);
  offers("confirmStep", { step: "carrots/roast", minutesAgo: 5 }, ["my son took the carrots out five minutes ago"]);
  offers("substitute", { ingredient: "honey", with: "maple syrup" }, ["it's maple syrup i've got rather than honey"]);
  offers("change", { serveAt: "2027-03-05T19:40:00.000Z" }, ["nobody will be sat down till twenty to eight"]);
  assert.is(meaningOf("don't leave out the mint").kind, "say");
});

test("when one of two cooks leaves, it asks before it pauses both", () => {
  const scene = midDinner();
  const two = { ...scene, dinner: { ...scene.dinner, cooks: 2 } };
  changesNothing(["i have to head off"], two);
  assert.equal(after(["i have to head off", "second"], two).input, { cooks: 1 });
  calls("pause", {}, ["pause"], two);
});

test("words about a timer that is there, or a remark around a length, set no timer", () => {
  changesNothing(["get rid of that two hour timer whatever it was", "that five minute timer is annoying me"]);
  changesNothing(["silly old five minute timer keeps slipping"]);
});

test("food that was called done too soon goes back in", () => {
  const scene = withStates({ "carrots/roast": "done" });
  scene.dinner.steps[8].endsAt = scene.now - 60_000;
  const more = { step: "carrots/roast", seconds: 600 };
  calls("extendStep", more, ["it wasn't done: back in for 10 minutes", "the carrots are going back in for ten"], scene);
  assert.equal(after(["the carrots weren't done", "ten minutes"], scene).input, more);
});

test("a dish is made the day before, and an ingredient is left out or found", () => {
  changes({ dish: { id: "curry", dayBefore: true } }, [
    "make the curry the day before",
    "can I do the curry the night before",
  ]);
  changes({ dish: { id: "curry", dayBefore: false } }, ["make the curry on the day after all"]);
  changes({ goWithout: "mint" }, ["go without the mint", "leave out the mint", "no mint, we'll do without"]);
  const lacking = midDinner();
  lacking.dinner.lacking = ["mint"];
  changes({ goWithout: "mint" }, ["go without", "never mind the mint"], lacking);
  changes(
    { foundIngredient: "mint" },
    ["found it", "I found the mint after all", "the mint was behind the milk"],
    lacking,
  );
  changesNothing(["I haven't found the mint", "I found my glasses", "leave the yogurt out to warm up"], lacking);
});

test("a thermometer's reading is for the pan that is named, in the scale that is meant", () => {
  const reads = (celsius, phrases, scene) =>
    calls("reportTemperature", { step: "carrots/roast", ...celsius }, phrases, scene);
  const american = { ...midDinner(), style: { units: "us" } };
  reads({ celsius: 60 }, [
    "the carrots are at 60",
    "the probe in the carrots says 140 Fahrenheit",
    "carrots read 60°C",
  ]);
  reads({ celsius: 35 }, ["the carrots are at 95 degrees"], american);
  reads({ celsius: 45, targetCelsius: 60 }, ["the carrots are at 45, and I want 60"]);
  offers("reportTemperature", { step: "carrots/roast", celsius: 60 }, ["the carrots are at 140"]);
  assert.match(meaningOf("the thermometer says 60").speech, "Which step?");
  changesNothing(["the carrots need to get to 74 degrees", "it's 25 degrees outside"]);
});

test("a pace is set by a figure, and anything vaguer is asked about", () => {
  calls("setPace", { factor: 1.25 }, [
    "set my pace to 1.25",
    "set my pace to 25% slower",
    "set my pace a quarter slower",
  ]);
  offers("setPace", { factor: 1.2 }, ["I'm a slow cook"]);
  offers("setPace", { factor: 0.9 }, ["I'm about ten percent faster than the recipes"]);
  offers("resetPace", {}, ["reset my pace"]);
  changesNothing(["I'm not a slow cook", "pick up the pace", "the slow cooker is on"]);
});

test.run();
