import { shortened } from "../../../model/text.ts";
import { withoutBold } from "../outline/inline.ts";
import { type NestedLine, inherit } from "../outline/nesting.ts";
import { intentOfVerb } from "../vocabulary/intents.ts";

/** A step as written, before its files are known. */
export interface StepDraft {
  id: string;
  text: string;
  start: NestedLine;
  /** Its own lines, without those of the steps under it. */
  lines: NestedLine[];
  parent?: StepDraft;
  isTicked: boolean;
  /** It is optional, or says that it was left out. */
  isOptional: boolean;
}

const TASK_HEADING =
  /^[^\p{L}\d]{0,6}((?:task|tarea|tarefa|tâche|задача|任务|タスク) ?[A-Z]?\d[\w.-]{0,12}|T\d{2,4}[a-z]?)/iu;
const BOX_ID = /^\[?(T-?\d{1,4}[a-z]?|(?:(?:sub)?task )?\d{1,3}(?:\.\d{1,3}){0,4}[a-z]?)(?=[\].:\s])/i;
const LEFT_OUT =
  /^~~|^\S{1,12} ~~|(?:[([—–:*_-]|\.) ?(?:optional(?:ly)?|skip(?:ped)?|deferred|cancell?ed|n\/a|not (?:needed|required|applicable|created|done)|won['’]t|obsolete|superseded|descoped|dropped|merged into|moved to|covered (?:by|in))\b|^optional|\b(?:skipped|deferred|instead|if (?:needed|necessary|required|applicable|not|missing|it does))\b|スキップ|任意|可选|跳过/i;

export function isTaskHeading({ kind, text }: NestedLine): boolean {
  return kind === "heading" && TASK_HEADING.test(text);
}

export function startsStep(line: NestedLine): boolean {
  return line.box !== undefined || isTaskHeading(line);
}

export function saysLeftOut({ text }: NestedLine): boolean {
  return LEFT_OUT.test(text);
}

/** Whether the step's first word is one such as "Run" or "Verify". */
export function onlyChecks({ text }: StepDraft): boolean {
  const words = text.replace(/\[[^[\]]{0,20}\]/g, "").split(/[\s:：]+/, 6);
  const verb = words.find((word) => /^\p{L}[\p{L}-]+$/u.test(word) && !/^(?:task|step|subtask)$/i.test(word));
  return intentOfVerb(verb ?? "") === "read";
}

export function saysToRemove({ text }: NestedLine): boolean {
  return /(?<!(?:\bnot|never|n['’]t|without) (?:\w+ )?)\b(?:remove|delete|drop|retire)\b(?![-_./])|削除|删除|移除/i.test(
    text,
  );
}

/**
 * A step is a check box or a "Task 1" heading. Boxes with no id under such a heading belong to it, and decide whether
 * it is ticked.
 */
export function stepsIn(lines: readonly NestedLine[], isStart = startsStep): StepDraft[] {
  const steps: StepDraft[] = [];
  const byId = new Map<string, StepDraft>();
  inherit<StepDraft | undefined>(lines, undefined, (line, above) => {
    const text = withoutBold(line.text);
    const id = (line.kind === "heading" ? TASK_HEADING : BOX_ID).exec(text)?.[1]?.replace(/\.$/, "");
    if (!isStart(line) || (line.kind !== "heading" && id === undefined && above?.start.kind === "heading")) {
      above?.lines.push(line);
      return above;
    }
    // Kiro does not indent step 1.1 under step 1, so the parent is also found by its id.
    const parent = above ?? byId.get(id?.replace(/\.?[^.]+$/, "") ?? "");
    const isOptional = line.isStarred === true || parent?.isOptional === true || saysLeftOut(line);
    const name = id ?? shortened(text, 60);
    const step = { id: name, text, start: line, lines: [line], parent, isTicked: false, isOptional };
    steps.push(step);
    if (id !== undefined) byId.set(id, step);
    return step;
  });
  for (const step of steps) {
    const boxes = (step.start.box === undefined ? step.lines : [step.start]).flatMap(({ box }) => box ?? []);
    step.isTicked = boxes.length > 0 ? boxes.every((box) => /[x✓✔✅]/i.test(box)) : step.text.includes("✅");
  }
  return steps;
}
