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
   * Decides what happens to a file that the allowlist leaves out. An `exact` list was written for the gate, so any such
   * file is an error. A `closed` list claims to be complete, so a file far from the listed ones is an error. An `open`
   * list only gives warnings.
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
  /** The path is relative to the repository's root, unless the file is outside the repository. */
  path: string;
  sha: string;
  /** The file is outside the repository, so the gate never opens it. */
  outside: boolean;
  /** The anchor is listed under `tests` in the anchors file. */
  test: boolean;
  /** The JSON keys that lead to this anchor in the anchors file. */
  keys: (string | number)[];
}

export interface Anchors {
  /** The anchors file's path, whether or not the file exists. */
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
  /** Identifies the step within its task. Ticking the step does not change it. */
  id: string;
  text: string;
  path: string;
  line: number;
  isTicked: boolean;
  /** The ids of the criteria that it serves, as the criteria spell them. */
  cites: string[];
  /** The files that the step says to write. */
  files: Pattern[];
  /** The plan says that the step may be left out, or that it was left out. */
  isOptional: boolean;
  /** The step's files that must exist once it is done. */
  owes: Pattern[];
  /** The files from which the step says to remove something. */
  removesFrom: Pattern[];
  /** The files that the step says to create, and that no later step removes. */
  creates: Pattern[];
}

/** How people work with the contracts of one source. Rules ask this, and never which source it is. */
export interface Conventions {
  /**
   * True where a plan is usually committed with its work, grows as the work goes on, and may share a change with other
   * plans. Such a plan needs no trust unless the policy asks for it, its amendments only warn, and merging it unlocks
   * no protected file.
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
  /** The document's SHA-256, followed by the hashes that the same text has with other line endings. */
  digests: string[];
  tier?: Tier;
  criteria: Criterion[];
  scope: Scope;
  inertLines: InertLine[];
  plan?: Plan;
  /** Where its plan should be, if it needs one and has none. */
  missingPlan?: string;
  /** If a contract has steps, a change has to deliver only the criteria that its ticked steps cite. */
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

/** A contract with no plan and no listed path has no write scope, so no file can be outside it. */
export function hasScope({ scope, plan }: Contract): boolean {
  return plan !== undefined || listsPaths(scope.allowlist);
}
