"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_issue_links = require("./shared-model-issue-links.js");
const require_check_main = require("./main.js");
const require_pull_request = require("./library-pull-request.js");
const require_write_access = require("./shared-github-write-access.js");

// src/github/issues.ts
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
const actorSchema = require_check_main.nullable(require_check_main.object({
	__typename: require_check_main.string(),
	login: require_check_main.string()
}));
const time = require_check_main.nullable(require_check_main.string());
const editSchema = require_check_main.object({
	editedAt: require_check_main.string(),
	deletedAt: time,
	diff: time,
	editor: actorSchema
});
const repositorySchema = require_check_main.object({
	nameWithOwner: require_check_main.string(),
	isPrivate: require_check_main.boolean()
});
const issueSchema = require_check_main.object({
	number: require_check_main.int(),
	title: require_check_main.string(),
	body: require_check_main.string(),
	url: require_check_main.string(),
	createdAt: require_check_main.string(),
	closedAt: time,
	lastEditedAt: time,
	repository: repositorySchema,
	author: actorSchema,
	editor: actorSchema,
	userContentEdits: require_check_main.nullish(require_check_main.object({
		totalCount: require_check_main.int(),
		nodes: require_check_main.array(editSchema)
	}))
});
const linksSchema = require_check_main.object({ closingIssuesReferences: require_check_main.object({ nodes: require_check_main.array(require_check_main.nullable(issueSchema)) }) });
const replySchema = require_check_main.looseObject({
	own: require_check_main.extend(repositorySchema, { pullRequest: linksSchema }),
	probe: require_check_main.nullable(require_check_main.object({}))
});
const namedSchema = require_check_main.nullable(require_check_main.object({ issueOrPullRequest: require_check_main.nullable(require_check_main.union([issueSchema, require_check_main.strictObject({})])) }));
async function readLinkedIssues(api, pull) {
	const { own, nodes, notes } = await requestIssues(api, pull);
	const issues = [];
	for (const node of new Map(nodes.map((one) => [one.url, one])).values()) {
		const { number, title, url, closedAt } = node;
		const repository = node.repository.nameWithOwner === own.nameWithOwner ? void 0 : node.repository.nameWithOwner;
		const name = require_issue_links.issueName({
			number,
			repository
		});
		const version = versionAt(node, pull.merged_at);
		if (node.repository.isPrivate && !own.isPrivate) notes.push(`Issue ${name} is private and this repository is public, so the issue was not read.`);
		else if (!version) notes.push(`GitHub does not show what issue ${name} said at the merge, so it was not read.`);
		else {
			const { body, editor } = version;
			const editorCanWrite = editor?.__typename === "User" && !require_check_main.isSameName(editor.login, pull.user?.login) && await canWrite(api, editor.login);
			const closed = closedAt !== null && (!pull.merged_at || Date.parse(closedAt) < Date.parse(pull.merged_at));
			issues.push({
				number,
				repository,
				title,
				body,
				url,
				lastEditor: editor?.login,
				editorCanWrite,
				closed
			});
		}
	}
	return {
		issues,
		notes
	};
}
async function requestIssues(api, pull) {
	const { owner, repo, webUrl } = api.host;
	const most = require_check_main.limitOf("issues") + 1;
	const links = require_issue_links.issueLinksIn(require_pull_request.contextOf(pull)).filter(({ origin }) => !origin || webUrl.startsWith(`${origin}/`));
	const named = [...new Map(links.map((link) => [require_check_main.nameKey(require_issue_links.issueName(link)), link])).values()].slice(0, most);
	const query = `query ($owner: String!, $repo: String!, $number: Int!, $isMerged: Boolean!) {
    own: repository(owner: $owner, name: $repo) {
      nameWithOwner isPrivate
      pullRequest(number: $number) { closingIssuesReferences(first: ${most}) { nodes { ...issue } } }
    }
    probe: repository(owner: $owner, name: $repo) { issues(first: 1) { totalCount } }
    ${named.map(({ number, repository = `${owner}/${repo}` }, index) => {
		const [login, name] = repository.split("/").map((part) => JSON.stringify(part));
		return `named${index}: repository(owner: ${login}, name: ${name}) { issueOrPullRequest(number: ${number}) { ...issue } }`;
	}).join("\n")}
  } ${ISSUE_FIELDS}`;
	const variables = {
		owner,
		repo,
		number: pull.number,
		isMerged: Boolean(pull.merged_at)
	};
	const shape = require_check_main.extend(replySchema, Object.fromEntries(named.map((_, index) => [`named${index}`, namedSchema])));
	const reply = await api.query("the linked issues", query, variables, shape);
	if (!reply.probe) throw new require_pull_request.ApiError("denied", "The token may not read this repository's issues.", NEEDS_PERMISSION);
	const byGitHub = reply.own.pullRequest.closingIssuesReferences.nodes;
	const notes = byGitHub.includes(null) ? ["A linked issue is in a repository that the token cannot read."] : [];
	const byName = named.flatMap((link, index) => {
		const found = reply[`named${index}`]?.issueOrPullRequest;
		if (!found) notes.push(`Issue ${require_issue_links.issueName(link)} does not exist, or the token cannot read it.`);
		return found && "number" in found ? found : [];
	});
	return {
		own: reply.own,
		nodes: [...byGitHub.filter((node) => node !== null), ...byName],
		notes
	};
}
function versionAt(node, mergedAt) {
	const { body, createdAt, lastEditedAt, userContentEdits: edits } = node;
	const isInTime = (at) => !mergedAt || Date.parse(at) <= Date.parse(mergedAt);
	if (isInTime(lastEditedAt ?? createdAt)) return {
		body,
		editor: lastEditedAt === null ? node.author : node.editor
	};
	if (!edits || edits.totalCount > MOST_EDITS) return void 0;
	const last = edits.nodes.toSorted((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt)).findLast(({ editedAt }) => isInTime(editedAt));
	return last?.diff && last.deletedAt === null ? {
		body: last.diff,
		editor: last.editor
	} : void 0;
}
function canWrite(api, login) {
	return require_write_access.hasWriteAccess(api, login).catch((error) => {
		if (error instanceof require_pull_request.ApiError && error.fault === "not-found") return false;
		throw error;
	});
}

exports.readLinkedIssues = readLinkedIssues;