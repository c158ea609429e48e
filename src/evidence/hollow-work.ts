import { grammarOf, isOtherCode } from "../code/languages.ts";
import { hollownessOf } from "../code/hollow.ts";
import { remember } from "../model/collections.ts";
import { mapCriteria } from "../model/criteria.ts";
import type { Criterion } from "../model/dod.ts";
import { MODE, type Write, isProduct, isRegularFile } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { PatternIndex } from "../model/paths/pattern-index.ts";
import type { OpenChange } from "../change/change.ts";
import type { Facts } from "./facts.ts";
import { type Versions, readerOf } from "./versions.ts";

export const PROSE = /\.(?:md|mdx|markdown|rst|txt|adoc)$/i;
const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;
/** This many of each criterion's files are fetched first. More are fetched only if none of them has a real change. */
const FIRST_BATCH = 10;
const CANDIDATES = new WeakMap<Facts, Map<Criterion, Write[]>>();

export interface HollowFile {
  path: string;
  change: "mode" | "empty" | "comments" | "stub";
  line?: number;
}

export function filesForHollowWork(change: OpenChange, facts: Facts): Write[] {
  return [...candidatesOf(change, facts).values()].flatMap((writes) =>
    writes.slice(0, FIRST_BATCH).filter(needsReading),
  );
}

/** The criteria whose changed files hold no real change, with those files. */
export async function findHollowWork(change: OpenChange, facts: Facts): Promise<Map<Criterion, HollowFile[]>> {
  const judged = new Map<Write, Promise<HollowFile | undefined>>();
  const entries = await Promise.all(
    [...candidatesOf(change, facts)].map(async ([criterion, writes]) => {
      const files = await hollowFiles(change, writes, judged);
      return files ? [[criterion, files] as const] : [];
    }),
  );
  return new Map(entries.flat());
}

/** Returns undefined as soon as a file has a real change, which is nearly always the first file. */
export async function hollowFiles(
  change: OpenChange,
  writes: readonly Write[],
  judged = new Map<Write, Promise<HollowFile | undefined>>(),
): Promise<HollowFile[] | undefined> {
  const reader = readerOf(change);
  const files: HollowFile[] = [];
  for (const [index, write] of writes.entries()) {
    if (index === FIRST_BATCH) await reader.prefetch(writes.filter(needsReading));
    if (index === limitOf("sourceFiles")) return void reader.skip(write, "total");
    const file = await remember(judged, write, async () => {
      if (!needsReading(write)) return hollowAtSight(write);
      const [versions] = await reader.read([write]);
      return versions && hollowInText(versions);
    });
    if (!file) return undefined;
    files.push(file);
  }
  return files;
}

function needsReading({ path, oldOid, newOid, newMode }: Write): boolean {
  return oldOid !== newOid && isRegularFile(newMode) && grammarOf(path) !== undefined;
}

function hollowAtSight({ path, oldMode, newMode, oldOid, newOid }: Write): HollowFile | undefined {
  if (PROSE.test(path) || !isRegularFile(newMode)) return undefined;
  if (oldOid === newOid) return { path, change: "mode" };
  return oldMode === MODE.absent && EMPTY_BLOB.test(newOid) ? { path, change: "empty" } : undefined;
}

async function hollowInText({ write, before, after, unread }: Versions): Promise<HollowFile | undefined> {
  const grammar = grammarOf(write.path);
  if (unread || !grammar) return undefined;
  const hollow = await hollownessOf(before, after, grammar);
  if (!hollow) return undefined;
  return (
    hollowAtSight(write) ?? { path: write.path, change: hollow.stubLine ? "stub" : "comments", line: hollow.stubLine }
  );
}

/**
 * Each criterion's changed files, unless one is obviously a real change. With no plan, all changed files count for
 * every criterion.
 */
function candidatesOf(change: OpenChange, facts: Facts): Map<Criterion, Write[]> {
  return remember(CANDIDATES, facts, () => {
    const candidates = new Map<Criterion, Write[]>();
    // A linked issue's criteria have no files.
    for (const { contract } of facts.planOnly ? [] : facts.contracts.filter(({ linked }) => !linked)) {
      const mapped = mapCriteria(contract).filter(({ verifyOnly }) => !verifyOnly);
      const work = contract.plan ? undefined : [...change.net.values()].filter(({ kind }) => isProduct(kind));
      const lists = mapped.map(({ criterion, files }) => ({
        criterion,
        files,
        writes: work ?? [],
        subtracting: files.some(({ negated }) => negated) ? new Matcher(files) : undefined,
      }));
      const owners = new Map(
        lists.flatMap((list) => list.files.filter(({ negated }) => !negated).map((entry) => [entry, list] as const)),
      );
      const index = new PatternIndex([...owners.keys()]);
      for (const write of work ? [] : change.net.values()) {
        index.forEachMatch(write.path, (entry) => {
          const list = owners.get(entry);
          if (list && list.writes.at(-1) !== write && list.subtracting?.matches(write.path) !== false)
            list.writes.push(write);
        });
      }
      for (const { criterion, writes } of lists) {
        const real = writes.find((write) => !needsReading(write) && !hollowAtSight(write));
        if (real && isOtherCode(real.path)) readerOf(change).skip(real, "language");
        if (writes.length > 0 && !real) candidates.set(criterion, writes);
      }
    }
    return candidates;
  });
}
