import type { HouseholdAlarms } from "@potwatch/service";
import type { Visit } from "../../env.ts";
import { householdOf } from "../kit/view.ts";

export const alarmsOf = (c: Visit): HouseholdAlarms => c.var.alarms.of(householdOf(c));
