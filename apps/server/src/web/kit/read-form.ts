// biome-ignore-all lint/plugin: reads what a user typed

import { type Operation, Refusal } from "@potwatch/service";
import type { Visit } from "../../env.ts";
import { limitUpload } from "./files.ts";
import { formBody } from "./form-body.ts";
import { typedNumber } from "./typed-number.ts";
import { run } from "./view.ts";

type Send = <Given, Answer>(operation: Operation<Given, Answer>, input: NoInfer<Given>) => Promise<Answer>;

/** A posted form. A field left blank reads as undefined. */
export interface Posted {
  /** Made when the form was drawn, so that a double tap acts once. */
  requestId: string | undefined;
  /** The revision that the page showed. */
  revision: number | undefined;
  /** When the button was tapped, if the tap came through the device's queue. */
  occurredAt: string | undefined;
  text(name: string): string | undefined;
  /** `label` names the field in the refusal. */
  required(name: string, label?: string): string;
  number(name: string, label?: string): number | undefined;
  /** A field of minutes. */
  seconds(name: string): number | undefined;
  checked(name: string): boolean;
  /** Every value of a repeated field, blanks left out. */
  all(name: string): string[];
  lines(name: string): string[];
  /** A field's parts between commas. */
  list(name: string): string[];
  file(name: string): File | undefined;
  /** Empty ones too. */
  files(name: string): File[];
  /** Every text field as it was typed. */
  typed: URLSearchParams;
  /** Runs an operation under the form's request ID. */
  send: Send;
  /** The same, refused if what the page showed has changed since. */
  sendIfFresh: Send;
}

const limit = limitUpload(4 * 2 ** 20, "The form holds more than 4 MB. Send less at a time.");

export async function readForm(c: Visit): Promise<Posted> {
  await limit(c, async () => {});
  const body = await formBody(c);
  const typed = new URLSearchParams();
  for (const [name, value] of body.fields) typed.append(name, value.replaceAll("\r\n", "\n"));
  const files = (name: string): File[] =>
    body.files.flatMap(([field, file]) => (field === name && (file.name || file.size) ? [file] : []));
  const filled = (values: string[]): string[] => values.map((value) => value.trim()).filter(Boolean);
  const all = (name: string): string[] => filled(typed.getAll(name));
  const text = (name: string): string | undefined => all(name).at(-1);
  const number = (name: string, label = name): number | undefined => numberIn(text(name), label);
  const requestId = text("requestId");
  const revision = /^\d+$/.test(text("revision") ?? "") ? Number(text("revision")) : undefined;

  return {
    requestId,
    revision,
    send: (operation, input) => run(c, operation, { ...input, requestId }),
    sendIfFresh: (operation, input) => run(c, operation, { ...input, requestId, expectedRevision: revision }),
    occurredAt: text("occurredAt"),
    typed,
    text,
    all,
    checked: (name) => text(name) !== undefined,
    lines: (name) => filled(text(name)?.split("\n") ?? []),
    list: (name) => filled(text(name)?.split(/[,;\n]/) ?? []),
    required(name, label = name) {
      const value = text(name);
      if (value === undefined) throw new Refusal("INVALID_INPUT", `Fill in the ${label}.`);
      return value;
    },
    number,
    seconds(name) {
      const minutes = number(name, "number of minutes");
      return minutes && Math.round(minutes * 60);
    },
    files,
    file: (name) => files(name).find(({ size }) => size > 0),
  };
}

export function numberIn(text: string | undefined, label: string): number | undefined {
  if (!text) return undefined;
  const number = typedNumber(text);
  if (number !== null) return number;
  throw new Refusal("INVALID_INPUT", `The ${label} must be a number, not “${text.slice(0, 40)}”.`);
}
