// Takes the pictures in docs/images from the built server: npm run pictures
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser, PHONE } from "../../testing/browser.ts";
import { tap, withKitchen } from "./device.ts";

const folder = fileURLToPath(new URL("../../../../../docs/images/", import.meta.url));
const tomorrowAt = (time) => `${new Date(Date.now() + 86_400_000).toISOString().slice(0, 10)}T${time}:00Z`;

async function take(page, name, options) {
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: folder + name, ...options });
  console.log(`Wrote docs/images/${name}`);
}

mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
await withKitchen(browser, async ({ call, device }) => {
  const phone = await device({ ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5 });
  const dishes = ["pantry-bowl", "roast-broccoli", "garlic-bread"];
  const supper = await call("cook_plan", { dishes, servings: 4, serveAt: tomorrowAt("19:00"), rehearsal: true });
  await phone.goto(`/cook/${supper.sessionId}/step?step=pantry-bowl/simmer`);
  await tap(phone, "Play the rehearsal up to here");
  await tap(phone, "Play a step");
  await tap(phone, "Skip the wait");
  await phone.evaluate(() => scrollTo(0, 0));
  await take(phone, "cooking.png");

  await call("prefs_set", { timeZone: "UTC" });
  await call("pantry_import", { sample: true });
  await call("recipe_mark", { recipeId: "pantry-bowl", favourite: true, rating: 5 });
  await call("recipe_mark", { recipeId: "shakshuka", rating: 4 });
  await call("cook_end", { sessionId: supper.sessionId, outcome: "abandoned" });
  await phone.goto("/recipes?show=main&pantry=on&sort=rating");
  await take(phone, "recipes.png");

  const tablet = await device({ viewport: { width: 900, height: 1400 } });
  await tablet.goto("/");
  await tap(tablet, /Rehearse Roast/);
  await tablet.getByRole("link", { name: "Timeline" }).click();
  await tablet.locator(".rows").first().waitFor();
  const sitting = tablet.locator(".sitting").last();
  const { x, y, width } = await sitting.boundingBox();
  await take(tablet, "timeline.png", {
    fullPage: true,
    clip: { x: x - 20, y: y - 12, width: width + 40, height: 900 },
  });
});
await browser.close();
