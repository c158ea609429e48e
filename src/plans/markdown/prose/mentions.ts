import { withoutBold } from "../outline/inline.ts";
import { type NestedLine, inherit } from "../outline/nesting.ts";
import { type PlacedClaim, claimsInCommand, claimsInFence } from "./fences.ts";
import { NAME, claimsIn, mask } from "./sentences.ts";
import { symbolsIn } from "./symbols.ts";
import { type Passage, intentOfNote, isWriting, passageOfTitle } from "./words.ts";

export type Mention = PlacedClaim & { at: NestedLine };

/** What a tool's format says of a line and of those under it. The line's own words decide where it says nothing. */
export type Convention = (line: NestedLine) => Passage | undefined;

const PROSE: Passage = { readAs: "prose" };
const FILE_COLUMN = /\b(?:files?|paths?|locations?|modules?)\b|ファイル|文件|파일/i;

/** Every name in a document, with what the document says of it. */
export function mentionsIn(lines: readonly NestedLine[], convention: Convention): Mention[] {
  const mentions: Mention[] = [];
  inherit(lines, PROSE, (line, above) => {
    if (above.readAs === "ignored") return above;
    const { claims, below } = readLine(line, above, convention(line));
    for (const claim of claims) mentions.push({ ...claim, at: line });
    return below;
  });
  return mentions;
}

function readLine(line: NestedLine, above: Passage, given?: Passage): { claims: PlacedClaim[]; below: Passage } {
  let passage = given ?? above;
  if (passage.readAs === "ignored") return { claims: [], below: passage };
  if (line.kind === "code") return { claims: claimsInFence(line, passage), below: passage };
  if (line.kind === "row") return { claims: claimsInRow(line, passage), below: passage };

  const masked = mask(line.text);
  if (line.kind === "heading" && masked.names.length > 0 && passage.readAs === "prose" && line.level !== 1)
    return { claims: placed(claimsIn(masked, passageOfFileHeading(masked.text)), line), below: passage };
  const label = given && (line.kind === "heading" || line.box !== undefined) ? undefined : labelOf(masked.text, line);
  const titled = label === undefined ? undefined : passageOfTitle(label, line.kind === "heading");
  // The document's title names the feature, and says nothing of how to read it.
  if (titled && line.level !== 1 && (above.readAs !== "background" || titled.intent !== undefined))
    passage = titled.readAs === "list" && titled.intent === undefined && above.readAs === "list" ? above : titled;
  else if (passage.readAs === "list" && line.kind === "text" && !/^[^\p{L}]{0,8}§/u.test(masked.text) && !given)
    return { claims: placed(claimsIn(masked, PROSE), line), below: passage };

  const claims = [
    ...placed(claimsIn(masked, passage), line),
    ...(passage.readAs === "background" ? [] : claimsInCommand(line)),
  ];
  // What stands under a file's name describes its content.
  const describes = line.kind !== "heading" && claims.some(({ text }) => !text.endsWith("/"));
  if (masked.names.length === 0 && passage.readAs === "step" && line.kind === "item")
    claims.push(...placed(symbolsIn(line.text), line));
  return { claims, below: describes && passage.readAs !== "background" ? PROSE : passage };
}

/** A design gives a section to each file that it writes. */
function passageOfFileHeading(text: string): Passage {
  const title = text.slice(0, 200).replaceAll(NAME, "");
  const note = intentOfNote(title);
  return note === "read" || note === "keep" || passageOfTitle(title, true)?.readAs === "background"
    ? PROSE
    : { readAs: "step" };
}

function placed(claims: Omit<PlacedClaim, "line">[], { line }: NestedLine): PlacedClaim[] {
  return claims.map((claim) => ({ ...claim, line }));
}

/** A heading, a short line that introduces others, or the few words before a colon. */
function labelOf(text: string, { kind, text: written }: NestedLine): string | undefined {
  const start = withoutBold(text.slice(0, 120));
  const [label = ""] = start.split(/[:：]/, 1);
  if (label.includes(NAME) || label.length > 70) return undefined;
  if (kind === "heading") return label;
  return label !== start || (written.startsWith("**") && written.endsWith("**")) ? label : undefined;
}

function claimsInRow(line: NestedLine, passage: Passage): PlacedClaim[] {
  const [cells = [], columns = []] = [line.cells?.map(withoutBold), line.columns];
  if (passage.readAs === "background") return [];
  const column = cells.findIndex(
    (cell, index) =>
      (passage.readAs === "list" || FILE_COLUMN.test(columns[index] ?? "")) && mask(cell).names.length > 0,
  );
  const notes = cells
    .filter((_, index) => index !== column)
    .map((cell) => (/^(?:none|no|n\/a)$/i.test(cell) ? "keep" : intentOfNote(cell)));
  const noted = notes.find((note) => note !== undefined && note !== "read") ?? notes.find(Boolean);
  const saysWhatChanges = columns.slice(0, 12).some((title) => isWriting(intentOfNote(title)) || /action/i.test(title));
  if (column < 0 || (passage.readAs === "prose" && !isWriting(noted) && !saysWhatChanges)) return [];
  const intent = passage.intent === "forbid" ? "forbid" : (noted ?? passage.intent);
  return placed(claimsIn(mask(cells[column] ?? ""), { readAs: "list", intent }), line);
}
