// Whether a criterion asks only for upkeep, such as comments or formatting. Its text is frozen, so the agent cannot
// reword it to fit.
import type { HollowFile } from "../evidence/hollow-work.ts";

interface Terms {
  /** Terms that can only mean upkeep. They count anywhere in the text. */
  own: RegExp;
  /**
   * Terms that could also describe a feature. They count only if the text has no other subject: "Fix format", but not
   * "Fix the date format".
   */
  shared: RegExp;
}

/** The terms that ask for each kind of change. Nothing asks for a stub. */
const TERMS: Partial<Record<HollowFile["change"], Terms>> = {
  // Type checkers are not listed, because silencing their errors does not fix them.
  comments: {
    own: /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)docs?|(?:code|doc) comments?|(?:reword|rephrase|clarify)(?: \S+){0,2} comments?$|(?:correct|fix|update|reword)(?: the)? (?:outdated|stale|misleading|obsolete|inaccurate)(?: \S+){0,2} comments?(?= (?:in|on|of|above)\b|\W*$)|correct (?:\S+ ){0,3}comments?(?= (?:in|on|of|above)\b)|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?|(?:code|source) (?:format(?:ting)?|style)|gofmt|gofumpt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b|^(?:\w+: )?document\b/i,
    shared:
      /^(?:comments?|readme|wording|format(?:ting)?|fmt|prettier|indent(?:ation)?|whitespaces?|spaces?|spacing|newlines?|blank|lint(?:s|er|ing)?|checkstyle|eslint|flake8|pep8|ruff|clippy)$/,
  },
  mode: { own: /\b(?:chmod|exec(?:utable|ute)? bits?)\b/i, shared: /^(?:executable|modes?)$/ },
  empty: { own: /\bpy\.typed\b|\.gitkeep\b/, shared: /^(?:empty|__init__\.py)$/ },
};

/** Words that name no subject: verbs of editing, what may be wrong with a text, and grammar. */
const FILLER = new Set(
  `add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
  bad broken duplicate extra incorrect invalid leftover minor misleading missing obsolete old outdated problematic
  redundant small stale trailing unnecessary unneeded unused wrong
  code file line more other script source white
  a an and are as for from in is of on some the to up with`.split(/\s+/),
);
/** Parts of a text that ask for nothing. */
const ASIDES = [
  // A commit's label and number.
  /^\w+(?:\(.*?\))?: |\(#\d+\)/g,
  // What a comment is about, and the name in the code that it belongs to.
  /(?<=\bcomments?) (?:about|regarding|explaining)\b[^.;,]*/gi,
  /(?<=\b(?:fix|correct|update) (?:the )?)`?\w{1,80}[._`][\w.`()]{0,80}(?= comments?\b)/gi,
  // What a linter reports.
  /(?<=lint(?:er|ing)?|clippy|flake8|ruff) (?:error|warning|finding|issue)s?\b/gi,
];
/** As likely a feature as upkeep: "Add formatting", "Remove a comment". */
const FEATURE = /^feat\b|(?:^|: )(?:add (?:an? |the )?\w+|remove comments?|(?:remove|update) (?:a|the) comment)\W*$/i;

export function asksForNoCode(text: string, files: readonly HollowFile[]): boolean {
  const subjects = subjectsOf(text);
  const isChanged = (word: string): boolean => files.some(({ path }) => `/${path.toLowerCase()}`.endsWith(`/${word}`));
  return files.every(({ change, path }) => {
    const terms = TERMS[change];
    if (!terms) return false;
    if (terms.own.test(text)) return true;
    // In `comments.ts`, "comment" names a feature of the product.
    const isTerm = (word: string): boolean =>
      terms.shared.test(word) && (change !== "comments" || !path.toLowerCase().includes(word.replace(/s$/, "")));
    return !FEATURE.test(text) && subjects.some(isTerm) && subjects.every((word) => isTerm(word) || isChanged(word));
  });
}

const WORD = /[\p{L}\p{N}_]+(?:[./-][\p{L}\p{N}_]+)*/gu;

function subjectsOf(text: string): string[] {
  const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
  const formsOf = (word: string): string[] => [word, word.replace(/[sd]$/, ""), word.replace(/e[sd]$/, "")];
  const words = asked.match(WORD) ?? [];
  return words.filter((word) => !formsOf(word).some((form) => FILLER.has(form)));
}
