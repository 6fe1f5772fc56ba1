import { once } from "node:events";
import { createServer } from "node:http";

/** Runs a test against a server of its own on loopback, which records what it is asked. */
export async function withSite(answer, work) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    asked.push({ path: request.url, method: request.method, headers: request.headers, body });
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as { port: number };
  try {
    await work({ port, url: `http://127.0.0.1:${port}`, asked });
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
