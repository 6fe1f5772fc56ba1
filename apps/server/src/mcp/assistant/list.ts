import type { Tool } from "@modelcontextprotocol/server";
import type { Schema } from "../brief-schema.ts";
import { hintsFor } from "../tools.ts";
import { type Action, actionsOf } from "./actions.ts";
import { plainSchema } from "./plain-schema.ts";
import { ASSISTANT_TOOLS, type AssistantTool } from "./tools.ts";

/** Programs send these. A tool with `do` takes them without listing them. */
const FOR_PROGRAMS = ["householdId", "requestId", "expectedRevision", "seenRevision", "lenient", "occurredAt"];
const ON_NEARLY_ALL = [...FOR_PROGRAMS, "sessionId"];

const PAGING: Record<string, Schema> = {
  list: { type: "string", description: "With from, as in an entry of more" },
  from: { type: "integer" },
};

let tools: Tool[] | undefined;

export function listAssistantTools(): Tool[] {
  tools ??= ASSISTANT_TOOLS.map(toolFor);
  return tools;
}

/** Such as "cook_redo(step, keep?)". */
export function signature(
  { name, input: { properties = {}, required = [] } }: Action,
  unlisted: string[] = [],
): string {
  const fields = Object.keys(properties).filter((field) => !ON_NEARLY_ALL.includes(field) && !unlisted.includes(field));
  return `${name}(${fields.map((field) => (required.includes(field) ? field : `${field}?`)).join(", ")})`;
}

function toolFor(tool: AssistantTool): Tool {
  const { name, title, description, does, unlisted = [], bare = [] } = tool;
  const actions = actionsOf(tool);
  const operations = actions.flatMap(({ operation }) => operation ?? []);
  const lines = actions.map((action) => [signature(action, unlisted), does?.[action.name]].filter(Boolean).join(": "));
  const input = does ? merged(actions) : (actions[0]?.input ?? {});
  const paged = { ...input, properties: { ...input.properties, ...(tool.paged && PAGING) } };
  const { annotations: { idempotentHint: _implied, ...annotations } = {}, _meta } = hintsFor(operations);
  return {
    name,
    title: title ?? operations[0]?.title,
    description: does
      ? [description ?? [], "do is one of:", lines].flat().join("\n")
      : (description ?? operations[0]?.description),
    inputSchema: plainSchema(paged, {
      unlisted: does ? [...FOR_PROGRAMS, ...unlisted] : unlisted,
      bare,
      undescribed: ON_NEARLY_ALL,
    }) as Tool["inputSchema"],
    annotations,
    ...(_meta && { _meta: { ui: _meta.ui } }),
  };
}

/** One flat object, as hosts refuse a choice at a schema's root. The operation checks the fields that are its own. */
function merged(actions: Action[]): Schema {
  const properties: Record<string, Schema> = { do: { type: "string", enum: actions.map(({ name }) => name) } };
  for (const [name, field] of actions.flatMap(({ input }) => Object.entries(input.properties ?? {}))) {
    const earlier = properties[name];
    properties[name] = earlier
      ? {
          anyOf: [earlier, field],
          description: earlier.description === field.description ? field.description : undefined,
        }
      : field;
  }
  return { type: "object", properties, required: ["do"] };
}
