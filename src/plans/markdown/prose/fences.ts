import type { NestedLine } from "../outline/nesting.ts";
import type { SourceLine } from "../outline/source.ts";
import { looksLikeFile, nameIn } from "./names.ts";
import type { Claim } from "./sentences.ts";
import { type Intent, type Passage, intentOfNote, isWriting } from "./words.ts";

export type PlacedClaim = Claim & {
  line: number;
  /** The first line of its tree, which may be the repository's own folder. */
  root?: string;
};

interface Entry {
  path: string;
  root?: string;
  column: number;
  line: number;
  intent?: Intent;
  note: string;
  isLeaf: boolean;
}

const BRANCHES = /^(?:[\s│├└─┃┣┗━┬|]|[`+\\]-|-(?=[- ])|📁|📄|📂)*/u;
const MARK =
  /^\W*(?:new|modif|update|edit|change|create|新規|新增|修改)|\b(?:NEW|MODIF|UPDATE|CREATE)|[([](?:new|modif|update)/i;

/** Code says nothing of the files to write, but for a tree of files and the commands that stage or move them. */
export function claimsInFence({ language = "", code = [] }: NestedLine, passage: Passage): PlacedClaim[] {
  if (passage.readAs === "background" || passage.intent === "forbid") return [];
  if (!/^(?:|text|txt|withoutBold(?:text)?|tree|bash|sh|shell|console|zsh|powershell)$/.test(language))
    return code.slice(0, 1).flatMap(captionOf);
  // Boxes are drawn with the same characters, but a tree has no right edge.
  if (code.some(({ text }) => /[┐┘╗╝╮╯]/.test(text))) return [];
  const isTree =
    code.some(({ text }) => /[├└┣┗]|[|`+]-- /.test(text)) || (passage.readAs === "list" && !/sh/.test(language));
  return isTree ? claimsInTree(code, passage) : code.flatMap(claimsInCommand);
}

/** A listing's first comment often says which file it shows, and not that the plan writes it. */
function captionOf({ text, line }: SourceLine): PlacedClaim[] {
  const name = nameIn(/^\s*(?:\/\/|#) ?(?:file: )?(\S+)\s*$/i.exec(text)?.[1] ?? "", true);
  return name ? [{ ...name, intent: "read", line }] : [];
}

export function claimsInCommand({ text, line }: SourceLine): PlacedClaim[] {
  return [...text.matchAll(/(?:^|[`&;$])\s?\s?\s?\s?git (add|rm|mv) ([^`&;|#]*)/g)].flatMap(([, command, words = ""]) =>
    words.split(" ").flatMap((word, index): PlacedClaim[] => {
      const name = nameIn(word.replace(/["']/g, ""), true);
      const intent = command === "rm" || (command === "mv" && index === 0) ? "remove" : "write";
      return name && looksLikeFile(name.text) ? [{ ...name, intent, line }] : [];
    }),
  );
}

function claimsInTree(code: readonly SourceLine[], passage: Passage): PlacedClaim[] {
  const entries = entriesOf(code);
  // Once a tree marks what changes, the rest of it is there for orientation.
  const isMarked = entries.some(({ note, intent }) => isWriting(intent) && MARK.test(note));
  const unmarked = isMarked || passage.readAs === "step" ? "read" : (passage.intent ?? "write");
  const isAnnotated =
    entries.filter(({ note }) => note !== "").length > entries.filter(({ isLeaf }) => isLeaf).length / 2;
  return entries
    .filter(({ isLeaf }) => isLeaf)
    .flatMap(({ path, root, line, intent, note }): PlacedClaim[] => {
      const isFile = looksLikeFile(path);
      const name = nameIn(path, true);
      if (!name || (!isFile && !(isWriting(intent) && MARK.test(note)))) return [];
      return [
        { ...name, root, line, intent: intent ?? (isAnnotated && note === "" && !passage.intent ? "read" : unmarked) },
      ];
    });
}

function entriesOf(code: readonly SourceLine[]): Entry[] {
  const entries: Entry[] = [];
  const open: Entry[] = [];
  for (const { text, line } of code) {
    const column = BRANCHES.exec(text)?.[0].length ?? 0;
    const [name = ""] = text.slice(column).split(/[\s#（←]/, 1);
    if (!/^[\p{L}\d_.[({@*/<+$]/u.test(name) || name.startsWith("//")) continue;
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    const parent = open.at(-1);
    const note = text
      .slice(column + name.length)
      .trim()
      .slice(0, 200);
    const inherited =
      parent?.intent === "create" || parent?.intent === "remove" || parent?.intent === "keep"
        ? parent.intent
        : undefined;
    const path = parent ? `${parent.path.replace(/\/$/, "")}/${name}` : name;
    // Under a file stand its classes and functions, and under a sentence the boxes of a chart.
    if (path.length > 400 || (parent && looksLikeFile(parent.path))) continue;
    const entry = {
      path,
      root: open[0]?.path,
      column,
      line,
      note,
      intent: intentOfNote(note) ?? inherited,
      isLeaf: true,
    };
    if (parent) parent.isLeaf = false;
    entries.push(entry);
    open.push(entry);
  }
  return entries;
}
