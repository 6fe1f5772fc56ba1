import { setTimeout } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fromPhone } from "../../../../../../packages/service/src/photos/testing/pictures.ts";
import { PORRIDGE } from "../../../../../../packages/service/src/scans/testing/files.ts";
import { guardedApp } from "../../../testing/guarded.ts";
import { testApp } from "../../../testing/server.ts";
import { visitor } from "../../testing/visitor.ts";

const PHOTO = await fromPhone();

function upload(open, address, name, file, back = "/") {
  const body = new FormData();
  body.append(name, file);
  body.append("back", back);
  return open(address, { method: "POST", body });
}

test("a photo sent from a recipe's page shows there, may be cached for good, and can be removed", async () => {
  const open = visitor(testApp().app);
  const send = (bytes) =>
    upload(open, "/recipes/pantry-bowl/photo", "photo", new File([bytes], "a.jpg"), "/recipes/pantry-bowl");
  assert.match((await send(PHOTO.subarray(0, 900))).notice, "damaged");
  const page = await send(PHOTO);
  const address = page.document.querySelector("img.dish-photo").getAttribute("src");
  const { headers } = await open(address);
  assert.equal(
    [headers.get("content-type"), headers.get("cache-control")],
    ["image/jpeg", "private, max-age=31536000, immutable"],
  );
  await page.tap("Remove the photo");
  assert.is((await open(address)).status, 404);
});

test("a photo is seen by its household, and by others only at the address that was signed", async () => {
  const { script, stranger } = guardedApp();
  const [home, nextDoor] = [script("home"), script("next door")];
  const { imageUrl } = await home.call("recipe_photo", { recipeId: "pantry-bowl", base64: PHOTO.toString("base64") });
  const unsigned = `${new URL(imageUrl).pathname}?household=home`;
  const asked = [
    home.request(unsigned),
    nextDoor.request(unsigned),
    stranger.request(unsigned),
    stranger.request(imageUrl),
  ];
  assert.equal(
    (await Promise.all(asked)).map(({ status }) => status),
    [200, 404, 401, 200],
  );
});

test("a photo of a page is read offline, fractions too, and saved only once it is checked beside its picture", async () => {
  const { app, call } = testApp();
  const open = visitor(app);
  let page = await upload(open, "/import/files", "files", new File([PORRIDGE], "IMG_1.jpg"));
  while (page.text().includes("Importing")) page = await setTimeout(100, page.path).then(open);
  assert.is(
    (await open(page.document.querySelector("main img").getAttribute("src"))).headers.get("content-type"),
    "image/jpeg",
  );
  assert.is((await call("recipe_search", { own: true })).total, 0);
  await page.tap("Save");
  const { recipe } = await call("recipe_get", { recipeId: "porridge" });
  assert.equal(
    recipe.ingredients.map(({ text }) => text),
    ["1½ cups milk", "¾ cup oats", "¼ tsp salt"],
  );
});

test("a dough is offered for “1 batch” of it, and its photo is on the page that plans it", async () => {
  const { app, call } = testApp();
  const save = (title, food) => call("recipe_import", { text: `${title}\nIngredients\n${food}\nMethod\nMix well.` });
  const { recipeId } = await save("Pizza dough", "500 g flour");
  await save("Friday pizza", "1 batch pizza dough");
  await call("recipe_photo", { recipeId, base64: Buffer.from(PHOTO).toString("base64") });
  const open = visitor(app);
  assert.match((await open("/recipes/friday-pizza/link?line=0")).text(), /Link\s*Pizza dough/);
  const { document } = await open(`/plan?dish=${recipeId}`);
  assert.match(document.querySelector(".plan-dish img").getAttribute("src"), `/media/photos/${recipeId}/`);
});

test.run();
