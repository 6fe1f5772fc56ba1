import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../../../../packages/service/src/testing/kitchen.ts";
import { potwatch, scratchDatabase } from "../../../server/src/testing/server.ts";

test("a session and a checklist are shown as they stood at a revision", async () => {
  const databasePath = scratchDatabase();
  const { call, service } = testKitchen({ databasePath });
  const householdId = "cabin";
  const { sessionId, revision } = await call("cook_plan", { dishes: ["pantry-bowl"], householdId });
  await call("cook_confirm_step", { step: "pantry-bowl/rinse", householdId });
  const { taskId } = await call("create_task", { title: "Pack", steps: ["Towel", "Goggles"] });
  await call("update_task", { taskId, expectedRevision: 1, action: "confirm_step" });
  await call("timer_set", { label: "tea", seconds: 60 });
  await service.close();
  const replay = (...words) => potwatch(["replay", ...words], { DATABASE_PATH: databasePath });

  assert.match((await replay(sessionId)).stdout, /Rinse the rice.*\(done, /);
  assert.is(JSON.parse((await replay(sessionId, "--at", String(revision), "--json")).stdout).steps[0].status, "ready");
  assert.match((await replay(taskId)).stdout, "[x] Towel\n[ ] Goggles");
  assert.is(JSON.parse((await replay(taskId, "--at", "1", "--json")).stdout).completed, 0);
  assert.match((await replay(taskId, "--at", "9")).stderr, "only 2 revisions");
  assert.match((await replay("session-0")).stderr, "no stream named");
  assert.match((await replay("timers:home")).stderr, "Only a cooking session or a checklist");
});

test.run();
