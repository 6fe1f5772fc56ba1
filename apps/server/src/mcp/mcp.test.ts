import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { OPERATIONS } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { guardedApp, ORIGIN } from "../testing/guarded.ts";
import { mcpClientOf, testApp } from "../testing/server.ts";

const connect = () => mcpClientOf(testApp().app);
const read = async (client, uri) => JSON.parse((await client.readResource({ uri })).contents[0].text);
const failure = (promise) => promise.then(assert.unreachable, (error) => error);

test("it speaks each protocol version from 2025-03-26, and offers its newest for one that it does not know", async () => {
  const { rpc } = guardedApp().script();
  async function agreed(protocolVersion) {
    const hello = { protocolVersion, capabilities: {}, clientInfo: { name: "host", version: "1" } };
    return (await (await rpc("initialize", hello)).json()).result.protocolVersion;
  }
  const callIn = (version) => rpc("tools/call", { name: "prefs_get" }, { "mcp-protocol-version": version });
  for (const version of ["2025-03-26", "2025-06-18", "2025-11-25"]) {
    assert.is(await agreed(version), version);
    const { result } = await (await callIn(version)).json();
    assert.equal(JSON.parse(result.content[0].text), result.structuredContent);
  }
  assert.is(await agreed("2099-01-01"), "2025-11-25");
  assert.is((await callIn("2099-01-01")).status, 400);
});

test("both addresses speak 2026-07-28 to the official client, with the same sign-in", async () => {
  const { script, stranger } = guardedApp();
  async function connectAs({ request }, address) {
    const client = new Client({ name: "host", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await client.connect(new StreamableHTTPClientTransport(new URL(address, ORIGIN), { fetch: request }));
    return client;
  }
  for (const address of ["/mcp", "/mcp/assistant"]) {
    await failure(connectAs(stranger, address));
    const client = await connectAs(script(), address);
    assert.is(client.getNegotiatedProtocolVersion(), "2026-07-28");
    assert.match(client.getInstructions(), "Time is never evidence");
    assert.ok((await client.listTools()).tools.some(({ name }) => name === "cook_plan"));
    const { structuredContent } = await client.callTool({ name: "cook_plan", arguments: { dishes: ["pantry-bowl"] } });
    assert.is((await read(client, `potwatch://sessions/${structuredContent.sessionId}`)).status, "active");
    assert.is((await failure(client.readResource({ uri: "potwatch://cellar" }))).code, -32602);
    await client.close();
  }
});

test("what is not a call gets the status that the protocol gives it", async () => {
  const { json, request } = guardedApp().script();
  assert.is((await json("/mcp", { jsonrpc: "2.0", method: "notifications/initialized" })).status, 202);
  for (const method of ["GET", "DELETE"]) assert.is((await request("/mcp", { method })).status, 405);
  assert.is((await (await request("/mcp", { method: "POST", body: "{broken" })).json()).error.code, -32700);
  for (const body of [null, 7, { method: "ping" }]) assert.is((await json("/mcp", body)).status, 400);
  assert.is((await json("/mcp", "x".repeat(5_000_000))).status, 413);
});

test("every operation is a tool with schemas and honest hints, and a tool takes a kilobyte at the mean", async () => {
  const { tools } = await (await connect()).client.listTools();
  assert.equal(
    tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]),
    OPERATIONS.map(({ name, kind }) => [name, kind === "query"]),
  );
  for (const { name, outputSchema } of tools) assert.ok(outputSchema.required.includes("speech"), name);
  const forTheModel = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  assert.ok(JSON.stringify(forTheModel).length < 1024 * tools.length);
});

test("instructions, prompts and descriptions name only tools that exist", async () => {
  const { client } = await connect();
  const { tools } = await client.listTools();
  const { prompts } = await client.listPrompts();
  const asked = await Promise.all(prompts.map(({ name }) => client.getPrompt({ name })));
  const words = JSON.stringify([client.getInstructions(), asked, tools]).replaceAll("\\n", " ");
  const named = new Set(words.match(/\b(cook|timer|recipe|pantry|prefs|meal|shop|cart|session|kitchen)_[a-z_]+/g));
  assert.equal(
    [...named].filter((name) => !tools.some((tool) => tool.name === name)),
    [],
  );
});

test("a prompt carries what the person said, and an unknown one names those that exist", async () => {
  const { client } = await connect();
  const { messages } = await client.getPrompt({ name: "plan_the_week", arguments: { days: "3", wishes: "" } });
  assert.match(messages[0].content.text, /\ndays: 3$/);
  assert.match((await failure(client.getPrompt({ name: "bake" }))).message, "get_dinner_back_on_track");
});

test("a refusal is a tool error in words, with a bound that the tool list leaves out", async () => {
  const { call } = await connect();
  assert.match((await call("create_task", { title: "x".repeat(500), steps: ["One"] })).error.message, /title.*200/);
  assert.is((await call("make_tea")).error.code, "NOT_FOUND");
});

test("resources give the pantry, the sessions and their journals as they stand", async () => {
  const { client, call } = await connect();
  await call("pantry_upsert", { items: [{ name: "rice", quantity: 500, unit: "g" }] });
  const { sessionId } = await call("cook_plan", { dishes: ["pantry-bowl"] });
  await call("cook_pause", { note: "The doorbell" });
  const { resources } = await client.listResources();
  assert.ok(resources.some(({ uri }) => uri === `potwatch://sessions/${sessionId}/journal`));
  assert.is((await read(client, "potwatch://pantry")).items[0].name, "rice");
  assert.equal((await read(client, "potwatch://pantry?householdId=flat")).items, []);
  assert.is((await read(client, `potwatch://sessions/${sessionId}`)).status, "paused");
  assert.match(JSON.stringify(await read(client, `potwatch://sessions/${sessionId}/journal`)), "The doorbell");
  for (const uri of ["potwatch://cellar", "potwatch://recipes/no%20such%", "file:///pantry"]) {
    assert.is((await failure(client.readResource({ uri }))).code, -32002, uri);
  }
});

test.run();
