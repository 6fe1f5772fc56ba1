/** Mistakes that the simulator must catch, each as one replacement in the source. */
export const BUGS: [what: string, file: string, sound: string, planted: string][] = [
  [
    "The answer is sent without waiting for the commit",
    "packages/service/src/kernel/mutate.ts",
    "await draft.commit({ operation: operation.name, inputHash, memo });",
    "draft.commit({ operation: operation.name, inputHash, memo }).catch(() => {});",
  ],
  [
    "A retry is answered from the present",
    "packages/service/src/kernel/mutate.ts",
    "reader(log, { ...context(), now: receipt.at }, receipt.revisions)",
    "reader(log, context())",
  ],
  [
    "A projection keeps rows that it should drop",
    "packages/log/src/projection-table.ts",
    "for (const key of gone)",
    "for (const key of [])",
  ],
  [
    "A timer that runs out confirms its step",
    "packages/cooking/src/view/steps.ts",
    '<= now ? "due" : "running"',
    '<= now ? "done" : "running"',
  ],
  [
    "An ingredient that is left out stays on the cards",
    "packages/cooking/src/dish/rework.ts",
    "leftOut.reduce(without, swapped(recipe, swaps))",
    "swapped(recipe, swaps)",
  ],
  [
    "A pause stops the timers",
    "packages/cooking/src/forecast/deadline.ts",
    "if (!hasTimer(step.step)) return Math.max",
    "if (true) return Math.max",
  ],
  [
    "The forecast forgets how many burners there are",
    "packages/cooking/src/forecast/put-down.ts",
    "slidePlan(menu, previous)",
    "slidePlan({ ...menu, kitchen: { ...menu.kitchen, equipment: { burner: 9, microwave: 9 } } }, [])",
  ],
  [
    "A substitute stays when an allergy to it is added",
    "packages/cooking/src/replan/substitutes.ts",
    "return objection && binds ?",
    'return objection && binds && objection.reason !== "allergy" ?',
  ],
  [
    "Receipts are looked up without the household",
    "packages/log/src/receipts.ts",
    "SELECT * FROM receipts WHERE household = ? AND request_id = ?",
    "SELECT * FROM receipts WHERE ? IS NOT NULL AND request_id = ?",
  ],
  [
    "A projection is read across households",
    "packages/log/src/projection-table.ts",
    "household = ? ORDER BY stream, key",
    "? IS NOT NULL ORDER BY stream, key",
  ],
  [
    "A timer that was set offline counts from its arrival",
    "packages/service/src/cooking/timer-tools.ts",
    "madeAt({ occurredAt: input.occurredAt && input.occurredAt + aheadMs }, timeIn(session, write.now))",
    "timeIn(session, write.now)",
  ],
  [
    "A pan that has been looked at once has no alarm",
    "packages/cooking/src/view/alarm-times.ts",
    "(progress.checkedAt ?? 0) >= progress.deadline",
    "progress.checkedAt",
  ],
  [
    "A clock that is set back takes the timers with it",
    "packages/service/src/clock/steady-clock.ts",
    "const ahead = isHeld ? gap : 0;",
    "const ahead = isHeld ? Math.min(gap, 0) : 0;",
  ],
  [
    "Undoing a putting away leaves the food in the pantry",
    "packages/household/src/shopping/put-away.ts",
    "pantry: takeBack(pantry, receipt)",
    "pantry: []",
  ],
  [
    "A photo that is removed leaves its files",
    "packages/service/src/photos/stream.ts",
    "write.attach(streamOf(write, recipeId), {});",
    "",
  ],
];
