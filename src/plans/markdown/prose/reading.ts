import { groupBy, unique } from "../../../model/collections.ts";
import type { Step } from "../../../model/contract.ts";
import { criterionFinder } from "../../../model/criteria.ts";
import type { Criterion } from "../../../model/dod.ts";
import { Matcher } from "../../../model/paths/matcher.ts";
import type { Pattern } from "../../../model/paths/pattern.ts";
import { shortened } from "../../../model/text.ts";
import type { Reading } from "../../framework.ts";
import { withUniqueIds } from "./criteria.ts";
import { FileIndex, indexOf } from "./file-index.ts";
import type { Mention } from "./mentions.ts";
import { baseName, isSeldomCommitted, looksLikeFile } from "./names.ts";
import { type Resolved, resolveAll } from "./resolve.ts";
import { type StepDraft, saysLeftOut } from "./steps.ts";
import { isWriting } from "./words.ts";

/** What a tool's reader finds in a task's documents, before the repository is consulted. */
export interface Draft {
  criteria: Criterion[];
  steps: StepDraft[];
  mentions: Mention[];
  /** The ids of the criteria that a line of a step cites. */
  citesIn?: (text: string) => string[];
  isClosedList?: boolean;
}

interface Target {
  path: string;
  mention: Mention;
}

export function completeReading(draft: Draft, files: readonly string[]): Reading {
  const repository = indexOf(files);
  const resolved = resolveAll(draft.mentions, repository);
  const targets = resolved.flatMap(({ mention, paths }) => paths.map((path) => ({ path, mention })));
  const written = writtenOf(targets, draft.steps);
  const granted = patternsOf(written);
  const removed = written.filter(({ mention }) => mention.intent === "remove");
  const criteria = withUniqueIds(draft.criteria);
  const parents = new Set(draft.steps.map(({ parent }) => parent));
  return {
    criteria,
    steps: stepsOf(draft, criteria, written, removed),
    granted,
    forbidden: forbiddenOf(targets, written, repository),
    removed: patternsOf(removed),
    isClosedList: draft.isClosedList === true && granted.length > 0,
    isDone:
      draft.steps.some(({ isTicked }) => isTicked) &&
      draft.steps.every((step) => step.isTicked || step.isOptional || parents.has(step)),
    unread: unreadOf(resolved),
  };
}

function writtenOf(targets: readonly Target[], steps: readonly StepDraft[]): Target[] {
  const inSteps = new Set(steps.flatMap(({ lines }) => lines));
  const kept = new Set(targets.filter(({ mention }) => !isWriting(mention.intent)).map(({ path }) => path));
  const writing = targets.filter(({ mention }) => isWriting(mention.intent));
  const holders = new FileIndex(writing.map(({ path }) => path.replace(/\/$/, "")));
  return writing.filter(({ path, mention }) => {
    if (mention.isDeclared) return true;
    if (mention.isImplied && /\*|\/$/.test(path)) return false;
    // A folder in which the plan names files only says where they are.
    if (path.endsWith("/") && holders.has(path) && mention.intent !== "remove") return false;
    return inSteps.has(mention.at) || mention.at.kind !== "code" || !kept.has(path);
  });
}

function forbiddenOf(targets: readonly Target[], written: readonly Target[], repository: FileIndex): Pattern[] {
  const writes = new FileIndex(written.map(({ path }) => path));
  const granted = new Matcher(patternsOf(written.filter(({ path }) => path.includes("*"))));
  const isPlain = ({ path, mention }: Target): boolean =>
    mention.intent === "forbid" && repository.has(path) && !writes.has(path) && !granted.matches(path);
  return patternsOf(
    targets.map((target) => ({ ...target, path: target.path.replace(/\/\*\*?$/, "/") })).filter(isPlain),
  );
}

function stepsOf({ steps, citesIn }: Draft, criteria: Criterion[], written: Target[], removed: Target[]): Step[] {
  const byLine = groupBy(written, ({ mention }) => mention.at);
  const find = criterionFinder(criteria);
  const gone = new Matcher(patternsOf(removed));
  const goneNames = new Set(removed.map(({ path }) => baseName(path)));
  const isOwed = ({ path, mention }: Target): boolean =>
    mention.intent === "create" &&
    mention.at.kind !== "code" &&
    looksLikeFile(path) &&
    !path.includes("*") &&
    !isSeldomCommitted(path) &&
    !gone.matches(path) &&
    !goneNames.has(baseName(path));
  const cited = new Map<StepDraft | undefined, string[]>();
  const read = steps.map((step): Step => {
    const own = unique(step.lines.flatMap(({ text }) => citesIn?.(text) ?? [])).flatMap((id) => find(id)?.id ?? []);
    const cites = own.length > 0 ? unique(own) : (cited.get(step.parent) ?? []);
    cited.set(step, cites);
    const owed = step.isOptional ? [] : step.lines.flatMap((line) => (isInDoubt(line) ? [] : (byLine.get(line) ?? [])));
    const { id, text, isTicked, start } = step;
    const files = patternsOf(step.lines.flatMap((line) => byLine.get(line) ?? []));
    return {
      id,
      text,
      path: start.path,
      line: start.line,
      isTicked,
      cites,
      files,
      creates: patternsOf(owed.filter(isOwed)),
    };
  });
  return withUniqueIds(read, (id) => id);
}

function isInDoubt(line: Mention["at"]): boolean {
  return (
    saysLeftOut(line) ||
    /\b(?:temp(?:orary|orarily)?|at runtime|throwaway|git-?ignored|not committed|e\.g\.|or (?:similar|equivalent|extend|add|update))|[`(] ?or `|\.\w+`? (?:if|when|on|unless) /i.test(
      line.text,
    )
  );
}

function unreadOf(resolved: readonly Resolved[]): Reading["unread"] {
  const doubtful = resolved.filter(({ mention, doubt }) => doubt !== undefined && isWriting(mention.intent));
  return [...groupBy(doubtful, ({ mention }) => `${mention.at.path}:${mention.line}`).values()].flatMap((same) =>
    same.slice(0, 1).map(({ mention: { at, line, text }, doubt }) => ({
      section: "scope" as const,
      text: at.kind === "code" ? text : shortened(at.text, 200),
      path: at.path,
      line,
      reason: doubt,
    })),
  );
}

/** One for each path, at its first mention. Braces are already expanded, so none is left to be read as a set. */
function patternsOf(targets: readonly Target[]): Pattern[] {
  const patterns = new Map<string, Pattern>();
  for (const { path: text, mention } of targets) {
    const alternatives = [{ path: text.replace(/\/$/, ""), wild: text.includes("*"), folder: text.endsWith("/") }];
    if (!patterns.has(text))
      patterns.set(text, { text, negated: false, alternatives, path: mention.at.path, line: mention.line });
  }
  return [...patterns.values()];
}
