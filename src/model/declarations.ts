import { unique } from "./collections.ts";

export type DeclarationKey = "Mnm-Role" | "Mnm-Task" | "Mnm-Criteria";

const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
/** As in git, a value goes on over the indented lines that follow it. */
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
const PLAIN_WORD = /^[^\d/_-]+$/;

/**
 * Finds the Mnm- trailers in a commit message, and returns one "Key: value" per line. git reads only the last
 * paragraph, but tools append paragraphs of their own, so we accept a trailer at the start of any line. One that is
 * quoted, indented or in a code fence is taken as an example, and ignored.
 */
export function trailersIn(message: string): string {
  if (!/mnm-/i.test(message)) return "";
  const text = message.replaceAll("\r\n", "\n").replace(FENCED, "$1");
  const lines = [...text.matchAll(TRAILER)].map(({ 0: whole, 1: key = "", 2: folded = "", index }) => {
    const value = folded
      .split("\n")
      .map((part) => part.trim())
      .join(" ")
      .trim();
    const above = index === 0 ? undefined : text.slice(text.lastIndexOf("\n", index - 2) + 1, index - 1);
    return isSentence(value, above, text.slice(index + whole.length + 1)) ? "" : `${key}: ${value}\n`;
  });
  return lines.join("");
}

/**
 * Whether a line that begins like a trailer is really a sentence about trailers. A real trailer often shows one sign of
 * prose, such as a final full stop, so two signs are required. `above` is the previous line, or undefined for a
 * commit's subject.
 */
function isSentence(value: string, above: string | undefined, below: string): boolean {
  const wordsIn = (item: string): number => item.split(" ").filter((word) => PLAIN_WORD.test(word)).length;
  const words = value.split(",").reduce((most, item) => Math.max(most, wordsIn(item)), 0);
  const continuesLineAbove = above === undefined || (/^\w.*[a-z,]$/.test(above) && !/^[\w-]+:/.test(above));
  const goesOnBelow = /^[a-z]+(?:[.,]| [a-z])/.test(below);
  const signs = [words >= 3, words >= 5, /[.,!?]$/.test(value), continuesLineAbove, goesOnBelow];
  return signs.filter(Boolean).length >= 2;
}

/** The values of one key in a commit's trailer block, in any letter case. */
export function trailerValues(trailers: string, key: DeclarationKey): string[] {
  const prefix = `${key.toLowerCase()}:`;
  return trailers
    .split("\n")
    .filter((line) => line.toLowerCase().startsWith(prefix))
    .map((line) => line.slice(prefix.length).trim());
}

/** What a change declares under one key, in its commits' trailers or on a line of its description. */
export function declared(
  key: DeclarationKey,
  commits: readonly { trailers: string }[],
  body?: string | null,
): string[] {
  const blocks = commits.map(({ trailers }) => trailers);
  if (body && /mnm-/i.test(body)) blocks.push(trailersIn(`\n${visibleLines(body)}`));
  return unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}

/**
 * Drops HTML comments and fenced examples, which often come from a template, and strips bullets, bold and backticks.
 */
export function visibleLines(body: string): string {
  let fenced = false;
  return body
    .replace(/<!--[^]*?(?:-->|$)/g, "")
    .split(/\r\n?|\n/)
    .filter((line) => {
      if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
      return !fenced;
    })
    .map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*([-*+]\s+)?/, (_, bullet) => (bullet ? "\n" : "")))
    .join("\n");
}

/** How GitHub, GitLab and git itself, Gitea and Bitbucket name a merged branch. */
const MERGE_SUBJECTS = [
  /^Merge pull request #\d+ from [^/]+\/(\S+)/,
  /^Merge (?:remote-tracking )?branch '([^']+)'/,
  /^Merge pull request '.*' \(#\d+\) from (\S+) into /,
  /^Merged in (\S+) \(pull request #/,
];

export function mergedBranch(subject: string): string | undefined {
  return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}

const CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:([^<\n]*)<([^>\n]*)>/gim;

/** Returns the addresses in lower case. */
export function coAuthorsOf({ message }: { message: string }): { name: string; address: string }[] {
  return [...message.matchAll(CO_AUTHOR)].map(([, name = "", address = ""]) => ({
    name: name.trim(),
    address: address.trim().toLowerCase(),
  }));
}

/** The addresses of a commit's author and co-authors, in lower case. Anyone can forge them, or leave them out. */
export function addressesOf({ authorAddress, message }: { authorAddress: string; message: string }): string[] {
  return [authorAddress.trim().toLowerCase(), ...coAuthorsOf({ message }).map(({ address }) => address)];
}

/** A branch names a task by its last segment. */
export function nameInBranch(branch: string | null | undefined): string[] {
  return branch ? branch.split("/").slice(-1) : [];
}
