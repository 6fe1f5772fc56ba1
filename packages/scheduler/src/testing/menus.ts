import * as assert from "uvu/assert";
import { faults } from "../faults.ts";
import { planMenu } from "../plan-menu.ts";

export const MINUTE = 60;
export const HOUR = 3600;

/** A step that needs a cook throughout. `after` takes ids as well as links. */
export function work(id, minutes, { after = [], ...rest } = {}) {
  const links = after.map((link) => (typeof link === "string" ? { step: link } : link));
  return { id, text: id, seconds: minutes * MINUTE, handsOnSeconds: minutes * MINUTE, uses: [], after: links, ...rest };
}

export const simmer = (id, minutes, rest = {}) =>
  work(id, minutes, { handsOnSeconds: MINUTE, uses: ["burner"], ...rest });
export const bake = (id, minutes, ovenCelsius, rest = {}) =>
  work(id, minutes, { handsOnSeconds: 0, ovenCelsius, ...rest });
export const within = (step, minutes) => ({ step, withinSeconds: minutes * MINUTE });
export const dish = (id, steps, rest = {}) => ({ id, title: id, holdSeconds: null, steps, ...rest });

/** One cook, two burners and a cold oven of two shelves, unless `kitchen` says otherwise. */
export function menu(dishes, { kitchen = {}, ...rest } = {}) {
  const usual = { cooks: 1, equipment: { burner: 2 }, ovens: [{ shelves: 2, celsius: null }], ovenChangeSeconds: 600 };
  return { kitchen: { ...usual, ...kitchen }, dishes, ...rest };
}

export function planned(wanted, options) {
  const plan = planMenu(wanted, options);
  assert.equal(faults(wanted, plan), []);
  return plan;
}

export const placed = (plan, key) => plan.steps.find(({ dish, step }) => `${dish}/${step}` === key);
export const minuteOf = (plan, key) => placed(plan, key).start / MINUTE;
export const orderIn = (plan) =>
  plan.steps.toSorted((a, b) => a.start - b.start).map(({ dish, step }) => `${dish}/${step}`);
