import sharp from "sharp";

export const plain = (background, width = 64, height = 48) =>
  sharp({ create: { width, height, channels: 3, background } });

/** Which of red, green and blue a picture mostly is. */
export async function colourOf(bytes) {
  const means = (await sharp(bytes).stats()).channels.slice(0, 3).map(({ mean }) => mean);
  return ["red", "green", "blue"][means.indexOf(Math.max(...means))];
}

/** As a phone held upright stores it: on its side, with a note to turn it, and with where it was taken. */
export const fromPhone = () =>
  plain("red", 2000, 1500)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "Phone" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } })
    .jpeg()
    .toBuffer();
