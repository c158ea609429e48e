import type { NestedLine } from "../outline/nesting.ts";
import type { SourceLine } from "../outline/source.ts";
import { type Intent, intentOfNote, isWriting } from "../vocabulary/intents.ts";
import { looksLikeFile } from "../vocabulary/paths.ts";
import type { Mention } from "./mention.ts";
import { nameIn } from "./names.ts";
import type { Passage } from "./passages.ts";

/** One line of a drawn tree of files. */
interface Branch {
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

/** A code block names files to write only if it is a tree of files, or has git commands that stage or move files. */
export function mentionsInCode(
  { language = "", code = [] }: NestedLine,
  passage: Passage,
  oddFiles?: ReadonlySet<string>,
): Mention[] {
  if (passage.readAs === "background" || passage.intent === "forbid") return [];
  if (!/^(?:|text|txt|plain(?:text)?|tree|bash|sh|shell|console|zsh|powershell)$/.test(language))
    return code.slice(0, 1).flatMap(captionOf);
  // Diagrams of boxes use the same characters as file trees, but only boxes have right-hand corners.
  if (code.some(({ text }) => /[┐┘╗╝╮╯]/.test(text))) return [];
  const isTree =
    code.some(({ text }) => /[├└┣┗]|[|`+]-- /.test(text)) || (passage.readAs === "list" && !/sh/.test(language));
  return isTree ? mentionsInTree(code, passage, oddFiles) : code.flatMap((line) => mentionsInCommand(line, oddFiles));
}

/** A code sample's first comment often names its file. That helps to locate the file, but does not allow writing it. */
function captionOf({ text, line }: SourceLine): Mention[] {
  const name = nameIn(/^\s*(?:\/\/|#) ?(?:file: )?(\S+)\s*$/i.exec(text)?.[1] ?? "", true);
  return name ? [{ ...name, intent: "read", line }] : [];
}

/** The files that a `git add`, `git rm` or `git mv` names. */
export function mentionsInCommand({ text, line }: SourceLine, oddFiles?: ReadonlySet<string>): Mention[] {
  if (!text.includes("git ")) return [];
  return [...text.matchAll(/(?:^|[`&;$])\s?\s?\s?\s?git (add|rm|mv) ([^`&;|#]*)/g)].flatMap(([, command, words = ""]) =>
    words.split(" ").flatMap((word, index): Mention[] => {
      const name = nameIn(word.replace(/["']/g, ""), true, oddFiles);
      const intent = command === "rm" || (command === "mv" && index === 0) ? "remove" : "write";
      return name && (looksLikeFile(name.text) || oddFiles?.has(name.text)) ? [{ ...name, intent, line }] : [];
    }),
  );
}

function mentionsInTree(code: readonly SourceLine[], passage: Passage, oddFiles?: ReadonlySet<string>): Mention[] {
  const branches = branchesOf(code);
  // If a tree marks some files as changing, the unmarked ones are only there for orientation.
  const isMarked = branches.some(({ note, intent }) => isWriting(intent) && MARK.test(note));
  const unmarked = isMarked || passage.readAs === "step" ? "read" : (passage.intent ?? "write");
  const isAnnotated =
    branches.filter(({ note }) => note !== "").length > branches.filter(({ isLeaf }) => isLeaf).length / 2;
  return branches
    .filter(({ isLeaf }) => isLeaf)
    .flatMap(({ path, root, line, intent, note }): Mention[] => {
      const isFile = looksLikeFile(path) || oddFiles?.has(path);
      const name = nameIn(path, true, oddFiles);
      if (!name || (!isFile && !(isWriting(intent) && MARK.test(note)))) return [];
      return [
        { ...name, root, line, intent: intent ?? (isAnnotated && note === "" && !passage.intent ? "read" : unmarked) },
      ];
    });
}

function branchesOf(code: readonly SourceLine[]): Branch[] {
  const branches: Branch[] = [];
  const open: Branch[] = [];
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
    // Files inherit their folder's intent, unless the folder is merely changed or mentioned.
    const inherited = parent?.intent === "write" || parent?.intent === "read" ? undefined : parent?.intent;
    const path = parent ? `${parent.path.replace(/\/$/, "")}/${name}` : name;
    // Entries drawn under a file are its classes and functions, so they are skipped.
    if (path.length > 400 || (parent && looksLikeFile(parent.path))) continue;
    const intent = intentOfNote(note) ?? inherited;
    const branch = { path, root: open[0]?.path, column, line, note, intent, isLeaf: true };
    if (parent) parent.isLeaf = false;
    branches.push(branch);
    open.push(branch);
  }
  return branches;
}
