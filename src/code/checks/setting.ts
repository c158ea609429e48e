/** One value of a config, or of a command's flags. A list is several with one key. */
export interface Setting {
  tool: string;
  /** The keys below the tool's, each as `keyOf` spells it, joined by dots. */
  key: string;
  /** The key as the file spells it. */
  name: string;
  value: string;
  path: string;
  /** Found on demand, since few settings are ever reported. */
  line: () => number | undefined;
}

/** A value as a reader finds it. */
export interface Entry extends Pick<Setting, "value" | "line"> {
  keys: string[];
}

/** A side is undefined where the file is absent. */
export interface ChangedFile {
  path: string;
  before?: string;
  after?: string;
}

/** A way in which a check got weaker. */
export interface Weakening {
  path: string;
  line?: number;
  message: string;
}

/** The value of what only running the config would tell. */
export const COMPUTED = "\0";

/** `fail-under`, `fail_under` and `failUnder` are one key. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[-_ .]/g, "");
}

export function lineAt(text: string, offset = 0): number {
  return text.slice(0, offset).split("\n").length;
}
