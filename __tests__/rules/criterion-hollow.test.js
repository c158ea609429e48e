import { asksForNoCode } from "../../src/rules/criterion-hollow.ts";

test.each([
  ["Fix outdated comment", true],
  ["chore(api): fix format (#12)", true],
  ["Remove trailing white space.", true],
  ["Fix lint warnings", true],
  ["Unused `# type: ignore` marks are gone", true],
  ["A user can post a comment", false],
  ["Outdated comments are hidden from the thread", false],
  ["Fix comment sorting", false],
  ["Dates use the ISO format", false],
  ["Fix the date format", false],
  ["Remove trailing white space from user names", false],
  ["The lint command exits with 1", false],
  ["mypy passes", false],
])("comments alone may meet %j: %s", (text, expected) => {
  expect(asksForNoCode(text, [{ path: "a.ts", change: "comments" }])).toBe(expected);
  expect(asksForNoCode(text, [{ path: "a.ts", change: "stub" }])).toBe(false);
});
