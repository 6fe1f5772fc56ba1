import {
  allMeals,
  mealChange,
  Refusal,
  recipeCorrect,
  recipeGet,
  recipeLinkLine,
  recipeMark,
  shopListChange,
} from "@potwatch/service";
import { actions, run } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";

export const recipeActions = actions({
  "/recipes/:id/favourite": async (form, c) => {
    await form.send(recipeMark, { recipeId: c.req.param("id"), favourite: form.checked("favourite") });
  },
  "/recipes/:id/rating": async (form, c) => {
    await form.send(recipeMark, { recipeId: c.req.param("id"), rating: form.number("rating") });
  },
  "/recipes/:id/tags": async (form, c) => {
    const [shown, typed] = [form.all("shown"), form.list("tags")];
    if (form.text("tags") === shown.join(", ")) return;
    await form.send(recipeMark, {
      recipeId: c.req.param("id"),
      addTags: typed.filter((tag) => !shown.includes(tag)),
      removeTags: shown.filter((tag) => !typed.some((each) => each.toLowerCase() === tag)),
    });
  },
  "/recipes/:id/note": async (form, c) => {
    const { recipeId, note: saved } = await run(c, recipeGet, { recipeId: c.req.param("id") });
    const note = form.text("note") ?? "";
    const isBehind = ![form.text("shown") ?? "", note].includes(saved?.trim() ?? "");
    if (isBehind) throw new Refusal("STALE_REVISION", "The note has changed.");
    await form.send(recipeMark, { recipeId, note });
    return { notice: note ? "Saved. Your notes stand above the ingredients." : "The note is gone." };
  },
  "/recipes/:id/move": async (form, c) => {
    const [step, move] = [form.typed.get("step") ?? "", form.text("move") === "up" ? "up" : "down"] as const;
    await form.sendIfFresh(recipeCorrect, { recipeId: c.req.param("id"), step, move });
  },
  "/recipes/:id/link": async (form, c) => {
    const wish = {
      ingredient: form.number("line") ?? 0,
      to: form.text("to"),
      times: form.number("times", "number of batches"),
    };
    const { recipeId, speech } = await form.sendIfFresh(recipeLinkLine, { recipeId: c.req.param("id"), ...wish });
    return { to: recipeAddress(recipeId), notice: speech };
  },
  "/recipes/:id/day": async (form, c) => {
    const [recipeId, date] = [c.req.param("id"), form.required("date")];
    const change = form.checked("planned")
      ? ({ action: "remove" } as const)
      : ({ action: "add", servings: form.number("servings"), replace: form.checked("replace") } as const);
    const plan = await form.send(mealChange, { recipeId, date, ...change });
    const isDoubtful = allMeals(plan).some((meal) => meal.date === date && meal.warnings.length > 0);
    return { notice: plan.speech, tone: isDoubtful ? "warn" : "good" };
  },
  "/recipes/:id/list": async (form, c) => {
    const addRecipe = { recipeId: c.req.param("id"), servings: form.number("servings") };
    const { speech, items } = await form.send(shopListChange, { addRecipe });
    return { notice: speech, tone: items.some(({ warning }) => warning) ? "warn" : "good" };
  },
});
