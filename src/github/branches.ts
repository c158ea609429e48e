import * as z from "zod/mini";
import { once } from "../model/collections.ts";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { commitId } from "./pull-request.ts";

export interface Branch {
  name: string;
  /** Undefined if the API did not give the tip, so that git must find it. */
  tip?: string;
  /** Protected by any rule, even one that only forbids deleting the branch. */
  isProtected?: boolean;
  requiresPullRequest?: boolean;
}

const branchSchema = once(() => z.object({ commit: z.object({ sha: commitId }), protected: z.boolean() }));

/** A branch as it is now. With no API, or one that does not show it, only its name is known. */
export async function getBranch(api: Api | undefined, name: string): Promise<Branch> {
  if (!api) return { name };
  const branch = await ifInReach(
    api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema()),
  );
  return { name, tip: branch?.commit.sha, isProtected: branch?.protected };
}

/**
 * Like `getBranch`, for a branch other than the default one. It also reads whether a ruleset requires pull requests.
 */
export async function getBaseBranch(api: Api | undefined, name: string): Promise<Branch> {
  const branch = await getBranch(api, name);
  if (!api || !branch.isProtected) return branch;
  const route = "GET /repos/{owner}/{repo}/rules/branches/{branch}";
  const rules = await ifInReach(api.list(route, { branch: name }, z.object({ type: z.string() })));
  return { ...branch, requiresPullRequest: rules?.some(({ type }) => type === "pull_request") };
}

export async function getDefaultBranch(api: Api): Promise<string> {
  return (await api.request("GET /repos/{owner}/{repo}", {}, z.object({ default_branch: z.string() }))).default_branch;
}

export function isGuarded(branch: Branch, trunk: Branch): boolean {
  return branch.name === trunk.name || branch.requiresPullRequest === true;
}

export function notesOnGuard(branch: Branch, trunk: Branch): string[] {
  if (!branch.isProtected || isGuarded(branch, trunk)) return [];
  return [
    `${branch.name} is protected, but it counts as guarded only once a ruleset requires a pull request for it. GitHub does not show a workflow what a classic protection rule requires.`,
  ];
}
