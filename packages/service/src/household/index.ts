import {
  cartStream,
  catalogueStream,
  mealsStream,
  pantryStream,
  prefsStream,
  shoppingStream,
} from "@potwatch/household";
import type { Area } from "../kernel/area.ts";
import { cartCancel, cartConfirm, cartDraft } from "./cart-tools.ts";
import { pantryImport, productImport } from "./import-tools.ts";
import { kitchenRun } from "./kitchen-run.ts";
import { mealChange } from "./meal-change.ts";
import { mealCook } from "./meal-cook.ts";
import { mealEvenings } from "./meal-reminders.ts";
import { mealPlan, mealPlanGet } from "./meal-tools.ts";
import { pantryChange, pantryQuery, pantryUpsert } from "./pantry-tools.ts";
import { prefsGet, prefsSet } from "./prefs-tools.ts";
import { productSearch } from "./product-tools.ts";
import { sessionRecall } from "./recall.ts";
import { shopArrange } from "./shopping-arrange.ts";
import { shopPutAway } from "./shopping-put-away.ts";
import { shopListBuild, shopListChange, shopListGet } from "./shopping-tools.ts";

export { type CartView, NO_ORDER } from "./cart.ts";
export { cartCancel, cartConfirm, cartDraft, cartOf } from "./cart-tools.ts";
export { pantryImport, productImport } from "./import-tools.ts";
export { kitchenRun } from "./kitchen-run.ts";
export { needSaid } from "./line-words.ts";
export { mealChange } from "./meal-change.ts";
export { mealCook } from "./meal-cook.ts";
export { mealPlan, mealPlanGet } from "./meal-tools.ts";
export { type AnyMealView, allMeals, type MealView, mealName, tonightOf } from "./meal-view.ts";
export { pantryChange, pantryQuery, pantryUpsert } from "./pantry-tools.ts";
export { type Colour, dishPicture, type Picture, packPicture, pictureNamed, picturePath } from "./pictures.ts";
export { hasOwnZone, type Prefs, prefsOf, todayOf } from "./prefs.ts";
export { prefsGet, prefsSet } from "./prefs-tools.ts";
export { productSearch } from "./product-tools.ts";
export { type ProductView, productsOf, viewProduct } from "./products.ts";
export { sessionRecall } from "./recall.ts";
export { arrangementOf, shopArrange } from "./shopping-arrange.ts";
export { listCsv, listSections } from "./shopping-files.ts";
export { haulOf, lastPutAway, shopPutAway } from "./shopping-put-away.ts";
export { shopListBuild, shopListChange, shopListGet } from "./shopping-tools.ts";

export const householdArea: Area = {
  title: "Household",
  operations: [
    sessionRecall,
    kitchenRun,
    pantryQuery,
    pantryUpsert,
    pantryChange,
    pantryImport,
    prefsGet,
    prefsSet,
    mealPlan,
    mealPlanGet,
    mealChange,
    mealCook,
    shopListBuild,
    shopListGet,
    shopListChange,
    shopArrange,
    shopPutAway,
    productSearch,
    productImport,
    cartDraft,
    cartConfirm,
    cartCancel,
  ],
  kinds: [pantryStream, prefsStream, mealsStream, shoppingStream, catalogueStream, cartStream],
  projections: [mealEvenings],
};
export { fallbackSaid } from "./meal-planning.ts";
