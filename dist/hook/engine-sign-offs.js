"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_hook_main = require("./main.js");
const require_engine = require("./agents-hook-engine.js");

// src/engine/acceptances.ts
const MOST_JUDGED_COMMITS = 20;
async function applyAcceptances(change, findings, judgeAt) {
	const { repo, span, policy, context, net } = change;
	const viewKey = (commit, draft) => draft ? `${commit} draft` : commit;
	const judged = /* @__PURE__ */ new Map([[viewKey(span.head, context.draft), Promise.resolve({
		net,
		findings
	})]]);
	const acceptances = [];
	const objections = [];
	const apply = async ({ whileDraft, ...accepting }) => {
		const objection = require_hook_main.objectionTo(accepting.login, policy, context);
		if (objection !== void 0) return `does not count: ${objection}`;
		const commit = await repo.findCommit(accepting.commit);
		if (commit === void 0) return `does not count: ${accepting.commit} is not a commit of this change`;
		const draft = whileDraft === true || context.draft;
		const key = viewKey(commit, draft);
		if (!judged.has(key) && judged.size > MOST_JUDGED_COMMITS) return `does not count: only those of the last ${MOST_JUDGED_COMMITS} commits are read`;
		const seen = await require_hook_main.remember(judged, key, () => judgeAt(commit, {
			...context,
			draft
		}));
		const { accepted, shortfall } = match(change, findings, {
			...accepting,
			whileDraft
		}, seen);
		for (const finding of accepted) finding.acceptedBy = accepting.login;
		if (accepted.length > 0) acceptances.unshift({
			...accepting,
			commit
		});
		return shortfall && `at ${require_hook_main.shortOid(commit)} ${shortfall}`;
	};
	for (const accepting of acceptingsOf(change).reverse()) {
		if (!findings.some(isOpenError)) break;
		const shortfall = await apply(accepting).catch((error) => {
			if (!(error instanceof require_hook_main.Refusal)) throw error;
			return `does not count, since the change could not be judged at that commit: ${error.message.replace(/\.$/, "")}`;
		});
		if (shortfall) objections.unshift(`The ${accepting.by === "review" ? "approval" : "acceptance"} by ${accepting.login} ${shortfall}.`);
	}
	return {
		acceptances,
		objections: findings.some(isOpenError) ? objections : []
	};
}
function isOpenError({ severity, acceptedBy }) {
	return severity === "error" && acceptedBy === void 0;
}
function acceptingsOf({ policy, context }) {
	return [...(policy.reviewAccepts ? context.approvals ?? [] : []).map(({ login, commit, whileDraft }) => {
		return {
			login,
			commit,
			by: "review",
			paths: [],
			reason: "",
			whileDraft
		};
	}), ...(context.acceptances ?? []).map(({ login, commit, paths, reason, whileDraft }) => {
		return {
			login,
			commit,
			by: "comment",
			paths: paths ?? [],
			reason: reason?.trim() ?? "",
			whileDraft
		};
	})];
}
function match(change, findings, { by, paths, whileDraft }, seen) {
	const errors = seen.findings.filter(({ severity }) => severity === "error");
	const notices = new Set(whileDraft ? seen.findings.filter(({ severity }) => severity === "notice").map(keyOf) : []);
	const open = findings.filter(isOpenError);
	const wereNotices = open.filter((finding) => notices.has(keyOf(finding)));
	if (errors.length + wereNotices.length === 0) return {
		accepted: [],
		shortfall: "accepts nothing: the change had no error at that commit"
	};
	const names = paths.map((path) => ({
		path,
		isAbout: aboutPath(path)
	}));
	const meant = errors.filter((error) => names.length === 0 || names.some(({ isAbout }) => isAbout(error)));
	const meantByKey = require_hook_main.groupBy(meant, keyOf);
	const again = open.filter((finding) => meantByKey.has(keyOf(finding)));
	const inReach = new Set(again.filter(({ rule }) => by === "comment" || require_engine.FINDING_KINDS[rule].reviewAccepts));
	const isAsSeen = comparerWith(change, {
		...seen,
		findings: meant
	}, by);
	return {
		accepted: [...inReach].filter(isAsSeen),
		shortfall: [
			["names paths that had no error", names.filter(({ isAbout }) => !errors.some(isAbout)).map(({ path }) => path)],
			["cannot accept errors that need the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf)],
			["does not cover what has changed since", [...inReach].filter((one) => !isAsSeen(one)).map(labelOf)],
			["was given on a draft, and does not cover what was only a notice then", wereNotices.map(labelOf)]
		].flatMap(([what, items]) => items.length > 0 ? `${what}: ${require_hook_main.listed(items)}` : []).join("; and ")
	};
}
function comparerWith({ net, policy }, seen, by) {
	const isSameFile = (path) => endsAlike(net.get(path), seen.net.get(path));
	const isSameChange = net.size === seen.net.size && [...net.keys()].every(isSameFile);
	const isEditOfSeen = (path) => {
		const mode = net.get(path)?.newMode ?? require_hook_main.MODE.absent;
		return mode === require_hook_main.MODE.absent || require_hook_main.isRegularFile(mode) || mode === seen.net.get(path)?.newMode;
	};
	const faultsOf = (finding) => require_engine.subjectsOf(finding).map((one) => `${keyOf(finding)}\0${one}`);
	const seenFaults = new Set(seen.findings.flatMap(faultsOf));
	return (finding) => {
		const { rule, path, file } = finding;
		const boundTo = require_engine.FINDING_KINDS[rule].acceptedFor?.(finding, policy);
		if (boundTo === "path" && path !== void 0) return by === "comment" ? isEditOfSeen(path) : isSameFile(path);
		if (!faultsOf(finding).every((fault) => seenFaults.has(fault))) return false;
		return boundTo === void 0 || path === void 0 ? isSameChange : isSameFile(path) && isSameFile(file ?? path);
	};
}
function endsAlike(a, b) {
	return a?.newOid === b?.newOid && a?.newMode === b?.newMode;
}
function aboutPath(name) {
	const matcher = new require_hook_main.Matcher([require_hook_main.unlessRefused(() => require_hook_main.parsePattern(name)) ?? require_hook_main.literalPattern(name)]);
	return ({ path, criterion }) => name === criterion || name === path || path !== void 0 && matcher.matches(path);
}
function keyOf({ rule, path, file, criterion, role }) {
	return [
		rule,
		path,
		file,
		criterion,
		role
	].join("\0");
}
function labelOf({ rule, path, criterion }) {
	return [rule, criterion ?? path].filter(Boolean).join(" ");
}

// src/engine/sign-offs.ts
async function applySignOffs(change, findings, judgeAt) {
	const { waiver, objections: toWaivers } = await findWaiver(change);
	if (waiver) return {
		verdict: "waived",
		waiver
	};
	const { acceptances, objections } = await applyAcceptances(change, findings, judgeAt);
	if (!findings.some(isOpenError)) return {
		verdict: "waived",
		acceptances
	};
	return {
		acceptances,
		objections: [...toWaivers, ...objections]
	};
}
async function findWaiver({ repo, span, policy, context }) {
	const objections = [];
	for (const { login, commit, reason } of context.waivers ?? []) {
		const isOfHead = await repo.findCommit(commit) === span.head;
		const objection = require_hook_main.objectionTo(login, policy, context) ?? (isOfHead ? void 0 : `it is for ${commit}, and the change has moved on`) ?? (reason.trim() === "" ? "it gives no reason" : void 0);
		if (objection === void 0) return {
			waiver: {
				login,
				commit: span.head,
				reason: reason.trim()
			},
			objections: []
		};
		objections.push(`The waiver by ${login} does not count: ${objection}.`);
	}
	return { objections };
}

exports.applySignOffs = applySignOffs;