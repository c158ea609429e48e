import { groupBy, unique } from "../../../model/collections.ts";
import type { Step } from "../../../model/contract.ts";
import { criterionFinder } from "../../../model/criteria.ts";
import type { Criterion } from "../../../model/dod.ts";
import { Matcher } from "../../../model/paths/matcher.ts";
import type { Pattern } from "../../../model/paths/pattern.ts";
import { shortened } from "../../../model/text.ts";
import type { Reading } from "../../framework.ts";
import { FileIndex, indexOf, oddFilesOf } from "../file-index.ts";
import { withUniqueIds } from "../lenient/criteria.ts";
import type { PlacedMention } from "../lenient/mentions.ts";
import { type Resolved, resolveAll } from "../lenient/resolve.ts";
import { type StepDraft, onlyChecks, saysLeftOut, saysToRemove } from "../lenient/steps.ts";
import type { NestedLine } from "../outline/nesting.ts";
import { isWriting } from "../vocabulary/intents.ts";
import { baseName, looksLikeFile } from "../vocabulary/paths.ts";

/** What a tool's reader finds in a task's documents, before the repository is consulted. */
export interface Draft {
  criteria: Criterion[];
  steps: StepDraft[];
  /** Finding the names is most of the work of reading a plan, so it is put off until they are needed. */
  mentions: (oddFiles: ReadonlySet<string>) => PlacedMention[];
  /** The statements that must not be reworded unnoticed, if there are more of them than the criteria. */
  requirements?: Criterion[];
  /** The plan's status line says that it is done, whatever its check boxes show. */
  saysDone?: boolean;
  isDropped?: boolean;
  /** The ids of the criteria that a line of a step cites. */
  citesIn?: (text: string) => string[];
  isClosedList?: boolean;
}

type BareStep = Pick<Step, "id" | "text" | "path" | "line" | "isTicked" | "cites">;

/** A path from the repository's root, and the mention that stands for it. */
interface Target {
  path: string;
  mention: PlacedMention;
}

/**
 * Resolves the draft's names against the repository's `files`, and works out what the plan allows, forbids and must
 * deliver.
 */
export function completeReading(draft: Draft, files: readonly string[], project = ""): Reading {
  const repository = indexOf(files);
  const resolved = resolveAll(draft.mentions(oddFilesOf(files, project)), repository, project);
  const targets = resolved.flatMap(({ mention, paths }) => paths.map((path) => ({ path, mention })));
  const written = writtenOf(targets, draft.steps);
  const granted = patternsOf(written);
  const removed = written.filter(({ mention }) => mention.intent === "remove");
  const { criteria, steps } = outlineOf(draft);
  return {
    criteria,
    requirements: draft.requirements ?? criteria,
    steps: withFiles(steps, draft.steps, written, removed),
    granted,
    forbidden: forbiddenOf(targets, written, repository),
    removed: patternsOf(removed),
    isClosedList: draft.isClosedList === true && granted.length > 0,
    isDone: isDone(draft),
    unread: unreadOf(resolved),
  };
}

export function isDone({ steps, saysDone = false, isDropped = false }: Draft): boolean {
  if (saysDone || isDropped) return true;
  const parents = new Set(steps.map(({ parent }) => parent));
  return (
    steps.some(({ isTicked }) => isTicked) &&
    steps.every((step) => step.isTicked || step.isOptional || parents.has(step))
  );
}

/** Whether it plans anything. A note with no step, criterion or file does not, and neither does a dropped plan. */
export function isReal({ steps, criteria, isDropped }: Draft, read: () => Reading): boolean {
  return !isDropped && (steps.length + criteria.length > 0 || read().granted.length + read().forbidden.length > 0);
}

/** The criteria, and the steps with the criteria that they cite. */
export function outlineOf({ criteria: written, steps, citesIn }: Draft): { criteria: Criterion[]; steps: BareStep[] } {
  const criteria = withUniqueIds(written);
  const find = criterionFinder(criteria);
  const cited = new Map<StepDraft | undefined, string[]>();
  const read = steps.map((step): BareStep => {
    const own = unique(step.lines.flatMap(({ text }) => citesIn?.(text) ?? [])).flatMap((id) => find(id)?.id ?? []);
    const cites = own.length > 0 ? unique(own) : (cited.get(step.parent) ?? []);
    cited.set(step, cites);
    const { id, text, isTicked, start } = step;
    return { id, text, path: start.path, line: start.line, isTicked, cites };
  });
  return { criteria, steps: withUniqueIds(read, (id) => id) };
}

/** The ids of the criteria that are cited by ticked steps only. */
export function deliveredBy(steps: readonly BareStep[]): string[] {
  const open = new Set(steps.flatMap(({ isTicked, cites }) => (isTicked ? [] : cites)));
  return unique(steps.flatMap(({ cites }) => cites)).filter((id) => !open.has(id));
}

function writtenOf(targets: readonly Target[], steps: readonly StepDraft[]): Target[] {
  const inSteps = new Set(steps.flatMap(({ lines }) => lines));
  const kept = new Set(targets.filter(({ mention }) => !isWriting(mention.intent)).map(({ path }) => path));
  const writing = targets.filter(({ mention }) => isWriting(mention.intent));
  const holders = new FileIndex(writing.map(({ path }) => path.replace(/\/$/, "")));
  return writing.filter(({ path, mention }) => {
    if (mention.isDeclared) return true;
    if (mention.isImplied && /\*|\/$/.test(path)) return false;
    // If the plan names files inside a folder, the folder only gives their location, and is not allowed as a whole.
    if (path.endsWith("/") && holders.has(path) && mention.intent !== "remove") return false;
    // If the text says to leave a file alone, that overrules a drawn tree, unless the tree is part of a step.
    return inSteps.has(mention.at) || mention.at.kind !== "code" || !kept.has(path);
  });
}

/** A ban counts only for a path that exists, and that the plan nowhere says to write. */
function forbiddenOf(targets: readonly Target[], written: readonly Target[], repository: FileIndex): Pattern[] {
  const writes = new FileIndex(written.map(({ path }) => path));
  const granted = new Matcher(patternsOf(written.filter(({ path }) => path.includes("*"))));
  const isPlain = ({ path, mention }: Target): boolean =>
    mention.intent === "forbid" && repository.has(path) && !writes.has(path) && !granted.matches(path);
  return patternsOf(
    targets.map((target) => ({ ...target, path: target.path.replace(/\/\*\*?$/, "/") })).filter(isPlain),
  );
}

function withFiles(steps: BareStep[], drafts: readonly StepDraft[], written: Target[], removed: Target[]): Step[] {
  const byLine = groupBy(written, ({ mention }) => mention.at);
  const gone = new Matcher(patternsOf(removed));
  const goneNames = new Set(removed.map(({ path }) => baseName(path)));
  const isOwed = ({ path, mention }: Target): boolean =>
    mention.at.kind !== "code" &&
    looksLikeFile(path) &&
    !path.includes("*") &&
    !isSeldomCommitted(path) &&
    !gone.matches(path) &&
    !goneNames.has(baseName(path)) &&
    !isInDoubt(mention.at);
  return steps.map((step, index): Step => {
    const draft = drafts[index];
    const named = draft?.lines.flatMap((line) => byLine.get(line) ?? []) ?? [];
    // In a step that only runs or reads something, a file counts as written only if a verb says so.
    const own = draft && onlyChecks(draft) ? named.filter(({ mention }) => !mention.isImplied) : named;
    const owed = draft?.isOptional ? [] : own.filter(isOwed);
    return {
      ...step,
      files: patternsOf(own),
      isOptional: draft?.isOptional ?? false,
      owes: patternsOf(owed),
      creates: patternsOf(owed.filter(({ mention }) => mention.intent === "create")),
      removesFrom: patternsOf(own.filter(({ mention }) => saysToRemove(mention.at))),
    };
  });
}

/** Whether the line suggests that its file may never be committed. */
function isInDoubt(line: NestedLine): boolean {
  return (
    saysLeftOut(line) ||
    /\b(?:temp(?:orary|orarily)?|at runtime|throwaway|git-?ignored|not committed|e\.g\.|or (?:similar|equivalent|extend|add|update))|[`(] ?or `|\.\w+`? (?:if|when|on|unless) /i.test(
      line.text,
    )
  );
}

function unreadOf(resolved: readonly Resolved[]): Reading["unread"] {
  const doubtful = resolved.filter(({ mention, doubt }) => doubt !== undefined && isWriting(mention.intent));
  const byLine = groupBy(doubtful, ({ mention }) => `${mention.at.path}:${lineOf(mention)}`);
  return [...byLine.values()].flatMap((same) =>
    same.slice(0, 1).map(({ mention, doubt }) => {
      const text = mention.at.kind === "code" ? mention.text : shortened(mention.at.text, 200);
      return { section: "scope" as const, text, path: mention.at.path, line: lineOf(mention), reason: doubt };
    }),
  );
}

function lineOf({ line, at }: PlacedMention): number {
  return line ?? at.line;
}

/** Makes one pattern for each path, at its first mention. Any braces that are left are part of a name. */
function patternsOf(targets: readonly Target[]): Pattern[] {
  const patterns = new Map<string, Pattern>();
  for (const { path: text, mention } of targets) {
    const alternatives = [{ path: text.replace(/\/$/, ""), wild: text.includes("*"), folder: text.endsWith("/") }];
    if (!patterns.has(text))
      patterns.set(text, { text, negated: false, alternatives, path: mention.at.path, line: lineOf(mention) });
  }
  return [...patterns.values()];
}

/** Whether such a file is usually not committed, or is committed under a name that a tool generates. */
function isSeldomCommitted(path: string): boolean {
  return /(?:^|\/)(?:\.env(?!.*(?:example|sample|template))|(?:dist|build|out|output|target|coverage|node_modules|tmp|temp|logs?|\.venv|\.next|\.cache|migrations?|migrate|versions)\/|secrets?\.|credentials\.|\.gitkeep)|\.(?:local|log|db|sqlite3?|pem|key|tfvars|bak|tmp)(?:\.|$)|\[/.test(
    path,
  );
}
