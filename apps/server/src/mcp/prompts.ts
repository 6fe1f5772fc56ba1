import { type GetPromptResult, type Prompt, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";

interface KitchenPrompt extends Prompt {
  /** What the person asks of the assistant. */
  steps: string[];
}

const PROMPTS: KitchenPrompt[] = [
  {
    name: "plan_the_week",
    title: "Plan the week",
    description: "Dinners for the coming days, with the shopping for them.",
    arguments: [
      { name: "days", description: "How many days, from 1 to 14; 7 by default" },
      { name: "wishes", description: "Anything to bear in mind, such as guests on Friday" },
    ],
    steps: [
      "Plan my dinners for the coming week, or for the days given below.",
      "Read prefs_get. If it names no diet or allergy, ask me once whether there are any, and keep them with prefs_set.",
      "Call kitchen_run. Tell me each dinner and why it was chosen, then what the shopping would cost.",
      "If I want another meal on some day, use meal_change, then cart_draft again.",
      "Call cart_confirm only if I agree to the cart.",
    ],
  },
  {
    name: "use_up_what_expires",
    title: "Use up what expires",
    description: "Dinners that use the food that is nearest its date.",
    steps: [
      "Help me to use up food before it goes off.",
      "Read pantry_query, and tell me what expires soon. Do not suggest cooking anything that has expired.",
      'Read meal_plan_get, and ask before replacing a plan. Then call meal_plan with the goal "use_expiring", for 3 days.',
      "Tell me what each dinner uses up and what I would have to buy, and offer to start tonight's with cook_plan.",
    ],
  },
  {
    name: "get_dinner_back_on_track",
    title: "Get dinner back on track",
    description: "After an interruption: what is on the heat, what to do now, and when dinner will be.",
    arguments: [{ name: "happened", description: "What happened, such as: I was on the phone for 20 minutes" }],
    steps: [
      "I was interrupted while cooking. Get dinner back on track.",
      "Call cook_status, and tell me first what is on the heat.",
      "Ask me of each pan whether its heat was unchanged, lowered or off, and since when. Do not guess.",
      "Pass that on with cook_report_heat, then call cook_resume, with awayMinutes if I never paused.",
      "Of a pan that ran long, ask whether it is fine, needs longer or is ruined. Tell cook_change of anything else.",
      "End with any safety check, the one thing to do now, and when dinner will be.",
    ],
  },
];

export const listPrompts = (): Prompt[] => PROMPTS.map(({ steps: _steps, ...prompt }) => prompt);

export function getPrompt(name: string, given: Record<string, string> = {}): GetPromptResult {
  const prompt = PROMPTS.find((each) => each.name === name);
  if (!prompt) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `The prompts are ${PROMPTS.map((each) => each.name).join(", ")}.`,
    );
  }
  const said = (prompt.arguments ?? []).filter((each) => given[each.name]?.trim());
  const text = [...prompt.steps, ...said.map((each) => `${each.name}: ${given[each.name]}`)].join("\n");
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
