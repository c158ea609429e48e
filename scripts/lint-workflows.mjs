// Checks our workflows, the samples in the docs and what `init` writes, with actionlint and zizmor from PATH.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mnm-workflows-"));
const inFolder = (name, ending) =>
  fs.readdirSync(name).flatMap((file) => (file.endsWith(ending) ? `${name}/${file}` : []));

const samples = ["README.md", ...inFolder("docs", ".md")].flatMap((page) =>
  [...fs.readFileSync(page, "utf8").matchAll(/^```yaml\n([^]*?)^```$/gm)]
    .filter(([, text]) => /^jobs:/m.test(text))
    .map(([, text], index) => {
      const file = path.join(folder, `${path.basename(page, ".md")}-${index + 1}.yml`);
      fs.writeFileSync(file, text);
      return file;
    }),
);
const scripted = (test) => ["package.json", JSON.stringify({ scripts: { test } })];
const OWN_COPILOT_STEPS = `on: workflow_dispatch
permissions: {}
jobs:
  copilot-setup-steps:
    runs-on: ubuntu-latest
    steps:
    - run: make
`;
const written = [
  ...["jest", "vitest", "mocha", "node --test"].map(scripted),
  ["requirements.txt", "pytest"],
  [".github/workflows/copilot-setup-steps.yml", OWN_COPILOT_STEPS],
  ...["go.mod", "pom.xml", "build.gradle", "Cargo.toml", "README.md"].map((name) => [name, ""]),
].flatMap(([manifest, text]) => {
  const project = fs.mkdtempSync(path.join(folder, "project-"));
  execFileSync("git", ["init", "--quiet", project]);
  fs.mkdirSync(path.join(project, ".github/workflows"), { recursive: true });
  fs.writeFileSync(path.join(project, manifest), text);
  execFileSync(process.execPath, ["dist/cli.js", "init", "--tests", "--agents", "copilot", "-C", project]);
  return inFolder(path.join(project, ".github/workflows"), ".yml");
});
const workflows = [...inFolder(".github/workflows", ".yml"), ...samples, ...written];

for (const [program, ...args] of [
  ["actionlint", ...workflows],
  [
    "zizmor",
    "--offline",
    "--quiet",
    "--config",
    ".github/zizmor.yml",
    "action.yml",
    "setup/action.yml",
    ".github/dependabot.yml",
    ...workflows,
  ],
]) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  console.log(`${program}: ${error?.message ?? `exit ${status} for ${workflows.length} workflows`}`);
  if (status !== 0) process.exitCode = 1;
}
fs.rmSync(folder, { recursive: true });
