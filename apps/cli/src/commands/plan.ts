import { existsSync } from "node:fs";
import { type Recipe, wholeFromFile } from "@potwatch/recipes";
import { builtInRecipe, cookPlan, menuList, openService, type Service } from "@potwatch/service";
import { printable, printLine } from "../output.ts";
import { serveTime } from "../serve-time.ts";
import { homeTimeZone } from "../time-zone.ts";
import { timeline } from "../timeline.ts";

interface PlanOptions {
  serveAt?: string;
  servings?: number;
  cooks?: number;
  burners?: number;
  ovens?: number;
  json?: boolean;
  allowPrivateAddresses: boolean;
}

/** Plans in a kitchen that lives in memory, so that the timeline is the very one that the server would give. */
export async function plan(names: string[], options: PlanOptions): Promise<void> {
  const serveAt = options.serveAt === undefined ? undefined : serveTime(options.serveAt, new Date());
  const service = openService({ databasePath: ":memory:", settings: { timeZone: homeTimeZone() } });
  try {
    const menuId = await menuAmong(service, names);
    const dishes = await dishesIn(
      names.filter((name) => name !== menuId),
      options,
    );
    const used = dishes.flatMap((dish) => (typeof dish === "string" ? [] : dish.steps.flatMap(({ uses }) => uses)));
    const equipment = {
      ...Object.fromEntries(used.map((name) => [name, 1])),
      microwave: 1,
      burner: options.burners ?? 4,
    };
    const kitchen = { cooks: options.cooks, ovens: options.ovens, equipment };
    const input = {
      menuId,
      dishes: dishes.length > 0 ? dishes : undefined,
      serveAt,
      servings: options.servings,
      kitchen,
    };
    const session = await service.run(cookPlan, input as never);
    // No session is kept, so nothing names it.
    const unnamed = { sessionId: undefined, revision: undefined, requestId: undefined, replayed: undefined };
    if (options.json) await printLine(JSON.stringify({ ...session, ...unnamed }));
    else for (const line of timeline(session)) await printLine(printable(line));
  } finally {
    await service.close();
  }
}

async function menuAmong(service: Service, names: string[]): Promise<string | undefined> {
  const { menus } = await service.run(menuList, {});
  return names.find((name) => !existsSync(name) && menus.some(({ menuId }) => menuId === name));
}

/** A dinner with a dish missing is no use, so any recipe that cannot be read stops the plan. */
async function dishesIn(names: string[], options: PlanOptions): Promise<(string | Recipe)[]> {
  const dishes: (string | Recipe)[] = [];
  for (const name of names) {
    if (!existsSync(name) && builtInRecipe(name)) {
      dishes.push(name);
      continue;
    }
    if (!existsSync(name) && /^[\w-]+$/.test(name) && name !== "-")
      throw new Error(`${name} is neither a file nor a built-in recipe, such as pantry-bowl.`);
    const { readSources } = await import("../recipe-files/read-sources.ts");
    for await (const result of readSources([name], options)) {
      if ("error" in result) throw new Error(`${result.file}: ${result.error}`);
      dishes.push(wholeFromFile(result.recipe));
    }
  }
  return dishes;
}
