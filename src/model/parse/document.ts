import type { RefusalId } from "../finding.ts";

/** The file that is being read, and the kind of refusal to throw if it is malformed. */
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
