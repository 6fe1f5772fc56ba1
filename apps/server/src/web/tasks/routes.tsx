import { createTask, getCheckpoint, type InputOf, pastedSteps, updateTask } from "@potwatch/service";
import { actions, run } from "../kit/index.ts";
import { listPage } from "./list-page.tsx";
import { replayPage } from "./replay-page.tsx";
import { taskAddress } from "./steps.tsx";
import { taskPage } from "./task-page.tsx";

export const tasksPages = actions({
  "/tasks": async (form) => {
    const steps = pastedSteps(form.lines("steps"));
    const { taskId } = await form.send(createTask, { title: form.required("title"), steps });
    return { to: taskAddress(taskId) };
  },
  "/tasks/:id": async (form, c) => {
    const asked = form.required("act") as InputOf<typeof updateTask>["action"];
    await form.send(updateTask, {
      taskId: c.req.param("id"),
      expectedRevision: form.revision ?? 0,
      lenient: true,
      action: asked,
      note: form.typed.get("note") ?? undefined,
      seconds: asked === "start_timer" ? (form.seconds("minutes") ?? 0) : undefined,
    });
  },
  "/tasks/:id/again": async (form, c) => {
    const { title, steps } = await run(c, getCheckpoint, { taskId: c.req.param("id") });
    return { to: taskAddress((await form.send(createTask, { title, steps })).taskId) };
  },
})
  .get("/tasks", listPage)
  .get("/tasks/:id", taskPage)
  .get("/tasks/:id/replay", replayPage);
