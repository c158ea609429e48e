import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { hubWithPull } from "../support/github/index.js";
import { callCli } from "../support/in-process.js";
import { temporaryFolder } from "../support/repo.js";
import { CACHED, runProgram } from "../support/run.js";

const CALLER = fileURLToPath(new URL("caller.js", import.meta.url));
const straying = () => projectWith(contract()).commit({ ...WORK, ...STRAY });

/** Calls the built library in a process of its own, which must be left as it was found. */
async function call(name, args, env) {
  const temp = temporaryFolder();
  const { status, stdout, stderr } = await runProgram(
    process.execPath,
    [...CACHED, CALLER, name, JSON.stringify(args)],
    {
      cwd: temp,
      env: { TMPDIR: temp, TEMP: temp, ...env },
    },
  );
  expect([status, stderr, fs.readdirSync(temp)]).toEqual([0, "", []]);
  const { before, after, outcome } = JSON.parse(stdout);
  expect(after).toEqual(before);
  return outcome;
}

const printed = async (where, args, env) =>
  JSON.parse((await callCli(where, [...args, "--format=json"], { env })).stdout);

test.each([
  ["check", [], {}, [], { verdict: "fail" }],
  ["check", [], { base: "nowhere" }, ["--base=nowhere"], { verdict: "error" }],
  ["why", ["ops/a"], { role: "executor" }, ["--role=executor"], { allowed: false, rule: "out-of-scope" }],
  ["audit", [], { range: "main..pr" }, ["--range=main..pr"], { verdict: "fail" }],
])("%s %j %j gives what the command prints", async (name, args, options, flags, expected) => {
  const repo = straying();
  const { value } = await call(name, [...args, { C: repo.folder, ...options }]);
  expect(value).toMatchObject(expected);
  expect(value).toEqual(await printed(repo, [name, ...args, ...flags]));
});

test.each(["check", "audit"])("%s reads a pull request as the command does", async (name) => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  const { value } = await call(name, [{ pr: "acme/billing#1" }], hub.terminalEnv);
  expect(value.verdict).toBe("pass");
  expect(value).toEqual(await printed(temporaryFolder(), [name, "--pr=acme/billing#1"], hub.terminalEnv));
});

test("behind a proxy, a caller that has never fetched is still left with Node's own dispatcher", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  const env = { ...hub.terminalEnv, http_proxy: "http://127.0.0.1:9", no_proxy: "127.0.0.1" };
  const statesUnder = async (more) => {
    const args = [CALLER, "check", JSON.stringify([{ pr: "acme/billing#1" }])];
    const { stdout } = await runProgram(process.execPath, args, { cwd: temporaryFolder(), env: { ...env, ...more } });
    return JSON.parse(stdout);
  };
  const [fetched, never] = [await statesUnder({}), await statesUnder({ CALLER_NEVER_FETCHED: "1" })];
  expect(never.outcome.value.verdict).toBe("pass");
  expect([fetched.after.dispatcher, never.after.dispatcher]).toEqual(Array(2).fill(fetched.before.dispatcher));
});

test("a context may be an object or a file, and MNM_GATE_TASK names the task", async () => {
  const repo = straying();
  const context = { waivers: [{ login: "lead", commit: repo.oid(), reason: "hotfix" }] };
  repo.write({ ".git/context.json": JSON.stringify(context) });
  for (const given of [context, repo.path(".git/context.json")])
    expect((await call("check", [{ C: repo.folder, context: given }])).value.verdict).toBe("waived");
  const { value } = await call("check", [{ C: repo.folder }], { MNM_GATE_TASK: "no-such-task" });
  expect(value.findings[0].message).toContain("no-such-task");
});

test.each([
  [{ bsae: "main" }, "Did you mean base?"],
  [{ base: 1 }, "base is not text"],
  [{ context: { draft: "yes" } }, "context.draft"],
  [{ pr: "acme/billing#1", head: "pr" }, "pr cannot be used with"],
  [{}, "not in a git repository"],
  [null, "not a set of keys"],
])("check(%j) gives the verdict error", async (options, words) => {
  const { verdict, findings } = (await call("check", [options])).value;
  expect([verdict, JSON.stringify(findings)]).toEqual(["error", expect.stringContaining(words)]);
});

test("an audit that cannot start gives the verdict error, with the cause and the cure", async () => {
  expect((await call("audit", [{ range: "main" }])).value).toMatchObject({
    verdict: "error",
    incomplete: true,
    gaps: [expect.stringMatching(/is not a range.*Write it as A\.\.B/)],
  });
});

test("why rejects with the rule, the fix and the place", async () => {
  const repo = projectWith(contract(), { [POLICY]: "\nmode: reprot\n" });
  expect((await call("why", ["src/a", { C: repo.folder }])).error).toMatchObject({
    isError: true,
    rule: "policy-malformed",
    fix: expect.stringContaining("report"),
    location: { path: POLICY, line: 2 },
  });
  expect((await call("why", [])).error.fix).toBe("Call why(path, options).");
});
