// The manual's commands that no other test plays, and the proof that none is left out.
import fs from "node:fs";
import { WORK, contract, projectWith } from "../support/contract.js";
import { PAGES, blocksIn, readProjectFile, sectionsOf } from "../support/docs.js";
import { TOKEN, hubWithPull } from "../support/github/index.js";
import { callCli } from "../support/in-process.js";
import { temporaryFolder } from "../support/repo.js";
import { onPosix, runScript } from "../support/run.js";
import { pathWith } from "../agents/hook-calls.js";

test("each block of commands is one that a test runs, by its heading", () => {
  const tests = fs.readdirSync(new URL(".", import.meta.url)).map((name) => readProjectFile(`__tests__/docs/${name}`));
  const headings = PAGES.flatMap((page) => sectionsOf(page).filter(({ text }) => text.includes("```sh\n")));
  expect(headings.map(({ heading }) => heading).filter((heading) => !tests.join().includes(`"${heading}"`))).toEqual(
    [],
  );
});

test("each command and flag that a page names is one that the CLI has", async () => {
  const named = PAGES.flatMap((page) => readProjectFile(page).match(/(?<=`)mnm-gate [a-z][^`]*(?=`)/g) ?? []);
  const lines = [...new Set(named)];
  const unknown = [];
  for (const line of lines) {
    const [command] = /(?<= )(audit merge|plan accept|[a-z-]+)/.exec(line);
    const { stdout } = await callCli(temporaryFolder(), [...command.split(" "), "--help"]);
    const words = [`Usage: mnm-gate ${command}`, ...(line.match(/--[a-z-]+/g) ?? [])];
    unknown.push(...words.filter((word) => !stdout.includes(word)).map((word) => `${line}: ${word}`));
  }
  expect([lines.length > 10, unknown]).toEqual([true, []]);
});

test("the commands that install and test are those that the install check and CI run", () => {
  const [install, , , inClone] = blocksIn("README.md", "sh", "Get started");
  expect(readProjectFile("scripts/install-check.sh")).toContain(install.slice(0, install.indexOf(' "')));
  const [demo, test] = inClone.split("\n");
  expect(readProjectFile("scripts/install-check.sh")).toContain(demo);
  expect(readProjectFile(".ci/run")).toContain(test.replace(" && ", "\n"));
});

onPosix("the hooks are installed and found well", async () => {
  const env = { PATH: pathWith({ cli: true }) };
  const result = await runScript(projectWith(), blocksIn("docs/hooks.md", "sh", "Hooks in coding agents")[0], { env });
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining("Nothing to mend") });
});

onPosix("a pull request is checked from a terminal", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  const command = blocksIn("docs/github.md", "sh", "From a terminal")[0].replace("OWNER/REPO#N", "acme/billing#1");
  const env = { ...hub.terminalEnv, GITHUB_TOKEN: "", GH_TOKEN: "" };
  const { stdout } = await runScript(temporaryFolder(), `gh() { echo ${TOKEN}; }\n${command}`, { env });
  expect(stdout).toMatch(/^mnm-gate: Passed\n.*\nHeld to .*merged on main/);
});

onPosix("a criterion is tied to a test that was red on the base", async () => {
  const test =
    'const test = require("node:test");\ntest("A1 reminds", () => require("node:assert").equal(require("../src/due.js"), 2));\n';
  const repo = projectWith(
    { "src/due.js": "module.exports = 1;\n", ".gitignore": "reports/\n" },
    contract({ allow: ["src/", "test/"], map: { A1: ["src/due.js"] } }),
  );
  repo.commit({ "src/due.js": "module.exports = 2;\n", "test/due.test.js": test });
  const { stdout } = await runScript(repo, blocksIn("docs/test-results.md", "sh", "Test results")[0]);
  expect(stdout).toMatch(/^mnm-gate: Passed\n[^]*tests passed/m);
});

onPosix("an edited test is shown to hide a change of behaviour", async () => {
  const withFee = (fee) => ({
    "src/fee.js": `module.exports = ${fee};\n`,
    "test/fee.test.js": `const test = require("node:test");\ntest("fee", () => require("node:assert").equal(require("../src/fee.js"), ${fee}));\n`,
  });
  const repo = projectWith({ ".gitignore": "reports/\n", ...withFee(1) }).commit(withFee(2));
  const { stdout } = await runScript(
    repo,
    blocksIn("docs/test-results.md", "sh", "The base's tests on the new code")[0],
  );
  expect(stdout).toMatch(/warning test-masked.*\n +test\/fee.test.js/);
});

onPosix("the audit of a range writes the page that the manual says to open", async () => {
  const repo = projectWith(contract()).switch("main").commit(WORK);
  const { status } = await runScript(repo, blocksIn("docs/audit.md", "sh", "The audit")[0].replace("~100", "~1"));
  expect([status, fs.existsSync(repo.path("audit/audit.html"))]).toEqual([0, true]);
});
