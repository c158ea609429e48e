import { posix } from "node:path";
import { readLog } from "../../git/changes.ts";
import { readDeepEnough } from "../../git/shallow.ts";
import type { Prose } from "../../model/contract.ts";
import { MODE, caseKey } from "../../model/files.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import { PatternIndex } from "../../model/paths/pattern-index.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import type { Catalogue } from "./catalogue.ts";
import { idAmong } from "./contract.ts";
import { ignoredOnceMerged } from "./git-patterns.ts";
import type { ProseVersions } from "./in-force.ts";

/** How far back a step's work is looked for. */
const MOST_LANDINGS = 50;

/** The steps that the change ticks, each with what cannot be found of its work. */
export async function tickedSteps(catalogue: Catalogue, all: readonly ProseVersions[]): Promise<Prose["ticked"]> {
  const { files, change } = catalogue;
  const ticked = all.flatMap((one) => {
    const before = new Set(one.onBase.steps.flatMap(({ id, isTicked }) => (isTicked ? id : [])));
    return one.merged.steps.flatMap((step) => (step.isTicked && !before.has(step.id) ? { one, step } : []));
  });
  if (ticked.length === 0) return [];

  const tree = files.filter((path) => change.net.get(path)?.newMode !== MODE.absent);
  // Plans often guess the folder wrongly, so a file of that name anywhere will do.
  const names = new Set(tree.map((path) => caseKey(posix.basename(path))));
  const isAbsent = (pattern: Pattern): boolean =>
    !pattern.alternatives.some(({ path }) => names.has(caseKey(posix.basename(path)))) &&
    matched([pattern], tree).size === 0;
  const written = matched(
    ticked.flatMap(({ step }) => step.files),
    change.net.keys(),
  );
  const doubted = ticked.filter(
    ({ step }) =>
      step.creates.some(isAbsent) || (step.files.length > 0 && !step.files.some((entry) => written.has(entry))),
  );

  // git cannot show an ignored file, or one that came and went within the change.
  const ignored = new Matcher(doubted.length > 0 ? await ignoredOnceMerged(catalogue) : []);
  const removed = new Matcher(all.flatMap(({ merged }) => merged.removed));
  const isUnseen = (pattern: Pattern): boolean =>
    pattern.alternatives.every(({ path }) => ignored.matches(path) || removed.matches(path)) && isAbsent(pattern);
  const landings = doubted.some(({ one }) => one.task.onBase.length > 0) ? await lastLandings(catalogue) : [];

  return ticked.map((entry) => {
    const { one, step } = entry;
    const cites = step.cites.map((id) => idAmong(all, one, id));
    if (!doubted.includes(entry)) return { ...step, cites, missing: [], unchanged: [] };
    const seen = step.files.filter((pattern) => !isUnseen(pattern));
    const isWritten =
      seen.some((pattern) => written.has(pattern)) || matched(seen, writtenSincePlan(one, landings)).size > 0;
    // Nor can it show an empty folder.
    const missing = step.creates.filter(
      (pattern) => !/\/\**$/.test(pattern.text) && isAbsent(pattern) && !isUnseen(pattern),
    );
    return { ...step, cites, missing, unchanged: isWritten ? [] : seen };
  });
}

function matched(patterns: readonly Pattern[], paths: Iterable<string>): Set<Pattern> {
  const index = new PatternIndex(patterns);
  const found = new Set<Pattern>();
  for (const path of paths) index.forEachMatch(path, (entry) => found.add(entry));
  return found;
}

/** The paths of each, the newest first. */
async function lastLandings({ change: { repo, span } }: Catalogue): Promise<string[][]> {
  const selection = ["--first-parent", "--diff-merges=first-parent", `--max-count=${MOST_LANDINGS}`, span.base];
  const commits = await readDeepEnough(
    repo,
    () => readLog(repo, selection),
    (found) => found.length < MOST_LANDINGS,
  );
  return commits.map(({ writes }) => writes.map(({ path }) => path));
}

/** Work may land ahead of its tick. What came before the plan's last edit, or with it, was for other steps. */
function writtenSincePlan({ task }: ProseVersions, landings: readonly string[][]): string[] {
  const documents = new Set(task.onBase.map(({ path }) => path));
  const edit = landings.findIndex((paths) => paths.some((path) => documents.has(path)));
  return landings.slice(0, Math.max(0, edit)).flat();
}
