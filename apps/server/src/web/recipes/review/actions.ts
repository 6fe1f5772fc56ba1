import { NO_OVEN, type RecipeStep } from "@potwatch/recipes";
import { type InputOf, Refusal, recipeCorrect, recipeGet, recipeReread, recipeSave } from "@potwatch/service";
import { actions, type Posted, run } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import { asShown, type Found } from "../warnings.tsx";
import { onDial } from "./editors.tsx";

type Correction = Pick<InputOf<typeof recipeCorrect>, "set" | "addAfter" | "remove">;
type StepFields = NonNullable<Correction["set"]>;

function ovenIn(form: Posted, step: RecipeStep, { units }: Found): StepFields {
  const typed = form.number("oven", "oven's temperature");
  if (typed === undefined) return NO_OVEN;
  if (typed === onDial(step.ovenCelsius, units)) return {};
  return { ovenCelsius: units === "us" ? Math.round((typed - 32) / 1.8) : typed };
}

function choiceIn(form: Posted): StepFields {
  try {
    return JSON.parse(form.required("set"));
  } catch {
    throw new Refusal("INVALID_INPUT", "That choice could not be read. Reload the page and choose again.");
  }
}

function bigMealIn(form: Posted, step: RecipeStep): StepFields {
  const after = step.after.map((link, at) => ({
    step: link.step,
    ...(form.text(`within-${at}`) && { withinSeconds: form.seconds(`within-${at}`) }),
    ...(form.checked(`continues-${at}`) && { continues: true }),
  }));
  const isRelinked = after.some(
    (link, at) =>
      link.withinSeconds !== step.after[at]?.withinSeconds || !link.continues !== !step.after[at]?.continues,
  );
  const typed = {
    makeAhead: form.checked("makeAhead") || null,
    batchServings: form.number("batch", "number of servings") || null,
    secondsPerKg: form.seconds("perKg") || null,
    tendEverySeconds: form.seconds("tend") || null,
    targetCelsius: form.number("target", "temperature") ?? null,
    shelves: form.number("shelves", "number of shelves") || null,
    ovenToleranceCelsius: form.number("tolerance", "number of degrees") ?? null,
  };
  // What the cook left alone is no correction, and a better reading may still change it.
  const changed = Object.entries(typed).filter(
    ([field, value]) => value !== (step[field as keyof typeof typed] ?? null),
  );
  return { ...Object.fromEntries(changed), after: isRelinked ? after : undefined };
}

function wordsIn(form: Posted, step: RecipeStep): StepFields | undefined {
  const text = form.required("text", "step's words");
  return text === step.text ? undefined : { text };
}

function correctionIn(form: Posted, step: RecipeStep, found: Found): Correction {
  switch (form.text("part")) {
    case "duration":
      return { set: { seconds: form.seconds("minutes") } };
    case "attention":
      return {
        set: { handsOnSeconds: form.seconds("first") ?? 0, handsOnEndSeconds: form.seconds("last") ?? 0 },
      };
    case "equipment": {
      const uses = form.list("uses").map((name) => name.toLowerCase());
      return { set: { uses, heat: (form.text("heat") ?? null) as StepFields["heat"], ...ovenIn(form, step, found) } };
    }
    case "order":
      return {
        set: { after: form.all("after").map((id) => step.after.find((link) => link.step === id) ?? { step: id }) },
      };
    case "big-meal":
      return { set: bigMealIn(form, step) };
    case "words":
      return { set: wordsIn(form, step), addAfter: form.text("addAfter") };
    case "remove":
      return { remove: true };
    default:
      return { set: choiceIn(form) };
  }
}

export const reviewRoutes = actions({
  "/recipes/:id/correct": async (form, c) => {
    const found = asShown(await run(c, recipeGet, { recipeId: c.req.param("id") }));
    const { recipeId, recipe } = found;
    const at = recipe.steps.findIndex(({ id }) => id === form.typed.get("step"));
    const step = recipe.steps[at];
    if (!step) throw new Refusal("STALE_REVISION", "That step has gone.");
    await form.sendIfFresh(recipeCorrect, { recipeId, step: step.id, ...correctionIn(form, step, found) });
    return { to: `${form.text("back") ?? recipeAddress(recipeId, "review")}#step-${at + 1}`, notice: "Saved." };
  },
  "/recipes/:id/accept": async (form, c) => {
    const recipeId = c.req.param("id");
    await form.sendIfFresh(recipeCorrect, { recipeId, acceptGuesses: true });
    return { to: recipeAddress(recipeId), notice: "Marked as checked." };
  },
  "/recipes/:id/reread": async (form, c) => {
    const { speech } = await form.sendIfFresh(recipeReread, { recipeId: c.req.param("id") });
    return { notice: speech };
  },
  "/recipes/:id/dish": async (form, c) => {
    const { recipe } = await run(c, recipeGet, { recipeId: c.req.param("id") });
    const kilograms = form.number("weight", "weight");
    const changed = {
      ...recipe,
      holdSeconds: form.seconds("hold") ?? null,
      keep: form.text("keep"),
      weightGrams: kilograms ? Math.round(kilograms * 1000) : undefined,
    };
    await form.sendIfFresh(recipeSave, { recipe: changed });
    return { notice: "Saved." };
  },
});
