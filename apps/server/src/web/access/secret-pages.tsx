import type { Invitation, Issued } from "../../auth/pairing.ts";
import { publicOrigin } from "../../auth/peer.ts";
import type { Visit } from "../../env.ts";
import { Heading, Notice, page } from "../kit/index.ts";
import { QrCode } from "./qr-code.tsx";

// Both pages answer a POST itself. A secret is shown once, and has no address that a cache or a history could keep.
const BACK = ["/access", "Devices and access"] as const;

export function invitationPage(c: Visit, { code, link }: Invitation): Promise<Response> {
  return page(
    c,
    { title: "Invite a device", section: "more" },
    <>
      <Heading title="Invite a device" lead="It works once, within an hour." back={BACK} />
      <div class="card stack doorway">
        <QrCode text={link} label="The invitation as a QR code" />
        <p>Point the new device's camera at this, or send it the link:</p>
        <code class="secret" id="link">
          {link}
        </code>
        <p>Or type this code into its sign-in page:</p>
        <code class="secret">{code}</code>
      </div>
    </>,
  );
}

export function tokenPage(c: Visit, { credential, secret }: Issued): Promise<Response> {
  return page(
    c,
    { title: "New token", section: "more" },
    <>
      <Heading title={`Token for ${credential.name}`} back={BACK} />
      <div class="card stack">
        <code class="secret" id="token">
          {secret}
        </code>
        <Notice tone="warn">Copy it before you leave this page. It cannot be shown again.</Notice>
        <p>Send it with each call:</p>
        <pre>{`curl -X POST -H "Authorization: Bearer $TOKEN" ${publicOrigin(c)}/api/session_recall`}</pre>
      </div>
    </>,
  );
}
