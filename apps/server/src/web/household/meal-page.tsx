import { addDays } from "@potwatch/household";
import {
  type AnyMealView,
  allMeals,
  cookPlan,
  findRecipe,
  type InputOf,
  mealChange,
  mealCook,
  mealName,
  mealPlanGet,
  openSessions,
  type ResultOf,
} from "@potwatch/service";
import type { FC, PropsWithChildren } from "hono/jsx";
import { ArrowRightLeft, Plus, Refrigerator, X } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  Count,
  Field,
  Form,
  Heading,
  Notice,
  Panel,
  PostButton,
  type Posted,
  page,
  readerOf,
  run,
  timesOf,
} from "../kit/index.ts";
import { recipeAddress } from "../recipes/addresses.ts";
import { sessionFor } from "./meal-card.tsx";
import {
  amountSaid,
  backToMeals,
  CookButton,
  chooseAddress,
  DaySelect,
  type MealChange,
  placeIn,
  placeSaid,
  Replace,
  type Slot,
  SlotSelect,
  slotAsked,
  timeSaid,
  Warnings,
} from "./meal-parts.tsx";

const DAYS_OFFERED = 28;

interface MealProps {
  meal: AnyMealView;
  revision: number;
}

const placeOf = ({ date, meal }: AnyMealView): Record<string, string> => ({ date, meal });

const Dishes: FC<MealProps & { isKnown(recipeId: string): boolean }> = ({ meal, revision, isKnown }) => (
  <section class="stack" aria-label="Dishes">
    <ul class="list card dishes">
      {meal.dishes.map(({ recipeId, title }) => (
        <li>
          <span class="grow">{isKnown(recipeId) ? <a href={recipeAddress(recipeId)}>{title}</a> : title}</span>
          {!meal.cooked && meal.dishes.length > 1 && (
            <PostButton
              action="/meals/change"
              fields={{ ...placeOf(meal), change: "remove", recipeId }}
              revision={revision}
              look="quiet"
              icon={X}
            >
              <span class="unseen">Remove {title}</span>
            </PostButton>
          )}
        </li>
      ))}
    </ul>
    {!meal.cooked && (
      <Button href={chooseAddress(meal, "add")} icon={Plus}>
        Add a dish
      </Button>
    )}
  </section>
);

/** The form says what it showed, so that only what was changed becomes the meal's own. */
const Details: FC<MealProps> = ({ meal, revision }) => {
  const servings =
    meal.kind === "cooking" || meal.kind === "leftovers" ? meal.servings - (meal.leftoverServings ?? 0) : undefined;
  return (
    <Form
      action="/meals/details"
      fields={{ ...placeOf(meal), servingsShown: servings, timeShown: meal.time }}
      revision={revision}
      class="card stack"
    >
      <div class="fields">
        {servings !== undefined && <Count name="servings" label="At the table" value={servings} min={1} max={100} />}
        <Field type="time" name="time" label="Time" value={meal.time} />
      </div>
      <Field name="note" label="Note" value={meal.kind === "note" ? meal.title : meal.note} maxlength={200} />
      <Button>Save</Button>
    </Form>
  );
};

const Elsewhere: FC<PropsWithChildren<MealProps & { action: string; day: string }>> = ({
  meal,
  revision,
  action,
  day,
  children,
}) => (
  <Form action={action} fields={placeOf(meal)} revision={revision} class="stack">
    <div class="fields">
      <DaySelect name="to" label="Day" days={DAYS_OFFERED} value={day} />
      <SlotSelect name="toMeal" value={meal.meal} />
    </div>
    <Replace />
    {children}
  </Form>
);

async function mealPage(c: Visit): Promise<Response> {
  const [times, read] = [timesOf(c), readerOf(c)];
  const { revision, ...plan } = await run(c, mealPlanGet, {});
  const meals = allMeals(plan);
  const meal = meals.find((each) => each.date === c.req.query("date") && each.meal === slotAsked(c));
  if (!meal) return c.redirect("/meals");
  const sessions = openSessions(read);
  const sessionId = sessionFor(meal, meals, sessions);
  const session = sessions.find((each) => each.sessionId === sessionId);
  const isToCook = meal.kind === "cooking" && !meal.cooked;
  const isOutrun = session && (session.servings !== meal.servings || session.recipeIds.length !== meal.dishes.length);
  const [props, next] = [{ meal, revision }, addDays(meal.date, 1)];
  const lead = [placeSaid(meal, times.today), timeSaid(meal, times), amountSaid(meal), meal.cooked && "cooked"];
  return page(
    c,
    { title: meal.title, section: "meals", live: true },
    <>
      <Heading
        title={meal.kind === "cooking" ? meal.title : mealName(meal)}
        lead={lead.filter(Boolean).join(" · ")}
        back={["/meals", "Meals"]}
      />
      <Warnings meal={meal} />
      {meal.ahead.length > 0 && <Notice>Beforehand: {meal.ahead.join(" ")}</Notice>}
      {isOutrun && <Notice tone="warn">At the stove it has other dishes or servings. Change them there too.</Notice>}
      {isToCook && (
        <div class="row">
          <CookButton meal={meal} sessionId={sessionId} look="primary" />
          {meal.time && !sessionId && (
            <PostButton action="/meals/cook" fields={{ ...placeOf(meal), now: "on" }}>
              Cook it now
            </PostButton>
          )}
        </div>
      )}
      {meal.dishes.length > 0 && <Dishes {...props} isKnown={(id) => findRecipe(read, id) !== undefined} />}
      {!meal.cooked && <Details {...props} />}
      {meal.kind === "cooking" && (
        <Panel id="leftovers" title="Have leftovers" icon={Refrigerator}>
          <small>
            {meal.cooked ? "They take" : "More is cooked and bought, and the leftovers take"} the place of that meal.
          </small>
          <Elsewhere {...props} action="/meals/leftovers" day={next}>
            <Button>Plan the leftovers</Button>
          </Elsewhere>
        </Panel>
      )}
      <Panel id="move" title={meal.cooked ? "Copy" : "Move or copy"} icon={ArrowRightLeft}>
        {!meal.cooked && <small>Moved onto another meal, the two change places.</small>}
        <Elsewhere {...props} action="/meals/move" day={next}>
          <div class="fields">
            {!meal.cooked && (
              <Button name="change" value="move">
                Move
              </Button>
            )}
            <Button name="change" value="copy">
              Copy
            </Button>
          </div>
        </Elsewhere>
      </Panel>
      {!meal.cooked && (
        <div class="meal-changes">
          <Button look="quiet" href={chooseAddress(meal, "swap")}>
            Choose another
          </Button>
          <PostButton
            action="/meals/change"
            fields={{ ...placeOf(meal), change: meal.pinned ? "unpin" : "pin" }}
            revision={revision}
            look="quiet"
          >
            {meal.pinned ? "Unpin" : "Pin"}
          </PostButton>
          <PostButton
            action="/meals/change"
            fields={{ ...placeOf(meal), change: "remove" }}
            revision={revision}
            look="quiet"
          >
            Clear
          </PostButton>
        </div>
      )}
    </>,
  );
}

const changeMeal = (form: Posted, change: InputOf<typeof mealChange>): Promise<ResultOf<typeof mealChange>> =>
  form.send(mealChange, { ...change, seenRevision: form.revision });

export const oneMealRoutes = actions({
  "/meals/change": async (form) => {
    const [action, recipeId] = [form.required("change") as MealChange["action"], form.text("recipeId")];
    const result = await changeMeal(form, { ...placeIn(form), action, recipeId });
    return action === "remove" && !recipeId ? backToMeals(result, form.required("date")) : undefined;
  },
  "/meals/details": async (form) => {
    const isChanged = (name: string): boolean => form.text(name) !== form.text(`${name}Shown`);
    const result = await changeMeal(form, {
      ...placeIn(form),
      action: "set",
      servings: isChanged("servings") ? form.number("servings", "number of servings") : undefined,
      time: isChanged("time") ? (form.text("time") ?? null) : undefined,
      note: form.text("note") ?? null,
    });
    return backToMeals(result, form.required("date"));
  },
  "/meals/leftovers": async (form) => {
    const { date: from, meal: fromMeal } = placeIn(form);
    const [date, meal] = [form.required("to", "day"), form.text("toMeal") as Slot];
    const change = { action: "leftovers", date, meal, from, fromMeal, replace: form.checked("replace") } as const;
    return backToMeals(await changeMeal(form, change), date);
  },
  "/meals/move": async (form) => {
    const [to, toMeal] = [form.required("to", "day"), form.text("toMeal") as Slot];
    const action = form.text("change") === "move" ? "move" : "copy";
    return backToMeals(
      await changeMeal(form, { ...placeIn(form), action, to, toMeal, replace: form.checked("replace") }),
      to,
    );
  },
  "/meals/cook": async (form) => {
    const recipeId = form.text("recipeId");
    const { sessionId } = recipeId
      ? await form.send(cookPlan, { dishes: [{ recipeId, servings: form.number("servings") }] })
      : await form.send(mealCook, { ...placeIn(form), now: form.checked("now") });
    return { to: `/cook/${sessionId}` };
  },
}).get("/meals/meal", mealPage);
