import { type Checkpoint, getCheckpoint } from "@potwatch/service";
import type { FC, PropsWithChildren } from "hono/jsx";
import { BellRing, Check, CircleCheck, CircleX, History, Pause, Play, RotateCcw, StickyNote, Undo2 } from "lucide";
import type { Visit } from "../../env.ts";
import {
  Button,
  Countdown,
  Decimal,
  duration,
  Empty,
  Form,
  Heading,
  Notice,
  Panel,
  PostButton,
  page,
  run,
  TextArea,
  useView,
} from "../kit/index.ts";
import { progressOf, Status, Steps, taskAddress } from "./steps.tsx";

const REMINDER_MINUTES = [5, 10, 30, 60];

export async function taskPage(c: Visit<"/tasks/:id">): Promise<Response> {
  const task = await run(c, getCheckpoint, { taskId: c.req.param("id") });
  const hasStepsLeft = task.nextStep !== null;
  return page(
    c,
    { title: task.title, section: "more", live: true },
    <>
      <Heading title={task.title} lead={progressOf(task)} back={["/tasks", "Checklists"]} />
      {hasStepsLeft ? <NextStep task={task} /> : <Ended task={task} />}
      {hasStepsLeft && <Interruptions task={task} />}
      <Steps of={task} />
      <div class="row">
        {hasStepsLeft && task.completed > 0 && (
          <Act task={task} act="undo_step">
            <Button icon={Undo2}>Take back the last step</Button>
          </Act>
        )}
        <Button href={`${taskAddress(task.taskId)}/replay`} icon={History}>
          Replay
        </Button>
      </div>
      {hasStepsLeft && (
        <Panel id="cancel" title="Cancel this checklist" icon={CircleX}>
          <p class="muted">It takes no more changes after that. Its history stays.</p>
          <Act task={task} act="cancel">
            <Button look="danger">Cancel for good</Button>
          </Act>
        </Panel>
      )}
    </>,
  );
}

interface ActProps {
  task: Checkpoint;
  act: string;
  minutes?: number;
  queue?: string;
  class?: string;
}

const Act: FC<PropsWithChildren<ActProps>> = ({ task, act, minutes, ...form }) => (
  <Form action={taskAddress(task.taskId)} fields={{ act, minutes }} revision={task.revision} {...form} />
);

const NextStep: FC<{ task: Checkpoint }> = ({ task }) => (
  <section class="card stack task-next" aria-labelledby="next-step">
    <p class="row">
      <span class="eyebrow grow">
        Step {task.completed + 1} of {task.steps.length}
      </span>
      <Status of={task} />
    </p>
    <h2 id="next-step">{task.nextStep}</h2>
    {task.note && (
      <Notice icon={StickyNote}>
        <strong>Your note:</strong> {task.note}
      </Notice>
    )}
    <Reminder task={task} />
    {task.status === "paused" ? (
      <Act task={task} act="resume">
        <Button look="primary large wide" icon={Play}>
          Resume
        </Button>
      </Act>
    ) : (
      <Act task={task} act="confirm_step" queue={`Completed: ${task.nextStep}`}>
        <Button look="good large wide" icon={Check}>
          I completed this step
        </Button>
      </Act>
    )}
  </section>
);

const Reminder: FC<{ task: Checkpoint }> = ({ task }) => {
  const { times } = useView();
  if (!task.reminder) return null;
  const { deadline, expired } = task.reminder;
  return (
    <Notice tone={expired ? "warn" : "info"} icon={BellRing}>
      <div class="row task-reminder">
        <p class="grow">
          {expired ? "The reminder ran out, and the step still waits for you" : "Reminder"}:{" "}
          {times.dayAndTime(deadline)} <Countdown deadline={deadline} />
        </p>
        <Act task={task} act="cancel_timer">
          <Button look="quiet">Clear</Button>
        </Act>
      </div>
    </Notice>
  );
};

const Interruptions: FC<{ task: Checkpoint }> = ({ task }) => (
  <div class="stack">
    <Panel id="pause" title={task.status === "paused" ? "Change the note" : "Pause, with a note"} icon={Pause} closes>
      <Act task={task} act="pause" class="stack">
        <TextArea
          label="What should you know when you come back?"
          name="note"
          value={task.note ?? ""}
          rows={2}
          maxlength={2000}
        />
        <Button look="primary">{task.status === "paused" ? "Save the note" : "Pause"}</Button>
      </Act>
    </Panel>
    <Panel id="remind" title="Remind me" icon={BellRing} closes>
      <div class="row">
        {REMINDER_MINUTES.map((minutes) => (
          <Act task={task} act="start_timer" minutes={minutes}>
            <Button>In {duration(minutes * 60)}</Button>
          </Act>
        ))}
      </div>
      <Act task={task} act="start_timer" class="row end">
        <Decimal label="Or in minutes" name="minutes" required />
        <Button>Set the reminder</Button>
      </Act>
      <small>
        It runs on during a pause, and never completes the step. To hear it with this page closed, set up{" "}
        <a href="/alarms">alarms</a>.
      </small>
    </Panel>
  </div>
);

const Ended: FC<{ task: Checkpoint }> = ({ task }) => (
  <Empty
    icon={task.status === "completed" ? CircleCheck : CircleX}
    title={task.status === "completed" ? "Every step is done" : "Cancelled"}
  >
    <PostButton action={`${taskAddress(task.taskId)}/again`} look="primary" icon={RotateCcw}>
      Use this list again
    </PostButton>
  </Empty>
);
