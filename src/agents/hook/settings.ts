import type { LocalChange } from "../../engine/local.ts";
import type { Policy } from "../../model/policy/policy.ts";
import { type Role, requireRole } from "../../model/policy/roles.ts";
import type { Call } from "./payload.ts";

export interface HookSettings extends Omit<LocalChange, "head"> {
  role?: string;
  /** Where the agent was started, in case it has since moved out of the repository. */
  projectFolder?: string;
}

/** The session's role, or that of an agent called `mnm-planner`, `planner` or `plugin:mnm-planner`. Others have none. */
export function roleOf({ agentType = "" }: Call, { role }: HookSettings, policy: Policy): Role | undefined {
  if (role !== undefined) return requireRole(policy, role);
  const name = agentType.slice(agentType.lastIndexOf(":") + 1);
  return /^mnm-/i.test(name) ? requireRole(policy, name.slice("mnm-".length)) : policy.roles.find(name);
}
