import { listed } from "@potwatch/words";
import type { FC, PropsWithChildren } from "hono/jsx";
import { CalendarDays, type IconNode, KeyRound, MessageCircle, Plug, QrCode, Smartphone } from "lucide";
import { mcpAddress } from "../../auth/peer.ts";
import { type Credential, type CredentialKind, madeOn } from "../../auth/store/credentials.ts";
import type { Visit } from "../../env.ts";
import { Button, Field, Form, Heading, householdOf, Icon, Notice, page, useView } from "../kit/index.ts";
import { NewCalendar } from "./calendar-address.tsx";

const ICONS: Record<CredentialKind, IconNode> = {
  device: Smartphone,
  assistant: MessageCircle,
  client: Plug,
  token: KeyRound,
  calendar: CalendarDays,
};

export function accessPage(c: Visit): Promise<Response> {
  const { access, credential: own } = c.var;
  const all = access.credentials.list(householdOf(c));
  const rows = (...kinds: CredentialKind[]): Credential[] => all.filter(({ kind }) => kinds.includes(kind));
  return page(
    c,
    { title: "Devices and access", section: "more" },
    <>
      <Heading title="Devices and access" lead="Who can reach this household's kitchen." back={["/more", "More"]} />
      <Group title="Devices" credentials={rows("device")} own={own} all={all}>
        {access.signIn ? (
          <form method="post" action="/access/invitations">
            <Button look="primary" icon={QrCode}>
              Invite a device
            </Button>
          </form>
        ) : (
          <Notice>
            Only this computer can reach Potwatch, so nobody has to sign in. To let phones join, start it with{" "}
            <code>HOST=0.0.0.0</code>. It then prints a QR code for the first one.
          </Notice>
        )}
      </Group>
      <Group title="Assistants" credentials={rows("assistant", "client")}>
        <p class="muted">
          To connect one, give it this address.{access.signIn && " It sends you here to ask for your consent."}
        </p>
        <code class="secret">{`${mcpAddress(c)}/assistant`}</code>
      </Group>
      <Group title="Calendars" credentials={rows("calendar")}>
        <NewCalendar />
      </Group>
      <Group title="Tokens for scripts" credentials={rows("token")}>
        <form method="post" action="/access/tokens" class="stack">
          <Field label="What it is for" name="name" placeholder="Home Assistant" maxlength={60} required />
          <Button icon={KeyRound}>Make a token</Button>
        </form>
      </Group>
    </>,
  );
}

interface GroupProps {
  title: string;
  credentials: Credential[];
  own?: Credential;
  all?: Credential[];
}

const Group: FC<PropsWithChildren<GroupProps>> = ({ title, credentials, own, all = [], children }) => (
  <section class="card stack" aria-label={title}>
    <h2>{title}</h2>
    {credentials.length > 0 && (
      <ul class="list">
        {credentials.map((credential) => (
          <Row credential={credential} isOwn={credential.id === own?.id} made={madeOn(all, credential.id)} />
        ))}
      </ul>
    )}
    {children}
  </section>
);

const Row: FC<{ credential: Credential; isOwn: boolean; made: Credential[] }> = ({ credential, isOwn, made }) => {
  const { id, kind, name, makerName, createdAt, usedAt } = credential;
  const { times } = useView();
  const verb = isOwn ? "Sign out" : "Revoke";
  const along =
    made.length > 0
      ? ` What was let in from it goes too: ${listed(
          made.map((each) => each.name),
          8,
        )}.`
      : "";
  const question = isOwn ? "Sign out? You will need an invitation to come back." : `Revoke ${name}?${along}`;
  return (
    <li>
      <Icon of={ICONS[kind]} class="badge" />
      <span class="grow">
        <strong>{name}</strong> {isOwn && <span class="chip good">This device</span>}
        {kind === "client" && <span class="chip">Registered client</span>}
        <small>{usedAt ? `Last used: ${times.day(usedAt)}` : `Added: ${times.day(createdAt)}, never used`}</small>
        {makerName && <small>{`${kind === "device" ? "Invited" : "Let in"} from ${makerName}`}</small>}
      </span>
      <Form action="/access/revoke" fields={{ credential: id }} confirm={question}>
        <Button look="quiet" aria-label={`${verb} ${name}`}>
          {verb}
        </Button>
      </Form>
    </li>
  );
};
