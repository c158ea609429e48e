import { type Refusal, refusal } from "../../model/refusal.ts";

/** A hook's input. Clients add keys with every release, so only those that are read are checked. */
export type Payload = Readonly<Partial<Record<string, unknown>>>;

export function isPayload(value: unknown): value is Payload {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function textAt(payload: Payload, key: string): string | undefined {
  const value = payload[key] ?? undefined;
  if (value === undefined || typeof value === "string") return value;
  throw unreadable(`${key} is not a text`);
}

export function partAt(payload: Payload, key: string): Payload {
  const value = payload[key] ?? {};
  if (isPayload(value)) return value;
  throw unreadable(`${key} is not an object`);
}

export function unreadable(cause: string, fix = "Give it the JSON of one hook call on standard input."): Refusal {
  return refusal(`The hook's input cannot be read: ${cause}.`, fix);
}
