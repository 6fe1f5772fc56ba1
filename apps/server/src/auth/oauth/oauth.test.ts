import { createHash } from "node:crypto";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createApp } from "../../app.ts";
import { setLogLevel } from "../../logger.ts";
import { guardedApp, minutesLater, ORIGIN } from "../../testing/guarded.ts";
import { testApp } from "../../testing/server.ts";
import { registerClient } from "./registration.ts";

const BACK = "https://assistant.example/back";
const VERIFIER = "a-verifier-that-is-long-enough-for-the-rules-of-pkce";
const CHALLENGE = createHash("sha256").update(VERIFIER).digest("base64url");

/** A household with a signed-in phone, and an assistant that has registered itself. */
async function kitchenWithAssistant(metadata = {}) {
  const kitchen = guardedApp();
  const phone = await kitchen.device();
  const register = async (more) => {
    const all = { client_name: "Helper", redirect_uris: [BACK], token_endpoint_auth_method: "none", ...more };
    return (await kitchen.stranger.json("/oauth/register", all)).json();
  };
  const client = await register(metadata);
  const { client_id } = client;
  const asking = { client_id, redirect_uri: BACK, response_type: "code", state: "s1", resource: `${ORIGIN}/mcp` };
  const pkce = { code_challenge: CHALLENGE, code_challenge_method: "S256" };
  const address = (more) => `/oauth/authorize?${new URLSearchParams({ ...asking, ...pkce, ...more })}`;
  async function answer(more = {}, decision = "allow") {
    const { headers } = await phone.form(address(more), { decision });
    return Object.fromEntries(new URL(headers.get("location")).searchParams);
  }
  const token = async (fields, headers) =>
    (await kitchen.stranger.form("/oauth/token", { client_id, ...fields }, headers)).json();
  const exchange = (code, more, headers) =>
    token({ grant_type: "authorization_code", code, code_verifier: VERIFIER, redirect_uri: BACK, ...more }, headers);
  return {
    ...kitchen,
    ...{ phone, client, register, address, answer, token, exchange },
    connect: async () => exchange((await answer()).code),
    refresh: ({ refresh_token }, more) => token({ grant_type: "refresh_token", refresh_token, ...more }),
    ping: async ({ access_token }) => (await kitchen.bearer(access_token).rpc("ping")).status,
  };
}

test.before(() => setLogLevel("error"));
test.after(() => setLogLevel("warn"));

test("consent names who asks and where the answer goes, and a denial sends no code", async () => {
  const { phone, stranger, script, address, answer } = await kitchenWithAssistant({ client_name: "<i>Helper</i>" });
  const page = await (await phone.page(address())).text();
  assert.match(page, "Let &lt;i&gt;Helper&lt;/i&gt; into your kitchen?");
  assert.match(page, "assistant.example");
  assert.equal(await answer({}, "deny"), { error: "access_denied", state: "s1", iss: ORIGIN });
  assert.is((await stranger.form(address(), { decision: "allow" })).status, 401);
  assert.is((await script().form(address(), { decision: "allow" })).status, 403);
  const forged = await phone.form(address(), { decision: "allow" }, { origin: "https://assistant.example" });
  assert.is(forged.status, 403);
});

test("a reused code is refused, and the tokens that it gave stop working", async () => {
  const { answer, exchange, ping } = await kitchenWithAssistant();
  const { code } = await answer();
  const tokens = await exchange(code);
  assert.is(await ping(tokens), 200);
  assert.is((await exchange(code)).error, "invalid_grant");
  assert.is(await ping(tokens), 401);
});

test("a wrong or missing verifier is refused, and so is a request without S256", async () => {
  const { answer, exchange } = await kitchenWithAssistant();
  for (const code_verifier of [`${VERIFIER}x`, CHALLENGE, ""]) {
    assert.is((await exchange((await answer()).code, { code_verifier })).error, "invalid_grant");
  }
  assert.is((await answer({ code_challenge: "" })).error, "invalid_request");
  assert.is((await answer({ code_challenge_method: "plain" })).error, "invalid_request");
});

test("nobody is sent to an unregistered redirect address, and a code is tied to its own", async () => {
  const { phone, address, answer, exchange } = await kitchenWithAssistant({ redirect_uris: [BACK, `${BACK}2`] });
  for (const more of [{ redirect_uri: `${BACK}/more` }, { redirect_uri: "" }, { client_id: "unknown" }]) {
    const refused = await phone.page(address(more));
    assert.equal([refused.status, refused.headers.get("location")], [400, null]);
  }
  assert.is((await exchange((await answer()).code, { redirect_uri: `${BACK}2` })).error, "invalid_grant");
});

test("a program on the person's own machine may come back on any port", async () => {
  const { answer } = await kitchenWithAssistant({ redirect_uris: ["http://127.0.0.1:1234/back"] });
  assert.ok((await answer({ redirect_uri: "http://127.0.0.1:4321/back" })).code);
});

test("an expired token is refused, and a refresh token gives a new pair once", async () => {
  const { connect, refresh, ping } = await kitchenWithAssistant();
  const first = await connect();
  assert.is(await minutesLater(61, () => ping(first)), 401);
  const second = await refresh(first);
  assert.is.not(second.refresh_token, first.refresh_token);
  assert.is(await ping(second), 200);
  assert.is((await minutesLater(3, () => refresh(first))).error, "invalid_grant");
  assert.is(await ping(second), 401, "a refresh token that came again so late was copied");
});

test("two refreshes at once, and one more after a lost answer, all give tokens that work", async () => {
  const { connect, refresh, ping } = await kitchenWithAssistant();
  const first = await connect();
  const pairs = [
    ...(await Promise.all([refresh(first), refresh(first)])),
    await minutesLater(1.5, () => refresh(first)),
  ];
  for (const pair of pairs) assert.is(await ping(pair), 200);
  for (const pair of pairs) assert.ok((await minutesLater(2.5, () => refresh(pair))).access_token);
  assert.is(
    (await minutesLater(2.5, () => refresh(first))).error,
    "invalid_grant",
    "a repeat does not prolong the grace",
  );
});

test("a host that is given /mcp/assistant discovers that address, and one sign-in serves both", async () => {
  const { stranger, answer, exchange, bearer, ping } = await kitchenWithAssistant();
  const hello = { jsonrpc: "2.0", id: 1, method: "ping" };
  const challenge = (await stranger.json("/mcp/assistant", hello)).headers.get("www-authenticate");
  const { resource } = await (await stranger.request(/resource_metadata="(.+)"/.exec(challenge)[1])).json();
  assert.is(resource, `${ORIGIN}/mcp/assistant`);
  const tokens = await exchange((await answer({ resource })).code, { resource });
  assert.is((await bearer(tokens.access_token).json("/mcp/assistant", hello)).status, 200);
  assert.is(await ping(tokens), 200);
});

test("an assistant that was allowed on a lost phone goes with it", async () => {
  const { connect, ping, phone, device } = await kitchenWithAssistant();
  const tokens = await connect();
  await (await device()).form("/access/revoke", { credential: phone.id });
  assert.is(await ping(tokens), 401);
});

test("another audience is refused when asking, when exchanging and when calling", async () => {
  const { answer, exchange, connect, bearer, service } = await kitchenWithAssistant();
  const resource = "https://elsewhere.example/mcp";
  assert.is((await answer({ resource })).error, "invalid_target");
  assert.is((await exchange((await answer()).code, { resource })).error, "invalid_target");
  const { access_token } = await connect();
  assert.is((await bearer(access_token).call("pantry_query")).error.code, "UNAUTHORIZED");

  const moved = createApp(service, { allowedHosts: [], assetsFolder: "", publicUrl: "https://moved.example" });
  const headers = { authorization: `Bearer ${access_token}` };
  const refused = await moved.request("https://moved.example/mcp", { method: "POST", headers });
  assert.match((await refused.json()).error.message, `issued for ${ORIGIN}/mcp alone`);
});

test("one client cannot use another's code or refresh token, or revoke it", async () => {
  const { register, answer, exchange, connect, refresh, stranger, ping } = await kitchenWithAssistant();
  const { client_id } = await register();
  assert.is((await exchange((await answer()).code, { client_id })).error, "invalid_grant");
  const tokens = await connect();
  assert.is((await refresh(tokens, { client_id })).error, "invalid_grant");
  await stranger.form("/oauth/revoke", { client_id, token: tokens.refresh_token });
  assert.is(await ping(tokens), 200);
});

test("an assistant can hand its access back", async () => {
  const { client, connect, stranger, ping, store } = await kitchenWithAssistant();
  const tokens = await connect();
  assert.is(store.credentials.list().at(-1).name, "Helper");
  await stranger.form("/oauth/revoke", { client_id: client.client_id, token: tokens.refresh_token });
  assert.is(await ping(tokens), 401);
  assert.is(store.credentials.list().length, 1);
});

test("a client that was given a secret must show it", async () => {
  const { client, answer, exchange } = await kitchenWithAssistant({ token_endpoint_auth_method: undefined });
  const { code } = await answer();
  const basic = (secret) => ({ authorization: `Basic ${btoa(`${client.client_id}:${secret}`)}` });
  assert.is((await exchange(code)).error, "invalid_client");
  assert.is((await exchange(code, {}, basic("wrong"))).error, "invalid_client");
  assert.ok((await exchange(code, {}, basic(client.client_secret))).access_token);
});

test("a client registered beforehand may list the tools by itself, and needs consent to call them", async () => {
  const { store, token, bearer, answer, exchange, ping, device, address, call } = await kitchenWithAssistant();
  const { id, secret } = registerClient(store, { name: "Alexa+", redirectUris: [BACK], household: "home" });
  const own = { client_id: id, client_secret: secret };
  const alone = bearer((await token({ grant_type: "client_credentials", ...own })).access_token);
  const { sessionId } = await call("cook_plan", { dishes: ["pantry-bowl"] });
  const listed = await (await alone.rpc("resources/list")).text();
  assert.ok(listed.includes("potwatch://pantry") && !listed.includes(sessionId));
  assert.is((await alone.rpc("tools/list")).status, 200);
  assert.is((await alone.rpc("tools/call", { name: "pantry_query" })).status, 401);
  assert.is((await alone.rpc("resources/read", { uri: "potwatch://pantry" })).status, 401);
  assert.is((await token({ grant_type: "client_credentials" })).error, "unauthorized_client");
  assert.is((await (await device("next-door")).page(address({ client_id: id }))).status, 400);

  const linked = await exchange((await answer({ client_id: id, resource: "" })).code, own);
  assert.is((await bearer(linked.access_token).rpc("tools/call", { name: "pantry_query" })).status, 200);
  store.credentials.revoke(id);
  assert.is(await ping(linked), 401);
});

test("only the owner can let a client do without PKCE, and it then needs its secret and a state", async () => {
  const { store, answer, exchange, ping } = await kitchenWithAssistant({ withoutPkce: true });
  const bare = { code_challenge: "", code_challenge_method: "" };
  assert.is((await answer(bare)).error, "invalid_request");
  const hub = registerClient(store, { name: "Hub", redirectUris: [BACK], household: "home", withoutPkce: true });
  const client_id = hub.id;
  const proof = { client_id, client_secret: hub.secret, code_verifier: "" };
  assert.is((await answer({ ...bare, client_id, state: "" })).error, "invalid_request");
  const { code } = await answer({ ...bare, client_id });
  assert.is((await exchange(code, { ...proof, client_secret: "" })).error, "invalid_client");
  assert.is(await ping(await exchange(code, proof)), 200);
  assert.is(
    (await exchange((await answer({ client_id })).code, proof)).error,
    "invalid_grant",
    "a challenge still binds",
  );
});

test("a bad registration or token request gets OAuth's own error", async () => {
  const { register, stranger, token } = await kitchenWithAssistant();
  for (const address of ["http://elsewhere.example/back", `${BACK}#part`, "https://me:secret@assistant.example/"]) {
    assert.is((await register({ redirect_uris: [address] })).error, "invalid_redirect_uri", address);
  }
  assert.is((await register({ redirect_uris: [] })).error, "invalid_redirect_uri");
  assert.is((await register({ redirect_uris: "none" })).error, "invalid_client_metadata");
  assert.is((await register({ token_endpoint_auth_method: "private_key_jwt" })).error, "invalid_client_metadata");
  assert.is((await token({ grant_type: "password" })).error, "unsupported_grant_type");
  assert.is((await (await stranger.json("/oauth/token", {})).json()).error, "invalid_request");
});

test("without sign-in no OAuth is offered, so no client starts on it", async () => {
  assert.is((await testApp().app.request("/.well-known/oauth-protected-resource")).status, 404);
});

test.run();
