// A test runner's configuration decides which tests run and how, so the base's tests run with the base's configuration.
import { posix } from "node:path";

const OWN_FILES = new RegExp(
  `^(?:${[
    /(?:jest|vitest|playwright|cypress|ava)(?:[.-][\w-]+)?\.(?:config|setup|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]sx?|json)/,
    /setupTests\.[jt]sx?|karma\.conf\.[cm]?[jt]s|\.mocharc\.\w+/,
    /conftest\.py|\.?pytest\.(?:ini|toml)|\.rspec|phpunit\.(?:dist\.)?xml(?:\.dist)?|nextest\.toml|.+\.runsettings/,
  ]
    .map(({ source }) => source)
    .join("|")})$`,
);
const PYTEST_SECTION = /^\[(?:tool[.:])?pytest\b.*\n?(?:(?!\[).*\n|(?!\[).+$)*/gm;
const RUNNER_KEYS = ["jest", "mocha", "ava"];

type Merge = (now: string, base: string) => string;

/** These files also hold the dependencies that the change's code needs, so only the runner's part comes from the base. */
const SHARED_FILES = new Map<string, Merge>([
  ["package.json", withBaseKeys],
  ...["pyproject.toml", "setup.cfg", "tox.ini"].map((name): [string, Merge] => [name, withBaseSection]),
]);

/** Whether the file configures a test runner and nothing else. */
export function isRunnerFile(path: string): boolean {
  return OWN_FILES.test(posix.basename(path));
}

/**
 * For a file that a runner shares with other tools, the function that puts the base's runner settings into its new
 * text.
 */
export function runnerMergeFor(path: string): Merge | undefined {
  return SHARED_FILES.get(posix.basename(path));
}

function withBaseSection(now: string, base: string): string {
  const [ours, theirs] = [now, base].map((text) => text.replaceAll("\r\n", "\n"));
  return `${ours?.replace(PYTEST_SECTION, "") ?? ""}\n${theirs?.match(PYTEST_SECTION)?.join("\n") ?? ""}`;
}

function withBaseKeys(now: string, base: string): string {
  const [ours, theirs] = [manifestIn(now), manifestIn(base)];
  if (!ours || !theirs) return now;
  const testScripts = Object.entries(theirs.scripts ?? {}).filter(([name]) => /^test(?::|$)/.test(name));
  const scripts = { ...ours.scripts, ...Object.fromEntries(testScripts) };
  return JSON.stringify(
    { ...ours, ...Object.fromEntries(RUNNER_KEYS.map((key) => [key, theirs[key]])), scripts },
    null,
    2,
  );
}

type Manifest = Record<string, unknown> & { scripts?: object };

/** Undefined for a broken file, which the runner will complain of itself. */
function manifestIn(text: string): Manifest | undefined {
  try {
    return (JSON.parse(text) as Manifest | null) ?? undefined;
  } catch {
    return undefined;
  }
}
