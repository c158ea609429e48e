import type { OpenChange } from "../../change/change.ts";
import { readLog } from "../../git/changes.ts";
import type { Repository } from "../../git/repository.ts";
import { unique } from "../../model/collections.ts";
import { isManifest } from "../../model/dependencies.ts";
import { MODE } from "../../model/files.ts";
import { didYouMean } from "../../model/nearest.ts";
import { isLockfile } from "../../model/paths/lockfiles.ts";
import { isDoc } from "../../model/paths/nearness.ts";
import type { Absence } from "../../model/resolution.ts";
import { listed, nameKey } from "../../model/text.ts";
import type { Framework } from "../framework.ts";
import { deliveredBy, isDone, outlineOf } from "../markdown/prose/reading.ts";
import type { Assuming, Assumption, Catalogue, Revision, RevisionOptions, Revisions, Standing } from "../source.ts";
import { isTelling, plansNaming } from "./recent.ts";
import { findRenames } from "./renames.ts";
import { CONVENTIONS, readRevisions } from "./revisions.ts";
import { type ProseTask, Shelf, isArchived, plansAmong } from "./shelf.ts";

const HOW_TO_NAME = 'name it with a line "Mnm-Task: <task>" in a commit or the pull request\'s description';
/** Only this many documents are sampled. If they are all empty, the repository is taken not to use the tool. */
const MOST_SAMPLED = 50;

/** Whether the commit holds a plan with some content, and not only a tool's folder or a note. */
export async function hasRealPlan(
  repo: Repository,
  commit: string,
  frameworks: readonly Framework[],
): Promise<boolean> {
  const change = { repo, net: new Map(), span: { base: commit, result: commit } };
  const files = await repo.listFiles(commit, "");
  const sample: string[] = [];
  for (const path of files.toReversed())
    if (sample.length < MOST_SAMPLED && frameworks.some((one) => one.documentOf(path))) sample.push(path);
  const shelf = new Shelf(change, frameworks, files, sample);
  for (const task of shelf.tasks) if ((await shelf.real([task])).length > 0) return true;
  return false;
}

export class ProseCatalogue implements Catalogue<ProseTask> {
  readonly conventions = CONVENTIONS;
  readonly tasks: ProseTask[];
  readonly notes: ReadonlySet<string>;
  readonly isAskedFor: boolean;

  private constructor(
    readonly change: OpenChange,
    readonly shelf: Shelf,
  ) {
    const { file } = change.policy.source;
    this.tasks = shelf.tasks;
    this.notes = shelf.notes;
    this.isAskedFor = (file.plans ?? file["plan-files"]) !== undefined;
  }

  static async of(change: OpenChange, frameworks: readonly Framework[]): Promise<ProseCatalogue> {
    const added = [...change.net.values()].flatMap(({ path, oldMode }) => (oldMode === MODE.absent ? path : []));
    const shelf = new Shelf(change, frameworks, [...(await change.repo.listFiles(change.span.base, "")), ...added]);
    for (const [from, to] of await findRenames(shelf)) shelf.rename(from, to);
    return new ProseCatalogue(change, shelf);
  }

  idOf({ id }: ProseTask): string {
    return id;
  }

  /** Finds tasks by their exact id, or else by what the tool calls a task or a group of tasks. */
  named(names: readonly string[]): ProseTask[] {
    const isFolderOrFile = (path: string, name: string): boolean =>
      `${nameKey(path)}/`.startsWith(`${name.replace(/\/$/, "")}/`);
    return unique(
      names.map(nameKey).flatMap((name) => {
        const exact = this.tasks.filter(({ id }) => nameKey(id) === name);
        if (exact.length > 0) return exact;
        return this.tasks.filter(
          (task) =>
            aliasesOf(task).some((alias) => nameKey(alias) === name) ||
            (/\/|\.md$/.test(name) && task.merged.some(({ path }) => isFolderOrFile(path, name))),
        );
      }),
    );
  }

  namedByBranch(names: readonly string[]): ProseTask[] {
    const named = this.named(names);
    const fits = (task: ProseTask): boolean =>
      names.some((name) => namesOf(task).some((own) => task.framework.isNamedByBranch?.(name, own)));
    return named.length > 0 ? named : this.tasks.filter(fits);
  }

  namedInSubjects(subjects: readonly string[]): ProseTask[] {
    return this.tasks.filter((task) => subjects.some((subject) => isNamedIn(subject, task)));
  }

  realAmong(tasks: readonly ProseTask[]): Promise<ProseTask[]> {
    return this.shelf.real(tasks);
  }

  liveAmong(tasks: readonly ProseTask[]): Promise<ProseTask[]> {
    return this.shelf.unfinished(tasks);
  }

  async standingsOf(tasks: readonly ProseTask[]): Promise<Standing<ProseTask>[]> {
    const commit = this.change.span.base;
    const live = tasks.filter(({ onBase }) => !isArchived(onBase));
    const drafts = await this.shelf.drafts(live.map((task) => ({ task, commit, documents: task.onBase })));
    return tasks.map((task) => {
      const draft = drafts[live.indexOf(task)];
      if (!draft || isDone(draft) || this.shelf.looksDone(draft, task)) return { task, isFinished: true, owed: [] };
      const { criteria, steps } = outlineOf(draft);
      const delivered = deliveredBy(steps);
      return { task, isFinished: false, owed: criteria.filter(({ id }) => !delivered.includes(id)) };
    });
  }

  /** Guesses the recent plan that names at least half of the changed code or, before any work, the only open plan. */
  async assume(
    work: readonly string[],
    { expectsWork, guessesPlans }: Assuming<ProseTask>,
  ): Promise<Assumption<ProseTask>> {
    // Nearly every plan names some manifest, doc or test, so those tell nothing about whose work this is.
    const code = unique(work).filter(
      (path) => this.change.layout.kindOf(path) === "product" && !isDoc(path) && !isManifest(path) && !isLockfile(path),
    );
    const isUnstarted = expectsWork && work.length === 0;
    const isAsked = guessesPlans && (code.length > 0 || isUnstarted);
    const covering = isAsked ? await plansNaming(this.shelf, code, code.length / 2) : [];
    const [best, second] = covering.filter((one) => isUnstarted || isTelling(one));
    if (best && !(isUnstarted && second)) {
      const guess = `Nothing names a task, so this is a guess, which gives warnings at most: ${best.task.id} is the recent plan that best covers the change.`;
      return { tasks: [best.task], guess: `${guess} If that is right, ${HOW_TO_NAME}.` };
    }
    const tools = unique(this.shelf.frameworks.map(({ name }) => (name === "markdown" ? "plan-files" : name)));
    const message = `No plan of ${listed(tools)} covers this change: it touches and names none, and no recent one names half of its code.`;
    const fix =
      `If the work has a plan, commit that with it, or ${HOW_TO_NAME}. ` +
      "If such changes need no plan, leave them out with the policy's governs or exempt, or lower contract-missing under its rules.";
    return { absence: { message, fix } };
  }

  /** An agent may finish one plan and go straight on to the next. */
  async following(chosen: readonly ProseTask[], upcoming: readonly string[]): Promise<ProseTask[]> {
    const commit = this.change.span.result;
    const drafts = await this.shelf.drafts(chosen.map((task) => ({ task, commit, documents: task.merged })));
    if (!drafts.every(isDone)) return [];
    return (await plansNaming(this.shelf, upcoming, 1)).flatMap(({ task }) => (chosen.includes(task) ? [] : task));
  }

  explainAbsence(wanted: string | ProseTask): Absence {
    const name = typeof wanted === "string" ? wanted : wanted.id;
    if (this.named([name]).length > 0) {
      const message = `The plan "${name}" is empty or was dropped, so it covers no change.`;
      return { message, fix: "Give it steps, or name another plan.", isMisnamed: true };
    }
    const ids = this.tasks.map(({ id }) => id);
    const fix = `${didYouMean(name, ids)}mnm-gate tasks lists them.`;
    return { message: `No plan is named "${name}".`, fix, isMisnamed: true };
  }

  revisionsOf(task: ProseTask, options: RevisionOptions): Promise<Revisions> {
    return readRevisions(this.change, this.shelf, task, options);
  }

  async documentsAt({ merged }: ProseTask, commit: string): Promise<Map<string, Revision | undefined>> {
    const documents = new Map<string, Revision | undefined>();
    for (const { path } of plansAmong(merged)) {
      const entry = await this.shelf.change.repo.entryAt(commit, path);
      documents.set(path, entry && { ...entry, path });
    }
    return documents;
  }

  async firstCommits(tasks: readonly ProseTask[]): Promise<(string | undefined)[]> {
    const { change } = this;
    const { frameworks } = this.shelf;
    const selection = ["--first-parent", "--diff-merges=first-parent", "--reverse", change.span.base];
    const landings = await readLog(change.repo, selection, { paths: frameworks.flatMap(({ roots }) => roots) });
    const first = new Map<ProseTask, string>();
    for (const { oid, writes } of [...landings, ...change.commits.filter(({ isUncommitted }) => !isUncommitted)]) {
      for (const task of writes.flatMap(({ path }) => this.shelf.taskOf(path) ?? []))
        if (!first.has(task)) first.set(task, oid);
    }
    return tasks.map((task) => first.get(task));
  }
}

/** A renamed plan still goes by its old name. */
function namesOf({ name, formerName }: ProseTask): string[] {
  return formerName === undefined ? [name] : [name, formerName];
}

function aliasesOf(task: ProseTask): string[] {
  const { framework } = task;
  return namesOf(task).flatMap((name) => [
    name,
    framework.idOf?.(name) ?? name,
    ...(framework.aliasesOf?.(name) ?? []),
  ]);
}

function isNamedIn(subject: string, task: ProseTask): boolean {
  const { framework } = task;
  return namesOf(task).some((name) => {
    const id = framework.idOf?.(name) ?? name;
    // A one-word id, such as "auth", could be an ordinary word of the subject. So it counts only as a scope, as in
    // "fix(auth)".
    const isSpelt =
      subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes(`(${id})`));
    return isSpelt || (framework.isNamedIn?.(subject, name) ?? false);
  });
}
