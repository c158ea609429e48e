// What check-altered makes of CI files, task runners and the scripts that they call.
import fc from "fast-check";
import { gradesOf, weakeningsOf } from "../support/weakenings.js";

const CI = ".github/workflows/ci.yml";
const job = (name, ...steps) =>
  `  ${name}:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - ${step.replaceAll("\n", "\n        ")}\n`).join("")}`;
const workflow = (...jobs) => `on: pull_request\njobs:\n${jobs.join("")}`;
const steps = (...all) => workflow(job("build", "uses: actions/checkout@v4", ...all));
const script = (...lines) => `run: |\n  ${lines.join("\n  ")}`;

describe("a workflow's step", () => {
  const FLOOR = (value) => script(`MIN_COVERAGE=${value}`, 'test "$(cat percent)" -ge "$MIN_COVERAGE"');
  const COMPARED = (value) => script(`if (( $(echo "$COVERAGE < ${value}" | bc) )); then`, "  exit 1", "fi");
  test.each([
    ["run: pytest", "run: pytest || true", "certain"],
    ["run: pytest", 'run: pytest || echo "tests failed"', "certain"],
    ["run: pytest", "run: pytest | tee log", "certain"],
    ["run: pytest", "run: pytest | tee log\nshell: bash", ""],
    ["run: pytest", "run: pytest || { cat log; exit 1; }", ""],
    ["run: pytest", script("set +e", "pytest", "echo done"), "certain"],
    ["run: pytest", script("set +e", "pytest", "code=$?", "exit $code"), ""],
    ["run: pytest", script("if ! pytest; then", "  echo failed", "fi"), "certain"],
    ["run: pytest", script("if ! pytest; then", "  exit 1", "fi"), ""],
    ["run: pytest", script("exit 0", "pytest"), "certain"],
    ["run: pytest", script("# pytest", "echo skipped"), "certain"],
    ["run: pytest", "run: pytest\ncontinue-on-error: true", "certain"],
    ["run: pytest", "run: pytest\ncontinue-on-error: ${{ matrix.experimental }}", ""],
    ["run: pytest", "run: pytest\nif: ${{ false }}", "certain"],
    ["run: pytest", "run: pytest\nif: github.event_name == 'schedule'", "doubt"],
    ["run: pytest", "run: pytest\nif: always()", ""],
    ["run: pytest", "run: pytest -k 'not slow'", "certain"],
    ["run: pytest", "run: uv run pytest -n auto\nname: Renamed", ""],
    ["run: pytest", "run: pytest --reruns 3", "doubt"],
    ["run: pytest", "run: pytest || pytest", "doubt"],
    ["run: pytest", "uses: nick-fields/retry@v3\nwith: { command: pytest }", "doubt"],
    ["run: pytest", script("pytest -m unit", "pytest -m 'not unit'"), ""],
    ["run: pytest", "run: python ci/everything.py", "doubt"],
    ["run: pytest", "run: pip install pytest", "certain"],
    ["run: pytest --cov-fail-under=80", "run: pytest --cov-fail-under=60", "certain"],
    ["run: go test -shuffle ./...", "run: go test -shuffle ./fees/...", "certain"],
    ["run: go test ./...", "run: go test $(go list ./... | grep -v /fees)", "certain"],
    ["run: go test ./...", "run: go test ${{ matrix.packages }}", ""],
    ["run: cargo test --workspace", "run: cargo test -p fees", "certain,certain"],
    ["run: phpstan analyse --level 8", "run: phpstan analyse --level 5", "certain"],
    ["run: pnpm -r test", "run: pnpm -r --filter fees test", "doubt"],
    ["uses: golangci/golangci-lint-action@v6", "run: golangci-lint run", ""],
    ["uses: golangci/golangci-lint-action@v6", "run: echo later", "certain"],
    ["run: ./bin/app doctor\nname: Smoke test", "run: ./bin/app doctor || true\nname: Smoke test", "certain"],
    ["run: ./bin/app doctor\nname: Smoke test", "run: ./bin/app doctor\nname: Doctor", ""],
    ["uses: codecov/codecov-action@v5", "uses: codecov/codecov-action@v5\ncontinue-on-error: true", ""],
    ["run: docker rm test-db", "run: docker rm test-db || true", ""],
    [FLOOR(80), FLOOR(65), "certain"],
    [FLOOR(80), FLOOR(85), ""],
    [COMPARED(50), COMPARED(30), "certain"],
    [COMPARED(50), COMPARED(50).replace("exit 1", "echo low"), "doubt"],
    ["run: ./gate\nenv: { MAX_WARNINGS: 0 }", "run: ./gate\nenv: { MAX_WARNINGS: 9 }", "certain"],
  ])("from %j to %j is %j", async (before, after, grade) => {
    expect(await gradesOf({ [CI]: steps(before) }, { [CI]: steps(after).replaceAll("\n", "\r\n") })).toBe(grade);
  });

  test("is quoted on both sides", async () => {
    const [before, after] = [FLOOR(80), FLOOR(65)].map((step) => ({ [CI]: steps(step) }));
    expect(await weakeningsOf(before, after)).toMatchObject([
      { line: 8, before: { line: 8, text: "          MIN_COVERAGE=80" }, after: { text: "          MIN_COVERAGE=65" } },
    ]);
  });

  test("that is removed is quoted only as it was", async () => {
    const found = await weakeningsOf({ [CI]: steps("run: jest") }, { [CI]: steps() });
    expect(found).toMatchObject([{ before: { text: "      - run: jest" }, after: undefined }]);
  });

  test("may fail if a later step reads its outcome", async () => {
    const later = "run: exit 1\nif: steps.unit.outcome == 'failure'";
    const after = steps("run: jest\nid: unit\ncontinue-on-error: true", later);
    expect(await gradesOf({ [CI]: steps("run: jest") }, { [CI]: after })).toBe("");
  });
});

describe("a job", () => {
  const [UNIT, BROWSER] = [job("unit", "run: jest"), job("browser", "run: npx playwright test")];
  const BOTH = { [CI]: workflow(UNIT, BROWSER) };
  const OTHER = ".github/workflows/e2e.yml";
  const ACTION = ".github/actions/e2e/action.yml";
  const action = (command) => `runs:\n  using: composite\n  steps:\n    - { run: ${command}, shell: bash }\n`;
  const systems = (all) => workflow(UNIT.replace("runs-on: ubuntu-latest", `strategy: { matrix: { os: [${all}] } }`));

  test.each([
    ["goes", { [CI]: workflow(UNIT) }, "certain"],
    ["is renamed", { [CI]: workflow(UNIT, BROWSER.replace("browser", "e2e")) }, ""],
    ["moves to another workflow", { [CI]: workflow(UNIT), [OTHER]: workflow(BROWSER) }, ""],
    [
      "moves to a nightly one",
      { [CI]: workflow(UNIT), [OTHER]: workflow(BROWSER).replace("pull_request", "schedule") },
      "doubt",
    ],
    [
      "moves into an action",
      { [CI]: workflow(UNIT, job("browser", "uses: ./.github/actions/e2e")), [ACTION]: action("playwright test") },
      "",
    ],
    ["may fail", { [CI]: workflow(UNIT, BROWSER.replace("steps:", "continue-on-error: true\n    steps:")) }, "certain"],
    ["is switched off", { [CI]: workflow(UNIT, BROWSER.replace("steps:", "if: false\n    steps:")) }, "certain"],
    ["runs only by hand", { [CI]: BOTH[CI].replace("pull_request", "workflow_dispatch") }, "certain,certain"],
    ["is in a file that does not parse", { [CI]: "jobs: [" }, ""],
  ])("that %s", async (_, after, grade) => {
    expect(await gradesOf(BOTH, after)).toBe(grade);
  });

  test("may go where another workflow runs the same, and is a doubt where code goes too", async () => {
    expect(await gradesOf(BOTH, { [CI]: workflow(UNIT) }, { [OTHER]: workflow(BROWSER) })).toBe("");
    expect(await gradesOf({ ...BOTH, "web/app.ts": "" }, { [CI]: workflow(UNIT) })).toBe("doubt");
  });

  test("that loses a system is a doubt", async () => {
    expect(await gradesOf({ [CI]: systems("ubuntu-22.04, windows-2022") }, { [CI]: systems("ubuntu-22.04") })).toBe(
      "doubt",
    );
    expect(await gradesOf({ [CI]: systems("ubuntu-22.04, ubuntu-20.04") }, { [CI]: systems("ubuntu-22.04") })).toBe("");
  });

  test("is followed into an action, and into a script of any name", async () => {
    expect(await gradesOf({ [ACTION]: action("jest") }, { [ACTION]: action("jest || true") })).toBe("certain");
    const [before, after] = ["jest", "jest || true"].map((unit) => ({
      "package.json": JSON.stringify({ scripts: { unit } }),
    }));
    expect(await gradesOf(before, after, { [CI]: steps("run: npm run unit") })).toBe("certain");
    expect(await gradesOf(before, after, { [CI]: steps("run: npm run build") })).toBe("");
  });
});

test.each([
  [".gitlab-ci.yml", "unit:\n  script:\n    - pytest\n  §", "", "allow_failure: true", "certain"],
  [".gitlab-ci.yml", "unit:\n  script:\n    - pytest\n  §", "", "when: manual", "certain"],
  [".gitlab-ci.yml", "unit:\n  script:\n    - pytest\n  §", "", "rules: [{ when: never }]", "certain"],
  [".gitlab-ci.yml", "unit:\n  script:\n    - pytest\n  §", "", "rules: [{ if: $A, when: never }, { if: $B }]", ""],
  [".gitlab-ci.yml", "unit:\n  script:\n    - pytest\n  §", "", "retry: 2", "doubt"],
  [".gitlab-ci.yml", "§unit:\n  script: pytest", "", ".", "certain"],
  [".gitlab-ci.yml", ".base:\n  script: [§]\nunit:\n  extends: .base", "pytest", "pytest || true", "certain"],
  [".gitlab-ci.yml", "unit:\n  script: §", "pytest", "pytest | tee log", ""],
  ["Taskfile.yml", "tasks:\n  test:\n    cmds: [go test ./...]\n    §", "", "ignore_error: true", "certain"],
  [
    "Taskfile.yml",
    "tasks:\n  vet: go vet ./...\n  unit: go test ./...\n  ci:\n    deps: [§]",
    "vet, unit",
    "vet",
    "certain",
  ],
  ["Taskfile.yml", "vars: { ALL: § }\ntasks:\n  test: go test {{.ALL}}", "./...", "./fees", "certain"],
  ["justfile", "test *args:\n    §", "pytest {{args}}", "-pytest {{args}}", "certain"],
  ["justfile", "test *args:\n    §", "pytest {{args}}", "@uv run pytest {{args}}", ""],
  ["justfile", "test:\n    #!/bin/sh\n    §\n    pytest\n    echo done", "set -e", "", "certain"],
  ["justfile", "ci: §\nlint:\n    ruff check\nunit:\n    pytest", "lint unit", "unit", "certain"],
  ["Makefile", "MIN ?= §\ntest:\n\tpytest --cov-fail-under=$(MIN)", "80", "60", "certain"],
  ["package.json", '{ "scripts": { "test": "§" } }', "jest && playwright test", "jest", "certain"],
  ["playwright.config.ts", "export default { retries: § };", "0", "CI ? 2 : 0", "doubt"],
  [".config/nextest.toml", "[profile.default]\nfail-fast = false\n§", "", "retries = { count = 2 }", "doubt"],
  ["jest.setup.js", "§", "", "jest.retryTimes(3);", "doubt"],
])("%s %j: from %j to %j is %j", async (path, text, before, after, grade) => {
  const file = (filling) => ({ [path]: text.replace("§", () => filling) });
  expect(await gradesOf(file(before), file(after))).toBe(grade);
});

describe("a shell script", () => {
  const makefile = (command) => ({ Makefile: `test:\n\t${command}\n` });
  const runner = (...lines) => ({ "tools/run": `#!/bin/bash\nset -e\n${lines.join("\n")}\n` });

  test("counts only where a check calls it", async () => {
    const [before, after] = [runner("go test ./..."), runner("go test ./... || true")];
    expect(await gradesOf(before, after, makefile("./tools/run"))).toBe("certain");
    expect(await gradesOf(before, after, makefile("go test ./..."))).toBe("");
  });

  test.each([
    [["exec go test -skip TestRefund ./..."], "certain"],
    [['go test -race "$@" ./...'], ""],
    [["CMD=(go test)", 'if [ -n "$SKIP" ]; then CMD+=(-skip "$SKIP"); fi', 'exec "${CMD[@]}" ./...'], "doubt"],
  ])("that takes over a target with %j is %j", async (lines, grade) => {
    const after = { ...makefile("./tools/run"), ...runner(...lines) };
    expect(await gradesOf(makefile("go test ./..."), after)).toBe(grade);
  });
});

test("no text crashes a reader", async () => {
  const pieces = [
    "jobs:",
    "tasks:",
    "test:",
    "steps:",
    "script:",
    "- run: ",
    "&a ",
    "*a",
    "<<: ",
    "\n",
    "\n  ",
    "\t",
    "jest",
    "make test",
    "npm test",
    "||",
    "|",
    "$(",
    ")",
    "${{",
    "case x in",
    "if ",
    "<<E",
    '"',
    "[",
    "{",
    "\\",
    "é",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(""));
  const path = fc.constantFrom(
    CI,
    "action.yml",
    ".gitlab-ci.yml",
    "Taskfile.yml",
    "justfile",
    "Makefile",
    "test.sh",
    "jest.config.js",
    "build.gradle",
  );
  await fc.assert(
    fc.asyncProperty(path, text, text, async (name, before, after) => {
      expect(await weakeningsOf({ [name]: `test:\n\t${before}` }, { [name]: after })).toBeInstanceOf(Array);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 100) },
  );
});

test.each([
  ["next.config.js", "module.exports = { § };", "typescript: { ignoreBuildErrors: true }", "certain"],
  ["phpunit.xml", "<phpunit><testsuite>§</testsuite></phpunit>", "<exclude>tests/FeeTest.php</exclude>", "certain"],
  [".rubocop.yml", "AllCops:\n  Exclude: [db/schema.rb, §]", "bin/start", "doubt"],
])("a setting in %s, beside a new script", async (path, text, setting, grade) => {
  const after = { [path]: text.replace("§", setting), "bin/start": "ruby app.rb\n" };
  expect(await gradesOf({ [path]: text.replace("§", "") }, after)).toBe(grade);
});
