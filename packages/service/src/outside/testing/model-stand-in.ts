import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const KEY = "sk-stand-in-0123456789";

export const answering = (content, finish_reason = "stop", refusal = null) => ({
  body: {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 1_800_000_000,
    model: "a-model",
    choices: [
      {
        index: 0,
        finish_reason,
        message: {
          role: "assistant",
          content: content && typeof content === "object" ? JSON.stringify(content) : content,
          refusal,
        },
      },
    ],
  },
});

export const failing = (status, headers = {}) => ({
  status,
  headers,
  body: { error: { message: `Incorrect API key provided: ${KEY}.`, type: "invalid_request_error", code: null } },
});

export const silence = () => new Promise(() => {});

/** Chat completions on loopback. It gives the answers in turn, and the last from then on. */
export async function withModelStandIn(answers, story) {
  const asked = [];
  const server = createServer(async (request, response) => {
    asked.push({ path: request.url, headers: request.headers, body: await json(request) });
    const answer = answers[asked.length - 1] ?? answers.at(-1);
    const { status = 200, headers, body } = typeof answer === "function" ? await answer() : answer;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await story({ url: `http://127.0.0.1:${server.address().port}/v1`, name: "a-model", apiKey: KEY }, asked);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
