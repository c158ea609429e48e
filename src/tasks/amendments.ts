import { type StoredFile, isSameVersion } from "../model/files.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { unlessRefused } from "../model/refusal.ts";
import type { Amendment } from "../model/resolution.ts";
import { shortOid, shortened } from "../model/text.ts";
import { PARTS, type Part, type TaskFiles } from "../plans/source.ts";
import type { Tasks } from "./timeline.ts";
import type { Frozen, Versions } from "./versions.ts";

export type Difference = Omit<Amendment, "status">;

/** What a file says, as entries to compare. Each has a key that is exact and a label that is short. */
type Entries = Map<string, string>;

/** How the files that would land differ from the frozen ones or, in a plan-only change, from the base branch's. */
export function findDifferences(tasks: Tasks, versions: Versions, frozen: Frozen, planOnly: boolean): Difference[] {
  const { place, base, mergeBase, head, latest, changed, isNewTask } = versions;
  const before = planOnly ? (isNewTask ? { place } : base) : frozen.files;
  return PARTS.flatMap((part): Difference | never[] => {
    const entriesOf = (file: StoredFile): Entries => entriesIn(tasks, part, { place, [part]: file });
    const now = latest[part];
    const mayGrow = part === "anchors" || part === "manifest";
    const promised = [
      changed.includes(part) || !now ? before[part] : undefined,
      mayGrow && !planOnly ? frozen.early[part] : undefined,
    ];
    const earlier = promised.flatMap((file) => (file && !isSameVersion(file, head[part]) ? file : []));
    const [first] = earlier;
    if (!first) return [];
    if (!now) return { path: first.path, kind: "deleted", added: [], removed: [] };

    // Entries that the base branch gained since the merge base are not this change's to keep.
    const kept = earlier.flatMap((file) => (mayGrow && file === base[part] ? (mergeBase[part] ?? []) : file));
    const old: Entries = new Map(kept.flatMap((file) => [...entriesOf(file)]));
    const current = entriesOf(now);
    const removed = missingFrom(current, old);
    return mayGrow && removed.length === 0
      ? []
      : { path: now.path, kind: "edited", added: missingFrom(old, current), removed };
  });
}

function missingFrom(these: Entries, those: Entries): string[] {
  return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}

function entriesIn(tasks: Tasks, part: Part, files: TaskFiles): Entries {
  const entries = unlessRefused(() => describe(tasks, part, files)) ?? [];
  return new Map(entries.map((entry) => (typeof entry === "string" ? [entry, shortened(entry, 100)] : entry)));
}

function describe({ reader, change }: Tasks, part: Part, files: TaskFiles): (string | [string, string])[] {
  const labelled = (label: string, patterns: readonly Pattern[] = []): string[] =>
    patterns.map(({ text }) => `${text} (${label})`);
  switch (part) {
    case "dod": {
      const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
      return [
        ...labelled("write scope", scope),
        ...labelled("deny list", deny),
        ...labelled("generated", generated),
        ...criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
        `tier ${tier ?? "none"}`,
      ];
    }
    case "plan": {
      const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
      return [
        ...labelled("allowlist", allowlist),
        ...mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
        ...verifyOnly.map(({ id }) => `${id} (verify_only)`),
        ...labelled("files_to_delete", filesToDelete),
        ...labelled("files_to_touch", filesToTouch),
      ];
    }
    case "anchors": {
      const { taskId, entries = [] } = reader.anchors(files) ?? {};
      return [
        ...(taskId === undefined ? [] : [`task_id ${taskId}`]),
        ...entries.map(({ path, sha, test }): [string, string] => [
          `${path} ${sha} ${String(test)}`,
          `${path} at ${shortOid(sha)}`,
        ]),
      ];
    }
    case "manifest":
      return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
  }
}
