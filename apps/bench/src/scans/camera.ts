import sharp from "sharp";
import type { Dice } from "../simulator/dice.ts";
import { PAGE } from "./page.ts";

const FRAME = { width: 2250, height: 3000 };
const TABLE = 70;

/** A page on a table, as a hand-held phone sees it: turned, tilted, bowed, shadowed, soft and grainy. */
export async function photographed(svg: Buffer, dice: Dice): Promise<Buffer> {
  const page = await sharp(svg).greyscale().removeAlpha().raw().toBuffer();
  const within = (most: number): number => (most * dice.between(-100, 100)) / 100;
  const [turn, tiltX, tiltY, bow] = [within((7 * Math.PI) / 180), within(2e-5), within(4e-5), within(14)];
  const zoom = 1.02 + within(0.06);
  const shadow = {
    angle: within(Math.PI),
    from: within(500),
    soft: dice.between(25, 200),
    depth: dice.between(30, 55) / 100,
  };
  const [sin, cos, towardsX, towardsY] = [
    Math.sin(turn),
    Math.cos(turn),
    Math.cos(shadow.angle),
    Math.sin(shadow.angle),
  ];
  const at = (x: number, y: number): number => page[y * PAGE.width + x] ?? 255;

  function reflected(u: number, v: number): number {
    if (u < 0 || v < 0 || u >= PAGE.width - 1 || v >= PAGE.height - 1) return TABLE;
    const [x, y, right, down] = [Math.floor(u), Math.floor(v), u % 1, v % 1];
    const upper = at(x, y) * (1 - right) + at(x + 1, y) * right;
    const lower = at(x, y + 1) * (1 - right) + at(x + 1, y + 1) * right;
    return 40 + 0.76 * (upper * (1 - down) + lower * down);
  }

  const pixels = new Uint8Array(FRAME.width * FRAME.height).map((_, index) => {
    const [x, y] = [(index % FRAME.width) - FRAME.width / 2, Math.floor(index / FRAME.width) - FRAME.height / 2];
    const depth = zoom / (1 + tiltX * x + tiltY * y);
    const u = (x * cos + y * sin) * depth + PAGE.width / 2;
    const v = (y * cos - x * sin) * depth + PAGE.height / 2 + bow * Math.sin((Math.PI * u) / PAGE.width);
    const shade = Math.max(0, Math.min(1, (x * towardsX + y * towardsY - shadow.from) / shadow.soft));
    return reflected(u, v) * (1 - shadow.depth * shade) * (1 - (x * x + y * y) / 2e7);
  });
  const raw = { ...FRAME, channels: 1 } as const;
  const soft = await sharp(pixels, { raw })
    .blur(dice.between(7, 13) / 10)
    .greyscale()
    .raw()
    .toBuffer();
  const grainy = soft.map((value) => Math.max(0, Math.min(255, value + dice.between(-8, 8))));
  return sharp(grainy, { raw }).jpeg({ quality: 80 }).toBuffer();
}
