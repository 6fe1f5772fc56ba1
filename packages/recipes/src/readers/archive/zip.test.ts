import { gzipSync, zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readRecipes } from "../read.ts";
import { bytesOf, faultIn, results, SOUP, SOUP_TEXT, soupNode } from "../testing/files.ts";
import { gunzip } from "./unpack.ts";
import { zipEntries } from "./zip.ts";

function zip(files, options = {}) {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2020-06-01", ...options }));
}

/** An archive of one recipe, with a field of its directory entry changed. */
function altered(change) {
  const bytes = zip({ "soup.txt": SOUP_TEXT });
  change(bytes.subarray(bytes.indexOf("PK\x01\x02")));
  return bytes;
}

const outcomes = (name, bytes) => results(name, bytes).map(({ file, recipe, error }) => [file, recipe?.title ?? error]);

test("archives are read as Nextcloud, Tandoor and Paprika lay them out, without photos or hidden files", () => {
  const archive = zip({
    "Soup/recipe.json": soupNode(),
    "Soup/full.jpg": "photo",
    "__MACOSX/Soup/._recipe.json": "junk",
    "1.zip": zip({ "recipe.json": { name: "Rice", steps: [{ instruction: "Simmer." }] } }),
    "Tea.paprikarecipe": gzipSync(bytesOf({ name: "Tea", directions: "Steep." })),
  });
  assert.equal(outcomes("all.zip", archive), [
    ["all.zip/Soup/recipe.json", SOUP.title],
    ["all.zip/1.zip/recipe.json", "Rice"],
    ["all.zip/Tea.paprikarecipe", "Tea"],
  ]);
});

test("a Cooklang reference is followed inside an archive", () => {
  const [first] = results("a.zip", zip({ "a.cook": "Warm the @./Sugo{}.", "Sugo.cook": "Simmer @tomatoes{4}." }));
  assert.is(first.recipe.ingredients[0].text, "4 tomatoes");
});

test("the count grows when an entry holds several recipes", () => {
  const batch = readRecipes({ name: "a.zip", bytes: zip({ "a.json": [soupNode(), soupNode()], "b.txt": SOUP_TEXT }) });
  assert.equal([batch.count, [...batch].length, batch.count], [2, 3, 3]);
});

test("one changed byte is noticed, and the rest of the archive is still read", () => {
  const archive = zip({ "a.txt": SOUP_TEXT, "b.pdf": "%PDF-1.4", "c.txt": SOUP_TEXT }, { level: 0 });
  archive.write("9", archive.indexOf("2 leeks"));
  const [changed, pdf, sound] = outcomes("a.zip", archive).map(([, outcome]) => outcome);
  assert.match(changed, "checksum");
  assert.match(pdf, "a PDF");
  assert.is(sound, SOUP.title);
});

test("a damaged, locked or empty archive names the cause", () => {
  const whole = zip({ "soup.txt": SOUP_TEXT });
  for (const [bytes, cause] of [
    [whole.subarray(0, 100), "cut short"],
    [bytesOf("Not found"), "not a zip file"],
    [zip({ "photo.jpg": "photo" }), "no recipe files"],
    [zip({ "a.zip": zip({ "b.zip": zip({ "c.zip": whole }) }) }), "nested more than 3 deep"],
    [altered((entry) => entry.fill(0, 0, 4)), "list of files"],
    [altered((entry) => entry.writeUInt16LE(1, 8)), "password"],
    [altered((entry) => entry.writeUInt16LE(14, 10)), "method 14"],
    [altered((entry) => entry.writeUInt32LE(20, 20)), "cannot be unpacked"],
    [altered((entry) => entry.writeUInt32LE(2 ** 30, 24)), "more than 50 MB"],
    [altered((entry) => entry.writeUInt32LE(2 ** 30, 42)), "past its own end"],
  ]) {
    assert.match(faultIn("a.zip", bytes), cause);
  }
});

test("what comes out is counted, whatever size the archive states", () => {
  const member = gzipSync(new Uint8Array(2 ** 20));
  assert.match(faultIn("a.paprikarecipe", Buffer.concat(Array(60).fill(member))), "more than 50 MB");
  assert.throws(() => gunzip(member, { bytes: 1000, entries: 1 }), /Export it in parts/);
  assert.throws(() => zipEntries(zip({ a: "", b: "" }), { bytes: 1000, entries: 1 }), /holds more than/);
});

test.run();
