import { test } from "uvu";
import * as assert from "uvu/assert";
import { openPdf } from "./pdf.ts";
import { PANCAKES, pdfOf, SCANNED_PAGE } from "./testing/files.ts";

const open = (bytes) => openPdf(bytes, () => {});

test("a PDF's text is read column by column, with its wrapped lines joined", async () => {
  const { passages } = await open(pdfOf([PANCAKES]));
  assert.equal(
    passages.map(({ text }) => text),
    [
      ...[
        "Pancakes",
        "Ingredients",
        "1½ cups plain flour",
        "2 eggs, at room temperature, beaten",
        "300 ml milk",
        "Method",
      ],
      "1. Whisk the flour, the eggs and the milk and leave for 10 minutes, or until smooth.",
      "2. Fry for 2 minutes.",
    ],
  );
});

test("a scan gives the picture of each page that has one", async () => {
  const { scans } = await open(pdfOf([SCANNED_PAGE, ""]));
  const [first, second] = [await scans[0](), await scans[1]()];
  assert.equal([first.width, first.height, second], [1680, 1080, undefined]);
});

test("a PDF that is cut short or too long is refused with its cause", async () => {
  const fault = async (bytes) => (await open(bytes).catch((error) => error)).message;
  assert.match(await fault(pdfOf([PANCAKES]).subarray(0, 300)), "damaged or cut short");
  assert.match(await fault(pdfOf(Array(41).fill(""))), "41 pages, and the limit is 40");
  assert.match(await fault(pdfOf(Array(7).fill(SCANNED_PAGE))), "a scan of 7 pages");
});

test.run();
