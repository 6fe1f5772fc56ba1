import { Hono } from "hono";
import type { Env } from "../../env.ts";
import { cartRoutes } from "./cart-page.tsx";
import { chooseMealRoutes } from "./choose-meal-page.tsx";
import { fileRoutes } from "./files-page.tsx";
import { oneMealRoutes } from "./meal-page.tsx";
import { mealRoutes } from "./meals-page.tsx";
import { pantryItemRoutes } from "./pantry-item-page.tsx";
import { pantryRoutes } from "./pantry-page.tsx";
import { pictureRoutes } from "./pictures.tsx";
import { preferencesRoutes } from "./preferences-page.tsx";
import { productRoutes } from "./products-page.tsx";
import { aisleRoutes } from "./shopping-aisles-page.tsx";
import { shoppingRoutes } from "./shopping-page.tsx";
import { putAwayRoutes } from "./shopping-put-away-page.tsx";
import { timeZoneRoutes } from "./time-zone.ts";

export const householdPages = new Hono<Env>()
  .route("/", pantryRoutes)
  .route("/", pantryItemRoutes)
  .route("/", fileRoutes)
  .route("/", preferencesRoutes)
  .route("/", timeZoneRoutes)
  .route("/", mealRoutes)
  .route("/", oneMealRoutes)
  .route("/", chooseMealRoutes)
  .route("/", shoppingRoutes)
  .route("/", aisleRoutes)
  .route("/", putAwayRoutes)
  .route("/", productRoutes)
  .route("/", cartRoutes)
  .route("/", pictureRoutes);
