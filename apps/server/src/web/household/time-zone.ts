import { prefsSet } from "@potwatch/service";
import { actions, zoneName } from "../kit/index.ts";

export const timeZoneRoutes = actions({
  "/time-zone": async (form) => {
    const { prefs } = await form.send(prefsSet, { timeZone: form.required("timeZone", "time zone") });
    return {
      notice: `Times are now in ${zoneName(prefs.timeZone)}, as on this device. Preferences can change that.`,
      tone: "info",
    };
  },
});
