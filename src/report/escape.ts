/** Controls, bidi overrides and other invisible characters, but not the joiners that emoji and some scripts need. */
export const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED_ESCAPES: Partial<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

// The runner searches with .NET's culture-aware comparison, which can skip characters outside ASCII.
/** The bracket of "##[", which starts a runner's command anywhere in a line. */
export const COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
const LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;

/**
 * Mentions, references, commit ids, math, emoji and addresses. GitHub finds these after parsing Markdown, so only a
 * code span disables them.
 */
const LIVE_ON_GITHUB = /[@$]|#\d|\bgh-\d|:[\w+-]+:|\/\/|www\.|[0-9a-f]{40}/i;
const INLINE_SYNTAX = /[\\`*[\]<>&|~#]|(?<![a-z\d])_|_(?![a-z\d])|(?<![!-~]):/gi;
const BLOCK_MARKER = /^(?=[-+=])|(?<=^\d{1,9})(?=[.)](?: |$))/;
/**
 * What cannot be put safely inside a code span: a backtick, a table's "|", a link definition's "]:", and a runner's
 * command.
 */
const BREAKS_CODE = new RegExp(`([\`|]|\\](?=:)|${COMMAND_BRACKET.source})`);

/** Escapes text into one line, in which neither a terminal nor the Actions runner can find a command. */
export function forLog(text: string): string {
  return visible(text).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}

/** Inline Markdown that shows `text` and does nothing else. Put a space or punctuation between two of them. */
export function forMarkdown(text: string): string {
  return visible(text).trim().split(" ").map(wordForMarkdown).join(" ").replace(BLOCK_MARKER, "\\");
}

/** Inline code that reads and copies as `text`, in a table or out of one. */
export function asCode(text: string): string {
  return visible(text)
    .split(BREAKS_CODE)
    .map((part, index) => (index % 2 === 0 ? codeSpan(part) : betweenSpans(part)))
    .join("");
}

/** `text` with each match of `unsafe` written as %XX. Unlike encodeURI, it takes a lone surrogate. */
export function percentEncoded(text: string, unsafe: RegExp): string {
  return text.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}

/** `text` with each character that cannot be seen written as its code. */
export function visible(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(UNPRINTABLE, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
  });
}

function wordForMarkdown(word: string): string {
  if (!LIVE_ON_GITHUB.test(word)) return word.replace(INLINE_SYNTAX, "\\$&");
  return /[^.][.,;]$/.test(word) ? asCode(word.slice(0, -1)) + word.slice(-1) : asCode(word);
}

function codeSpan(text: string): string {
  if (text === "") return "";
  // A parser strips one space from each end when both ends have one.
  const padding = text.startsWith(" ") && text.endsWith(" ") && /[^ ]/.test(text) ? " " : "";
  return `\`${padding}${text}${padding}\``;
}

function betweenSpans(character: string): string {
  // A backtick, even an escaped one, would lengthen the next span's opening run.
  return character === "`" ? "&#96;" : `\\${character}`;
}
