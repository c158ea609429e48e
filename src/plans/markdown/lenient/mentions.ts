import { withoutBold } from "../outline/inline.ts";
import { type NestedLine, inherit } from "../outline/nesting.ts";
import { intentOfNote, isWriting } from "../vocabulary/intents.ts";
import { PATH_COLUMN } from "../vocabulary/paths.ts";
import { mentionsInCode, mentionsInCommand } from "./fences.ts";
import { maskOnce, readOnce } from "./known-lines.ts";
import type { Mention } from "./mention.ts";
import { NAME } from "./names.ts";
import { type Passage, passageOfTitle } from "./passages.ts";
import { symbolsIn } from "./symbols.ts";

export type PlacedMention = Mention & { at: NestedLine };

/**
 * Lets a tool's format decide how a line and those under it are read. If it returns undefined, the line's own words
 * decide.
 */
export type Convention = (line: NestedLine) => Passage | undefined;

const PROSE: Passage = { readAs: "prose" };

type OddFiles = ReadonlySet<string> | undefined;

const KNOWN = new WeakMap<
  readonly NestedLine[],
  { convention?: Convention; oddFiles: OddFiles; mentions: PlacedMention[] }
>();

/** Every name in a document, with what the document says of it. The result is cached for the same lines. */
export function mentionsIn(
  lines: readonly NestedLine[],
  convention?: Convention,
  oddFiles?: OddFiles,
): PlacedMention[] {
  const known = KNOWN.get(lines);
  if (known && known.convention === convention && known.oddFiles === oddFiles) return known.mentions;
  const mentions: PlacedMention[] = [];
  inherit(lines, PROSE, (line, above) => {
    if (above.readAs === "ignored") return above;
    const { found, below } = readLine(line, above, convention?.(line), oddFiles);
    for (const mention of found) mentions.push({ ...mention, at: line });
    return below;
  });
  KNOWN.set(lines, { convention, oddFiles, mentions });
  return mentions;
}

/** Gives the line's mentions, and how the lines below it are read. */
function readLine(
  line: NestedLine,
  above: Passage,
  given: Passage | undefined,
  oddFiles: OddFiles,
): { found: readonly Mention[]; below: Passage } {
  const { kind, level } = line;
  let passage = given ?? above;
  if (passage.readAs === "ignored") return { found: [], below: passage };
  if (kind === "code") return { found: mentionsInCode(line, passage, oddFiles), below: passage };
  if (kind === "row") return { found: mentionsInRow(line, passage, oddFiles), below: passage };

  const masked = maskOnce(line.text, oddFiles);
  if (kind === "heading" && masked.names.length > 0 && passage.readAs === "prose" && level !== 1)
    return { found: readOnce(masked, passageOfFileHeading(masked.text)), below: passage };
  const title = given && (kind === "heading" || line.box !== undefined) ? undefined : titleIn(masked.text, line);
  const titled = title === undefined ? undefined : passageOfTitle(title, kind === "heading");
  // The document's title names the feature, and says nothing of how to read it.
  if (titled && level !== 1 && (above.readAs !== "background" || titled.intent !== undefined))
    passage = titled.readAs === "list" && titled.intent === undefined && above.readAs === "list" ? above : titled;
  else if (passage.readAs === "list" && kind === "text" && !/^[^\p{L}]{0,8}§/u.test(masked.text) && !given)
    return { found: readOnce(masked, PROSE), below: passage };

  if (passage.readAs === "background") return { found: readOnce(masked, passage), below: passage };
  const named = [...readOnce(masked, passage), ...mentionsInCommand(line, oddFiles)];
  const mayNameSymbols = masked.names.length === 0 && passage.readAs === "step" && kind === "item";
  // The lines under a file's name describe its content, so they are read as prose.
  const describes = kind !== "heading" && named.some(({ text }) => !text.endsWith("/"));
  return { found: mayNameSymbols ? [...named, ...symbolsIn(line.text)] : named, below: describes ? PROSE : passage };
}

/** A design document often has one section for each file that it writes, with the file's name as the heading. */
function passageOfFileHeading(text: string): Passage {
  const title = text.slice(0, 200).replaceAll(NAME, "");
  const note = intentOfNote(title);
  const isCited = note === "read" || note === "keep" || passageOfTitle(title, true)?.readAs === "background";
  return isCited ? PROSE : { readAs: "step" };
}

/** A title is a heading, a short line in bold, or the few words before a colon. */
function titleIn(masked: string, { kind, text }: NestedLine): string | undefined {
  const start = withoutBold(masked.slice(0, 120));
  const [title = ""] = start.split(/[:：]/, 1);
  if (title.includes(NAME) || title.length > 70) return undefined;
  return kind === "heading" || title !== start || (text.startsWith("**") && text.endsWith("**")) ? title : undefined;
}

/** One cell of a row holds its paths, and the others are notes on them. */
function mentionsInRow(
  { cells: written = [], columns = [] }: NestedLine,
  { readAs, intent }: Passage,
  oddFiles: OddFiles,
): readonly Mention[] {
  if (readAs === "background") return [];
  const cells = written.map(withoutBold);
  const column = cells.findIndex(
    (cell, index) =>
      (readAs === "list" || PATH_COLUMN.lenient.test(columns[index] ?? "")) &&
      maskOnce(cell, oddFiles).names.length > 0,
  );
  const notes = cells
    .filter((_, index) => index !== column)
    .map((cell) => (/^(?:none|no|n\/a)$/i.test(cell) ? "keep" : intentOfNote(cell)));
  const noted = notes.find((note) => note !== undefined && note !== "read") ?? notes.find(Boolean);
  const saysWhatChanges = columns.slice(0, 12).some((title) => isWriting(intentOfNote(title)) || /action/i.test(title));
  if (column < 0 || (readAs === "prose" && !isWriting(noted) && !saysWhatChanges)) return [];
  const passage: Passage = { readAs: "list", intent: intent === "forbid" ? intent : (noted ?? intent) };
  return readOnce(maskOnce(cells[column] ?? "", oddFiles), passage);
}
