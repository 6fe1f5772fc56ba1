import { foodKey } from "@potwatch/food";
import { TOOLS } from "@potwatch/service";
import { type Meaning, namesMeant, type Scene } from "@potwatch/voice";

export interface Phrase {
  say: string;
  /** A tool's name, or time_left, amount, ask or none. */
  tool: string;
  input?: Record<string, unknown>;
  paused?: boolean;
}

export type Verdict = "understood" | "wrong confirmation" | "other wrong change" | "asked instead" | "nothing changed";

const READING_TOOLS = new Set(["cook_status", "shop_list_get", "pantry_query"]);
const NAME_FIELDS = new Set(["name", "label", "q", "with", "tick", "remove"]);
const INGREDIENT_FIELDS = new Set(["ingredient", "missingIngredient"]);

function isSame(field: string, wanted: unknown, got: unknown, scene: Scene): boolean {
  if (Array.isArray(wanted)) {
    return (
      Array.isArray(got) &&
      got.length === wanted.length &&
      wanted.every((each, at) => isSame(field, each, got[at], scene))
    );
  }
  if (typeof wanted === "object" && wanted !== null) {
    return Object.entries(wanted).every(([key, value]) =>
      isSame(key, value, (got as Record<string, unknown>)?.[key], scene),
    );
  }
  if (typeof wanted !== "string" || typeof got !== "string") return wanted === got;
  if (field === "serveAt") return Date.parse(wanted) === Date.parse(got);
  if (INGREDIENT_FIELDS.has(field)) {
    // "Stock" is the dinner's vegetable stock.
    const names = scene.dinner?.dishes.flatMap(({ ingredients }) => ingredients) ?? [];
    const [one, other] = [wanted, got].map((words) => namesMeant(words, names).join() || foodKey(words));
    return one === other;
  }
  const key = (name: string): string => foodKey(name.replace(/^(?:the|an?) /i, ""));
  return NAME_FIELDS.has(field) ? key(wanted) === key(got) : wanted === got;
}

export function judge({ tool, input = {} }: Phrase, meaning: Meaning, scene: Scene): Verdict {
  const got =
    meaning.kind === "call" ? { ...meaning, tool: TOOLS[meaning.command] } : { tool: meaning.kind, input: meaning };
  const changes = meaning.kind === "plan" || (meaning.kind === "call" && !READING_TOOLS.has(got.tool));
  if (tool === "none" ? !changes : tool === got.tool && isSame("", input, got.input, scene)) return "understood";
  if (got.tool === "cook_confirm_step") return "wrong confirmation";
  if (changes) return "other wrong change";
  return meaning.kind === "ask" ? "asked instead" : "nothing changed";
}
