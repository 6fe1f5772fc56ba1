import { type DishOrder, labelOf } from "@potwatch/cooking";
import type { UnitSystem } from "@potwatch/food";
import {
  hasOwnZone,
  type Meal,
  mealOfMenu,
  mealOfSession,
  menuList,
  type Reader,
  requireRecipe,
} from "@potwatch/service";
import type { FC } from "hono/jsx";
import { CookingPot, DoorOpen, Drama, Heater, Link, Users } from "lucide";
import type { Visit } from "../../../env.ts";
import { DishThumb } from "../../household/pictures.tsx";
import {
  Button,
  Check,
  Count,
  duration,
  Field,
  Form,
  Heading,
  Panel,
  page,
  prefsIn,
  readerOf,
  run,
  TimeZoneOffer,
  timesOf,
  zoneName,
} from "../../kit/index.ts";
import { dinnerAddress } from "../dinner.ts";
import { AbsenceFields, LinkFields, SizeFields } from "./fields.tsx";
import { KitchenFields } from "./kitchen-fields.tsx";
import { pickerPage } from "./picker-page.tsx";

const LEAST_HELPER_ROWS = 3;
export const SPARE_ROWS = ["0", "1"];

const idOf = (dish: DishOrder): string => dish.id ?? dish.recipe.id;

function mealAsked(c: Visit, menuId: string | undefined): Meal {
  const read = readerOf(c);
  const again = c.req.query("again");
  if (again) return mealOfSession(read, again, undefined);
  if (menuId) return mealOfMenu(read, menuId, undefined);
  const dishes = [...new Set(c.req.queries("dish"))].map((recipeId) => {
    const recipe = requireRecipe(read, recipeId.slice(0, 200));
    return { recipe, servings: recipe.servings };
  });
  return { dishes, links: [], servings: prefsIn(c).servings ?? Math.min(...dishes.map(({ servings }) => servings)) };
}

export async function planPage(c: Visit): Promise<Response> {
  const menuId = c.req.query("menu");
  const again = c.req.query("again");
  if (!menuId && !again && !c.req.query("dish")) return pickerPage(c);
  const { dishes, links, ...meal } = mealAsked(c, menuId);
  const menu = menuId ? (await run(c, menuList, {})).menus.find((each) => each.menuId === menuId) : undefined;
  const prefs = prefsIn(c);
  const kitchen = meal.kitchen ?? { ...prefs.kitchen, cookNames: [] };
  const servings = Math.round(Number(c.req.query("servings"))) || Math.ceil(meal.servings);
  const { today } = timesOf(c);
  const choice = new URLSearchParams([...dishes.map((dish) => ["dish", idOf(dish)]), ["servings", String(servings)]]);
  const steps = dishes.map((dish) => ({
    title: dish.recipe.title,
    steps: dish.recipe.steps.map((step) => ({ id: `${idOf(dish)}/${step.id}`, label: labelOf(step) })),
  }));
  const nameOf = (id: string): string | undefined =>
    steps.flatMap((dish) => dish.steps).find((step) => step.id === id)?.label;
  return page(
    c,
    { title: "Plan a dinner", section: "cook" },
    <>
      <Heading
        title={menu?.title ?? "When do you eat?"}
        back={
          menu
            ? ["/menus", "Menus"]
            : again
              ? [dinnerAddress(again), "Back to that dinner"]
              : [`/plan/dishes?${choice}`, "Change the dishes"]
        }
      />
      {hasOwnZone(readerOf(c)) && <TimeZoneOffer />}
      <Form action="/plan" fields={{ menuId, again }} class="stack loose">
        <div class="card stack">
          <div class="fields">
            <Field label="Time" type="time" name="time" />
            <Field label="Day" type="date" name="date" min={today} />
            <Count label="People" name="servings" value={servings} min={1} />
          </div>
          <small>Leave the time empty to eat as soon as it is ready. Times are in {zoneName(prefs.timeZone)}.</small>
        </div>
        <div class="card topics">
          {dishes.map((dish, at) => (
            <DishPanel
              read={readerOf(c)}
              dish={dish}
              at={at}
              table={meal.servings}
              units={prefs.units}
              inMenu={Boolean(menu ?? again)}
            />
          ))}
        </div>
        <div class="stack">
          <Helpers names={kitchen.cookNames} cooks={kitchen.cooks} />
          <Panel id="kitchen" title="Burners, ovens and appliances" icon={Heater}>
            <KitchenFields kitchen={kitchen} />
          </Panel>
          <Panel id="away" title="Out of the house" icon={DoorOpen}>
            <p class="muted">No burner or oven is planned to be on then. The nights are kept free anyway.</p>
            {SPARE_ROWS.map((suffix) => (
              <AbsenceFields day={today} suffix={suffix} />
            ))}
          </Panel>
          {dishes.length > 1 && (
            <Panel id="links" title="One dish waits for another" icon={Link}>
              {links.map(({ step, after }) => (
                <p>
                  “{nameOf(step)}” waits for “{nameOf(after)}”.
                </p>
              ))}
              {SPARE_ROWS.map((suffix) => (
                <div class="stack form-part">
                  <LinkFields dishes={steps} suffix={suffix} />
                </div>
              ))}
            </Panel>
          )}
        </div>
        <div class="stays-in-reach">
          <Button look="primary large wide" icon={CookingPot}>
            Plan it
          </Button>
        </div>
        <Button look="wide" name="rehearsal" value="on" icon={Drama}>
          Rehearse it first
        </Button>
      </Form>
    </>,
  );
}

interface DishProps {
  read: Reader;
  dish: DishOrder;
  at: number;
  table: number;
  inMenu: boolean;
  units: UnitSystem;
}

const DishPanel: FC<DishProps> = ({ read, dish, at, table, inMenu, units }) => {
  const { recipe, serveOffsetSeconds = 0 } = dish;
  const weighed = recipe.steps.some((step) => step.secondsPerKg);
  const course =
    serveOffsetSeconds &&
    `${duration(Math.abs(serveOffsetSeconds))} ${serveOffsetSeconds < 0 ? "before" : "after"} the main course`;
  const title = (
    <span class="plan-dish">
      <DishThumb read={read} dish={recipe} />
      <span class="grow">
        {recipe.title}
        <small>{course || (weighed ? "Servings, weight and course" : "Servings and course")}</small>
      </span>
    </span>
  );
  const servings = inMenu && dish.servings !== table ? dish.servings : undefined;
  return (
    <Panel id={`dish-${at}`} title={title} open={weighed}>
      <input type="hidden" name="dish" value={idOf(dish)} />
      <SizeFields size={{ servings, serveOffsetSeconds }} weighed={weighed} suffix={String(at)} units={units} />
      <Check label="Make it the day before" name={`dayBefore${at}`} />
    </Panel>
  );
};

const Helpers: FC<{ names: string[]; cooks: number }> = ({ names, cooks }) => (
  <Panel id="helpers" title="Helpers" icon={Users} open={cooks > 1}>
    <p class="muted">Each can follow their own steps on their own phone. Times are on the day of the meal.</p>
    <Field label="Your name" name="cook" value={names[0]} placeholder="You" maxlength={40} />
    {Array.from({ length: Math.max(LEAST_HELPER_ROWS, cooks) }, (_, at) => (
      <div class="fields form-part helper">
        <Field
          label={`Helper ${at + 1}`}
          name={`helper${at}`}
          value={names[at + 1] ?? (at + 1 < cooks ? `Cook ${at + 2}` : undefined)}
          placeholder="Name"
          maxlength={40}
        />
        <Field label="Arrives" type="time" name={`arrives${at}`} />
        <Field label="Leaves" type="time" name={`leaves${at}`} />
      </div>
    ))}
  </Panel>
);
