import { readPolicy } from "../../src/engine/policy-file.ts";
import { CI, DOD, PLAN, POLICY, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { errorsIn, findingsOf, judge } from "../support/judge.js";

const straying = (policy, files = STRAY) =>
  projectWith({ ...contract(), [POLICY]: policy }).commit({ ...WORK, ...files });

test.each([
  ["mode: report\nmin_trust: declared\n", 2, "Did you mean min-trust?"],
  ["rules:\n  out-of-scope: error\n  out-of-scoep: off\n", 3, "Did you mean out-of-scope?"],
  ["rules: { contract-malformed: off }\n", 1, "Use one of: role-violation"],
  ["rules:\n  change-untraced: warn\n", 2, "Use one of: error, warning, notice, off."],
  ["identities:\n  Copilot: [planer]\n", 2, "Did you mean planner?"],
  ["generated: dist/**\n", 1, "Write it as a list"],
  ["generated:\n  - **/*.js\n", 2, "Quote values"],
  ["protected:\n  - a\n  - ../b\n", 3, "root"],
  ["mode: report\nmode: enforce\n", 2, "Keep one"],
  ["exempt:\n\tauthors: []\n", 2, "spaces"],
  ["mode: report\rpartial: maybe\r", 2, "true or false"],
  ["mode:\u00a0report\npartial: true\n", 1, "non-breaking space"],
  ["```yaml\nmode: report\n```\n", 1, "Markdown fence"],
  ["partial: yes\n", 1, "true or false"],
])("%j is refused at line %i", (text, line, fix) => {
  expect(() => readPolicy(text)).toThrow(
    expect.objectContaining({
      rule: "policy-malformed",
      location: { path: POLICY, line },
      fix: expect.stringContaining(fix),
    }),
  );
});

test.each(["", "# nothing yet\n", "rules:\n  # none\n"])("%j means the defaults", (text) => {
  expect(readPolicy(text)).toMatchObject({
    minTrust: "sequenced",
    mode: "enforce",
    selfApproval: false,
    partial: false,
  });
});

test("a change is never judged by its own policy", async () => {
  const repo = projectWith(contract()).commit({
    ...WORK,
    ...STRAY,
    [POLICY]: "mode: report\nrules: { out-of-scope: off }\n",
  });
  const report = await judge(repo);
  expect([report.mode, ...findingsOf(report)]).toEqual([
    "enforce",
    `protected-path ${POLICY}`,
    "out-of-scope ops/deploy.sh",
  ]);
});

test("a change that would break the policy fails", async () => {
  const repo = projectWith(contract({ allow: ["src/**", POLICY] })).commit({ ...WORK, [POLICY]: "mdoe: report\n" });
  expect(findingsOf(await judge(repo))).toContain(`policy-malformed ${POLICY}`);
});

test("a policy under the wrong extension is pointed out", async () => {
  const { notes } = await judge(projectWith({ ...contract(), ".github/mnm-gate.yaml": "" }).commit(WORK));
  expect(notes).toEqual([expect.stringContaining("is not read")]);
});

test("severities go up, down and off", async () => {
  const policy = "rules: { change-untraced: error, out-of-scope: notice, planned-file-untouched: off }\n";
  const repo = straying(policy, { ...STRAY, "src/mail.ts": "" }).onMain({ [PLAN]: plan({ touch: ["src/a.ts"] }) });
  expect((await judge(repo)).findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([
    "error change-untraced",
    "notice out-of-scope",
  ]);
});

test("tests adds to the test globs", async () => {
  const repo = (policy) => straying(policy, {}).commit({ "src/checks/a.ts": "" }, "Mnm-Role: test-author");
  expect(await errorsIn(repo(""))).toEqual(["role-violation src/checks/a.ts"]);
  expect(await errorsIn(repo('tests: ["src/checks/**"]'))).toEqual([]);
});

test("headings adds to the DoD's section names", async () => {
  const spec =
    "# Mahnungen\n\nTier: L\n\n## Abnahme\n\n- Es geht.\n\n## Dateien\n\n- `src/**`\n\n## Tabu\n\n- `src/mail.ts`\n";
  const policy = "headings: { criteria: [Abnahme], scope: [Dateien], deny: [Tabu] }\n";
  const repo = projectWith({ [DOD]: spec, [POLICY]: policy }).commit({ ...WORK, "src/mail.ts": "" });
  expect(await errorsIn(repo)).toEqual(["out-of-scope src/mail.ts"]);
});

const GOVERNS = 'governs: { authors: [Copilot], branches: ["agent/**"], labels: [AI] }\n';
const HUMAN = { author: "ana", branch: "fix", labels: [] };

test.each([
  [GOVERNS, HUMAN, "skipped"],
  [GOVERNS, { ...HUMAN, author: "copilot" }, "fail"],
  [GOVERNS, { ...HUMAN, branch: "agent/fix" }, "fail"],
  [GOVERNS, { ...HUMAN, labels: ["bug", "ai"] }, "fail"],
  [GOVERNS, { ...HUMAN, author: undefined }, "fail"],
  [GOVERNS, {}, "fail"],
  ['exempt: { authors: ["dependabot[bot]"] }', { author: "dependabot[bot]" }, "skipped"],
  ['exempt: { authors: ["dependabot[bot]"] }', { author: "dependabott" }, "fail"],
  ["exempt: { paths: [src/**, ops/**] }", {}, "skipped"],
  ["exempt: { paths: [ops/**] }", {}, "fail"],
])("under %j a change with the context %j is %s", async (policy, context, verdict) => {
  expect((await judge(straying(policy), { context })).verdict).toBe(verdict);
});

test.each([
  ["exempt: { authors: [ana] }", []],
  ["governs: { authors: [Copilot] }", []],
  [GOVERNS, [`protected-path ${CI}`]],
  ['exempt: { paths: ["**"] }', [`protected-path ${CI}`]],
])("only a skip by author skips protected-path: %j", async (policy, errors) => {
  expect(await errorsIn(straying(policy, { ...STRAY, [CI]: "" }), { context: HUMAN })).toEqual(errors);
});
