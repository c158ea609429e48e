"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");
const require_remote = require("./shared-git-remote.js");

// src/github/judge-push.ts
const NO_COMMIT = /^0+$/;
async function judgePush(session, { ref, before, after, forced, author }) {
	const name = /^refs\/heads\/(.+)/.exec(ref)?.[1];
	if (name === void 0) return require_step.skippedReport(`${ref} is not a branch.`);
	if (NO_COMMIT.test(after)) return require_step.skippedReport(`The branch ${name} was deleted.`);
	const { base: pushed, trunk } = await require_step.getBranches(session, name);
	const isTrunk = name === trunk.name;
	const judgeFrom = (base, notes = []) => {
		const context = {
			author,
			branch: name,
			baseGuarded: base === trunk || require_step.isGuarded(pushed, trunk)
		};
		return require_step.fetchAndJudge(session, {
			base,
			head: after,
			policy: isTrunk ? base : trunk,
			context,
			notes
		});
	};
	const judgeWholeBranch = (why) => judgeFrom(trunk, [`${why}, so it is judged against ${trunk.name}.`]);
	if (isTrunk && NO_COMMIT.test(before)) return require_step.skippedReport("This is the repository's first push, so it has no base.");
	if (isTrunk) return judgeFrom(before);
	if (NO_COMMIT.test(before)) return judgeWholeBranch("The branch is new");
	if (forced) return judgeWholeBranch("The branch was force-pushed");
	return judgeFrom(before).catch((error) => {
		if (!(error instanceof require_remote.AbsentFromRemote)) throw error;
		return judgeWholeBranch(`The branch's earlier commit ${require_step.shortOid(before)} is gone`);
	});
}

exports.judgePush = judgePush;