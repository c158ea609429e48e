// The lines that a finding quotes. A report is posted and stored, so they are kept short and hold no secret.
import type { OpenChange } from "../change/change.ts";
import { isRegularFile } from "../model/files.ts";
import type { Excerpt } from "../model/finding.ts";
import { limitOf } from "../model/limits.ts";
import { decodeText, shortened } from "../model/text.ts";
import type { Finding } from "./report.ts";

const MOST_LINES = 8;
const LONGEST_LINE = 200;
const SECRET_FILE =
  /(^|\/)(\.env[^/]*|\.(npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dev\.vars)|id_(rsa|dsa|ecdsa|ed25519)|kubeconfig|[^/]*(secret|credential)s?[^/]*\.(json|ya?ml|toml|ini|txt|xml|properties|conf)|\.?(secret|credential)s?(\/.*)?|[^/]*\.(env|pem|key|p8|p12|pfx|jks|tfvars|tfstate))$/i;
/** A long value that is given to a name such as `apiKey`, a password in an address, or a token with a known prefix. */
const SECRET_VALUE =
  /(?<=(?:passw(?:or)?d|secret|token|key)\w{0,20}["']?\s{0,3}[:=]{1,2}\s{0,3}["']?)(?=[\w+/=-]{0,99}\d)[\w+/=-]{12,}|(?<=:\/\/[^\s:/]{1,50}:)[^\s@/]+(?=@)|\b(?:gh[pousr]_|github_pat_|sk[-_]|xox\w-|AKIA|eyJ)[\w.-]{16,}/gi;

type Quotes = Pick<Finding, "before" | "after">;

/** What a report may keep of a rule's excerpts: the lines that differ, with one line on each side of them. */
export function quotable({ path, before, after }: Pick<Finding, "path"> & Quotes): Quotes {
  if (!before && !after) return {};
  if ([before, after].some((one) => one && SECRET_FILE.test(one.path ?? path ?? ""))) return {};
  const [old, now] = [linesOf(before?.text), linesOf(after?.text)];
  const shared = sharedEnds(old, now);
  const isSame = old.length === now.length && shared.start === old.length;
  const [start, end] = isSame ? [0, 0] : [Math.max(0, shared.start - 1), Math.max(0, shared.end - 1)];
  const cut = (excerpt: Excerpt | undefined, lines: string[]): Excerpt | undefined => {
    const kept = lines.slice(start, lines.length - end);
    const shown = kept.length > MOST_LINES ? [...kept.slice(0, MOST_LINES - 1), "…"] : kept;
    // The line is cut first, so that the search for secrets never runs over a minified file.
    const masked = shown.map((line) =>
      shortened(line.slice(0, 2 * LONGEST_LINE).replace(SECRET_VALUE, "•••"), LONGEST_LINE),
    );
    return excerpt && { ...excerpt, line: excerpt.line + start, text: masked.join("\n") };
  };
  return { before: cut(before, old), after: cut(after, now) };
}

export function linesOf(text: string | undefined): string[] {
  return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}

/** How many lines two texts have in common at their start, and how many more at their end. */
export function sharedEnds(old: readonly string[], now: readonly string[]): { start: number; end: number } {
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  return { start, end };
}

/** Quotes an edited file's first change, for a finding that points at that change and quotes nothing itself. */
export async function quoteFirstChange({ repo, net }: OpenChange, finding: Finding): Promise<void> {
  const write = finding.before || finding.after || finding.file ? undefined : net.get(finding.path ?? "");
  if (!write || !isRegularFile(write.oldMode) || !isRegularFile(write.newMode)) return;
  const oids = [write.oldOid, write.newOid];
  const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
  if (Math.max(...sizes) > limitOf("sourceBytes")) return;
  const texts = await Promise.all(oids.map(async (oid) => decodeText(await repo.readBlob(oid))));
  const [old = [], now = []] = texts.map(linesOf);
  const { start } = sharedEnds(old, now);
  const isThere = finding.line !== undefined && Math.abs(finding.line - (start + 1)) <= 1;
  if (!isThere || texts.some((text) => text.includes("\0") || text.includes("PRIVATE KEY-----"))) return;
  const [removed, added] = lengthOfChange(old, now, start);
  const excerpt = (lines: string[], length: number): Excerpt | undefined =>
    length > 0 ? { line: start + 1, text: lines.slice(start, start + length).join("\n") } : undefined;
  Object.assign(finding, quotable({ path: write.path, before: excerpt(old, removed), after: excerpt(now, added) }));
}

/** How many lines were removed and added at `start`, found by the nearest two lines on which the texts agree again. */
function lengthOfChange(old: readonly string[], now: readonly string[], start: number): [number, number] {
  for (let total = 0; total <= 10 * MOST_LINES; total++)
    for (let removed = 0; removed <= total; removed++) {
      const agrees = (offset: number): boolean =>
        old[start + removed + offset] === now[start + total - removed + offset];
      if (agrees(0) && agrees(1)) return [removed, total - removed];
    }
  return [0, 0];
}
