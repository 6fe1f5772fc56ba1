import type { Absence, SessionEvent } from "@potwatch/events";
import { Temporal } from "temporal-polyfill";
import { type Away, allAbsences, dishesOn, isSame, type Session } from "../session.ts";
import { DAY_SECONDS, HOUR_SECONDS, type Instant, iso, plus } from "../time.ts";
import { findCook } from "./find.ts";
import { refused } from "./refused.ts";

const NIGHT = { from: "22:30", until: "07:00" };
const DISTANT_SECONDS = 12 * HOUR_SECONDS;
/** A meal this soon after bedtime is a late supper, and the cook stays up for it. */
const LATE_SUPPER_SECONDS = 4 * HOUR_SECONDS;
/** No recipe needs hands earlier than this before its meal. */
const MOST_NIGHTS = 60;
const LONGEST_ABSENCE_SECONDS = 400 * DAY_SECONDS;

export interface AwayRequest {
  from: Instant;
  until: Instant;
  /** Names, or a number of helpers, who are the last of the cooks. Everyone by default. */
  cooks?: number | string[];
}

export function giveAbsences(session: Session, requests: AwayRequest[], now: Instant): SessionEvent[] {
  const away = requests.map((request) => checkedAbsence(session, request, now));
  const stands = session.away && session.addedAway.length === 0 && isSame(session.away.map(storedAbsence), away);
  return stands ? [] : [{ type: "AbsencesGiven", away }];
}

/** Adds to the absences that stand. An errand does not cost the cook the nights that were kept free. */
export function addAbsences(session: Session, requests: AwayRequest[], now: Instant): SessionEvent[] {
  const added = requests.map((request) => checkedAbsence(session, request, now));
  const standing = allAbsences(session).map(storedAbsence);
  const away = added.filter((absence) => !standing.some((each) => isSame(each, absence)));
  return away.length === 0 ? [] : [{ type: "AbsencesAdded", away }];
}

function checkedAbsence(session: Session, { from, until, cooks }: AwayRequest, now: Instant): Absence {
  const count = session.kitchen.cooks;
  if (until <= from) throw refused({ why: "absenceBackwards", from, until });
  if (until < plus(session.plannedAt, -60)) throw refused({ why: "absenceOver", from, until });
  if (until > plus(now, LONGEST_ABSENCE_SECONDS)) throw refused({ why: "absenceTooLong", from, until });
  if (typeof cooks === "number" && cooks > count)
    throw refused({ why: "tooManyAway", from, until, away: cooks, cooks: count });
  const who =
    typeof cooks === "number"
      ? Array.from({ length: cooks }, (_, at) => count - cooks + at)
      : cooks && [...new Set(cooks.map((name) => findCook(session, name)))];
  return storedAbsence({ from, until, cooks: who?.length === count && typeof cooks === "number" ? undefined : who });
}

/**
 * Leaves the nights before a distant meal free, unless the cook has said when the house is empty or asleep.
 * A helper's hours alone say nothing about that.
 */
export function keepNightsFree(session: Session, timeZone: string, now: Instant): SessionEvent[] {
  const { away, target } = session;
  const replaced = away !== null && (away.length === 0 || away.some(({ cooks }) => !cooks));
  const wanted = !session.asSoonAsPossible && (target > plus(now, DISTANT_SECONDS) || session.nights.length > 0);
  const firstCourse = plus(target, Math.min(0, ...dishesOn(session).map((dish) => dish.serveOffsetSeconds)));
  const nights = wanted && !replaced ? nightsBetween(now, firstCourse, timeZone).map(storedAbsence) : [];
  const ahead = session.nights.filter(({ until }) => until > now).map(storedAbsence);
  return isSame(ahead, nights) ? [] : [{ type: "NightsKeptFree", nights }];
}

function nightsBetween(now: Instant, meal: Instant, timeZone: string): Away[] {
  const mealDay = Temporal.Instant.fromEpochMilliseconds(meal).toZonedDateTimeISO(timeZone).toPlainDate();
  const at = (daysBefore: number, plainTime: string): Instant =>
    mealDay.subtract({ days: daysBefore }).toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  const nights: Away[] = [];
  for (let daysBefore = 0; daysBefore < MOST_NIGHTS; daysBefore++) {
    const from = at(daysBefore + 1, NIGHT.from);
    const until = Math.min(at(daysBefore, NIGHT.until), plus(meal, -HOUR_SECONDS));
    if (until <= now) break;
    if (meal >= plus(from, LATE_SUPPER_SECONDS)) nights.unshift({ from, until });
  }
  return nights;
}

export function storedAbsence({ from, until, cooks }: Away): Absence {
  return { from: iso(from), until: iso(until), cooks };
}
