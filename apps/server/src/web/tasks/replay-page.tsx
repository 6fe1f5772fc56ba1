import { getCheckpoint, type TaskEntry, taskAt, taskJournal } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { BellRing, StickyNote } from "lucide";
import type { Visit } from "../../env.ts";
import {
  EarlierLater,
  Heading,
  householdOf,
  Notice,
  page,
  revisionAsked,
  run,
  timesOf,
  useView,
} from "../kit/index.ts";
import { progressOf, Status, Steps, taskAddress } from "./steps.tsx";

export async function replayPage(c: Visit<"/tasks/:id/replay">): Promise<Response> {
  const { taskId, title, revision: last } = await run(c, getCheckpoint, { taskId: c.req.param("id") });
  const revision = revisionAsked(c, last, "checklist");
  const stream = { household: householdOf(c), stream: taskId };
  const then = taskAt(c.var.service.log, stream, revision);
  const entries = taskJournal(c.var.service.log, stream);
  const times = timesOf(c);
  const address = `${taskAddress(taskId)}/replay`;
  return page(
    c,
    { title: `Replay of ${title}`, section: "more" },
    <>
      <Heading title="Replay" lead="The checklist as it stood after each event." back={[taskAddress(taskId), title]} />
      <section class="card stack" aria-label="At this moment">
        <p class="eyebrow">
          Event {revision} of {last} · {times.dayAndTime(then.updatedAt)}
        </p>
        <h2>{entries[revision - 1]?.text}</h2>
        <p>
          <Status of={then} /> {progressOf(then)}
        </p>
        {then.note && <Notice icon={StickyNote}>{then.note}</Notice>}
        {then.reminder && (
          <Notice icon={BellRing}>
            Reminder{then.reminder.expired && ", run out"}: {times.dayAndTime(then.reminder.deadline)}
          </Notice>
        )}
        <EarlierLater address={address} at={revision} last={last} />
      </section>
      <Steps of={then} />
      <Journal address={address} entries={entries} shown={revision} />
    </>,
  );
}

const Journal: FC<{ address: string; entries: TaskEntry[]; shown: number }> = ({ address, entries, shown }) => {
  const { times } = useView();
  return (
    <section class="stack" aria-labelledby="events">
      <h2 id="events">What happened</h2>
      <ol class="list card task-journal">
        {entries.map(({ revision, at, text }) => (
          <li>
            <a href={`${address}?at=${revision}`} aria-current={revision === shown ? "true" : undefined}>
              <span class="grow">
                {text}
                <small>{times.dayAndTime(at)}</small>
              </span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
};
