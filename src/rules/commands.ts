// Lines to copy, with which a fix begins. Their paths start at the root, since the reader's folder is unknown.
import { posix } from "node:path";
import type { Facts } from "../evidence/facts.ts";
import type { Contract } from "../model/contract.ts";
import { FROM_ROOT, pathspec, shellLine } from "../model/shell.ts";
import { shortOid } from "../model/text.ts";

const MOST_PATHS = 10;
/** What would not survive a log, a code block or a shell's quotes. */
const NOT_COPYABLE = /[\p{C}\p{Zl}\p{Zp}`#]/u;

export const BY_REVIEW = " So does an approving review.";
export const TO_ACCEPT = " To let it through as it is, an approver comments: ";
export const TO_MEND = " To mend it instead: ";

export function acceptLine(head: string): string {
  return `/mnm accept ${head}`;
}

/** Widens a contract by these allowlist entries or, where they are many, by their folders. */
export function amendLine({ selection }: Facts, contract: Contract, entries: readonly string[]): string | undefined {
  const task =
    selection.length === 0 && posix.dirname(contract.folder) !== "." ? ["--task", posix.basename(contract.folder)] : [];
  const chosen = selection.map((word, at) =>
    at % 2 === 1 && selection[at - 1] !== "--task" ? FROM_ROOT + word : word,
  );
  return lineToCopy(["mnm-gate", "amend"], allowing(entries), [...chosen, ...task, "--commit"]);
}

export function startLine(entries: readonly string[]): string | undefined {
  return lineToCopy(["mnm-gate", "start", "TASK", "--criterion", "What must be true"], allowing(entries), ["--commit"]);
}

/** Puts files back as they were where the change left the base branch. */
export function restoreLine({ mergeBase }: Facts, paths: readonly string[]): string | undefined {
  const restore = ["git", "restore", `--source=${shortOid(mergeBase)}`, "--staged", "--worktree", "--"];
  return lineToCopy(restore, paths.length > MOST_PATHS ? undefined : paths.map(pathspec), []);
}

function allowing(entries: readonly string[]): string[] | undefined {
  const inFolder = (entry: string): string => (entry.includes("/") ? `${posix.dirname(entry)}/` : entry);
  const few = atMostFew(entries, (entry) => entry) ?? atMostFew(entries, inFolder);
  return few?.flatMap((entry) => ["--allow", FROM_ROOT + entry]);
}

function atMostFew(entries: readonly string[], widen: (entry: string) => string): string[] | undefined {
  const found = new Set<string>();
  for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS) return undefined;
  return [...found];
}

function lineToCopy(start: string[], paths: string[] | undefined, end: string[]): string | undefined {
  const words = paths?.length ? [...start, ...paths, ...end] : [];
  return words.length === 0 || words.some((word) => NOT_COPYABLE.test(word)) ? undefined : shellLine(...words);
}
