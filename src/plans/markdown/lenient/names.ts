import { PLACE_IN_FILE, hasKnownExtension, looksLikeFile } from "../vocabulary/paths.ts";

/** A word that may stand for a file or a folder. */
export interface Name {
  text: string;
  /** The name stands alone in a code span, or is an entry in a tree or a declared list. */
  isQuoted: boolean;
}

/** A text in which each name is replaced by NAME, and every other code span by CODE. */
export interface Masked {
  text: string;
  names: Name[];
}

export const NAME = "§";
const CODE = "¤";
/** One character of a path that has no backticks, or a bracketed part of one. */
const PIECE = String.raw`(?:[\w.@~$+*\\/\u00C0-\u024F-]|:(?=[\d/\\:])|(?<=/)\([\w.-]{1,40}\)(?=/)|(?<=[/_[-])\[[\w.[-]{1,40}\]{1,2}|\{[\w.,/ -]{1,200}\}|<[\w-]{1,40}>(?=[/._])|#(?=\w))`;
const PLAIN_WORD = /^[A-Za-z][a-z]*(?<!file)$/;
const SPAN_OR_WORD = new RegExp(`\`([^\`]+)\`|${PIECE}{1,500}|[${NAME}${CODE}]`, "g");

/**
 * Replaces the names in a text with a marker, so that the words around them are easy to match. `oddFiles` count as
 * names too.
 */
export function mask(written: string, oddFiles?: ReadonlySet<string>): Masked {
  const names: Name[] = [];
  const text = written
    .replace(/\[([^[\]]{1,300})\]\([^()\s]{1,500}\)(?!\/)/g, "$1")
    .replace(/(?<![/*])\*\*(?![/*])/g, "")
    .replace(SPAN_OR_WORD, (whole, span: string | undefined, at: number, all: string) => {
      // This is a shortcut: most words are plain ones, and the checks below are slow.
      if (span === undefined && PLAIN_WORD.test(whole) && !oddFiles?.has(whole)) return whole;
      if (whole === NAME || whole === CODE) return " ";
      const word =
        span?.trim().replace(/(?<=\.\w{1,6})[ :]\(?(?:lines? |L)?\d.*/, "") ??
        whole.replace(/^\*(?!\.)|[.*]{1,3}$/g, "");
      // A word such as "configure" may be a file's name too, so it counts only where it is set apart.
      const isApart =
        span !== undefined ||
        /[-/_]|.[A-Z]|file$/.test(word) ||
        (at + whole.length === all.length && /^$|: ?$/.test(all.slice(0, at)));
      const name = nameIn(word, span !== undefined, isApart ? oddFiles : undefined);
      if (!name) return span === undefined ? whole : CODE;
      names.push(name);
      return span === undefined && whole.endsWith(".") ? `${NAME}.` : NAME;
    });
  return { text, names };
}

/**
 * Strips what prose puts around a path, such as escapes and line numbers. Returns undefined if the word cannot be a
 * path.
 */
export function nameIn(word: string, isQuoted: boolean, oddFiles?: ReadonlySet<string>): Name | undefined {
  if (word.length > 400 || /^[a-z]+:\/\/|^[@~$-]|^www\./i.test(word)) return undefined;
  const text = word
    .replace(/\\(?=[_*$[\]]|$)/g, "")
    .replaceAll("\\", "/")
    .replace(/^[a-z]:(?=\/)/i, "")
    .replace(PLACE_IN_FILE.lenient, "")
    .replace(/^(?:\.\/|(?:<[\w -]*(?:root|repo)[\w -]*>|\{[\w-]*root\})\/)/i, "")
    .replace(/, /g, ",");
  if (oddFiles?.has(text)) return { text, isQuoted };
  // Text with spaces is probably a command. Accept it only if it starts like a path and has a known extension.
  if (text.includes(" ") && !(/^(?:\p{Lu}|[^ .]*\/[^ .]* )[^.]*\//u.test(text) && hasKnownExtension(text)))
    return undefined;
  if (!/^[^"'`=|;:!?\p{Cc}\uFFFD]+$/u.test(text) || !/\p{L}/u.test(text) || /\(\)|\)$/.test(text)) return undefined;
  // "README.md/AGENTS.md" is a list of two.
  if (/\w\.(?:md|json|ts|py|ya?ml)\/./.test(text)) return undefined;
  const isPath =
    text.includes("/") && (isQuoted || text.endsWith("/") || /\/.*\/|\.[\w{]|^\./.test(text) || looksLikeFile(text));
  const mayBeFile = isQuoted ? /\.[a-z_{]/.test(text) : /^\.[a-z]{3}/.test(text);
  return isPath || mayBeFile || looksLikeFile(text) ? { text, isQuoted } : undefined;
}
