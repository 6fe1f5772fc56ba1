import { countOf } from "@potwatch/recipes";
import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Count, type Option, Select } from "../../kit/index.ts";
import { type Dinner, isToCome, isUnderWay } from "../dinner.ts";
import { KitchenFields } from "../plan/kitchen-fields.tsx";
import { Change } from "../stove/buttons.tsx";
import { ChangeForm } from "./change-form.tsx";

function appliancesInUse({ steps, kitchen }: Dinner): string[] {
  const needed = steps.filter((step) => isToCome(step) || isUnderWay(step)).flatMap(({ appliance }) => appliance ?? []);
  return [...new Set(needed)].filter((name) => countOf(kitchen.equipment, name) > 0);
}

export const Equipment: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const { kitchen, busy, times } = dinner;
  const burners = kitchen.equipment.burner ?? 0;
  const inUse = appliancesInUse(dinner);
  const counts = { ...Object.fromEntries(inUse.map((name) => [name, 1])), ...kitchen.equipment };
  const owned = Object.entries({ ...counts, oven: kitchen.ovens.length }).filter(([, count]) => count > 0);
  return (
    <>
      {busy.map(({ equipment, until }) => (
        <div class="row">
          <span class="grow">
            {capitalised(equipment)} busy until {times.time(until)}
          </span>
          <Change dinner={dinner} to={{ busy: { equipment, minutes: 0 } }}>
            It is free
          </Change>
        </div>
      ))}
      {burners > 0 && (
        <Change dinner={dinner} to={{ equipment: { burner: burners - 1 } }} look="large">
          We lost a burner
        </Change>
      )}
      {inUse.map((name) => (
        <Change dinner={dinner} to={{ equipment: { [name]: countOf(kitchen.equipment, name) - 1 } }} look="large">
          The {name} broke
        </Change>
      ))}
      <ChangeForm dinner={dinner} what="kitchen" button="This is what works">
        <KitchenFields kitchen={kitchen} />
      </ChangeForm>
      {owned.length > 0 && (
        <ChangeForm dinner={dinner} what="busy" button="Plan around it">
          <div class="fields">
            <Select
              label="Busy for a while"
              name="equipment"
              options={owned.map(([name]): Option => [name, capitalised(name)])}
            />
            <Count label="Minutes" name="minutes" value={20} min={1} />
          </div>
        </ChangeForm>
      )}
    </>
  );
};
