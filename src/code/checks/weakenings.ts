// Finds the ways in which a change makes the project's checks weaker.
import type { Excerpt } from "../../model/finding.ts";
import { groupBy } from "../../model/collections.ts";
import { type ChangedFile, excerptAt, linesOnlyIn, trimmedLines } from "../changed-lines.ts";
import { configAt, mayRunCommands } from "./config-files.ts";
import type { Project, Weakening } from "./setting.ts";
import { findSuppressions } from "./suppressions.ts";

export interface QuotedWeakening extends Omit<Weakening, "was"> {
  before?: Excerpt;
  after?: Excerpt;
}

/** More findings than this in one file tell a reviewer nothing new. */
const MOST_IN_FILE = 20;

export async function findWeakenings(files: readonly ChangedFile[], project: Project): Promise<QuotedWeakening[]> {
  const configs = files.filter(({ path }) => configAt(path) ?? mayRunCommands(path));
  const found = configs.length > 0 ? await (await import("./configs.ts")).compareConfigs(configs, project) : [];
  const all = found.concat(await findSuppressions(files, project.isTest));
  const byPath = new Map(files.map((file) => [file.path, file]));
  const certainFirst = (a: Weakening, b: Weakening): number => Number(a.isDoubt ?? false) - Number(b.isDoubt ?? false);
  return [...groupBy(all, ({ path }) => path).values()].flatMap((own) =>
    own
      .sort(certainFirst)
      .slice(0, MOST_IN_FILE)
      .map((weakening) => quoted(weakening, byPath)),
  );
}

function quoted({ was, ...weakening }: Weakening, files: ReadonlyMap<string, ChangedFile>): QuotedWeakening {
  const { path, line, message } = weakening;
  const text = files.get(path)?.after;
  const old = was && excerptAt(files.get(was.path)?.before, was.line);
  const before = old && was.path !== path ? { ...old, path: was.path } : old;
  if (text === undefined) return { ...weakening, line: undefined, before, message: `The file is deleted. ${message}` };
  const after = excerptAt(text, line);
  // The command's text is unchanged, so a variable in it changed. The report then points at the first changed line.
  if (before && before.text === after?.text) return { ...weakening, line: undefined };
  // Something that was removed has no new line. The finding points at a nearby line, which is not quoted.
  const added = new Set(before && linesOnlyIn(text, files.get(path)?.before ?? ""));
  const isQuoted = !before || trimmedLines(after?.text ?? "").some((one) => added.has(one));
  return { ...weakening, before, after: isQuoted ? after : undefined };
}
