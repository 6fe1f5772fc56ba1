import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { type Caller, jsonSchemas, OPERATIONS, type Operation, type Service } from "@potwatch/service";
import { failureOf } from "../failure.ts";
import { briefInput, briefOutput } from "./brief-schema.ts";
import { SHOWN_ON_CARD } from "./cooking-card.ts";

let tools: Tool[] | undefined;

export function listTools(): Tool[] {
  tools ??= OPERATIONS.map(toolFor);
  return tools;
}

function toolFor(operation: Operation): Tool {
  const { name, title, description } = operation;
  const { input, output } = jsonSchemas(operation);
  return {
    name,
    title,
    description,
    inputSchema: briefInput(input),
    outputSchema: briefOutput(output),
    ...hintsFor([operation]),
  };
}

/** What a host should know of a tool that runs any of these: whether to ask first, and whether to show the card. */
export function hintsFor(operations: Operation[]): Pick<Tool, "annotations" | "_meta"> {
  const changes = operations.filter((operation) => operation.kind === "mutation");
  const givesSession = (operation: Operation): boolean => "serveAt" in jsonSchemas(operation).output.properties;
  return {
    annotations: {
      readOnlyHint: changes.length === 0,
      destructiveHint: changes.some(({ destructive }) => destructive),
      idempotentHint: changes.length === 0,
      openWorldHint: changes.some(({ fetch }) => fetch),
    },
    ...(operations.every(givesSession) && { _meta: SHOWN_ON_CARD }),
  };
}

export async function callTool(
  service: Service,
  caller: Caller,
  name: string,
  input: unknown,
): Promise<CallToolResult> {
  try {
    const result = await service.call(name, input, caller);
    return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    return { isError: true, content: [{ type: "text", text: JSON.stringify(failureOf(error).body) }] };
  }
}
