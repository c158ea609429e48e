import type { OpenChange } from "../../change/change.ts";
import { readLog } from "../../git/changes.ts";
import { unique } from "../../model/collections.ts";
import { MODE } from "../../model/files.ts";
import { didYouMean } from "../../model/nearest.ts";
import type { Absence } from "../../model/resolution.ts";
import { listed, nameKey } from "../../model/text.ts";
import type { Framework } from "../framework.ts";
import type { Assuming, Assumption, Catalogue, Revision, RevisionOptions, Revisions } from "../source.ts";
import { coverage, recentTasks } from "./recent.ts";
import { CONVENTIONS, readRevisions } from "./revisions.ts";
import { type ProseTask, Shelf, plansAmong } from "./shelf.ts";

export class ProseCatalogue implements Catalogue<ProseTask> {
  readonly conventions = CONVENTIONS;
  readonly tasks: ProseTask[];
  readonly notes: ReadonlySet<string>;
  readonly isAskedFor: boolean;

  private constructor(readonly shelf: Shelf) {
    this.tasks = shelf.tasks;
    this.notes = shelf.notes;
    this.isAskedFor = shelf.change.policy.source.file.plans !== undefined;
  }

  static async of(change: OpenChange, frameworks: readonly Framework[]): Promise<ProseCatalogue> {
    const added = [...change.net.values()].flatMap(({ path, oldMode }) => (oldMode === MODE.absent ? path : []));
    const files = [...(await change.repo.listFiles(change.span.base, "")), ...added];
    return new ProseCatalogue(new Shelf(change, frameworks, files));
  }

  idOf({ id }: ProseTask): string {
    return id;
  }

  /** By id, which is exact, or else by what the tool calls a task or a group of them. */
  named(names: readonly string[]): ProseTask[] {
    const isFolderOrFile = (path: string, name: string): boolean =>
      `${nameKey(path)}/`.startsWith(`${name.replace(/\/$/, "")}/`);
    return unique(
      names.map(nameKey).flatMap((name) => {
        const exact = this.tasks.filter(({ id }) => nameKey(id) === name);
        if (exact.length > 0) return exact;
        return this.tasks.filter(
          ({ id, framework, merged }) =>
            framework.aliasesOf?.(id).some((alias) => nameKey(alias) === name) === true ||
            (name.includes("/") && merged.some(({ path }) => isFolderOrFile(path, name))),
        );
      }),
    );
  }

  namedInSubjects(subjects: readonly string[]): ProseTask[] {
    return this.tasks.filter((task) => subjects.some((subject) => isNamedIn(subject, task)));
  }

  async liveAmong(tasks: readonly ProseTask[]): Promise<ProseTask[]> {
    return (await this.shelf.unfinished(tasks)).map(({ task }) => task);
  }

  /** The recent plan that names most of the work. */
  async assume(work: readonly string[], { expectsWork, keepsFinishedTask }: Assuming): Promise<Assumption<ProseTask>> {
    const { shelf } = this;
    const recent = (await recentTasks(shelf)).filter(({ reading }) => keepsFinishedTask || !shelf.looksDone(reading));
    const scored = recent.map(({ task, reading }) => ({ task, score: coverage(reading, work) }));
    const [best] = scored.toSorted((a, b) => b.score - a.score);
    if (best && (best.score > 0 || (expectsWork && recent.length === 1))) {
      const guess = `Nothing names a task, so this is a guess: ${best.task.id} is the recent plan that best covers the change. Name it with "Mnm-Task: <task>".`;
      return { tasks: [best.task], guess };
    }
    const tools = listed(shelf.frameworks.map(({ name }) => name));
    const message = `No plan of ${tools} covers this change: it touches and names none, and no recent one names any of its files.`;
    const fix =
      'Commit the plan with the work, or name it with a line "Mnm-Task: <task>" in a commit or the pull request\'s description. ' +
      "If such changes need no plan, leave them out with the policy's governs or exempt, or lower contract-missing under its rules.";
    return { absence: { message, fix } };
  }

  /** An agent may finish one plan and go straight on to the next. */
  async following(chosen: readonly ProseTask[], upcoming: readonly string[]): Promise<ProseTask[]> {
    const { shelf } = this;
    const recent = await recentTasks(shelf);
    const started = recent.filter(({ task, reading }) => !chosen.includes(task) && coverage(reading, upcoming) > 0);
    if (started.length === 0) return [];
    const commit = shelf.change.span.result;
    const readings = await shelf.read(chosen.map((task) => ({ task, commit, documents: task.merged })));
    return readings.every(({ isDone }) => isDone) ? started.map(({ task }) => task) : [];
  }

  explainAbsence(wanted: string | ProseTask): Absence {
    const name = typeof wanted === "string" ? wanted : wanted.id;
    const ids = this.tasks.map(({ id }) => id);
    const fix = `${didYouMean(name, ids)}mnm-gate tasks lists them.`;
    return { message: `No plan is named "${name}".`, fix, isMisnamed: true };
  }

  revisionsOf(task: ProseTask, options: RevisionOptions): Promise<Revisions> {
    return readRevisions(this.shelf, task, options);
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
    const { change, frameworks } = this.shelf;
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

function isNamedIn(subject: string, { id, framework }: ProseTask): boolean {
  // An id of one word, such as "auth", is as likely a word of the subject's own unless it is the commit's scope.
  const isSpelt =
    subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes(`(${id})`));
  return isSpelt || (framework.isNamedIn?.(subject, id) ?? false);
}
