import { testApp } from "../../testing/server.ts";
import { visitor } from "./visitor.ts";

export const COUSCOUS = { items: [{ name: "couscous", quantity: 500, unit: "g" }] };

/** A visitor without JavaScript in a kitchen of their own. It is 17:00 on Friday 5 March 2027. */
export function kitchenVisit() {
  const kitchen = testApp();
  const open = visitor(kitchen.app);
  return {
    ...kitchen,
    open,
    status: () => kitchen.call("cook_status"),
    statusOf: async (id) => (await kitchen.call("cook_status")).steps.find((step) => step.id === id).status,
    /** Plans a dinner, and opens its page. */
    async cook(input = {}) {
      const { sessionId } = await kitchen.call("cook_plan", { dishes: ["pantry-bowl"], ...input });
      return open(`/cook/${sessionId}`);
    },
  };
}

/** The selector of a step's forms, wherever on the page they are. */
export const formsOf = (step) => `:has(> form > input[name=step][value="${step}"])`;
