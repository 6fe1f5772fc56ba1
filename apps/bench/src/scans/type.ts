import { readFileSync } from "node:fs";
import type { Box } from "@potwatch/recipes/scan";
import opentype from "opentype.js";

export type Font = opentype.Font;

const PARTS: Record<string, string> = { "½": "12", "¼": "14", "¾": "34", "⅓": "13", "⅔": "23", "⅛": "18" };

export function fontIn(file: string): Font {
  return opentype.parse(new Uint8Array(readFileSync(file)).buffer);
}

/** How a fraction is built from figures, where the font has no glyph for it. */
export interface Build {
  scale: number;
  overlap: number;
  always?: boolean;
}

/** Some text as outlines. `boxes` has one for each character. */
export interface Set {
  outline: string;
  width: number;
  boxes: Box[];
}

export function set(font: Font, text: string, x: number, y: number, size: number, build?: Build): Set {
  const done: Set = { outline: "", width: 0, boxes: [] };
  for (const character of text) {
    const path = new opentype.Path();
    const put = (each: string, scale = 1, raised = 0): void => {
      const glyph = font.charToGlyph(each);
      path.extend(glyph.getPath(x + done.width, y - raised * size, size * scale));
      done.width += ((glyph.advanceWidth ?? 0) * size * scale) / font.unitsPerEm;
    };
    const [above, below] = PARTS[character] ?? "";
    if (above && below && (build?.always || font.charToGlyphIndex(character) <= 0)) {
      const { scale, overlap } = build ?? { scale: 0.6, overlap: 0.12 };
      put(above, scale, 0.7 * (1 - scale));
      const at = x + done.width - overlap * size;
      path.moveTo(at, y);
      for (const [right, up] of [
        [0.05, 0],
        [0.47, 0.7],
        [0.42, 0.7],
      ] as const)
        path.lineTo(at + right * size, y - up * size);
      path.close();
      done.width += (0.47 - 2 * overlap) * size;
      put(below, scale);
    } else put(character);
    const { x1, y1, x2, y2 } = path.getBoundingBox();
    done.boxes.push({ left: x1, top: y1, right: x2, bottom: y2 });
    done.outline += `<path d="${path.commands.map(spelled).join("")}"/>`;
  }
  return done;
}

/** The library's own toPathData garbles a figure that is a hair from whole. */
function spelled(command: opentype.PathCommand): string {
  const figures: Record<string, unknown> = { ...command };
  return (
    command.type +
    ["x1", "y1", "x2", "y2", "x", "y"]
      .flatMap((name) => (name in figures ? Number(figures[name]).toFixed(2) : []))
      .join(" ")
  );
}

export function svgOf(width: number, height: number, content: string): Buffer {
  const paper = `<rect width="${width}" height="${height}" fill="white"/>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${content}</svg>`,
  );
}
