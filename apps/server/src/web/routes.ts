import { Refusal } from "@potwatch/service";
import { Hono } from "hono";
import { compress } from "hono/compress";
import type { Env } from "../env.ts";
import { alarmsPages } from "./alarms/routes.tsx";
import { assetRoutes } from "./asset-routes.ts";
import { chooseHousehold } from "./choose-household.ts";
import { cookingPages } from "./cooking/routes.tsx";
import { dataPages } from "./data/routes.ts";
import { householdPages } from "./household/routes.tsx";
import { errorPage } from "./kit/index.ts";
import { liveRoutes } from "./live-routes.ts";
import { morePage } from "./more-page.tsx";
import { recipesPages } from "./recipes/routes.tsx";
import { tasksPages } from "./tasks/routes.tsx";
import { voicePages } from "./voice/routes.ts";

export function webRoutes(options: { assetsFolder: string }): Hono<Env> {
  return new Hono<Env>()
    .route("/", assetRoutes(options.assetsFolder))
    .use(compress())
    .use(chooseHousehold)
    .route("/", liveRoutes())
    .get("/more", morePage)
    .route("/", cookingPages)
    .route("/", recipesPages)
    .route("/", householdPages)
    .route("/", tasksPages)
    .route("/", voicePages)
    .route("/", dataPages)
    .route("/", alarmsPages)
    .all("*", () => {
      throw new Refusal("NOT_FOUND", "There is no page at this address.");
    })
    .onError(errorPage);
}
