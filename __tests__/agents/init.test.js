import fs from "node:fs";
import { parse } from "yaml";
import { readPolicy } from "../../src/engine/policy-file.ts";
import { ISSUE_FORM_PATH, isGateWorkflow, isWorkflowPath, isWrittenByInit } from "../../src/model/policy/adoption.ts";
import { POLICY } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { TestRepo } from "../support/repo.js";
import { onPosix } from "../support/run.js";

const SETTINGS = ".claude/settings.json";
const WORKFLOW = ".github/workflows/mnm-gate.yml";
const init = (repo, ...flags) => callCli(repo, ["init", ...flags]);

test.each([
  [[], "enforce"],
  [["--report"], "report"],
])("init %j writes a workflow, a policy and instructions, and says what is next", async (flags, mode) => {
  const repo = new TestRepo();
  const { status, stdout } = await init(repo, ...flags);
  expect([status, stdout]).toEqual([0, expect.stringContaining("No pull request needs a contract.")]);
  expect(repo.commit().git("ls-files").split("\n")).toEqual(
    expect.arrayContaining([ISSUE_FORM_PATH, POLICY, WORKFLOW, "AGENTS.md"]),
  );
  expect(readPolicy(repo.read(POLICY))).toMatchObject({ mode, reviewAccepts: true, exempt: { authors: [] } });
});

test.each([
  [[], {}, ["notice", false, false]],
  [["--strict"], {}, ["error", true, true]],
  [["--all"], {}, ["error", false, true]],
  [[], { ".mnm/dod.lock.md": "" }, ["error", false, true]],
  [["--strict"], { [POLICY]: "rules: { contract-missing: off }\n" }, ["off", false, false]],
  [[], { [POLICY]: "partial: true\n" }, [undefined, false, true]],
])("init %j beside %j has AGENTS.md ask for a contract only where the policy does", async (flags, files, expected) => {
  const repo = new TestRepo().write(files);
  await init(repo, ...flags);
  const { rules, blockDoubts, issues } = readPolicy(repo.read(POLICY));
  expect([rules["contract-missing"], blockDoubts, repo.read("AGENTS.md").includes("mnm-gate start")]).toEqual(expected);
  expect([issues, fs.existsSync(repo.path(ISSUE_FORM_PATH))]).toEqual([!(POLICY in files), !(POLICY in files)]);
});

test("it warns of the placeholder, until --action replaces it in the workflow and the install command", async () => {
  const repo = new TestRepo();
  expect((await init(repo)).stdout).toContain("mnm-gate/mnm-gate@v1 in these files is a placeholder");
  expect((await init(repo, "--action", "acme/gate@v1.2.0")).stdout).not.toContain("placeholder");
  expect(repo.read(WORKFLOW)).toContain("uses: acme/gate@v1.2.0");
  expect(repo.read("AGENTS.md")).toMatch(/npm install .*github\.com\/acme\/gate\.git#v1\.2\.0"/);
  expect((await init(repo)).stdout).not.toMatch(/placeholder|created|extended/);
  await init(repo.write({ "AGENTS.md": null }));
  expect(repo.read("AGENTS.md")).toContain("acme/gate.git#v1.2.0");
});

test.each(["acme/gate", "acme/gate@v1\n      - run: ls", ""])("--action %j is refused", async (name) => {
  const repo = new TestRepo();
  const { status, stderr } = await init(repo, "--action", name);
  expect([status, stderr, repo.git("status", "--porcelain")]).toEqual([
    2,
    expect.stringContaining("OWNER/REPO@REF"),
    "",
  ]);
});

test("every file that it writes is one that the pull request which adds the gate may hold", async () => {
  const repo = new TestRepo();
  await init(repo, "--agents", "claude,codex,copilot,gemini,opencode,cursor,kiro");
  const files = repo.commit().git("ls-files").split("\n");
  const others = files.filter((file) => !isWrittenByInit(file));
  expect(others.map((file) => isWorkflowPath(file) && isGateWorkflow(repo.read(file)))).toEqual([true]);
});

test("the policy knows agents by their commits' addresses, and no person", async () => {
  const repo = new TestRepo();
  await init(repo);
  const { committers, tasks } = readPolicy(repo.read(POLICY)).governs;
  const names = ["198982749+copilot", "41898282+claude[bot]", "161369871+google-labs-jules[bot]", "1+claudet", "2+ana"];
  const known = names.map((name) => committers.matches(`${name}@users.noreply.github.com`));
  expect([tasks, known]).toEqual([true, [true, true, true, false, false]]);
});

test("--all governs everyone, and exempts the bots that are configured but never a workflow's", async () => {
  const configured = [
    ".github/dependabot.yml",
    "renovate.json5",
    "release-please-config.json",
    ".changeset/config.json",
  ];
  const repo = new TestRepo().write(Object.fromEntries(configured.map((file) => [file, "{}"])));
  expect((await init(repo, "--all")).stdout).toContain("github-actions[bot] is not exempt");
  const { governs, exempt } = parse(repo.read(POLICY));
  expect([governs, exempt.authors]).toEqual([undefined, ["dependabot[bot]", "renovate[bot]", "release-please[bot]"]]);
});

test("--claude gives only the executor tools that write, and nobody a tool that starts agents", async () => {
  const repo = new TestRepo();
  await init(repo, "--claude");
  const toolsOf = (role) => parse(repo.read(`.claude/agents/mnm-${role}.md`).split("---")[1]).tools;
  expect(["planner", "critic"].map(toolsOf)).toEqual(["Read, Grep, Glob", "Read, Grep, Glob"]);
  expect(toolsOf("executor")).toMatch(/^(?!.*(Task|Agent)).*Edit, Write/);
  expect(Object.keys(JSON.parse(repo.read(SETTINGS)).hooks)).toEqual([
    "PreToolUse",
    "Stop",
    "SubagentStop",
    "SessionStart",
  ]);
});

test("it keeps what is in existing files, and a second run changes nothing", async () => {
  const own = {
    permissions: { allow: ["Bash(ls)"] },
    hooks: { Stop: [{ hooks: [{ type: "command", command: "say" }] }] },
  };
  const repo = new TestRepo().write({
    [POLICY]: "partial: true\n",
    "AGENTS.md": "# Ours\r\n",
    [SETTINGS]: JSON.stringify(own),
  });
  await init(repo, "--claude");
  expect(repo.read(POLICY)).toBe("partial: true\n");
  expect(repo.read("AGENTS.md")).toMatch(/^# Ours\r\n[^]*mnm-gate check/);
  expect(JSON.parse(repo.read(SETTINGS))).toMatchObject({ ...own, hooks: { Stop: [own.hooks.Stop[0], {}] } });
  await init(repo.commit(), "--claude");
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("settings that cannot be read are refused at their line, and no file is written", async () => {
  const repo = new TestRepo().commit({ [SETTINGS]: '{\n  "hooks": \n}' });
  const { status, stderr } = await init(repo, "--claude");
  expect([status, stderr, repo.git("status", "--porcelain")]).toEqual([
    2,
    expect.stringContaining(`${SETTINGS}:3`),
    "",
  ]);
});

onPosix("a CLAUDE.md that links to AGENTS.md stays a link, and gets the instructions once", async () => {
  const repo = new TestRepo().write({ "AGENTS.md": "# Ours\n" });
  fs.symlinkSync("AGENTS.md", repo.path("CLAUDE.md"));
  await init(repo, "--claude");
  expect(fs.readlinkSync(repo.path("CLAUDE.md"))).toBe("AGENTS.md");
  expect(repo.read("AGENTS.md").match(/Working under|@AGENTS/g)).toEqual(["Working under"]);
});

test("a later init does not promise that the gate will skip its pull request", async () => {
  const repo = new TestRepo();
  expect((await init(repo)).stdout).toContain("The gate skips the pull request");
  expect((await init(repo.commit(), "--tests")).stdout).toContain("a change to a workflow needs a reviewer");
});
