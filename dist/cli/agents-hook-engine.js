"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_commands = require("./cli-commands.js");
let node_path = require("node:path");
const require_ask = require("./shared-engine-ask.js");
const require_wording = require("./shared-report-wording.js");
let node_fs = require("node:fs");
const require_change = require("./shared-library-change.js");
const require_text = require("./shared-report-text.js");
const require_cli_main = require("./main.js");
node_path = require_wording.__toESM(node_path, 1);
node_fs = require_wording.__toESM(node_fs, 1);

// src/agents/hook/report-mode.ts
async function isInReportMode({ folder, projectFolder, base }, call) {
	for (const start of [node_path.default.resolve(folder, call?.cwd ?? ""), projectFolder ?? []].flat()) {
		const policy = await require_ask.localPolicy({
			folder: start,
			base
		}).catch(() => void 0);
		if (policy) return policy.mode === "report";
	}
	return false;
}

// src/agents/hook/session.ts
const KEPT_FOR_MS = 30 * require_change.DAY_MS;
const outsetSchema = require_ask.object({
	head: require_ask.string(),
	tips: require_ask.array(require_ask.tuple([require_ask.string(), require_ask.string()])),
	dirt: require_ask.array(require_ask.tuple([require_ask.string(), require_ask.object({
		mode: require_ask.string(),
		oid: require_ask.string()
	})]))
});
var Session = class {
	id;
	#file;
	constructor(gitDir, id) {
		this.id = id;
		const name = require_ask.sha256(id ?? "").slice(0, 32);
		this.#file = require_text.statePath(gitDir, node_path.default.join("sessions", name));
	}
	async begin(repo) {
		if (this.id !== void 0 && this.#outset()) return;
		const [commit, tree, refs] = await Promise.all([
			repo.findCommit("HEAD"),
			require_ask.snapshotTree(require_ask.withPrivateIndex(repo)),
			repo.git.lines([
				"for-each-ref",
				"--format=%(refname:lstrip=2) %(objectname)",
				"refs/heads"
			])
		]);
		const head = commit ?? (await repo.git.output([
			"hash-object",
			"-t",
			"tree",
			"--stdin"
		])).trim();
		const outset = {
			head,
			tips: refs.map((line) => line.split(" ")),
			dirt: (await require_ask.diffTrees(repo, head, tree)).map(({ path, newMode: mode, newOid: oid }) => [path, {
				mode,
				oid
			}])
		};
		require_text.writeAtomically(`${this.#file}.json`, JSON.stringify(outset));
		this.#forgetOld();
	}
	async comparer(repo, commit) {
		const outset = this.#outset();
		if (!outset) return void 0;
		const found = new Map(outset.tips).get(await require_ask.branchOf(repo, "HEAD") ?? "") ?? outset.head;
		const dirt = new Map(outset.dirt);
		return async (file) => {
			const before = dirt.get(file) ?? await repo.fileAt(found, file);
			return !require_wording.isSameVersion(before?.mode === require_wording.MODE.absent ? void 0 : before, await repo.fileAt(commit, file));
		};
	}
	takeSentBack() {
		const wasSentBack = node_fs.default.existsSync(`${this.#file}.back`);
		if (wasSentBack) node_fs.default.rmSync(`${this.#file}.back`, { force: true });
		return wasSentBack;
	}
	noteSentBack() {
		try {
			require_text.writeAtomically(`${this.#file}.back`, "");
			return true;
		} catch {
			return false;
		}
	}
	#outset() {
		try {
			return outsetSchema.parse(JSON.parse(node_fs.default.readFileSync(`${this.#file}.json`, "utf8")));
		} catch {
			return;
		}
	}
	#forgetOld() {
		const folder = node_path.default.dirname(this.#file);
		for (const file of node_fs.default.readdirSync(folder).map((name) => node_path.default.join(folder, name))) {
			const written = node_fs.default.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 1e400;
			if (Date.now() - written > KEPT_FOR_MS) node_fs.default.rmSync(file, { force: true });
		}
	}
};

// src/agents/hook/start.ts
const MOST_CRITERIA = 8;
const MOST_PATTERNS = 15;
const LONGEST_TEXT = 200;
function startSession(call, settings) {
	return require_ask.withRepository(require_ask.Repository.open(settings.folder), async (repo) => {
		await new Session(repo.places.gitDir, call.session).begin(repo).catch(() => void 0);
		return require_commands.withChangeAtHand(repo, settings, async (change, doubt) => {
			const role = require_commands.roleOf(call, settings, change.policy);
			const { inForce } = (await require_commands.boundsAtHand(change)).resolution;
			return [
				...doubt && !doubt.isNamed ? require_commands.doubtLines(doubt) : [],
				...inForce.slice(-3).flatMap(taskLines),
				...role ? [`Your role is ${role.name}, which may write ${role.remit}.`] : []
			];
		});
	});
}
function taskLines(inForce) {
	const { contract } = inForce;
	const { task, dod, criteria } = require_ask.viewContract(inForce);
	const owed = criteria.filter(({ delivered }) => !delivered);
	const patterns = (lead, list) => list.length > 0 ? [`${lead}: ${require_wording.listed(list.map(({ text }) => require_wording.shortened(text, LONGEST_TEXT)), MOST_PATTERNS)}`] : [];
	return [
		`Work here is held to the task ${task}, in ${dod}.`,
		...patterns("Write only in", contract.scope.allowlist),
		...patterns("Never write", contract.scope.deny),
		...owed.length > 0 ? ["Criteria:"] : [],
		...owed.slice(0, MOST_CRITERIA).map(({ id, text }) => `  ${id}  ${require_wording.shortened(text, LONGEST_TEXT)}`),
		...owed.length > MOST_CRITERIA ? [`  And ${owed.length - MOST_CRITERIA} more.`] : [],
		`mnm-gate show prints all of it. If the task needs another path, ${contract.conventions.howToWiden} and say why. Run mnm-gate check before you push.`
	];
}

// src/agents/hook/told.ts
function untold(warnings, gitDir) {
	const file = require_text.statePath(gitDir, "told.txt");
	const told = new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n") : []);
	if (warnings.length + told.size === 0) return [];
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	require_text.writeAtomically(file, warnings.map(keyOf).join("\n"));
	return warnings.filter((warning) => !told.has(keyOf(warning)));
}
function keyOf({ rule, path, message }) {
	return require_ask.sha256([
		rule,
		path,
		message
	].join("\0"));
}

// src/agents/hook/stop.ts
const LONGEST_ANSWER = 4e3;
const NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";
const MEND_OR_SAY = "Fix these. If one is intended, or you cannot fix it, leave it as it is and tell the user why.";
const ANSWER_AGAIN = "Then give your whole answer again, with what has changed: the user may see only your last message.";
async function reviewStop(call, settings) {
	const { session: id, wasSentBack, lastAnswer } = call;
	const keepsCount = wasSentBack !== void 0;
	const gitDir = require_text.gitFoldersOf(settings.folder)?.gitDir;
	if (gitDir === void 0) {
		if (!keepsCount) return [];
		throw require_wording.refusal(`The .git of ${settings.folder} leads to no repository.`, "Ask the user to run git worktree repair.");
	}
	const session = new Session(gitDir, id);
	if (!keepsCount && session.takeSentBack()) return [];
	const lines = await require_ask.withRepository(require_ask.Repository.open(settings.folder), (repo) => require_commands.withChangeAtHand(repo, settings, (change, doubt) => faultsOf(change, call, session, settings, doubt))).catch(async (error) => await isInReportMode(settings) ? [] : require_commands.failureLines(error));
	if (lines.length === 0 || !keepsCount && !session.noteSentBack()) return [];
	const quoted = lastAnswer ? require_wording.shortened(lastAnswer, LONGEST_ANSWER).split(/\r?\n/) : [];
	return [
		...lines,
		quoted.length > 0 ? `${ANSWER_AGAIN} It was:` : ANSWER_AGAIN,
		...quoted.map((line) => `> ${line}`)
	];
}
async function faultsOf(change, call, session, settings, doubt) {
	const { repo, request, net, policy } = change;
	if (policy.mode === "report") return [];
	const root = settings.folder;
	const differs = await session.comparer(repo, request.workTree ?? request.head);
	const isOwnWrite = async (file) => !require_cli_main.CLIENTS.some((client) => require_commands.isOwnNote(client, file, change)) && !isLeftBehind(root, net.get(file)) && (await differs?.(file) ?? true);
	const written = new Set(await require_wording.filterAsync([...net.keys()], isOwnWrite));
	if (written.size === 0) return [];
	const role = require_commands.roleOf(call, settings, policy);
	const { findings: all, isHeld } = await require_commands.judgeStop(change, role, settings.role !== void 0).catch(require_commands.withAdviceOnNaming);
	const findings = all.filter(({ path: file }) => file === void 0 || written.has(file) || !net.has(file));
	const errors = findings.filter(({ severity }) => severity === "error");
	const warnings = findings.filter((finding) => finding.severity === "warning" && isAboutFakedWork(finding));
	const faked = [...errors.filter(isAboutFakedWork), ...untold(warnings, repo.places.gitDir)];
	const strays = errors.filter((finding) => !isAboutFakedWork(finding));
	const unhooking = (differs && isHeld ? [...written] : []).filter((file) => require_commands.isInClientFolder(file) && require_commands.holdsHookSettings(node_path.default.join(root, file), root));
	const lines = [...require_commands.explain("The pull request's check would fail on these files.", strays), ...require_commands.explain("The hooks' settings were changed.", unhooking.map(require_commands.hookSettingsFinding))];
	const verb = faked.some(({ severity }) => severity === "error") ? "fail on" : "warn of";
	const first = require_commands.explain(`The pull request's check would ${verb} work that looks unfinished or silenced.`, faked);
	const closing = [
		...first.length > 0 ? [MEND_OR_SAY] : [],
		...lines,
		...doubt && !doubt.isNamed ? require_commands.doubtLines(doubt) : []
	];
	return first.length + lines.length > 0 ? [
		...first,
		...closing,
		...lines.length > 0 ? [NOT_YOURS] : []
	] : [];
}
function isAboutFakedWork({ rule }) {
	return require_wording.FINDING_KINDS[rule].findsFakedWork === true || rule === "criterion-hollow";
}
function isLeftBehind(root, write) {
	if (write?.oldMode !== require_wording.MODE.absent || !/(^|\/)\./.test(write.path)) return false;
	const stats = node_fs.default.lstatSync(node_path.default.join(root, write.path), { throwIfNoEntry: false });
	return stats?.size === 0 && (stats.mode & 146) === 0 || require_commands.isLitter(root, write.path);
}

exports.findHookBounds = require_commands.findHookBounds;
exports.isInReportMode = isInReportMode;
exports.reviewStop = reviewStop;
exports.startSession = startSession;