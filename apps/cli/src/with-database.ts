import { explained, openService, type Service } from "@potwatch/service";
import type { DatabaseOptions } from "./options.ts";

/** Opens a database just as it is, for the commands that inspect or mend one, unless the command `mayMake` it. */
export async function withDatabase(
  { databasePath, mayMake }: DatabaseOptions & { mayMake?: boolean },
  work: (service: Service) => void | Promise<void>,
): Promise<void> {
  const service = openService({ databasePath, mustExist: !mayMake, leaveProjections: !mayMake });
  try {
    await work(service);
  } catch (error) {
    throw explained(error, databasePath);
  } finally {
    await service.close();
  }
}
