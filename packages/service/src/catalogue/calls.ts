import type { Command } from "@potwatch/cooking";
import { z } from "zod";

/** The tool for each command that a pure package gives: a decider in its `settleBy`, or the voice dialogue. */
export const TOOLS = {
  advanceClock: "cook_advance_clock",
  catchUp: "cook_catch_up",
  change: "cook_change",
  confirmStep: "cook_confirm_step",
  end: "cook_end",
  extendStep: "cook_extend_step",
  listIngredients: "cook_ingredients",
  pause: "cook_pause",
  planDinner: "cook_plan",
  redo: "cook_redo",
  reportHeat: "cook_report_heat",
  reportTemperature: "cook_report_temperature",
  resume: "cook_resume",
  listDinners: "cook_sessions",
  startStep: "cook_start_step",
  status: "cook_status",
  substitute: "cook_substitute",
  undo: "cook_undo",
  getPace: "pace_get",
  resetPace: "pace_reset",
  setPace: "pace_set",
  changePantry: "pantry_change",
  searchPantry: "pantry_query",
  searchRecipes: "recipe_search",
  changeShopping: "shop_list_change",
  listShopping: "shop_list_get",
  cancelTimer: "timer_cancel",
  listTimers: "timer_list",
  setTimer: "timer_set",
};

export const callSchema = z.object({ tool: z.string(), input: z.record(z.string(), z.unknown()) });

/** A command as a tool takes it. It needs only the session's id added. */
export type Call = z.infer<typeof callSchema>;

export const callFor = ({ type, ...input }: Command): Call => ({ tool: TOOLS[type], input });
