import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMAT } from "@potwatch/log";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratchFolder } from "../crash/built.ts";
import { assertWhole } from "../crash/commands.ts";
import { released, releasedNames } from "./files.ts";
import { breaks, publicNames } from "./names.ts";
import { refusedNow, shapeOf, withheldNow } from "./shapes.ts";
import { eventTypesIn, kitchenIn, openAt } from "./stored-log.ts";

for (let format = 1; format <= FORMAT; format++) {
  test(`a log of format ${format} opens whole, shows the same kitchen, and knows each of its requests`, async () => {
    const notes = JSON.parse(readFileSync(released(`format-${format}.json`), "utf8"));
    const copy = join(scratchFolder(), "potwatch.db");
    copyFileSync(released(`format-${format}.sqlite`), copy);
    const service = openAt(copy, () => Date.parse(notes.now));
    assert.equal(eventTypesIn(service), notes.eventTypes);
    assert.equal(await kitchenIn(service), notes.kitchen);

    Array.from(service.log.rebuild());
    assertWhole(service);
    for (const [tool, input] of notes.requests) assert.ok((await service.call(tool, input)).replayed, tool);
    assert.equal(await kitchenIn(service), notes.kitchen);
    assert.is((await service.call("cook_confirm_step", { step: "flatbread/fry" })).replayed, false);
    await service.close();
  });
}

test("every command, flag, route, tool, field and event that was released still works as it did", async () => {
  const was = releasedNames();
  assert.ok(was.names.includes("potwatch backup") && was.shapes["event session StepStarted 1"]);
  assert.equal(breaks(was, await publicNames()), []);
});

test("a lost command, tool or event is noticed", () => {
  const was = { names: ["potwatch stir"], shapes: { "input stir": {}, "event session Stirred 1": "input stir" } };
  const gone = ["potwatch stir is gone", "input stir is gone", "event session Stirred 1 is gone"];
  assert.equal(breaks(was, { names: [], shapes: {} }), gone);
});

const word = { type: "string", maxLength: 20 };
const pot = (properties, required = ["name"]) =>
  shapeOf({ type: "object", required, properties: { name: word, heat: { enum: ["low", "high"] }, ...properties } });

const CHANGES = [
  ["a new optional field", pot({ lid: { type: "boolean" } }), [], []],
  ["a new word", pot({ heat: { enum: ["low", "high", "off"] } }), [], []],
  ["a higher limit", pot({ name: { ...word, maxLength: 50 } }), [], []],
  ["a new required field", pot({ lid: word }, ["name", "lid"]), [".lid is now required"], []],
  ["a lower limit", pot({ name: { ...word, maxLength: 5 } }), [".name now has maxLength:5"], []],
  ["a field made optional", pot({}, []), [], [".name may now be missing"]],
  ["a field made nullable", pot({ name: { anyOf: [word, { type: "null" }] } }), [], [".name may now be null"]],
  ["a renamed field", pot({ heat: undefined, flame: word }), [".heat is gone"], [".heat is gone"]],
  ["a lost word", pot({ heat: { const: "low" } }), ['.heat no longer takes ="high"'], ['.heat is never "high"']],
  ["another type", pot({ name: { type: "integer" } }), [".name no longer takes string"], [".name may now be integer"]],
];
for (const [what, changed, asInput, asResult] of CHANGES) {
  test(`${what} is judged rightly, in an input or event and in a result`, () => {
    assert.equal([refusedNow(pot({}), changed), withheldNow(pot({}), changed)], [asInput, asResult]);
  });
}

test.run();
