import path from "node:path";
import type { Finding } from "../../base/finding.ts";
import { Refusal } from "../../base/refusal.ts";
import { PARTS, PART_NAMES, ROOT_FOLDER, TASKS_FOLDER } from "../../contract/layout.ts";
import { requireRole, sceneSoFar } from "../../gate/governing.ts";
import type { LocalChange } from "../../gate/local.ts";
import type { Scene } from "../../gate/scene.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import type { Policy } from "../../policy/policy.ts";
import type { Role } from "../../policy/roles.ts";
import { isLockfile } from "../../rules/lockfiles.ts";
import { findingLines } from "../findings-text.ts";
import type { Call } from "./payload.ts";
import { findWorkTree } from "./real-path.ts";
import { checkWorkTree } from "./stop-check.ts";
import { checkWrites } from "./write-check.ts";

const NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";

export interface HookSettings extends Omit<LocalChange, "head"> {
  role?: string;
  /** Where the agent was started, in case it has since moved out of the repository. */
  projectFolder?: string;
}

/** The reason to deny the call, as unescaped lines. None to allow it. */
export async function decide(call: Call, settings: HookSettings): Promise<string[]> {
  const cwd = path.resolve(settings.folder, call.cwd ?? "");
  const targets = call.kind === "write" ? call.paths.map((file) => path.resolve(cwd, file)) : [];
  const folder = [cwd, settings.projectFolder ?? cwd, ...targets].map(findWorkTree).find(Boolean);
  if (folder === undefined) {
    if (settings.role === undefined && !call.agentType?.includes("mnm-")) return [];
    throw new Refusal(
      "evidence-incomplete",
      `${cwd} is not in a git repository.`,
      "Start the agent inside the repository.",
    );
  }

  return withRepository(Repository.open(folder), async (repo) => {
    const scene = await sceneSoFar(repo, {
      ...settings,
      folder,
      head: (await needsWorkTree(repo, call, settings)) ? undefined : "HEAD",
    });
    const role =
      settings.role === undefined
        ? roleOfAgent(scene.policy, call.agentType)
        : requireRole(scene.policy, settings.role);
    if (call.kind === "start-agent") {
      if (!role || role.powers.startsAgents) return [];
      return [
        `The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`,
      ];
    }
    if (scene.policy.mode === "report") return [];
    if (call.kind === "write") return explain("This write is denied.", await checkWrites(scene, call.paths, cwd, role));
    return explainStop(scene, role, settings);
  });
}

function explain(lead: string, findings: readonly Finding[], ...closing: string[]): string[] {
  return findings.length === 0 ? [] : [lead, ...findingLines(findings), ...closing];
}

/** A subagent shares the working tree with others, so only a role that holds the whole session is blamed for it. */
async function explainStop(scene: Scene, role: Role | undefined, settings: HookSettings): Promise<string[]> {
  const findings = await checkWorkTree(scene, role);
  const own = settings.role === undefined ? findings.filter(({ rule }) => rule !== "role-violation") : findings;
  return explain("The pull request's check would fail on these files.", own, NOT_YOURS);
}

/** A snapshot reads the whole working tree, which one edit should not wait for unless the answer depends on it. */
async function needsWorkTree(repo: Repository, call: Call, { dod, plan, spec }: HookSettings): Promise<boolean> {
  if (call.kind === "stop" || (call.kind === "write" && call.paths.some((file) => isLockfile(path.basename(file)))))
    return true;
  const contractFiles = [
    ...PARTS.map((part) => `${ROOT_FOLDER}/${PART_NAMES[part]}`),
    TASKS_FOLDER,
    ...[dod, plan, spec].flatMap((file) => file ?? []),
  ];
  const [dirt, head] = await Promise.all([
    repo.git.output(["status", "--porcelain", "--untracked-files=all", "--", ...contractFiles]),
    repo.findCommit("HEAD"),
  ]);
  return dirt !== "" || head === undefined;
}

/** From `mnm-planner`, `planner` or `plugin:mnm-planner`. Any other agent has no role. */
function roleOfAgent(policy: Policy, agentType = ""): Role | undefined {
  const name = agentType.slice(agentType.lastIndexOf(":") + 1);
  return /^mnm-/i.test(name) ? requireRole(policy, name.slice("mnm-".length)) : policy.roles.find(name);
}
