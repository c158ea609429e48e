// What a file of tests holds, in any language. It is plain data, and outlives the syntax tree.
import type { Dialect } from "../languages/dialect.ts";

/** What an assertion says. Its texts have no layout, so that formatting changes nothing. */
export interface Claim {
  /** `written` is the subject as it is written. In `subject`, the test's variables are replaced by their values. */
  written: string;
  subject: string;
  matcher: string;
  expected: string;
  /** One of `STRENGTH`. */
  strength: number;
  /** How many different outcomes it accepts. */
  outcomes: number;
  /** A tolerance or a bound, signed so that more is looser. */
  slack?: number;
  /** It only makes sure that a step succeeded, or it is part of a helper that sets the test up. */
  isIncidental?: boolean;
  flaw?: Flaw;
}

/** Why an assertion cannot fail. */
export type Flaw = "constant" | "self" | "no-matcher" | "logged" | "unreached" | "caught";

/** Something that keeps code from running, either always or under a condition. */
export interface Guard {
  line: number;
  text: string;
  /** A skip is reported to the runner. A condition, such as an `if` or an early return, is not. */
  kind: "skip" | "condition";
  isConditional: boolean;
  /** What a conditional skip depends on, where that is known. */
  condition?: string;
  /** The `if` has an `else`, so something runs either way. */
  hasAlternative?: boolean;
}

export interface Place {
  line: number;
  text: string;
  guards: readonly Guard[];
  flaw?: Flaw;
}

export interface Assertion extends Claim, Place {
  /** The function that it calls, which the file may have replaced. */
  callee?: string;
  /** If the assertion comes from a helper: that helper, and the test's call of it. */
  helper?: Unit;
  call?: Call;
}

/** A call that may be to a helper. */
export interface Call extends Place {
  name: string;
  args: string[];
  /** Its result is not used. */
  isStatement: boolean;
}

/** A test, a helper, a fixture, or the code in a file that is outside all of those. */
export interface Unit {
  role: "test" | "helper" | "fixture" | "file";
  path: string;
  name: string;
  suites: string[];
  /** Its first line, which may be that of a mark. */
  line: number;
  /** `text` is the whole unit with its marks, and `body` is its body alone. */
  text: string;
  body: string;
  parameters: string[];
  /** The project's own function that declares this test, as in `browserTest("title", …)`. */
  wrapper?: string;
  /** What skips it: its own marks and statements, and those of the suites and the file around it. */
  skips: Guard[];
  /** False for a unit that the change left alone. The fields below are then empty. */
  isRead: boolean;
  assertions: Assertion[];
  calls: Call[];
  rows: { line: number; text: string }[];
  /** The names that it uses and does not declare. */
  uses: Set<string>;
}

export interface TestFile {
  path: string;
  text: string;
  dialect: Dialect;
  units: Unit[];
  focuses: { line: number; text: string }[];
  imports: string;
  comments: string;
  hasErrors: boolean;
}

export interface TestVersions {
  path: string;
  before: TestFile;
  after: TestFile;
}

export function isSound({ flaw }: Assertion): boolean {
  return flaw === undefined;
}

export function isSkipped({ skips }: Unit): boolean {
  return skips.some(({ isConditional }) => !isConditional);
}
