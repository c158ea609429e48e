import path from "node:path";
import { localPolicy } from "../../engine/local.ts";
import type { Call } from "../clients/client.ts";
import type { HookSettings } from "./settings.ts";

/** Used for a call that could not be judged. Returns false if the policy cannot be read either. */
export async function isInReportMode({ folder, projectFolder, base }: HookSettings, call?: Call): Promise<boolean> {
  for (const start of [path.resolve(folder, call?.cwd ?? ""), projectFolder ?? []].flat()) {
    const policy = await localPolicy({ folder: start, base }).catch(() => undefined);
    if (policy) return policy.mode === "report";
  }
  return false;
}
