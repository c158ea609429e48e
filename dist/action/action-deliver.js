"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");
let node_util = require("node:util");
const require_sign_offs = require("./shared-github-sign-offs.js");
let node_timers_promises = require("node:timers/promises");

// src/github/check-run.ts
const NAME = "mnm-gate annotations";
const MOST_ANNOTATIONS = 1e3;
const PER_REQUEST = 50;
const MOST_BODY_BYTES = 65e3;
const LEVELS = {
	error: "failure",
	warning: "warning",
	notice: "notice"
};
const CHECK_RUNS = "/repos/{owner}/{repo}/check-runs";
const checkRunSchema = require_step.object({ id: require_step.number() });
async function createCheckRun(api, report, head, pullNumber) {
	const annotations = require_step.annotationsOf(report, MOST_ANNOTATIONS).map(({ severity, title, message, path, line = 1 }) => ({
		path: path ?? report.contract?.dod ?? require_step.USUAL_DOD,
		start_line: line,
		end_line: line,
		annotation_level: LEVELS[severity],
		title,
		message
	}));
	const leftOut = require_step.leadsFirst(report).length - annotations.length;
	const cap = leftOut > 0 ? `\n${leftOut} more findings are past the cap of ${MOST_ANNOTATIONS} annotations. The JSON report has them all.\n` : "";
	const summary = bodyOf(api, report, pullNumber) + cap;
	const output = (start) => ({
		title: require_step.headline(report),
		summary,
		annotations: annotations.slice(start, start + PER_REQUEST)
	});
	const conclusion = require_step.isBlocking(report) ? "failure" : report.verdict === "pass" ? "success" : "neutral";
	const request = { retries: 0 };
	const created = {
		name: NAME,
		head_sha: head,
		status: "completed",
		conclusion,
		output: output(0),
		request
	};
	const { id } = await api.request(`POST ${CHECK_RUNS}`, created, checkRunSchema);
	for (let start = PER_REQUEST; start < annotations.length; start += PER_REQUEST) {
		const parameters = {
			check_run_id: id,
			output: output(start),
			request
		};
		await api.request(`PATCH ${CHECK_RUNS}/{check_run_id}`, parameters, checkRunSchema);
	}
}
function bodyOf({ host }, report, pullNumber) {
	return require_step.renderMarkdown(report, {
		maxBytes: MOST_BODY_BYTES,
		...require_step.linksFor(host, report, pullNumber)
	});
}

// src/github/reaction.ts
const REACTIONS = "POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions";
async function acknowledge(api, comment, report) {
	const command = require_step.readCommand(comment.body);
	if (!command || report?.verdict === "error") return;
	const isSound = await require_sign_offs.flawOfCommand(api, comment, command) === void 0;
	const effect = !report ? "eyes" : isInReport(command, comment.user?.login, report) ? "+1" : "confused";
	await require_step.ifInReach(api.request(REACTIONS, {
		comment_id: comment.id,
		content: isSound ? effect : "confused"
	}, require_step.unknown()));
}
function isInReport(command, login, { waiver, acceptances }) {
	const isTheirs = (one) => one !== null && one.login === login && one.commit === command.commit;
	if (command.verb === "waive") return isTheirs(waiver);
	return acceptances.some((one) => one.by === "comment" && isTheirs(one) && (0, node_util.isDeepStrictEqual)(one.paths, command.paths));
}

// src/github/report-comment.ts
const WORKFLOW_LOGIN = "github-actions[bot]";
const ONE_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}";
async function updateComment(api, report, number, head, { key, always }) {
	if ((await require_step.getPullRequest(api, number)).head.sha !== head) return;
	const marker = `<!-- mnm-gate${key === "" ? "" : ` ${require_step.sha256(key).slice(0, 12)}`} -->`;
	const marked = (await require_step.listComments(api, number)).filter(({ body }) => body?.startsWith(marker));
	const writtenBy = (login) => marked.filter(({ user }) => login !== void 0 && user?.login === login);
	const [own] = marked.length > 0 ? writtenBy(await ownLogin(api)) : [];
	const isResolved = report.findings.every(({ severity }) => severity === "notice");
	const body = `${marker}\n${isResolved && !always ? `All findings are resolved as of ${require_step.shortOid(head)}.\n\n` : ""}${bodyOf(api, report, number)}`;
	if (own) {
		if (own.body !== body) await api.request(`PATCH ${ONE_COMMENT}`, {
			comment_id: own.id,
			body
		}, require_step.commentSchema);
	} else if (!isResolved || always && report.verdict !== "skipped") {
		const parameters = {
			issue_number: number,
			body,
			request: { retries: 0 }
		};
		const created = await api.request(`POST ${require_step.COMMENTS}`, parameters, require_step.commentSchema);
		for (const { id } of writtenBy(created.user?.login)) await api.request(`DELETE ${ONE_COMMENT}`, { comment_id: id }, require_step.unknown());
	}
}
async function ownLogin(api) {
	return (await require_step.ifInReach(api.request("GET /user", {}, require_step.object({ login: require_step.string() }))))?.login ?? WORKFLOW_LOGIN;
}

// src/github/workflow-runs.ts
const RUNS = "/repos/{owner}/{repo}/actions/runs";
const JOBS = "/repos/{owner}/{repo}/actions/jobs";
const MOST_POLLS = 4;
const MOST_POLLS_WITHOUT_VERDICT = 24;
const RED = [
	"failure",
	"cancelled",
	"timed_out"
];
const MOST_ATTEMPTS = 50;
const RERUN_WINDOW_MS = 2592e6;
const runSchema = require_step.object({
	id: require_step.number(),
	name: require_step.nullish(require_step.string()),
	path: require_step.string(),
	event: require_step.string(),
	status: require_step.nullable(require_step.string()),
	conclusion: require_step.nullable(require_step.string()),
	created_at: require_step.optional(require_step.string()),
	run_attempt: require_step.optional(require_step.int()),
	pull_requests: require_step.nullish(require_step.array(require_step.object({ number: require_step.int() })))
});
const jobSchema = require_step.object({
	id: require_step.number(),
	name: require_step.string(),
	status: require_step.optional(require_step.string())
});
async function refreshRuns(api, refresh) {
	let runs = await latestRuns(api, refresh);
	let undecided = await isJudging(api, runs, refresh);
	const mostPolls = refresh.passes === void 0 ? MOST_POLLS_WITHOUT_VERDICT : MOST_POLLS;
	for (let poll = 0; poll < mostPolls && undecided; poll++) {
		await (0, node_timers_promises.setTimeout)(api.host.timeoutMs / 3);
		runs = await latestRuns(api, refresh);
		undecided = await isJudging(api, runs, refresh);
	}
	const [awaitsApproval, isFound] = [runs.some(isHeld), runs.length > 0];
	const refreshed = {
		rerun: [],
		expired: [],
		undecided,
		awaitsApproval,
		isFound
	};
	for (const run of runs.filter((one) => isOutdated(one, refresh))) try {
		await rerun(api, run, refresh);
		refreshed.rerun.push(run.id);
	} catch (error) {
		if (!(error instanceof require_step.ApiError)) throw error;
		if (error.message.includes("already running")) continue;
		if (!isExpired(run)) throw error;
		refreshed.expired.push(run.event);
	}
	return refreshed;
}
async function isJudging(api, runs, { job: name, passes }) {
	for (const run of runs.filter(isGoing)) {
		if (name === void 0 || passes !== void 0) return true;
		const jobs = await jobsOf(api, run);
		const gate = jobs.find((one) => one.name === name);
		if (gate ? gate.status !== "queued" : jobs.some(({ status }) => status === "completed")) return true;
	}
	return false;
}
async function jobsOf(api, { id }) {
	const parameters = {
		run_id: id,
		per_page: 100
	};
	return (await api.request(`GET ${RUNS}/{run_id}/jobs`, parameters, require_step.object({ jobs: require_step.array(jobSchema) }))).jobs;
}
function isOutdated({ conclusion, event }, { passes, job }) {
	if (conclusion !== "success") return (passes !== false || job !== void 0) && RED.includes(conclusion ?? "");
	return passes === false || passes === void 0 && event !== "pull_request_review";
}
async function rerun(api, run, { job: name }) {
	const request = { retries: 0 };
	const job = name === void 0 ? void 0 : (await jobsOf(api, run)).find((one) => one.name === name);
	if (job) await api.request(`POST ${JOBS}/{job_id}/rerun`, {
		job_id: job.id,
		request
	}, require_step.unknown());
	else await api.request(`POST ${RUNS}/{run_id}/rerun`, {
		run_id: run.id,
		request
	}, require_step.unknown());
}
function isHeld({ status, conclusion }) {
	return [status, conclusion].includes("action_required");
}
function isGoing(run) {
	return run.status !== "completed" && run.event !== "pull_request_review" && !isHeld(run);
}
function isExpired({ created_at: createdAt = "", run_attempt: attempt = 1 }) {
	return attempt >= MOST_ATTEMPTS || Date.now() - Date.parse(createdAt) >= RERUN_WINDOW_MS;
}
async function latestRuns(api, { own, number, head, events }) {
	const parameters = {
		head_sha: head,
		per_page: 100
	};
	const reply = await api.request(`GET ${RUNS}`, parameters, require_step.object({ workflow_runs: require_step.array(runSchema) }));
	const isOurWorkflow = ({ path, name }) => own.path === void 0 ? name === own.name : path.split("@")[0] === own.path;
	const isOurPull = ({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number);
	const newestFirst = reply.workflow_runs.filter((run) => isOurWorkflow(run) && isOurPull(run)).sort((a, b) => b.id - a.id);
	return events.flatMap((event) => newestFirst.find((run) => run.event === event) ?? []).filter(({ id }) => id !== own.id);
}

// src/action/deliver.ts
const CLICK_RERUN = "To update the required check, open its run from the Checks tab and click \"Re-run all jobs\".";
async function deliver(report, delivery) {
	const { api, inputs, head, pull, own, results } = delivery;
	const isRelay = results?.isRelay ?? false;
	const shortfalls = [];
	const attempt = async (what, permission, sending, advice = "") => {
		await sending.catch((error) => {
			shortfalls.push(`${what}: ${causeOf(error, permission)}. ${advice}`.trim());
		});
	};
	if (inputs.checkRun && !isRelay) await attempt("The check run that shows every annotation was not created", "checks: write", createCheckRun(api, report, head, pull?.number));
	if (!pull) return shortfalls;
	const { number, outdates, comment } = pull;
	if (comment) await attempt("The command got no reaction", "pull-requests: write", acknowledge(api, comment, isRelay ? void 0 : own));
	if (inputs.comment && !isRelay) {
		const key = [
			inputs.task,
			inputs.relocation.spec,
			inputs.relocation.dod
		].join(" ").trim();
		await attempt("The comment was not written", "pull-requests: write", updateComment(api, report, number, head, {
			key,
			always: inputs.comment === "always"
		}));
	}
	if (outdates && (isRelay || report.verdict !== "error") && (process.env.GITHUB_RUN_ATTEMPT ?? "1") === "1") await attempt("No earlier run of the check was re-run", "actions: write", refresh(api, {
		number,
		head,
		passes: isRelay ? void 0 : !require_step.isBlocking(report),
		events: outdates,
		job: results && process.env.GITHUB_JOB
	}).then((advice) => void shortfalls.push(...advice)), CLICK_RERUN);
	return shortfalls;
}
function causeOf(error, permission) {
	return error instanceof require_step.ApiError && error.isOutOfReach ? `the token lacks ${permission}` : require_step.messageOf(error);
}
async function refresh(api, wanted) {
	const { env, stdout } = process;
	const own = {
		id: Number(env.GITHUB_RUN_ID),
		path: require_step.runningWorkflow(env)?.path,
		name: env.GITHUB_WORKFLOW
	};
	const { rerun, expired, undecided, awaitsApproval } = await refreshRuns(api, {
		...wanted,
		own
	});
	for (const id of rerun) stdout.write(`Started run ${id} again, since its result is out of date.\n`);
	return [
		...expired.map((event) => {
			return `GitHub re-runs a run for 30 days, and 50 times at most. To start a new one, ${event === "pull_request_review" ? "submit a review of any kind" : "edit the pull request's description"}.`;
		}),
		...undecided ? [`The pull request's own run is still going and may have missed this. ${CLICK_RERUN}`] : [],
		...awaitsApproval ? ["A run of the check waits for someone with write access to approve it."] : []
	];
}

exports.acknowledge = acknowledge;
exports.causeOf = causeOf;
exports.deliver = deliver;
exports.refreshRuns = refreshRuns;