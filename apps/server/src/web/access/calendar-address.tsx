import type { FC } from "hono/jsx";
import { CalendarPlus } from "lucide";
import { CALENDAR_PATH } from "../../auth/identify.ts";
import type { Issued } from "../../auth/pairing.ts";
import type { Visit } from "../../env.ts";
import { Button, Field, Heading, Notice, page } from "../kit/index.ts";

export const NewCalendar: FC = () => (
  <form method="post" action="/access/calendars" class="stack">
    <p class="muted">A calendar app gets a secret address that shows the meal plan, and opens nothing else.</p>
    <Field label="Whose calendar" name="name" placeholder="Family calendar" maxlength={60} required />
    <Button icon={CalendarPlus}>Make an address</Button>
  </form>
);

/** It answers a POST itself, so that the secret has no page that a history could keep. */
export function calendarPage(c: Visit, origin: string, { credential, secret }: Issued): Promise<Response> {
  const address = new URL(`${CALENDAR_PATH}?key=${secret}`, origin);
  return page(
    c,
    { title: "Calendar address", section: "meals" },
    <>
      <Heading title={`Address for ${credential.name}`} back={["/meals", "Meals"]} />
      <div class="card stack">
        <p>In the calendar app, subscribe to a calendar from this address:</p>
        <code class="secret" id="address">
          {address.href}
        </code>
        <Button href={`webcal://${address.host}${address.pathname}${address.search}`} icon={CalendarPlus}>
          Open in this device's calendar
        </Button>
        <Notice tone="warn">
          Copy it now, as it cannot be shown again. Whoever has it can read the plan, until you revoke it under{" "}
          <a href="/access">Devices and access</a>.
        </Notice>
        <small>A calendar that fetches from its own servers, as Google's does, must be able to reach Potwatch.</small>
      </div>
    </>,
  );
}
