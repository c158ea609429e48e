// What one task or job has lost: a check that is gone, ignored or retried, and the flags to compare.
import { folderOf } from "../../model/files.ts";
import { groupBy, remember } from "../../model/collections.ts";
import { listed, shortened } from "../../model/text.ts";
import { settingsOf } from "./commands.ts";
import { isCi } from "./config-files.ts";
import type { Run, Work } from "./runs.ts";
import type { Project, SettingSides, Weakening } from "./setting.ts";
import { rowOf } from "./table.ts";
import { type Line, type Task, labelOf } from "./task.ts";

export interface Comparison {
  lost: Weakening[];
  flags: SettingSides[];
}

interface Edit {
  old: Task;
  now?: Task;
  was: Work;
  is: Work;
  /** What the change adds to other tasks, where a check may have moved. */
  arrived: Pool;
  /** All that CI runs once the change is made. */
  remaining: () => Promise<Pool>;
  /** The task is a CI job, or its name says that it is a check. Any other task counts only if a check calls it. */
  isNamed: boolean;
  project: Project;
}

/** An index of runs by their text, tool and purpose. A run that is switched off is left out. */
export class Pool {
  readonly #runs = new Map<string, Run[]>();

  constructor(runs: readonly Run[] = []) {
    for (const run of runs) this.add(run);
  }

  add(run: Run): void {
    if (run.offAt) return;
    for (const by of ["text", "tool", "purpose"] as const)
      remember(this.#runs, `${by} ${run[by] ?? ""}`, () => []).push(run);
  }

  like(run: Partial<Run>, by: "text" | "tool" | "purpose"): Run[] {
    return this.#runs.get(`${by} ${run[by] ?? (by === "purpose" ? "" : "\0")}`) ?? [];
  }
}

const CHECKS = {
  tests: "the tests",
  lint: "the linter",
  types: "the type checker",
  coverage: "the coverage check",
  other: "a check",
};
const quoted = ({ words }: Run): string =>
  `"${shortened(
    words
      .join(" ")
      .replace(/^uses /, "")
      .trim(),
    60,
  )}"`;

export async function compareWork(edit: Edit): Promise<Comparison> {
  const { old, now, was, is, arrived } = edit;
  const [before, after] = [new Pool(was.runs), new Pool(is.runs)];
  const fresh = new Pool(is.runs.filter((run) => before.like(run, "text").length === 0));
  const lost = new Map<string, Weakening>();
  const say = (what: string, run: Run, at: Line | undefined, isDoubt: boolean, path = old.path): void => {
    // A task gets one finding of each kind, and a certain one comes first.
    const kind = what.slice(0, 12);
    if (lost.has(kind) && (isDoubt || !lost.get(kind)?.isDoubt)) return;
    lost.set(kind, {
      path,
      line: at?.(),
      message: `${labelOf(old)} ${what}.`,
      isDoubt,
      was: { path: run.path, line: run.line() },
    });
  };
  const rewritten = new Map<Run, Run[]>();

  for (const [run, ...twins] of groupBy(
    was.runs.filter(({ purpose, offAt }) => purpose && !offAt),
    ({ text }) => text,
  ).values()) {
    if (!run) continue;
    // A check may move to another task, but a script that is named after it, such as "test", must keep one of that
    // kind.
    const mustStay = now && !isCi(old.kind) && run.purpose?.startsWith(old.name.slice(0, 4)) && old.name !== "";
    const pools = mustStay && after.like(run, "purpose").length === 0 ? [fresh] : [fresh, arrived];
    const firstOf = (...lists: Run[][]): Run[] => lists.find((list) => list.length > 0) ?? [];
    const same = firstOf(after.like(run, "text"), ...pools.map((pool) => pool.like(run, "text")));
    const heirs = firstOf(
      same,
      ...(["tool", "purpose"] as const).flatMap((by) => pools.map((pool) => pool.like(run, by))),
    );
    const [heir] = heirs;
    if (!heir) {
      const off = is.runs.find(({ text, offAt }) => offAt && text === run.text);
      const isDoubt = await doubtOfLoss(edit, run, after, fresh);
      const what = run.tool || !run.purpose ? quoted(run) : `${CHECKS[run.purpose]}, ${quoted(run)}`;
      if (isDoubt !== undefined)
        say(now ? `no longer runs ${what}` : `is removed, and it ran ${what}`, run, off?.offAt ?? now?.line, isDoubt);
      continue;
    }
    if (same.length === 0 && heir.tool === run.tool) rewritten.set(run, heirs);
    const gains = (key: "ignoredAt" | "retriedAt" | "notOnPullsAt"): boolean =>
      [run, ...twins].some((one) => !one[key]) && heirs.every((one) => one[key]);
    const isGuess = (same.length === 0 && heir.tool !== run.tool) || (isCi(old.kind) && run.purpose === "other");
    if (gains("ignoredAt"))
      say(`passes even when ${heir.tool ?? quoted(heir)} fails`, run, heir.ignoredAt, isGuess, heir.path);
    else if (gains("retriedAt")) say(`tries ${quoted(heir)} again when it fails`, run, heir.retriedAt, true, heir.path);
    else if (gains("notOnPullsAt") && (await edit.remaining()).like(run, "text").every((one) => one.notOnPullsAt))
      say(`does not run ${quoted(heir)} for pull requests any more`, run, heir.notOnPullsAt, true, heir.path);
  }

  const [tests] = before.like({ purpose: "tests" }, "purpose");
  const dropped = now?.systems?.length ? old.systems?.filter((system) => !now.systems?.includes(system)) : undefined;
  if (
    tests &&
    dropped?.length &&
    (now?.systems?.length ?? 0) < (old.systems?.length ?? 0) &&
    arrived.like(tests, "tool").length === 0
  )
    say(`stops testing on ${listed(dropped)}`, tests, now?.line, true);
  const [first] = was.runs;
  if (first && now && is.runs.length === 0 && lost.size === 0 && edit.isNamed && !isCi(old.kind))
    say("no longer runs anything", first, now.line, false);

  const folder = isCi(old.kind) ? "" : folderOf(old.path);
  // A floor that is removed may now be enforced elsewhere, so it is a doubt. One that is removed with its check is not
  // reported again.
  const floors = is.limits.length > 0 ? was.limits : was.limits.map((limit) => ({ ...limit, isDoubt: true }));
  const isCompared = floors.length > 0 && (is.limits.length > 0 || (now !== undefined && lost.size === 0));
  const limits = isCompared ? [{ folder, before: floors, after: is.limits }] : [];
  return { lost: [...lost.values()], flags: [...limits, ...flagsOf(rewritten, arrived, folder)] };
}

/** For a check that is gone: true if the loss is doubtful, false if it is certain, and undefined if nothing is lost. */
async function doubtOfLoss(edit: Edit, run: Run, after: Pool, fresh: Pool): Promise<boolean | undefined> {
  const { old, now, isNamed, project, arrived } = edit;
  // Nothing is lost if the check could never fail, or if the files that it checked are deleted too.
  const named = run.text.split(" ").map((word) => word.replace(/^\.\/|\/\.\.\.$/g, ""));
  if (run.ignoredAt ?? named.some((word) => /[/.]/.test(word) && project.isDeleted(word))) return undefined;
  // A new command that cannot be followed may hold the check.
  const mayBeHidden = (now ? fresh : arrived)
    .like({}, "purpose")
    .some(({ text }) => !/^uses (actions\/|.*(setup|cache|install))/.test(text));
  if (mayBeHidden && (!isNamed || !run.tool)) return undefined;
  // So may a new check that is known only by its name, such as `yarn workspaces run check`.
  const mayBeDelegated = fresh.like({ purpose: "other" }, "purpose").length > 0;
  const isUnsure = mayBeHidden || mayBeDelegated || !run.tool || run.isConditional || (!now && project.deletesCode);
  if (!isCi(old.kind)) return isUnsure || after.like(run, run.purpose === "tests" ? "tool" : "purpose").length > 0;
  const remaining = await edit.remaining();
  const stays = (by: "text" | "tool"): boolean =>
    remaining.like(run, by).some((one) => !one.ignoredAt && (!one.notOnPullsAt || run.notOnPullsAt));
  if (stays("text")) return undefined;
  return isUnsure || stays("tool") || project.deletesCode || run.notOnPullsAt !== undefined;
}

/** The flags of the commands that were rewritten, tool by tool. */
function flagsOf(rewritten: Map<Run, Run[]>, arrived: Pool, folder: string): SettingSides[] {
  return [...groupBy(rewritten.keys(), ({ tool }) => tool).values()].map((olds) => {
    const [first] = olds;
    const heirs = new Map(
      (first ? [...(rewritten.get(first) ?? []), ...arrived.like(first, "tool")] : []).map((run) => [run.text, run]),
    );
    // If one command is split into several, we cannot tell whether together they still cover as much.
    const isSplit = heirs.size > olds.length;
    const [before = [], after = []] = [olds, [...heirs.values()]].map((runs) =>
      runs
        .flatMap(settingsOf)
        .filter(({ tool, key }) => !isSplit || /floor|ceiling/.test(rowOf(tool, key)?.direction ?? "floor")),
    );
    return { folder, before, after };
  });
}
