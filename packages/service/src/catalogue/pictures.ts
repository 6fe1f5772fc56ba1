import type { Entries } from "./listener.ts";

export type PictureReason =
  | { why: "notAPicture" | "heic" | "pictureDamaged" | "onePhotoSource" }
  | { why: "pictureTooHeavy"; most: number }
  | { why: "pictureTooLarge"; width: number; height: number; most: number };

const INVALID = "INVALID_INPUT";

// biome-ignore format: a table, one refusal to a row
export const PICTURES: Entries<PictureReason> = {
  notAPicture: [INVALID, () => "This is not a picture that Potwatch reads. Send a JPEG, PNG, WebP, AVIF or GIF."],
  heic: [INVALID, () => "This is a HEIC photo, which Potwatch cannot open. Save it as a JPEG, or set the camera to Most Compatible."],
  pictureDamaged: [INVALID, () => "This picture is damaged or cut short. Take or save it again."],
  pictureTooHeavy: [INVALID, ({ most }) => `This picture is too large: the limit is ${most} MB. Send a smaller copy.`],
  pictureTooLarge: [INVALID, ({ width, height, most }) =>
    `This picture is too large: it is ${width} by ${height}, and the limit is ${most} megapixels. Send a smaller copy.`],
  onePhotoSource: [INVALID, () => "Give one of url, base64 and remove: true."],
};
