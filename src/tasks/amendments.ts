import { unlessRefused } from "../model/refusal.ts";
import { shortOid, shortened } from "../model/text.ts";
import { PARTS, type Part } from "../sources/mnm/layout.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Amendment } from "../rules/evidence.ts";
import type { Scene } from "../engine/scene.ts";
import { type StoredFile, isSameVersion } from "../engine/stored-files.ts";
import type { Frozen, Sides } from "./freeze.ts";

export type Difference = Omit<Amendment, "standing">;

/** What a file says, as entries to compare. Each has a key that is exact and a label that is short. */
type Entries = Map<string, string>;

/** How the head's files differ from the frozen ones or, in a plan-only change, from the base branch's. */
export async function findDifferences(
  scene: Scene,
  sides: Sides,
  frozen: Frozen,
  planOnly: boolean,
): Promise<Difference[]> {
  const before = planOnly ? (sides.isNewTask ? {} : sides.base) : frozen.versions;
  const differences: Difference[] = [];
  for (const part of PARTS) {
    const now = sides.latest[part];
    const mayGrow = part === "anchors" || part === "manifest";
    // Entries that the base branch gained since the merge base are not this change's to keep.
    const kept = mayGrow && before[part] && before[part] === sides.base[part] ? sides.origin[part] : before[part];
    const promised = [
      sides.changed.includes(part) || !now ? kept : undefined,
      mayGrow && !planOnly ? frozen.early[part] : undefined,
    ];
    const earlier = promised.flatMap((file) => (file && !isSameVersion(file, sides.head[part]) ? file : []));
    const [first] = earlier;
    if (!first) continue;
    if (!now) {
      differences.push({ path: first.path, kind: "deleted", added: [], removed: [] });
      continue;
    }
    const old: Entries = new Map(
      (await Promise.all(earlier.map((file) => entriesOf(scene, part, file)))).flatMap((entries) => [...entries]),
    );
    const current = await entriesOf(scene, part, now);
    const removed = missingFrom(current, old);
    if (!mayGrow || removed.length > 0)
      differences.push({ path: now.path, kind: "edited", added: missingFrom(old, current), removed });
  }
  return differences;
}

function missingFrom(these: Entries, those: Entries): string[] {
  return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}

async function entriesOf(scene: Scene, part: Part, file: StoredFile): Promise<Entries> {
  const entries = (await unlessRefused(describe(scene, part, file))) ?? [];
  return new Map(entries.map((entry) => (typeof entry === "string" ? [entry, shortened(entry, 100)] : entry)));
}

async function describe(
  { files, policy }: Scene,
  part: Part,
  file: StoredFile,
): Promise<(string | [string, string])[]> {
  const labelled = (label: string, patterns: readonly Pattern[]): string[] =>
    patterns.map(({ text }) => `${text} (${label})`);
  switch (part) {
    case "dod": {
      const { dod } = await files.dod(file, policy.headings);
      return [
        ...labelled("write scope", dod.scope),
        ...labelled("deny list", dod.deny),
        ...labelled("generated", dod.generated),
        ...dod.criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
        `tier ${dod.tier ?? "none"}`,
      ];
    }
    case "plan": {
      const plan = await files.plan(file);
      return [
        ...labelled("allowlist", plan.allowlist),
        ...plan.mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
        ...plan.verifyOnly.map(({ id }) => `${id} (verify_only)`),
        ...labelled("files_to_delete", plan.filesToDelete),
        ...labelled("files_to_touch", plan.filesToTouch),
      ];
    }
    case "anchors": {
      const { taskId, entries } = await files.anchors(file);
      return [
        ...(taskId === undefined ? [] : [`task_id ${taskId}`]),
        ...entries.map(({ path, sha, test }): [string, string] => [
          `${path} ${sha} ${String(test)}`,
          `${path} at ${shortOid(sha)}`,
        ]),
      ];
    }
    case "manifest":
      return (await files.manifest(file)).map(({ criterion, test }) => `${test} (for ${criterion})`);
  }
}
