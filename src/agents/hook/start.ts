import { viewContract } from "../../engine/contract-view.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import type { InForce } from "../../model/resolution.ts";
import { listed, shortened } from "../../model/text.ts";
import type { Call } from "../clients/client.ts";
import { boundsAtHand } from "./bounds.ts";
import { doubtLines } from "./doubt.ts";
import { Session } from "./session.ts";
import { type HookSettings, roleOf } from "./settings.ts";
import { withChangeAtHand } from "./thin-clone.ts";

const MOST_TASKS = 3;
const MOST_CRITERIA = 8;
const MOST_PATTERNS = 15;
const LONGEST_TEXT = 200;

/** Records the working tree at the start of a session, and returns the lines that tell the agent its role and task. */
export function startSession(call: Call, settings: HookSettings): Promise<string[]> {
  return withRepository(Repository.open(settings.folder), async (repo) => {
    // A sandbox may keep the git folder read-only. The stop then looks at the whole change.
    await new Session(repo.places.gitDir, call.session).begin(repo).catch(() => undefined);
    return withChangeAtHand(repo, settings, async (change, doubt) => {
      const role = roleOf(call, settings, change.policy);
      const { inForce } = (await boundsAtHand(change)).resolution;
      return [
        ...(doubt && !doubt.isNamed ? doubtLines(doubt) : []),
        ...inForce.slice(-MOST_TASKS).flatMap(taskLines),
        ...(role ? [`Your role is ${role.name}, which may write ${role.remit}.`] : []),
      ];
    });
  });
}

function taskLines(inForce: InForce): string[] {
  const { contract } = inForce;
  const { task, dod, criteria } = viewContract(inForce);
  const owed = criteria.filter(({ delivered }) => !delivered);
  const patterns = (lead: string, list: readonly Pattern[]): string[] =>
    list.length > 0
      ? [
          `${lead}: ${listed(
            list.map(({ text }) => shortened(text, LONGEST_TEXT)),
            MOST_PATTERNS,
          )}`,
        ]
      : [];
  return [
    `Work here is held to the task ${task}, in ${dod}.`,
    ...patterns("Write only in", contract.scope.allowlist),
    ...patterns("Never write", contract.scope.deny),
    ...(owed.length > 0 ? ["Criteria:"] : []),
    ...owed.slice(0, MOST_CRITERIA).map(({ id, text }) => `  ${id}  ${shortened(text, LONGEST_TEXT)}`),
    ...(owed.length > MOST_CRITERIA ? [`  And ${owed.length - MOST_CRITERIA} more.`] : []),
    `mnm-gate show prints all of it. If the task needs another path, ${contract.conventions.howToWiden} and say why. Run mnm-gate check before you push.`,
  ];
}
