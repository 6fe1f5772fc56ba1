import type { Alarm } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { BellOff, BellRing } from "lucide";
import type { Visit } from "../../env.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useView } from "../kit/view.ts";
import { alarmsOf } from "./of-request.ts";

const MOST_LISTED = 2;

/** What is ringing, above every page. A stranger can reach an error page, and is shown none. */
export const Banner: FC<{ c: Visit }> = ({ c }) => {
  if (c.var.access.signIn && !c.var.credential) return null;
  const alarms = alarmsOf(c);
  const ringing = alarms.ringing();
  return (
    <aside id="ringing" aria-label="Alarms" aria-live="assertive" data-next={alarms.nextDueAt()}>
      {ringing.length > 0 && <Ringing alarms={ringing} />}
    </aside>
  );
};

// The form names the alarms that the cook was shown, so that a tap never quiets one that came after.
const Ringing: FC<{ alarms: Alarm[] }> = ({ alarms }) => {
  const { times, address } = useView();
  const unlisted = alarms.length - MOST_LISTED;
  return (
    <form method="post" action="/alarms/quiet">
      <input type="hidden" name="back" value={address} />
      {alarms.map(({ id, rings }) => (
        <input type="hidden" name="alarm" value={id} data-ring={rings} />
      ))}
      <Icon of={BellRing} />
      <div class="grow">
        {alarms.slice(0, MOST_LISTED).map(({ title, text, path, dueAt }) => (
          <a href={path}>
            <strong>{title}</strong>
            <small>{[times.dayAndTime(dueAt), text].filter(Boolean).join(" · ")}</small>
          </a>
        ))}
        {unlisted > 0 && <small>and {unlisted} more</small>}
      </div>
      <Button icon={BellOff}>{alarms.length > 1 ? "Quiet all" : "Quiet"}</Button>
    </form>
  );
};
