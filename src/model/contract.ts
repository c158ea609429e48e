import type { Pattern } from "./paths/pattern.ts";
import type { Anchor } from "../sources/mnm/anchors.ts";
import type { Dod } from "./dod.ts";
import type { ManifestEntry } from "../sources/mnm/manifest.ts";
import type { Plan } from "../sources/mnm/plan.ts";

/** One task's files, read, in the version that a change is judged against. */
export interface Contract {
  task: string;
  folder: string;
  dod: Dod;
  /** The SHA-256 of the DoD's bytes, then those of the same text with other line endings. */
  dodHashes: string[];
  plan?: Plan;
  /** Where the plan is, or would be. */
  planPath: string;
  needsPlan: boolean;
  anchors: Anchor[];
  anchorsPath: string;
  /** Listed under `tests` before implementation started. */
  anchoredTests: ReadonlySet<string>;
  manifest: ManifestEntry[];
}

export function listsPaths(patterns: readonly Pattern[]): boolean {
  return patterns.some(({ negated }) => !negated);
}

/** The list that an implementer is held to: the plan's, or with no plan the DoD's. */
export function allowlistOf({ dod, plan }: { dod?: Dod; plan?: Plan }): Pattern[] {
  return plan?.allowlist ?? dod?.scope ?? [];
}
