import { addDays, dayName } from "@potwatch/household";
import {
  cookPlan,
  dishPicture,
  fallbackSaid,
  type InputOf,
  kitchenRun,
  type MealView,
  type Model,
  mealChange,
  mealPlan,
  mealPlanGet,
  modelOf,
  openSessions,
} from "@potwatch/service";
import { capitalised, counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { CalendarDays, CookingPot, Plus, RefreshCw, ShoppingBasket } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  duration,
  Empty,
  Form,
  Heading,
  Notice,
  type Outcome,
  Panel,
  PostButton,
  type Posted,
  page,
  readerOf,
  run,
  Select,
  timesOf,
  withWarnings,
} from "../kit/index.ts";
import { CheckLabels } from "./parts.tsx";
import { Thumb } from "./pictures.tsx";

const DAYS = Array.from({ length: 14 }, (_, at) => [at + 1, counted(at + 1, "day")] as const);

const GOALS = [
  ["weekly", "A varied week"],
  ["use_expiring", "Using up what expires"],
] as const;

const PlanForm: FC<{ today: string; revision: number; model?: Model }> = ({ today, revision, model }) => (
  <Form action="/meals/plan" revision={revision} class="stack">
    <div class="fields">
      <Select name="days" label="For" options={DAYS} value={7} />
      <Select
        name="startDate"
        label="From"
        options={[0, 1, 2, 3, 4, 5, 6]
          .map((ahead) => addDays(today, ahead))
          .map((date) => [date, capitalised(dayName(date, today))] as const)}
      />
    </div>
    <Select name="goal" label="Aim for" options={GOALS} />
    {model && (
      <small>
        Your preferences, pantry and recipe titles are sent to {model.name} at {model.place}.
      </small>
    )}
    <Button look="primary">Plan the dinners</Button>
    <Button formaction="/meals/run">Plan, list and draft a cart</Button>
  </Form>
);

interface MealCardProps {
  meal: MealView;
  today: string;
  revision: number;
  /** The session in which it is being cooked. */
  sessionId: string | undefined;
}

const MealCard: FC<MealCardProps> = ({ meal, today, revision, sessionId }) => {
  const { date, recipeId, servings, pinned, cooked } = meal;
  return (
    <li id={`meal-${date}`} class="card stack meal">
      <div class="meal-top">
        <Thumb of={dishPicture(meal)} large />
        <div class="grow">
          <p class="eyebrow">
            {dayName(date, today)}
            {pinned && !cooked && " · pinned"}
          </p>
          <h2>
            <a href={`/recipes/${encodeURIComponent(recipeId)}`}>{meal.title}</a>
          </h2>
          <small>
            {duration(meal.estimatedMinutes * 60)}, serves {servings}
          </small>
        </div>
        {cooked && <span class="chip good">Cooked</span>}
      </div>
      {!cooked && (
        <>
          <p class="muted">{meal.why}</p>
          {meal.warnings.length > 0 && <Notice tone="warn">{meal.warnings.join(" ")}</Notice>}
          {sessionId ? (
            <Button look="good wide" icon={CookingPot} href={`/cook/${sessionId}`}>
              Back to the stove
            </Button>
          ) : (
            <Form action="/meals/cook" fields={{ recipeId, servings, date }}>
              <Button look={date === today ? "primary wide" : "wide"} icon={CookingPot}>
                Cook this
              </Button>
            </Form>
          )}
          <Form action="/meals/change" fields={{ date }} revision={revision} class="meal-changes">
            <Button look="quiet" name="change" value="swap">
              Swap
            </Button>
            <Button look="quiet" name="change" value={pinned ? "unpin" : "pin"}>
              {pinned ? "Unpin" : "Pin"}
            </Button>
            <Button look="quiet" href={`/meals/choose?date=${date}`}>
              Choose
            </Button>
            <Button look="quiet" name="change" value="remove">
              Clear
            </Button>
          </Form>
        </>
      )}
    </li>
  );
};

function firstFreeDay(meals: MealView[], today: string): string {
  let date = today;
  while (meals.some((meal) => meal.date === date)) date = addDays(date, 1);
  return date;
}

async function mealsPage(c: Visit): Promise<Response> {
  const { meals, revision } = await run(c, mealPlanGet, {});
  const { today } = timesOf(c);
  const sessions = openSessions(readerOf(c)).filter(({ rehearsal }) => !rehearsal);
  const sessionOf = ({ recipeId }: MealView): string | undefined =>
    sessions.find(({ recipeIds }) => recipeIds.includes(recipeId))?.sessionId;
  const planForm = <PlanForm today={today} revision={revision} model={modelOf(c.var.service.settings)} />;
  return page(
    c,
    { title: "Meals", section: "meals", live: true },
    <>
      <Heading title="Meals" />
      {meals.length === 0 ? (
        <>
          <Empty icon={CalendarDays} title="No dinners are planned">
            <p>
              Potwatch plans round your <a href="/pantry">pantry</a> and <a href="/preferences">preferences</a>.
            </p>
          </Empty>
          <div class="card">{planForm}</div>
        </>
      ) : (
        <>
          <Panel id="plan-again" title="Plan again" icon={RefreshCw} closes>
            <small>Pinned meals stay. The rest are replaced.</small>
            {planForm}
          </Panel>
          <ol class="grid">
            {meals.map((meal) => (
              <MealCard meal={meal} today={today} revision={revision} sessionId={sessionOf(meal)} />
            ))}
          </ol>
          <PostButton action="/shopping/build" look="primary wide" icon={ShoppingBasket}>
            Make the shopping list
          </PostButton>
        </>
      )}
      <Button href={`/meals/choose?date=${firstFreeDay(meals, today)}`} icon={Plus}>
        Add a meal yourself
      </Button>
      <CheckLabels />
    </>,
  );
}

function wishIn(form: Posted): Pick<InputOf<typeof mealPlan>, "days" | "goal" | "startDate"> {
  const goal = GOALS.find(([each]) => each === form.text("goal"))?.[0];
  return { days: form.number("days"), goal, startDate: form.text("startDate") };
}

function planned(
  summary: string,
  { notes, ...plan }: { notes: string[]; bedrockError?: string; modelError?: string },
): Outcome {
  const error = plan.bedrockError ?? plan.modelError;
  const fallback = error ? [`${fallbackSaid(plan)} ${error}`] : [];
  return withWarnings(summary, [...notes, ...fallback]);
}

export const mealRoutes = actions({
  "/meals/plan": async (form) => {
    const plan = await form.sendIfFresh(mealPlan, wishIn(form));
    return planned(`Planned ${counted(plan.meals.length, "dinner")}.`, plan);
  },
  "/meals/run": async (form) => {
    const { steps, ...result } = await form.send(kitchenRun, wishIn(form));
    const { notice, tone } = planned(steps.map(({ text }) => text).join(" "), { ...result, notes: [] });
    return { to: "/cart", notice, tone: result.notes.length > 0 ? "warn" : tone };
  },
  "/meals/change": async (form) => {
    const change = form.required("change") as InputOf<typeof mealChange>["action"];
    await form.sendIfFresh(mealChange, { date: form.required("date"), action: change });
  },
  "/meals/cook": async (form) => {
    const dishes = [{ recipeId: form.required("recipeId"), servings: form.number("servings") }];
    const { sessionId } = await form.send(cookPlan, { dishes });
    return { to: `/cook/${sessionId}` };
  },
}).get("/meals", mealsPage);
