import { test } from "uvu";
import * as assert from "uvu/assert";
import { watched } from "./testing/watched.ts";

const dish = (id, step) => ({
  id,
  title: id,
  steps: [{ id: "cook", text: `Cook the ${id}`, seconds: 1200, handsOnSeconds: 0, uses: [], after: [], ...step }],
});
const rice = dish("rice", { uses: ["burner"] });
const heard = (hook) => hook.json().map(({ kind, ring }) => `${kind} ${ring}`);

test(
  "a pan's timer rings, then asks whether the cook was away, and only the cook ends it",
  watched(async ({ call, pass, hook, home }) => {
    const { sessionId } = await call("cook_plan", { dishes: [rice] });
    await call("cook_start_step", { step: "rice/cook" });
    for (const seconds of [1200, 60, 60]) await pass(seconds);
    assert.equal(heard(hook).sort(), ["overdue 1", "timer 1", "timer 2", "timer 3"]);
    assert.is(home.ringing()[0].title, "Were you away?");
    assert.match(hook.json()[0].url, `/cook/${sessionId}`);

    home.quiet(home.ringing().map(({ id }) => id));
    assert.is((await call("cook_status")).steps[0].status, "due");
    await call("cook_extend_step", { step: "rice/cook", seconds: 300 });
    await pass(300);
    assert.equal(heard(hook).slice(4), ["timer 1"]);

    await call("cook_confirm_step", { step: "rice/cook" });
    await pass(60);
    assert.equal([hook.heard.length, home.ringing()], [5, []]);
  }),
);

test(
  "the cook is called to set the oven and to start, and a rehearsal calls nobody",
  watched(async ({ call, pass, hook, home, inMinutes }) => {
    const dinner = { dishes: [dish("carrots", { ovenCelsius: 200 })], serveAt: inMinutes(120) };
    await call("cook_plan", { ...dinner, rehearsal: true });
    assert.is(home.nextDueAt(), undefined);
    await call("cook_plan", dinner);
    for (let minutes = 0; minutes < 120; minutes += 20) {
      await pass(1200);
      home.quiet(home.ringing().map(({ id }) => id));
    }
    assert.equal(heard(hook).sort(), ["oven 1", "start 1"]);
  }),
);

test(
  "a call to stir comes once, and of those that were missed only the last",
  watched(async ({ call, pass, hook, home }) => {
    await call("cook_plan", { dishes: [dish("ragu", { uses: ["burner"], seconds: 7200, tendEverySeconds: 600 })] });
    await call("cook_start_step", { step: "ragu/cook" });
    await pass(600);
    await pass(61);
    assert.equal([heard(hook), home.ringing()], [["stir 1"], []]);
    await pass(1800);
    assert.equal(heard(hook), ["stir 1", "stir 1"]);
  }),
);

test(
  "a timer that was cancelled stays quiet, and one in a paused dinner still rings",
  watched(async ({ call, pass, hook }) => {
    await call("timer_set", { label: "Tea", seconds: 60 });
    await call("timer_cancel", { label: "Tea" });
    await call("cook_plan", { dishes: [rice] });
    await call("timer_set", { label: "Eggs", seconds: 60 });
    await call("cook_pause");
    await pass(60);
    assert.equal(
      hook.json().map(({ title }) => title),
      ["Eggs"],
    );
  }),
);

test.run();
