export { askAboutHeat } from "./answers.ts";
export type { Meaning } from "./meaning.ts";
export type { Dinner, Question, Scene, SceneStep } from "./scene.ts";
export { MOST_CHARACTERS, understand } from "./understand.ts";
export { namesMeant } from "./words/foods.ts";
