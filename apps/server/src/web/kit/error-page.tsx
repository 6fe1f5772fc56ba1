import type { Context } from "hono";
import { CircleAlert, SearchX } from "lucide";
import type { Env } from "../../env.ts";
import { failureOf } from "../../failure.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { type Drawn, page } from "./page.tsx";

export function errorPage(error: unknown, c: Context<Env>): Drawn {
  const { status, forCook } = failureOf(error);
  const title = status === 404 ? "Nothing here" : "That did not work";
  return page(
    c,
    { title, status, section: "more" },
    <div class="empty">
      <Icon of={status === 404 ? SearchX : CircleAlert} />
      <h1>{title}</h1>
      <p data-failure>{forCook}</p>
      <Button href="/" look="primary">
        Back to the kitchen
      </Button>
    </div>,
  );
}
