import { createApp, type Listening, listen, VERSION } from "@potwatch/server";
import { type AccessStore, invite, needsSignIn, openAccessStore } from "@potwatch/server/auth";
import { logger } from "@potwatch/server/logger";
import { DEFAULT_HOUSEHOLD, explained, openAlarms, type Service, type Watch } from "@potwatch/service";
import { outerOrigin } from "../addresses.ts";
import { builtFile } from "../built-files.ts";
import { invitationText } from "../invitation.ts";
import { openKitchen } from "../open-kitchen.ts";
import type { ServeOptions } from "../options.ts";

export async function serve(options: ServeOptions): Promise<void> {
  // The port comes first, so that a start that fails on it leaves no database behind.
  let app: ReturnType<typeof createApp> | undefined;
  const listening = await listen(
    (request, env) => app?.fetch(request, env) ?? new Response(null, { status: 503 }),
    options.host,
    options.port,
  );
  try {
    const service = openKitchen(options);
    service.settings.baseUrl = outerOrigin(options, listening.url);
    app = createApp(service, { ...options, assetsFolder: builtFile("assets") });
    const store = openAccessStore(service.log.database);
    noteStart(store, service.settings.baseUrl, needsSignIn(options));
    const greeting = greetingOf(options, listening.url, store);
    const alarms = openAlarms(service, store.credentials.isValid).watch((error) =>
      logger.error("alarms could not be sent", { error }),
    );
    void runUntilSignalled(listening, service, alarms);
    console.log(greeting);
    logger.info("started", { version: VERSION, host: options.host, signIn: needsSignIn(options) });
  } catch (error) {
    await listening.close();
    throw explained(error, options.databasePath);
  }
}

/** Work that runs beside the requests starts before the signal, and stops before the service closes. */
async function runUntilSignalled(listening: Listening, service: Service, alarms: Watch): Promise<void> {
  // The handlers stay, because under npm Ctrl-C arrives twice: from the terminal, and passed on by npm.
  const signal = await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await Promise.all([listening.close(), alarms.stop()]);
  await service.close();
  logger.info("stopped", { signal });
}

function noteStart(store: AccessStore, origin: string, signIn: boolean): void {
  try {
    store.lastStart.set({ origin, signIn });
  } catch (error) {
    // On a full disk the cook can at least read the plan.
    logger.warn("could not note the server's address for other commands", { error });
  }
}

function greetingOf(options: ServeOptions, localUrl: string, store: AccessStore): string {
  const origin = outerOrigin(options, localUrl);
  const signIn = needsSignIn(options);
  const lines = [
    `Potwatch is at ${localUrl}`,
    ...(origin === localUrl ? [] : [`From other devices: ${origin}`]),
    `MCP: ${origin}/mcp`,
    `MCP for assistants: ${origin}/mcp/assistant`,
    `Database: ${options.databasePath}`,
  ];
  if (!signIn) return lines.join("\n");
  const signingIn = store.credentials.list().some(({ kind }) => kind === "device")
    ? 'Sign-in is on. "potwatch invite" makes a link for another device.'
    : invitationText(invite(store, origin, DEFAULT_HOUSEHOLD));
  return [...lines, "", signingIn].join("\n");
}
