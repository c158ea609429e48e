import type { Anchor } from "../../model/contract.ts";
import { hashMatches } from "../../model/hashes.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { shortOid, shortened } from "../../model/text.ts";
import type { Part, TaskFiles } from "./place.ts";
import type { Tasks } from "./timeline.ts";

/** What one of a task's files says, as entries to compare. `versions` are those of the whole task. */
export function entriesIn(tasks: Tasks, part: Part, files: TaskFiles, versions: TaskFiles[]): Map<string, string> {
  const entries = unlessRefused(() => describe(tasks, part, files, versions)) ?? [];
  return new Map(entries.map((entry) => (typeof entry === "string" ? [entry, shortened(entry, 100)] : entry)));
}

function describe(tasks: Tasks, part: Part, files: TaskFiles, versions: TaskFiles[]): (string | [string, string])[] {
  const { reader, change } = tasks;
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
        ...entries.map((anchor): [string, string] => {
          const { path, sha, test } = anchor;
          const key = isOwnHash(tasks, anchor, versions) ? path : `${path} ${sha} ${String(test)}`;
          return [key, `${path} at ${shortOid(sha)}`];
        }),
      ];
    }
    case "manifest":
      return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
  }
}

/**
 * Whether an anchor only holds the hash of the task's own DoD or plan. It changes with that file, and must not count as
 * a second amendment.
 */
function isOwnHash({ reader }: Tasks, { path, sha }: Anchor, versions: readonly TaskFiles[]): boolean {
  return versions.some((files) =>
    (["dod", "plan"] as const).some((part) => {
      const file = files[part];
      return file?.path === path && unlessRefused(() => hashMatches(sha, reader.bytes(file, part)));
    }),
  );
}
