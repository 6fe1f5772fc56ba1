import { Refused } from "@potwatch/events";
import { completeRecipe, recipeInputSchema } from "@potwatch/recipes";
import * as cooking from "../index.ts";

export const at = (time) => Date.parse(`2027-03-05T${time}:00Z`);
export const clock = (instant) => new Date(instant).toISOString().slice(11, 16);

const byHand = (id, minutes, after = [], rest = {}) => ({
  id,
  text: `Do the ${id}`,
  seconds: minutes * 60,
  handsOnSeconds: minutes * 60,
  uses: [],
  after: after.map((step) => ({ step })),
  ...rest,
});
const onHob = (id, minutes, after) =>
  byHand(id, minutes, after, { handsOnSeconds: 30, uses: ["burner"], heat: "simmer" });

function dish(id, steps, ingredients = []) {
  const written = { id, title: id, servings: 2, holdSeconds: 900, ingredients, steps };
  return { recipe: completeRecipe(recipeInputSchema.parse(written)), servings: 2 };
}

export const stew = dish(
  "stew",
  [byHand("chop", 5), onHob("simmer", 30, ["chop"]), byHand("season", 2, ["simmer"])],
  ["2 carrots", "30 g butter"],
);
export const rice = dish("rice", [onHob("boil", 20)]);

export const noPreferences = { diet: [], allergies: [], avoid: [] };
const supplies = () => ({ stock: [], preferences: noPreferences });

/** One request, folded as the service would: the decider's events, then the plan that they call for. */
export const did = (time, decide, input = {}) =>
  function request(before) {
    const stamp = { at: at(time), requestId: `request-${before.revision}` };
    const fold = (session, event) => cooking.evolve(session, event, { ...stamp, revision: session.revision + 1 });
    const after = decide(before, input, at(time)).reduce(fold, before);
    const job = after !== before && cooking.replanAfter(before, after, at(time), supplies);
    return job ? cooking.replan({ ...job, effort: 0.05 }).reduce(fold, after) : after;
  };

export const given = (...requests) => requests.reduce((session, request) => request(session), cooking.initialSession);

const kitchen = { cooks: 1, cookNames: [], equipment: { burner: 2 }, ovens: [{ shelves: 2 }], ovenChangeSeconds: 600 };

/** At 18:00, for 19:00. */
export const planned = (dishes, rest = {}) =>
  did("18:00", (_session, _input, now) =>
    cooking.planSession({ dishes, servings: 2, kitchen, serveAt: at("19:00"), timeZone: "UTC", ...rest }, now),
  );
export const started = (step, time) => did(time, cooking.startStep, { step });
export const confirmed = (step, time) => did(time, cooking.confirmStep, { step });
export const paused = (time) => did(time, cooking.pause);

/** The stew is on the heat until 18:50, and the rice until 18:45. */
export const twoPansOn = [
  planned([stew, rice]),
  confirmed("stew/chop", "18:20"),
  started("stew/simmer", "18:20"),
  started("rice/boil", "18:25"),
];

export const types = (events) => events.map(({ type }) => type);

/** The reason for which a decision is refused, if it is. */
export function refusalOf(decide) {
  try {
    decide();
  } catch (error) {
    if (error instanceof Refused) return error.reason;
    throw error;
  }
}
