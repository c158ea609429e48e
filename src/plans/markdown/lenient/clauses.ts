import { spelledOut } from "../outline/inline.ts";
import { BAN_AFTER, BAN_BEFORE } from "../vocabulary/bans.ts";
import { type Intent, intentOfNote } from "../vocabulary/intents.ts";
import type { ReadAs } from "./passages.ts";

/** The part of a sentence that one verb governs, as far as it has been read. */
export interface Clause {
  verb?: string;
  /** The intent for a name, unless a word nearer to the name says otherwise. */
  intent?: Intent;
  /** The words since the verb, or since the last name. */
  words: string[];
  /** What was said of the last name. */
  last?: Intent;
}

const ARTICLES =
  "(?:(?:the|a|an|existing|current|old|legacy|new|empty|entire|file|files|directory|folder|module|both|any|in|under) ){0,4}";
/** The words just before a name that make it a source, a model or an example. */
const POINTS_AWAY = new RegExp(
  "(?:\\b(?:see|per|like|using|uses?|via|against|matching|match(?:es)?|mirror(?:s|ing)?|follow(?:s|ing)?|referenc(?:e|es|ing)|reus(?:e|es|ing)|" +
    "imports?|importing|reads?|reading|loads?|calls?|cf|e \\. g \\. ?,?|such as|similar to|same as|based on|according to|modell?ed (?:on|after)|" +
    "(?:\\w+s|that|which) extend|extends|inherits?|subclass(?:es)?|" +
    "(?:next|peer|refer|link|links|pointing|points|analogous|compared) to|alongside|beside|instead of|rather than|unlike|than|not|no|without \\w+|" +
    "(?:consistent|aligned?|located|together) with|source :|run|running|" +
    "(?:as|defined|described|documented|specified|shown|listed|used|done|found|established|outlined|already \\w+|patterns?|conventions?|style|approach) (?:in|of|by|at|from))|参考|参 照|参 考|参 见|根 据) " +
    `${ARTICLES}$`,
  "i",
);
const TAKES_FROM = /^(?:remove|delete|drop|move|extract|export|rename|migrate|split|relocate)$/i;
/** In "call it from a.ts", "from" names the file to change, and not a file to copy from. */
const ACTS_FROM =
  /^(?:.*[,:\]\d] |.* and )?(?:call|invoke|trigger|dispatch|emit|link|render)\b|\b(?:export|remov|delet|call)ed from/i;
const DIRECT = new RegExp(`^(?:: )?${ARTICLES}(?:: )?$`, "i");
const JOINED = /^(?:(?:,|、|and|or|&|\+|\/|the) ){0,3}$/i;
/**
 * The words after a name which show that the file is only an example or stays unchanged, in English, Japanese or
 * Korean.
 */
const ONLY_MENTIONED =
  /^(?:['’]s)? ?(?:(?:as (?:a |the )?)(?:template|reference|model|guide|example)|patterns?\b|(?:remains?|stays?|is|are|needs?|requires?|does|should|must|will) (?:\w+ )?(?:no\b|not\b|un(?:ch|mod|tou)|intact|as[- ]is)|already|still pass|pass(?:es)?\b|unchanged|untouched)|^[^§。、]{0,40}(?:しない|していない|を参照|を参考|に従|不变|참고|참조)/i;
const FROM = new RegExp(`\\bfrom ${ARTICLES}$`, "i");
const NEGATED_VERB = /\b(?:not|never|n['’]t) (?:\w+ )?(?:modify|touch|edit|change|create|add|update|delete|remove)\b/i;
/** A ban covers the whole file only if no condition or exception follows its names. */
const ENDS_BAN =
  /^(?:[ ,/§]|and|or)*(?:(?:file|directory|folder)s?|at all|in this (?:plan|story|change|feature))?\s?(?:[.;!]\s?$|$|[—–(]|--? )(?!.*\b(?:except|unless|until|yet|only|other than|task)\b)/;
/** Words after a name that narrow it to a part of the file. In "remove `a.ts` imports" the file itself stays. */
const NAMES_A_PART = /^(?:['’]s| (?!and|if|file|dir|folder|entirely|after|once|since|as|because)[a-z])/;
const WILL_CHANGE =
  /^ ?(?:(?:will|must|should|needs? to) be (?:updated|modified|extended|created|changed|added|removed|deleted|refactored)|gains|gets|[をに][^§。、]{0,30}(?:作成|追加|更新|修正|実装)する)/;

/** What the clause says of the name that stands between the words `before` and `after`. */
export function intentOfClause({ verb = "", intent, last }: Clause, before: string, after: string): Intent {
  if (last && JOINED.test(before) && before !== "") return /\bor /.test(before) && last === "create" ? "write" : last;
  const opening = before
    .replace(/^.*[:：—–] (?=\w)|^[^\p{L}]+/u, "")
    .replace(/ (?:(?:the|any|files?|anything|in|under|:) )*$/, "");
  if (BAN_BEFORE.lenient.test(spelledOut(opening.replaceAll(" ,", ","))))
    return ENDS_BAN.test(after) ? "forbid" : "keep";
  if (POINTS_AWAY.test(before) || NEGATED_VERB.test(before)) return "read";
  if (FROM.test(before) && !TAKES_FROM.test(verb) && !ACTS_FROM.test(before)) return "read";
  const isDirect = !last && DIRECT.test(before) && !/\b(?:in|under) $/.test(before);
  if (/^(?:move|rename|relocate)$/i.test(verb) && isDirect && /^ ?(?:to|into|from|→|->)/.test(after)) return "remove";
  if (intent === "remove" && verb) return isDirect && !NAMES_A_PART.test(after) ? "remove" : "write";
  if (intent === "create" && verb) {
    if (isDirect) return "create";
    if (last) return /\b(?:in|to|into|at|under) (?:the )?$|^\w+ (?:and|,) $/.test(before) ? "write" : "read";
    return /\b(?:in|at) $/.test(before) && !/\b(?:that|which|when|if|to|or)\b/.test(before) ? "create" : "write";
  }
  if (last && !verb && before.endsWith(" existing ")) return "read";
  return last && intent === "create" ? "write" : (intent ?? "read");
}

/** A note or a predicate after a name may overrule what its clause said. */
export function overruled(intent: Intent, after: string, readAs: ReadAs): Intent {
  if (intent === "forbid" || BAN_AFTER.test(after.trimEnd())) return "forbid";
  if (readAs === "background") return "read";
  const [, bracketed, dashed] = /^ ?(?:[([（]([^()[\]]*)|(?:[:：—–#←]|--? )(.*))/.exec(after) ?? [];
  const note = bracketed ?? dashed ?? "";
  const noted = intentOfNote(note);
  const isBrief = note.trim().split(" ").length <= 6;
  if (noted === "keep" && (isBrief || /^\W*(?:no|un|do not)/i.test(note))) return "keep";
  if (noted === "create" || noted === "remove")
    return intent === "read" && /\b(?:in|by) /.test(bracketed ?? "") ? intent : noted;
  if (noted === "read" && readAs === "list" && isBrief && /^\W*(?:exist|already|re[uf])/i.test(note)) return "read";
  if (noted === "write" && intent === "read" && /^\W*(?:modif|update|add\b|extend|edit)/i.test(note)) return "write";
  if (ONLY_MENTIONED.test(after) && (readAs !== "list" || dashed === undefined)) return "read";
  return intent === "read" && WILL_CHANGE.test(after) ? "write" : intent;
}
