import { isSameName } from "../model/text.ts";

const WORKFLOW_REF = /^([^/]+\/[^/]+)\/(\.github\/workflows\/.+?\.ya?ml)@/;

/** The file of the running workflow. An organisation's required workflow is another repository's. */
export function runningWorkflow(env: NodeJS.ProcessEnv): { path?: string; isOwn: boolean } | undefined {
  if (!env.GITHUB_WORKFLOW_REF) return undefined;
  const [, repository, path] = WORKFLOW_REF.exec(env.GITHUB_WORKFLOW_REF) ?? [];
  return { path, isOwn: isSameName(repository, env.GITHUB_REPOSITORY) };
}
