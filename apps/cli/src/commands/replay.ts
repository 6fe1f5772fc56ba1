import { cookStatus, kindOf, type Service, type StreamId, taskAt } from "@potwatch/service";
import type { DataOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { timeline } from "../timeline.ts";
import { withDatabase } from "../with-database.ts";

export function replay(stream: string, options: DataOptions & { at?: number }): Promise<void> {
  return withDatabase(options, async (service) => {
    const id = { household: householdOf(service, stream, options.household), stream };
    const last = service.log.events.head(id)?.revision ?? 0;
    const revision = options.at ?? last;
    if (revision > last) throw new Error(`${stream} has only ${last} revisions.`);
    const { shown, lines } =
      kindOf(stream) === "task" ? task(service, id, revision) : await session(service, id, revision);
    if (options.json) await printLine(JSON.stringify(shown));
    else
      for (const line of [`${stream}, revision ${revision} of ${last}: ${shown.status}`, ...lines])
        await printLine(printable(line));
  });
}

function householdOf({ log }: Service, stream: string, wanted: string | undefined): string {
  const [household, other] = log.events.householdsWith(stream).filter((each) => each === (wanted ?? each));
  if (household === undefined)
    throw new Error(`There is no stream named ${stream}. Run "potwatch log" to see them all.`);
  if (other !== undefined)
    throw new Error(`Several households have a stream named ${stream}. Say which with --household.`);
  if (!["session", "task"].includes(kindOf(stream))) {
    throw new Error(
      `Only a cooking session or a checklist can be replayed. Run "potwatch log ${stream}" to see its events.`,
    );
  }
  return household;
}

interface Replayed {
  shown: { status: string };
  lines: string[];
}

async function session(service: Service, { household, stream }: StreamId, revision: number): Promise<Replayed> {
  const shown = await service.run(cookStatus, { sessionId: stream, revision }, { household });
  return { shown, lines: [shown.speech, "", ...timeline(shown)] };
}

function task({ log }: Service, id: StreamId, revision: number): Replayed {
  const shown = taskAt(log, id, revision);
  const steps = shown.steps.map((step, at) => `[${at < shown.completed ? "x" : " "}] ${step}`);
  const reminder = shown.reminder ? [`Reminder: ${shown.reminder.deadline}`] : [];
  return { shown, lines: [shown.title, ...steps, ...(shown.note ? [`Note: ${shown.note}`] : []), ...reminder] };
}
