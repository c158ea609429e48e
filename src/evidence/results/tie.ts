import { posix } from "node:path";
import { groupBy, remember, unique } from "../../model/collections.ts";
import type { Contract } from "../../model/contract.ts";
import { criterionFinder } from "../../model/criteria.ts";
import type { Criterion } from "../../model/dod.ts";
import { endingsOf } from "../../model/files.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import type { Results, TestCase, TestOutcome } from "../../model/results.ts";
import type { OpenChange } from "../../change/change.ts";
import { compareRuns } from "./compare.ts";
import { anyShapeOf, idFinder } from "./ids.ts";
import { classOf, keysOf, listedKey, titleOf, withoutFolders, wordsOf } from "./names.ts";
import { OwnFiles } from "./own-files.ts";
import { type TestSource, sought } from "./test-source.ts";

export interface TiedTest {
  name: string;
  outcome: TestOutcome;
  isListed: boolean;
  passedOnBase: boolean;
}

export interface TestedCriterion {
  tests: TiedTest[];
  /** The manifest's names that no case has. */
  absent: string[];
  /** The names of failed tests that are tied to no criterion, in a file or class that holds this one's tests. */
  failedBeside: string[];
}

export interface TiedResults {
  byCriterion: ReadonlyMap<Criterion, TestedCriterion>;
  /** The names of the base's passed tests that are gone or skipped, by file where the report gives one. */
  lost: { file: string; names: string[] }[];
  /** The names of all failed tests, of a criterion or not. */
  failed: string[];
}

export async function tieResults(
  change: OpenChange,
  contracts: readonly Contract[],
  results: Results,
): Promise<TiedResults> {
  const { head, base } = results;
  const own = await OwnFiles.read(change, contracts, head);
  const comparison = base && compareRuns(head, base);
  const criteria = contracts.flatMap((contract) => contract.criteria);
  const byCriterion = new Map(
    criteria.map((one): [Criterion, TestedCriterion] => [one, { tests: [], absent: [], failedBeside: [] }]),
  );
  const listings = contracts.flatMap(listingsOf);
  const idsIn = idFinder(criteria);
  const inSources = new Map<TestSource, Criterion[]>();
  const inSource = (source: TestSource): Criterion[] => remember(inSources, source, () => unique(idsIn(source.text)));
  const [listingsFor, criteriaFor] = [listingFinder(listings, own), idMatcher(criteria, own, inSource)];
  const hasFalsePasses = own.sources.some((source) => source.hasFalsePasses);

  const failed = head.filter(({ outcome }) => outcome === "failed");
  const seen = new Set<Listing>();
  const untied: TestCase[] = [];
  const byPlace = new Map<string, Set<Criterion>>();
  const placeOf = (test: TestCase): string => own.fileOf(test) || classOf(test);
  for (const test of head) {
    const listed = listingsFor(test);
    const named = criteriaFor(test);
    if (listed.length + named.length === 0) {
      if (test.outcome === "failed") untied.push(test);
      continue;
    }
    for (const listing of listed) seen.add(listing);
    const isFalsePass = hasFalsePasses && own.holding(test).some((source) => source.isFalsePass(sought(test.name)));
    const outcome = isFalsePass && test.outcome === "passed" ? "skipped" : test.outcome;
    const passedOnBase = comparison?.passedOnBase(test) ?? false;
    for (const criterion of new Set([...listed.map((one) => one.criterion), ...named])) {
      const isListed = listed.some((one) => one.criterion === criterion);
      byCriterion.get(criterion)?.tests.push({ name: test.name.trim(), outcome, isListed, passedOnBase });
      if (placeOf(test) !== "") remember(byPlace, placeOf(test), () => new Set()).add(criterion);
    }
  }
  // Some runners leave a test's own name out: Gradle calls a parameterised case "[2] b".
  for (const test of withoutParents(untied, failed)) {
    const beside = [...(byPlace.get(placeOf(test)) ?? []), ...own.around(test).flatMap(inSource)];
    for (const criterion of unique(beside)) byCriterion.get(criterion)?.failedBeside.push(test.name.trim());
  }
  for (const listing of listings) if (!seen.has(listing)) byCriterion.get(listing.criterion)?.absent.push(listing.name);

  const doomed = new Matcher(contracts.flatMap(({ plan }) => plan?.filesToDelete ?? []));
  const lost = [...groupBy(comparison?.lost ?? [], (test) => own.fileOf(test))]
    .filter(([file]) => file === "" || !endingsOf(file).some((path) => doomed.matches(path)))
    .map(([file, tests]) => ({ file, names: namesOf(tests) }));
  return { byCriterion, lost, failed: namesOf(failed) };
}

interface Listing {
  criterion: Criterion;
  name: string;
  key: string;
}

function listingsOf({ criteria, manifest = [] }: Contract): Listing[] {
  const find = criterionFinder(criteria);
  return manifest.flatMap(({ criterion: id, test: name }) => {
    const criterion = find(id);
    return criterion && name.trim() !== "" ? { criterion, name, key: listedKey(name) } : [];
  });
}

/** The manifest's entries for a case, in whichever file it is. */
function listingFinder(listings: readonly Listing[], own: OwnFiles): (test: TestCase) => Listing[] {
  if (listings.length === 0) return () => [];
  const byKey = groupBy(listings, ({ key }) => key);
  const lastWords = new Set(listings.map(({ key }) => key.slice(key.lastIndexOf(" ") + 1)));
  return (test) => {
    // A shortcut, which spares most cases the work below.
    const words = wordsOf(`${test.name} ${test.classname}`).split(" ");
    if (wordsOf(test.name) !== "" && !words.some((word) => lastWords.has(word))) return [];
    // jest joins the titles of suites and test with spaces, so only the file shows where the test's own starts.
    const endings = own.holding(test).flatMap((source) => source.endingsOf(sought(test.name)));
    return unique([...keysOf(test), ...endings]).flatMap((key) => byKey.get(key) ?? []);
  };
}

/**
 * Finds the criteria that a case in the task's own files names. A file that failed to load fails every criterion that
 * it names.
 */
function idMatcher(
  criteria: readonly Criterion[],
  own: OwnFiles,
  inSource: (source: TestSource) => Criterion[],
): (test: TestCase) => Criterion[] {
  const idsIn = idFinder(criteria);
  const mayHoldId = anyShapeOf(criteria);
  const inSuites = new Map<readonly string[], Criterion[]>();
  return (test) => {
    const unloaded = test.outcome === "failed" ? own.unloadedBy(test) : [];
    if (unloaded.length > 0) return unloaded.flatMap(inSource);
    const { name, classname, suites } = test;
    const ofSuites = remember(inSuites, suites, () => suites.map(withoutFolders).flatMap(idsIn));
    if (ofSuites.length === 0 && !mayHoldId.test(name) && (classname === name || !mayHoldId.test(classname))) return [];
    if (own.isElsewhere(test)) return [];
    const sources = own.holding(test);
    if (sources.length === 0) return [];
    const named = [...unique([withoutFolders(name), titleOf(test), classname]).flatMap(idsIn), ...ofSuites];
    if (own.fileOf(test) !== "") return named;
    // With no file to go by, another task's suite may have a test of the same title.
    return named.filter((criterion) => sources.some((source) => inSource(source).includes(criterion)));
  };
}

/** Go also fails a test when one of its subtests fails, so only the subtest is kept. */
function withoutParents(tests: readonly TestCase[], failed: readonly TestCase[]): TestCase[] {
  const parents = new Set(failed.map(({ classname, name }) => `${classname} ${posix.dirname(name)}`));
  return tests.filter(({ classname, name }) => !parents.has(`${classname} ${name}`));
}

function namesOf(tests: readonly TestCase[]): string[] {
  return unique(tests.map(({ name }) => name.trim()));
}
