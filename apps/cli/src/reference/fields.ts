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

/** Shorter than this, saying it again is easier to read than a link. */
const LONG_CHARACTERS = 100;

/** Lists the fields of one page's sections. What the page has spelt out once is linked to from then on. */
export function fieldLister(without: string[] = []): (section: string, schema: Schema) => string[] {
  const firstIn = new Map<string, string>();
  return (section, schema) => {
    const earlier = (text: string): string | undefined => {
      const link = firstIn.get(text);
      if (!link && text.length > LONG_CHARACTERS) firstIn.set(text, `[${section}](#${section.toLowerCase()})`);
      return link;
    };
    const fields = fieldsOf(schema).filter(({ key }) => !without.includes(key));
    const same = earlier(JSON.stringify(fields));
    if (same && fields.length > 1) return [`- As in ${same}`];
    return fields.map(({ key, name, field }) => {
      const link = earlier(`${key}: ${typeOf(field)}`);
      const line = link ? `- \`${name}\`, as in ${link}` : `- \`${name}: ${typeOf(field)}\``;
      return field.description ? `${line}. ${field.description}` : line;
    });
  };
}
