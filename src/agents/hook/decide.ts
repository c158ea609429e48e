import path from "node:path";
import { refusal } from "../../model/refusal.ts";
import { doubtLines, isFirstTry, withoutGuesses } from "./doubt.ts";
import { explain } from "./explain.ts";
import { Memo } from "./memo.ts";
import { findProject } from "./project.ts";
import { type Asked, type HookSettings, roleOf } from "./settings.ts";
import { type Target, byWorktree, checkWrites, spelledOut, targetsOf } from "./write-check.ts";

const TRY_AGAIN = "If that task is not yours, make the same write again and it will be allowed.";

/** The unescaped lines for the agent: why it may not go on or, at the start of a session, what it is held to. */
export async function decide(asked: Asked, given: HookSettings): Promise<string[]> {
  const { call } = asked;
  // An agent is sent back only once. Otherwise a fault that it cannot fix would keep it from ever stopping.
  if (call.kind === "stop" && call.wasSentBack) return [];
  const cwd = path.resolve(given.folder, call.cwd ?? "");
  const paths = call.kind === "write" ? call.paths.map(spelledOut) : [];
  const startedIn = path.resolve(given.projectFolder ?? given.folder);
  const root = findProject(
    [cwd, given.projectFolder ?? cwd, ...paths.map((file) => path.resolve(cwd, file))],
    startedIn,
  );
  if (root === undefined) {
    const hasRole = given.role !== undefined || call.agent?.includes("mnm-");
    if (!hasRole || (call.kind === "stop" && call.wasSentBack === undefined)) return [];
    throw refusal(`${cwd} is not in a git repository.`, "Start the agent inside the repository.");
  }
  const settings = { ...given, folder: root };
  if (call.kind === "start") return (await import("./engine.ts")).startSession(call, settings);
  if (call.kind === "stop") return (await import("./engine.ts")).reviewStop(call, settings);

  if (call.kind === "write" && paths.length === 0)
    asked.remark(["This client does not say which file it writes, so the write is judged when the agent stops."]);
  const reasons: string[] = [];
  const ownProject = findProject([startedIn], startedIn);
  for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root, ownProject)) {
    reasons.push(...(await decideBefore(asked, targets, { ...settings, folder })));
  }
  return reasons;
}

async function decideBefore(
  { call, client, remark }: Asked,
  targets: Target[],
  settings: HookSettings,
): Promise<string[]> {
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
  const writer = { root, client, role };
  const { doubt } = bounds;
  const certain = await checkWrites(doubt ? withoutGuesses(bounds, doubt) : bounds, targets, writer);
  if (!doubt || certain.length > 0) return explain("This write is denied.", certain);
  const guessed = await checkWrites(bounds, targets, writer);
  if (guessed.length > 0 && isFirstTry(root, files))
    return [
      ...explain("This write is denied once, because it breaks the rules of a task that may be open.", guessed),
      ...doubtLines(doubt),
      TRY_AGAIN,
    ];
  if (!doubt.isNamed && (guessed.length > 0 || bounds.tasks.length === 0)) remark(doubtLines(doubt));
  return [];
}
