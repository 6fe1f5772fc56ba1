import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../../testing/cook.ts";

test("a cook ticks dishes, searches for one more, and plans them for seven", async () => {
  const { open, status } = kitchenVisit();
  const picker = await (await open("/")).follow("Plan a dinner");
  const found = await picker.tap("Search", { dish: "pantry-bowl", q: "garlic bread" });
  assert.match(found.text("fieldset"), /^ChosenPantry bowl.*Found.*Garlic bread/);
  const form = await found.tap("Choose a time", { dish: ["pantry-bowl", "garlic-bread"] });
  const stove = await form.tap("Plan it", { time: "19:00", servings: "4", dishServings1: "6", course1: "-900" });
  assert.match(stove.text(".forecast"), /Dinner at 19:00.*On time.*Starter 18:45/);
  const { dishes } = await status();
  assert.equal(
    dishes.map(({ id, servings, serveOffsetSeconds }) => [id, servings, serveOffsetSeconds]),
    [
      ["pantry-bowl", 4, 0],
      ["garlic-bread", 6, -900],
    ],
  );
});

test("the address carries the dishes and the servings, there and back", async () => {
  const { open } = kitchenVisit();
  const form = await open("/plan?dish=pantry-bowl&servings=5");
  const again = await (await form.follow("Change the dishes")).tap("Choose a time");
  assert.is(again.document.querySelector("[name=servings]").getAttribute("value"), "5");
  assert.match(again.text(), "Pantry bowl");
  assert.match((await open("/plan/dishes?q=zzzzzz")).text(), "No recipe matches");
  for (const unknown of ["dish=moon", "menu=moon", "again=moon"]) {
    const missing = await open(`/plan?${unknown}`);
    assert.is(missing.status, 404);
    assert.not.match(missing.text(), /Call \w+_/);
  }
});

test("planning twice from one form opens one dinner", async () => {
  const { open, call, wait } = kitchenVisit();
  const form = await open("/plan?dish=pantry-bowl");
  const typed = { time: "19:00", helper0: "Sam", arrives0: "18:00" };
  const first = await form.tap("Plan it", typed);
  wait(0.1);
  assert.is((await form.tap("Plan it", typed)).path, first.path);
  assert.is((await call("cook_sessions")).sessions.length, 1);
});

test("a menu is planned with the bird's real weight, a helper's hours, an errand and a link", async () => {
  const { open, status } = kitchenVisit();
  const form = await (await open("/menus")).follow("Plan Roast turkey dinner");
  await form.tap("Plan it", {
    ...{ date: "2027-03-06", time: "14:00", weight1: "11", unit1: "lb", count0: "3" },
    ...{ cook: "Ada", helper0: "Sam", arrives0: "12:00", leaves0: "14:30", from0: "18:00", until0: "19:00" },
    ...{ later0: "gravy/finish", earlier0: "roast-potatoes/roast" },
  });
  const { dishes, kitchen, away, steps } = await status();
  assert.is(dishes[1].weightGrams, 4990);
  assert.equal([kitchen.cookNames, kitchen.equipment.burner], [["Ada", "Sam"], 3]);
  assert.equal(
    away.map(({ from, until, cooks = ["all"] }) => `${cooks} ${from.slice(8, 16)} ${until.slice(8, 16)}`),
    ["Sam 05T00:00 06T12:00", "all 05T18:00 05T19:00", "all 05T22:30 06T07:00", "Sam 06T14:30 08T14:30"],
    "the errand does not cost the night",
  );
  assert.ok(steps.find(({ id }) => id === "gravy/finish").after.includes("roast-potatoes/roast"));
});

test("what makes no sense is refused in a cook's words, and what was typed stays", async () => {
  const { open, call } = kitchenVisit();
  const form = await open("/plan?dish=roast-turkey&dish=gravy");
  const mistakes = [
    [{ weight0: "600" }, /^The weight for dish 1 cannot be more than 50 kg\.$/],
    [{ weight0: "heavy" }, /weight must be a number/],
    [{ date: "2027-03-04", time: "19:00" }, /^19:00 on Thursday 4 March is in the past/],
    [{ date: "2027-02-30", time: "19:00" }, /no such time/],
    [{ date: "2027-03-09" }, /Give the time/],
    [{ servings: "100000" }, /^The number of servings cannot be more than 500\.$/],
    [{ ovens: "99" }, /^The number of ovens cannot be more than 8\.$/],
    [{ helper0: "Sam", arrives0: "14:00", leaves0: "13:00" }, /Sam must arrive before leaving/],
    [{ cook: "Sam", helper0: "sam" }, /same name/],
    [{ from0: "18:00" }, /beginning and its end/],
    [{ later0: "gravy/finish" }, /Choose both/],
  ];
  for (const [typed, message] of mistakes) {
    const refused = await form.tap("Plan it", typed);
    assert.match(refused.notice, message);
    const [[name, value]] = Object.entries(typed);
    assert.is(
      refused.document.querySelector(`input[name=${name}], [name=${name}] [selected]`).getAttribute("value"),
      value,
    );
  }
  assert.equal((await call("cook_sessions")).sessions, []);
});

test("a dinner is saved as a menu, planned again for next year, rehearsed, and the menu removed", async () => {
  const { open, cook, call, status } = kitchenVisit();
  const stove = await cook({ dishes: ["pantry-bowl", "green-salad"], kitchen: { cookNames: ["Ada", "Sam"] } });
  assert.match((await stove.tap("Save the menu", { title: "<b>Fridays</b>" })).notice, "Saved the menu <b>Fridays</b>");
  const ended = await stove.tap("It is served");
  await (await ended.follow("Cook it again")).tap("Rehearse it first", { servings: "8" });
  const again = await status();
  assert.equal([again.rehearsal, again.dishes.length, again.servings], [true, 2, 8]);

  const menus = await (await open("/")).follow("All menus");
  const nextYear = await (await menus.follow("Plan <b>Fridays")).tap("Plan it", { date: "2028-03-03", time: "19:00" });
  assert.match(nextYear.text("h1"), "Friday 3 March at 19:00");
  assert.match(nextYear.text(".cook-chips"), "EveryoneAdaSam");
  assert.match((await menus.tap("Rehearse <b>")).text(".forecast"), /Tomorrow at 14:00.*Rehearsal/);
  assert.match((await menus.tap("Remove")).text("#own"), "None yet");
  assert.is((await call("cook_sessions")).sessions.length, 4);
});

test.run();
