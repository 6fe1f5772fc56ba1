import type { PrefsEvent, StoredPrefs } from "@potwatch/events";
import { isSame } from "./amounts.ts";

const initialPrefs: StoredPrefs = {
  diet: [],
  allergies: [],
  avoid: [],
  cuisineBias: [],
  servings: null,
  budgetCents: null,
  currency: "USD",
  timeZone: null,
  units: "original",
  clock: "24",
  dailyMeals: ["dinner"],
  mealTimes: {},
  dinnerMinutes: {},
  addSides: true,
  kitchen: {
    cooks: 1,
    equipment: { burner: 4, microwave: 1 },
    ovens: [{ shelves: 2, celsius: null }],
    ovenChangeSeconds: 600,
  },
};

export const prefsStream = { kind: "prefs", initial: initialPrefs, evolve: evolvePrefs };

function evolvePrefs(prefs: StoredPrefs, { type: _type, ...changes }: PrefsEvent): StoredPrefs {
  return { ...prefs, ...changes };
}

export function changePrefs(prefs: StoredPrefs, wanted: Partial<StoredPrefs>): PrefsEvent[] {
  const changes = Object.entries(wanted).filter(
    ([field, value]) => value !== undefined && !isSame(value, prefs[field as keyof StoredPrefs]),
  );
  return changes.length === 0 ? [] : [{ type: "PreferencesChanged", ...Object.fromEntries(changes) }];
}
