import { cookJournal, loadSession, type ResultOf } from "@potwatch/service";
import {
  AlarmClock,
  Check,
  CookingPot,
  DoorOpen,
  FastForward,
  Flag,
  Flame,
  type IconNode,
  Replace,
  RotateCcw,
  Route,
  Shuffle,
  Thermometer,
  Undo2,
} from "lucide";
import { Button, EarlierLater, Icon, page, readerOf, revisionAsked, run, runsOf } from "../kit/index.ts";
import { type Dinner, type DinnerContext, loadDinner } from "./dinner.ts";
import { DinnerHeading } from "./parts.tsx";
import { Forecast } from "./stove/outlook.tsx";
import { Timeline } from "./timeline/timeline.tsx";

type Entry = ResultOf<typeof cookJournal>["entries"][number];

const ICONS: Record<Entry["kind"], IconNode> = {
  plan: CookingPot,
  step: Check,
  interruption: DoorOpen,
  heat: Flame,
  temperature: Thermometer,
  redo: RotateCcw,
  change: Shuffle,
  substitution: Replace,
  replan: Route,
  timer: AlarmClock,
  clock: FastForward,
  undo: Undo2,
  end: Flag,
};
const ROUTINE: Entry["kind"][] = ["step", "timer", "clock"];

async function entriesOf(c: DinnerContext, before: number | undefined): Promise<Entry[]> {
  return (await run(c, cookJournal, { sessionId: c.req.param("id"), before })).entries;
}

const replayAddress = (dinner: Dinner, revision: number): string => `${dinner.address}/replay?at=${revision}`;

export async function journalPage(c: DinnerContext): Promise<Response> {
  const dinner = await loadDinner(c);
  const { times } = dinner;
  const before = c.req.query("before");
  const entries = await entriesOf(c, before === undefined ? undefined : Number(before));
  const oldest = entries[0]?.revision ?? 1;
  return page(
    c,
    { title: "Journal", section: "cook", live: true },
    <>
      <DinnerHeading dinner={dinner} title="Journal" />
      {runsOf(entries.toReversed(), ({ at }) => times.day(at)).map(([day, ofDay]) => (
        <section class="stack">
          <h2 class="eyebrow">{day}, latest first</h2>
          <ol class="list card journal">
            {ofDay.map(({ revision, at, kind, text }) => (
              <li class={ROUTINE.includes(kind) ? "routine" : undefined}>
                <a href={replayAddress(dinner, revision)}>
                  <Icon of={ICONS[kind]} class="badge" />
                  <span class="grow">
                    <small>{times.time(at)}</small>
                    {text}
                  </span>
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
      {oldest > 1 && <Button href={`${dinner.address}/journal?before=${oldest}`}>Earlier entries</Button>}
    </>,
  );
}

export async function replayPage(c: DinnerContext): Promise<Response> {
  const last = loadSession(readerOf(c), c.req.param("id")).revision;
  const revision = revisionAsked(c, last, "dinner");
  const then = await loadDinner(c, revision);
  const entry = (await entriesOf(c, revision + 1)).at(-1);
  return page(
    c,
    { title: "Replay", section: "cook" },
    <>
      <DinnerHeading dinner={then} title="Replay" />
      <section class="card stack" aria-label="This event">
        <EarlierLater address={`${then.address}/replay`} at={revision} last={last} />
        <form method="get" action={`${then.address}/replay`} class="row scrubber">
          <input type="range" name="at" min={1} max={last} value={revision} aria-label="Event" />
          <Button>Go</Button>
        </form>
        <p class="eyebrow">
          Event {revision} of {last} · {then.times.date(then.now)}, {then.times.time(then.now)}
        </p>
        <p id="event">
          <strong>{entry?.text}</strong>
        </p>
      </section>
      <Forecast dinner={then} level="h2" />
      <Timeline dinner={then} />
    </>,
  );
}
