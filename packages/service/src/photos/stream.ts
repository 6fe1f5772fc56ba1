import type { PhotoEvent } from "@potwatch/events";
import type { StreamKind } from "@potwatch/log";
import { type Reader, streamName, type Writer } from "../kernel/context.ts";

export type Photo = Omit<Extract<PhotoEvent, { type: "PhotoSet" }>, "type">;

export const PHOTO_SIZES = {
  card: { extension: "webp", mediaType: "image/webp" },
  full: { extension: "jpg", mediaType: "image/jpeg" },
} as const;

export type PhotoSize = keyof typeof PHOTO_SIZES;
export type ResizedPhoto = Photo & Record<PhotoSize, Uint8Array>;

export const photoKind: StreamKind<{ photo?: Photo }, PhotoEvent> = {
  kind: "photo",
  initial: {},
  evolve: (_state, event) =>
    event.type === "PhotoSet" ? { photo: { photoId: event.photoId, width: event.width, height: event.height } } : {},
};

const streamOf = (read: Reader, recipeId: string): string => streamName(photoKind, read.household, recipeId);

export const photoFile = ({ photoId }: Photo, size: PhotoSize): string =>
  `${photoId}-${size}.${PHOTO_SIZES[size].extension}`;

export function photoOf(read: Reader, recipeId: string): Photo | undefined {
  return read.load(photoKind, streamOf(read, recipeId)).state.photo;
}

export function photoBytes(read: Reader, recipeId: string, size: PhotoSize): Uint8Array | undefined {
  const photo = photoOf(read, recipeId);
  return photo && read.attachment(streamOf(read, recipeId), photoFile(photo, size));
}

/** Another photo has another path, so a browser may keep each for good. */
export function photoPath(recipeId: string, photo: Photo, size: PhotoSize): string {
  return `/media/photos/${encodeURIComponent(recipeId)}/${photoFile(photo, size)}`;
}

/** An address from which an assistant can load the recipe's photo, if it has one. */
export function photoUrl(read: Reader, recipeId: string): string | undefined {
  const { settings, household } = read;
  const photo = photoOf(read, recipeId);
  const path = photo && `${photoPath(recipeId, photo, "full")}?household=${encodeURIComponent(household)}`;
  return path && settings.baseUrl + settings.signPath(path, household);
}

export function putPhoto(write: Writer, recipeId: string, { card, full, ...photo }: ResizedPhoto): void {
  if (photoOf(write, recipeId)?.photoId === photo.photoId) return;
  write.append(photoKind, [{ type: "PhotoSet", ...photo }], streamOf(write, recipeId));
  write.attach(streamOf(write, recipeId), { [photoFile(photo, "card")]: card, [photoFile(photo, "full")]: full });
}

export function removePhoto(write: Writer, recipeId: string): void {
  if (!photoOf(write, recipeId)) return;
  write.append(photoKind, [{ type: "PhotoRemoved" }], streamOf(write, recipeId));
  write.attach(streamOf(write, recipeId), {});
}

/** Importing a recipe again gives it a photo that it never had, and undoes no choice of the cook's. */
export function putImportedPhoto(
  write: Writer,
  { recipeId, duplicate }: { recipeId: string; duplicate: boolean },
  photo: ResizedPhoto | undefined,
): void {
  const isChosen = duplicate && write.load(photoKind, streamOf(write, recipeId)).revision > 0;
  if (photo && !isChosen) putPhoto(write, recipeId, photo);
}
