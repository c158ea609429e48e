import { uncommittedWrites } from "../change/commits.ts";
import { generatedOnBase } from "../evidence/git-patterns.ts";
import { type Write, caseKey } from "../model/files.ts";
import type { Resolution } from "../model/resolution.ts";
import { anchoredOnBase } from "../plans/mnm/guards.ts";
import { ProseSource } from "../plans/prose/source.ts";
import type { LoadedChange, Task } from "../plans/source.ts";
import { cataloguesOf } from "../tasks/catalogues.ts";
import { ownCatalogue } from "./own-tasks.ts";
import type { RememberedBounds } from "./recalled.ts";

/** The restrictions on writes, as plain data. `recallBounds` can answer from it until the next commit. */
export async function rememberableBounds(change: LoadedChange, { inForce }: Resolution): Promise<RememberedBounds> {
  const { around } = await ownCatalogue(change);
  const ownTests = inForce.flatMap(({ contract }) => contract.anchors?.tests.map(caseKey) ?? []);
  return {
    policy: change.policy.source,
    relocated: around.mnmFiles.relocated,
    inForce,
    markedGenerated: inForce.length > 0 ? await generatedOnBase(change) : [],
    anchored: [...anchoredOnBase(around).keys(), ...ownTests],
    projects: proseOf(change)?.projects ?? [],
  };
}

/** Where the planning tools keep their documents. */
export interface PlanPlaces {
  roots: string[];
  isDocument: (path: string) => boolean;
  /** The folders whose plans the base branch has archived. An agent is not held to those. */
  archived: ReadonlySet<string>;
}

/** Returns undefined if other files in the working tree could affect which version of a plan is in force. */
export async function planPlacesOf(change: LoadedChange): Promise<PlanPlaces | undefined> {
  const frameworks = proseOf(change)?.frameworks ?? [];
  const tasks = (await cataloguesOf(change)).flatMap((catalogue) => catalogue.tasks);
  // Until some work is committed, the first uncommitted file of it freezes a plan as it was last committed.
  const committed = change.commits.flatMap(({ isUncommitted, writes }) => (isUncommitted ? [] : writes));
  const isIn = (writes: readonly Write[], { changed }: Task): boolean =>
    writes.some(({ path }) => changed.includes(path));
  const isUnsettled = (task: Task): boolean => isIn(committed, task) && isIn(uncommittedWrites(change), task);
  if (!committed.some(({ kind }) => kind === "product") && tasks.some(isUnsettled)) return undefined;
  const live = new Set(tasks.flatMap((task) => (task.wasArchived ? [] : task.folder)));
  return {
    roots: frameworks.flatMap(({ roots }) => roots),
    isDocument: (path) => frameworks.some((one) => one.documentOf(path)),
    archived: new Set(tasks.flatMap(({ folder }) => (live.has(folder) ? [] : folder))),
  };
}

function proseOf({ sources }: LoadedChange): ProseSource | undefined {
  return sources.find((source) => source instanceof ProseSource);
}
