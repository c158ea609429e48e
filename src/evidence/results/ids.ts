import { groupBy, remember, unique } from "../../model/collections.ts";
import { criterionKey } from "../../model/criteria.ts";
import type { Criterion } from "../../model/dod.ts";

/**
 * Many test names contain a number, so a numeric id counts only at the start of the name, or after one of these words.
 */
const BEFORE_NUMBER = /(?:^|[>›/"'`]|(?<![a-z])(?:test|ac|criterion|req|requirement))[\s_#([-]*$/i;
const LOOK_BACK = 24;

/** Finds the criteria whose ids a text holds as whole words, in any spelling that a test's name allows. */
export function idFinder(criteria: readonly Criterion[]): (text: string) => Criterion[] {
  const byKey = groupBy(criteria, ({ id }) => criterionKey(id));
  // The longest first, so that A1.2 is not taken for A1.
  const shapes = unique(criteria.map(({ id }) => shapeOf(id)))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((shape) => new RegExp(shape, "giu"));
  const byWord = new Map<string, Criterion[]>();

  return (text) => {
    let found: Map<number, Criterion[]> | undefined;
    for (const shape of shapes) {
      for (let match = shape.exec(text); match; match = shape.exec(text)) {
        const { 0: word, index } = match;
        const meant = remember(byWord, word, () => byKey.get(criterionKey(word)) ?? []);
        if (meant.length > 0 && isWholeWord(text, index, word) && !found?.has(index))
          (found ??= new Map()).set(index, meant);
      }
    }
    return found ? [...found.values()].flat() : [];
  };
}

/** A quick first look: it matches every text that holds an id, and few others. */
export function anyShapeOf(criteria: readonly Criterion[]): RegExp {
  return new RegExp(unique(criteria.map(({ id }) => shapeOf(id))).join("|"), "iu");
}

/** A pattern for every id that differs from this one only in its numbers. */
function shapeOf(id: string): string {
  const parts = id.normalize("NFC").match(/\p{L}+|\d+/gu) ?? [];
  const jointBefore = (part: string, before: string): string => {
    if (/\d/.test(part) && /\d/.test(before)) return "[._-]";
    // No space is allowed after a single letter, since "a 1" is plain English.
    return before.length === 1 && parts.join("") === id ? "-?" : "[._ -]?";
  };
  return parts
    .map((part, at) => (at === 0 ? "" : jointBefore(part, parts[at - 1] ?? "")) + part.replace(/\d+/, "\\d+"))
    .join("");
}

/** A capital starts a word, as in TestA1Writes. */
function isWholeWord(text: string, index: number, word: string): boolean {
  if (/\p{Ll}|\d/u.test(text.charAt(index + word.length))) return false;
  if (/^\d/.test(word)) return BEFORE_NUMBER.test(text.slice(Math.max(0, index - LOOK_BACK), index));
  return !(/^\p{Lu}/u.test(word) ? /\p{Lu}/u : /[\p{L}\d]/u).test(text.charAt(index - 1));
}
