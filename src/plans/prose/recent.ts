import { readLog } from "../../git/changes.ts";
import { readDeepEnough } from "../../git/shallow.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import type { Reading } from "../framework.ts";
import { type ProseTask, type Shelf, isArchived } from "./shelf.ts";

/** A plan is recent if it is among so many that the base's last landings wrote to. */
const RECENT = { tasks: 12, landings: 200 };

/** The recent plans that are not finished, the newest first. */
export async function recentTasks(shelf: Shelf): ReturnType<Shelf["unfinished"]> {
  const { repo, span } = shelf.change;
  if (shelf.tasks.length <= RECENT.tasks / 4) return shelf.unfinished(shelf.tasks.toReversed());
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
    if (task && !isArchived(task.onBase)) recent.add(task);
  }
  return shelf.unfinished([...recent]);
}

/** How many of the paths a plan names. */
export function coverage({ granted }: Reading, paths: readonly string[]): number {
  const matcher = new Matcher(granted);
  return paths.filter((path) => matcher.matches(path)).length;
}
