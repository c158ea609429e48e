"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_acceptances = require("./shared-engine-acceptances.js");

// src/engine/sign-offs.ts
async function applySignOffs(change, findings, judgeAt) {
	const { waiver, objections: toWaivers } = await findWaiver(change);
	if (waiver) return {
		verdict: "waived",
		waiver
	};
	const { acceptances, objections } = await require_acceptances.applyAcceptances(change, findings, judgeAt);
	if (!findings.some(require_acceptances.isOpenError)) return {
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
		const objection = require_wording.objectionTo(login, policy, context) ?? (isOfHead ? void 0 : `it is for ${commit}, and the change has moved on`) ?? (reason.trim() === "" ? "it gives no reason" : void 0);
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