import { DOD, PLAN, STRAY, WORK, contract, plan, projectWith, sha256 } from "../support/contract.js";
import { callCli } from "../support/in-process.js";

const planned = contract({ scope: ["src/**"], deny: ["src/mail.ts"] });
const spec = planned[DOD].replace("- `src/**`", "- `src/**`\n- whatever else it takes");
const start = () => projectWith({ ...planned, [DOD]: spec });

test("show prints the contract as it was read", async () => {
  const { status, stdout } = await callCli(start(), ["show"]);
  expect(status).toBe(0);
  expect(stdout.replace(sha256(spec), "<digest>")).toMatchInlineSnapshot(`
   "Task:    reminders
   DoD:     .mnm/dod.lock.md, tier M
   Digest:  <digest>
   Plan:    .mnm/plan.json
   Trust:   base

   Criteria
     A1  An overdue invoice gets a reminder.
         files: src/due.ts

   Write scope in the DoD
     .mnm/dod.lock.md:12  src/**

   Allowlist in the plan
     .mnm/plan.json:6  src/**

   Deny list
     .mnm/dod.lock.md:17  src/mail.ts

   Lines that granted nothing
     .mnm/dod.lock.md:13  whatever else it takes  [it does not start with a path]
   "
  `);
});

test("show prints the frozen version of an amended plan, and says so", async () => {
  const repo = start().commit({ ...WORK, ...STRAY, [PLAN]: plan({ allow: ["**"] }) });
  const { stdout } = await callCli(repo, ["show", "--format", "json"]);
  expect(JSON.parse(stdout)).toMatchObject({ allowlist: [{ text: "src/**", line: 6 }], amended: [PLAN] });
});

test("show with no contract says how to get one", async () => {
  expect(await callCli(projectWith(), ["show"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/plan-files.*--context.*mnm-gate start TASK/),
  });
});

test.each([
  [["src/due.ts"], 0, `Decided by: ${PLAN}:6  src/**`],
  [["-C", "src", "new.ts"], 0, "src/new.ts may be written."],
  [["src/mail.ts"], 3, `Decided by: ${DOD}:17  src/mail.ts`],
  [["ops/deploy.sh"], 3, 'The entry to add: "ops/deploy.sh"'],
  [[PLAN], 0, "Roles that may write it: planner, orchestrator"],
  [[PLAN, "--role", "executor"], 4, "may not be written (role-violation)"],
  [["src/due.ts", "--role", "exector"], 2, "Did you mean executor?"],
  [["../elsewhere"], 2, "outside the repository"],
])("why %j", async (args, status, text) => {
  const result = await callCli(start(), ["why", ...args]);
  expect(result.stdout + result.stderr).toContain(text);
  expect(result.status).toBe(status);
});
