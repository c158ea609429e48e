import { posix } from "node:path";
import type { OpenChange } from "../change/change.ts";
import { readLog } from "../git/changes.ts";
import { readDeepEnough } from "../git/shallow.ts";
import type { Step } from "../model/contract.ts";
import { MODE, caseKey } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Facts } from "./facts.ts";
import { ignoredOnceMerged } from "./git-patterns.ts";

/** How far back a step's work is looked for. */
const MOST_LANDINGS = 50;

export interface UnprovenStep extends Step {
  /** The files that it says to create, and that are nowhere in the tree. */
  missing: Pattern[];
  /** Its files, where none of them has changed. */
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
  // Plans often guess the folder wrongly, so a file of that name anywhere will do.
  const names = new Set(tree.map((path) => caseKey(posix.basename(path))));
  const isAbsent = (pattern: Pattern): boolean =>
    !pattern.alternatives.some(({ path }) => names.has(caseKey(posix.basename(path)))) &&
    matched([pattern], tree).size === 0;
  const written = matched(
    ticked.flatMap(({ step }) => step.files),
    net.keys(),
  );
  const doubted = ticked.filter(
    ({ step }) =>
      step.creates.some(isAbsent) || (step.files.length > 0 && !step.files.some((entry) => written.has(entry))),
  );

  // git cannot show an ignored file, or one that came and went within the change.
  const named = doubted.flatMap(({ step }) =>
    step.files.flatMap(({ alternatives }) => alternatives.map(({ path }) => path)),
  );
  const ignored = new Matcher(await ignoredOnceMerged(change, named));
  const removed = new Matcher(
    contracts.flatMap(({ contract, proposed = contract }) => proposed.plan?.filesToDelete ?? []),
  );
  const isUnseen = (pattern: Pattern): boolean =>
    pattern.alternatives.every(({ path }) => ignored.matches(path) || removed.matches(path)) && isAbsent(pattern);
  const landings = doubted.some(({ plan }) => plan.length > 0) ? await lastLandings(change) : [];

  return doubted.map(({ step, plan }) => {
    const seen = step.files.filter((pattern) => !isUnseen(pattern));
    const isWritten =
      seen.some((pattern) => written.has(pattern)) || matched(seen, writtenSince(plan, landings)).size > 0;
    // Nor can it show an empty folder.
    const missing = step.creates.filter(
      (pattern) => !/\/\**$/.test(pattern.text) && isAbsent(pattern) && !isUnseen(pattern),
    );
    return { ...step, missing, unchanged: isWritten ? [] : seen };
  });
}

function matched(patterns: readonly Pattern[], paths: Iterable<string>): Set<Pattern> {
  const index = new PatternIndex(patterns);
  const found = new Set<Pattern>();
  for (const path of paths) index.forEachMatch(path, (entry) => found.add(entry));
  return found;
}

/** The paths of each, the newest first. */
async function lastLandings({ repo, span }: OpenChange): Promise<string[][]> {
  const selection = ["--first-parent", "--diff-merges=first-parent", `--max-count=${MOST_LANDINGS}`, span.base];
  const commits = await readDeepEnough(
    repo,
    () => readLog(repo, selection),
    (found) => found.length < MOST_LANDINGS,
  );
  return commits.map(({ writes }) => writes.map(({ path }) => path));
}

/** Work may land ahead of its tick. What came before the plan's last edit, or with it, was for other steps. */
function writtenSince(documents: readonly string[], landings: readonly string[][]): string[] {
  const edit = landings.findIndex((paths) => paths.some((path) => documents.includes(path)));
  return landings.slice(0, Math.max(0, edit)).flat();
}
