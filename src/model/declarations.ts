import { unique } from "./collections.ts";

export type DeclarationKey = "Mnm-Role" | "Mnm-Task" | "Mnm-Criteria";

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
  if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
  return unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}

/** A template's comments and fenced examples declare nothing, and bullets, bold and backticks are only dress. */
function visibleLines(body: string): string {
  let fenced = false;
  return body
    .replace(/<!--[^]*?(?:-->|$)/g, "")
    .split(/\r\n?|\n/)
    .filter((line) => {
      if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
      return !fenced;
    })
    .map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, ""))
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

/** Their addresses are in lower case. */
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
