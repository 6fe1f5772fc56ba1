import { AREAS, jsonSchemas, type Operation } from "@potwatch/service";
import { VERSION } from "../version.ts";

const FAILURE = {
  type: "object",
  required: ["error"],
  properties: {
    error: {
      type: "object",
      required: ["code", "message"],
      properties: {
        code: { type: "string", examples: ["INVALID_INPUT", "NOT_FOUND", "STALE_REVISION", "RATE_LIMITED"] },
        message: { type: "string", description: "What to do about it" },
      },
    },
  },
};

const json = (schema: object): object => ({ "application/json": { schema } });

let paths: object | undefined;

export function openApiDocument(origin: string, signIn: boolean): object {
  paths ??= Object.fromEntries(
    AREAS.flatMap(({ title, operations }) => operations.map((each) => [`/api/${each.name}`, pathOf(each, title)])),
  );
  return {
    openapi: "3.1.0",
    info: {
      title: "Potwatch",
      version: VERSION,
      description: "The MCP tools as JSON, with the same input and results.",
    },
    servers: [{ url: origin }],
    security: signIn ? [{ token: [] }] : [{}, { token: [] }],
    tags: AREAS.map(({ title }) => ({ name: title })),
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", description: 'From "potwatch token"' } },
      responses: { Refused: { description: "Refused; nothing was changed", content: json(FAILURE) } },
    },
  };
}

function pathOf(operation: Operation, area: string): object {
  const { input, output } = jsonSchemas(operation);
  return {
    post: {
      operationId: operation.name,
      summary: operation.title,
      description: operation.description,
      tags: [area],
      requestBody: { required: (input.required ?? []).length > 0, content: json(input) },
      responses: {
        200: { description: "The result", content: json(output) },
        "4XX": { $ref: "#/components/responses/Refused" },
      },
    },
  };
}
