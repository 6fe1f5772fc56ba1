import { paceSaid } from "@potwatch/cooking";
import { paceGet, paceReset, paceSet } from "@potwatch/service";
import { capitalised } from "@potwatch/words";
import type { Context } from "hono";
import type { FC } from "hono/jsx";
import type { Env } from "../../env.ts";
import { actions, Button, Field, Form, Heading, page, run, Select } from "../kit/index.ts";
import { Section } from "./parts.tsx";

const PACES = [0.7, 0.85, 1, 1.1, 1.25, 1.5, 1.75, 2].map((factor) => [factor, capitalised(paceSaid(factor))] as const);

const Reset: FC<{ fields: Record<string, string>; name: string }> = ({ fields, name }) => (
  <Form action="/pace/reset" fields={fields}>
    <Button>
      Reset<span class="unseen">: {name}</span>
    </Button>
  </Form>
);

async function pacePage(c: Context<Env>): Promise<Response> {
  const { cooks, steps } = await run(c, paceGet, {});
  const recipes = [...new Map(steps.map(({ recipeId, title }) => [recipeId, title]))];
  const lead = "Potwatch learns how long things take you from the dinners that you cook, and plans by it.";
  return page(
    c,
    { title: "Your pace", section: "more" },
    <>
      <Heading title="Your pace" lead={lead} back={["/more", "More"]} />
      <Section id="cooks" title="Handwork">
        <ul class="list card">
          {cooks.map(({ cook, text }) => (
            <li>
              <span class="grow">{text}</span>
              <Reset fields={cook ? { cook } : { own: "on" }} name={cook ?? "your pace"} />
            </li>
          ))}
          {cooks.length === 0 && (
            <li>Nothing yet. Tap Done as you finish each step, and the next plan will know you better.</li>
          )}
        </ul>
      </Section>
      <Section id="steps" title="In this kitchen">
        <ul class="list card">
          {recipes.map(([recipeId, title]) => (
            <li>
              <span class="grow">
                <strong>{title}</strong>
                {steps.flatMap((step) => (step.recipeId === recipeId ? <small>{step.text}</small> : []))}
              </span>
              <Reset fields={{ recipeId }} name={title} />
            </li>
          ))}
          {recipes.length === 0 && (
            <li>No step differs from its recipe yet. When you give a pan more time, that is remembered.</li>
          )}
        </ul>
      </Section>
      <Section id="set" title="Set a pace">
        <Form action="/pace/set" class="card stack">
          <Select name="factor" label="Chopping and mixing take" options={PACES} value={1} />
          <Field name="cook" label="Whose" hint="Leave it empty for your own, or name a helper." maxlength={40} />
          <Button look="primary">Set the pace</Button>
        </Form>
      </Section>
      {cooks.length + steps.length > 0 && (
        <Form action="/pace/reset" confirm="Forget all that was learnt and set?">
          <Button look="danger">Reset everything</Button>
        </Form>
      )}
    </>,
  );
}

export const paceRoutes = actions({
  "/pace/set": async (form) => {
    const { speech } = await form.send(paceSet, { factor: Number(form.required("factor")), cook: form.text("cook") });
    return { notice: speech };
  },
  "/pace/reset": async (form) => {
    const cook = { own: form.checked("own") || undefined, cook: form.text("cook") };
    return { notice: (await form.send(paceReset, { ...cook, recipeId: form.text("recipeId") })).speech };
  },
}).get("/pace", pacePage);
