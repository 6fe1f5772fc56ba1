import { readFileSync } from "node:fs";

/** Typeset, then turned by 4° and half shadowed. It is 560 by 360, in grey. */
export const PORRIDGE = readFileSync(new URL("porridge.jpg", import.meta.url));

/** A PDF with a page for each content stream, which may use the font F and the picture P. */
export function pdfOf(pages) {
  const stream = (fields, data) => `<< ${fields} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    stream(
      "/Subtype /Image /Width 560 /Height 360 /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode",
      PORRIDGE.toString("latin1"),
    ),
    ...pages.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${6 + 2 * at} 0 R /Resources << /Font << /F 3 0 R >> /XObject << /P 4 0 R >> >> >>`,
      stream("", content),
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, "latin1");
}

export const SCANNED_PAGE = "560 0 0 360 10 400 cm /P Do";

/** Two columns, drawn row by row as a table would be. */
export const PANCAKES = [
  [50, 780, "Pancakes"],
  [50, 750, "Ingredients"],
  [250, 750, "Method"],
  [50, 730, "1½ cups plain flour"],
  [250, 730, "1. Whisk the flour, the eggs and the milk and leave for"],
  [50, 716, "2 eggs, at room temperature,"],
  [250, 716, "10 minutes, or until smooth."],
  [62, 702, "beaten"],
  [50, 688, "300 ml milk"],
  [250, 694, "2. Fry for 2 minutes."],
]
  .map(([x, y, text]) => `BT /F 11 Tf ${x} ${y} Td (${text}) Tj ET`)
  .concat("BT /F 8 Tf 20 16 Td (example.com/pancakes) Tj ET")
  .join("\n");
