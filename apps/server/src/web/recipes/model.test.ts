import { setTimeout } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  GRATIN,
  GRATIN_COPY,
  GRATIN_TEXT,
  gratinAnswer,
  PHOTO,
} from "../../../../../packages/recipes/src/reading/testing/gratin.ts";
import {
  answering,
  failing,
  withModelStandIn,
} from "../../../../../packages/service/src/outside/testing/model-stand-in.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

const REVIEW = "/recipes/leek-gratin/review";

const withModel = (answers, story) =>
  withModelStandIn(answers, (model, asked) => {
    const kitchen = testApp({ settings: { model } });
    return story({
      ...kitchen,
      asked,
      open: visitor(kitchen.app),
      ended: () => kitchen.service.readings.of("home").ended,
    });
  });

async function photographed(open) {
  const body = new FormData();
  body.append("files", new File([PHOTO], "page.jpg"));
  let page = await open("/import/files", { method: "POST", body });
  while (page.text().includes("Importing")) page = await setTimeout(10).then(() => open(page.path));
  return page;
}

test("the page says where a recipe goes, shows the reading, and lets the cook drop it", () => {
  let answer = (_reply) => {};
  const held = new Promise((resolve) => {
    answer = resolve;
  });
  return withModel([() => held], async ({ open, ended }) => {
    const page = await open("/import");
    assert.match(page.text(), /sent to a-model at 127\.0\.0\.1:\d+, on the machine/);
    assert.match((await page.tap("Import", { text: GRATIN_TEXT })).text("#model-progress"), "a-model is reading");
    assert.match((await open("/reading")).text(), "0 of 1 recipe read");
    answer(answering(gratinAnswer()));
    await ended();
    const read = await open(REVIEW);
    assert.match(read.text(), "Read by a-model");
    assert.not.match((await read.tap("Drop the model's reading")).text(), "Read by");
  });
});

test("a collection is read at a tap, and a failure names its cause and can be tried again", () =>
  withModel([failing(404), answering(gratinAnswer())], async ({ open, call, ended }) => {
    await call("recipe_save", { recipe: GRATIN });
    await (await open("/reading")).tap("Read 1 recipe");
    await ended();
    const failed = await (await open("/reading")).follow("Check MODEL_NAME");
    assert.match(failed.text(), "a-model could not read this");
    await failed.tap("Have the model read it");
    await ended();
    assert.match((await open("/reading")).text(), "No recipe is waiting");
  }));

test("a photo is copied out, checked beside its picture, and only then saved and read", () =>
  withModel([answering(GRATIN_COPY), answering(gratinAnswer())], async ({ open, asked, ended }) => {
    const check = await photographed(open);
    assert.match(check.text(), "copied this from a photo");
    assert.ok(check.document.querySelector(".import-picture img"));
    assert.is((await open(REVIEW)).status, 404);
    await check.tap("Save");
    await ended();
    assert.is(asked[0].body.messages[1].content[1].image_url.url, `data:image/jpeg;base64,${PHOTO.toString("base64")}`);
    assert.match((await open(REVIEW)).text(), "Read by a-model");
  }));

test("a photo of no recipe says why nothing was imported", async () => {
  await withModel([answering({ recipes: [] })], async ({ open }) =>
    assert.match((await photographed(open)).text(), "found no recipe"),
  );
});

test.run();
