import { parseHTML } from "linkedom";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { invite } from "../../auth/pairing.ts";
import { guardedApp, minutesLater, ORIGIN } from "../../testing/guarded.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

const textOf = async (response, selector) =>
  parseHTML(await response.text()).document.querySelector(selector).textContent;

test("an invitation survives a messenger's preview, and lets exactly one device in", async () => {
  const { store, stranger } = guardedApp();
  const { link, code } = invite(store, ORIGIN, "home");
  assert.match(await (await stranger.page(link)).text(), "Welcome to the kitchen");
  const joined = await stranger.form("/sign-in", { code }, { "user-agent": "Mozilla/5.0 (iPhone)" });
  assert.match(joined.headers.get("set-cookie"), /HttpOnly; Secure; SameSite=Lax/);
  assert.equal(
    store.credentials.list().map(({ name }) => name),
    ["iPhone"],
  );
  assert.match(await (await stranger.form("/sign-in", { code })).text(), "mistyped, used, or over an hour old");
});

test("a code can be typed carelessly or pasted as its link, but not after an hour", async () => {
  const { store, stranger } = guardedApp();
  const [typed, pasted, late] = [1, 2, 3].map(() => invite(store, ORIGIN, "home"));
  const join = async (code) => (await stranger.form("/sign-in", { code })).status;
  assert.is(await join(` ${typed.code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o")} `), 303);
  assert.is(await join(pasted.link), 303);
  assert.is(await minutesLater(61, () => join(late.code)), 401);
});

test("signing in leads back to the page that was asked for, and never to another site", async () => {
  const { store, stranger } = guardedApp();
  const leadsTo = async (next) =>
    (await stranger.form("/sign-in", { code: invite(store, ORIGIN, "home").code, next })).headers.get("location");
  assert.is(await leadsTo("/more?x=1"), "/more?x=1");
  for (const next of ["//elsewhere.example", "/\\elsewhere.example", "https://elsewhere.example"]) {
    assert.is(await leadsTo(next), "/");
  }
});

test("a device invites another into its own household, and its invitations lapse when it is revoked", async () => {
  const { device, store, stranger } = guardedApp();
  const first = await device("flat");
  const invitation = async () => textOf(await first.form("/access/invitations", {}), "#link");
  const second = await device("flat", await invitation());
  const unused = await invitation();
  assert.is(store.credentials.list("flat").length, 2);

  await second.form("/access/revoke", { credential: first.id });
  const shutOut = await first.page("/access");
  assert.is(shutOut.status, 401);
  assert.match(shutOut.headers.get("set-cookie"), "Max-Age=0");
  assert.is((await stranger.form("/sign-in", { code: unused })).status, 401);
});

test("an invitation made at the server's own keyboard names the address that phones use", async () => {
  const phone = await guardedApp({ publicUrl: undefined, allowedHosts: ["kitchen.example"] }).device();
  const link = await textOf(await phone.form("http://localhost:4317/access/invitations", {}), "#link");
  assert.ok(link.startsWith(`${ORIGIN}/sign-in`), link);
});

test("a token from the page works until it is revoked, and cannot let anyone else in", async () => {
  const { device, bearer, store } = guardedApp();
  const phone = await device();
  const script = bearer(await textOf(await phone.form("/access/tokens", { name: "<b>Scales</b>" }), "#token"));
  assert.equal((await script.call("pantry_query")).items, []);
  assert.match(await textOf(await phone.page("/access"), '[aria-label="Tokens for scripts"]'), "<b>Scales</b>");
  for (const path of ["/access/tokens", "/access/invitations", "/access/revoke"]) {
    assert.is((await script.form(path, { name: "More", credential: phone.id })).status, 403);
  }
  await phone.form("/access/revoke", { credential: store.credentials.list().at(-1).id });
  assert.is((await script.call("pantry_query")).error.code, "UNAUTHORIZED");
});

test("the list says where a token was made, and revoking that phone ends it, though signing out does not", async () => {
  const { device, bearer, store } = guardedApp();
  const lost = await device();
  const kept = await device("home", await textOf(await lost.form("/access/invitations", {}), "#link"));
  const tokenFrom = async (phone) =>
    bearer(await textOf(await phone.form("/access/tokens", { name: "Scales" }), "#token"));
  const [ofLost, ofKept] = [await tokenFrom(lost), await tokenFrom(kept)];
  assert.match(
    await textOf(await kept.page("/access"), '[aria-label="Tokens for scripts"]'),
    "Let in from Phone of home",
  );
  assert.match(await (await kept.page("/access")).text(), "goes too: Scales.");

  await kept.form("/access/revoke", { credential: lost.id });
  assert.is((await ofLost.call("pantry_query")).error.code, "UNAUTHORIZED");
  assert.match(await textOf(await kept.page("/access"), '[aria-label="Devices"]'), "Invited from Phone of home");
  await kept.form("/access/revoke", { credential: kept.id });
  assert.equal((await ofKept.call("pantry_query")).items, []);
  assert.is(store.credentials.list().length, 1);
});

test("reloading the page of a new token makes no other", async () => {
  const { device, store } = guardedApp();
  const phone = await device();
  await phone.form("/access/tokens", { name: "Scales" });
  const again = await phone.form("/access/tokens", { name: "Scales" }, { accept: "text/html" });
  assert.match(await again.text(), "is made already");
  assert.is(store.credentials.list().filter(({ kind }) => kind === "token").length, 1);
});

test("one household neither sees nor revokes another's devices", async () => {
  const { device } = guardedApp();
  const [ours, theirs] = [await device("home"), await device("next-door")];
  assert.not.match(await (await ours.page("/access?householdId=next-door")).text(), "Phone of next-door");
  await ours.form("/access/revoke", { credential: theirs.id });
  assert.is((await theirs.page("/access")).status, 200);
});

test("without sign-in the page says how to let phones join", async () => {
  const page = await visitor(testApp().app)("/access");
  assert.match(page.text(), "HOST=0.0.0.0");
  assert.match((await page.tap("Make a token", { name: "Scales" })).text("#token"), /^pw_/);
});

test.run();
