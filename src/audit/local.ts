import { Gate } from "../engine/gate.ts";
import { describeCommits } from "../git/commit-info.ts";
import { findDefaultBase, resolveCommit } from "../git/refs.ts";
import type { Repository } from "../git/repository.ts";
import { refusal } from "../model/refusal.ts";
import { judgeAll } from "./judge-all.ts";
import { caseOfCommit } from "./landed-commit.ts";
import type { AuditPart } from "./model.ts";
import type { AuditOptions } from "./options.ts";
import { partWith } from "./part.ts";

/** Audits a range, or with no range the default branch's contracts, from git alone. */
export async function auditLocal(repo: Repository, options: AuditOptions): Promise<AuditPart> {
  const { target } = options;
  const gate = new Gate(repo);
  if (target.kind !== "range")
    return partWith(gate, await resolveCommit(repo, (await findDefaultBase(repo)) ?? "HEAD"), [], options);

  const from = await resolveCommit(repo, target.from);
  const to = await resolveCommit(repo, target.to);
  const commits = (await describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
  if (commits.length === 0 && from !== to) {
    const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
    throw refusal(message, `Write it as ${target.to}..${target.from}.`);
  }
  const changes = await judgeAll(
    commits.map((commit, index) => caseOfCommit(gate, commit, index, options)),
    options,
  );
  return partWith(gate, to, changes, options);
}
