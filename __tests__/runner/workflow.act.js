// Run only by scripts/act.sh: act opens a socket toward a public address at start, so it must have no network.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { blocksIn } from "../support/docs.js";
import { TOKEN, eventOf, hubWithPull } from "../support/github/index.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { runCli, runProgram } from "../support/run.js";

/** Offline stand-ins for GitHub's actions, as shell lines. STORE has a folder for each of the run's artifacts. */
const STAND_INS = {
  // GitHub checks out the pull request's merge commit.
  "actions/checkout": `git clone --quiet --branch main "$ORIGIN" .
    git -c user.name=GitHub -c user.email=noreply@example.com merge --quiet --no-ff --no-edit origin/pr`,
  "actions/upload-artifact": `folder='\${{ inputs.path }}'; folder="\${folder%%/\\**}"
    if [ -d "$folder" ]; then cp -r "$folder" "$STORE/\${{ inputs.name }}"; echo artifact-id=1 >> "$GITHUB_OUTPUT"; fi`,
  "actions/download-artifact": `mkdir -p "\${{ inputs.path }}"
    cp -r "$STORE"/\${{ inputs.name || inputs.pattern }} "\${{ inputs.path }}" || true`,
};

function standInsFor(workflow) {
  return [...workflow.matchAll(/uses: (actions\/[\w-]+)@(\w+)/g)].flatMap(([, name, ref]) => {
    const folder = temporaryFolder();
    const runs = { using: "composite", steps: [{ id: "run", shell: "bash", run: STAND_INS[name] }] };
    const inputs = { path: {}, name: {}, pattern: {} };
    const outputs = { "artifact-id": { value: "${{ steps.run.outputs.artifact-id }}" } };
    fs.writeFileSync(path.join(folder, "action.yml"), JSON.stringify({ name, inputs, outputs, runs }));
    return ["--local-repository", `${name}@${ref}=${folder}`];
  });
}

async function runWorkflow(hub, { workflow = blocksIn("README.md", "yaml")[0], on = "pull_request", payload } = {}) {
  if (Object.keys(os.networkInterfaces()).join() !== "lo") throw new Error("Run this through scripts/act.sh.");
  const action = temporaryFolder();
  for (const name of ["action.yml", "dist", "setup"]) {
    fs.cpSync(fileURLToPath(new URL(`../../${name}`, import.meta.url)), path.join(action, name), { recursive: true });
  }
  const event = { ...eventOf(hub.pulls[0]), action: "opened", repository: { default_branch: "main" }, ...payload };
  const repo = new TestRepo().commit({
    ".github/workflows/mnm-gate.yml": workflow,
    "event.json": JSON.stringify(event),
  });
  const env = { ...hub.env, GITHUB_REPOSITORY: "acme/billing", ORIGIN: hub.origin.folder, STORE: temporaryFolder() };
  const home = temporaryFolder();
  const { status, stdout, stderr } = await runProgram(
    "act",
    [
      ...standInsFor(workflow),
      ...[on, "--no-skip-checkout", "--eventpath", "event.json", "--secret", `GITHUB_TOKEN=${TOKEN}`],
      ...["--local-repository", `mnm-gate/mnm-gate@v1=${action}`, "--platform", "ubuntu-latest=-self-hosted"],
      ...["--container-daemon-socket", "-", "--action-offline-mode", "--no-cache-server"],
      ...["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
      ...Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
    ],
    {
      cwd: repo.folder,
      env: { ACT_DISABLE_VERSION_CHECK: "1", HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home },
    },
  );
  return { status, log: stdout + stderr };
}

test("the node that act will find is the one that action.yml asks for", async () => {
  expect((await runProgram("node", ["--version"])).stdout).toMatch(/^v24\./);
});

test("the README's workflow passes an honest pull request", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  expect(await runWorkflow(hub)).toEqual({ status: 0, log: expect.stringContaining("mnm-gate: Passed") });
  expect(hub.checkRuns).toMatchObject([{ conclusion: "success" }]);
});

test("the README's workflow fails one that strays", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit({ ...WORK, ...STRAY }));
  expect(await runWorkflow(hub)).toEqual({
    status: 1,
    log: expect.stringContaining("::error file=ops/deploy.sh,line=2"),
  });
  expect(hub.checkRuns).toMatchObject([{ conclusion: "failure", annotations: [{ path: "ops/deploy.sh" }] }]);
});

test.each([
  ["Looks good", false],
  ["/mnm accept", true],
])("the README's workflow on the comment %j starts its job: %s", async (body, starts) => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  const payload = {
    action: "created",
    issue: { number: 1, pull_request: { url: "x" } },
    comment: hub.comment("lead", body),
  };
  const { status, log } = await runWorkflow(hub, { on: "issue_comment", payload });
  expect([status, log.includes("mnm-gate: Passed")]).toEqual([0, starts]);
});

describe("the workflow of init --tests", () => {
  async function runWith(body, { script = "node --test", base } = {}) {
    const origin = projectWith({
      ...contract({ allow: ["src/**", "test/**"] }),
      "package.json": JSON.stringify({ scripts: { test: script } }),
      ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
      ...base,
    }).commit({ ...WORK, "test/due.test.js": `require("node:test")("A1 reminds", () => { ${body} });\n` });
    const hub = await hubWithPull(origin);
    await runCli(origin, ["init", "--tests"]);
    return runWorkflow(hub, { workflow: origin.read(".github/workflows/mnm-gate.yml") });
  }

  test("passes where the criterion's test does", async () => {
    const { status, log } = await runWith("");
    expect({ status, log }).toEqual({ status: 0, log: expect.stringMatching(/mnm-gate: Passed\s*$/m) });
    expect(log).toContain("edits or removes no test");
  });

  test("shows an edited test that fails as it was", async () => {
    const base = { "test/due.test.js": 'require("node:test")("A1 reminds", () => { throw new Error(); });\n' };
    expect(await runWith("", { base })).toEqual({ status: 0, log: expect.stringContaining("warning test-masked") });
  });

  test("runs the gate after a failed test", async () => {
    expect(await runWith("throw new Error()")).toEqual({
      status: 1,
      log: expect.stringContaining("criterion-failing"),
    });
  });

  test("is no pass where the job died before it wrote a report", async () => {
    const log = expect.stringContaining("There is no test report");
    expect(await runWith("", { script: "false && node --test" })).toEqual({ status: 1, log });
  });

  test.each([
    ["pull_request", { action: "edited" }, [11]],
    ["pull_request_review", { review: { state: "approved" } }, [11]],
    ["pull_request_review", { review: { state: "commented" } }, []],
  ])("has a companion that on %s with %j re-runs the jobs %j", async (on, payload, jobs) => {
    const origin = projectWith(contract()).commit(WORK);
    const hub = await hubWithPull(origin);
    const run = { id: 7, event: "pull_request", status: "completed", conclusion: "failure", head_sha: origin.oid() };
    hub.runs = [{ ...run, path: ".github/workflows/mnm-gate.yml" }];
    hub.jobs = [{ id: 11, run_id: 7, name: "mnm-gate" }];
    await runCli(origin, ["init", "--tests"]);
    const workflow = origin.read(".github/workflows/mnm-gate-rerun.yml");
    expect([(await runWorkflow(hub, { workflow, on, payload })).status, hub.jobReruns]).toEqual([0, jobs]);
  });
});
