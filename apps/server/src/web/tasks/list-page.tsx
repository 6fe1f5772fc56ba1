import { type Checkpoint, listTasks } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { ListChecks, Plus } from "lucide";
import type { Visit } from "../../env.ts";
import { Button, Empty, Field, Form, Heading, LinkRow, Panel, page, run, TextArea, useView } from "../kit/index.ts";
import { progressOf, Status, taskAddress } from "./steps.tsx";

export async function listPage(c: Visit): Promise<Response> {
  const { tasks } = await run(c, listTasks, {});
  const open = tasks.filter(({ nextStep }) => nextStep !== null);
  const ended = tasks.filter(({ nextStep }) => nextStep === null);
  return page(
    c,
    { title: "Checklists", section: "more", live: true },
    <>
      <Heading title="Checklists" lead="Everyday jobs that remember where you were." back={["/more", "More"]} />
      {open.length > 0 ? (
        <Tasks tasks={open} />
      ) : (
        <Empty icon={ListChecks} title="Nothing in progress">
          <p>Write down the steps of a job, such as packing a bag. Leave at any step, and pick it up on any device.</p>
        </Empty>
      )}
      <Panel id="new-task" title="New checklist" icon={Plus} open={open.length === 0}>
        <Form action="/tasks" class="stack">
          <Field label="Title" name="title" placeholder="Pack the swimming bag" maxlength={200} required />
          <TextArea label="Steps" name="steps" hint="One on each line, in order." rows={5} required />
          <Button look="primary">Start the checklist</Button>
        </Form>
      </Panel>
      {ended.length > 0 && (
        <section class="stack" aria-labelledby="ended">
          <h2 id="ended">Lately ended</h2>
          <Tasks tasks={ended} />
        </section>
      )}
    </>,
  );
}

const Tasks: FC<{ tasks: Checkpoint[] }> = ({ tasks }) => {
  const { times } = useView();
  return (
    <ul class="list card">
      {tasks.map((task) => (
        <LinkRow href={taskAddress(task.taskId)}>
          <strong>{task.title}</strong> <Status of={task} />{" "}
          {task.reminder?.expired && <span class="chip bad">Reminder ran out</span>}
          <small>
            {progressOf(task)} · {task.nextStep ? `Next: ${task.nextStep}` : times.day(task.updatedAt)}
          </small>
        </LinkRow>
      ))}
    </ul>
  );
};
