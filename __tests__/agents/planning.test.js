import { ANCHORS, DOD, PLAN, contract, dod, plan, projectWith, sha256 } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { filledIn } from "./phases.js";

const DRAFT = ".plans/drafts/due.md";
const dirt = (repo) => repo.git("status", "--porcelain", "--untracked-files=all");

async function drafted(edit, repo = projectWith()) {
  await callCli(repo, ["new", "due"]);
  return repo.write({ [DRAFT]: edit(repo.read(DRAFT)) });
}

describe("new and freeze", () => {
  test("a filled draft becomes the DoD, anchored by its hash", async () => {
    const repo = await drafted(filledIn);
    const sha = sha256(repo.read(DRAFT));
    expect(await callCli(repo, ["freeze"])).toMatchObject({ status: 0, stdout: expect.stringContaining(sha) });
    expect(JSON.parse(repo.read(ANCHORS))).toMatchObject({ task_id: "due", dod: { path: DOD, sha } });
    expect(dirt(repo)).toBe(`?? ${ANCHORS}\n?? ${DOD}`);
  });

  test.each([
    ["placeholders", (draft) => draft, /due\.md:11: /],
    ["a TODO", (draft) => filledIn(draft).replace(/(## Budget\n\n).*/, "$1- TODO"), /TODO/],
    ["no tier", (draft) => filledIn(draft).replace("Tier: M\n", ""), /Tier/],
    ...["Goal", "Acceptance criteria", "Non-goals", "Write-scope", "Assumptions", "Budget"].map((part) => [
      `no ${part}`,
      (draft) => filledIn(draft).replace(new RegExp(`## ${part}\n[^#]*`), ""),
      new RegExp(`no ${part} section`),
    ]),
  ])("a draft with %s is refused, and nothing is written", async (_, edit, cause) => {
    const repo = await drafted(edit);
    const { status, stderr } = await callCli(repo, ["freeze"]);
    expect([status, stderr, dirt(repo)]).toEqual([2, expect.stringMatching(cause), `?? ${DRAFT}`]);
  });

  test.each([
    ["frozen", (draft) => draft, 0],
    ["refused", (draft) => draft.replace("Tier: M\n", ""), 2],
  ])("a draft that is %s is printed as it was read", async (_, edit, exit) => {
    const scope = "## Write-scope\n\n- `lib/`\n- `lib/gen/` (please do not touch)\n";
    const repo = await drafted((draft) => edit(filledIn(draft).replace("## Write-scope\n", scope)));
    const { status, stdout } = await callCli(repo, ["freeze"]);
    expect(status).toBe(exit);
    expect(stdout).toMatch(/Criteria\n {2}A1 [^]*Write scope\n.*:\d+ {2}lib\/\n[^]*Deny list\n.*:\d+ {2}lib\/gen\/\n/);
    expect(stdout).toMatch(/granted nothing\n.*due\.md:\d+ {2}`lib\/gen\/` .*\[it is marked "please do not touch"\]/);
  });

  test("another task's contract is never overwritten", async () => {
    const repo = await drafted(filledIn, projectWith(contract()));
    await callCli(repo, ["freeze", "due"]);
    expect(dirt(repo)).toBe("?? .mnm/tasks/due/anchors.json\n?? .mnm/tasks/due/dod.lock.md");
  });

  test("with a draft that is not frozen yet, a finished task gets no brief and no new plan", async () => {
    const repo = await drafted(filledIn, projectWith(contract(), { "src/due.ts": "done\n" }));
    for (const args of [["brief"], ["plan", "accept"]]) {
      const { status, stderr } = await callCli(repo, args, { input: plan() });
      expect([status, stderr]).toEqual([2, expect.stringContaining("Run mnm-gate freeze first")]);
    }
    expect((await callCli(repo, ["brief", "--task", "reminders"])).status).toBe(0);
  });

  test("new keeps a draft that exists, and takes no path for a name", async () => {
    const repo = await drafted(() => "mine\n");
    for (const name of ["due", "../due"]) expect((await callCli(repo, ["new", name])).status).toBe(2);
    expect([repo.read(DRAFT), dirt(repo)]).toEqual(["mine\n", `?? ${DRAFT}`]);
  });

  test("a DoD that was edited after freezing gets no brief until it is frozen again", async () => {
    const repo = await drafted(filledIn);
    await callCli(repo, ["freeze"]);
    repo.write({ [DOD]: repo.read(DOD).replace("Tier: M", "Tier: H") });
    expect((await callCli(repo, ["brief"])).stderr).toContain(`mnm-gate freeze :/${DOD}`);
    await callCli(repo.path(".mnm"), ["freeze", `:/${DOD}`]);
    expect((await callCli(repo, ["brief"])).status).toBe(0);
  });
});

const FROZEN = { [DOD]: dod({ ids: ["A1"], scope: ["src/"] }) };

test("anchor pins tests and recipes, once each, and refuses a path that is not there", async () => {
  const repo = projectWith(FROZEN).write({ "test/a.test.ts": "a\n", Makefile: "test:\n" });
  for (const paths of [["test", "Makefile"], ["./test/a.test.ts"]]) await callCli(repo, ["anchor", ...paths]);
  expect((await callCli(repo, ["anchor", "README.md", "test/absent.ts"])).status).toBe(2);
  expect(JSON.parse(repo.read(ANCHORS))).toEqual({
    tests: [{ path: "test/a.test.ts", sha: sha256("a\n") }],
    recipes: [{ path: "Makefile", sha: sha256("test:\n") }],
  });
});

describe("the planner's contract", () => {
  const accept = (repo, input) => callCli(repo, ["plan", "accept"], { input });
  const briefOf = async (repo) => (await callCli(repo, ["brief"])).stdout;

  test("the brief has its eleven fields, the schema, the ids, the stack and the standing rule", async () => {
    const brief = await briefOf(projectWith({ ...FROZEN, "package.json": '{ "scripts": { "test": "vitest" } }' }));
    expect(brief.replace(/^```[^]*?^```$/gm, "").match(/(?<=^## ).*/gm)).toEqual([
      ...["Owner", "Scope", "Action", "Context payload", "Verify", "Done", "Termination condition", "Evidence"],
      ...["Write boundary", "Conflict boundary", "Tools", "Criterion ids", "Stack", "Plan schema", "Standing rule"],
    ]);
    for (const part of [sha256(FROZEN[DOD]), "npm test (vitest)", "acceptance_slice_map", "strongest model"]) {
      expect(brief).toContain(part);
    }
  });

  test.each([
    ["bare", plan()],
    ["fenced, amid prose", `My {first} thought:\n\n\`\`\`json\n${plan()}\`\`\`\n\nDone {really}.`],
    ["unfenced, amid prose", `Here it is:\n${plan()}\nDone.`],
    ["saved on Windows", `\uFEFF${plan().replaceAll("\n", "\r\n")}`],
  ])("a reply that is %s is saved and anchored", async (_, reply) => {
    const repo = projectWith(FROZEN);
    expect((await accept(repo, reply)).status).toBe(0);
    expect([repo.read(PLAN), JSON.parse(repo.read(ANCHORS)).plan]).toEqual([
      plan(),
      { path: PLAN, sha: sha256(plan()) },
    ]);
  });

  test.each([
    ["no JSON", "I could not do it.", "no JSON object"],
    ["cut short", plan().slice(0, -20), "Not valid JSON"],
    ["a key missing", '{ "files_to_touch": [], "acceptance_slice_map": {} }', "write_scope_allowlist is missing"],
    ["a criterion unmapped", plan({ map: {} }), "A1"],
    ["a criterion unknown", plan({ map: { A1: ["src/a.ts"], A7: ["src/a.ts"] } }), "A7"],
    ["a file outside the DoD's scope", plan({ allow: ["ops/**"], map: { A1: ["ops/a.sh"] } }), "ops/a.sh"],
    ["two plans", `\`\`\`\n${plan()}\`\`\`\n`.repeat(2), "more than one plan"],
  ])("a reply with %s is MALFORMED_RETURN, and the old plan stays", async (_, reply, cause) => {
    const repo = projectWith({ ...FROZEN, [PLAN]: plan() });
    const { status, stderr } = await accept(repo, reply);
    expect([status, dirt(repo)]).toEqual([2, ""]);
    expect(stderr).toMatch(/^MALFORMED_RETURN/);
    expect(stderr).toContain(cause);
  });

  test("only the last rejection is in the retry's brief, and none once a plan is accepted", async () => {
    const repo = projectWith(FROZEN);
    await accept(repo, "Nothing.");
    await accept(repo, plan({ map: { A1: ["src/a.ts"], A7: ["src/a.ts"] } }));
    expect(await briefOf(repo)).toMatch(/^(?![^]*no JSON object)[^]*was rejected[^]*A7/);
    await callCli(repo.write({ "reply.md": plan() }), ["plan", "accept", "reply.md"]);
    expect(await briefOf(repo)).not.toContain("was rejected");
  });
});
