import { Refusal } from "@potwatch/service";
import { Hono } from "hono";
import { signedInDevice } from "../../auth/gate.ts";
import { isLoopback } from "../../auth/hosts.ts";
import { invite, issueToken } from "../../auth/pairing.ts";
import { publicOrigin } from "../../auth/peer.ts";
import { type Credential, tidyName } from "../../auth/store/credentials.ts";
import type { Env } from "../../env.ts";
import { logger } from "../../logger.ts";
import { chooseHousehold } from "../choose-household.ts";
import { action, householdOf, readForm } from "../kit/index.ts";
import { accessPage } from "./access-page.tsx";
import { invitationPage, tokenPage } from "./secret-pages.tsx";
import { signIn } from "./sign-in.ts";
import { signInPage } from "./sign-in-page.tsx";

export const accessPages = new Hono<Env>()
  .get("/sign-in", (c) => signInPage(c, { code: c.req.query("code") }))
  .post("/sign-in", signIn)
  .use("/access/*", chooseHousehold)
  .get("/access", accessPage)
  .post("/access/*", (c, next) => {
    if (c.var.access.signIn) signedInDevice(c);
    return next();
  })
  .post("/access/invitations", (c) => {
    // Someone at the server's own keyboard may know it by an address that no phone can reach.
    const origin = isLoopback(new URL(c.req.url).hostname) ? c.var.service.settings.baseUrl : publicOrigin(c);
    return invitationPage(c, invite(c.var.access, origin, householdOf(c), c.var.credential?.id));
  })
  .post("/access/tokens", async (c) => {
    const name = tidyName((await readForm(c)).required("name"));
    const maker = c.var.credential?.id;
    const isSame = (other: Credential): boolean =>
      other.kind === "token" && other.name === name && other.maker === (maker ?? null);
    // Reloading the page that shows a token posts its form again.
    if (c.var.access.credentials.list(householdOf(c)).some(isSame)) {
      throw new Refusal(
        "INVALID_INPUT",
        `The token for ${name} is made already, and is shown only once. For a new one, revoke it or choose another name.`,
      );
    }
    const token = issueToken(c.var.access, householdOf(c), name, maker);
    logger.info("a token was made", { household: householdOf(c), credential: token.credential.id });
    return tokenPage(c, token);
  })
  .post(
    "/access/revoke",
    action(async (form, c) => {
      const { credentials } = c.var.access;
      const credential = credentials.find(form.required("credential"));
      if (credential?.household !== householdOf(c)) throw new Refusal("NOT_FOUND", "That one has no access any more.");
      const isOwn = credential.id === c.var.credential?.id;
      if (isOwn) credentials.revoke(credential.id);
      else credentials.revokeWithItsOwn(credential.id);
      logger.info("a credential was revoked", { household: credential.household, credential: credential.id });
      return isOwn ? { to: "/sign-in" } : { notice: `${credential.name} is revoked.` };
    }),
  );
