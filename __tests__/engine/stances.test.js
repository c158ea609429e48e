// What the hook and `run` ask of the engine, in this process.
import { boundsOf, findingsOf, judgeWrite } from "../../src/engine/judge-write.ts";
import { readPolicy } from "../../src/engine/policy-file.ts";
import { NO_TASK } from "../../src/model/resolution.ts";
import { MnmFiles } from "../../src/plans/mnm/files.ts";
import { Layout } from "../../src/change/layout.ts";
import {
  ANCHORS,
  CI,
  DOD,
  PLAN,
  POLICY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
} from "../support/contract.js";
import { boundsFrom } from "../support/judge.js";
import { GSD_PLAN, SPECIFY, gsd, specKit } from "../support/plans.js";

const DEPLOY = "ops/deploy.sh";

async function verdictFrom(stance, repo, path, options) {
  const { bounds } = await boundsFrom(stance, repo, [path], options);
  return judgeWrite(bounds, { path, isNew: false });
}
const mayWriteFrom = (stances, repo) =>
  Promise.all(stances.map(async (one) => (await verdictFrom(one, repo, DEPLOY)).allowed));
const wordsFor = async (repo, path, options) => {
  const { reason, fix } = await verdictFrom("question", repo, path, options);
  return [reason, fix].filter(Boolean).join(" | ");
};

describe.each([
  ["a contract", contract(), { [PLAN]: plan({ allow: ["src/**", DEPLOY] }) }],
  ["a tool's plan", { ...gsd(), [POLICY]: "plans: [kiro, gsd]\n" }, gsd(["src/due.ts", DEPLOY])],
])("an amendment of %s", (_, landed, amendment) => {
  test("holds for a phase at once, and not yet for the hook", async () => {
    expect(await mayWriteFrom(["write", "phase"], projectWith(landed).write({ ...amendment, ...WORK }))).toEqual([
      false,
      true,
    ]);
  });

  test("holds for the hook once it is committed, and for a question only once approved", async () => {
    expect(await mayWriteFrom(["question", "write"], projectWith(landed).commit(amendment).write(WORK))).toEqual([
      false,
      true,
    ]);
  });
});

describe("a finished task", () => {
  const finished = () => projectWith(contract(), WORK);
  const taskFrom = async (stance, repo, options) =>
    (await boundsFrom(stance, repo, [], options)).bounds.tasks.map(({ contract }) => contract.task).join(" + ") ||
    undefined;
  const ON_ITS_BRANCH = { context: { branch: "reminders" } };

  test("that only the branch names binds a phase, and not the hook", async () => {
    expect(await taskFrom("phase", finished(), ON_ITS_BRANCH)).toBe("reminders");
    expect(await taskFrom("write", finished(), ON_ITS_BRANCH)).toBeUndefined();
  });

  test("binds the hook where it is named or touched", async () => {
    expect(await taskFrom("write", finished(), { task: "reminders" })).toBe("reminders");
    expect(await taskFrom("write", finished().commit({ [DOD]: dod({ tier: "H" }) }))).toBe("reminders");
  });

  test("binds the hook where it is given as a spec", async () => {
    const repo = projectWith({ "spec.md": dod({ scope: ["src/"] }) }, WORK);
    expect(await taskFrom("write", repo, { spec: "spec.md" })).toBe("reminders");
  });

  test("sends other work to a new task, with no hint at its own scope", async () => {
    const repo = projectWith(contract({ allow: ["src/**", "ops/deploi.sh"] }), WORK);
    expect(await wordsFor(repo, DEPLOY, { task: "reminders" })).toMatch(/plan\.json\. \| .*mnm-gate start/);
  });
});

test("a misspelt task is refused, even where no task is needed", async () => {
  await expect(boundsFrom("write", projectWith(contract()), [], { task: "remindrs" })).rejects.toMatchObject({
    rule: "task-ambiguous",
  });
});

test("another live task's anchored test is held before it is written", async () => {
  const pinned = { "src/a.test.ts": "a\n" };
  const other = { ...contract({ folder: ".mnm/tasks/b", task: "b" }), ".mnm/tasks/b/anchors.json": anchors(pinned) };
  expect(
    await verdictFrom("question", projectWith({ ...contract(), ...other, ...pinned }), "src/a.test.ts"),
  ).toMatchObject({ allowed: false, rule: "anchor-mismatch" });
});

test("a twin of a contract's file is refused before it is written", async () => {
  const verdict = await verdictFrom("question", projectWith(contract()), ANCHORS.replace("anchors", "Anchors"));
  expect(verdict).toMatchObject({ allowed: false, rule: "contract-amended" });
});

test("a DoD that lists paths still waits for its plan", async () => {
  expect(await verdictFrom("question", projectWith({ [DOD]: dod({ scope: ["src/"] }) }), "src/due.ts")).toMatchObject({
    allowed: false,
    rule: "plan-missing",
  });
});

describe("under a tool's plan", () => {
  const refusedUnder = async (landed, paths) => {
    const { bounds } = await boundsFrom("question", projectWith(landed), [], {
      task: GSD_PLAN in landed ? "02-01" : "004",
    });
    return paths.filter((path) => !judgeWrite(bounds, { path, isNew: false }).allowed);
  };

  test("its own files, lockfiles, notes and near files may be written, and far or protected ones may not", async () => {
    const paths = [GSD_PLAN, "yarn.lock", "NOTES.md", "src/mail.ts", DEPLOY, CI, POLICY];
    expect(await refusedUnder(gsd(["src/due.ts", CI]), paths)).toEqual([DEPLOY, CI, POLICY]);
  });

  test("a ban holds, and a far file of an open list is only doubted", async () => {
    const landed = { ...SPECIFY, ...specKit(undefined, { notes: "Do not modify `ops/deploy.sh`.\n" }) };
    expect(await refusedUnder(landed, [DEPLOY, "web/app.rb"])).toEqual([DEPLOY]);
  });
});

describe("with no task", () => {
  const boundsUnder = (text, changed = [], absence = undefined) => {
    const policy = readPolicy(text);
    return boundsOf({ policy, layout: new Layout(policy, [new MnmFiles()]) }, { ...NO_TASK, absence }, changed);
  };
  const findingsUnder = (text, path, roleName) => {
    const bounds = boundsUnder(text);
    const role = bounds.policy.roles.find(roleName ?? "");
    return findingsOf(judgeWrite(bounds, { path, isNew: false, role }), bounds.policy, role);
  };

  test("an exempt file needs none, while the change holds no other", () => {
    const reasonFor = (path, changed) => {
      const bounds = boundsUnder("exempt: { paths: [docs/] }", changed, { message: "No task.", fix: "Start one." });
      return judgeWrite(bounds, { path, isNew: false }).reason;
    };
    expect(reasonFor("docs/a.md", ["docs/a.md"])).toBe(
      "The policy exempts it, for as long as the change holds only exempt files.",
    );
    expect([reasonFor("docs/a.md", ["docs/a.md", "a.ts"]), reasonFor("a.ts", [])]).toEqual(["No task.", "No task."]);
  });

  test("a write that no rule objects to is no finding", () => {
    expect(findingsUnder("", "a.ts")).toEqual([]);
    expect(findingsUnder("rules: { protected-path: off }", CI)).toEqual([]);
  });

  test.each(["error", "warning", "notice"])("one that a rule objects to is, at the policy's level %s", (severity) => {
    expect(findingsUnder(`rules: { protected-path: ${severity} }`, CI)).toEqual([
      {
        rule: "protected-path",
        severity,
        path: CI,
        message: expect.stringContaining("protected"),
        fix: expect.stringContaining("Undo"),
      },
    ]);
    expect(findingsUnder(`rules: { role-violation: ${severity} }`, "a.ts", "critic")).toMatchObject([
      { rule: "role-violation", severity, role: "critic" },
    ]);
  });

  test("an error that does not block is a warning", () => {
    const verdict = { rule: "out-of-scope", allowed: true, reason: "It is near.", path: "a.ts" };
    expect(findingsOf(verdict, readPolicy(""))).toEqual([
      { rule: "out-of-scope", severity: "warning", message: "It is near.", fix: "", path: "a.ts" },
    ]);
    expect(findingsOf(verdict, readPolicy("rules: { out-of-scope: off }"))).toEqual([]);
  });
});
