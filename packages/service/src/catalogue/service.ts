import { Refused } from "@potwatch/events";
import { describeIssues, type Issue, issuesInCooksWords } from "./fields.ts";
import type { Entries } from "./listener.ts";
import { PICTURES, type PictureReason } from "./pictures.ts";

/** What only the service can find wrong: it knows what is stored, and the deciders do not. */
export type ServiceReason =
  | PictureReason
  | { why: "noSuchSession" | "nothingCooking" | "noSuchTask" | "noSuchReceiver" | "noCartToCancel" | "noConfirmedCart" }
  | { why: "otherCartConfirmed" }
  | { why: "nothingToPlan" | "pretendStockForReal" | "nothingChanged" | "noPantryChange" | "noListChange" }
  | { why: "nothingToImport" | "noRecipeThere" | "textOrSample" | "recipeOrAll" | "notUnicode" | "busy" }
  | { why: "oddToken" | "noPushKeys" | "noTopic" | "noModel" }
  | { why: "noSuchMenu" | "noSavedMenu" | "noSuchMenuDish"; id: string }
  | { why: "noSuchRecipe"; id: string; nearest: string[] }
  | { why: "noSuchRecipeStep"; title: string; id: string }
  | { why: "noSuchQuestion"; title: string; id: string; open: string[] }
  | { why: "invalidFields"; issues: Issue[] }
  | { why: "tooManySessions" | "tooManyMenus" | "tooManyPaces" | "noSuchRevision"; most: number }
  | { why: "addressTooLong" | "tooManyReceivers" | "tooDeep" | "tooManyValues"; most: number }
  | { why: "tooManyEntries"; most: number; field: string }
  | { why: "noSuchTool" | "notAnObject" | "requestIdReused"; name: string }
  | { why: "stale"; what: string; revision: number; expectedRevision: number }
  | { why: "invalidDish"; id: unknown; issues: Issue[] }
  | { why: "startOutOfReach"; today: string }
  | { why: "takesNoRecipe"; action: string }
  | { why: "builtIn" | "noteTooLong" | "neverRemoved"; title: string }
  | { why: "dietUnjudged"; diet: string }
  | { why: "linkInCircle"; title: string; other?: string }
  | { why: "whichLine"; title: string; words: string; lines: string[] }
  | { why: "timesOfWhat" | "readersBusy" | "readingStopped" }
  | { why: "readerFailed"; cause: string }
  | { why: "collectionAtAddress" | "tooManyInText"; count: number; most?: number }
  | { why: "noneReadable"; skipped: string[] }
  | { why: "unreadable" | "addressRefused" | "fetchFailed"; fault: string; reason?: string }
  | { why: "storageFailed"; fault: string; problem: string };

export const refused = (reason: ServiceReason): Error => new Refused(reason);

const [INVALID, NOT_FOUND] = ["INVALID_INPUT", "NOT_FOUND"];
const UPLOAD = "Upload it on the import page, or use potwatch import.";

// biome-ignore format: a table, one refusal to a row
export const SERVICE: Entries<ServiceReason> = {
  ...PICTURES,
  invalidFields: [INVALID, ({ issues }, to) => to.either(describeIssues(issues), issuesInCooksWords(issues, to.style))],
  noSuchSession: [NOT_FOUND, (_, to) => `There is no cooking session with that id.${to.either(" Call cook_sessions to list them.")}`],
  nothingCooking: [NOT_FOUND, (_, to) => `Nothing is being cooked.${to.either(" Call cook_plan to plan a dinner.")}`],
  noModel: [INVALID, () => "No model is set. Set MODEL_URL and MODEL_NAME, and start Potwatch again."],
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
  tooManyPaces: [INVALID, ({ most }) => `Paces are already set for ${most} cooks, which is the most. Reset one first.`],
  noSuchRevision: [NOT_FOUND, ({ most }) => `That session has only ${most} revisions.`],
  noSuchTask: [NOT_FOUND, (_, to) => `There is no task with that id.${to.either(" Call list_tasks to find the right one.")}`],
  noSuchRecipe: [NOT_FOUND, ({ id, nearest }, to) =>
    `There is no recipe with the id "${id}".${nearest.length > 0 ? ` The nearest: ${nearest.join(", ")}.` : ""}${to.either(" Call recipe_search to find one.")}`],
  noSuchRecipeStep: [NOT_FOUND, ({ title, id }, to) => `${title} has no step "${id}".${to.either(" Call recipe_get to see its steps.")}`],
  noSuchQuestion: [NOT_FOUND, ({ title, id, open }, to) =>
    `${title} has no question "${id}". ${open.length > 0 ? `Its open questions are ${to.list(open.map((each) => `"${each}"`), 3)}.` : `It has none.${to.either(" Call recipe_correct to change a step.")}`}`],
  noCartToCancel: ["NO_DRAFT", () => "There is no cart to cancel."],
  otherCartConfirmed: [NOT_FOUND, (_, to) => `That is not the cart to put away. Look at the current cart${to.either(", and give from: cart")}.`],
  noConfirmedCart: [NOT_FOUND, () => "There is no confirmed cart to put away. Confirm the cart first."],
  nothingToImport: [INVALID, () => "There is nothing to import. Give a recipe's url or its text."],
  busy: ["BUSY", () => "Too many changes arrived at once, and this one was not applied. Send it again."],
  noSuchReceiver: [NOT_FOUND, () => "Alarms are no longer sent there. Add it again."],
  oddToken: [INVALID, () => "A token has no spaces or accents. Copy it again."],
  noPushKeys: [INVALID, () => "The browser's subscription has no usable keys. Turn alarms on again."],
  noTopic: [INVALID, () => "Give the server and the topic, such as ntfy.sh/my-topic. A topic has letters, digits, - and _."],
  addressTooLong: [INVALID, ({ most }) => `An address or token has at most ${most} characters.`],
  tooManyReceivers: [INVALID, ({ most }) => `Alarms go to ${most} places at most. Remove one first.`],
  invalidDish: [INVALID, ({ id, issues }) => `In the dish${typeof id === "string" ? ` "${id.slice(0, 80)}"` : ""}: ${describeIssues(issues)}`],
  textOrSample: [INVALID, () => "Give either the file's text, or a workbook, or sample: true."],
  recipeOrAll: [INVALID, () => "Give either a recipeId, or all: true."],
  startOutOfReach: [INVALID, ({ today }) => `A plan starts between today, ${today}, and a year from now.`],
  takesNoRecipe: [INVALID, ({ action }) => `A recipe or menu cannot be given with ${action}. Use swap or add.`],
  noPantryChange: [INVALID, (_, to) => `Say what to change${to.either(": give add, use, remove or removeExpired")}.`],
  noListChange: [INVALID, (_, to) => `Say what to change${to.either(": give add, tick, untick, remove or restore")}.`],
  builtIn: [INVALID, ({ title }) => `${title} is built in, and cannot be removed. You can edit it instead.`],
  neverRemoved: [INVALID, ({ title }) => `${title} is built in, and no version of your own was removed.`],
  dietUnjudged: [INVALID, ({ diet }) => `Potwatch cannot tell from the ingredients what is ${diet}. Look for it as a tag, or try a diet such as vegan or gluten-free.`],
  noteTooLong: [INVALID, ({ title }) => `Your note on ${title} would be too long. Shorten it first.`],
  linkInCircle: [INVALID, ({ title, other }) =>
    other ? `${other} already uses ${title}, so neither could be made first. Unlink that one, or choose another recipe.` : `${title} cannot use itself. Choose another recipe.`],
  whichLine: [INVALID, ({ title, words, lines }, to) => lines.length > 0
    ? `${title} has several lines with "${words}": ${to.list(lines, 3)}. Give the whole line${to.either(", or its index")}.`
    : `${title} has no ingredient "${words}".${to.either(" Call recipe_get to see its lines.")}`],
  timesOfWhat: [INVALID, (_, to) => `Say which recipe is made that many times${to.either(": give to")}.`],
  collectionAtAddress: [INVALID, ({ count }) => `That address holds a collection of ${count} recipes. ${UPLOAD}`],
  tooManyInText: [INVALID, ({ count, most }) => `That text holds ${count} recipes, and the limit is ${most}. ${UPLOAD}`],
  readersBusy: ["BUSY", () => "Too much is waiting to be read, and this was not. Send it again in a minute."],
  readingStopped: [INVALID, () => "Reading this took too much time or memory, and was stopped. Send a smaller part, such as the recipe's own text.", () => ({ reason: "stopped" })],
  readerFailed: [INVALID, ({ cause }) => `Potwatch's reader failed: ${cause}. If other recipes fail too, restart the server or install it again.`, () => ({ reason: "stopped" })],
  noRecipeThere: [INVALID, () => "No recipe was found at that address. Paste its text instead."],
  noneReadable: [INVALID, ({ skipped }) => `None of these recipes could be read. ${skipped[0]}`],
  unreadable: [INVALID, ({ fault }) => fault],
  addressRefused: [INVALID, ({ fault }) => fault, ({ reason }) => ({ reason })],
  fetchFailed: ["FETCH_FAILED", ({ fault }) => fault, ({ reason }) => ({ reason })],
  noSuchTool: [NOT_FOUND, ({ name }) => `There is no tool named ${name.slice(0, 80)}. List the tools to see their names.`],
  notAnObject: [INVALID, ({ name }) => `Send the input of ${name} as a JSON object.`],
  tooDeep: [INVALID, ({ most }) => `The input is nested more than ${most} levels deep.`],
  tooManyValues: [INVALID, ({ most }) => `The input holds more than ${most} values. Send less at a time.`],
  tooManyEntries: [INVALID, ({ most, field }) => `The input has more than ${most} entries in ${field.slice(0, 80)}. Send fewer at a time.`],
  notUnicode: [INVALID, () => "The input holds text that is not valid Unicode."],
  requestIdReused: ["REQUEST_ID_REUSED", ({ name }) => `That request ID was already used for ${name} with other input. Send a new one for a new request.`],
  stale: ["STALE_REVISION", ({ what, revision, expectedRevision }) =>
    `The ${what} has changed since you read it: it is at revision ${revision}, not ${expectedRevision}. Read it again, then decide.`, ({ revision }) => ({ revision })],
  // A disk that fails as it is flushed may have kept the write after all. A retry finds out, and acts only once.
  storageFailed: ["STORAGE_FAILED", ({ problem, fault }) => `${problem === "disk" ? "That did not go through." : "Nothing was changed."} ${fault}`, ({ problem }) => ({ problem })],
};
