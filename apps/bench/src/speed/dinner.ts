import type { SessionResult } from "@potwatch/service";

export type Call = (tool: string, input: object) => Promise<unknown>;
export type Action = [tool: string, input: object];

export const FOUR_DISHES = ["lemon-chicken-traybake", "pantry-bowl", "garlic-green-beans", "apple-crumble"];

export const MENUS = [
  FOUR_DISHES,
  ["chicken-curry", "steamed-rice"],
  ["pork-chops-apples", "mashed-potatoes", "glazed-carrots"],
  ["spaghetti-bolognese", "garlic-bread", "green-salad"],
  ["fish-pie", "leeks-and-peas"],
];

/** Each of these makes a new plan, in any order and however often. */
export function mishap(session: SessionResult, turn: number): Action {
  const changes = [
    { busy: { equipment: "burner", minutes: 10, count: 2 } },
    { servings: session.servings === 6 ? 4 : 6 },
    { cooks: session.kitchen.cooks === 1 ? 2 : 1 },
    { serveAt: new Date(Date.parse(session.serveAt) + 900_000).toISOString() },
    { equipment: { burner: session.kitchen.equipment.burner === 3 ? 4 : 3 } },
  ];
  return ["cook_change", { sessionId: session.sessionId, ...changes[turn % changes.length] }];
}

/** What a cook who follows the plan does next, and when the plan has them do it. */
export function nextTap({ sessionId, steps, now }: SessionResult): { action: Action; at: number } {
  const taps = steps.flatMap(({ id: step, status, start, end }) => {
    const tool = status === "ready" ? "cook_start_step" : "cook_confirm_step";
    const at = Date.parse((status === "ready" ? start : end) ?? now);
    return ["ready", "running", "due"].includes(status) ? [{ action: [tool, { sessionId, step }] as Action, at }] : [];
  });
  const serve = { action: ["cook_end", { sessionId, outcome: "served" }] as Action, at: Date.parse(now) };
  return taps.sort((a, b) => a.at - b.at || a.action[0].localeCompare(b.action[0]))[0] ?? serve;
}

/** Starts and confirms every step on time, with so many mishaps on the way, and serves. */
export async function cookDinner(
  call: Call,
  waitUntil: (at: number) => void,
  dishes: string[],
  mishaps: number,
): Promise<void> {
  let session = (await call("cook_plan", { dishes, servings: 4 })) as SessionResult;
  for (let taps = 0, met = 0; session.status === "active"; taps++) {
    const { action, at } = nextTap(session);
    const isMishap = met < mishaps && taps % 4 === 1;
    if (!isMishap) waitUntil(at);
    session = (await call(...(isMishap ? mishap(session, met++) : action))) as SessionResult;
  }
}
