import { createApp, isLoopback, listen } from "@potwatch/server";
import { openService } from "@potwatch/service";
import { builtFile } from "../built-files.ts";
import type { ServeOptions } from "../options.ts";

export async function serve(options: ServeOptions): Promise<void> {
  const { host, port, databasePath, publicUrl, allowPrivateAddresses } = options;
  if (!isLoopback(host)) {
    throw new Error(`HOST is ${host}, but there is no sign-in, so Potwatch listens on loopback only. Use 127.0.0.1.`);
  }
  // The port comes first, so that a start that fails on it leaves no database behind.
  let app: ReturnType<typeof createApp> | undefined;
  const listening = await listen(
    (request, env) => app?.fetch(request, env) ?? new Response(null, { status: 503 }),
    host,
    port,
  );
  try {
    const service = openService({
      databasePath,
      settings: { baseUrl: publicUrl ?? listening.url, allowPrivateAddresses },
    });
    const allowedHosts = [...options.allowedHosts, ...(publicUrl ? [new URL(publicUrl).host] : [])];
    app = createApp(service, { allowedHosts, assetsFolder: builtFile("assets") });
    const stop = (): void => void listening.close().then(service.close);
    process.once("SIGINT", stop).once("SIGTERM", stop);
  } catch (error) {
    await listening.close();
    throw error;
  }
  console.log(`Potwatch is at ${listening.url}\nMCP: ${listening.url}/mcp\nDatabase: ${databasePath}`);
}
