import type { Document } from "../framework.ts";
import { criterionAt } from "../markdown/lenient/criteria.ts";
import { type Convention, type PlacedMention, mentionsIn } from "../markdown/lenient/mentions.ts";
import { mask, nameIn } from "../markdown/lenient/names.ts";
import { isTaskHeading, stepsIn } from "../markdown/lenient/steps.ts";
import { type NestedLine, linesUnder, readNested, topItems } from "../markdown/outline/nesting.ts";
import type { SourceLine } from "../markdown/outline/source.ts";
import type { Draft } from "../markdown/prose/reading.ts";
import { intentOfNote } from "../markdown/vocabulary/intents.ts";
import { statusOf } from "../prose/status.ts";

const [PART, TASK, FIELD] = [-2, -1, 0];
const LEVELS = new Map([
  ..."objective execution_context context tasks verification success_criteria output threat_model"
    .split(" ")
    .map((tag) => [tag, PART] as const),
  ..."task feature".split(" ").map((tag) => [tag, TASK] as const),
  ..."name files read_first action behavior implementation verify done acceptance_criteria interfaces what-built how-to-verify"
    .split(" ")
    .map((tag) => [tag, FIELD] as const),
]);
const TAG = new RegExp(
  `(?<![\`\\w/])<(${[...LEVELS.keys()].join("|")})(?: [^<>]{0,200})?>|</(${[...LEVELS.keys()].join("|")})>(?!\`)`,
  "g",
);

export function readGsd(documents: readonly Document[]): Draft {
  const lines = documents.filter(({ name }) => name === "plan").flatMap((plan) => readNested(plan, withHeadings));
  const under = (title: RegExp): NestedLine[] => linesUnder(lines, title);
  const isTicked = documents.some(({ name, text }) => name === "summary" && statusOf(text) !== "stopped");
  const lists = under(/^<(?:files|files[_-](?:modified|created|deleted))>$/);
  const listed = new Set(lists);
  const unlisted = lines.filter((line) => !listed.has(line));
  const truths = topItems(under(/^truths:$/));
  const criteria = truths.length > 0 ? truths : topItems(under(/^<success_criteria>$/));
  const declared = lists.flatMap(declaredIn);
  return {
    criteria: criteria.map((line, index) =>
      criterionAt(line, String(index + 1), line.text.replace(/^(["'])(.*)\1$/, "$2")),
    ),
    steps: stepsIn(lines, lines.some(isTask) ? isTask : isTaskHeading).map((step, index) => {
      const text = step.lines.find(({ parent }) => parent?.text === "<name>")?.text ?? step.text;
      return { ...step, id: `Task ${index + 1}`, text, isTicked };
    }),
    mentions: (oddFiles) => [...declared, ...mentionsIn(unlisted, convention, oddFiles)],
    isClosedList: declared.length > 0,
  };
}

function isTask({ level, text }: NestedLine): boolean {
  return level === TASK && text !== "</>";
}

const convention: Convention = ({ level, text }) => {
  if (level === undefined || level > FIELD) return undefined;
  if (/^<(?:body|tasks?|feature|action|implementation)>$/.test(text)) return { readAs: "prose" };
  return { readAs: /^<(?:objective|context|\/)>$/.test(text) ? "background" : "ignored" };
};

/**
 * Turns each XML element and each front matter key into a heading. Neither is reliably well formed, so no real parser
 * is used.
 */
function withHeadings(written: SourceLine[]): SourceLine[] {
  const source = written.map(({ text, line }) => ({ text: text.trimEnd(), line }));
  const start = source.findIndex((line) => line.text !== "");
  const end =
    source[start]?.text === "---" ? source.findIndex((line, index) => index > start && line.text === "---") : -1;
  return source.flatMap(({ text, line }, index): SourceLine[] => {
    if (index < end) {
      const [whole, key] = /^([\w-]+):/.exec(text) ?? [];
      if (!whole) return [{ text, line }];
      return [
        { text: `<${key ?? ""}>`, line, level: PART },
        { text: text.slice(whole.length), line },
      ];
    }
    if (index === end) return [{ text: "<body>", line, level: PART }];
    const pieces: SourceLine[] = [];
    let from = 0;
    for (const { 0: whole, 1: opened, 2: closed, index: at } of text.matchAll(TAG)) {
      if (opened && /\S/.test(text.slice(Math.max(from, at - 80), at))) continue;
      pieces.push(
        { text: text.slice(from, at), line },
        { text: opened ? `<${opened}>` : "</>", line, level: LEVELS.get(opened ?? closed ?? "") },
      );
      from = at + whole.length;
    }
    return [...pieces, { text: text.slice(from), line }];
  });
}

/** Entries are split by commas, lines or both, and may have a note in brackets. */
function declaredIn(at: NestedLine): PlacedMention[] {
  const list = at.text.replace(/ #.*/, "").replace(/^\[(.*)\]$/, "$1");
  const spaced = /^["'`]?([^,"'`]+\.\w+)["'`]?$/.exec(list)?.[1];
  const whole = spaced?.includes(" ") ? nameIn(spaced, true) : undefined;
  if (whole) return [{ ...whole, intent: "write", at, isDeclared: true }];
  return [...list.matchAll(/((?:\{[^{}]{0,200}\}|[^\s,;"'`]){1,500})["'`]?(?: \(([^()]{0,200})\))?/g)].flatMap(
    ([, word = "", note = ""]) => {
      const entry = /^\[[^\]]*$/.test(word) ? word.slice(1) : word.replace(/(?<=^[^[]*)\]$/, "");
      const name = nameIn(entry, true) ?? mask(entry).names[0];
      const noted = intentOfNote(note);
      const intent = noted === undefined || noted === "read" ? "write" : noted;
      return name ? [{ ...name, intent, at, isDeclared: true }] : [];
    },
  );
}
