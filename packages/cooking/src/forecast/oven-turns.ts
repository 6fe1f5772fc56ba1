import { type OvenSetting, ovenSettings } from "@potwatch/scheduler";
import type { Forecast } from "./forecast.ts";

const remembered = new WeakMap<Forecast["plan"], OvenSetting[]>();

/** When each oven's dial is to be turned. A tap asks for its answer and again for its alarms. */
export function ovenSettingsIn({ menu, plan }: Forecast): OvenSetting[] {
  const settings = remembered.get(plan) ?? ovenSettings(menu, plan);
  remembered.set(plan, settings);
  return settings;
}
