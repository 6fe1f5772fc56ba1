// biome-ignore-all lint/plugin: reads addresses
import { unescape as decoded } from "node:querystring";
import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
  type ResourceTemplateType,
  UriTemplate,
} from "@modelcontextprotocol/server";
import { type Caller, cookSessions, type Service } from "@potwatch/service";
import { failureOf } from "../failure.ts";

const mimeType = "application/json";

/** Each resource is the result of a tool that changes nothing. What stands in braces is that tool's input. */
const SOURCES: [path: string, tool: string, title: string][] = [
  ["pantry", "pantry_query", "Pantry"],
  ["preferences", "prefs_get", "Diets, allergies and the kitchen"],
  ["meal-plan", "meal_plan_get", "Meal plan"],
  ["shopping-list", "shop_list_get", "Shopping list"],
  ["sessions", "cook_sessions", "Cooking sessions"],
  ["tasks", "list_tasks", "Checklists"],
  ["sessions/{sessionId}", "cook_status", "Cooking session"],
  ["sessions/{sessionId}/journal", "cook_journal", "Journal"],
  ["recipes/{recipeId}", "recipe_get", "Recipe"],
  ["tasks/{taskId}", "get_checkpoint", "Checklist"],
];

const ALL = SOURCES.map(([path, tool, title]) => ({
  template: new UriTemplate(`potwatch://${path}`),
  tool,
  about: {
    name: path.replace(/s\/\{\w+\}/, "").replace("/", "-"),
    title,
    description: `As ${tool} gives it`,
    mimeType,
  },
}));

export const RESOURCES: Resource[] = ALL.filter(({ template }) => template.variableNames.length === 0).map(
  ({ template, about }) => ({ uri: String(template), ...about }),
);

/** The open sessions and the last that ended, each with its journal. */
export async function sessionResources(service: Service, caller: Caller): Promise<Resource[]> {
  const { sessions } = await service.run(cookSessions, {}, caller);
  return sessions.flatMap(({ sessionId, title, status }) =>
    ALL.filter(({ template }) => template.variableNames.includes("sessionId")).map(({ template, about }) => ({
      ...about,
      uri: template.expand({ sessionId }),
      name: `${about.name} ${sessionId}`,
      title: `${about.title}: ${title} (${status})`,
    })),
  );
}

export const TEMPLATES: ResourceTemplateType[] = ALL.filter(({ template }) => template.variableNames.length > 0).map(
  ({ template, about }) => ({ uriTemplate: String(template), ...about }),
);

/** `?householdId=` counts for as much as it does in a tool's input. */
export async function readResource(service: Service, caller: Caller, uri: string): Promise<ReadResourceResult> {
  const [address = "", query] = uri.slice(0, 2000).split("?");
  const source = ALL.find(({ template }) => template.match(address));
  if (!source) throw new ResourceNotFoundError(address, "There is no such resource. List them to see their URIs.");
  const ids = Object.entries(source.template.match(address) ?? {}).map(([name, id]) => [name, decoded(String(id))]);
  const input = { ...Object.fromEntries(ids), householdId: new URLSearchParams(query).get("householdId") };
  try {
    return { contents: [{ uri, mimeType, text: JSON.stringify(await service.call(source.tool, input, caller)) }] };
  } catch (error) {
    const { status, body } = failureOf(error);
    if (status < 500) throw new ResourceNotFoundError(address, body.error.message);
    throw new ProtocolError(ProtocolErrorCode.InternalError, body.error.message);
  }
}
