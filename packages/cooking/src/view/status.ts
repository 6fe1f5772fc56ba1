import type { StepView } from "./shapes.ts";

type HasStatus = Pick<StepView, "status">;

export const isToCome = ({ status }: HasStatus): boolean => status === "ready" || status === "waiting";
export const isUnderWay = ({ status }: HasStatus): boolean => status === "running" || status === "due";
export const isOver = ({ status }: HasStatus): boolean => status === "done" || status === "skipped";
