import type { Dod } from "./dod.ts";
import type { Pattern } from "./paths/pattern.ts";

/** A criterion's id as the plan spells it. */
export interface Mention {
  id: string;
  line?: number;
}

export interface Mapping extends Mention {
  files: Pattern[];
}

export interface Plan {
  path: string;
  filesToTouch: Pattern[];
  allowlist: Pattern[];
  allowlistLine?: number;
  mappings: Mapping[];
  verifyOnly: Mention[];
  filesToDelete: Pattern[];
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
  taskId?: string;
  entries: Anchor[];
}

export interface ManifestEntry {
  criterion: string;
  test: string;
}

/** One step of a plan in prose. */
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
  /** Those that it says to create, and that no later step removes. */
  creates: Pattern[];
}

/** What a plan in prose has besides. Such a plan is less exact, so it is held less strictly. */
export interface Prose {
  /** The tool whose way of writing it has. */
  source: string;
  /** It claims to list every file, so a far one is an error. */
  isClosedList: boolean;
  /** The steps that the change ticks, each with the files to create that are nowhere in the tree. */
  ticked: (Step & { missing: Pattern[]; unchanged: Pattern[] })[];
}

/** One task's files, read. It is plain data. */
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
  /** Listed under `tests` before the work started. */
  anchoredTests: string[];
  manifest: ManifestEntry[];
  logPath: string;
  prose?: Prose;
}

export function listsPaths(patterns: readonly Pattern[]): boolean {
  return patterns.some(({ negated }) => !negated);
}

export function textsOf(patterns: readonly Pattern[]): string[] {
  return patterns.map(({ text }) => text);
}

/** The list that an implementer is held to: the plan's, or with no plan the DoD's. */
export function allowlistOf({ dod, plan }: { dod?: Dod; plan?: Plan }): Pattern[] {
  return plan?.allowlist ?? dod?.scope ?? [];
}

/** With neither list there is no scope to be outside of. */
export function hasScope({ dod, plan }: Contract): boolean {
  return plan !== undefined || listsPaths(dod.scope);
}
