import { Matcher } from "../../../src/model/paths/matcher.ts";
import { fenced, readWithCriteria, texts } from "./support.js";

// In each form, P stands for the entry's path.
const list = (lines) => lines.trim().split(/ *\n */);
const marked = (marks) => marks.split(" ").flatMap((mark) => [`- ${mark} P`, `- P ${mark}`, row("Status", mark)]);
const described = (lines) => list(lines).flatMap((text) => [`- P (${text})`, `- P — ${text}`, row("Notes", text)]);
const titled = (lines) => list(lines).flatMap((text) => [`\n### ${text}\n- P`, `\n${text}:\n- P`, `- **${text}:** P`]);
const commented = (text) =>
  [
    "- P C",
    "- C P",
    "- P\n  C",
    "- P\n\n  C",
    "- P\nC",
    "\nC\n- P",
    "\nC\n- `b.ts`\n- P",
    "### Infra C\n- P",
    "### Infra\nC\n- P",
    row("Why", "size C"),
  ]
    .map((form) => form.replace("C", `<!-- ${text} -->`))
    .concat(`- P\n  <!--\n  ${text}\n  -->`);
const row = (title, cell) => `\n| Path | ${title} |\n|-|-|\n| P | ${cell} |`;

const REFUSING = [
  ...marked("❌ 🚫 ⛔️ 🔒 🛑 ✗ ✘ × 🔴 🙅‍♀️ ⚠️ ❓ 🦄 :x: :no_entry_sign: [-] (!)"),
  ...described(`
    please do not touch
    DON'T EDIT
    don’t modify this folder
    do not change anything in here
    do not touch without asking Ann
    do not touch except with approval
    do not edit by hand
    do not delete or modify
    do not mess with it
    must not be changed
    should never be edited
    not to be touched
    won't be changed
    it's frozen
    temporarily locked
    changes are not allowed
    edits forbidden
    write-protected
    do not touch the infrastructure
    do not modify the Terraform files
    check with the platform team first
    not yet
    not in this PR
    not part of this task
    not ours
    not allowed
    not editable
    no
    no edits
    no changes please
    no write access
    never
    hands off
    off-limits
    keep out
    stay away from this
    leave alone
    leave it as it is
    leave this to the platform team
    keep as is
    keep unchanged
    locked
    **LOCKED** by the release
    frozen until March
    protected
    restricted
    this folder is read-only
    readonly
    reference only
    look but don't touch
    out of scope
    outside this task's scope
    excluded
    skip
    ignore for now
    avoid
    avoid editing
    N/A
    n.a.
    NA
    not applicable
    deferred
    on hold
    separate PR
    ask first
    needs approval
    owned by the platform team
    generated, do not edit
    Terraform state; frozen until the audit ends
    it runs in production so do not touch it
    production 🚫
    nicht ändern
    no tocar
    ne pas modifier
    変更禁止`),
  ...titled(`
    Locked files
    Frozen modules
    Protected
    Restricted areas
    Read-only
    Hands off
    Non-goals
    Keep out
    Leave untouched
    Leave these alone
    Do not edit the generated code
    Not for this task
    Excluded
    Files to avoid
    Skip
    Unchanged
    Later
    N/A
    No-fly zone
    Needs sign-off
    Owned by another team
    Infrastructure (do not touch)
    Everything else is forbidden, especially
    ❌ Infrastructure
    Infrastructure 🔒`),
  ...[
    "- ~~P~~",
    "- <del>P</del>",
    "- ~P~",
    "\n### 🚫\n- P",
    "- [ ] ❌ P",
    "- ✅ ❌ P",
    "- Infra: ❌ P",
    "- ❌ Modify: P",
    "\n❌ P",
    "- P ✅ (locked)",
  ],
  ...["- P do not touch", "- P must not change", "- P is frozen", "- P: locked", "- P\n  - do not touch"],
  ...["- P N/A", "- N/A P", "- N/A — P", "- Locked — P", "- 🔹 ❌ P"],
  ...["do not touch", "N/A", "locked", "❌"].flatMap(commented),
  ...["- NOT P", "- Avoid P", "- Leave P alone", "- Never edit P", "\nP is read-only."],
  ...[row("Writable", "no"), row("Writable", ""), row("OK?", "No"), row("Access", "R"), row("Locked", "yes")],
  ...[row("Read-only", "✅"), row("Status", "Blocked"), "\n| Allowed | Forbidden |\n|-|-|\n| `a.ts` | P |"],
  `\nAlso:\n${fenced("# frozen\nP")}`,
];

const GRANTING = [
  ...marked("✅ ✔️ ✓ ☑️ 🆕 ➕ ✏️ 📝 📁 :white_check_mark: 🔹 🔷 ▪️ ■ ○ ➢"),
  ...["the size", "do not change the API"].flatMap((text) => commented(text).filter((form) => !form.includes("b.ts"))),
  ...["\n🔹 P", "- P — strip `<!-- locked -->`", row("Tests", "N/A"), "<!-- - `b.ts` (locked) -->\n- P"],
  "<!-- One path on each line. Do not edit. -->\n- P",
  ...described(`
    new
    optional
    generated
    the database's size
    raise the size, without renaming the resource
    raise the size; do not rename
    do not rename the resource
    do not change the public API
    no behaviour change
    no new dependencies
    no longer frozen
    not locked
    add forbidden page
    raise the size; no other changes
    x and y
    no longer needs the flag
    never log the token
    must not throw on empty input
    not found page
    add a read-only view
    add the locked state
    unlock the frozen rows
    read the size from the environment
    read and write
    read/write
    keep the API stable
    keep it small
    leave a comment on the limit
    skip empty rows
    ignore the build folder
    avoid the double fetch
    deny guests
    exclude_patterns gets one more entry
    see the design
    follow the pattern of the importer
    review and update
    context menu
    reference counting
    lock ordering
    non-blocking writes
    notes on the release
    owned by this task
    the rest stays unchanged
    show ❌ on failure
    add the export 🎉
    show N/A in empty cells
    NA region prices
    ~20 lines`),
  ...titled(`
    Infrastructure
    Audit log
    No-code builder
    Examples and docs
    Examples & fixtures
    Commands
    Validation
    Dependencies
    Imports
    Context menu
    Background jobs
    Read model
    Review queue
    Approval flow
    Input handling
    Run scripts
    Release notes
    API reference
    Use cases
    Lock manager
    Keep-alive
    Notifications
    Other
    New files (do not exist yet)
    Backend (no API changes)
    Modify (read first)
    Docs (skip if current)
    Read and write
    Only these, and nothing else
    No other files may change except
    🧪 Tests`),
  ...["- [x] P", "- [ ] P", "- Update P", "- P\n  - do not change the API", "- P\n  - add a size, unchanged"],
  ...[row("Writable", "yes"), row("New?", "No"), row("Read-only", "no"), row("Locked", "❌"), row("Notes", "—")],
  ...[row("Access", "Read/Write"), row("Change", ""), row("Action", "Delete")],
];

async function readScope(first, form) {
  const dod = await readWithCriteria(`## Write scope\n- \`${first}\`\n${form.replace(/\bP\b/, "`src/gen/`")}`);
  const mayWrite = (path) => new Matcher(dod.scope).matches(path) && !new Matcher(dod.deny).matches(path);
  return { ...dod, mayWrite };
}

test.each(REFUSING)("%j grants nothing, says so, and closes its path under a wider entry", async (form) => {
  const [alone, covered] = [await readScope("a.ts", form), await readScope("src/", form)];
  expect(texts(alone.scope)).not.toContain("src/gen/");
  expect([covered.mayWrite("src/gen/x.ts"), covered.mayWrite("src/a.ts")]).toEqual([false, true]);
  expect(texts([...alone.inertLines, ...alone.deny]).join()).toContain("src/gen/");
});

test.each(GRANTING)("%j grants", async (form) => {
  const { scope, deny, inertLines } = await readScope("a.ts", form);
  expect([texts(scope), deny, inertLines]).toEqual([["a.ts", "src/gen/"], [], []]);
});

test.each([
  ["- ❌ P", 3, 'it is marked "❌"'],
  ["- P (please do not touch)", 3, 'it is marked "please do not touch"'],
  ["- P <!-- N/A -->", 3, 'it is marked "N/A"'],
  ["- 🦄 P", 3, 'it is marked "🦄"'],
  ["### No-show fees\n- P", 4, 'it is marked "no" on line 3'],
  ["### Examples\n- P", 4, 'it is marked "examples" on line 3'],
  ["### Frozen schemas\n- P", 4, 'it is marked "frozen" on line 3'],
  [row("Writable", "no"), 6, 'its cell under "Writable" is "no"'],
])("%j is reported with its line and its reason", async (form, line, reason) => {
  expect((await readScope("a.ts", form)).inertLines).toMatchObject([{ section: "scope", line, reason }]);
});

test("the entries under a scope heading that refuses are reported", async () => {
  const { scope, inertLines } = await readWithCriteria("## Files in scope (read-only)\n- a.ts");
  expect([scope, inertLines]).toMatchObject([[], [{ section: "scope", text: "a.ts", line: 2 }]]);
});

test("a description of filler words is read without trying each way to match them", async () => {
  const { scope } = await readScope("a.ts", `- P — size; locked ${"the files only ".repeat(25)}resize`);
  expect(texts(scope)).toEqual(["a.ts", "src/gen/"]);
});

test.each([
  ["src/", "- Reference: P", "src/gen/x.ts", true],
  ["src/gen/", "- P (read-only)", "src/gen/x.ts", true],
  ["src/gen/", "- ❌ P", "src/gen/x.ts", false],
  ["src/gen/x.ts", "- ❌ P", "src/gen/x.ts", true],
  ["src/gen/x.ts", "\nRead-only:\n- P", "src/gen/x.ts", true],
  ["src/", "- ❌ P\n- `src/gen/x.ts`", "src/gen/y.ts", false],
  ["src/**", "  - ❌ P", "src/gen/x.ts", false],
])("with %s listed and then %j, writing %s is allowed: %s", async (first, form, path, allowed) => {
  expect((await readScope(first, form)).mayWrite(path)).toBe(allowed);
});
