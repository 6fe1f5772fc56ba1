import {
  type JSONRPCMessage,
  type ProtocolEra,
  ProtocolErrorCode,
  Server,
  type Transport,
} from "@modelcontextprotocol/server";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import type { Caller, Service } from "@potwatch/service";
import { VERSION } from "../version.ts";
import { callAssistantTool } from "./assistant/call.ts";
import { listAssistantTools } from "./assistant/list.ts";
import { COOKING_CARD, readCookingCard } from "./cooking-card.ts";
import { ASSISTANT_INSTRUCTIONS, INSTRUCTIONS } from "./instructions.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { RESOURCES, readResource, sessionResources, TEMPLATES } from "./resources.ts";
import { callTool, listTools } from "./tools.ts";

// Making a validator for each request would cost more than the call itself.
const jsonSchemaValidator = new AjvJsonSchemaValidator();
const capabilities = { tools: {}, resources: {}, prompts: {}, logging: {} };

/** The two differ only in their tools: one for each operation, or few with short results. */
const ADDRESSES = {
  "/mcp": { instructions: INSTRUCTIONS, list: listTools, call: callTool },
  "/mcp/assistant": { instructions: ASSISTANT_INSTRUCTIONS, list: listAssistantTools, call: callAssistantTool },
};

export type McpAddress = keyof typeof ADDRESSES;

export interface McpOptions {
  address: McpAddress;
  caller: Caller;
  assetsFolder: string;
  /** The caller may learn only what is the same for every household. */
  discovering?: boolean;
}

/** The SDK's low-level server, because its high-level one words input errors in its own way. */
export function mcpServer(service: Service, options: McpOptions, era: ProtocolEra): Server {
  const { address, caller, assetsFolder, discovering } = options;
  const { instructions, list, call } = ADDRESSES[address];
  const server = new (era === "legacy" ? ServerOf2025 : Server)(
    { name: "potwatch", title: "Potwatch", version: VERSION },
    { capabilities, instructions, jsonSchemaValidator },
  );
  server.setRequestHandler("tools/list", () => ({ tools: list() }));
  server.setRequestHandler("tools/call", ({ params }) => call(service, caller, params.name, params.arguments));
  server.setRequestHandler("resources/list", async () => ({
    resources: [...RESOURCES, COOKING_CARD, ...(discovering ? [] : await sessionResources(service, caller))],
  }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: TEMPLATES }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) =>
    uri === COOKING_CARD.uri ? readCookingCard(assetsFolder, address) : readResource(service, caller, uri),
  );
  server.setRequestHandler("prompts/list", () => ({ prompts: listPrompts() }));
  server.setRequestHandler("prompts/get", ({ params }) => getPrompt(params.name, params.arguments));
  return server;
}

/** The 2025 revisions have a code of their own for a missing resource, where the SDK sends that of 2026. */
class ServerOf2025 extends Server {
  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(withCodeOf2025(message), options);
    return super.connect(transport);
  }
}

function withCodeOf2025(message: JSONRPCMessage): JSONRPCMessage {
  if (!("error" in message) || !Object.hasOwn(message.error.data ?? {}, "uri")) return message;
  return { ...message, error: { ...message.error, code: ProtocolErrorCode.ResourceNotFound } };
}
