import { findBounds } from "../../src/engine/bounds.ts";
import { Gate } from "../../src/engine/gate.ts";
import { judgeLocal, withChange } from "../../src/engine/local.ts";
import { Repository, withRepository } from "../../src/git/repository.ts";

/** Runs the engine on main..pr, in this process. */
export function judge(repo, options = {}) {
  return judgeLocal({ folder: repo.folder, base: "main", head: "pr", ...options });
}

/** The findings of one severity, each as "rule subject". */
export function findingsOf(report, severity = "error") {
  return report.findings
    .filter((finding) => finding.severity === severity)
    .map(({ rule, criterion, path }) => [rule, criterion ?? path].filter(Boolean).join(" "));
}

export async function errorsIn(repo, options) {
  return findingsOf(await judge(repo, options));
}

/** The tasks that a report was held to, as one text. */
export const tasksIn = ({ contract, otherContracts }) =>
  contract ? [contract, ...otherContracts].map(({ task }) => task).join(" + ") : undefined;

export const taskOf = async (repo, options) => tasksIn(await judge(repo, options));

const ACCEPT =
  /^\/mnm accept \w{40} - That comment, from an approver, lets it through\.(?: So does an approving review\.)? To mend it instead: /;

/** What a user reads of one rule's findings, or of all, less the approver's comment that most fixes begin with. */
export function wordsOf({ findings }, only) {
  const lines = findings
    .filter(({ rule }) => only === undefined || rule === only)
    .flatMap(({ severity, file, path, line, message, fix }) => [
      `${severity} ${[file ?? path, line].filter(Boolean).join(":")}`.trim(),
      `  ${message}`,
      `  ${fix.replace(ACCEPT, "").replace(/(?<=--source=)\w+/, "BASE")}`,
    ]);
  return `\n${lines.join("\n")}\n`.replaceAll('"', "'");
}

/** The context of a pull request by Copilot that lead has approved at `commit`. */
export function approved(commit = "pr", rest = {}) {
  return { context: { author: "Copilot", approvals: [{ login: "lead", commit }], ...rest } };
}

/** The same where lead, or the login that one gives, has commented /mnm accept. */
export function accepting(...acceptances) {
  return { context: { author: "Copilot", acceptances: acceptances.map((one) => ({ login: "lead", ...one })) } };
}

/** Judges main..pr as the Action would, with what only a request can say. */
export function judgeRequest(repo, request = {}, options = undefined) {
  const whole = { base: repo.oid("main"), head: repo.oid("pr"), ...request };
  return withRepository(Repository.open(repo.folder), (opened) => new Gate(opened, options).judge(whole));
}

/** What binds the next writes on the branch that is checked out, from one of the stances. */
export function boundsFrom(stance, repo, upcoming = [], options = {}) {
  return withChange({ folder: repo.folder, base: "main", ...options }, (change) =>
    findBounds(change, stance, upcoming),
  );
}
