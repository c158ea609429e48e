import { ANCHORS, CI, PLAN, POLICY, STRAY, WORK, anchors, contract, plan, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { accepting, approved, judge } from "../support/judge.js";

const TEST = { "test/due.test.ts": "strict\n" };
const REVIEWS = { [POLICY]: "review-accepts: true\n" };
const TWO_CRITERIA = contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } });

/** The verdict, then each error that is still open. */
async function outcomeOf(repo, options) {
  const { verdict, findings } = await judge(repo, options);
  const open = findings.filter(({ severity, acceptedBy }) => severity === "error" && !acceptedBy);
  return [verdict, ...open.map(({ rule, criterion, path }) => [rule, criterion ?? path].filter(Boolean).join(" "))];
}

/** Accepts the change as it stands, and then lets `later` go on with it. */
async function after(repo, later, rest) {
  const commit = repo.oid();
  later(repo);
  return outcomeOf(repo, accepting({ commit, ...rest }));
}

const moveBase = (repo) => repo.onMain({ "README.md": "moved on\n" });

describe("a stray path", () => {
  const strayed = (options) => projectWith(contract(options)).commit({ ...WORK, ...STRAY });

  test("keeps its finding, with who accepted it and why", async () => {
    const repo = strayed();
    const report = await judge(repo, accepting({ commit: "pr", reason: " the script needs it " }));
    expect(report).toMatchObject({
      verdict: "waived",
      waiver: null,
      findings: [{ rule: "out-of-scope", severity: "error", acceptedBy: "lead" }],
      acceptances: [{ login: "lead", commit: repo.oid(), by: "comment", paths: [], reason: "the script needs it" }],
    });
  });

  test("stays accepted through later edits, and a new one fails alone", async () => {
    expect(await after(strayed(), (repo) => repo.commit({ "ops/deploy.sh": "other\n" }))).toEqual(["waived"]);
    expect(await after(strayed(), (repo) => repo.commit({ "ops/new.sh": "" }))).toEqual([
      "fail",
      "out-of-scope ops/new.sh",
    ]);
  });

  test.each([
    ["a deny list", { deny: ["ops/"] }],
    ["a ! entry", { allow: ["**", "!ops/"] }],
  ])("on %s is bound to its content", async (_, options) => {
    expect(await after(strayed(options), (repo) => repo.commit({ "src/due.ts": "more\n" }))).toEqual(["waived"]);
    expect(await after(strayed(options), (repo) => repo.commit({ "ops/deploy.sh": "other\n" }))).toEqual([
      "fail",
      "out-of-scope ops/deploy.sh",
    ]);
  });

  test("that is protected is bound to its content, though the policy softens that rule", async () => {
    const repo = projectWith({ [POLICY]: "rules: { protected-path: warning }\n" }, contract()).commit({
      ...WORK,
      [CI]: "1",
    });
    expect(await after(repo, () => repo.commit({ [CI]: "2" }))).toEqual(["fail", `out-of-scope ${CI}`]);
  });

  test.each([[["ops/deploy.sh"]], [["ops"]], [["./ops/"]], [["ops/*.sh"]]])(
    "is named by %j, and no other with it",
    async (paths) => {
      const repo = strayed().commit({ "README.md": "" });
      expect(await outcomeOf(repo, accepting({ commit: "pr", paths }))).toEqual(["fail", "out-of-scope README.md"]);
    },
  );

  test("is accepted by one comment, and the next by another", async () => {
    const repo = strayed();
    const first = repo.oid();
    repo.commit({ "README.md": "" });
    const options = accepting({ commit: first }, { login: "owner", commit: "pr", paths: ["README.md"] });
    const { verdict, findings } = await judge(repo, options);
    expect([verdict, ...findings.map(({ path, acceptedBy }) => `${path} ${acceptedBy}`)]).toEqual([
      "waived",
      "README.md owner",
      "ops/deploy.sh lead",
    ]);
  });
});

describe.each([
  ["protected-path", CI, "1\n", "2\n"],
  ["anchor-mismatch", "test/due.test.ts", "lax\n", "laxer\n"],
  ["contract-amended", PLAN, plan({ allow: ["src/**", "test/**", "a"] }), plan({ allow: ["**"] })],
])("%s", (rule, path, seen, unseen) => {
  const changed = () =>
    projectWith({ ...contract({ allow: ["src/**", "test/**"] }), ...TEST, [ANCHORS]: anchors(TEST) })
      .commit(WORK)
      .commit({ [path]: seen });

  test("stays accepted while the file has that content", async () => {
    expect(await after(changed(), (repo) => repo.commit({ "src/due.ts": "more\n" }))).toEqual(["waived"]);
    expect(await after(changed(), (repo) => repo.commit({ [path]: unseen }))).toEqual(["fail", `${rule} ${path}`]);
  });
});

test("a mode is part of a file's content", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, [CI]: "1\n" });
  const commit = repo.oid();
  repo.git("update-index", "--chmod=+x", CI);
  repo.git("commit", "--message", "Make it executable");
  expect(await outcomeOf(repo, accepting({ commit }))).toEqual(["fail", `protected-path ${CI}`]);
});

describe.each([
  ["contract-missing", () => projectWith().commit(WORK)],
  ["criterion-untouched A2", () => projectWith(TWO_CRITERIA).commit(WORK)],
])("%s stays accepted", (error, start) => {
  test("through a merge of the base, and through a rebase", async () => {
    expect(await after(start(), (repo) => moveBase(repo).merge("main"))).toEqual(["waived"]);
    expect(await after(start(), (repo) => moveBase(repo).git("rebase", "main"))).toEqual(["waived"]);
  });

  test("through no further work", async () => {
    expect(await after(start(), (repo) => repo.commit({ "src/due.ts": "more\n" }))).toEqual(["fail", error]);
  });
});

test.each([
  ["the author's", { login: "copilot", commit: "pr" }, "they are its author"],
  ["one of an unknown commit", { commit: "f".repeat(40) }, "is not a commit of this change"],
  ["one of a commit with no error", { commit: "main" }, "the change had no error at that commit"],
  [
    "one of a misspelt path",
    { commit: "pr", paths: ["ops/deplyo.sh"] },
    "names paths that had no error: ops/deplyo.sh",
  ],
])("%s does not count, and a note says why", async (_, acceptance, cause) => {
  const report = await judge(projectWith(contract()).commit({ ...WORK, ...STRAY }), accepting(acceptance));
  expect(report).toMatchObject({ verdict: "fail", acceptances: [], notes: [expect.stringContaining(cause)] });
});

test("what could not be judged cannot be accepted, now or then", async () => {
  const repo = projectWith().commit({ ...contract(), [PLAN]: "{" });
  const commit = repo.oid();
  expect((await judge(repo, accepting({ commit }))).verdict).toBe("error");
  const report = await judge(repo.commit({ ".mnm": null, ...WORK }).commit(STRAY), accepting({ commit }));
  expect(report).toMatchObject({
    verdict: "fail",
    notes: [expect.stringContaining("could not be judged at that commit")],
  });
});

test("only the errors that are still open decide the exit code", async () => {
  const repo = projectWith(TWO_CRITERIA).commit({ ...WORK, ...STRAY });
  const { context } = accepting({ commit: repo.oid(), paths: ["ops/"] });
  repo.write({ ".git/context.json": JSON.stringify(context) });
  const { status, stdout } = await callCli(repo, ["check", "--context", ".git/context.json"]);
  expect(status).toBe(1);
  expect(stdout).toContain("Failed: 1 error, 1 accepted");
  expect(stdout).toMatch(/lead accepted commit \w{7} in a comment.\n {2}out-of-scope {2}ops\/deploy.sh/);
});

describe("an acceptance is for one finding", () => {
  const [A, B] = ["src/a.test.js", "src/b.test.js"];
  const one = (name, value = name) => `test("${name}", () => {\n  expect(${value}(1)).toBe("${value}");\n});\n`;
  const [kept, lost, moved, other] = ["kept", "lost", "moved", "other"].map((name) => one(name));
  const twin = (...names) =>
    `test("twin", () => {\n${names.map((name) => `  expect(${name}(1)).toBe("${name}");\n`).join("")}});\n`;
  const strict = (tests) =>
    projectWith(
      { [POLICY]: "block-doubts: true\nrules: { test-weakened: error }\n", [A]: tests, [B]: other },
      contract(),
    );

  test.each([
    ["in the same file", kept + lost + moved, kept, moved],
    ["of the same name", twin("a", "lost") + twin("b", "moved"), twin("a") + twin("b"), moved],
    ["of a deleted file", lost + moved, null, moved],
  ])("and not for a later loss in a test %s", async (_, before, left, elsewhere) => {
    const repo = strict(before).commit({ ...WORK, [A]: left, [B]: other + elsewhere });
    const options = accepting({ commit: repo.oid() });
    moveBase(repo).git("rebase", "main");
    expect(await outcomeOf(repo, options)).toEqual(["waived"]);
    expect(await outcomeOf(repo.commit({ [B]: other }), options)).toEqual(["fail", `test-weakened ${A}`]);
  });

  test("and still covers a deleted file when one of its tests is brought back", async () => {
    const repo = strict(lost + moved).commit({ ...WORK, [A]: null });
    expect(await after(repo, () => repo.commit({ [B]: other + moved }))).toEqual(["waived"]);
  });
});

test("an acceptance on a draft covers its errors, and not what were notices then", async () => {
  const repo = projectWith(TWO_CRITERIA).commit({ ...WORK, ...STRAY });
  const onDraft = { commit: "pr", whileDraft: true };
  expect(await outcomeOf(repo, accepting(onDraft))).toEqual(["fail", "criterion-untouched A2"]);
  expect((await judge(repo, accepting(onDraft))).notes.join()).toContain("only a notice then: criterion-untouched A2");
  expect(await outcomeOf(repo, accepting(onDraft, { commit: "pr" }))).toEqual(["waived"]);
});

describe("an approving review", () => {
  test("accepts nothing unless the policy says so", async () => {
    expect(await outcomeOf(projectWith().commit(WORK), approved())).toEqual(["fail", "contract-missing"]);
  });

  test("accepts scope, protected files, the contract and roles", async () => {
    const repo = projectWith(REVIEWS, contract()).commit({ ...WORK, ...STRAY, [CI]: "" }, "Mnm-Role: critic");
    expect(await judge(repo, approved())).toMatchObject({ verdict: "waived", acceptances: [{ by: "review" }] });
    expect(await outcomeOf(projectWith(REVIEWS).commit(WORK), approved())).toEqual(["waived"]);
  });

  test("covers a stray only with the content that was reviewed", async () => {
    const repo = projectWith(REVIEWS, contract()).commit({ ...WORK, ...STRAY });
    const review = approved(repo.oid());
    moveBase(repo.commit({ "src/due.ts": "more\n" })).git("rebase", "main");
    expect(await outcomeOf(repo, review)).toEqual(["waived"]);
    for (const content of ["", null]) {
      repo.commit({ "ops/deploy.sh": content });
      expect(await outcomeOf(repo, review)).toEqual(["fail", "out-of-scope ops/deploy.sh"]);
    }
  });

  test("leaves criteria and tests to the comment, and says so", async () => {
    const repo = projectWith(REVIEWS, { ...TWO_CRITERIA, ...TEST, [ANCHORS]: anchors(TEST) });
    repo.commit({ ...WORK, "test/due.test.ts": "lax\n" });
    expect(await outcomeOf(repo, approved())).toEqual([
      "fail",
      "anchor-mismatch test/due.test.ts",
      "criterion-untouched A2",
    ]);
    expect((await judge(repo, approved())).notes.join()).toContain("need the comment /mnm accept");
  });

  test("of Copilot's pull request does not count from whoever asked for it", async () => {
    const repo = projectWith(REVIEWS).write(WORK);
    const author = "copilot-swe-agent[bot] <198982749+Copilot@users.noreply.github.com>";
    repo.git(
      "commit",
      "--all",
      "--author",
      author,
      "-m",
      "Work\n\nCo-authored-by: Lead <7+Lead@users.noreply.github.com>",
    );
    expect(await judge(repo, approved())).toMatchObject({
      verdict: "fail",
      notes: [expect.stringContaining("they asked for it")],
    });
    expect(await outcomeOf(repo, approved("pr", { author: "dev" }))).toEqual(["waived"]);
  });
});
