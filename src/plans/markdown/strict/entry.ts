import { labelOf } from "../outline/inline.ts";
import type { Line } from "../outline/lines.ts";
import { WRITE } from "../vocabulary/bans.ts";
import { withoutMarks } from "../vocabulary/marks.ts";
import { looksLikePath } from "../vocabulary/paths.ts";
import { type Ruling, strictest } from "../vocabulary/rulings.ts";
import { type PathRun, leadingPaths } from "./path-runs.ts";
import { refusalOfDescription, rulingOfTitle } from "./wording.ts";

/** One entry of a list of paths: an item with its wrapped lines, a table row, a heading or a plain line. */
export interface Entry extends Line, PathRun {
  label?: string | undefined;
  /** What its label says, which may hold for the lines that follow too. */
  stated?: Ruling | undefined;
  /** What its marks, its description and its other cells say against it. */
  refusal?: Ruling | undefined;
}

/** What the text of an entry says, wherever it stands. */
type Wording = Omit<Entry, keyof Line>;

const VERB = new RegExp(
  `^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[—–-] )?`,
  "i",
);
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;

/** An entry has marks, a label or a verb, its paths, and a description. All but the paths may be left out. */
export function readEntry(text: string): Wording {
  const { rest, refusal: mark } = withoutMarks(text);
  const direct = describedPaths(rest, mark);
  const label = labelOf(rest);
  // "tests: `a.ts`" and "Add/Edit: `a.ts`" start with a label, while "`docs`: why" and "a.ts: why" start with a path.
  const isLabel = direct.paths.some(looksLikePath)
    ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "")
    : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
  if (direct.paths.length > 0 && !isLabel) return direct;
  const verb = VERB.exec(rest)?.[0];
  const afterVerb = verb === undefined ? undefined : describedPaths(rest.slice(verb.length), mark, verb);
  if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
  if (!label) return direct;
  const listed = withoutMarks(label.rest);
  const run = describedPaths(listed.rest, listed.refusal, label.name);
  // A mark before a label is usually decoration, so only a mark that clearly denies counts.
  const refusingMark = mark?.access === "deny" ? mark : undefined;
  const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
  return { ...run, paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [], stated };
}

function describedPaths(text: string, mark: Ruling | undefined, label?: string): Wording {
  let run = leadingPaths(text);
  // A move writes both its old path and its new one.
  const arrow = /^(?:→|->|=>|to) /.exec(run.note)?.[0];
  if (arrow !== undefined && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
    const target = leadingPaths(run.note.slice(arrow.length));
    if (target.paths.some(looksLikePath)) run = { ...target, paths: [...run.paths, ...target.paths] };
  }
  const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
  return { ...run, label, refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description)) };
}

/**
 * A short name such as "Backend" only groups paths. A sentence that does not mention writing is ambiguous, so it allows
 * nothing.
 */
export function rulingOfLabel(name: string): Ruling | undefined {
  const doubt: Ruling = { access: "none", reason: "its label is a sentence that does not speak of writing" };
  return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? undefined : doubt);
}

/** Whether the line is a comment in a code block. */
export function isComment({ kind, text }: Line): boolean {
  return kind === "code" && /^(?:#|\/\/)/.test(text);
}
