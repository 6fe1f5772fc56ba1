import { lostWarnings, type RecipeStep, stepsOnCards, type Timeline, timelineOf } from "@potwatch/recipes";
import { recipeGet } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC, PropsWithChildren } from "hono/jsx";
import {
  Check,
  Clock,
  CookingPot,
  CornerDownRight,
  Ellipsis,
  Flame,
  Hand,
  Hourglass,
  type IconNode,
  Import,
} from "lucide";
import type { Visit } from "../../../env.ts";
import {
  Button,
  Decimal,
  duration,
  Field,
  Form,
  Heading,
  Icon,
  Minutes,
  Panel,
  PostButton,
  page,
  run,
} from "../../kit/index.ts";
import { planAddress, recipeAddress } from "../addresses.ts";
import { ModelButtons, ModelStatus } from "../model.tsx";
import { MoveButtons } from "../move.tsx";
import { asShown, type Found, Warnings } from "../warnings.tsx";
import { attentionOf, bigMealNotesOf, equipmentOf, orderOf, targetOf } from "../wording.ts";
import { type Axis, axisOf, Bar } from "./bars.tsx";
import { type Aspect, EDITORS } from "./editors.tsx";
import { OpenQuestions, OtherWays, ReadAgain } from "./reading.tsx";

interface Review {
  found: Found;
  /** The steps in the words of their cards. */
  cards: RecipeStep[];
  timeline: Timeline;
  axis: Axis;
  /** Only the editor that is asked for is drawn: all of them together would grow with the square of the steps. */
  open: { step?: string; aspect?: string };
}

interface Passage {
  instruction: number | undefined;
  steps: RecipeStep[];
}

/** Runs of steps that came from one paragraph, with the paragraphs that gave no step between them. */
function passagesOf({ recipe: { steps, instructions } }: Found): Passage[] {
  const passages: Passage[] = [];
  const unused = [...instructions.keys()].filter((at) => !steps.some(({ instruction }) => instruction === at));
  const passUpTo = (next: number): void => {
    while ((unused[0] ?? next) < next) passages.push({ instruction: unused.shift(), steps: [] });
  };
  for (const step of steps) {
    passUpTo(step.instruction ?? 0);
    const last = passages.at(-1);
    if (last && last.instruction === step.instruction) last.steps.push(step);
    else passages.push({ instruction: step.instruction, steps: [step] });
  }
  passUpTo(instructions.length);
  return passages;
}

export async function reviewPage(c: Visit<"/recipes/:id/review">): Promise<Response> {
  const found = asShown(await run(c, recipeGet, { recipeId: c.req.param("id") }));
  const { recipe } = found;
  const timeline = timelineOf(recipe);
  const isUnchecked =
    recipe.steps.some(({ guessed }) => guessed?.length) || recipe.questions.length + lostWarnings(recipe).length > 0;
  const review = {
    cards: stepsOnCards(recipe),
    found,
    timeline,
    axis: axisOf(timeline),
    open: { step: c.req.query("step"), aspect: c.req.query("fix") },
  };
  return page(
    c,
    { title: `Review ${recipe.title}`, section: "recipes", wide: true },
    <>
      <Heading title="Review the steps" back={[recipeAddress(recipe.id), recipe.title]}>
        <Button href={planAddress(recipe.id)} look="primary" icon={CookingPot}>
          Plan it
        </Button>
        <Button href="/import" icon={Import}>
          Import another
        </Button>
      </Heading>
      <ModelStatus c={c} found={found} />
      <Warnings found={found} />
      <OpenQuestions found={found} />
      <Overview review={review} />
      {passagesOf(found).map((passage) => (
        <PassageRow review={review} passage={passage} />
      ))}
      <WholeDish found={found} />
      <OtherWays found={found} />
      {isUnchecked && (
        <PostButton action={recipeAddress(recipe.id, "accept")} revision={found.revision} look="good" icon={Check}>
          It all looks right
        </PostButton>
      )}
      <ReadAgain found={found} />
      <ModelButtons c={c} found={found} />
    </>,
  );
}

const Overview: FC<{ review: Review }> = ({ review: { found, timeline, axis } }) => {
  const { steps, totalSeconds } = found.recipe;
  const handsOn = steps.reduce((sum, step) => sum + step.handsOnSeconds + (step.handsOnEndSeconds ?? 0), 0);
  const guessed = steps.filter((step) => step.guessed?.length).length;
  return (
    <section class="card stack review-overview" aria-label="The whole dish">
      <p>
        <strong>{duration(timeline.seconds)}</strong> for one cook, {duration(handsOn)} of it hands-on.
        {totalSeconds ? ` The author says ${duration(totalSeconds)}.` : ""}
      </p>
      <p class="row muted">
        <span class="review-key hands">Hands-on</span>
        <span class="review-key alone">Left alone</span>
        {axis.isShortened && <span>Long waits are drawn short.</span>}
      </p>
      <p class="muted">
        Tap a detail to correct it.{" "}
        {guessed > 0 && `Those with a question mark, in ${counted(guessed, "step")} of ${steps.length}, are guesses.`}
      </p>
    </section>
  );
};

const PassageRow: FC<{ review: Review; passage: Passage }> = ({ review, passage: { instruction, steps } }) => {
  const words = instruction === undefined ? undefined : review.found.recipe.instructions[instruction];
  const cards = review.cards.filter(({ id }) => steps.some((step) => step.id === id));
  const isRepeated = cards.map(({ text }) => text).join(" ") === words;
  return (
    <div class="review-passage">
      <blockquote class={isRepeated ? "repeated" : undefined}>
        {words ?? <em>Not in the method's own words</em>}
      </blockquote>
      {steps.length === 0 ? (
        <p class="muted">No step: a note, or heating the oven, which the plan times itself.</p>
      ) : (
        <ol class="list card">
          {steps.map((step) => (
            <Step review={review} step={step} />
          ))}
        </ol>
      )}
    </div>
  );
};

const Step: FC<{ review: Review; step: RecipeStep }> = ({ review, step }) => {
  const { found, timeline, axis, open } = review;
  const at = found.recipe.steps.indexOf(step);
  const { start = 0, seconds = 0 } = timeline.steps[at] ?? {};
  const Editor = open.step === step.id ? new Map(Object.entries(EDITORS)).get(open.aspect ?? "") : undefined;
  const notes = [targetOf(step, found.units) ?? [], bigMealNotesOf(step)].flat().join(" · ");
  const detail = { review, step, number: at + 1 };
  return (
    <li id={`step-${at + 1}`} class="review-step">
      <p>
        <span class="recipe-number">{at + 1}</span>
        <span class="grow">{review.cards[at]?.text}</span>
      </p>
      <div class="review-when">
        <small>{start === 0 ? "At once" : `At ${duration(start)}`}</small>
        <Bar axis={axis} step={step} start={start} seconds={seconds} />
        <MoveButtons found={found} step={step.id} at={at} />
      </div>
      <div class="review-details">
        <Detail {...detail} aspect="duration" icon={Clock}>
          {duration(step.seconds)}
        </Detail>
        <Detail {...detail} aspect="attention" icon={Hand}>
          {attentionOf(step)}
        </Detail>
        <Detail {...detail} aspect="equipment" icon={Flame}>
          {equipmentOf(step, found.units) ?? "None"}
        </Detail>
        <Detail {...detail} aspect="order" icon={CornerDownRight}>
          {orderOf(step, found.recipe.steps)}
        </Detail>
        <Detail {...detail} aspect="more" icon={Ellipsis}>
          More
        </Detail>
      </div>
      {notes && <small>{notes}</small>}
      {Editor && (
        <div class="stack review-editor">
          <Editor found={found} step={step} />
        </div>
      )}
    </li>
  );
};

interface DetailProps {
  review: Review;
  step: RecipeStep;
  number: number;
  aspect: Aspect;
  icon: IconNode;
}

/** Opens its editor, or closes it again. */
const Detail: FC<PropsWithChildren<DetailProps>> = ({
  review: { found, open },
  step,
  number,
  aspect,
  icon,
  children,
}) => {
  const isBeingFixed = open.step === step.id && open.aspect === aspect;
  const isGuess = step.guessed?.some((guess) => guess === aspect);
  const address =
    recipeAddress(found.recipeId, "review") +
    (isBeingFixed ? "" : `?${new URLSearchParams({ step: step.id, fix: aspect })}`);
  return (
    <a
      id={`${aspect}-${number}`}
      class={isGuess ? "chip warn" : "chip"}
      href={`${address}#step-${number}`}
      aria-current={isBeingFixed ? "true" : undefined}
      hx-get={address}
      hx-target="#page"
      hx-select="#page"
      hx-swap="outerMorph"
    >
      <Icon of={icon} />
      <span class="unseen">
        Step {number}, {aspect}
        {isGuess && ", guessed"}:
      </span>
      <span>
        {children}
        {isGuess && "?"}
      </span>
    </a>
  );
};

const WholeDish: FC<{ found: Found }> = ({ found: { recipe, revision } }) => (
  <Panel
    id="dish"
    title={
      recipe.holdSeconds === null
        ? "Once finished, it keeps"
        : `Once finished, it can wait ${duration(recipe.holdSeconds)}`
    }
    icon={Hourglass}
  >
    <Form action={recipeAddress(recipe.id, "dish")} revision={revision} class="stack">
      <Minutes
        label="Minutes that it can wait"
        name="hold"
        seconds={recipe.holdSeconds}
        hint="Leave it empty if it keeps."
      />
      <Field label="How to keep it meanwhile" name="keep" value={recipe.keep} placeholder="Covered, in a low oven" />
      <Decimal
        label="Weight of the joint or bird, kg"
        name="weight"
        value={recipe.weightGrams && recipe.weightGrams / 1000}
        hint="For steps that are timed by weight."
      />
      <Button look="primary">Save</Button>
    </Form>
  </Panel>
);
