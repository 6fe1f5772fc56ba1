import type { Link } from "@potwatch/scheduler";
import type { Stage } from "./stages.ts";
import { heatingIn, idOf } from "./step.ts";
import { PASTA } from "./tables/foods.ts";

type Wait = Omit<Link, "step">;

const AT_ONCE_SECONDS = 30;
const STILL_COOKING_SECONDS = 120;
const HOT_FOOD_SECONDS = 600;
const SET_ASIDE_SECONDS = 1800;
const RISEN_DOUGH_SECONDS = 1800;
const LEAVENED_SECONDS = 900;

function isTakenOff({ tasks, main }: Stage): boolean {
  return tasks.slice(main ? tasks.indexOf(main) + 1 : -1).some(({ heating }) => !heating);
}

function continues(earlier: Stage, later: Stage): boolean {
  const [before, now] = [heatingIn(earlier), heatingIn(later)];
  if (!before || !now || before.source !== now.source) return false;
  const spot = (earlier.main ?? earlier.tasks.at(-1))?.spot;
  const isFinishing = now.heat === "grill" && !isTakenOff(earlier);
  if (now.source === "oven") return isFinishing || spot === (later.main ?? later.tasks[0])?.spot;
  if (now.appliance) return true;
  const isSamePan = later.tasks.some(({ vessels }) => vessels.some(({ age }) => age === "same"));
  return now.source === "burner" && spot === later.tasks[0]?.spot && (isSamePan || !isTakenOff(earlier));
}

function waitBetween(earlier: Stage, later: Stage): Wait {
  const heating = heatingIn(earlier);
  const text = earlier.tasks.map((task) => task.text).join(" ");
  if (heating) {
    if (/^(drain|strain)$/.test(later.tasks[0]?.verb.name ?? "") && !isTakenOff(earlier))
      return { withinSeconds: AT_ONCE_SECONDS };
    const isPasta =
      heating.heat === "boil" && earlier.tasks.some(({ foods }) => foods.some(({ head }) => PASTA.has(head)));
    if (isPasta || heatingIn(later)?.heat === "grill") return { withinSeconds: STILL_COOKING_SECONDS };
    if (!isTakenOff(earlier) && heating.source === "burner") return { withinSeconds: STILL_COOKING_SECONDS };
    return { withinSeconds: /\b(aside|keep warm|reserve)\b/.test(text) ? SET_ASIDE_SECONDS : HOT_FOOD_SECONDS };
  }
  // Drained pasta sticks together unless its sauce follows.
  if (earlier.tasks.some(({ verb, foods }) => verb.name === "drain" && foods.some(({ head }) => PASTA.has(head))))
    return { withinSeconds: STILL_COOKING_SECONDS };
  if (/^(rise|prove|proof)$/.test(earlier.main?.verb.name ?? "")) return { withinSeconds: RISEN_DOUGH_SECONDS };
  if (earlier.main?.verb.name === "rest" && later.tasks.some(({ verb }) => /^(serve|carve|slice)$/.test(verb.name))) {
    return { withinSeconds: HOT_FOOD_SECONDS };
  }
  const deflates =
    /\bpeaks\b/.test(text) || (!earlier.main && /\bbatter\b/.test(text) && heatingIn(later) !== undefined);
  return deflates ? { withinSeconds: LEAVENED_SECONDS } : {};
}

/** What each stage follows, less what it already follows by way of another. */
function directlyAfter(stages: readonly Stage[]): number[][] {
  const ancestors: Set<number>[] = [];
  return stages.map(({ after }) => {
    const implied = new Set(after.flatMap((index) => [...(ancestors[index] ?? [])]));
    ancestors.push(new Set([...implied, ...after]));
    return after.filter((index) => !implied.has(index));
  });
}

/**
 * The links of each stage. A stage holds its burner or shelf only for a sole follower, so every run of held stages can
 * be cooked in one go, whatever the kitchen.
 */
export function linksOf(stages: readonly Stage[], ahead: ReadonlySet<number>): Link[][] {
  const direct = directlyAfter(stages);
  const followers = new Map<number, number>();
  for (const index of direct.flat()) followers.set(index, (followers.get(index) ?? 0) + 1);
  return stages.map((later, at) => {
    const links = (direct[at] ?? []).flatMap((index) => (stages[index] ? [{ index, earlier: stages[index] }] : []));
    const held = links.find(({ index, earlier }) => followers.get(index) === 1 && continues(earlier, later));
    return links.map((link) => {
      const step = idOf(link.index);
      if (ahead.has(link.index) && !ahead.has(at)) return { step };
      return { step, ...(link === held ? { continues: true } : waitBetween(link.earlier, later)) };
    });
  });
}
