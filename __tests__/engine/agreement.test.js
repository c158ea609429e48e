// `why`, the hook, `run`, the stop hook and `check` give one answer, on generated repositories and writes.
import fc from "fast-check";
import { CI, POLICY, WORK, anchors, contract, dod, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { gsd } from "../support/plans.js";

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
  policy: some("generated: [src/gen/]\n", "protected: [docs/a.md]\n", "roles: { executor: { deny: [ops/] } }\n"),
  attributes: some("ops/*.sh linguist-generated\n"),
  isMerged: fc.boolean(),
  isOtherLive: fc.boolean(),
  role: fc.constantFrom("executor", "executor", "executor", "planner"),
  // The first few are the ones most often allowed, which would be rare otherwise.
  path: fc.constantFrom(...PATHS, ...PATHS.slice(0, 4), ...PATHS.slice(0, 4)),
});

const taskIn = (task, tests, rest) => ({
  ...contract({ folder: `.mnm/tasks/${task}`, task, ...rest }),
  ...tests,
  [`.mnm/tasks/${task}/anchors.json`]: anchors(tests),
});
const steps = ({ deny }) =>
  `- [ ] 1.1 Update \`src/due.ts\`\n- [ ] 1.2 Create \`src/new.ts\`\n\n${deny.map((path) => `Do not modify \`${path}\`.\n`).join("")}`;
const tool = (name, files) => ({
  policy: `plans: [${name}]\n`,
  files,
  args: ["--task", name === "gsd" ? "02-01" : "due"],
});

/** The task "due", as each source keeps it. */
const SOURCES = {
  mnm: ({ allow, scope, deny }) => ({
    files: taskIn("due", OWN_TEST, { allow: ["src/due.ts", ...allow], scope, deny }),
  }),
  spec: ({ allow, deny }) => ({
    files: { "due.md": dod({ task: "due", scope: ["src/due.ts", ...allow.slice(0, 2)], deny }) },
    args: ["--spec", "due.md"],
  }),
  "spec-kit": (story) => tool("spec-kit", { "specs/004-due/tasks.md": steps(story) }),
  kiro: (story) => tool("kiro", { ".kiro/specs/due/tasks.md": steps(story) }),
  openspec: (story) => tool("openspec", { "openspec/changes/due/tasks.md": steps(story) }),
  gsd: () => tool("gsd", gsd(["src/due.ts", "src/new.ts"])),
  superpowers: () =>
    tool("superpowers", { "docs/plans/2026-03-02-due.md": "### Task 1\n\n**Files:**\n\n- Modify: `src/due.ts`\n" }),
  markdown: (story) => ({ ...tool("", { "plans/due.md": steps(story) }), policy: "plan-files: [plans/]\n" }),
  bmad: (story) => ({
    ...tool("bmad", { "docs/stories/3.2.due.md": `## Tasks\n\n${steps(story)}` }),
    args: ["--task", "3.2"],
  }),
};

/** A task that is under way, beside another that is live or finished. */
function build({ files, policy: plans = "" }, { policy, attributes, isMerged, isOtherLive }) {
  const repo = projectWith(
    { [POLICY]: policy.join("") + plans, ".gitattributes": attributes.join("") },
    taskIn("mail", OTHERS_TEST, { map: { A1: ["src/mail.ts"] } }),
    isOtherLive ? {} : { "src/mail.ts": "done\n" },
    isMerged ? files : {},
  );
  return repo
    .branch("agent/due")
    .commit(isMerged ? {} : files)
    .commit(WORK);
}

test("why, the hook, run, the stop hook and check agree on every write, under every source", async () => {
  const answers = [];
  const runs = Number(process.env.AGREEMENT_RUNS ?? 2);
  for (const [index, [name, sourceFor]] of Object.entries(SOURCES).entries()) {
    const property = fc.asyncProperty(story, async ({ role, path, ...rest }) => {
      const source = sourceFor(rest);
      const repo = build(source, rest);
      const allows = async ([command, ...args], input) =>
        (await callCli(repo, [command, ...(source.args ?? []), ...args], { input })).status === 0;
      const asks = (call) => allows(["hook", "--role", role], JSON.stringify(call));
      const call = { tool_name: "Write", tool_input: { file_path: repo.path(path) } };
      const write = ["sh", "-c", 'mkdir -p "$(dirname "$0")" && echo more >> "$0"', path];
      const [why, hook] = [await allows(["why", path, "--role", role]), await asks(call)];
      const remembered = await asks(call);
      const run = await allows(["run", "--role", role, "--", ...write]);
      const stop = await asks({ hook_event_name: "Stop", stop_hook_active: false });
      repo.commit({}, `Mnm-Role: ${role}`);
      const check = await allows(["check"]);
      const all = { why, hook, remembered, run, stop };
      expect({ name, ...all }).toEqual({ name, ...Object.fromEntries(Object.keys(all).map((key) => [key, check])) });
      answers.push(check);
    });
    const seed = Number(process.env.FUZZ_SEED ?? 3) + index;
    await fc.assert(property, { seed, numRuns: name === "mnm" ? runs * 4 : runs, endOnFailure: true });
  }
  for (const answer of [true, false]) expect(answers.filter((one) => one === answer).length).toBeGreaterThan(3);
}, 600_000);

describe("they differ as the table of stances says", () => {
  const statuses = async (repo, path, args = []) => {
    const input = JSON.stringify({ tool_name: "Write", tool_input: { file_path: repo.path(path) } });
    const why = await callCli(repo, ["why", path, ...args]);
    const hook = await callCli(repo, ["hook", ...args], { input });
    const run = await callCli(repo, ["run", "--role", "executor", ...args, "--", "sh", "-c", `echo more >> ${path}`]);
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
