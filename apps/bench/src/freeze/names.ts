import { isDeepStrictEqual } from "node:util";
import { EVENTS, versionsOf } from "@potwatch/events";
import { createApp } from "@potwatch/server";
import { jsonSchemas, OPERATIONS, type Operation, openService } from "@potwatch/service";
import { program } from "../../../cli/src/program.ts";
import { refusedNow, type Shape, shapeOf, withheldNow } from "./shapes.ts";

/** All that outside programs and stored logs rely on. */
export interface PublicNames {
  names: string[];
  /** A shape that equals an earlier one is given as that one's key. */
  shapes: Record<string, Shape | string>;
}

function commandNames(): string[] {
  return program.commands.flatMap((command) => {
    const name = `potwatch ${command.name()}`;
    const flags = command.options.flatMap(({ long, envVar }) => [
      `${name} ${long}`,
      ...(envVar ? [`${envVar} for ${name}`] : []),
    ]);
    return [name, ...command.registeredArguments.map((_, at) => `${name} argument ${at + 1}`), ...flags];
  });
}

async function serverNames(): Promise<string[]> {
  const service = openService({ databasePath: ":memory:" });
  const settings = { allowedHosts: [], assetsFolder: "" };
  const { routes } = createApp(service, { ...settings, publicUrl: "https://kitchen.example" });
  const open = createApp(service, settings);
  async function listed(what: string, list: string, key: string): Promise<string[]> {
    const response = await open.request("http://localhost/mcp", {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: `${what}/list` }),
    });
    return (await response.json()).result[list].map((each: Record<string, string>) => `MCP ${list} ${each[key]}`);
  }
  const names = [
    ...routes
      .filter(({ method }) => method !== "ALL")
      .map(({ method, path }) => `${method} ${path.replace(/:\w+/g, ":")}`),
    ...(await listed("resources", "resources", "uri")),
    ...(await listed("resources/templates", "resourceTemplates", "uriTemplate")),
    ...(await listed("prompts", "prompts", "name")),
  ];
  await service.close();
  return names;
}

function allShapes(): [string, Shape][] {
  const tools = OPERATIONS.flatMap((operation): [string, Shape][] => {
    // Clients are shown only an outline of some results, but get the whole.
    const { input, output } = jsonSchemas({ ...operation, outlineSchema: undefined } as Operation);
    return [
      [`input ${operation.name}`, shapeOf(input)],
      [`result ${operation.name}`, shapeOf(output)],
    ];
  });
  const events = Object.entries(EVENTS).flatMap(([kind, types]) =>
    Object.entries(types).flatMap(([type, latest]) =>
      versionsOf(latest).map(({ version, data }): [string, Shape] => [
        `event ${kind} ${type} ${version}`,
        shapeOf(data.toJSONSchema({ io: "input" })),
      ]),
    ),
  );
  return [...tools, ...events];
}

export async function publicNames(): Promise<PublicNames> {
  const all = allShapes();
  const shapes = all.map(([key, shape]) => {
    const [first = key] = all.find(([, other]) => isDeepStrictEqual(other, shape)) ?? [];
    return [key, first === key ? shape : first];
  });
  return {
    names: [...new Set([...commandNames(), ...(await serverNames())])].sort(),
    shapes: Object.fromEntries(shapes),
  };
}

function shapeIn({ shapes }: PublicNames, key: string): Shape | undefined {
  const found = shapes[key];
  return typeof found === "string" ? (shapes[found] as Shape) : found;
}

/** What a program or a log made for `was` would trip over. Additions are no trouble. */
export function breaks(was: PublicNames, is: PublicNames): string[] {
  const gone = was.names.filter((name) => !is.names.includes(name)).map((name) => `${name} is gone`);
  const changed = Object.keys(was.shapes).flatMap((key) => {
    const [old = {}, now] = [shapeIn(was, key), shapeIn(is, key)];
    if (!now) return [`${key} is gone`];
    return (key.startsWith("result") ? withheldNow : refusedNow)(old, now).map((fault) => `${key}: ${fault}`);
  });
  return [...gone, ...changed];
}
