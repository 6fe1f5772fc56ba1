import { HEATS } from "@potwatch/cooking";
import { cookExtendStep, type Question, type StepView } from "@potwatch/service";
import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Play } from "lucide";
import { Button, Check, duration, Field, Form, millis } from "../../kit/index.ts";
import { type Dinner, placedSteps } from "../dinner.ts";
import { TemperatureCheck } from "../parts.tsx";
import { Choice } from "./buttons.tsx";

/** For so long after pausing, the cook may still be on the way out, turning things off. */
const LEAVING_MS = 3 * 60_000;

const stepsAsked = (dinner: Dinner, questions: Question[]): StepView[] =>
  dinner.steps.filter(({ id }) => questions.some(({ steps }) => steps.includes(id)));

/** The pause, and whatever only the cook can know. */
export const Questions: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <>
    {dinner.pause && <Paused dinner={dinner} {...dinner.pause} />}
    {dinner.questions.map((question) => {
      if (question.kind === "heat") return null;
      const Card = question.kind === "away" ? WereYouAway : Asked;
      return <Card dinner={dinner} question={question} />;
    })}
  </>
);

const Paused: FC<{ dinner: Dinner; since: string; note?: string }> = ({ dinner, since, note }) => {
  const seconds = (dinner.nowMs - millis(since)) / 1000;
  const aboutHeat = dinner.questions.filter(({ kind }) => kind === "heat");
  const pans = stepsAsked(dinner, aboutHeat);
  return (
    <section id="paused" class="card stack question">
      <div>
        <h2>{seconds < 60 ? "Paused" : `Paused for ${duration(seconds)}`}</h2>
        <p class="muted">{note ?? "Timers keep running, and still ring."}</p>
      </div>
      <ComeBack dinner={dinner} pans={pans} />
    </section>
  );
};

const WereYouAway: FC<{ dinner: Dinner; question: Question }> = ({ dinner, question }) => {
  const stayed = question.choices.filter(({ tool }) => tool !== "cook_resume");
  const awayMinutes = question.choices.find(({ tool }) => tool === "cook_resume")?.input.awayMinutes;
  const overdue = placedSteps(dinner).find(({ id }) => id === stayed[0]?.input.step);
  return (
    <section id="were-you-away" class="card stack question">
      <h2>{question.text}</h2>
      {overdue && <TemperatureCheck step={overdue} />}
      {stayed.map((call) => (
        <Choice dinner={dinner} call={call} look="good large" anyTime>
          {call.label}
        </Choice>
      ))}
      {overdue && (
        <Choice dinner={dinner} call={{ tool: cookExtendStep.name, input: { step: overdue.id, seconds: 300 } }}>
          No, it needs 5 minutes more
        </Choice>
      )}
      <h3>Yes, I was away</h3>
      <ComeBack dinner={dinner} pans={stepsAsked(dinner, [question])} awayMinutes={Number(awayMinutes)} />
    </section>
  );
};

const Asked: FC<{ dinner: Dinner; question: Question }> = ({ dinner, question }) => (
  <section class="card stack question">
    <h2>{question.text}</h2>
    {question.kind === "ranLong" && stepsAsked(dinner, [question]).map((step) => <TemperatureCheck step={step} />)}
    <div class="answers">
      {question.choices.map((call, at) => (
        <Choice dinner={dinner} call={call} look={at === 0 ? "good large" : "large"}>
          {call.label}
        </Choice>
      ))}
    </div>
  </section>
);

/** Asks about each pan, and resumes. With `awayMinutes` it is for an interruption that was never paused. */
export const ComeBack: FC<{ dinner: Dinner; pans: StepView[]; awayMinutes?: number }> = (props) => {
  const { dinner, pans, awayMinutes } = props;
  // The pans name the form, so that answers never pass from one pan to another when the page is drawn again.
  const fields = { pans: pans.map(({ id }) => id).join() };
  return (
    <Form action={`${dinner.address}/resume`} fields={fields} revision={dinner.revision} class="stack returns-to-top">
      {awayMinutes !== undefined && (
        <Field label="Away for how many minutes?" name="awayMinutes" value={awayMinutes} inputmode="numeric" required />
      )}
      {pans.map((pan, at) => (
        <fieldset class="stack heat">
          <legend>{pan.heatUnknown ? `“${pan.label}” may be on the heat` : `The heat under “${pan.label}”`}</legend>
          {pan.heatUnknown && <small>If it needs no heat, choose Unchanged.</small>}
          <input type="hidden" name="pan" value={pan.id} />
          <div class="choices">
            {HEATS.map((heat) => (
              <Check type="radio" name={`heat${at}`} value={heat} label={capitalised(heat)} required />
            ))}
          </div>
          <Field
            label="Since how many minutes ago?"
            name={`minutesAgo${at}`}
            placeholder="The whole time"
            inputmode="numeric"
            autocomplete="off"
          />
        </fieldset>
      ))}
      <Button look="primary large wide" icon={Play}>
        I’m back
      </Button>
      {dinner.pause && pans.length > 0 && dinner.nowMs - millis(dinner.pause.since) < LEAVING_MS && (
        <Button look="wide" name="leaving" value="on">
          Note the heat, and stay paused
        </Button>
      )}
    </Form>
  );
};
