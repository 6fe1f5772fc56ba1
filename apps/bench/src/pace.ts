// Simulated cooks of several paces follow their plans: npm run bench -- pace [HOUSEHOLDS] [SEED]
import type { Recipe } from "@potwatch/recipes";
import { openService, type SessionResult } from "@potwatch/service";
import { type Evening, follow } from "./pace/follow.ts";
import { Dice } from "./simulator/dice.ts";

const PACES = [0.8, 1, 1.2, 1.45];
const DINNERS = 12;
const FIRST_DINNERS = 3;
const SPREAD = { step: 0.36, evening: 0.12 };
const FORGIVEN_MS = 5 * 60_000;
const DAY_MS = 86_400_000;

const [households = 20, seed = 1] = process.argv.slice(2).map(Number);
const dice = new Dice(seed);

/** Log-normal. The sum of twelve even chances is near enough to a bell curve. */
function strayBy(spread: number): number {
  const sum = Array.from({ length: 12 }, () => dice.below(1000) / 999).reduce((all, each) => all + each);
  return Math.exp(spread * (sum - 6));
}

/** The longest that any food waited past its recipe's limit. */
function staleMs(menu: Recipe[], { began, ended }: Evening, servedAt: number): number {
  const waits = menu.flatMap(({ id, steps, holdSeconds }) => {
    const endOf = (step: string): number => ended.get(`${id}/${step}`) ?? Number.NaN;
    const between = steps.flatMap((step) =>
      step.after.map(({ step: earlier, continues, withinSeconds = Number.POSITIVE_INFINITY }) => {
        return (began.get(`${id}/${step.id}`) ?? 0) - endOf(earlier) - (continues ? 0 : withinSeconds * 1000);
      }),
    );
    const readyAt = Math.max(...steps.map((step) => endOf(step.id) || 0));
    return [...between, servedAt - readyAt - (holdSeconds ?? Number.POSITIVE_INFINITY) * 1000];
  });
  return Math.max(0, ...waits.filter((wait) => wait > 0));
}

const rows: { pace: number; isFirst: boolean; late: boolean; stale: boolean; warned: boolean; leadMs: number }[] = [];
for (let household = 0; household < households; household++) {
  const pace = PACES[household % PACES.length] ?? 1;
  const time = { now: Date.parse("2027-03-01T11:00:00Z") };
  const service = openService({ databasePath: ":memory:", clock: () => time.now, settings: { timeZone: "UTC" } });
  const found = (await service.call("recipe_search", { limit: 100 })).recipes as { recipeId: string }[];
  const all = await Promise.all(
    found.map(async ({ recipeId }) => (await service.call("recipe_get", { recipeId })).recipe as Recipe),
  );
  const everyday = all.filter(({ steps }) => steps.every((step) => !step.secondsPerKg && step.seconds <= 7200));
  const any = (tag: string): Recipe => dice.pick(everyday.filter(({ tags }) => tags.includes(tag)));

  for (let dinner = 0, morning = time.now; dinner < DINNERS; dinner++, morning += DAY_MS) {
    time.now = morning;
    const [menu, target] = [[...new Set([any("main"), any("side"), any("side")])], morning + DAY_MS / 3];
    const input = { dishes: menu.map(({ id }) => id), serveAt: new Date(target).toISOString() };
    const planned = (await service.call("cook_plan", input)) as never as SessionResult;
    const written = new Map(menu.flatMap(({ id, steps }) => steps.map((step) => [`${id}/${step.id}`, step])));
    const tonight = pace * strayBy(SPREAD.evening);
    const evening = await follow({ service, time }, planned, {
      handsMs: (step) =>
        (written.get(step.id) ?? step).handsOnSeconds * 1000 * (step.heated ? 1 : tonight * strayBy(SPREAD.step)),
    });
    await service.call("cook_end", { sessionId: planned.sessionId, outcome: "served" });
    const servedAt = Math.max(target, ...evening.ended.values());
    const onTheDay = [...evening.began].flatMap(([id, at]) => (written.get(id)?.makeAhead ? [] : at));
    rows.push({
      pace,
      isFirst: dinner < FIRST_DINNERS,
      late: servedAt - target > FORGIVEN_MS,
      stale: staleMs(menu, evening, servedAt) > FORGIVEN_MS,
      warned: planned.warnings.some(({ kind }) => kind === "waiting"),
      leadMs: target - Math.min(...onTheDay),
    });
  }
  await service.close();
}

function figures(own: typeof rows): Record<string, string | number> {
  const share = (counts: (row: (typeof rows)[number]) => boolean): string =>
    `${((100 * own.filter(counts).length) / own.length).toFixed(1)}%`;
  return {
    dinners: own.length,
    "on time and fresh": share(({ late, stale }) => !late && !stale),
    late: share(({ late }) => late),
    "waited, as the plan warned": share(({ late, stale, warned }) => !late && stale && warned),
    "waited otherwise": share(({ late, stale, warned }) => !late && stale && !warned),
    "minutes from start to table": Math.round(own.reduce((sum, { leadMs }) => sum + leadMs, 0) / own.length / 60_000),
  };
}

const later = rows.filter(({ isFirst }) => !isFirst);
console.table({
  [`first ${FIRST_DINNERS}`]: figures(rows.filter(({ isFirst }) => isFirst)),
  later: figures(later),
  ...Object.fromEntries(
    PACES.map((pace) => [`later, pace ${pace}`, figures(later.filter((row) => row.pace === pace))]),
  ),
});
