import { dishPicture, type Picture, photoOf, pictureNamed, picturePath, type Reader, Refusal } from "@potwatch/service";
import { Hono } from "hono";
import type { FC } from "hono/jsx";
import type { Env } from "../../env.ts";
import { DishPhoto } from "../recipes/photos/photo.tsx";
import { Drawing } from "./drawing.tsx";

const WEEK_SECONDS = 7 * 86_400;

export const Thumb: FC<{ of: Picture; large?: boolean }> = ({ of, large }) => (
  <img class={large ? "food-picture large" : "food-picture"} src={picturePath(of)} alt="" width="120" height="120" />
);

interface DishThumbProps {
  read: Reader;
  dish: { id: string; title: string; ingredients: { name: string }[] };
  large?: boolean;
}

export const DishThumb: FC<DishThumbProps> = ({ read, dish, large }) =>
  photoOf(read, dish.id) ? (
    <DishPhoto read={read} recipe={dish} class={large ? "food-picture large" : "food-picture"} />
  ) : (
    <Thumb of={dishPicture(dish)} large={large} />
  );

export const pictureRoutes = new Hono<Env>().get("/media/:file", (c) => {
  const picture = pictureNamed(c.req.param("file"));
  if (!picture) throw new Refusal("NOT_FOUND", "There is no such picture.");
  const headers = { "Content-Type": "image/svg+xml", "Cache-Control": `private, max-age=${WEEK_SECONDS}` };
  return c.body(String(<Drawing {...picture} />), 200, headers);
});
