// Says what a change was held to and who chose that, as plain text with user text in it.
import type { ContractSummary, Report } from "../engine/report.ts";
import { unique } from "../model/collections.ts";
import { counted, listed, shortened } from "../model/text.ts";
import { contractsOf, name, oneLine } from "./wording.ts";

export const MOST_PATTERNS = 6;
const MOST_CONTRACTS = 5;
const LONGEST_TITLE = 100;

export interface Terms {
  /** Completes "Held to". */
  what: string;
  /** The page of the issue that sets the terms. */
  url?: string;
  scope: string[];
  /** "12% of the repository's 340 files". */
  share?: string;
  bans: string[];
}

/** One entry for each contract. There is none where the change was skipped or could not be judged. */
export function termsOf(report: Report): Terms[] {
  const contracts = contractsOf(report);
  if (contracts.length === 0) {
    const isJudged = report.verdict !== "skipped" && report.verdict !== "error" && !report.planOnly;
    const what = "the rules on protected files and faked work, since no plan or issue covers it.";
    return isJudged ? [{ what, scope: [], bans: [] }] : [];
  }
  const terms = contracts.slice(0, MOST_CONTRACTS).map((contract): Terms => {
    const { allowlist, dodScope, deny = [], admits, issue } = contract;
    const scope = unique(allowlist?.length ? allowlist : dodScope);
    const what = `${describeTask(contract)}, ${describeChooser(contract, report)}.`;
    return { what, url: issue?.url, scope, share: admits && describeShare(admits), bans: deny };
  });
  const rest = contracts.length - terms.length;
  return rest > 0 ? [...terms, { what: `${counted(rest, "more task")}.`, scope: [], bans: [] }] : terms;
}

function describeTask({ issue, source, task }: ContractSummary): string {
  if (issue) return `the issue "${shortened(oneLine(issue.title), LONGEST_TITLE)}"`;
  return `the ${source === undefined ? "task" : `${source} plan`} "${name(task)}"`;
}

/** A report that an earlier release stored has only the trust of the whole change. */
function describeChooser(contract: ContractSummary, report: Report): string {
  const { trust: lowered = report.trust, approvedBy = report.approvedBy, isAuthorsOwn = true, issue } = contract;
  // An amendment that does not count lowers the trust, but the scope that is shown is still the frozen one.
  const trust = lowered === "approved" ? lowered : (contract.frozenTrust ?? lowered);
  const base = name(report.baseBranch ?? "the base branch");
  if (issue) {
    const written = `written${issue.lastEditor ? ` by @${name(issue.lastEditor)}` : ""} in #${issue.number}`;
    return trust === "approved" ? written : `${written}, with no approver vouching for it`;
  }
  if (trust === "base") return `merged on ${base}`;
  if (trust === "approved")
    return `approved by ${listed(approvedBy.map((login) => `@${name(login)}`)) || "an approver"}`;
  if (trust === "declared") return "with a scope chosen by the author once the work had begun";
  return isAuthorsOwn
    ? "with a scope chosen by the author before the work"
    : `which is on ${base}, though nobody had to approve it for this work`;
}

function describeShare({ files, of }: NonNullable<ContractSummary["admits"]>): string {
  const total = `the repository's ${counted(of, "file")}`;
  if (files === of) return `all of ${total}`;
  const percent = Math.min(99, Math.round((100 * files) / of));
  return `${percent === 0 ? "under 1" : percent}% of ${total}`;
}
