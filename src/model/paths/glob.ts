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

/** One compiled alternative of a pattern. It is tested only on paths that are at or below its literal prefix. */
export interface Glob {
  prefix: string;
  /** Text that every match ends with. */
  ending: string;
  /** Text that every match holds. */
  required: string;
  test: (path: string) => boolean;
}

/** Translates an alternative with wildcards into the minimatch globs that together match the same paths. */
export function globsOf({ path, folder }: Alternative): string[] {
  if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
  // In minimatch, `dir/**` does not match `dir` itself. Ours must, because `dir` may be a submodule.
  return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}

/**
 * For speed, the two commonest kinds of pattern avoid minimatch, and the others first reject paths by their literal
 * text.
 */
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
