import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { importCommits, times } from "../__tests__/support/history.js";
import { check } from "./commands.js";
import { git } from "./repositories.js";

const [CRITERIA, PER_FILE, OWN_FILES] = [50, 50, 20];
const SAXES = createRequire(import.meta.url).resolve("saxes");

/** A change that writes 20 test files, a report of `cases`, and the XML library's own pass over that report. */
export function withResults(home, cases, withFiles) {
  const folder = fs.mkdtempSync(path.join(home, "results-"));
  const ids = times(CRITERIA, (n) => `A${n + 1}`);
  const fileOf = (n) => `test/part${n}.test.js`;
  // A tenth of the other files were written for earlier tasks, with the same ids.
  const titlesOf = (n) =>
    ids.map((id, at) => `${n < OWN_FILES || n % 10 === 0 ? `${id} ` : ""}writes row ${at} of part ${n}`);
  const source = (n) =>
    `describe("part${n}", () => {\n${titlesOf(n)
      .map((title) => `test("${title}", run);\n`)
      .join("")}});\n`;
  const map = Object.fromEntries(ids.map((id) => [id, ["src/a.js"]]));
  const contract = {
    ".mnm/dod.lock.md": `# Task\n\n## Acceptance criteria\n\n${ids.map((id) => `- **${id}** It works.\n`).join("")}`,
    ".mnm/plan.json": JSON.stringify({
      files_to_touch: [],
      write_scope_allowlist: ["src/", "test/"],
      acceptance_slice_map: map,
    }),
  };
  const work = { "src/a.js": "run();\n", ...Object.fromEntries(times(OWN_FILES, (n) => [fileOf(n), source(n)])) };
  git(folder, "init", "--quiet", "--initial-branch=main");
  importCommits(folder, [
    { branch: "main", files: contract },
    { branch: "pr", from: "refs/heads/main", files: work },
  ]);

  const suite = (n) => {
    const file = withFiles ? ` file="${fileOf(n)}"` : "";
    const one = (title) =>
      `<testcase classname="part${n} ${title}" name="part${n} ${title}" time="0.001"${file}>\n</testcase>\n`;
    return `<testsuite name="part${n}">\n${titlesOf(n).map(one).join("")}</testsuite>\n`;
  };
  const report = path.join(folder, "junit.xml");
  fs.writeFileSync(report, `<testsuites>\n${times(cases / PER_FILE, suite).join("")}</testsuites>\n`);
  const parse = 'new (require(process.argv[1]).SaxesParser)().write(fs.readFileSync(process.argv[2], "utf8")).close()';
  const ours = check(folder);
  return {
    ours: { ...ours, argv: [...ours.argv, "--results", report] },
    library: { argv: [process.execPath, "-e", parse, SAXES, report] },
  };
}
