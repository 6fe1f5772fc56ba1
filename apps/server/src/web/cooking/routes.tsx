import { Hono } from "hono";
import type { Env } from "../../env.ts";
import { changeDinner } from "./change/change-form.tsx";
import { ingredientsPage } from "./change/ingredients-page.tsx";
import { changePage } from "./change/page.tsx";
import { journalPage, replayPage } from "./history-pages.tsx";
import { homePage } from "./home-page.tsx";
import { menusPage, removeMenu, sessionsPage } from "./lists.tsx";
import { paceRoutes } from "./pace-page.tsx";
import { calendarFile } from "./paper/calendar.ts";
import { timetablePage } from "./paper/timetable-page.tsx";
import { planDinner } from "./plan/action.ts";
import { planPage } from "./plan/page.tsx";
import { pickerPage } from "./plan/picker-page.tsx";
import { rehearsalRoutes } from "./rehearsal/routes.ts";
import { stoveActions } from "./stove/actions.ts";
import { stovePage } from "./stove/page.tsx";
import { stepPage } from "./stove/step-page.tsx";
import { timelinePage } from "./timeline/timeline.tsx";
import { timerRoutes } from "./timers.tsx";

export const cookingPages = new Hono<Env>()
  .get("/", homePage)
  .route("/", timerRoutes)
  .route("/", rehearsalRoutes)
  .get("/plan", planPage)
  .get("/plan/dishes", pickerPage)
  .post("/plan", planDinner)
  .get("/sessions", sessionsPage)
  .route("/", paceRoutes)
  .get("/menus", menusPage)
  .post("/menus/remove", removeMenu)
  .get("/cook/:id", stovePage)
  .route("/", stoveActions)
  .get("/cook/:id/timeline", timelinePage)
  .get("/cook/:id/step", stepPage)
  .get("/cook/:id/change", changePage)
  .post("/cook/:id/change", changeDinner)
  .get("/cook/:id/ingredients", ingredientsPage)
  .get("/cook/:id/journal", journalPage)
  .get("/cook/:id/replay", replayPage)
  .get("/cook/:id/timetable", timetablePage)
  .get("/cook/:id/calendar.ics", calendarFile);
