import { cartById, cartStream, expiringSoon, money } from "@potwatch/household";
import { counted } from "@potwatch/words";
import { z } from "zod";
import { makeWay } from "../kernel/in-slices.ts";
import { mutation } from "../kernel/operation.ts";
import { cartSaid, cartSchema, draft, stillToBuy, viewCart } from "./cart.ts";
import { cents } from "./fields.ts";
import { askForMeals, makePlan, planned } from "./meal-planning.ts";
import { keptToSaid, plannedOutput, wishInput } from "./meal-tools.ts";
import { mealPlanOf, mealsSaid, planOutput } from "./meal-view.ts";
import { isStock, pantryOf } from "./pantry-view.ts";
import { listItems, rebuildList, shoppingListOf } from "./shopping-list.ts";

const step = z.object({ step: z.enum(["pantry", "plan", "list", "cart"]), text: z.string() });

export const kitchenRun = mutation({
  name: "kitchen_run",
  title: "From pantry to draft cart",
  description:
    "In one call: reads the pantry, plans the dinners, builds the shopping list and drafts a cart for the person to confirm. If any step is refused, nothing changes.",
  destructive: true,
  input: { ...wishInput, budgetCents: cents.optional().describe("For this run only") },
  output: {
    steps: z.array(step),
    source: planOutput.source,
    meals: planOutput.meals,
    otherMeals: planOutput.otherMeals,
    items: listItems,
    cart: cartSchema,
    ...plannedOutput,
  },
  memo: planned.extend({ cartId: z.string() }),
  fetch: askForMeals,
  async decide(write, input, suggested) {
    const plan = await makePlan(write, input, suggested);
    await makeWay(write.conflicts);
    rebuildList(write);
    await makeWay(write.conflicts);
    const cartId = draft(write, stillToBuy(write), input.budgetCents ?? null);
    await makeWay(write.conflicts);
    return { ...plan, cartId };
  },
  answer(read, _input, { dates, notes, bedrockError, modelError, cartId }) {
    const stock = pantryOf(read).items.filter(isStock);
    const { source, meals, otherMeals } = mealPlanOf(read, dates);
    const { items } = shoppingListOf(read);
    const cart = viewCart(read, cartById(read.load(cartStream).state, cartId));
    const total = money(cart.totalCents, cart.currency);
    const steps: z.infer<typeof step>[] = [
      {
        step: "pantry",
        text: `Found ${counted(stock.length, "item")} in stock, ${expiringSoon(stock).length} to use soon.`,
      },
      { step: "plan", text: [`Planned ${counted(meals.length, "dinner")}.`, ...notes].join(" ") },
      { step: "list", text: `Listed ${counted(items.length, "thing")} to buy.` },
      {
        step: "cart",
        text: `Drafted ${counted(cart.lines.length, "product")} for ${total}; ${cart.unmatched.length} not found.`,
      },
    ];
    const speech = [steps[1]?.text, keptToSaid(read), ...cartSaid(cart), ...mealsSaid(read, meals, 3)];
    return { steps, source, meals, otherMeals, items, cart, notes, bedrockError, modelError, speech };
  },
});
