var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
// If the importer is in node compatibility mode or this is not an ESM
// file that has been converted to a CommonJS file using a Babel-
// compatible transform (i.e. "__esModule" has not been set), then set
// "default" to the CommonJS "module.exports" for node compatibility.
isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
mod
));
var import_shared_markdown_it_markdown_it = require("./action/shared-markdown-it-markdown-it.js");
var import_shared_jsonc_parser_esm_impl_parser = require("./action/shared-jsonc-parser-esm-impl-parser.js");
var import_shared_code_languages = require("./action/shared-code-languages.js");
var import_shared_code_checks_config_files = require("./action/shared-code-checks-config-files.js");
var import_shared_model_results = require("./action/shared-model-results.js");
var import_shared_zod_v4_core_schemas = require("./action/shared-zod-v4-core-schemas.js");
var import_shared_tasks_timeline = require("./action/shared-tasks-timeline.js");
var import_shared_minimatch_esm_index_min = require("./action/shared-minimatch-esm-index-min.js");
var import_shared_model_limits = require("./action/shared-model-limits.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./action/shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./action/shared-model-refusal.js");
var import_shared_model_collections = require("./action/shared-model-collections.js");
var import_shared_yaml_browser_parse_parser = require("./action/shared-yaml-browser-parse-parser.js");
var import_shared_helpers = require("./action/shared-helpers.js");
var import_node_util = require("node:util");
var import_promises = require("node:timers/promises");
//! src/system/interrupt.ts
const os = require("node:os");
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
function exitOnInterrupt() {
for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
//! src/github/judge-pull-request.ts
var NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
if (pull.merged_at) return (0, import_shared_markdown_it_markdown_it.skippedReport)("Pull request ".concat(pull.number, " is merged. Judge it with mnm-gate audit."));
const { api } = session;
const { base, trunk } = await (0, import_shared_markdown_it_markdown_it.getBranches)(session, pull.base.ref, pull.base.repo?.default_branch);
const baseGuarded = (0, import_shared_markdown_it_markdown_it.isGuarded)(base, trunk);
const signOffs = api?.host.token === void 0 ? void 0 : await (0, import_shared_markdown_it_markdown_it.readSignOffs)(api, pull, baseGuarded);
const moved = "The pull request has moved on to ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(pull.head.sha), ". This report is for ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head), ".");
const report = await (0, import_shared_markdown_it_markdown_it.fetchAndJudge)(session, {
base,
head,
policy: trunk,
context: { ...(0, import_shared_markdown_it_markdown_it.contextOf)(pull), baseGuarded, ...signOffs?.given },
notes: [...head === pull.head.sha ? [] : [moved], ...signOffs?.notes ?? [], ...(0, import_shared_markdown_it_markdown_it.notesOnGuard)(base, trunk)],
complete: async (repo, request) => api && await (0, import_shared_markdown_it_markdown_it.doPushersMatter)(repo, request) ? (0, import_shared_markdown_it_markdown_it.withPushers)(api, pull, head, request) : request
});
if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
return report;
}
async function findBlockedTwin(session, number2, head) {
const open = session.api && await (0, import_shared_zod_v4_core_schemas.ifInReach)((0, import_shared_markdown_it_markdown_it.listOpenPulls)(session.api));
for (const twin of open?.filter((pull) => pull.head.sha === head && pull.number !== number2) ?? []) {
const report = await judgePullRequest(session, twin);
if (!(0, import_shared_markdown_it_markdown_it.isBlocking)(report)) continue;
const note = "This report is for pull request ".concat(twin.number, ", into ").concat(twin.base.ref, ". It has the same head commit as pull request ").concat(number2, ", so they share one check. Settle it there, or close it, and re-run this check.");
return { ...report, notes: [note, ...report.notes] };
}
return void 0;
}
//! src/github/judge-push.ts
var NO_COMMIT = /^0+$/;
async function judgePush(session, { ref, before, after, forced, author }) {
const name2 = /^refs\/heads\/(.+)/.exec(ref)?.[1];
if (name2 === void 0) return (0, import_shared_markdown_it_markdown_it.skippedReport)("".concat(ref, " is not a branch."));
if (NO_COMMIT.test(after)) return (0, import_shared_markdown_it_markdown_it.skippedReport)("The branch ".concat(name2, " was deleted."));
const { base: pushed, trunk } = await (0, import_shared_markdown_it_markdown_it.getBranches)(session, name2);
const isTrunk = name2 === trunk.name;
const judgeFrom = (base, notes = []) => {
const context = { author, branch: name2, baseGuarded: base === trunk || (0, import_shared_markdown_it_markdown_it.isGuarded)(pushed, trunk) };
return (0, import_shared_markdown_it_markdown_it.fetchAndJudge)(session, { base, head: after, policy: isTrunk ? base : trunk, context, notes });
};
const judgeWholeBranch = (why) => judgeFrom(trunk, ["".concat(why, ", so it is judged against ").concat(trunk.name, ".")]);
if (isTrunk && NO_COMMIT.test(before))
return (0, import_shared_markdown_it_markdown_it.skippedReport)("This is the repository's first push, so it has no base.");
if (isTrunk) return judgeFrom(before);
if (NO_COMMIT.test(before)) return judgeWholeBranch("The branch is new");
if (forced) return judgeWholeBranch("The branch was force-pushed");
return judgeFrom(before).catch((error) => {
if (!(error instanceof import_shared_zod_v4_core_schemas.AbsentFromRemote)) throw error;
return judgeWholeBranch("The branch's earlier commit ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(before), " is gone"));
});
}
//! src/report/text.ts
var MOST_ROWS = 20;
var MOST_CRITERIA = 30;
var LONGEST_CRITERION = 80;
var LONGEST_ID = 40;
var SEVERITY_STYLES = { error: "red", warning: "yellow", notice: "cyan" };
function renderText(report, { color }) {
const offer = (0, import_shared_markdown_it_markdown_it.acceptanceToOffer)(report);
const paragraphs = [
verdictLines(report),
...(0, import_shared_markdown_it_markdown_it.groupsOf)((0, import_shared_markdown_it_markdown_it.openFindings)(report), () => MOST_ROWS).map(groupLines),
acceptedLines(report),
criteriaLines(report),
amendmentLines(report),
noteLines(report),
offer === void 0 ? [] : [{ text: offer.label }, { text: "  ".concat(offer.line), style: "bold" }]
];
return (0, import_shared_markdown_it_markdown_it.printParagraphs)(paragraphs, color);
}
function verdictLines(report) {
const trust = report.trust === null ? void 0 : "Trust: ".concat(report.trust, ". ").concat((0, import_shared_markdown_it_markdown_it.describeTrust)(report));
const calmStyle = report.verdict === "pass" ? "green" : "yellow";
return [
{ text: "mnm-gate: ".concat((0, import_shared_markdown_it_markdown_it.headline)(report)), style: (0, import_shared_markdown_it_markdown_it.isBlocking)(report) ? "red" : calmStyle },
...[(0, import_shared_markdown_it_markdown_it.explainVerdict)(report), trust, (0, import_shared_markdown_it_markdown_it.describeChange)(report)].flatMap((text) => text ? [{ text }] : [])
];
}
function groupLines(group) {
const { rule, severity } = group;
const total = group.total > 1 ? " (".concat(group.total, ")") : "";
const lines = [
{ text: "".concat(severity, " ").concat(rule, ": ").concat(import_shared_markdown_it_markdown_it.FINDING_KINDS[rule].summary).concat(total), style: SEVERITY_STYLES[severity] }
];
if (group.sharedMessage !== void 0) lines.push({ text: "  ".concat((0, import_shared_markdown_it_markdown_it.prose)(group.sharedMessage)) });
for (const { fix, command, problems } of group.remedies) {
for (const [message, alike] of problems) {
const places = alike.map(placeOf2).filter((place) => place !== "");
const rows = places.map((place) => ({ text: "    ".concat(place) }));
if (group.sharedMessage !== void 0) lines.push(...rows);
else if (places.length > 1) lines.push({ text: "  ".concat((0, import_shared_markdown_it_markdown_it.prose)(message)) }, ...rows);
else lines.push({ text: "  ".concat([...places, (0, import_shared_markdown_it_markdown_it.prose)(message)].join("  ")) });
}
const { line, advice } = (0, import_shared_markdown_it_markdown_it.partsOf)({ fix, command });
lines.push({ text: "  Fix: ".concat(line ?? (0, import_shared_markdown_it_markdown_it.prose)(advice)), style: "bold" });
if (line !== void 0) lines.push({ text: "       ".concat((0, import_shared_markdown_it_markdown_it.prose)(advice)) });
}
return [...lines, ...(0, import_shared_markdown_it_markdown_it.moreLines)(group.findingsLeftOut, "more finding"), ...entryLines(group)];
}
function acceptedLines(report) {
const accepted = (0, import_shared_markdown_it_markdown_it.acceptedFindings)(report);
return [
...report.acceptances.slice(0, MOST_ROWS).map((one) => ({ text: (0, import_shared_markdown_it_markdown_it.describeAcceptance)(one), style: "yellow" })),
...accepted.slice(0, MOST_ROWS).map((finding) => ({ text: "  ".concat(finding.rule, "  ").concat(placeOf2(finding)).trimEnd() })),
...(0, import_shared_markdown_it_markdown_it.moreLines)(accepted.length - MOST_ROWS, "more accepted finding")
];
}
function placeOf2(finding) {
const subject = (0, import_shared_markdown_it_markdown_it.describeSubject)(finding);
return [(0, import_shared_markdown_it_markdown_it.describeLocation)((0, import_shared_markdown_it_markdown_it.placeOf)(finding)), subject && "(".concat(subject, ")")].filter(Boolean).join(" ");
}
function entryLines({ entries, entriesLeftOut }) {
if (entries.length === 0) return [];
const list = entries.map((entry) => (0, import_shared_markdown_it_markdown_it.renderJson)(entry).trimEnd()).join(", ");
return [
{ text: "  ".concat(import_shared_markdown_it_markdown_it.ENTRIES_LABEL) },
{ text: "    [".concat(list, "]") },
...(0, import_shared_markdown_it_markdown_it.moreLines)(entriesLeftOut, "more entry", "more entries")
];
}
function criteriaLines({ criteria, otherContracts }) {
if (criteria.length === 0) return [];
const rows = (0, import_shared_markdown_it_markdown_it.mostUsefulCriteria)(criteria, MOST_CRITERIA).map((criterion) => ({
id: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(otherContracts.length > 0 ? "".concat(criterion.id, " (").concat(criterion.task, ")") : criterion.id, LONGEST_ID),
status: describeStatus(criterion),
criterion
}));
const idWidth = Math.max(...rows.map(({ id }) => id.length));
const statusWidth = Math.max(...rows.map(({ status }) => status.length));
return [
{ text: "Criteria. ".concat(import_shared_markdown_it_markdown_it.CRITERIA_CAVEAT) },
...rows.map(({ id, status, criterion }) => {
const summary = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)((0, import_shared_markdown_it_markdown_it.oneLine)(criterion.text), LONGEST_CRITERION);
const text = "  ".concat(id.padEnd(idWidth), "  ").concat(status.padEnd(statusWidth), "  ").concat(summary);
return (0, import_shared_markdown_it_markdown_it.needsAttention)(criterion) ? { text, style: "bold" } : { text };
}),
...(0, import_shared_markdown_it_markdown_it.moreLines)(criteria.length - rows.length, "more criterion", "more criteria")
];
}
function describeStatus(criterion) {
const { status } = (0, import_shared_markdown_it_markdown_it.testsOf)(criterion);
return import_shared_markdown_it_markdown_it.STATUS_WORDS[criterion.status] + (status ? ", ".concat(import_shared_markdown_it_markdown_it.TEST_WORDS[status]) : "");
}
function amendmentLines(report) {
const amendments = (0, import_shared_markdown_it_markdown_it.amendmentsOf)(report);
const changeLines = (label, items) => items.length > 0 ? [{ text: "  ".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items.map(import_shared_markdown_it_markdown_it.name), MOST_ROWS)) }] : [];
return [
...amendments.slice(0, MOST_ROWS).flatMap(({ path, added, removed }) => [
{ text: "Amended: ".concat((0, import_shared_markdown_it_markdown_it.name)(path)) },
...changeLines("Added", added),
...changeLines("Removed", removed)
]),
...(0, import_shared_markdown_it_markdown_it.moreLines)(amendments.length - MOST_ROWS, "more amendment")
];
}
function noteLines({ notes }) {
return [
...notes.slice(0, MOST_ROWS).map((note) => ({ text: "Note: ".concat((0, import_shared_markdown_it_markdown_it.prose)(note)) })),
...(0, import_shared_markdown_it_markdown_it.moreLines)(notes.length - MOST_ROWS, "more note")
];
}
//! src/github/check-run.ts
var NAME = "mnm-gate annotations";
var MOST_ANNOTATIONS = 1e3;
var PER_REQUEST = 50;
var MOST_BODY_BYTES = 65e3;
var LEVELS = { error: "failure", warning: "warning", notice: "notice" };
var CHECK_RUNS = "/repos/{owner}/{repo}/check-runs";
var checkRunSchema = (0, import_shared_zod_v4_core_schemas.object)({ id: (0, import_shared_zod_v4_core_schemas.number)() });
async function createCheckRun(api, report, head, pullNumber) {
const annotations = (0, import_shared_markdown_it_markdown_it.annotationsOf)(report, MOST_ANNOTATIONS).map(({ severity, title, message, path, line = 1 }) => ({
path: path ?? report.contract?.dod ?? import_shared_markdown_it_markdown_it.USUAL_DOD,
start_line: line,
end_line: line,
annotation_level: LEVELS[severity],
title,
message
}));
const leftOut = report.findings.length - annotations.length;
const cap = leftOut > 0 ? "\n".concat(leftOut, " more findings are past the cap of ").concat(MOST_ANNOTATIONS, " annotations. The JSON report has them all.\n") : "";
const summary = bodyOf(api, report, pullNumber) + cap;
const output = (start) => ({
title: (0, import_shared_markdown_it_markdown_it.headline)(report),
summary,
annotations: annotations.slice(start, start + PER_REQUEST)
});
const conclusion = (0, import_shared_markdown_it_markdown_it.isBlocking)(report) ? "failure" : report.verdict === "pass" ? "success" : "neutral";
const request = { retries: 0 };
const created = { name: NAME, head_sha: head, status: "completed", conclusion, output: output(0), request };
const { id } = await api.request("POST ".concat(CHECK_RUNS), created, checkRunSchema);
for (let start = PER_REQUEST; start < annotations.length; start += PER_REQUEST) {
const parameters = { check_run_id: id, output: output(start), request };
await api.request("PATCH ".concat(CHECK_RUNS, "/{check_run_id}"), parameters, checkRunSchema);
}
}
function bodyOf({ host }, report, pullNumber) {
return (0, import_shared_markdown_it_markdown_it.renderMarkdown)(report, { maxBytes: MOST_BODY_BYTES, ...(0, import_shared_markdown_it_markdown_it.linksFor)(host, report, pullNumber) });
}
//! src/github/reaction.ts
var REACTIONS = "POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions";
async function acknowledge(api, comment, report) {
const command = (0, import_shared_markdown_it_markdown_it.readCommand)(comment.body);
if (!command || report?.verdict === "error") return;
const isSound = (0, import_shared_markdown_it_markdown_it.flawOfCommand)(comment, command) === void 0;
const effect = !report ? "eyes" : isInReport(command, comment.user?.login, report) ? "+1" : "confused";
await (0, import_shared_zod_v4_core_schemas.ifInReach)(
api.request(REACTIONS, { comment_id: comment.id, content: isSound ? effect : "confused" }, (0, import_shared_zod_v4_core_schemas.unknown)())
);
}
function isInReport(command, login, { waiver, acceptances }) {
const isTheirs = (one) => one !== null && one.login === login && one.commit === command.commit;
if (command.verb === "waive") return isTheirs(waiver);
return acceptances.some(
(one) => one.by === "comment" && isTheirs(one) && (0, import_node_util.isDeepStrictEqual)(one.paths, command.paths)
);
}
//! src/github/report-comment.ts
var WORKFLOW_LOGIN = "github-actions[bot]";
var ONE_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}";
async function updateComment(api, report, number2, head, { key, always }) {
if ((await (0, import_shared_markdown_it_markdown_it.getPullRequest)(api, number2)).head.sha !== head) return;
const marker = "<!-- mnm-gate".concat(key === "" ? "" : " ".concat((0, import_shared_tasks_timeline.sha256)(key).slice(0, 12)), " -->");
const marked = (await (0, import_shared_markdown_it_markdown_it.listComments)(api, number2)).filter(({ body: body2 }) => body2?.startsWith(marker));
const writtenBy = (login) => marked.filter(({ user }) => login !== void 0 && user?.login === login);
const [own] = marked.length > 0 ? writtenBy(await ownLogin(api)) : [];
const isResolved = report.findings.every(({ severity }) => severity === "notice");
const lead = isResolved && !always ? "All findings are resolved as of ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head), ".\n\n") : "";
const body = "".concat(marker, "\n").concat(lead).concat(bodyOf(api, report, number2));
if (own) {
if (own.body !== body) await api.request("PATCH ".concat(ONE_COMMENT), { comment_id: own.id, body }, import_shared_markdown_it_markdown_it.commentSchema);
} else if (!isResolved || always && report.verdict !== "skipped") {
const parameters = { issue_number: number2, body, request: { retries: 0 } };
const created = await api.request("POST ".concat(import_shared_markdown_it_markdown_it.COMMENTS), parameters, import_shared_markdown_it_markdown_it.commentSchema);
for (const { id } of writtenBy(created.user?.login))
await api.request("DELETE ".concat(ONE_COMMENT), { comment_id: id }, (0, import_shared_zod_v4_core_schemas.unknown)());
}
}
async function ownLogin(api) {
return (await (0, import_shared_zod_v4_core_schemas.ifInReach)(api.request("GET /user", {}, (0, import_shared_zod_v4_core_schemas.object)({ login: (0, import_shared_zod_v4_core_schemas.string)() }))))?.login ?? WORKFLOW_LOGIN;
}
//! src/github/workflow-runs.ts
var REVIEW_EVENT = "pull_request_review";
var CHECK_EVENTS = ["pull_request", "pull_request_target", REVIEW_EVENT];
var RUNS = "/repos/{owner}/{repo}/actions/runs";
var JOBS = "/repos/{owner}/{repo}/actions/jobs";
var MOST_POLLS = 4;
var RED = ["failure", "cancelled", "timed_out"];
var MOST_ATTEMPTS = 50;
var RERUN_WINDOW_MS = 30 * 24 * 60 * 60 * 1e3;
var runSchema = (0, import_shared_zod_v4_core_schemas.object)({
id: (0, import_shared_zod_v4_core_schemas.number)(),
name: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
path: (0, import_shared_zod_v4_core_schemas.string)(),
event: (0, import_shared_zod_v4_core_schemas.string)(),
status: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
conclusion: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
created_at: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
run_attempt: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.int)()),
pull_requests: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ number: (0, import_shared_zod_v4_core_schemas.int)() })))
});
var jobsSchema = (0, import_shared_zod_v4_core_schemas.object)({ jobs: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ id: (0, import_shared_zod_v4_core_schemas.number)(), name: (0, import_shared_zod_v4_core_schemas.string)() })) });
async function refreshRuns(api, refresh2) {
let runs = await latestRuns(api, refresh2);
for (let poll = 0; poll < MOST_POLLS && runs.some(isGoing); poll++) {
await (0, import_promises.setTimeout)(api.host.timeoutMs / 3);
runs = await latestRuns(api, refresh2);
}
const awaitsApproval = runs.some(isHeld);
const refreshed = { rerun: [], expired: [], undecided: runs.some(isGoing), awaitsApproval };
for (const run of runs.filter((one) => isOutdated(one, refresh2))) {
try {
await rerun(api, run, refresh2);
refreshed.rerun.push(run.id);
} catch (error) {
if (!(error instanceof import_shared_zod_v4_core_schemas.ApiError) || !isExpired(run)) throw error;
refreshed.expired.push(run.event);
}
}
return refreshed;
}
function isOutdated({ conclusion, event }, { passes, job }) {
if (conclusion !== "success") return (passes !== false || job !== void 0) && RED.includes(conclusion ?? "");
return passes === false || passes === void 0 && event !== REVIEW_EVENT;
}
async function rerun(api, { id }, { job: name2 }) {
const request = { retries: 0 };
const { jobs } = name2 === void 0 ? { jobs: [] } : await api.request("GET ".concat(RUNS, "/{run_id}/jobs"), { run_id: id, per_page: 100 }, jobsSchema);
const job = jobs.find((one) => one.name === name2);
if (job) await api.request("POST ".concat(JOBS, "/{job_id}/rerun"), { job_id: job.id, request }, (0, import_shared_zod_v4_core_schemas.unknown)());
else await api.request("POST ".concat(RUNS, "/{run_id}/rerun"), { run_id: id, request }, (0, import_shared_zod_v4_core_schemas.unknown)());
}
function isHeld({ status, conclusion }) {
return [status, conclusion].includes("action_required");
}
function isGoing(run) {
return run.status !== "completed" && run.event !== REVIEW_EVENT && !isHeld(run);
}
function isExpired({ created_at: createdAt = "", run_attempt: attempt = 1 }) {
return attempt >= MOST_ATTEMPTS || Date.now() - Date.parse(createdAt) >= RERUN_WINDOW_MS;
}
async function latestRuns(api, { own, number: number2, head, events }) {
const parameters = { head_sha: head, per_page: 100 };
const reply = await api.request("GET ".concat(RUNS), parameters, (0, import_shared_zod_v4_core_schemas.object)({ workflow_runs: (0, import_shared_zod_v4_core_schemas.array)(runSchema) }));
const isOurWorkflow = ({ path, name: name2 }) => own.path === void 0 ? name2 === own.name : path.split("@")[0] === own.path;
const isOurPull = ({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number2);
const newestFirst = reply.workflow_runs.filter((run) => isOurWorkflow(run) && isOurPull(run)).sort((a, b) => b.id - a.id);
return events.flatMap((event) => newestFirst.find((run) => run.event === event) ?? []).filter(({ id }) => id !== own.id);
}
//! src/action/workflow.ts
var WORKFLOW_REF = /^([^/]+\/[^/]+)\/(\.github\/workflows\/.+?\.ya?ml)@/;
function runningWorkflow(env) {
if (!env.GITHUB_WORKFLOW_REF) return void 0;
const [, repository, path] = WORKFLOW_REF.exec(env.GITHUB_WORKFLOW_REF) ?? [];
return { path, isOwn: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(repository, env.GITHUB_REPOSITORY) };
}
//! src/action/deliver.ts
var CLICK_RERUN = 'To update the required check, open its run from the Checks tab and click "Re-run all jobs".';
async function deliver(report, delivery) {
const { api, inputs, head, pull, own, results } = delivery;
const isRelay = results?.isRelay ?? false;
const shortfalls = [];
const attempt = async (what, permission, sending, advice = "") => {
await sending.catch((error) => {
const cause = error instanceof import_shared_zod_v4_core_schemas.ApiError && error.isOutOfReach ? "the token lacks ".concat(permission) : (0, import_shared_model_refusal.messageOf)(error);
shortfalls.push("".concat(what, ": ").concat(cause, ". ").concat(advice).trim());
});
};
if (inputs.checkRun && !isRelay)
await attempt(
"No check run carries every annotation",
"checks: write",
createCheckRun(api, report, head, pull?.number)
);
if (!pull) return shortfalls;
const { number: number2, outdates, comment } = pull;
if (comment)
await attempt(
"The command got no reaction",
"pull-requests: write",
acknowledge(api, comment, isRelay ? void 0 : own)
);
if (inputs.comment && !isRelay) {
const key = [inputs.task, inputs.relocation.spec, inputs.relocation.dod].join(" ").trim();
const updating = updateComment(api, report, number2, head, { key, always: inputs.comment === "always" });
await attempt("The comment was not written", "pull-requests: write", updating);
}
if (outdates && (isRelay || report.verdict !== "error") && (process.env.GITHUB_RUN_ATTEMPT ?? "1") === "1") {
const passes = isRelay ? void 0 : !(0, import_shared_markdown_it_markdown_it.isBlocking)(report);
const refreshing = refresh(api, { number: number2, head, passes, events: outdates, job: results && process.env.GITHUB_JOB });
const noting = refreshing.then((advice) => void shortfalls.push(...advice));
await attempt("No earlier run of the check was re-run", "actions: write", noting, CLICK_RERUN);
}
return shortfalls;
}
async function refresh(api, wanted) {
const { env, stdout } = process;
const own = { id: Number(env.GITHUB_RUN_ID), path: runningWorkflow(env)?.path, name: env.GITHUB_WORKFLOW };
const { rerun: rerun2, expired, undecided, awaitsApproval } = await refreshRuns(api, { ...wanted, own });
for (const id of rerun2) stdout.write("Started run ".concat(id, " again, since its result is out of date.\n"));
return [
...expired.map((event) => {
const cure = event === REVIEW_EVENT ? "submit a review of any kind" : "edit the pull request's description";
return "GitHub re-runs a run for 30 days, and 50 times. To start a new one, ".concat(cure, ".");
}),
...undecided ? ["The pull request's own run is still going and may have missed this. ".concat(CLICK_RERUN)] : [],
...awaitsApproval ? ["A run of the check waits for someone with write access to approve it."] : []
];
}
//! src/action/event.ts
const fs = require("node:fs");
var QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;
var SAME_HEAD = ["edited", "labeled", "unlabeled", "ready_for_review", "converted_to_draft", "reopened"];
var withRepository = (0, import_shared_zod_v4_core_schemas.object)({ repository: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.object)({ default_branch: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()) })) });
var pullEvent = (0, import_shared_zod_v4_core_schemas.object)({ action: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()), pull_request: import_shared_markdown_it_markdown_it.pullRequestSchema });
var commentEvent = (0, import_shared_zod_v4_core_schemas.object)({
action: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
issue: (0, import_shared_zod_v4_core_schemas.object)({ number: (0, import_shared_zod_v4_core_schemas.int)(), pull_request: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.unknown)()) }),
comment: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.looseObject)({ body: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()) })),
changes: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.object)({ body: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.object)({ from: (0, import_shared_zod_v4_core_schemas.string)() })) }))
});
var queueEvent = (0, import_shared_zod_v4_core_schemas.object)({ merge_group: (0, import_shared_zod_v4_core_schemas.object)({ head_ref: (0, import_shared_zod_v4_core_schemas.string)().check((0, import_shared_zod_v4_core_schemas._regex)(QUEUE_BRANCH)) }) });
var pushEvent = (0, import_shared_zod_v4_core_schemas.object)({
ref: (0, import_shared_zod_v4_core_schemas.string)(),
before: import_shared_markdown_it_markdown_it.commitId,
after: import_shared_markdown_it_markdown_it.commitId,
forced: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.boolean)()),
sender: import_shared_markdown_it_markdown_it.userSchema
});
function fromPullEvent(payload) {
const { action = "", pull_request: remembered } = pullEvent.parse(payload);
const outdates = SAME_HEAD.includes(action) ? [REVIEW_EVENT] : void 0;
return { kind: "pull", number: remembered.number, remembered, outdates };
}
function fromCommentEvent(payload) {
const { action, issue, comment, changes } = commentEvent.parse(payload);
if (!issue.pull_request) return { kind: "none", reason: "The comment is on an issue, not on a pull request." };
if (comment && !(0, import_shared_markdown_it_markdown_it.readCommand)(comment.body) && !(0, import_shared_markdown_it_markdown_it.readCommand)(changes?.body?.from))
return { kind: "none", reason: "The comment is not a command: it does not begin with /mnm." };
const standing = action === "deleted" ? void 0 : import_shared_markdown_it_markdown_it.commentSchema.safeParse(comment).data;
return { kind: "pull", number: issue.number, outdates: CHECK_EVENTS, comment: standing, isSignOff: true };
}
var READERS = new Map(
Object.entries({
pull_request: fromPullEvent,
pull_request_target: fromPullEvent,
pull_request_review: (payload) => ({
...fromPullEvent(payload),
outdates: CHECK_EVENTS,
isSignOff: true
}),
issue_comment: fromCommentEvent,
// The group's own base may be another entry that is not merged yet, so only the number is taken from it.
merge_group: (payload) => ({
kind: "pull",
number: Number(QUEUE_BRANCH.exec(queueEvent.parse(payload).merge_group.head_ref)?.[1]),
isQueued: true
}),
push: (payload) => {
const { sender, ...push } = pushEvent.parse(payload);
return { kind: "push", push: { ...push, author: sender?.login } };
}
})
);
function readTrigger(env) {
const { GITHUB_EVENT_NAME: event = "", GITHUB_EVENT_PATH: file = "" } = env;
const read = READERS.get(event);
if (!read) {
const fix = "Run the gate on ".concat([...READERS.keys()].join(", "), ", or the audit on workflow_dispatch or schedule.");
throw (0, import_shared_model_refusal.refusal)('The event "'.concat(event, '" has no change to judge.'), fix);
}
try {
const payload = JSON.parse(fs.readFileSync(file, "utf8"));
return { ...read(payload), defaultBranch: withRepository.parse(payload).repository?.default_branch };
} catch (error) {
const keys = error instanceof import_shared_zod_v4_core_schemas.$ZodError ? error.issues.map(({ path }) => (0, import_shared_zod_v4_core_schemas.toDotPath)(path)) : [];
const cause = keys.length > 0 ? "".concat(keys.join(", "), " is missing or not valid") : (0, import_shared_model_refusal.messageOf)(error);
throw (0, import_shared_model_refusal.refusal)("The ".concat(event, " event cannot be read: ").concat(cause, "."), "Check GITHUB_EVENT_PATH.");
}
}
//! src/action/results.ts
var RELAY_NOTE = "This run has no test results, so the pull request's own run gives the verdict.";
function resultsOfRun(inputs, isSignOff) {
const source = (0, import_shared_markdown_it_markdown_it.openResults)(inputs, process.env.GITHUB_WORKSPACE);
if (!source) return void 0;
const relay = (error) => {
if (!isSignOff || !(error instanceof import_shared_markdown_it_markdown_it.NoResults)) throw error;
results.isRelay = true;
const fix = "Read that run. On reviews this job needs another name than the required check's, as mnm-gate init --tests writes it.";
throw (0, import_shared_model_refusal.refusal)(RELAY_NOTE, fix);
};
const results = { files: source.files, read: () => source.read().catch(relay), isRelay: false };
return results;
}
//! src/action/run.ts
async function runAction() {
const { report, links, delivery } = await judge().catch((error) => ({ report: (0, import_shared_markdown_it_markdown_it.errorReport)(error) }));
const shortfalls = (0, import_shared_markdown_it_markdown_it.publish)(report, links);
process.stdout.write(renderText(report, { color: false }));
if (delivery) shortfalls.push(...await deliver(report, delivery));
if (delivery?.results?.isRelay)
process.stdout.write("".concat((0, import_shared_markdown_it_markdown_it.renderCommand)("notice", [RELAY_NOTE, ...shortfalls].join(" ")), "\n"));
else process.stdout.write((0, import_shared_markdown_it_markdown_it.renderWorkflowCommands)(report, shortfalls.join(" ") || void 0));
return (0, import_shared_markdown_it_markdown_it.isBlocking)(report) ? 1 : 0;
}
async function judge() {
const { env } = process;
const inputs = (0, import_shared_markdown_it_markdown_it.readInputs)();
const trigger = readTrigger(env);
if (trigger.kind === "none") return { report: (0, import_shared_markdown_it_markdown_it.skippedReport)(trigger.reason) };
const host = (0, import_shared_markdown_it_markdown_it.hostOf)(env, env.GITHUB_REPOSITORY ?? "", inputs.token);
const api = inputs.token === void 0 ? void 0 : await (0, import_shared_markdown_it_markdown_it.connect)(host);
const { task, relocation } = inputs;
const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp } = env;
const running2 = runningWorkflow(env);
const workflow = running2 && (running2.isOwn ? running2.path : null);
const { defaultBranch } = trigger;
const pull = trigger.kind === "pull" ? trigger : void 0;
const results = resultsOfRun(inputs, pull?.isSignOff ?? false);
const session = { remote: host, workspace, temp, api, task, relocation, workflow, defaultBranch, results };
const { own, twin } = trigger.kind === "push" ? { own: await judgePush(session, trigger.push) } : await judgePull(session, trigger);
const report = twin ?? own;
const delivery = api && report.head ? { api, inputs, head: report.head, pull, own, results } : void 0;
return { report, links: (0, import_shared_markdown_it_markdown_it.linksFor)(host, report, pull?.number), delivery };
}
async function judgePull(session, trigger) {
const { number: number2, remembered, isQueued } = trigger;
const pull = session.api ? await (0, import_shared_markdown_it_markdown_it.getPullRequest)(session.api, number2) : remembered;
if (!pull)
throw (0, import_shared_model_refusal.refusal)(
"This event carries no pull request, and there is no token to read it with.",
"Give the token input."
);
const head = (remembered ?? pull).head.sha;
const own = await judgePullRequest(session, pull, head);
return { own, twin: (0, import_shared_markdown_it_markdown_it.isBlocking)(own) || isQueued ? void 0 : await findBlockedTwin(session, number2, head) };
}
//! src/action/main.ts
exitOnInterrupt();
process.on("uncaughtException", (error) => {
process.stdout.write((0, import_shared_markdown_it_markdown_it.renderWorkflowCommands)((0, import_shared_markdown_it_markdown_it.errorReport)(error)));
process.exit(1);
});
var isAudit = ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "");
var running = isAudit ? Promise.resolve().then(() => __toESM(require("./action/action-audit.js"))).then(({ runAudit }) => runAudit()) : runAction();
process.exitCode = 1;
void running.then((exitCode) => process.exitCode = exitCode);
