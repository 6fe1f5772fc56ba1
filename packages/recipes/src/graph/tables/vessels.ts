import { listOf } from "../words.ts";

/** An `appliance` heats by itself, and no kitchen counts it. A `plate` only holds what is finished. */
export type VesselKind = "bowl" | "pan" | "pot" | "tin" | "blender" | "appliance" | "plate";

const ROWS: Record<VesselKind, string> = {
  bowl: "bowl jug jar bag container mixer basin pitcher shaker mug",
  pan: "pan skillet wok frypan griddle kadai tawa",
  pot: "pot saucepan stockpot steamer boiler kettle dutch_oven sauce_pan",
  tin: `tin tray sheet dish ramekin mold mould baking_pan sheet_pan cake_pan loaf_pan roasting_pan muffin_pan bundt_pan
    springform_pan tart_pan pie_pan pie_plate springform pizza_pan square_pan cupcake_pan tube_pan brownie_pan roll_pan bread_pan casserole_pan`,
  blender: "blender processor mortar grinder",
  appliance: `cooker crockpot crock_pot instant_pot instantpot multicooker fryer airfryer waffle_iron waffle_maker
    pizzelle_iron sandwich_maker panini_press
    toaster smoker bread_machine dehydrator thermos`,
  plate: "plate platter rack board colander strainer glass serving_dish serving_bowl",
};

/** By one word, or two with a space. */
export const VESSELS: ReadonlyMap<string, VesselKind> = new Map(
  (Object.keys(ROWS) as VesselKind[]).flatMap((kind) =>
    listOf(ROWS[kind]).map((name) => [name.replace("_", " "), kind] as const),
  ),
);
