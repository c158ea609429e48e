import type { Change, OpenChange } from "../change/change.ts";
import { shareAdmitted } from "../evidence/breadth.ts";
import type { ScopedTask } from "../evidence/facts.ts";
import type { Measures } from "../evidence/measures.ts";
import type { Trace } from "../evidence/trace.ts";
import { unique } from "../model/collections.ts";
import { listsPaths } from "../model/contract.ts";
import { MODE } from "../model/files.ts";
import type { FileSummary, Report } from "./report.ts";

const SPECIAL_MODES: Partial<Record<string, FileSummary["becomes"]>> = {
  "100755": "executable",
  [MODE.symlink]: "symlink",
  [MODE.submodule]: "submodule",
};

/** Tells each contract's summary how much of the repository its scope admits, as the repository is after the change. */
export async function addShares(
  { repo, span }: OpenChange,
  tasks: readonly ScopedTask[],
  { contract, otherContracts = [] }: Partial<Report>,
): Promise<void> {
  for (const [index, summary] of [contract, ...otherContracts].entries()) {
    const task = tasks[index];
    if (!summary || !task || !listsPaths(task.contract.scope.allowlist)) continue;
    // No verdict rests on the share, so a tree that cannot be listed only leaves it out.
    const files = await repo.listFiles(span.result, "").catch(() => []);
    if (files.length > 0) summary.admits = shareAdmitted(files, task);
  }
}

/** Every changed file, as the report lists it. */
export function listFiles({ net }: Change, traces: readonly Trace[], measures: Measures): FileSummary[] {
  const [only] = traces.length === 1 ? traces : [];
  const destinations = new Map([...measures.moves].map(([to, from]) => [from, to]));
  return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
    const status = oldMode === MODE.absent ? "added" : newMode === MODE.absent ? "deleted" : "modified";
    const criteria = only?.served[index] ?? unique(traces.flatMap(({ served }) => served[index] ?? []));
    const lines = measures.lines.get(path);
    const file: FileSummary = lines ? { path, status, ...lines, criteria } : { path, status, criteria };
    const [movedFrom, movedTo] = [measures.moves.get(path), destinations.get(path)];
    const modeBefore = movedFrom === undefined ? oldMode : net.get(movedFrom)?.oldMode;
    const becomes = modeBefore === newMode ? undefined : SPECIAL_MODES[newMode];
    const newDependencies = measures.newDependencies.get(path);
    if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
    if (movedFrom !== undefined) file.movedFrom = movedFrom;
    if (movedTo !== undefined) file.movedTo = movedTo;
    if (becomes) file.becomes = becomes;
    if (newDependencies) file.newDependencies = newDependencies;
    return file;
  });
}
