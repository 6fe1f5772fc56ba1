import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true });

export interface Reply {
  status: number;
  text: string;
}

/** Node's plain client, because `fetch` costs more than the server's answer, on cores that the two share. */
export function send(url: string, body?: string, headers: Record<string, string> = {}): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const options =
      body === undefined
        ? { agent }
        : { agent, method: "POST", headers: { "content-type": "application/json", ...headers } };
    const outgoing = request(url, options, (response) => {
      let text = "";
      response.setEncoding("utf8");
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => resolve({ status: response.statusCode ?? 0, text }));
      response.on("error", reject);
    });
    outgoing.on("error", reject).end(body);
  });
}

/** A tool's result, or `{error}`. */
export async function callTool<Result>(url: string, tool: string, input: object = {}): Promise<Result> {
  return JSON.parse((await send(`${url}/api/${tool}`, JSON.stringify(input))).text);
}
