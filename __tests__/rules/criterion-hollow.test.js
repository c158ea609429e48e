import { asksForNoCode } from "../../src/rules/upkeep.ts";

test.each([
  ["Fix outdated comment", true],
  ["chore(api): fix format (#12)", true],
  ["Remove trailing white space.", true],
  ["Fix lint warnings", true],
  ["Unused `# type: ignore` marks are gone", true],
  ["Fixed the incorrect comment about retries (#4)", true],
  ["Reword the start-up comment", true],
  ["Update comments in a.ts", true],
  ["Fix the `Cart.total` comment", true],
  ["Add comments to feed.xml", false],
  ["feat: comments", false],
  ["README tweaks", true],
  ["Run prettier", true],
  ["A user can post a comment", false],
  ["A user can post a comment about a product", false],
  ["Add comments", false],
  ["Add a linter", false],
  ["Update a comment", false],
  ["Add comments to posts", false],
  ["Fix the error format", false],
  ["Reword the error message", false],
  ["Fix the comment about retries, and retry twice", false],
  ["The command writes a README", false],
  ["Update cart.ts", false],
  ["Fix формат даты format", false],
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

test.each([
  ["Make deploy.sh executable", "deploy.sh", "mode", true],
  ["Make deploy.sh executable", "deploy.ts", "comments", false],
  ["The build writes an executable", "build.ts", "mode", false],
  ["Fix typos", "a.ts", "mode", false],
  ["The package ships py.typed", "pkg/py.typed", "empty", true],
  ["Add an empty __init__.py", "pkg/__init__.py", "empty", true],
  ["Add export.ts", "export.ts", "empty", false],
  ["An empty cart costs nothing", "cart.ts", "empty", false],
  ["Fix comments", "src/Comment.tsx", "comments", false],
])("%j may be met in %s by %s: %s", (text, path, change, expected) => {
  expect(asksForNoCode(text, [{ path, change }])).toBe(expected);
});
