import { MAIL, WORK, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { errorsIn, judge } from "../support/judge.js";

const PLAN = ".mnm/tasks/due/plan.json";
const DUE = ["--criterion", "An invoice is due."];
const MAILED = ["--criterion", "A reminder is sent."];
const start = (repo, ...args) => callCli(repo, ["start", "due", ...args, "--commit"]);

test("each --for maps the criterion before it and is allowed, so a skipped criterion fails", async () => {
  const repo = projectWith();
  await start(repo, ...DUE, "--for", "src/due.ts", "docs/", ...MAILED, "--for", "src/mail.ts", "--allow", "test/");
  expect(JSON.parse(repo.read(PLAN))).toMatchObject({
    acceptance_slice_map: { A1: ["src/due.ts", "docs/"], A2: ["src/mail.ts"] },
    write_scope_allowlist: ["src/due.ts", "docs/", "src/mail.ts", "test/"],
  });
  expect(await errorsIn(repo.commit({ ...WORK, "docs/due.md": "Due.\n" }))).toEqual(["criterion-untouched A2"]);
  expect(await judge(repo.commit(MAIL))).toMatchObject({ verdict: "pass", contract: { anchors: { checked: 2 } } });
});

test("a criterion with no --for owes no change, until amend gives it files", async () => {
  const repo = projectWith();
  expect((await start(repo, ...DUE, "--for", "src/due.ts", ...MAILED)).stdout).toContain("No --for follows A2");
  expect(await errorsIn(repo.write(WORK), { head: undefined })).toEqual([]);
  await callCli(repo, ["amend", "--allow", "src/mail.ts", "--for", "A2", "--commit"]);
  expect(await errorsIn(repo.commit())).toEqual(["criterion-untouched A2"]);
});

test("amend --for records that a mapped file is deleted", async () => {
  const repo = projectWith();
  await start(repo, ...DUE, "--for", "src/due.ts");
  await callCli(repo.write({ "src/due.ts": null }), ["amend", "--allow", "src/due.ts", "--for", "A1", "--commit"]);
  expect(await errorsIn(repo.commit())).toEqual([]);
});

test.each([
  [["--for", "src/", ...DUE], "before any criterion"],
  [[...DUE, "--for", "!src/"], "only exclude paths"],
  [DUE, "no path to write"],
])("%j is refused", async (args, said) => {
  const repo = projectWith();
  expect(await start(repo, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
  expect(repo.oid()).toBe(repo.oid("main"));
});
