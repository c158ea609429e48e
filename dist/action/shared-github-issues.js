"use strict";

const require_index = require("../index.js");
const require_issue_links = require("./shared-model-issue-links.js");
const require_step = require("./action-step.js");
const require_write_access = require("./shared-github-write-access.js");

// src/github/issues.ts
var issues_exports = /* @__PURE__ */ require_index.__exportAll({ readLinkedIssues: () => readLinkedIssues });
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
const actorSchema = require_step.nullable(require_step.object({
	__typename: require_step.string(),
	login: require_step.string()
}));
const time = require_step.nullable(require_step.string());
const editSchema = require_step.object({
	editedAt: require_step.string(),
	deletedAt: time,
	diff: time,
	editor: actorSchema
});
const repositorySchema = require_step.object({
	nameWithOwner: require_step.string(),
	isPrivate: require_step.boolean()
});
const issueSchema = require_step.object({
	number: require_step.int(),
	title: require_step.string(),
	body: require_step.string(),
	url: require_step.string(),
	createdAt: require_step.string(),
	closedAt: time,
	lastEditedAt: time,
	repository: repositorySchema,
	author: actorSchema,
	editor: actorSchema,
	userContentEdits: require_step.nullish(require_step.object({
		totalCount: require_step.int(),
		nodes: require_step.array(editSchema)
	}))
});
const linksSchema = require_step.object({ closingIssuesReferences: require_step.object({ nodes: require_step.array(require_step.nullable(issueSchema)) }) });
const replySchema = require_step.looseObject({
	own: require_step.extend(repositorySchema, { pullRequest: linksSchema }),
	probe: require_step.nullable(require_step.object({}))
});
const namedSchema = require_step.nullable(require_step.object({ issueOrPullRequest: require_step.nullable(require_step.union([issueSchema, require_step.strictObject({})])) }));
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
			const editorCanWrite = editor?.__typename === "User" && !require_step.isSameName(editor.login, pull.user?.login) && await canWrite(api, editor.login);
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
	const most = require_step.limitOf("issues") + 1;
	const links = require_issue_links.issueLinksIn(require_step.contextOf(pull)).filter(({ origin }) => !origin || webUrl.startsWith(`${origin}/`));
	const named = [...new Map(links.map((link) => [require_step.nameKey(require_issue_links.issueName(link)), link])).values()].slice(0, most);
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
	const shape = require_step.extend(replySchema, Object.fromEntries(named.map((_, index) => [`named${index}`, namedSchema])));
	const reply = await api.query("the linked issues", query, variables, shape);
	if (!reply.probe) throw new require_step.ApiError("denied", "The token may not read this repository's issues.", NEEDS_PERMISSION);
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
		if (error instanceof require_step.ApiError && error.fault === "not-found") return false;
		throw error;
	});
}

Object.defineProperty(exports, "issues_exports", {
  enumerable: true,
  get: function () {
    return issues_exports;
  }
});
Object.defineProperty(exports, "readLinkedIssues", {
  enumerable: true,
  get: function () {
    return readLinkedIssues;
  }
});