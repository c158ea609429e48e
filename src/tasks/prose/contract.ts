import { posix } from "node:path";
import { groupBy } from "../../model/collections.ts";
import type { Contract, Prose } from "../../model/contract.ts";
import { MODE, caseKey } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import type { Reading } from "../../sources/frameworks/framework.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ProseVersions } from "./in-force.ts";

/** The tasks as one contract: their union, each in the version that `pick` gives. */
export function contractOf(
  catalogue: Catalogue,
  all: readonly ProseVersions[],
  pick: (versions: ProseVersions) => Reading,
  generated: Pattern[] = [],
): Contract {
  const idIn = ({ task }: ProseVersions, id: string): string => (all.length > 1 ? `${task.id}/${id}` : id);
  const readings = all.map(pick);
  const criteria = all.flatMap((one) =>
    pick(one).criteria.map((criterion) => ({ ...criterion, id: idIn(one, criterion.id), ownId: criterion.id })),
  );
  const known = new Set(criteria.map(({ id }) => id));
  const steps = all.flatMap((one) =>
    pick(one).steps.flatMap(({ cites, files }) => cites.map((id) => ({ id: idIn(one, id), files }))),
  );
  const mappings = [...groupBy(steps, ({ id }) => id)].flatMap(([id, citing]) =>
    known.has(id) ? { id, files: distinct(citing.flatMap(({ files }) => files)) } : [],
  );
  const allowlist = distinct(readings.flatMap(({ granted }) => granted));
  const [first] = all.flatMap(({ task }) => [...task.merged, ...task.onBase].filter(({ isRecord }) => !isRecord));
  const planPath = readings.flatMap((reading) => reading.steps)[0]?.path ?? allowlist[0]?.path ?? first?.path ?? "";
  const ticked = all.flatMap((one) =>
    tickedBy(catalogue, one).map((step) => ({ ...step, cites: step.cites.map((id) => idIn(one, id)) })),
  );
  return {
    task: all.map(({ task }) => task.id).join(" + "),
    folder: posix.dirname(planPath),
    dod: {
      path: criteria[0]?.path ?? planPath,
      criteria,
      scope: [],
      deny: distinct(readings.flatMap(({ forbidden }) => forbidden)),
      generated,
      inertLines: readings.flatMap(({ unread }) => unread),
    },
    // Of what was read and not of the bytes, which every tick changes.
    dodHashes: [
      sha256(JSON.stringify([criteria.map(({ id, text }) => [id, text]), allowlist.map(({ text }) => text)])),
    ],
    plan: {
      path: planPath,
      allowlist,
      mappings,
      filesToTouch: [],
      verifyOnly: [],
      filesToDelete: readings.flatMap(({ removed }) => removed),
    },
    planPath,
    needsPlan: false,
    anchors: [],
    anchorsPath: "",
    anchoredTests: [],
    manifest: [],
    logPath: "",
    prose: {
      source: [...new Set(all.map(({ task }) => task.framework.name))].join(" + "),
      isClosedList: readings.every(({ isClosedList }) => isClosedList),
      ticked,
    },
  };
}

function distinct(patterns: readonly Pattern[]): Pattern[] {
  return [...groupBy(patterns, ({ text }) => text).values()].flatMap(([first]) => first ?? []);
}

function tickedBy({ files, change }: Catalogue, { onBase, merged }: ProseVersions): Prose["ticked"] {
  const before = new Set(onBase.steps.flatMap(({ id, isTicked }) => (isTicked ? id : [])));
  const ticked = merged.steps.filter(({ id, isTicked }) => isTicked && !before.has(id));
  const hasCreates = ticked.some(({ creates }) => creates.length > 0);
  const tree = hasCreates ? files.filter((path) => change.net.get(path)?.newMode !== MODE.absent) : [];
  // Plans often guess the folder wrongly, so a file of that name anywhere will do.
  const names = new Set(tree.map((path) => caseKey(posix.basename(path))));
  const isMissing = (pattern: Pattern): boolean => {
    if (pattern.alternatives.every(({ path }) => names.has(caseKey(posix.basename(path))))) return false;
    const matcher = new Matcher([pattern]);
    return !tree.some((path) => matcher.matches(path));
  };
  return ticked.map((step) => ({ ...step, missing: step.creates.filter(isMissing) }));
}
