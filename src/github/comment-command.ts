import { nearest } from "../model/nearest.ts";
import { shortened } from "../model/text.ts";
import { commitId } from "./pull-request.ts";

const VERBS = ["accept", "waive"] as const;
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
/** Phones turn quotes and dashes into their typographic forms. */
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|“([^”]*)”|‘([^’]*)’|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[—–])$/;
const OPENING_QUOTE = /^["`'“‘]/;

/** What a comment asks for, as far as that can be told. */
export interface Command {
  verb?: (typeof VERBS)[number];
  /** In lower case. Empty where none is given. */
  commit: string;
  paths: string[];
  reason: string;
  /** Why it cannot be carried out as it is written. */
  mistake?: string;
}

/** Undefined if the comment is not meant as a command. Pass the raw body, since rendering removes `_` and `*`. */
export function readCommand(body: string | null | undefined): Command | undefined {
  const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
  const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
  const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
  if (!command) return misplacedCommand(lines);
  if (command.verb !== "waive" || command.reason !== "") return command;
  // A reply by email may quote the text that it answers, which must not be taken as the reason.
  const isReply = later.some((line) => line.startsWith(">"));
  return { ...command, reason: isReply ? "" : (later.find((line) => !FENCE.test(line)) ?? "") };
}

/** The line that its writer probably meant. Undefined where that would be a guess at the verb or the commit. */
export function corrected({ verb, commit, paths, reason }: Command, head: string): string | undefined {
  const full = head.startsWith(commit) ? head : commitId.safeParse(commit).data;
  if (verb === undefined || full === undefined) return undefined;
  if (verb === "waive") return `/mnm waive ${full} ${reason || "REASON"}`;
  const quoted = paths.map((path) => (/^(?!--$)[\w.*/@-]+$/.test(path) ? path : `"${path.replace(/["\\]/g, "\\$&")}"`));
  return ["/mnm accept", full, ...quoted, ...(reason === "" ? [] : ["--", reason])].join(" ");
}

function readLine(line: string): Command | undefined {
  const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
  if (name === undefined) return undefined;
  const known = VERBS.find((one) => one === word.toLowerCase());
  const verb = known ?? VERBS.find((one) => one === nearest(word, VERBS));
  const commit = commitIn(second);
  const tail = commit === "" ? `${second} ${rest}`.trim() : rest;
  const operands = verb === "accept" ? readPaths(tail) : { paths: [], reason: tail.replace(/^(--|[—–])(\s+|$)/, "") };
  const command = { verb, commit, ...operands };

  if (name.toLowerCase() !== "/mnm" || !known) {
    const typed = shortened(`${name} ${word}`.trim(), 40);
    return { ...command, mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.` };
  }
  // A short SHA is refused, since a later commit can be crafted to share its prefix.
  return commitId.safeParse(commit).success
    ? command
    : { ...command, mistake: "it does not give the commit's full SHA." };
}

function commitIn(word: string): string {
  const text = word.toLowerCase();
  return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}

function readPaths(text: string): Pick<Command, "paths" | "reason" | "mistake"> {
  const paths: string[] = [];
  for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
    if (BEFORE_REASON.test(whole)) return { paths, reason: text.slice(index + whole.length).trim() };
    const path = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
    // Such a path is not simply dropped, because a command with no paths accepts every error.
    if (path === "" || OPENING_QUOTE.test(bare ?? ""))
      return { paths: [...paths, "PATH"], reason: "", mistake: "a quoted path is empty or its quote is not closed." };
    paths.push(path.replace(/^\.\/(?=.)/, ""));
  }
  return { paths, reason: "" };
}

/** Finds a command below the comment's first line. One that is quoted or in a code block is only being talked about. */
function misplacedCommand(lines: readonly string[]): Command | undefined {
  let isCode = false;
  for (const line of lines) {
    if (FENCE.test(line)) isCode = !isCode;
    const command = isCode ? undefined : readLine(line);
    if (command?.verb) return { ...command, mistake: "a command must be the comment's first line." };
  }
  return undefined;
}
