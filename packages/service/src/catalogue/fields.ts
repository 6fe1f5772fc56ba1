import { duration, temperature } from "@potwatch/cooking";
import type { UnitSystem } from "@potwatch/food";
import { money, SLOTS, WEEKDAYS } from "@potwatch/household";
import { capitalised, listed } from "@potwatch/words";
import type { z } from "zod";

const MOST_ISSUES = 4;

export type Issue = z.core.$ZodIssue;
type Style = { units: UnitSystem; currency: string };

/** An input's field, as a cook knows it from a form. */
interface Field {
  name: string;
  /** Says a bound with its unit, since a form may ask in another: minutes for seconds. */
  measure?(bound: number, style: Style): string;
  /** What it must be, where no bound can tell. */
  like?: string;
  /** Of a list: what one entry is called, and whether its place tells the cook which is meant. */
  entry?: string;
  numbered?: boolean;
}

const figure = (bound: number): string => bound.toLocaleString("en");
const named = (name: string, like?: string): Field => ({ name, like });
const count = (things: string): Field => ({ name: `number of ${things}` });
const list = (name: string, entry: string): Field => ({ name, entry });
const rows = (name: string, entry: string): Field => ({ name, entry, numbered: true });
const date = (name: string): Field => named(name, "a date that the calendar has");
const heat = (name: string): Field => ({ name, measure: (celsius, { units }) => temperature(celsius, units) });
const time = (name: string, unitSeconds = 1): Field => ({
  name,
  measure: (bound) => (bound > 0 ? duration(bound * unitSeconds) : "0"),
});

/** By the last name in an issue's path. */
const FIELDS: Record<string, Field> = {
  ...Object.fromEntries(WEEKDAYS.map((day) => [day, time(`time for ${capitalised(day)}’s dinner`, 60)])),
  ...Object.fromEntries(SLOTS.map((slot) => [slot, named(`time of ${slot}`, "a time such as 18:30")])),
  addAfter: named("new step"),
  allergies: list("allergies", "allergy"),
  answer: named("answer"),
  as: named("other name"),
  avoid: list("dislikes", "dislike"),
  awayMinutes: time("time away", 60),
  batchServings: count("servings in a batch"),
  budgetCents: { name: "budget", measure: (cents, { currency }) => money(cents, currency) },
  celsius: heat("temperature"),
  cook: named("cook's name"),
  cookNames: list("cooks", "cook's name"),
  cooks: count("cooks"),
  cuisineBias: list("favourite cuisines", "cuisine"),
  currency: named("currency", "a code such as USD or EUR"),
  dailyMeals: list("meals of the day", "meal"),
  date: date("day"),
  days: count("days"),
  description: named("description"),
  diet: list("diets", "diet"),
  dishes: rows("dishes", "dish"),
  equipment: named("other equipment", "a list of up to 50 short names, without ovens or cooks"),
  expiresAt: date("use-by date"),
  factor: named("pace", "from half to three times the recipe's"),
  handsOnEndSeconds: time("hands-on time at the end"),
  handsOnSeconds: time("hands-on time"),
  holdSeconds: time("time that it can wait"),
  ingredients: rows("ingredients", "ingredient"),
  instructions: rows("paragraphs", "paragraph"),
  keep: named("advice on keeping it"),
  label: named("timer's name"),
  lowAt: named("mark for running low"),
  menuDishes: rows("dishes", "dish"),
  minutes: time("time", 60),
  minutesAgo: time("time since the heat changed", 60),
  name: named("name"),
  note: named("note"),
  notes: rows("notes", "note"),
  ovenCelsius: heat("oven's temperature"),
  ovenChangeSeconds: time("time to heat an oven"),
  ovens: count("ovens"),
  ovenToleranceCelsius: { name: "oven's leeway", measure: (celsius) => `${celsius} °C` },
  q: named("search"),
  quantity: named("amount"),
  query: named("search"),
  seconds: time("time"),
  secondsPerKg: time("time for each kilogram"),
  serveOffsetSeconds: named("course", "within 12 hours of the main one"),
  servings: count("servings"),
  shelves: count("shelves"),
  startDate: date("first day"),
  steps: rows("steps", "step"),
  tags: list("tags", "tag"),
  addTags: list("tags", "tag"),
  times: named("number of batches"),
  targetCelsius: { name: "food's temperature", measure: (celsius) => `${celsius} °C` },
  tendEverySeconds: time("time between stirs"),
  text: named("text"),
  timeZone: named("time zone", "a name such as Europe/Berlin"),
  time: named("time", "a time such as 18:30"),
  to: date("day"),
  title: named("title"),
  totalSeconds: time("total time"),
  unit: named("unit"),
  uses: list("pieces of equipment", "piece of equipment"),
  weightGrams: { name: "weight", measure: (grams) => (grams < 1000 ? `${grams} g` : `${figure(grams / 1000)} kg`) },
  with: named("substitute"),
  withinSeconds: time("longest wait"),
};

/** What a page sends by itself is no field that the cook could mend. */
const HIDDEN = "Part of that form could not be read. Reload the page and send it again.";

function rule(issue: Issue, { measure = figure, like }: Field, style: Style): string {
  if (issue.code === "invalid_type" && issue.expected === "int") return "must be a whole number";
  if (issue.code === "invalid_value") return `must be one of ${listed(issue.values.map(String), 8)}`;
  if (issue.code !== "too_small" && issue.code !== "too_big") return like ? `must be ${like}` : "could not be read";
  const isLeast = issue.code === "too_small";
  const bound = Number(isLeast ? issue.minimum : issue.maximum);
  if (issue.origin === "string") return isLeast ? "cannot be empty" : `can have at most ${figure(bound)} characters`;
  if (like) return `must be ${like}`;
  if (issue.inclusive === false) return `must be ${isLeast ? "more" : "less"} than ${measure(bound, style)}`;
  return `cannot be ${isLeast ? "less" : "more"} than ${measure(bound, style)}`;
}

function sentence(issue: Issue, style: Style): string {
  const names = issue.path.filter((key) => typeof key === "string");
  const [last = "", outer] = names.toReversed();
  // Equipment is counted under the cook's own names for it.
  const isCounted = outer === "equipment" && issue.code !== "invalid_key";
  const field = isCounted
    ? count(last.endsWith("s") ? last : `${last}s`)
    : FIELDS[outer === "equipment" ? outer : last];
  if (!field) return HIDDEN;
  if (issue.code === "too_small" && issue.origin === "array") return `Give at least one ${field.entry ?? field.name}.`;
  if (issue.code === "too_big" && issue.origin === "array" && field.entry)
    return `There can be at most ${figure(Number(issue.maximum))} ${field.name}.`;
  const [row] = issue.path.flatMap((key, at) => {
    const within = FIELDS[String(issue.path[at - 1])];
    return typeof key === "number" && within?.numbered ? `${within.entry} ${key + 1}` : [];
  });
  const isEntry = field.entry && typeof issue.path.at(-1) === "number";
  const subject = isEntry
    ? field.numbered
      ? `The text of ${row}`
      : `Each ${field.entry}`
    : `The ${field.name}${row ? ` for ${row}` : ""}`;
  return `${subject} ${rule(issue, field, style)}.`;
}

/** One sentence for each field at fault. Of a field's issues the last is the tightest. */
export function issuesInCooksWords(issues: Issue[], style: Style = { units: "original", currency: "USD" }): string {
  const byField = new Map(causesOf(issues).map((issue) => [issue.path.join(), sentence(issue, style)]));
  return [...new Set(byField.values())].slice(0, MOST_ISSUES).join(" ");
}

/** For a program: the path of each fault. */
export function describeIssues(issues: Issue[]): string {
  const all = causesOf(issues).map(({ path, message }) => {
    const fault = message.replace(/^Invalid input: |\.$/g, "").slice(0, 300);
    return path.length > 0 ? `${path.join(".")}: ${fault}` : fault;
  });
  const more = all.length > MOST_ISSUES ? ` There are ${all.length - MOST_ISSUES} more faults.` : "";
  return `${all.slice(0, MOST_ISSUES).join("; ")}.${more}`;
}

/** Zod says only "Invalid input" of a union. The choice that came nearest to fitting names the real cause. */
function causesOf(issues: Issue[], parent: PropertyKey[] = []): Issue[] {
  const misfits = (choice: Issue[]): number =>
    choice.reduce((sum, each) => sum + (each.path.length > 0 ? 1 : each.code === "invalid_type" ? 1e6 : 1e3), 0);
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    const [closest] = issue.code === "invalid_union" ? issue.errors.toSorted((a, b) => misfits(a) - misfits(b)) : [];
    return closest ? causesOf(closest, path) : { ...issue, path };
  });
}
