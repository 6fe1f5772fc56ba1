import type { FC } from "hono/jsx";
import { Button } from "./button.tsx";
import { Form } from "./form.tsx";
import { useView } from "./view.ts";

// biome-ignore lint/plugin: spaces a zone's name
export const zoneName = (timeZone: string): string => timeZone.replaceAll("_", " ");

/** Hidden, unless the browser finds that its own clock shows another time. */
export const TimeZoneOffer: FC = () => {
  const { times, hasOwnZone } = useView();
  return (
    <div id="time-zone" class="card" data-zone={times.timeZone} data-chosen={hasOwnZone ? "" : undefined} hidden>
      <Form action="/time-zone" class="stack">
        <input type="hidden" name="timeZone" />
        <p>
          Times here are in {zoneName(times.timeZone)}, but this device is on <span data-own-zone /> time.
        </p>
        <Button>Use this device’s time zone</Button>
      </Form>
    </div>
  );
};
