import { EVENTS } from "./kinds.ts";
import type { EventDefinition } from "./stream-events.ts";

const definitions = new Map(Object.entries(EVENTS).map(([kind, events]) => [kind, new Map(Object.entries(events))]));

function definitionOf(kind: string, type: string): EventDefinition | undefined {
  return definitions.get(kind)?.get(type);
}

/** Events are checked on the way in, so reading them back needs no more than JSON.parse. */
export const codec = {
  encode(kind: string, event: { type: string }): { version: number; data: string } {
    const definition = definitionOf(kind, event.type);
    if (!definition) throw new Error(`${event.type} is not an event of a ${kind} stream.`);
    return { version: definition.version, data: JSON.stringify(definition.data.parse(event)) };
  },
  decode(_kind: string, type: string, _version: number, data: string): { type: string } {
    const event = JSON.parse(data);
    event.type = type;
    return event;
  },
  knows(kind: string, type: string, version: number): boolean {
    return definitionOf(kind, type)?.version === version;
  },
};
