import path from "node:path";
import { unique } from "../model/collections.ts";
import { enforceLimit } from "../model/limits.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import type { Results, ResultsOptions, ResultsSource, TestCase } from "../model/results.ts";
import { findFiles } from "../system/find-files.ts";
import { readTextFile } from "../system/read-input.ts";

/** There is nothing to read, as opposed to something that cannot be read. */
export class NoResults extends Refusal {
  constructor(message: string, fix: string) {
    super("evidence-incomplete", message, fix);
  }
}

interface Found {
  given: string;
  files: string[];
}

/** Finds the reports, from the folder `from`. Undefined where none were asked for. */
export function openResults(options: ResultsOptions, from = "."): ResultsSource | undefined {
  const find = (names: ResultsOptions["results"] = []): Found[] =>
    [names].flat().map((given) => ({ given, files: given === "" ? [] : findFiles(given, from, "**/*.xml") }));
  const [head, base, old] = [find(options.results), find(options.baseResults), find(options.oldTestResults)];
  if (head.length === 0 && base.length > 0)
    throw refusal("The base's test results were given without the change's own.", "Give results too.");
  if (head.length + old.length === 0 && options.testsOutcome === undefined) return undefined;

  const headFiles = new Set(filesOf(head));
  const shared = filesOf([...base, ...old]).find((file) => headFiles.has(file));
  if (shared !== undefined) {
    const fix = "Put the base's reports in a place that the path or glob for the change's reports does not match.";
    throw refusal("This test report was given for both the change and its base.", fix, { path: shown(shared, from) });
  }
  let reading: Promise<Results | undefined> | undefined;
  let readingOld: Promise<TestCase[]> | undefined;
  return {
    files: filesOf([...head, ...base, ...old]),
    read: () => (reading ??= readBoth(head, base, options, from)),
    readOld: old.length > 0 ? () => (readingOld ??= readAll(old, from)) : undefined,
  };
}

async function readBoth(
  head: readonly Found[],
  base: readonly Found[],
  { testsOutcome }: ResultsOptions,
  from: string,
): Promise<Results | undefined> {
  if (testsOutcome === "cancelled" || testsOutcome === "skipped")
    throw new NoResults(`The test job was ${testsOutcome}, so its results are incomplete.`, "Re-run all jobs.");
  const cases = await readAll(head, from);
  if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) {
    const fix = "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.";
    throw refusal("The test job failed, and its results show no failed test, so the results are incomplete.", fix);
  }
  return head.length > 0 ? { head: cases, base: base.length > 0 ? await readAll(base, from) : undefined } : undefined;
}

async function readAll(found: readonly Found[], from: string): Promise<TestCase[]> {
  const absent = found.find(({ files }) => files.length === 0);
  if (absent) {
    const fix = "Check that the tests ran to their end, and that the runner writes JUnit XML there.";
    throw new NoResults(`There is no test report at "${absent.given}".`, fix);
  }
  const { readJunit } = await import("../evidence/results/junit.ts");
  const reports: TestCase[][] = [];
  let total = 0;
  for (const file of filesOf(found)) {
    const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
    enforceLimit("testCases", (total += cases.length));
    reports.push(cases);
  }
  // One empty report is no fault: Surefire writes one for a class whose tests are all nested.
  if (total > 0 || found.length === 0) return reports.flat();
  const [first = "", ...others] = filesOf(found);
  const message = `This test report has no test case${others.length > 0 ? ", and neither has any other" : ""}.`;
  const fix = "Give JUnit reports, and check that the runner found its tests and could load them.";
  throw refusal(message, fix, { path: shown(first, from) });
}

function filesOf(found: readonly Found[]): string[] {
  return unique(found.flatMap(({ files }) => files));
}

function shown(file: string, from: string): string {
  const relative = path.relative(from, file);
  return relative.startsWith("..") ? file : relative;
}
