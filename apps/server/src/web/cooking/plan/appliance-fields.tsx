import { APPLIANCES, countOf, type Equipment } from "@potwatch/recipes";
import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Check, type Posted } from "../../kit/index.ts";

export const isAppliance = (name: string): boolean => APPLIANCES.some((appliance) => appliance.name === name);

/** Ticked as dinners are planned: a kitchen that has not said is taken to have them all. */
export const ApplianceFields: FC<{ equipment: Equipment }> = ({ equipment }) => (
  <fieldset>
    <legend>Appliances: untick what you do not have</legend>
    <input type="hidden" name="appliancesAsked" value="on" />
    <div class="choices">
      {APPLIANCES.map(({ name, inOven }) => (
        <Check
          name="appliance"
          value={name}
          label={capitalised(inOven ? `oven ${name}` : name)}
          checked={countOf(equipment, name) > 0}
        />
      ))}
    </div>
  </fieldset>
);

/** A count for every appliance, or nothing if the ticks are as they were shown for `equipment`. */
export function appliancesIn(form: Posted, equipment: Equipment): Equipment {
  const isTicked = (name: string): boolean => form.all("appliance").includes(name);
  const isUntouched = APPLIANCES.every(({ name }) => isTicked(name) === countOf(equipment, name) > 0);
  if (isUntouched || !form.checked("appliancesAsked")) return {};
  return Object.fromEntries(APPLIANCES.map(({ name }) => [name, isTicked(name) ? countOf(equipment, name) || 1 : 0]));
}
