import { Refused } from "@potwatch/events";
import { describeIssues, type Issue, issuesInCooksWords } from "./fields.ts";
import type { Entries } from "./listener.ts";

/** What only the service can find wrong: it knows what is stored, and the deciders do not. */
export type ServiceReason =
  | {
      why:
        | "noSuchSession"
        | "nothingCooking"
        | "noSuchTask"
        | "nothingToPlan"
        | "pretendStockForReal"
        | "nothingChanged";
    }
  | { why: "noSuchMenu" | "noSavedMenu" | "noSuchMenuDish"; id: string }
  | { why: "noSuchRecipe"; id: string; nearest: string[] }
  | { why: "noSuchRecipeStep"; title: string; id: string }
  | { why: "noSuchQuestion"; title: string; id: string; open: string[] }
  | { why: "invalidFields"; issues: Issue[] }
  | { why: "tooManySessions" | "tooManyMenus" | "noSuchRevision"; most: number };

export const refused = (reason: ServiceReason): Error => new Refused(reason);

const [INVALID, NOT_FOUND] = ["INVALID_INPUT", "NOT_FOUND"];

// biome-ignore format: a table, one refusal to a row
export const SERVICE: Entries<ServiceReason> = {
  invalidFields: [INVALID, ({ issues }, to) => to.either(describeIssues(issues), issuesInCooksWords(issues, to.style))],
  noSuchSession: [NOT_FOUND, (_, to) => `There is no cooking session with that id.${to.either(" Call cook_sessions to list them.")}`],
  nothingCooking: [NOT_FOUND, (_, to) => `Nothing is being cooked.${to.either(" Call cook_plan to plan a dinner.")}`],
  nothingToPlan: [INVALID, (_, to) => to.either("Give dishes, or a menuId from menu_list.", "Choose a dish or a menu.")],
  nothingChanged: [INVALID, (_, to) => `Say what changed${to.either(", such as serveAt, servings, cooks, equipment or missingIngredient")}.`],
  pretendStockForReal: [INVALID, (_, to) =>
    `Only a rehearsal takes ${to.either("pretendStock. Call pantry_upsert for real stock", "pretended stock")}.`],
  tooManySessions: [INVALID, ({ most }, to) =>
    `There are already ${most} open sessions, which is the most. ${to.either("Call cook_end for", "End")} an old one.`],
  noSuchMenu: [NOT_FOUND, ({ id }, to) => `There is no menu with the id "${id}".${to.either(" Call menu_list to see them.")}`],
  noSavedMenu: [NOT_FOUND, ({ id }, to) => `No saved menu has the id "${id}". ${to.either("Call menu_list; built", "Built")}-in menus cannot be removed.`],
  noSuchMenuDish: [NOT_FOUND, ({ id }) => `The menu has no dish "${id}".`],
  tooManyMenus: [INVALID, ({ most }) => `There are already ${most} saved menus, which is the most. Remove one first.`],
  noSuchRevision: [NOT_FOUND, ({ most }) => `That session has only ${most} revisions.`],
  noSuchTask: [NOT_FOUND, (_, to) => `There is no task with that id.${to.either(" Call list_tasks to find the right one.")}`],
  noSuchRecipe: [NOT_FOUND, ({ id, nearest }, to) =>
    `There is no recipe with the id "${id}".${nearest.length > 0 ? ` The nearest: ${nearest.join(", ")}.` : ""}${to.either(" Call recipe_search to find one.")}`],
  noSuchRecipeStep: [NOT_FOUND, ({ title, id }, to) => `${title} has no step "${id}".${to.either(" Call recipe_get to see its steps.")}`],
  noSuchQuestion: [NOT_FOUND, ({ title, id, open }, to) =>
    `${title} has no question "${id}". ${open.length > 0 ? `Its open questions are ${to.list(open.map((each) => `"${each}"`), 3)}.` : `It has none.${to.either(" Call recipe_correct to change a step.")}`}`],
};
