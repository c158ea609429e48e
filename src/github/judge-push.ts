import type { Report } from "../engine/report.ts";
import { skippedReport } from "../engine/verdict.ts";
import { AbsentFromRemote } from "../git/remote.ts";
import { shortOid } from "../model/text.ts";
import { isGuarded } from "./branches.ts";
import { type BranchOrCommit, type Session, fetchAndJudge, getBranches } from "./session.ts";

const NO_COMMIT = /^0+$/;

export interface Push {
  ref: string;
  before: string;
  after: string;
  forced?: boolean;
  /** The login of whoever pushed. */
  author?: string;
}

/** Judges `before..after`. If `before` cannot serve as a base, it judges everything that the default branch lacks. */
export async function judgePush(session: Session, { ref, before, after, forced, author }: Push): Promise<Report> {
  const name = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  if (name === undefined) return skippedReport(`${ref} is not a branch.`);
  if (NO_COMMIT.test(after)) return skippedReport(`The branch ${name} was deleted.`);
  const { base: pushed, trunk } = await getBranches(session, name);
  const isTrunk = name === trunk.name;

  const judgeFrom = (base: BranchOrCommit, notes: string[] = []): Promise<Report> => {
    const context = { author, branch: name, baseGuarded: base === trunk || isGuarded(pushed, trunk) };
    // On the default branch the policy comes from before the push, so that a push cannot choose its own policy.
    return fetchAndJudge(session, { base, head: after, policy: isTrunk ? base : trunk, context, notes });
  };
  const judgeWholeBranch = (why: string): Promise<Report> =>
    judgeFrom(trunk, [`${why}, so it is judged against ${trunk.name}.`]);

  if (isTrunk && NO_COMMIT.test(before))
    return skippedReport("This is the repository's first push, so it has no base.");
  if (isTrunk) return judgeFrom(before);
  if (NO_COMMIT.test(before)) return judgeWholeBranch("The branch is new");
  if (forced) return judgeWholeBranch("The branch was force-pushed");
  return judgeFrom(before).catch((error: unknown) => {
    if (!(error instanceof AbsentFromRemote)) throw error;
    return judgeWholeBranch(`The branch's earlier commit ${shortOid(before)} is gone`);
  });
}
