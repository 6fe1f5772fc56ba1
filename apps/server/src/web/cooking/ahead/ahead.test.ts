import { parseHTML } from "linkedom";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dish, inOven, onHob } from "../../../../../../packages/service/src/cooking/testing/dinner.ts";
import { kitchenVisit } from "../../testing/cook.ts";
import * as fact from "./facts.ts";
import { factsOfDinner } from "./heard.ts";
import { factsAfter } from "./moves.ts";

const PANS = { "stew/simmer": 30, "roots/roast": 45 };
const DISHES = [dish("stew", [onHob("simmer", 30)]), dish("roots", [inOven("roast", 45)])];
const HEATS = ["unchanged", "lowered", "off"];

const deadlinesIn = (facts, now) =>
  Object.fromEntries(fact.factsOf(fact.timer, facts).map(([step, timer]) => [step, fact.deadlineOf(timer, now)]));

/** A tap that the page would offer: its address, its move and its fields. */
function anyTap(facts, roll) {
  const steps = Object.keys(PANS);
  const step = steps[roll(steps.length)];
  if (facts[fact.PAUSED] && roll(4) > 0) {
    const asked = steps.filter((each) => facts[fact.unreported(each)]);
    const answers = asked.flatMap((pan, at) => [
      ["pan", pan],
      [`heat${at}`, HEATS[roll(3)]],
      [`minutesAgo${at}`, roll(2) ? "1" : ""],
    ]);
    return ["resume", { type: "back" }, [...answers, ...(asked.length > 0 && roll(2) ? [["leaving", "on"]] : [])]];
  }
  if (!facts[fact.begun(step)]) {
    const start = { step, seconds: PANS[step] * 60, inOven: step === "roots/roast" };
    return ["start", { type: "steps", start }, { step }];
  }
  return roll(2) ? ["pause", { type: "pause" }, {}] : ["longer", { type: "longer", step }, { step, minutes: "2" }];
}

test("whatever is tapped offline, the page counts down to the deadlines that the server then has", async () => {
  for (let seed = 1; seed <= 12; seed++) {
    let state = seed * 7919;
    const roll = (sides) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % sides;
    };
    const visit = kitchenVisit();
    const { sessionId } = await visit.call("cook_plan", { dishes: DISHES });
    for (let spell = 0; spell < 3; spell++) {
      const heard = await visit.status();
      let facts = factsOfDinner(heard);
      const waiting = [];
      for (let taps = 0; taps < 4; taps++) {
        visit.wait(1 + roll(8));
        const [path, move, fields] = anyTap(fact.factsAt(facts, visit.now()), roll);
        const body = new URLSearchParams(fields);
        facts = { ...facts, ...factsAfter(move, body, facts, visit.now()) };
        body.set("occurredAt", visit.inMinutes(0));
        body.set("revision", heard.revision);
        waiting.push([path, body]);
      }
      visit.wait(roll(5));
      for (const [path, body] of waiting) {
        const answer = await visit.app.request(`/cook/${sessionId}/${path}`, { method: "POST", body });
        assert.is((await answer.json()).reason, undefined, `seed ${seed}: ${path} ${body}`);
      }
      const { timers, pause } = await visit.status();
      const deadlines = Object.fromEntries(timers.map(({ step, deadline }) => [step, Date.parse(deadline)]));
      assert.equal(deadlinesIn(facts, visit.now()), deadlines, `seed ${seed}`);
      assert.is(facts[fact.PAUSED] || null, pause && Date.parse(pause.since), `seed ${seed}`);
    }
  }
});

test("a step's words stay text in the cards that wait their turn", async () => {
  const text = "--> --!> <!-- </template><img src=x> --";
  const steps = [byHand("first", 20), byHand("second", 20, ["first"], { text })];
  const { html } = await kitchenVisit().cook({ dishes: [dish("odd", steps)] });
  assert.not.match(html, "<img src=x>");
  const folded = [...html.matchAll(/<!--(.*?)--!?>/gs)].map(([, markup]) => parseHTML(markup).document);
  assert.ok(folded.some((card) => card.querySelector(".step-text")?.textContent === text));
});

test("a start waits on the device only if the page has its timer ready", async () => {
  const steps = Array.from({ length: 6 }, (_, at) => onHob(`pan${at}`, 10, at ? [`pan${at - 1}`] : []));
  const { document } = parseHTML((await kitchenVisit().cook({ dishes: [dish("many", steps)] })).html);
  const starts = [...document.querySelectorAll("#coming-up .tap-start")];
  assert.equal(
    starts.map((form) => form.hasAttribute("data-queue")),
    [true, true, true, false, false],
  );
});

test("a pan that was turned off after its time is warned of offline, by what the server was told", async () => {
  const visit = kitchenVisit();
  await visit.call("cook_plan", { dishes: DISHES });
  await visit.call("cook_start_step", { step: "stew/simmer" });
  visit.wait(31);
  await visit.call("cook_pause");
  const facts = factsOfDinner(await visit.call("cook_report_heat", { step: "stew/simmer", heat: "off" }));
  const adviceAfter = (minutes) => {
    const back = factsAfter({ type: "back" }, new URLSearchParams(), facts, visit.now() + minutes * 60_000);
    return Object.values(fact.STOOD).filter((name) => back[name]);
  };
  assert.equal([30, 75, 125].map(adviceAfter), [[], ["warmRoom"], ["warmRoom", "discard", "stoodTooLong"]]);
});

test("a reading offline is held against its target, in either scale", () => {
  const move = { type: "reading", step: "roast", targetCelsius: 74 };
  const isShort = (fields) => factsAfter(move, new URLSearchParams(fields), {}, 0)?.[fact.short("roast")];
  const readings = ["degrees=55", "degrees=165&scale=F", "degrees=150&scale=F", "degrees=55&target=52", "degrees=hot"];
  assert.equal(readings.map(isShort), [true, false, true, false, undefined]);
});

test("the page reads minutes as the server does, and leaves it what is no time", () => {
  const timerOf = (minutes) => factsAfter({ type: "setTimer" }, new URLSearchParams({ minutes }), {}, 0);
  for (const minutes of [" 1,5", "1½", "1 1/2"])
    assert.equal(fact.ownTimersIn(timerOf(minutes)), [{ label: "1.5 min", deadline: 90_000 }]);
  for (const minutes of ["", "0", "-1", "soon", "1/0", "99999999"]) assert.is(timerOf(minutes), undefined);
});

test.run();
