// The ways in which a change can weaken a test.
import type { Excerpt } from "../../model/finding.ts";
import type { Flaw, Unit } from "./model.ts";

export interface Weakening {
  kind:
    | Flaw
    | "skip"
    | "focus"
    | "not-run"
    | "guarded"
    | "commented-out"
    | "test-gone"
    | "assertions-gone"
    | "rows-gone"
    | "loosened"
    | "mocked";
  /** A "loss" counts as certain if the change edits no product code, and as a doubt otherwise. */
  grade: "certain" | "loss" | "doubt";
  path: string;
  line: number;
  /** What was weakened, as the base has it. */
  unit: Unit;
  /** What skips it, or how it is looser. */
  detail?: string;
  /** What a new skip depends on. */
  condition?: string;
  before?: Excerpt;
  after?: Excerpt;
  /** The code that was lost. It shows which product code the test was about. */
  lost?: string[];
}

/** The first lines of some code. */
export function excerptOf({ line, text }: { line: number; text: string }): Excerpt {
  return { line, text: text.split(/\r?\n/, 20).join("\n").slice(0, 2_000) };
}
