import { addDays, dayName, SLOTS } from "@potwatch/household";
import { type AnyMealView, type InputOf, type mealChange, tonightOf } from "@potwatch/service";
import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { CookingPot, MoonStar } from "lucide";
import type { Visit } from "../../env.ts";
import {
  Button,
  Check,
  duration,
  Notice,
  type Outcome,
  PostButton,
  type Posted,
  readerOf,
  Select,
  type Times,
  useTyped,
  useView,
} from "../kit/index.ts";

export type Slot = AnyMealView["meal"];
export type Place = Pick<AnyMealView, "date" | "meal">;
export type MealChange = InputOf<typeof mealChange>;

export const mealAddress = ({ date, meal }: Place): string => `/meals/meal?date=${date}&meal=${meal}`;

export const chooseAddress = ({ date, meal }: Place, change: "swap" | "add"): string =>
  `/meals/choose?date=${date}&meal=${meal}&change=${change}`;

export const slotAsked = (c: Visit): Slot => SLOTS.find((slot) => slot === c.req.query("meal")) ?? "dinner";

export const placeIn = (form: Posted): Place => ({
  date: form.required("date", "day"),
  meal: (form.text("meal") ?? "dinner") as Slot,
});

export const placeSaid = ({ date, meal }: Place, today: string): string =>
  `${capitalised(dayName(date, today))}, ${meal}`;

export const timeSaid = ({ date, time }: AnyMealView, times: Times): string | undefined =>
  time && times.time(times.instant(date, time));

export function amountSaid({ kind, servings, leftoverServings = 0, estimatedMinutes }: AnyMealView): string {
  if (kind !== "cooking") return kind === "leftovers" ? `For ${servings}` : "";
  const later = leftoverServings > 0 ? `, and ${leftoverServings} more for leftovers` : "";
  return `${duration(estimatedMinutes * 60)}, serves ${servings - leftoverServings}${later}`;
}

/** Back to the week, with what the change led to. */
export function backToMeals(
  { speech, meals, otherMeals }: { speech: string; meals: AnyMealView[]; otherMeals: AnyMealView[] },
  date: string,
): Outcome {
  const isWarned = [...meals, ...otherMeals].some(
    (meal) => meal.warnings.length > 0 && (meal.date === date || meal.kind === "leftovers"),
  );
  return { to: `/meals#day-${date}`, notice: speech, tone: isWarned ? "warn" : "good" };
}

export const DaySelect: FC<{ name: string; label: string; days: number; value?: string }> = ({ days, ...select }) => {
  const { times } = useView();
  const dates = Array.from({ length: days }, (_, ahead) => addDays(times.today, ahead));
  const options = dates.map((date) => [date, times.day(times.instant(date, "12:00"))] as const);
  return <Select {...select} options={options} />;
};

export const SlotSelect: FC<{ name: string; value: Slot }> = (select) => (
  <Select {...select} label="Meal" options={SLOTS.map((slot) => [slot, capitalised(slot)] as const)} />
);

/** The answer to being asked about a meal that is in the way. It appears once its form has been refused. */
export const Replace: FC<{ asked?: boolean }> = ({ asked }) =>
  asked || useTyped() ? <Check name="replace" label="Replace the meal that is there" /> : null;

export const Warnings: FC<{ meal: AnyMealView }> = ({ meal: { warnings } }) =>
  warnings.length > 0 ? <Notice tone="warn">{warnings.join(" ")}</Notice> : null;

export const CookButton: FC<{ meal: AnyMealView; sessionId?: string; look: string }> = ({ meal, sessionId, look }) =>
  sessionId ? (
    <Button look="good" icon={CookingPot} href={`/cook/${sessionId}`}>
      Back to the stove
    </Button>
  ) : (
    <PostButton action="/meals/cook" fields={{ date: meal.date, meal: meal.meal }} look={look} icon={CookingPot}>
      Cook this
    </PostButton>
  );

/** What to thaw or soak this evening. */
export const Tonight: FC<{ c: Visit }> = ({ c }) => {
  const chores = tonightOf(readerOf(c));
  if (chores.length === 0) return null;
  return (
    <section id="tonight" aria-label="Tonight">
      <Notice icon={MoonStar}>
        <strong>Tonight</strong>
        {chores.map((chore) => (
          <p>{chore}</p>
        ))}
      </Notice>
    </section>
  );
};
