import { isDeepStrictEqual } from "node:util";
import type { Tool } from "@modelcontextprotocol/server";

// Every assistant reads the whole tool list in every conversation. OpenAPI has the schemas in full.

export interface Schema {
  type?: string | string[];
  description?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  [keyword: string]: unknown;
}

/** Bounds that only guard the server. It still checks them, and its error names the one that was broken. */
function isGuard(keyword: string, value: unknown): boolean {
  if (keyword === "maximum" || keyword === "maxItems") return Number(value) >= 20;
  if (keyword === "additionalProperties") return isDeepStrictEqual(value, {});
  return ["minLength", "maxLength", "propertyNames"].includes(keyword);
}

export function briefInput(schema: object): Tool["inputSchema"] {
  return brief(schema as Schema, Number.POSITIVE_INFINITY) as Tool["inputSchema"];
}

/** A result's fields and theirs. Anything deeper is described as an object. */
export function briefOutput(schema: object): Tool["outputSchema"] {
  return brief(schema as Schema, 2) as Tool["outputSchema"];
}

function brief(schema: Schema, levels: number): Schema {
  const { properties, items, anyOf, ...keywords } = schema;
  // Home Assistant refuses a whole server over one schema that has no type.
  if (isDeepStrictEqual(schema, {}) || (properties && levels === 0)) return { type: "object" };
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, brief(field, levels - 1)]);
  return {
    ...Object.fromEntries(Object.entries(keywords).filter(([keyword, value]) => !isGuard(keyword, value))),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: brief(items, levels) }),
    ...(anyOf && { anyOf: anyOf.map((choice) => brief(choice, levels)) }),
  };
}
