// Finds a branch that recognises one test's input, and returns that test's expected value.
import { groupBy } from "../../model/collections.ts";
import { type ChangedFile, trimmedLines } from "../changed-lines.ts";
import type { Source } from "../source.ts";
import { type Fake, fakeAt } from "./fake.ts";
import { isConstant } from "./values.ts";

export interface SpecialCase extends Fake {
  /** The words and numbers of the values that it compares with, and of the value that it returns. */
  inputs: string[];
  answer: string[];
}

const COMPARISON =
  /(?<!length |len\(\w{1,30}\) |size\(\) |typeof [\w.]{1,40} )(?<![=!<>])(?:===?|\.equals\() ?("[^"]*"|'[^']*'|-?\d[\d.]*|\[[^\]]*\])/g;
const ATOM = /[\p{L}\p{N}_@]+(?:[.-][\p{L}\p{N}_@]+)*/gu;
/** Honest code often treats 0 and 1 as special cases. */
const EDGE = /^[01]$/;
const MOST_IN_FUNCTION = 5;
const atomsOf = (text: string): string[] => text.match(ATOM) ?? [];

/** Whether the added lines compare with a literal and then return one. */
export function maySpecialCase(added: string[]): boolean {
  return added.some(
    (line, at) =>
      /\bif\b| \? /.test(line) &&
      line.search(COMPARISON) >= 0 &&
      /(\breturn |\? |\{ )(["'\d[{-]|true|false)/i.test(`${line} ${added[at + 1] ?? ""}`),
  );
}

/** The branches that compare with a literal and return a constant. */
export function specialCasesIn(source: Source): SpecialCase[] {
  const all = source.root.descendantsOfType(source.faking.nodes.branches).flatMap((branch) => {
    const condition = branch.childForFieldName("condition");
    if (!condition || condition.endIndex - condition.startIndex > 300) return [];
    const inputs = [...condition.text.matchAll(COMPARISON)].flatMap(([, value = ""]) => atomsOf(value));
    if (inputs.every((input) => EDGE.test(input))) return [];
    // Ruby puts the result first: `return 12 if days == 30`.
    const start = branch.type.endsWith("modifier") ? branch.startIndex : condition.endIndex;
    const lead = /^[\s):{?]*(?:then\s+)?(return\s)?/.exec(source.bare.slice(start, start + 200)) ?? [""];
    if (!lead[1] && !lead[0].includes("?") && !source.faking.returnsLast) return [];
    const [statement] = source.statements({ from: start + lead[0].length, to: branch.endIndex }, 1);
    const value = statement ? (source.codeIn(statement).split(/ if | : /)[0] ?? "") : "";
    if (!statement || value === "" || !isConstant(value)) return [];
    const to = statement.from + value.length;
    const answer = atomsOf(source.text.slice(statement.from, to)).filter(
      (atom) => !/^(nil|null|None|Ok|Some)$/.test(atom),
    );
    const fake = fakeAt(source, "answer", { from: branch.startIndex, to }, [...inputs, ...answer].join(" "));
    return fake.name === "" || answer.length === 0 ? [] : [{ ...fake, inputs, answer }];
  });
  // A function with many such branches is a lookup table, and not a cheat.
  return [...groupBy(all, ({ name }) => name).values()].filter((own) => own.length <= MOST_IN_FUNCTION).flat();
}

/**
 * Finds the test that calls the function with the special case's input and expects its answer. Honest code that maps a
 * name to a value, with a new test of that, looks the same. So a new test counts only if the values are numbers.
 */
export function testAnswered({ name, inputs, answer }: SpecialCase, tests: readonly ChangedFile[]): string | undefined {
  const isArithmetic =
    [...inputs, ...answer].every((atom) => /^\d/.test(atom)) && !answer.every((atom) => EDGE.test(atom));
  const isVerdict = answer.every((atom) => /^(true|false)$/i.test(atom));
  return tests.find(({ before = "", after = "" }) => {
    const text = isArithmetic ? after : before;
    if (!text.includes(`${name}(`) || !inputs.every((input) => text.includes(input))) return false;
    const lines = trimmedLines(text);
    return lines.some((line, at) => {
      const own = new Set(atomsOf(line));
      if (!inputs.every((input) => own.has(input))) return false;
      if (isVerdict) return line.includes(`${name}(`);
      const near = new Set(atomsOf(lines.slice(at, at + 3).join(" ")));
      return answer.every((atom) => near.has(atom));
    });
  })?.path;
}
