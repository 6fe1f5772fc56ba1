import { spawnSync } from "node:child_process";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { COMMAND, mcpClientOver, potwatch, scratchDatabase, startServer } from "../../../server/src/testing/server.ts";

test("what an assistant does over stdio reaches the pages of a server on the same database", async () => {
  const server = await startServer({ env: { ALLOWED_HOSTS: "kitchen.local" } });
  const database = ["--database-path", server.database];
  const args = [COMMAND, "mcp", "--household", "home", ...database];
  const { client, call } = await mcpClientOver(new StdioClientTransport({ command: process.execPath, args }));
  try {
    const headers = { authorization: `Bearer ${(await potwatch(["token", ...database])).stdout.trim()}` };
    const live = (await fetch(`${server.url}/live`, { headers })).body.pipeThrough(new TextDecoderStream()).getReader();
    await live.read();
    await call("create_task", { title: "Pack for the pool", steps: ["Towel"], householdId: "next-door" });
    assert.match((await live.read()).value, "changed");
    await live.cancel();
    assert.match(await (await fetch(`${server.url}/tasks`, { headers })).text(), "Pack for the pool");

    const { products } = await call("product_search", { query: "rice" });
    assert.is((await fetch(products[0].mediaCard.imageUrl)).status, 200, "its pictures are signed for that server");
  } finally {
    await client.close();
    await server.stop();
  }
});

test("with --assistant it offers the short list, also to a host that opens in the way of 2026-07-28", () => {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const lines = ["server/discover", "tools/list"].map((method, id) =>
    JSON.stringify({ jsonrpc: "2.0", id, method, params: { _meta } }),
  );
  const args = [COMMAND, "mcp", "--assistant", "--database-path", scratchDatabase()];
  const { stdout } = spawnSync(process.execPath, args, {
    input: `${lines.join("\n")}\n`,
    encoding: "utf8",
    timeout: 60_000,
  });
  const [discovered, list] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).result);
  assert.match(discovered.instructions, "look_up");
  assert.ok(list.tools.some(({ name }) => name === "look_up"));
});

test("piped calls are all answered before it ends, past a broken line, and stdout holds nothing else", () => {
  const call = (id, name, input) =>
    JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: input } });
  const input = `{broken\n${call(1, "cook_plan", { dishes: ["pantry-bowl"] })}\n${call(2, "prefs_get", {})}\n`;
  const args = [COMMAND, "mcp", "--database-path", scratchDatabase()];
  const { status, stdout } = spawnSync(process.execPath, args, { input, encoding: "utf8", timeout: 30_000 });
  assert.is(status, 0);
  const answers = stdout.trim().split("\n").map(JSON.parse);
  assert.equal(answers.map(({ id, result }) => [id, result.isError]).sort(), [
    [1, undefined],
    [2, undefined],
  ]);
});

test.run();
