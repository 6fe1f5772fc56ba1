import type { z } from "zod";

export type Schema = z.core.JSONSchema.BaseSchema;

const schemaIn = (part: unknown): Schema =>
  typeof part === "object" && part !== null && !Array.isArray(part) ? (part as Schema) : {};

/** A schema in one line, much as TypeScript would write it. */
export function typeOf(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(typeOf).join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((each) => JSON.stringify(each)).join(" | ");
  if (schema.type === "array") {
    const item = schemaIn(schema.items);
    return item.anyOf || item.oneOf || item.enum ? `(${typeOf(item)})[]` : `${typeOf(item)}[]`;
  }
  if (schema.properties)
    return `{${fieldsOf(schema)
      .map(({ name, field }) => `${name}: ${typeOf(field)}`)
      .join(", ")}}`;
  if (schema.type === "object") return `{[name]: ${typeOf(schemaIn(schema.additionalProperties))}}`;
  if (schema.format === "date-time") return "instant";
  return schema.format === "date" ? "date" : [schema.type ?? "any"].flat().join(" | ");
}

function fieldsOf(schema: Schema): { key: string; name: string; field: Schema }[] {
  return Object.entries(schema.properties ?? {}).map(([key, field]) => ({
    key,
    name: schema.required?.includes(key) ? key : `${key}?`,
    field: schemaIn(field),
  }));
}

/** A Markdown table of an object's fields. No lines at all if it has none but those in `without`. */
export function fieldTable(heading: string, schema: Schema, without: string[] = []): string[] {
  const cell = (text: string): string => text.replaceAll("|", "\\|");
  const rows = fieldsOf(schema)
    .filter(({ key }) => !without.includes(key))
    .map(({ name, field }) => `| \`${name}\` | \`${cell(typeOf(field))}\` | ${cell(field.description ?? "")} |`);
  return rows.length > 0 ? [`| ${heading} | Type | Note |`, "| --- | --- | --- |", ...rows, ""] : [];
}
