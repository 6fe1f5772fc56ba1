import { createTask, getCheckpoint, type InputOf, updateTask } from "@potwatch/service";
import { Hono } from "hono";
import type { Env } from "../../env.ts";
import { action, run } from "../kit/index.ts";
import { listPage } from "./list-page.tsx";
import { replayPage } from "./replay-page.tsx";
import { taskAddress } from "./steps.tsx";
import { taskPage } from "./task-page.tsx";

/** A list that was pasted from elsewhere brings its bullets, numbers and boxes along. */
const BULLET = /^(?:[-*•–]\s+|\d{1,3}[.)]\s+)?(?:\[[ x]?\]\s*|[☐☑]\s*)?/i;

export const tasksPages = new Hono<Env>()
  .get("/tasks", listPage)
  .post(
    "/tasks",
    action(async (form, c) => {
      const title = form.required("title");
      const steps = form.lines("steps").map((line) => line.replace(BULLET, ""));
      const { taskId } = await run(c, createTask, { title, steps: steps.filter(Boolean), requestId: form.requestId });
      return { to: taskAddress(taskId) };
    }),
  )
  .get("/tasks/:id", taskPage)
  .get("/tasks/:id/replay", replayPage)
  .post(
    "/tasks/:id",
    action<"/tasks/:id">(async (form, c) => {
      const asked = form.required("act") as InputOf<typeof updateTask>["action"];
      await run(c, updateTask, {
        taskId: c.req.param("id"),
        requestId: form.requestId,
        expectedRevision: form.revision ?? 0,
        action: asked,
        note: form.typed.get("note") ?? undefined,
        seconds: asked === "start_timer" ? (form.seconds("minutes") ?? 0) : undefined,
      });
    }),
  )
  .post(
    "/tasks/:id/again",
    action<"/tasks/:id/again">(async ({ requestId }, c) => {
      const { title, steps } = await run(c, getCheckpoint, { taskId: c.req.param("id") });
      return { to: taskAddress((await run(c, createTask, { title, steps, requestId })).taskId) };
    }),
  );
