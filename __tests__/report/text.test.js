import { stripVTControlCharacters } from "node:util";
import { renderText } from "../../src/report/text.ts";
import { headline } from "../../src/report/wording.ts";
import { commandsIn } from "../support/runner-log.js";
import * as given from "./fixtures.js";

const { failing, finding, passing, strays } = given;
const plain = (report) => renderText(report, { color: false });

test("a failure gives the verdict, then each place, with what is shared said once", () => {
  const role = { rule: "role-violation", role: "critic", commit: "c".repeat(40), path: "src/a.ts" };
  const findings = [finding({ ...role, message: "A critic may write nothing.", fix: "Undo it." }), ...strays(2)];
  const contract = given.contract({ trust: "base", admits: { files: 12, of: 100 } });
  expect(plain(failing(findings, { contract, baseBranch: "main", notes: ["An approval did not count."] }))).toBe(
    `mnm-gate: Failed: 3 errors
The merge is blocked until each error is fixed or accepted.
Held to the task "csv-export", merged on main.
  Scope: src/export/** (12% of the repository's 100 files)
4 changed files in bbbbbbb, against aaaaaaa.

Where to look:

error out-of-scope: A file changed outside the write scope
  infra/file-0.tf:3  Outside the plan's write_scope_allowlist.
  And 1 more in infra/: infra/file-1.tf:3
  Fix: Undo the change, or have the plan widened.

error role-violation: A commit wrote outside its role
  src/a.ts (commit ccccccc)  A critic may write nothing.
  Fix: Undo it.

If these files belong to the task, the entries for write_scope_allowlist are:
  ["infra/file-0.tf", "infra/file-1.tf"]

Criteria. A changed file shows that work was done there, not that the criterion is met.
  A1  files changed  Orders can be exported as CSV.

Note: An approval did not count.

To let the change through as it is, an approver comments:
  /mnm accept ${"b".repeat(40)}
`,
  );
});

test.each([
  [passing(), "Passed"],
  [passing({ findings: strays(1, { severity: "notice" }) }), "Passed"],
  [failing([...strays(2), ...strays(1, { severity: "warning" })]), "Failed: 2 errors, 1 warning"],
  [failing(strays(1), { mode: "report" }), "Failed (not blocking): 1 error"],
  [given.waived(strays(1)), "Waived: 1 error"],
  [passing({ verdict: "skipped" }), "Skipped"],
  [{ ...given.refused(), mode: "report" }, "Could not judge (not blocking): 1 error"],
])("headline %#", (report, expected) => {
  expect(headline(report)).toBe(expected);
});

test.each([
  [{ trust: "approved", approvedBy: ["lead", "other"] }, "approved by @lead, @other"],
  [{ trust: "sequenced" }, "scope chosen by the author before the work"],
  [{ trust: "sequenced", isAuthorsOwn: false }, "on the base branch, though nobody had to approve it"],
  [{ trust: "declared" }, "scope chosen by the author once the work had begun"],
  [{ trust: "declared", frozenTrust: "base" }, "merged on the base branch"],
  [{ trust: "declared", issue: { number: 7, title: "Fee", lastEditor: "bot" } }, "@bot in #7, with no approver"],
  [{ admits: { files: 999, of: 1000 } }, "99% of"],
  [{ admits: { files: 1, of: 1000 } }, "under 1% of"],
  [null, "no plan or issue covers it"],
])("the contract %j is told in plain words", (terms, expected) => {
  const text = plain(passing({ contract: terms && given.contract(terms) }));
  expect(text).toContain(expected);
  expect(text).not.toMatch(/sequenced|declared/);
});

test("a waiver says who and why, and report mode that nothing blocks", () => {
  expect(plain(given.waived(strays(1)))).toMatch(/lead waived commit bbbbbbb.*Reason: hotfix/);
  expect(plain(failing(strays(1), { mode: "report" }))).toContain("does not block");
});

test("a refusal gives its cure and claims nothing about the change", () => {
  expect(plain(given.refused())).toContain("  No merge base.\n  Fix: Fetch more history.\n");
  expect(plain(given.refused())).not.toMatch(/Held to|changed file|null/);
});

test("amendments list what was added", () => {
  const amendments = [{ path: ".mnm/plan.json", added: ["infra/**"], removed: [] }];
  expect(plain(passing({ contract: given.contract({ amendments }) }))).toContain(".mnm/plan.json\n  Added: infra/**");
});

test("a huge report stays short, and keeps the rare fix and the failing criterion", () => {
  const denied = finding({ path: "zzz/secret", message: "On the deny list.", fix: "Undo it." });
  const criteria = Array.from({ length: 100 }, (_, index) => given.criterion({ id: `A${index}` }));
  criteria[99].status = "untouched";
  const text = plain(failing([...strays(100_000), denied], { criteria }));
  expect(text.length).toBeLessThan(5_000);
  expect(text).toContain("zzz/secret  On the deny list.\n  Fix: Undo it.");
  expect(text).toContain("99974 more findings. The JSON report (--format json)");
  expect(text).toMatch(/A99 +no file changed.*\n.*70 more criteria/);
});

test("colour adds nothing but styles", () => {
  const coloured = renderText(failing(strays(2)), { color: true });
  expect(coloured).toContain("\x1b[31m");
  expect(stripVTControlCharacters(coloured)).toBe(plain(failing(strays(2))));
});

test.each(given.HOSTILE)("%j is inert in every field, and its entry still pastes", (hostile) => {
  const text = plain(given.filledWith(hostile));
  expect(commandsIn(text)).toEqual([]);
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(JSON.parse(/^ {2}\[".*/m.exec(text)[0])).toEqual([hostile]);
});

test("a place says where its other findings are, if they differ from the first", () => {
  const step = (message) => finding({ rule: "step-not-done", path: "plan.md", message });
  expect(plain(failing([step("One."), step("Two.")]))).toMatch(/And 1 more like it, under "Also found"\.[^]*Two\./);
});

test("entries for the allowlist are not offered while an amendment awaits approval", () => {
  expect(plain(failing([...strays(1), finding({ rule: "contract-amended" })]))).not.toContain("the entries for");
});
