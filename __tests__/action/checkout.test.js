import fs from "node:fs";
import { parse } from "yaml";
import { runAction, startBundle } from "../support/action.js";
import { DOD, PLAN, POLICY, STRAY, WORK, contract, dod, plan, projectWith } from "../support/contract.js";
import { callAction } from "../support/in-process.js";
import { findingsOf } from "../support/judge.js";
import { cloneOf, temporaryFolder } from "../support/repo.js";

/** A full checkout of GitHub's test merge, as actions/checkout leaves it, and no token. */
function runOnCheckout(
  origin,
  { pullRequest, inputs, base = "main", staleBase = base, folderOf, start = callAction } = {},
) {
  const workspace = cloneOf(origin);
  workspace.git("switch", "--quiet", "--detach", `origin/${base}`);
  workspace.merge("origin/pr");
  const payload = {
    repository: { default_branch: "main" },
    pull_request: {
      number: 7,
      user: { login: "Copilot" },
      head: { ref: "pr", sha: origin.oid("pr") },
      base: { ref: base, sha: origin.oid(staleBase) },
      ...pullRequest,
    },
  };
  return runAction({ payload, workspace: folderOf?.(workspace) ?? workspace.folder, inputs, start });
}

test("an honest change passes with no token and no API", async () => {
  const origin = projectWith(contract()).commit(WORK, "Mnm-Role: executor");
  const { status, outputs, commands, summary, report, temp } = await runOnCheckout(origin, { start: startBundle });
  expect(status).toBe(0);
  expect(outputs).toMatchObject({ verdict: "pass", trust: "base", errors: "0", warnings: "0" });
  expect(commands).toEqual([]);
  expect(report).toMatchObject({ head: origin.oid("pr"), base: origin.oid("main") });
  for (const part of ["Passed", "merged on main", "A1", "src/due.ts"]) expect(summary).toContain(part);
  expect(fs.readdirSync(temp, { recursive: true })).toHaveLength(2);
});

test("a workspace whose .git is a file is judged like any other", async () => {
  const origin = projectWith(contract()).commit({ ...WORK, ...STRAY });
  const folderOf = (clone) => {
    const folder = temporaryFolder();
    clone.git("worktree", "add", "--quiet", "--detach", folder);
    return folder;
  };
  const { report } = await runOnCheckout(origin, { folderOf });
  expect(report.verdict).toBe("fail");
  expect(report).toEqual((await runOnCheckout(origin)).report);
});

test("a stray file and a skipped criterion are annotated at their lines, and the step fails", async () => {
  const planned = contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } });
  const { status, outputs, commands, summary } = await runOnCheckout(
    projectWith(planned).commit({ ...WORK, ...STRAY }),
  );
  expect(status).toBe(1);
  expect(outputs).toMatchObject({ verdict: "fail", errors: "2", warnings: "0" });
  expect(commands.map(({ name, properties }) => `${name} ${properties.file}:${properties.line}`)).toEqual([
    "error ops/deploy.sh:2",
    `error ${DOD}:9`,
  ]);
  expect(summary).toContain("ops/deploy.sh");
});

test("a malformed plan is the verdict error, with its report and summary written", async () => {
  const origin = projectWith({ ...contract(), [PLAN]: '{\n  "files_to_touch": [\n}\n' }).commit(WORK);
  const { status, outputs, commands, summary, stderr } = await runOnCheckout(origin, { start: startBundle });
  expect({ status, stderr, verdict: outputs.verdict, trust: outputs.trust }).toEqual({
    status: 1,
    stderr: "",
    verdict: "error",
    trust: "",
  });
  expect(commands).toMatchObject([{ name: "error", properties: { file: PLAN, line: "3" } }]);
  expect(summary).toContain("contract-malformed");
});

test("the base is the branch as it is now, not as the payload remembers it", async () => {
  const origin = projectWith(contract({ allow: ["src/**", "ops/**"] })).commit({ ...WORK, ...STRAY });
  const { report } = await runOnCheckout(origin.onMain({ [PLAN]: plan() }), { staleBase: "main~1" });
  expect(findingsOf(report)).toEqual(["out-of-scope ops/deploy.sh"]);
});

test("under a stacked pull request the policy is the default branch's, and the base is not guarded", async () => {
  const origin = projectWith()
    .switch("main")
    .branch("lower")
    .commit({ ...contract(), [POLICY]: "mode: report\n" });
  origin.git("switch", "--quiet", "-C", "pr");
  const { status, outputs } = await runOnCheckout(origin.commit({ ...WORK, ...STRAY }), { base: "lower" });
  expect({ status, trust: outputs.trust }).toEqual({ status: 1, trust: "sequenced" });
});

test("in report mode the verdict is fail and the step passes", async () => {
  const origin = projectWith({ ...contract(), [POLICY]: "mode: report\n" }).commit({ ...WORK, ...STRAY });
  const { status, outputs } = await runOnCheckout(origin);
  expect({ status, verdict: outputs.verdict }).toEqual({ status: 0, verdict: "fail" });
});

test("the payload's author and draft state count", async () => {
  const origin = projectWith({ ...contract(), [POLICY]: 'exempt: { authors: ["renovate[bot]"] }\n' }).commit({
    "src/mail.ts": "new\n",
  });
  const verdictWith = async (pullRequest) => (await runOnCheckout(origin, { pullRequest })).outputs.verdict;
  expect(await verdictWith({})).toBe("fail");
  expect(await verdictWith({ draft: true })).toBe("pass");
  expect(await verdictWith({ user: { login: "renovate[bot]" } })).toBe("skipped");
});

test.each([
  [
    { task: "second" },
    {
      ...contract({ folder: ".mnm/tasks/first", task: "first" }),
      ...contract({ folder: ".mnm/tasks/second", task: "second" }),
    },
    "second",
  ],
  [
    { dod: "./docs/dod.md", plan: "docs/plan.json" },
    { "docs/dod.md": dod({ task: "moved" }), "docs/plan.json": plan() },
    "moved",
  ],
  [{ spec: "task.md" }, { "task.md": dod({ task: "spec", scope: ["src/"] }) }, "spec"],
])("the inputs %j choose the contract", async (inputs, files, task) => {
  const { report } = await runOnCheckout(projectWith(files).commit(WORK), { inputs });
  expect(report).toMatchObject({ verdict: "pass", contract: { task } });
});

test("action.yml declares every output that a run sets", async () => {
  const action = parse(fs.readFileSync(new URL("../../action.yml", import.meta.url), "utf8"));
  const { outputs } = await runOnCheckout(projectWith(contract()).commit(WORK));
  expect(Object.keys(action.outputs)).toEqual(expect.arrayContaining(Object.keys(outputs)));
  expect(action.runs).toEqual({ using: "node24", main: "dist/index.js" });
});
