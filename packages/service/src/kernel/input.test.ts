import { test } from "uvu";
import * as assert from "uvu/assert";
import { z } from "zod";
import { asRefusal } from "./failure.ts";
import { checkInput } from "./input.ts";
import { jsonSchemas } from "./json-schema.ts";
import { mutation, query } from "./operation.ts";
import { speak } from "./speech.ts";

const input = {
  dishes: z.array(z.union([z.string(), z.strictObject({ id: z.string(), servings: z.int() })])).optional(),
  guests: z.int().default(2),
  anything: z.unknown().optional(),
};
const order = mutation({ name: "order", input, output: { at: z.iso.datetime() } });
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 1);

const REFUSED = [
  ["a list in place of an object", [], "as a JSON object"],
  ["a misspelt field", { guest: 3 }, 'Unrecognized key: "guest"'],
  ["a fault inside one of several forms", { dishes: [{ id: "dal", servings: "two" }] }, "dishes.0.servings: expected"],
  ["many faults", { dishes: Array(10).fill(1) }, "There are 6 more faults"],
  ["deep nesting", { anything: nested(100_000) }, "more than 16 levels deep"],
  ["a list of a million", { dishes: Array(1_000_000).fill(0) }, "more than 5000 entries in dishes"],
  ["many long lists", { anything: Array(30).fill(Array(4000).fill(0)) }, "more than 100000 values"],
  ["half a character", { dishes: ["dal \ud83c"] }, "not valid Unicode"],
  ["half a character in its ID", { requestId: "\ud83c" }, "not valid Unicode"],
  ["an endless household", { householdId: "h".repeat(201) }, "householdId: Too big"],
];
for (const [what, raw, words] of REFUSED) {
  test(`input with ${what} is refused, and the message says so`, () => {
    assert.throws(
      () => checkInput(order, raw),
      (error) => asRefusal(error).code === "INVALID_INPUT" && asRefusal(error).message.includes(words),
    );
  });
}

test("input at the limits is taken", () => {
  assert.is(checkInput(order, { anything: nested(15), dishes: Array(5000).fill("🍲") }).fields.guests, 2);
});

test("null means left out, and a query takes a request ID without minding", () => {
  assert.equal(checkInput(query({ name: "look", input, output: {} }), { guests: null, requestId: "a" }).fields, {
    guests: 2,
  });
});

test("the hash of a request is part of the stored format, whatever the order of its fields", () => {
  const hash = (raw) => checkInput(order, raw).hash();
  const dishes = [{ id: "dal", servings: 2 }];
  assert.is(hash({ dishes, guests: 3 }), "dbGXZei5oA8po37DPaA3Tf");
  assert.is(hash({ guests: 3, dishes: [{ servings: 2, id: "dal" }], requestId: "a" }), hash({ dishes, guests: 3 }));
  assert.is.not(hash({ dishes, guests: 4 }), hash({ dishes, guests: 3 }));
});

test("clients see inputs closed and results open", () => {
  const schemas = jsonSchemas(order);
  assert.equal([schemas.input.additionalProperties, schemas.output.additionalProperties], [false, undefined]);
  assert.equal(schemas.output.properties.at, { type: "string", format: "date-time" });
});

test("speech keeps whole sentences, the most important first, in under 75 words", () => {
  const words = (count) => Array(count).fill("stir").join(" ");
  assert.is(speak(["Drain the rice.", false, words(72), undefined, "Serve."]), "Drain the rice. Serve.");
  assert.is(speak(words(200)), `${words(74)}…`);
});

test.run();
