import { type Picture, pictureNamed, picturePath, Refusal } from "@potwatch/service";
import { Hono } from "hono";
import type { FC } from "hono/jsx";
import type { Env } from "../../env.ts";
import { Drawing } from "./drawing.tsx";

const WEEK_SECONDS = 7 * 86_400;

export const Thumb: FC<{ of: Picture; large?: boolean }> = ({ of, large }) => (
  <img class={large ? "food-picture large" : "food-picture"} src={picturePath(of)} alt="" width="120" height="120" />
);

export const pictureRoutes = new Hono<Env>().get("/media/:file", (c) => {
  const picture = pictureNamed(c.req.param("file"));
  if (!picture) throw new Refusal("NOT_FOUND", "There is no such picture.");
  const headers = { "Content-Type": "image/svg+xml", "Cache-Control": `private, max-age=${WEEK_SECONDS}` };
  return c.body(String(<Drawing {...picture} />), 200, headers);
});
