"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_index = require("../index.js");
let node_path = require("node:path");
const require_step = require("./action-step.js");
const require_acceptances = require("./shared-engine-acceptances.js");
let node_fs = require("node:fs");
const require_read_input = require("./shared-system-read-input.js");
const require_gate = require("./shared-engine-gate.js");
const require_thin_clone = require("./shared-git-thin-clone.js");
let node_v8 = require("node:v8");
const require_merges = require("./shared-git-merges.js");
let node_util = require("node:util");
const require_issues = require("./shared-github-issues.js");
const require_pushes = require("./shared-github-pushes.js");
const require_sign_offs = require("./shared-github-sign-offs.js");
const require_policy_file = require("./shared-engine-policy-file.js");
let node_crypto = require("node:crypto");
node_path = require_index.__toESM(node_path, 1);
node_fs = require_index.__toESM(node_fs, 1);
node_v8 = require_index.__toESM(node_v8, 1);

// src/model/paths/shared-scope.ts
var ScopeLists = class {
	#matchers;
	entries;
	constructor(lists) {
		const granting = lists.filter((list) => list.some(({ negated }) => !negated));
		this.#matchers = granting.map((list) => new require_step.Matcher(list));
		this.entries = granting.flat().filter(({ negated }) => !negated);
	}
	allows(path) {
		return this.#matchers.every((matcher) => matcher.matches(path));
	}
};
function sharedEntries(a, b) {
	const budget = new require_step.Budget();
	const meets = (one, other) => one.alternatives.some((x) => other.alternatives.some((y) => require_step.commonPaths(x, y, budget).some((path) => a.allows(path) && b.allows(path))));
	const shared = require_step.unique(a.entries.flatMap((one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers(one, other) ? other : one)));
	if (budget.isSpent) return require_step.unique(a.entries.map(({ text }) => text));
	const isWider = (entry) => shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
	return require_step.unique(shared.filter((entry) => !isWider(entry)).map(({ text }) => text));
}
function covers(wide, narrow) {
	const matcher = new require_step.Matcher([wide]);
	return narrow.alternatives.every(({ path }) => matcher.matches(path));
}

// src/audit/what-if.ts
const UPKEEP_BOT = /^(dependabot|renovate|release-please|pre-commit-ci)\[bot\]$/;
const HAS_STAND_IN = ["protected-path", "contract-amended"];
const ABOUT_TRUST = [
	"contract-untrusted",
	"contract-amended",
	"role-violation"
];
function lineFor(rule) {
	if (rule in require_step.REFUSALS) return void 0;
	return `rules: { ${rule}: ${rule === "contract-missing" ? "notice" : "warning"} }`;
}
function blockingRules({ findings }) {
	return require_step.unique(findings.filter(require_acceptances.isOpenError).map(({ rule }) => rule));
}
async function linesThatPass(change, report, judgeUnder) {
	const blocking = blockingRules(report);
	const settled = require_step.RULES.filter(({ id, findsFakedWork }) => findsFakedWork && !blocking.includes(id));
	const off = Object.fromEntries(settled.map(({ id }) => [id, "off"]));
	return (await require_step.filterAsync(candidatesFor(change, report), async ({ file }) => {
		if (!file) return true;
		const { verdict } = await judgeUnder(require_step.buildPolicy({
			...change.policy.source,
			file: {
				...file,
				rules: {
					...file.rules,
					...off
				}
			}
		}));
		return verdict !== "fail" && verdict !== "error";
	})).map(({ line }) => line);
}
function candidatesFor({ policy, context }, report) {
	const { file } = policy.source;
	const lowering = (rule, level) => ({
		...file,
		rules: {
			...file.rules,
			[rule]: level
		}
	});
	const candidates = [];
	const add = (line, changed) => line && candidates.push({
		line,
		file: changed
	});
	if (require_step.requiresContract(policy)) add(lineFor("contract-missing"), lowering("contract-missing", "notice"));
	const [only, ...otherRules] = blockingRules(report);
	if (only !== void 0 && only !== "contract-missing" && otherRules.length === 0) {
		add(lineFor(only), HAS_STAND_IN.includes(only) && report.contract ? lowering(only, "warning") : void 0);
		const [path, ...otherPaths] = require_step.unique(report.findings.filter(require_acceptances.isOpenError).map((finding) => finding.path));
		if (only === "out-of-scope" && path !== void 0 && otherPaths.length === 0) {
			const entry = require_step.entryFor(path);
			add(`generated: [${JSON.stringify(entry)}]`, {
				...file,
				generated: [...file.generated ?? [], entry]
			});
		}
	}
	if (policy.minTrust !== "declared" && blockingRules(report).some((rule) => ABOUT_TRUST.includes(rule))) add("min-trust: declared", {
		...file,
		"min-trust": "declared"
	});
	const { author } = context;
	if (author && UPKEEP_BOT.test(author)) {
		const exempt = {
			...file.exempt,
			authors: [...file.exempt?.authors ?? [], author]
		};
		add(`exempt: { authors: ["${author}"] }`, {
			...file,
			exempt
		});
	}
	return candidates;
}

// src/audit/causes.ts
function keyOf({ line, rule }) {
	return line ?? rule;
}
function passingLines(one) {
	const rules = one.verdict === "fail" ? blockingRules(one) : [];
	return one.change.passesWith ?? (rules.length === 1 ? rules.flatMap((rule) => lineFor(rule) ?? []) : []);
}
function causesIn(one) {
	if (one.verdict !== "fail" && one.verdict !== "error") return [];
	const own = blockingRules(one).map((rule) => ({
		rule,
		line: lineFor(rule) ?? null
	}));
	const further = passingLines(one).filter((line) => own.every((cause) => cause.line !== line));
	const ruleOf = (line) => line === lineFor("contract-missing") ? "contract-missing" : own[0]?.rule;
	return [...own, ...further.map((line) => ({
		rule: ruleOf(line) ?? "contract-missing",
		line
	}))];
}
function tallyCauses(changes) {
	const pairs = changes.flatMap((change) => causesIn(change).map((cause) => ({
		...cause,
		change
	})));
	return [...require_step.groupBy(pairs, keyOf)].flatMap(([key, all]) => {
		const wouldPass = all.filter(({ change }) => passingLines(change).includes(key)).length;
		return all.slice(0, 1).map(({ rule, line }) => ({
			rule,
			line,
			changes: all.length,
			wouldPass
		}));
	}).filter(({ rule, line, changes: amount }) => amount > 1 || line === (lineFor(rule) ?? null)).sort((a, b) => b.wouldPass - a.wouldPass || b.changes - a.changes || require_step.byCodeUnit(keyOf(a), keyOf(b)));
}
function commonestPaths(changes, cause) {
	const paths = changes.filter((change) => causesIn(change).some((one) => keyOf(one) === keyOf(cause))).flatMap(({ findings }) => require_step.unique(findings.flatMap(({ rule, severity, path }) => rule === cause.rule && severity === "error" ? path ?? [] : [])));
	return [...require_step.groupBy(paths, (path) => path)].filter(([, all]) => all.length > 1).sort(([, a], [, b]) => b.length - a.length).map(([path, all]) => `${path} (${all.length})`);
}

// src/audit/report/outline.ts
const VERDICTS = [
	"fail",
	"error",
	"waived",
	"pass",
	"skipped"
];
const VERDICT_WORDS = {
	fail: "failed",
	error: "not judged",
	waived: "waived",
	pass: "passed",
	skipped: "skipped"
};
const TRUST_WORDS = {
	base: "merged",
	sequenced: "planned first",
	declared: "planned late"
};
function trustWord(trust) {
	return TRUST_WORDS[trust ?? ""] ?? trust ?? "none";
}
function titleOf$1(change) {
	const own = ` (${change.name})`;
	return require_step.name(change.title.endsWith(own) ? change.title.slice(0, -own.length) : change.title);
}
function headline({ changes, contracts, totals, incomplete }) {
	const counts = VERDICTS.flatMap((verdict) => totals.byVerdict.filter(({ name }) => name === verdict).map((row) => `${row.changes} ${VERDICT_WORDS[verdict]}`));
	const found = changes.length > 0 ? `${require_step.counted(changes.length, "change")}: ${counts.join(", ")}` : `No changes, ${require_step.counted(contracts.length, "contract")}`;
	return incomplete ? `Incomplete. ${found}` : found;
}
function caveats({ repository, madeOn, tip, target, shard, replayedPolicy, gaps, changes }) {
	const unordered = changes.filter(({ change }) => !change.orderChecked).length;
	const days = changes.map(({ change }) => dayOf(change.date)).sort();
	const [first, last] = [days[0], days.at(-1)];
	const lines = [
		`This covers ${target}${repository ? ` in ${repository.name}` : ""}${shard ? `, shard ${shard.index}/${shard.count}` : ""}.`,
		...first ? [`The changes date from ${first}${last === first ? "" : ` to ${last ?? ""}`}, in UTC.`] : [],
		...madeOn ? [`It was made on ${madeOn}${tip ? `, with the branch at ${require_step.shortOid(tip)}` : ""}.`] : [],
		...gaps
	];
	if (knowsOnlyGit(changes)) lines.push("Approvals, acceptances and waivers are not known from git.");
	if (knowsOnlyGit(changes) && changes.some(({ verdict }) => verdict === "skipped")) lines.push("git shows no labels, and no branch for a squash, so the policy may govern some changes that are skipped here.");
	if (replayedPolicy !== null) lines.push(`It is judged under a proposed policy (SHA-256 ${replayedPolicy.slice(0, 12)}), not the repository's.`);
	if (unordered > 0) lines.push(`Order and roles are not checkable in ${require_step.counted(unordered, "change")}, whose own commits cannot be seen.`);
	return lines;
}
function knowsOnlyGit(changes) {
	return changes.some(({ change }) => change.url === null);
}
function idsOf(changes) {
	const firsts = new Map(changes.toReversed().map((one) => [one.change.name, one]));
	return (one) => firsts.get(one.change.name) === one ? one.change.name : `${one.change.name}-${one.change.order}`;
}
function versionOf(finding, { head, mergeBase }) {
	const removed = require_step.removedAt(finding) ?? (finding.isDeleted ? { path: require_step.placeOf(finding).path } : void 0);
	return removed ? {
		...removed,
		commit: mergeBase
	} : {
		...require_step.placeOf(finding),
		commit: head
	};
}
function needsALook({ verdict }) {
	return verdict !== "pass" && verdict !== "skipped";
}
function routeOf({ change }) {
	return change.route.replace("-", " ");
}
function dayOf(date) {
	return date.slice(0, 10);
}
function failedRules({ findings }) {
	return require_step.unique(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function brokenRules({ findings }) {
	return require_step.unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
	const errors = findings.filter(({ severity }) => severity === "error");
	return require_step.unique(errors.map((finding) => {
		const place = finding.criterion ?? require_step.describeLocation(require_step.placeOf(finding)) ?? (require_step.listed(finding.paths ?? [], 3) || void 0);
		const words = verdict === "error" ? [
			place,
			finding.message,
			finding.fix
		] : [place ?? finding.message];
		return `${finding.rule}: ${words.filter(Boolean).join(" ")}`;
	}));
}

// src/audit/exceptions.ts
function exceptionsOf(report) {
	const { change, waiver, findings, approvedBy } = report;
	const about = {
		change: change.name,
		author: change.author
	};
	const exceptions = [];
	if (waiver) {
		const at = change.waivedAt ?? change.date;
		exceptions.push({
			kind: "waiver",
			...about,
			by: [waiver.login],
			at,
			why: waiver.reason,
			what: failedRules(report)
		});
	}
	const acceptanceOf = attribution(report);
	report.acceptances.forEach(({ login, by, reason }, index) => {
		const at = change.acceptedAt?.[index] ?? change.date;
		const why = reason || (by === "review" ? "an approving review" : "");
		const what = errorsOf({
			...report,
			findings: findings.filter((finding) => acceptanceOf(finding) === index)
		});
		exceptions.push({
			kind: "acceptance",
			...about,
			by: [login],
			at,
			why,
			what
		});
	});
	const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
	const what = [...require_step.amendmentsOf(report).flatMap(({ added, removed }) => [...added.map((entry) => `added ${entry}`), ...removed.map((entry) => `removed ${entry}`)]), ...amended.map(({ path, message }) => `${path ?? ""}: ${message}`)];
	const at = change.approvedAt ?? change.date;
	if (what.length > 0) exceptions.push({
		kind: "widening",
		...about,
		by: approvedBy,
		at,
		why: change.title,
		what
	});
	return exceptions;
}
function attribution({ acceptances }) {
	const scopes = acceptances.map(({ login, paths }) => ({
		login,
		names: paths.map(require_acceptances.aboutPath)
	}));
	return (finding) => scopes.findLastIndex(({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding))));
}

// src/model/time.ts
const DAY_MS = 864e5;

// src/audit/patterns.ts
const STALE_DAYS = 30;
function tasksOf(change) {
	return require_step.contractsOf(change).map(({ task }) => task);
}
function straysOf(one) {
	const found = one.findings.filter(({ rule, severity }) => (rule === "out-of-scope" || rule === "protected-path") && severity !== "notice");
	const pathIn = (entry) => one.contract?.source === void 0 ? /^(.*) \((?:allowlist|write scope)\)$/.exec(entry)?.[1] ?? [] : entry;
	const added = require_step.amendmentsOf(one).flatMap((amendment) => amendment.added.flatMap(pathIn));
	return require_step.unique([
		...found.flatMap(({ path }) => path ?? []),
		...one.change.undone ?? [],
		...added
	]);
}
function tallyStrays(changes) {
	const pairs = changes.flatMap((change) => straysOf(change).map((path) => ({
		path,
		change
	})));
	return [...require_step.groupBy(pairs, ({ path }) => path)].map(([path, all]) => ({
		path,
		changes: all.length,
		tasks: require_step.unique(all.flatMap(({ change }) => tasksOf(change)))
	})).sort((a, b) => b.changes - a.changes || require_step.byCodeUnit(a.path, b.path));
}
function workerOf({ verdict, planOnly, change }) {
	return planOnly || verdict === "skipped" || verdict === "error" ? void 0 : change.agent ?? change.author;
}
function tallyFirstTime(changes) {
	const wentStraightThrough = (one) => one.verdict === "pass" && one.change.undone === void 0 && require_step.amendmentsOf(one).length === 0 && !one.findings.some(({ rule }) => rule === "role-violation");
	return [...require_step.groupBy(changes, workerOf)].flatMap(([name, own]) => name === void 0 ? [] : {
		name,
		changes: own.length,
		passed: own.filter(wentStraightThrough).length
	}).sort((a, b) => b.changes - a.changes || require_step.byCodeUnit(a.name, b.name));
}
function daysBetween(from, to) {
	return Math.max(0, Math.ceil((Date.parse(to) - Date.parse(from)) / DAY_MS));
}
function withStaleness({ contracts, changes, madeOn }) {
	if (madeOn === void 0) return contracts;
	const isRecent = (date) => daysBetween(date, madeOn) < 30;
	const isWork = ({ change, verdict }) => isRecent(change.date) && verdict !== "fail";
	const active = new Set(changes.filter(isWork).flatMap(tasksOf));
	return contracts.map((state) => state.since === void 0 ? state : {
		...state,
		stale: !isRecent(state.since) && !active.has(state.task)
	});
}

// src/audit/second-look.ts
const MOST_CHANGES = 5;
function secondLooks(changes) {
	const candidates = changes.toReversed().flatMap((change) => {
		const place = require_step.placesOf(change).find(({ lead }) => !require_step.isPaperwork(lead));
		return place ? [{
			...place,
			change
		}] : [];
	});
	const turns = /* @__PURE__ */ new Map();
	return candidates.sort((a, b) => require_step.rankOf(a.lead) - require_step.rankOf(b.lead)).map((look) => {
		const turn = turns.get(look.lead.rule) ?? 0;
		turns.set(look.lead.rule, turn + 1);
		return {
			look,
			rank: require_step.rankOf(look.lead, Math.min(turn, MOST_CHANGES))
		};
	}).sort((a, b) => a.rank - b.rank).slice(0, MOST_CHANGES).map(({ look }) => look);
}

// src/audit/conclude.ts
function conclude(part) {
	const { schema, repository, madeOn, target, replayedPolicy, shard, gaps, tip, contracts, changes } = part;
	const any = (verdict) => changes.some((change) => change.verdict === verdict);
	const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
	return {
		schema,
		verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
		incomplete: gaps.length > 0,
		gaps,
		repository,
		madeOn,
		target,
		replayedPolicy,
		shard,
		tip,
		attention: secondLooks(changes).map((look) => ({
			change: look.change.change.name,
			...require_step.entryOf(look)
		})),
		causes: tallyCauses(changes),
		totals: {
			byVerdict: tally(changes, ({ verdict }) => [verdict]),
			byRule: tally(changes, brokenRules),
			byAuthor: tally(changes, ({ change }) => [change.author]),
			byTrust: tally(changes, ({ trust }) => [trust ?? "none"]),
			firstTime: tallyFirstTime(changes),
			strays: tallyStrays(changes)
		},
		overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
		exceptions: changes.flatMap(exceptionsOf),
		contracts: withStaleness(part),
		changes
	};
}
function tally(changes, namesOf) {
	const rows = /* @__PURE__ */ new Map();
	for (const change of changes) for (const name of namesOf(change)) {
		const row = require_step.remember(rows, name, () => ({
			name,
			changes: 0,
			failed: 0
		}));
		row.changes++;
		if (change.verdict === "fail") row.failed++;
	}
	return [...rows.values()].sort((a, b) => b.changes - a.changes || require_step.byCodeUnit(a.name, b.name));
}
function findOverlaps(open) {
	const scoped = open.map((report) => ({
		name: report.change.name,
		scopes: require_step.contractsOf(report).filter(({ allowlist }) => allowlist?.length !== 0).map(({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => require_step.parsePattern(text)))))
	}));
	return scoped.flatMap((one, index) => scoped.slice(index + 1).flatMap((other) => {
		const paths = require_step.unique(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
		return paths.length > 0 ? [{
			changes: [one.name, other.name],
			paths
		}] : [];
	}));
}

// src/engine/report.ts
const text = require_step.optional(require_step.string());
const oid = require_step.nullable(require_step.string());
const excerpt = require_step.optional(require_step.object({
	path: text,
	line: require_step.int(),
	text: require_step.string()
}));
const findingSchema = require_step.object({
	rule: require_step._enum(Object.keys(require_step.FINDING_KINDS)),
	severity: require_step._enum(require_step.SEVERITIES),
	message: require_step.string(),
	fix: require_step.string(),
	path: text,
	line: require_step.optional(require_step.int()),
	file: text,
	commit: text,
	role: text,
	criterion: text,
	entry: text,
	command: text,
	before: excerpt,
	after: excerpt,
	isDoubt: require_step.optional(require_step.boolean()),
	acceptedBy: text
});
const acceptanceSchema = require_step.object({
	login: require_step.string(),
	commit: require_step.string(),
	by: require_step._enum(["comment", "review"]),
	paths: require_step.array(require_step.string()),
	reason: require_step.string()
});
const contractSchema = require_step.object({
	task: require_step.string(),
	source: text,
	digest: require_step.string(),
	dod: require_step.string(),
	plan: require_step.nullable(require_step.string()),
	dodScope: require_step.array(require_step.string()),
	allowlist: require_step.nullable(require_step.array(require_step.string())),
	deny: require_step.optional(require_step.array(require_step.string())),
	admits: require_step.optional(require_step.object({
		files: require_step.int(),
		of: require_step.int()
	})),
	trust: require_step.optional(require_step._enum(require_step.TRUST_LEVELS)),
	frozenTrust: require_step.optional(require_step._enum(require_step.TRUST_LEVELS)),
	approvedBy: require_step.optional(require_step.array(require_step.string())),
	isAuthorsOwn: require_step.optional(require_step.boolean()),
	issue: require_step.optional(require_step.object({
		number: require_step.int(),
		title: require_step.string(),
		url: text,
		lastEditor: text
	})),
	spent: require_step.boolean(),
	anchors: require_step.object({
		checked: require_step.int(),
		notChecked: require_step.int()
	}),
	amendments: require_step.array(require_step.object({
		path: require_step.string(),
		added: require_step.array(require_step.string()),
		removed: require_step.array(require_step.string())
	}))
});
const testsSchema = require_step.object({
	status: require_step._enum([
		"passed",
		"failed",
		"skipped",
		"none"
	]),
	names: require_step.array(require_step.string()),
	listed: require_step.array(require_step.string())
});
const criterionSchema = require_step.object({
	id: require_step.string(),
	task: require_step.string(),
	text: require_step.string(),
	line: require_step.int(),
	status: require_step._enum(require_step.CRITERION_STATUSES),
	files: require_step.array(require_step.string()),
	touched: require_step.array(require_step.string()),
	tests: require_step.union([require_step.array(require_step.string()), testsSchema])
});
const fileSchema = require_step.object({
	path: require_step.string(),
	status: require_step._enum([
		"added",
		"modified",
		"deleted"
	]),
	added: require_step.optional(require_step.int()),
	removed: require_step.optional(require_step.int()),
	binary: require_step.optional(require_step.literal(true)),
	criteria: require_step.array(require_step.string()),
	kind: require_step.optional(require_step._enum(["test", "contract"])),
	movedFrom: text,
	movedTo: text,
	becomes: require_step.optional(require_step._enum([
		"executable",
		"symlink",
		"submodule"
	])),
	newDependencies: require_step.optional(require_step.array(require_step.string()))
});
const roleEventSchema = require_step.union([
	require_step.object({
		event: require_step.literal("role-start"),
		role: require_step.string(),
		commit: text
	}),
	require_step.object({
		event: require_step.literal("role-transition"),
		from: require_step.string(),
		to: require_step.string(),
		commit: text
	}),
	require_step.object({
		event: require_step.literal("role-violation"),
		role: require_step.string(),
		path: require_step.string(),
		commit: text
	})
]);
const phaseSchema = require_step.object({
	role: require_step.string(),
	stated: require_step.boolean(),
	firstCommit: oid,
	subject: require_step.string(),
	commits: require_step.int(),
	writes: require_step.int(),
	violations: require_step.int()
});
const reportSchema = require_step.object({
	schema: require_step.literal(1),
	verdict: require_step._enum([
		"pass",
		"fail",
		"waived",
		"skipped",
		"error"
	]),
	mode: require_step._enum(["enforce", "report"]),
	trust: require_step.nullable(require_step._enum(require_step.TRUST_LEVELS)),
	attention: require_step._default(require_step.array(require_step.pick(findingSchema, {
		rule: true,
		path: true,
		line: true,
		message: true
	})), []),
	baseBranch: text,
	base: oid,
	mergeBase: oid,
	head: oid,
	uncommitted: require_step.boolean(),
	planOnly: require_step.boolean(),
	changedFiles: require_step.int(),
	contract: require_step.nullable(contractSchema),
	otherContracts: require_step.array(contractSchema),
	approvedBy: require_step.array(require_step.string()),
	waiver: require_step.nullable(require_step.object({
		login: require_step.string(),
		commit: require_step.string(),
		reason: require_step.string()
	})),
	acceptances: require_step._default(require_step.array(acceptanceSchema), []),
	notes: require_step.array(require_step.string()),
	findings: require_step.array(findingSchema),
	criteria: require_step.array(criterionSchema),
	files: require_step._default(require_step.array(fileSchema), []),
	timeline: require_step.array(phaseSchema),
	events: require_step.array(roleEventSchema)
});

// src/audit/model.ts
const ROUTES = [
	"open",
	"merge",
	"squash",
	"rebase",
	"direct-push"
];
const changeInfoSchema = require_step.object({
	name: require_step.string(),
	order: require_step.int(),
	route: require_step._enum(ROUTES),
	pullRequest: require_step.nullable(require_step.int()),
	commit: require_step.nullable(require_step.string()),
	title: require_step.string(),
	author: require_step.string(),
	mergedBy: require_step.optional(require_step.string()),
	agent: require_step.optional(require_step.string()),
	undone: require_step.optional(require_step.array(require_step.string())),
	passesWith: require_step.optional(require_step.array(require_step.string())),
	date: require_step.string(),
	url: require_step.nullable(require_step.string()),
	orderChecked: require_step.boolean(),
	waivedAt: require_step.nullable(require_step.string()),
	approvedAt: require_step.nullable(require_step.string()),
	acceptedAt: require_step.optional(require_step.array(require_step.string()))
});
const changeSchema = require_step.extend(reportSchema, {
	change: changeInfoSchema,
	findings: require_step.array(require_step.extend(findingSchema, {
		paths: require_step.optional(require_step.array(require_step.string())),
		author: require_step.optional(require_step.string()),
		isDeleted: require_step.optional(require_step.boolean())
	})),
	timeline: require_step.array(require_step.extend(phaseSchema, {
		authors: require_step.optional(require_step.array(require_step.string())),
		at: require_step.optional(require_step.string()),
		mayWrite: require_step.optional(require_step.string()),
		wrote: require_step.optional(require_step.array(require_step.object({
			commit: require_step.string(),
			subject: require_step.string(),
			paths: require_step.array(require_step.string())
		})))
	}))
});
const taskStateSchema = require_step.object({
	task: require_step.string(),
	folder: require_step.string(),
	state: require_step._enum([
		"pending",
		"spent",
		"unreadable"
	]),
	pending: require_step.array(require_step.string()),
	owed: require_step.optional(require_step.array(require_step.object({
		id: require_step.string(),
		text: require_step.string()
	}))),
	since: require_step.optional(require_step.string()),
	stale: require_step.optional(require_step.boolean()),
	vanished: require_step.array(require_step.object({
		criterion: require_step.string(),
		path: require_step.string()
	})),
	brokenAnchors: require_step.array(require_step.string()),
	fault: require_step.nullable(findingSchema)
});
const overlapSchema = require_step.object({
	changes: require_step.tuple([require_step.string(), require_step.string()]),
	paths: require_step.array(require_step.string())
});
const exceptionSchema = require_step.object({
	kind: require_step._enum([
		"waiver",
		"widening",
		"acceptance"
	]),
	change: require_step.string(),
	author: require_step.string(),
	by: require_step.array(require_step.string()),
	at: require_step.string(),
	why: require_step.string(),
	what: require_step.array(require_step.string())
});
const causeSchema = require_step.object({
	rule: findingSchema.shape.rule,
	line: require_step.nullable(require_step.string()),
	changes: require_step.int(),
	wouldPass: require_step.int()
});
const tallySchema = require_step.array(require_step.object({
	name: require_step.string(),
	changes: require_step.int(),
	failed: require_step.int()
}));
const auditPartSchema = require_step.object({
	schema: require_step.literal(1),
	repository: require_step.optional(require_step.object({
		name: require_step.string(),
		url: require_step.nullable(require_step.string())
	})),
	madeOn: require_step.optional(require_step.string()),
	target: require_step.string(),
	replayedPolicy: require_step.nullable(require_step.string()),
	shard: require_step.nullable(require_step.object({
		index: require_step.int(),
		count: require_step.int()
	})),
	gaps: require_step.array(require_step.string()),
	tip: require_step.nullable(require_step.string()),
	contracts: require_step.array(taskStateSchema),
	changes: require_step.array(changeSchema)
});
const auditSchema = require_step.extend(auditPartSchema, {
	verdict: require_step._enum([
		"pass",
		"fail",
		"error"
	]),
	incomplete: require_step.boolean(),
	attention: require_step.array(require_step.extend(require_step.pick(findingSchema, {
		rule: true,
		path: true,
		line: true,
		message: true
	}), { change: require_step.string() })),
	causes: require_step.array(causeSchema),
	overlaps: require_step.array(overlapSchema),
	exceptions: require_step.array(exceptionSchema),
	totals: require_step.object({
		byVerdict: tallySchema,
		byRule: tallySchema,
		byAuthor: tallySchema,
		byTrust: tallySchema,
		firstTime: require_step.array(require_step.object({
			name: require_step.string(),
			changes: require_step.int(),
			passed: require_step.int()
		})),
		strays: require_step.array(require_step.object({
			path: require_step.string(),
			changes: require_step.int(),
			tasks: require_step.array(require_step.string())
		}))
	})
});

// src/audit/join-shards.ts
const HOW_TO_MAKE = "Give the JSON reports of one audit's shards, as mnm-gate audit --shard I/N --format json writes them.";
async function joinShards(places) {
	const parts = [];
	for (const file of places.flatMap(jsonFilesAt)) parts.push({
		...await readPart(file),
		file
	});
	const [first] = parts.sort((a, b) => indexOf(a) - indexOf(b));
	if (!first) throw require_step.refusal(`There is no JSON file in ${require_step.listed(places)}.`, HOW_TO_MAKE);
	const identity = ({ target, replayedPolicy, shard }) => JSON.stringify([
		target,
		replayedPolicy,
		shard?.count ?? 1
	]);
	const given = /* @__PURE__ */ new Set();
	for (const part of parts) {
		if (identity(part) !== identity(first)) {
			const message = `It is from another audit than ${first.file}: the target, the policy or the number of shards differs.`;
			throw require_step.refusal(message, HOW_TO_MAKE, { path: part.file });
		}
		if (given.has(indexOf(part))) throw require_step.refusal(`Shard ${indexOf(part)} is given twice.`, HOW_TO_MAKE, { path: part.file });
		given.add(indexOf(part));
	}
	const count = first.shard?.count ?? 1;
	const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !given.has(index)).map((index) => `Shard ${index}/${count} is missing.`);
	const changes = parts.flatMap((part) => part.changes).sort((a, b) => a.change.order - b.change.order);
	return {
		...first,
		shard: null,
		gaps: require_step.unique([...missing, ...parts.flatMap(({ gaps }) => gaps)]),
		changes
	};
}
function indexOf({ shard }) {
	return shard?.index ?? 1;
}
function jsonFilesAt(place) {
	if (!node_fs.default.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place];
	return node_fs.default.readdirSync(place, {
		recursive: true,
		encoding: "utf8"
	}).filter((name) => name.endsWith(".json")).sort(require_step.byCodeUnit).map((name) => node_path.default.join(place, name));
}
async function readPart(file) {
	const text = await require_read_input.readTextFile(file, "auditBytes");
	try {
		const written = JSON.parse(text);
		const { changes } = auditPartSchema.parse(written);
		const completed = written.changes.map((change, index) => ({
			...change,
			...changes[index],
			...change
		}));
		return {
			...written,
			changes: completed
		};
	} catch (error) {
		const cause = error instanceof require_step.$ZodError ? `${require_step.toDotPath(error.issues[0]?.path ?? [])} is missing or not valid` : require_step.messageOf(error);
		throw require_step.refusal(`This is not an audit's report: ${cause}.`, HOW_TO_MAKE, { path: file });
	}
}

// src/audit/culprits.ts
const ABOUT_THE_WRITE = /* @__PURE__ */ new Set([
	"out-of-scope",
	"protected-path",
	"change-untraced"
]);
function culpritFinder({ span, net }, findingsAt) {
	const writers = /* @__PURE__ */ new Map();
	for (const commit of span.commits) for (const { path, newOid, newMode } of commit.writes) {
		const before = net.get(path);
		if (newOid === before?.oldOid && newMode === before.oldMode) writers.delete(path);
		else require_step.remember(writers, path, () => []).push(commit);
	}
	const judged = /* @__PURE__ */ new Map();
	return async (finding) => {
		const { rule, path = "", message } = finding;
		if (finding.commit !== void 0) return span.commits.find(({ oid }) => oid === finding.commit);
		const suspects = finding.file === void 0 && finding.criterion === void 0 ? writers.get(path) ?? [] : [];
		if (ABOUT_THE_WRITE.has(rule)) return suspects[0];
		let [first, last] = [0, suspects.length - 1];
		while (first < last) {
			const middle = first + last >> 1;
			const oid = suspects[middle]?.oid ?? "";
			if ((await require_step.remember(judged, oid, () => findingsAt(oid))).some((one) => one.rule === rule && one.path === path && one.message === message)) last = middle;
			else first = middle + 1;
		}
		return suspects[first];
	};
}

// src/audit/git-context.ts
function loginOf({ author, authorAddress }) {
	return /^(?:\d+[+-])?(.+)@users\.noreply\./i.exec(authorAddress)?.[1] ?? author;
}
function contextFromGit(landing, commits) {
	const logins = commits.filter(({ parents }) => parents.length < 2).map(loginOf);
	const branch = landing.parents.length > 1 ? require_step.mergedBranch(landing.subject) : void 0;
	return {
		author: commonest(logins) ?? loginOf(landing),
		pushers: require_step.unique(logins),
		branch
	};
}
function commonest(names) {
	return [...require_step.groupBy(names.toReversed(), (name) => name)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

// src/audit/details.ts
const LAST_SECOND = 0x3afff4417f;
async function judgeInDetail(gate, request, span) {
	const opened = [];
	const report = await gate.judge(request, {
		span,
		onOpen: (change) => opened.push(change)
	});
	const [change] = opened;
	if (!change) return { report };
	const own = change.span.commits.filter(({ parents }) => parents.length < 2);
	const agents = own.flatMap(require_step.coAuthorsOf).filter(({ address }) => change.policy.governs.committers.matches(address));
	const undone = undoneStrays(change, report);
	const judgeUnder = (policy) => gate.judge({
		...request,
		policy
	}, { span: Promise.resolve(change.span) });
	const findings = await withCommits(change, report, async (head) => (await gate.judge({
		...request,
		head
	})).findings);
	return {
		report: {
			...report,
			findings,
			timeline: withPeople(change, report)
		},
		writer: commonest(own.map(({ author }) => author)),
		about: {
			agent: commonest(agents.map(({ name }) => name)),
			undone: undone.length > 0 ? undone : void 0,
			passesWith: report.verdict === "fail" ? await linesThatPass(change, report, judgeUnder) : void 0
		}
	};
}
function timeOf(seconds) {
	return (/* @__PURE__ */ new Date(Math.min(seconds, LAST_SECOND) * 1e3)).toISOString().replace(".000", "");
}
async function withCommits(change, { findings }, findingsAt) {
	if (findings.length === 0) return findings;
	const { net } = change;
	const culpritOf = culpritFinder(change, findingsAt);
	const detailed = [];
	for (const finding of findings) {
		if (finding.rule === "contract-missing") {
			detailed.push({
				...finding,
				paths: [...net.values()].flatMap(({ path, kind }) => require_step.isProduct(kind) ? path : [])
			});
			continue;
		}
		const { oid: commit = finding.commit, author } = await culpritOf(finding) ?? {};
		const isDeleted = net.get(finding.file ?? finding.path ?? "")?.newMode === require_step.MODE.absent || void 0;
		detailed.push({
			...finding,
			commit,
			author,
			isDeleted
		});
	}
	return detailed;
}
function withPeople({ span, policy }, { timeline }) {
	const places = new Map(span.commits.map(({ oid }, index) => [oid, index]));
	const isWork = ({ parents, writes }) => parents.length < 2 || writes.length > 0;
	return timeline.map((phase, index) => {
		const commits = span.commits.slice(places.get(phase.firstCommit), places.get(timeline[index + 1]?.firstCommit));
		return {
			...phase,
			authors: require_step.unique(commits.filter(isWork).map(({ author }) => author)),
			at: commits[0] && timeOf(commits[0].authoredAt),
			mayWrite: policy.roles.find(phase.role)?.remit,
			wrote: commits.filter(isWork).map(({ oid, subject, writes }) => ({
				commit: oid,
				subject,
				paths: writes.map(({ path }) => path)
			}))
		};
	});
}
function undoneStrays({ commits, net, policy }, { contract }) {
	const written = commits.flatMap(({ writes }) => writes.filter(({ path, kind }) => require_step.isProduct(kind) && !net.has(path)));
	const entries = contract?.allowlist ?? contract?.dodScope ?? [];
	if (written.length === 0 || entries.length === 0) return [];
	const scope = new require_step.Matcher(entries.map((text) => require_step.parsePattern(text)));
	const isStray = (path) => !scope.matches(path) && !policy.generated.matches(path) && !require_step.isLockfile(path);
	return require_step.unique(written.map(({ path }) => path)).filter(isStray);
}

// src/audit/origin.ts
const REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]*@)?([\w.-]{2,})(:\d+(?=\/))?[:/]([^@]+?)(?:\.git)?\/?$/;
async function originOf({ git, places }) {
	return readRemote((await git.attempt([
		"config",
		"--get",
		"remote.origin.url"
	])).stdout.trim()) ?? {
		name: node_path.default.basename(places.workTree ?? places.gitDir),
		url: null
	};
}
function readRemote(url) {
	const [, scheme = "", host, port = "", name] = url.includes(":") && REMOTE.exec(url) || [];
	if (host === void 0 || name === void 0 || scheme === "file") return void 0;
	const site = scheme.startsWith("http") ? `${scheme}://${host}${port}` : `https://${host}`;
	return {
		name,
		url: /\b(github|gitlab|ghe)\./.test(host) || site === process.env.GITHUB_SERVER_URL ? `${site}/${name}` : null
	};
}

// node_modules/yocto-queue/index.js
var Node = class {
	value;
	next;
	constructor(value) {
		this.value = value;
	}
};
var Queue = class {
	#head;
	#tail;
	#size;
	constructor() {
		this.clear();
	}
	enqueue(value) {
		const node = new Node(value);
		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}
		this.#size++;
	}
	dequeue() {
		const current = this.#head;
		if (!current) return;
		this.#head = this.#head.next;
		this.#size--;
		if (!this.#head) this.#tail = void 0;
		return current.value;
	}
	peek() {
		if (!this.#head) return;
		return this.#head.value;
	}
	clear() {
		this.#head = void 0;
		this.#tail = void 0;
		this.#size = 0;
	}
	get size() {
		return this.#size;
	}
	*[Symbol.iterator]() {
		let current = this.#head;
		while (current) {
			yield current.value;
			current = current.next;
		}
	}
	*drain() {
		while (this.#head) yield this.dequeue();
	}
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
	let rejectOnClear = false;
	if (typeof concurrency === "object") ({concurrency, rejectOnClear = false} = concurrency);
	validateConcurrency(concurrency);
	if (typeof rejectOnClear !== "boolean") throw new TypeError("Expected `rejectOnClear` to be a boolean");
	const queue = new Queue();
	let activeCount = 0;
	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};
	const next = () => {
		activeCount--;
		resumeNext();
	};
	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();
		resolve(result);
		try {
			await result;
		} catch {}
		next();
	};
	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = { reject };
		new Promise((internalResolve) => {
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(void 0, function_, resolve, arguments_));
		if (activeCount < concurrency) resumeNext();
	};
	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});
	Object.defineProperties(generator, {
		activeCount: { get: () => activeCount },
		pendingCount: { get: () => queue.size },
		clearQueue: { value() {
			if (!rejectOnClear) {
				queue.clear();
				return;
			}
			const abortError = AbortSignal.abort().reason;
			while (queue.size > 0) queue.dequeue().reject(abortError);
		} },
		concurrency: {
			get: () => concurrency,
			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;
				queueMicrotask(() => {
					while (activeCount < concurrency && queue.size > 0) resumeNext();
				});
			}
		},
		map: { async value(iterable, function_) {
			const promises = [];
			try {
				Array.from(iterable, (value, index) => {
					const promise = generator(function_, value, index);
					promises.push(promise);
					return promise;
				});
			} catch (error) {
				for (const promise of promises) promise.catch(() => {});
				throw error;
			}
			return Promise.all(promises);
		} }
	});
	return generator;
}
function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}

// src/tasks/list.ts
async function listTasks(change, among) {
	const listed = [];
	for (const catalogue of among ?? await require_gate.cataloguesOf(change)) {
		const tasks = inOrder$1(catalogue);
		await catalogue.liveAmong(tasks).catch(require_step.asRefusal);
		for (const task of tasks) {
			const found = {
				catalogue,
				task,
				id: catalogue.idOf(task)
			};
			try {
				const { inForce } = await require_gate.findInForce(change, found, { followsAmendments: true });
				if (!inForce) continue;
				const isFinished = inForce.isFinished || inForce.seemsFinished === true;
				const owed = require_step.mapCriteria(inForce.contract).flatMap(({ criterion, verifyOnly }) => isFinished || verifyOnly || inForce.delivered.includes(criterion.id) ? [] : criterion);
				listed.push({
					...found,
					id: inForce.contract.task,
					inForce,
					isFinished,
					owed
				});
			} catch (error) {
				listed.push({
					...found,
					fault: require_step.asRefusal(error)
				});
			}
		}
	}
	return listed;
}
async function listProgress(change) {
	const listed = [];
	for (const catalogue of await require_gate.cataloguesOf(change)) {
		const tasks = inOrder$1(catalogue);
		const outlined = (await catalogue.standingsOf?.(tasks))?.map(({ task, ...standing }) => ({
			catalogue,
			task,
			id: catalogue.idOf(task),
			...standing
		}));
		listed.push(...outlined ?? await listTasks(change, [catalogue]));
	}
	return listed;
}
function inOrder$1({ tasks }) {
	return tasks.filter(({ canBind, isOnBase, isKept }) => canBind && (isOnBase || isKept)).sort((a, b) => require_step.byCodeUnit(a.folder, b.folder) || require_step.byCodeUnit(a.key, b.key));
}
async function findArrivals({ repo }, tasks) {
	const commits = /* @__PURE__ */ new Map();
	for (const catalogue of require_step.unique(tasks.map((one) => one.catalogue))) {
		const own = tasks.filter((one) => one.catalogue === catalogue);
		const firsts = await catalogue.firstCommits(own.map(({ task }) => task));
		own.forEach((one, index) => commits.set(one, firsts[index]));
	}
	const input = require_step.unique([...commits.values()].flatMap((oid) => oid ? `${oid}\n` : [])).join("");
	const stamps = input ? await repo.git.lines([
		"rev-list",
		"--no-walk",
		"--timestamp",
		"--stdin"
	], { input }) : [];
	const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line)]));
	return new Map([...commits].map(([one, oid]) => [one, times.get(oid)]));
}

// src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
	const change = await gate.open({
		base: tip,
		head: tip,
		policy: options.replay?.policy,
		relocation: options.relocation
	});
	const tasks = await listProgress(change);
	const arrivals = await findArrivals(change, tasks.filter((one) => !one.fault && !one.isFinished));
	const states = [];
	for (const one of tasks) {
		const blank = {
			task: one.id,
			folder: one.task.folder,
			pending: [],
			vanished: [],
			brokenAnchors: []
		};
		try {
			if (one.fault) throw one.fault;
			const contract = one.inForce?.contract;
			const [written, arrival] = [await one.catalogue.writtenSince?.(one.task), arrivals.get(one)];
			const broken = contract ? await require_gate.failuresAmong(change.repo, change.span.base, require_gate.checksOf(contract)) : [];
			states.push({
				...blank,
				state: one.isFinished ? "spent" : "pending",
				pending: one.owed.map(({ id }) => id),
				owed: one.owed.map(({ id, text }) => ({
					id,
					text
				})),
				since: arrival === void 0 ? void 0 : timeOf(arrival),
				vanished: written && contract ? await findVanished(change, contract, written) : [],
				brokenAnchors: broken.map(({ path }) => path),
				fault: null
			});
		} catch (error) {
			states.push({
				...blank,
				state: "unreadable",
				fault: require_step.asRefusal(error).toFinding()
			});
		}
	}
	return states;
}
async function findVanished(change, contract, written) {
	const presence = new require_gate.Presence(change, contract);
	const doomed = new require_step.Matcher(contract.plan?.filesToDelete ?? []);
	const vanished = [];
	for (const { criterion, files } of require_step.mapCriteria(contract)) for (const entry of files) {
		if (!(!entry.negated && !entry.alternatives.every(({ path }) => doomed.matches(path))) || await presence.has(entry)) continue;
		const matcher = new require_step.Matcher([entry]);
		if (written().some((path) => matcher.matches(path))) vanished.push({
			criterion: criterion.id,
			path: entry.text
		});
	}
	return vanished;
}

// src/audit/part.ts
const CHANGES_AT_ONCE = 4;
async function judgePart(gate, tip, pending, options) {
	if (!options.isGuest) node_v8.default.setFlagsFromString("--heap-growing-percent=25");
	const { index, count } = options.shard ?? {
		index: 1,
		count: 1
	};
	const share = [...pending.entries()].filter(([, { key }]) => key % count === index - 1);
	let done = 0;
	const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
		const { report, about } = await one.judge().catch((error) => ({ report: require_step.errorReport(error) }));
		options.onProgress(++done, share.length);
		const { name, ...rest } = one.info;
		return {
			change: {
				name,
				order,
				...rest,
				...about
			},
			...report
		};
	});
	const part = {
		...emptyPart(options),
		tip,
		changes
	};
	try {
		return index === 1 ? {
			...part,
			contracts: await readTaskStates(gate, tip, options)
		} : part;
	} catch (error) {
		return {
			...part,
			gaps: [gapOf("The branch's contracts were not read.", error)]
		};
	}
}
function emptyPart({ target, replay, shard }) {
	const scope = {
		target: target.words,
		replayedPolicy: replay?.digest ?? null,
		shard: shard ?? null
	};
	const fixed = Number(process.env.SOURCE_DATE_EPOCH);
	return {
		schema: 1,
		madeOn: dayOf(timeOf(fixed > 0 ? fixed : Date.now() / 1e3)),
		...scope,
		gaps: [],
		tip: null,
		contracts: [],
		changes: []
	};
}
function gapOf(what, error) {
	const { message, fix, location } = require_step.asRefusal(error);
	return `${what} ${location.path === void 0 ? "" : `${location.path}:${location.line ?? 1}: `}${message.replace(/\.?$/, ".")} ${fix}`;
}

// src/audit/local.ts
const NUMBERED = /\(#(\d+)\)$/;
const MERGED_PULL = /^Merge pull request #(\d+) from /;
async function auditLocal(repo, options) {
	return {
		repository: await originOf(repo),
		...await judgeTarget(repo, options)
	};
}
async function judgeTarget(repo, options) {
	const { target } = options;
	const gate = new require_gate.Gate(repo, { listsFiles: false });
	if (target.kind !== "range") return judgePart(gate, await require_thin_clone.resolveCommit(repo, await require_thin_clone.findDefaultBase(repo) ?? "HEAD"), [], options);
	const from = await require_thin_clone.resolveCommit(repo, target.from);
	const to = await require_thin_clone.resolveCommit(repo, target.to);
	const commits = (await require_step.describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
	if (commits.length === 0 && from !== to) {
		const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
		throw require_step.refusal(message, `Write it as ${target.to}..${target.from}.`);
	}
	const pending = commits.map((commit, index) => pendingCommit(gate, commit, index, options));
	return judgePart(gate, to, pending, options);
}
function showsSquash({ subject, body, trailers, authorAddress, committerAddress }) {
	if (!NUMBERED.test(subject)) return subject.startsWith("Squashed commit of");
	return committerAddress !== authorAddress || /^\* /.test(body) || require_step.trailerValues(trailers, "Mnm-Role").length > 1;
}
function pendingCommit(gate, commit, key, options) {
	const { oid, parents, subject, body, committedAt, author } = commit;
	const [base] = parents;
	const isMerge = parents.length > 1;
	const isSquash = !isMerge && showsSquash(commit);
	const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
	const number = mergedPull ?? (isSquash ? NUMBERED.exec(subject)?.[1] : void 0);
	const statesOneRole = require_step.trailerValues(commit.trailers, "Mnm-Role").length === 1;
	const orderChecked = isMerge || !isSquash && !NUMBERED.test(subject) && statesOneRole;
	const info = {
		name: number === void 0 ? require_step.shortOid(oid) : `#${number}`,
		route: isMerge ? "merge" : isSquash ? "squash" : "direct-push",
		pullRequest: number === void 0 ? null : Number(number),
		commit: oid,
		title: mergedPull && body.split("\n")[0] || subject,
		author,
		date: timeOf(committedAt),
		url: null,
		orderChecked,
		waivedAt: null,
		approvedAt: null
	};
	const judge = async () => {
		if (base === void 0) {
			if (gate.repo.shallowCommits().has(oid)) throw require_step.refusal(`This shallow clone ends at ${require_step.shortOid(oid)}.`, require_step.UNSHALLOW_FIX);
			return { report: {
				...require_step.skippedReport("The first commit has no base."),
				head: oid
			} };
		}
		const span = require_step.readSpan(gate.repo, base, oid);
		const { commits } = await span.catch(() => ({ commits: [] }));
		const isFromGit = options.target.kind === "range";
		const known = {
			branch: require_step.mergedBranch(subject),
			context: {
				body: `${subject}\n\n${body}`,
				...isFromGit && contextFromGit(commit, commits)
			},
			isFromGit,
			commitsLost: !orderChecked
		};
		const { replay, relocation } = options;
		const judged = await judgeInDetail(gate, {
			base,
			head: oid,
			policy: replay?.policy,
			relocation,
			...known
		}, span);
		if (isMerge) Object.assign(info, {
			author: judged.writer ?? author,
			mergedBy: author
		});
		return judged;
	};
	return {
		key,
		info,
		judge
	};
}

// src/audit/merged-pull.ts
async function findHowMerged(repo, pull) {
	const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
	if (last === void 0) {
		const message = `The commit with which pull request ${pull.number} was merged is gone.`;
		throw require_step.refusal(message, "Its base branch was rewritten or deleted. Judge it by hand.");
	}
	const head = await repo.findCommit(pull.head.sha);
	const [landing] = await firstParents(repo, last, 1);
	const [base = last, ...merged] = landing?.parents ?? [];
	if (head === void 0) return {
		route: "squash",
		base,
		head: last,
		landed: [last],
		commitsLost: true
	};
	if (head === last) return fastForward(repo, pull, head);
	if (landing && merged.length > 0) {
		await require_step.reachBetween(repo, base, last);
		const [, replayed] = await require_merges.withMergeWrites(repo, [{
			...landing,
			oid: head,
			parents: []
		}, landing]);
		if (!replayed?.writes.length) return {
			route: "merge",
			base,
			head,
			landed: [last]
		};
		return {
			route: "merge",
			base,
			head: last,
			landed: [last],
			note: "The merge commit has writes of its own, so it is judged too."
		};
	}
	await require_step.reachBetween(repo, last, head);
	const own = await require_step.describeCommits(repo, ["--no-merges", `${last}..${head}`]);
	const newest = await firstParents(repo, last, own.length);
	const replayed = countReplayed(own, newest);
	const landed = newest.slice(0, Math.max(1, replayed));
	return {
		route: replayed > 1 ? "rebase" : "squash",
		base: landed.at(-1)?.parents[0] ?? base,
		head,
		landed: [last, ...landed.map(({ oid }) => oid)]
	};
}
async function fastForward(repo, pull, head) {
	const base = pull.base.sha ?? head;
	const isAbsent = async () => !await repo.findCommit(base);
	await require_step.readDeepEnough(repo, isAbsent, Boolean);
	await require_step.reachBetween(repo, base, head);
	return {
		route: "merge",
		base,
		head,
		landed: await repo.git.lines([
			"rev-list",
			"--first-parent",
			`${base}..${head}`,
			"--"
		])
	};
}
function countReplayed(own, newest) {
	const signature = ({ author, authoredAt, subject }) => `${author} ${authoredAt} ${subject}`;
	const signatures = new Set(own.map(signature));
	const firstOther = newest.findIndex((commit) => commit.parents.length !== 1 || !signatures.has(signature(commit)));
	return firstOther < 0 ? newest.length : firstOther;
}
function firstParents(repo, tip, count) {
	const read = () => require_step.describeCommits(repo, [
		"--first-parent",
		`-${Math.max(1, count)}`,
		tip
	]);
	return require_step.readDeepEnough(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}

// src/audit/pull-request.ts
function pendingPull(audit, pull, merged) {
	const known = merged instanceof require_step.Refusal ? void 0 : merged;
	const info = {
		name: `#${pull.number}`,
		route: pull.merged_at ? known?.route ?? "merge" : "open",
		pullRequest: pull.number,
		commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
		title: pull.title ?? "",
		author: pull.user?.login ?? "ghost",
		date: pull.merged_at ?? pull.updated_at ?? "",
		url: `${audit.api.host.webUrl}/pull/${pull.number}`,
		orderChecked: !known?.commitsLost,
		waivedAt: null,
		approvedAt: null
	};
	const judge = async () => {
		if (merged instanceof require_step.Refusal) throw merged;
		const opened = await audit.inTurn(() => requestOf(audit, pull, merged));
		const request = await audit.inTurn(() => require_pushes.doPushersMatter(audit.gate.repo, opened)) ? await withinRateLimit(audit, () => require_pushes.withPushers(audit.api, pull, pull.head.sha, opened)) : opened;
		const unsigned = await audit.inTurn(() => judgeInDetail(audit.gate, request));
		const { verdict, trust } = unsigned.report;
		if (verdict === "skipped" || verdict === "pass" && trust === "base") return unsigned;
		const { given, notes } = await withinRateLimit(audit, () => signOffsOf(audit.api, pull, request));
		const { approvals, acceptances, waivers } = given;
		const signed = await audit.inTurn(async () => {
			const context = {
				...request.context,
				...given
			};
			await require_step.fetchSignedOff(audit.gate.repo, audit.api.host, context);
			return judgeInDetail(audit.gate, {
				...request,
				context,
				notes: [...request.notes ?? [], ...notes]
			});
		});
		const { report } = signed;
		info.waivedAt = waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
		info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
		info.acceptedAt = report.acceptances.map(({ login, commit, by, paths }) => {
			return (by === "review" ? approvals : acceptances.filter((one) => (0, node_util.isDeepStrictEqual)(one.paths, paths))).find((one) => one.login === login && one.commit === commit)?.at ?? info.date;
		});
		return signed;
	};
	return {
		key: pull.number,
		info,
		judge
	};
}
async function requestOf(audit, pull, merged) {
	const { gate, trunk, branches, options } = audit;
	const { repo } = gate;
	const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
	const base = merged?.base ?? branch.tip;
	const head = merged?.head ?? await repo.findCommit(pull.head.sha);
	if (base === void 0 || head === void 0) {
		const message = `The ${base === void 0 ? "base branch" : "head commit"} of pull request ${pull.number} is gone.`;
		throw require_step.refusal(message, "Run the audit again, or retarget the pull request.");
	}
	const policyThen = async (mergedAt) => {
		if (branch.name === trunk.name) return base;
		const read = () => require_step.describeCommits(repo, [
			"--first-parent",
			"-1",
			`--before=${mergedAt}`,
			trunk.tip
		]);
		const [then] = await require_step.readDeepEnough(repo, read, (found) => found.length === 0);
		return then?.oid ?? trunk.tip;
	};
	return {
		base,
		head,
		policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
		relocation: options.relocation,
		context: {
			...require_step.contextOf(pull),
			baseGuarded: require_step.isGuarded(branch, trunk)
		},
		readIssues: audit.api.host.token === void 0 ? void 0 : require_step.once(() => withinRateLimit(audit, () => require_issues.readLinkedIssues(audit.api, pull))),
		commitsLost: merged?.commitsLost,
		notes: merged?.note === void 0 ? [] : [merged.note]
	};
}
async function withinRateLimit(audit, ask) {
	if (audit.rateLimit) throw audit.rateLimit;
	try {
		return await ask();
	} catch (error) {
		if (error instanceof require_step.ApiError && error.fault === "rate-limited") audit.rateLimit ??= error;
		throw error;
	}
}
async function signOffsOf(api, pull, { context }) {
	const signOffs = await require_sign_offs.readSignOffs(api, pull, context?.baseGuarded === true);
	const faults = signOffs.faults.filter(({ fault }) => fault !== "not-found");
	const worst = faults.find(({ fault }) => fault === "rate-limited") ?? faults[0];
	if (worst) throw worst;
	return signOffs;
}

// src/audit/on-github.ts
const RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";
async function auditOnGitHub(api, options, temp) {
	const repository = {
		name: `${api.host.owner}/${api.host.repo}`,
		url: api.host.webUrl
	};
	let clone;
	try {
		const pulls = await listPulls(api, options.target);
		const trunkName = pulls[0]?.base.repo?.default_branch ?? await require_step.getDefaultBranch(api);
		clone = await require_thin_clone.ThinClone.create(api.host, pulls[0]?.head.sha ?? (await require_step.getBranch(api, trunkName)).tip, temp);
		const branches = await fetchBranches(api, clone, trunkName, pulls);
		const audit = {
			api,
			gate: new require_gate.Gate(clone.repo, { listsFiles: false }),
			options,
			...branches,
			inTurn: pLimit(1)
		};
		const part = {
			repository,
			...await judgePart(audit.gate, audit.trunk.tip, await listChanges(audit, pulls), options)
		};
		return audit.rateLimit ? {
			...part,
			gaps: [...part.gaps, gapOf(RATE_LIMITED, audit.rateLimit)]
		} : part;
	} catch (error) {
		if (error instanceof require_step.ApiError && error.fault === "rate-limited") return {
			repository,
			...emptyPart(options),
			gaps: [gapOf(RATE_LIMITED, error)]
		};
		throw error;
	} finally {
		await clone?.repo.close();
	}
}
async function listPulls(api, target) {
	if (target.kind === "pull") return [await require_step.getPullRequest(api, target.number)];
	if (target.kind === "open") return inOrder(await require_step.listOpenPulls(api));
	if (target.kind !== "since") return [];
	const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
	return inOrder((await api.list(`GET ${require_step.PULLS}`, {
		state: "closed",
		sort: "updated",
		direction: "desc"
	}, require_step.pullRequestSchema, ({ updated_at: updatedAt }) => isBefore(updatedAt))).filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
	return [...new Map(pulls.map((pull) => [pull.number, pull])).values()].sort((a, b) => require_step.byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
async function fetchBranches(api, clone, trunkName, pulls) {
	const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
	for (const name of require_step.unique(pulls.map(({ base }) => base.ref))) if (name !== trunkName) branches.set(name, await require_step.getBaseBranch(api, name));
	const wanted = pulls.flatMap((pull) => [pull.head.sha, (pull.merged_at ? pull.merge_commit_sha : void 0) ?? require_step.refOf({ name: pull.base.ref })]);
	const tips = new Map(await clone.fetchAvailable(require_step.unique([require_step.refOf({ name: trunkName }), ...wanted])));
	for (const branch of branches.values()) branch.tip = tips.get(require_step.refOf(branch));
	const tip = branches.get(trunkName)?.tip;
	if (tip === void 0) throw require_step.refusal(`The default branch ${trunkName} has no commits.`, "Push to it first.");
	return {
		trunk: {
			name: trunkName,
			tip
		},
		branches
	};
}
async function listChanges(audit, pulls) {
	const { gate, options, trunk } = audit;
	const { repo } = gate;
	const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
	const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
	const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
	const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
	await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
	const merges = /* @__PURE__ */ new Map();
	for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(require_step.asRefusal));
	const pending = pulls.map((pull) => pendingPull(audit, pull, merges.get(pull)));
	const throughPulls = /* @__PURE__ */ new Set([...merged.map(({ merge_commit_sha: commit }) => commit), ...[...merges.values()].flatMap((merge) => merge instanceof require_step.Refusal ? [] : merge.landed)]);
	const pushes = window.flatMap((commit, index) => throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index));
	return inLandingOrder([...pending, ...pushes], window);
}
async function prefetchWrites(repo, heads, bases) {
	const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
	const input = `${[...heads, ...stops].join("\n")}\n`;
	const commits = await require_step.readLog(repo, ["--diff-merges=first-parent", "--stdin"], { input });
	await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(require_step.blobsOf)));
}
function directPush({ gate, options, api, inTurn }, commit, key) {
	const landed = pendingCommit(gate, commit, key, options);
	const url = `${api.host.webUrl}/commit/${commit.oid}`;
	Object.assign(landed.info, {
		name: require_step.shortOid(commit.oid),
		route: "direct-push",
		pullRequest: null,
		url
	});
	return {
		...landed,
		judge: () => inTurn(() => landed.judge())
	};
}
async function landingsSince(repo, tip, since, merged) {
	const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
	const isRecent = ({ oid, committedAt }) => mergeCommits.has(oid) || committedAt * 1e3 >= Date.parse(since);
	const read = async () => {
		const commits = await require_step.describeCommits(repo, ["--first-parent", tip]);
		return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
	};
	return require_step.readDeepEnough(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
}
function inLandingOrder(pending, window) {
	const places = new Map(window.map(({ oid }, index) => [oid, index]));
	let place = -1;
	return pending.map((one) => ({
		one,
		place: place = places.get(one.info.commit ?? "") ?? place
	})).sort((a, b) => a.place - b.place).map(({ one }) => one);
}

// src/audit/options.ts
async function readAuditOptions(written) {
	const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
	const target = parseTarget(written);
	if (written.policy === void 0) return {
		target,
		shard
	};
	const text = await require_read_input.readTextFile(written.policy, "policyBytes", "policy-malformed");
	return {
		target,
		shard,
		replay: {
			policy: require_policy_file.readPolicy(text, written.policy),
			digest: require_step.sha256(text)
		}
	};
}
function parseTarget({ pr, open, since, range }) {
	if ([
		pr,
		since,
		range,
		open ? "open" : void 0
	].filter((given) => given !== void 0).length > 1) throw require_step.refusal("An audit has one target.", "Give one of pr, open, since and range.");
	if (pr !== void 0) {
		const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
		if (number === void 0) throw require_step.refusal(`"${pr}" is not a pull request.`, "Give its number, or OWNER/REPO#NUMBER.");
		return {
			kind: "pull",
			number: Number(number),
			words: `pull request #${Number(number)}`
		};
	}
	if (range !== void 0) {
		const [from, to, ...rest] = range.split("..");
		if (!from || to === void 0 || to.startsWith(".") || rest.length > 0) throw require_step.refusal(`"${range}" is not a range.`, "Write it as A..B, such as v1.0..main.");
		return {
			kind: "range",
			from,
			to: to || "HEAD",
			words: `the range ${from}..${to || "HEAD"}`
		};
	}
	if (since !== void 0) {
		const date = parseDate(since);
		return {
			kind: "since",
			since: date,
			words: `changes merged since ${date.replace("T00:00:00.000Z", "")}`
		};
	}
	if (open) return {
		kind: "open",
		words: "open pull requests"
	};
	return {
		kind: "contracts",
		words: "the contracts on the default branch"
	};
}
function parseDate(text) {
	const days = /^(\d{1,5})d$/.exec(text)?.[1];
	if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
	const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1] ?? "";
	if (!Number.isNaN(Date.parse(text) + Date.parse(day)) && new Date(day).toISOString().startsWith(day)) return new Date(text).toISOString();
	throw require_step.refusal(`"${text}" is not a date.`, "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.");
}
function parseShard(text) {
	const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
	if (index < 1 || index > count) throw require_step.refusal(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
	return {
		index,
		count
	};
}

// src/audit/progress.ts
const BAR_WIDTH = 30;
const LINES = 10;
function progressOn(stream) {
	return (done, total) => {
		const step = (steps, amount = done) => Math.floor(amount / total * steps);
		if (!stream.isTTY) {
			if (step(LINES) > step(LINES, done - 1)) stream.write(`Judged ${done} of ${total}\n`);
			return;
		}
		const bar = "\u2588".repeat(step(BAR_WIDTH)).padEnd(BAR_WIDTH, "\u2591");
		stream.write(done < total ? `\r${bar} ${done}/${total}` : "\r\x1B[K");
	};
}

// src/audit/format-names.ts
const AUDIT_FORMATS = {
	text: "txt",
	json: "json",
	markdown: "md",
	csv: "csv",
	html: "html"
};

// node_modules/csv-stringify/lib/utils/get.js
const charCodeOfDot = ".".charCodeAt(0);
const reEscapeChar = /\\(\\)?/g;
const rePropName = RegExp("[^.[\\]]+|\\[(?:([^\"'][^[]*)|([\"'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))", "g");
const reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/;
const reIsPlainProp = /^\w*$/;
const getTag = function(value) {
	return Object.prototype.toString.call(value);
};
const isSymbol = function(value) {
	const type = typeof value;
	return type === "symbol" || type === "object" && value && getTag(value) === "[object Symbol]";
};
const isKey = function(value, object) {
	if (Array.isArray(value)) return false;
	const type = typeof value;
	if (type === "number" || type === "symbol" || type === "boolean" || !value || isSymbol(value)) return true;
	return reIsPlainProp.test(value) || !reIsDeepProp.test(value) || object != null && value in Object(object);
};
const stringToPath = function(string) {
	const result = [];
	if (string.charCodeAt(0) === charCodeOfDot) result.push("");
	string.replace(rePropName, function(match, expression, quote, subString) {
		let key = match;
		if (quote) key = subString.replace(reEscapeChar, "$1");
		else if (expression) key = expression.trim();
		result.push(key);
	});
	return result;
};
const castPath = function(value, object) {
	if (Array.isArray(value)) return value;
	else return isKey(value, object) ? [value] : stringToPath(value);
};
const toKey = function(value) {
	if (typeof value === "string" || isSymbol(value)) return value;
	const result = `${value}`;
	return result == "0" && 1 / value == -1e400 ? "-0" : result;
};
const get = function(object, path) {
	path = castPath(path, object);
	let index = 0;
	const length = path.length;
	while (object != null && index < length) object = object[toKey(path[index++])];
	return index && index === length ? object : void 0;
};

// node_modules/csv-stringify/lib/utils/is_object.js
const is_object = function(obj) {
	return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-stringify/lib/api/normalize_columns.js
const normalize_columns = function(columns) {
	if (columns === void 0 || columns === null) return [void 0, void 0];
	if (typeof columns !== "object") return [Error("Invalid option \"columns\": expect an array or an object")];
	if (!Array.isArray(columns)) {
		const newcolumns = [];
		for (const k in columns) newcolumns.push({
			key: k,
			header: columns[k]
		});
		columns = newcolumns;
	} else {
		const newcolumns = [];
		for (const column of columns) if (typeof column === "string") newcolumns.push({
			key: column,
			header: column
		});
		else if (typeof column === "object" && column !== null && !Array.isArray(column)) {
			if (!column.key) return [Error("Invalid column definition: property \"key\" is required")];
			if (column.header === void 0) column.header = column.key;
			newcolumns.push(column);
		} else return [Error("Invalid column definition: expect a string or an object")];
		columns = newcolumns;
	}
	return [void 0, columns];
};

// node_modules/csv-stringify/lib/api/CsvError.js
var CsvError = class CsvError extends Error {
	constructor(code, message, ...contexts) {
		if (Array.isArray(message)) message = message.join(" ");
		super(message);
		if (Error.captureStackTrace !== void 0) Error.captureStackTrace(this, CsvError);
		this.code = code;
		for (const context of contexts) for (const key in context) {
			const value = context[key];
			this[key] = Buffer.isBuffer(value) ? value.toString() : value == null ? value : JSON.parse(JSON.stringify(value));
		}
	}
};

// node_modules/csv-stringify/lib/utils/underscore.js
const underscore = function(str) {
	return str.replace(/([A-Z])/g, function(_, match) {
		return "_" + match.toLowerCase();
	});
};

// node_modules/csv-stringify/lib/api/normalize_options.js
const normalize_options = function(opts) {
	const options = {};
	for (const opt in opts) options[underscore(opt)] = opts[opt];
	if (options.bom === void 0 || options.bom === null || options.bom === false) options.bom = false;
	else if (options.bom !== true) return [new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE", ["option `bom` is optional and must be a boolean value,", `got ${JSON.stringify(options.bom)}`])];
	if (options.delimiter === void 0 || options.delimiter === null) options.delimiter = ",";
	else if (Buffer.isBuffer(options.delimiter)) options.delimiter = options.delimiter.toString();
	else if (typeof options.delimiter !== "string") return [new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE", ["option `delimiter` must be a buffer or a string,", `got ${JSON.stringify(options.delimiter)}`])];
	if (options.quote === void 0 || options.quote === null) options.quote = "\"";
	else if (options.quote === true) options.quote = "\"";
	else if (options.quote === false) options.quote = "";
	else if (Buffer.isBuffer(options.quote)) options.quote = options.quote.toString();
	else if (typeof options.quote !== "string") return [new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE", ["option `quote` must be a boolean, a buffer or a string,", `got ${JSON.stringify(options.quote)}`])];
	if (options.quoted === void 0 || options.quoted === null) options.quoted = false;
	if (options.escape_formulas === void 0 || options.escape_formulas === null) options.escape_formulas = false;
	else if (typeof options.escape_formulas !== "boolean") return [new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE", ["option `escape_formulas` must be a boolean,", `got ${JSON.stringify(options.escape_formulas)}`])];
	if (options.quoted_empty === void 0 || options.quoted_empty === null) options.quoted_empty = void 0;
	if (options.quoted_match === void 0 || options.quoted_match === null || options.quoted_match === false) options.quoted_match = null;
	else if (!Array.isArray(options.quoted_match)) options.quoted_match = [options.quoted_match];
	if (options.quoted_match) for (const quoted_match of options.quoted_match) {
		const isString = typeof quoted_match === "string";
		const isRegExp = quoted_match instanceof RegExp;
		if (!isString && !isRegExp) return [new CsvError("CSV_OPTION_QUOTED_MATCH", ["option `quoted_match` must be a string or a regex,", `got ${JSON.stringify(options.quoted_match)}`])];
	}
	if (options.quoted_string === void 0 || options.quoted_string === null) options.quoted_string = false;
	if (options.eof === void 0 || options.eof === null) options.eof = true;
	if (options.escape === void 0 || options.escape === null) options.escape = "\"";
	else if (Buffer.isBuffer(options.escape)) options.escape = options.escape.toString();
	else if (typeof options.escape !== "string") return [Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(options.escape)}`)];
	if (options.escape.length > 1) return [Error(`Invalid Option: escape must be one character, got ${options.escape.length} characters`)];
	if (options.header === void 0 || options.header === null || options.header === false) options.header = false;
	else if (options.header !== true) throw new CsvError("CSV_INVALID_OPTION_HEADER", ["option `header` is expected to be a boolean,", `got ${JSON.stringify(options.header)}`], options);
	if (options.header_as_comment === void 0 || options.header_as_comment === null || options.header_as_comment === false) options.header_as_comment = false;
	else if (options.header_as_comment === true) options.header_as_comment = "#";
	else if (Buffer.isBuffer(options.header_as_comment)) options.header_as_comment = options.header_as_comment.toString();
	else if (typeof options.header_as_comment !== "string") throw new CsvError("CSV_INVALID_OPTION_HEADER_AS_COMMENT", ["option `header_as_comment` must be a boolean, a string or a buffer,", `got ${JSON.stringify(options.header_as_comment)}`], options);
	const [errColumns, columns] = normalize_columns(options.columns);
	if (errColumns !== void 0) return [errColumns];
	options.columns = columns;
	if (options.quoted === void 0 || options.quoted === null) options.quoted = false;
	if (options.cast === void 0 || options.cast === null) options.cast = {};
	if (options.cast.bigint === void 0 || options.cast.bigint === null) options.cast.bigint = (value) => "" + value;
	if (options.cast.boolean === void 0 || options.cast.boolean === null) options.cast.boolean = (value) => value ? "1" : "";
	if (options.cast.date === void 0 || options.cast.date === null) options.cast.date = (value) => "" + value.getTime();
	if (options.cast.number === void 0 || options.cast.number === null) options.cast.number = (value) => "" + value;
	if (options.cast.object === void 0 || options.cast.object === null) options.cast.object = (value) => JSON.stringify(value);
	if (options.cast.string === void 0 || options.cast.string === null) options.cast.string = function(value) {
		return value;
	};
	if (options.on_record !== void 0 && typeof options.on_record !== "function") return [Error(`Invalid Option: "on_record" must be a function.`)];
	if (options.quote_record_delimiter === void 0 || options.quote_record_delimiter === null) options.quote_record_delimiter = !options.record_delimiter;
	else if (typeof options.quote_record_delimiter !== "boolean") return [new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE", ["option `quote_record_delimiter` must be a boolean,", `got ${JSON.stringify(options.quote_record_delimiter)}`])];
	if (options.record_delimiter === void 0 || options.record_delimiter === null) options.record_delimiter = "\n";
	else if (Buffer.isBuffer(options.record_delimiter)) options.record_delimiter = options.record_delimiter.toString();
	else if (typeof options.record_delimiter !== "string") return [Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(options.record_delimiter)}`)];
	switch (options.record_delimiter) {
		case "unix":
			options.record_delimiter = "\n";
			break;
		case "mac":
			options.record_delimiter = "\r";
			break;
		case "windows":
			options.record_delimiter = "\r\n";
			break;
		case "ascii":
			options.record_delimiter = "";
			break;
		case "unicode": options.record_delimiter = "\u2028";
	}
	return [void 0, options];
};

// node_modules/csv-stringify/lib/api/index.js
const bom_utf8 = Buffer.from([
	239,
	187,
	191
]);
const emits_separator = function(value, separators) {
	return separators.some((separator) => separator.length !== 0 && (value.indexOf(separator) !== -1 || separator.length > 1 && (value + separator).indexOf(separator) < value.length));
};
const matches_quoted_match = function(value, quoted_match) {
	if (!quoted_match) return false;
	return quoted_match.some((pattern) => typeof pattern === "string" ? value.indexOf(pattern) !== -1 : value.search(pattern) !== -1);
};
const stringifier = function(options, state, info) {
	return {
		options,
		state,
		info,
		__transform: function(chunk, push) {
			if (!Array.isArray(chunk) && typeof chunk !== "object") return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(chunk)}`);
			if (this.info.records === 0) {
				if (Array.isArray(chunk)) {
					if (this.options.header === true && this.options.columns === void 0) return Error("Undiscoverable Columns: header option requires column option or object records");
				} else if (this.options.columns === void 0) {
					const [err, columns] = normalize_columns(Object.keys(chunk));
					if (err) return;
					this.options.columns = columns;
				}
			}
			if (this.info.records === 0) {
				this.bom(push);
				const err = this.headers(push);
				if (err) return err;
			}
			try {
				if (this.options.on_record) this.options.on_record(chunk, this.info.records);
			} catch (err) {
				return err;
			}
			let err, chunk_string;
			if (this.options.eof) {
				[err, chunk_string] = this.stringify(chunk);
				if (err) return err;
				if (chunk_string === void 0) return;
				else chunk_string = chunk_string + this.options.record_delimiter;
			} else {
				[err, chunk_string] = this.stringify(chunk);
				if (err) return err;
				if (chunk_string === void 0) return;
				else if (this.options.header || this.info.records) chunk_string = this.options.record_delimiter + chunk_string;
			}
			this.info.records++;
			push(chunk_string);
		},
		stringify: function(chunk, chunkIsHeader = false) {
			if (typeof chunk !== "object") return [void 0, chunk];
			const { columns } = this.options;
			const record = [];
			if (Array.isArray(chunk)) {
				const length = columns ? Math.min(chunk.length, columns.length) : chunk.length;
				for (let i = 0; i < length; i++) {
					const field = chunk[i];
					const [err, value] = this.__cast(field, {
						index: i,
						column: i,
						records: this.info.records,
						header: chunkIsHeader
					});
					if (err) return [err];
					record[i] = [value, field];
				}
			} else for (let i = 0; i < columns.length; i++) {
				const field = get(chunk, columns[i].key);
				const [err, value] = this.__cast(field, {
					index: i,
					column: columns[i].key,
					records: this.info.records,
					header: chunkIsHeader
				});
				if (err) return [err];
				record[i] = [value, field];
			}
			let csvrecord = "";
			for (let i = 0; i < record.length; i++) {
				let options, err;
				let [value, field] = record[i];
				if (typeof value === "string") options = this.options;
				else if (is_object(value)) {
					options = { ...value };
					value = options.value;
					delete options.value;
					if (typeof value !== "string" && value !== void 0 && value !== null) {
						if (err) return [Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(value)}`)];
					}
					options = {
						...this.options,
						...options
					};
					[err, options] = normalize_options(options);
					if (err !== void 0) return [err];
				} else if (value === void 0 || value === null) options = this.options;
				else return [Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(value)}`)];
				const { delimiter, escape, quote, quoted, quoted_empty, quoted_string, quoted_match, record_delimiter, quote_record_delimiter, escape_formulas } = options;
				if ("" === value && "" === field) {
					if ((matches_quoted_match(value, quoted_match) || true === quoted_empty || true === quoted_string && false !== quoted_empty) === true) value = quote + value + quote;
					csvrecord += value;
				} else if (value) {
					if (typeof value !== "string") return [Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(value)}`)];
					const containsdelimiter = emits_separator(value, [delimiter]);
					const containsQuote = quote !== "" && value.indexOf(quote) >= 0;
					const containsEscape = value.indexOf(escape) >= 0 && escape !== quote;
					const containsRecordDelimiter = emits_separator(value, [record_delimiter, ...quote_record_delimiter === false ? [] : ["\n", "\r"]]);
					const quotedString = quoted_string && typeof field === "string";
					const quotedMatch = matches_quoted_match(value, quoted_match);
					if (escape_formulas) switch (value[0]) {
						case "-":
							if (typeof field === "number" || typeof field === "bigint") break;
							value = `'${value}`;
							break;
						case "=":
						case "+":
						case "@":
						case "	":
						case "\r":
						case "\uFF1D":
						case "\uFF0B":
						case "\uFF0D":
						case "\uFF20": value = `'${value}`;
					}
					const shouldQuote = containsQuote === true || containsdelimiter || containsRecordDelimiter || quoted || quotedString || quotedMatch;
					if (shouldQuote === true && containsEscape === true) value = value.replaceAll(escape, () => escape + escape);
					if (containsQuote === true) value = value.replaceAll(quote, () => escape + quote);
					if (shouldQuote === true) value = quote + value + quote;
					csvrecord += value;
				} else if (quoted_empty === true || field === "" && quoted_string === true && quoted_empty !== false) csvrecord += quote + quote;
				if (i !== record.length - 1) csvrecord += delimiter;
			}
			return [void 0, csvrecord];
		},
		bom: function(push) {
			if (this.options.bom !== true) return;
			push(bom_utf8);
		},
		headers: function(push) {
			if (this.options.header === false) return;
			if (this.options.columns === void 0) return;
			let err;
			let headers = this.options.columns.map((column) => column.header);
			if (this.options.eof) {
				[err, headers] = this.stringify(headers, true);
				headers += this.options.record_delimiter;
			} else [err, headers] = this.stringify(headers, true);
			if (err) return err;
			if (this.options.header_as_comment) headers = this.options.header_as_comment + " " + headers;
			push(headers);
		},
		__cast: function(value, context) {
			const type = typeof value;
			try {
				if (type === "string") return [void 0, this.options.cast.string(value, context)];
				else if (type === "bigint") return [void 0, this.options.cast.bigint(value, context)];
				else if (type === "number") return [void 0, this.options.cast.number(value, context)];
				else if (type === "boolean") return [void 0, this.options.cast.boolean(value, context)];
				else if (value instanceof Date) return [void 0, this.options.cast.date(value, context)];
				else if (type === "object" && value !== null) return [void 0, this.options.cast.object(value, context)];
				else if (value === null && this.options.cast.null !== void 0) return [void 0, this.options.cast.null(value, context)];
				else if (value === void 0 && this.options.cast.undefined !== void 0) return [void 0, this.options.cast.undefined(value, context)];
				else return [void 0, value];
			} catch (err) {
				return [err];
			}
		}
	};
};

// node_modules/csv-stringify/lib/sync.js
const stringify = function(records, opts = {}) {
	const data = [];
	const [err, options] = normalize_options(opts);
	if (err !== void 0) throw err;
	const api = stringifier(options, { stop: false }, { records: 0 });
	for (const record of records) {
		const err = api.__transform(record, function(record) {
			data.push(record);
		});
		if (err !== void 0) throw err;
	}
	if (data.length === 0) {
		api.bom((d) => {
			data.push(d);
		});
		const err = api.headers((headers) => {
			data.push(headers);
		});
		if (err !== void 0) throw err;
	}
	return data.join("");
};

// src/audit/report/csv.ts
const count = (severity) => (one) => require_step.countOf(one.findings, severity);
const accepted = (partOf) => (one) => exceptionsOf(one).filter(({ kind }) => kind === "acceptance").map((acceptance) => partOf(acceptance).join(", ")).join(" | ");
const COLUMNS = {
	change: ({ change }) => change.name,
	date: ({ change }) => change.date,
	route: ({ change }) => change.route,
	author: ({ change }) => change.author,
	title: ({ change }) => change.title,
	verdict: ({ verdict }) => verdict,
	trust: ({ trust }) => trust,
	task: (one) => tasksOf(one).join(" "),
	errors: count("error"),
	warnings: count("warning"),
	rules: (one) => failedRules(one).join(" "),
	order_checked: ({ change }) => String(change.orderChecked),
	approved_by: ({ approvedBy }) => approvedBy.join(" "),
	waived_by: ({ waiver }) => waiver?.login,
	waiver_reason: ({ waiver }) => waiver?.reason,
	commit: ({ change }) => change.commit,
	head: ({ head }) => head,
	url: ({ change }) => change.url,
	audit_complete: (_, { incomplete }) => String(!incomplete),
	accepted_by: accepted(({ by }) => by),
	accepted_at: accepted(({ at }) => [at]),
	acceptance_reason: accepted(({ why }) => [why]),
	accepted_errors: accepted(({ what }) => what)
};
const AFTER_SEMICOLON = /(?<=;)(?=[ "]*[=+@-])/g;
function renderCsv(audit) {
	const rows = audit.changes.map((change) => Object.values(COLUMNS).map((cellOf) => cellOf(change, audit)));
	return stringify([Object.keys(COLUMNS), ...rows], {
		escape_formulas: true,
		cast: { string: (text) => require_step.forLog(text.trim()).replace(AFTER_SEMICOLON, "'") }
	});
}

// src/audit/report/opening.ts
const MOST_CAUSES = 12;
const LOOK_TITLE = "Worth a second look";
const NOTHING_TO_LOOK_AT = "No change shows faked work, a stray file or a skipped criterion.";
const CAUSES_TITLE = "Why changes failed, and what would change that";
const CAUSES_NOTE = "Each count is for that line alone. Add a line under its key in .github/mnm-gate.yml, or try it first with mnm-gate audit --policy FILE.";
const ADVICE = {
	"contract-missing": "Most teams start with this line, which mnm-gate init writes. Faked work is still found. To try all of that policy, run init and give its file to --policy.",
	"protected-path": "An approving review accepts these, with review-accepts: true. So most teams need no change.",
	"out-of-scope": "If the same files are out of scope again and again, add them to your plans."
};
const OTHER_CAUSES = {
	exempt: "A bot that only keeps the project up to date made them",
	generated: "They all change the same file outside the scope, and no other",
	"min-trust": "The contract was written or changed along with the work"
};
function bylineOf({ change: { change }, lead }) {
	return `by ${[...new Set([lead.author ?? change.author, change.agent ?? []].flat())].join(" with ")}, ${dayOf(change.date)}`;
}
function bestLineOf({ causes: [best] }) {
	if (!best?.line || best.wouldPass < 2) return [];
	if (best.line.startsWith("rules:") && (best.rule === "protected-path" || require_step.isUntrueWork(best))) return [`${best.wouldPass} of them fail only for ${best.rule}.`];
	return [`${best.wouldPass} of them would no longer fail with one line of policy: ${best.line}`];
}
function describeCauses({ causes, changes }) {
	return causes.slice(0, MOST_CAUSES).map((cause) => {
		const { rule, line } = cause;
		const isOfRule = line === null || line.startsWith("rules:");
		const paths = isOfRule ? commonestPaths(changes, cause) : [];
		const keep = require_step.isUntrueWork(cause) ? "Read these before you lower the rule: they are what the gate is for." : "";
		return {
			key: keyOf(cause),
			amount: require_step.counted(cause.changes, "change"),
			what: isOfRule ? `${require_step.FINDING_KINDS[rule].summary} (${rule})` : OTHER_CAUSES[line.split(":")[0] ?? ""] ?? "",
			line,
			effect: describeEffect(cause),
			advice: [paths.length > 0 && `Most often: ${require_step.listed(paths, 3)}.`, isOfRule && (ADVICE[rule] ?? keep)].filter(Boolean).join(" ")
		};
	});
}
function describeEffect({ line, changes, wouldPass }) {
	if (line === null) return "No line of policy changes this. Each change's report has the fix.";
	if (wouldPass === changes) return `With this line, ${changes === 1 ? "it" : `all ${changes}`} would no longer fail:`;
	if (wouldPass === 0) return `With this line alone, ${changes === 1 ? "it" : "they"} would still fail for another reason:`;
	return `With this line, ${wouldPass} would no longer fail, and ${changes - wouldPass} would still fail for another reason:`;
}

// src/audit/report/tables.ts
const MOST_LISTED = 10;
const WEAKENINGS = /* @__PURE__ */ new Set([
	"test-weakened",
	"test-hollow",
	"test-lost",
	"test-masked",
	"check-altered"
]);
function tablesOf(audit) {
	return [...[
		exceptionsIn,
		weakeningsIn,
		tasksIn,
		debtsIn,
		overlapsIn,
		pushesIn,
		firstTimeIn,
		straysIn
	].map((tableIn) => tableIn(audit)), ...totalsIn(audit)].filter(({ rows }) => rows.length > 0);
}
function exceptionsIn({ changes }) {
	const all = changes.flatMap((one) => exceptionsOf(one).map((exception) => ({
		one,
		exception
	})));
	const isFromGit = knowsOnlyGit(changes);
	const rowOf = ({ change, kind, by, author, at, why, what }) => [...[
		change,
		kind,
		by.join(", ") || `${author}, with no approval seen`
	], ...[
		at,
		why,
		require_step.listed(what, MOST_LISTED)
	]];
	return {
		title: "Acceptances, waivers and widenings",
		headings: [
			"Change",
			"Kind",
			"By",
			"When",
			"Why",
			"What"
		],
		note: isFromGit ? "Acceptances and waivers are not known from git. An audit with --since reads them from GitHub." : void 0,
		rows: all.map(({ exception }) => rowOf(exception)),
		changes: all.map(({ one }) => one),
		whenEmpty: isFromGit ? "No plan was widened." : "None.",
		names: "change"
	};
}
function weakeningsIn({ changes }) {
	const all = changes.flatMap((one) => one.findings.filter(({ rule, severity }) => WEAKENINGS.has(rule) && severity !== "notice").map((finding) => ({
		one,
		finding
	})));
	return {
		title: "Weakened tests and checks",
		headings: [
			"Change",
			"Author",
			"Where",
			"What",
			"Accepted by"
		],
		rows: all.map(({ one: { change, waiver }, finding }) => [...[
			change.name,
			finding.author ?? change.author,
			require_step.describeLocation(require_step.placeOf(finding)) ?? "",
			finding.message
		], finding.acceptedBy ?? waiver?.login ?? (change.url === null ? "not known from git" : "nobody")]),
		names: "change",
		changes: all.map(({ one }) => one),
		whenEmpty: "None."
	};
}
function tasksIn({ contracts, tip, madeOn }) {
	const isSettled = (task) => task.state === "spent" && concernsOf(task) === "";
	const rank = (task) => task.fault || task.stale ? 0 : isSettled(task) ? 2 : 1;
	const rowOf = (task) => [
		task.task,
		task.stale ? "stale" : {
			pending: "live",
			spent: "finished",
			unreadable: "unreadable"
		}[task.state],
		task.since && madeOn ? require_step.counted(daysBetween(task.since, madeOn), "day") : "",
		task.folder,
		concernsOf(task)
	];
	return {
		title: `Tasks as of ${require_step.shortOid(tip ?? "")}`,
		note: `A live task is stale when it is ${30} days old, and no change here has worked on it in that time.`,
		headings: [
			"Task",
			"State",
			"Age",
			"Folder",
			"To look at"
		],
		rows: contracts.toSorted((a, b) => rank(a) - rank(b)).map(rowOf),
		pressing: contracts.filter((task) => !isSettled(task)).length,
		names: "task"
	};
}
function debtsIn({ contracts }) {
	return {
		title: "Criteria still owed",
		headings: [
			"Task",
			"Criterion",
			"Text"
		],
		rows: contracts.flatMap(({ task, pending, owed = pending.map((id) => ({
			id,
			text: ""
		})) }) => owed.map(({ id, text }) => [
			task,
			id,
			require_step.oneLine(text)
		])),
		names: "task"
	};
}
function overlapsIn({ overlaps }) {
	return {
		title: "Open pull requests whose scopes overlap",
		headings: ["Pull requests", "Both may write"],
		rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), require_step.listed(paths, MOST_LISTED)])
	};
}
function pushesIn({ changes }) {
	return {
		title: "Direct pushes",
		headings: [
			"Commit",
			"When",
			"Author",
			"Verdict",
			"Subject"
		],
		rows: changes.filter(({ change }) => change.route === "direct-push").map(({ change: { name, date, author, title }, verdict }) => [
			name,
			dayOf(date),
			author,
			VERDICT_WORDS[verdict],
			title
		])
	};
}
function firstTimeIn({ totals }) {
	return {
		title: "First-time passes",
		note: "Work that passed with no acceptance, waiver or widening, and whose commits show no out-of-scope file that was reverted.",
		headings: [
			"Agent or author",
			"Changes",
			"First time",
			"Rate"
		],
		rows: totals.firstTime.map(({ name, changes, passed }) => [...[
			name,
			String(changes),
			String(passed)
		], `${Math.round(100 * passed / changes)}%`]),
		names: "worker"
	};
}
function straysIn({ totals }) {
	return {
		title: "Where work strays to",
		note: "Paths outside the plan that failed, were accepted, were taken back or were added to it.",
		headings: [
			"Path",
			"Changes",
			"Tasks"
		],
		rows: totals.strays.map(({ path, changes, tasks }) => [
			path,
			String(changes),
			require_step.listed(tasks, 3)
		]),
		names: "stray"
	};
}
function totalsIn({ totals }) {
	const table = (what, tally) => ({
		title: `By ${what.toLowerCase()}`,
		note: what === "Rule" ? "Errors and warnings, and not notices." : void 0,
		headings: [
			what,
			"Changes",
			"Failed"
		],
		rows: tally.map(({ name, changes, failed }) => [
			name,
			String(changes),
			String(failed)
		]),
		names: {
			Rule: "rule",
			Author: "writer",
			Trust: "trust"
		}[what]
	});
	return [
		table("Rule", totals.byRule),
		table("Author", totals.byAuthor),
		table("Trust", totals.byTrust.map((row) => ({
			...row,
			name: trustWord(row.name)
		})))
	];
}
function concernsOf({ pending, vanished, brokenAnchors, fault }) {
	if (fault) return `${require_step.describeLocation(fault) ?? fault.rule}: ${fault.message} ${fault.fix}`;
	const lists = {
		"Mapped files that vanished": vanished.map(({ path, criterion }) => `${path} (${criterion})`),
		"Anchors that no longer match": brokenAnchors
	};
	const concerns = Object.entries(lists).filter(([, items]) => items.length > 0).map(([label, items]) => `${label}: ${require_step.listed(items, MOST_LISTED)}.`);
	return [...pending.length > 0 ? [`Owes ${require_step.counted(pending.length, "criterion", "criteria")}.`] : [], ...concerns].join(" ");
}

// src/audit/report/html/behaviour.ts
function runPage() {
	const STEP = 50;
	const byId = (id) => document.getElementById(id);
	const changes = JSON.parse(byId("data").textContent);
	const fields = [...document.querySelectorAll(".filters [name]")];
	const view = () => new URLSearchParams(location.hash.slice(1));
	let reports;
	const reportOf = ({ index }) => document.readyState === "loading" ? "" : (reports ??= JSON.parse(byId("reports").textContent))[index] ?? "";
	const filterNames = [.../* @__PURE__ */ new Set([...fields.map(({ name }) => name), ...Object.keys(changes[0]?.has ?? {})])];
	const mostRows = () => Number(view().get("rows")) || STEP;
	let isPrinting = false;
	let typingIn = null;
	function passes(change, name, value) {
		const lower = value.toLowerCase();
		const isInFile = (part) => change.files.some((file) => file.toLowerCase().includes(part));
		if (name === "search") return lower.split(/\s+/).every((word) => change.text.includes(word) || isInFile(word));
		if (name === "file") return isInFile(lower);
		if (name === "from" || name === "to") return name === "from" ? change.day >= value : change.day <= value;
		return change.has[name]?.includes(value) ?? false;
	}
	function itemOf(change, isOpen) {
		const item = Object.assign(document.createElement("details"), {
			className: "change",
			open: isOpen
		});
		item.dataset.id = change.id;
		item.innerHTML = change.row + (isOpen ? reportOf(change) : "");
		return item;
	}
	function show() {
		const state = view();
		const filters = filterNames.flatMap((name) => state.get(name) ? {
			name,
			value: state.get(name) ?? ""
		} : []);
		for (const field of fields) {
			const value = state.get(field.name) ?? "";
			if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value)) field.add(new Option(value, value));
			if (field.value !== value && field !== typingIn) field.value = value;
		}
		const found = changes.filter((change) => filters.every(({ name, value }) => passes(change, name, value)));
		const opened = found.findIndex(({ id }) => id === state.get("change"));
		const most = isPrinting ? 1e400 : mostRows();
		const shown = found.filter((_, index) => index < most || index === opened);
		const isOpen = (change) => change === found[opened] || isPrinting && change.hasFindings;
		byId("list").replaceChildren(...shown.map((change) => itemOf(change, isOpen(change))));
		const asked = filters.map(({ name, value }) => `${name}: ${value}`).join(", ");
		byId("shown").textContent = `${found.length} of ${changes.length}${asked ? `, with ${asked}` : ""}`;
		const wanted = state.get("change");
		const where = changes.some(({ id }) => id === wanted) ? "among those that the filters leave" : "in this audit";
		byId("missing").textContent = `There is no change ${wanted ?? ""} ${where}.`;
		byId("missing").hidden = wanted === null || opened >= 0;
		byId("clear").hidden = filters.length === 0;
		byId("more").hidden = shown.length === found.length;
		if (isPrinting) for (const rest of document.querySelectorAll(".rest")) rest.open = true;
	}
	function go(name, value, isSameStep = false) {
		const state = view();
		if (name !== "section") state.delete("section");
		if (value === "") state.delete(name);
		else state.set(name, value);
		if (filterNames.includes(name)) for (const stale of ["rows", "change"]) state.delete(stale);
		step(`#${state.toString()}`, isSameStep);
		show();
	}
	function step(address, isSameStep) {
		history.replaceState({ scrollY }, "");
		history[isSameStep || address === location.hash ? "replaceState" : "pushState"](null, "", address);
	}
	function rowOf(id) {
		return [...byId("list").querySelectorAll(".change > summary")].find((row) => row.parentElement?.dataset.id === id);
	}
	function arrive() {
		typingIn = null;
		show();
		const state = view();
		const section = state.get("section") ?? (filterNames.some((name) => state.has(name)) ? "changes" : "");
		const place = state.has("change") && !state.has("section") ? rowOf(state.get("change")) ?? byId("missing") : document.getElementById(section);
		const left = history.state;
		if (left) scrollTo(0, left.scrollY);
		else place?.scrollIntoView();
		place?.focus({ preventScroll: true });
	}
	document.addEventListener("input", ({ target }) => {
		const field = fields.find((one) => one === target);
		if (!field) return;
		const isSameStep = typingIn === field;
		typingIn = field instanceof HTMLInputElement ? field : null;
		go(field.name, field.value, isSameStep);
	});
	document.addEventListener("click", (event) => {
		const target = event.target.closest(".change > summary, a[href^=\"#\"], button");
		if (!target || event.ctrlKey || event.metaKey) return;
		event.preventDefault();
		typingIn = null;
		const item = target.parentElement;
		if (item instanceof HTMLDetailsElement) {
			const top = target.getBoundingClientRect().top;
			go("change", item.open ? "" : item.dataset.id ?? "");
			const row = rowOf(item.dataset.id);
			row?.focus({ preventScroll: true });
			scrollBy(0, (row?.getBoundingClientRect().top ?? top) - top);
		} else if (target instanceof HTMLAnchorElement) {
			if (target.closest("nav")) go("section", target.hash.slice(1));
			else step(target.hash, false);
			arrive();
		} else if (target.id === "more") {
			const next = mostRows();
			go("rows", String(2 * next), true);
			byId("list").querySelectorAll(".change > summary")[next]?.focus();
		} else target.setAttribute("aria-expanded", String(!item?.classList.toggle("folded")));
	});
	document.addEventListener("pointerover", ({ target }) => {
		const bar = target.closest("[data-says]");
		if (!bar) return;
		byId("bar").textContent = bar.dataset.says ?? "";
		for (const other of document.querySelectorAll("[data-says]")) other.classList.toggle("chosen", other === bar);
	});
	function setPrinting(now) {
		if (now === isPrinting) return;
		isPrinting = now;
		show();
	}
	addEventListener("beforeprint", () => setPrinting(true));
	addEventListener("afterprint", () => setPrinting(false));
	addEventListener("hashchange", arrive);
	addEventListener("DOMContentLoaded", () => view().has("change") && arrive());
	for (const button of document.querySelectorAll("button[aria-expanded]")) {
		button.hidden = false;
		button.parentElement?.classList.add("folded");
	}
	arrive();
}

// src/audit/report/html/markup.ts
var Markup = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
function markup(parts, ...contents) {
	return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}
function table(headings, rows, { inSight = 1e400, isWide = true } = {}) {
	const cellOf = (cell, column) => isWide ? markup`<td data-name="${headings[column]}">${cell}</td>` : markup`<td>${cell}</td>`;
	const head = headings.map((heading) => markup`<th scope="col">${heading}</th>`);
	const body = rows.map((cells, index) => markup`<tr${index >= inSight && markup` class="later"`}>${cells.map(cellOf)}</tr>\n`);
	return markup`<table${isWide && markup` class="wide"`}><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
function sourceOf(content) {
	if (content instanceof Markup) return content.source;
	if (content === false || content === null || content === void 0) return "";
	if (typeof content === "object") return content.map(sourceOf).join("");
	return require_step.visible(String(content)).replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/audit/report/html/links.ts
function linkTo(url, content) {
	return url && /^https?:\/\//.test(url) ? markup`<a href="${url}">${content}</a>` : content;
}
function viewOf(name, value) {
	return `#${name}=${require_step.percentEncoded(require_step.visible(value), /[^\w.~/-]+/g)}`;
}
var Forge = class {
	url;
	constructor(url) {
		this.url = url;
	}
	commit(oid) {
		return linkTo(this.url && `${this.url}/commit/${oid}`, markup`<code>${require_step.shortOid(oid)}</code>`);
	}
	file(commit, path, line) {
		return linkTo(this.url && commit && require_step.fileUrlAt({ webUrl: this.url }, commit)(path, line), markup`<code>${path}${line !== void 0 && `:${line}`}</code>`);
	}
};

// src/audit/report/html/change.ts
const PLACES_IN_SIGHT = 20;
function reportOf(one, forge) {
	const { url, name: name$1, commit, mergedBy, undone = [], orderChecked } = one.change;
	const facts = [
		one.verdict !== "pass" && one.verdict !== "fail" && require_step.explainVerdict(one),
		require_step.describeChange(one),
		...require_step.termsOf(one).map(({ what }) => `Held to ${what}`),
		...one.acceptances.map(require_step.describeAcceptance)
	];
	const landing = commit && markup`Landed as ${forge.commit(commit)}, in a ${routeOf(one)}${mergedBy && markup` by ${require_step.name(mergedBy)}`}. `;
	return markup`<div class="report"><p>${landing}${url !== null && linkTo(url, `Open ${name$1}`)}</p>
<p>${[...facts, ...Object.values(require_step.notesOf(one)).flat().map(require_step.prose)].filter(Boolean).join(" ")}</p>
${one.findings.length > 0 && markup`<h3>Findings</h3>${findingsOf(one, forge)}`}
${undone.length > 0 && markup`<h3>Written outside the scope, and taken back</h3>${listOf(undone.map((path) => markup`<code>${path}</code>`))}`}
${one.criteria.length > 0 && markup`<h3>Criteria</h3>${criteriaOf(one)}<p class="aside">${require_step.caveatOn(one.criteria)}</p>`}
${orderChecked && one.timeline.length > 0 && markup`<h3>Roles, in order</h3>${one.timeline.map((phase) => phaseOf(phase, forge))}`}</div>`;
}
function whereIs(finding, one, forge) {
	const { path, line, commit } = versionOf(finding, one);
	const cause = finding.commit ?? one.head;
	return [
		path !== void 0 && [
			forge.file(commit, path, line),
			commit !== one.head && " as it was",
			cause && ", "
		],
		cause && markup`in ${forge.commit(cause)}`,
		finding.author && ` by ${require_step.name(finding.author)}`,
		finding.criterion && `, criterion ${finding.criterion}`
	];
}
function quoteOf(finding) {
	const lines = require_step.quotedLines(finding).map((line) => line.startsWith("-") ? markup`<del>${line}</del>` : line.startsWith("+") ? markup`<ins>${line}</ins>` : markup`<span>${line}</span>`);
	return lines.length > 0 && markup`<pre>${lines}</pre>`;
}
function findingsOf(one, forge) {
	const placesOf = (finding) => finding.paths?.map((file) => markup`<code>${file}</code>`) ?? [[whereIs(finding, one, forge), quoteOf(finding)]];
	const rank = (finding) => finding.severity === "notice" ? Number.MAX_SAFE_INTEGER : require_step.rankOf(finding);
	return [...require_step.groupBy(one.findings, ({ severity, rule, message, acceptedBy }) => [
		severity,
		rule,
		message,
		acceptedBy
	].join("\n")).values()].flatMap((alike) => alike.slice(0, 1).map((first) => ({
		first,
		alike
	}))).sort((a, b) => rank(a.first) - rank(b.first)).map(({ first: { severity, rule, message, acceptedBy, ...rest }, alike }) => {
		const { line, advice } = require_step.partsOf(rest);
		return markup`<div class="finding"><p>${severity === "error" ? markup`<strong>error</strong>` : severity} <code>${rule}</code>
${require_step.prose(message)} ${acceptedBy && markup`<b>Accepted by ${require_step.name(acceptedBy)}.</b>`}</p>
${listOf(alike.flatMap(placesOf))}
<div class="aside">Fix: ${line && markup`<pre>${require_step.prose(line)}</pre>`}${require_step.prose(advice)}</div></div>`;
	});
}
function listOf(items) {
	const list = (some) => markup`<ul>${some.map((item) => markup`<li>${item}</li>`)}</ul>`;
	const rest = items.slice(PLACES_IN_SIGHT);
	const others = rest.length > 0 && markup`<details class="rest"><summary>${rest.length} more</summary>${list(rest)}</details>`;
	return markup`${list(items.slice(0, PLACES_IN_SIGHT))}${others}`;
}
function criteriaOf({ criteria }) {
	const items = criteria.map((criterion) => {
		const { id, text, files, touched } = criterion;
		const status = require_step.STATUS_WORDS[criterion.status];
		const changed = new Set(touched);
		const untouched = files.filter((file) => !changed.has(file));
		const paths = [touched.join(", "), untouched.length > 0 && `not changed: ${untouched.join(", ")}`].filter(Boolean);
		const state = require_step.needsAttention(criterion) ? markup`<strong>${status}</strong>` : status;
		return markup`<li><b>${id}</b> ${require_step.oneLine(text)} <i>${state}${paths.length > 0 && ` (${paths.join("; ")})`}</i>`;
	});
	return markup`<ul>${items}</ul>`;
}
function phaseOf(phase, forge) {
	const { authors, at, mayWrite, violations, wrote } = phase;
	const facts = [
		authors?.map(require_step.name).join(", "),
		at?.replace(/T(\d\d:\d\d).*/, " $1"),
		mayWrite && `may write ${mayWrite}`
	];
	const commits = wrote?.map(({ commit, subject, paths }) => markup`${forge.commit(commit)} ${require_step.name(subject)}: <i>${paths.join(", ") || "no file"}</i>`) ?? [`${require_step.counted(phase.commits, "commit")}, ${require_step.counted(phase.writes, "write")}`];
	return markup`<p><b>${require_step.describeRole(phase)}</b> ${facts.filter(Boolean).join(", ")}${violations > 0 && markup`, <strong>${violations} outside the role</strong>`}</p>${listOf(commits)}`;
}

// src/audit/report/html/chart.ts
const MOST_BARS = 60;
const WEEK_DAYS = 7;
function chartOf(changes) {
	const dated = changes.map(({ change, verdict }) => ({
		verdict,
		day: Math.floor(Date.parse(change.date) / DAY_MS)
	})).filter(({ day }) => !Number.isNaN(day)).sort((a, b) => a.day - b.day);
	const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
	if (first === void 0 || last === void 0) return void 0;
	const days = last - first + 1;
	const daysPerBar = days <= MOST_BARS ? 1 : Math.ceil(days / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
	const bars = require_step.groupBy(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
	const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
	const width = Math.ceil(days / daysPerBar);
	const label = (day) => dayOf(new Date(day * DAY_MS).toISOString());
	const barOf = (position, inBar) => {
		const [from, to] = [label(first + position * daysPerBar), label(first + (position + 1) * daysPerBar - 1)];
		const counts = VERDICTS.map((verdict) => ({
			verdict,
			amount: inBar.filter((one) => one.verdict === verdict).length
		})).filter(({ amount }) => amount > 0);
		let top = tallest;
		const boxes = counts.map(({ verdict, amount }) => markup`<rect class="${verdict}" x="${position}.1" width="0.8" y="${top -= amount}" height="${amount}"/>`);
		const figures = counts.map(({ verdict, amount }) => `${amount} ${VERDICT_WORDS[verdict]}`).join(", ");
		return markup`<g data-says="${from}${to !== from && ` to ${to}`}: ${figures}"><path d="M${position} 0h1v${tallest}h-1z"/>${boxes}</g>`;
	};
	const scale = `One bar for ${daysPerBar === 1 ? "each day" : `${daysPerBar} days`}. Touch or point at a bar for its numbers.`;
	return markup`<section><h2>Verdicts over time</h2>
<svg role="img" aria-label="Verdicts over time. The list of changes has the same facts." viewBox="0 0 ${width} ${tallest}" preserveAspectRatio="none">${[...bars].map(([position, inBar]) => barOf(position, inBar))}</svg>
<p class="axis"><span>${label(first)}</span><output id="bar">${scale}</output><span>${label(last)}</span></p></section>`;
}
function verdictMark(verdict) {
	return markup`<span class="verdict ${verdict}">${VERDICT_WORDS[verdict]}</span>`;
}

// \0@oxc-project+runtime@0.164.0/helpers/esm/taggedTemplateLiteral.js
function _taggedTemplateLiteral(e, t) {
	return t || (t = e.slice(0)), Object.freeze(Object.defineProperties(e, { raw: { value: Object.freeze(t) } }));
}

// src/audit/report/html/change-list.ts
var _templateObject$1;
var _templateObject2;
const CHOICES = {
	Verdict: ({ verdict }) => [VERDICT_WORDS[verdict]],
	Author: ({ change: { author, agent = author } }) => require_step.unique([author, agent]),
	Rule: brokenRules,
	Task: tasksOf,
	Route: (change) => [routeOf(change)],
	Trust: ({ trust }) => [trustWord(trust)]
};
const LINKED = {
	Cause: (change) => causesIn(change).map(keyOf),
	Stray: straysOf,
	Worker: (change) => [workerOf(change) ?? []].flat(),
	Writer: ({ change }) => [change.author]
};
function changeList(changes, idOf) {
	const input = (label, type) => markup`<label>${label}<input name="${label.toLowerCase()}" type="${type}" autocomplete="off"></label>`;
	const selects = Object.entries(CHOICES).map(([label, valuesOf]) => {
		const options = require_step.unique(changes.flatMap(valuesOf)).sort((a, b) => require_step.byCodeUnit(a.toLowerCase(), b.toLowerCase())).map((value) => markup`<option value="${value}">${require_step.name(value)}</option>`);
		return markup`<label>${label}<select name="${label.toLowerCase()}" autocomplete="off"><option value="">any</option>${options}</select></label>`;
	});
	const listed = changes.map((one, index) => listing(idOf(one), index, one));
	const columns = [
		"Change",
		"Verdict",
		"Rules",
		"Task",
		"Author",
		"When"
	].map((title) => markup`<b>${title}</b>`);
	return markup(_templateObject$1 || (_templateObject$1 = _taggedTemplateLiteral([
		"<section",
		"><h2 id=\"changes\" tabindex=\"-1\">Changes, newest first</h2>\n<noscript><p>The list needs scripts. The audit's Markdown and CSV reports have it too.</p></noscript>\n<div class=\"filters\" role=\"search\">",
		"",
		"",
		"",
		"",
		"</div>\n<p class=\"actions\"><output id=\"shown\"></output><a id=\"clear\" href=\"#section=changes\" hidden>Clear the filters</a></p>\n<p id=\"missing\" role=\"status\" tabindex=\"-1\" hidden></p>\n<div class=\"columns\" aria-hidden=\"true\">",
		"</div><div id=\"list\"></div><button id=\"more\" hidden>Show more</button></section>\n<script type=\"application/json\" id=\"data\">",
		"<\/script>"
	])), changes.length === 0 && markup` hidden`, input("Search", "search"), selects, input("File", "search"), input("From", "date"), input("To", "date"), columns, asData(JSON.stringify(listed.reverse()).replaceAll("<", "\\u003c")));
}
function reportsOf(changes, forge) {
	const json = JSON.stringify(changes.map((one) => reportOf(one, forge).source));
	return markup(_templateObject2 || (_templateObject2 = _taggedTemplateLiteral(["<script type=\"application/json\" id=\"reports\">", "<\/script>"])), asData(json));
}
function listing(id, index, one) {
	const { change, verdict, findings } = one;
	const [title, day] = [titleOf$1(change), dayOf(change.date)];
	const author = require_step.unique([change.author, change.agent ?? change.author]).map(require_step.name).join(" with ");
	const rules = require_step.unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
	const marked = rules.map((rule, at) => [at > 0 && ", ", require_step.isPaperwork({ rule }) ? markup`<i>${rule}</i>` : markup`<em>${rule}</em>`]);
	const messages = require_step.unique(findings.map(({ rule, message }) => `${rule} ${require_step.prose(message)}`));
	const cells = [require_step.name(tasksOf(one).join(", ")), author];
	const named = findings.flatMap(({ path, paths = [] }) => path ?? paths);
	return {
		id,
		day,
		has: Object.fromEntries(Object.entries({
			...CHOICES,
			...LINKED
		}).map(([label, valuesOf]) => [label.toLowerCase(), valuesOf(one).map(require_step.visible)])),
		files: require_step.unique([...named, ...straysOf(one)]).map(require_step.visible),
		text: require_step.visible([
			change.name,
			title,
			VERDICT_WORDS[verdict],
			...rules,
			...cells,
			day,
			...messages
		].join(" ")).toLowerCase(),
		row: markup`<summary><span><b>${change.name}</b> ${title}</span> ${verdictMark(verdict)} ${[marked, ...cells].map((cell) => markup`<span>${cell}</span> `)}<time>${day}</time></summary>`.source,
		index,
		hasFindings: findings.length > 0
	};
}
function asData(json) {
	return new Markup(json.replace(require_step.COMMAND_BRACKET, "\\u005b"));
}

// src/audit/report/html/opening.ts
function secondLookSection({ changes }, idOf, forge) {
	const items = secondLooks(changes).map((look) => {
		const { change: one, lead } = look;
		return markup`<li><p><a href="${viewOf("change", idOf(one))}"><b>${one.change.name}</b> ${titleOf$1(one.change)}</a> <i>${require_step.name(bylineOf(look))}</i></p>
<p><strong>${require_step.FINDING_KINDS[lead.rule].summary}.</strong> ${require_step.prose(require_step.entryOf(look).message)}</p>
<p>${whereIs({
			...lead,
			author: void 0
		}, one, forge)}</p>${quoteOf(lead)}</li>`;
	});
	const body = items.length > 0 ? markup`<ol class="cards">${items}</ol>` : markup`<p>${NOTHING_TO_LOOK_AT}</p>`;
	return changes.length > 0 && markup`<section><h2 id="look" tabindex="-1">${"Worth a second look"}</h2>${body}</section>`;
}
function causesSection(audit) {
	const items = describeCauses(audit).map(({ key, amount, what, line, effect, advice }) => markup`<li><p><a href="${viewOf("cause", key)}"><b>${amount}</b></a>: ${what}</p>
<p>${effect}</p>${line !== null && markup`<pre>${line}</pre>`}${advice && markup`<p class="aside">${require_step.prose(advice)}</p>`}</li>`);
	return items.length > 0 && markup`<section><h2 id="causes" tabindex="-1">${"Why changes failed, and what would change that"}</h2><p class="aside">${"Each count is for that line alone. Add a line under its key in .github/mnm-gate.yml, or try it first with mnm-gate audit --policy FILE."}</p><ul class="cards grid">${items}</ul></section>`;
}

// src/audit/report/html/style.ts
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;
  --fail: #cf222e; --error: #8250df; --waived: #8a5c00; --pass: #1a7f37; --skipped: #656d76; --removed: #ffebe9; --added: #dafbe1;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;
    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1; --removed: #3c1618; --added: #12261e;
  }
}
* { box-sizing: border-box; }
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; max-width: 78rem; margin: auto; padding: 1rem 1rem 4rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin-bottom: 0.25rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.25rem; }
h3 { font-size: 1rem; margin: 1rem 0 0.25rem; }
p { margin: 0.4rem 0; }
a { color: var(--link); }
strong { color: var(--fail); }
code { font-size: 0.9em; }
time, .wide .short, .wide th { white-space: nowrap; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
h2:focus-visible { outline: none; }
th, output, label, .aside, .axis, .columns { color: var(--faint); font-size: 0.87rem; }
summary { cursor: pointer; }
.rest > summary { color: var(--link); padding: 0.4rem 0; }

nav, .tiles, .filters, .actions { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; margin: 0.75rem 0; }
.actions { align-items: baseline; }
.tiles > a { border: 1px solid var(--line); border-radius: 6px; padding: 0.5rem 1rem; color: inherit; text-decoration: none; flex: 1 1 6.5rem; }
.tiles > a:hover { background: var(--inset); }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.2; }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2rem; }

table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 0.35rem 0.75rem 0.35rem 0; border-bottom: 1px solid var(--line); }
th { overflow-wrap: normal; }
td { min-width: 3.75rem; }
.wide td { min-width: 7rem; }
.folded tr.later { display: none; }

svg { display: block; width: 100%; height: 7rem; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
path { fill: transparent; }
.chosen path { fill: var(--line); }
.axis > span { white-space: nowrap; }
#bar { text-align: center; }
.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }
.verdict { font-weight: 600; white-space: nowrap; }
.verdict::before { content: "\u25A0 " / ""; }
.fail { color: var(--fail); }
.error { color: var(--error); }
.waived { color: var(--waived); }
.pass { color: var(--pass); }
.skipped { color: var(--skipped); }

label { flex: 1 1 9rem; min-width: 0; }
input, select, button { font: inherit; font-size: 1rem; }
label > * { display: block; width: 100%; height: 2.1rem; }
button { margin: 0.5rem 0; padding: 0.25rem 0.75rem; }
[hidden] { display: none !important; }
.columns, .change > summary { display: grid; grid-template-columns: 4fr 6.5rem 2.4fr 1.8fr 1.8fr 6.5rem; gap: 0 0.75rem; padding: 0.4rem 0 0.4rem 1.1rem; }
.columns, .change { border-bottom: 1px solid var(--line); }
.change > summary { position: relative; }
.change > summary::before { content: "\u25B8" / ""; position: absolute; left: 0; top: 0.4rem; color: var(--faint); }
.change[open] > summary::before { content: "\u25BE" / ""; }
.change > summary:hover, .report { background: var(--inset); }
.report { padding: 0.5rem 1.1rem 1rem; }
i { font-style: normal; color: var(--faint); }
em { font-style: normal; font-weight: 600; color: var(--fail); }
pre { margin: 0.35rem 0; padding: 0.35rem 0.5rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); color: var(--ink); font-size: 0.82rem; white-space: pre-wrap; }
pre > * { display: block; text-decoration: none; padding-left: 2ch; text-indent: -2ch; }
del { background: var(--removed); }
ins { background: var(--added); }
.cards { padding: 0; list-style: none; gap: 0 0.75rem; }
.cards > li { margin: 0.375rem 0; padding: 0.3rem 0.8rem; border: 1px solid var(--line); border-radius: 6px; counter-increment: card; }
.cards p { margin: 0.25rem 0; }
ol.cards > li > :first-child::before { content: counter(card) ". "; font-weight: 600; }
#missing { padding: 0.5rem 1rem; border: 1px solid var(--fail); border-radius: 6px; }
.finding { margin: 0.5rem 0 0.75rem; }
ul { margin: 0.25rem 0; padding-left: 1.25rem; }

@media screen and (max-width: 50rem) {
  .columns, .wide thead { display: none; }
  .change > summary { display: flex; flex-wrap: wrap; }
  .change > summary > :first-child { flex-basis: 100%; }
  .change > summary > :empty, .wide td:empty { display: none; }
  .report { padding: 0.5rem; }
  .wide, .wide tbody, .wide tr, .wide td { display: block; }
  .wide tr { padding: 0.4rem 0; border-bottom: 1px solid var(--line); }
  .wide td { border: 0; padding: 0 0 0 6.5rem; }
  .wide td::before { content: attr(data-name); float: left; margin-left: -6.5rem; color: var(--faint); font-size: 0.87rem; }
}
@media print {
  :root { color-scheme: light; }
  body { font-size: 9.5pt; max-width: none; padding: 0; }
  nav, .filters, button, .actions a, .rest > summary { display: none; }
  .folded tr.later { display: table-row; }
  .wide td { min-width: 4rem; }
  h2, h3, summary { break-after: avoid; }
  tr, summary, .cards > li { break-inside: avoid; }
}
`;

// src/audit/report/html/page.ts
var _templateObject;
const ROWS_IN_SIGHT = 10;
const SHORT_CELL = 20;
function renderPage(audit) {
	const { repository, changes } = audit;
	const script = `(${runPage.toString()})();`;
	const hashOf = (text) => `'sha256-${(0, node_crypto.createHash)("sha256").update(text).digest("base64")}'`;
	const policy = `default-src 'none'; base-uri 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(script)}`;
	const section = (id, label, content) => ({
		id,
		label,
		...content
	});
	const newestFirst = (content) => ({
		...content,
		rows: content.rows.toReversed(),
		changes: content.changes?.toReversed()
	});
	const [idOf, forge] = [idsOf(changes), new Forge(repository?.url)];
	const hasRows = ({ rows }) => rows.length > 0;
	const exceptions = [section("accepted", "Accepted", newestFirst(exceptionsIn(audit))), section("weakened", "Weakened tests", newestFirst(weakeningsIn(audit)))].filter(() => changes.length > 0);
	const standing = [
		section("tasks", "Tasks", tasksIn(audit)),
		section("owed", "Owed", debtsIn(audit)),
		section("overlaps", "Overlaps", overlapsIn(audit))
	].filter(hasRows);
	const patterns = [section("first-time", "First-time passes", firstTimeIn(audit)), section("strays", "Strays", straysIn(audit))].filter(hasRows);
	const totals = totalsIn(audit).map((one) => section(one.title.toLowerCase().replace(" ", "-"), one.title, one));
	const links = [
		...exceptions,
		...standing,
		...patterns
	].map(({ id, label }) => markup`<a href="#${id}">${label}</a>`);
	return markup(_templateObject || (_templateObject = _taggedTemplateLiteral([
		"<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta http-equiv=\"Content-Security-Policy\" content=\"",
		"\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>mnm-gate audit",
		": ",
		"</title>\n<style>",
		"</style>\n</head>\n<body><main>\n<h1>mnm-gate audit",
		"</h1>\n<p><b>",
		".</b> ",
		"<br><span",
		">",
		"</span></p>\n<nav aria-label=\"Sections\">",
		"",
		"",
		"</nav>\n",
		"\n",
		"\n",
		"\n<div class=\"tiles\">",
		"</div>\n",
		"\n",
		"\n<div class=\"grid\">",
		"</div>\n<div class=\"grid\">",
		"</div>\n</main>\n<script>",
		"<\/script>\n",
		"\n</body>\n</html>\n"
	])), policy, repository && ` of ${repository.name}`, audit.target, new Markup(STYLE), repository && markup` of ${linkTo(repository.url, repository.name)}`, headline(audit), bestLineOf(audit), !audit.incomplete && markup` class="aside"`, caveats(audit).join(" "), audit.causes.length > 0 && markup`<a href="#causes">Causes</a>`, changes.length > 0 && markup`<a href="#changes">Changes</a>`, links, secondLookSection(audit, idOf, forge), causesSection(audit), chartOf(changes), tilesOf(audit), changeList(changes, idOf), [...exceptions, ...standing].map((one) => sectionOf(one, idOf, true)), patterns.map((one) => sectionOf(one, idOf, false)), totals.filter(hasRows).map((one) => sectionOf(one, idOf, false)), new Markup(script), reportsOf(changes, forge)).source;
}
function tilesOf({ changes, contracts }) {
	const tile = (amount, address, label) => amount > 0 && markup`<a href="${address}"><b>${amount}</b> ${label}</a>`;
	const pushes = changes.filter(({ change }) => change.route === "direct-push");
	const stale = contracts.filter((task) => task.stale).length;
	return [
		VERDICTS.map((one) => tile(changes.filter(({ verdict }) => verdict === one).length, viewOf("verdict", VERDICT_WORDS[one]), verdictMark(one))),
		tile(pushes.length, viewOf("route", "direct push"), "pushed directly"),
		tile(stale, viewOf("section", "tasks"), stale === 1 ? "stale task" : "stale tasks")
	];
}
function sectionOf(section, idOf, isWide) {
	const { id, title, note, headings, rows, names, changes, pressing, whenEmpty } = section;
	const cellOf = (text, column, change) => {
		const content = column === 0 && names ? markup`<a href="${viewOf(names, change ? idOf(change) : text)}">${text}</a>` : text;
		return text === "" ? text : markup`<span${text.length <= SHORT_CELL && markup` class="short"`}>${content}</span>`;
	};
	const inSight = Math.min(pressing ?? 1e400, ROWS_IN_SIGHT);
	const cells = rows.map((row, index) => row.map((text, column) => cellOf(text, column, changes?.[index])));
	const unfold = rows.length > inSight && markup`<button aria-expanded="false" hidden>All ${rows.length} rows</button>`;
	const body = rows.length > 0 ? [table(headings, cells, {
		inSight,
		isWide
	}), unfold] : markup`<p>${whenEmpty}</p>`;
	return markup`<section><h2 id="${id}" tabindex="-1">${title}</h2>${note && markup`<p class="aside">${note}</p>`}${body}</section>\n`;
}

// src/audit/report/markdown.ts
const MOST_ROWS$1 = 500;
const MOST_ERRORS$1 = 3;
const ICONS = {
	pass: "\u2705",
	fail: "\u274C",
	error: "\u26A0\uFE0F"
};
function renderMarkdown(audit, most = MOST_ROWS$1) {
	const others = audit.changes.filter((change) => !needsALook(change));
	const markdown = `${[
		`## ${ICONS[audit.verdict]} mnm-gate audit: ${headline(audit)}`,
		...bestLineOf(audit).map(require_step.sentence),
		caveats(audit).map(require_step.sentence).join("\n"),
		...lookBlocks(audit),
		...causeBlocks(audit),
		...changeBlocks("Changes that did not pass", audit.changes.filter(needsALook), most),
		...tablesOf(audit).flatMap(({ title, note, headings, rows }) => {
			const shown = rows.slice(0, most).map((cells) => cells.map(require_step.sentence));
			return [
				`### ${title}`,
				...note ? [note] : [],
				require_step.table(headings, shown),
				...require_step.more(rows.length - most, "more row")
			];
		}),
		...changeBlocks("Other changes", others, most)
	].join("\n\n")}\n`;
	return Buffer.byteLength(markdown) <= 104e4 || most === 1 ? markdown : renderMarkdown(audit, Math.ceil(most / 2));
}
function titleOf({ change }) {
	return `${change.url === null ? require_step.asCode(change.name) : require_step.linkTo(change.name, change.url)} ${require_step.forMarkdown(titleOf$1(change))}`;
}
function lookBlocks({ changes, repository }) {
	const looks = secondLooks(changes).flatMap((look, index) => {
		const { rule, message } = require_step.entryOf(look);
		const { commit, ...place } = versionOf(look.lead, look.change);
		const fileUrl = repository?.url && commit ? require_step.fileUrlAt({ webUrl: repository.url }, commit) : void 0;
		const location = require_step.describeLocation(place);
		return [
			`#### ${index + 1}. ${titleOf(look.change)}`,
			`\`${rule}\` ${location === void 0 ? "" : `${require_step.linked(location, place, fileUrl)} `}\u2014 ${require_step.sentence(message)} (${require_step.sentence(bylineOf(look))})`,
			...require_step.quoteBlocks(look.lead)
		];
	});
	return changes.length === 0 ? [] : [`### ${LOOK_TITLE}`, ...looks.length > 0 ? looks : [NOTHING_TO_LOOK_AT]];
}
function causeBlocks(audit) {
	const causes = describeCauses(audit).flatMap(({ amount, what, line, effect, advice }) => [`**${amount}:** ${what}. ${require_step.sentence(advice)} ${effect}`, ...line === null ? [] : [require_step.fenced("yaml", [line])]]);
	return causes.length > 0 ? [
		`### ${CAUSES_TITLE}`,
		CAUSES_NOTE,
		...causes
	] : [];
}
function changeBlocks(title, changes, most) {
	if (changes.length === 0) return [];
	const rows = changes.slice(-most).map((one) => {
		const { change, verdict, trust } = one;
		return [
			titleOf(one),
			VERDICT_WORDS[verdict],
			require_step.sentence(require_step.listed(errorsOf(one), MOST_ERRORS$1)),
			trust === null ? "" : trustWord(trust),
			require_step.forMarkdown(require_step.name(change.author)),
			`${require_step.forMarkdown(dayOf(change.date))}, ${routeOf(one)}`
		];
	});
	return [
		`### ${title}`,
		require_step.table([
			"Change",
			"Verdict",
			"Errors",
			"Trust",
			"Author",
			"When"
		], rows),
		...require_step.more(changes.length - most, "earlier change")
	];
}

// src/audit/report/text.ts
const MOST_ROWS = 200;
const MOST_ERRORS = 5;
const WIDEST_COLUMN = 40;
const STYLES = {
	fail: "red",
	error: "red",
	waived: "yellow"
};
function renderText(audit, { color }) {
	const lead = [{
		text: `mnm-gate audit: ${headline(audit)}`,
		style: STYLES[audit.verdict] ?? "green"
	}, ...[...bestLineOf(audit), ...caveats(audit)].map((caveat) => ({ text: require_step.prose(caveat) }))];
	return require_step.printParagraphs([
		lead,
		...lookParagraphs(audit),
		...causeParagraphs(audit),
		changeLines(audit.changes),
		...tablesOf(audit).map(tableLines)
	], color);
}
function lookParagraphs({ changes }) {
	const looks = secondLooks(changes).map((look, index) => {
		const { change } = look.change;
		const { rule, message, ...place } = require_step.entryOf(look);
		return [
			{ text: `${index + 1}. ${change.name} ${titleOf$1(change)} (${require_step.name(bylineOf(look))})` },
			{
				text: `   ${rule}: ${[require_step.describeLocation(place), require_step.prose(message)].filter(Boolean).join("  ")}`,
				style: "yellow"
			},
			...require_step.quoteLines(look.lead, "     ")
		];
	});
	const title = {
		text: LOOK_TITLE,
		style: "bold"
	};
	if (changes.length === 0) return [];
	return looks.length > 0 ? [[title], ...looks] : [[title, { text: `  ${NOTHING_TO_LOOK_AT}` }]];
}
function causeParagraphs(audit) {
	const causes = describeCauses(audit).map(({ amount, what, line, effect, advice }) => [
		{ text: `${amount}: ${what}` },
		{ text: `  ${effect}` },
		...line === null ? [] : [{
			text: `    ${line}`,
			style: "bold"
		}],
		...advice === "" ? [] : [{ text: `  ${require_step.prose(advice)}` }]
	]);
	const title = [{
		text: CAUSES_TITLE,
		style: "bold"
	}, {
		text: CAUSES_NOTE,
		style: "dim"
	}];
	return causes.length > 0 ? [title, ...causes] : [];
}
function changeLines(changes) {
	const shown = (changes.length > MOST_ROWS ? changes.filter(needsALook) : changes).slice(-200);
	const rows = aligned(shown.map((one) => {
		const { change, verdict, trust } = one;
		return [
			...[
				change.name,
				VERDICT_WORDS[verdict],
				dayOf(change.date),
				routeOf(one)
			],
			trust === null ? "-" : trustWord(trust),
			change.author,
			titleOf$1(change)
		];
	}));
	const lines = shown.flatMap((one, index) => {
		const errors = errorsOf(one);
		const said = errors.slice(0, MOST_ERRORS).map(require_step.prose);
		if (errors.length > MOST_ERRORS) said.push(`and ${require_step.counted(errors.length - MOST_ERRORS, "more error")}`);
		return [{
			text: rows[index] ?? "",
			style: STYLES[one.verdict]
		}, ...said.map((text) => ({ text: `      ${text}` }))];
	});
	if (changes.length === 0) return [];
	return [
		{
			text: "Changes",
			style: "bold"
		},
		...lines,
		...require_step.moreLines(changes.length - shown.length, "more change")
	];
}
function tableLines({ title, headings, rows }) {
	const [heading = "", ...body] = aligned([headings, ...rows.slice(0, MOST_ROWS)]);
	return [
		{
			text: title,
			style: "bold"
		},
		{
			text: heading,
			style: "dim"
		},
		...body.map((text) => ({ text })),
		...require_step.moreLines(rows.length - MOST_ROWS, "more row")
	];
}
function aligned(rows) {
	const widths = (rows[0] ?? []).map((_, column) => Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0))));
	return rows.map((cells) => `  ${cells.map((cell, column) => require_step.prose(cell).padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}

// src/audit/report/formats.ts
const RENDERERS = {
	text: renderText,
	json: (audit) => require_step.renderJson(audit),
	markdown: (audit) => renderMarkdown(audit),
	csv: renderCsv,
	html: renderPage
};
function renderAudit(audit, format, options = { color: false }) {
	return RENDERERS[format](audit, options);
}
function saveAudit(audit, folder) {
	for (const [format, extension] of Object.entries(AUDIT_FORMATS)) {
		const file = node_path.default.join(folder, `audit.${extension}`);
		const content = renderAudit(audit, format);
		try {
			require_step.writeAtomically(file, content);
		} catch (error) {
			throw require_step.refusal(`It cannot be written: ${require_step.messageOf(error)}`, "Name a folder that you can write to.", { path: file });
		}
	}
}

// src/action/audit.ts
const { env, stdout } = process;
async function runAudit() {
	try {
		const failsOnViolation = require_step.flagInput("fail-on-violation") ?? false;
		const audit = conclude(await gather());
		const folder = require_step.createReportFolder();
		saveAudit(audit, folder);
		const findings = audit.changes.flatMap((change) => change.findings);
		const paths = {
			"report-path": node_path.default.join(folder, "audit.json"),
			"report-folder": folder
		};
		require_step.setResults({
			verdict: audit.verdict,
			trust: null,
			findings
		}, paths, renderAudit(audit, "markdown"));
		stdout.write(renderAudit(audit, "text"));
		if (audit.verdict === "pass") return 0;
		const what = audit.verdict === "fail" ? "Some changes fail the gate." : "Not everything could be judged.";
		stdout.write(`${require_step.renderCommand(failsOnViolation ? "error" : "warning", `${what} See the job summary.`)}\n`);
		return failsOnViolation ? 1 : 0;
	} catch (error) {
		const report = require_step.errorReport(error);
		require_step.publish(report);
		stdout.write(require_step.renderWorkflowCommands(report));
		return 1;
	}
}
async function gather() {
	const parts = require_step.pathInput("merge");
	if (parts !== void 0) return joinShards([parts]);
	const { relocation, token } = require_step.readInputs();
	const [pr, since, range, shard] = [
		"pr",
		"since",
		"range",
		"shard"
	].map(require_step.textInput);
	const written = {
		pr,
		since,
		range,
		shard,
		open: require_step.flagInput("open"),
		policy: require_step.pathInput("policy")
	};
	const options = {
		...await readAuditOptions(written),
		relocation,
		onProgress: progressOn(stdout)
	};
	const { kind } = options.target;
	if (kind === "range" || kind === "contracts" && token === void 0) return require_step.withRepository(require_step.openWorkspace(env.GITHUB_WORKSPACE ?? "."), (repo) => auditLocal(repo, options));
	return auditOnGitHub(await require_step.connect(require_step.hostOf(env, env.GITHUB_REPOSITORY ?? "", token)), options, env.RUNNER_TEMP);
}

exports.runAudit = runAudit;