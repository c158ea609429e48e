import { type PlacedClaim, claimsInCommand, claimsInFence } from "./fences.ts";
import { type Line, inherit, plain } from "./outline.ts";
import { NAME, claimsIn, mask } from "./sentences.ts";
import { symbolsIn } from "./symbols.ts";
import { type Context, contextOfTitle, intentOfNote, isWriting } from "./words.ts";

export type Mention = PlacedClaim & { at: Line };

/** What a tool's format says of a line and of those under it. The line's own words decide where it says nothing. */
export type Convention = (line: Line) => Context | undefined;

const PROSE: Context = { stance: "prose" };
const FILE_COLUMN = /\b(?:files?|paths?|locations?|modules?)\b|ファイル|文件|파일/i;

/** Every name in a document, with what the document says of it. */
export function mentionsIn(lines: readonly Line[], convention: Convention): Mention[] {
  const mentions: Mention[] = [];
  inherit(lines, PROSE, (line, above) => {
    if (above.stance === "ignored") return above;
    const { claims, below } = readLine(line, above, convention(line));
    for (const claim of claims) mentions.push({ ...claim, at: line });
    return below;
  });
  return mentions;
}

function readLine(line: Line, above: Context, given?: Context): { claims: PlacedClaim[]; below: Context } {
  let context = given ?? above;
  if (context.stance === "ignored") return { claims: [], below: context };
  if (line.kind === "fence") return { claims: claimsInFence(line, context), below: context };
  if (line.kind === "row") return { claims: claimsInRow(line, context), below: context };

  const masked = mask(line.text);
  if (line.kind === "heading" && masked.names.length > 0 && context.stance === "prose" && line.level !== 1)
    return { claims: placed(claimsIn(masked, contextOfFileHeading(masked.text)), line), below: context };
  const label = given && (line.kind === "heading" || line.box !== undefined) ? undefined : labelOf(masked.text, line);
  const titled = label === undefined ? undefined : contextOfTitle(label, line.kind === "heading");
  // The document's title names the feature, and says nothing of how to read it.
  if (titled && line.level !== 1 && (above.stance !== "background" || titled.intent !== undefined))
    context = titled.stance === "list" && titled.intent === undefined && above.stance === "list" ? above : titled;
  else if (context.stance === "list" && line.kind === "text" && !/^[^\p{L}]{0,8}§/u.test(masked.text) && !given)
    return { claims: placed(claimsIn(masked, PROSE), line), below: context };

  const claims = [
    ...placed(claimsIn(masked, context), line),
    ...(context.stance === "background" ? [] : claimsInCommand(line)),
  ];
  // What stands under a file's name describes its content.
  const describes = line.kind !== "heading" && claims.some(({ text }) => !text.endsWith("/"));
  if (masked.names.length === 0 && context.stance === "step" && line.kind === "item")
    claims.push(...placed(symbolsIn(line.text), line));
  return { claims, below: describes && context.stance !== "background" ? PROSE : context };
}

/** A design gives a section to each file that it writes. */
function contextOfFileHeading(text: string): Context {
  const title = text.slice(0, 200).replaceAll(NAME, "");
  const note = intentOfNote(title);
  return note === "read" || note === "keep" || contextOfTitle(title, true)?.stance === "background"
    ? PROSE
    : { stance: "step" };
}

function placed(claims: Omit<PlacedClaim, "line">[], { line }: Line): PlacedClaim[] {
  return claims.map((claim) => ({ ...claim, line }));
}

/** A heading, a short line that introduces others, or the few words before a colon. */
function labelOf(text: string, { kind, text: written }: Line): string | undefined {
  const start = plain(text.slice(0, 120));
  const [label = ""] = start.split(/[:：]/, 1);
  if (label.includes(NAME) || label.length > 70) return undefined;
  if (kind === "heading") return label;
  return label !== start || (written.startsWith("**") && written.endsWith("**")) ? label : undefined;
}

function claimsInRow(line: Line, context: Context): PlacedClaim[] {
  const { cells = [], columns = [] } = line;
  if (context.stance === "background") return [];
  const column = cells.findIndex(
    (cell, index) =>
      (context.stance === "list" || FILE_COLUMN.test(columns[index] ?? "")) && mask(cell).names.length > 0,
  );
  const notes = cells
    .filter((_, index) => index !== column)
    .map((cell) => (/^(?:none|no|n\/a)$/i.test(cell) ? "keep" : intentOfNote(cell)));
  const noted = notes.find((note) => note !== undefined && note !== "read") ?? notes.find(Boolean);
  const saysWhatChanges = columns.slice(0, 12).some((title) => isWriting(intentOfNote(title)) || /action/i.test(title));
  if (column < 0 || (context.stance === "prose" && !isWriting(noted) && !saysWhatChanges)) return [];
  const intent = context.intent === "forbid" ? "forbid" : (noted ?? context.intent);
  return placed(claimsIn(mask(cells[column] ?? ""), { stance: "list", intent }), line);
}
