import { listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Field, type Option, Select } from "../../kit/index.ts";
import type { Dinner } from "../dinner.ts";
import { AbsenceFields } from "../plan/fields.tsx";
import { Change } from "../stove/buttons.tsx";
import { ChangeForm } from "./change-form.tsx";

export const Helpers: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const { times, kitchen, away } = dinner;
  const [first = "", ...helpers] = kitchen.cookNames;
  const expected = away.findLast(({ cooks, from }) => cooks?.length === 1 && from <= dinner.now);
  const { date, time } = times.fields(expected?.until ?? dinner.now);
  const last = helpers.at(-1);
  return (
    <>
      {helpers.length > 0 && (
        <ChangeForm dinner={dinner} what="late" button="Replan">
          <input type="hidden" name="since" value={dinner.now} />
          <Select label="Who is late" name="cook" options={helpers} value={expected?.cooks?.[0]} />
          <div class="fields">
            <Field label="Arrives at" type="time" name="time" value={time} required />
            <Field label="Day" type="date" name="date" value={date} required />
          </div>
        </ChangeForm>
      )}
      <ChangeForm dinner={dinner} what="cooks" button="Add the helper">
        {[dinner.kitchen.namedCooks === 0 ? "You" : first, ...helpers].map((name) => (
          <input type="hidden" name="cookName" value={name} />
        ))}
        <Field label="A new helper’s name" name="cookName" maxlength={40} required />
      </ChangeForm>
      {last && (
        <Change dinner={dinner} to={{ cooks: helpers.length }} look="danger">
          {last} is not helping after all
        </Change>
      )}
    </>
  );
};

export const Absences: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const { times, kitchen, away } = dinner;
  /** The list replaces every absence, so the nights are in it too. */
  const without = (gone: Dinner["away"][number]): Dinner["away"] =>
    away.filter((each) => each !== gone).map(({ from, until, cooks }) => ({ from, until, cooks }));
  return (
    <>
      {away.length > 0 && (
        <ul class="list">
          {away.map((absence) => {
            const { from, until, cooks, night } = absence;
            const who = night ? "Asleep" : cooks ? listed(cooks) : "Everyone";
            const hours = `${from > dinner.now ? `${times.dayAndTime(from)} ` : ""}until ${times.dayAndTime(until)}`;
            return (
              <li>
                <span class="grow">
                  {who}
                  <small>{hours}</small>
                </span>
                <Change dinner={dinner} to={{ away: without(absence) }} look="quiet" anyTime={false}>
                  Remove<span class="unseen">{`: ${who}, ${hours}`}</span>
                </Change>
              </li>
            );
          })}
        </ul>
      )}
      <ChangeForm dinner={dinner} what="away" button="Plan around it">
        {kitchen.cooks > 1 && (
          <Select label="Who" name="cook" options={[["", "Everyone"] as Option, ...kitchen.cookNames]} />
        )}
        <AbsenceFields day={times.fields(dinner.now).date} />
      </ChangeForm>
    </>
  );
};
