import { z } from "zod";

export interface EventDefinition<Data extends object = object> {
  /** The version that is written. */
  version: number;
  description: string;
  data: z.ZodType<Data>;
  /** The version before, which logs still hold, and how its data reads as this one. */
  earlier?: { definition: EventDefinition; upcast(data: object): Data };
}

/** The events of one kind of stream, by type. */
export type StreamEvents = Record<string, EventDefinition>;

export type EventOf<Events extends StreamEvents> = {
  [Type in keyof Events]: { type: Type } & z.infer<Events[Type]["data"]>;
}[keyof Events];

type DataOf<Shape extends z.ZodRawShape> = keyof Shape extends never ? object : z.infer<z.ZodObject<Shape>>;

/** Defines a type of event. Fields that the shape does not name are not stored. */
export function event<Shape extends z.ZodRawShape>(
  version: number,
  description: string,
  shape: Shape,
): EventDefinition<DataOf<Shape>> {
  return { version, description, data: z.object(shape) as z.ZodType<DataOf<Shape>> };
}

/** The next version of a released event. `upcast` is part of the fold, so it uses nothing but the old data. */
export function revised<Old extends object, Shape extends z.ZodRawShape>(
  definition: EventDefinition<Old>,
  shape: Shape,
  upcast: (data: Old) => DataOf<Shape>,
): EventDefinition<DataOf<Shape>> {
  return { ...event(definition.version + 1, definition.description, shape), earlier: { definition, upcast } };
}

/** It and each version before it, the latest first. */
export function versionsOf(definition: EventDefinition | undefined): EventDefinition[] {
  return definition ? [definition, ...versionsOf(definition.earlier?.definition)] : [];
}

/** An instant as it is stored: ISO 8601, in UTC. */
export const instant = z.iso.datetime();

/** So much of a food. With no quantity, any amount of it will do. */
export const amount = z.object({ name: z.string(), quantity: z.number().nullable(), unit: z.string().nullable() });

/** What the log adds to an event. `at` is real time, in milliseconds since 1970. */
export interface Stamp {
  revision: number;
  at: number;
  requestId: string;
}
