// The plan that `start` writes where `--for` gives criteria their files.
import { unique } from "../../model/collections.ts";
import { listsPaths, textsOf } from "../../model/contract.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import { refusal } from "../../model/refusal.ts";
import { readPlan } from "../../plans/mnm/plan.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { ProjectFiles } from "../project-files.ts";
import { typedPatterns } from "./typed-patterns.ts";

/** A pattern of `--for`, with the number of criteria that came before it on the command line. */
export interface Served {
  criterion: number;
  pattern: string;
}

/** The files of each criterion, by its id. A criterion with no `--for` has none. */
export function filesOfCriteria(
  change: LoadedChange,
  project: ProjectFiles,
  count: number,
  served: readonly Served[],
): Map<string, Pattern[]> {
  enforceLimit("patterns", served.length);
  if (served.some(({ criterion }) => criterion === 0))
    throw refusal("--for came before any criterion.", "Put each --for after the --criterion that its paths serve.");
  const files = new Map<string, Pattern[]>();
  for (let number = 1; number <= count; number++) {
    const typed = served.flatMap(({ criterion, pattern }) => (criterion === number ? pattern : []));
    const patterns = typed.length > 0 ? typedPatterns(change, project, typed, "--for") : [];
    if (patterns.length > 0 && !listsPaths(patterns))
      throw refusal(
        `The patterns for criterion ${number} only exclude paths, and allow none.`,
        "Give --for a path that the work will change.",
      );
    files.set(`A${number}`, patterns);
  }
  return files;
}

export function unmappedIds(files: ReadonlyMap<string, Pattern[]>): string[] {
  return [...files].flatMap(([id, patterns]) => (patterns.length === 0 ? id : []));
}

export function writePlan(files: ReadonlyMap<string, Pattern[]>, scope: readonly string[], path: string): string {
  const mapped = [...files].filter(([, patterns]) => patterns.length > 0);
  const unmapped = unmappedIds(files);
  const plan = {
    files_to_touch: unique(textsOf([...files.values()].flat().filter(({ negated }) => !negated))),
    write_scope_allowlist: scope,
    acceptance_slice_map: Object.fromEntries(mapped.map(([id, patterns]) => [id, textsOf(patterns)])),
    verify_only: unmapped.length > 0 ? unmapped : undefined,
  };
  const text = `${JSON.stringify(plan, null, 2)}\n`;
  enforceLimit("jsonBytes", Buffer.byteLength(text));
  // Read the plan back, so that one which the gate would refuse, such as for too many patterns, is never written.
  readPlan(text, path);
  return text;
}
