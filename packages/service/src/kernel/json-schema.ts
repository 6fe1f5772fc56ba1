import { z } from "zod";
import type { Operation } from "./operation.ts";

export type ObjectSchema = z.core.JSONSchema.ObjectSchema & {
  properties: Record<string, z.core.JSONSchema.BaseSchema>;
};

/** An operation's schemas as clients see them. Results are left open, so that a field can be added without a break. */
export function jsonSchemas(operation: Operation): { input: ObjectSchema; output: ObjectSchema } {
  return { input: compact(operation.inputSchema), output: compact(operation.outlineSchema ?? operation.outputSchema) };
}

function compact(schema: z.ZodType): ObjectSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema }) {
      // These only restate "integer" and "format", at a cost in every assistant's context.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  return rest as ObjectSchema;
}
