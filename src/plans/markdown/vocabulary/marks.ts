import { maskCode } from "../outline/inline.ts";
import { type Ruling, type Said, strictest } from "./rulings.ts";

const LEADING_MARK =
  /^(?:\[ ?\]|[\p{So}\p{Extended_Pictographic}×−⊘⊗¬][\uFE0E\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\u200D) {0,2}/u;
const MARK_IN_BOLD = /^(\*\*|__)(\p{So}\uFE0F?) ?/u;
/** Marks that mean yes, and shapes that are only ever bullets. */
const YES =
  /^(?:[🔶-🔹■-▱▶-▻◆-●◻-◾➘-➯✅✔✓☑☐⬜➕✏✍📝🆕✨📄📁📂🔧🛠🗑🟢👍👉➡+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[❌❎✗✘✖✕☒🚫⛔🛑🔒🔐🔴🟥🙅✋👎🚷🧊❄⊘]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;

/** Takes the marks off the start of an entry. A mark that is not known to mean yes refuses the entry. */
export function withoutMarks(text: string): { rest: string; refusal?: Ruling } {
  let refusal: Said;
  let rest = text.replace(MARK_IN_BOLD, "$2 $1");
  for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== undefined; mark = LEADING_MARK.exec(rest)?.[0]) {
    const reason = `it is marked "${mark.trim()}"`;
    if (!YES.test(mark)) refusal = strictest(refusal, { access: NO.test(mark) ? "deny" : "read", reason });
    rest = rest.slice(mark.length);
  }
  return { rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest, refusal };
}

/**
 * A mark that is not next to a path is usually decoration, as in "🧪 Tests". So only marks that are known to mean no
 * count.
 */
export function refusingMark(text: string): Said {
  const mark = NO.exec(maskCode(text))?.[0];
  return mark === undefined ? undefined : withoutMarks(mark).refusal;
}
