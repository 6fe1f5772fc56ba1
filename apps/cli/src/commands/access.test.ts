import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { potwatch, scratchDatabase, startServer } from "../../../server/src/testing/server.ts";

const PUBLIC_URL = "https://kitchen.example";

test("an invitation to a database that was not there says that it made one", async () => {
  const env = { DATABASE_PATH: scratchDatabase() };
  assert.match((await potwatch(["invite"], env)).stderr, `Made a new database at ${env.DATABASE_PATH}`);
  assert.not.match((await potwatch(["invite"], env)).stderr, "Made");
});

test("beside a running server, the command line gives access, lists it and takes it away", async () => {
  const server = await startServer({ env: { PUBLIC_URL } });
  const run = async (...args) => (await potwatch(args, { DATABASE_PATH: server.database })).stdout.trim();
  try {
    assert.match(await run("access"), "No device");
    const headers = { authorization: `Bearer ${await run("token", "Scales", "--household", "flat")}` };
    const live = await fetch(`${server.url}/live`, { headers });
    assert.is(live.status, 200);
    assert.match(await run("invite"), `${PUBLIC_URL}/sign-in?code=`);

    const client = JSON.parse(await run("client", "Alexa+", "--redirect-uri", "https://a.example/back", "--json"));
    assert.is(client.token_endpoint, `${PUBLIC_URL}/oauth/token`);
    const body = new URLSearchParams({ ...client, grant_type: "client_credentials" });
    assert.is((await fetch(`${server.url}/oauth/token`, { method: "POST", body })).status, 200);
    assert.match(await run("access"), /flat +Scales[\s\S]*home +Alexa\+ +never/);

    const [{ id }] = JSON.parse(await run("access", "--household", "flat", "--json"));
    assert.is(await run("revoke", id), "Scales is revoked.");
    assert.match(await live.text(), "changed", "the stream ends");
    assert.is((await fetch(`${server.url}/api/pantry_query`, { method: "POST", headers })).status, 401);
    assert.match((await potwatch(["revoke", id, "--database-path", server.database])).stderr, "Nothing has that id");
  } finally {
    await server.stop();
  }
});

test("addon.json keeps within the limits of Alexa+, needs HTTPS, and is never overwritten", async () => {
  const file = `${scratchDatabase()}.json`;
  assert.match((await potwatch(["addon", file], { PUBLIC_URL: "http://kitchen.local" })).stderr, "HTTPS");
  assert.is((await potwatch(["addon", file], { PUBLIC_URL })).status, 0);
  const { integrations, storeListing } = JSON.parse(readFileSync(file, "utf8"));
  assert.is(integrations[0].config.endpoints.default.uri, `${PUBLIC_URL}/mcp/assistant`);
  const { name, shortDescription, fullDescription, examplePhrases } = storeListing.locales["en-US"];
  assert.ok(name.value.length <= 30 && shortDescription.length <= 123 && fullDescription.length <= 4000);
  assert.ok([3, 4].includes(examplePhrases.length));
  assert.match((await potwatch(["addon", file], { PUBLIC_URL })).stderr, "It exists");
});

test.run();
