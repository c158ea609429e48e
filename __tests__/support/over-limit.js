// For each limit, a repository and a command line that go past it. The tests and the benchmark share them.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { importCommits, times } from "./history.js";

export const MEMORY_CAP = { NODE_OPTIONS: "--max-old-space-size=256" };

const MIB = 2 ** 20;
const CHECK = { args: ["check", "--base", "main", "--head", "pr"] };
const [DOD, PLAN, ANCHORS, POLICY] = [
  ".mnm/dod.lock.md",
  ".mnm/plan.json",
  ".mnm/anchors.json",
  ".github/mnm-gate.yml",
];
const SMALL_DOD = "# Task\n\n## Acceptance criteria\n\n- **A1** It works.\n";
const planAllowing = (allowlist) =>
  JSON.stringify({ files_to_touch: [], write_scope_allowlist: allowlist, acceptance_slice_map: { A1: ["src/a"] } });

const git = (cwd, args, input) => execFileSync("git", args, { cwd, input, env: process.env, encoding: "utf8" }).trim();

function withOnMain(files, moreCommits = 0) {
  return (folder) => {
    git(folder, ["init", "--quiet", "--initial-branch=main"]);
    importCommits(folder, [
      { branch: "main", files: { [DOD]: SMALL_DOD, [PLAN]: planAllowing(["src/"]), ...files() } },
      { branch: "pr", from: "refs/heads/main", files: { "src/a": "" } },
      ...times(moreCommits, () => ({ branch: "pr" })),
    ]);
    return CHECK;
  };
}

/** Each level holds the one below it a hundred times. */
function withNestedTrees(levels) {
  return (folder) => {
    withOnMain(() => ({}))(folder);
    let entry = `100644 blob ${git(folder, ["rev-parse", "pr:src/a"])}`;
    for (let level = 0; level < levels; level++) {
      entry = `040000 tree ${git(folder, ["mktree"], times(100, (name) => `${entry}\t${name}\n`).join(""))}`;
    }
    git(folder, [
      "branch",
      "--force",
      "pr",
      git(folder, ["commit-tree", "-m", "Many", "-p", "main", entry.slice(-40)]),
    ]);
    return CHECK;
  };
}

function withReport(write) {
  return (folder) => {
    withOnMain(() => ({}))(folder);
    write(path.join(folder, "junit.xml"));
    return { args: [...CHECK.args, "--results", "junit.xml"] };
  };
}

const aliasLevel = (level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]\n`;

/** Each name starts with its limit's. */
export const OVER_LIMIT = {
  dodBytes: withOnMain(() => ({ [DOD]: SMALL_DOD + "text\n".repeat(4 * MIB) })),
  dodNesting: withOnMain(() => ({ [DOD]: `${SMALL_DOD}\n${">".repeat(400_000)} deep\n` })),
  criteria: withOnMain(() => ({ [DOD]: SMALL_DOD + times(20_000, (n) => `- **B${n}** It works.\n`).join("") })),
  "jsonBytes (plan)": withOnMain(() => ({ [PLAN]: `[${"1,".repeat(10 * MIB)}]` })),
  "jsonBytes (anchors)": withOnMain(() => ({ [ANCHORS]: `[${"1,".repeat(10 * MIB)}]` })),
  "nesting (plan)": withOnMain(() => ({ [PLAN]: "[".repeat(MIB) })),
  "nesting (anchors)": withOnMain(() => ({ [ANCHORS]: '{"a":'.repeat(200_000) })),
  "nesting (policy, brackets)": withOnMain(() => ({ [POLICY]: `tests: ${"[".repeat(60_000)}` })),
  "nesting (policy, dashes)": withOnMain(() => ({ [POLICY]: `tests:\n  ${"- ".repeat(30_000)}a` })),
  "nesting (policy, indents)": withOnMain(() => ({ [POLICY]: times(200, (n) => `${" ".repeat(n)}a:\n`).join("") })),
  policyBytes: withOnMain(() => ({ [POLICY]: "# comment\n".repeat(MIB) })),
  yamlAliases: withOnMain(() => ({ [POLICY]: `a0: &a0 [x]\n${times(12, aliasLevel).join("")}` })),
  logBytes: withOnMain(() => ({ ".mnm/verdict.log": "{}\n".repeat(6 * MIB) })),
  auditBytes: (folder) => {
    fs.writeFileSync(path.join(folder, "audit.json"), "");
    fs.truncateSync(path.join(folder, "audit.json"), 300 * MIB);
    return { args: ["audit", "merge", "audit.json"] };
  },
  hookBytes: () => ({ args: ["hook"], input: " ".repeat(65 * MIB) }),
  anchoredBytes: withOnMain(() => ({
    "data.bin": "x".repeat(3 * MIB),
    [ANCHORS]: JSON.stringify({ recipes: times(100, () => ({ path: "data.bin", sha: "0" })) }),
  })),
  taskBytes: withOnMain(() =>
    Object.fromEntries(times(129, (n) => [`.mnm/tasks/${n}/plan.json`, `${n}`.padEnd(2 * MIB)])),
  ),
  resultBytes: withReport((file) => {
    fs.writeFileSync(file, "");
    fs.truncateSync(file, 300 * MIB);
  }),
  resultNesting: withReport((file) => fs.writeFileSync(file, "<testsuite>".repeat(MIB))),
  testCases: withReport((file) => fs.writeFileSync(file, `<testsuite>${"<testcase/>".repeat(2 * MIB)}</testsuite>`)),
  patternLength: withOnMain(() => ({ [PLAN]: planAllowing(["*a".repeat(500_000)]) })),
  braceExpansions: withOnMain(() => ({ [PLAN]: planAllowing(["{a,b}".repeat(200)]) })),
  patterns: withOnMain(() => ({ [PLAN]: planAllowing(times(30_000, (n) => `${n}/${"{a,b}".repeat(8)}`)) })),
  "changedFiles (a million)": withNestedTrees(3),
  "changedFiles (ten billion)": withNestedTrees(5),
  commits: withOnMain(() => ({}), 100_000),
};
