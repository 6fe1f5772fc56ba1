import { forgottenPans, OVERDUE_SECONDS } from "../decide/interruption.ts";
import { reportSince } from "../forecast/deadline.ts";
import { isHeatUnknown } from "../heat.ts";
import type { Session } from "../session.ts";
import { isDone, pansOnHeat, stepsOf, stepsPassedOver } from "../steps.ts";
import { type Instant, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import { duration, listed, quoted } from "../words/phrases.ts";
import type { Question } from "./shapes.ts";

const HEATS = { unchanged: "Unchanged", lowered: "Lowered", off: "Off" };
const LONGER_SECONDS = 5 * MINUTE_SECONDS;

/** What only the cook can know, the most pressing first. */
export function questions(session: Session, now: Instant): Question[] {
  const aboutPans = session.pause
    ? aboutHeat(session, session.pause.since)
    : [...aboutAbsence(session, now), ...aboutLongPans(session)];
  return [...aboutPans, ...aboutEarlierSteps(session)];
}

function aboutHeat(session: Session, leftAt: Instant): Question[] {
  return pansOnHeat(session)
    .filter((pan) => !reportSince(pan, leftAt))
    .map(({ id, step }) => ({
      kind: "heat",
      steps: [id],
      text: isHeatUnknown(step)
        ? `${quoted(step)} may be on the heat. Was that unchanged, lowered or off? If it needs no heat, say unchanged.`
        : `Was the heat under ${quoted(step)} unchanged, lowered or off?`,
      choices: Object.entries(HEATS).map(([heat, label]) => ({
        label,
        tool: "cook_report_heat",
        input: { step: id, heat },
      })),
    }));
}

function aboutAbsence(session: Session, now: Instant): Question[] {
  const [pan] = forgottenPans(session, now);
  if (!pan) return [];
  const awayMinutes = Math.max(1, Math.round(secondsBetween(session.changedAt, now) / MINUTE_SECONDS));
  const back = Object.keys(HEATS).map((heat) => ({
    label: `Away, heat ${heat}`,
    tool: "cook_resume",
    input: { awayMinutes, heat },
  }));
  return [
    {
      kind: "away",
      steps: pansOnHeat(session).map(({ id }) => id),
      text: `${quoted(pan.step)} was due ${duration(secondsBetween(pan.progress.deadline, now))} ago. Were you away?`,
      choices: [{ label: "No, it is done", tool: "cook_confirm_step", input: { step: pan.id } }, ...back],
    },
  ];
}

function aboutLongPans(session: Session): Question[] {
  return pansOnHeat(session).flatMap(({ id, step, progress }): Question[] => {
    const { deadline, checkedAt = 0, report } = progress;
    if (checkedAt < plus(deadline, OVERDUE_SECONDS)) return [];
    const past =
      progress.cooled || (report && report.heat !== "unchanged")
        ? "is past its time"
        : `ran ${duration(secondsBetween(deadline, checkedAt))} long`;
    const choices = [
      { label: "It is fine", tool: "cook_confirm_step", input: { step: id } },
      { label: "Needs longer", tool: "cook_extend_step", input: { step: id, seconds: LONGER_SECONDS } },
      { label: "Ruined", tool: "cook_redo", input: { step: id } },
    ];
    return [
      {
        kind: "ranLong",
        steps: [id],
        text: `${quoted(step)} ${past}. Is it fine, does it need longer, or is it ruined?`,
        choices,
      },
    ];
  });
}

const SETTLEMENTS = { done: "Yes, done", skipped: "Skipped", later: "Still to do" };

function aboutEarlierSteps(session: Session): Question[] {
  const ahead = stepsOf(session)
    .filter(({ id, after }) => {
      const progress = session.progress[id];
      return progress && !progress.aheadOnPurpose && after.some((link) => !isDone(session, link.step));
    })
    .map((meal) => ({ meal, passed: stepsPassedOver(session, meal.id) }));
  // Settling the furthest step settles those on the way to it.
  return ahead
    .filter(({ meal }) => !ahead.some(({ passed }) => passed.includes(meal)))
    .map(({ meal, passed }) => {
      const tool = isDone(session, meal.id) ? "cook_confirm_step" : "cook_start_step";
      return {
        kind: "earlier",
        steps: passed.map(({ id }) => id),
        text: `${passed.length > 1 ? "Are" : "Is"} ${listed(passed.map(({ step }) => quoted(step)))} done too?`,
        choices: Object.entries(SETTLEMENTS).map(([earlier, label]) => ({
          label,
          tool,
          input: { step: meal.id, earlier },
        })),
      };
    });
}
