import { posix } from "node:path";
import type { TestCase } from "../../model/results.ts";

export const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|java|kt|rs|rb|cs|php|swift|scala|exs|dart|c|cc|cpp)$/;

/** .NET puts a theory's arguments in its name, and those may hold parentheses of their own. */
const ARGUMENTS = /(?:<[^<>]*>)?\((?=[^)]*["'(]).*\)/;
const PARAMETERS = /(?:(?:<[^<>]*>)?\([^()]*\)|\{[^{}]*\})?(?:\[.*\]|\/\S*)?/;
const FUNCTION_NAME = new RegExp(
  `^(?:[\\p{L}\\d_]+(?:[.+]|::))*([\\p{L}\\d_]+)(?:${ARGUMENTS.source}|${PARAMETERS.source})$`,
  "su",
);

/** The function that a case is named after, without its class, its parameters or a subtest's name. Empty for a title. */
export function functionOf(name: string): string {
  return FUNCTION_NAME.exec(name)?.[1] ?? "";
}

/** The outermost class of a case, with its package, as `app.DueTest` for `app.DueTest$Late`. Empty where it has none. */
export function classOf({ classname, name }: TestCase): string {
  return classname === name ? "" : (/^(?:\w+\.)*[A-Z]\w*(?=$|[$+(])/.exec(classname)?.[0] ?? "");
}

/** A name's words alone, since each runner joins and escapes them in its own way. Node escapes quotes twice. */
export function wordsOf(name: string): string {
  return name
    .normalize("NFC")
    .replace(/&quot;|[^\p{L}\p{N}&]+|&/gu, " ")
    .replace(/ {2,}/g, " ")
    .trim();
}

/**
 * The form in which a manifest's name is compared. ".py" is dropped, since a pytest id names the file while its report
 * names the module.
 */
export function listedKey(name: string): string {
  return wordsOf(name.replace(/\.py(?=::|$)/, "")) || name;
}

/** The case's own title, where it can be told from the names of its suites. */
export function titleOf({ name, suites: [suite] }: TestCase): string {
  const own = name.split(/ [>›] /).at(-1) ?? name;
  return suite && own.startsWith(`${suite} `) ? own.slice(suite.length + 1) : own;
}

/** Every name by which the manifest may list a case. A name without parameters covers all cases of that test. */
export function keysOf(test: TestCase): string[] {
  const { name, classname, suites, file } = test;
  const bare = /^\w+[.:+]/.test(name) ? name : functionOf(name) || name;
  const owners = [classname, classname.split(".").at(-1) ?? "", suites.join(" "), file];
  const qualified = (bare === name ? [name] : [name, bare]).flatMap((own) => [
    own,
    ...owners.map((by) => `${by} ${own}`),
  ]);
  // mocha's classname is the title.
  return [...qualified, titleOf(test), classname].map(listedKey);
}

/** A key that is the same for one test in two runs, even if they ran in different folders. */
export function identityOf({ name, classname, suites, file }: TestCase): string {
  return [file, ...suites, classname, name].map(withoutFolders).join("\0");
}

export function withoutFolders(name: string): string {
  return /^(\/|[A-Z]:\\)/i.test(name) && SOURCE_FILE.test(name) ? posix.basename(name.replaceAll("\\", "/")) : name;
}
