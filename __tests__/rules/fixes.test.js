// A fix begins with a line to copy, and that line does what it says.
import {
  ANCHORS,
  DOD,
  PLAN,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
  sha256,
} from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { approved, errorsIn, judge, wordsOf } from "../support/judge.js";
import { runScript } from "../support/run.js";

const TEST = { "test/due.test.ts": "strict\n" };
const commandsOf = ({ findings }) => [...new Set(findings.flatMap(({ command }) => command ?? []))];

test("every error's fix begins with its command", async () => {
  const repo = projectWith({
    ...contract({ ids: ["A1", "A2"], deny: ["src/mail.ts"] }),
    ...TEST,
    [ANCHORS]: anchors(TEST),
  });
  repo.commit({ ...STRAY, "src/mail.ts": "", "test/due.test.ts": "", CODEOWNERS: "" }, "Mnm-Role: critic");
  const errors = (await judge(repo)).findings.filter(({ severity }) => severity === "error");
  expect(new Set(errors.map(({ rule }) => rule)).size).toBe(6);
  for (const { fix, command } of errors) {
    expect(command).toMatch(/^(mnm-gate |git |\/mnm accept [0-9a-f]{40}$)/);
    expect(fix.startsWith(command)).toBe(true);
  }
});

test.each(["text", "markdown"])("a failing %s report has the comment once, on a line of its own", async (format) => {
  const repo = projectWith(contract()).commit({ ...STRAY, CODEOWNERS: "" });
  const { stdout } = await callCli(repo, ["check", "--format", format]);
  const line = `/mnm accept ${repo.oid()}`;
  expect(stdout.split(line)).toHaveLength(2);
  expect(stdout).toContain(format === "text" ? `\n  ${line}\n` : `\n\`\`\`\n${line}\n\`\`\`\n`);
});

test("uncommitted work has no commit to accept", async () => {
  const { stdout } = await callCli(projectWith(contract()).write({ CODEOWNERS: "" }), ["check"]);
  expect(stdout).toContain("protected-path");
  expect(stdout).not.toContain("/mnm accept");
});

describe("strays share one amend line", () => {
  const strays = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
  const lineFor = async (files, task = contract()) =>
    commandsOf(await judge(projectWith(task).commit({ ...WORK, ...files })));

  test("that quotes what a shell would read", async () => {
    expect(await lineFor(strays("-n.txt", "a b/it's $HOME.md", "c*.md"))).toEqual([
      "mnm-gate amend --allow :/-n.txt --allow ':/a b/it'\\''s $HOME.md' --allow ':/c?.md' --commit",
    ]);
  });

  test("that names their folder where they are many, and their task", async () => {
    const many = strays(...Array.from({ length: 11 }, (_, index) => `docs/${index}.md`));
    expect(await lineFor(many, contract({ folder: ".mnm/tasks/due" }))).toEqual([
      "mnm-gate amend --allow :/docs/ --task due --commit",
    ]);
  });

  test("unless a name would not survive copying", async () => {
    expect(await lineFor(strays("a\n`b`.md"))).toEqual([expect.stringMatching(/^\/mnm accept/)]);
  });
});

test("git restore undoes a denied write and a changed anchored test, and nothing else", async () => {
  const task = contract({ allow: ["src/**", "test/**"], deny: ["src/app/"] });
  const repo = projectWith({ ...task, ...TEST, [ANCHORS]: anchors(TEST), "src/app/i.ts": "kept\n" });
  repo.commit({ ...WORK, "src/app/[id].ts": "new\n", "test/due.test.ts": "lax\n" });
  const commands = commandsOf(await judge(repo));
  expect(commands).toHaveLength(2);
  expect((await runScript(repo, commands.join(" && "))).status).toBe(0);
  expect(await errorsIn(repo.commit())).toEqual([]);
});

test("work with no contract is offered start only while none of it is committed", async () => {
  const repo = projectWith().write(WORK);
  expect(commandsOf(await judge(repo, { head: undefined }))).toEqual([
    "mnm-gate start TASK --criterion 'What must be true' --allow :/src/due.ts --commit",
  ]);
  expect(commandsOf(await judge(repo.commit()))).toEqual([`/mnm accept ${repo.oid()}`]);
});

test("paths that were written from a package's folder are given from the root", async () => {
  const report = await judge(
    projectWith(contract({ allow: ["lib/**"], map: { A1: ["lib/x.ts"] } })).commit({ "packages/api/lib/x.ts": "" }),
  );
  expect(wordsOf(report, "out-of-scope")).toContain(
    "below packages/api/, but paths count from the repository's root: packages/api/lib/**",
  );
  expect(wordsOf(report, "mapped-file-missing")).toContain("did you mean packages/api/lib/x.ts?");
});

test("a criterion under verify_only needs no entry in the map", async () => {
  const report = await judge(projectWith(contract({ ids: ["A1", "A2"], verify_only: ["A2"] })).commit(WORK));
  expect(report).toMatchObject({ verdict: "pass", criteria: [{ status: "touched" }, { status: "verify-only" }] });
});

describe("the DoD's and the plan's own hashes", () => {
  const map = { A1: ["src/due.ts"], A2: ["src/mail.ts"] };
  const [ids, allow] = [
    ["A1", "A2"],
    ["src/**", "test/**"],
  ];
  const frozen = contract({ ids, map, allow });
  const own = { dod: { path: DOD, sha: sha256(frozen[DOD]) }, plan: { path: PLAN, sha: sha256(frozen[PLAN]) } };
  const wider = { [PLAN]: plan({ map, allow: [...allow, "ops/"] }), [DOD]: `${dod({ ids })}\nMore words.\n` };
  const amended = () => projectWith({ ...frozen, ...TEST, [ANCHORS]: anchors(TEST, own) }).commit(wider);
  const ALL_WORK = { ...WORK, ...STRAY, "src/mail.ts": "new\n" };

  test("are covered by the approval of an amendment, and a test's is not", async () => {
    const repo = amended();
    expect(await errorsIn(repo)).toEqual([`anchor-mismatch ${DOD}`, `anchor-mismatch ${PLAN}`]);
    const options = approved(repo.oid());
    expect(await errorsIn(repo.commit(ALL_WORK), options)).toEqual([]);
    expect(await errorsIn(repo.commit({ "test/due.test.ts": "lax\n" }), options)).toEqual([
      "anchor-mismatch test/due.test.ts",
    ]);
  });

  test("do not fail the work once that amendment is merged", async () => {
    expect(await errorsIn(amended().land().branch("work").commit(ALL_WORK), { head: "work" })).toEqual([]);
  });
});
