import { NOT_OURS, configAt, mayRunCommands, runnerAt } from "../code/checks/config-files.ts";
import { pathQuestions } from "../code/checks/project.ts";
import type { Project } from "../code/checks/setting.ts";
import { type QuotedWeakening, findWeakenings } from "../code/checks/weakenings.ts";
import { grammarOf } from "../code/languages.ts";
import { MODE, type Write, isProduct } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import type { Change, OpenChange } from "../change/change.ts";
import { changedFilesOf, readAnywhere } from "./changed-files.ts";
import { isExactRevert } from "./reverts.ts";
import { readerOf } from "./versions.ts";

const isConfig = (path: string): boolean => (configAt(path) ?? runnerAt(path) ?? "shell") !== "shell";

/**
 * Configs come first, so that many source files cannot push one past the limit. A file past the limit is kept so that
 * the report can mention it.
 */
export function filesThatCheck({ net, policy }: Change): Write[] {
  const [configs, sources]: [Write[], Write[]] = [[], []];
  for (const write of net.values()) {
    const { path, kind, oldOid, newOid, oldMode } = write;
    const isSource = grammarOf(path) !== undefined || (oldMode === "100755" && mayRunCommands(path));
    const list = isConfig(path) ? configs : isSource && sources;
    if (!list || !isProduct(kind) || oldOid === newOid || NOT_OURS.test(path)) continue;
    if (list.length > limitOf("sourceFiles") || !policy.generated.matches(path)) list.push(write);
  }
  return configs.concat(sources);
}

export async function findWeakerChecks(change: OpenChange): Promise<QuotedWeakening[]> {
  const versions = await readerOf(change).read(filesThatCheck(change));
  if (versions.length === 0) return [];
  const found = await findWeakenings(changedFilesOf(versions), projectOf(change));
  const hidden = versions
    .filter(({ write, becameUnreadable }) => becameUnreadable && isConfig(write.path))
    .map(({ write }) => ({ path: write.path, message: "The change makes this config too large or dense to read." }));
  const all = [...found, ...hidden];
  return (hidden.length > 0 || found.some(({ isNotice }) => !isNotice)) && (await isExactRevert(change)) ? [] : all;
}

function projectOf(change: OpenChange): Project {
  const { repo, span, net, policy } = change;
  const pathsLacking = (side: "oldMode" | "newMode"): string[] =>
    [...net.values()].filter((write) => write[side] === MODE.absent).map(({ path }) => path);
  return {
    ...pathQuestions(pathsLacking("oldMode"), pathsLacking("newMode")),
    read: (paths) => readAnywhere(change, paths),
    list: (folder) => repo.listFiles(span.result, folder),
    had: async (path) => (await repo.entryAt(span.base, path.replace(/\/$/, ""))) !== undefined,
    isTest: (path) => policy.tests.matches(path),
  };
}
