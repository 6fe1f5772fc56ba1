import { localInstant, todayIn } from "@potwatch/household";
import { z } from "zod";

/** The fields of a result that hold an instant. */
const INSTANTS = new Set(["now", "serveAt", "targetServeAt", "deadline", "at", "updatedAt"]);
const inUtc = z.iso.datetime();

/** A model reads "22:50Z" out as ten to eleven, so each instant is written as the household's clock shows it. */
export function withLocalTimes<Value>(value: Value, timeZone: string, field = ""): Value {
  if (Array.isArray(value)) return value.map((each) => withLocalTimes(each, timeZone)) as Value;
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).map(([name, each]) => [name, withLocalTimes(each, timeZone, name)]);
    return Object.fromEntries(fields);
  }
  if (!INSTANTS.has(field) || !inUtc.safeParse(value).success) return value;
  const local = localInstant(todayIn(timeZone, Date.parse(String(value))));
  // Where that is UTC itself, the instant stays as /mcp gives it.
  return local.endsWith("+00:00") ? value : (local as Value);
}
