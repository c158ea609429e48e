// The floors and ceilings that a script enforces by itself, such as `MIN_COVERAGE=80`.
import type { Setting } from "./setting.ts";
import type { Command } from "./shell.ts";
import type { Line, Step } from "./task.ts";

type Limit = Omit<Setting, "path">;

const FLOOR = /cov.*(min|floor|thresh|target|req|limit)|(min|floor|thresh|req|target).*(cov|score|pass)|fail.?under/i;
/** Variables with these names are floors if the script is about coverage. */
const PLAIN_FLOOR = /^(min|minimum|floor|threshold|required)$/i;
const CEILING = /(max|allowed).*(warn|error|fail(?!ures$)|violation|issue)/i;
const COMPARED = /(cov|percent|pct)\w{0,20}[})"% ]{1,4}(?:[<>]=?|-[lg][te]) ?"?(\d+(?:\.\d+)?)(?![\w.])/i;

export function limitsIn(step: Step, commands: readonly Command[], lineAt: (row: number) => Line): Limit[] {
  const isAboutCoverage = /cov/i.test(`${step.title ?? ""} ${step.text}`);
  const named = (name: string, value: string, line: Line): Limit[] => {
    const isFloor = (FLOOR.test(name) || (isAboutCoverage && PLAIN_FLOOR.test(name))) && !/warn/i.test(name);
    const key = isFloor ? "floor" : CEILING.test(name) ? "ceiling" : undefined;
    // In `${MIN_COVERAGE:-80}`, the default is taken as the value.
    const number = /^(?:\$\{\w+:-)?(\d+(?:\.\d+)?)[%}]?$/.exec(value)?.[1];
    return key && number ? [{ tool: "limit", key, name, value: number, line }] : [];
  };
  const variables = Object.entries(step.variables ?? {}).flatMap(([name, { value, line }]) => named(name, value, line));
  const assigned = commands.flatMap(({ words: [word = ""], row }) => {
    const [, name = "", value = ""] = /^(\w{1,80})=(.*)/.exec(word) ?? [];
    return named(name, value, lineAt(row));
  });
  // Only the first comparison is the floor. Later ones choose a warning or a badge's colour.
  const lines = /\bexit [1-9]|\btest |^\[/m.test(step.text) ? step.text.split("\n") : [];
  const row = lines.findIndex((line) => !/^\s*#/.test(line) && COMPARED.test(line));
  const value = COMPARED.exec(lines[row] ?? "")?.[2];
  const compared =
    value && value !== "0"
      ? [{ tool: "limit", key: "floor", name: "the coverage floor", value, line: lineAt(row) }]
      : [];
  return [...variables, ...assigned, ...compared];
}
