import type { FC } from "hono/jsx";
import { type Option, Select } from "../../kit/index.ts";
import { capitalised, type Dinner } from "../dinner.ts";
import { Count } from "../plan/fields.tsx";
import { KitchenFields } from "../plan/kitchen-fields.tsx";
import { Choice } from "../stove/buttons.tsx";
import { ChangeForm } from "./change-form.tsx";

export const Equipment: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const { kitchen, busy, times } = dinner;
  const burners = kitchen.equipment.burner ?? 0;
  const owned = Object.entries({ ...kitchen.equipment, oven: kitchen.ovens.length }).filter(([, count]) => count > 0);
  return (
    <>
      {busy.map(({ equipment, until }) => (
        <div class="row">
          <span class="grow">
            {capitalised(equipment)} busy until {times.time(until)}
          </span>
          <Choice dinner={dinner} call={{ tool: "cook_change", input: { busy: { equipment, minutes: 0 } } }} anyTime>
            It is free
          </Choice>
        </div>
      ))}
      {burners > 0 && (
        <Choice
          dinner={dinner}
          call={{ tool: "cook_change", input: { equipment: { burner: burners - 1 } } }}
          look="large"
          anyTime
        >
          We lost a burner
        </Choice>
      )}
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
            <Count label="Minutes" name="minutes" value={20} least={1} />
          </div>
        </ChangeForm>
      )}
    </>
  );
};
