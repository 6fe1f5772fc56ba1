import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { Caller, Service } from "@potwatch/service";
import { VERSION } from "../version.ts";
import { COOKING_CARD, readCookingCard } from "./cooking-card.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { RESOURCES, readResource, sessionResources, TEMPLATES } from "./resources.ts";
import { callTool, listTools } from "./tools.ts";

// Making a validator for each request would cost more than the call itself.
const jsonSchemaValidator = new AjvJsonSchemaValidator();
const capabilities = { tools: {}, resources: {}, prompts: {}, logging: {} };

export interface McpOptions {
  caller: Caller;
  assetsFolder: string;
  /** The caller may learn only what is the same for every household. */
  discovering?: boolean;
}

/** The SDK's low-level server, because its high-level one words input errors in its own way. */
export function mcpServer(service: Service, { caller, assetsFolder, discovering }: McpOptions): Server {
  const server = new Server(
    { name: "potwatch", title: "Potwatch", version: VERSION },
    { capabilities, instructions: INSTRUCTIONS, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
    callTool(service, caller, params.name, params.arguments),
  );
  server.setRequestHandler(ListResourcesRequestSchema, async () => ({
    resources: [...RESOURCES, COOKING_CARD, ...(discovering ? [] : await sessionResources(service, caller))],
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: TEMPLATES }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params: { uri } }) =>
    uri === COOKING_CARD.uri ? readCookingCard(assetsFolder) : readResource(service, caller, uri),
  );
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: listPrompts() }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => getPrompt(params.name, params.arguments));
  return server;
}
