import { SaxesParser } from "saxes";
import { enforceLimit } from "../../model/limits.ts";
import { type Refusal, refusal } from "../../model/refusal.ts";
import { type TestCase, type TestOutcome, worse } from "../../model/results.ts";

// XML forbids these characters, but runners copy them from a test's output. None is markup, so they can safely be
// replaced.
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/gi;

/**
 * The outcome for each element inside a case, or each `status`. `flakyFailure` is left out, since that test passed on a
 * retry.
 */
const MARKS = new Map<string | undefined, TestOutcome>([
  ...["failure", "error", "rerunFailure", "rerunError", "fail", "failed"].map((mark) => [mark, "failed"] as const),
  ...["skipped", "notrun", "disabled"].map((mark) => [mark, "skipped"] as const),
]);

const RUN_AGAIN = "Run the tests again, and give the JUnit XML as the runner wrote it.";

/** The cases of a JUnit report, or none for other XML. Its totals are never read, since runners get them wrong. */
export function readJunit(text: string, path: string): TestCase[] {
  if (!/\S/.test(text)) throw refusal("This test report is empty.", RUN_AGAIN, { path });
  // Coverage reports and summaries are often kept beside the test reports, and some of them have a DTD.
  if (/<[a-z][\w:.-]*[\s/>]/i.test(text) && !/<test(?:suite|case)/.test(text)) return [];
  const parser = new SaxesParser();
  const refuse = (cause: string, fix = RUN_AGAIN): Refusal =>
    refusal(`This test report ${cause}`, fix, { path, line: parser.line });

  const cases: TestCase[] = [];
  const outer: Pick<TestCase, "suites" | "file">[] = [];
  let suite: (typeof outer)[number] = { suites: [], file: "" };
  let open: TestCase | undefined;
  let isTodo = false;
  let depth = 0;
  let isAtEnd = false;
  const add = (test: TestCase): void => enforceLimit("testCases", cases.push(test), { path });

  parser.on("doctype", () => {
    throw refuse("has a DTD, which could declare entities.", "Remove the <!DOCTYPE>: JUnit XML needs none.");
  });
  parser.on("error", ({ message }) => {
    throw refuse(`is ${isAtEnd ? "cut off" : "not well-formed XML"}: ${message.replace(/^\d+:\d+: /, "")}`);
  });
  parser.on("opentag", ({ name: tag, attributes }) => {
    enforceLimit("resultNesting", ++depth, { path });
    const { name = "", classname = "", file = suite.file, status, type } = attributes;
    if (tag === "testcase") {
      add((open = { name, classname, suites: suite.suites, file, outcome: MARKS.get(status) ?? "passed" }));
      isTodo = false;
    } else if (tag === "testsuite") {
      outer.push(suite);
      suite = { suites: [...suite.suites, name], file };
    } else if (open) {
      // Node also writes a failure for a todo test, and Playwright marks an expected failure only with this property.
      // Both count as skipped.
      isTodo ||= tag === "skipped" && type === "todo";
      const mark = tag === "property" && name === "fail" ? "skipped" : MARKS.get(tag);
      open.outcome = isTodo ? "skipped" : worse(open.outcome, mark ?? "passed");
    } else if (MARKS.get(tag) === "failed") {
      // The suite itself failed, for example in a set-up hook.
      add({ ...suite, name: suite.suites.at(-1) ?? "", classname, outcome: "failed" });
    }
  });
  parser.on("closetag", ({ name: tag }) => {
    depth--;
    if (tag === "testcase") open = undefined;
    else if (tag === "testsuite") suite = outer.pop() ?? suite;
  });
  parser.write(text.replace(CONTROL, "\ufffd"));
  isAtEnd = true;
  parser.close();
  return cases;
}
