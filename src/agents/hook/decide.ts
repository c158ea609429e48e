import path from "node:path";
import { refusal } from "../../model/refusal.ts";
import { findWorkTree, follow } from "../../system/real-path.ts";
import { explain } from "./explain.ts";
import { Memo } from "./memo.ts";
import { type Asked, type HookSettings, roleOf } from "./settings.ts";
import { type Target, byWorktree, checkWrites, spelledOut, targetsOf } from "./write-check.ts";

/** What the agent is to hear, as unescaped lines: why it may not go on or, as it starts, what holds it. */
export async function decide({ call, client }: Asked, given: HookSettings): Promise<string[]> {
  // An agent that was sent back once may stop, or a fault that it cannot mend would hold it for ever.
  if (call.kind === "stop" && call.wasSentBack) return [];
  const cwd = path.resolve(given.folder, call.cwd ?? "");
  const paths = call.kind === "write" ? call.paths.map(spelledOut) : [];
  const root = findRoot([cwd, given.projectFolder ?? cwd, ...paths.map((file) => path.resolve(cwd, file))]);
  if (root === undefined) {
    const hasRole = given.role !== undefined || call.agent?.includes("mnm-");
    if (!hasRole || (call.kind === "stop" && call.wasSentBack === undefined)) return [];
    throw refusal(`${cwd} is not in a git repository.`, "Start the agent inside the repository.");
  }
  const settings = { ...given, folder: root };
  if (call.kind === "start") return (await import("./engine.ts")).startSession(call, settings);
  if (call.kind === "stop") return (await import("./engine.ts")).reviewStop(call, settings);

  const reasons: string[] = [];
  for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root)) {
    reasons.push(...(await decideBefore({ call, client }, targets, { ...settings, folder })));
  }
  return reasons;
}

function findRoot(starts: readonly string[]): string | undefined {
  for (const start of starts) {
    const root = findWorkTree(follow(start));
    if (root !== undefined) return root;
  }
  return undefined;
}

async function decideBefore({ call, client }: Asked, targets: Target[], settings: HookSettings): Promise<string[]> {
  const root = settings.folder;
  const files = targets.flatMap(({ file }) => file ?? []);
  const memo = Memo.open(root, settings);
  const bounds =
    memo?.recall(files, (policy) => roleOf(call, settings, policy)) ??
    (await (await import("./engine.ts")).findHookBounds(files, settings, memo));

  if (bounds.policy.mode === "report") return [];
  const role = roleOf(call, settings, bounds.policy);
  if (call.kind === "dispatch") {
    if (!role || role.powers.startsAgents) return [];
    return [
      `The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`,
    ];
  }
  return explain("This write is denied.", await checkWrites(bounds, targets, { root, client, role }));
}
