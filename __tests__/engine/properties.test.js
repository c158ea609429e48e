import fc from "fast-check";
import { ANCHORS, DOD, PLAN, POLICY, anchors, contract, dod, plan, projectWith } from "../support/contract.js";
import { findingsOf, judge } from "../support/judge.js";

const ROLES = ["planner", "test-author", "executor", "critic", "orchestrator", "docs", "nobody"];
const WRITES = [
  { "src/due.ts": "new\n" },
  { "src/mail.ts": "new\n" },
  { "src/due.test.ts": "", [ANCHORS]: anchors({ "src/due.test.ts": "" }) },
  { "ops/deploy.sh": "" },
  { ".plans/note.md": "" },
  { [PLAN]: plan({ allow: ["**"] }) },
  { [DOD]: dod({ task: "other" }), [PLAN]: plan({ allow: ["src/*"] }) },
];
const history = fc.record({
  isPlanned: fc.boolean(),
  policy: fc.constantFrom(
    "",
    "min-trust: declared\n",
    'roles: { docs: { allow: ["**"] } }\n',
    "exempt: { paths: [ops/] }\n",
  ),
  commits: fc.array(fc.subarray(WRITES, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
});

function build({ isPlanned, policy, commits }, roles = []) {
  const repo = projectWith({ [POLICY]: policy, ...(isPlanned ? contract() : {}) });
  commits.forEach((writes, index) =>
    repo.commit(Object.assign({}, ...writes), roles[index] ? `Mnm-Role: ${roles[index]}` : ""),
  );
  return repo;
}

test("neither an out-of-scope file nor a role's trailer turns a fail into a pass, for an author with no grant", async () => {
  const stray = fc.constantFrom("stray", "ops/new.sh", "test/a.test.ts", "yarn.lock", ".mnm/notes");
  const trailers = fc.array(fc.constantFrom(...ROLES), { minLength: 3, maxLength: 3 });
  let failed = 0;
  const property = fc.asyncProperty(history, stray, trailers, async (story, path, roles) => {
    const repo = build(story);
    if ((await judge(repo)).verdict !== "fail") return;
    failed++;
    expect((await judge(repo.commit({ [path]: "" }))).verdict).toBe("fail");
    expect((await judge(build(story, roles))).verdict).toBe("fail");
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
  expect(failed).toBeGreaterThan(10);
});

test("the order of allowlist entries is irrelevant", async () => {
  const entries = ["src/**", "!src/gen/**", "src/gen/keep.ts", "**/*.md", "!README.md", "ops/", "CODEOWNERS"];
  const paths = ["src/due.ts", "src/gen/keep.ts", "docs/a.md", "README.md", "ops/a", "CODEOWNERS", "other"];
  const repo = projectWith(contract()).commit(Object.fromEntries(paths.map((path) => [path, "new\n"])));
  const errorsUnder = async (allow) => findingsOf(await judge(repo.onMain({ [PLAN]: plan({ allow }) })));
  const property = fc.asyncProperty(fc.shuffledSubarray(entries, { minLength: 3 }), async (allow) => {
    expect(await errorsUnder(allow)).toEqual(await errorsUnder(allow.toSorted()));
  });
  await fc.assert(property, { seed: 7, numRuns: 10 });
});
