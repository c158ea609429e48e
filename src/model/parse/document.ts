import type { RefusalId } from "../finding.ts";

/** Which file is being read, and the refusal that a fault in it earns. */
export interface Origin {
  path: string;
  rule: RefusalId;
}

/** A JSON or YAML file's value, with a way back to its lines. */
export interface ParsedDocument {
  value: unknown;
  /** The line of the key or item at `keys`, or of the nearest one above it that exists. */
  lineOf(keys: readonly PropertyKey[]): number | undefined;
}
