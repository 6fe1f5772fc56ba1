// biome-ignore-all lint/plugin: reads what a user typed
import { SLOTS, WEEKDAYS } from "@potwatch/household";
import type { InputOf, Prefs, prefsSet } from "@potwatch/service";
import { appliancesIn, isAppliance } from "../cooking/plan/appliance-fields.tsx";
import type { Posted } from "../kit/index.ts";

type Wanted = InputOf<typeof prefsSet>;
type Kitchen = Prefs["kitchen"];

/** What has no field of its own, as "wok, 2 air fryer". */
export function otherEquipment({ equipment }: Kitchen): string {
  const { burner: _burners, microwave: _microwaves, ...others } = equipment;
  return Object.entries(others)
    .filter(([thing, count]) => count > (isAppliance(thing) ? 1 : 0))
    .map(([thing, count]) => (count === 1 ? thing : `${count} ${thing}`))
    .join(", ");
}

function kitchenIn(form: Posted, before: Kitchen): Wanted["kitchen"] {
  const others = form.list("equipment").map((entry): [string, number] => {
    const [, count = "1", thing = entry] = /^(\d+) (.+)$/.exec(entry) ?? [];
    return [thing.toLowerCase(), Number(count)];
  });
  // A tick stands for one. More are typed among the others.
  const ticks = appliancesIn(form, before.equipment);
  const appliances = Object.entries({ ...before.equipment, ...ticks }).filter(([thing]) => isAppliance(thing));
  const unticked = (thing: string): boolean => ticks[thing] === 0 && (before.equipment[thing] ?? 0) > 0;
  const ovens = [...before.ovens, { celsius: null }]
    .map(({ celsius }, at) => ({ shelves: form.number(`shelves${at}`, "number of shelves") ?? 0, celsius }))
    .filter(({ shelves }) => shelves !== 0);
  return {
    cooks: form.number("cooks", "number of cooks") ?? before.cooks,
    equipment: {
      burner: form.number("burners", "number of burners") ?? 0,
      microwave: form.number("microwaves", "number of microwaves") ?? 0,
      ...Object.fromEntries(appliances.map(([thing, count]) => [thing, Math.min(1, count)])),
      ...Object.fromEntries(others.filter(([thing]) => !unticked(thing))),
    },
    ovens,
    ovenChangeSeconds: form.seconds("ovenMinutes") ?? before.ovenChangeSeconds,
  };
}

function mealsIn(form: Posted): Wanted {
  // A form without these fields, as older pages post, leaves them alone.
  if (!form.typed.has("dinnerTime")) return {};
  const filled = <Value>(entries: [string, Value | undefined][]): Record<string, Value> =>
    Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== undefined));
  return {
    dailyMeals: form.all("dailyMeals") as Wanted["dailyMeals"],
    mealTimes: filled(SLOTS.map((slot) => [slot, form.text(`${slot}Time`)])),
    dinnerMinutes: filled(WEEKDAYS.map((day) => [day, form.number(day, "number of minutes")])),
    addSides: form.checked("addSides"),
  };
}

export function prefsPosted(form: Posted, before: Prefs): Wanted {
  const words = (name: string): string[] => [...form.all(name), ...form.list(`${name}Typed`)];
  const servings = form.number("servings", "number of servings");
  const budget = form.number("budget");
  return {
    diet: words("diet"),
    allergies: words("allergies"),
    avoid: words("avoid"),
    cuisineBias: words("cuisines"),
    servings,
    budgetCents: budget && Math.round(budget * 100),
    // What is given wins, so these go only if their fields are empty.
    unset: ["servings", "budgetCents"],
    currency: form.text("currency"),
    ...mealsIn(form),
    kitchen: kitchenIn(form, before.kitchen),
    units: form.text("units") as Wanted["units"],
    clock: form.text("clock") as Wanted["clock"],
    timeZone: form.text("timeZone"),
  };
}
