import { aisleFinder, aislesOf, arrangeAisles, joinNames, shoppingStream } from "@potwatch/household";
import { capitalised, listed } from "@potwatch/words";
import { z } from "zod";
import { checkRevision, type Reader } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { aisle, foodName, MOST_LINES, revision } from "./fields.ts";

const some = <Each extends z.ZodType>(each: Each): z.ZodOptional<z.ZodArray<Each>> =>
  z.array(each).max(MOST_LINES).optional();

const arrangement = z.object({
  aisles: z.array(aisle),
  moved: z.array(z.object({ name: z.string(), aisle })),
  same: z.array(z.object({ name: z.string(), as: z.string() })),
  revision,
});

export function arrangementOf(read: Reader): z.infer<typeof arrangement> {
  const { state, revision } = read.load(shoppingStream);
  const aisleOf = aisleFinder(state);
  const moved = state.moved.map(({ name }) => ({ name, aisle: aisleOf(name) }));
  return { aisles: aislesOf(state), moved, same: state.same, revision };
}

export const shopArrange = mutation({
  name: "shop_arrange",
  title: "Arrange aisles, and join names",
  description:
    "Remembers the household's aisle for a food, the order of its aisles, and which names are one food, on the list and in the pantry. With no input it only tells them.",
  input: {
    move: some(z.strictObject({ name: foodName, aisle: aisle.nullable() })).describe("Null is the usual aisle"),
    aisles: some(aisle).describe("These come first, in this order. Empty for the usual order"),
    same: some(z.strictObject({ name: foodName, as: foodName })).describe("`name` is listed as `as`"),
    apart: some(foodName).describe("Names that are foods of their own again"),
    expectedRevision,
  },
  output: arrangement.shape,
  decide(write, { move = [], aisles, same = [], apart = [], expectedRevision }) {
    const { state, revision } = write.load(shoppingStream);
    checkRevision("shopping list", revision, expectedRevision);
    const named = write.append(shoppingStream, joinNames(state.same, same, apart));
    write.append(shoppingStream, arrangeAisles(named, move, aisles));
  },
  answer(read, { move = [], aisles, same = [], apart = [] }) {
    const now = arrangementOf(read);
    const aisleOf = aisleFinder(read.load(shoppingStream).state);
    const changes = [
      ...move.map(({ name }) => `Look for ${name} under ${aisleOf(name)}.`),
      ...same.map(({ name, as }) => `${capitalised(name)} and ${as} are one food.`),
      ...apart.map((name) => `Only ${name} counts as ${name}.`),
    ];
    const order = (aisles || changes.length === 0) && `The aisles begin with ${listed(now.aisles.slice(0, 3), 3)}.`;
    return { ...now, speech: [...changes, order] };
  },
});
