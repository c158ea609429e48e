import fs from "node:fs";
import path from "node:path";
import { judgeStop } from "../../engine/judge-work.ts";
import type { Finding } from "../../engine/report.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { filterAsync } from "../../model/collections.ts";
import { MODE, type Write } from "../../model/files.ts";
import { refusal } from "../../model/refusal.ts";
import { shortened } from "../../model/text.ts";
import type { LoadedChange } from "../../plans/source.ts";
import { FINDING_KINDS } from "../../rules/all.ts";
import { CLIENTS } from "../clients/all.ts";
import type { Call } from "../clients/client.ts";
import { holdsHookSettings, isInClientFolder, isLitter } from "../clients/places.ts";
import { gitFoldersOf } from "../state-path.ts";
import { withAdviceOnNaming } from "./bounds.ts";
import { type Doubt, doubtLines } from "./doubt.ts";
import { explain, failureLines, hookSettingsFinding } from "./explain.ts";
import { isInReportMode } from "./report-mode.ts";
import { Session } from "./session.ts";
import { type HookSettings, roleOf } from "./settings.ts";
import { withChangeAtHand } from "./thin-clone.ts";
import { untold } from "./told.ts";
import { isOwnNote } from "./write-check.ts";

const LONGEST_ANSWER = 4_000;

const NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";
const MEND_OR_SAY = "Fix these. If one is intended, or you cannot fix it, leave it as it is and tell the user why.";
const ANSWER_AGAIN =
  "Then give your whole answer again, with what has changed: the user may see only your last message.";

/** Why the agent is sent back, as unescaped lines. None where it may stop. */
export async function reviewStop(call: Call & { kind: "stop" }, settings: HookSettings): Promise<string[]> {
  const { session: id, wasSentBack, lastAnswer } = call;
  const keepsCount = wasSentBack !== undefined;
  const gitDir = gitFoldersOf(settings.folder)?.gitDir;
  if (gitDir === undefined) {
    // With nowhere to note that it was sent back, the agent could never stop.
    if (!keepsCount) return [];
    throw refusal(`The .git of ${settings.folder} leads to no repository.`, "Ask the user to run git worktree repair.");
  }
  const session = new Session(gitDir, id);
  if (!keepsCount && session.takeSentBack()) return [];
  const lines = await withRepository(Repository.open(settings.folder), (repo) =>
    withChangeAtHand(repo, settings, (change, doubt) => faultsOf(change, call, session, settings, doubt)),
  ).catch(async (error: unknown) => ((await isInReportMode(settings)) ? [] : failureLines(error)));
  if (lines.length === 0 || (!keepsCount && !session.noteSentBack())) return [];
  const quoted = lastAnswer ? shortened(lastAnswer, LONGEST_ANSWER).split(/\r?\n/) : [];
  return [...lines, quoted.length > 0 ? `${ANSWER_AGAIN} It was:` : ANSWER_AGAIN, ...quoted.map((line) => `> ${line}`)];
}

async function faultsOf(
  change: LoadedChange,
  call: Call,
  session: Session,
  settings: HookSettings,
  doubt?: Doubt,
): Promise<string[]> {
  const { repo, request, net, policy } = change;
  if (policy.mode === "report") return [];
  const root = settings.folder;
  const differs = await session.comparer(repo, request.workTree ?? request.head);
  const isOwnWrite = async (file: string): Promise<boolean> =>
    !CLIENTS.some((client) => isOwnNote(client, file, change)) &&
    !isLeftBehind(root, net.get(file)) &&
    ((await differs?.(file)) ?? true);
  const written = new Set(await filterAsync([...net.keys()], isOwnWrite));
  if (written.size === 0) return [];

  const role = roleOf(call, settings, policy);
  const { findings: all, isHeld } = await judgeStop(change, role, settings.role !== undefined).catch(
    withAdviceOnNaming,
  );
  const findings = all.filter(({ path: file }) => file === undefined || written.has(file) || !net.has(file));
  const errors = findings.filter(({ severity }) => severity === "error");
  // The agent hears of faked work even if the policy only warns, and before any other finding.
  const warnings = findings.filter((finding) => finding.severity === "warning" && isAboutFakedWork(finding));
  const faked = [...errors.filter(isAboutFakedWork), ...untold(warnings, repo.places.gitDir)];
  const strays = errors.filter((finding) => !isAboutFakedWork(finding));
  // These are checked only if the session's start was recorded. Otherwise a person may have made the edits.
  const unhooking = (differs && isHeld ? [...written] : []).filter(
    (file) => isInClientFolder(file) && holdsHookSettings(path.join(root, file), root),
  );
  const lines = [
    ...explain("The pull request's check would fail on these files.", strays),
    ...explain("The hooks' settings were changed.", unhooking.map(hookSettingsFinding)),
  ];
  const verb = faked.some(({ severity }) => severity === "error") ? "fail on" : "warn of";
  const first = explain(`The pull request's check would ${verb} work that looks unfinished or silenced.`, faked);
  const closing = [
    ...(first.length > 0 ? [MEND_OR_SAY] : []),
    ...lines,
    ...(doubt && !doubt.isNamed ? doubtLines(doubt) : []),
  ];
  return first.length + lines.length > 0 ? [...first, ...closing, ...(lines.length > 0 ? [NOT_YOURS] : [])] : [];
}

function isAboutFakedWork({ rule }: Finding): boolean {
  return FINDING_KINDS[rule].findsFakedWork === true || rule === "criterion-hollow";
}

/**
 * Whether a client or its sandbox created this new file. A sandbox hides a dotfile by mounting over it, which leaves an
 * empty, read-only file.
 */
function isLeftBehind(root: string, write?: Write): boolean {
  if (write?.oldMode !== MODE.absent || !/(^|\/)\./.test(write.path)) return false;
  const stats = fs.lstatSync(path.join(root, write.path), { throwIfNoEntry: false });
  return (stats?.size === 0 && (stats.mode & 0o222) === 0) || isLitter(root, write.path);
}
