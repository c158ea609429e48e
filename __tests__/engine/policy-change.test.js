import { POLICY, WORK, projectWith } from "../support/contract.js";
import { fetchOn, hubWithPull } from "../support/github/index.js";
import { importCommits, times } from "../support/history.js";
import { accepting, approved, findingsOf, judge } from "../support/judge.js";
import { cloneOf } from "../support/repo.js";

const SOUND = "review-accepts: true\napprovers: [lead]\nrules: { contract-missing: off }\n";
const policy = (more = "") => ({ [POLICY]: SOUND + more });
const BROKEN = policy("partail: true\n");
const MENDED = policy("partial: true\n");

describe("a change that would leave a broken policy", () => {
  test("fails, and only a comment accepts that", async () => {
    const repo = projectWith(policy()).commit(BROKEN);
    const { verdict, findings } = await judge(repo, approved());
    expect([verdict, findings.filter(({ acceptedBy }) => !acceptedBy)]).toMatchObject([
      "fail",
      [{ rule: "policy-malformed", severity: "error", path: POLICY, line: 4 }],
    ]);
    expect((await judge(repo, accepting({ commit: "pr" }))).verdict).toBe("waived");
  });

  test("fails though its author is exempt", async () => {
    const repo = projectWith(policy("exempt: { authors: [dev] }\n")).commit(BROKEN);
    const report = await judge(repo, { context: { author: "dev" } });
    expect([report.verdict, ...findingsOf(report)]).toEqual(["fail", `policy-malformed ${POLICY}`]);
  });
});

describe("a change that mends a broken policy", () => {
  const broken = () => projectWith(policy(), { [POLICY]: "[" }, BROKEN);

  test("is judged under the last readable one, whose approvers can accept it", async () => {
    const repo = broken().commit({ [POLICY]: "mode: report\n" });
    const report = await judge(repo, accepting({ login: "stranger", commit: "pr" }));
    expect([report.verdict, report.mode, ...findingsOf(report)]).toEqual([
      "fail",
      "enforce",
      `protected-path ${POLICY}`,
    ]);
    expect(report.notes.join()).toContain("the last readable policy applies");
    expect((await judge(repo, approved())).verdict).toBe("waived");
  });

  test("is judged under the defaults where the policy was never readable", async () => {
    const repo = projectWith(BROKEN).commit(MENDED);
    expect((await judge(repo, approved())).verdict).toBe("fail");
    expect((await judge(repo, accepting({ commit: "pr" }))).verdict).toBe("waived");
  });

  test.each([
    ["holds another file", { ...MENDED, ...WORK }, "partail"],
    ["leaves another fault", policy("partal: true\n"), "partal"],
  ])("cannot be judged if it %s", async (_, files, key) => {
    const { verdict, findings } = await judge(broken().commit(files), accepting({ commit: "pr" }));
    expect([verdict, findings]).toMatchObject([
      "error",
      [{ message: expect.stringContaining(key), fix: expect.stringContaining("holds no other file") }],
    ]);
  });

  test("is not judged under the defaults because a shallow clone hides the last readable policy", async () => {
    const clone = cloneOf(broken().switch("main"), "--no-local", "--depth=1").branch("pr").commit(MENDED);
    expect(await judge(clone)).toMatchObject({
      verdict: "error",
      findings: [{ fix: expect.stringContaining("--unshallow") }],
    });
  });

  test("can be accepted in the Action's thin clone, however long ago the policy broke", async () => {
    const origin = broken();
    const later = times(40, (n) => ({ branch: "main", files: { "README.md": `${n}\n` } }));
    importCommits(origin.folder, [{ branch: "main", from: origin.oid("main") }, ...later]);
    origin.git("reset", "--quiet", "--hard", "main");
    const hub = await hubWithPull(origin.commit(MENDED));
    expect(await fetchOn(hub)).toMatchObject({ status: 1, report: { verdict: "fail" } });
    hub.review("lead");
    expect(await fetchOn(hub)).toMatchObject({ status: 0, report: { verdict: "waived" } });
  });
});
