import type { Command } from "commander";

export function addRecipeCommands(_potwatch: Command): void {}
