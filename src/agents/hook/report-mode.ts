import path from "node:path";
import { localPolicy } from "../../engine/local.ts";
import type { Call } from "../clients/client.ts";
import type { HookSettings } from "./settings.ts";

/** Asked about a call that could not be judged. False where the policy cannot be read either. */
export async function isInReportMode({ folder, projectFolder, base }: HookSettings, call?: Call): Promise<boolean> {
  for (const start of [path.resolve(folder, call?.cwd ?? ""), projectFolder ?? []].flat()) {
    const policy = await localPolicy({ folder: start, base }).catch(() => undefined);
    if (policy) return policy.mode === "report";
  }
  return false;
}
