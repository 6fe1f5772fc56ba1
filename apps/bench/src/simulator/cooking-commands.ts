import { substitutesFor } from "@potwatch/food";
import { builtInRecipe, type SessionResult, type StepView } from "@potwatch/service";
import { type Commands, type Input, minutesAfter, type Scene } from "./client.ts";
import { anyAbsence, anyDish } from "./menus.ts";

/** A client that has a session on its screen. `now` is on that session's clock. */
export interface AtStove extends Scene {
  session: SessionResult;
}

const HEATS = ["unchanged", "lowered", "off"];

/** Mostly a step for which the command makes sense, and now and then any. */
function stepThatIs({ dice, session }: AtStove, ...statuses: StepView["status"][]): string | undefined {
  const fitting = dice.chance(8) ? session.steps : session.steps.filter(({ status }) => statuses.includes(status));
  return fitting.length > 0 ? dice.pick(fitting).id : undefined;
}

const about = (step: string | undefined, input: Input = {}): Input | undefined =>
  step === undefined ? undefined : { step, ...input };

function tap({ dice, session, now }: AtStove): Input {
  const late = { occurredAt: minutesAfter(now, -dice.between(0, 10)), seenRevision: session.revision };
  const earlier = dice.sometimes(15, dice.pick(["done", "skipped", "later"]));
  return { earlier, minutesAgo: dice.sometimes(10, dice.between(0, 20)), ...dice.sometimes(15, late) };
}

function anyIngredient({ dice, session }: AtStove): string {
  const recipe = builtInRecipe(dice.pick(session.dishes).recipeId ?? "");
  const names = recipe?.ingredients.map(({ name }) => name) ?? ["white rice", "butter", "milk"];
  const swappable = names.filter((name) => substitutesFor(name).length > 0);
  return dice.pick(swappable.length > 0 ? swappable : names);
}

const CHANGES: ((scene: AtStove) => Input)[] = [
  ({ dice, now }) => ({ serveAt: minutesAfter(now, dice.between(1, 120)) }),
  ({ dice }) => ({ servings: dice.between(1, 10) }),
  ({ dice }) => ({ cooks: dice.between(1, 3) }),
  ({ dice }) => ({ equipment: { burner: dice.between(0, 4) } }),
  ({ dice }) => ({ ovens: dice.between(0, 2) }),
  ({ dice }) => ({ busy: { equipment: dice.pick(["burner", "oven", "microwave"]), minutes: dice.between(0, 40) } }),
  ({ dice }) => ({ setOven: { celsius: dice.pick([null, 180, 220]) } }),
  (scene) => ({ [scene.dice.pick(["away", "addAway"])]: anyAbsence(scene) }),
  (scene) => ({ missingIngredient: anyIngredient(scene) }),
  (scene) => ({ goWithout: anyIngredient(scene) }),
  (scene) => {
    const lacking = [
      ...scene.session.warnings.flatMap(({ ingredient }) => ingredient ?? []),
      ...scene.session.dishes.flatMap(({ leftOut }) => leftOut ?? []),
    ];
    return { foundIngredient: lacking.length > 0 ? scene.dice.pick(lacking) : anyIngredient(scene) };
  },
  ({ dice, session, now }) => ({
    serveAt: dice.sometimes(70, minutesAfter(now, dice.between(4, 30) * 60)),
    dish: { id: dice.pick(session.dishes).id, dayBefore: dice.chance(80) },
  }),
  (scene) => ({ addDish: anyDish(scene) }),
  ({ dice, session }) => ({ dropDish: dice.pick(session.dishes).id }),
  ({ dice, session }) => ({ dish: { id: dice.pick(session.dishes).id, servings: dice.between(1, 8) } }),
  ({ dice, session }) => ({
    dish: { id: dice.pick(session.dishes).id, serveOffsetSeconds: dice.between(-4, 4) * 600 },
  }),
  ({ dice, session }) => ({ link: { step: dice.pick(session.steps).id, after: dice.pick(session.steps).id } }),
  ({ dice, session }) => ({
    handOver: { step: dice.pick(session.steps).id, to: dice.pick(session.kitchen.cookNames) },
  }),
];

export const COOKING_COMMANDS: Commands<AtStove> = {
  cook_start_step: [30, (scene) => about(stepThatIs(scene, scene.dice.chance(10) ? "running" : "ready"), tap(scene))],
  cook_confirm_step: [
    34,
    (scene) =>
      about(stepThatIs(scene, "running", "due") ?? stepThatIs(scene, "ready"), {
        ...tap(scene),
        kept: scene.dice.sometimes(20, true),
      }),
  ],
  cook_catch_up: [
    4,
    (scene) => {
      const { dice, session } = scene;
      const [stage, cook] = [dice.pick(["next", "begun", "done"]), dice.pick(session.kitchen.cookNames)];
      const rest = { onlyThisDish: dice.chance(25), minutesAgo: dice.sometimes(20, dice.between(0, 20)) };
      return about(stepThatIs(scene, "ready", "waiting"), { stage, cook: dice.sometimes(30, cook), ...rest });
    },
  ],
  cook_extend_step: [
    8,
    (scene) => about(stepThatIs(scene, "running", "due", "done"), { seconds: scene.dice.between(30, 900) }),
  ],
  cook_pause: [5, ({ dice, client }) => ({ note: dice.sometimes(50, `The door of ${client.household}`) })],
  cook_report_heat: [
    8,
    ({ dice, session }) => {
      const pans = session.steps.filter(({ heated, status }) => heated && (status === "running" || status === "due"));
      const report = { heat: dice.pick(HEATS), minutesAgo: dice.sometimes(40, dice.between(0, 30)) };
      return about(pans.length > 0 ? dice.pick(pans).id : undefined, report);
    },
  ],
  cook_report_temperature: [
    14,
    (scene) => {
      const { dice, session, now } = scene;
      const step = stepThatIs(scene, "running", "due");
      const minutesIn = (now - Date.parse(session.steps.find(({ id }) => id === step)?.start ?? "")) / 60_000 || 0;
      // Mostly food that warms, and now and then a probe that has slipped out.
      const celsius = dice.chance(15) ? dice.between(-20, 250) : Math.min(95, 8 + 2 * minutesIn) + dice.between(-2, 2);
      return about(step, {
        celsius,
        targetCelsius: dice.sometimes(70, dice.pick([63, 74])),
        source: dice.sometimes(60, dice.pick(["cook", "probe"])),
        occurredAt: dice.sometimes(20, minutesAfter(now, -dice.between(0, 10))),
      });
    },
  ],
  cook_resume: [
    20,
    ({ dice, session }) => {
      if (!session.pause && dice.chance(85)) return undefined;
      return { heat: dice.sometimes(60, dice.pick(HEATS)), awayMinutes: dice.sometimes(40, dice.between(1, 150)) };
    },
  ],
  cook_redo: [3, (scene) => about(stepThatIs(scene, "running", "due", "done"))],
  cook_change: [
    17,
    (scene) => Object.assign({}, ...scene.dice.some(CHANGES, scene.dice.chance(15) ? 3 : 1).map((each) => each(scene))),
  ],
  cook_substitute: [
    7,
    (scene) => {
      const ingredient = anyIngredient(scene);
      const others = [...substitutesFor(ingredient).map((each) => each.with), ingredient, "grandmother's relish"];
      return { ingredient, with: scene.dice.pick(others) };
    },
  ],
  cook_undo: [6, () => ({})],
  cook_end: [4, ({ dice }) => ({ outcome: dice.chance(75) ? "served" : "abandoned" })],
  cook_advance_clock: [
    10,
    ({ dice, session }) => (session.rehearsal || dice.chance(3) ? { minutes: dice.between(0, 45) } : undefined),
  ],
};
