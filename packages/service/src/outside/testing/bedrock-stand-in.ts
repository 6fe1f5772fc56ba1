import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const saying = (text, stopReason = "end_turn") => ({
  body: { stopReason, output: { message: { role: "assistant", content: [{ text }] } } },
});

/** Converse on loopback. It gives the answers in turn, and the last from then on. `env` leads the SDK to it alone. */
export async function bedrockStandIn(answers) {
  const asked = [];
  const server = createServer(async (request, response) => {
    asked.push({ path: request.url, signature: request.headers.authorization, body: await json(request) });
    const answer = answers[asked.length - 1] ?? answers.at(-1);
    const { status = 200, type, body } = typeof answer === "function" ? await answer() : answer;
    response.writeHead(status, { "content-type": "application/json", ...(type && { "x-amzn-errortype": type }) });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const inherited = Object.keys(process.env).filter((name) => name.startsWith("AWS_"));
  return {
    asked,
    env: {
      ...Object.fromEntries(inherited.map((name) => [name, undefined])),
      AWS_ENDPOINT_URL: `http://127.0.0.1:${server.address().port}`,
      AWS_ACCESS_KEY_ID: "stand-in",
      AWS_SECRET_ACCESS_KEY: "stand-in",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_CONFIG_FILE: "no-such-file",
      AWS_SHARED_CREDENTIALS_FILE: "no-such-file",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
