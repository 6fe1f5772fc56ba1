import type { Command } from "commander";

export function addPlanningCommands(_potwatch: Command): void {}
