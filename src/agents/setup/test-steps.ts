import { type Stack, readStack } from "../planning/stack.ts";
import type { ProjectFiles } from "../project-files.ts";

/** The shell lines that install what the tests need and run them, and where they leave JUnit XML. */
export interface TestSteps {
  lines: string[];
  reports: string;
  /** False where the user has yet to say how the runner writes a report. */
  isWhole: boolean;
}

const FOLDER = "test-results";
const REPORT = `${FOLDER}/junit.xml`;

const NODE_INSTALLS: Record<string, string[]> = {
  pnpm: ["corepack enable", "pnpm install --frozen-lockfile"],
  yarn: ["corepack enable", "yarn install --frozen-lockfile"],
};

/** The steps for each runner that a test script may call. `test` is the command that takes further arguments. */
const NODE_RUNNERS: [RegExp, (test: string) => string[]][] = [
  [/\bvitest\b/, (test) => [`${test} --reporter=default --reporter=junit --outputFile.junit=${REPORT}`]],
  [
    /\bjest\b/,
    (test) => [
      'npm install --prefix "$RUNNER_TEMP/reporter" --ignore-scripts jest-junit@17.0.0',
      `export JEST_JUNIT_OUTPUT_FILE=${REPORT} JEST_JUNIT_ADD_FILE_ATTRIBUTE=true JEST_JUNIT_REPORT_TEST_SUITE_ERRORS=true`,
      `${test} --reporters=default --reporters="$RUNNER_TEMP/reporter/node_modules/jest-junit"`,
    ],
  ],
  [/\bmocha\b/, (test) => [`${test} --reporter xunit --reporter-option output=${REPORT}`]],
  [
    /\bnode\b.* --test\b/,
    (test) => [
      `export NODE_OPTIONS="--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=${REPORT}"`,
      test.replace(/ --$/, ""),
    ],
  ],
];

/** From the first manifest in the repository's root whose runner is known. */
export function testStepsFor(project: ProjectFiles): TestSteps {
  const stacks = readStack(project).filter(({ testCommand }) => testCommand !== null);
  const known = stacks.map((stack) => stepsOf(stack, project)).find(Boolean);
  const todo = `echo "Edit this step: install what the tests need, and have them write JUnit XML into ${FOLDER}/."`;
  // Without the script's text, which readStack shows in brackets.
  const command = stacks[0]?.testCommand?.replace(/ \(.*/s, "") ?? "exit 1";
  return known ?? { ...inFolder([todo, command]), isWhole: false };
}

function stepsOf({ manifest, testCommand }: Stack, project: ProjectFiles): TestSteps | undefined {
  const command = testCommand ?? "";
  if (manifest === "package.json") {
    const [manager = ""] = command.split(" ");
    const npmInstall = [project.has("package-lock.json") ? "npm ci" : "npm install"];
    const install = manager === "npm" ? npmInstall : NODE_INSTALLS[manager];
    // Further arguments reach only the script's last command.
    const last = command.split(/&&|;/).at(-1) ?? "";
    const run = NODE_RUNNERS.find(([runner]) => runner.test(last))?.[1];
    return install && run && inFolder([...install, ...run(manager === "npm" ? "npm test --" : `${manager} test`)]);
  }
  if (command === "pytest") {
    const needs = [
      ...["requirements.txt", "requirements-dev.txt"].flatMap((file) => (project.has(file) ? `-r ${file}` : [])),
      ...(/^\[(project|build-system)\]/m.test(project.text("pyproject.toml") ?? "") ? ["-e ."] : []),
    ];
    return inFolder([
      'python3 -m venv "$RUNNER_TEMP/venv"',
      `"$RUNNER_TEMP/venv/bin/pip" install ${["pytest", ...needs].join(" ")}`,
      `"$RUNNER_TEMP/venv/bin/python" -m pytest --junitxml=${REPORT} --continue-on-collection-errors`,
    ]);
  }
  if (manifest === "go.mod") return inFolder([`go run gotest.tools/gotestsum@v1.8.2 --junitfile ${REPORT} ./...`]);
  const folder = manifest === "pom.xml" ? "surefire-reports" : manifest.includes("gradle") && "test-results/test";
  return folder ? { lines: [command], reports: `**/${folder}/TEST-*.xml`, isWhole: true } : undefined;
}

function inFolder(lines: readonly string[]): TestSteps {
  return { lines: [`mkdir -p ${FOLDER}`, ...lines], reports: `${FOLDER}/**/*.xml`, isWhole: true };
}
