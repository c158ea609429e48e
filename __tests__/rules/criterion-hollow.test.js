import { asksForNoCode } from "../../src/rules/upkeep.ts";

test.each([
  ["Fix outdated comment", true],
  ["Correct the outdated VAT comments in the cart module", true],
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

const mayBeMetBy =
  (change, path = "a.ts") =>
  (text) =>
    asksForNoCode(text, [{ path, change }]);

test("the words of upkeep count in each of their forms", () => {
  const texts = [
    ...["doc", "docstring", "javadoc", "code comment", "typo", "license header"].flatMap((term) => [
      `The parser has its ${term}`,
      `The parser has its ${term}s`,
    ]),
    ...["Reformat the parser", "The parser is reformatted", "Use one source format", "Use one code formatting"],
    ...["Document the parser", "parser: document its limits", "Clarify the retry comments", "Rephrase comments"],
    ...["Fix indent", "Fix indentation", "Remove a space", "Fix spaces", "Add a missing newline", "Fix lint error"],
    ...["chore: fix format", "Fix Cart.total comment", "Correct the max_age comment", "Fixes linter issue"],
  ];
  expect(texts.filter((text) => !mayBeMetBy("comments")(text))).toEqual([]);
});

test("a product's words that only resemble them do not", () => {
  const texts = [
    ...["A user can document a claim", "Reword the comment that users see", "Fix uncomment", "Fix formatter"],
    ...["Remove comment", "Remove comments.", "Update the comment!", "Fix the parser comment", "Fix cart_total format"],
    ...["Fix posts: format", "Reject the Cart.total comment", ""],
  ];
  expect(texts.filter(mayBeMetBy("comments"))).toEqual([]);
});

test("a mode or an empty file is asked for by its own words", () => {
  const modes = ["Set the exec bit", "Set the execute bits", "Fix mode", "Fix modes", "Fix model", "Fix darkmode"];
  expect(modes.filter(mayBeMetBy("mode", "mode.sh"))).toEqual(modes.slice(0, 4));
  expect(["Mark as empty", "Fix nonempty", "Fix emptying"].filter(mayBeMetBy("empty"))).toEqual(["Mark as empty"]);
});

test("the text must ask for what became of every file, and may name any of them", () => {
  const commented = ["lib/a.ts", "lib/b.ts"].map((path) => ({ path, change: "comments" }));
  expect(asksForNoCode("Update comments in b.ts", commented)).toBe(true);
  expect(asksForNoCode("Fix typos", [...commented, { path: "c.ts", change: "stub" }])).toBe(false);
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
