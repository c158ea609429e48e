/** The tools for each purpose. Replacing one with another for the same purpose is not a loss. */
export const TOOLS = {
  tests:
    "jest vitest mocha ava tap jasmine karma playwright cypress nodetest pytest unittest tox nox gotest gotestsum cargotest rspec maven gradle dotnettest phpunit pest behat swifttest buntest denotest bats ctest",
  lint: "eslint biome oxlint standard xo ruff flake8 pylint golangci govet staticcheck clippy rubocop swiftlint phpcs shellcheck",
  types: "tsc tsgo mypy pyright basedpyright pyrefly ty phpstan psalm",
  coverage: "nyc coverage codecov simplecov",
  /** A check that is known only by its name. */
  other: "",
};
export type Purpose = keyof typeof TOOLS;

const PURPOSES = new Map(
  Object.entries(TOOLS).flatMap(([purpose, tools]) =>
    (tools.match(/\w+/g) ?? []).map((tool) => [tool, purpose as Purpose]),
  ),
);

export function purposeOf(tool: string): Purpose | undefined {
  return PURPOSES.get(tool);
}

/**
 * Which way a setting gets weaker.
 * - `floor`, `ceiling`: a number drops, or rises.
 * - `strict`: a switch or a level goes down, or is removed. `enabled` is on unless it is set.
 * - `lax`: a switch goes on.
 * - `skips`, `mutes`: a list of paths, or of tests or checks, that are left out grows.
 * - `covers`, `checks`: a list of paths, or of checks, shrinks.
 * - `filter`: only what matches is run.
 */
export type Direction =
  "floor" | "ceiling" | "strict" | "enabled" | "lax" | "skips" | "mutes" | "covers" | "checks" | "filter";

const METRIC = "(lines|branches|functions|statements)";
export const IMPLIED_BY_STRICT =
  "noimplicit(any|this)|strict\\w+|alwaysstrict|useunknownincatchvariables|disallow\\w+|checkuntypeddefs|warn(returnany|unusedignores|redundantcasts)|noimplicitreexport";

/** Tools, and for each direction the ends of their keys, as `keyOf` spells them. A flag's key is its name, and `paths` a command's arguments. */
const TABLE: Record<string, Partial<Record<Direction, string>>> = {
  "jest vitest playwright": {
    lax: "passwithnotests|onlychanged|changed|dangerouslyignoreunhandlederrors|listtests|ignoresnapshots|^u|updatesnapshots?",
  },
  "vitest playwright mocha cypress pytest gotest gotestsum cargotest maven gradle": {
    ceiling: "retry|retries(\\.(count|runmode))?|reruns|rerunfails|d?(surefire)?rerunfailingtestscount|maxretries",
  },
  // The numbers that a script compares with, and what runs a script in several packages.
  limit: { floor: "floor", ceiling: "ceiling" },
  workspace: { filter: "^(filter|scope|projects|workspace)", mutes: "^(exclude|ignore)" },
  "phpunit pest swifttest": { filter: "^(filter|group|testsuite)", mutes: "^(excludegroup|skip)" },
  phpunit: { skips: "testsuite\\.exclude" },
  phpstan: { floor: "(?<=^|^parameters\\.)level", skips: "excludepaths(\\.\\w+)?" },
  next: { lax: "ignorebuilderrors|ignoreduringbuilds" },
  jest: {
    floor: `coveragethreshold\\.[^.]+\\.${METRIC}`,
    skips: "(test|coverage|module)pathignorepatterns",
    covers: "testmatch|testregex|roots|collectcoveragefrom|^paths",
    filter: "testnamepattern|testpathpatterns?|^t|changedsince|selectprojects",
    enabled: "diagnostics",
  },
  vitest: {
    floor: `coverage\\.(thresholds\\.)?${METRIC}`,
    skips: "test\\.(coverage\\.)?exclude|^exclude",
    covers: "test\\.(coverage\\.)?include|^paths",
    filter: "testnamepattern|^t",
    lax: "allowonly",
  },
  mocha: {
    skips: "ignore|exclude",
    covers: "spec|^paths",
    filter: "f?grep|^[gf]",
    strict: "forbid(only|pending)|checkleaks|failzero",
    lax: "dryrun|passonfailingtestsuite",
  },
  playwright: {
    skips: "testignore",
    mutes: "grepinvert",
    covers: "testmatch|testdir|^paths",
    filter: "grep|^g",
    strict: "forbidonly",
  },
  nodetest: {
    filter: "testnamepattern",
    mutes: "testskippattern",
    lax: "testonly",
    covers: "^paths",
    floor: `testcoverage${METRIC}`,
  },
  eslint: {
    strict: "rules\\.[^.]+",
    skips: "^ignores|ignorepatterns?",
    covers: "^paths",
    ceiling: "maxwarnings",
    checks: "^extends",
  },
  tsc: {
    strict: `strict|${IMPLIED_BY_STRICT}|noimplicit\\w+|nounused\\w+|nounchecked\\w+|nofallthroughcasesinswitch|exactoptionalpropertytypes|checkjs`,
    lax: "nocheck|suppress\\w+errors|allowunreachablecode",
    skips: "^exclude",
    covers: "^include",
  },
  nyc: { floor: METRIC, strict: "checkcoverage|^100", skips: "exclude", covers: "include" },
  codecov: {
    floor: "target",
    ceiling: "threshold",
    lax: "informational",
    skips: "^ignore",
    enabled: "status\\.(project|patch)",
  },
  pytest: {
    floor: "covfailunder",
    skips: "ignore(glob)?|norecursedirs|collectignore(glob)?(\\.append|\\.extend)?",
    mutes: "deselect",
    covers: "testpaths|pythonfiles|^paths",
    filter: "^[km]",
    strict: "xfailstrict",
    lax: "collectonly|^co|^lf|lastfailed",
  },
  tox: { lax: "ignoreoutcome" },
  coverage: { floor: "failunder", skips: "omit", covers: "(?<!paths\\.)source|include" },
  mypy: {
    strict: `strict|${IMPLIED_BY_STRICT}`,
    lax: "ignoreerrors",
    skips: "exclude",
    mutes: "disableerrorcode",
    covers: "files|^paths",
  },
  pyright: { strict: "typecheckingmode|report\\w+", skips: "exclude|ignore", covers: "include" },
  "ruff flake8 pylint": {
    mutes: "(extend)?ignore|disable|(extend)?perfileignores(\\.[^.]+)?",
    skips: "^(lint\\.)?(extend)?exclude|ignorepaths",
    checks: "(extend)?select",
    covers: "^paths",
    lax: "exitzero",
    floor: "failunder",
  },
  gotest: { filter: "^run", mutes: "^skip", lax: "^short", strict: "^race", covers: "^paths", skips: "^leftout" },
  golangci: {
    checks: "(linters|formatters)\\.enable",
    mutes: "linters\\.disable|issues\\.exclude|(excluderules|exclusions\\.rules)\\.linters",
    skips: "(skip|exclude)(dirs|files)|exclusions\\.paths|(excluderules|exclusions\\.rules)\\.path",
    enabled: "run\\.tests|issuesexitcode",
    strict: "enableall",
  },
  maven: {
    lax: "d?(skiptests|skipits|(maven)?testfailureignore|maventestskip|(jacoco|checkstyle|spotbugs|pmd)skip)|(?<=(surefire|failsafe|jacoco|checkstyle|spotbugs|pmd).*)skip",
    skips: "(?<=(surefire|failsafe|jacoco).*)excludes\\.exclude",
    covers: "(?<=(surefire|failsafe).*)includes\\.include",
    mutes: "excludedgroups",
    filter: "^dtest",
    floor: "limit\\.minimum",
    enabled: "failonviolation|haltonfailure",
  },
  gradle: {
    lax: "ignorefailures",
    skips: "(?<=(test|jacoco)\\w*\\.(.*\\.)?)excludes?",
    mutes: "exclude(testsmatching|tags|categories)|^x",
    filter: "includetestsmatching|^tests",
    floor: "minimum",
    enabled: "(?<=test\\.)(is)?enabled|abortonerror",
    strict: "(all)?warningsaserrors",
  },
  cargo: { strict: "lints\\.\\w+\\.\\w+(\\.level)?", enabled: "(lib|bin|test)\\.(doc)?test|autotests" },
  cargotest: { mutes: "^skip|^exclude", lax: "norun", filter: "^paths|^p|^package|^test", strict: "^workspace" },
  clippy: { checks: "^d|^deny", mutes: "^a|^allow" },
  rspec: {
    skips: "excludepattern",
    covers: "^pattern|^paths",
    filter: "^tag|^[te]|^example",
    lax: "dryrun",
    enabled: "failureexitcode",
  },
  rubocop: { enabled: "[^.]+\\.enabled", lax: "disabledbydefault", skips: "[^.]+\\.exclude" },
  simplecov: { floor: "minimumcoverage(byfile)?(\\.\\w+)?", skips: "addfilter", mutes: "filterrunexcluding" },
  msbuild: {
    strict: "treatwarningsaserrors|nullable|enforcecodestyleinbuild",
    enabled: "istestproject|runanalyzers|enablenetanalyzers",
    mutes: "nowarn|warningsnotaserrors",
    checks: "warningsaserrors",
    floor: "threshold",
  },
  dotnettest: { filter: "^filter" },
};

/**
 * Honest work often changes these: retries, exceptions for single files, and what coverage is measured on. The pattern
 * is matched against "tool key".
 */
export const DOUBTFUL =
  /retr(y|ies)|rerun|perfileignores|(excluderules|exclusions\.rules)\.|^cargo bin\.|^workspace |coverage\.(ex|in)clude|coveragepath|coveragefrom|^(coverage|nyc|codecov) .*(omit|exclude|ignore)$/;

const ROWS = Object.entries(TABLE).flatMap(([tools, directions]) =>
  Object.entries(directions).map(([direction, ends]) => ({
    tools: tools.split(" "),
    direction: direction as Direction,
    end: new RegExp(`(?<=^|\\.)(?:${ends})$`),
  })),
);

/** A setting's direction, and the part of its key that is the same in whichever file it is kept. */
export function rowOf(tool: string, key: string): { direction: Direction; id: string } | undefined {
  for (const { tools, direction, end } of ROWS) {
    const found = tools.includes(tool) && end.exec(key);
    if (found)
      return {
        direction,
        id: found[0].replace(
          /^(lint\.|linters\.(?=enable)|formatters\.)?(extend(?!s$))?|\.(level|append|extend)$|thresholds\./g,
          "",
        ),
      };
  }
  return undefined;
}
