import type { PutAwayReceipt } from "@potwatch/events";
import {
  type Bought,
  cartStream,
  cartToPutAway,
  corrected,
  type Home,
  haulOfCart,
  haulOfList,
  type Moves,
  pantryStream,
  putAway,
  shoppingStream,
  tickLines,
  undoPutAway,
  unitFrom,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { reviewSubstitutes } from "../cooking/record.ts";
import type { Reader, Writer } from "../kernel/context.ts";
import { mutation } from "../kernel/operation.ts";
import { expiresAt, quantity, unit, words } from "./fields.ts";
import { listOutput, listSaid, shoppingListOf } from "./shopping-list.ts";

const MOST_CORRECTIONS = 2000;

const homeOf = (read: Reader): Home => ({
  list: read.load(shoppingStream).state,
  carts: read.load(cartStream).state,
  pantry: read.load(pantryStream).state,
});

/** What putting away would bring home. Undefined if there is no cart to put away. */
export function haulOf(read: Reader, from: "list" | "cart"): Bought[] | undefined {
  const list = read.load(shoppingStream).state;
  if (from === "list") return haulOfList(list);
  const cart = cartToPutAway(read.load(cartStream).state);
  return cart && haulOfCart(list, cart);
}

export const lastPutAway = (read: Reader): PutAwayReceipt | null => read.load(shoppingStream).state.lastPutAway;

async function record(write: Writer, moves: Moves): Promise<void> {
  write.append(pantryStream, moves.pantry);
  write.append(shoppingStream, moves.list);
  write.append(cartStream, moves.carts);
  await reviewSubstitutes(write);
}

const outcome = z.object({ stocked: z.int(), supplies: z.array(z.string()) });

function outcomeSaid(from: string, { stocked, supplies }: z.infer<typeof outcome>): (string | false)[] {
  const nothing =
    from === "cart" ? "Nothing in the cart was left to put away." : "Nothing is ticked off, so nothing was put away.";
  return [
    stocked > 0 ? `Put ${counted(stocked, "thing")} in the pantry.` : supplies.length === 0 && nothing,
    supplies.length > 0 && `Not food, so only taken off the list: ${listed(supplies, 3)}.`,
  ];
}

export const shopPutAway = mutation({
  name: "shop_put_away",
  title: "Put the shopping in the pantry",
  description:
    "After shopping, moves what was bought into the pantry and off the list: the ticked lines, or the whole packs of the confirmed cart. Nothing goes in twice, and what is no food only leaves the list.",
  input: {
    from: z.enum(["list", "cart"]).default("list"),
    cartId: z.string().min(1).max(200).optional().describe("Refuse unless this is the confirmed cart"),
    bought: z
      .array(z.strictObject({ name: words(1000), quantity: quantity.optional(), unit, expiresAt }))
      .max(MOST_CORRECTIONS)
      .optional()
      .describe("Use-by dates, and amounts that differ from the line's. With 0 it stays on the list"),
    undo: z.boolean().optional().describe("Takes back the last"),
  },
  output: { ...listOutput, stocked: z.int() },
  memo: z.union([z.int().transform((stocked) => ({ stocked, supplies: [] })), outcome]),
  async decide(write, { from, cartId, bought = [], undo }) {
    const home = homeOf(write);
    if (undo) {
      await record(write, undoPutAway(home));
      return { stocked: 0, supplies: [] };
    }
    const expected = haulOf(write, from);
    const cart = from === "cart" ? cartToPutAway(home.carts) : undefined;
    if (!expected) throw refused({ why: "noConfirmedCart" });
    if (cartId !== undefined && cartId !== cart?.cartId) throw refused({ why: "otherCartConfirmed" });
    const corrections = bought.map((each) => ({
      ...each,
      unit: each.unit === undefined ? undefined : unitFrom(each.unit),
    }));
    const haul = corrected(home.list, expected, corrections);
    await record(write, putAway(home, haul, cart));
    if (from === "list") {
      const list = write.load(shoppingStream).state;
      write.append(
        shoppingStream,
        tickLines(
          list,
          haulOfList(list).map(({ lineId }) => lineId),
          false,
        ),
      );
    }
    const supplies = haul.filter(({ isFood }) => !isFood).map(({ name }) => name);
    return { stocked: haul.length - supplies.length, supplies: supplies.slice(0, 20) };
  },
  answer(read, { from, undo }, done) {
    const list = shoppingListOf(read);
    const said = undo ? ["That shopping is out of the pantry again, and back where it was."] : outcomeSaid(from, done);
    return { ...list, stocked: done.stocked, speech: [...said, listSaid(list)] };
  },
});
