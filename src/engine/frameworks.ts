// The way to the plans that other tools write. Their code is loaded only where a repository has them.
import type { Repository } from "../git/repository.ts";
import { filterAsync } from "../model/collections.ts";
import { MODE } from "../model/files.ts";
import { FRAMEWORK_HOMES, FRAMEWORK_NAMES, type FrameworkName } from "../model/frameworks.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { Resolution } from "../model/resolution.ts";
import type { Framework } from "../plans/framework.ts";
import { ROOT_FOLDER } from "../plans/mnm/source.ts";
import { candidates, isClaimed } from "../tasks/choose.ts";
import type { LoadedChange } from "../tasks/load.ts";
import type { ProseContracts } from "../tasks/prose/resolve.ts";
import type { ProseStanding } from "../tasks/prose/survey.ts";
import { resolve, withGuards } from "../tasks/resolve.ts";
import type { Stance } from "../tasks/stance.ts";

/** Those whose folder a commit has. */
function findFrameworks(repo: Repository, commit: string): Promise<FrameworkName[]> {
  const isFolder = async (path: string): Promise<boolean> => (await repo.entryAt(commit, path))?.mode === MODE.folder;
  return filterAsync(
    FRAMEWORK_NAMES,
    async (name) => (await filterAsync<string>(FRAMEWORK_HOMES[name], isFolder)).length > 0,
  );
}

/** From the policy or the base, so that a change cannot choose its own. */
export async function frameworksFor(repo: Repository, base: string, policy: Policy): Promise<Framework[]> {
  const names =
    policy.source.file.plans ?? ((await repo.entryAt(base, ROOT_FOLDER)) ? [] : await findFrameworks(repo, base));
  if (names.length === 0) return [];
  const { FRAMEWORKS } = await import("../plans/tools.ts");
  return [...new Set(names)].map((name) => FRAMEWORKS[name]);
}

/** What binds a change, whichever way its plan is written. Every front end asks here. */
export async function resolveChange(
  change: LoadedChange,
  stance: Stance,
  upcoming: readonly string[] = [],
): Promise<Resolution> {
  const prose = await findProse(change, stance, upcoming);
  return change.askTasks((history) =>
    prose ? withGuards(history, prose, stance, upcoming) : resolve(history, stance, upcoming),
  );
}

/** Undefined where no such plan is in question, or a contract of our own comes first. */
export async function findProse(
  change: LoadedChange,
  stance: Stance,
  upcoming: readonly string[] = [],
): Promise<ProseContracts | undefined> {
  if (change.layout.frameworks.length === 0 || (await change.askTasks(isClaimed))) return undefined;
  const { catalogueOf, findProseContracts } = await import("../tasks/prose/resolve.ts");
  const found = await findProseContracts(change, stance, upcoming);
  // A folder with no plan in it is too little to tell a team that it plans with this tool.
  if (found.absence && !change.policy.source.file.plans && (await catalogueOf(change)).tasks.length === 0)
    return undefined;
  const isUnsure = found.isGuess || found.inForce.length === 0;
  return isUnsure && (await change.askTasks(candidates)).length > 0 ? undefined : found;
}

export async function surveyPlans(change: LoadedChange): Promise<ProseStanding[]> {
  return change.layout.frameworks.length === 0 ? [] : (await import("../tasks/prose/survey.ts")).surveyProse(change);
}
