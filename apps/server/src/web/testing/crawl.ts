import { parseHTML } from "linkedom";
import { COUSCOUS } from "./cook.ts";

const RECIPE = `Tomato toast
Serves 2

Ingredients
2 slices bread
2 tomatoes
1 tbsp olive oil

Method
Slice the tomatoes and fry them in the oil for 5 minutes.
Toast the bread, and spoon the tomatoes over it.`;

/** Gives every page something to show. Returns the pages that no link leads to, or that differ with what they show. */
export async function furnish(rawCall) {
  async function call(tool, input) {
    const result = await rawCall(tool, input);
    if (result.error) throw new Error(`${tool}: ${result.error.message}`);
    return result;
  }
  await call("pantry_import", { sample: true });
  await call("pantry_upsert", COUSCOUS);
  await call("kitchen_run", { days: 3 });
  await call("shop_list_change", { add: [{ name: "limes" }, { name: "foil" }], tick: ["limes"] });
  await call("shop_list_change", { remove: ["foil"] });
  const { recipeId } = await call("recipe_import", { text: RECIPE });
  await call("create_task", { title: "Descale the kettle", steps: ["Fill it with vinegar", "Boil it", "Rinse it"] });

  const served = await call("cook_plan", { dishes: ["green-salad"] });
  await call("menu_save", { title: "Something light" });
  await call("cook_end", { outcome: "served" });

  const paused = await call("cook_plan", { dishes: ["pantry-bowl"], rehearsal: true });
  await call("cook_start_step", { sessionId: paused.sessionId, step: "pantry-bowl/fry", earlier: "done" });
  await call("cook_pause", { sessionId: paused.sessionId });
  await call("cook_advance_clock", { sessionId: paused.sessionId, minutes: 25 });

  const kitchen = { cookNames: ["Ada", "Sam"] };
  const { sessionId, targetServeAt } = await call("cook_plan", { menuId: "roast-dinner", kitchen });
  await call("cook_start_step", { sessionId, step: "roast-turkey/brown", earlier: "done" });
  await call("cook_change", { sessionId, serveAt: new Date(Date.parse(targetServeAt) - 3 * 3_600_000).toISOString() });
  await call("timer_set", { sessionId, label: "Tea", seconds: 3000 });
  return [
    ...["", "/change", "/timeline", "/timetable", "/replay", "/journal"].map((path) => `/cook/${sessionId}${path}`),
    `/cook/${served.sessionId}`,
    `/cook/${paused.sessionId}`,
    `/recipes/${recipeId}`,
    "/plan?menu=roast-dinner",
    "/plan?dish=pantry-bowl",
    "/plan",
  ];
}

/** The report of an upload, which only a form leads to. */
export async function uploadReport(origin) {
  const body = new FormData();
  body.append("files", new File([RECIPE.replace("Tomato toast", "Lunch")], "lunch.txt"));
  body.append("files", new File([""], "empty.txt"));
  return new URL((await fetch(`${origin}/import/files`, { method: "POST", body })).url).pathname;
}

/** The page on which an unsure paste is checked. */
export async function checkBeforeSaving(origin) {
  const body = new URLSearchParams({ text: `Home\nMenu\nSearch\n${RECIPE.replace("Tomato toast", "")}` });
  return new URL((await fetch(`${origin}/import`, { method: "POST", body })).url).pathname;
}

/** The `seeds`, and one address for each further route that links lead to from them. */
export async function crawl(origin, routeOf, seeds) {
  const queue = [...new Set(["/", ...seeds])];
  const routes = new Set(queue.map(routeOf));
  const pages = [];
  for (const address of queue) {
    const response = await fetch(origin + address);
    const body = await response.text();
    if (!response.ok) throw new Error(`${address} answers ${response.status}.`);
    if (!response.headers.get("Content-Type")?.startsWith("text/html")) continue;
    pages.push(address);
    for (const link of parseHTML(body).document.querySelectorAll("a[href^='/']")) {
      const [href] = link.getAttribute("href").split("#");
      if (routes.has(routeOf(href))) continue;
      routes.add(routeOf(href));
      queue.push(href);
    }
  }
  return pages;
}

/** The route of an app that answers an address. An address that none answers is a route of its own. */
export function routeFinder(app) {
  const paths = app.routes.filter(({ method }) => method === "GET").map(({ path }) => path);
  const patterns = paths.map((path) => [path, new RegExp(`^${path.replace(/:[^/]+/g, "[^/]+")}$`)]);
  return (address) => patterns.find(([, pattern]) => pattern.test(address.split("?")[0]))?.[0] ?? address;
}
