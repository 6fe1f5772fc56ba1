import type { HouseholdAlarms } from "@potwatch/service";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { householdOf } from "../kit/view.ts";

export const alarmsOf = (c: Context<Env>): HouseholdAlarms => c.var.alarms.of(householdOf(c));
