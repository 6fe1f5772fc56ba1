import { test } from "uvu";
import * as assert from "uvu/assert";
import { until } from "./testing/stand-ins.ts";
import { watched } from "./testing/watched.ts";

const DAY = 86_400;

test(
  "a reminder rings at its deadline, then each minute, five times in all",
  watched(async ({ remind, pass, hook, home, inMinutes }) => {
    const dueAt = inMinutes(12);
    const { taskId } = await remind(720);
    await pass(719);
    assert.is(hook.heard.length, 0);
    assert.is(home.nextDueAt(), Date.parse(dueAt));
    await pass(1);
    const [{ id }] = home.ringing();
    assert.equal(hook.json(), [
      {
        id,
        household: "home",
        kind: "reminder",
        title: "Bread",
        text: "Next: Knock back",
        dueAt,
        ring: 1,
        late: false,
        url: `http://127.0.0.1:4317/tasks/${taskId}?householdId=home`,
        quietUrl: `http://127.0.0.1:4317/alarms/${id}/quiet?householdId=home`,
      },
    ]);
    await pass(59);
    assert.is(hook.heard.length, 1);
    for (const seconds of [1, 60, 60, 60, 60, 3600]) await pass(seconds);
    assert.equal(
      hook.json().map((alarm) => [alarm.id, alarm.ring, alarm.late]),
      [1, 2, 3, 4, 5].map((ring) => [id, ring, false]),
    );
    assert.is(hook.json()[2].text, "Next: Knock back\nFirst due 2 minutes ago.");
    assert.is(home.ringing().length, 1, "pages show it still");
  }),
);

test(
  "quieting ends the repeats and confirms nothing, and only its own household can",
  watched(async ({ remind, pass, hook, home, alarms, service, call }) => {
    const { taskId } = await remind(60);
    await pass(60);
    const ids = home.ringing().map(({ id }) => id);
    assert.equal(alarms.of("next door").ringing(), []);
    alarms.of("next door").quiet(ids);
    await pass(60);
    assert.is(hook.heard.length, 2);

    const position = service.log.events.lastPosition();
    home.quiet(ids);
    await pass(60);
    assert.is(hook.heard.length, 2);
    assert.equal(home.ringing(), []);
    assert.is(service.log.events.lastPosition(), position);
    assert.is((await call("get_checkpoint", { taskId })).completed, 0);
  }),
);

test(
  "confirming the step ends its alarm, and a reminder that is set again rings again",
  watched(async ({ remind, pass, hook, home }) => {
    const { update } = await remind(60);
    await pass(60);
    await update("confirm_step");
    await update("start_timer", { seconds: 300 });
    await pass(60);
    assert.equal([hook.heard.length, home.ringing()], [1, []]);
    await pass(240);
    assert.equal([hook.json()[1].text, hook.json()[1].ring], ["Next: Shape", 1]);
  }),
);

test(
  "an alarm goes to its own household's receivers alone",
  watched(async ({ remind, pass, hook, site, alarms, home }) => {
    const theirs = await site();
    const { id } = await alarms.of("next door").add({ kind: "webhook", address: theirs.url });
    home.remove(id);
    assert.is((await home.sendTest(id).catch((error) => error)).code, "NOT_FOUND");
    await remind(60, { householdId: "next door" });
    await pass(60);
    assert.equal([hook.heard.length, theirs.heard.length], [0, 1]);
    assert.match(theirs.json()[0].url, "householdId=next%20door");
  }),
);

test(
  "an alarm missed while stopped is sent late and says so; one from yesterday rings once, one from last month never",
  watched(async ({ remind, pass, hook, wait, whileStopped }) => {
    await remind(60, { title: "Last month" });
    await remind(29 * DAY, { title: "Yesterday" });
    await remind(30 * DAY - 180, { title: "Just now" });
    await whileStopped(() => wait(30 * 1440));
    const told = hook.json().map(({ title, text, late }) => [title, text.split("\n")[1], late]);
    assert.equal(told.sort(), [
      ["Just now", "Late: this was due 3 minutes ago.", true],
      ["Yesterday", "Late: this was due 24 hours ago.", true],
    ]);
    await pass(60);
    assert.equal(
      hook
        .json()
        .map(({ title }) => title)
        .slice(2),
      ["Just now"],
    );
  }),
);

test(
  "what was seen to while no server ran rings no more",
  watched(async ({ remind, pass, hook, home, wait, whileStopped }) => {
    const { update } = await remind(60);
    await pass(60);
    await whileStopped(async () => {
      await update("cancel");
      wait(2);
    });
    assert.equal([hook.heard.length, home.ringing()], [1, []]);
  }),
);

test(
  "nothing is sent again by a rebuild, a restart, a clock set back or the passing of weeks",
  watched(async ({ remind, pass, hook, home, service, whileStopped }) => {
    await remind(60);
    await pass(60);
    home.quiet(home.ringing().map(({ id }) => id));
    service.log.database.exec("DELETE FROM task_reminders");
    await pass(1);
    Array.from(service.log.rebuild());
    await whileStopped(() => Array.from(service.log.rebuild()));
    for (const seconds of [-30, 60, 15 * DAY]) await pass(seconds);
    assert.is(service.log.database.prepare("SELECT count(*) FROM alarms").pluck().get(), 0, "it is tidied away");
    await whileStopped(() => {});
    assert.is(hook.heard.length, 1);
  }),
);

test(
  "a database that cannot be written is reported, and the alarm is sent once it can",
  watched(async ({ remind, pass, wait, hook, service, errors }) => {
    await remind(60);
    service.log.database.pragma("query_only = ON");
    wait(1);
    await until(() => errors.length > 0);
    assert.match(errors.splice(0)[0].message, "readonly");
    service.log.database.pragma("query_only = OFF");
    await pass(10);
    assert.equal([hook.heard.length, hook.json()[0].late], [1, true]);
  }),
);

test.run();
