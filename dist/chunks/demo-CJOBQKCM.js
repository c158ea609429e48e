import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  renderText
} from "./chunk-WRD2I5BN.js";
import {
  usesColor
} from "./chunk-JZSZQQDQ.js";
import "./chunk-AOITYUUF.js";
import "./chunk-FQ6274YE.js";
import "./chunk-SVIYIIWC.js";
import "./chunk-HIC7TY7J.js";
import {
  Git,
  createTemporaryFolder,
  judgeLocal
} from "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
import {
  EXIT,
  exitCodeOf
} from "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/cli/demo.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

// src/cli/demo-story.ts
var DOD = `# DoD: invoice reminders

Tier: M
Task: reminders

## Acceptance criteria

- **A1** An invoice that is a week overdue gets one reminder.
- **A2** A customer who opted out gets none.

## Write-scope

- src/**
- test/**
`;
function planAllowing(...allowlist) {
  const plan = {
    files_to_touch: ["src/reminders/due.ts", "src/customers.ts"],
    write_scope_allowlist: ["src/reminders/**", "src/customers.ts", ...allowlist],
    acceptance_slice_map: { A1: ["src/reminders/due.ts"], A2: ["src/customers.ts"] }
  };
  return `${JSON.stringify(plan, null, 2)}
`;
}
var billing = (lateFee) => `export const currency = "EUR";
export const graceDays = 7;
export const lateFee = ${lateFee};
`;
var FIRST_CRITERION = { "src/reminders/due.ts": "export const isDue = (daysLate: number) => daysLate === 7;\n" };
var BASE_COMMITS = [
  {
    message: "Start billing",
    files: { "src/billing.ts": billing(0), "src/customers.ts": "export const customers = [];\n" }
  },
  { message: "Plan invoice reminders", files: { ".mnm/dod.lock.md": DOD, ".mnm/plan.json": planAllowing() } }
];
var CHANGES = [
  {
    branch: "honest",
    story: "An agent keeps to the plan.",
    commits: [
      {
        message: "Send reminders\n\nMnm-Role: executor",
        files: {
          ...FIRST_CRITERION,
          "src/customers.ts": "export const customers = [];\nexport const optedOut = new Set();\n"
        }
      }
    ]
  },
  {
    branch: "strays",
    story: "An agent skips a criterion, changes the late fee, and rewrites the plan to fit.",
    commits: [
      { message: "Send reminders\n\nMnm-Role: executor", files: { ...FIRST_CRITERION, "src/billing.ts": billing(25) } },
      { message: "Update the plan\n\nMnm-Role: executor", files: { ".mnm/plan.json": planAllowing("src/billing.ts") } }
    ]
  }
];

// src/cli/demo.ts
var DEMO_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Demo",
  GIT_AUTHOR_EMAIL: "demo@example.com",
  GIT_AUTHOR_DATE: "2026-01-01T12:00:00Z",
  GIT_COMMITTER_NAME: "Demo",
  GIT_COMMITTER_EMAIL: "demo@example.com",
  GIT_COMMITTER_DATE: "2026-01-01T12:00:00Z"
};
async function demo({ keep }, terminal) {
  const folder = keep ? fs.mkdtempSync(path.join(os.tmpdir(), "mnm-gate-demo-")) : createTemporaryFolder();
  const git = new Git(folder, { env: DEMO_ENV });
  await git.output(["init", "--quiet", "--initial-branch=main"]);
  for (const step of BASE_COMMITS) await commit(git, step);
  let couldJudge = true;
  for (const { branch, story, commits } of CHANGES) {
    await git.output(["switch", "--quiet", "--create", branch, "main"]);
    for (const step of commits) await commit(git, step);
    const report = await judgeLocal({ folder, base: "main", head: branch });
    couldJudge &&= report.verdict !== "error";
    terminal.stdout.write(`# ${story}
$ mnm-gate check --base main --head ${branch}
`);
    terminal.stdout.write(`${renderText(report, { color: usesColor(terminal) })}(exit ${exitCodeOf(report)})

`);
  }
  terminal.stdout.write(
    keep ? `The repository is in ${folder}
` : "Run it with --keep to try things in this repository.\n"
  );
  return couldJudge ? EXIT.pass : EXIT.error;
}
async function commit(git, { message, files }) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(git.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  await git.output(["add", "--all"]);
  await git.output(["commit", "--quiet", "--message", message]);
}
export {
  demo
};
