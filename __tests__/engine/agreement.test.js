// `why`, the hook, `run` and `check` give one answer, on generated repositories and writes.
import fc from "fast-check";
import { CI, POLICY, WORK, anchors, contract, projectWith } from "../support/contract.js";
import { runCli } from "../support/run.js";

const OWN_TEST = { "test/due.test.ts": "expect(due)\n" };
const OTHERS_TEST = { "test/mail.test.ts": "expect(mail)\n" };
const PATHS = [
  ...[
    "src/new.ts",
    "src/package.json",
    "test/new.test.ts",
    "src/gen/a.ts",
    "src/mail.ts",
    "ops/deploy.sh",
    "docs/a.md",
  ],
  ...["yarn.lock", "test/due.test.ts", "test/mail.test.ts", "test/MAIL.test.ts", CI, ".github/codeowners"],
];

const some = (...values) => fc.subarray(values);
const story = fc.record({
  allow: fc.subarray(["src/**", "test/**", "**/*.md", "!src/gen/", CI, ".github/**"], { minLength: 4 }),
  scope: fc.constantFrom([], [], ["src/", "test/", CI]),
  deny: some("src/mail.ts"),
  policy: some("generated: [src/gen/]\n", "protected: [docs/]\n", "roles: { executor: { deny: [ops/] } }\n"),
  isMerged: fc.boolean(),
  isOtherLive: fc.boolean(),
  role: fc.constantFrom("executor", "executor", "executor", "planner"),
  // The first few are the ones most often allowed, which would be rare otherwise.
  path: fc.constantFrom(...PATHS, ...PATHS.slice(0, 4), ...PATHS.slice(0, 4)),
});

/** A task that is under way, beside another that is live or finished. */
function build({ allow, scope, deny, policy, isMerged, isOtherLive }) {
  const taskIn = (task, tests, rest) => ({
    ...contract({ folder: `.mnm/tasks/${task}`, task, ...rest }),
    ...tests,
    [`.mnm/tasks/${task}/anchors.json`]: anchors(tests),
  });
  const other = taskIn("mail", OTHERS_TEST, { map: { A1: ["src/mail.ts"] } });
  const own = taskIn("due", OWN_TEST, { allow: ["src/due.ts", ...allow], scope, deny });
  const repo = projectWith(
    { [POLICY]: policy.join("") },
    other,
    isOtherLive ? {} : { "src/mail.ts": "done\n" },
    isMerged ? own : {},
  );
  return repo
    .branch("agent/due")
    .commit(isMerged ? {} : own)
    .commit(WORK);
}

test("why, the hook, run and check agree on every write", async () => {
  const answers = [];
  const property = fc.asyncProperty(story, async ({ role, path, ...rest }) => {
    const repo = build(rest);
    const allows = async (args, input) => (await runCli(repo, args, { input })).status === 0;
    const call = { tool_name: "Write", tool_input: { file_path: repo.path(path) } };
    const write = ["sh", "-c", 'mkdir -p "$(dirname "$0")" && echo more >> "$0"', path];
    const [why, hook] = await Promise.all([
      allows(["why", path, "--role", role]),
      allows(["hook", "--role", role], JSON.stringify(call)),
    ]);
    const remembered = await allows(["hook", "--role", role], JSON.stringify(call));
    const run = await allows(["run", "--role", role, "--", ...write]);
    repo.commit({}, `Mnm-Role: ${role}`);
    const check = await allows(["check"]);
    expect({ why, hook, remembered, run }).toEqual({ why: check, hook: check, remembered: check, run: check });
    answers.push(check);
  });
  await fc.assert(property, {
    seed: Number(process.env.FUZZ_SEED ?? 3),
    numRuns: Number(process.env.AGREEMENT_RUNS ?? 20),
    endOnFailure: true,
  });
  for (const answer of [true, false]) expect(answers.filter((one) => one === answer).length).toBeGreaterThan(3);
}, 600_000);

describe("they differ as the table of stances says", () => {
  const statuses = async (repo, path, args = []) => {
    const input = JSON.stringify({ tool_name: "Write", tool_input: { file_path: repo.path(path) } });
    const why = await runCli(repo, ["why", path, ...args]);
    const hook = await runCli(repo, ["hook", ...args], { input });
    const run = await runCli(repo, ["run", "--role", "executor", ...args, "--", "sh", "-c", `echo more >> ${path}`]);
    return { why: why.status, hook: hook.status, run: run.status };
  };

  test("with no live task", async () => {
    expect(await statuses(projectWith(contract(), WORK), "ops/deploy.sh")).toEqual({ why: 1, hook: 0, run: 0 });
  });

  test("with a finished task that the branch names, or a flag", async () => {
    const finished = () => projectWith(contract(), WORK).branch("agent/reminders");
    expect(await statuses(finished(), "ops/deploy.sh")).toEqual({ why: 3, hook: 0, run: 3 });
    expect(await statuses(finished(), "ops/deploy.sh", ["--task", "reminders"])).toEqual({ why: 3, hook: 2, run: 3 });
  });

  test("with a widening that nobody has approved", async () => {
    const wider = contract({ allow: ["src/**", "ops/**"] });
    expect(await statuses(projectWith(contract()).write(wider), "ops/deploy.sh")).toEqual({ why: 3, hook: 2, run: 0 });
    expect(await statuses(projectWith(contract()).commit(wider), "ops/deploy.sh")).toEqual({ why: 3, hook: 0, run: 0 });
  });
});
