import type { Criterion, InertLine, Tier } from "./dod.ts";
import type { Pattern } from "./paths/pattern.ts";

/** A criterion's id as the plan spells it. */
export interface Mention {
  id: string;
  line?: number;
}

export interface Mapping extends Mention {
  files: Pattern[];
}

/** Says which files serve which criterion. */
export interface Plan {
  path: string;
  mappings: Mapping[];
  verifyOnly: Mention[];
  filesToTouch: Pattern[];
  filesToDelete: Pattern[];
}

export interface Scope {
  /**
   * What becomes of a file that the allowlist leaves out. An `exact` list was written for the gate, so any such file
   * is an error. A `closed` list claims to be complete, so a file far from it is one. An `open` list only warns.
   */
  strictness: "exact" | "closed" | "open";
  /** The list that an implementer is held to. */
  allowlist: Pattern[];
  /** The scope that was stated with the criteria. A plan's allowlist may narrow it, and cannot widen it. */
  stated: Pattern[];
  deny: Pattern[];
  generated: Pattern[];
}

export interface Anchor {
  /** From the repository's root, unless it is outside. */
  path: string;
  sha: string;
  /** Such a file is never opened. */
  outside: boolean;
  /** Listed under `tests`. */
  test: boolean;
  /** Where it stands in the file. */
  keys: (string | number)[];
}

export interface Anchors {
  /** The file that holds them, or would. */
  path: string;
  entries: Anchor[];
  /** The paths that were listed as tests before the work started. */
  tests: string[];
}

export interface ManifestEntry {
  criterion: string;
  test: string;
}

export interface Step {
  /** Tells it from the task's other steps, and stays the same when it is ticked. */
  id: string;
  text: string;
  path: string;
  line: number;
  isTicked: boolean;
  /** The ids of the criteria that it serves, as the criteria spell them. */
  cites: string[];
  /** What it says to write. */
  files: Pattern[];
  /** It may be left out, or says that it was. */
  isOptional: boolean;
  /** Those of its files that must exist once it is done. */
  owes: Pattern[];
  /** Those from which it says to remove something. */
  removesFrom: Pattern[];
  /** Those that it says to create, and that no later step removes. */
  creates: Pattern[];
}

/** How people work with the contracts of one source. Rules ask this, and never which source it is. */
export interface Conventions {
  /**
   * A plan is usually committed with its work and grows as it goes, and several may share a change. So it needs no
   * trust unless the policy asks, its amendments only warn, and merging it unlocks no protected file.
   */
  growsWithWork: boolean;
  /** Completes "For new work, … first". */
  howToStart: string;
  /** Completes "If the task needs another path, …". */
  howToWiden: string;
}

/** What one task promises, whichever source it came from. It is plain data. */
export interface Contract {
  task: string;
  /** The planning tool that wrote it, if one did. Only reports use this. */
  tool?: string;
  /** The issue that states it, if one does. `path` then names that issue, and no file. Only reports use this. */
  issue?: { number: number; title: string; url?: string; lastEditor?: string };
  conventions: Conventions;
  folder: string;
  /** The document that states the criteria. */
  path: string;
  /** Every document that it was read from. */
  documents: string[];
  /** Its SHA-256, then the hashes that the same text has with other line endings. */
  digests: string[];
  tier?: Tier;
  criteria: Criterion[];
  scope: Scope;
  inertLines: InertLine[];
  plan?: Plan;
  /** Where its plan should be, if it needs one and has none. */
  missingPlan?: string;
  /** With steps, a change owes only the criteria that its ticked steps cite. */
  steps?: Step[];
  anchors?: Anchors;
  manifest?: ManifestEntry[];
  /** Where a harness logs its verdicts on this task. */
  logPath?: string;
}

export function listsPaths(patterns: readonly Pattern[]): boolean {
  return patterns.some(({ negated }) => !negated);
}

export function textsOf(patterns: readonly Pattern[]): string[] {
  return patterns.map(({ text }) => text);
}

/** With no plan and no listed path, there is no scope to be outside of. */
export function hasScope({ scope, plan }: Contract): boolean {
  return plan !== undefined || listsPaths(scope.allowlist);
}
