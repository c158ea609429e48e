import type { Change } from "../change/change.ts";
import type { Measures } from "../evidence/measures.ts";
import type { Trace } from "../evidence/trace.ts";
import { unique } from "../model/collections.ts";
import { MODE } from "../model/files.ts";
import type { FileSummary } from "./report.ts";

const SPECIAL_MODES: Partial<Record<string, FileSummary["becomes"]>> = {
  "100755": "executable",
  [MODE.symlink]: "symlink",
  [MODE.submodule]: "submodule",
};

/** Every changed file, as the report lists it. */
export function listFiles({ net }: Change, traces: readonly Trace[], measures: Measures): FileSummary[] {
  const [only] = traces.length === 1 ? traces : [];
  return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
    const status = oldMode === MODE.absent ? "added" : newMode === MODE.absent ? "deleted" : "modified";
    const criteria = only?.served[index] ?? unique(traces.flatMap(({ served }) => served[index] ?? []));
    const lines = measures.lines.get(path);
    const file: FileSummary = lines ? { path, status, ...lines, criteria } : { path, status, criteria };
    const becomes = oldMode === newMode ? undefined : SPECIAL_MODES[newMode];
    const newDependencies = measures.newDependencies.get(path);
    if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
    if (becomes) file.becomes = becomes;
    if (newDependencies) file.newDependencies = newDependencies;
    return file;
  });
}
