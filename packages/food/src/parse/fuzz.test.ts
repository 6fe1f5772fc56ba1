import { test } from "uvu";
import * as assert from "uvu/assert";
import { conflicts } from "../conflicts.ts";
import { formatIngredient } from "../format.ts";
import { scaleIngredient } from "../scale.ts";
import { parseIngredient } from "./line.ts";

const PIECES =
  `0 1 2 12 400 000 999999999 1/2 1/0 ¾ 1,5 . , ; : - – ( ) [ ] / x % + * " g oz lb cup can inch clove of or and to a
  half dozen plus about each total large chopped finely optional juice with garlic tomatoes egg free constructor
  __proto__ é 米 🍋 \u200b \ud83c`.split(/[ \n]+/);

function* lines(seed: number, count: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  for (let made = 0; made < count; made++) {
    yield Array.from({ length: 1 + below(12) }, () => PIECES[below(PIECES.length)] + (below(4) ? " " : "")).join("");
  }
}

test("any line gives sound amounts that can be scaled, shown and judged", () => {
  for (const line of lines(1, 5000)) {
    const read = parseIngredient(line);
    assert.ok(read.quantity === null || (Number.isFinite(read.quantity) && read.quantity >= 0), line);
    assert.ok(read.quantityMax === null || read.quantityMax > (read.quantity ?? Infinity), line);
    assert.ok(read.size === undefined || read.size.quantity > 0, line);
    assert.ok(read.name !== "" || !/[\p{L}\d]/u.test(line), line);
    for (const system of ["original", "metric", "us"] as const) {
      assert.not.match(formatIngredient(scaleIngredient(read, 1.5), system), /NaN|Infinity|undefined|null/, line);
    }
    assert.ok(conflicts(line, { diet: [line], allergies: [line], avoid: [line] }).every(({ word }) => word === line));
  }
});

test("the rules see only the start of a huge line, and its end is kept as a note", () => {
  for (const piece of ["1", "(", "1 ", "a, ", "/1 g", "chopped ", "-"]) {
    const { name, note } = parseIngredient(`${piece.repeat(50_000)} end`);
    assert.ok(name.length <= 300, piece);
    assert.ok(note?.endsWith("end"), piece);
  }
});

test.run();
