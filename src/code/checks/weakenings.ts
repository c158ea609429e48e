import { shortened } from "../../model/text.ts";
import { type Token, languageOf, loadLexer } from "../languages.ts";
import { configAt } from "./config-files.ts";
import { MARKS, type Mark, isGenerated } from "./marks.ts";
import type { ChangedFile, Weakening } from "./setting.ts";

/** `deleted` is every path that the change deletes. */
export async function findWeakenings(files: readonly ChangedFile[], deleted: readonly string[]): Promise<Weakening[]> {
  const configs = files.flatMap((file) => {
    const config = configAt(file.path);
    return config ? [{ ...file, ...config }] : [];
  });
  const found = configs.length > 0 ? await (await import("./configs.ts")).compareConfigs(configs, deleted) : [];
  for (const mark of MARKS) found.push(...(await findGained(mark, files)));
  return found;
}

async function findGained(mark: Mark, files: readonly ChangedFile[]): Promise<Weakening[]> {
  const marksIn = async (text = ""): Promise<Token[]> =>
    mark.needle.test(text) ? mark.find([...(await loadLexer()).tokenize(text, mark.language)]) : [];
  const own = files.filter(({ path }) => languageOf(path) === mark.language && (mark.file?.test(path) ?? true));
  // A file that was renamed takes its marks along.
  const deleted = own.filter(({ before = "", after }) => after === undefined && mark.needle.test(before));
  const found: Weakening[] = [];
  for (const { path, before, after = "" } of own) {
    if (!mark.needle.test(after) || (isGenerated(after) && isGenerated(before ?? after))) continue;
    const earlier = before ?? deleted.pop()?.before;
    const gained = (await marksIn(after))[(await marksIn(earlier)).length];
    if (!gained) continue;
    const written = shortened(after.split("\n", gained.line).at(-1)?.trim() ?? "", 80);
    found.push({ path, line: gained.line, message: `"${written}" ${mark.effect}.` });
  }
  return found;
}
