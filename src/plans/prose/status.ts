import { normalise } from "../markdown/outline/source.ts";

const STATUS = /^[ \t>*_-]{0,6}(?:#{1,3} )?status[*_]{0,2} ?(?:[:：]|\n)[^\p{L}]{0,12}(.*)/imu;
const DROPPED = /^(?:superseded|abandoned|cancell?ed|dropped|obsolete|rejected|withdrawn|won['’]?t (?:do|fix))\b/i;
const DONE = /^(?:done|(?:implementation[ -])?completed?|finished|shipped|implemented)\b(?! ?\p{L})/iu;
const STOPPED = /^(?:blocked|halted|failed|partial|incomplete|in[ _-]progress)/i;

/**
 * The status that a document gives itself, in its front matter or its opening. A status in a later section is only that
 * section's.
 */
export function statusOf(text: string): "done" | "dropped" | "stopped" | undefined {
  const [opening = ""] = normalise(text.slice(0, 8_000)).split(/^#{2,6} (?!status\b)/im, 1);
  const status = STATUS.exec(opening)?.[1] ?? "";
  if (DROPPED.test(status)) return "dropped";
  if (STOPPED.test(status)) return "stopped";
  return DONE.test(status) ? "done" : undefined;
}
