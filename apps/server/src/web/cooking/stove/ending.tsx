import type { FC } from "hono/jsx";
import { BookmarkPlus, Flag, Undo2, UtensilsCrossed } from "lucide";
import { Button, Field, Form, Notice, Panel } from "../../kit/index.ts";
import { type Dinner, isUnderWay } from "../dinner.ts";

export const EndEarly: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <Panel id="end" title="Finish" icon={Flag} closes>
    <Form action={`${dinner.address}/end`} class="fields returns-to-top">
      <Button look="good" name="outcome" value="served" icon={UtensilsCrossed}>
        It is served
      </Button>
      <Button look="danger" name="outcome" value="abandoned">
        Give up
      </Button>
    </Form>
  </Panel>
);

export const Ended: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <>
    {!dinner.rehearsal && dinner.steps.some((step) => step.heated && isUnderWay(step)) && (
      <Notice tone="warn">Check that the burners and the oven are off.</Notice>
    )}
    <section class="card stack">
      <h2>{dinner.rehearsal ? "The rehearsal is over" : dinner.status === "served" ? "Enjoy it" : "Another time"}</h2>
      <p class="muted">The journal has what happened and why.</p>
      <div class="fields">
        <Button href={`/plan?${new URLSearchParams({ again: dinner.sessionId })}`} look="primary">
          {dinner.rehearsal ? "Cook it for real" : "Cook it again"}
        </Button>
        <Form action={`${dinner.address}/undo`} revision={dinner.revision}>
          <Button look="wide" icon={Undo2}>
            Reopen
          </Button>
        </Form>
      </div>
    </section>
  </>
);

export const SaveMenu: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <Panel id="save-menu" title="Save as a menu" icon={BookmarkPlus} closes>
    <Form action={`${dinner.address}/menu`} class="stack">
      <Field
        label="Name"
        name="title"
        placeholder={dinner.title}
        maxlength={200}
        hint="Keeps the dishes, the courses and the kitchen."
      />
      <Button look="primary">Save the menu</Button>
    </Form>
  </Panel>
);
