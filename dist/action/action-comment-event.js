"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");
const require_comments = require("./shared-github-comments.js");

// src/action/comment-event.ts
function fromCommentEvent(payload) {
	const { action, issue, comment, changes } = require_step.object({
		action: require_step.optional(require_step.string()),
		issue: require_step.object({
			number: require_step.int(),
			pull_request: require_step.optional(require_step.unknown())
		}),
		comment: require_step.optional(require_step.looseObject({ body: require_step.nullish(require_step.string()) })),
		changes: require_step.optional(require_step.object({ body: require_step.optional(require_step.object({ from: require_step.string() })) }))
	}).parse(payload);
	if (!issue.pull_request) return {
		kind: "none",
		reason: "The comment is on an issue, not on a pull request."
	};
	if (comment && !require_comments.readCommand(comment.body) && !require_comments.readCommand(changes?.body?.from)) return {
		kind: "none",
		reason: "The comment is not a command: it does not begin with /mnm."
	};
	const standing = action === "deleted" ? void 0 : require_comments.commentSchema.safeParse(comment).data;
	return {
		kind: "pull",
		number: issue.number,
		outdates: require_step.CHECK_EVENTS,
		comment: standing,
		isSignOff: true
	};
}

exports.fromCommentEvent = fromCommentEvent;