export type Format =
  "json" | "yaml" | "neon" | "toml" | "ini" | "xml" | "lines" | "javascript" | "gradle" | "ruby" | "python";

export interface ConfigFile {
  /** The prefix for the file's keys. It is empty for a file that several tools share, since its keys name the tools. */
  prefix: string;
  format: Format;
}

const NAMES: [name: string, prefix: string, format?: Format][] = [
  ["package\\.json|pyproject\\.toml|setup\\.cfg|tox\\.ini|\\.?pytest\\.(ini|toml)|\\.?mypy\\.ini", ""],
  ["\\.flake8|\\.?pylintrc", "", "ini"],
  ["jest\\.config\\.([cm]?[jt]s|json)", "jest"],
  ["vite(st)?\\.config\\.[cm]?[jt]s", "vitest"],
  ["playwright\\.config\\.[cm]?[jt]s", "playwright"],
  ["cypress\\.config\\.[cm]?[jt]s", "cypress"],
  ["next\\.config\\.[cm]?[jt]s", "next"],
  ["phpunit\\.xml(\\.dist)?", "phpunit", "xml"],
  ["phpstan(\\.dist)?\\.neon(\\.dist)?", "phpstan", "neon"],
  ["\\.mocharc\\.\\w+", "mocha"],
  ["eslint\\.config\\.[cm]?[jt]s|\\.eslintrc(\\.\\w+)?", "eslint"],
  ["\\.eslintignore", "eslint.ignores", "lines"],
  ["[jt]sconfig(\\.(?!build|cjs|esm)[\\w-]+)?\\.json", "tsc"],
  ["\\.(nyc|c8)rc(\\.\\w+)?|(nyc|c8)\\.config\\.[cm]?js", "nyc"],
  ["\\.?codecov\\.ya?ml", "codecov"],
  ["conftest\\.py", "pytest", "python"],
  ["\\.coveragerc", "coverage", "ini"],
  ["\\.?ruff\\.toml", "ruff"],
  ["pyrightconfig\\.json", "pyright"],
  ["nextest\\.toml", "cargotest"],
  ["\\.golangci\\.(ya?ml|toml|json)", "golangci"],
  ["pom\\.xml", "maven"],
  ["build\\.gradle(\\.kts)?", "gradle", "gradle"],
  ["Cargo\\.toml", "cargo"],
  ["\\.rspec", "rspec.addopts", "lines"],
  ["\\.rubocop\\.yml", "rubocop"],
  ["\\.simplecov|(spec|rails|test)_helper\\.rb", "simplecov", "ruby"],
  [".+\\.csproj|Directory\\.Build\\.(props|targets)", "msbuild", "xml"],
];
const CONFIGS = NAMES.map(([name, prefix, format]) => ({ name: new RegExp(`^(?:${name})$`), prefix, format }));
const ANY_CONFIG = new RegExp(`(?:^|/)(?:${NAMES.map(([name]) => name.replace(".+", "[^/]+")).join("|")})$`);
const BY_EXTENSION: [RegExp, Format][] = [
  [/\.[cm]?[jt]s$/, "javascript"],
  [/\.ya?ml$/, "yaml"],
  [/\.toml$/, "toml"],
  [/\.(ini|cfg)$/, "ini"],
  [/\.xml$/, "xml"],
];

/** Files here are samples, build output or other people's, and do not check the project. */
export const NOT_OURS =
  /(^|\/)(node_modules|dist|vendor|third[_-]party|_*(test-?)?fixtures?_*|testdata|docs|examples?|playground|templates?(-[\w-]+)?)\//;

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function configAt(path: string): ConfigFile | undefined {
  const config = ANY_CONFIG.test(path) && CONFIGS.find(({ name }) => name.test(nameOf(path)));
  if (!config) return undefined;
  const format = config.format ?? BY_EXTENSION.find(([extension]) => extension.test(path))?.[1] ?? "json";
  return { prefix: config.prefix, format };
}

const RUNNERS = {
  workflow: /^\.github\/workflows\/[^/]+\.ya?ml$/,
  action: /(^|\/)action\.ya?ml$/,
  gitlab: /\.gitlab-ci\.ya?ml$|^\.gitlab\/ci\/.+\.ya?ml$/,
  scripts: /(^|\/)package\.json$/,
  tox: /(^|\/)tox\.ini$/,
  make: /(^|\/)(GNUm|[Mm])akefile$/,
  just: /(^|\/)\.?[Jj]ustfile$/,
  task: /(^|\/)[Tt]askfile(\.dist)?\.ya?ml$/,
  shell: /\.(ba)?sh$/,
};
export type RunnerKind = keyof typeof RUNNERS;
const RUNNER_KINDS = Object.keys(RUNNERS) as RunnerKind[];

/** What runs the commands in a file, where its name tells. */
export function runnerAt(path: string): RunnerKind | undefined {
  return RUNNER_KINDS.find((kind) => RUNNERS[kind].test(path));
}

/** A file with no extension may be a shell script, which only its first line tells. */
export function mayRunCommands(path: string): boolean {
  return runnerAt(path) !== undefined || !nameOf(path).includes(".");
}

export function isCi(kind: RunnerKind): boolean {
  return kind === "workflow" || kind === "action" || kind === "gitlab";
}
