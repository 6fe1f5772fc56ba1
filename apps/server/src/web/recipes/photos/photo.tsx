import { dishPicture, type PhotoSize, photoOf, photoPath, picturePath, type Reader } from "@potwatch/service";
import type { FC } from "hono/jsx";

interface DishPhotoProps {
  read: Reader;
  recipe: { id: string; title: string; ingredients: { name: string }[] };
  /** A card's is 400 by 300, and loads only when it comes near the screen. */
  size?: PhotoSize;
  class?: string;
}

/** A recipe's photo, or else a drawing of the dish. It is 4:3 and fills its place, unless `class` says otherwise. */
export const DishPhoto: FC<DishPhotoProps> = ({ read, recipe, size = "card", ...props }) => {
  const photo = photoOf(read, recipe.id);
  return (
    <img
      class={["dish-photo", !photo && "drawn", props.class].filter(Boolean).join(" ")}
      src={photo ? photoPath(recipe.id, photo, size) : picturePath(dishPicture(recipe))}
      alt={photo && size === "full" ? `A photo of ${recipe.title}` : ""}
      width="400"
      height="300"
      loading={size === "card" ? "lazy" : undefined}
    />
  );
};
