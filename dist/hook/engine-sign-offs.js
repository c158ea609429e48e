"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_hook_main = require("./main.js");
const require_engine = require("./agents-hook-engine.js");

// src/engine/acceptances.ts
const MOST_JUDGED_COMMITS = 20;
async function applyAcceptances(change, findings, judgeAt) {
	const { repo, span, policy, context, net } = change;
	const judged = /* @__PURE__ */ new Map([[span.head, Promise.resolve({
		net,
		findings
	})]]);
	const acceptances = [];
	const objections = [];
	const apply = async (accepting) => {
		const objection = require_hook_main.objectionTo(accepting.login, policy, context);
		if (objection !== void 0) return `does not count: ${objection}`;
		const commit = await repo.findCommit(accepting.commit);
		if (commit === void 0) return `does not count: ${accepting.commit} is not a commit of this change`;
		if (!judged.has(commit) && judged.size > MOST_JUDGED_COMMITS) return `does not count: only those of the last ${MOST_JUDGED_COMMITS} commits are read`;
		const { accepted, shortfall } = match(change, findings, accepting, await require_hook_main.remember(judged, commit, () => judgeAt(commit)));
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
	return [...(policy.reviewAccepts ? context.approvals ?? [] : []).map(({ login, commit }) => ({
		login,
		commit,
		by: "review",
		paths: [],
		reason: ""
	})), ...(context.acceptances ?? []).map(({ login, commit, paths, reason }) => {
		return {
			login,
			commit,
			by: "comment",
			paths: paths ?? [],
			reason: reason?.trim() ?? ""
		};
	})];
}
function match(change, findings, { by, paths }, seen) {
	const errors = seen.findings.filter(({ severity }) => severity === "error");
	if (errors.length === 0) return {
		accepted: [],
		shortfall: "accepts nothing: the change had no error at that commit"
	};
	const names = paths.map((path) => ({
		path,
		isAbout: aboutPath(path)
	}));
	const meant = errors.filter((error) => names.length === 0 || names.some(({ isAbout }) => isAbout(error)));
	const keys = new Set(meant.map(keyOf));
	const again = findings.filter((finding) => isOpenError(finding) && keys.has(keyOf(finding)));
	const inReach = new Set(again.filter(({ rule }) => by === "comment" || require_engine.FINDING_KINDS[rule].reviewAccepts));
	const stands = stillStands(change, seen);
	return {
		accepted: [...inReach].filter(stands),
		shortfall: [
			["names what had no error", names.filter(({ isAbout }) => !errors.some(isAbout)).map(({ path }) => path)],
			["cannot accept what takes the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf)],
			["does not cover what has changed since", [...inReach].filter((one) => !stands(one)).map(labelOf)]
		].flatMap(([what, items]) => items.length > 0 ? `${what}: ${require_hook_main.listed(items)}` : []).join("; and ")
	};
}
function stillStands({ net, policy }, seen) {
	const isAsSeen = (path) => path === void 0 || endsAlike(net.get(path), seen.net.get(path));
	const isSameChange = net.size === seen.net.size && [...net.keys()].every(isAsSeen);
	const isEditOfSeen = (path = "") => {
		const mode = net.get(path)?.newMode ?? require_hook_main.MODE.absent;
		return mode === require_hook_main.MODE.absent || require_hook_main.isRegularFile(mode) || mode === seen.net.get(path)?.newMode;
	};
	return (finding) => {
		const boundTo = require_engine.FINDING_KINDS[finding.rule].acceptedFor?.(finding, policy);
		return isSameChange || boundTo === "path" && isEditOfSeen(finding.path) || boundTo === "content" && isAsSeen(finding.path) && isAsSeen(finding.file);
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