import { issueLinksIn, issueName } from "../../src/model/issue-links.ts";
import { readIssue } from "../../src/plans/issue/read.ts";

const read = (body, headings) => readIssue(body, "issue #12", headings);
const texts = (items) => items.map(({ text }) => text);

test.each([
  ["Fixes #1, resolves: #2 and closed acme/plans#3. See #4.", undefined, "#1 #2 acme/plans#3"],
  ["<!-- START -->\r\n\r\n- **Fixes** GH-7", undefined, "#7"],
  ["Closes https://github.com/acme/billing/issues/8", undefined, "acme/billing#8"],
  ["<!-- Fixes #1 -->\n> Fixes #2\n\n```\nFixes #3\n```\n`Fixes #4` prefixes #5, fix #6a", undefined, ""],
  [null, "claude/issue-12-20260101-1200", "#12"],
  [null, "claude/fix-issue-2024-dates", ""],
])("%j on the branch %s links: %s", (body, branch, names) => {
  expect(issueLinksIn({ body, branch }).map(issueName).join(" ")).toBe(names);
});

test.each([
  ["the list under a heading", "- [ ] Talk\n\n### Acceptance criteria\n\n- [ ] Cheap\n- [x] Fast\n", ["Cheap", "Fast"]],
  ["a list in which one has an id", "## Acceptance criteria\n- AC1: Cheap\n- Fast\n", ["AC1: Cheap", "Fast"]],
  [
    "the boxes, with no heading",
    "- [x] I have searched\n- [ ] Cheap\n  - [ ] In cents\n- Note\n\n> - [ ] Old",
    ["Cheap"],
  ],
  ["none in an empty form", "### Acceptance criteria\n\n_No response_\n\n### Write scope\n\n_No response_", []],
  ["none in a comment", "<!--\n## Acceptance criteria\n- [ ] Cheap\n-->", []],
])("the criteria are %s", (_, body, criteria) => {
  expect(texts(read(body).criteria)).toEqual(criteria);
});

test.each([
  [
    "a form's lines",
    "### Write scope\r\n\r\nsrc/\r\ndocs/fees.md\r\n\r\n### Do not touch\r\n\r\n_No response_",
    ["src/", "docs/fees.md"],
  ],
  ["a plain title over paths alone", "## Scope\n- `src/`\n", ["src/"]],
  ["nothing under a plain title over features", "## Scope\n- `src/a.ts`\n- Round every fee down\n", []],
  ["nothing that is cited", "See `src/a.ts`.\n\n## Files\n- `src/b.ts`\n", []],
  ["nothing in a comment", "## Write scope\n- `src/`\n<!-- - `ops/` -->\n<!--\n- `infra/`\n", ["src/"]],
  ["what is left beside doubtful lines", "## Write scope\n- `../a`\n- `src/`\n- `lib/` except `lib/db`\n", ["src/"]],
  ["nothing where very many lines are doubtful", `## Write scope\n- \`src/\`\n${"- `../a`\n".repeat(30)}`, []],
])("the scope is %s", (_, body, scope) => {
  expect(texts(read(body).scope)).toEqual(scope);
});

test("a ban below the scope's list is read once, and is not called unread", () => {
  const { deny, inertLines } = read("### Write scope\n\n- `src/`\n\nDo not touch `infra/`.");
  expect([texts(deny), inertLines]).toEqual([["infra/"], []]);
});

test("the policy's headings count", () => {
  expect(texts(read("## Umfang\n- `src/`", { criteria: [], scope: ["Umfang"], deny: [] }).scope)).toEqual(["src/"]);
});

test.each([
  "The fee is wrong. Do not touch `infra/`.",
  "Please don't modify anything under infra/",
  "- [ ] No changes to `infra/`",
  "> **Never** edit `infra/`!",
  "Leave `infra/` alone.",
  "`infra/` must not be changed.",
  "The fix should not touch `infra/`.",
  "### Must not touch\n\ninfra/",
])("%j is a ban", (body) => {
  expect(texts(read(body).deny)).toEqual(["infra/"]);
});

test.each([
  "The script does not update `infra/`.",
  "I did not change `infra/`, and they do not touch `infra/`.",
  "Do not touch `infra/` unless you have to.",
  "### Expected behavior\n\n`infra/` should not be modified.",
  "```\nDo not touch infra/\n```",
  "<!-- Do not touch `infra/` -->",
])("%j is no ban", (body) => {
  expect(read(body).deny).toEqual([]);
});
