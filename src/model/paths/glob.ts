import type { MinimatchOptions } from "minimatch";
import { loadMinimatch } from "./load-minimatch.cjs";
import { type Alternative, literalPrefix } from "./pattern.ts";

const MINIMATCH_OPTIONS: MinimatchOptions = {
  dot: true,
  nobrace: true,
  nocomment: true,
  noext: true,
  nonegate: true,
  platform: "linux",
  maxGlobstarRecursion: 1_024,
};

/** One alternative, for paths that are known to be at or below its literal prefix. */
export interface Glob {
  prefix: string;
  /** Text that every match ends with. */
  ending: string;
  /** Text that every match holds. */
  required: string;
  test: (path: string) => boolean;
}

/** The globs, in minimatch's reading of `*`, `?` and `**`, that together match what a wild alternative does. */
export function globsOf({ path, folder }: Alternative): string[] {
  if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
  // To minimatch a final `**` needs one more segment, but ours covers the folder itself, which may be a submodule.
  return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}

/** The two commonest shapes need no matching, and most paths are turned away before minimatch sees them. */
export function compile(alternative: Alternative): Glob {
  const prefix = literalPrefix(alternative);
  const rest = alternative.path.slice(prefix === "" ? 0 : prefix.length + 1);
  if (rest === "" || rest === "**") return { prefix, ending: "", required: "", test: () => true };

  const runs = rest.split(/[*?/]/);
  const ending = alternative.folder ? "" : (runs.at(-1) ?? "");
  if (!alternative.folder && rest === `**/*${ending}`) {
    return { prefix, ending, required: "", test: (path) => path.length > prefix.length && path.endsWith(ending) };
  }
  const required = runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
  let globs: { match(path: string): boolean }[] | undefined;
  const test = (path: string): boolean => {
    if (!path.includes(required)) return false;
    globs ??= globsOf(alternative).map(
      (glob) => new (loadMinimatch().Minimatch)(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS),
    );
    return globs.some((glob) => glob.match(path));
  };
  return { prefix, ending, required, test };
}
