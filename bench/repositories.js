import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { importCommits, times } from "../__tests__/support/history.js";

const POLICY = { ".github/mnm-gate.yml": 'mode: enforce\nexempt:\n  authors: ["dependabot[bot]"]\n' };

export function git(folder, ...args) {
  return execFileSync("git", ["-C", folder, ...args], { encoding: "utf8" }).trim();
}

/** Keeps a repository that an earlier run has left in the same place. */
function repository(folder, commitsOf) {
  if (fs.existsSync(folder)) return folder;
  execFileSync("git", ["init", "--quiet", "--initial-branch=main", folder]);
  importCommits(folder, commitsOf());
  git(folder, "gc", "--quiet");
  return folder;
}

/** One pattern in ten has no literal prefix, and one file in ten is matched only by such a pattern. */
function layoutOf(patterns) {
  const patternOf = (n) => (n % 10 === 9 ? `**/*.kind${n}.json` : `packages/p${n}/${n % 2 ? "src/**/*.ts" : "**"}`);
  const fileOf = (index) => {
    const [n, folder] = [index % patterns, Math.floor(index / 5_000)];
    return n % 10 === 9 ? `data/d${folder}/f${index}.kind${n}.json` : `packages/p${n}/src/d${folder}/f${index}.ts`;
  };
  return { allowlist: times(patterns, patternOf), fileOf };
}

/** The criteria share out the patterns that the change writes to, so that every file is traced. */
function contractOf(task, allowlist, criteria, files, folder = ".mnm") {
  const used = allowlist.slice(0, files);
  const filesOf = (n) => used.filter((_, index) => index % criteria === n % used.length);
  const items = times(
    criteria,
    (n) => `- **A${n + 1}** Given input ${n}, when it is sent, then \`result\` is stored.\n`,
  );
  const plan = {
    files_to_touch: used,
    write_scope_allowlist: allowlist,
    acceptance_slice_map: Object.fromEntries(times(criteria, (n) => [`A${n + 1}`, filesOf(n)])),
  };
  return {
    [`${folder}/dod.lock.md`]: `# DoD: ${task}\n\nTier: M\nTask: ${task}\n\n## Acceptance criteria\n\n${items.join("")}`,
    [`${folder}/plan.json`]: JSON.stringify(plan, null, 2),
  };
}

const filled = (paths, version) => Object.fromEntries(paths.map((file) => [file, `// ${file}\n${version}\n`]));

/** main has the contract and the files, and pr edits every file: at once, or one file to each further commit. */
export function change(home, { files, commits = 1, patterns = 200, criteria = 50, stray = false }) {
  return repository(path.join(home, ["change", files, commits, patterns, criteria, stray].join("-")), () => {
    const { allowlist, fileOf } = layoutOf(patterns);
    const paths = times(files, (index) => (stray ? `elsewhere/d${index % 500}/f${index}.txt` : fileOf(index)));
    const message = "Work\n\nMnm-Role: executor";
    return [
      { branch: "main", files: filled(paths, "old") },
      { branch: "main", files: { ...POLICY, ...contractOf("bench", allowlist, criteria, files) } },
      { branch: "pr", from: "refs/heads/main", message, files: filled(paths, "new") },
      ...times(commits - 1, (n) => ({ branch: "pr", message, files: filled([paths[n % files]], n) })),
    ];
  });
}

/** Ten source files and ten test files of about 200 lines, each edited in its middle, among small source files. */
export function codeChange(home, files, readsCode) {
  return repository(path.join(home, `code-${files}-${readsCode}`), () => {
    const source = (n) =>
      `/** The total of order ${n}. */\nexport function total${n}(items: Item[]): number {\n  const net = items.reduce((sum, item) => sum + item.price, 0);\n  return Math.round(net * ${n});\n}\n\n`;
    const test = (n) =>
      `test("order ${n} adds up", () => {\n  const items = [{ name: "tea", price: ${n} }];\n  expect(total${n}(items)).toBe(${n * n});\n  expect(total${n}([])).toBe(0);\n});\n\n`;
    const version = (isNew) => {
      const text = (piece, file) =>
        times(33, (n) => piece(file * 100 + n) + (isNew && n === 16 ? piece(9_000) : "")).join("");
      return {
        ...Object.fromEntries(times(10, (n) => [`src/p${n}/cart.ts`, text(source, n)])),
        ...Object.fromEntries(times(10, (n) => [`src/p${n}/cart.test.ts`, text(test, n)])),
        ...filled(
          times(files - 20, (n) => `src/p${n % 10}/d${Math.floor(n / 5_000)}/f${n}.ts`),
          isNew ? "after" : "before",
        ),
      };
    };
    const off =
      "rules:\n  test-weakened: off\n  check-altered: off\n  criterion-hollow: off\n  test-hollow: off\n  code-faked: off\n";
    const policy = { ".github/mnm-gate.yml": readsCode ? "mode: enforce\n" : off };
    return [
      { branch: "main", files: version(false) },
      {
        branch: "main",
        files: {
          ...policy,
          ...contractOf(
            "bench",
            times(10, (n) => `src/p${n}/**`),
            5,
            10,
          ),
        },
      },
      { branch: "pr", from: "refs/heads/main", files: version(true) },
    ];
  });
}

/** A `change`, with pr checked out. */
export function checkedOut(home, options) {
  const folder = change(home, options);
  git(folder, "checkout", "--quiet", "--force", "pr");
  return folder;
}

/**
 * Merged changes of 20 files, of which one in ten strays. Of every three, one brings its own contract, one brings only
 * a contract, and one works under that and names it.
 */
export function mergedHistory(home, changes) {
  return repository(path.join(home, `history-${changes}`), () => {
    const { allowlist, fileOf } = layoutOf(200);
    const merged = (n) => {
      const [branch, task] = [`change-${n}`, `task-${n % 3 === 2 ? n - 1 : n}`];
      const contract = n % 3 === 2 ? {} : contractOf(task, allowlist, 50, 20, `.mnm/tasks/${task}`);
      const work = n % 3 === 1 ? {} : filled([...times(20, fileOf), ...(n % 10 === 0 ? ["ops/deploy.sh"] : [])], n);
      const message = `Merge pull request #${n + 1} from acme/${branch}`;
      return [
        { branch, from: "refs/heads/main", message: "Plan\n\nMnm-Role: planner", files: contract },
        { branch, message: `Work\n\nMnm-Role: executor\nMnm-Task: ${task}`, files: work },
        { branch: "main", merge: `refs/heads/${branch}`, message, files: { ...contract, ...work } },
      ];
    };
    return [{ branch: "main", files: POLICY }, ...times(changes, merged).flat()];
  });
}

/**
 * So many finished tasks, each planned in one merge and delivered in the next, and a live one that pr works on. The
 * branch's name is no task's, so the gate has to find out which of them all is live.
 */
export function finishedTasks(home, amount) {
  const folder = repository(path.join(home, `finished-${amount}`), () => {
    const merged = (branch, files) => [
      { branch, from: "refs/heads/main", files },
      { branch: "main", merge: `refs/heads/${branch}`, message: `Merge pull request #1 from acme/${branch}`, files },
    ];
    const planned = (task) => merged(`plan-${task}`, contractOf(task, [`src/${task}/**`], 3, 1, `.mnm/tasks/${task}`));
    const workOn = (task) => filled([`src/${task}/index.ts`], "new");
    return [
      { branch: "main", files: POLICY },
      ...times(amount, (n) => [...planned(`task-${n}`), ...merged(`task-${n}`, workOn(`task-${n}`))]).flat(),
      ...planned("live"),
      { branch: "pr", from: "refs/heads/main", files: workOn("live") },
    ];
  });
  // A forge deletes a branch once it is merged.
  const merged = git(folder, "for-each-ref", "--format=delete %(refname)", "refs/heads/plan-*", "refs/heads/task-*");
  if (merged !== "") execFileSync("git", ["-C", folder, "update-ref", "--stdin"], { input: `${merged}\n` });
  git(folder, "checkout", "--quiet", "--force", "pr");
  return folder;
}

/** 50,000 files of about 2 KB that 10,000 commits have edited, and a pull request that edits 20. */
export function largeProject(home) {
  return repository(path.join(home, "large"), () => {
    const { allowlist, fileOf } = layoutOf(200);
    let seed = 1;
    const word = () => (seed = (seed * 48_271) % 2_147_483_647).toString(36).slice(0, 3);
    const source = () => times(60, () => `const ${word()} = compute(input, ${word()});\n`).join("");
    const sources = times(50_000, source);
    const edited = (indexes, version) =>
      Object.fromEntries(indexes.map((n) => [fileOf(n), `${sources[n]}// ${version}\n`]));
    const first = (amount) => times(amount, (index) => index);
    return [
      { branch: "main", files: edited(first(50_000), "old") },
      ...times(9_998, (n) => ({ branch: "main", files: edited([n * 5, (n * 7) % 50_000], n) })),
      { branch: "main", files: { ...POLICY, ...contractOf("bench", allowlist, 50, 20) } },
      { branch: "pr", from: "refs/heads/main", files: edited(first(20), "new") },
    ];
  });
}

export function withTestFile(home, name, before, after) {
  return repository(path.join(home, name.replace(/\W+/g, "-")), () => [
    { branch: "main", files: { "src/a.ts": "export const shift = 0;\n", "src/a.test.ts": before } },
    { branch: "main", files: contractOf("bench", ["src/"], 1, 1) },
    {
      branch: "pr",
      from: "refs/heads/main",
      files: { "src/a.ts": "export const shift = 1;\n", "src/a.test.ts": after },
    },
  ]);
}

/** main has these contract files, and pr adds a file with a long name that none of them allows. */
export function withContract(home, name, contract) {
  return repository(path.join(home, name.replace(/\W+/g, "-")), () => [
    { branch: "main", files: { ...contractOf("bench", ["src/"], 1, 1), ...contract } },
    { branch: "pr", from: "refs/heads/main", files: { [`${"a".repeat(250)}/`.repeat(15) + "a".repeat(250)]: "" } },
  ]);
}

/** main has each spec-kit plan from a commit of its own, and pr does the last. */
export function toolPlans(home, amount) {
  const plan = (n, mark) => ({
    [`specs/${100 + n}-part/spec.md`]: `## Requirements\n\n${times(20, (k) => `- **FR-${100 + k}**: Input ${k} MUST be stored.\n`).join("")}`,
    [`specs/${100 + n}-part/tasks.md`]: times(
      20,
      (k) => `- [${mark}] T${100 + k} Create src/p${n}/f${k}.ts (FR-${100 + k})\n`,
    ).join(""),
  });
  const last = amount - 1;
  const work = filled(
    times(20, (k) => `src/p${last}/f${k}.ts`),
    "export const done = true;",
  );
  return repository(path.join(home, `plans-${amount}`), () => [
    { branch: "main", files: { ...POLICY, ".specify/memory/constitution.md": "# Constitution\n" } },
    ...times(amount, (n) => ({ branch: "main", files: plan(n, n === last ? " " : "x") })),
    { branch: "pr", from: "refs/heads/main", files: { ...plan(last, "x"), ...work } },
  ]);
}
