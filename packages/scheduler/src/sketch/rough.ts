import { NEVER } from "../limits.ts";
import type { Draft } from "../schedule.ts";
import { soonestServe } from "../search/bound.ts";
import type { Model } from "../search/model.ts";
import { poolsOf } from "../search/pools.ts";
import { Random } from "../search/random.ts";
import { freshOrder } from "./order.ts";
import { Sketch } from "./sketch.ts";

/** One drawing and no search: something to follow when there is no plan yet. */
export function roughDraft(model: Model): Draft {
  const pools = poolsOf(model, []);
  const sketch = new Sketch(model, pools);
  const soonest = soonestServe(model, pools);
  sketch.begin(freshOrder(sketch.parts, new Random(0)), soonest < NEVER ? soonest : 0);
  return sketch.draft();
}
