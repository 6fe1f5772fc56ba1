import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { onPath } from "./on-path.ts";
import { startServer } from "./server.ts";

const caddy = onPath("caddy");

/** A server with sign-in on: behind Caddy and TLS where Caddy is installed, and otherwise over plain HTTP. */
export async function startBehindProxy(env = {}) {
  const port = await freePort();
  const origin = `${caddy ? "https" : "http"}://localhost:${port}`;
  const server = await startServer({ port: caddy ? 0 : port, env: { ...env, PUBLIC_URL: origin } });
  if (!caddy) {
    console.log("Caddy is not on PATH, so this story runs without a proxy and TLS.");
    return { ...server, origin, fetch };
  }
  const folder = mkdtempSync(join(tmpdir(), "potwatch-caddy-"));
  const apart = "{\n admin off\n skip_install_trust\n auto_https disable_redirects\n}";
  const site = `localhost:${port} {\n bind 127.0.0.1\n tls internal\n reverse_proxy 127.0.0.1:${server.port}\n}`;
  writeFileSync(join(folder, "Caddyfile"), `${apart}\n${site}\n`);
  const proxy = spawn(caddy, ["run"], { cwd: folder, env: { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder } });
  const exited = once(proxy, "exit");
  process.once("exit", () => proxy.kill("SIGKILL"));
  await new Promise((ready, failed) => {
    let log = "";
    proxy.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("certificate obtained successfully")) ready();
    });
    exited.then(() => failed(new Error(`Caddy stopped: ${log}`)), failed);
  });
  return {
    ...server,
    origin,
    fetch: fetchTrusting(readFileSync(join(folder, "caddy/pki/authorities/local/root.crt"))),
    async stop() {
      proxy.kill("SIGKILL");
      await Promise.all([exited, server.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

/** Node's own fetch cannot be given a certificate authority. */
function fetchTrusting(ca) {
  return async (url, init) => {
    const wanted = new Request(url, init);
    const sent = request(wanted.url, { ca, method: wanted.method, headers: Object.fromEntries(wanted.headers) });
    const [answer] = await once(sent.end(await wanted.text()), "response");
    return new Response(Readable.toWeb(answer), { status: answer.statusCode, headers: answer.headers });
  };
}
