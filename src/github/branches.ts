import * as z from "zod/mini";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import { commitId } from "./pull-request.ts";

export interface Branch {
  name: string;
  /** Undefined where only git can say. */
  tip?: string;
  isProtected?: boolean;
}

const branchSchema = z.object({ commit: z.object({ sha: commitId }), protected: z.boolean() });

/** A branch as it is now. With no API, or one that does not show it, only its name is known. */
export async function getBranch(api: Api | undefined, name: string): Promise<Branch> {
  const branch =
    api &&
    (await ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema)));
  return { name, tip: branch?.commit.sha, isProtected: branch?.protected };
}

export async function getDefaultBranch(api: Api): Promise<string> {
  return (await api.request("GET /repos/{owner}/{repo}", {}, z.object({ default_branch: z.string() }))).default_branch;
}

export function isGuarded(branch: Branch, trunk: Branch): boolean {
  return branch.name === trunk.name || branch.isProtected === true;
}
