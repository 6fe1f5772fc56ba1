import { cookCatchUp, cookStartStep } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { MapPin } from "lucide";
import { Button, Count, Form, millis } from "../../kit/index.ts";
import { type Dinner, dishesOf, type Placed, placedSteps } from "../dinner.ts";
import { Choice, type StepProps, Which } from "./buttons.tsx";

const BACK_IN_MINUTES = [5, 10, 20];
const AGO_MINUTES = [2, 5, 10];
const JUST_NOW_MS = 15 * 60_000;

/** The steps that were confirmed, the latest first. */
export function doneSteps(dinner: Dinner): Placed[] {
  const dishes = dishesOf(dinner).map(({ id }) => id);
  return placedSteps(dinner)
    .filter(({ status, dish }) => status === "done" && dishes.includes(dish))
    .reverse()
    .sort((a, b) => millis(b.end) - millis(a.end));
}

/** With the revision, so that the same tap on two phones does not add up. */
export const BackIn: FC<StepProps> = ({ dinner, step }) => (
  <div class="fields quick">
    {BACK_IN_MINUTES.map((minutes) => (
      <Form
        action={`${dinner.address}/longer`}
        fields={{ step: step.id, minutes }}
        revision={dinner.revision}
        class="returns-to-top"
      >
        <Button look="wide">
          {minutes} min<span class="unseen"> more, it was not done</span>
          <Which step={step} />
        </Button>
      </Form>
    ))}
  </div>
);

/** The knife shows it a minute or two after Done, so the last pan stays within reach. */
export const JustOut: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const steps = placedSteps(dinner);
  const isTakenOn = ({ id }: Placed): boolean =>
    steps.some(
      ({ after, heated, status }) => heated && after.includes(id) && status !== "ready" && status !== "waiting",
    );
  const step = doneSteps(dinner).find((each) => each.heated && !isTakenOn(each));
  if (!step || dinner.nowMs - millis(step.end) > JUST_NOW_MS) return null;
  return (
    <section id="just-out" class="card stack" aria-label="Not done after all">
      <p class="muted">“{step.label}” wasn't done? Put it back for</p>
      <BackIn dinner={dinner} step={step} />
    </section>
  );
};

export const StartedAgo: FC<StepProps & { typed?: boolean }> = ({ dinner, step, cook, typed }) => (
  <>
    <div class="fields quick">
      {AGO_MINUTES.map((minutesAgo) => (
        <Choice
          dinner={dinner}
          call={{ tool: cookStartStep.name, input: { step: step.id, minutesAgo, cook, seenRevision: dinner.revision } }}
          anyTime
        >
          <span class="unseen">Started </span>
          {minutesAgo} min ago
          <Which step={step} />
        </Choice>
      ))}
    </div>
    {typed && (
      <Form
        action={`${dinner.address}/start`}
        fields={{ step: step.id, cook }}
        revision={dinner.revision}
        class="row end"
      >
        <Count label="Minutes ago" name="minutesAgo" value={8} min={1} />
        <Button>Started then</Button>
      </Form>
    )}
  </>
);

/** What is ticked depends on the order that the cook saw, so it is refused once the dinner has moved on. */
export const IAmHere: FC<StepProps & { words?: string }> = ({
  dinner,
  step,
  cook,
  words = "I carried on, and I am here",
}) => (
  <Choice dinner={dinner} call={{ tool: cookCatchUp.name, input: { step: step.id, cook } }} icon={MapPin}>
    {words}
    <Which step={step} />
  </Choice>
);
