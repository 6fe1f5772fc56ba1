import { OPERATIONS } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { guardedApp, ORIGIN } from "../testing/guarded.ts";

test("a tool gives the same result as JSON and over MCP, and a retry through the other acts once", async () => {
  const { call, rpc } = guardedApp().script();
  const input = { title: "Pack", steps: ["Towel"], requestId: "once" };
  const first = await call("create_task", input);
  const { result } = await (await rpc("tools/call", { name: "create_task", arguments: input })).json();
  assert.equal(result.structuredContent, { ...first, replayed: true });
});

test("each kind of fault has its status and its code", async () => {
  const { request } = guardedApp().script();
  const faults = [
    ["POST", "/api/create_task", "{broken", 400, "INVALID_INPUT"],
    ["POST", "/api/create_task", "[]", 400, "INVALID_INPUT"],
    ["POST", "/api/make_tea", "", 404, "NOT_FOUND"],
    ["POST", "/api/pantry/query", "", 404, "NOT_FOUND"],
    ["GET", "/api/pantry_query", undefined, 405, "METHOD_NOT_ALLOWED"],
    ["POST", "/api/cart_confirm", "", 409, "NO_DRAFT"],
    ["POST", "/api/recipe_import", " ".repeat(5_000_000), 413, "TOO_LARGE"],
  ];
  for (const [method, path, body, ...expected] of faults) {
    const answer = await request(path, { method, body });
    assert.equal([answer.status, (await answer.json()).error.code], expected, path);
  }
});

test("OpenAPI describes every operation in full, at the server's public address", async () => {
  const { paths, servers, security } = await (await guardedApp().script().request("/api/openapi.json")).json();
  assert.equal(
    Object.keys(paths),
    OPERATIONS.map(({ name }) => `/api/${name}`),
  );
  assert.equal([servers, security], [[{ url: ORIGIN }], [{ token: [] }]]);
  const { schema } = paths["/api/create_task"].post.requestBody.content["application/json"];
  assert.is(schema.properties.title.maxLength, 200);
});

test.run();
