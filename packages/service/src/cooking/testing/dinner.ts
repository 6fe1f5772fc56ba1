import { testKitchen } from "../../testing/kitchen.ts";

const follows = (after) => after.map((link) => (typeof link === "string" ? { step: link } : link));

export const byHand = (id, minutes, after = [], rest = {}) => ({
  id,
  text: `Do the ${id}`,
  seconds: minutes * 60,
  handsOnSeconds: minutes * 60,
  uses: [],
  after: follows(after),
  ...rest,
});
export const leftAlone = (id, minutes, after, rest) => byHand(id, minutes, after, { handsOnSeconds: 30, ...rest });
export const onHob = (id, minutes, after, rest) =>
  leftAlone(id, minutes, after, { uses: ["burner"], heat: "simmer", ...rest });
export const inOven = (id, minutes, after, rest) => leftAlone(id, minutes, after, { ovenCelsius: 200, ...rest });
export const dish = (id, steps, rest = {}) => ({ id, title: id, holdSeconds: 900, steps, ...rest });

export const stew = dish("stew", [byHand("chop", 5), onHob("simmer", 30, ["chop"]), byHand("season", 2, ["simmer"])]);
export const carrots = dish("carrots", [byHand("cut", 5), inOven("roast", 20, ["cut"])]);
export const greens = dish("greens", [byHand("wash", 3), onHob("fry", 6, ["wash"], { heat: "fry" })]);

export const stepIn = (session, id) => session.steps.find((step) => step.id === id);
export const statuses = (session) => Object.fromEntries(session.steps.map(({ id, status }) => [id, status]));
export const minutesFrom = (from, to) => (Date.parse(to) - Date.parse(from)) / 60_000;
export const warned = (session, kind) =>
  session.warnings.filter((warning) => warning.kind === kind).map(({ text }) => text);

/** A kitchen with a dinner planned in it, `inMinutes` from now or else as soon as possible. */
export async function dinner({ inMinutes, pantry, prefs, options, ...input }) {
  const kitchen = testKitchen(options);
  if (pantry) await kitchen.call("pantry_upsert", { items: pantry });
  if (prefs) await kitchen.call("prefs_set", prefs);
  const planned = await kitchen.call("cook_plan", { serveAt: inMinutes && kitchen.inMinutes(inMinutes), ...input });
  return {
    ...kitchen,
    planned,
    start: (step, rest) => kitchen.call("cook_start_step", { step, ...rest }),
    confirm: (step, rest) => kitchen.call("cook_confirm_step", { step, ...rest }),
    change: (what) => kitchen.call("cook_change", what),
    status: (rest) => kitchen.call("cook_status", rest),
    choose: ({ tool, input: chosen }) => kitchen.call(tool, chosen),
    journal: async (kind) =>
      (await kitchen.call("cook_journal")).entries.filter((entry) => entry.kind === kind).map(({ text }) => text),
  };
}

/** The stew is on the heat, with half an hour to go. */
export async function simmering(input = {}) {
  const kitchen = await dinner({ dishes: [stew], inMinutes: 40, ...input });
  kitchen.wait(5);
  await kitchen.confirm("stew/chop");
  await kitchen.start("stew/simmer");
  return kitchen;
}
