import { AREAS, cookStatus, EVENTS, jsonSchemas, type Operation } from "@potwatch/service";
import { z } from "zod";
import { fieldLister } from "./fields.ts";

const GENERATED = "<!-- Written by `npm run docs`. Change the schemas, and not this file. -->";
const COMMON = ["householdId", "requestId", "speech", "replayed"];

const TOOLS_INTRODUCTION = `# Tools

Each tool is called over MCP at \`/mcp\`, or as \`POST /api/TOOL\` with the same JSON, and is reached
[in short](assistants.md#the-assistants-address) at \`/mcp/assistant\`. \`/api/openapi.json\` has the exact
schemas, with their limits. Durations are in seconds unless a name says otherwise. An instant is ISO 8601 with an offset.

| On | Field | Meaning |
| --- | --- | --- |
| Every input | \`householdId?\` | Any id names a household; \`home\` by default. With sign-in, the credential decides. |
| Every change | \`requestId?\` | Made up if absent, and returned. A retry changes nothing, and gets the first result with \`replayed: true\`. |
| Every result | \`speech\` | Under 75 words, complete without a screen. |

A failure is \`{"error": {"code", "message"}}\`: over MCP as the first text of an \`isError\` result, and over HTTP with a 4xx
status, or 503 if the database cannot be written. The message says what to do, and nothing was changed.
`;

const titled = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, "", ...lines, ""] : []);

function toolSection(operation: Operation, list: ReturnType<typeof fieldLister>): string[] {
  const { name } = operation;
  const { input, output } = jsonSchemas(operation);
  const takes = titled("Takes:", list(name, input));
  const returnsSession = operation.outlineSchema !== undefined;
  const session = `Returns the session, as [${cookStatus.name}](#${cookStatus.name}) does`;
  const result = returnsSession
    ? [
        output.required?.includes("sessionId")
          ? `${session}.`
          : `${session}, or with no session \`{revision, now, timers}\`.`,
        "",
      ]
    : titled("Returns:", list(name, output));
  const kind = operation.kind === "query" ? " It changes nothing." : "";
  return [`### ${name}`, "", `${operation.description}${kind}`, "", ...takes, ...result];
}

function toolsPage(): string {
  const index = AREAS.map(
    ({ title, operations }) => `| ${title} | ${operations.map(({ name }) => `[${name}](#${name})`).join(", ")} |`,
  );
  const list = fieldLister(COMMON);
  const sections = AREAS.flatMap(({ title, operations }) => [
    `## ${title}`,
    "",
    ...operations.flatMap((each) => toolSection(each, list)),
  ]);
  return [GENERATED, "", TOOLS_INTRODUCTION, "| Area | Tools |", "| --- | --- |", ...index, "", ...sections].join("\n");
}

const EVENTS_INTRODUCTION = `# Events

Everything that can be in the log, by the kind of stream that holds it. \`potwatch log --json\` prints each event with these
fields as its \`data\`. An instant is ISO 8601 in UTC. An event is of version 1 unless it says otherwise.
[The architecture](architecture.md#the-log) has the rules.
`;

function eventsPage(): string {
  const list = fieldLister();
  const sections = Object.entries(EVENTS).flatMap(([kind, events]) => [
    `## ${kind}`,
    "",
    ...Object.entries(events).flatMap(([type, { version, description, data }]) => [
      `### ${type}`,
      "",
      version > 1 ? `Version ${version}. ${description}` : description,
      "",
      ...list(type, z.toJSONSchema(data)),
      "",
    ]),
  ]);
  return [GENERATED, "", EVENTS_INTRODUCTION, ...sections].join("\n");
}

/** The pages of the manual that follow from the schemas. */
export function referencePages(): { file: URL; text: string }[] {
  const inDocs = (name: string): URL => new URL(`../../../../docs/${name}`, import.meta.url);
  return [
    { file: inDocs("tools.md"), text: toolsPage() },
    { file: inDocs("events.md"), text: eventsPage() },
  ];
}
