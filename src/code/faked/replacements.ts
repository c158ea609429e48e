// Finds real behaviour that was replaced by a fake, which only a comparison of both versions shows.
import { groupBy } from "../../model/collections.ts";
import { trimmedLines } from "../changed-lines.ts";
import type { Faking } from "../faking-model.ts";
import type { Source } from "../source.ts";
import { type Fake, fakeAt, gained } from "./fake.ts";
import { RETURNS_LITERAL, returnsConstant, workOf } from "./values.ts";

const SUCCESS = /^(0|(EXIT_)?SUCCESS|true)\b/i;
const FAILURE = /^(-?[1-9]|(EXIT_)?FAILURE\b|false\b)/i;
/** Go's `log.Fatal` ends the program with a failure, and `log.Print` lets it go on. */
const [FATAL_LOG, PLAIN_LOG] = [/\blog\.Fatal\w*\(/, /\b(?:log|fmt)\.F?[pP]rint\w*\(/];
const OPENS_FUNCTION =
  /^(?!(if|else|elif|for|while|switch|catch|except|case|guard|with|when|match)\b|\}).*(\).*[{:]|\))$|^def /;

/** Whether a function that the base had seems now to begin by returning a constant. */
export function mayBeGutted(before: string, after: string): boolean {
  const codeLines = (text: string): string[] =>
    trimmedLines(text).filter((line) => !/^(\/[/*]|[#*]|"""|\{?$)/.test(line));
  const headers = (lines: string[]): string[] =>
    lines.filter((line, at) => RETURNS_LITERAL.test(lines[at + 1] ?? "") && OPENS_FUNCTION.test(line));
  const now = headers(codeLines(after));
  if (now.length === 0) return false;
  const old = codeLines(before);
  const [had, wereConstant] = [new Set(old), new Set(headers(old))];
  return now.some((header) => had.has(header) && !wereConstant.has(header));
}

/** Functions that computed their result, and now return a constant or fail as not implemented. */
export function guttedIn(before: Source, after: Source): Fake[] {
  const olds = groupBy(before.routines(), ({ name }) => name);
  return [...groupBy(after.routines(), ({ name }) => name)].flatMap(([name, [routine, namesake]]) => {
    const [old, oldNamesake] = olds.get(name) ?? [];
    if (name === "" || !routine || !old || namesake || oldNamesake) return [];
    const isIdle = (source: Source, { code, text }: { code: string; text: string }): boolean =>
      (returnsConstant(code) && code !== "return") || (source.faking.stub?.test(text) ?? false);
    const [first] = workOf(after, routine);
    if (!first || !isIdle(after, first)) return [];
    const [was] = workOf(before, old);
    if (!was || isIdle(before, was) || !before.codeIn(old.body).includes("(")) return [];
    return [{ ...fakeAt(after, "gutted", routine, name), name, oldLine: before.lineOf(old.from) }];
  });
}

/** Whether the changed lines lose a failing exit and gain one that succeeds. */
export function mayHideFailure(removed: () => string[], added: string[], { exit }: Faking): boolean {
  const has = (lines: string[], code: RegExp, returned: RegExp): boolean =>
    lines.some((line) => returned.test(line) || (exit.test(line) && code.test(line.split(exit).at(-1) ?? "")));
  if (added.some((line) => PLAIN_LOG.test(line)) && removed().some((line) => FATAL_LOG.test(line))) return true;
  return has(added, SUCCESS, /^return 0;?$/) && has(removed(), FAILURE, /^return [12];?$/);
}

/** Exits that failed under some condition, and now succeed under the same one. */
export function hiddenFailuresIn(before: Source, after: Source): Fake[] {
  const [old, now] = [exitsIn(before), exitsIn(after)];
  const lost = new Map(gained(now.failing, old.failing).map(({ key, line }) => [key, line]));
  return gained(old.succeeding, now.succeeding).flatMap((exit) =>
    lost.has(exit.key) ? [{ ...exit, oldLine: lost.get(exit.key) }] : [],
  );
}

function exitsIn(source: Source): Record<"failing" | "succeeding", Fake[]> {
  // What main returns is the exit code.
  const returns = [/\breturn (?=\d)/, FATAL_LOG, PLAIN_LOG]
    .flatMap((pattern) => source.find(pattern))
    .filter(({ index }) => /^main$/i.test(source.routineAround(index)?.name ?? ""));
  const exits = [...source.find(source.faking.exit), ...returns].map(({ index, 0: call }) => {
    const to = index + call.length;
    const branch = source.branchAround(index);
    const start = branch?.startIndex ?? index;
    const [header = ""] = source.text.slice(start, Math.min(index, start + 200)).split("\n");
    const condition = branch?.childForFieldName("condition")?.text ?? header;
    const fake = fakeAt(source, "exit", { from: index, to }, condition.trim());
    // A branch that only logs lets main go on to succeed.
    const isOnlyLogged = branch && !/Exit\(|Fatal|panic\(|[cC]ode ?=/.test(source.bare.slice(start, branch.endIndex));
    const logged = isOnlyLogged ? "0" : "";
    const code = FATAL_LOG.test(call) ? "1" : PLAIN_LOG.test(call) ? logged : source.bare.slice(to, to + 20);
    return { ...fake, key: `${fake.key} ${fake.name}`, code };
  });
  return {
    failing: exits.filter(({ code }) => FAILURE.test(code)),
    succeeding: exits.filter(({ code }) => SUCCESS.test(code)),
  };
}
