import { EVENTS } from "./kinds.ts";
import { type EventDefinition, type StreamEvents, versionsOf } from "./stream-events.ts";

interface Codec {
  encode(kind: string, event: { type: string }): { version: number; data: string };
  /** Gives the event in its latest version. */
  decode(kind: string, type: string, version: number, data: string): { type: string };
  knows(kind: string, type: string, version: number): boolean;
}

function upcast(definition: EventDefinition | undefined, version: number, data: object): object {
  const earlier = definition?.version === version ? undefined : definition?.earlier;
  return earlier ? earlier.upcast(upcast(earlier.definition, version, data)) : data;
}

/** Events are checked on the way in, so reading them back needs no schema. */
export function codecFor(kinds: Record<string, StreamEvents>): Codec {
  const definitions = new Map(Object.entries(kinds).map(([kind, events]) => [kind, new Map(Object.entries(events))]));
  const latest = (kind: string, type: string): EventDefinition | undefined => definitions.get(kind)?.get(type);
  return {
    encode(kind, event) {
      const definition = latest(kind, event.type);
      if (!definition) throw new Error(`${event.type} is not an event of a ${kind} stream.`);
      return { version: definition.version, data: JSON.stringify(definition.data.parse(event)) };
    },
    decode: (kind, type, version, data) =>
      Object.assign(upcast(latest(kind, type), version, JSON.parse(data)), { type }),
    knows: (kind, type, version) => versionsOf(latest(kind, type)).some((each) => each.version === version),
  };
}

export const codec = codecFor(EVENTS);
