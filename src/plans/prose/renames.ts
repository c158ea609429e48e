import type { Document } from "../framework.ts";
import type { ProseTask, Shelf } from "./shelf.ts";

const MOST_COMPARED = 50;
/** Plans from one template share some lines, so a plan is the same only if it keeps this much of the old one. */
const LEAST_KEPT = 0.6;

/** Pairs each plan that the change removes with the new plan that is the same under another name. */
export async function findRenames(shelf: Shelf): Promise<[from: ProseTask, to: ProseTask][]> {
  const { span } = shelf.change;
  const gone = shelf.tasks.filter(({ isKept }) => !isKept).slice(0, MOST_COMPARED);
  const added = shelf.tasks.filter(({ isOnBase }) => !isOnBase).slice(0, MOST_COMPARED);
  if (gone.length === 0 || added.length === 0) return [];
  const loaded = await shelf.load([
    ...gone.map((task) => ({ task, commit: span.base, documents: task.onBase })),
    ...added.map((task) => ({ task, commit: span.result, documents: task.merged })),
  ]);
  const lines = new Map([...gone, ...added].map((task, index) => [task, linesOf(loaded[index]?.documents ?? [])]));
  const likeness = (from: ProseTask, to: ProseTask): number => {
    if (from.framework !== to.framework) return 0;
    const old = [...(lines.get(from) ?? [])];
    const kept = old.filter((line) => lines.get(to)?.has(line)).length / Math.max(1, old.length);
    return titleOf(from) === titleOf(to) ? 1 + kept : kept;
  };

  const candidates = gone.flatMap((from) => added.map((to) => ({ from, to, score: likeness(from, to) })));
  const pairs: [ProseTask, ProseTask][] = [];
  for (const { from, to, score } of candidates.sort((a, b) => b.score - a.score))
    if (score >= LEAST_KEPT && !pairs.some(([one, other]) => one === from || other === to)) pairs.push([from, to]);
  return pairs;
}

/** The plan's name without its date or number. */
function titleOf({ name }: ProseTask): string {
  return name.replace(/^[\d.-]+(?=\p{L})/u, "");
}

function linesOf(documents: readonly Document[]): Set<string> {
  const lines = documents.flatMap(({ text }) => text.split(/[\r\n]+/));
  return new Set(lines.map((line) => line.replace(/\[[xX]\]|[^\p{L}\d]+/gu, "")).filter(Boolean));
}
