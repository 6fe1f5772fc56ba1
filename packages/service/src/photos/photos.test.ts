import { readRecipes } from "@potwatch/recipes/readers";
import { exportedFiles } from "@potwatch/recipes/writers";
import { gzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { test } from "uvu";
import * as assert from "uvu/assert";

import { bytesOf, pageWith, soupNode } from "../../../recipes/src/readers/testing/files.ts";
import { exportableRecipes, importCollection, ownRecipes, photoBytes } from "../index.ts";
import { withSite } from "../outside/testing/site.ts";
import { SOUP, TOAST } from "../recipes/testing/samples.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { colourOf, fromPhone, plain } from "./testing/pictures.ts";

const [RED, GREEN, BLUE] = await Promise.all([
  plain("red").jpeg().toBuffer(),
  plain("green").png().toBuffer(),
  plain("blue").webp().toBuffer(),
]);

function kitchen(options = {}) {
  const made = testKitchen(options);
  return {
    ...made,
    bytes: (id, size = "full", household = "home") => photoBytes(made.service.read(household), id, size),
    give: (recipeId, bytes) => made.call("recipe_photo", { recipeId, base64: bytes.toString("base64") }),
    stored: () => made.service.log.database.prepare("SELECT count(*) FROM attachments").pluck().get(),
    async unpack(files) {
      const results = readRecipes({ name: "export.zip", bytes: zip(files) }, { photos: {} });
      const outcomes = [];
      for await (const outcome of importCollection(made.service, "home", results)) outcomes.push(outcome);
      return outcomes;
    },
  };
}

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, each]) => [path, bytesOf(each)])));

test("a phone's photo is stored upright, in two sizes, and without where it was taken", async () => {
  const { give, bytes, call } = kitchen();
  const original = await fromPhone();
  assert.ok((await sharp(original).metadata()).exif);
  const { imageUrl } = await give("pantry-bowl", original);
  const facts = await Promise.all(["full", "card"].map((size) => sharp(bytes("pantry-bowl", size)).metadata()));
  assert.equal(
    facts.map(({ format, width, height, exif, xmp }) => [format, width, height, exif ?? xmp]),
    [
      ["jpeg", 960, 1280, undefined],
      ["webp", 400, 300, undefined],
    ],
  );
  const found = await call("recipe_get", { recipeId: "pantry-bowl" });
  assert.equal([found.imageUrl, found.origin], [imageUrl, "built-in"]);
  assert.is(bytes("pantry-bowl", "full", "next door"), undefined);
});

test("a photo that is replaced or removed leaves no bytes, and nor does an erased household", async () => {
  const { give, bytes, call, stored, service } = kitchen();
  await give("pantry-bowl", RED);
  await give("pantry-bowl", GREEN);
  assert.equal([await colourOf(bytes("pantry-bowl")), stored()], ["green", 2]);
  assert.is((await call("recipe_photo", { recipeId: "pantry-bowl", remove: true })).imageUrl, null);
  assert.is(stored(), 0);
  await give("pantry-bowl", BLUE);
  service.log.erase("home");
  assert.is(stored(), 0);
});

test("a removed recipe comes back with its photo, which another of its name does not get", async () => {
  const { give, bytes, call } = kitchen();
  const { recipeId } = await call("recipe_import", { text: SOUP });
  await give(recipeId, RED);
  const { recipe } = await call("recipe_remove", { recipeId });
  await call("recipe_save", { recipe });
  assert.is(await colourOf(bytes(recipeId)), "red");
  await call("recipe_remove", { recipeId });
  const other = await call("recipe_import", { text: TOAST.replace("Cheese on toast", "Lentil soup") });
  assert.is(bytes(other.recipeId), undefined);
});

test("a household's export carries its photos, and one that is damaged or missing is noticed", async () => {
  const { give, bytes, service } = kitchen();
  await give("pantry-bowl", RED);
  const lines = [...service.log.export("home")];
  const copy = kitchen();
  assert.throws(() => copy.service.log.loadExport(lines.slice(0, -1)), /2 attachments, and holds 1/);
  assert.throws(
    () => copy.service.log.loadExport(lines.map((line) => line.replace('"base64":"', "$&AAAA"))),
    /damaged/,
  );
  copy.service.log.loadExport(lines);
  assert.equal(copy.bytes("pantry-bowl"), bytes("pantry-bowl"));
  assert.equal(copy.service.log.verify().damage, []);
  copy.service.log.database.exec("UPDATE attachments SET bytes = x'00'");
  assert.match(copy.service.log.verify().damage[0], "photo:home:pantry-bowl is damaged");
});

test("exported recipes import again with the very same photos", async () => {
  const { call, give, bytes, service } = kitchen();
  await call("recipe_import", { text: SOUP });
  await give("lentil-soup", await fromPhone());
  await give("pantry-bowl", BLUE);
  for (const format of ["cooklang", "json-ld"]) {
    const copy = kitchen();
    const files = [...exportedFiles(exportableRecipes(service.read("home")), format, bytes)];
    await copy.unpack(Object.fromEntries(files.map((file) => [file.name, file.bytes])));
    for (const id of ["lentil-soup", "pantry-bowl"]) assert.ok(copy.bytes(id)?.equals(bytes(id)), `${id} in ${format}`);
  }
  const { text } = await call("recipe_export", { recipeId: "lentil-soup", withPhoto: true });
  await call("recipe_import", { text, householdId: "other" });
  assert.ok(bytes("lentil-soup", "full", "other").equals(bytes("lentil-soup")));
});

test("what is no picture, or a damaged or huge one, is refused with its cause", async () => {
  const { refusal } = kitchen();
  const huge = Buffer.from(RED);
  const frame = huge.indexOf("ffc0", 0, "hex");
  huge.writeUInt16BE(30_000, frame + 5);
  huge.writeUInt16BE(30_000, frame + 7);
  const cases = [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), "not a picture"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "HEIC"],
    [(await fromPhone()).subarray(0, 5000), "damaged or cut short"],
    [huge, "30000 by 30000"],
  ];
  for (const [bytes, cause] of cases) {
    assert.match(
      (await refusal("recipe_photo", { recipeId: "pantry-bowl", base64: bytes.toString("base64") })).message,
      cause,
    );
  }
  assert.match((await refusal("recipe_photo", { recipeId: "pantry-bowl" })).message, "Give one of");
  assert.is((await refusal("recipe_photo", { recipeId: "none", remove: true })).code, "NOT_FOUND");
});

test("each program's export gives its recipes their own photos", async () => {
  const { unpack, bytes } = kitchen();
  const mealie = (name) => ({ name, recipe_ingredient: ["1 leek"], recipe_instructions: [{ text: `Boil ${name}.` }] });
  const paprika = {
    name: "Paprika",
    directions: "Boil it.",
    ingredients: "1 leek",
    photo_data: RED.toString("base64"),
  };
  const large = { photo_large: "b.jpg", photos: [{ filename: "b.jpg", data: BLUE.toString("base64") }] };
  const id = "0123456789abcdef0123456789abcdef";
  const outcomes = await unpack({
    "Soup/recipe.json": soupNode({ name: "Nextcloud" }),
    "Soup/thumb.jpg": BLUE,
    "Soup/full.jpg": RED,
    "1.zip": zip({
      "recipe.json": { name: "Tandoor", working_time: 5, steps: [{ instruction: "Boil it.", ingredients: [] }] },
      "image.png": GREEN,
    }),
    "recipes/m/m.json": mealie("Mealie"),
    "recipes/m/images/original.webp": BLUE,
    "backup/database.json": {
      recipes: [{ id, name: "Backup" }],
      recipes_ingredients: [{ recipe_id: id, note: "1 leek" }],
      recipe_instructions: [{ recipe_id: id, text: "Fry it." }],
    },
    "backup/data/recipes/01234567-89ab-cdef-0123-456789abcdef/images/original.webp": BLUE,
    "a.paprikarecipe": gzipSync(bytesOf(paprika)),
    "b.paprikarecipe": gzipSync(bytesOf({ ...paprika, ...large, name: "Large" })),
    "Cooklang.cook": "Boil the @leek{1}.",
    "cooklang.PNG": GREEN,
    "Bare.cook": "Fry the @leek{1}.",
  });
  const colours = {};
  for (const { recipe } of outcomes) colours[recipe.id] = bytes(recipe.id) && (await colourOf(bytes(recipe.id)));
  const wanted = { nextcloud: "red", tandoor: "green", mealie: "blue", backup: "blue", paprika: "red", large: "blue" };
  assert.equal(colours, { ...wanted, cooklang: "green", bare: undefined });
});

test("a damaged photo spoils no import; importing again adds it, but not over the cook's choice", async () => {
  const { unpack, bytes, call } = kitchen();
  const withPhoto = (photo) => unpack({ "Leek.cook": "Boil the @leek{1}.", "Leek.jpg": photo });
  assert.match((await withPhoto(RED.subarray(0, 100)))[0].photoFault, "damaged");
  await withPhoto(RED);
  assert.is(await colourOf(bytes("leek")), "red");
  await call("recipe_photo", { recipeId: "leek", remove: true });
  await withPhoto(RED);
  assert.is(bytes("leek"), undefined);
});

test("a recipe is not stored unless its photo is stored with it", async () => {
  const { unpack, service } = kitchen();
  service.log.database.exec(
    "CREATE TRIGGER cut BEFORE INSERT ON attachments BEGIN SELECT RAISE(ABORT, 'cut off'); END",
  );
  const error = await unpack({ "Leek.cook": "Boil the @leek{1}.", "Leek.jpg": RED }).catch((thrown) => thrown);
  assert.match(error.message, "cut off");
  assert.equal(ownRecipes(service.read("home")), []);
});

test("a fetched page brings its photo, and comes without one that its site refuses", () => {
  const files = {
    "/stated": pageWith(soupNode({ name: "Stated", image: [{ "@type": "ImageObject", url: "/red.jpg" }] })),
    "/shared": pageWith(soupNode({ name: "Shared" })).replace(
      "<head>",
      '<head><meta property="og:image" content="green.png?a=1&amp;b=2">',
    ),
    "/refused": pageWith(soupNode({ name: "Refused", image: "/none.jpg" })),
    "/red.jpg": RED,
    "/green.png?a=1&b=2": GREEN,
  };
  return withSite(
    ({ url }, response) => response.writeHead(files[url] ? 200 : 403).end(files[url]),
    async ({ url, asked }) => {
      const { call, bytes } = kitchen({ settings: { allowPrivateAddresses: true } });
      await call("recipe_import", { url: `${url}/stated` });
      await call("recipe_import", { url: `${url}/shared` });
      assert.equal([await colourOf(bytes("stated")), await colourOf(bytes("shared"))], ["red", "green"]);
      assert.match(
        (await call("recipe_import", { url: `${url}/refused` })).speech,
        /^Imported Refused.*photo was left out.*403/,
      );

      asked.length = 0;
      await call("recipe_import", { text: pageWith(soupNode({ name: "Pasted", image: `${url}/red.jpg` })) });
      const guarded = await kitchen().refusal("recipe_photo", { recipeId: "pantry-bowl", url: `${url}/red.jpg` });
      assert.equal([asked, guarded.details.reason], [[], "private"]);
    },
  );
});

test("a meal's card shows the photo once there is one", async () => {
  const { call, give } = kitchen();
  const [{ recipeId, mediaCard }] = (await call("meal_plan", { days: 1 })).meals;
  assert.match(mediaCard.imageUrl, /\.svg$/);
  const { imageUrl } = await give(recipeId, RED);
  assert.is((await call("meal_plan_get")).meals[0].mediaCard.imageUrl, imageUrl);
});

test.run();
