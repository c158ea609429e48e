import { readLog } from "../../git/changes.ts";
import type { Criterion } from "../../model/dod.ts";
import type { FrameworkName } from "../../model/frameworks.ts";
import type { InForce } from "../../model/resolution.ts";
import { byCodeUnit } from "../../model/text.ts";
import type { OpenChange } from "../../evidence/change.ts";
import type { ProseTask } from "./catalogue.ts";
import { looksDone } from "./choose.ts";
import { contractOf } from "./contract.ts";
import { readVersions } from "./in-force.ts";
import { catalogueOf, unapproved } from "./resolve.ts";

export interface ProseStanding {
  source: FrameworkName;
  /** The paths of its documents. */
  documents: string[];
  /** In its latest version. */
  inForce: InForce;
  /** The criteria that the base branch has not delivered. */
  owed: Criterion[];
}

/** Every plan that the base branch would have with this change, by path. */
export async function surveyProse(change: OpenChange): Promise<ProseStanding[]> {
  const catalogue = await catalogueOf(change);
  const plansOf = ({ merged }: ProseTask): string[] => merged.flatMap(({ path, isRecord }) => (isRecord ? [] : path));
  const tasks = catalogue.tasks
    .filter((task) => plansOf(task).length > 0)
    .sort((a, b) => byCodeUnit(plansOf(a)[0] ?? "", plansOf(b)[0] ?? ""));
  return (await readVersions(catalogue, tasks)).map((one) => {
    const contract = contractOf([one], ({ merged }) => merged);
    const finished = one.isFinished || looksDone(catalogue, one.onBase);
    const inForce = { ...unapproved(contract, [one]), finished };
    const owed = finished ? [] : contract.dod.criteria.filter(({ id }) => !inForce.delivered.includes(id));
    return { source: one.task.framework.name, documents: plansOf(one.task), inForce, owed };
  });
}

/** For each document, the commit with which its task came to the base branch or, until then, to this branch. */
export async function firstCommits(change: OpenChange): Promise<Map<string, string>> {
  const { repo, span, layout, commits } = change;
  const catalogue = await catalogueOf(change);
  const selection = ["--first-parent", "--diff-merges=first-parent", "--reverse", span.base];
  const landings = await readLog(repo, selection, { paths: layout.frameworks.flatMap(({ roots }) => roots) });
  const first = new Map<ProseTask, string>();
  for (const { oid, writes } of [...landings, ...commits]) {
    for (const task of writes.flatMap(({ path }) => catalogue.taskOf(path) ?? []))
      if (oid !== undefined && !first.has(task)) first.set(task, oid);
  }
  return new Map([...first].flatMap(([{ merged }, oid]) => merged.map(({ path }) => [path, oid] as const)));
}
