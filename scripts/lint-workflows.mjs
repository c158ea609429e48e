// Checks our workflows, and every sample one in the README and the docs, with actionlint and zizmor from PATH.
import { spawnSync } from "node:child_process";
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
const workflows = [...inFolder(".github/workflows", ".yml"), ...samples];

for (const [program, ...args] of [
  ["actionlint", ...workflows],
  [
    "zizmor",
    "--offline",
    "--quiet",
    "--config",
    ".github/zizmor.yml",
    "action.yml",
    ".github/dependabot.yml",
    ...workflows,
  ],
]) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  console.log(`${program}: ${error?.message ?? `exit ${status} for ${workflows.length} workflows`}`);
  if (status !== 0) process.exitCode = 1;
}
fs.rmSync(folder, { recursive: true });
