import { isOpen } from "@potwatch/cooking/session";
import { minutesLate } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { timeLeft } from "../../web/kit/time-left.ts";
import { Now } from "./now.tsx";
import { type Scene, stepsInHand } from "./scene.ts";
import { Tap } from "./tap.tsx";
import { Timeline } from "./timeline.tsx";

const MOST_NEXT = 4;
const NEWS_MS = 120_000;
const DAY_MS = 86_400_000;

export const Card: FC<{ scene: Scene; problem?: string }> = ({ scene, problem }) => (
  <div class="card">
    <Header scene={scene} />
    <Notices scene={scene} problem={problem} />
    <div class="now">
      <Now scene={scene} />
    </div>
    <div class="side" tabindex={0}>
      <Timers scene={scene} />
      <Next scene={scene} />
      {scene.session.offers.map(({ text, tool, input }) => (
        <div class="offer">
          <p>{text}</p>
          <Tap scene={scene} tool={tool} input={input} label="Do it" about={text} />
        </div>
      ))}
    </div>
    <Timeline scene={scene} />
  </div>
);

const Notices: FC<{ scene: Scene; problem?: string }> = ({ scene: { session, now }, problem }) => {
  const { warnings, lastChange } = session;
  const isNews = lastChange && isOpen(session) && now - Date.parse(lastChange.at) < NEWS_MS;
  return (
    <div class="notices" role="status" tabindex={0}>
      {problem && <p class="bad">{problem}</p>}
      {warnings.map(({ text }) => (
        <p>{text}</p>
      ))}
      {isNews && <p class="news">{lastChange.text}</p>}
    </div>
  );
};

const Header: FC<{ scene: Scene }> = ({ scene }) => {
  const { title, status, rehearsal, serveAt, lateSeconds, undo, revision } = scene.session;
  const open = isOpen(scene.session);
  const late = minutesLate(Date.parse(serveAt), lateSeconds);
  const days = Math.floor((Date.parse(serveAt) - scene.now) / DAY_MS);
  const when = `${open ? "Dinner" : "Served"} at ${scene.time(serveAt)}`;
  return (
    <header>
      <div class="titles">
        <h1>{title}</h1>
        <p>
          {rehearsal && <span class="chip">Rehearsal</span>}
          {status === "abandoned" ? "Given up" : when}
          {open && days > 0 && `, in over ${days * 24} hours`}
          {open && (
            <span class={late > 0 ? "chip late" : "chip on-time"}>{late > 0 ? `${late} min late` : "On time"}</span>
          )}
        </p>
      </div>
      <div class="buttons">
        {open && rehearsal && <Tap scene={scene} tool="cook_advance_clock" input={{ minutes: 5 }} label="Skip 5 min" />}
        {undo && (
          <Tap scene={scene} tool="cook_undo" input={{ expectedRevision: revision }} label="Undo" about={undo} />
        )}
        {status === "active" && <Tap scene={scene} tool="cook_pause" label="Pause" />}
      </div>
    </header>
  );
};

const Timers: FC<{ scene: Scene }> = ({ scene }) => (
  <ul class="timers" aria-label="Timers">
    {scene.session.timers.map(({ step, label, deadline, due, held }) => (
      <li class={due ? "due" : undefined}>
        <span class="titles">
          <strong role="timer">{held ? "Off the heat" : timeLeft(Date.parse(deadline) - scene.now)}</strong>
          <span>{label}</span>
        </span>
        {step ? (
          <Tap
            scene={scene}
            tool="cook_confirm_step"
            input={{ step, seenRevision: scene.session.revision }}
            label="Done"
            about={label}
          />
        ) : (
          <Tap scene={scene} tool="timer_cancel" input={{ label }} label="Stop" about={label} />
        )}
      </li>
    ))}
  </ul>
);

const Next: FC<{ scene: Scene }> = ({ scene }) => {
  const { session, time } = scene;
  const inHand = stepsInHand(scene).map(({ id }) => id);
  const coming = [
    ...session.ovenSettings.map(({ at, text }) => ({ at, text })),
    ...session.reminders,
    ...session.steps.flatMap(({ id, status, start, label }) =>
      start && (status === "ready" || status === "waiting") && !inHand.includes(id) ? [{ at: start, text: label }] : [],
    ),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  if (!isOpen(session) || coming.length === 0) return null;
  return (
    <section class="next">
      <h2>Next</h2>
      {coming.slice(0, MOST_NEXT).map(({ at, text }) => (
        <p>
          <span class="muted">{time(at)}</span> {text}
        </p>
      ))}
    </section>
  );
};
