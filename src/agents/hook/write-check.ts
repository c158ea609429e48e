import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type WriteBounds, findingsOf, judgeWrite } from "../../engine/judge-write.ts";
import type { Finding } from "../../engine/report.ts";
import type { Git } from "../../git/git.ts";
import { isIgnored } from "../../git/ignored.ts";
import { remember, unique } from "../../model/collections.ts";
import { isProduct } from "../../model/files.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { Client } from "../clients/client.ts";
import { holdsHookSettings, isInClientFolder, isNoteAtHome, isNoteInProject } from "../clients/places.ts";
import { findWorkTree, follow, pathWithin, placesOf } from "../../system/real-path.ts";
import type { Doubt } from "./doubt.ts";
import { hookSettingsFinding } from "./explain.ts";
import { mayBeIgnored } from "./ignore-hints.ts";

/** One file that a call could change. */
export interface Target {
  place: string;
  /** From the root of the worktree that holds it, if one does. */
  file?: string;
  /** Named by an absolute path away from the agent's folder, and not reached by `..` or by a link from within it. */
  isDirect: boolean;
}

/** A path as the tools read it: `~/` is the home folder, and a file's URL is the file. */
export function spelledOut(given: string): string {
  if (/^file:\/\//i.test(given)) return fileURLToPath(given);
  return /^~([\\/]|$)/.test(given) ? os.homedir() + given.slice(1) : given;
}

export function targetsOf(given: readonly string[], cwd: string, root: string): Target[] {
  return unique(given).flatMap((written) => {
    const places = placesOf(written, cwd);
    const isPlain = path.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + path.sep);
    const isDirect = isPlain && places.every((place) => pathWithin(root, place) === undefined);
    return places.map((place) => ({ place, isDirect }));
  });
}

/**
 * Groups the files by the worktree whose rules apply to them. That may be another worktree of the same repository, or
 * `ownProject`, where the session began before the agent moved to another repository.
 */
export async function byWorktree(
  targets: readonly Target[],
  root: string,
  ownProject = root,
): Promise<Map<string, Target[]>> {
  const groups = new Map<string, Target[]>(targets.length === 0 ? [[root, []]] : []);
  for (const target of targets) {
    const nearest = findWorkTree(target.place) ?? root;
    const home =
      nearest === root || nearest === ownProject || (await worktreesOf(root)).includes(nearest) ? nearest : root;
    remember(groups, home, (): Target[] => []).push({ ...target, file: pathWithin(home, target.place) });
  }
  return groups;
}

async function worktreesOf(root: string): Promise<string[]> {
  const fields = (await (await gitIn(root)).output(["worktree", "list", "--porcelain", "-z"])).split("\0");
  return fields.flatMap((field) => (field.startsWith("worktree ") ? follow(field.slice("worktree ".length)) : []));
}

/** Most calls need no process, and Node is slow to load what starts one. */
async function gitIn(root: string): Promise<Git> {
  return new (await import("../../git/git.ts")).Git(root);
}

export interface HookBounds extends WriteBounds {
  /** Those of the files that the base branch has. */
  existing?: ReadonlySet<string>;
  hasBrokenTask?: boolean;
  doubt?: Doubt;
  /** Where the user's own list of ignored files is, if that is known. */
  ownIgnores?: string;
}

interface Writer {
  root: string;
  client: Client;
  role?: Role;
}

/**
 * Whether the file is a client's own note, which the gate ignores. Kiro's specs do not count if they are the contract.
 */
export function isOwnNote(
  client: Client,
  file: string,
  { layout, policy }: Pick<WriteBounds, "layout" | "policy">,
): boolean {
  return isNoteInProject(client, file) && isProduct(layout.kindOf(file)) && !policy.protected.matches(file);
}

/** Why these writes may not be made. The list is empty if they may. */
export async function checkWrites(bounds: HookBounds, targets: readonly Target[], writer: Writer): Promise<Finding[]> {
  const isHeld = Boolean(bounds.tasks[0] ?? writer.role ?? bounds.hasBrokenTask);
  const findings: Finding[] = [];
  for (const target of targets) {
    if (isHeld && holdsHookSettings(target.place, writer.root))
      findings.push(hookSettingsFinding(target.file ?? target.place));
    else findings.push(...(await checkWrite(bounds, target, writer)));
  }
  return findings;
}

async function checkWrite(bounds: HookBounds, { place, file, isDirect }: Target, writer: Writer): Promise<Finding[]> {
  const { root, client, role } = writer;
  if (file === undefined ? isNoteAtHome(client, place) : isOwnNote(client, file, bounds)) return [];
  // An absolute path outside the repository is not an attempt to escape, so it is allowed unless a role restricts the
  // agent.
  if (isDirect && file === undefined && (!role || role === bounds.policy.roles.orchestrator)) return [];
  if (file === undefined || /(^|\/)\.git(\/|$)/i.test(file)) {
    const message =
      file === undefined ? "This path is outside the repository." : "This path is inside git's own folder.";
    const fix =
      "Write only files of the working tree that the plan allows. For a scratch file, take a path that git ignores.";
    return [{ rule: "out-of-scope", severity: "error", path: place, message, fix }];
  }
  if (!(bounds.tasks[0] ?? role ?? bounds.pinnedTests.has(file))) return [];
  const verdict = judgeWrite(bounds, { path: file, role, isNew: !bounds.existing?.has(file) });
  if (verdict.allowed || (verdict.rule === "out-of-scope" && (await isScratch(root, file, bounds)))) return [];
  return findingsOf(verdict, bounds.policy, role);
}

/** A file that git ignores is in no pull request, so no scope applies to it. */
async function isScratch(root: string, file: string, { ownIgnores }: HookBounds): Promise<boolean> {
  if (isInClientFolder(file) || (ownIgnores !== undefined && !mayBeIgnored(root, file, ownIgnores))) return false;
  return isIgnored(await gitIn(root), file);
}
