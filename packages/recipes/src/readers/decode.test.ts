import { test } from "uvu";
import * as assert from "uvu/assert";
import { decodeText } from "./decode.ts";
import { faultIn, recipeIn, SOUP_TEXT } from "./testing/files.ts";

const TEXT = "Don’t boil the crème – it costs €2.";
const WINDOWS = Buffer.from("Don\x92t boil the cr\xe8me \x96 it costs \x802.", "latin1");
const BORSCHT_1251 = Buffer.from([0xc1, 0xee, 0xf0, 0xf9]);
const afterMeta = (charset, bytes) => Buffer.concat([Buffer.from(`<meta charset="${charset}">`), bytes]);

for (const [encoding, bytes] of Object.entries({
  "UTF-8 with a mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16LE with a mark": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "UTF-16BE with a mark": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
  "Windows-1252": WINDOWS,
})) {
  test(`${encoding} is recognised`, () => assert.is(decodeText(bytes), TEXT));
}

test("UTF-16 is recognised without a mark", () => {
  const text = `${TEXT} ${"Stir it well. ".repeat(10)}`;
  assert.is(decodeText(Buffer.from(text, "utf16le")), text);
  assert.is(decodeText(Buffer.from(text, "utf16le").swap16()), text);
});

test("a page's own charset counts, and its header counts for more", () => {
  assert.match(decodeText(afterMeta("windows-1251", BORSCHT_1251)), "Борщ");
  assert.match(decodeText(afterMeta("iso-8859-1", BORSCHT_1251), "text/html; charset=windows-1251"), "Борщ");
});

test("a stale charset does not spoil a page that was saved in another", () => {
  assert.match(decodeText(afterMeta("iso-8859-1", Buffer.from(TEXT))), TEXT);
  assert.match(decodeText(afterMeta("utf-8", WINDOWS)), TEXT);
});

test("an encoding that is not known is named, not guessed", () => {
  assert.match(faultIn("a.txt", BORSCHT_1251), /encoding is unknown.*UTF-8/);
  assert.match(faultIn("a.html", afterMeta("klingon", BORSCHT_1251)), /encoding is unknown/);
  assert.match(decodeText(afterMeta("klingon", WINDOWS)), TEXT);
  assert.match(faultIn("a.txt", Buffer.from([0xff, 0xfe, 0, 0, 65, 0, 0, 0])), "UTF-32");
});

test("one stray byte does not garble UTF-8", () => {
  const stray = Buffer.concat([Buffer.from(TEXT), Buffer.from([0xa0])]);
  assert.match(decodeText(stray, "text/html; charset=UTF-8"), TEXT);
  assert.match(decodeText(Buffer.concat([Buffer.from("\ufeff"), stray])), TEXT);
  for (const text of [TEXT, "⅓ cup", "Soup 🍲", "Борщ", "味噌汁"]) {
    assert.match(decodeText(Buffer.concat([Buffer.from(`${text} `), Buffer.from([0xa0])])), text);
  }
});

test("a stale header, or a long opening with no accent, does not spoil UTF-8", () => {
  assert.is(decodeText(Buffer.from(TEXT), "text/html; charset=iso-8859-1"), TEXT);
  assert.ok(decodeText(Buffer.from("Stir. ".repeat(50_000) + TEXT)).endsWith(TEXT));
});

test("a file of another kind is named", () => {
  assert.match(faultIn("a.txt", "%PDF-1.7"), "a PDF");
  assert.match(faultIn("a", Buffer.from([0xff, 0xd8, 0xff, 0xe0])), "a picture");
  assert.match(faultIn("a.docx", "PK"), "a word-processor document");
  assert.match(faultIn("a", Buffer.from([1, 2, 3, 4, 5, 6])), "not text");
});

test("words that look like part of a file's mark are still text", () => {
  const mustard = `${"Dressing\nIngredients\n- 1 tbsp oil\n".padEnd(248, " ")}\n- 1 g mustard\nMethod\nWhisk it all.`;
  assert.is(mustard.indexOf("ustar"), 256);
  for (const text of [` ${mustard}`, `Rar! ${SOUP_TEXT}`, `GIF8 ${SOUP_TEXT}`]) assert.ok(recipeIn("a.txt", text));
  for (const mark of ["ustar\0", "ustar  \0"]) {
    assert.match(faultIn("a", "soup.txt".padEnd(257, "\0") + mark), "an archive other than zip");
  }
  assert.match(faultIn("a", "Rar!\x1a\x07\0"), "an archive other than zip");
});

test.run();
