import type { ChangedFile } from "../changed-lines.ts";
import type { Line } from "./task.ts";

/** One value of a config, or of a command's flags. A list is several with one key. */
export interface Setting {
  tool: string;
  /** The keys below the tool's, each as `keyOf` spells it, joined by dots. */
  key: string;
  /** The key as the file spells it. */
  name: string;
  value: string;
  path: string;
  line: Line;
  /** Identifies the object in a list that holds the setting, such as a block of ESLint's config. */
  block?: string;
  /** It may hold only under a condition, or only for some files. */
  isDoubt?: boolean;
}

/** A value as a reader finds it. */
export interface Entry extends Pick<Setting, "value" | "line" | "block"> {
  keys: string[];
}

/** Settings that are compared with each other: those of a folder's configs, or the flags of one task. */
export interface SettingSides {
  /** Where their paths start, with its slash, or "" for the root. */
  folder: string;
  before: Setting[];
  after: Setting[];
  /** These settings are not judged, but a setting may move to them or from them. */
  isLeftAlone?: boolean;
}

/** A way in which a check got weaker. */
export interface Weakening {
  path: string;
  line?: number;
  message: string;
  /** Where the base had the stronger check. */
  was?: { path: string; line?: number };
  isDoubt?: boolean;
  isNotice?: boolean;
}

/** What can be asked of the repository, beyond the changed files that are given. */
export interface Project {
  /** Both versions of those paths that are files, changed or not. */
  read(paths: readonly string[]): Promise<ChangedFile[]>;
  /** The files below a folder once the change is made. */
  list(folder: string): Promise<readonly string[]>;
  /** Whether the base had this file or folder. */
  had(path: string): Promise<boolean>;
  /** Whether the change deletes, or adds, a path that starts so. */
  isDeleted(start: string): boolean;
  isAdded(start: string): boolean;
  countDeleted(start: string): number;
  /** The change deletes source files, so a check may have gone with what it checked. */
  deletesCode: boolean;
  isTest: (path: string) => boolean;
}

/** Stands for a value that could only be known by running the config. */
export const COMPUTED = "\0";

/** `fail-under`, `fail_under` and `failUnder` are one key. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[-_ .]/g, "");
}
