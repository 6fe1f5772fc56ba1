import { OPERATIONS } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { mcpClientOf, testApp } from "../../testing/server.ts";
import { actionNamed } from "./actions.ts";
import { ASSISTANT_TOOLS } from "./tools.ts";

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** `call` holds every result, as it is sent, to `most` bytes, with its speech first. */
async function connect() {
  const kitchen = testApp();
  const { client } = await mcpClientOf(kitchen.app, "/mcp/assistant");
  async function call(name, input = {}, most = 12_000) {
    const result = await client.callTool({ name, arguments: input });
    assert.ok(bytesOf(result) <= most, `${name} ${input.do ?? ""} sent ${bytesOf(result)} bytes`);
    const data = JSON.parse(result.content[0].text);
    assert.is(Object.keys(data)[0], result.isError ? "error" : "speech");
    return data;
  }
  async function wholeList(first, list) {
    const rest = first.more?.find((entry) => entry.list === list);
    const shown = first[list] ?? [];
    return rest ? [...shown, ...(await wholeList(await call(rest.tool ?? "look_up", rest), list))] : shown;
  }
  return { ...kitchen, released: kitchen.call, client, call, wholeList, tap: (name, input) => call(name, input, 4000) };
}

test("at most 20 tools in 25 kB, and instructions and descriptions that no host cuts short", async () => {
  const { client } = await connect();
  const list = await client.listTools();
  assert.ok(list.tools.length <= 20);
  assert.ok(bytesOf(list) <= 25_000, `${bytesOf(list)} bytes: name rare fields as unlisted in assistant/tools.ts`);
  for (const text of [client.getInstructions(), ...list.tools.map(({ description }) => description)])
    assert.ok(text.length <= 2048);
});

test("every operation is listed, once, and none that changes something stands in a tool that only reads", async () => {
  const { tools } = await (await connect()).client.listTools();
  const listed = tools.flatMap(({ name, inputSchema, annotations }) =>
    (inputSchema.properties.do?.enum ?? [name]).map((each) => [each, annotations.readOnlyHint]),
  );
  // The assistant is a reader itself.
  for (const { name, kind } of OPERATIONS.filter(({ name }) => name !== "recipe_model_read")) {
    assert.equal(
      listed.filter(([each]) => each === name),
      [[name, kind === "query"]],
      `${name} needs a row in assistant/tools.ts`,
    );
  }
  for (const { name, does } of ASSISTANT_TOOLS) {
    for (const each of does ? Object.keys(does) : [name]) assert.ok(actionNamed(each), `${each} is no operation`);
  }
});

test("the tools that keep their names list every field that they have on /mcp", async () => {
  const { client, app } = await connect();
  const fieldsOn = async (connected, wanted) =>
    Object.keys((await connected.listTools()).tools.find(({ name }) => name === wanted).inputSchema.properties);
  const released = (await mcpClientOf(app)).client;
  for (const name of [
    "cook_plan",
    "cook_status",
    "cook_start_step",
    "cook_confirm_step",
    "recipe_import",
    "kitchen_run",
    "session_recall",
  ]) {
    assert.equal(await fieldsOn(client, name), await fieldsOn(released, name));
  }
});

test("on both addresses every part of an input has a type, as Home Assistant needs; an assistant's have plain keywords alone", async () => {
  const PLAIN = ["type", "description", "enum", "properties", "required", "items", "anyOf", "additionalProperties"];
  const partsOf = (schema) => [
    schema,
    ...[...Object.values(schema.properties ?? {}), schema.items, schema.additionalProperties, ...(schema.anyOf ?? [])]
      .filter((part) => typeof part === "object")
      .flatMap(partsOf),
  ];
  for (const address of ["/mcp", "/mcp/assistant"]) {
    for (const { name, inputSchema } of (await (await mcpClientOf(testApp().app, address)).client.listTools()).tools) {
      assert.equal([inputSchema.type, inputSchema.anyOf], ["object", undefined]);
      for (const part of partsOf(inputSchema)) {
        assert.ok(part.type ?? part.anyOf, `${address} ${name}`);
        if (address === "/mcp") continue;
        assert.ok(part.anyOf ? !part.type : typeof part.type === "string" && part.type !== "null", name);
        assert.equal(
          Object.keys(part).filter((keyword) => !PLAIN.includes(keyword)),
          [],
        );
        assert.equal(
          (part.required ?? []).filter((field) => !part.properties[field]),
          [],
        );
      }
    }
  }
});

test("the roast for twelve is cooked from `next` alone, through pauses and a burnt pan, in taps of 4 kB", async () => {
  const { call, tap, wait, now, released, wholeList } = await connect();
  let session = await call("cook_plan", { menuId: "roast-dinner", kitchen: { cooks: 2 } });
  const whole = await released("cook_status");
  assert.equal([session.sessionId, session.serveAt], [whole.sessionId, whole.serveAt]);
  assert.equal(
    (await wholeList(session, "steps")).map(({ step }) => step),
    whole.steps.map(({ id }) => id),
  );

  let isBurnt = false;
  for (let taps = 1; session.next.length > 0; taps++) {
    assert.ok(taps < 300, "dinner gets done");
    const [{ step, status, timed }] = session.next;
    session = await tap(timed && !status ? "cook_start_step" : "cook_confirm_step", { step, earlier: "done" });
    assert.is(session.changed[step], timed && !status ? "running" : "done");
    const { steps } = await released("cook_status");
    const ends = steps.filter(({ status }) => status === "running").map(({ end }) => Date.parse(end));
    if (session.next.length === 0 && ends.length > 0) wait((Math.min(...ends) - now()) / 60_000);
    else if (taps % 25 === 0) {
      await tap("cook_interruption", { do: "cook_pause" });
      wait(30);
      session = await tap("cook_interruption", { do: "cook_resume", heat: "unchanged" });
      const ruined = session.questions?.flatMap(({ choices }) => choices).find(({ label }) => label === "Ruined");
      if (ruined && !isBurnt) isBurnt = (await tap(ruined.tool, ruined.input)).changed[ruined.input.step] !== "due";
    }
    session = await tap("cook_status");
  }
  assert.ok(isBurnt);
  assert.ok((await released("cook_status")).steps.every(({ status }) => status === "done"));
  assert.is((await tap("cook_control", { do: "cook_end", outcome: "served" })).status, "served");
  assert.equal(
    await wholeList(await call("look_up", { do: "cook_journal" }), "entries"),
    (await released("cook_journal")).entries,
  );
});

test("a 14-day plan beside the roast: everything that can be looked up fits, and the rest comes on request", async () => {
  const { call, tap, released, wholeList } = await connect();
  await call("cook_plan", { menuId: "roast-dinner" });
  const run = await call("kitchen_run", { days: 14 });
  assert.is(run.meals.length, 14);
  assert.equal(
    await wholeList(run, "items"),
    (await released("shop_list_get")).items.map(({ text }) => text),
  );
  assert.is((await wholeList(run, "cartLines")).length, (await released("session_recall")).cart.lines.length);
  assert.is((await call("session_recall")).meals.length, 14);
  const stocked = await tap("pantry_edit", { do: "pantry_import", sample: true });
  assert.is((await wholeList(stocked, "items")).length, stocked.imported);
  assert.is((await tap("meal_edit", { do: "meal_change", date: run.meals[3].date, action: "swap" })).meals.length, 1);
  const { taskId } = await tap("task_edit", { do: "create_task", title: "Pack", steps: ["Towel"] });
  const needed = { recipeId: "roast-turkey", query: "rice", taskId, about: "cook_plan" };
  for (const name of Object.keys(ASSISTANT_TOOLS.find(({ name }) => name === "look_up").does)) {
    const input = Object.fromEntries((actionNamed(name).input.required ?? []).map((field) => [field, needed[field]]));
    assert.not.ok((await call("look_up", { do: name, ...input })).error, name);
  }
  for (const { name } of OPERATIONS) assert.ok((await call("look_up", { do: "help", about: name })).fields);
  const all = await call("look_up", { do: "recipe_search" });
  assert.is((await wholeList(all, "recipes")).length, all.total);
});

test("a user's long texts, in a script of three bytes a letter, fit too, and a file comes whole", async () => {
  const { call, tap, released, wholeList } = await connect();
  const steps = Array.from({ length: 40 }, (_, at) => ({
    id: `s${at}`,
    text: '炒"'.repeat(900),
    seconds: 600,
    handsOnSeconds: 10,
    after: [],
  }));
  const { recipeId } = await tap("recipe_edit", { do: "recipe_save", recipe: { title: "炒".repeat(200), steps } });
  assert.ok((await call("cook_plan", { dishes: [recipeId], kitchen: { cooks: 8 } })).next[0].step);
  for (const { id } of steps.slice(0, 12))
    assert.ok((await tap("cook_start_step", { step: `${recipeId}/${id}` })).next[0].step);
  assert.is((await wholeList(await call("look_up", { do: "recipe_get", recipeId }), "steps")).length, 40);
  const file = {
    recipeId: (await released("recipe_save", { recipe: { title: "Fewer", steps: steps.slice(0, 4) } })).recipeId,
  };
  const first = await call("look_up", { do: "recipe_export", ...file });
  assert.ok(first.more, "the file takes several results");
  assert.is((await wholeList(first, "parts")).join(""), (await released("recipe_export", file)).text);
});

test("a wrong call is told the right one, and a refusal's ways out are calls of this address", async () => {
  const { call } = await connect();
  await call("cook_plan", { dishes: ["pantry-bowl"] });
  assert.match((await call("cook_report", { do: "cook_pause" })).error.message, "call cook_interruption");
  assert.match((await call("timer", {})).error.message, "timer_set, timer_cancel");
  assert.is((await call("cook_report", { do: "cook_redo" })).error.takes, "cook_redo(step, keep?)");
  assert.is((await call("look_up", { do: "cook_end", outcome: "served" })).error.code, "INVALID_INPUT");
  assert.is((await call("look_up", { do: "pantry_query", list: "items", from: -1 })).error.code, "INVALID_INPUT");
  assert.is((await call("constructor")).error.code, "NOT_FOUND");
  await call("cook_start_step", { step: "pantry-bowl/fry", earlier: "done" });
  assert.is((await call("cook_pause")).status, "paused", "an operation is also taken by its own name");
  const [{ tool, input }] = (await call("cook_interruption", { do: "cook_resume" })).error.settleBy;
  assert.equal([tool, (await call(tool, input)).status], ["cook_interruption", "active"]);
});

test("an import's doubts lead to the task of reading it, which comes whole however long", async () => {
  const { call, released, wholeList } = await connect();
  const method = Array.from(
    { length: 150 },
    (_, at) => `Stir the onions in pan number ${at} until they are soft and golden all over.`,
  );
  const { recipeId, help } = await call("recipe_import", {
    text: `Onions\n\nIngredients\n2 onions\n\nMethod\n${method.join("\n\n")}`,
  });
  assert.match(help, "recipe_reading");
  const { task } = await released("recipe_reading", { recipeId });
  assert.equal(await wholeList(await call("recipe_reading", { recipeId }), "task"), task.split("\n").filter(Boolean));
});

/** A rehearsal with four things on the heat. */
async function crowdedStove(kitchen) {
  const dishes = ["lemon-chicken-traybake", "chicken-curry", "roast-potatoes", "glazed-carrots", "steamed-rice"];
  await kitchen.call("cook_plan", { dishes, rehearsal: true });
  for (const step of [
    "lemon-chicken-traybake/roast",
    "chicken-curry/simmer",
    "chicken-curry/boil-rice",
    "roast-potatoes/roast",
  ])
    await kitchen.tap("cook_start_step", { step, earlier: "done" });
}

test("a burnt pan is to come off the heat, what is made again is named, and nothing due is left out", async () => {
  const kitchen = await connect();
  const { tap, released } = kitchen;
  await crowdedStove(kitchen);
  await tap("cook_control", { do: "cook_advance_clock", minutes: 60 });
  await tap("cook_interruption", { do: "cook_pause" });
  await tap("cook_interruption", { do: "cook_resume", heat: "unchanged" });
  const { speech, changed, running, questions } = await tap("cook_report", {
    do: "cook_redo",
    step: "roast-potatoes/roast",
  });
  assert.match(speech, /made again, with “Peel the potatoes”.* Take the ruined food out of the oven first/);
  const { steps } = await released("cook_status");
  const ids = (wanted) => steps.filter(wanted).map(({ id }) => id);
  assert.equal(
    Object.keys(changed),
    ["peel", "parboil", "rough", "oil", "roast"].map((id) => `roast-potatoes/${id}`),
  );
  assert.equal(
    running.map(({ step }) => step),
    ids(({ status }) => status === "due"),
  );
  assert.equal([running.length, questions.length > 0], [3, true]);
  assert.match(
    (await tap("cook_report", { do: "cook_redo", step: "chicken-curry/simmer" })).speech,
    "off the heat first",
  );
});

test("a timer that ends with a rehearsal is named", async () => {
  const { call } = await connect();
  await call("cook_plan", { dishes: ["pantry-bowl"], rehearsal: true });
  await call("timer", { do: "timer_set", label: "eggs", seconds: 600 });
  assert.match(
    (await call("cook_control", { do: "cook_end", outcome: "served" })).speech,
    "“eggs” ends with the rehearsal",
  );
});

test("a late dinner is not offered the loss of its main dish, or of one that is cooking", async () => {
  const stew = "Stew\n\nIngredients\n500 g dried beans\n\nMethod\nSimmer the beans in water for 3 hours.";
  for (const mains of [["beef-stew", "fish-pie"], [stew]]) {
    const { call, now } = await connect();
    const dishes = mains[0] === stew ? [(await call("recipe_import", { text: stew })).recipeId] : mains;
    const serveAt = new Date(now() + 20 * 60_000).toISOString();
    await call("cook_plan", { dishes: [...dishes, "green-salad"], serveAt });
    const { lateSeconds, offers = [] } = await call("cook_status");
    assert.ok(lateSeconds > 0);
    assert.equal(
      offers.filter(({ input }) => dishes.includes(input.dropDish ?? input.dish?.id)),
      [],
    );
  }
  const { call, now } = await connect();
  const drops = ({ offers = [] }) => offers.flatMap(({ input }) => input.dropDish ?? []);
  const serveAt = new Date(now() + 20 * 60_000).toISOString();
  assert.equal(drops(await call("cook_plan", { dishes: ["shakshuka", "roast-potatoes"], serveAt })), [
    "roast-potatoes",
  ]);
  await call("cook_start_step", { step: "roast-potatoes/roast", earlier: "done" });
  assert.equal(drops(await call("cook_change", { serveAt: new Date(now() + 60_000).toISOString() })), []);
});

test("every instant has the household's offset here, and stays in UTC on /mcp", async () => {
  const { call, released } = await connect();
  await call("prefs_set", { timeZone: "America/New_York" });
  const timer = await call("timer", { do: "timer_set", label: "tea", seconds: 60 });
  const { now, serveAt } = await call("cook_plan", { dishes: ["pantry-bowl"] });
  const [recalled] = (await call("session_recall")).sessions;
  for (const instant of [now, serveAt, recalled.serveAt, timer.now, timer.timers[0].deadline])
    assert.match(instant, /-05:00$/);
  assert.is((await released("cook_status")).serveAt, new Date(serveAt).toISOString());
});

test("a search that finds nothing says what to try", async () => {
  const { call } = await connect();
  const said = async (input) => (await call("look_up", { do: "recipe_search", ...input })).speech;
  assert.match(await said({ query: "qqqzzz" }), "Try one ingredient");
  assert.match(await said({ query: "beef", tag: "dessert" }), /Search without it, or with one of .*main/);
  assert.match(await said({ own: true }), "Search the built-in ones too");
});

test("an assistant adds a side and leftovers, finds the list up to date, and cooks the whole meal", async () => {
  const { call, tap } = await connect();
  const change = (date, action, more) => tap("meal_edit", { do: "meal_change", date, action, ...more });
  await change("2027-03-05", "swap", { recipeId: "cottage-pie" });
  const [{ sides }] = (await change("2027-03-05", "add", { recipeId: "green-salad" })).meals;
  const [{ kind }] = (await change("2027-03-06", "leftovers")).meals;
  assert.equal([sides.map(({ recipeId }) => recipeId), kind], [["green-salad"], "leftovers"]);
  assert.match(
    JSON.stringify((await call("look_up", { do: "shop_list_get" })).items),
    /1 kg ground beef.*lettuce|lettuce.*1 kg ground beef/,
  );
  const { sessionId } = await call("meal_edit", { do: "meal_cook" });
  assert.is((await call("session_recall")).meals[0].sessionId, sessionId);
});

test.run();
