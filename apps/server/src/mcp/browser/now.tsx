import { isOpen } from "@potwatch/cooking/session";
import type { StepView } from "@potwatch/service";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { isLater, type Scene, stepsInHand } from "./scene.ts";
import { Tap } from "./tap.tsx";

const LONGER_SECONDS = 120;

/** The one thing that wants the cook: a question, coming back from a pause, a step, or serving. */
export const Now: FC<{ scene: Scene }> = ({ scene }) => {
  const { session } = scene;
  const [question] = session.questions;
  if (question) {
    const choices = question.choices.map((choice) => <Tap scene={scene} {...choice} />);
    return <Prompt heading="A question" text={question.text} buttons={choices} />;
  }
  if (!isOpen(session)) return <Prompt heading="Finished" text={session.speech} />;
  if (session.pause) {
    const resume = <Tap scene={scene} tool="cook_resume" label="I'm back" primary />;
    const text = session.pause.note ?? "Timers keep running.";
    return <Prompt heading={`Paused since ${scene.time(session.pause.since)}`} text={text} buttons={resume} />;
  }
  const steps = stepsInHand(scene);
  if (steps.length > 0)
    return (
      <>
        {steps.map((step) => (
          <Step scene={scene} step={step} />
        ))}
      </>
    );
  if (session.steps.some(({ status }) => status === "running")) {
    return <Prompt heading="Now" text="Nothing to do until a timer runs out." />;
  }
  const serve = <Tap scene={scene} tool="cook_end" input={{ outcome: "served" }} label="Dinner is served" primary />;
  return <Prompt heading="Now" text="Bring it to the table." buttons={serve} />;
};

const Step: FC<{ scene: Scene; step: StepView }> = ({ scene, step }) => {
  const { session } = scene;
  const { id, status, start, timed, label, cook } = step;
  const begun = status === "running" || status === "due";
  const later = start && isLater(step, scene.now);
  const when = status === "due" ? "Time is up, check it" : later ? `At ${scene.time(start)}` : "Now";
  const dish = session.dishes.length > 1 && session.dishes.find((each) => each.id === step.dish)?.title;
  const heading = [when, session.kitchen.cooks > 1 && cook, dish].filter(Boolean).join(" · ");
  const input = { step: id, seenRevision: session.revision };
  const tap = { scene, about: label };
  const buttons = [
    !begun && <Tap {...tap} tool="cook_start_step" input={input} label="Start" primary={timed} />,
    (begun || !timed) && <Tap {...tap} tool="cook_confirm_step" input={input} label="Done" primary />,
    begun && (
      <Tap {...tap} tool="cook_extend_step" input={{ step: id, seconds: LONGER_SECONDS }} label="2 more minutes" />
    ),
  ];
  return (
    <Prompt heading={heading} text={step.text} buttons={buttons}>
      {step.amounts.length > 0 && <p class="muted">{step.amounts.join(" · ")}</p>}
    </Prompt>
  );
};

const Prompt: FC<PropsWithChildren<{ heading: string; text: string; buttons?: Child }>> = (props) => (
  <article class="prompt">
    <h2>{props.heading}</h2>
    <div class="words" tabindex={0}>
      <p class="text">{props.text}</p>
      {props.children}
    </div>
    {props.buttons && <div class="buttons">{props.buttons}</div>}
  </article>
);
