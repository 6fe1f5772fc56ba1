import { jsonSchemas, OPERATIONS } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { guardedApp } from "../testing/guarded.ts";

// These tests walk the lists of operations, resources and routes, so a new one is covered as soon as it is added.

const THEIRS = "next-door";
const SECRET = /zanzibar/i;

/** A neighbour with something of every kind, all marked with one word. */
async function twoHouseholds() {
  const kitchen = guardedApp();
  const neighbour = kitchen.script(THEIRS);
  async function made(tool, input) {
    const result = await neighbour.call(tool, input);
    assert.is(result.error, undefined, tool);
    return result;
  }
  const requestId = "first";
  await made("pantry_upsert", { items: [{ name: "zanzibar quince", quantity: 2 }], requestId });
  await made("prefs_set", { avoid: ["zanzibar pepper"] });
  const recipe = { id: "stew", title: "Zanzibar stew", ingredients: ["1 zanzibar bean"], instructions: ["Simmer."] };
  const { recipeId } = await made("recipe_save", { recipe });
  await made("meal_plan", { days: 2 });
  await made("shop_list_build", { meals: [{ recipeId, servings: 2 }] });
  const { cartId } = (await made("cart_draft", { lines: [{ name: "rice" }, { name: "zanzibar" }] })).cart;
  const { taskId } = await made("create_task", { title: "Pack for Zanzibar", steps: ["Hat"] });
  await made("timer_set", { label: "Zanzibar tea", seconds: 60 });
  const { sessionId } = await made("cook_plan", { dishes: [recipeId] });
  await made("cook_pause", { note: "A call from Zanzibar" });

  const rowsOf = (table) =>
    kitchen.service.log.database.prepare(`SELECT * FROM ${table} WHERE household = ?`).all(THEIRS);
  const history = () => JSON.stringify(["events", "receipts", "credentials"].map(rowsOf));
  const before = history();
  return {
    ...kitchen,
    neighbour,
    ids: { householdId: THEIRS, requestId, recipeId, cartId, taskId, sessionId },
    untouched: (after) => assert.ok(history() === before, `${after} changes nothing next door`),
  };
}

/** The least that fits a schema, with the neighbour's ids wherever they are taken. */
function sample(schema, ids) {
  if (schema.anyOf) return sample(schema.anyOf[0], ids);
  if (schema.enum) return schema.enum[0];
  if (schema.type === "array") return [sample(schema.items, ids)];
  if (schema.type === "boolean") return true;
  if (schema.type === "string")
    return { date: "2027-03-05", "date-time": "2027-03-05T19:00:00Z" }[schema.format] ?? ids.recipeId;
  if (schema.type !== "object") return Math.max(1, schema.minimum ?? 1);
  const wanted = Object.entries(schema.properties ?? {}).filter(
    ([name]) => name in ids || schema.required?.includes(name),
  );
  return Object.fromEntries(wanted.map(([name, field]) => [name, ids[name] ?? sample(field, ids)]));
}

test("no tool reads or changes another household, whatever ids it is given", async () => {
  const { script, neighbour, ids, untouched } = await twoHouseholds();
  let seenByOwner = 0;
  for (const operation of OPERATIONS) {
    const { name } = operation;
    const full = sample(jsonSchemas(operation).input, ids);
    const least = sample(jsonSchemas(operation).input, { householdId: THEIRS, recipeId: ids.recipeId });
    assert.ok(operation.inputSchema.safeParse(full).success, `the sample gets past the schema of ${name}`);
    for (const [index, input] of [full, least].entries()) {
      const [overJson, overMcp] = ["json", "mcp"].map((way) => script(`${name} ${way} ${index}`));
      const answers = [
        await overJson.json(`/api/${name}`, input),
        await overMcp.rpc("tools/call", { name, arguments: input }),
      ];
      for (const text of await Promise.all(answers.map((answer) => answer.text()))) {
        assert.not.match(text, SECRET, name);
        assert.not.match(text, /REQUEST_ID_REUSED|replayed":true|INTERNAL|UNAUTHORIZED/, name);
      }
    }
    untouched(name);
    if (operation.kind === "query" && SECRET.test(JSON.stringify(await neighbour.call(name, full)))) seenByOwner++;
  }
  assert.ok(seenByOwner >= 8, "the same calls show the owner its own");
});

test("no resource lists or reads another household's", async () => {
  const { script, neighbour, ids } = await twoHouseholds();
  const ours = script();
  const result = async (who, method, params) => (await (await who.rpc(method, params)).json()).result;
  const { resources } = await result(neighbour, "resources/list");
  const { resourceTemplates } = await result(neighbour, "resources/templates/list");
  const uris = [
    ...resources.map(({ uri }) => uri),
    ...resourceTemplates.map(({ uriTemplate }) => uriTemplate.replace(/\{(\w+)\}/g, (_all, name) => ids[name])),
  ];
  assert.not.match(JSON.stringify(await result(ours, "resources/list")), new RegExp(`zanzibar|${ids.sessionId}`, "i"));
  for (const uri of uris) {
    assert.ok((await result(neighbour, "resources/read", { uri })).contents[0].text, uri);
    for (const address of [uri, `${uri}?householdId=${THEIRS}`]) {
      assert.not.match(await (await ours.rpc("resources/read", { uri: address })).text(), SECRET, address);
    }
  }
});

test("no page shows or changes another household", async () => {
  const { app, device, sending, neighbour, ids, untouched } = await twoHouseholds();
  const phone = sending({ cookie: `${(await device()).cookie}; potwatch-household=${THEIRS}`, accept: "text/html" });
  const fields = { ...ids, household: THEIRS, session: ids.sessionId, dish: ids.recipeId, credential: neighbour.id };
  // The calendar feed takes only its own key, which the meals page's tests try.
  const routes = app.routes.filter(
    ({ method, path }) => method !== "ALL" && !/^\/(api|mcp|oauth|meals\.ics)\b/.test(path),
  );
  const addresses = routes.flatMap(({ method, path }) =>
    [ids.recipeId, ids.taskId, ids.sessionId].map((id) => `${method} ${path.replace(/:\w+(\{.*?\})?\??|\*/g, id)}`),
  );
  let seenByOwner = 0;
  for (const route of new Set(addresses)) {
    const [method, path] = route.split(" ");
    const address = `${path}?${new URLSearchParams(fields)}`;
    const answer = await (method === "GET" ? phone.request(address) : phone.form(address, fields));
    assert.is.not(answer.status, 401, route);
    if (answer.headers.get("content-type")?.includes("event-stream")) {
      await answer.body.cancel();
      continue;
    }
    assert.not.match(await answer.text(), SECRET, route);
    untouched(route);
    if (method === "GET" && SECRET.test(await (await neighbour.page(path)).text())) seenByOwner++;
  }
  assert.ok(seenByOwner >= 5, "the same pages show the owner its own");
});

test("a live stream tells of its own household's changes alone", async () => {
  const { script, wait, now } = guardedApp();
  const [ours, neighbour] = [script(), script(THEIRS)];
  const listen = async (who) =>
    (await who.request(`/live?householdId=${THEIRS}`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const [ourStream, theirStream] = [await listen(ours), await listen(neighbour)];
  await Promise.all([ourStream.read(), theirStream.read()]);
  await neighbour.call("create_task", { title: "Theirs", steps: ["One"] });
  await theirStream.read();
  wait(1);
  await ours.call("create_task", { title: "Ours", steps: ["One"] });
  assert.match((await ourStream.read()).value, `data: ${now()}`, "the first news is of our own change");
  await Promise.all([ourStream.cancel(), theirStream.cancel()]);
});

test.run();
