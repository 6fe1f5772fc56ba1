import type { Command } from "@potwatch/cooking";
import { z } from "zod";

const TOOLS: Record<Command["type"], string> = {
  startStep: "cook_start_step",
  confirmStep: "cook_confirm_step",
  extendStep: "cook_extend_step",
  redo: "cook_redo",
  reportHeat: "cook_report_heat",
  resume: "cook_resume",
  change: "cook_change",
  substitute: "cook_substitute",
  end: "cook_end",
  undo: "cook_undo",
};

export const callSchema = z.object({ tool: z.string(), input: z.record(z.string(), z.unknown()) });

/** A command as a tool takes it. It needs only the session's id added. */
export type Call = z.infer<typeof callSchema>;

export const callFor = ({ type, ...input }: Command): Call => ({ tool: TOOLS[type], input });
