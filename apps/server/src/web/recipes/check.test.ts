import { createServer } from "node:http";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTest } from "../../testing/browser.ts";
import { testApp } from "../../testing/server.ts";
import { tap, unfold, withKitchen } from "../testing/device.ts";
import { visitor } from "../testing/visitor.ts";

const UNSURE = "Hi!\n200 g flour\n2 eggs\nThe family secret\nWhisk it all.\nFry for 2 minutes a side.";
const own = async (call) =>
  (await call("recipe_search", { query: "flour eggs" })).recipes.filter(({ title }) => /crêpes|untitled/i.test(title));
const fieldOf = (page, words) =>
  [...page.document.querySelectorAll("textarea")].find((each) => each.textContent.includes(words)).getAttribute("name");
const partOf = (page, words) => fieldOf(page, words).replace("text", "part");

test("an unsure paste is shown first, and is saved as the cook moved and reworded it", async () => {
  const { app, call } = testApp();
  const check = await (await visitor(app)("/import")).tap("Import", { text: UNSURE });
  assert.match(check.text(".notice"), /No title was found.*Unsure of 1 line/);
  assert.match(check.text(".unsure textarea"), "secret");
  assert.equal(await own(call), []);

  const moved = {
    title: "Crêpes",
    [partOf(check, "secret")]: "notes",
    [fieldOf(check, "2 eggs")]: "3 eggs\n300 ml milk",
  };
  assert.is((await check.tap("Save", moved)).notice, "Imported Crêpes.");
  const { recipe } = await call("recipe_get", { recipeId: (await own(call))[0].recipeId });
  assert.equal(
    [recipe.ingredients.map(({ text }) => text), recipe.instructions.length, recipe.notes],
    [["200 g flour", "3 eggs", "300 ml milk"], 2, ["The family secret"]],
  );
  assert.not.match(recipe.warnings.join(), /guess|Left out|title/);
  await check.tap("Save", moved);
  assert.is((await own(call)).length, 1);
});

test("a check that leaves nothing is refused with the cook's changes kept, and another household cannot open it", async () => {
  const open = visitor(testApp().app);
  const check = await (await open("/import")).tap("Import", { text: UNSURE });
  const allOut = Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [`part${at}`, "out"]));
  const refused = await check.tap("Save", { ...allOut, title: "<b>Crêpes" });
  assert.match(refused.notice, "no ingredients or instructions");
  assert.is(refused.document.querySelectorAll("option[value=out][selected]").length, 6);
  assert.is((await open(`${check.path}?household=next-door`)).status, 404);
});

test("the tool saves an unsure text, and says what it guessed and left out", async () => {
  const { recipe, leftOut, speech } = await testApp().call("recipe_import", { text: UNSURE });
  assert.equal(leftOut, ["Hi!"]);
  assert.match(
    recipe.warnings.join(" "),
    /Check these guesses: “The family secret” as an ingredient\. Left out: “Hi!”/,
  );
  assert.match(speech, "The family secret");
});

test("opening a shared address saves nothing, and another site cannot post to the import", async () => {
  const { app, call } = testApp();
  const shared = await visitor(app)(
    `/import/shared?${new URLSearchParams({ title: "Crêpes", text: UNSURE.slice(4).replace(/The family.*\n/, "") })}`,
  );
  for (const origin of ["https://soup.example", "null", "http://localhost:9"]) {
    const body = new URLSearchParams({ text: `Crêpes\n${UNSURE}` });
    assert.is(
      (await app.request("http://localhost/import", { method: "POST", body, headers: { origin } })).status,
      403,
    );
  }
  assert.equal(await own(call), []);
  assert.is((await shared.tap("Import")).notice, "Imported Crêpes.");
});

const RECIPE = {
  "@type": "Recipe",
  name: "Crêpes",
  recipeIngredient: ["200 g flour", "2 eggs"],
  recipeInstructions: ["Whisk, and fry."],
};

browserTest(test, "the bookmarklet and the share target each bring a recipe to a page that asks first", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const site = createServer((_, response) => {
      const headers = { "Content-Security-Policy": "default-src 'none'", "Cross-Origin-Opener-Policy": "same-origin" };
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
      response.end(
        `<title>Best crêpes</title><script type="application/ld+json">${JSON.stringify(RECIPE)}</script><input value="hush">`,
      );
    });
    await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
    try {
      const page = await device();
      await page.goto("/import");
      await unfold(page, "Send a page");
      const bookmark = await page.getByRole("link", { name: "Send to Potwatch" }).getAttribute("href");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const address = `http://127.0.0.1:${site.address().port}/crepes`;
      await page.goto(address);
      const opening = page.context().waitForEvent("page");
      await page.evaluate(decodeURIComponent(bookmark.replace("javascript:", "")));
      const asked = await opening;
      await asked.getByText("Best crêpes").waitFor();
      assert.not.match(await asked.locator("[name=page]").inputValue(), "hush");
      assert.equal(await own(call), []);
      await tap(asked, "Import");
      assert.is((await call("recipe_get", { recipeId: (await own(call))[0].recipeId })).recipe.source.url, address);

      const { action } = (await (await page.request.get("/manifest.webmanifest")).json()).share_target;
      const long = `${UNSURE}\n${"é".repeat(9000)}`;
      await page.goto(`${action}?${new URLSearchParams({ text: long })}`);
      assert.is(await page.getByLabel("What was shared").inputValue(), long);
    } finally {
      site.close();
      site.closeAllConnections();
    }
  }),
);

test.run();
