export { MOST_PICTURE_MEGABYTES } from "./limits.ts";
export { PHOTO_SIZES, type PhotoSize, photoBytes, photoFile, photoOf, photoPath } from "./stream.ts";
export { recipePhoto } from "./tool.ts";
