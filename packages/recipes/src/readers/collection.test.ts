import { gzipSync, zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readRecipes } from "./collection.ts";
import { bytesOf, SOUP, SOUP_TEXT, soupNode } from "./testing/files.ts";

async function results(name, bytes, options?, allowance?) {
  const found = [];
  for await (const result of readRecipes({ name, bytes }, options, allowance)) found.push(result);
  return found;
}

async function faultIn(name, bytes, allowance?) {
  const found = await results(name, bytes, {}, allowance);
  assert.is(found.length, 1);
  return found[0].error;
}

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

const outcomes = async (name, bytes) =>
  (await results(name, bytes)).map(({ file, recipe, error }) => [file, recipe?.title ?? error]);

test("archives are read as Nextcloud, Tandoor and Paprika lay them out, without photos or hidden files", async () => {
  const archive = zip({
    "Soup/recipe.json": soupNode(),
    "Soup/full.jpg": "photo",
    "__MACOSX/Soup/._recipe.json": "junk",
    "1.zip": zip({ "recipe.json": { name: "Rice", steps: [{ instruction: "Simmer." }] } }),
    "Tea.paprikarecipe": gzipSync(bytesOf({ name: "Tea", directions: "Steep." })),
  });
  assert.equal(await outcomes("all.zip", archive), [
    ["all.zip/Soup/recipe.json", SOUP.title],
    ["all.zip/1.zip/recipe.json", "Rice"],
    ["all.zip/Tea.paprikarecipe", "Tea"],
  ]);
});

test("a Cooklang reference is followed inside an archive", async () => {
  const [first] = await results("a.zip", zip({ "a.cook": "Warm the @./Sugo{}.", "Sugo.cook": "Simmer @tomatoes{4}." }));
  assert.is(first.recipe.used[0].ingredients[0].text, "4 tomatoes");
});

test("the count grows when an entry holds several recipes", async () => {
  const more = [];
  const archive = zip({ "a.json": [soupNode(), soupNode()], "b.txt": SOUP_TEXT });
  const found = await results("a.zip", archive, { onMore: (count) => more.push(count) });
  assert.equal([found.length, more], [3, [1, 1, 0]]);
});

test("one changed byte is noticed, and the rest of the archive is still read", async () => {
  const archive = zip({ "a.txt": SOUP_TEXT, "b.pdf": "%PDF-1.4", "c.txt": SOUP_TEXT }, { level: 0 });
  archive.write("9", archive.indexOf("2 leeks"));
  const [changed, pdf, sound] = (await outcomes("a.zip", archive)).map(([, outcome]) => outcome);
  assert.match(changed, "checksum");
  assert.match(pdf, "a PDF");
  assert.is(sound, SOUP.title);
});

test("a damaged, locked or empty archive names the cause", async () => {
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
    assert.match(await faultIn("a.zip", bytes), cause);
  }
});

test("what comes out is counted, whatever size the archive states", async () => {
  const member = gzipSync(new Uint8Array(2 ** 20));
  assert.match(await faultIn("a.paprikarecipe", Buffer.concat(Array(60).fill(member))), "more than 50 MB");
  assert.match(await faultIn("a.gz", member, { bytes: 1000, entries: 1 }), "Export it in parts");
  assert.match(await faultIn("a.zip", zip({ a: "", b: "" }), { bytes: 1000, entries: 1 }), "holds more than");
  assert.match(
    await faultIn(
      "a.zip",
      altered((entry) => entry.writeUInt32LE(10, 24)),
    ),
    "damaged",
  );
  const three = zip({ "a.txt": SOUP_TEXT, "b.txt": SOUP_TEXT, "c.txt": SOUP_TEXT });
  const [first, second, ...rest] = await results("a.zip", three, {}, { bytes: 300, entries: 3 });
  assert.equal([first.recipe.title, /Export it in parts/.test(second.error), rest], [SOUP.title, true, []]);
});

test.run();
