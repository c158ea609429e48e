import fs from "node:fs";
import { parse } from "yaml";
import { ISSUES_PERMISSION, plainWorkflow } from "../../src/agents/setup/workflow-templates.ts";
import { examineWorkflows, planWorkflows } from "../../src/agents/setup/workflows.ts";
import { projectWith } from "../support/contract.js";
import { runCli } from "../support/run.js";

const GATE = ".github/workflows/mnm-gate.yml";
const RERUN = ".github/workflows/mnm-gate-rerun.yml";
const FORKS = ".github/workflows/mnm-gate-forks.yml";
const RELEASED = fs.readFileSync(new URL("fixtures/workflow-1.1.0.yml", import.meta.url), "utf8");
const scripted = (test) => ({ "package.json": JSON.stringify({ scripts: { test } }) });

/** A project that has these files, without a repository. */
const projectOf = (files) => ({
  text: (path) => files[path],
  has: (path) => path in files,
  list: (folder) => Object.keys(files).flatMap((path) => path.split(`${folder}/`)[1] ?? []),
});

function plan(files, options = { tests: true }) {
  const planned = planWorkflows(projectOf(files), options);
  return { files: Object.fromEntries(planned.files), advice: planned.advice.join("\n") };
}

test.each([
  [scripted("tsc && jest"), "npm test -- --reporters=default", "Check"],
  [{ ...scripted("vitest run"), "pnpm-lock.yaml": "" }, "pnpm test --reporter=default", "Check"],
  [{ "requirements.txt": "pytest\n" }, "-m pytest --junitxml=", "Check"],
  [scripted("jest && eslint ."), "Edit this step", "Finish"],
  [{}, "exit 1", "Finish"],
])("the test job for %j runs %j", (project, line, verb) => {
  const { files, advice } = plan(project);
  const { tests, "mnm-gate": gate } = parse(files[GATE]).jobs;
  expect([tests.permissions, gate.needs, advice.split(" ")[0]]).toEqual([{ contents: "read" }, "tests", verb]);
  expect(tests.steps[1].run).toContain(line);
});

/** Each event is heard by one of the two files, and every run of the first has both required checks. */
function expectSplit(files) {
  const [gate, rerun] = [parse(files[GATE]), parse(files[RERUN])];
  const types = ["opened", "synchronize", "reopened", "ready_for_review"];
  expect(gate.on).toEqual({ pull_request: { types }, merge_group: null });
  expect(Object.values(gate.jobs).map((job) => [job.name, job.if])).toEqual([
    ["mnm-gate tests", undefined],
    ["mnm-gate", "always()"],
  ]);
  expect(gate.jobs["mnm-gate"].permissions.issues).toBe("read");
  expect(Object.keys(rerun.on)).toEqual(["pull_request", "pull_request_review", "issue_comment"]);
  expect(rerun.on.pull_request.types).toEqual(["edited", "labeled", "unlabeled"]);
  expect(rerun.jobs.rerun.steps).toMatchObject([{ with: { rerun: "mnm-gate.yml" } }]);
  const forks = parse(files[FORKS]);
  expect([forks.on.workflow_run.workflows, forks.jobs.rerun.steps]).toMatchObject([
    [rerun.name],
    [{ with: { rerun: "mnm-gate.yml" } }],
  ]);
  expect(examineWorkflows(projectOf(files))).toEqual([]);
  expect(plan(files).files).toEqual(files);
}

test("reviews, comments, edits and labels have a file of their own", () => {
  expectSplit(plan({}).files);
});

test.each([
  ["this release's", plainWorkflow("acme/gate@v2")],
  ["1.1.0's, saved with CRLF", plainWorkflow("acme/gate@v2").replace(ISSUES_PERMISSION, "").replaceAll("\n", "\r\n")],
])("the plain workflow gets its test job and keeps its action: %s", (_, text) => {
  const { files } = plan({ [GATE]: text });
  expectSplit(files);
  for (const written of Object.values(files)) expect(written).toContain("uses: acme/gate@v2\n");
});

test("the file for forks stays away once it is deleted", () => {
  const { [GATE]: gate, [RERUN]: rerun } = plan({}).files;
  expect(Object.keys(plan({ [GATE]: gate, [RERUN]: rerun }).files)).toEqual([GATE, RERUN]);
});

test("a plain workflow with edits is kept", () => {
  const files = { [GATE]: `# ours\n${plainWorkflow("acme/gate@v2")}` };
  expect(plan(files)).toEqual({ files, advice: expect.stringContaining("was kept") });
});

describe("the one file that 1.1.0 wrote for tests and reviews", () => {
  test("is pointed out by init and doctor", () => {
    const files = { [GATE]: RELEASED };
    const offer = expect.stringContaining("Run mnm-gate init --tests");
    expect(plan(files, {})).toEqual({ files, advice: offer });
    expect(examineWorkflows(projectOf(files))).toMatchObject([{ fix: offer }]);
  });

  test.each(["\n", "\r\n"])("is split by init --tests, and keeps the user's steps and line ends %j", (end) => {
    const { files } = plan({ [GATE]: RELEASED.replace("npm install", "make deps").replaceAll("\n", end) });
    expectSplit(files);
    expect(files[GATE]).toContain(`make deps${end}`);
    expect(files[GATE]).not.toContain("event_name");
  });

  test("is left to the user where its events were edited", () => {
    const text = RELEASED.replace("  merge_group:\n", "");
    const { files, advice } = plan({ [GATE]: text });
    expect([files[GATE], RERUN in files]).toEqual([text, true]);
    expect(advice).toContain("Remove pull_request_review");
  });
});

test("doctor sees when nothing runs the check again", () => {
  const { [GATE]: gate, [RERUN]: rerun } = plan({}).files;
  const fixes = (files) => examineWorkflows(projectOf(files)).map(({ fix }) => fix);
  expect(fixes({ [GATE]: gate })).toEqual([expect.stringContaining(`writes ${RERUN}`)]);
  expect(fixes({ ".github/workflows/checks.yml": gate, [RERUN]: rerun })).toEqual([
    `In ${RERUN}, set rerun: checks.yml`,
  ]);
});

test.each([[[]], [["--action", "acme/gate@v2"]]])("the change that adds these files is skipped: %j", async (args) => {
  const repo = projectWith(scripted("jest"));
  await runCli(repo, ["init", "--tests", ...args]);
  const { stdout } = await runCli(repo.commit(), ["check", "--format", "json", "--results", "absent.xml"]);
  expect([JSON.parse(stdout).verdict, repo.read(RERUN)]).toEqual(["skipped", expect.stringContaining("rerun:")]);
});

test("a later --action replaces the placeholder in every step", async () => {
  const repo = projectWith();
  await runCli(repo, ["init", "--tests"]);
  await runCli(repo, ["init", "--action", "acme/gate@v2"]);
  const steps = (repo.read(GATE) + repo.read(RERUN) + repo.read(FORKS)).match(/(?<=uses: )(?!actions).*/g);
  expect(steps).toEqual(["acme/gate/setup@v2", "acme/gate@v2", "acme/gate@v2", "acme/gate@v2"]);
});
