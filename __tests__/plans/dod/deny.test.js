import { fenced, readWithCriteria, texts } from "./support.js";

const SCOPE = "## Write scope\n- `src/**`\n";

test.each([
  "## Files NOT in scope",
  "## Files out of scope",
  "## Files must not touch",
  "## Files you must not modify",
  "## 🚫 Forbidden",
  "## Blocked paths",
  "## Off-limits",
  "## Don't touch",
  "## Do not touch without asking",
  "## Out of scope — do not touch",
  "### Must not modify",
  "### Out of scope",
  "Forbidden:",
  "\nRead only",
  "\nThese stay as they are:",
  "## Forbidden actions",
  "## Locked files",
  "## Rules\nPROTECTED:",
  "\n**Do not edit**",
  "\nForbidden:\n\nBackend:",
  "\nForbidden:\n\nChanges to the schema:",
  "\nNever edit the files below.",
  "- Forbidden:",
  "## Files NOT to modify in Phase 5",
  "## Off limits in T-12",
  "## Files to leave alone",
  "##Do not touch",
  "#Do not touch",
  "\\## Do not touch",
  "<h2>Do not touch</h2>",
  "Do not touch",
  "\nDo not touch.",
  "\n\u001b[31m## Do not touch\u001b[0m",
  "## Constraints\n**Off limits:**",
])("%j opens a deny list", async (opener) => {
  const dod = await readWithCriteria(`${SCOPE}${opener}\n- src/db/`);
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([["src/**"], ["src/db/"]]);
});

test.each(["## Files to change in v2", "##Notes"])("the list after %j grants nothing", async (line) => {
  const dod = await readWithCriteria(`${SCOPE}${line}\n- docs/`);
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([["src/**"], []]);
});

test.each(["\nBackend", "\nNo other files", "\nNo new dependencies."])(
  "the list after %j still grants",
  async (line) => {
    expect(texts((await readWithCriteria(`${SCOPE}${line}\n- docs/`)).scope)).toEqual(["src/**", "docs/"]);
  },
);

test.each([
  ["- `src/a.ts` — use `src/b.ts` instead", ["src/a.ts"]],
  ["- `src/a.ts` (it imports `src/b.ts`)", ["src/a.ts"]],
  ["- `src/a.ts` or `src/b.ts`", ["src/a.ts", "src/b.ts"]],
  ["- Anything under src/db", ["src/db"]],
  ["- The migrations in `src/db/` and the seeds in `src/seed/`", ["src/db/", "src/seed/"]],
  ["- CI settings (`.ci/`, `ci.yml`)", [".ci/", "ci.yml"]],
  ["- Secrets: `.env`", [".env"]],
  ["- Everything outside the parser; `vendor/`", ["vendor/"]],
  ["Do not edit `src/a.ts`; see `src/b.ts`.", ["src/a.ts"]],
  ["No changes to `src/a.ts`, any lockfile, or `src/b.ts`.", ["src/a.ts", "src/b.ts"]],
  ["> Never touch `src/a.ts`.", ["src/a.ts"]],
  ["| Path | Why |\n|-|-|\n| src/a.ts | src/b.ts needs it |", ["src/a.ts"]],
  [fenced("src/a.ts # and not src/b.ts"), ["src/a.ts"]],
  ["In `src/db/`:\n- a.sql", ["a.sql", "src/db/a.sql"]],
  ["- `src/a.ts`\n\nAllowed:\n- `src/b.ts`", ["src/a.ts"]],
  ["- Anything outside `src/lib/`", []],
  ["- Waiting on the review of `src/a.ts`", []],
  ["- New dependencies — they would bloat `src/a.ts`", []],
  ["- No logging in `src/lib/`", []],
  ["- Do not add `console.log` calls in `src/`", ["console.log"]],
  ["- Do not edit `a.ts` exports or the seeds in `db/`", ["a.ts", "db/"]],
  ["- The public API of `src/a.ts`", []],
  ["- `src/a.ts`'s exports", []],
  ["- Do not rename `src/a.ts`", []],
  ["- Live logs/metrics, and so on", []],
  ["Plan: `src/plan.md`", []],
])("under a deny heading, %j denies %j", async (body, paths) => {
  const dod = await readWithCriteria(`${SCOPE}## Forbidden\n${body}`);
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([["src/**"], paths]);
});

test.each([
  ["\nDo not edit `src/a.ts`.", ["src/a.ts"]],
  ["\n`src/a.ts` is off limits.", ["src/a.ts"]],
  ["\nChanges to `src/a.ts` and the schema are forbidden.", ["src/a.ts"]],
  ["- `src/a.ts` (do not edit)", ["src/a.ts"]],
  ["  - Except: `src/a.ts`", ["src/a.ts"]],
  ["  - Except:\n    - `src/a.ts`", ["src/a.ts"]],
  ["\nDo not change the signatures in `src/a.ts`.", []],
  ["\nDo not edit anything outside `src/lib/`.", []],
])("after a scope, %j denies %j", async (body, paths) => {
  const dod = await readWithCriteria(SCOPE + body);
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([["src/**"], paths]);
});

test("a label that plainly allows ends a deny list inside the scope", async () => {
  const dod = await readWithCriteria("## Write scope\nForbidden:\n- a.ts\n\nAllowed:\n- b.ts");
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([["b.ts"], ["a.ts"]]);
});

test("a listed path overrules the same path in the scope, and a description does not", async () => {
  const dod = await readWithCriteria("## Write scope\n- a.ts\n- b.ts\n## Forbidden\n- a.ts\n- The header in `b.ts`");
  expect(texts(dod.deny)).toEqual(["a.ts"]);
  expect(dod.inertLines).toEqual([
    { section: "deny", text: "b.ts", line: 6, reason: "the scope lists it, or a path in it" },
  ]);
});

test("front matter denies", async () => {
  const dod = await readWithCriteria("---\nforbidden_paths:\n  - a.ts\n  - b/\n---");
  expect(dod.deny).toMatchObject([
    { text: "a.ts", line: 3 },
    { text: "b/", line: 4 },
  ]);
});

test.each([
  "**Allowed files:** `src/a.ts`. **Forbidden files:** `src/b.ts`",
  "**Allowed files:** `src/a.ts` · **Forbidden files:** `src/b.ts`",
  "**Must not touch:** `src/b.ts` **May touch:** `src/a.ts`",
  "- May touch: `src/a.ts`; Do not touch: `src/b.ts`",
  "## Write scope\n- `src/a.ts` — do not touch `src/b.ts`",
  "**May touch:** `src/a.ts` for the flag. Do not edit `src/b.ts`.",
])("%j grants one file and denies the other", async (text) => {
  const dod = await readWithCriteria(text);
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([["src/a.ts"], ["src/b.ts"]]);
});

test.each(["— do not touch `b.ts`", "(`generated` do not edit)"])(
  "the note %s takes its own path back",
  async (note) => {
    const dod = await readWithCriteria(`## Write scope\n- \`b.ts\` ${note}`);
    expect([texts(dod.scope), texts(dod.deny)]).toEqual([[], ["b.ts"]]);
  },
);
