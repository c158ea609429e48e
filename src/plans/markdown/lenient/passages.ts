import { spelledOut } from "../outline/inline.ts";
import { BAN_TITLE } from "../vocabulary/bans.ts";
import { type Intent, intentOfNote, intentOfVerb, isWriting } from "../vocabulary/intents.ts";
import { anyWord } from "../vocabulary/patterns.ts";

/**
 * How a part of a document is read. A `list` allows every file that it lists. A `step` allows every file that it names,
 * unless a word says otherwise. `prose` allows only what a verb says to write. `background` can only forbid, and
 * `ignored` has no effect.
 */
export type ReadAs = "list" | "step" | "prose" | "background" | "ignored";

/** A part of a document, such as a section or the lines under a label. */
export interface Passage {
  readAs: ReadAs;
  /** What a list's title says of its entries. */
  intent?: Intent;
}

const BACKGROUND = anyWord(
  "non-?goals?|out[- ]of[- ](?:scope|boundary)|not in scope|references?(?! (?:page|docs?))|sources?$|read[_ ]first|" +
    "prerequisites?|(?:allowed )?dependencies$|depends on|consumes|previous story|learnings|intelligence|" +
    "path conventions|alternatives?|rollback|risks?|examples?$|exemplars?|patterns?(?: to follow)?$|current (?:state|implementation|behaviou?r)|" +
    "background|to (?:read|reuse|study|review)|future|deferred|leverage|affected specs|run$|expected$|verify$|verification$|validation$",
  "非目標|境界外|対象外|参照|参考|非目标",
);
const FILES = anyWord(
  "files?(?! (?:size|format|upload|system|naming))|impact|affected|(?:project|directory|folder|source|code|module|package) (?:structure|tree|layout|code|organi[sz]ation)|" +
    "touch ?points|deliverables?|locations?|archivos?|arquivos?|fichiers?",
  "ファイル|ディレクトリ|文件|目录结构|影响|影響|파일|[фФ]айл",
);
const ACTION =
  /^(?:(?:new|created?|add(?:ed)?|modif(?:y|ied)|updated?|edit|changed?|deleted?|removed?|rename|move|rewrite|replace|tests?|docs?|code|path|pages|(?:unit|integration|e2e) tests?|modules?|components?|or|and)\b[ /]*){1,3}(?:\(.*\))?$/i;

/** What a heading, or a label before a colon, says of the paths under it. */
export function passageOfTitle(title: string, isHeading: boolean): Passage | undefined {
  const text = title.replaceAll("_", " ").replace(/^[^\p{L}]+|[:：.\s]{1,4}$/gu, "");
  if (BAN_TITLE.lenient.test(spelledOut(text))) return { readAs: "list", intent: "forbid" };
  const intent = intentOfNote(text.replace(/^files? (?:to (?:be )?)?/i, ""));
  if (intent === "keep" || /^(?:do not|don['’]t|never)\b/i.test(text)) return { readAs: "background" };
  if (BACKGROUND.test(text) && !isWriting(intentOfVerb(text.split(" ", 1)[0] ?? ""))) return { readAs: "background" };
  const isList = FILES.test(text) || (ACTION.test(text) && (!isHeading || intent !== undefined));
  if (/^notes?$/i.test(text)) return { readAs: "prose" };
  if (intent === "read" && text.split(" ").length <= 4) return { readAs: "prose" };
  return isList ? { readAs: "list", intent: intent === "read" ? undefined : intent } : undefined;
}
