import { test } from "uvu";
import * as assert from "uvu/assert";
import { mcpClient, potwatch, startServer } from "../testing/server.ts";

const stepIn = (session, id) => session.steps.find((step) => step.id === id);
const done = (session) =>
  session.steps.filter(({ status }) => status === "done").map(({ id, end }) => `${id} at ${end}`);

test("a dinner survives a pause, a lost burner and a killed server", async () => {
  let server = await startServer();
  const inDatabase = { DATABASE_PATH: server.database };
  let { call } = await mcpClient(server.url);
  await call("pantry_upsert", { items: [{ name: "couscous", quantity: 500, unit: "g" }] });
  const serveAt = new Date(Date.now() + 46 * 60_000).toISOString();
  const { sessionId } = await call("cook_plan", {
    dishes: ["pantry-bowl"],
    serveAt,
    rehearsal: true,
    kitchen: { equipment: { burner: 2 } },
  });
  await call("cook_confirm_step", { step: "pantry-bowl/chop" });
  const { timers } = await call("cook_start_step", { step: "pantry-bowl/fry" });
  await call("cook_pause", { note: "The doorbell" });
  await call("cook_advance_clock", { minutes: 25 });
  await call("cook_change", { equipment: { burner: 1 } });

  await server.stop("SIGKILL");
  server = await startServer({ database: server.database });
  ({ call } = await mcpClient(server.url));
  const found = await call("cook_status");
  assert.equal([found.status, found.timers[0].deadline], ["paused", timers[0].deadline]);
  assert.equal(
    ["chop", "fry"].map((id) => stepIn(found, `pantry-bowl/${id}`).status),
    ["done", "due"],
  );

  assert.is((await call("cook_resume")).error.code, "HEAT_REPORT_REQUIRED");
  await call("cook_report_heat", { step: "pantry-bowl/fry", heat: "off", minutesAgo: 22 });
  const back = await call("cook_resume", { requestId: "back" });
  assert.match(back.speech, "Swapped white rice for couscous");
  const { entries } = await call("cook_journal");
  assert.match(
    entries.find(({ kind }) => kind === "substitution").text,
    /it saves \d+ minutes\. Without it dinner would be \d+ minutes late/,
  );
  assert.match(entries.at(-1).text, /^Replanned after the interruption\. Dinner is .*(on time|late)/);

  const logged = (await potwatch(["log", "--json"], inDatabase)).stdout;
  assert.equal(await call("cook_resume", { requestId: "back" }), { ...back, replayed: true });
  assert.is((await potwatch(["log", "--json"], inDatabase)).stdout, logged);

  const asItStood = await call("cook_status", { revision: back.revision });
  assert.is((await potwatch(["rebuild"], inDatabase)).status, 0);
  assert.equal(JSON.parse((await potwatch(["replay", sessionId, "--json"], inDatabase)).stdout), asItStood);
  assert.equal((await call("cook_journal")).entries, entries);

  await call("cook_confirm_step", { step: "pantry-bowl/assemble", earlier: "done" });
  assert.is((await call("cook_end", { outcome: "served" })).status, "served");
  assert.is((await potwatch(["verify"], inDatabase)).status, 0);
  await server.stop();
});

test("a holiday dinner is rehearsed through a slow roast, a late helper, burnt gravy and two more guests", async () => {
  const server = await startServer();
  const { call } = await mcpClient(server.url);
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const helperFrom = (time) => [
    { from: new Date().toISOString(), until: `${tomorrow}T${time}:00Z`, cooks: ["Helper"] },
  ];
  const kitchen = { cookNames: ["Host", "Helper"], equipment: { burner: 4 }, ovens: 1 };
  let session = await call("cook_plan", {
    menuId: "roast-dinner",
    serveAt: `${tomorrow}T14:00:00Z`,
    kitchen,
    away: helperFrom("12:00"),
    rehearsal: true,
  });
  assert.equal([session.dishes.length, session.servings, session.lateSeconds], [8, 12, 0]);

  /** Follows the plan to the letter, until a step is running. */
  async function cookUntil(id) {
    while (stepIn(session, id).status !== "running") {
      const [next] = session.steps
        .flatMap((step) => {
          if (step.status === "ready") return [{ step: step.id, at: step.start, tool: "cook_start_step" }];
          if (step.status !== "running" && step.status !== "due") return [];
          return [{ step: step.id, at: step.status === "due" ? session.now : step.end, tool: "cook_confirm_step" }];
        })
        .sort((a, b) => a.at.localeCompare(b.at) || a.tool.localeCompare(b.tool));
      await call("cook_advance_clock", {
        minutes: Math.max(0, Date.parse(next.at) - Date.parse(session.now)) / 60_000,
      });
      session = await call(next.tool, { step: next.step });
    }
  }

  async function upset(tool, input, reason) {
    const kept = done(session);
    session = await call(tool, input);
    assert.match(session.speech, reason);
    assert.match(session.speech, "Dinner is at");
    for (const step of kept)
      assert.ok(done(session).includes(step) || (tool === "cook_redo" && step.startsWith("gravy/")), step);
    for (const step of session.steps.filter(({ status }) => status === "waiting")) {
      for (const id of step.after) assert.ok(stepIn(session, id).end <= step.start, `${step.id} follows ${id}`);
    }
  }

  await cookUntil("roast-turkey/roast");
  await upset("cook_extend_step", { step: "roast-turkey/roast", seconds: 1800 }, "30 minutes more");
  await upset("cook_change", { away: helperFrom("12:45") }, "Helper is away until 12:45");
  assert.ok(session.steps.every(({ cook, start }) => cook !== "Helper" || start >= `${tomorrow}T12:45`));
  await cookUntil("gravy/thicken");
  await upset("cook_redo", { step: "gravy/thicken" }, "is to be made again");
  await upset("cook_change", { servings: 14 }, "Now cooking for 14 people");
  assert.ok(session.warnings.some(({ kind }) => kind === "short"));
  await server.stop();
});

test.run();
