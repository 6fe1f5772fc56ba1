// biome-ignore-all lint/plugin: reads users' names for zones and equipment

import type { StoredPrefs } from "@potwatch/events";
import { SLOTS, storedPrefs, WEEKDAYS } from "@potwatch/events";
import { isKnownDiet } from "@potwatch/food";
import {
  allergiesIn,
  changePrefs,
  changesTo,
  forTheHousehold,
  mealsStream,
  money,
  prefsStream,
  withoutAllergens,
} from "@potwatch/household";
import { APPLIANCES, applianceCalled } from "@potwatch/recipes";
import { listed } from "@potwatch/words";
import { z } from "zod";
import { reviewSubstitutes } from "../cooking/record.ts";
import { checkRevision, type Reader } from "../kernel/context.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { cents, clockTime, revision, words } from "./fields.ts";
import { setMeals, tableOf } from "./meal-table.ts";
import { type Prefs, prefsOf } from "./prefs.ts";
import { trimList } from "./shopping-list.ts";

const wordList = z.array(words(80).toLowerCase()).max(100).optional();
const count = z.int().min(0).max(50);
const units = z.enum(["original", "metric", "us"]);
const clock = z.enum(["12", "24"]);
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

/** In its proper letter case. Intl also knows a zone under an older name, which is not what was asked for. */
function timeZoneNamed(timeZone: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    if (!/^[a-z]/i.test(known)) return undefined;
    return known.toLowerCase() === timeZone.toLowerCase() ? known : timeZone;
  } catch {
    return undefined;
  }
}

/** Named as recipes name it. */
const equipmentName = words(60)
  .overwrite(
    (name) => applianceCalled(name)?.name ?? name.toLowerCase().replace(/^(burner|microwave|oven|cook)s$/, "$1"),
  )
  .refine((name) => name !== "oven" && name !== "cook");

const kitchenInput = z.strictObject({
  cooks: count.min(1).max(20).optional(),
  equipment: z
    .record(equipmentName, count, "give counts by name; ovens and cooks have fields of their own")
    .optional()
    .describe(
      `The whole list, such as {"burner": 4, "microwave": 1}. Appliances: ${APPLIANCES.map(({ name }) => name).join(", ")}. Until one is above 0, only those at 0 are lacking`,
    ),
  ovens: z
    .array(
      z.strictObject({
        shelves: count.min(1).max(20).default(2),
        celsius: z.number().min(0).max(600).nullable().default(null),
      }),
    )
    .max(8)
    .optional(),
  ovenChangeSeconds: z.int().min(0).max(7200).optional(),
});

export const prefsSchema: z.ZodType<Prefs> = storedPrefs.extend({ timeZone: z.string(), units, clock });

const prefsOutput = { prefs: prefsSchema, warnings: z.array(z.string()), revision };

/** A misspelled allergy would otherwise look like a protection, and be none. */
function warningsOf({ diet, allergies }: Prefs): string[] {
  const strangeAllergies = allergies.filter((word) => !isKnownDiet(`no ${word}`));
  const strangeDiets = diet.filter((word) => !isKnownDiet(word));
  return [
    strangeAllergies.length > 0 &&
      `Potwatch does not know ${listed(strangeAllergies, 5)} as a food or allergen, so it finds it only where a name says so. Check the spelling.`,
    strangeDiets.length > 0 &&
      `Potwatch does not know ${listed(strangeDiets, 5)} as a diet, so it rules out nothing. Name the foods to avoid.`,
  ].filter((warning) => warning !== false);
}

function prefsSaid(prefs: Prefs): (string | false)[] {
  const { allergies, diet, avoid, servings, budgetCents, currency } = prefs;
  return [
    allergies.length > 0 ? `Allergies: ${listed(allergies, 9)}.` : "No allergies are noted.",
    diet.length > 0 && `Diet: ${listed(diet, 5)}.`,
    ...warningsOf(prefs),
    avoid.length > 0 && `Avoiding ${listed(avoid, 5)}.`,
    servings !== null && `Meals serve ${servings}.`,
    budgetCents !== null && `The budget is ${money(budgetCents, currency)} a cart.`,
  ];
}

function current(read: Reader): { prefs: Prefs; warnings: string[]; revision: number } {
  const prefs = prefsOf(read);
  return { prefs, warnings: warningsOf(prefs), revision: read.load(prefsStream).revision };
}

export const prefsSet = mutation({
  name: "prefs_set",
  title: "Set the household's preferences",
  description:
    "Changes only the fields given. A list replaces the one before, so send the whole of it: read prefs_get before adding an allergy. Planned meals follow the servings, and go if they break an allergy.",
  destructive: true,
  input: {
    diet: wordList.describe("Such as vegetarian or gluten-free"),
    allergies: wordList.describe("Such as dairy, nuts or kiwi"),
    avoid: wordList.describe("Foods that are disliked"),
    cuisineBias: wordList.describe("Favourite cuisines"),
    servings: z.int().min(1).max(100).optional(),
    budgetCents: cents.optional().describe("The most that one cart may cost"),
    currency: words(3)
      .toUpperCase()
      .refine((code) => CURRENCIES.has(code), "use a currency code such as USD or EUR")
      .optional(),
    timeZone: words(80)
      .refine(timeZoneNamed, "use a time zone's name, such as Europe/Berlin")
      .overwrite((name) => timeZoneNamed(name) ?? name)
      .optional(),
    units: units.optional(),
    clock: clock.optional(),
    dailyMeals: z.array(z.enum(SLOTS)).min(1, "choose at least one meal").max(10).optional().describe("Those to plan"),
    mealTimes: z.partialRecord(z.enum(SLOTS), clockTime).optional().describe('As {"dinner": "18:30"}'),
    dinnerMinutes: z
      .partialRecord(z.enum(WEEKDAYS), z.int().min(5).max(1440))
      .optional()
      .describe('At most, as {"monday": 30}'),
    addSides: z.boolean().optional(),
    kitchen: kitchenInput.optional(),
    unset: z.array(z.enum(["servings", "budgetCents", "timeZone"])).optional(),
    expectedRevision,
  },
  output: { ...prefsOutput, droppedMeals: z.array(z.string()) },
  memo: z.array(z.string()),
  async decide(write, input) {
    const { state, revision } = write.load(prefsStream);
    checkRevision("list of preferences", revision, input.expectedRevision);
    const { servings, budgetCents, currency, timeZone, units, clock, mealTimes, dinnerMinutes, addSides } = input;
    const wanted: Partial<StoredPrefs> = {
      servings,
      budgetCents,
      currency,
      timeZone,
      units,
      clock,
      mealTimes,
      dinnerMinutes,
      addSides,
    };
    wanted.dailyMeals = input.dailyMeals && SLOTS.filter((slot) => input.dailyMeals?.includes(slot));
    for (const field of ["diet", "allergies", "avoid", "cuisineBias"] as const) {
      wanted[field] = input[field] && [...new Set(input[field])].filter((word) => word !== "none");
    }
    for (const field of input.unset ?? []) wanted[field] ??= null;
    const kitchen = { ...state.kitchen, ...input.kitchen };
    const now = write.append(prefsStream, changePrefs(state, { ...wanted, kitchen }));
    const table = tableOf(write);
    const { meals, dropped } = withoutAllergens(table);
    write.append(mealsStream, changesTo(table, meals, "allergy"));
    // Someone may be in the shop with the food in mind: its line stays, with a warning, until the list is next updated.
    if (dropped.length > 0) trimList(write, (line) => allergiesIn([line], now.allergies).length > 0);
    if (now.servings !== state.servings) {
      const safe = tableOf(write);
      setMeals(write, safe, forTheHousehold(safe));
    }
    await reviewSubstitutes(write);
    return dropped;
  },
  answer(read, _input, dropped) {
    const left = dropped.length > 0 && `For the allergy, the meal plan no longer has ${listed(new Set(dropped), 5)}.`;
    return { ...current(read), droppedMeals: dropped, speech: ["Saved.", left, ...prefsSaid(prefsOf(read))] };
  },
});

export const prefsGet = query({
  name: "prefs_get",
  title: "Read the household's preferences",
  description: "Diets, allergies, dislikes, servings, budget, time zone and the kitchen's equipment.",
  input: {},
  output: prefsOutput,
  answer: (read) => ({ ...current(read), speech: prefsSaid(prefsOf(read)) }),
});
