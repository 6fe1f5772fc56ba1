import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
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
  const changes = operation.kind === "mutation";
  return {
    name,
    title,
    description,
    inputSchema: briefInput(input),
    outputSchema: briefOutput(output),
    annotations: {
      readOnlyHint: !changes,
      destructiveHint: changes && operation.destructive === true,
      idempotentHint: !changes,
      openWorldHint: changes && operation.fetch !== undefined,
    },
    ...(name.startsWith("cook_") && "timers" in output.properties && { _meta: SHOWN_ON_CARD }),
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
