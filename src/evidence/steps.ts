import { posix } from "node:path";
import type { OpenChange } from "../change/change.ts";
import { readLog } from "../git/changes.ts";
import { readDeepEnough } from "../git/shallow.ts";
import { unique } from "../model/collections.ts";
import { type Step, textsOf } from "../model/contract.ts";
import { type FileChange, MODE, caseKey } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import { type Alternative, type Pattern, literalPrefix } from "../model/paths/pattern.ts";
import type { Facts } from "./facts.ts";
import { ignoredOnBase } from "./git-patterns.ts";

/** How far back a step's work is looked for. */
const MOST_LANDINGS = 200;
/** With more paths than this, git is quicker to list all that changed. */
const MOST_PATHS = 200;

const SERIAL_NUMBER = /\d{3,}/g;

export interface UnprovenStep extends Step {
  /** The files that it says to write, and that are nowhere in the tree. */
  missing: Pattern[];
  /** The change wrote an unplanned file beside each missing one, so the plan may only have had the name wrong. */
  mayBeMisnamed: boolean;
  /** The step's files, if none of them has changed. */
  unchanged: Pattern[];
}

/** The steps that the change ticks and whose work cannot be found. */
export async function findUnprovenSteps(change: OpenChange, { contracts }: Facts): Promise<UnprovenStep[]> {
  const { repo, span, net } = change;
  const ticked = contracts.flatMap(
    ({ ticked }) => ticked?.steps.map((step) => ({ step, plan: ticked.documentsOnBase })) ?? [],
  );
  if (ticked.length === 0) return [];

  const kept = (await repo.listFiles(span.base, "")).filter((path) => !net.has(path));
  const tree = [...kept, ...[...net.values()].flatMap(({ path, newMode }) => (newMode === MODE.absent ? [] : path))];
  const names = new Set(tree.map(nameOf));
  const isAbsent = (pattern: Pattern): boolean =>
    !pattern.alternatives.some(({ path }) => names.has(nameOf(path))) && matched([pattern], tree).size === 0;
  const written = matched(
    ticked.flatMap(({ step }) => step.files),
    net.keys(),
  );
  const doubted = ticked.filter(
    ({ step }) =>
      !step.isOptional &&
      (step.owes.some(isAbsent) || (step.files.length > 0 && !step.files.some((entry) => written.has(entry)))),
  );

  // git cannot show an ignored file, or one that came and went within the change.
  const entries = doubted.flatMap(({ step }) => step.files.flatMap(({ alternatives }) => alternatives));
  const ignored = new Matcher(
    await ignoredOnBase(
      change,
      entries.map(({ path }) => path),
    ),
  );
  const removed = new Matcher(
    contracts.flatMap(({ contract, proposed = contract }) => proposed.plan?.filesToDelete ?? []),
  );
  const isUnseen = (pattern: Pattern): boolean =>
    (textsOf(removed.patterns).includes(pattern.text) ||
      pattern.alternatives.every(({ path }) => ignored.matches(path) || removed.matches(path))) &&
    isAbsent(pattern);
  const strays = [...net.values()].filter(
    ({ path, kind }) => kind === "product" && !contracts.some(({ scope }) => scope.names(path)),
  );
  const strayFolders = new Set(strays.map(({ path }) => posix.dirname(path)));
  const documents = unique(doubted.flatMap(({ plan }) => plan));
  const landings = documents.length > 0 ? await lastLandings(change, [...documents, ...entries.map(placeOf)]) : [];

  return doubted.map(({ step, plan }) => {
    const seen = step.files.filter((pattern) => !isUnseen(pattern));
    const landed = writtenSince(plan, landings);
    const all = [...net.keys(), ...(landed ?? [])];
    const isWritten = (pattern: Pattern): boolean =>
      matched([pattern], all).size > 0 ||
      (!kept.includes(pattern.text) && all.some((path) => nameOf(path) === nameOf(pattern.text)));
    // An earlier landing may have written the file, and a later one moved it.
    const wasThere = ({ text }: Pattern): boolean => !net.has(text) && all.includes(text);
    const missing = step.owes.filter((pattern) => isAbsent(pattern) && !isUnseen(pattern) && !wasThere(pattern));
    const mayBeMisnamed = missing.every(
      ({ text }) => !textsOf(step.creates).includes(text) && strayFolders.has(posix.dirname(text)),
    );
    return { ...step, missing, mayBeMisnamed, unchanged: !landed || seen.some(isWritten) ? [] : seen };
  });
}

/** Plans often guess a file's folder or a migration's number wrongly, so files are compared by name without those. */
function nameOf(path: string): string {
  return caseKey(posix.basename(path)).replace(SERIAL_NUMBER, "0");
}

/** Where to look for a file. If its name has a serial number, which may have changed, that is the whole folder. */
function placeOf(entry: Alternative): string {
  const place = literalPrefix(entry);
  return posix.basename(place).search(SERIAL_NUMBER) < 0 ? place : posix.dirname(place);
}

function matched(patterns: readonly Pattern[], paths: Iterable<string>): Set<Pattern> {
  const index = new PatternIndex(patterns);
  const found = new Set<Pattern>();
  for (const path of paths) index.forEachMatch(path, (entry) => found.add(entry));
  return found;
}

/** What each of the base's last landings wrote at or below `wanted`, newest first. */
async function lastLandings({ repo, span }: OpenChange, wanted: readonly string[]): Promise<FileChange[][]> {
  const selection = ["--first-parent", "--diff-merges=first-parent", "--sparse", `--max-count=${MOST_LANDINGS}`];
  const paths = wanted.includes("") || wanted.length > MOST_PATHS ? [] : unique(wanted);
  const commits = await readDeepEnough(
    repo,
    () => readLog(repo, [...selection, span.base], { paths }),
    (found) => found.length < MOST_LANDINGS,
  );
  return commits.map(({ writes }) => writes);
}

/**
 * The paths written since the plan arrived, since work may be merged first and ticked later. Undefined if the plan is
 * too old to tell.
 */
function writtenSince(documents: readonly string[], landings: readonly FileChange[][]): string[] | undefined {
  if (documents.length === 0) return [];
  const arrival = landings.findLastIndex((writes) =>
    writes.some(({ path, oldMode }) => oldMode === MODE.absent && documents.includes(path)),
  );
  return arrival < 0 ? undefined : landings.slice(0, arrival + 1).flatMap((writes) => writes.map(({ path }) => path));
}
