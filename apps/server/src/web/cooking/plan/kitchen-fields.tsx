import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Count, type Posted } from "../../kit/index.ts";
import { ApplianceFields, appliancesIn, isAppliance } from "./appliance-fields.tsx";

interface Kitchen {
  equipment: Record<string, number>;
  ovens: { shelves: number }[];
}

export const KitchenFields: FC<{ kitchen: Kitchen }> = ({ kitchen }) => (
  <>
    <div class="fields">
      {Object.entries({ burner: 0, ...kitchen.equipment }).map(([name, count], at) => (
        <>
          <input type="hidden" name="equipment" value={name} />
          {isAppliance(name) && count < 2 ? (
            <input type="hidden" name={`count${at}`} value={count} />
          ) : (
            <Count label={capitalised(name.endsWith("s") ? name : `${name}s`)} name={`count${at}`} value={count} />
          )}
        </>
      ))}
      <Count label="Ovens" name="ovens" value={kitchen.ovens.length} />
      {kitchen.ovens.map(({ shelves }, at, { length }) => (
        <Count
          label={length > 1 ? `Shelves in oven ${at + 1}` : "Oven shelves"}
          name={`shelves${at}`}
          value={shelves}
          min={1}
        />
      ))}
    </div>
    <ApplianceFields equipment={kitchen.equipment} />
  </>
);

/** Beyond this the operation refuses the number of ovens. */
const MOST_OVENS = 8;

export function kitchenIn(form: Posted): { equipment: Record<string, number>; ovens: number | { shelves?: number }[] } {
  const counts = form.all("equipment").map((name, at) => [name, form.number(`count${at}`, `${name} count`) ?? 0]);
  const ovens = form.number("ovens", "number of ovens") ?? 0;
  const shelves = (_: unknown, at: number): { shelves?: number } => ({
    shelves: form.number(`shelves${at}`, "number of shelves"),
  });
  const isCount = Number.isInteger(ovens) && ovens >= 0 && ovens <= MOST_OVENS;
  const equipment = Object.fromEntries(counts);
  return {
    equipment: { ...equipment, ...appliancesIn(form, equipment) },
    ovens: isCount ? Array.from({ length: ovens }, shelves) : ovens,
  };
}
