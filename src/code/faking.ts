// What each language offers for silencing a check or faking work. The data is in languages/*/faking.ts.
import type { Mark } from "./checks/marks.ts";
import type { Grammar } from "./languages.ts";
import { csharp } from "./languages/csharp/faking.ts";
import { go } from "./languages/go/faking.ts";
import { java } from "./languages/java/faking.ts";
import { javascript } from "./languages/javascript/faking.ts";
import { kotlin } from "./languages/kotlin/faking.ts";
import { php } from "./languages/php/faking.ts";
import { python } from "./languages/python/faking.ts";
import { ruby } from "./languages/ruby/faking.ts";
import { rust } from "./languages/rust/faking.ts";
import { shell } from "./languages/shell/faking.ts";
import { swift } from "./languages/swift/faking.ts";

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

export const FAKING: Record<Grammar, Faking> = {
  ...{ typescript: javascript, tsx: javascript },
  ...{ python, go, java, kotlin, rust, ruby, csharp, php, swift, shell },
};
