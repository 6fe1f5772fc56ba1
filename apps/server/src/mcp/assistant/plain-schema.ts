import { isDeepStrictEqual } from "node:util";
import type { Schema } from "../brief-schema.ts";

/** Each list holds paths, such as "kitchen.ovens". */
export interface Trimming {
  unlisted: string[];
  /** Objects whose fields are left to `help`. */
  bare: string[];
  undescribed: string[];
}

/**
 * A schema in the few keywords that every host takes: each part has one type, or is an anyOf of such parts. The server
 * still checks bounds and formats. A description that recurs is given once.
 */
export function plainSchema(root: Schema, { unlisted, bare, undescribed }: Trimming): Schema {
  const said = new Set<string>();

  function plain(schema: Schema, path: string): Schema {
    const { description = schema.format === "date-time" ? "ISO 8601 with offset" : undefined } = schema;
    const isNews = description !== undefined && !said.has(description) && !undescribed.includes(path);
    if (isNews) said.add(description);
    return { ...shape(schema, path), ...(isNews && { description }) };
  }

  function shape(schema: Schema, path: string): Schema {
    const { anyOf, items, enum: choices, properties = {}, required = [] } = schema;
    if (anyOf) {
      const all = branches(schema).filter((branch) => branch.type !== "null" && isUsable(branch, path));
      const [first, ...rest] = all.filter((branch, at) => all.findIndex((other) => isAlike(other, branch)) === at);
      return first && rest.length === 0
        ? shape(first, path)
        : { anyOf: [first ?? {}, ...rest].map((branch) => shape(branch, path)) };
    }
    const type = [schema.type ?? "string"].flat().find((each) => each !== "null");
    if (type === "array") return { type, items: plain(items ?? {}, path) };
    if (type !== "object") return { type, ...(type === "string" && choices ? { enum: choices } : {}) };
    if (bare.includes(path)) return { type, additionalProperties: true };
    const fields = Object.entries(properties).filter(([name]) => isListed(path, name));
    const values = schema.additionalProperties as Schema | undefined;
    return {
      type,
      properties: Object.fromEntries(fields.map(([name, field]) => [name, plain(field, within(path, name))])),
      ...(required.length > 0 && { required }),
      ...(values && { additionalProperties: values.type ? shape(values, path) : true }),
    };
  }

  const isListed = (path: string, name: string): boolean => !unlisted.includes(within(path, name));

  /** It can be filled in with the fields that are listed. */
  function isUsable({ items, properties, required = [] }: Schema, path: string): boolean {
    if (items) return isUsable(items, path);
    return (
      !properties ||
      (required.every((name) => isListed(path, name)) && Object.keys(properties).some((name) => isListed(path, name)))
    );
  }

  return plain(root, "");
}

const within = (path: string, name: string): string => (path ? `${path}.${name}` : name);
const branches = (schema: Schema): Schema[] => schema.anyOf?.flatMap(branches) ?? [schema];
const outline = ({ type, enum: choices, items, properties = {} }: Schema): unknown => [
  type,
  choices,
  items && outline(items),
  Object.keys(properties),
];
const isAlike = (one: Schema, other: Schema): boolean => isDeepStrictEqual(outline(one), outline(other));
