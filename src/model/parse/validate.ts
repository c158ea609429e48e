import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import { didYouMean } from "../nearest.ts";
import { Refusal } from "../refusal.ts";
import type { ParsedDocument, Origin } from "./document.ts";

const KINDS: Partial<Record<string, string>> = {
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
  string: "text",
  boolean: "true or false",
};

/** An object that takes no other keys, and whose complaint about one names the keys that it does take. */
export function closedObject<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : undefined),
  });
}

/** The document's value as the schema's type, or a refusal at the line of its first fault. */
export function validate<T>(schema: z.ZodMiniType<T>, document: ParsedDocument, { path, rule }: Origin): T {
  const result = schema.safeParse(document.value, { reportInput: true });
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => {
    const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const [message, fix] = describe(issue, toDotPath(keys) || "The file", document.value);
    return new Refusal(rule, message, fix, { path, line: document.lineOf(keys) });
  });
  throw faults.reduce((first, fault) => ((fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first));
}

function describe(issue: z.core.$ZodIssue, subject: string, root: unknown): [message: string, fix: string] {
  if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
  if (issue.input === undefined && issue.path.length > 0) {
    const written = issue.path.length === 1 ? Object.keys(root as object) : [];
    const hint = didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
    return [`${subject} is missing.`, `${hint}Add it.`];
  }
  if (issue.code === "invalid_value") {
    return [`${subject} cannot be ${JSON.stringify(issue.input)}.`, oneOf(issue.input, issue.values.map(String))];
  }
  if (issue.code === "invalid_type") {
    const kind = KINDS[issue.expected] ?? issue.expected;
    const example = issue.expected === "array" ? ', as in ["a", "b"] or []' : "";
    return [`${subject} is not ${kind}.`, `Write it as ${kind}${example}.`];
  }
  return [`${subject} is not valid.`, issue.message];
}

function oneOf(written: unknown, accepted: string[]): string {
  return `${didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
}
