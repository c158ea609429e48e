import type { Location } from "./finding.ts";
import { Refusal } from "./refusal.ts";

const KIB = 1024;
const MIB = KIB * KIB;

/** Each limit: its value, what it counts, and what to do about it. */
export const LIMITS = {
  dodBytes: [512 * KIB, "bytes in a DoD", "Move background material to another file."],
  dodNesting: [20, "levels of nesting in a DoD", "Flatten the lists and quotes."],
  criteria: [2_000, "criteria in a DoD", "Split the task."],
  jsonBytes: [2 * MIB, "bytes in a plan, anchors, manifest or context file", "List folders or globs, not every file."],
  nesting: [32, "levels of nesting in JSON or YAML", "Flatten the file."],
  policyBytes: [64 * KIB, "bytes in a policy or in front matter", "List folders or globs, not every file."],
  yamlAliases: [100, "YAML alias expansions", "Write the values out."],
  logBytes: [16 * MIB, "bytes in a log", "Remove the rows of finished tasks."],
  auditBytes: [256 * MIB, "bytes in a shard's report", "Use more shards."],
  hookBytes: [64 * MIB, "bytes in a hook's input", "Write the file in smaller steps."],
  anchoredBytes: [256 * MIB, "bytes in the anchored files together", "Anchor tests and recipes, not data."],
  taskBytes: [256 * MIB, "bytes in all tasks' files together", "Remove the tasks that are finished."],
  resultBytes: [
    256 * MIB,
    "bytes in a test report",
    "Have the runner leave out the tests' output, or split the report.",
  ],
  resultNesting: [100, "levels of nesting in a test report", "Flatten the suites."],
  testCases: [1_000_000, "test cases in one run's reports", "Give only the reports that bear on the change."],
  patternLength: [1_024, "characters in a pattern", "Shorten the pattern."],
  braceExpansions: [256, "alternatives in one pattern's braces", "Use a wildcard in place of the braces."],
  patterns: [20_000, "patterns in one file, braces expanded", "List folders or globs, not every file."],
  changedFiles: [500_000, "changed files", "Split the change."],
  commits: [100_000, "commits in a change", "Check that the base is the branch that this change will merge into."],
} as const satisfies Record<string, readonly [number, string, string]>;
export type LimitName = keyof typeof LIMITS;

/** Exceeding one of these limits is not an error. The input is skipped, and the report says so. */
const READING_LIMITS = {
  sourceBytes: [2 * MIB],
  sourcesBytes: [64 * MIB],
  sourceFiles: [3_000],
  proseBytes: [MIB],
  descriptionLength: [128 * KIB],
  issues: [20],
} as const;
const ALL_LIMITS = { ...LIMITS, ...READING_LIMITS };

export function limitOf(name: keyof typeof ALL_LIMITS): number {
  return ALL_LIMITS[name][0];
}

export function limitExceeded(name: LimitName, location?: Location): Refusal {
  const [limit, counted, fix] = LIMITS[name];
  // Grouped by hand, because loading the locale data costs more than a small check does.
  const grouped = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
  return new Refusal("limit-exceeded", `Over the limit of ${grouped} ${counted}.`, fix, location);
}

export function enforceLimit(name: LimitName, amount: number, location?: Location): void {
  if (amount > limitOf(name)) throw limitExceeded(name, location);
}
