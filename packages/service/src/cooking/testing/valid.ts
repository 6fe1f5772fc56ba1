import { forecast, timeIn } from "@potwatch/cooking";
import { faults } from "@potwatch/scheduler";
import * as assert from "uvu/assert";
import { sessionKind } from "../streams.ts";

/** Holds the plan as it stands now to the scheduler's hard rules. */
export function assertValidPlan(kitchen, sessionId) {
  const { state } = kitchen.service.read("home").load(sessionKind, sessionId);
  const { menu, plan } = forecast(state, timeIn(state, kitchen.now()));
  if (menu.dishes.length > 0) assert.equal(faults(menu, plan), []);
}
