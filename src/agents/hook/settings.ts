import type { LocalChange } from "../../engine/local.ts";
import type { Policy } from "../../model/policy/policy.ts";
import { type Role, requireRole } from "../../model/policy/roles.ts";
import type { Call, Client } from "../clients/client.ts";

export interface HookSettings extends Omit<LocalChange, "head"> {
  role?: string;
  /** Where the agent was started, in case it has since moved out of the repository. */
  projectFolder?: string;
}

/** One call, and who made it. */
export interface Asked {
  call: Call;
  client: Client;
  /** Adds lines to an answer that allows the call. */
  remark: (lines: string[]) => void;
}

/** The session's role, or that of an agent called `mnm-planner`, `planner` or `plugin:mnm-planner`. Others have none. */
export function roleOf({ agent = "" }: Call, { role }: HookSettings, policy: Policy): Role | undefined {
  if (role !== undefined) return requireRole(policy, role);
  const name = agent.slice(agent.lastIndexOf(":") + 1);
  return /^mnm-/i.test(name) ? requireRole(policy, name.slice("mnm-".length)) : policy.roles.find(name);
}
