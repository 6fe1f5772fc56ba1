import * as assert from "uvu/assert";
import { OPERATIONS, openService } from "../index.ts";

/** A service in memory, with a clock that the test moves. Every result is held to its output schema. */
export function testKitchen({ start = "2027-03-05T17:00:00Z", ...options } = {}) {
  let now = Date.parse(start);
  const service = openService({
    databasePath: ":memory:",
    clock: () => now,
    ...options,
    settings: { timeZone: "UTC", ...options.settings },
  });

  async function call(name, input = {}) {
    const result = JSON.parse(JSON.stringify(await service.call(name, input)));
    const { outputSchema } = OPERATIONS.find((operation) => operation.name === name);
    assert.equal(JSON.parse(JSON.stringify(outputSchema.parse(result))), result, `${name} keeps to its output schema`);
    assert.ok(result.speech.length > 0, `${name} has something to say`);
    return result;
  }

  /** The refusal that a call gets, having checked that it wrote nothing. */
  async function refusal(name, input = {}) {
    const before = service.log.events.lastPosition();
    const error = await service.call(name, input).then(
      () => undefined,
      (thrown) => thrown,
    );
    assert.ok(error, `${name} is refused`);
    if (!error.code) throw error;
    assert.is(service.log.events.lastPosition(), before);
    return error;
  }

  return {
    service,
    call,
    refusal,
    now: () => now,
    inMinutes: (minutes) => new Date(now + minutes * 60_000).toISOString(),
    wait(minutes) {
      now += minutes * 60_000;
    },
  };
}
