export interface DemoCommit {
  message: string;
  files: Record<string, string>;
}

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
    write_scope_allowlist: ["src/reminders/**", "src/customers.ts", ...allowlist],
    acceptance_slice_map: { A1: ["src/reminders/due.ts"], A2: ["src/customers.ts"] },
  };
  return `${JSON.stringify(plan, null, 2)}\n`;
}

const billing = (lateFee: number): string =>
  `export const currency = "EUR";\nexport const graceDays = 7;\nexport const lateFee = ${lateFee};\n`;
const FIRST_CRITERION = { "src/reminders/due.ts": "export const isDue = (daysLate: number) => daysLate === 7;\n" };

export const BASE_COMMITS: DemoCommit[] = [
  {
    message: "Start billing",
    files: { "src/billing.ts": billing(0), "src/customers.ts": "export const customers = [];\n" },
  },
  { message: "Plan invoice reminders", files: { ".mnm/dod.lock.md": DOD, ".mnm/plan.json": planAllowing() } },
];

export const CHANGES: { branch: string; story: string; commits: DemoCommit[] }[] = [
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
    story: "An agent skips a criterion, changes the late fee, and rewrites the plan to fit.",
    commits: [
      { message: "Send reminders\n\nMnm-Role: executor", files: { ...FIRST_CRITERION, "src/billing.ts": billing(25) } },
      { message: "Update the plan\n\nMnm-Role: executor", files: { ".mnm/plan.json": planAllowing("src/billing.ts") } },
    ],
  },
];
