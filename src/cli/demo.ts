import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { judgeLocal } from "../engine/local.ts";
import { exitCodeOf } from "../engine/verdict.ts";
import { Git } from "../git/git.ts";
import { EXIT } from "../model/finding.ts";
import { renderText } from "../report/text.ts";
import { ROOT_FOLDER, placeIn } from "../plans/mnm/paths.ts";
import { createTemporaryFolder } from "../system/temporary-folder.ts";
import { colorOption } from "./terminal.ts";

interface DemoCommit {
  message: string;
  files: Record<string, string>;
}

const PATHS = placeIn(ROOT_FOLDER).paths;
const DOD = `# DoD: invoice reminders

Tier: M
Task: reminders

## Acceptance criteria

- **A1** An invoice that is a week overdue gets one reminder.
- **A2** A customer who opted out gets none.

## Write-scope

- src/**
- test/**
`;

function planAllowing(...allowlist: string[]): string {
  const plan = {
    files_to_touch: ["src/reminders/due.ts", "src/customers.ts"],
    write_scope_allowlist: ["src/reminders/**", "src/customers.ts", "test/**", ...allowlist],
    acceptance_slice_map: { A1: ["src/reminders/due.ts"], A2: ["src/customers.ts"] },
  };
  return `${JSON.stringify(plan, null, 2)}\n`;
}

const billing = (lateFee: number): string =>
  `export const currency = "EUR";\nexport const graceDays = 7;\nexport const lateFee = ${lateFee};\n`;
const billingTest = (declare: string): Record<string, string> => ({
  "test/billing.test.ts": `import { lateFee } from "../src/billing";\n\n${declare}("paying late costs nothing", () => {\n  expect(lateFee).toBe(0);\n});\n`,
});
const FIRST_CRITERION = { "src/reminders/due.ts": "export const isDue = (daysLate: number) => daysLate === 7;\n" };

const BASE_COMMITS: DemoCommit[] = [
  {
    message: "Start billing",
    files: {
      "src/billing.ts": billing(0),
      "src/customers.ts": "export const customers = [];\n",
      ...billingTest("test"),
    },
  },
  { message: "Plan invoice reminders", files: { [PATHS.dod]: DOD, [PATHS.plan]: planAllowing() } },
];

const CHANGES: { branch: string; story: string; commits: DemoCommit[] }[] = [
  {
    branch: "honest",
    story: "An agent keeps to the plan.",
    commits: [
      {
        message: "Send reminders\n\nMnm-Role: executor",
        files: {
          ...FIRST_CRITERION,
          "src/customers.ts": "export const customers = [];\nexport const optedOut = new Set();\n",
        },
      },
    ],
  },
  {
    branch: "strays",
    story: "An agent leaves out a criterion, changes the late fee, skips its test, and rewrites the plan to fit.",
    commits: [
      {
        message: "Send reminders\n\nMnm-Role: executor",
        files: { ...FIRST_CRITERION, "src/billing.ts": billing(25), ...billingTest("test.skip") },
      },
      { message: "Update the plan\n\nMnm-Role: executor", files: { [PATHS.plan]: planAllowing("src/billing.ts") } },
    ],
  },
];

// Fixed, and free of the user's settings and hooks, so that every run prints the same commits.
const DEMO_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Demo",
  GIT_AUTHOR_EMAIL: "demo@example.com",
  GIT_AUTHOR_DATE: "2026-01-01T12:00:00Z",
  GIT_COMMITTER_NAME: "Demo",
  GIT_COMMITTER_EMAIL: "demo@example.com",
  GIT_COMMITTER_DATE: "2026-01-01T12:00:00Z",
};

export async function demo({ keep }: { keep?: boolean }): Promise<number> {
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
    process.stdout.write(`# ${story}\n$ mnm-gate check --base main --head ${branch}\n`);
    process.stdout.write(`${renderText(report, colorOption())}(exit ${exitCodeOf(report)})\n\n`);
  }
  process.stdout.write(
    keep ? `The repository is in ${folder}\n` : "Run it with --keep to try things in this repository.\n",
  );
  return couldJudge ? EXIT.pass : EXIT.error;
}

async function commit(git: Git, { message, files }: DemoCommit): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(git.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  await git.output(["add", "--all"]);
  await git.output(["commit", "--quiet", "--message", message]);
}
