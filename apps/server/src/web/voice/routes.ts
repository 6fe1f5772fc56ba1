import { newId } from "@potwatch/service";
import { MOST_CHARACTERS } from "@potwatch/voice";
import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { Env } from "../../env.ts";
import { action, householdOf } from "../kit/index.ts";
import { type Conversation, keepConversation, recallConversation } from "./conversations.ts";
import { converse } from "./converse.ts";
import { type Kitchen, lookAround } from "./kitchen.ts";
import { talkPage } from "./talk-page.tsx";

const COOKIE = "potwatch-talk";

/** Each browser has its own, so that one cook's "yes" never answers another's question. */
async function takeUp(
  c: Context<Env>,
  pinned: string | undefined,
): Promise<{ key: string; conversation: Conversation; kitchen: Kitchen }> {
  const browser = getCookie(c, COOKIE)?.slice(0, 40) ?? newId("talk");
  setCookie(c, COOKIE, browser, { httpOnly: true, sameSite: "Lax", path: "/talk" });
  const key = JSON.stringify([householdOf(c), browser, pinned]);
  const conversation = { sessionId: pinned, ...recallConversation(key, c.var.service.clock()) };
  return { key, conversation, kitchen: await lookAround(c, conversation.sessionId, pinned !== undefined) };
}

export const voicePages = new Hono<Env>()
  .get("/talk", async (c) => {
    const { kitchen, conversation } = await takeUp(c, c.req.query("session") || undefined);
    return talkPage(c, kitchen, conversation);
  })
  .post(
    "/talk",
    action(async (form, c) => {
      const said = form.required("words", "words that you want to say");
      const { key, conversation, kitchen } = await takeUp(c, form.text("session"));
      const id = form.requestId ?? newId("turn");
      // Read again in the kitchen that it has changed, a doubled "done" would be about the next step.
      if (conversation.turns.some((turn) => turn.id === id)) return;
      const { speech, ...known } = await converse({ c, kitchen, conversation, requestId: id }, said);
      const turns = [...conversation.turns, { id, said: said.slice(0, MOST_CHARACTERS), answer: speech }];
      keepConversation(key, { ...conversation, question: undefined, ...known, turns, at: c.var.service.clock() });
    }),
  );
