// What a source file gains that silences a check: for the whole file, or for a line.
import { once } from "../../model/collections.ts";
import { counted, shortened } from "../../model/text.ts";
import { type ChangedFile, isGenerated, linesOnlyIn, trimmedLines } from "../changed-lines.ts";
import type { Faking } from "../faking-model.ts";
import { FAKING } from "../faking.ts";
import { type Grammar, grammarOf } from "../languages.ts";
import { withSource } from "../source.ts";
import { type Token, tokensOf } from "../tokens.ts";
import { LINTER, type Mark } from "./marks.ts";
import type { Weakening } from "./setting.ts";

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;

export async function findSuppressions(
  files: readonly ChangedFile[],
  isTest: (path: string) => boolean,
): Promise<Weakening[]> {
  const moved = once(() => new Set(files.flatMap(({ before = "", after = "" }) => linesOnlyIn(before, after))));
  const deleted = files.filter(({ after }) => after === undefined);
  const renamed = new Map<Mark, ChangedFile[]>();
  const found: Weakening[] = [];
  for (const file of files) {
    const { path, before, after } = file;
    const grammar = grammarOf(path);
    if (!grammar || after === undefined || isGenerated(file)) continue;
    const faking = FAKING[grammar];
    const count = found.length;
    for (const mark of faking.marks) {
      // A new file of type declarations is usually generated, with a header that its tool wrote.
      if (
        !mark.needle.test(after) ||
        mark.file?.test(path) === false ||
        (before === undefined && /\.d\.[cm]?ts$/.test(path))
      )
        continue;
      // A file that was renamed takes its marks along.
      if (!renamed.has(mark))
        renamed.set(
          mark,
          deleted.filter((one) => mark.needle.test(one.before ?? "")),
        );
      const gained = await gainedMark(mark, grammar, before ?? renamed.get(mark)?.pop()?.before ?? "", after);
      if (!gained) continue;
      const written = shortened(after.split("\n", gained.line).at(-1)?.trim() ?? "", 80);
      // A new file may come from a template, and the linter loses nothing that it checked before.
      const isDoubt = mark.isDoubt ?? (before === undefined && mark.effect === LINTER);
      found.push({ path, line: gained.line, message: `"${written}" ${mark.effect}.`, isDoubt });
    }
    // Casts are not reported in tests, which cast their mocks all the time.
    if (found.length === count)
      found.push(...silencedLines(file, isTest(path) ? { ...faking, cast: undefined } : faking, moved));
  }
  return found;
}

async function gainedMark(mark: Mark, grammar: Grammar, before: string, after: string): Promise<Token | undefined> {
  // A mark that applies to any file is a single line, so the changed lines show whether there can be a new one.
  const isReason = (line: string): boolean => mark.needle.test(line) || /enable|restore/.test(line);
  if (!mark.file && ![...linesOnlyIn(after, before), ...linesOnlyIn(before, after)].some(isReason)) return undefined;
  const marksIn = async (text: string): Promise<Token[]> =>
    (mark.needle.test(text) ? await withSource(grammar, text, (source) => mark.find(tokensOf(source))) : []) ?? [];
  const marks = await marksIn(after);
  return marks.length > 0 ? marks[(await marksIn(before)).length] : undefined;
}

/** Silenced lines give only a notice, so they are found by patterns, without the cost of parsing. */
function silencedLines(
  { path, before = "", after = "" }: ChangedFile,
  { suppression, cast }: Faking,
  moved: () => Set<string>,
): Weakening[] {
  if (!suppression.test(after) && !cast?.test(after)) return [];
  const silences = (line: string): boolean => {
    if (!suppression.test(line) && !cast?.test(line)) return false;
    const code = line.replace(QUOTED, '""');
    return suppression.test(code) || (cast?.test(code.replace(/(\/\/|\/\*|^\*|#).*/, "")) ?? false);
  };
  const added = linesOnlyIn(after, before).filter(silences);
  if (added.length === 0) return [];
  const fresh = added.filter((line) => !moved().has(line));
  const count = Math.min(fresh.length, added.length - linesOnlyIn(before, after).filter(silences).length);
  if (count <= 0) return [];
  const line = trimmedLines(after).lastIndexOf(fresh[0] ?? "") + 1;
  return [
    {
      path,
      line,
      isNotice: true,
      message: `The change silences a linter or a type checker on ${counted(count, "new line")}.`,
    },
  ];
}
