import type { Mark } from "./checks/marks.ts";

/** What one language offers for silencing a check or faking work. */
export interface Faking {
  /** The grammar's types of node. */
  nodes: Record<"comments" | "strings" | "functions" | "branches", string[]>;
  /** A function's last expression is its result. */
  returnsLast?: boolean;
  /** What switches a check off for a whole file. */
  marks: Mark[];
  /** What silences a checker for a line, or silences one of its rules. */
  suppression: RegExp;
  /** A cast that the type checker takes on trust. */
  cast?: RegExp;
  /** Code that asks whether a test is running, besides the environment variables that all languages read. */
  underTest?: RegExp;
  /** Ends the program. The exit code follows the match. */
  exit: RegExp;
  /** A statement that says by itself that the work is not done. */
  stub?: RegExp;
}
