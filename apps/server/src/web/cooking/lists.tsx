import { cookSessions, menuList, menuRemove, type ResultOf, type SessionSummary } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Drama, History, Trash2 } from "lucide";
import type { Visit } from "../../env.ts";
import { action, Button, Empty, Form, Heading, LinkRow, PostButton, page, run, useView } from "../kit/index.ts";
import { dinnerAddress } from "./dinner.ts";
import { Section, StatusChips } from "./parts.tsx";

type Menu = ResultOf<typeof menuList>["menus"][number];

export const SessionList: FC<{ sessions: SessionSummary[] }> = ({ sessions }) => {
  const { times } = useView();
  return (
    <ul class="list card sessions">
      {sessions.map((session) => {
        const at = session.serveAt ?? session.endedAt ?? session.targetServeAt;
        return (
          <LinkRow href={dinnerAddress(session.sessionId)}>
            <strong>{session.title}</strong>
            <small>
              {times.day(at)}, {times.time(at)} · for {session.servings}
            </small>
            <span class="row">
              <StatusChips of={session} />
            </span>
          </LinkRow>
        );
      })}
    </ul>
  );
};

export async function sessionsPage(c: Visit): Promise<Response> {
  const { sessions, more } = await run(c, cookSessions, { before: c.req.query("before") });
  return page(
    c,
    { title: "Saved sessions", section: "more", live: true },
    <>
      <Heading title="Saved sessions" lead="Every dinner, with its journal and replay." back={["/more", "More"]} />
      {sessions.length > 0 ? (
        <SessionList sessions={sessions} />
      ) : (
        <Empty icon={History} title="No dinners yet">
          <p>Each one that you plan is kept here.</p>
          <Button href="/plan" look="primary">
            Plan a dinner
          </Button>
        </Empty>
      )}
      {more && <Button href={`/sessions?${new URLSearchParams({ before: more })}`}>Older dinners</Button>}
    </>,
  );
}

export const MenuCards: FC<{ menus: Menu[]; removable?: boolean }> = ({ menus, removable }) => (
  <ul class="grid">
    {menus.map(({ menuId, title, description, servings, dishes, builtIn }) => (
      <li class="card stack menu">
        <h3>{title}</h3>
        <p class="muted">{description ?? dishes.join(", ")}</p>
        <small>
          {counted(dishes.length, "dish", "dishes")} for {servings}
        </small>
        <div class="row">
          <Button href={`/plan?${new URLSearchParams({ menu: menuId })}`}>
            Plan<span class="unseen"> {title}</span>
          </Button>
          <PostButton action="/menus/rehearse" fields={{ menuId, helper: builtIn ? "on" : undefined }} icon={Drama}>
            Rehearse<span class="unseen"> {title}</span>
          </PostButton>
          {removable && (
            <Form action="/menus/remove" fields={{ menuId }} confirm={`Remove the menu “${title}”?`}>
              <Button look="quiet" icon={Trash2}>
                <span class="unseen">Remove {title}</span>
              </Button>
            </Form>
          )}
        </div>
      </li>
    ))}
  </ul>
);

export async function menusPage(c: Visit): Promise<Response> {
  const { menus } = await run(c, menuList, {});
  const own = menus.filter(({ builtIn }) => !builtIn);
  return page(
    c,
    { title: "Menus", section: "cook", live: true },
    <>
      <Heading title="Menus" lead="Whole meals with their courses, to plan for any day." back={["/", "Cook"]} />
      <Section id="own" title="Your own">
        {own.length > 0 ? (
          <MenuCards menus={own} removable />
        ) : (
          <p class="muted">None yet. On any dinner’s page, choose “Save as a menu”.</p>
        )}
      </Section>
      <Section id="built-in" title="Built in">
        <MenuCards menus={menus.filter(({ builtIn }) => builtIn)} />
      </Section>
    </>,
  );
}

export const removeMenu = action(async (form) => ({
  notice: (await form.send(menuRemove, { menuId: form.required("menuId") })).speech,
}));
