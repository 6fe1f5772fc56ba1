import { foodsOf, type Known } from "./known.ts";
import { shownText, withoutData } from "./words.ts";

/** Writes a recipe as someone might paste it, or gives undefined if it cannot. `turn` chooses among wordings. */
type Paste = (recipe: Known, turn: number, other: Known) => string | undefined;

const pick = (turn: number, ...choices: string[]): string => choices[turn % choices.length] ?? "";
const lines = (...parts: (string | string[])[]): string => parts.flat().join("\n");

function list({ groups }: Known, mark = ""): string[] {
  return groups.flatMap(({ purpose, ingredients }) => [
    ...(purpose ? [`${purpose.replace(/:$/, "")}:`] : []),
    ...ingredients.map((line) => mark + line),
  ]);
}

const numbered = ({ instructions }: Known): string[] => instructions.map((text, at) => `${at + 1}. ${text}`);
const headed = (recipe: Known): string =>
  lines(recipe.title, "", "Ingredients", list(recipe, "- "), "", "Method", numbered(recipe));
const bare = (recipe: Known): string => lines(recipe.title, "", list(recipe), "", recipe.instructions);

function chat(recipe: Known, turn: number): string {
  const stamp = (minute: number, who: string): string =>
    pick(
      turn,
      `[14/03/2026, 18:${minute}:07] ${who}: `,
      `3/14/26, 6:${minute} PM - ${who}: `,
      `${who}, [14.03.2026 18:${minute}]\n`,
      `${who} — Today at 6:${minute} PM\n`,
    );
  return lines(
    stamp(10, "Me") +
      pick(
        turn,
        "can you send me that recipe from Sunday?",
        "What was in that thing you made",
        "Morning! Any chance of the recipe?",
      ),
    stamp(12, "Home") +
      pick(turn, "Of course, one sec", "Here you go love", "Found it!", "yep", "It's from the blue book"),
    stamp(14, "Home") + lines(recipe.title, list(recipe)),
    stamp(17, "Home") + lines(recipe.instructions),
    stamp(21, "Me") + pick(turn, "Thanks!! Will try it tonight", "you're a star", "Perfect, see you at 7"),
  );
}

export const PASTES: Record<string, Paste> = {
  "with headings": headed,
  "no headings": bare,
  "no heading for the method": (recipe) => lines(recipe.title, "Ingredients:", list(recipe), recipe.instructions),
  "a message": (recipe, turn) =>
    lines(
      pick(
        turn,
        "Hi!",
        "Hey, here's the one I told you about",
        "Good morning,\nAs promised, the recipe from last week.",
        "Sorry this took so long 😊",
        "OK so this is how I do it",
      ),
      turn % 2 ? headed(recipe) : bare(recipe),
      pick(turn, "Let me know how it goes! xx", "Love,\nMum", "Sent from my iPhone"),
    ),
  "a chat": chat,
  "one paragraph": (recipe, turn) =>
    recipe.language?.startsWith("en")
      ? recipe.title +
        pick(turn, ". Ingredients: ", ": you need ", " - You'll need ", ". ") +
        foodsOf(recipe)
          .map((line) => line.replace(/\.$/, ""))
          .join(pick(turn, ", ", ", ", "; ")) +
        pick(turn, ". Method: ", ". ", ". ", ". ") +
        recipe.instructions.join(" ")
      : undefined,
  "a tip in the middle": (recipe, turn) => {
    const steps = turn % 2 ? numbered(recipe) : recipe.instructions;
    const half = Math.ceil(steps.length / 2);
    const tip = pick(
      turn,
      "Tips\nThis keeps for three days in the fridge.",
      "Tip: a heavy pan works best here.",
      "Notes:\n- You can do this the day before.\n- Use a wooden spoon if you have one.",
    );
    return steps.length > 1
      ? lines(recipe.title, "Ingredients", list(recipe), "Method", steps.slice(0, half), "", tip, "", steps.slice(half))
      : undefined;
  },
  "two recipes": (recipe, turn, other) => [recipe, other].map(turn % 2 ? headed : bare).join("\n\n"),
  RecipeMD: (recipe) =>
    lines(
      `# ${recipe.title}\n\n*dinner, easy*\n\n**4 servings**\n\n---\n`,
      recipe.groups.flatMap(({ purpose, ingredients }) => [
        ...(purpose ? [`\n## ${purpose}\n`] : []),
        ...ingredients.map((line) => `- ${line.replace(/^[\d/.½¼¾]+(?: (?:g|ml|cups?|tsp|tbsp))?(?= )/, "*$&*")}`),
      ]),
      "\n---\n",
      recipe.instructions.join("\n\n"),
    ),
};

/** These are as others wrote them. */
export const AS_FOUND: Record<string, Paste> = {
  "a Markdown file": ({ markdown }) => markdown,
  "a file, unmarked": ({ markdown, title }) =>
    markdown?.replace(/^---.*?\n---/s, title).replace(/^## (?:Ingredients|Directions).*|^\s*(?:[-*]|\d+\.|#+) /gm, ""),
  "a page's text": ({ html }) => html && shownText(html),
  "a page without data": ({ html }) => html && withoutData(html),
};
