import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { REFUSALS } from "../../src/model/finding.ts";
import { RULES } from "../../src/rules/all.ts";
import { LIMITS } from "../../src/model/limits.ts";
import { plainWorkflow } from "../../src/agents/setup/workflow-templates.ts";
import { DEFAULT_ACTION } from "../../src/agents/setup/workflows.ts";
import { parsePattern } from "../../src/model/paths/pattern.ts";
import { buildPolicy } from "../../src/model/policy/policy.ts";
import { STANCES } from "../../src/tasks/stance.ts";
import { policySchema } from "../../src/engine/policy-file.ts";
import { DOD, PLAN, WORK, contract, plan, projectWith } from "../support/contract.js";
import { PAGES, blocksIn, readProjectFile } from "../support/docs.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { CLI_SCRIPT, onPosix, runCli, runScript } from "../support/run.js";

const inProject = (file) => new URL(`../../${file}`, import.meta.url);

test("the README's workflow is the one that init writes", () => {
  expect(blocksIn("README.md", "yaml")[0]).toBe(plainWorkflow(DEFAULT_ACTION));
});

test("the README's output is the demo's, which leaves nothing behind", async () => {
  const temp = temporaryFolder();
  const { status, stdout } = await runCli(temp, ["demo"], { env: { TMPDIR: temp, TEMP: temp } });
  expect([status, stdout.match(/\(exit \d\)/g), fs.readdirSync(temp)]).toEqual([0, ["(exit 0)", "(exit 4)"], []]);
  for (const part of blocksIn("README.md", "text", "What it checks")[0].split("…\n"))
    expect(stdout).toContain(part.trim());
});

test.each(PAGES)("every link in %s leads to a file and a heading", (page) => {
  const broken = [...readProjectFile(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file === "" ? page : path.posix.join(path.posix.dirname(page), file);
      if (!fs.existsSync(inProject(target))) return true;
      const slug = (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-");
      return (
        anchor !== "" &&
        !readProjectFile(target)
          .match(/(?<=^#+ ).*/gm)
          .map(slug)
          .includes(anchor)
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("every rule has its outline and its default, and every refusal is explained", () => {
  const rules = readProjectFile("docs/rules.md");
  for (const { id, severity } of RULES) {
    const section = rules.split(/^#+ /m).find((part) => part.startsWith(`\`${id}\``));
    expect(section.match(/(?<=^- \*\*)\w+/gm)).toEqual(["Default", "What", "Why", "Fails", "Fix"]);
    expect(section).toContain(`**Default:** ${severity}`);
  }
  for (const id of Object.keys(REFUSALS)) expect(rules).toContain(`\`${id}\``);
});

test("every limit, policy key, input and output is documented", () => {
  const limits = readProjectFile("docs/limits.md").replace(/ +/g, " ");
  for (const [value, what] of Object.values(LIMITS))
    expect(limits).toContain(`| ${value.toLocaleString("en")} | ${what} |`);
  expect(Object.keys(parse(blocksIn("docs/policy.md", "yaml")[0])).sort()).toEqual(
    Object.keys(policySchema.shape).sort(),
  );
  const { inputs, outputs } = parse(readProjectFile("action.yml"));
  const pages = readProjectFile("docs/github.md") + readProjectFile("docs/audit.md");
  for (const name of Object.keys({ ...inputs, ...outputs })) expect(pages).toMatch(new RegExp(`\`${name}[\`:]`));
});

test("the built-in lists are the policy's", () => {
  const policy = buildPolicy();
  const expanded = (patterns) => patterns.flatMap(({ alternatives }) => alternatives);
  const documented = blocksIn("docs/policy.md", "text", "Built-in lists").map((block) =>
    expanded(
      block
        .trim()
        .split("\n")
        .map((line) => parsePattern(line)),
    ),
  );
  expect(documented).toEqual([policy.protected, policy.tests].map(({ patterns }) => expanded(patterns)));
});

test("the README lists every page, the architecture every folder, and the command line's every stance", () => {
  for (const page of PAGES.slice(1)) expect(readProjectFile("README.md")).toContain(`](${page})`);
  const rows = readProjectFile("docs/architecture.md").match(/^\| `[^|]+/gm);
  const folders = fs.readdirSync(inProject("src")).filter((name) => !name.includes("."));
  expect(rows.join("").match(/\w+/g).sort()).toEqual(folders.sort());
  for (const stance of Object.keys(STANCES).filter((name) => name !== "retriedPhase"))
    expect(readProjectFile("docs/cli.md")).toContain(`\n| ${stance} `);
});

onPosix("the library's example runs as it is written", async () => {
  const repo = projectWith({ ".gitignore": "node_modules\n" }, contract()).commit(WORK);
  const print = "console.log(JSON.stringify([verdict, findings, allowed, reason, changes.length]));";
  repo.write({ "node_modules/program.mjs": blocksIn("docs/cli.md", "js")[0] + print });
  fs.symlinkSync(inProject(""), repo.path("node_modules/mnm-gate"));
  const { stdout } = await runScript(repo.folder, `"${process.execPath}" node_modules/program.mjs`);
  expect(JSON.parse(stdout)).toEqual(["pass", [], false, expect.stringContaining("write_scope_allowlist"), 1]);
});

onPosix("the README's commands lead to a pass, with no contract", async () => {
  const [, init, check] = blocksIn("README.md", "sh", "Get started");
  const repo = projectWith().switch("main");
  await runScript(repo, init);
  expect(fs.readFileSync(repo.path(".github/workflows/mnm-gate.yml"), "utf8")).toContain("uses: OWNER/REPO@v1");
  repo.commit().branch("work").commit(WORK);
  expect((await runScript(repo, check)).stdout).toMatch(/^mnm-gate: Passed\b/);
});

test("the sample contract passes work that keeps to it", async () => {
  const [dod, samplePlan] = ["markdown", "json"].map((language) => blocksIn("docs/contract.md", language)[0]);
  const repo = new TestRepo().commit({ [DOD]: dod, [PLAN]: samplePlan }).branch("pr");
  repo.write({ "src/reminders/due.ts": "remind();\n", "src/customers.ts": "optOut();\n" });
  expect((await runCli(repo, ["check"])).stdout).toMatch(/^mnm-gate: Passed\n/);
});

onPosix("the task from start to end runs as it is written", async () => {
  const home = new TestRepo(temporaryFolder(), { init: false });
  const scripts = {
    "mnm-gate": CLI_SCRIPT,
    editor: `sed -i.old -e 's/<path>/src\\//' -e 's/<[^!][^>]*>/It works./' "$1" && rm "$1.old"`,
    planner: `grep -q "Criterion ids" && echo '${plan()}'`,
    executor: "mkdir src && echo done > src/due.ts",
  };
  for (const [name, script] of Object.entries(scripts))
    fs.writeFileSync(home.path(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  home.git("clone", "--bare", new TestRepo().commit().folder, "origin");
  home.git("clone", "origin", "project");
  const agents = { EDITOR: "editor", PLANNER: "planner", EXECUTOR: "executor", CRITIC: "true" };
  const env = { ...agents, PATH: home.folder + path.delimiter + process.env.PATH };
  const { status, stdout } = await runScript(
    home.path("project"),
    blocksIn("docs/roles.md", "sh", "A task with a plan and roles")[0],
    { env },
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Passed\n.*\n.*by the author before the work/)]);
});
