/** docs/photos.md states each of these. */
export const MOST_PICTURE_MEGABYTES = 30;
export const MOST_MEGAPIXELS = 110;
