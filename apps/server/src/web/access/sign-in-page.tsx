import type { FC } from "hono/jsx";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { KeyRound } from "lucide";
import type { Visit } from "../../env.ts";
import { Button, Field, Icon, Notice, page } from "../kit/index.ts";
import { deviceName } from "./device-name.ts";

interface SignIn {
  /** From an invitation's link. */
  code?: string;
  /** The page that was asked for. */
  next?: string;
  name?: string;
  problem?: string;
  status?: ContentfulStatusCode;
}

/** Opening a link spends nothing, because a messenger opens it too, to show a preview. The button does. */
export function signInPage(c: Visit, { code, next, name, problem, status }: SignIn): Promise<Response> {
  return page(
    c,
    { title: "Sign in", status },
    <form method="post" action="/sign-in" class="card stack loose doorway">
      <Icon of={KeyRound} class="badge" />
      <h1>{code ? "Welcome to the kitchen" : "Sign in"}</h1>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {code ? <input type="hidden" name="code" value={code} /> : <CodeField />}
      {next && <input type="hidden" name="next" value={next} />}
      <Field
        label="Name of this device"
        name="name"
        value={name ?? deviceName(c.req.header("user-agent"))}
        maxlength={60}
        hint="So that you can tell it from the others."
      />
      <Button look="primary large">Sign in</Button>
    </form>,
  );
}

const CodeField: FC = () => (
  <>
    <p>
      On a device that is signed in, open <strong>More</strong>, then <strong>Devices and access</strong>, and invite
      this one. Or run <code>potwatch invite</code> on the server.
    </p>
    <Field
      label="Invitation code or link"
      name="code"
      required
      autocomplete="one-time-code"
      autocapitalize="characters"
      spellcheck={false}
    />
  </>
);
