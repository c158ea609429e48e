"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
const require_issue_links = require("./shared-model-issue-links.js");

// src/plans/issue/source.ts
async function linkedIssues(change) {
	const { context, request } = change;
	const given = context.issues ? {
		issues: context.issues,
		notes: []
	} : await request.readIssues?.();
	if (!given) {
		const names = require_issue_links.issueLinksIn({
			...context,
			branch: context.branch ?? request.branch
		}).map(require_issue_links.issueName);
		const note = `The linked issue ${require_check_main.listed([...new Set(names)])} was not read. That takes a GitHub token, or the context's issues.`;
		return {
			tasks: [],
			notes: names.length > 0 ? [note] : []
		};
	}
	const linked = {
		tasks: [],
		notes: [...given.notes]
	};
	const issues = [...new Map(given.issues.map((issue) => [require_issue_links.issueName(issue), issue])).values()];
	const most = require_check_main.limitOf("issues");
	if (issues.length > most) linked.notes.push(`Only the first ${most} linked issues were read.`);
	for (const issue of issues.slice(0, most)) {
		const name = require_issue_links.issueName(issue);
		if ((issue.body ?? "").length > require_check_main.limitOf("descriptionLength")) {
			linked.notes.push(`Issue ${name} is over the size limit, so it was not read.`);
			continue;
		}
		const contract = await contractOf(issue, change);
		const { criteria, scope, inertLines } = contract;
		const unread = inertLines.map(({ text, line }) => `"${require_check_main.shortened(text, 80)}" (line ${line})`);
		if (unread.length > 0) linked.notes.push(`These lines of issue ${name} neither allow nor forbid a path: ${require_check_main.listed(unread, 3)}.`);
		const editor = {
			login: issue.lastEditor ?? void 0,
			canWrite: issue.editorCanWrite ?? false
		};
		if (criteria.length + scope.deny.length > 0 || require_check_main.listsPaths(scope.allowlist)) linked.tasks.push({
			contract,
			editor,
			isFinished: issue.closed ?? false
		});
		else linked.notes.push(`Issue ${name} states no criteria, write scope or ban, so it asks nothing of the change.`);
	}
	return linked;
}
async function contractOf(issue, change) {
	const { policy } = change;
	const task = require_issue_links.issueName(issue);
	const path = `issue ${task}`;
	const body = issue.body ?? "";
	const { readIssue } = await Promise.resolve().then(() => require("./plans-issue-read.js"));
	const { criteria, inertLines, ...lists } = readIssue(body, path, policy.headings);
	const allowlist = await placed(lists.scope, change);
	return {
		task,
		tool: "issue",
		issue: {
			number: issue.number,
			title: issue.title ?? "",
			url: /^https?:\/\/\S+$/.test(issue.url ?? "") ? issue.url ?? void 0 : void 0,
			lastEditor: issue.lastEditor ?? void 0
		},
		conventions: {
			growsWithWork: false,
			howToStart: "link an open issue",
			howToWiden: `ask ${require_check_main.describeApprovers(policy)} to edit ${path}, and then re-run this check, since that edit starts no run`
		},
		folder: "",
		path,
		documents: [],
		digests: [require_check_main.sha256(body)],
		criteria,
		inertLines,
		scope: {
			strictness: "closed",
			allowlist,
			stated: allowlist,
			deny: await placed(lists.deny, change),
			generated: lists.generated
		}
	};
}
async function placed(patterns, { repo, span }) {
	const kept = [];
	for (const pattern of patterns) {
		const [only, ...others] = pattern.alternatives;
		if (!only || only.wild || others.length > 0 || await repo.entryAt(span.base, only.path)) {
			kept.push(pattern);
			continue;
		}
		const files = require_check_main.indexOf(await repo.listFiles(span.base, ""));
		const [found, another] = [...files.endingIn(only.path), ...files.endingIn(`${only.path}/`)];
		if (found !== void 0 && another === void 0) kept.push({
			...pattern,
			alternatives: [only, {
				...only,
				path: found.replace(/\/$/, "")
			}]
		});
		else if (require_check_main.looksLikePath(pattern.text) || await repo.entryAt(span.result, only.path)) kept.push(pattern);
	}
	return kept;
}

exports.linkedIssues = linkedIssues;