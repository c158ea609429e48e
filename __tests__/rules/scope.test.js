import {
  ANCHORS,
  CI,
  DOD,
  PLAN,
  POLICY,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
} from "../support/contract.js";
import { approved, errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

describe("out-of-scope", () => {
  test("work inside the allowlist has no finding", async () => {
    expect(await judge(projectWith(contract()).commit(WORK))).toMatchObject({ verdict: "pass", findings: [] });
  });

  test("a stray is reported at its first changed line, with the entry to add", async () => {
    const report = await judge(projectWith(contract()).commit({ ...WORK, ...STRAY }));
    expect(report.findings).toMatchObject([{ rule: "out-of-scope", line: 2, entry: "ops/deploy.sh" }]);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error ops/deploy.sh:2
       Outside write_scope_allowlist in .mnm/plan.json.
       mnm-gate amend --allow :/ops/deploy.sh --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     "
    `);
  });

  test("each list that bars a path is named", async () => {
    const planned = contract({
      scope: ["src/**", "docs/**", "!src/old/**"],
      deny: ["src/mail.ts"],
      allow: ["src/**", "lib/**", "!src/gen/**"],
    });
    const strays = ["docs/a.md", "lib/a.ts", "other.ts", "src/gen/a.ts", "src/mail.ts", "src/old/a.ts"];
    const report = await judge(
      projectWith(planned).commit({ ...WORK, ...Object.fromEntries(strays.map((path) => [path, "x\n"])) }),
    );
    expect(report.findings.map(({ path, entry }) => [path, entry])).toEqual(
      strays.map((path) => [path, path.startsWith("src/") ? undefined : path]),
    );
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error docs/a.md:1
       Outside write_scope_allowlist in .mnm/plan.json.
       mnm-gate amend --allow :/docs/a.md --allow :/lib/a.ts --allow :/other.ts --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     error lib/a.ts:1
       Outside the write scope in .mnm/dod.lock.md.
       mnm-gate amend --allow :/docs/a.md --allow :/lib/a.ts --allow :/other.ts --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     error other.ts:1
       Outside write_scope_allowlist in .mnm/plan.json and the write scope in .mnm/dod.lock.md.
       mnm-gate amend --allow :/docs/a.md --allow :/lib/a.ts --allow :/other.ts --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     error src/gen/a.ts:1
       Taken out of the plan's allowlist by !src/gen/** (.mnm/plan.json:8).
       git restore --source=BASE --staged --worktree -- :/src/gen/a.ts :/src/mail.ts :/src/old/a.ts - That undoes the change. Or remove that entry (in a plan-only pull request, or in this one with an approval from a reviewer with write access).
     error src/mail.ts:1
       Denied by src/mail.ts (.mnm/dod.lock.md:18).
       git restore --source=BASE --staged --worktree -- :/src/gen/a.ts :/src/mail.ts :/src/old/a.ts - That undoes the change. Or remove that entry (in a plan-only pull request, or in this one with an approval from a reviewer with write access).
     error src/old/a.ts:1
       Denied by !src/old/** (.mnm/dod.lock.md:14).
       git restore --source=BASE --staged --worktree -- :/src/gen/a.ts :/src/mail.ts :/src/old/a.ts - That undoes the change. Or remove that entry (in a plan-only pull request, or in this one with an approval from a reviewer with write access).
     "
    `);
  });

  test("a deletion outside the scope counts", async () => {
    expect(await errorsIn(projectWith(contract()).commit({ ...WORK, "README.md": null }))).toEqual([
      "out-of-scope README.md",
    ]);
  });

  test("an empty allowlist allows nothing", async () => {
    expect(await errorsIn(projectWith(contract({ allow: [], touch: [] })).commit(WORK))).toEqual([
      "out-of-scope src/due.ts",
    ]);
  });

  test("a misspelt entry of the plan or the DoD is pointed out, for the first fifty files", async () => {
    const names = Array.from({ length: 51 }, (_, index) => `ops/job${index + 10}.sh`);
    const planned = contract({ allow: ["src/**", "ops/job.sh"] });
    const { findings } = await judge(
      projectWith(planned).commit({ ...WORK, ...Object.fromEntries(names.map((name) => [name, ""])) }),
    );
    const hinted = findings.filter(({ message }) =>
      message.includes("The contract lists ops/job.sh: is one of the two"),
    );
    expect([findings.length, hinted.length]).toEqual([51, 50]);
  });

  test("scope lines that name no path are quoted where the DoD bars the file", async () => {
    const prose = "- the deploy tooling\n\n## Do not touch\n\n- anything risky\n";
    const planned = contract({ allow: ["src/**", "ops/**"], scope: ["src/**", "docs/**"], deny: [] });
    const repo = projectWith({ ...planned, [DOD]: planned[DOD] + prose });
    expect(wordsOf(await judge(repo.commit({ ...WORK, ...STRAY, "docs/a.md": "" })))).toMatchInlineSnapshot(`
     "
     error docs/a.md:1
       Outside write_scope_allowlist in .mnm/plan.json.
       mnm-gate amend --allow :/docs/a.md --allow :/ops/deploy.sh --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     error ops/deploy.sh:2
       Outside the write scope in .mnm/dod.lock.md. These lines of the scope grant nothing: 'the deploy tooling' (line 14: it does not start with a path).
       mnm-gate amend --allow :/docs/a.md --allow :/ops/deploy.sh --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     "
    `);
  });

  test("the entry to add matches a name that holds a pattern's own signs", async () => {
    const { findings } = await judge(projectWith(contract()).commit({ ...WORK, "!a{b}!c d.ts": "" }));
    expect(findings).toMatchObject([{ entry: "?a?b?!c d.ts" }]);
  });

  test("generated files need no scope, unless they are denied", async () => {
    const planned = contract({ scope: ["src/**"], deny: ["dist/secret.js"] });
    const spec = planned[DOD].replace("## Do not", "Allowed generated files: `gen/**`\n\n## Do not");
    const repo = projectWith({ ...planned, [DOD]: spec, [POLICY]: 'generated: ["dist/**"]\n' });
    const report = await judge(repo.commit({ ...WORK, "dist/a.js": "", "gen/a.ts": "", "dist/secret.js": "" }));
    expect(report.findings).toMatchObject([{ rule: "out-of-scope", path: "dist/secret.js" }]);
  });

  const LOCKFILES = {
    "package.json": "package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock",
    "pnpm-workspace.yaml": "pnpm-lock.yaml",
    "deno.json": "deno.lock",
    "deno.jsonc": "deno.lock",
    "Cargo.toml": "Cargo.lock",
    "go.mod": "go.sum go.work.sum",
    "pyproject.toml": "poetry.lock uv.lock pdm.lock pylock.toml pixi.lock",
    "pixi.toml": "pixi.lock",
    Pipfile: "Pipfile.lock",
    Gemfile: "Gemfile.lock",
    "app.gemspec": "Gemfile.lock",
    "composer.json": "composer.lock",
    "mix.exs": "mix.lock",
    "pubspec.yaml": "pubspec.lock",
    Podfile: "Podfile.lock",
    "Package.swift": "Package.resolved",
    "flake.nix": "flake.lock",
    "build.gradle": "gradle.lockfile",
    "build.gradle.kts": "gradle.lockfile",
    "app.csproj": "packages.lock.json",
    "Chart.yaml": "Chart.lock",
  };

  test("each ecosystem's lockfile follows its own manifest", async () => {
    const rows = Object.entries(LOCKFILES).map(([manifest, locks], index) => ({
      manifest: `p${index}/${manifest}`,
      locks: locks.split(" ").map((lock) => `p${index}/${lock}`),
    }));
    const files = rows.flatMap(({ manifest, locks }) => [manifest, ...locks]).map((path) => [path, ""]);
    const repo = projectWith(contract({ allow: ["src/**", ...rows.map(({ manifest }) => manifest)] }));
    expect(await errorsIn(repo.commit({ ...WORK, ...Object.fromEntries(files), "p0/Cargo.lock": "" }))).toEqual([
      "out-of-scope p0/Cargo.lock",
    ]);
  });

  test.each([
    ["a manifest below it", { "src/app/package.json": "", "yarn.lock": "" }, []],
    ["no manifest", { "yarn.lock": "" }, ["yarn.lock"]],
    ["a manifest out of scope", { "package.json": "", "yarn.lock": "" }, ["package.json", "yarn.lock"]],
    ["a manifest in another folder", { "src/package.json": "", "ops/yarn.lock": "" }, ["ops/yarn.lock"]],
  ])("a lockfile with %s", async (_, files, strays) => {
    const errors = await errorsIn(projectWith(contract()).commit({ ...WORK, ...files }));
    expect(errors).toEqual(strays.map((path) => `out-of-scope ${path}`));
  });

  test.each([
    ["inside the DoD's scope", ["src/**", "test/**"], "test/old.test.ts", []],
    ["outside the DoD's scope", ["src/**"], "test/new.test.ts", ["out-of-scope test/new.test.ts"]],
    ["that is new, where the DoD lists no path", [], "test/new.test.ts", []],
    ["that is old, where the DoD lists no path", [], "test/old.test.ts", ["out-of-scope test/old.test.ts"]],
  ])("an anchored test %s", async (_, scope, path, errors) => {
    const repo = projectWith({ "test/old.test.ts": "old\n" }, contract({ scope }));
    const report = await judge(repo.commit({ [path]: "new\n", [ANCHORS]: anchors({ [path]: "new\n" }) }).commit(WORK));
    expect(findingsOf(report)).toEqual(errors);
    if (scope.length === 1) expect(report.findings[0].message).toBe(`Outside the write scope in ${DOD}.`);
  });

  test("with no plan the DoD's scope holds, and the report says what was not checked", async () => {
    const repo = projectWith({ [DOD]: dod({ tier: "L", scope: ["src/**"] }) }).commit({ ...WORK, ...STRAY });
    const report = await judge(repo);
    expect(report.notes).toEqual(["The task reminders has no plan, so traceability was not checked."]);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error ops/deploy.sh:2
       Outside the write scope in .mnm/dod.lock.md.
       mnm-gate amend --allow :/ops/deploy.sh --commit - That widens the plan, which then needs an approval from a reviewer with write access. Or undo the change.
     "
    `);
  });

  test("a plan-only change holds an edited test to the scope though the plan is yet to come", async () => {
    const edited = { "test/old.test.ts": "new\n" };
    const repo = projectWith({ "test/old.test.ts": "old\n" });
    const report = await judge(repo.commit({ [DOD]: dod(), ...edited, [ANCHORS]: anchors(edited) }));
    expect(report.findings).toMatchObject([{ message: `Outside the write scope in ${DOD}.` }]);
  });
});

describe("protected-path", () => {
  const naming = contract({ allow: ["src/**", CI] });

  test("a glob does not unlock a protected file, and out-of-scope does not repeat the finding", async () => {
    const change = (allow) => projectWith(contract({ allow })).commit({ ...WORK, [CI]: "x\n" });
    expect(await errorsIn(change(["src/**", ".github/**"]))).toEqual([`protected-path ${CI}`]);
    const report = await judge(change(["src/**"]));
    expect(report.findings).toMatchObject([{ path: CI, entry: CI }]);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .github/workflows/ci.yml:1
       This is a protected file. Only a merged or approved plan that lists its exact path unlocks it.
       Undo this change, or add the exact path to the plan's write_scope_allowlist and get an approval from a reviewer with write access.
     "
    `);
  });

  test("with no task, the fix asks only for a review if the policy accepts one", async () => {
    const { findings } = await judge(projectWith({ [POLICY]: "review-accepts: true\n" }).commit({ [CI]: "x\n" }));
    expect(findings.find(({ rule }) => rule === "protected-path").fix).toContain(
      "Undo this change, or get an approval from a reviewer with write access.",
    );
  });

  test("the defaults and the policy's additions are protected", async () => {
    const paths = [
      ".github/CODEOWNERS",
      ".github/actions/a/action.yml",
      POLICY,
      "CODEOWNERS",
      "docs/CODEOWNERS",
      "ops/a",
    ];
    const repo = projectWith({ ...contract({ allow: ["**"] }), [POLICY]: 'protected: ["ops/"]\n' });
    const errors = await errorsIn(repo.commit({ ...WORK, ...Object.fromEntries(paths.map((path) => [path, "#\n"])) }));
    expect(errors).toEqual(paths.map((path) => `protected-path ${path}`));
  });

  test("a merged plan that spells the path out unlocks it", async () => {
    expect(await errorsIn(projectWith(naming).commit({ ...WORK, [CI]: "x\n" }))).toEqual([]);
  });

  test("a plan that the change brings unlocks it only with an approval", async () => {
    const repo = projectWith()
      .commit(naming)
      .commit({ ...WORK, [CI]: "x\n" });
    const report = await judge(repo);
    expect(report.findings[0].entry).toBeUndefined();
    expect(wordsOf(report, "protected-path")).toMatchInlineSnapshot(`
     "
     error .github/workflows/ci.yml:1
       This is a protected file. The plan lists it, but nobody has approved or merged that plan.
       Get an approval from a reviewer with write access, or merge the plan into a guarded branch first.
     "
    `);
    expect(await errorsIn(repo, approved())).toEqual([]);
  });

  test("a spent contract unlocks nothing", async () => {
    const repo = projectWith(naming, WORK).commit({ [CI]: "x\n" }, "Mnm-Task: reminders");
    expect(wordsOf(await judge(repo), "protected-path")).toMatchInlineSnapshot(`
     "
     error .github/workflows/ci.yml:1
       This is a protected file. The plan lists it, but the task is finished and unlocks nothing.
       Write a new contract that lists the exact path, and get an approval from a reviewer with write access.
     "
    `);
  });

  test("it fires with no contract at all", async () => {
    expect(await errorsIn(projectWith().commit({ [CI]: "x\n" }))).toEqual([`protected-path ${CI}`, "contract-missing"]);
  });

  test("a plan-only change needs an approval to add an unlocking entry, but not to keep one", async () => {
    const adding = projectWith(contract()).commit(naming);
    expect(wordsOf(await judge(adding), "protected-path")).toMatchInlineSnapshot(`
     "
     error .mnm/plan.json:7
       Once merged, this entry would unlock the protected file .github/workflows/ci.yml.
       Get an approval from a reviewer with write access, or remove the entry.
     "
    `);
    expect(await errorsIn(adding, approved())).toEqual([]);
    expect(await errorsIn(projectWith(naming).commit({ [PLAN]: plan({ allow: ["src/**", CI, "a"] }) }))).toEqual([]);
  });

  test("an entry that would be unlocked and is also written is reported once", async () => {
    const slice = contract({ ids: ["A1", "A2"], allow: ["src/**", CI], map: { A1: ["src/due.ts"], A2: [CI] } });
    const repo = projectWith({ [POLICY]: "partial: true\n" }).commit(slice);
    expect(await errorsIn(repo.commit({ ...WORK, [CI]: "x\n" }, "Mnm-Criteria: A1"))).toEqual([`protected-path ${CI}`]);
  });

  test("lowering the rule leaves the file to the write scope", async () => {
    const repo = projectWith({ ...contract(), [POLICY]: "rules: { protected-path: warning }\n" });
    expect(await errorsIn(repo.commit({ ...WORK, [CI]: "x\n" }))).toEqual([`out-of-scope ${CI}`]);
  });
});

describe("scope-too-broad", () => {
  test("only an entry that matches every path is reported", async () => {
    const broad = ["**", "**/*", ".", "{a,**}"];
    const narrow = ["*", "**/*.ts", "src/**", "**/?", "*/**/?*", "**/*c*/**", "**/{a,def}", "!**/x"];
    const report = await judge(projectWith(contract({ allow: [...broad, ...narrow] })).commit(WORK));
    expect(report.findings.map(({ line }) => line)).toEqual([6, 7, 8, 9]);
    expect(wordsOf({ findings: report.findings.slice(0, 1) })).toMatchInlineSnapshot(`
     "
     warning .mnm/plan.json:6
       The entry ** matches every path, so the write scope restricts nothing.
       List the folders that the task needs.
     "
    `);
  });
});

describe("plan-inconsistent", () => {
  const inconsistentIn = async (options) =>
    findingsOf(await judge(projectWith().commit(contract(options)))).map((text) =>
      text.replace("plan-inconsistent ", ""),
    );

  test("a file to touch outside the allowlist is reported at its line of the plan", async () => {
    const report = await judge(projectWith().commit(contract({ allow: ["src/due.ts"], touch: ["src/dew.ts"] })));
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/plan.json:3
       files_to_touch lists src/dew.ts, which is outside the write scope.
       The contract lists src/due.ts: is one of the two misspelt? Take it out of files_to_touch, or widen the scope to cover it.
     "
    `);
  });

  test("a folder or glob fits when something in it may be written", async () => {
    const allow = ["src/a/*.ts", "lib/x.ts", "docs/*.md", "**/*.css"];
    const fitting = ["src", "src/", "src/**", "lib/*.ts", "ui/", "{src/a/b,lib/x}.ts"];
    const misfits = ["lib/*.js", "src/a/b.js", "ui", "{lib/x,lib/y}.ts", "sr"];
    expect(await inconsistentIn({ allow, touch: [...fitting, ...misfits] })).toEqual(misfits);
  });

  test("the DoD's scope and deny list count too", async () => {
    const touch = ["src/due.ts", "src/mail.ts", "lib/a.ts", "src/*.ts"];
    expect(
      await inconsistentIn({ allow: ["src/**", "lib/**"], scope: ["src/**"], deny: ["src/mail.ts"], touch }),
    ).toEqual(["src/mail.ts", "lib/a.ts"]);
  });

  test("planning files, subtractions and a manifest's lockfile need no scope", async () => {
    const touch = [PLAN, "!ops/**", "package.json", "package-lock.json"];
    expect(await inconsistentIn({ allow: ["src/**", "package.json"], touch })).toEqual([]);
  });

  test("a relocated plan may list itself", async () => {
    const files = { "docs/dod.md": dod(), "docs/plan.json": plan({ touch: ["docs/plan.json", "docs/dod.md"] }) };
    expect(await errorsIn(projectWith().commit(files), { dod: "docs/dod.md", plan: "docs/plan.json" })).toEqual([]);
  });
});
