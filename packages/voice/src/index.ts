export { type Conversation, KEPT_MS, recalled, suggestions, type Turn } from "./dialogue/conversation.ts";
export { converse } from "./dialogue/converse.ts";
export { type Kitchen, kitchenNow, type Tools } from "./dialogue/kitchen.ts";
export { REPHRASING_RULES, type Rephrase } from "./dialogue/rephrased.ts";
export type { Meaning } from "./meaning.ts";
export type { Dinner, Question, Scene, SceneStep } from "./scene.ts";
export { MOST_CHARACTERS, understand } from "./understand.ts";
export { namesMeant } from "./words/foods.ts";
