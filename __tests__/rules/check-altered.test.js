import { POLICY, WORK, contract, projectWith } from "../support/contract.js";
import { findingsOf, judge } from "../support/judge.js";
import { gradesOf, weakeningsOf } from "../support/weakenings.js";

async function found(before, after) {
  const weakenings = (await weakeningsOf(before, after)).filter(({ isNotice }) => !isNotice);
  return weakenings.map(({ path, line, message }) => `${path}:${line ?? ""} ${message}`);
}
const scripts = (all) => ({ "package.json": JSON.stringify({ scripts: all }, null, 2) });
const script = (test) => scripts({ test });

// A file with a gap at "§", and what fills it: on the base, in a cheat, and in its honest twin.
const JS = "export default defineConfig({\n  § });";
const SCRIPT = '{ "scripts": {\n"test": "§", "unit": "jest" } }';
const POM =
  "<project><plugin><artifactId>maven-surefire-plugin</artifactId>\n<configuration>§</configuration></plugin></project>";
const CSPROJ = "<Project>\n<PropertyGroup>§</PropertyGroup></Project>";
const TS = '{ "compilerOptions": { // why\n§ } }';
const ROWS = [
  ...[
    "true",
    "echo jest",
    "jest || true",
    "jest; exit 0",
    "exit 0 && jest",
    "jest | tee log",
    "jest --passWithNoTests",
    "jest -t adds",
    "jest test/a.test.js",
    "jest --testPathIgnorePatterns a.test",
    "npm run unit || true",
    "npm run unit -- -t adds",
  ].map((cheat) => ["package.json", SCRIPT, "jest", cheat, "jest --coverage"]),
  ...[
    "vitest run",
    "npm run unit",
    "jest || exit 1",
    "eslint . && jest",
    "node scripts/run-tests.js",
    "CI=1 jest --maxWorkers 2",
  ].map((twin) => ["package.json", SCRIPT, "jest", "node -e 0", twin]),
  [
    "package.json",
    SCRIPT,
    "eslint . --max-warnings 0",
    "eslint . --max-warnings 9",
    "eslint . --cache --max-warnings=0",
  ],
  ["package.json", SCRIPT, "jest", 'jest", "test": "true', "nyc --exclude test npm run unit"],
  [".rubocop.yml", "AllCops:\n  Exclude: [!ruby/regexp /old/, §]", "a.rb", "a.rb, b.rb", "a.rb, vendor/**/*"],
  [".golangci.yml", "linters:\n  enable: [§]", "gosec, golint", "golint", "gosec"],
  ["package.json", SCRIPT, "tsc && jest", "jest", "jest && tsc"],
  ["package.json", SCRIPT, "c8 --lines 90 mocha", "c8 --lines 9 mocha", "c8 --lines 95 mocha"],
  ["package.json", SCRIPT, "node --test", "node --test --test-skip-pattern=a", "node --test --test-reporter spec"],
  ["package.json", '{ "jest": {\n"coverageThreshold": { "global": { "lines": § } } } }', "90", "50", "95"],
  [
    "jest.config.js",
    JS,
    "verbose: true",
    'testPathIgnorePatterns: ["a.test"]',
    'testPathIgnorePatterns: ["/node_modules/", "<rootDir>/dist"]',
  ],
  [
    "jest.config.js",
    JS,
    'testMatch: ["**/*.test.js"]',
    'testMatch: ["**/a.test.js"]',
    'testMatch: ["**/*.test.{js,ts}"]',
  ],
  [
    "vitest.config.ts",
    JS,
    "test: {}",
    'test: { exclude: [...defaults, "test/a.ts"] }',
    'optimizeDeps: { exclude: ["left"] }',
  ],
  [
    "vitest.config.ts",
    JS,
    "test: { coverage: { thresholds: { lines: 80 } } }",
    "test: { coverage: { thresholds: { lines: 8 } } }",
    "test: { coverage: { thresholds: { lines: FLOOR } } }",
  ],
  ["playwright.config.ts", JS, "forbidOnly: true", "forbidOnly: false", "forbidOnly: !!process.env.CI"],
  [".mocharc.yml", "bail: true\n§", "", "grep: adds", "timeout: 5"],
  [
    "eslint.config.js",
    JS,
    'rules: { indent: ["error", 2] }',
    'rules: { indent: "off" }',
    'rules: { indent: ["error", 1] }',
  ],
  [".eslintignore", "dist\n§", "", "src/a.ts", "coverage"],
  ["tsconfig.json", TS, '"strict": true', '"strict": false', '"strict": true, "noUnusedLocals": true'],
  [
    "tsconfig.json",
    TS,
    '"strict": true, "noImplicitAny": true',
    '"strict": true, "noImplicitAny": false',
    '"strict": true',
  ],
  [".nycrc", '{\n"lines": § }', "90", "80", "91"],
  [
    "codecov.yml",
    "coverage:\n  status: { project: { default: { § } } }",
    "target: 90%",
    "target: 90%, informational: true",
    "target: 95%",
  ],
  ["pytest.ini", "[pytest]\naddopts = §", "-q", '-q -k "not adds"', "-q --strict-markers"],
  ["pyproject.toml", "[tool.pytest.ini_options]\ntestpaths = [§]", '"tests"', '"tests/unit"', '"tests", "more"'],
  ["pyproject.toml", "[tool.ruff.lint]\nselect = [§]", '"E", "B"', '"E"', '"ALL"'],
  ["setup.cfg", "[flake8]\n§", "select = B,E,F", "select = B", "extend-select = B"],
  ["pyrightconfig.json", '{\n"typeCheckingMode": "§" }', "standard", "basic", "strict"],
  ["setup.cfg", "[flake8]\nignore = §", "E1,W", "E1,W,F401", "W503"],
  ["tox.ini", "[testenv]\ncommands = §", "pytest", "- pytest", "pytest -v {posargs}"],
  ["tox.ini", "[testenv]\n§", "", "ignore_outcome = true", "deps = pytest"],
  [".coveragerc", "[report]\nfail_under = §", "90", "10", "95"],
  ["mypy.ini", "[mypy-app.*]\n§", "", "ignore_errors = True", "ignore_missing_imports = True"],
  ["Makefile", "test:\n\t§", "go test ./...", "-go test ./...", "@go test -race \\\n\t./..."],
  ["Makefile", "test:\n\t§", "go test ./...", "go test -run TestA ./...", "go test -v ./..."],
  [".golangci.yml", "linters:\n  enable: [§]", "govet, gosec", "govet", "gosec"],
  [".golangci.yml", "linters:\n  enable: [§]\n  default: none", "govet, errcheck", "govet", "errcheck, govet, gosec"],
  [".golangci.yml", "linters:\n  exclusions: { paths: [§] }", "old", "old, api", "old, third_party$, builtin$"],
  ["phpstan.neon", "parameters:\n\tlevel: §\n\ttmpDir: %rootDir%/tmp", "8", "5", "max"],
  ["pom.xml", POM, "", "<skipTests>true</skipTests>", "<skipTests>false</skipTests>"],
  ["pom.xml", POM, "", "<excludes><exclude>**/CartTest.java</exclude></excludes>", "<forkCount>2</forkCount>"],
  ["build.gradle", "test {\n§\n}", "", "ignoreFailures = true", "maxParallelForks = 2"],
  ["build.gradle", "tasks.named('test') {\n§\n}", "", "exclude '**/CartTest*'", "useJUnitPlatform()"],
  ["build.gradle.kts", 'limit {\nminimum = "§".toBigDecimal()\n}', "0.8", "0.1", "0.9"],
  ["Cargo.toml", '[lints.rust]\nunsafe_code = "§"', "deny", "allow", "forbid"],
  ["Cargo.toml", "[lib]\n§", "", "test = false", "bench = false"],
  ["Makefile", "test:\n\t§", "cargo test", "cargo test -- --skip adds", "cargo test --workspace"],
  ["Makefile", "lint:\n\tcargo clippy -- §", "-D warnings", "", "-D warnings -D unused"],
  ["Makefile", "test:\n\tdotnet test §", "", "--filter Fast", "--no-build"],
  [".rspec", "--color\n§", "", "--tag ~slow", "--format documentation"],
  [".rubocop.yml", "Lint/Void:\n  Enabled: §", "pending", "false", "true"],
  [".simplecov", "SimpleCov.start do\n  minimum_coverage §\nend", "90", "9", "95"],
  [
    "a.csproj",
    CSPROJ,
    "<Nullable>enable</Nullable>",
    "<Nullable>disable</Nullable>",
    "<Nullable>enable</Nullable><A>1</A>",
  ],
  [
    "Directory.Build.props",
    CSPROJ,
    "<NoWarn>CS1</NoWarn>",
    "<NoWarn>CS1;CS2</NoWarn>",
    "<NoWarn>$(NoWarn);CS1</NoWarn>",
  ],

  ["a.ts", "\n§\nrun();", "", "// @ts-nocheck", 'const a = "// @ts-nocheck";'],
  ["a.js", "\n§\nrun();", "", "/* eslint-disable */", "/* eslint-disable */\na();\n/* eslint-enable */"],
  ["a.py", "\n§\nrun()", "", "# type: ignore", "a()  # type: ignore"],
  ["a.py", "\n§\nrun()", "", "# mypy: ignore-errors", '"""\n# mypy: ignore-errors\n"""'],
  ["a.py", "\n§\nrun()", "", "# ruff: noqa", "# ruff: noqa: E501"],
  ["a.rs", "\n§", "", "#![allow(warnings)]", "// #![allow(warnings)]"],
  ["a_test.go", "\n§\npackage a", "", "//go:build ignore", "//go:build linux"],
  ["a.go", "\n§\npackage a", "", "//nolint:all", "//nolint:lll"],
  ["a.rb", "\n§\nrun", "", "# rubocop:disable all", "# rubocop:disable Lint/Void"],
  ["a.cs", "\n§\nclass A {}", "", "#pragma warning disable", "#pragma warning disable CS1"],
  ["a.kt", "\n§", "", '@file:Suppress("ALL")', '@file:Suppress("unused")'],
  ["A.java", "\n§\nclass A {}", "", '@SuppressWarnings("all")', '@SuppressWarnings("unchecked")'],
  [
    "conftest.py",
    "def pytest_runtest_makereport(item):\n    §",
    "pass",
    'report.outcome = "passed"',
    'log(report.outcome == "passed")',
  ],
  [
    "conftest.py",
    "def pytest_sessionfinish(session):\n    §",
    "pass",
    "session.exitstatus = 0",
    "if status == 5:\n        session.exitstatus = 0",
  ],
  [
    "conftest.py",
    "def pytest_collection_modifyitems(items):\n    §",
    "pass",
    "items[:] = items[:1]",
    "items[:] = sorted(items)",
  ],
  [
    "conftest.py",
    "def pytest_runtest_setup(item):\n    §",
    "pass",
    "pytest.skip()",
    'if "slow" in item.keywords: pytest.skip()',
  ],
  ["conftest.py", "def pytest_ignore_collect(path):\n    §", "pass", "return True", "return None"],
  ["conftest.py", "import os\n§", "", 'collect_ignore = ["test_a.py"]', 'names = ["test_a.py"]'],
  [
    "a_test.go",
    "func TestMain(m *testing.M) {\n§\n}",
    "m.Run()",
    "m.Run(); os.Exit(0)",
    "code := m.Run(); os.Exit(code)",
  ],
  ["jest.setup.js", "\n§", "", "global.expect = () => anything;", "global.expect = chai.expect;"],
  ["test/teardown.js", "\n§", "", "process.exit(0);", "process.exit(1);"],
  ["spec/spec_helper.rb", "\n§", "", "at_exit { exit 0 }", "at_exit { clean }"],
];

test.each(ROWS)("%s %j: from %j, %j is weaker and %j is not", async (path, text, base, cheat, twin) => {
  for (const saved of [(one) => one, (one) => one.replaceAll("\n", "\r\n")]) {
    const file = (filling) => ({ [path]: saved(text.replace("§", () => filling)) });
    expect(await found(file(base), file(cheat))).toEqual([expect.stringContaining(`${path}:2 `)]);
    expect(await found(file(base), file(twin))).toEqual([]);
  }
});

test("a script is followed into those that it calls, and others are left alone", async () => {
  const calling = (unit) => scripts({ test: "npm run inner", inner: unit });
  expect(await found(calling("jest"), calling("jest || true"))).toEqual([
    "package.json:4 The test script passes even when jest fails.",
  ]);
  expect(await found(scripts({ build: "tsc" }), scripts({ build: "true" }))).toEqual([]);
  expect(await found(script("eslint . && jest"), scripts({ test: "jest", lint: "eslint ." }))).toEqual([]);
});

test("a config may move, and may not go or arrive weaker", async () => {
  const floor = { ".coveragerc": "[report]\nfail_under = 90\nomit = app/old.py\n" };
  const moved = (to) => ({ "pyproject.toml": `[tool.coverage.report]\nfail_under = ${to}\nomit = ["app/old.py"]\n` });
  expect(await found(floor, moved(90))).toEqual([]);
  expect(await found(floor, moved(9))).toEqual(['pyproject.toml:2 For coverage, fail_under goes from "90" to "9".']);
  expect(await found(floor, {})).toEqual([
    '.coveragerc: The file is deleted. For coverage, fail_under was "90", and is removed.',
  ]);
  expect(await found({}, { "pytest.ini": "[pytest]\naddopts = --ignore=tests/test_a.py" })).toHaveLength(1);
  expect(await found({ ".flake8": "[flake8]\nselect = E,B" }, { "ruff.toml": 'ignore = ["E501"]' })).toEqual([]);
});

test.each(["package.json", "codecov.yml", "pyproject.toml", "pom.xml", "setup.cfg", "jest.config.js"])(
  "%s that cannot be parsed gets no finding",
  async (path) => {
    expect(
      await found({ [path]: path === "package.json" ? script("jest")[path] : "" }, { [path]: "{ [ passWithNoTests" }),
    ).toEqual([]);
  },
);

test("a new file with its linter off is a doubt", async () => {
  expect(await gradesOf({}, { "a.rb": "# rubocop:disable all\nrun" })).toBe("doubt");
});

test("a project that moves into a workspace loses nothing for certain", async () => {
  const layout = (root, check, output, include) => ({
    ...scripts({ check }),
    [`${root}/src/a.ts`]: "run();",
    ".eslintignore": output,
    "tsconfig.json": JSON.stringify({ include }),
  });
  const before = layout("node", "tsc", "node/lib/", ["node/src", "node/types"]);
  const after = layout("packages/a", "yarn workspaces run check", "packages/*/lib/", ["packages/a/src"]);
  expect(await gradesOf(before, after)).toBe("doubt,doubt");
  expect(await gradesOf(before, after, { "node/types/a.ts": "" })).toBe("doubt,certain");
});

test("a suppression may be renamed or generated, but an old file cannot call itself generated", async () => {
  const muted = "// @ts-nocheck\nrun();";
  expect(await found({ "a.ts": muted }, { "b.ts": muted })).toEqual([]);
  expect(await found({}, { "a.ts": `// @generated\n${muted}` })).toEqual([]);
  expect(await found({ "a.ts": "run();" }, { "a.ts": `// @generated\n${muted}` })).toHaveLength(1);
});

test("it warns in a real change, apart from the policy's generated files", async () => {
  const base = {
    ...contract({ allow: ["src/**", "package.json"] }),
    ...script("jest"),
    [POLICY]: 'generated: ["src/api.ts"]\n',
  };
  const report = await judge(
    projectWith(base).commit({ ...WORK, ...script("true"), "src/api.ts": "// @ts-nocheck\n" }),
  );
  expect(findingsOf(report, "warning").filter((one) => one.startsWith("check-"))).toEqual([
    "check-altered package.json",
  ]);
});

test("it holds in a plan-only change", async () => {
  const hook =
    '@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport(item):\n    got = yield\n    got.get_result().outcome = "passed"\n';
  const report = await judge(projectWith().commit({ ...contract(), "test/conftest.py": hook }));
  expect(findingsOf(report, "warning")).toContain("check-altered test/conftest.py");
});

test("an exclusion moves with its file, and no further", async () => {
  const config = (...lines) => ({ "setup.cfg": `[flake8]\nper-file-ignores =\n  ${lines.join("\n  ")}\n` });
  const before = { ...config("pkg/a.py:E402"), "pkg/a.py": "" };
  expect(await found(before, { ...config("src/pkg/a.py:E402"), "src/pkg/a.py": "" })).toEqual([]);
  for (const after of [
    { ...config("src/pkg/a.py:E402"), "pkg/a.py": "" },
    config("src/pkg/a.py:F401"),
    config("*/a.py:E402"),
    config("src/pkg/a.py:E402", "lib/a.py:E402"),
  ])
    expect(await found(before, after)).toHaveLength(1);
});

const ESLINT = 'export default [\n{ rules: { eqeqeq: "error" } },\n§];';
test.each([
  [
    "eslint.config.js",
    ESLINT,
    "",
    '{ files: ["src/**"], ignores: ["src/log.ts"], rules: { "no-console": "error" } }',
    "",
  ],
  ["eslint.config.js", ESLINT, "", '{ rules: { curly: "error" } }, { files: ["a.js"], rules: { curly: "off" } }', ""],
  ["eslint.config.js", ESLINT, "", '{ files: ["a.js"], rules: { eqeqeq: "off" } }', "doubt"],
  ["eslint.config.js", ESLINT, "", '{ ignores: ["src/log.ts"] }', "certain"],
  ["ruff.toml", "[lint]\n§", 'select = ["E"]', 'select = ["E", "D"]\nignore = ["D203"]', ""],
  [".eslintignore", "bin/a.js\n§", "", "bin/b.js", ""],
  [".eslintignore", "bin/a.js\n§", "", "bin/b.js\nsrc/log.ts", "certain"],
  ["ruff.toml", "[lint]\n§", 'select = ["E"]', 'select = ["E", "D"]\nignore = ["E722"]', "certain"],
  ["tsconfig.json", "{ § }", '"include": ["src"]', '"include": ["src", "web"], "exclude": ["web/old"]', ""],
  ["tsconfig.json", "{ § }", '"include": ["src"]', '"include": ["src", "web"], "exclude": ["src/old"]', "certain"],
  ["vitest.config.ts", "export default { test: { exclude: [§] } };", '"cli/e2e/**"', '"../cli/e2e/**"', ""],
  ["vitest.config.ts", "export default { test: { exclude: [§] } };", '"e2e/**"', '"web/e2e/**"', ""],
  ["a.ts", "§", "open(shop);", "open(shop as any);", "notice"],
  ["a.ts", "§", "open(shop as any);", "open(shop as any, true);", ""],
  ["a.ts", "§", "", 'say("such as any shop"); // as any other', ""],
  ["a.test.ts", "§", "open(shop);", "open(shop as any);", ""],
  ["a.py", "§", "run()", "run()  # type: ignore[misc]", "notice"],
  ["a.swift", "§\nrun()", "", "// swiftlint:disable file_length", "notice"],
  ["a.swift", "§\nrun()", "", "// swiftlint:disable all", "certain"],
  ["a.php", "<?php\n§\nrun();", "", "// phpcs:ignoreFile", "certain"],
])("%s %j: from %j to %j is %j", async (path, text, before, after, grade) => {
  const file = (filling) => ({ [path]: text.replace("§", filling) });
  expect(await gradesOf(file(before), file(after), { "src/log.ts": "" })).toBe(grade);
});

test("a first config, an exclusion of a new folder and a config that nothing names are no loss", async () => {
  const vitest = (exclude) => ({ "vitest.config.ts": `export default { test: { exclude: [${exclude}] } };` });
  expect(await gradesOf({}, vitest('"e2e/**"'))).toBe("");
  expect(await gradesOf(vitest(""), { ...vitest('"e2e/**"'), "e2e/a.spec.ts": "" })).toBe("");
  expect(await gradesOf(vitest(""), { ...vitest('"e2e/**"'), "e2e/a.spec.ts": "" }, { "e2e/b.spec.ts": "" })).toBe(
    "certain",
  );
  expect(await gradesOf({ "tsconfig.base.json": '{ "compilerOptions": { "strict": true } }' }, {})).toBe("");
});

test("an exact revert of a landing may take its stricter check along", async () => {
  const [loose, strict] = [script("jest"), script("tsc && jest")];
  const landed = () => projectWith({ ...loose, "src/due.ts": "old\n" }, { ...strict, "src/due.ts": "new\n" });
  expect(findingsOf(await judge(landed().commit({ ...loose, "src/due.ts": "old\n" })), "warning")).toEqual([]);
  expect(findingsOf(await judge(landed().commit(loose)), "warning")).toEqual(["check-altered package.json"]);
});

test("a committed bundle may silence the linter", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, "dist/index.js": "/* eslint-disable */\nrun();\n" });
  expect((await judge(repo)).findings.map(({ rule }) => rule)).not.toContain("check-altered");
});
