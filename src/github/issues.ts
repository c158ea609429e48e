import * as z from "zod/mini";
import type { LinkedIssues } from "../change/change.ts";
import { issueLinksIn, issueName } from "../model/issue-links.ts";
import { limitOf } from "../model/limits.ts";
import type { Issue } from "../model/policy/context.ts";
import { isSameName, nameKey } from "../model/text.ts";
import { ApiError } from "./api-error.ts";
import type { Api } from "./api.ts";
import { type PullRequest, contextOf } from "./pull-request.ts";
import { hasWriteAccess } from "./write-access.ts";

const NEEDS_PERMISSION = "Add issues: read to the workflow's permissions, or remove issues: true from the policy.";
const MOST_EDITS = 100;
const ISSUE_FIELDS = `fragment issue on Issue {
  number title body url createdAt closedAt lastEditedAt
  repository { nameWithOwner isPrivate }
  author { __typename login }
  editor { __typename login }
  userContentEdits(first: ${MOST_EDITS}) @include(if: $isMerged) {
    totalCount
    nodes { editedAt deletedAt diff editor { __typename login } }
  }
}`;

const actorSchema = z.nullable(z.object({ __typename: z.string(), login: z.string() }));
const time = z.nullable(z.string());
const editSchema = z.object({ editedAt: z.string(), deletedAt: time, diff: time, editor: actorSchema });
const repositorySchema = z.object({ nameWithOwner: z.string(), isPrivate: z.boolean() });
const issueSchema = z.object({
  ...{ number: z.int(), title: z.string(), body: z.string(), url: z.string() },
  ...{ createdAt: z.string(), closedAt: time, lastEditedAt: time },
  ...{ repository: repositorySchema, author: actorSchema, editor: actorSchema },
  userContentEdits: z.nullish(z.object({ totalCount: z.int(), nodes: z.array(editSchema) })),
});
type IssueNode = z.infer<typeof issueSchema>;

const linksSchema = z.object({ closingIssuesReferences: z.object({ nodes: z.array(z.nullable(issueSchema)) }) });
const replySchema = z.looseObject({
  own: z.extend(repositorySchema, { pullRequest: linksSchema }),
  probe: z.nullable(z.object({})),
});
/** If the number belongs to a pull request, GitHub returns an object with no fields. */
const namedSchema = z.nullable(
  z.object({ issueOrPullRequest: z.nullable(z.union([issueSchema, z.strictObject({})])) }),
);

/** The issues that a pull request links by keyword, by hand or by its branch, in one request. */
export async function readLinkedIssues(api: Api, pull: PullRequest): Promise<LinkedIssues> {
  const { own, nodes, notes } = await requestIssues(api, pull);
  const issues: Issue[] = [];
  for (const node of new Map(nodes.map((one) => [one.url, one])).values()) {
    const { number, title, url, closedAt } = node;
    const isOwn = node.repository.nameWithOwner === own.nameWithOwner;
    const repository = isOwn ? undefined : node.repository.nameWithOwner;
    const name = issueName({ number, repository });
    const version = versionAt(node, pull.merged_at);
    if (node.repository.isPrivate && !own.isPrivate)
      notes.push(`Issue ${name} is private and this repository is public, so the issue was not read.`);
    else if (!version) notes.push(`GitHub does not show what issue ${name} said at the merge, so it was not read.`);
    else {
      const { body, editor } = version;
      const isOtherPerson = editor?.__typename === "User" && !isSameName(editor.login, pull.user?.login);
      const editorCanWrite = isOtherPerson && (await canWrite(api, editor.login));
      // Merging a pull request closes its issues, so for a merged one only an earlier closing counts.
      const closed = closedAt !== null && (!pull.merged_at || Date.parse(closedAt) < Date.parse(pull.merged_at));
      issues.push({ number, repository, title, body, url, lastEditor: editor?.login, editorCanWrite, closed });
    }
  }
  return { issues, notes };
}

async function requestIssues(
  api: Api,
  pull: PullRequest,
): Promise<{ own: z.infer<typeof repositorySchema>; nodes: IssueNode[]; notes: string[] }> {
  const { owner, repo, webUrl } = api.host;
  // One more than the limit is asked for, so that the report can say that some were left out.
  const most = limitOf("issues") + 1;
  const links = issueLinksIn(contextOf(pull)).filter(({ origin }) => !origin || webUrl.startsWith(`${origin}/`));
  const named = [...new Map(links.map((link) => [nameKey(issueName(link)), link])).values()].slice(0, most);
  const selections = named.map(({ number, repository = `${owner}/${repo}` }, index) => {
    const [login, name] = repository.split("/").map((part) => JSON.stringify(part));
    return `named${index}: repository(owner: ${login}, name: ${name}) { issueOrPullRequest(number: ${number}) { ...issue } }`;
  });
  // A token that may not read issues gets an empty list of links, and no error. The probe does get an error, which
  // shows the difference.
  const query = `query ($owner: String!, $repo: String!, $number: Int!, $isMerged: Boolean!) {
    own: repository(owner: $owner, name: $repo) {
      nameWithOwner isPrivate
      pullRequest(number: $number) { closingIssuesReferences(first: ${most}) { nodes { ...issue } } }
    }
    probe: repository(owner: $owner, name: $repo) { issues(first: 1) { totalCount } }
    ${selections.join("\n")}
  } ${ISSUE_FIELDS}`;
  const variables = { owner, repo, number: pull.number, isMerged: Boolean(pull.merged_at) };
  const shape = z.extend(replySchema, Object.fromEntries(named.map((_, index) => [`named${index}`, namedSchema])));
  const reply = (await api.query("the linked issues", query, variables, shape)) as z.infer<typeof replySchema>;
  if (!reply.probe) throw new ApiError("denied", "The token may not read this repository's issues.", NEEDS_PERMISSION);

  const byGitHub = reply.own.pullRequest.closingIssuesReferences.nodes;
  const notes = byGitHub.includes(null) ? ["A linked issue is in a repository that the token cannot read."] : [];
  const byName = named.flatMap((link, index) => {
    const found = (reply[`named${index}`] as z.infer<typeof namedSchema>)?.issueOrPullRequest;
    if (!found) notes.push(`Issue ${issueName(link)} does not exist, or the token cannot read it.`);
    return found && "number" in found ? (found as IssueNode) : [];
  });
  return { own: reply.own, nodes: [...byGitHub.filter((node) => node !== null), ...byName], notes };
}

/** The issue's text and who wrote it: now or, for a merged pull request, at the merge. */
function versionAt(node: IssueNode, mergedAt?: string | null): Pick<IssueNode, "body" | "editor"> | undefined {
  const { body, createdAt, lastEditedAt, userContentEdits: edits } = node;
  const isInTime = (at: string): boolean => !mergedAt || Date.parse(at) <= Date.parse(mergedAt);
  if (isInTime(lastEditedAt ?? createdAt)) return { body, editor: lastEditedAt === null ? node.author : node.editor };
  if (!edits || edits.totalCount > MOST_EDITS) return undefined;
  const inOrder = edits.nodes.toSorted((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
  const last = inOrder.findLast(({ editedAt }) => isInTime(editedAt));
  return last?.diff && last.deletedAt === null ? { body: last.diff, editor: last.editor } : undefined;
}

/** GitHub answers "not found" for a deleted account, which has no write access. */
function canWrite(api: Api, login: string): Promise<boolean> {
  return hasWriteAccess(api, login).catch((error: unknown) => {
    if (error instanceof ApiError && error.fault === "not-found") return false;
    throw error;
  });
}
