import path from "node:path";
import type { Finding } from "../../engine/report.ts";
import { refusal } from "../../model/refusal.ts";
import { findingLines } from "../../report/selection.ts";
import { findWorkTree, follow } from "../real-path.ts";
import { Memo } from "./memo.ts";
import type { Call } from "./payload.ts";
import { type HookSettings, roleOf } from "./settings.ts";
import { type Target, byWorktree, checkWrites, targetsOf } from "./write-check.ts";

const NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";

/** The reason to deny the call, as unescaped lines. None to allow it. */
export async function decide(call: Call, given: HookSettings): Promise<string[]> {
  const cwd = path.resolve(given.folder, call.cwd ?? "");
  const paths = call.kind === "write" ? call.paths : [];
  const starts = [cwd, given.projectFolder ?? cwd, ...paths.map((file) => path.resolve(cwd, file))];
  const root = starts.map((start) => findWorkTree(follow(start))).find(Boolean);
  if (root === undefined) {
    if (given.role === undefined && !call.agentType?.includes("mnm-")) return [];
    throw refusal(`${cwd} is not in a git repository.`, "Start the agent inside the repository.");
  }
  const settings = { ...given, folder: root };
  if (call.kind === "stop") {
    const findings = await (await import("./engine.ts")).checkStop(call, settings);
    const outcome = findings.some(({ severity }) => severity === "error") ? "fail on" : "warn of";
    return explain(`The pull request's check would ${outcome} these files.`, findings, NOT_YOURS);
  }

  const reasons: string[] = [];
  for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root)) {
    reasons.push(...(await decideBefore(call, targets, { ...settings, folder })));
  }
  return reasons;
}

async function decideBefore(call: Call, targets: readonly Target[], settings: HookSettings): Promise<string[]> {
  const root = settings.folder;
  const files = targets.flatMap(({ file }) => file ?? []);
  const memo = await Memo.open(root, settings);
  const bounds =
    memo?.recall(files, (policy) => roleOf(call, settings, policy)) ??
    (await (await import("./engine.ts")).findHookBounds(files, settings, memo));

  const role = roleOf(call, settings, bounds.policy);
  if (call.kind === "start-agent") {
    if (!role || role.powers.startsAgents) return [];
    return [
      `The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`,
    ];
  }
  if (bounds.policy.mode === "report") return [];
  return explain("This write is denied.", await checkWrites(bounds, root, targets, role));
}

function explain(lead: string, findings: readonly Finding[], ...closing: string[]): string[] {
  return findings.length === 0 ? [] : [lead, ...findingLines(findings), ...closing];
}
