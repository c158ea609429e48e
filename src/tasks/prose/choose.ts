import { readLog } from "../../git/changes.ts";
import { readDeepEnough } from "../../git/shallow.ts";
import { unique } from "../../model/collections.ts";
import { isProduct } from "../../model/files.ts";
import { didYouMean } from "../../model/nearest.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import type { Absence } from "../../model/resolution.ts";
import { listed, nameKey } from "../../model/text.ts";
import type { Reading } from "../../plans/framework.ts";
import type { Stance } from "../stance.ts";
import { declaredNames, nameInBranch } from "../timeline.ts";
import { type Catalogue, type ProseTask, isArchived } from "./catalogue.ts";

const MOST_TASKS = 50;
/** A plan is recent if it is among so many that the base's last landings wrote to. */
const RECENT = { tasks: 12, landings: 200 };

export interface ProseChoice {
  tasks: ProseTask[];
  isGuess?: boolean;
  absence?: Absence;
}

interface Candidate {
  task: ProseTask;
  reading: Reading;
}

/** The tasks that a change works on. `planOnly`: it has no work for a plan to cover. */
export async function chooseProse(
  catalogue: Catalogue,
  stance: Stance,
  upcoming: readonly string[],
  planOnly: boolean,
): Promise<ProseChoice> {
  const { request, context, commits, net } = catalogue.change;
  const given = request.task === undefined ? declaredNames(catalogue.change) : [request.task];
  const unknown = given.find((name) => named(catalogue, [name]).length === 0);
  if (unknown !== undefined) {
    const hint = didYouMean(
      unknown,
      catalogue.tasks.map(({ id }) => id),
    );
    return {
      tasks: [],
      absence: {
        message: `No plan is named "${unknown}".`,
        fix: `${hint}mnm-gate tasks lists them.`,
        isMisnamed: true,
      },
    };
  }
  if (given.length > 0) return { tasks: named(catalogue, given).slice(-MOST_TASKS) };

  const touched = catalogue.tasks.filter(({ isTouched }) => isTouched);
  if (planOnly) return { tasks: touched.slice(-MOST_TASKS) };
  const subjects = unique(commits.map(({ subject }) => subject));
  const bySubject = catalogue.tasks.filter(
    (task) => !task.isTouched && subjects.some((subject) => isNamedIn(subject, task)),
  );
  const byBranch = touched.length > 0 ? [] : named(catalogue, nameInBranch(context.branch ?? request.branch));
  // A change may finish one plan and be in the middle of the next, which only its commits name so far.
  const open = (await unfinished(catalogue, unique([...byBranch, ...bySubject]).slice(-MOST_TASKS))).map(
    ({ task }) => task,
  );
  const over = touched.length + open.length === 0 && stance.keepsFinishedTask ? [...byBranch, ...bySubject] : [];
  const chosen = unique([...withoutArchiving(touched), ...open, ...over]).slice(-MOST_TASKS);
  if (chosen.length > 0) {
    const next = upcoming.length > 0 ? await recentTasks(catalogue) : [];
    const started = next.filter(({ task, reading }) => !chosen.includes(task) && coverage(reading, upcoming) > 0);
    const isOver = started.length > 0 && (await areDone(catalogue, chosen));
    return { tasks: [...chosen, ...(isOver ? started.map(({ task }) => task) : [])] };
  }

  const work = [...[...net.values()].flatMap(({ path, kind }) => (isProduct(kind) ? path : [])), ...upcoming];
  const recent = (await recentTasks(catalogue)).filter(
    (one) => stance.keepsFinishedTask || !looksDone(catalogue, one.reading),
  );
  const scored = recent.map(({ task, reading }) => ({ task, score: coverage(reading, work) }));
  const [best] = scored.toSorted((a, b) => b.score - a.score);
  if (best && (best.score > 0 || (stance.expectsWork && recent.length === 1)))
    return { tasks: [best.task], isGuess: true };
  const tools = listed(catalogue.change.layout.frameworks.map(({ name }) => name));
  const message = `No plan of ${tools} covers this change: it touches and names none, and no recent one names any of its files.`;
  const fix =
    'Commit the plan with the work, or name it with a line "Mnm-Task: <task>" in a commit or the pull request\'s description. ' +
    "If such changes need no plan, leave them out with the policy's governs or exempt, or lower contract-missing under its rules.";
  return { tasks: [], absence: { message, fix, isForOtherTool: true } };
}

/** By id, which is exact, or else by what the tool calls a task or a group of them. */
function named({ tasks }: Catalogue, names: readonly string[]): ProseTask[] {
  const isFolderOrFile = (path: string, name: string): boolean =>
    `${nameKey(path)}/`.startsWith(`${name.replace(/\/$/, "")}/`);
  return unique(
    names.map(nameKey).flatMap((name) => {
      const exact = tasks.filter(({ id }) => nameKey(id) === name);
      if (exact.length > 0) return exact;
      return tasks.filter(
        ({ id, framework, merged }) =>
          framework.aliasesOf?.(id).some((alias) => nameKey(alias) === name) === true ||
          (name.includes("/") && merged.some(({ path }) => isFolderOrFile(path, name))),
      );
    }),
  );
}

function isNamedIn(subject: string, { id, framework }: ProseTask): boolean {
  // An id of one word, such as "auth", is as likely a word of the subject's own unless it is the commit's scope.
  const isSpelt =
    subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes(`(${id})`));
  return isSpelt || (framework.isNamedIn?.(subject, id) ?? false);
}

/** A milestone's end moves every plan at once, and the work beside that belongs to those that stay. */
function withoutArchiving(touched: readonly ProseTask[]): readonly ProseTask[] {
  const staying = touched.filter(({ merged }) => merged.length > 0 && !isArchived(merged));
  return touched.length > MOST_TASKS && staying.length > 0 ? staying : touched;
}

async function unfinished(catalogue: Catalogue, tasks: readonly ProseTask[]): Promise<Candidate[]> {
  const live = tasks.filter(({ onBase }) => !isArchived(onBase));
  const readings = await catalogue.readOnBase(live);
  return live.flatMap((task, index) => (readings[index]?.isDone === false ? { task, reading: readings[index] } : []));
}

async function areDone(catalogue: Catalogue, tasks: readonly ProseTask[]): Promise<boolean> {
  const commit = catalogue.change.span.result;
  const readings = await catalogue.read(tasks.map((task) => ({ task, commit, documents: task.merged })));
  return readings.every(({ isDone }) => isDone);
}

/** Some tools never tick a box, and a hook must not hold an agent to last month's plan. */
export function looksDone({ files, change }: Catalogue, { steps }: Reading): boolean {
  const creates = steps.flatMap((step) => step.creates);
  const isThere = (path: string): boolean => !change.net.has(path) && files.includes(path);
  return creates.length > 0 && !steps.some(({ isTicked }) => isTicked) && creates.every(({ text }) => isThere(text));
}

/** Those that are not finished, the newest first. */
async function recentTasks(catalogue: Catalogue): Promise<Candidate[]> {
  const { repo, span, layout } = catalogue.change;
  if (catalogue.tasks.length <= RECENT.tasks / 4) return unfinished(catalogue, catalogue.tasks.toReversed());
  const selection = [
    "--first-parent",
    "--diff-merges=first-parent",
    "--sparse",
    `--max-count=${RECENT.landings}`,
    span.base,
  ];
  const roots = layout.frameworks.flatMap((framework) => framework.roots);
  const landings = await readDeepEnough(
    repo,
    () => readLog(repo, selection, { paths: roots }),
    (found) => found.length < RECENT.landings,
  );
  const recent = new Set<ProseTask>();
  for (const { path } of landings.flatMap(({ writes }) => writes.toReversed())) {
    const task = recent.size < RECENT.tasks ? catalogue.taskOf(path) : undefined;
    if (task && !isArchived(task.onBase)) recent.add(task);
  }
  return unfinished(catalogue, [...recent]);
}

function coverage({ granted }: Reading, paths: readonly string[]): number {
  const matcher = new Matcher(granted);
  return paths.filter((path) => matcher.matches(path)).length;
}
