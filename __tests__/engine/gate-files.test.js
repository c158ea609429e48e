import fs from "node:fs";
import { withHooks } from "../../src/agents/setup/hook-files.ts";
import { WIRINGS } from "../../src/agents/setup/wiring.ts";
import { CALLS, outcome } from "../agents/hook-calls.js";
import { POLICY, WORK, contract, projectWith } from "../support/contract.js";
import { fetchOn, hubWithPull } from "../support/github/index.js";
import { callCli } from "../support/in-process.js";
import { errorsIn, findingsOf } from "../support/judge.js";

const [GITLAB, SETTINGS] = [".gitlab-ci.yml", ".claude/settings.json"];
const PIPELINE = { [GITLAB]: "gate:\n  script:\n    - npx mnm-gate check\n" };
const OPEN_SCOPE = contract({ allow: ["src/", ".*", ".*/**", "shared/"] });
const emptied = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, "{}\n"]));

test("every client's hooks, as init writes them, are protected, and so is a GitLab pipeline that runs the gate", async () => {
  const hooks = Object.values(WIRINGS).flatMap(({ hooks }) => hooks.map((file) => [file.path, withHooks(file)]));
  const files = { ...Object.fromEntries(hooks), ...PIPELINE };
  const repo = projectWith(files, OPEN_SCOPE).commit({ ...WORK, ...emptied(files), [SETTINGS]: null });
  expect((await errorsIn(repo)).sort()).toEqual(
    Object.keys(files)
      .map((path) => `protected-path ${path}`)
      .sort(),
  );
});

test("a file that only mentions the gate is not, and nor is one to which the change adds it", async () => {
  const files = {
    [GITLAB]: "# Add mnm-gate check here one day.\ntest: { script: npm test }\n",
    [SETTINGS]: JSON.stringify({ permissions: { allow: ["Bash(npx mnm-gate check:*)"] } }),
  };
  expect(await errorsIn(projectWith(files, OPEN_SCOPE).commit({ ...WORK, ...emptied(files), ...PIPELINE }))).toEqual(
    [],
  );
});

test("where the settings are a link, its target is protected", async () => {
  const shared = { "shared/claude.json": '{ "command": "mnm-gate hook" }\n' };
  const repo = projectWith(OPEN_SCOPE)
    .switch("main")
    .write({ ...shared, ".claude/keep": "" });
  fs.symlinkSync("../shared/claude.json", repo.path(SETTINGS));
  repo.commit().switch("pr").git("rebase", "main");
  expect(await errorsIn(repo.commit({ ...WORK, ...emptied(shared) }))).toEqual(["protected-path shared/claude.json"]);
});

test("why and the hook agree with check, also from the memo and as soon as the base gains the file", async () => {
  const repo = projectWith(OPEN_SCOPE);
  const write = () => outcome(repo, CALLS.claude.tool("Write", { file_path: GITLAB }));
  expect([await write(), await write()]).toEqual(["allowed", "allowed"]);
  repo.onMain(PIPELINE);
  expect([await write(), await write()]).toEqual(Array(2).fill(expect.stringContaining("protected-path")));
  expect(await callCli(repo, ["why", GITLAB])).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("protected"),
  });
});

test("the Action's thin clone finds them with no further fetch", async () => {
  const runWith = async (files) => {
    const origin = projectWith({ [POLICY]: "mode: enforce\n", ...files }, OPEN_SCOPE);
    const hub = await hubWithPull(origin.commit({ ...WORK, [GITLAB]: "{}\n" }));
    return [findingsOf((await fetchOn(hub)).report), hub.count(/^git connect/)];
  };
  const [[, fetches], guarded] = [await runWith({}), await runWith(PIPELINE)];
  expect(guarded).toEqual([[`protected-path ${GITLAB}`], fetches]);
});
