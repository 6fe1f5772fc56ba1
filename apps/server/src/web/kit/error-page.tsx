import { CircleAlert, SearchX } from "lucide";
import type { Visit } from "../../env.ts";
import { failureOf } from "../../failure.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { page } from "./page.tsx";

export function errorPage(error: unknown, c: Visit): Promise<Response> {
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
