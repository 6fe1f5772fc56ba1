import OAuth2Server from "@node-oauth/oauth2-server";
import { Refusal } from "@potwatch/service";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { logger } from "../../logger.ts";
import { type Asking, consentPage } from "../../web/access/consent-page.tsx";
import { signedInDevice } from "../gate.ts";
import { publicOrigin } from "../peer.ts";
import { newSecret } from "../store/secrets.ts";
import {
  audienceOf,
  clientsFault,
  libraryClient,
  libraryWith,
  type Model,
  type Parameters,
  parametersIn,
} from "./protocol.ts";
import { isRegisteredRedirect } from "./registration.ts";

const S256_CHALLENGE = /^[\w-]{43}$/;

/** GET asks the person, and POST brings the answer. Both carry the client's request in the query, and check it. */
export async function authorize(c: Context<Env>): Promise<Response> {
  const asking = whoAsks(c);
  const sendBack = (answer: Parameters): Response => {
    const url = new URL(asking.redirectUri);
    const all = { ...answer, state: c.req.query("state"), iss: publicOrigin(c) };
    for (const [name, value] of Object.entries(all)) if (value) url.searchParams.set(name, value);
    c.header("Cache-Control", "no-store");
    return c.redirect(url.href, 303);
  };
  try {
    const query = parametersIn(new URL(c.req.url).search);
    const audience = audienceOf(c, query);
    const code = await draftCode(asking, query);
    if (c.req.method !== "POST") return await consentPage(c, asking);
    if ((await c.req.parseBody()).decision !== "allow") return sendBack({ error: "access_denied" });
    connect(c, asking, code, audience);
    return sendBack({ code: code.authorizationCode });
  } catch (error) {
    const { name, message } = clientsFault(error);
    return sendBack({ error: name, error_description: message });
  }
}

/** Until the redirect address is known to be the client's, a fault is shown to the person and sent nowhere. */
function whoAsks(c: Context<Env>): Asking {
  const { household } = signedInDevice(c);
  const client = c.var.access.clients.find(c.req.query("client_id") ?? "");
  if (!client || (client.household ?? household) !== household) {
    throw new Refusal(
      "INVALID_INPUT",
      "This assistant is not registered here. Remove its connection and add it again.",
    );
  }
  const onlyOne = client.redirectUris.length === 1 ? client.redirectUris[0] : undefined;
  const redirectUri = c.req.query("redirect_uri") || onlyOne;
  if (redirectUri && isRegisteredRedirect(client, redirectUri)) return { client, redirectUri, household };
  throw new Refusal("INVALID_INPUT", `${client.name} gave a redirect address that it has not registered.`);
}

/** Checks the request, and makes a code that is worth nothing until it is kept. */
function draftCode({ client, redirectUri }: Asking, query: Parameters): Promise<OAuth2Server.AuthorizationCode> {
  const withPkce = client.needsPkce || query.code_challenge !== undefined;
  if (withPkce && !S256_CHALLENGE.test(query.code_challenge ?? "")) {
    throw new OAuth2Server.InvalidRequestError("Send a code_challenge, made with S256.");
  }
  const model: Partial<Model> = {
    getClient: async () => libraryClient({ ...client, redirectUris: [redirectUri] }),
    generateAuthorizationCode: async () => newSecret(),
    saveAuthorizationCode: async (code, asker, user) => ({ ...code, client: asker, user }),
  };
  const library = libraryWith(model, withPkce);
  const request = new OAuth2Server.Request({ method: "GET", headers: {}, query });
  return library.authorize(request, new OAuth2Server.Response(), { authenticateHandler: { handle: () => ({}) } });
}

function connect(c: Context<Env>, asking: Asking, code: OAuth2Server.AuthorizationCode, audience: string): void {
  const { client, household, redirectUri } = asking;
  const { credentials, secrets, clients, transaction } = c.var.access;
  const credential = transaction(() => {
    const { id } = credentials.add({
      household,
      kind: "assistant",
      name: client.name,
      client: client.id,
      maker: c.var.credential?.id,
    });
    const terms = { audience, redirectUri, codeChallenge: code.codeChallenge };
    const expiresAt = code.expiresAt.getTime();
    secrets.keep(code.authorizationCode, { household, credential: id, purpose: "code", terms, expiresAt });
    clients.approve(client.id);
    return id;
  });
  logger.info("an assistant was allowed", { household, credential });
}
