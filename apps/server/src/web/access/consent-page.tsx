import { MessageCircle } from "lucide";
import { isLoopback } from "../../auth/hosts.ts";
import type { OAuthClient } from "../../auth/store/clients.ts";
import type { Visit } from "../../env.ts";
import { Button, Icon, Notice, page } from "../kit/index.ts";

export interface Asking {
  client: OAuthClient;
  redirectUri: string;
  household: string;
}

export function consentPage(c: Visit, { client, redirectUri, household }: Asking): Promise<Response> {
  const back = new URL(redirectUri);
  return page(
    c,
    // Browsers hold every redirect after a form to its policy, and an assistant's site may send the person onwards.
    { title: `Connect ${client.name}`, formTarget: `https: ${back.protocol}` },
    <form method="post" class="card stack loose doorway">
      <Icon of={MessageCircle} class="badge" />
      <h1>Let {client.name} into your kitchen?</h1>
      <p>
        It will be able to read and change the dinners, recipes, pantry, preferences and checklists of the household{" "}
        <strong>{household}</strong>. It cannot let anyone else in, and you can disconnect it at any time.
      </p>
      <Notice tone={client.credential ? "info" : "warn"}>
        Your answer goes to <strong>{destination(back)}</strong>.{" "}
        {!client.credential &&
          "The assistant chose its own name, so allow it only if you have just asked to connect it."}
      </Notice>
      <div class="stack">
        <Button name="decision" value="allow" look="primary large">
          Allow
        </Button>
        <Button name="decision" value="deny">
          Deny
        </Button>
      </div>
    </form>,
  );
}

function destination({ protocol, hostname }: URL): string {
  if (!protocol.startsWith("http")) return `the app on this device that opens ${protocol} links`;
  return isLoopback(hostname) ? `a program on this device (${hostname})` : hostname;
}
