// Guesses which plan a change works on, if it names and touches none.
import { readLog } from "../../git/changes.ts";
import { readDeepEnough } from "../../git/shallow.ts";
import { exactPaths } from "../../model/paths/pattern.ts";
import { toNfc } from "../../model/text.ts";
import type { Reading } from "../framework.ts";
import { baseName } from "../markdown/vocabulary/paths.ts";
import { type ProseTask, type Shelf, isArchived } from "./shelf.ts";

/** A plan is recent if it is among the last `tasks` plans written within the base's last `landings` landings. */
const RECENT = { tasks: 12, landings: 200 };

export interface Covering {
  task: ProseTask;
  /** How many of the paths it names. */
  named: number;
  /** How many files it names in all. */
  size: number;
}

/** Any small fix overlaps some large plan. So one or two files in common are evidence only if the plan is small. */
export function isTelling({ named, size }: Covering): boolean {
  return named > 2 || size <= 5 * named;
}

/** The recent open plans that name at least `least` of the paths: those that name most first, and then the newest. */
export async function plansNaming(shelf: Shelf, paths: readonly string[], least: number): Promise<Covering[]> {
  const commit = shelf.change.span.base;
  const recent = (await recentTasks(shelf)).map((task) => ({ task, commit, documents: task.onBase }));
  // Searching a text for the files' names is many times quicker than reading it, and rules out most plans.
  const texts = (await shelf.load(recent)).map(({ documents }) => squeezed(documents.map(({ text }) => text).join()));
  const stems = paths.map((path) => squeezed(baseName(path).replace(/(?<=.)\..*/, "")));
  const likely = recent.filter((_, index) => stems.filter((stem) => texts[index]?.includes(stem)).length >= least);
  const open = await shelf.unfinished(likely.map(({ task }) => task));
  const readings = await shelf.read(open.map((task) => ({ task, commit, documents: task.onBase })));
  return open
    .flatMap((task, index) => {
      const spelled = filesStillToWrite(readings[index]);
      const named = paths.filter((path) => spelled.has(toNfc(path))).length;
      return named >= least ? { task, named, size: spelled.size } : [];
    })
    .sort((a, b) => b.named - a.named);
}

/**
 * Plans are often left with one last box unticked. Such a plan must not match later work on every file that it once
 * wrote.
 */
function filesStillToWrite({ granted = [], steps = [] }: Partial<Reading> = {}): Set<string> {
  const isUnderWay = steps.filter(({ isTicked }) => isTicked).length > steps.length / 2;
  const open = steps.flatMap(({ isTicked, files }) => (isTicked ? [] : files));
  return new Set(exactPaths(isUnderWay ? open : granted).keys());
}

/** Drops letter case and separators, so that `UserCard` matches `user_card.py`. */
function squeezed(text: string): string {
  return toNfc(text)
    .toLowerCase()
    .replace(/[-_\\]/g, "");
}

async function recentTasks(shelf: Shelf): Promise<ProseTask[]> {
  const { repo, span } = shelf.change;
  const live = shelf.tasks.filter(({ isOnBase, onBase }) => isOnBase && !isArchived(onBase));
  if (live.length <= RECENT.tasks / 4) return live.toReversed();
  const selection = ["--first-parent", "--diff-merges=first-parent", "--sparse", `--max-count=${RECENT.landings}`];
  const paths = shelf.frameworks.flatMap(({ roots }) => roots);
  const landings = await readDeepEnough(
    repo,
    () => readLog(repo, [...selection, span.base], { paths }),
    (found) => found.length < RECENT.landings,
  );
  const recent = new Set<ProseTask>();
  for (const { path } of landings.flatMap(({ writes }) => writes.toReversed())) {
    const task = recent.size < RECENT.tasks ? shelf.taskOf(path) : undefined;
    if (task && live.includes(task)) recent.add(task);
  }
  return [...recent];
}
