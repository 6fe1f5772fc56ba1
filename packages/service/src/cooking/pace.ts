import * as cooking from "@potwatch/cooking";
import type { PaceEvent, SessionEvent } from "@potwatch/events";
import type { Projection, StreamKind } from "@potwatch/log";
import type { Reader } from "../kernel/context.ts";
import { sessionKind } from "./streams.ts";

/** Older dinners have faded, and are not read. */
const DINNERS_REMEMBERED = 100;

export const paceKind: StreamKind<cooking.PaceChoices, PaceEvent> = {
  kind: "pace",
  initial: cooking.noPaceChoices,
  evolve: cooking.evolvePaceChoices,
};

/** What each real dinner showed of how long things take, found by its last step. */
export const dinnerLessons: Projection<cooking.Lesson[], cooking.Session, SessionEvent> = {
  name: "dinner_lessons",
  version: 1,
  of: sessionKind,
  rows(session) {
    const lessons = cooking.lessonsOf(session);
    if (lessons.length === 0) return [];
    return [
      { key: "", at: Math.max(...Object.values(session.progress).map(({ doneAt = 0 }) => doneAt)), value: lessons },
    ];
  },
};

export function learntBy(read: Reader): cooking.Learnt {
  const latest = read.latestRows(dinnerLessons, DINNERS_REMEMBERED);
  const dinners = latest.map(({ at, value }) => ({ at: at ?? 0, lessons: value })).reverse();
  return cooking.learn(dinners, read.load(paceKind).state);
}
