// Which tasks of the project a command calls.
import { posix } from "node:path";

export interface Call {
  /** The files that may define the tasks. The first one that has any of them is used. */
  paths: string[];
  /** A name may end with `*`. An empty list means all the tasks of the file. */
  names: string[];
  /** What the call passes on to the task. */
  passed: string[];
  /** The words before the call, such as `nyc` in `nyc npm test`. */
  wrapper: string[];
}

export const RUNNER_FILES = {
  make: ["Makefile", "makefile", "GNUmakefile"],
  just: ["justfile", "Justfile", ".justfile"],
  task: ["Taskfile.yml", "Taskfile.yaml", "taskfile.yml", "taskfile.yaml"],
  npm: ["package.json"],
};
const CALLER = /^(make|just|task|p?npm|yarn|bun|run-[sp]|npm-run-all2?|concurrently)$/;
const SETS_FOLDER = /^(-C|--prefix|--dir|--cwd|--directory)$/;
const IN_OTHER_PACKAGES = /^(-r|-F|-w|-ws|--recursive|--filter|--workspaces?|workspaces?)(=|$)/;

/** `folder` is where the command runs, and `home` is the folder of the file that holds it. */
export function callOf(command: string[], folder: string, home: string): Call | undefined {
  if (command[0] === "uses") return usedFile(command[1] ?? "");
  const start = command.findIndex((word) => CALLER.test(word));
  if (start < 0) return scriptCall(command, folder, home);
  const [program = "", ...words] = command.slice(start);
  const cut = words.includes("--") ? words.indexOf("--") : words.length;
  const own = words.slice(0, cut);
  const flag = own.findIndex((word) => SETS_FOLDER.test(word));
  const [, named = "."] = flag < 0 ? [] : own.splice(flag, 2);
  const names = own.filter((word) => !/^(-|run(-script)?$)|=/.test(word)).map((word) => word.replace(/^p?npm:/, ""));
  const isRunner = program === "make" || program === "just" || program === "task";
  const paths = RUNNER_FILES[isRunner ? program : "npm"].map((name) => posix.join(folder, named, name));
  const wrapper = command.slice(0, start);
  const [first] = names;
  if (first === undefined || (program === "bun" && own[0] === "test")) return undefined;
  if (!/^(p?npm|yarn|bun)$/.test(program)) return { paths, names, passed: [], wrapper };
  if (own.some((word) => IN_OTHER_PACKAGES.test(word))) return undefined;
  // Only npm needs `--` before what it passes on.
  const passed = [...(program === "npm" ? [] : own.slice(own.indexOf(first) + 1)), ...words.slice(cut + 1)];
  return { paths, names: [`pre${first}`, first, `post${first}`], passed, wrapper };
}

function usedFile(name: string): Call | undefined {
  if (!name.startsWith("./")) return undefined;
  const files = /\.ya?ml$/.test(name) ? [""] : ["action.yml", "action.yaml"];
  return { paths: files.map((file) => posix.join(name, file)), names: [], passed: [], wrapper: [] };
}

function scriptCall(command: string[], folder: string, home: string): Call | undefined {
  const at = command.findIndex((word, index) => /\.(ba)?sh$/.test(word) || (index === 0 && /\/[\w-]+$/.test(word)));
  const script = command[at];
  if (script === undefined || command.slice(0, at).includes("shellcheck")) return undefined;
  // A path that starts with a variable most often starts at the script's own folder, or at the root.
  const rest = script.replace(/^\$(\{\w+\}|\w+|\([^)]*\))\//, "");
  const starts = rest === script ? [folder] : [home, "."];
  return {
    paths: starts.map((start) => posix.join(start, rest)),
    names: [],
    passed: command.slice(at + 1),
    wrapper: [],
  };
}
