// Finds the commit that caused a finding, which need not be the last that wrote its file.
import type { Change as Opened } from "../change/change.ts";
import type { Finding } from "../engine/report.ts";
import type { Commit } from "../git/raw-output.ts";
import { remember } from "../model/collections.ts";

/** These rules object to any write to the file, so the first write is the cause. */
const ABOUT_THE_WRITE = new Set(["out-of-scope", "protected-path", "change-untraced"]);

export type FindingsAt = (commit: string) => Promise<readonly Finding[]>;

/** Gives a function that names each finding's commit. Work that was left undone has none. */
export function culpritFinder(
  { span, net }: Opened,
  findingsAt: FindingsAt,
): (finding: Finding) => Promise<Commit | undefined> {
  const writers = new Map<string, Commit[]>();
  for (const commit of span.commits)
    for (const { path, newOid, newMode } of commit.writes) {
      const before = net.get(path);
      // A write that was taken back caused nothing.
      if (newOid === before?.oldOid && newMode === before.oldMode) writers.delete(path);
      else remember(writers, path, (): Commit[] => []).push(commit);
    }
  const judged = new Map<string, Promise<readonly Finding[]>>();

  return async (finding) => {
    const { rule, path = "", message } = finding;
    if (finding.commit !== undefined) return span.commits.find(({ oid }) => oid === finding.commit);
    const suspects = finding.file === undefined && finding.criterion === undefined ? (writers.get(path) ?? []) : [];
    if (ABOUT_THE_WRITE.has(rule)) return suspects[0];
    // As git bisect does, this looks for the first of them at which the change already had the finding.
    let [first, last] = [0, suspects.length - 1];
    while (first < last) {
      const middle = (first + last) >> 1;
      const oid = suspects[middle]?.oid ?? "";
      const then = await remember(judged, oid, () => findingsAt(oid));
      if (then.some((one) => one.rule === rule && one.path === path && one.message === message)) last = middle;
      else first = middle + 1;
    }
    return suspects[first];
  };
}
