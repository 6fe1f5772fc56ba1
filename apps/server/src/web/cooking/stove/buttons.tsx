import { cookChange, cookRedo, type InputOf, type StepView } from "@potwatch/service";
import type { FC, PropsWithChildren } from "hono/jsx";
import { Check, type IconNode, Play } from "lucide";
import { Button, duration, Form } from "../../kit/index.ts";
import { canWaitToStart, foresee, startOf } from "../ahead/foresee.ts";
import type { Move } from "../ahead/moves.ts";
import { type Dinner, type Placed, secondsOf } from "../dinner.ts";

export interface StepProps {
  dinner: Dinner;
  step: Placed;
  /** Whose device this is. */
  cook?: string;
}

/** `before` are the steps ahead of it on its card, which the tap confirms. */
type TapProps = StepProps & { look?: string; before?: Placed[] };

export const Which: FC<{ step: StepView }> = ({ step }) => <span class="unseen">: {step.label}</span>;

interface QueuedProps {
  dinner?: Dinner;
  action: string;
  fields?: Record<string, string | number | undefined>;
  revision?: number;
  queue?: string;
  move?: Move;
  class?: string;
}

/** A form whose tap shows at once, and counts from when it was made. A rehearsal's clock runs ahead of the device's. */
export const Queued: FC<PropsWithChildren<QueuedProps>> = ({ dinner, children, ...form }) => (
  <Form {...form}>
    {dinner && dinner.aheadMs > 0 && <input type="hidden" name="aheadMs" value={dinner.aheadMs} />}
    {children}
  </Form>
);

const Tap: FC<PropsWithChildren<TapProps & { verb: "start" | "done" }>> = (props) => {
  const { dinner, step, cook, verb, look = "", before = [], children } = props;
  const done = [...before, ...(verb === "done" ? [step] : [])];
  const labels = done.map(({ label }) => label).join("; ");
  const queue = [labels && `Done: ${labels}`, verb === "start" && `Started: ${step.label}`].filter(Boolean).join(". ");
  return (
    <Queued
      dinner={dinner}
      action={`${dinner.address}/${verb}`}
      fields={{ step: step.id, cardFrom: before[0]?.id }}
      class={`tap-${verb}`}
      revision={dinner.revision}
      queue={verb === "done" || canWaitToStart(dinner, step) ? queue : undefined}
      move={{ type: "steps", done: done.map(({ id }) => id), start: verb === "start" ? startOf(step) : undefined }}
    >
      {before.map(({ id }) => (
        <input type="hidden" name="alsoDone" value={id} />
      ))}
      {cook && <input type="hidden" name="cook" value={cook} />}
      <Button look={`${look} wide`} icon={verb === "done" ? Check : Play}>
        {children}
        <Which step={step} />
      </Button>
    </Queued>
  );
};

export const Done: FC<TapProps & { words?: string }> = (props) => (
  <Tap {...props} verb="done">
    {props.words ?? (props.before?.length ? "All done" : "Done")}
    {props.words && <span class="unseen"> is done</span>}
  </Tap>
);

export const Start: FC<TapProps> = (props) => (
  <Tap {...props} verb="start">
    {props.before?.length ? "Done, start" : "Start"}
    {props.step.timed && ` ${duration(secondsOf(props.step))}`}
  </Tap>
);

export const Longer: FC<StepProps & { minutes: number; look?: string }> = ({ dinner, step, minutes, look = "" }) => (
  <Queued
    dinner={dinner}
    action={`${dinner.address}/longer`}
    fields={{ step: step.id, minutes }}
    queue={`${minutes} min more: ${step.label}`}
    move={{ type: "longer", step: step.id }}
  >
    <Button look={`${look} wide`}>
      +{minutes} min
      <span class="unseen">, needs longer</span>
      <Which step={step} />
    </Button>
  </Queued>
);

interface ChoiceProps {
  dinner: Dinner;
  call: { tool: string; input: Record<string, unknown> };
  look?: string;
  icon?: IconNode;
  /** It holds whatever else has happened since the page was drawn. */
  anyTime?: boolean;
}

/** Makes a call that the session offered. */
export const Choice: FC<PropsWithChildren<ChoiceProps>> = ({ dinner, call, look = "", children, ...props }) => (
  <Queued
    dinner={dinner}
    {...foresee(dinner, call)}
    action={`${dinner.address}/choose`}
    fields={{ tool: call.tool, input: JSON.stringify(call.input) }}
    revision={props.anyTime ? undefined : dinner.revision}
    class="returns-to-top"
  >
    <Button look={`${look} wide`} icon={props.icon}>
      {children}
    </Button>
  </Queued>
);

type OwnProps = PropsWithChildren<Omit<ChoiceProps, "call">>;

/** Says that something changed. */
export const Change: FC<OwnProps & { to: InputOf<typeof cookChange> }> = ({ to, ...props }) => (
  <Choice anyTime {...props} call={{ tool: cookChange.name, input: to }} />
);

export const Redo: FC<OwnProps & { step: StepView }> = ({ step, ...props }) => (
  <Choice anyTime look="danger" {...props} call={{ tool: cookRedo.name, input: { step: step.id } }} />
);
