import { jsonSchemas, OPERATIONS, type Operation } from "@potwatch/service";
import type { Schema } from "../brief-schema.ts";
import type { AssistantTool } from "./tools.ts";

/** What a tool, or one `do` of it, runs. */
export interface Action {
  name: string;
  operation?: Operation;
  input: Schema;
}

/** Parts of another operation's result, too long to come unasked, and `help`, which runs none. */
const VIEWS: Record<string, { of?: string; input: Schema }> = {
  cook_timetable: {
    of: "cook_status",
    input: { properties: { dish: { type: "string" }, sessionId: { type: "string" } } },
  },
  cart_get: { of: "session_recall", input: {} },
  help: { input: { properties: { about: { type: "string" } }, required: ["about"] } },
};

const known = new Map<string, Action>();

export function actionNamed(name: string): Action | undefined {
  if (known.has(name)) return known.get(name);
  const view = Object.hasOwn(VIEWS, name) ? VIEWS[name] : undefined;
  const operation = OPERATIONS.find((each) => each.name === (view?.of ?? name));
  const input = view?.input ?? (operation && (jsonSchemas(operation).input as Schema));
  if (input) known.set(name, { name, operation, input });
  return known.get(name);
}

export const actionsOf = ({ name, does }: AssistantTool): Action[] =>
  (does ? Object.keys(does) : [name]).flatMap((each) => actionNamed(each) ?? []);

/** It can be asked again for the rest of a list, as asking changes nothing. */
export const isPaged = ({ name, operation }: Action): boolean =>
  operation?.kind !== "mutation" || name === "recipe_reading";
