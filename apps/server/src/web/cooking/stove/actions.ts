import * as tools from "@potwatch/service";
import { type InputOf, type Mutation, Refusal, withoutView } from "@potwatch/service";
import { action, millis, type Outcome, type Posted } from "../../kit/index.ts";
import { type DinnerContext, dinnerAddress, loadDinner } from "../dinner.ts";

type Heat = InputOf<typeof tools.cookReportHeat>["heat"];

/** What the questions and offers of a session may call. */
const CHOICES: Mutation<object>[] = [
  tools.cookConfirmStep,
  tools.cookStartStep,
  tools.cookExtendStep,
  tools.cookRedo,
  tools.cookChange,
  tools.cookSubstitute,
];

export const dinnerAction = action<"/cook/:id">;

export const toTheStove = (c: DinnerContext): Outcome => ({ to: dinnerAddress(c.req.param("id")) });

/** Gives the dinner one command, and goes on to the stove, or to `ifNoChange` if it was so already. */
export async function command<Input>(
  form: Posted,
  c: DinnerContext,
  tool: Mutation<Input>,
  input: NoInfer<Input>,
  ifNoChange?: Outcome,
): Promise<Outcome> {
  const addressed = { ...input, sessionId: c.req.param("id"), requestId: form.requestId };
  const { changed, replayed } = await c.var.service.run(withoutView(tool), addressed, c.var.caller);
  return (!changed && !replayed && ifNoChange) || toTheStove(c);
}

/** A tap on a step counts although others have tapped since, unless that very step was redone or replaced. */
const stepTap = (tool: typeof tools.cookStartStep): ReturnType<typeof dinnerAction> =>
  dinnerAction((form, c) => {
    const made = millis(form.occurredAt ?? "") + (form.number("aheadMs") ?? 0);
    const tap = {
      step: form.required("step"),
      alsoDone: form.all("alsoDone").length > 0 ? form.all("alsoDone") : undefined,
      cook: form.text("cook"),
      seenRevision: form.revision,
      occurredAt: Number.isNaN(made) ? form.occurredAt : new Date(made).toISOString(),
    };
    const notice = "Someone had seen to that already. The page is up to date.";
    return command(form, c, tool, tap, { ...toTheStove(c), notice, tone: "info" });
  });

export const start = stepTap(tools.cookStartStep);
export const confirm = stepTap(tools.cookConfirmStep);

export const extend = dinnerAction((form, c) =>
  command(form, c, tools.cookExtendStep, { step: form.required("step"), seconds: form.seconds("minutes") ?? 0 }),
);

export const pause = dinnerAction((form, c) => command(form, c, tools.cookPause, { note: form.text("note") }));

/** However many pans there are, it is one action to undo. */
export const resume = dinnerAction((form, c) => {
  const [awayMinutes, expectedRevision] = [form.number("awayMinutes", "number of minutes"), form.revision];
  const pans = form.all("pan").map((step, at) => ({
    step,
    heat: form.required(`heat${at}`, "heat under each pan") as Heat,
    minutesAgo: form.number(`minutesAgo${at}`, "number of minutes") ?? awayMinutes,
  }));
  const [first, ...others] = pans;
  return first && form.checked("leaving")
    ? command(form, c, tools.cookReportHeat, { ...first, pans: others, expectedRevision })
    : command(form, c, tools.cookResume, { pans, awayMinutes, expectedRevision });
});

export const undo = dinnerAction(async (form, c) => {
  const before = await loadDinner(c);
  await command(form, c, tools.cookUndo, { expectedRevision: form.revision });
  // A second tap on the same button finds the dinner moved on, and takes back nothing more.
  return before.revision === (form.revision ?? before.revision)
    ? { notice: `Taken back: ${before.undo}`, tone: "info" }
    : {};
});

export const end = dinnerAction((form, c) =>
  command(form, c, tools.cookEnd, { outcome: form.text("outcome") === "served" ? "served" : "abandoned" }),
);

export const choose = dinnerAction((form, c) => {
  const tool = CHOICES.find(({ name }) => name === form.text("tool"));
  const input = objectIn(form.required("input"));
  if (!tool || !input) throw new Refusal("INVALID_INPUT", "That choice could not be read. Tap it again.");
  return command(form, c, tool, { ...input, expectedRevision: form.revision });
});

function objectIn(json: string): object | undefined {
  try {
    return Object(JSON.parse(json));
  } catch {
    return undefined;
  }
}
