// Finds what a change's description claims that the change does. The patterns are narrow, so that a doubtful sentence
// is never taken as a claim.
import { mentionsInText } from "./markdown/lenient/sentences.ts";
import { type Masked, NAME, mask } from "./markdown/lenient/names.ts";
import { saysLeftOut } from "./markdown/lenient/steps.ts";
import { plainWords, splitOutsideCode, withoutBold, withoutMarker } from "./markdown/outline/inline.ts";
import { type NestedLine, inherit, readNested } from "./markdown/outline/nesting.ts";
import { isWriting } from "./markdown/vocabulary/intents.ts";

export type Claim = { sentence: string } & (
  | { says: "added" | "changed" | "removed" | "unchanged"; name: string }
  | { says: "tests-added" }
  | { says: "docs-only" }
);

const words = (pattern: string): RegExp => new RegExp(pattern, "i");

/** Agents quote the issue or their prompt inside these elements, and that text is not their claim. */
const QUOTED_HTML = /<(details|blockquote|issue_description)\b[^]*?(?:<\/\1>|$)/gi;
/** GitHub's message for a squash lists each commit, and a later one may take back what an earlier one says. */
const SQUASHED_COMMITS = /^([^\n]*\(#\d+\)\n)\s*\* [^]*/;
/** A release's description tells what earlier changes did. */
const RELEASE = words(String.raw`^\W*(?:(?:\w+[:(] ?)?release\b|[^\n]*\bv?\d+\.\d+\.\d)`);
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\bvs)[.;!] /g;
/** The titles of parts that speak of other work, of how to use or test the change, or of what was wrong. */
const OTHER_MATTER = words(
  String.raw`\b(?:follow|future|next|later|todo|remaining|still|deferred|scope|not|known|previous|before|already|original|problem|cause|background|context|motivation|why|usage|how|examples?|steps|instructions|migrat\w+|breaking|upgrad\w+|plan(?:s|ned)?|manual|verif\w+|reproduc\w+|recommend\w+|suggest\w+|propos\w+|alternatives?|options?|will|should|must|to do|tasks|issues|beads|phases|requirements|criteria|actions?|workflow|flow|process|behaviou?r|scenario|strategy|outlines?|documents|releases?|changelog|\d+\.\d+\.\d+)\b`,
);
/** Words that put a sentence in another change, another time or a condition. */
const HEDGE = words(
  String.raw`\b(?:will|would|should|could|may|might|must|if|unless|when|once|later|future|follow-?ups?|separate(?:ly)?|todo|previous(?:ly)?|already|earlier|upstream|local(?:ly)?|manual(?:ly)?|temporar\w+|(?:git)?ignored|untracked|n/a|not applicable|(?:in|by|via|from) (?:pr |commit )?(?:#\d+|[\da-f]{7,}))\b|\?$`,
);
const OPENING =
  /^(?:\w+(?:\([^()]{0,40}\))?!?: )?(?:(?:this (?:pr|pull request|change|commit)|i|we)(?: have|['’]ve)? )?(?:also )?/i;

const THE = "(?:(?:the|a|an|new|unused|old|obsolete|empty|file|files|tests?) ){0,3}";
const NAMES = `${NAME}(?:(?:,| and|, and) ${NAME}){0,20}`;
/** These endings show that the file itself is the verb's object. In "Add `a.json` support" it is not. */
const OBJECT_END = String.raw`(?: files?)?(?:\.?$|: |, which | \((?!.*\) (?:to|from) )| [—–-]| (?:with|for|covering|containing|which|that)\b)`;
const FEW_WORDS = String.raw`[\w¤-]+(?: [\w¤-]+){0,3}`;
/** After these nouns, "to" does not name a changed file: "Add a link to `a.md`" leaves `a.md` alone. */
const POINTER =
  "(?:references?|refs?|links?|pointers?|paths?|calls?|access|redirects?|alias(?:es)?|similar|according|next|due)";
const TESTS = String.raw`(?:(?:\d+|an?|new|more|unit|integration|regression|e2e|end-to-end|comprehensive|missing|additional|and),? ){0,5}(?:tests?|test (?:cases?|coverage|suite))`;
const CLAUSE_END = String.raw`(?:\.?$|[,:] | [(—–-])`;

/** What may stand between a verb and the files that it is said to write. */
const FILE_CLAIMS: [says: "added" | "changed" | "removed", verbs: string, object: RegExp][] = [
  ["added", "add create introduce", words(`^${THE}${NAMES}${OBJECT_END}`)],
  ["removed", "remove delete", words(`^${THE}${NAMES}${OBJECT_END}`)],
  ["changed", "update modify edit change rewrite refactor extend", words(`^${THE}${NAMES}(?:${OBJECT_END}| to )`)],
  ["changed", "update change modify", words(`^${FEW_WORDS} in ${THE}${NAMES}${OBJECT_END}`)],
  [
    "changed",
    "add update",
    words(`^(?:${TESTS} (?:in|to)|${FEW_WORDS}(?<!${POINTER}) to) ${THE}${NAMES}${OBJECT_END}`),
  ],
];
/** "Modified: `a.ts`" and "`a.ts` was modified" are read as "Modified `a.ts`". */
const LABELLED = words(`^(\\w+ed): (?=${NAME})`);
const PASSIVE = words(`^(${NAMES}) (?:was|were|has been|have been) (\\w+ed)\\b`);
const FILE_LIST =
  /^(?:files (?:changed|modified|added|created|updated)|(?:changed|modified|added|created|updated|new) files|changes(?: made)?)$/;
const LISTED_FILE = words(`^${NAME}(?:$|: | [(—–-])`);
const ADDS_TESTS = words(
  String.raw`^(?:(?:add(?:s|ed)?|wrote) ${TESTS}(?:${CLAUSE_END}| (?:for|covering|that|which|verifying|to (?:verify|cover|ensure|prevent))\b)|${TESTS} (?:(?:were|was|have been) )?added(?:\.?$| for\b))`,
);
const UNCHANGED = [
  String.raw`^no (?:changes?|modifications?|edits?) (?:(?:were|was|are) )?(?:made )?(?:to|in|under) (?:the )?${NAME}(?:(?:,| or| and|, or|, and) ${NAME}){0,20}(?: (?:folder|directory|files?))?\.?$`,
  String.raw`^(?:(?:does|did)(?: not|n['’]t) (?:touch|change|modify)) ${NAME}(?:(?:,| or|, or) ${NAME}){0,20}\.?$`,
  String.raw`^${NAMES} (?:is|are|was|were|remains?) (?:left )?(?:unchanged|untouched|unmodified|not (?:changed|touched|modified))\.?$`,
].map(words);
const DOCS_ONLY = words(
  String.raw`^(?:(?:this is |is )?(?:an? )?(?:docs?|documentation)[- ]only(?: (?:change|changes|pr|update))?${CLAUSE_END}|no code changes?\.?$)`,
);

export function claimsIn(description: string): Claim[] {
  const text = description.replace(/\r\n?/g, "\n").replace(QUOTED_HTML, "").replace(SQUASHED_COMMITS, "$1");
  if (RELEASE.test(text.slice(0, 200))) return [];
  const lines = readNested({ path: "", text });
  const isVoid = inherit(lines, false, (line, above) => above || line.quoted || /^[^xX]?$/.test(line.box ?? "x"));
  const isAside = inherit(lines, false, (line, above) => above || (isTitle(line) && OTHER_MATTER.test(line.text)));
  return lines.flatMap((line) => {
    if (isVoid.get(line) || line.kind === "code" || line.kind === "row" || saysLeftOut(line)) return [];
    if (isAside.get(line) && line.box === undefined) return [];
    const sentences = splitOutsideCode(withoutBold(withoutMarker(line.text)), SENTENCE_END);
    return sentences.flatMap((sentence, index) => claimsInSentence(sentence, line, index === 0));
  });
}

function isTitle({ kind, text }: NestedLine): boolean {
  return kind === "heading" || /(?::|\*\*)$/.test(text.slice(-2));
}

function claimsInSentence(sentence: string, line: NestedLine, opensLine: boolean): Claim[] {
  const masked = mask(sentence.slice(0, 1000));
  const text = masked.text.replace(LABELLED, "$1 ").replace(OPENING, "").replace(PASSIVE, "$2 $1");
  if (HEDGE.test(masked.text) || masked.text.split(NAME).length !== text.split(NAME).length) return [];
  // In a nested item, or after an item's first sentence, "docs only" describes that item and not the whole change.
  const isOfWhole = line.parent?.kind !== "item" && (opensLine || line.kind !== "item");
  if (DOCS_ONLY.test(text) && isOfWhole) return [{ sentence, says: "docs-only" }];
  if (UNCHANGED.some((pattern) => pattern.test(text)))
    return masked.names.map(({ text: name }) => ({ sentence, says: "unchanged", name }));

  const isListed =
    opensLine && line.kind === "item" && FILE_LIST.test(plainWords(line.parent?.text.slice(0, 80) ?? ""));
  if (isListed && LISTED_FILE.test(text)) {
    const [first] = mentionsInText({ ...masked, text }, { readAs: "list" });
    return first && isWriting(first.intent) ? [{ sentence, says: "changed", name: first.text }] : [];
  }

  // A numbered step that is not in the past tense is an instruction or describes the product, so it is not a claim.
  if (line.ordinal !== undefined && !/^\w+ed\b/.test(text)) return [];
  let named = 0;
  const files = text.split(/(?<=, | and )(?=[a-z]+ed )/).flatMap((clause) => {
    const names = masked.names.slice(named, (named += clause.split(NAME).length - 1));
    return fileClaims({ text: clause.replace(/,?(?: and)? $/, ""), names }).map((claim) => ({ ...claim, sentence }));
  });
  const addsTests = text.split(/ and (?=add)/).some((clause) => ADDS_TESTS.test(clause));
  return files.length === 0 && addsTests ? [{ sentence, says: "tests-added" }] : files;
}

/** Rewrites "Updated `a.ts`" as the step "Update `a.ts`", so that the reader of plan steps can find its files. */
function fileClaims({ text, names }: Masked): { says: "added" | "changed" | "removed"; name: string }[] {
  const [, written = "", rest = ""] = /^(\w+) (.*)/.exec(text) ?? [];
  const word = written.toLowerCase().replace(/^rewrote$/, "rewrite");
  const stems = [word, word.replace(/[sd]$/, ""), word.replace(/ed$/, ""), word.replace(/ie[sd]$/, "y")];
  for (const [says, verbs, object] of FILE_CLAIMS) {
    const verb = verbs.split(" ").find((one) => stems.includes(one));
    const [matched] = (verb && object.exec(rest)) || [];
    if (!matched) continue;
    return mentionsInText({ text: `${verb} ${rest}`, names }, { readAs: "prose" })
      .slice(0, matched.split(NAME).length - 1)
      .flatMap(({ intent, text: name }) => (isWriting(intent) ? { says, name } : []));
  }
  return [];
}
