import { stripVTControlCharacters } from "node:util";
import { renderText } from "../../src/report/text.ts";
import { describeTrust, headline } from "../../src/report/wording.ts";
import { commandsIn } from "../support/runner-log.js";
import * as given from "./fixtures.js";

const { failing, finding, passing, strays } = given;
const plain = (report) => renderText(report, { color: false });

test("a failure gives the verdict, then each place, with what is shared said once", () => {
  const role = { rule: "role-violation", role: "critic", commit: "c".repeat(40), path: "src/a.ts" };
  const findings = [finding({ ...role, message: "A critic may write nothing.", fix: "Undo it." }), ...strays(2)];
  expect(plain(failing(findings, { trust: "base", notes: ["An approval did not count."] }))).toBe(
    `mnm-gate: Failed: 3 errors
Trust: base. The contract was already on the base branch.
Task csv-export: 4 changed files in bbbbbbb, against aaaaaaa.

error role-violation: A commit wrote outside its role
  src/a.ts (commit ccccccc)  A critic may write nothing.
  Fix: Undo it.

error out-of-scope: A file changed outside the write scope (2)
  Outside the plan's write_scope_allowlist.
    infra/file-0.tf:3
    infra/file-1.tf:3
  Fix: Undo the change, or have the plan widened.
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
  [passing({ findings: strays(1, { severity: "notice" }) }), "Passed: 1 notice"],
  [failing([...strays(2), ...strays(1, { severity: "warning" })]), "Failed: 2 errors, 1 warning"],
  [failing(strays(1), { mode: "report" }), "Failed (not blocking): 1 error"],
  [given.waived(strays(1)), "Waived: 1 error"],
  [passing({ verdict: "skipped" }), "Skipped"],
  [{ ...given.refused(), mode: "report" }, "Could not judge: 1 error"],
])("headline %#", (report, expected) => {
  expect(headline(report)).toBe(expected);
});

test.each([
  ["approved", "approved by lead, other"],
  ["sequenced", "drift, not forgery"],
  ["declared", "with or after the work"],
  [null, "No contract"],
])("trust %s is told in plain words", (trust, expected) => {
  expect(describeTrust(passing({ trust, approvedBy: ["lead", "other"] }))).toContain(expected);
});

test("a waiver says who and why, and report mode that nothing blocks", () => {
  expect(plain(given.waived(strays(1)))).toMatch(/lead waived commit bbbbbbb.*Reason: hotfix/);
  expect(plain(failing(strays(1), { mode: "report" }))).toContain("does not block");
});

test("a refusal gives its cure and claims nothing about the change", () => {
  expect(plain(given.refused())).toContain("  No merge base.\n  Fix: Fetch more history.\n");
  expect(plain(given.refused())).not.toMatch(/Trust|changed file|null/);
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
  expect(text).toContain("99981 more findings. The JSON report (--format json)");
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
  expect(JSON.parse(/^ {4}\[".*/m.exec(text)[0])).toEqual([hostile]);
});
