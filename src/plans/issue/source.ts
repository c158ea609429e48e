import type { OpenChange } from "../../change/change.ts";
import { type Contract, listsPaths } from "../../model/contract.ts";
import { sha256 } from "../../model/hashes.ts";
import { issueLinksIn, issueName } from "../../model/issue-links.ts";
import { limitOf } from "../../model/limits.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import type { Issue } from "../../model/policy/context.ts";
import { describeApprovers } from "../../model/policy/governance.ts";
import { listed, shortened } from "../../model/text.ts";
import { indexOf } from "../markdown/file-index.ts";
import { looksLikePath } from "../markdown/vocabulary/paths.ts";
import type { Linked } from "../source.ts";

/** The contracts in the issues that the forge, or the context, links to a change. */
export async function linkedIssues(change: OpenChange): Promise<Linked> {
  const { context, request } = change;
  const given = context.issues ? { issues: context.issues, notes: [] } : await request.readIssues?.();
  if (!given) {
    const names = issueLinksIn({ ...context, branch: context.branch ?? request.branch }).map(issueName);
    const note = `The linked issue ${listed([...new Set(names)])} was not read. That takes a GitHub token, or the context's issues.`;
    return { tasks: [], notes: names.length > 0 ? [note] : [] };
  }

  const linked: Linked = { tasks: [], notes: [...given.notes] };
  const issues = [...new Map(given.issues.map((issue) => [issueName(issue), issue])).values()];
  const most = limitOf("issues");
  if (issues.length > most) linked.notes.push(`Only the first ${most} linked issues were read.`);
  for (const issue of issues.slice(0, most)) {
    const name = issueName(issue);
    if ((issue.body ?? "").length > limitOf("descriptionLength")) {
      linked.notes.push(`Issue ${name} is over the size limit, so it was not read.`);
      continue;
    }
    const contract = await contractOf(issue, change);
    const { criteria, scope, inertLines } = contract;
    const unread = inertLines.map(({ text, line }) => `"${shortened(text, 80)}" (line ${line})`);
    if (unread.length > 0)
      linked.notes.push(`These lines of issue ${name} neither allow nor forbid a path: ${listed(unread, 3)}.`);
    const editor = { login: issue.lastEditor ?? undefined, canWrite: issue.editorCanWrite ?? false };
    if (criteria.length + scope.deny.length > 0 || listsPaths(scope.allowlist))
      linked.tasks.push({ contract, editor, isFinished: issue.closed ?? false });
    else linked.notes.push(`Issue ${name} states no criteria, write scope or ban, so it asks nothing of the change.`);
  }
  return linked;
}

async function contractOf(issue: Issue, change: OpenChange): Promise<Contract> {
  const { policy } = change;
  const task = issueName(issue);
  const path = `issue ${task}`;
  const body = issue.body ?? "";
  // Most changes link no issue, and they should not wait for the Markdown reader.
  const { readIssue } = await import("./read.ts");
  const { criteria, inertLines, ...lists } = readIssue(body, path, policy.headings);
  const allowlist = await placed(lists.scope, change);
  return {
    task,
    tool: "issue",
    issue: {
      number: issue.number,
      title: issue.title ?? "",
      url: /^https?:\/\/\S+$/.test(issue.url ?? "") ? (issue.url ?? undefined) : undefined,
      lastEditor: issue.lastEditor ?? undefined,
    },
    conventions: {
      growsWithWork: false,
      howToStart: "link an open issue",
      howToWiden: `ask ${describeApprovers(policy)} to edit ${path}, and then re-run this check, since that edit starts no run`,
    },
    ...{ folder: "", path, documents: [], digests: [sha256(body)], criteria, inertLines },
    scope: {
      strictness: "closed",
      allowlist,
      stated: allowlist,
      deny: await placed(lists.deny, change),
      generated: lists.generated,
    },
  };
}

/**
 * People write `fee.ts` for `src/fee.ts`, so a name that is not at the root also stands for the only path that ends in
 * it. A plain word that names nothing in the repository, such as "Frontend", is dropped.
 */
async function placed(patterns: readonly Pattern[], { repo, span }: OpenChange): Promise<Pattern[]> {
  const kept: Pattern[] = [];
  for (const pattern of patterns) {
    const [only, ...others] = pattern.alternatives;
    if (!only || only.wild || others.length > 0 || (await repo.entryAt(span.base, only.path))) {
      kept.push(pattern);
      continue;
    }
    const files = indexOf(await repo.listFiles(span.base, ""));
    const [found, another] = [...files.endingIn(only.path), ...files.endingIn(`${only.path}/`)];
    if (found !== undefined && another === undefined)
      kept.push({ ...pattern, alternatives: [only, { ...only, path: found.replace(/\/$/, "") }] });
    else if (looksLikePath(pattern.text) || (await repo.entryAt(span.result, only.path))) kept.push(pattern);
  }
  return kept;
}
