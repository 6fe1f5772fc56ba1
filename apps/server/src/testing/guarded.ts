import { invite, issueToken, openAccessStore } from "../auth/index.ts";
import { testApp } from "./server.ts";

export const ORIGIN = "https://kitchen.example";

/** An app in this process with sign-in on, and the ways to come to it. */
export function guardedApp(settings = {}) {
  const kitchen = testApp({ app: { publicUrl: ORIGIN, ...settings }, settings: { baseUrl: ORIGIN } });
  const store = openAccessStore(kitchen.service.log.database);

  /** Someone who sends these headers with every request. */
  function sending(own) {
    const request = async (path, init = {}) =>
      kitchen.app.request(new URL(path, ORIGIN), {
        ...init,
        headers: { ...own, ...Object.fromEntries(new Headers(init.headers)) },
      });
    const json = (path, body, headers) =>
      request(path, {
        method: "POST",
        body: JSON.stringify(body),
        headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      });
    return {
      request,
      json,
      page: (path) => request(path, { headers: { accept: "text/html" } }),
      form: (path, fields, headers) => request(path, { method: "POST", body: new URLSearchParams(fields), headers }),
      call: async (tool, input = {}) => (await json(`/api/${tool}`, input)).json(),
      rpc: (method, params, headers) => json("/mcp", { jsonrpc: "2.0", id: 1, method, params }, headers),
    };
  }

  const stranger = sending({});
  const bearer = (secret) => sending({ authorization: `Bearer ${secret}` });
  return {
    ...kitchen,
    store,
    sending,
    stranger,
    bearer,
    script(household = "home") {
      const { secret, credential } = issueToken(store, household, `Script of ${household}`);
      return { ...bearer(secret), secret, id: credential.id };
    },
    async device(household = "home", code = invite(store, ORIGIN, household).code) {
      const response = await stranger.form("/sign-in", { code, name: `Phone of ${household}` });
      const cookie = response.headers.get("set-cookie").split(";")[0];
      return { ...sending({ cookie }), cookie, id: store.credentials.list(household).at(-1).id };
    },
  };
}

/** Credentials expire by the machine's clock, which this moves on while `story` runs. */
export async function minutesLater(minutes, story) {
  const { now } = Date;
  Date.now = () => now() + minutes * 60_000;
  try {
    return await story();
  } finally {
    Date.now = now;
  }
}
