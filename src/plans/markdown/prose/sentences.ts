import { type Name, nameIn } from "./names.ts";
import {
  BAN,
  BAN_AFTER,
  type Intent,
  type Passage,
  type ReadAs,
  UNSPACED_VERBS,
  intentOfNote,
  intentOfVerb,
  isWriting,
} from "./words.ts";

export interface Claim extends Name {
  intent: Intent;
  /** The folder that the same sentence puts it in. */
  folder?: string;
  /** The tool's own list of files has it, so it needs no other sign of being a path. */
  isDeclared?: boolean;
  /** No word says to write it, but it stands in a step. That is enough for a file, and not for a folder. */
  isImplied?: boolean;
  /** The name of a class or a component, which stands for the file of that name. */
  isSymbol?: boolean;
}

/** A text in which each name stands as NAME, and each other code span as CODE. */
export interface Masked {
  text: string;
  names: Name[];
}

export const NAME = "§";
const CODE = "¤";
const PIECE = String.raw`(?:[\w.@~$+*\\/\u00C0-\u024F-]|:(?=[\d/\\:])|(?<=/)\([\w.-]{1,40}\)(?=/)|(?<=[/_[-])\[[\w.[-]{1,40}\]{1,2}|\{[\w.,/ -]{1,200}\}|<[\w-]{1,40}>(?=[/._])|#(?=\w))`;
const SPAN_OR_WORD = new RegExp(`\`([^\`]+)\`|${PIECE}{1,500}|[${NAME}${CODE}]`, "g");
const TOKEN = new RegExp(
  `${UNSPACED_VERBS}|[\\p{sc=Latin}\\p{sc=Cyrillic}\\d][\\p{sc=Latin}\\p{sc=Cyrillic}\\d'’_-]*|->|\\S`,
  "gu",
);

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
const FOLLOWS_MODEL = /^(?:following|mirroring|similar|see|based|according|like|per|without)$/i;
const TAKES_FROM = /^(?:remove|delete|drop|move|extract|export|rename|migrate|split|relocate)$/i;
/** In "call it from a.ts" the file is where the change goes, and no source. */
const ACTS_FROM =
  /^(?:.*[,:\]\d] |.* and )?(?:call|invoke|trigger|dispatch|emit|link|render)\b|\b(?:export|remov|delet|call)ed from/i;
const DIRECT = new RegExp(`^(?:: )?${ARTICLES}(?:: )?$`, "i");
const JOINED = /^(?:(?:,|、|and|or|&|\+|\/|the) ){0,3}$/i;
const STARTS_CLAUSE = /^(?:[,:：;(—–\]、，-]|and|then|also|or|must|should|will|we|first|now|finally)$/i;
/** Said after a name, in English or in a language whose verb comes last. */
const ONLY_MENTIONED =
  /^(?:['’]s)? ?(?:(?:as (?:a |the )?)(?:template|reference|model|guide|example)|patterns?\b|(?:remains?|stays?|is|are|needs?|requires?|does|should|must|will) (?:\w+ )?(?:no\b|not\b|un(?:ch|mod|tou)|intact|as[- ]is)|already|still pass|pass(?:es)?\b|unchanged|untouched)|^[^§。、]{0,40}(?:しない|していない|を参照|を参考|に従|不变|참고|참조)/i;

export function mask(written: string): Masked {
  const names: Name[] = [];
  const text = written
    .replace(/\[([^[\]]{1,300})\]\([^()\s]{1,500}\)(?!\/)/g, "$1")
    .replace(/(?<![/*])\*\*(?![/*])/g, "")
    .replace(SPAN_OR_WORD, (whole, span?: string) => {
      if (whole === NAME || whole === CODE) return " ";
      const word =
        span?.trim().replace(/(?<=\.\w{1,6})[ :]\(?(?:lines? |L)?\d.*/, "") ??
        whole.replace(/^\*(?!\.)|[.*]{1,3}$/g, "");
      const name = nameIn(word, span !== undefined);
      if (!name) return span === undefined ? whole : CODE;
      names.push(name);
      return span === undefined && whole.endsWith(".") ? `${NAME}.` : NAME;
    });
  return { text, names };
}

/** What a line says of each name in it. */
export function claimsIn({ text, names }: Masked, passage: Passage): Claim[] {
  const claims: Claim[] = [];
  if (names.length === 0) return claims;
  for (const sentence of text.split(/(?<=(?<!\be\.g|\bi\.e|\bcf|\d)[.;!] |。|；)/)) {
    const isDescription = passage.readAs === "list" && claims.length > 0 && !/^\W{0,3}§/.test(sentence);
    const said = readSentence(sentence, names, claims.length, isDescription ? { readAs: "prose" } : passage);
    for (const claim of withFolders(said)) claims.push(claim);
  }
  return claims;
}

interface Clause {
  verb?: string;
  /** What a name gets that nothing nearer speaks of. */
  intent?: Intent;
  /** The words since the verb, or since the last name. */
  words: string[];
  last?: Claim;
}

type Said = Claim & { before: string };

function readSentence(sentence: string, names: Name[], offset: number, { readAs, intent }: Passage): Said[] {
  const said: Said[] = [];
  if (!sentence.includes(NAME)) return said;
  const outer: Clause[] = [];
  let clause: Clause = {
    words: [],
    intent: readAs === "list" ? (intent ?? "write") : readAs === "step" ? "write" : undefined,
  };
  let previous = ":";
  let hasBegun = false;
  for (const { 0: token, index } of sentence.matchAll(TOKEN)) {
    const name = token === NAME ? names[offset + said.length] : undefined;
    const verb = intentOfVerb(token);
    const after = sentence.slice(index + token.length, index + 200);
    if (name) {
      const before = clause.words
        .slice(-12)
        .map((word) => `${word} `)
        .join("");
      const isImplied = readAs === "step" && !clause.verb && !/\b(?:tests?|updates?|docs) (?:in|under) $/i.test(before);
      const claim = { ...name, before, isImplied, intent: weigh(intentBefore(clause, before, after), after, readAs) };
      said.push(claim);
      clause = { ...clause, words: [], last: claim };
      if (readAs === "list" && /^ ?(?:\([^()]*\) ?)?(?:[:：—–]|--? )/.test(after)) clause = { words: [] };
    } else if (token === "(" || token === "（") {
      outer.push(clause);
      const isAside = clause.last !== undefined || readAs === "prose";
      clause = { words: [], intent: isAside || !isWriting(clause.intent) ? undefined : "write" };
    } else if (token === ")" || token === "）") clause = outer.pop() ?? clause;
    else if (
      verb &&
      governs(verb, token, previous, hasBegun) &&
      !/\b(?:not|never|n['’]t) /i.test(`${clause.words.slice(-4).join(" ")} `)
    ) {
      // Further on in a sentence, "create" as often tells what a test or the product does.
      const isAside =
        verb === "create" &&
        /^\p{Ll}/u.test(token) &&
        /[¤§:—]|\p{Ll}{2}/u.test(sentence.slice(Math.max(0, index - 40), index));
      clause = { verb: token, intent: isAside ? "write" : verb, words: [] };
    } else {
      clause.words.push(token);
      if (/^(?:not|never|don['’]t|no)$/i.test(token) && !hasBegun) clause.intent = "read";
      if (FOLLOWS_MODEL.test(token) && clause.last) clause.intent = "read";
    }
    // Ids and tags such as "T012 [P]" come before a step's first word.
    const isTag = /\d|^[^\p{L}§¤]|^(?:P|task|step|subtask)$/iu.test(token);
    previous = isTag && !hasBegun ? ":" : token;
    hasBegun = token !== ":" && (hasBegun || !isTag);
    if (token === ":" && clause.verb) hasBegun = true;
  }
  return said;
}

/** "Verify" further on in a sentence mostly says what the code does, and not what the step does. */
function governs(verb: Intent, word: string, previous: string, hasBegun: boolean): boolean {
  if (/\p{sc=Han}/u.test(word)) return verb !== "read" || !hasBegun;
  if (verb === "read")
    return !hasBegun || (/^(?:run|rerun|see|follow|reuse|mirror)$/i.test(word) && STARTS_CLAUSE.test(previous));
  return STARTS_CLAUSE.test(previous);
}

function intentBefore({ verb, intent, last }: Clause, before: string, after: string): Intent {
  if (last && JOINED.test(before) && before !== "")
    return /\bor /.test(before) && last.intent === "create" ? "write" : last.intent;
  const opening = before
    .replace(/^.*[:：—–] (?=\w)|^[^\p{L}]+/u, "")
    .replace(/ (?:(?:the|any|files?|anything|in|under|:) )*$/, "");
  if (BAN.test(opening.replaceAll(" ,", ",")))
    return /^(?:[ ,/§]|and|or)*(?:(?:file|directory|folder)s?|at all|in this (?:plan|story|change|feature))?\s?(?:[.;!]\s?$|$|[—–(]|--? )(?!.*\b(?:except|unless|until|yet|only|other than|task)\b)/.test(
      after,
    )
      ? "forbid"
      : "keep";
  if (
    POINTS_AWAY.test(before) ||
    /\b(?:not|never|n['’]t) (?:\w+ )?(?:modify|touch|edit|change|create|add|update|delete|remove)\b/i.test(before)
  )
    return "read";
  if (FROM.test(before) && !TAKES_FROM.test(verb ?? "") && !ACTS_FROM.test(before)) return "read";
  const isDirect = !last && DIRECT.test(before) && !/\b(?:in|under) $/.test(before);
  if (/^(?:move|rename|relocate)$/i.test(verb ?? "") && isDirect && /^ ?(?:to|into|from|→|->)/.test(after))
    return "remove";
  if (intent === "remove" && verb)
    return isDirect && !/^(?:['’]s| (?!and|if|file|dir|folder|entirely|after|once|since|as|because)[a-z])/.test(after)
      ? "remove"
      : "write";
  if (intent === "create" && verb) {
    if (isDirect) return "create";
    if (last) return /\b(?:in|to|into|at|under) (?:the )?$|^\w+ (?:and|,) $/.test(before) ? "write" : "read";
    return /\b(?:in|at) $/.test(before) && !/\b(?:that|which|when|if|to|or)\b/.test(before) ? "create" : "write";
  }
  if (last && !verb && before.endsWith(" existing ")) return "read";
  if (last && intent === "create") return "write";
  return intent ?? "read";
}

const FROM = new RegExp(`\\bfrom ${ARTICLES}$`, "i");

/** What follows a name may overrule what came before it. */
function weigh(intent: Intent, after: string, readAs: ReadAs): Intent {
  if (intent === "forbid") return intent;
  if (BAN_AFTER.test(after.trimEnd())) return "forbid";
  if (readAs === "background") return "read";
  const [, bracketed, dashed] = /^ ?(?:[([（]([^()[\]]*)|(?:[:：—–#←]|--? )(.*))/.exec(after) ?? [];
  const note = intentOfNote(bracketed ?? dashed ?? "");
  const isBrief = (bracketed ?? dashed ?? "").trim().split(" ").length <= 6;
  if (note === "keep" && (isBrief || /^\W*(?:no|un|do not)/i.test(bracketed ?? dashed ?? ""))) return "keep";
  if (note === "create" || note === "remove")
    return intent === "read" && /\b(?:in|by) /.test(bracketed ?? "") ? intent : note;
  if (
    note === "read" &&
    readAs === "list" &&
    /^\W*(?:exist|already|re[uf])/i.test(bracketed ?? dashed ?? "") &&
    isBrief
  )
    return "read";
  if (
    note === "write" &&
    /^\W*(?:modif|update|add\b|extend|edit)/i.test(bracketed ?? dashed ?? "") &&
    intent === "read"
  )
    return "write";
  if (ONLY_MENTIONED.test(after) && (readAs !== "list" || dashed === undefined)) return "read";
  if (
    intent === "read" &&
    /^ ?(?:(?:will|must|should|needs? to) be (?:updated|modified|extended|created|changed|added|removed|deleted|refactored)|gains|gets|[をに][^§。、]{0,30}(?:作成|追加|更新|修正|実装)する)/.test(
      after,
    )
  )
    return "write";
  return intent;
}

/** "Create `a.ts` in `src/x/`" and "move `a.ts` from `old/`" name one file, and not the folder. */
function withFolders(said: Said[]): Claim[] {
  let place: Said | undefined;
  for (const claim of said.toReversed()) {
    if (claim.text.includes("/"))
      place = claim.text.endsWith("/") && /\b(?:in|under|from|to) (?:the )?$/.test(claim.before) ? claim : undefined;
    else if (place) {
      claim.folder = place.text;
      place.intent = "read";
    }
  }
  return said;
}
