"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_step = require("./action-step.js");
const require_deliver = require("./action-deliver.js");
const require_adoption = require("./shared-model-policy-adoption.js");

// src/action/rerun.ts
const GATE_JOB = "mnm-gate";
const BY_HAND = `Open the pull request's Checks tab, and re-run the job ${GATE_JOB}.`;
async function runRerun(file) {
	const report = await rerunGate(`${require_adoption.WORKFLOWS_FOLDER}/${node_path.posix.basename(file)}`).then(require_step.skippedReport, require_step.errorReport);
	require_step.publish(report);
	process.stdout.write(require_step.renderText(report, { color: false }) + require_step.renderWorkflowCommands(report));
	return report.verdict === "error" ? 1 : 0;
}
async function rerunGate(path) {
	const { env } = process;
	if (env.GITHUB_EVENT_NAME === "workflow_run") {
		const branch = require_step.readFollowedBranch(env);
		const api = await connectOrRefuse();
		const [pull] = await require_step.listOpenPulls(api, branch);
		return pull ? rerunOn(api, pull, path) : `No pull request from ${branch} is open.`;
	}
	const trigger = require_step.readTrigger(env);
	if (trigger.kind === "none") return trigger.reason;
	if (trigger.kind === "push" || trigger.isQueued) throw require_step.refusal("The input rerun needs a pull request's event.", "Run this step on pull_request, pull_request_review, issue_comment or workflow_run.");
	const api = await connectOrRefuse();
	const pull = await require_step.getPullRequest(api, trigger.number);
	if (pull.merged_at) return "The pull request is merged, so its check is left as it is.";
	return rerunOn(api, pull, path, trigger.comment);
}
function connectOrRefuse() {
	const { env } = process;
	const token = require_step.textInput("token");
	if (token === void 0) throw require_step.refusal("The input rerun needs a token.", "Leave the input token as it is.");
	return require_step.connect(require_step.hostOf(env, env.GITHUB_REPOSITORY ?? "", token));
}
async function rerunOn(api, { number, head }, path, comment) {
	const own = {
		id: Number(process.env.GITHUB_RUN_ID),
		path
	};
	const outOfDate = (cause, fix = BY_HAND) => require_step.refusal(`The check ${GATE_JOB} may be out of date: ${cause}.`, fix);
	const { rerun, expired, undecided, awaitsApproval, isFound } = await require_deliver.refreshRuns(api, {
		own,
		number,
		head: head.sha,
		job: GATE_JOB,
		events: require_step.CHECK_EVENTS
	}).catch((error) => {
		throw outOfDate(require_deliver.causeOf(error, "actions: write, as it always does for a review or an edit on a fork's pull request"));
	});
	if (comment) await require_deliver.acknowledge(api, comment).catch(() => void 0);
	if (expired.length > 0) throw outOfDate("GitHub re-runs a run only for 30 days, and 50 times", "Close the pull request and reopen it.");
	if (undecided) throw outOfDate("its job is still going, and may have missed this event");
	if (rerun.length > 0) return `Started the job ${GATE_JOB} of run ${rerun.join(" and ")} again. It gives the verdict.`;
	if (awaitsApproval) return "The check's run waits for someone with write access to approve it.";
	return isFound ? `The job ${GATE_JOB} is about to run, and will see this event.` : `${path} has no run on the pull request's head, so there is nothing to run again.`;
}

exports.runRerun = runRerun;