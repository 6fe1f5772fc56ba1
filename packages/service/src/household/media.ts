import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { photoUrl } from "../photos/stream.ts";
import { type Picture, picturePath } from "./pictures.ts";

export const mediaCardSchema = z.object({
  title: z.string(),
  subtitle: z.string(),
  text: z.string(),
  imageUrl: z.string(),
  detailPageUrl: z.string(),
});

type MediaCard = z.infer<typeof mediaCardSchema>;

interface Subject extends Pick<MediaCard, "title" | "subtitle" | "text"> {
  picture: Picture;
  section: "recipes" | "products";
  id: string;
}

/** Every address on a card is made here. */
export function mediaCard(read: Reader, { picture, section, id, ...words }: Subject): MediaCard {
  const { settings, household } = read;
  const photo = section === "recipes" ? photoUrl(read, id) : undefined;
  const page = `/${section}/${encodeURIComponent(id)}?householdId=${encodeURIComponent(household)}`;
  return {
    ...words,
    imageUrl: photo ?? settings.baseUrl + settings.signPath(picturePath(picture), household),
    detailPageUrl: settings.baseUrl + page,
  };
}
