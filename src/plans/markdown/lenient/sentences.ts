import { type Intent, UNSPACED_VERBS, intentOfVerb, isWriting } from "../vocabulary/intents.ts";
import { type Clause, intentOfClause, overruled } from "./clauses.ts";
import type { Mention } from "./mention.ts";
import { type Masked, NAME, type Name } from "./names.ts";
import type { Passage } from "./passages.ts";

const TOKEN = new RegExp(
  `${UNSPACED_VERBS}|[\\p{sc=Latin}\\p{sc=Cyrillic}\\d][\\p{sc=Latin}\\p{sc=Cyrillic}\\d'’_-]*|->|\\S`,
  "gu",
);
const FOLLOWS_MODEL = /^(?:following|mirroring|similar|see|based|according|like|per|without)$/i;
const STARTS_CLAUSE = /^(?:[,:：;(—–\]、，-]|and|then|also|or|must|should|will|we|first|now|finally)$/i;

/** What a line says of each name in it. */
export function mentionsInText({ text, names }: Masked, passage: Passage): Mention[] {
  const mentions: Mention[] = [];
  if (names.length === 0) return mentions;
  for (const sentence of text.split(/(?<=(?<!\be\.g|\bi\.e|\bcf|\d)[.;!] |。|；)/)) {
    const isDescription = passage.readAs === "list" && mentions.length > 0 && !/^\W{0,3}§/.test(sentence);
    const said = readSentence(sentence, names, mentions.length, isDescription ? { readAs: "prose" } : passage);
    for (const mention of withFolders(said)) mentions.push(mention);
  }
  return mentions;
}

/** A mention, with the words that led up to it. */
type Led = Mention & { before: string };

/** Walks the words of a sentence. A verb starts a clause, and brackets hold a clause of their own. */
function readSentence(sentence: string, names: Name[], offset: number, { readAs, intent }: Passage): Led[] {
  const said: Led[] = [];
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
      const mention = {
        ...name,
        before,
        isImplied,
        intent: overruled(intentOfClause(clause, before, after), after, readAs),
      };
      said.push(mention);
      clause = { ...clause, words: [], last: mention.intent };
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
      // Later in a sentence, "create" often describes what a test or the product does, and not a new file.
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

/** Whether a verb starts a new clause. "Verify" later in a sentence usually describes the code, and not the step. */
function governs(verb: Intent, word: string, previous: string, hasBegun: boolean): boolean {
  if (/\p{sc=Han}/u.test(word)) return verb !== "read" || !hasBegun;
  if (verb === "read")
    return !hasBegun || (/^(?:run|rerun|see|follow|reuse|mirror)$/i.test(word) && STARTS_CLAUSE.test(previous));
  return STARTS_CLAUSE.test(previous);
}

/** "Create `a.ts` in `src/x/`" and "move `a.ts` from `old/`" name one file, and not the folder. */
function withFolders(said: Led[]): Mention[] {
  let place: Led | undefined;
  for (const mention of said.toReversed()) {
    if (mention.text.includes("/"))
      place =
        mention.text.endsWith("/") && /\b(?:in|under|from|to) (?:the )?$/.test(mention.before) ? mention : undefined;
    else if (place) {
      mention.folder = place.text;
      place.intent = "read";
    }
  }
  return said;
}
