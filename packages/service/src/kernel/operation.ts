import { z } from "zod";
import type { Reader, Writer } from "./context.ts";

export type Shape = z.ZodRawShape;
export type Parsed<Fields extends Shape> = z.output<z.ZodObject<Fields>>;

/** Sentences, the most important first. Those that would take the speech past its limit are left out. */
export type Sentences = string | (string | undefined | false)[];
export type Answer<Fields extends Shape> = Parsed<Fields> & { speech: Sentences };

interface Definition<Input extends Shape, Output extends Shape> {
  name: string;
  title: string;
  /** Written for an assistant that must choose between tools. */
  description: string;
  input: Input;
  output: Output;
}

interface QueryDefinition<Input extends Shape, Output extends Shape> extends Definition<Input, Output> {
  answer(read: Reader, input: Parsed<Input>): Answer<Output>;
}

interface MutationDefinition<Input extends Shape, Output extends Shape, Memo, Fetched>
  extends Definition<Input, Output> {
  /** It removes or overwrites something. */
  destructive?: boolean;
  /** The part of `output` to advertise, where another tool's schema already has the rest. */
  outline?: Shape;
  /** What `decide` returns for `answer`. Receipts keep it, so it is small, and the schema goes on taking every old one. */
  memo?: z.ZodType<Memo>;
  /** Calls to the outside. They run once, and finish before anything is decided. */
  fetch?(read: Reader, input: Parsed<Input>): Promise<Fetched>;
  /** Appends events or throws a Refusal. */
  decide(write: Writer, input: Parsed<Input>, fetched: Fetched): NoInfer<Memo | Promise<Memo>>;
  /** The recipes that it added, for the household's model to read once they are saved. */
  toRead?(answer: NoInfer<Parsed<Output>>): string[];
  /** Also answers retries, with the streams and time of the first answer. So it loads streams, and reads no projection. */
  answer(read: Reader, input: Parsed<Input>, memo: NoInfer<Memo>): Answer<Output>;
}

interface Schemas<Given, Result> {
  name: string;
  title: string;
  description: string;
  inputSchema: z.ZodType<unknown, Given>;
  outputSchema: z.ZodType<Result>;
  outlineSchema?: z.ZodType;
}

type Plain = Record<string, unknown>;
export type Spoken = Plain & { speech: Sentences };

export interface Query<Given = unknown, Result = unknown> extends Schemas<Given, Result> {
  kind: "query";
  answer(read: Reader, input: unknown): Spoken;
}

export interface Mutation<Given = unknown, Result = unknown> extends Schemas<Given, Result> {
  kind: "mutation";
  destructive?: boolean;
  memo: z.ZodType;
  fetch?(read: Reader, input: unknown): Promise<unknown>;
  decide(write: Writer, input: unknown, fetched: unknown): unknown;
  toRead?(answer: unknown): string[];
  answer(read: Reader, input: unknown, memo: unknown): Spoken;
}

/** Defined once; the MCP tool, the JSON route and the reference page all follow from it. */
export type Operation<Given = unknown, Result = unknown> = Query<Given, Result> | Mutation<Given, Result>;

const id = z.string().min(1).max(200);
const addressed = { householdId: id.optional() };
const identified = {
  ...addressed,
  requestId: id.optional().describe("Send the same one on a retry, to act only once"),
};
const spoken = { speech: z.string() };
const receipted = { ...spoken, requestId: z.string(), replayed: z.boolean() };

/** For the input of a mutation that changes one stream. Pass it to `checkRevision`. */
export const expectedRevision = z.int().min(0).optional().describe("Refuse if the revision is no longer this");

type Given<Fields extends Shape> = z.input<z.ZodObject<Fields>>;

export function query<Input extends Shape, Output extends Shape>(
  definition: QueryDefinition<Input, Output>,
): Query<Given<Input> & Given<typeof addressed>, Parsed<Output> & Parsed<typeof spoken>> {
  const { input, output, ...rest } = definition;
  const inputSchema = z.strictObject({ ...input, ...addressed });
  return { kind: "query", ...rest, inputSchema, outputSchema: z.object({ ...output, ...spoken }) } as never;
}

export function mutation<Input extends Shape, Output extends Shape, Memo = void, Fetched = undefined>(
  definition: MutationDefinition<Input, Output, Memo, Fetched>,
): Mutation<Given<Input> & Given<typeof identified>, Parsed<Output> & Parsed<typeof receipted>> {
  const { input, output, outline, memo = z.void(), ...rest } = definition;
  const inputSchema = z.strictObject({ ...input, ...identified });
  const outputSchema = z.object({ ...output, ...receipted });
  const outlineSchema = outline && z.object({ ...outline, ...receipted });
  return { kind: "mutation", ...rest, memo, inputSchema, outputSchema, outlineSchema } as never;
}

export type ResultOf<Op> = Op extends Operation<infer _Given, infer Result> ? Result : never;
export type InputOf<Op> = Op extends Operation<infer Given, infer _Result> ? Given : never;
