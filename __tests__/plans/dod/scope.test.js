import { fenced, readWithCriteria, refusalOf, texts } from "./support.js";

const inScope = (body) => readWithCriteria(`## Write scope\n${body}`);

describe("what opens a scope", () => {
  test.each([
    "# FILES IN SCOPE\n- a.ts",
    "### 4. Write-scope (locked)\n- a.ts",
    "## 📁 Allowed files\n- a.ts",
    "## **Allowed paths:**\n- a.ts",
    "## Files expected to change\n- a.ts",
    "## Allowed files / areas\n- a.ts",
    "## Files to create or modify\n- a.ts",
    "## Files you may touch — nothing else\n- a.ts",
    "## Files in scope (do not touch anything else)\n- a.ts",
    "## Files in scope: `a.ts`",
    "Files in scope\n---\n- a.ts",
    "**Files in scope:** a.ts\n\n- other.ts",
    "**Files in scope**\n\n- a.ts\n\n**Steps**\n\n- other.ts",
    "May write:\n- a.ts",
    "**Files in scope:**\n- a.ts\n\n**Changes:**\n- other.ts",
    "- Owner: Ann\n- May touch:\n  - a.ts\n- other.ts",
    "## Scope\n- other.ts\n### Files in scope\n- a.ts\n### Features\n- other.ts",
    "<details>\n<summary>Files in scope:</summary>\n\n- a.ts\n</details>",
    "---\nallowed_paths: [a.ts]\n---",
    "---\nwrite_scope: a.ts\n---",
  ])("%j", async (text) => {
    expect(texts((await readWithCriteria(text)).scope)).toEqual(["a.ts"]);
  });

  test.each([
    "## Scope\n- a.ts",
    "## In scope\n- a.ts",
    "## Relevant files\n- a.ts",
    "## Write-scope audit\n- a.ts",
    "## Files in scope (read-only)\n- a.ts",
    "## Example\n### Files in scope\n- a.ts",
    "> ## Files in scope\n> - a.ts",
    "<!--\n\n## Files in scope\n- a.ts\n\n-->",
    fenced("## Files in scope\n- a.ts"),
    "## Acceptance\n- It routes.\n  - Allowed paths: `/admin`",
    "## Write scope\nLeft to the plan.",
    "## Write scope\n- None",
  ])("not %j", async (text) => {
    expect((await readWithCriteria(text)).scope).toEqual([]);
  });

  test("a policy's headings add to the built-in ones", async () => {
    const headings = { criteria: ["Abnahme"], scope: ["変更範囲"], deny: ["Tabu"] };
    const dod = await readWithCriteria("## 変更範囲\n- src/\n## 2. TABU\n- src/x/\n## Abnahme\n- Es geht.", headings);
    expect([texts(dod.scope), texts(dod.deny), dod.criteria.length]).toEqual([["src/"], ["src/x/"], 2]);
  });
});

describe("entries", () => {
  test.each([
    ...["— like b.ts", "- like `b.ts`", "(see b.ts)", "# b.ts", "if `b.ts` needs it"].map((note) => [
      `- \`a.ts\` ${note}`,
      ["a.ts"],
    ]),
    ["- a.ts: `b.ts` calls it", ["a.ts"]],
    ["- `a.ts` — modelled on\n  `b.ts`", ["a.ts"]],
    ["a.ts — modelled on\nb.ts", ["a.ts"]],
    ["- `a.ts`\n  - `b.ts` calls it\n  - `c.ts`", ["a.ts"]],
    ["- `a.ts`, `b.ts` and `c.ts` · d.ts", ["a.ts", "b.ts", "c.ts", "d.ts"]],
    ["`a.ts` (new), `b.ts` (moved),\n`c.ts`.", ["a.ts", "b.ts", "c.ts"]],
    ["- `a.ts`, and a new `b.ts`", ["a.ts", "b.ts"]],
    ["- lib/io.{h,cc}, b.ts", ["lib/io.{h,cc}", "b.ts"]],
    ["a.ts\ndocs\nMakefile\n*.md", ["a.ts", "docs", "Makefile", "*.md"]],
    ["- __tests__/a.ts\n- **/gen/**\n- **b.ts**\n- c/\\*\\*", ["__tests__/a.ts", "**/gen/**", "b.ts", "c/**"]],
    ["- app/(shop)/[id]/+page.svelte", ["app/(shop)/[id]/+page.svelte"]],
    ["- [x] [a.ts](../a.ts)\n- `docs/Read me.md`\n- `b.ts:10-20`", ["a.ts", "docs/Read me.md", "b.ts"]],
    ["- `src/`\n  - `!src/gen/`", ["src/", "!src/gen/"]],
    [
      "- Create: a.ts\n- **Delete:** `b.ts`\n- Update `c.ts` to match\n- Backend: `d.ts`",
      ["a.ts", "b.ts", "c.ts", "d.ts"],
    ],
    ["- `touches`: `a.ts`", ["a.ts"]],
    ["- Rename: `a.ts` → `b.ts`\n- `c.ts` → `d.ts` calls it", ["a.ts", "b.ts", "c.ts"]],
    ["- `a.ts` — add a read-only view; do not rename", ["a.ts"]],
    ["- `a.ts` — nothing except the import", ["a.ts"]],
    ["Do not edit anything outside this list:\n- a.ts", ["a.ts"]],
    ["### Add\n- a.ts\n### Read first\n- b.ts\n### `c.ts`\n- `d.ts`", ["a.ts", "c.ts"]],
    ["Read:\n- a.ts\n\nModify:\n- b.ts", ["b.ts"]],
    ["- a.ts <!-- b.ts -->\n<!-- - c.ts -->\n- d.ts", ["a.ts", "d.ts"]],
    ["a.ts\n---", ["a.ts"]],
    [fenced("# the app\nsrc/  # not lib\nb.ts", "text"), ["src/", "b.ts"]],
    [fenced("allowed_paths:\n  - 'a.ts'\nforbidden_paths:\n  - b.ts", "yaml"), ["a.ts"]],
    ["\n    a.ts\n    b.ts", ["a.ts", "b.ts"]],
    [
      "| Action | File | Why |\n|-|-|-|\n| Edit | a.ts | b.ts |\n| Read | c.ts | |\n| Add | tests for it | d.ts |",
      ["a.ts"],
    ],
    ["| Path | Writable |\n|-|-|\n| a.ts | yes |\n| b.ts | no |", ["a.ts"]],
  ])("%j grants %j", async (body, paths) => {
    expect(texts((await inScope(body)).scope)).toEqual(paths);
  });

  test.each([
    "- related tests",
    "- CI/CD settings",
    "- Node.js version",
    "- `npm run build`",
    "- `render()`",
    "- `Button` in `b.ts`",
    "- ~~b.ts~~",
    "- https://example.com/b.ts",
    "- Reference: `b.ts`",
    "- `b.ts` (read-only)",
    "- `b.ts` — no changes needed",
    "- `b.ts` stays as it is",
    "- Follow the pattern in:\n  - `b.ts`",
    "`b.ts` already handles this.",
    "`b.ts` (the parser) has the details.",
    "`b.ts`, which parses, needs nothing.",
    "`b.ts`: a good model.",
    "Copy the style of\n`b.ts`.",
    "> `b.ts`",
    "> An older list had:\n`b.ts`",
    "Under `lib/`:\n- b.ts",
    "Context:\n\nBackend:\n- b.ts",
    "変更禁止:\n- b.ts",
    fenced("b.run", "js"),
    fenced("./b.sh", "sh"),
  ])("%j grants nothing, and is kept to be quoted", async (body) => {
    const dod = await inScope(`- a.ts\n\n${body}`);
    expect(texts(dod.scope)).toEqual(["a.ts"]);
    expect(dod.inertLines).toContainEqual(expect.objectContaining({ section: "scope" }));
  });

  test("patterns and inert lines know where they were written", async () => {
    const dod = await inScope("\n- `a.ts`\n- related tests\n\nAllowed generated files: `*.lock`, snaps/**");
    expect(dod.scope).toMatchObject([{ text: "a.ts", path: "task.md", line: 3 }]);
    expect(dod.inertLines).toEqual([
      { section: "scope", text: "related tests", line: 4, reason: "it does not start with a path" },
    ]);
    expect(texts(dod.generated)).toEqual(["*.lock", "snaps/**"]);
  });

  test.each([
    ["- <path>", 2, "placeholder"],
    ["TBD", 2, "placeholder"],
    ["- Modify: <file>", 2, "placeholder"],
    ["- `src/<name>/a.ts`", 2, "placeholder"],
    ["- a.ts\n\nAllowed generated files: <globs, such as `*.lock`>", 4, "placeholder"],
    ["- `a.ts` or `b.ts`", 2, "choice"],
    ["- `src/**` excluding `src/a.ts`", 2, "exception"],
    ["- `src/` (except the generated code)", 2, "exception"],
    ["- `src/` (not `src/gen/`)", 2, "exception"],
    ["- `src/`\n  - except `src/gen/`", 3, "exception"],
    ["- src/\n  - a.ts", 3, "tree"],
    [fenced("src/\n  a.ts"), 4, "tree"],
    [fenced("src\n└── a.ts"), 4, "tree"],
    ["- ../a.ts", 2, '".."'],
    ["- a.ts <!-- was:\n- b.ts\n-->", 2, "comment"],
    [fenced("a.ts\n<!--\nb.ts\n-->"), 4, "comment"],
    ["- a.ts <!-- not yet:\n- b.ts\n-->", 2, "comment"],
  ])("%j is refused at line %i", async (body, line, cause) => {
    expect(await refusalOf(inScope(body))).toMatchObject({
      rule: "contract-malformed",
      path: "task.md",
      line,
      message: expect.stringContaining(cause),
    });
  });
});
