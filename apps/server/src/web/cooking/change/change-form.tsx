import { cookChange, type InputOf, Refusal } from "@potwatch/service";
import type { FC, PropsWithChildren } from "hono/jsx";
import { Button, Form, type Posted, type Times, timesOf } from "../../kit/index.ts";
import type { Dinner } from "../dinner.ts";
import { absenceIn, linkIn, sizeIn } from "../plan/fields.tsx";
import { kitchenIn } from "../plan/kitchen-fields.tsx";
import { command, dinnerAction } from "../stove/actions.ts";

type Wish = InputOf<typeof cookChange>;

/** How each form reads as a change. What was on the page comes with the form, so that a second tap asks the same. */
const WISHES = {
  time: (form, times) => ({ serveAt: times.instant(form.text("date"), form.required("time")) }),
  servings: (form) => ({ servings: form.number("servings", "number of people") ?? 0 }),
  missing: (form) => ({ missingIngredient: form.required("ingredient") }),
  kitchen: (form) => kitchenIn(form),
  busy: (form) => ({
    busy: { equipment: form.required("equipment"), minutes: form.number("minutes", "number of minutes") ?? 0 },
  }),
  cooks(form) {
    const cookNames = form.all("cookName");
    return { cookNames, cooks: cookNames.length };
  },
  late(form, times) {
    const from = form.required("since");
    const until = times.instant(form.text("date"), form.required("time"));
    return { addAway: [{ from, until, cooks: [form.required("cook")] }] };
  },
  away(form, times) {
    const [absence, cook] = [absenceIn(form, times), form.text("cook")];
    if (!absence) throw new Refusal("INVALID_INPUT", "Say from when, and until when.");
    return { addAway: [{ ...absence, cooks: cook ? [cook] : undefined }] };
  },
  addDish: (form) => ({ addDish: form.required("recipe") }),
  dish: (form) => ({ dish: { id: form.required("dish"), ...sizeIn(form) } }),
  link(form) {
    const link = linkIn(form);
    if (!link) throw new Refusal("INVALID_INPUT", "Choose the two steps.");
    return { link };
  },
} satisfies Record<string, (form: Posted, times: Times) => Wish>;

interface ChangeFormProps {
  dinner: Dinner;
  what: keyof typeof WISHES;
  button: string;
  dish?: string;
}

export const ChangeForm: FC<PropsWithChildren<ChangeFormProps>> = ({ dinner, what, dish, button, children }) => (
  <Form action={`${dinner.address}/change`} fields={{ what, dish }} class="stack change">
    {dinner.aheadMs > 0 && <input type="hidden" name="aheadMs" value={dinner.aheadMs} />}
    {children}
    <Button look="primary">{button}</Button>
  </Form>
);

export const changeDinner = dinnerAction((form, c) => {
  const [, wish] = Object.entries(WISHES).find(([what]) => what === form.text("what")) ?? [];
  if (!wish) throw new Refusal("INVALID_INPUT", "The form did not say what changed. Send it again.");
  // A rehearsal's "today" is its own.
  const times = timesOf(c).asOf(c.var.service.clock() + (form.number("aheadMs") ?? 0));
  return command(form, c, cookChange, wish(form, times), { notice: "That is how it was already.", tone: "info" });
});
