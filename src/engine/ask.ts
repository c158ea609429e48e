import { requireRole } from "../model/policy/roles.ts";
import type { PathVerdict } from "../rules/path-verdict.ts";
import { judgeWrite, withGoverning } from "./governing.ts";
import { type LocalChange, requireInside } from "./local.ts";

/** Whether a path, as a user typed it, may be written. */
export function whyLocal(change: LocalChange, path: string, role?: string): Promise<PathVerdict> {
  return withGoverning(change, (governing) => {
    const asked = role === undefined ? undefined : requireRole(governing.policy, role);
    return judgeWrite(governing, requireInside(path, governing.scene.repo), asked);
  });
}
