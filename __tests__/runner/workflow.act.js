// Run only by scripts/act.sh: act opens a socket toward a public address at start, so it must have no network.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { blocksIn } from "../support/docs.js";
import { TOKEN, eventOf, hubWithPull } from "../support/github/index.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { runProgram } from "../support/run.js";

async function runWorkflow(hub) {
  if (Object.keys(os.networkInterfaces()).join() !== "lo") throw new Error("Run this through scripts/act.sh.");
  const action = temporaryFolder();
  for (const name of ["action.yml", "dist"]) {
    fs.cpSync(fileURLToPath(new URL(`../../${name}`, import.meta.url)), path.join(action, name), { recursive: true });
  }
  const event = { ...eventOf(hub.pulls[0]), action: "opened", repository: { default_branch: "main" } };
  const repo = new TestRepo().commit({
    ".github/workflows/mnm-gate.yml": blocksIn("README.md", "yaml")[0],
    "event.json": JSON.stringify(event),
  });
  const env = { ...hub.env, GITHUB_REPOSITORY: "acme/billing" };
  const home = temporaryFolder();
  const { status, stdout, stderr } = await runProgram(
    "act",
    [
      ...["pull_request", "--eventpath", "event.json", "--secret", `GITHUB_TOKEN=${TOKEN}`],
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
