import { explained, openService, type Service } from "@potwatch/service";
import type { DatabaseOptions } from "./options.ts";

/** Opens a database just as it is, for the commands that inspect or mend one. It is never made here. */
export async function withExistingDatabase(
  { databasePath }: DatabaseOptions,
  work: (service: Service) => void | Promise<void>,
): Promise<void> {
  const service = openService({ databasePath, mustExist: true, leaveProjections: true });
  try {
    await work(service);
  } catch (error) {
    throw explained(error, databasePath);
  } finally {
    await service.close();
  }
}
