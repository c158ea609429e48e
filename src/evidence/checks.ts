import { NOT_OURS, configAt } from "../code/checks/config-files.ts";
import type { Weakening } from "../code/checks/setting.ts";
import { languageOf } from "../code/languages.ts";
import { MODE, type Write, isProduct } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import type { Change, OpenChange } from "../change/change.ts";
import { readerOf } from "./versions.ts";

/** Configs first, so that no amount of source hides one. A source past the limit is kept only to be noted. */
export function filesThatCheck({ net, policy }: Change): Write[] {
  const [configs, sources]: [Write[], Write[]] = [[], []];
  for (const write of net.values()) {
    const { path, kind, oldOid, newOid } = write;
    const list = configAt(path) ? configs : languageOf(path) && sources;
    if (!list || !isProduct(kind) || oldOid === newOid || NOT_OURS.test(path)) continue;
    if (list.length > limitOf("sourceFiles") || !policy.generated.matches(path)) list.push(write);
  }
  return configs.concat(sources);
}

export async function findWeakerChecks(change: OpenChange): Promise<Weakening[]> {
  const versions = await readerOf(change).read(filesThatCheck(change));
  const files = versions
    .filter(({ unread }) => !unread)
    .map(({ write: { path, oldMode, newMode }, before, after }) => ({
      path,
      before: oldMode === MODE.absent ? undefined : before,
      after: newMode === MODE.absent ? undefined : after,
    }));
  if (versions.length === 0) return [];
  const deleted = [...change.net.values()].filter(({ newMode }) => newMode === MODE.absent).map(({ path }) => path);
  const { findWeakenings } = await import("../code/checks/weakenings.ts");
  const hidden = versions.filter(({ write, becameUnreadable }) => becameUnreadable && configAt(write.path));
  return (await findWeakenings(files, deleted)).concat(
    hidden.map(({ write }) => ({
      path: write.path,
      message: "The change makes this config too large or dense to read.",
    })),
  );
}
