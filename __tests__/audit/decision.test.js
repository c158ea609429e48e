// What a team decides by: whom the policy would govern, who caused a finding, and what a line of policy would change.
import fs from "node:fs";
import path from "node:path";
import YAML from "yaml";
import { PLAN, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { temporaryFolder } from "../support/repo.js";
import { audit } from "./histories.js";

const BOT = "dependabot[bot] <49699333+dependabot[bot]@users.noreply.github.com>";
const by = (repo, author) => repo.git("commit", "--quiet", "--amend", "--no-edit", `--author=${author}`);
const range = (repo, ...flags) => audit(repo, ["--range", "start..main", ...flags]);

function policyFile(policy) {
  const file = path.join(temporaryFolder(), "policy.yml");
  fs.writeFileSync(file, JSON.stringify(policy));
  return file;
}

function startedWith(...commits) {
  const repo = projectWith(...commits).switch("main");
  repo.git("tag", "start");
  return repo;
}

test("a range is governed by the authors, co-authors and branches that git shows", async () => {
  const repo = startedWith();
  let edits = 0;
  const edit = (...trailers) => repo.commit({ "src/due.ts": `${edits++}\n` }, ...trailers);
  edit();
  edit("Co-authored-by: Bot <bot@example.com>");
  by(edit(), "An Agent <1+Copilot@users.noreply.github.com>");
  by(edit("Co-authored-by: Bot <bot@example.com>"), BOT);
  for (const branch of ["typo", "agent/fee"]) {
    repo.branch(branch, "main");
    edit().land();
  }
  const verdictsUnder = async (policy) =>
    (await range(repo, "--policy", policyFile(policy))).changes.map(({ verdict }) => verdict).join(" ");
  const governs = { authors: ["Copilot"], committers: ["bot@example.com"], branches: ["agent/**"], labels: ["ai"] };
  expect(await verdictsUnder({ governs, exempt: { authors: ["dependabot[bot]"] } })).toBe(
    "skipped fail fail skipped skipped fail",
  );
  // git shows no label, so a policy that lists nothing else would otherwise skip every change.
  expect(await verdictsUnder({ governs: { labels: ["ai"] } })).not.toContain("skipped");
});

test("a finding names the commit and the person that caused it, and a role lists each commit's files", async () => {
  const suite = (head, more) => ({
    "src/a.test.ts": `${head}("adds", () => {\n  expect(add(1)).toBe(2);\n});\n${more}`,
  });
  const repo = startedWith({ ...contract(), ...suite("test", "") }).branch("work", "main");
  repo.commit({ ...WORK, ...suite("test", "// One.\n"), ...STRAY });
  const stray = repo.oid();
  by(repo.commit(suite("test.skip", "// One.\n")), "Ana <ana@example.com>");
  const skip = repo.oid();
  repo.commit({ ...suite("test.skip", "// Two.\n"), "ops/deploy.sh": "more\n" }).land();
  const [{ findings, timeline }] = (await range(repo)).changes;
  expect(findings).toMatchObject([
    { rule: "out-of-scope", commit: stray, author: "Dev" },
    { rule: "test-weakened", commit: skip, author: "Ana" },
    ...findings.slice(2),
  ]);
  expect(timeline.flatMap(({ wrote }) => wrote).map(({ paths }) => paths.length)).toEqual([3, 1, 2]);
});

test("each cause's count is what the audit gives once its line is in the policy", async () => {
  const repo = startedWith();
  for (const version of [1, 2]) by(repo.commit({ "package.json": `{ "version": "${version}" }` }), BOT);
  repo.commit({ "src/mail.ts": "new\n", CODEOWNERS: "* @lead\n" });
  repo.commit(contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/never.ts"] } }));
  repo.commit({ "docs/unrelated.md": "" });
  repo.commit(contract());
  let edits = 0;
  const work = (name, ...commits) => {
    repo.branch(name, "main");
    for (const files of [{ "src/due.ts": `${edits++}\n` }, ...commits]) repo.commit(files, "Mnm-Task: reminders");
    repo.land().switch("main");
  };
  work("a", { "CHANGELOG.md": "a\n" });
  work("b", { "CHANGELOG.md": "b\n" });
  work("c", { ".github/workflows/ci.yml": "on: push\n" });
  work("d", { [PLAN]: plan({ allow: ["src/**", "d/**"] }) });
  work("e", { [PLAN]: plan({ allow: ["src/**", "e/**"] }) });

  const failedIn = ({ changes }) => changes.filter(({ verdict }) => verdict === "fail").length;
  const before = await range(repo);
  expect(before.causes.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      ...["rules: { contract-missing: notice }", "rules: { protected-path: warning }", "min-trust: declared"],
      ...['exempt: { authors: ["dependabot[bot]"] }', 'generated: ["CHANGELOG.md"]'],
    ]),
  );
  for (const { line, wouldPass } of before.causes) {
    const after = await range(repo, "--policy", policyFile(YAML.parse(line)));
    expect([line, failedIn(before) - failedIn(after)]).toEqual([line, wouldPass]);
  }
});
