import { buildPolicy } from "../../src/model/policy/policy.ts";
import { POLICY, WORK, contract, projectWith } from "../support/contract.js";
import { errorsIn, judge, judgeRequest } from "../support/judge.js";
import { SPECIFY, specKit, ticked } from "../support/plans.js";

const GATE = ".github/workflows/gate.yml";
const workflow = (more = "") =>
  `on: pull_request\njobs:\n  gate:\n    steps:\n      - uses: mnm-gate/mnm-gate@v1\n${more}`;
const RERUN = ".github/workflows/rerun.yml";
const rerun = workflow("        with:\n          rerun: gate.yml\n");
const ADOPTION = { [GATE]: workflow(), [POLICY]: "mode: enforce\n", "AGENTS.md": "Run check.\n" };
const verdictOf = async (repo, options) => (await judge(repo, options)).verdict;

describe("the change that adds the gate", () => {
  test("is skipped, with a note", async () => {
    const report = await judge(projectWith({ ".github/workflows/ci.yml": "on: push\n" }).commit(ADOPTION));
    expect(report).toMatchObject({ verdict: "skipped", notes: [expect.stringContaining("adds the gate")] });
  });

  test.each([
    ["a product file", {}, WORK],
    ["a second workflow", {}, { ".github/workflows/other.yml": workflow() }],
    ["a step of its own beside a re-run", {}, { [RERUN]: `${rerun}      - run: ./deploy.sh\n` }],
    ["a re-run by another action", {}, { [RERUN]: rerun.replace("mnm-gate/mnm-gate", "acme/deploy") }],
    ["a step of its own", {}, { [GATE]: workflow("      - run: ./deploy.sh\n") }],
    ["a secret", {}, { [GATE]: workflow("        with: { token: '${{ secrets.ADMIN }}' }\n") }],
    ["a workflow that is not the gate's", {}, { [GATE]: "on: pull_request\n" }],
    ["a deletion", { "CLAUDE.md": "Rules\n" }, { "CLAUDE.md": null }],
    ["a policy on the base", { [POLICY]: "" }, {}],
    ["a gate on the base", { ".github/workflows/old.yml": workflow() }, {}],
    ["an edit of a workflow that was there", { [GATE]: "on: push\n" }, {}],
  ])("is judged where it has %s", async (_, base, more) => {
    expect(await errorsIn(projectWith(base).commit({ ...ADOPTION, ...more }))).toContain(`protected-path ${GATE}`);
  });

  test.each([
    [GATE, "skipped"],
    [".github/workflows/required.yml", "fail"],
    [null, "fail"],
  ])("in a run of the workflow %s gets %s", async (running, verdict) => {
    expect((await judgeRequest(projectWith().commit(ADOPTION), { workflow: running })).verdict).toBe(verdict);
  });

  test.each([
    ["comments that speak of steps and secrets", `# run: no secrets\n${workflow("      # - run: echo secrets\n")}`],
    ["a test job whose results the gate reads", workflow("        with: { results: r.xml }\n      - run: npm test\n")],
  ])("is skipped with %s", async (_, text) => {
    expect(await verdictOf(projectWith().commit({ ...ADOPTION, [GATE]: text }))).toBe("skipped");
  });

  test("is skipped where it adds only the workflow, and after a merged policy only in that workflow's run", async () => {
    expect(await verdictOf(projectWith().commit({ [GATE]: workflow() }))).toBe("skipped");
    const repo = projectWith({ [POLICY]: "" }).commit({ [GATE]: workflow() });
    expect([await verdictOf(repo), (await judgeRequest(repo, { workflow: GATE })).verdict]).toEqual([
      "fail",
      "skipped",
    ]);
  });

  test("is skipped beside a note in the workflows' folder that shows the gate", async () => {
    expect(await verdictOf(projectWith({ ".github/workflows/README.md": workflow() }).commit(ADOPTION))).toBe(
      "skipped",
    );
  });

  test("is judged where the policy in use, which is not the base's, exists", async () => {
    const repo = projectWith()
      .branch("trunk")
      .commit({ "a.md": "" })
      .commit({ [POLICY]: "" })
      .switch("pr")
      .commit(ADOPTION);
    const verdictUnder = async (policy) => (await judgeRequest(repo, { policy })).verdict;
    expect(await verdictUnder(repo.oid("trunk~"))).toBe("skipped");
    expect([await verdictUnder(repo.oid("trunk")), await verdictUnder(buildPolicy())]).toEqual(["fail", "fail"]);
  });
});

describe("governs", () => {
  const BY_LEAD = { context: { author: "lead", branch: "typo" } };
  const under = (governs, ...landed) => projectWith({ [POLICY]: `governs: ${governs}\n` }, ...landed);
  const AGENTS = '{ committers: [noreply@Anthropic.com, "*+claude[bot]@users.noreply.github.com"] }';

  test("committers finds an agent among authors and co-authors", async () => {
    expect(await verdictOf(under(AGENTS).commit(WORK), BY_LEAD)).toBe("skipped");
    expect(await verdictOf(under(AGENTS).commit(WORK, "co-authored-by: Claude <NoReply@anthropic.com>"), BY_LEAD)).toBe(
      "fail",
    );
    const repo = under(AGENTS).write(WORK);
    repo.git("commit", "--all", "--author", "claude[bot] <1+claude[bot]@users.noreply.github.com>", "-m", "Work");
    expect(await verdictOf(repo, BY_LEAD)).toBe("fail");
  });

  test("committers needs one commit among many", async () => {
    const repo = under(AGENTS).commit(WORK).commit({}, "Co-authored-by: Claude <noreply@anthropic.com>");
    expect(await verdictOf(repo, BY_LEAD)).toBe("fail");
  });

  test("tasks takes a change that touches a tool's plan, and not one that a plan only seems to cover", async () => {
    const planned = () => under("{ tasks: true }", SPECIFY, specKit());
    expect(await verdictOf(planned().commit({ ...WORK, ...ticked() }), BY_LEAD)).toBe("pass");
    expect(await verdictOf(planned().commit(WORK), BY_LEAD)).toBe("skipped");
  });

  test.each([{ task: "absent" }, { dod: "absent.md" }])("tasks takes a change that asks for %j", async (asked) => {
    expect(await verdictOf(under("{ tasks: true }").commit(WORK), { ...BY_LEAD, ...asked })).toBe("fail");
  });

  test("committers does not count an agent's commits that the base has", async () => {
    const repo = under(AGENTS).onMain({ "a.md": "" }, "Co-authored-by: Claude <noreply@anthropic.com>").merge("main");
    expect(await verdictOf(repo.commit(WORK), BY_LEAD)).toBe("skipped");
  });

  test("tasks takes a change that names or touches one, and no other", async () => {
    const planned = () => under("{ tasks: true }", contract());
    expect(await verdictOf(planned().commit(WORK), BY_LEAD)).toBe("skipped");
    expect(await verdictOf(planned().commit(WORK, "Mnm-Task: reminders"), BY_LEAD)).toBe("pass");
    expect(await verdictOf(planned().commit(WORK, "Mnm-Task: misspelt"), BY_LEAD)).toBe("fail");
    expect(await verdictOf(planned().commit(WORK), { context: { branch: "agent/reminders" } })).toBe("pass");
    expect(await verdictOf(under("{ tasks: true }").commit(contract()).commit(WORK), BY_LEAD)).toBe("pass");
  });

  test.each([AGENTS, "{ tasks: true }"])("%s leaves protected files protected", async (governs) => {
    expect(await errorsIn(under(governs).commit({ [GATE]: "" }), BY_LEAD)).toEqual([`protected-path ${GATE}`]);
  });

  test("an agent's push to a person's pull request makes it governed", async () => {
    const repo = under("{ authors: [Copilot] }").commit(WORK);
    expect(await verdictOf(repo, { context: { author: "lead", pushers: ["lead"] } })).toBe("skipped");
    expect(await verdictOf(repo, { context: { author: "lead", pushers: ["lead", "Copilot"] } })).toBe("fail");
  });
});

test("an exempt author's pull request is exempt only while nobody else has pushed to it", async () => {
  const repo = projectWith({ [POLICY]: 'exempt: { authors: ["dependabot[bot]"] }\n' }).commit(WORK);
  const pushedBy = (...pushers) => verdictOf(repo, { context: { author: "dependabot[bot]", pushers } });
  expect([await pushedBy("dependabot[bot]"), await pushedBy("dependabot[bot]", "claude[bot]")]).toEqual([
    "skipped",
    "fail",
  ]);
});

test("a team is no approver: alone it is refused, and beside a login noted", async () => {
  const withApprovers = (list) => judge(projectWith({ [POLICY]: `approvers: ${list}\n` }, contract()).commit(WORK));
  expect(await withApprovers('["@acme/leads"]')).toMatchObject({ findings: [{ rule: "policy-malformed", line: 1 }] });
  expect(await withApprovers('[lead, "@acme/leads"]')).toMatchObject({
    verdict: "pass",
    notes: [expect.stringContaining("@acme/leads")],
  });
});
