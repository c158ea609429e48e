import { posix } from "node:path";
import { groupBy } from "../../model/collections.ts";
import type { Contract, Prose } from "../../model/contract.ts";
import { sha256 } from "../../model/hashes.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import type { Reading } from "../../plans/framework.ts";
import type { ProseVersions } from "./in-force.ts";

/** The tasks as one contract: their union, each in the version that `pick` gives. */
export function contractOf(
  all: readonly ProseVersions[],
  pick: (versions: ProseVersions) => Reading,
  generated: Pattern[] = [],
  ticked: Prose["ticked"] = [],
): Contract {
  const readings = all.map(pick);
  const criteria = all.flatMap((one) =>
    pick(one).criteria.map((criterion) => ({ ...criterion, id: idAmong(all, one, criterion.id), ownId: criterion.id })),
  );
  const known = new Set(criteria.map(({ id }) => id));
  const steps = all.flatMap((one) =>
    pick(one).steps.flatMap(({ cites, files }) => cites.map((id) => ({ id: idAmong(all, one, id), files }))),
  );
  const mappings = [...groupBy(steps, ({ id }) => id)].flatMap(([id, citing]) =>
    known.has(id) ? { id, files: distinct(citing.flatMap(({ files }) => files)) } : [],
  );
  const allowlist = distinct(readings.flatMap(({ granted }) => granted));
  const [first] = all.flatMap(({ task }) => [...task.merged, ...task.onBase].filter(({ isRecord }) => !isRecord));
  const planPath = readings.flatMap((reading) => reading.steps)[0]?.path ?? allowlist[0]?.path ?? first?.path ?? "";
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

/** Tasks number their criteria alike, so among several each id starts with its task. */
export function idAmong(all: readonly ProseVersions[], { task }: ProseVersions, id: string): string {
  return all.length > 1 ? `${task.id}/${id}` : id;
}
