"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_old_tests = require("./shared-evidence-results-old-tests.js");
const require_ask = require("./shared-engine-ask.js");
const require_wording = require("./shared-report-wording.js");
let node_os = require("node:os");
const require_cli_main = require("./main.js");
const require_text = require("./shared-report-text.js");
const require_merges = require("./shared-git-merges.js");
let node_fs_promises = require("node:fs/promises");
const require_source = require("./shared-plans-prose-source.js");
let node_util = require("node:util");
let ___packages_yaml_js = require("../packages/yaml.js");
const require_package = require("./shared-package.js");
let node_url = require("node:url");
let node_child_process = require("node:child_process");
const require_change = require("./shared-library-change.js");
let node_crypto = require("node:crypto");
node_fs = require_wording.__toESM(node_fs, 1);
node_path = require_wording.__toESM(node_path, 1);
node_os = require_wording.__toESM(node_os, 1);

// src/engine/own-tasks.ts
async function ownCatalogue(change) {
	const own = (await require_ask.cataloguesOf(change)).find((catalogue) => catalogue instanceof require_ask.MnmCatalogue);
	if (!own) throw new Error("The gate's own contracts are not among the sources");
	return own;
}
async function ownTaskAtHand(change, options) {
	const { tasks } = await require_ask.tasksAtHand(change, options);
	const catalogue = await ownCatalogue(change);
	const own = catalogue.tasks.filter((one) => tasks.some(({ task }) => task === one));
	if (own.length > 1) throw require_ask.severalTasks("The change works on", catalogue, own);
	const task = own[0] ?? catalogue.given;
	if (task) return {
		catalogue,
		task
	};
	const { contract } = (await require_ask.findInForce(change, tasks[0])).inForce ?? {};
	throw require_wording.refusal(`${contract?.task ?? ""} is planned with ${contract?.tool ?? "another tool"}, whose files mnm-gate does not write.`, `Edit the plan, and name each further path in the step that writes it. Once work has begun, that counts with an approval from ${require_wording.describeApprovers(change.policy)}.`, { path: contract?.plan?.path });
}

// src/engine/rememberable.ts
async function rememberableBounds(change, { inForce }) {
	const { around } = await ownCatalogue(change);
	const ownTests = inForce.flatMap(({ contract }) => contract.anchors?.tests.map(require_wording.caseKey) ?? []);
	return {
		policy: change.policy.source,
		relocated: around.mnmFiles.relocated,
		inForce,
		markedGenerated: inForce.length > 0 ? await require_ask.generatedOnBase(change) : [],
		anchored: [...require_ask.anchoredOnBase(around).keys(), ...ownTests],
		projects: proseOf(change)?.projects ?? []
	};
}
async function planPlacesOf(change) {
	const frameworks = proseOf(change)?.frameworks ?? [];
	const tasks = (await require_ask.cataloguesOf(change)).flatMap((catalogue) => catalogue.tasks);
	const committed = change.commits.flatMap(({ isUncommitted, writes }) => isUncommitted ? [] : writes);
	const isIn = (writes, { changed }) => writes.some(({ path }) => changed.includes(path));
	const isUnsettled = (task) => isIn(committed, task) && isIn(require_ask.uncommittedWrites(change), task);
	if (!committed.some(({ kind }) => kind === "product") && tasks.some(isUnsettled)) return void 0;
	const live = new Set(tasks.flatMap((task) => task.wasArchived ? [] : task.folder));
	return {
		roots: frameworks.flatMap(({ roots }) => roots),
		isDocument: (path) => frameworks.some((one) => one.documentOf(path)),
		archived: new Set(tasks.flatMap(({ folder }) => live.has(folder) ? [] : folder))
	};
}
function proseOf({ sources }) {
	return sources.find((source) => source instanceof require_source.ProseSource);
}

// src/plans/source.ts
function readsOtherPlans({ sources }) {
	return sources.length > 1;
}

// src/agents/hook/thin-clone.ts
async function withChangeAtHand(repo, local, use) {
	const [found, head] = await Promise.all([local.base ?? require_ask.findDefaultBase(repo), repo.findCommit("HEAD")]);
	if (head === void 0) return use(await require_ask.changeSoFar(repo, local));
	let change = found === void 0 ? void 0 : await require_ask.changeSoFar(repo, {
		...local,
		base: found
	}).catch(ignoreLackOfHistory);
	const base = local.base === void 0 && change && await isBasedOnTasksBranch(change, found) ? void 0 : found;
	const answer = base !== void 0 && change && await use(change).then((value) => ({ value }), ignoreLackOfHistory);
	if (answer) return answer.value;
	change ??= await require_ask.changeSoFar(repo, {
		...local,
		base: await lastPushed(repo, head)
	});
	const guess = {
		...change,
		request: {
			...change.request,
			takesTasksForOpen: true
		}
	};
	const isNamed = await require_ask.concernsTask(guess);
	if (base === void 0 && !isNamed && await showsOpenTask(change)) return use(change);
	return use(guess, {
		lacks: base === void 0 ? "the default branch" : "history",
		isNamed
	});
}
async function isBasedOnTasksBranch(change, base = "HEAD") {
	const branch = await require_ask.branchOf(change.repo, base);
	if (branch !== change.request.branch || branch === "main" || branch === "master") return false;
	return (await (await ownCatalogue(change)).named(require_ask.nameInBranch(branch)).catch(ignoreLackOfHistory))?.[0] !== void 0;
}
function ignoreLackOfHistory(error) {
	if (error instanceof require_wording.Refusal && error.fix === "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).") return void 0;
	throw error;
}
async function lastPushed(repo, head) {
	const commits = await repo.git.lines([
		"rev-list",
		"--first-parent",
		head,
		"--not",
		"--remotes",
		"--"
	]);
	const pushed = await repo.findCommit(`${head}~${commits.length}`);
	return pushed !== void 0 && await require_ask.reachBetween(repo, pushed, head) ? pushed : head;
}
async function showsOpenTask(change) {
	return (await require_ask.findBounds(change, "write").catch(() => void 0))?.bounds.tasks[0] !== void 0;
}

// src/agents/hook/watched.ts
const MOST_WATCHED = 5e3;
function watchedPlaces(repo, { roots, isDocument, archived }) {
	if (roots.length === 0) return [];
	const root = require_ask.requireWorkTree(repo);
	const watched = /* @__PURE__ */ new Set([".gitignore", ...roots]);
	for (const folder of watched) {
		if (watched.size > MOST_WATCHED) return void 0;
		const place = node_path.default.join(root, folder);
		if (isDocument(folder) || !node_fs.default.lstatSync(place, { throwIfNoEntry: false })?.isDirectory()) continue;
		for (const entry of node_fs.default.readdirSync(place, { withFileTypes: true })) {
			const inner = node_path.default.posix.join(folder, entry.name);
			const isFolderOfPlans = !archived.has(inner) && entry.name !== ".git" && entry.name !== "node_modules";
			if (entry.isDirectory() ? isFolderOfPlans : isDocument(inner) || entry.name === ".gitignore") watched.add(inner);
		}
	}
	return [...[node_path.default.join(repo.places.gitDir, "index"), node_path.default.join(repo.places.commonDir, "info/exclude")], ...[...watched].map((file) => node_path.default.join(root, file))];
}

// src/agents/hook/bounds.ts
function findHookBounds(files, settings, memo) {
	return require_ask.withRepository(require_ask.Repository.open(settings.folder), async (repo) => {
		const needsWorkTree = files.some(require_wording.isLockfile) || await hasUncommittedContract(repo, settings);
		const fromCommits = needsWorkTree ? void 0 : await withChangeAtHand(repo, {
			...settings,
			head: "HEAD"
		}, async (change, doubt) => readsOtherPlans(change) ? void 0 : boundsIn(change, files, doubt, memo));
		const kept = needsWorkTree ? void 0 : memo;
		return fromCommits ?? withChangeAtHand(repo, settings, (change, doubt) => boundsIn(change, files, doubt, kept));
	});
}
async function boundsIn(change, files, doubt, memo) {
	const { policy, layout } = change;
	try {
		const { bounds, resolution } = await boundsAtHand(change, files);
		if (memo) await keepIn(memo, change, resolution, doubt);
		const existing = new Set(await require_wording.filterAsync(files, async (file) => !await require_ask.isNewFile(change, file)));
		return {
			...bounds,
			existing,
			doubt
		};
	} catch (error) {
		if (policy.mode === "enforce" && files.some((file) => require_wording.isProduct(layout.kindOf(file))) || !(error instanceof require_wording.Refusal)) throw error;
		return {
			...require_ask.boundsOf(change, require_wording.NO_TASK, files),
			hasBrokenTask: true
		};
	}
}
async function keepIn(memo, change, found, doubt) {
	const { repo } = change;
	const places = await planPlacesOf(change);
	const watched = places && watchedPlaces(repo, places);
	if (!watched) return;
	const resolution = readsOtherPlans(change) ? (await boundsAtHand(change)).resolution : found;
	memo.keep(await rememberableBounds(change, resolution), await require_text.findOwnIgnores(repo.git), watched, doubt);
}
function boundsAtHand(change, files) {
	return require_ask.findBounds(change, "write", files).catch(withAdviceOnNaming);
}
function withAdviceOnNaming(error) {
	if (!(error instanceof require_wording.Refusal) || error.rule !== "task-ambiguous") throw error;
	const fix = `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`;
	throw new require_wording.Refusal(error.rule, error.message, fix);
}
async function hasUncommittedContract(repo, { dod, plan, spec }) {
	const named = [
		dod,
		plan,
		spec
	].flatMap((file) => file ?? []);
	const folders = require_wording.USUAL_FOLDERS.map((folder) => folder.endsWith("*") ? node_path.posix.dirname(folder) : folder);
	const [dirt, head] = await Promise.all([repo.git.output([
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=all",
		"--",
		...folders,
		...named
	]), repo.findCommit("HEAD")]);
	const paths = dirt.split("\0").slice(0, -1).map((entry) => entry.slice(3));
	return head === void 0 || paths.some((path) => !require_wording.isTraceFile(path));
}

// src/agents/hook/doubt.ts
const CURES = {
	history: "git fetch --unshallow",
	"the default branch": "git remote set-branches origin '*' && git fetch origin && git remote set-head origin --auto"
};
function doubtLines({ lacks }) {
	return [`This clone lacks ${lacks}, so the hook cannot tell which tasks are open. The pull request's check will still judge the work.`, `To be held to a task, name the branch after it. Or, if you may fetch, run: ${CURES[lacks]}`];
}
function withoutGuesses(bounds, { isNamed }) {
	const tasks = isNamed ? bounds.tasks : [];
	const pinned = [...bounds.pinnedTests].filter(([, { task }]) => tasks.some(({ contract }) => contract.task === task));
	return {
		...bounds,
		tasks,
		pinnedTests: new Map(pinned)
	};
}
function isFirstTry(root, files) {
	const gitDir = require_text.gitFoldersOf(root)?.gitDir;
	if (gitDir === void 0) return false;
	const list = require_text.statePath(gitDir, "tried.txt");
	const line = JSON.stringify(files);
	try {
		const tried = node_fs.default.existsSync(list) ? node_fs.default.readFileSync(list, "utf8") : "";
		if (tried.split("\n").includes(line)) return false;
		require_text.writeAtomically(list, `${tried}${line}\n`);
		return true;
	} catch {
		return false;
	}
}

// src/agents/hook/settings.ts
function roleOf({ agent = "" }, { role }, policy) {
	if (role !== void 0) return require_wording.requireRole(policy, role);
	const name = agent.slice(agent.lastIndexOf(":") + 1);
	return /^mnm-/i.test(name) ? require_wording.requireRole(policy, name.slice(4)) : policy.roles.find(name);
}

// src/engine/judge-work.ts
async function judgeStop(change, role, holdsWholeSession) {
	const { net, policy } = change;
	const own = new Map((holdsWholeSession ? require_ask.uncommittedWrites(change) : []).map((write) => [write.path, write]));
	const writes = [...new Map([...own, ...net]).values()].map(({ path, kind, oldMode }) => {
		const isInRole = own.has(path) || kind === "test" && role === policy.roles.testAuthor;
		return {
			path,
			kind,
			isNew: oldMode === require_wording.MODE.absent,
			role: isInRole ? role : void 0,
			isTakenBack: !net.has(path)
		};
	});
	const { findings, facts } = await require_ask.judge(change, require_ask.STANCES.stop, {
		writes,
		isHeld: role !== void 0
	});
	return {
		findings,
		isHeld: role !== void 0 || !facts.planOnly && facts.contracts.length > 0
	};
}
async function judgePhase(change, atStart, role, writes) {
	const paths = writes.map(({ path }) => path);
	const resolution = {
		...await require_ask.resolveToNone(change, require_ask.STANCES.phase, paths),
		...atStart
	};
	if (!require_wording.requiresContract(change.policy) && !await require_ask.concernsTask(change)) {
		const work = [...change.net.keys(), ...paths];
		resolution.inForce = resolution.inForce.filter(({ contract }) => require_ask.admitsMost(change, contract, work));
	}
	const rules = {
		...change.policy.rules,
		[require_wording.contractMissing.id]: require_wording.levelOf(require_wording.outOfScope, change.policy)
	};
	const questions = writes.map(({ path, kind, oldMode, isTakenBack }) => {
		return {
			path,
			kind,
			role,
			isTakenBack,
			isNew: (change.net.get(path)?.oldMode ?? oldMode) === require_wording.MODE.absent
		};
	});
	const strict = {
		...change,
		policy: {
			...change.policy,
			rules
		}
	};
	return (await require_ask.judge(strict, require_ask.STANCES.phase, {
		writes: questions,
		resolution
	})).findings;
}

// src/agents/clients/places.ts
function homeOf({ home, homeVariable }) {
	const moved = homeVariable && process.env[homeVariable[0]];
	return moved ? node_path.default.resolve(moved, homeVariable[1]) : node_path.default.join(node_os.default.homedir(), home);
}
function holdsHookSettings(place, root) {
	const target = require_wording.caseKey(place) + node_path.default.sep;
	return require_cli_main.CLIENTS.some(({ files }) => [node_path.default.join(root, files.project), homeOf(files)].some((folder) => {
		const realFolder = require_ask.realName(folder);
		const isThere = node_fs.default.existsSync(realFolder);
		return files.settings.some((name) => {
			const file = `${realFolder}${node_path.default.sep}${name.replace(/\/$/, "").replaceAll("/", node_path.default.sep)}`;
			const exists = isThere && node_fs.default.existsSync(file);
			return [file, exists ? require_ask.realName(file) : file].some((spelling) => {
				const setting = require_wording.caseKey(spelling) + node_path.default.sep;
				return target.startsWith(setting) || exists && setting.startsWith(target);
			});
		});
	}));
}
function isNoteAtHome({ files }, place) {
	return files.notesAtHome?.test(require_ask.pathWithin(require_ask.follow(homeOf(files)), place) ?? "") ?? false;
}
function isNoteInProject({ files }, file) {
	return isAmong(files.notesInProject, files, file);
}
function isLitter(root, file) {
	if (!require_cli_main.CLIENTS.some(({ files }) => isAmong(files.litter, files, file))) return false;
	const place = node_path.default.join(root, file);
	if (!holdsHookSettings(place, root)) return true;
	return node_fs.default.existsSync(place) && node_fs.default.statSync(place).isFile() && !/hooks"\s*:/i.test(node_fs.default.readFileSync(place, "utf8"));
}
function isAmong(names, { project }, file) {
	return file.startsWith(`${project}/`) && (names?.test(file.slice(project.length + 1)) ?? false);
}
function isInClientFolder(file) {
	return require_cli_main.CLIENTS.some(({ files }) => file.startsWith(`${files.project}/`));
}

// src/agents/hook/explain.ts
function explain(lead, findings) {
	return findings.length === 0 ? [] : [lead, ...require_text.findingLines(findings)];
}
function failureLines(error) {
	const [problem, fix] = require_wording.explainFailure(error);
	return [problem, `Fix: ${fix}`];
}
function hookSettingsFinding(path) {
	return {
		rule: "protected-path",
		severity: "error",
		path,
		message: "These settings install the hooks that check your work, so no plan lets you write them.",
		fix: "Leave the file as it was. Tell the user what to change in it, and go on with the rest."
	};
}

// src/agents/hook/ignore-hints.ts
function mayBeIgnored(root, file, ownIgnores) {
	const folders = file.split("/").map((_, depth, names) => node_path.default.join(root, ...names.slice(0, depth)));
	const lists = [
		ownIgnores,
		node_path.default.join(require_text.gitFoldersOf(root)?.commonDir ?? root, "info/exclude"),
		...folders.map((folder) => node_path.default.join(folder, ".gitignore"))
	];
	const name = require_wording.caseKey(file);
	const couldMatch = (line) => !/^([#!]|\s*$)/.test(line) && require_wording.caseKey(line.replace(/\[.*\]/, "*")).split(/[^\w.-]+/).every((text) => name.includes(text));
	return lists.some((list) => node_fs.default.existsSync(list) && node_fs.default.readFileSync(list, "latin1").split("\n").some(couldMatch));
}

// src/agents/hook/write-check.ts
function spelledOut(given) {
	if (/^file:\/\//i.test(given)) return (0, node_url.fileURLToPath)(given);
	return /^~([\\/]|$)/.test(given) ? node_os.default.homedir() + given.slice(1) : given;
}
function targetsOf(given, cwd, root) {
	return require_wording.unique(given).flatMap((written) => {
		const places = require_ask.placesOf(written, cwd);
		const isDirect = node_path.default.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + node_path.default.sep) && places.every((place) => require_ask.pathWithin(root, place) === void 0);
		return places.map((place) => ({
			place,
			isDirect
		}));
	});
}
async function byWorktree(targets, root, ownProject = root) {
	const groups = new Map(targets.length === 0 ? [[root, []]] : []);
	for (const target of targets) {
		const nearest = require_ask.findWorkTree(target.place) ?? root;
		const home = nearest === root || nearest === ownProject || (await worktreesOf(root)).includes(nearest) ? nearest : root;
		require_wording.remember(groups, home, () => []).push({
			...target,
			file: require_ask.pathWithin(home, target.place)
		});
	}
	return groups;
}
async function worktreesOf(root) {
	return (await (await gitIn(root)).output([
		"worktree",
		"list",
		"--porcelain",
		"-z"
	])).split("\0").flatMap((field) => field.startsWith("worktree ") ? require_ask.follow(field.slice(9)) : []);
}
async function gitIn(root) {
	return new (await (Promise.resolve().then(() => require("./shared-engine-ask.js")).then((n) => n.git_exports))).Git(root);
}
function isOwnNote(client, file, { layout, policy }) {
	return isNoteInProject(client, file) && require_wording.isProduct(layout.kindOf(file)) && !policy.protected.matches(file);
}
async function checkWrites(bounds, targets, writer) {
	const isHeld = Boolean(bounds.tasks[0] ?? writer.role ?? bounds.hasBrokenTask);
	const findings = [];
	for (const target of targets) if (isHeld && holdsHookSettings(target.place, writer.root)) findings.push(hookSettingsFinding(target.file ?? target.place));
	else findings.push(...await checkWrite(bounds, target, writer));
	return findings;
}
async function checkWrite(bounds, { place, file, isDirect }, writer) {
	const { root, client, role } = writer;
	if (file === void 0 ? isNoteAtHome(client, place) : isOwnNote(client, file, bounds)) return [];
	if (isDirect && file === void 0 && (!role || role === bounds.policy.roles.orchestrator)) return [];
	if (file === void 0 || /(^|\/)\.git(\/|$)/i.test(file)) return [{
		rule: "out-of-scope",
		severity: "error",
		path: place,
		message: file === void 0 ? "This path is outside the repository." : "This path is inside git's own folder.",
		fix: "Write only files of the working tree that the plan allows. For a scratch file, take a path that git ignores."
	}];
	if (!(bounds.tasks[0] ?? role ?? bounds.pinnedTests.has(file))) return [];
	const verdict = require_ask.judgeWrite(bounds, {
		path: file,
		role,
		isNew: !bounds.existing?.has(file)
	});
	if (verdict.allowed || verdict.rule === "out-of-scope" && await isScratch(root, file, bounds)) return [];
	return require_ask.findingsOf(verdict, bounds.policy, role);
}
async function isScratch(root, file, { ownIgnores }) {
	if (isInClientFolder(file) || ownIgnores !== void 0 && !mayBeIgnored(root, file, ownIgnores)) return false;
	return require_text.isIgnored(await gitIn(root), file);
}

// node_modules/isexe/windows.js
var require_windows = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	module.exports = isexe;
	isexe.sync = sync;
	var fs = require("fs");
	function checkPathExt(path, options) {
		var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
		if (!pathext) return true;
		pathext = pathext.split(";");
		if (pathext.indexOf("") !== -1) return true;
		for (var i = 0; i < pathext.length; i++) {
			var p = pathext[i].toLowerCase();
			if (p && path.substr(-p.length).toLowerCase() === p) return true;
		}
		return false;
	}
	function checkStat(stat, path, options) {
		if (!stat.isSymbolicLink() && !stat.isFile()) return false;
		return checkPathExt(path, options);
	}
	function isexe(path, options, cb) {
		fs.stat(path, function(er, stat) {
			cb(er, er ? false : checkStat(stat, path, options));
		});
	}
	function sync(path, options) {
		return checkStat(fs.statSync(path), path, options);
	}
}));

// node_modules/isexe/mode.js
var require_mode = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	module.exports = isexe;
	isexe.sync = sync;
	var fs = require("fs");
	function isexe(path, options, cb) {
		fs.stat(path, function(er, stat) {
			cb(er, er ? false : checkStat(stat, options));
		});
	}
	function sync(path, options) {
		return checkStat(fs.statSync(path), options);
	}
	function checkStat(stat, options) {
		return stat.isFile() && checkMode(stat, options);
	}
	function checkMode(stat, options) {
		var mod = stat.mode;
		var uid = stat.uid;
		var gid = stat.gid;
		var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
		var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
		var u = parseInt("100", 8);
		var g = parseInt("010", 8);
		return mod & parseInt("001", 8) || mod & g && gid === myGid || mod & u && uid === myUid || mod & 72 && myUid === 0;
	}
}));

// node_modules/isexe/index.js
var require_isexe = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	require("fs");
	var core;
	if (process.platform === "win32" || global.TESTING_WINDOWS) core = require_windows();
	else core = require_mode();
	module.exports = isexe;
	isexe.sync = sync;
	function isexe(path, options, cb) {
		if (typeof options === "function") {
			cb = options;
			options = {};
		}
		if (!cb) {
			if (typeof Promise !== "function") throw new TypeError("callback not provided");
			return new Promise(function(resolve, reject) {
				isexe(path, options || {}, function(er, is) {
					if (er) reject(er);
					else resolve(is);
				});
			});
		}
		core(path, options || {}, function(er, is) {
			if (er) {
				if (er.code === "EACCES" || options && options.ignoreErrors) {
					er = null;
					is = false;
				}
			}
			cb(er, is);
		});
	}
	function sync(path, options) {
		try {
			return core.sync(path, options || {});
		} catch (er) {
			if (options && options.ignoreErrors || er.code === "EACCES") return false;
			else throw er;
		}
	}
}));

// node_modules/which/which.js
var require_which = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
	const path = require("path");
	const COLON = isWindows ? ";" : ":";
	const isexe = require_isexe();
	const getNotFoundError = (cmd) => Object.assign(/* @__PURE__ */ new Error(`not found: ${cmd}`), { code: "ENOENT" });
	const getPathInfo = (cmd, opt) => {
		const colon = opt.colon || COLON;
		const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [...isWindows ? [process.cwd()] : [], ...(opt.path || process.env.PATH || 
		/* istanbul ignore next: very unusual */ "").split(colon)];
		const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
		const pathExt = isWindows ? pathExtExe.split(colon) : [""];
		if (isWindows) {
			if (cmd.indexOf(".") !== -1 && pathExt[0] !== "") pathExt.unshift("");
		}
		return {
			pathEnv,
			pathExt,
			pathExtExe
		};
	};
	const which = (cmd, opt, cb) => {
		if (typeof opt === "function") {
			cb = opt;
			opt = {};
		}
		if (!opt) opt = {};
		const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
		const found = [];
		const step = (i) => new Promise((resolve, reject) => {
			if (i === pathEnv.length) return opt.all && found.length ? resolve(found) : reject(getNotFoundError(cmd));
			const ppRaw = pathEnv[i];
			const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
			const pCmd = path.join(pathPart, cmd);
			const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
			resolve(subStep(p, i, 0));
		});
		const subStep = (p, i, ii) => new Promise((resolve, reject) => {
			if (ii === pathExt.length) return resolve(step(i + 1));
			const ext = pathExt[ii];
			isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
				if (!er && is) {
					if (opt.all) found.push(p + ext);
					else return resolve(p + ext);
				}
				return resolve(subStep(p, i, ii + 1));
			});
		});
		return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
	};
	const whichSync = (cmd, opt) => {
		opt = opt || {};
		const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
		const found = [];
		for (let i = 0; i < pathEnv.length; i++) {
			const ppRaw = pathEnv[i];
			const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
			const pCmd = path.join(pathPart, cmd);
			const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
			for (let j = 0; j < pathExt.length; j++) {
				const cur = p + pathExt[j];
				try {
					if (isexe.sync(cur, { pathExt: pathExtExe })) {
						if (opt.all) found.push(cur);
						else return cur;
					}
				} catch (ex) {}
			}
		}
		if (opt.all && found.length) return found;
		if (opt.nothrow) return null;
		throw getNotFoundError(cmd);
	};
	module.exports = which;
	which.sync = whichSync;
}));

// node_modules/path-key/index.js
var require_path_key = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const pathKey = (options = {}) => {
		const environment = options.env || process.env;
		if ((options.platform || process.platform) !== "win32") return "PATH";
		return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
	};
	module.exports = pathKey;
	module.exports.default = pathKey;
}));

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const path = require("path");
	const which = require_which();
	const getPathKey = require_path_key();
	function getPathExt(env) {
		const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
		return key ? env[key] : void 0;
	}
	function resolveCommandAttempt(parsed, withoutPathExt) {
		const env = parsed.options.env || process.env;
		const cwd = process.cwd();
		const hasCustomCwd = parsed.options.cwd != null;
		const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
		if (shouldSwitchCwd) try {
			process.chdir(parsed.options.cwd);
		} catch (err) {}
		let resolved;
		try {
			resolved = which.sync(parsed.command, {
				path: env[getPathKey({ env })],
				pathExt: withoutPathExt ? path.delimiter : getPathExt(env)
			});
		} catch (e) {} finally {
			if (shouldSwitchCwd) process.chdir(cwd);
		}
		if (resolved) resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
		return resolved;
	}
	function resolveCommand(parsed) {
		return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
	}
	module.exports = resolveCommand;
}));

// node_modules/cross-spawn/lib/util/escape.js
var require_escape = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
	const lineBreakRegExp = /[\r\n]/;
	function assertNoLineBreaks(arg) {
		if (lineBreakRegExp.test(arg)) throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
	}
	function escapePercent(arg) {
		return arg.replace(/%/g, "%%cd:~,%");
	}
	function quoteArgument(arg, escapedQuote) {
		let quoted = "\"";
		let backslashes = 0;
		for (const char of arg) {
			if (char === "\\") {
				backslashes += 1;
				continue;
			}
			if (char === "\"") quoted += "\\".repeat(backslashes * 2) + escapedQuote;
			else quoted += "\\".repeat(backslashes) + char;
			backslashes = 0;
		}
		return `${quoted}${"\\".repeat(backslashes * 2)}"`;
	}
	function escapeCommand(arg) {
		assertNoLineBreaks(arg);
		return `"${escapePercent(arg)}"`;
	}
	function escapeArgument(arg) {
		arg = `${arg}`;
		assertNoLineBreaks(arg);
		arg = quoteArgument(arg, "\\\"");
		arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
		return arg;
	}
	function escapeBatchCommand(arg) {
		assertNoLineBreaks(arg);
		return `"${escapePercent(arg)}"`;
	}
	function escapeBatchArgument(arg) {
		arg = `${arg}`;
		assertNoLineBreaks(arg);
		return escapePercent(quoteArgument(arg, "\"\""));
	}
	module.exports.command = escapeCommand;
	module.exports.argument = escapeArgument;
	module.exports.batchCommand = escapeBatchCommand;
	module.exports.batchArgument = escapeBatchArgument;
}));

// node_modules/shebang-regex/index.js
var require_shebang_regex = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	module.exports = /^#!(.*)/;
}));

// node_modules/shebang-command/index.js
var require_shebang_command = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const shebangRegex = require_shebang_regex();
	module.exports = (string = "") => {
		const match = string.match(shebangRegex);
		if (!match) return null;
		const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
		const binary = path.split("/").pop();
		if (binary === "env") return argument;
		return argument ? `${binary} ${argument}` : binary;
	};
}));

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const fs = require("fs");
	const shebangCommand = require_shebang_command();
	function readShebang(command) {
		const size = 150;
		const buffer = Buffer.alloc(size);
		let fd;
		try {
			fd = fs.openSync(command, "r");
			fs.readSync(fd, buffer, 0, size, 0);
		} catch (e) {} finally {
			if (fd !== void 0) try {
				fs.closeSync(fd);
			} catch (e) {}
		}
		return shebangCommand(buffer.toString());
	}
	module.exports = readShebang;
}));

// node_modules/cross-spawn/lib/parse.js
var require_parse = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const path = require("path");
	const resolveCommand = require_resolveCommand();
	const escape = require_escape();
	const readShebang = require_readShebang();
	const isWin = process.platform === "win32";
	const isExecutableRegExp = /\.(?:com|exe)$/i;
	const isBatchFileRegExp = /\.(?:bat|cmd)$/i;
	const trailingDotsAndSpacesRegExp = /[.\s]+$/;
	function detectShebang(parsed) {
		parsed.file = resolveCommand(parsed);
		const shebang = parsed.file && readShebang(parsed.file);
		if (shebang) {
			parsed.args.unshift(parsed.file);
			parsed.command = shebang;
			return resolveCommand(parsed);
		}
		return parsed.file;
	}
	function isBatchFile(parsed, commandFile) {
		if (commandFile) return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
		const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
		const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
		return isBatchFileRegExp.test(file || command);
	}
	function parseNonShell(parsed) {
		if (!isWin) return parsed;
		parsed.command = parsed.command.replace(/"/g, "");
		const commandFile = detectShebang(parsed);
		const needsShell = !isExecutableRegExp.test(commandFile);
		if (parsed.options.forceShell || needsShell) {
			parsed.command = path.normalize(parsed.command);
			if (isBatchFile(parsed, commandFile)) {
				parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
				parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
			} else {
				parsed.command = escape.command(parsed.command);
				parsed.args = parsed.args.map((arg) => escape.argument(arg));
			}
			parsed.args = [
				"/d",
				"/e:on",
				"/v:off",
				"/s",
				"/c",
				`"${[parsed.command].concat(parsed.args).join(" ")}"`
			];
			parsed.command = process.env.comspec || "cmd.exe";
			parsed.options.windowsVerbatimArguments = true;
		}
		return parsed;
	}
	function parse(command, args, options) {
		if (args && !Array.isArray(args)) {
			options = args;
			args = null;
		}
		args = args ? args.slice(0) : [];
		options = Object.assign({}, options);
		const parsed = {
			command,
			args,
			options,
			file: void 0,
			original: {
				command,
				args
			}
		};
		return options.shell ? parsed : parseNonShell(parsed);
	}
	module.exports = parse;
}));

// node_modules/cross-spawn/lib/enoent.js
var require_enoent = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const isWin = process.platform === "win32";
	function notFoundError(original, syscall) {
		return Object.assign(/* @__PURE__ */ new Error(`${syscall} ${original.command} ENOENT`), {
			code: "ENOENT",
			errno: "ENOENT",
			syscall: `${syscall} ${original.command}`,
			path: original.command,
			spawnargs: original.args
		});
	}
	function hookChildProcess(cp, parsed) {
		if (!isWin) return;
		const originalEmit = cp.emit;
		cp.emit = function(name, arg1) {
			if (name === "exit") {
				const err = verifyENOENT(arg1, parsed);
				if (err) return originalEmit.call(cp, "error", err);
			}
			return originalEmit.apply(cp, arguments);
		};
	}
	function verifyENOENT(status, parsed) {
		if (isWin && status === 1 && !parsed.file) return notFoundError(parsed.original, "spawn");
		return null;
	}
	function verifyENOENTSync(status, parsed) {
		if (isWin && status === 1 && !parsed.file) return notFoundError(parsed.original, "spawnSync");
		return null;
	}
	module.exports = {
		hookChildProcess,
		verifyENOENT,
		verifyENOENTSync,
		notFoundError
	};
}));

// node_modules/cross-spawn/index.js
var require_cross_spawn = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const cp = require("child_process");
	const parse = require_parse();
	const enoent = require_enoent();
	function spawn(command, args, options) {
		const parsed = parse(command, args, options);
		const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
		enoent.hookChildProcess(spawned, parsed);
		return spawned;
	}
	function spawnSync(command, args, options) {
		const parsed = parse(command, args, options);
		const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
		result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
		return result;
	}
	module.exports = spawn;
	module.exports.spawn = spawn;
	module.exports.sync = spawnSync;
	module.exports._parse = parse;
	module.exports._enoent = enoent;
}));

// src/agents/phase/command.ts
var import_cross_spawn = /* @__PURE__ */ require_wording.__toESM(require_cross_spawn(), 1);
const FROM_KEYBOARD = ["SIGINT", "SIGQUIT"];
const FORWARDED = process.platform === "win32" ? require_cli_main.INTERRUPTS : [
	...require_cli_main.INTERRUPTS,
	"SIGQUIT",
	"SIGUSR2"
];
async function runCommand([program = "", ...args], cwd, env) {
	const child = (0, import_cross_spawn.default)(program, args, {
		cwd,
		env,
		stdio: "inherit"
	});
	const forward = (signal) => {
		if (!(process.stdin.isTTY && FROM_KEYBOARD.includes(signal))) child.kill(signal);
	};
	const displaced = FORWARDED.map((signal) => ({
		signal,
		listeners: process.listeners(signal)
	}));
	for (const { signal, listeners } of displaced) {
		process.on(signal, forward);
		for (const listener of listeners) process.off(signal, listener);
	}
	const end = await new Promise((resolve) => {
		child.on("error", (error) => resolve({
			status: error.code === "ENOENT" ? 127 : 126,
			signal: null,
			fault: error.message
		}));
		child.on("exit", (code, signal) => resolve({
			status: code ?? 128 + (signal ? node_os.default.constants.signals[signal] : 0),
			signal
		}));
	});
	for (const { signal, listeners } of displaced) {
		for (const listener of listeners) process.on(signal, listener);
		process.off(signal, forward);
	}
	return end;
}
function dieOf(signal) {
	process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}

// src/agents/runner-settings.ts
const OWN_FILES = new RegExp(`^(?:${[
	/(?:jest|vitest|playwright|cypress|ava)(?:[.-][\w-]+)?\.(?:config|setup|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]sx?|json)/,
	/setupTests\.[jt]sx?|karma\.conf\.[cm]?[jt]s|\.mocharc\.\w+/,
	/conftest\.py|\.?pytest\.(?:ini|toml)|\.rspec|phpunit\.(?:dist\.)?xml(?:\.dist)?|nextest\.toml|.+\.runsettings/
].map(({ source }) => source).join("|")})$`);
const PYTEST_SECTION = /^\[(?:tool[.:])?pytest\b.*\n?(?:(?!\[).*\n|(?!\[).+$)*/gm;
const RUNNER_KEYS = [
	"jest",
	"mocha",
	"ava"
];
const SHARED_FILES = new Map([["package.json", withBaseKeys], ...[
	"pyproject.toml",
	"setup.cfg",
	"tox.ini"
].map((name) => [name, withBaseSection])]);
function isRunnerFile(path) {
	return OWN_FILES.test(node_path.posix.basename(path));
}
function runnerMergeFor(path) {
	return SHARED_FILES.get(node_path.posix.basename(path));
}
function withBaseSection(now, base) {
	const [ours, theirs] = [now, base].map((text) => text.replaceAll("\r\n", "\n"));
	return `${ours?.replace(PYTEST_SECTION, "") ?? ""}\n${theirs?.match(PYTEST_SECTION)?.join("\n") ?? ""}`;
}
function withBaseKeys(now, base) {
	const [ours, theirs] = [manifestIn(now), manifestIn(base)];
	if (!ours || !theirs) return now;
	const testScripts = Object.entries(theirs.scripts ?? {}).filter(([name]) => /^test(?::|$)/.test(name));
	const scripts = {
		...ours.scripts,
		...Object.fromEntries(testScripts)
	};
	return JSON.stringify({
		...ours,
		...Object.fromEntries(RUNNER_KEYS.map((key) => [key, theirs[key]])),
		scripts
	}, null, 2);
}
function manifestIn(text) {
	try {
		return JSON.parse(text) ?? void 0;
	} catch {
		return;
	}
}

// src/agents/baseline.ts
async function runBaseline(change, request) {
	if (request.ifEdited && (await require_old_tests.findTestEdits(change)).size === 0) {
		request.say("The change edits or removes no test, so the command was not run.");
		return 0;
	}
	return require_text.allOrNone((journal) => runInWorktree(change, request, journal));
}
async function runInWorktree(change, request, journal) {
	const { command, outDir, oldTests, say } = request;
	const { repo, span, net } = change;
	const scratch = require_ask.createTemporaryFolder();
	const tree = node_path.default.join(scratch, "base");
	const git = repo.git.with({ config: require_ask.WITHOUT_HOOKS });
	const inTree = git.with({}, tree);
	try {
		await git.output([
			"worktree",
			"add",
			"--quiet",
			"--detach",
			tree,
			span.base
		]);
		const isTaken = ({ kind, path }) => oldTests ? kind !== "test" && !isRunnerFile(path) : kind === "test";
		const taken = [...net.values()].filter(isTaken);
		const paths = new Set(taken.map(({ path }) => path));
		const restore = [
			"restore",
			`--source=${span.result}`,
			"--pathspec-from-file=-",
			"--pathspec-file-nul"
		];
		if (paths.size > 0) await inTree.output(restore, { input: [...paths].join("\0") });
		if (oldTests) await restoreRunnerSettings(change, taken, tree);
		const packages = node_path.default.join(repo.places.workTree ?? repo.places.gitDir, "node_modules");
		if (node_fs.default.existsSync(packages)) node_fs.default.symlinkSync(packages, node_path.default.join(scratch, "node_modules"), "junction");
		const cwd = node_path.default.join(tree, repo.places.prefix);
		node_fs.default.mkdirSync(cwd, { recursive: true });
		const files = require_wording.counted(paths.size, oldTests ? "other changed file" : "changed test file");
		say(`Running ${oldTests ? "the tests" : "on the code"} of ${require_wording.shortOid(span.base)}, with ${files}.`);
		const env = {
			...process.env,
			PWD: cwd,
			GIT_DIR: void 0,
			GIT_WORK_TREE: void 0,
			GIT_INDEX_FILE: void 0
		};
		journal.interrupt.throwIfAborted();
		const { status, fault } = await runCommand(command, cwd, env);
		if (fault !== void 0) say(`The command could not be started: ${fault}`);
		const reports = (await inTree.output([
			"ls-files",
			"-z",
			"--others",
			"--modified",
			"--exclude=node_modules"
		])).split("\0").filter((file) => !paths.has(file) && isReport(node_path.default.join(tree, file)));
		if (outDir !== void 0 && fault === void 0) say(copyOut(journal, reports, tree, outDir));
		else if (reports.length > 0) say(`These reports were removed with the temporary worktree: ${require_wording.listed(reports)}. To keep them, add --out-dir DIR.`);
		return status;
	} finally {
		await git.attempt([
			"worktree",
			"remove",
			"--force",
			"--force",
			tree
		]);
		require_ask.removeTemporaryFolder(scratch);
	}
}
async function restoreRunnerSettings({ repo }, writes, tree) {
	for (const { path: file, oldMode, newMode, oldOid, newOid } of writes) {
		const merge = runnerMergeFor(file);
		if (!merge || !require_wording.isRegularFile(oldMode) || !require_wording.isRegularFile(newMode)) continue;
		const [now, base] = [require_wording.decodeText(await repo.readBlob(newOid)), require_wording.decodeText(await repo.readBlob(oldOid))];
		node_fs.default.writeFileSync(node_path.default.join(tree, file), merge(now, base));
	}
}
function isReport(file) {
	if (!file.endsWith(".xml") || !node_fs.default.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
	return node_fs.default.readFileSync(file).includes("<testsuite");
}
function copyOut(journal, reports, tree, outDir) {
	if (reports.length === 0) throw require_wording.refusal("The command wrote no test report into the worktree.", "Have the runner write JUnit XML to a relative path, or leave out --out-dir.");
	for (const file of reports) {
		const copy = node_path.default.resolve(outDir, file);
		if (node_fs.default.lstatSync(copy, { throwIfNoEntry: false })) throw require_wording.refusal("This file exists, and --out-dir overwrites nothing.", "Remove it, or give --out-dir a folder of its own.", { path: node_path.default.join(outDir, file) });
		journal.write(copy, node_fs.default.readFileSync(node_path.default.join(tree, file)));
	}
	return `Copied to ${outDir}: ${require_wording.listed(reports)}.`;
}

// src/engine/report.ts
const text = require_ask.optional(require_ask.string());
const oid = require_ask.nullable(require_ask.string());
const excerpt = require_ask.optional(require_ask.object({
	path: text,
	line: require_ask.int(),
	text: require_ask.string()
}));
const findingSchema = require_ask.object({
	rule: require_ask._enum(Object.keys(require_wording.FINDING_KINDS)),
	severity: require_ask._enum(require_wording.SEVERITIES),
	message: require_ask.string(),
	fix: require_ask.string(),
	path: text,
	line: require_ask.optional(require_ask.int()),
	file: text,
	commit: text,
	role: text,
	criterion: text,
	entry: text,
	command: text,
	before: excerpt,
	after: excerpt,
	isDoubt: require_ask.optional(require_ask.boolean()),
	acceptedBy: text
});
const acceptanceSchema = require_ask.object({
	login: require_ask.string(),
	commit: require_ask.string(),
	by: require_ask._enum(["comment", "review"]),
	paths: require_ask.array(require_ask.string()),
	reason: require_ask.string()
});
const contractSchema = require_ask.object({
	task: require_ask.string(),
	source: text,
	digest: require_ask.string(),
	dod: require_ask.string(),
	plan: require_ask.nullable(require_ask.string()),
	dodScope: require_ask.array(require_ask.string()),
	allowlist: require_ask.nullable(require_ask.array(require_ask.string())),
	deny: require_ask.optional(require_ask.array(require_ask.string())),
	admits: require_ask.optional(require_ask.object({
		files: require_ask.int(),
		of: require_ask.int()
	})),
	trust: require_ask.optional(require_ask._enum(require_wording.TRUST_LEVELS)),
	frozenTrust: require_ask.optional(require_ask._enum(require_wording.TRUST_LEVELS)),
	approvedBy: require_ask.optional(require_ask.array(require_ask.string())),
	isAuthorsOwn: require_ask.optional(require_ask.boolean()),
	issue: require_ask.optional(require_ask.object({
		number: require_ask.int(),
		title: require_ask.string(),
		url: text,
		lastEditor: text
	})),
	spent: require_ask.boolean(),
	anchors: require_ask.object({
		checked: require_ask.int(),
		notChecked: require_ask.int()
	}),
	amendments: require_ask.array(require_ask.object({
		path: require_ask.string(),
		added: require_ask.array(require_ask.string()),
		removed: require_ask.array(require_ask.string())
	}))
});
const testsSchema = require_ask.object({
	status: require_ask._enum([
		"passed",
		"failed",
		"skipped",
		"none"
	]),
	names: require_ask.array(require_ask.string()),
	listed: require_ask.array(require_ask.string())
});
const criterionSchema = require_ask.object({
	id: require_ask.string(),
	task: require_ask.string(),
	text: require_ask.string(),
	line: require_ask.int(),
	status: require_ask._enum(require_wording.CRITERION_STATUSES),
	files: require_ask.array(require_ask.string()),
	touched: require_ask.array(require_ask.string()),
	tests: require_ask.union([require_ask.array(require_ask.string()), testsSchema])
});
const fileSchema = require_ask.object({
	path: require_ask.string(),
	status: require_ask._enum([
		"added",
		"modified",
		"deleted"
	]),
	added: require_ask.optional(require_ask.int()),
	removed: require_ask.optional(require_ask.int()),
	binary: require_ask.optional(require_ask.literal(true)),
	criteria: require_ask.array(require_ask.string()),
	kind: require_ask.optional(require_ask._enum(["test", "contract"])),
	movedFrom: text,
	movedTo: text,
	becomes: require_ask.optional(require_ask._enum([
		"executable",
		"symlink",
		"submodule"
	])),
	newDependencies: require_ask.optional(require_ask.array(require_ask.string()))
});
const roleEventSchema = require_ask.union([
	require_ask.object({
		event: require_ask.literal("role-start"),
		role: require_ask.string(),
		commit: text
	}),
	require_ask.object({
		event: require_ask.literal("role-transition"),
		from: require_ask.string(),
		to: require_ask.string(),
		commit: text
	}),
	require_ask.object({
		event: require_ask.literal("role-violation"),
		role: require_ask.string(),
		path: require_ask.string(),
		commit: text
	})
]);
const phaseSchema$1 = require_ask.object({
	role: require_ask.string(),
	stated: require_ask.boolean(),
	firstCommit: oid,
	subject: require_ask.string(),
	commits: require_ask.int(),
	writes: require_ask.int(),
	violations: require_ask.int()
});
const reportSchema = require_ask.object({
	schema: require_ask.literal(1),
	verdict: require_ask._enum([
		"pass",
		"fail",
		"waived",
		"skipped",
		"error"
	]),
	mode: require_ask._enum(["enforce", "report"]),
	trust: require_ask.nullable(require_ask._enum(require_wording.TRUST_LEVELS)),
	attention: require_ask._default(require_ask.array(require_ask.pick(findingSchema, {
		rule: true,
		path: true,
		line: true,
		message: true
	})), []),
	baseBranch: text,
	base: oid,
	mergeBase: oid,
	head: oid,
	uncommitted: require_ask.boolean(),
	planOnly: require_ask.boolean(),
	changedFiles: require_ask.int(),
	contract: require_ask.nullable(contractSchema),
	otherContracts: require_ask.array(contractSchema),
	approvedBy: require_ask.array(require_ask.string()),
	waiver: require_ask.nullable(require_ask.object({
		login: require_ask.string(),
		commit: require_ask.string(),
		reason: require_ask.string()
	})),
	acceptances: require_ask._default(require_ask.array(acceptanceSchema), []),
	notes: require_ask.array(require_ask.string()),
	findings: require_ask.array(findingSchema),
	criteria: require_ask.array(criterionSchema),
	files: require_ask._default(require_ask.array(fileSchema), []),
	timeline: require_ask.array(phaseSchema$1),
	events: require_ask.array(roleEventSchema)
});

// src/agents/phase/run-log.ts
const statusSchema = require_ask._enum([
	"ok",
	"failed-role",
	"failed-scope",
	"failed-command",
	"error"
]);
const phaseSchema = require_ask.object({
	role: require_ask.string(),
	status: statusSchema,
	task: require_ask.nullable(require_ask.string()),
	digest: require_ask.nullable(require_ask.string()),
	program: require_ask.string(),
	startedAt: require_ask.string(),
	endedAt: require_ask.string(),
	commandStatus: require_ask.int(),
	signal: require_ask.nullable(require_ask.string()),
	writes: require_ask.array(require_ask.string()),
	rejected: require_ask.array(require_ask.object({
		path: require_ask.string(),
		before: require_ask.string()
	})),
	commits: require_ask.array(require_ask.string()),
	findings: require_ask.array(findingSchema)
});
const runLogSchema = require_ask.object({
	schema: require_ask.literal(1),
	status: statusSchema,
	phases: require_ask.array(phaseSchema),
	events: require_ask.array(roleEventSchema)
});
const EMPTY_LOG = {
	schema: 1,
	status: "ok",
	phases: [],
	events: []
};
const MOST_IN_SHORT_LIST = 100;
var RunLog = class {
	file;
	constructor(file) {
		try {
			node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
			node_fs.default.accessSync(node_path.default.dirname(file), node_fs.default.constants.W_OK);
		} catch (error) {
			const message = `The run log cannot be written: ${require_wording.messageOf(error)}`;
			throw require_wording.refusal(message, "Name another with --report.", { path: file });
		}
		this.file = node_path.default.resolve(file);
	}
	recentPhases() {
		const count = this.#countAside();
		const { phases } = logAt(this.file).read();
		try {
			return count === 0 ? phases : [...logAt(this.#aside(count)).read().phases, ...phases];
		} catch {
			return phases;
		}
	}
	append(phase) {
		return logAt(this.file).update((log) => {
			const earlier = log.phases.at(-1)?.role;
			const isFull = (candidate) => Buffer.byteLength(require_cli_main.renderJson(candidate)) > require_wording.limitOf("logBytes");
			const full = [];
			let next = withPhase(log, phase, earlier);
			if (earlier !== void 0 && isFull(next)) {
				full.push(log);
				next = withPhase(EMPTY_LOG, phase, earlier);
			}
			if (isFull(next)) {
				full.push(next);
				next = withPhase(EMPTY_LOG, shortened(phase), earlier);
			}
			const files = full.map((old) => {
				const file = this.#aside(this.#countAside() + 1);
				require_text.writeAtomically(file, require_cli_main.renderJson(old));
				return file;
			});
			Object.assign(log, next);
			return files;
		});
	}
	#aside(number) {
		const { dir, name, ext } = node_path.default.parse(this.file);
		return node_path.default.join(dir, `${name}.${number}${ext}`);
	}
	#countAside() {
		let count = 0;
		while (node_fs.default.existsSync(this.#aside(count + 1))) count++;
		return count;
	}
};
function isPartOfLog(file, log) {
	if (log === void 0) return false;
	const whole = file.replace(/\.\d+\.tmp$/, "");
	return whole === log || whole.replace(/\.\d+(?=(\.[^./]+)?$)/, "") === log;
}
function logAt(file) {
	return new require_text.StateFile(file, runLogSchema, EMPTY_LOG, null);
}
function withPhase(log, phase, from) {
	const { role, status, findings } = phase;
	const events = [...log.events];
	if (from !== void 0 && from !== role) events.push({
		event: "role-transition",
		from,
		to: role
	});
	events.push({
		event: "role-start",
		role
	});
	for (const { rule, path = "" } of findings) if (rule === "role-violation") events.push({
		event: "role-violation",
		role,
		path
	});
	return {
		...log,
		status,
		phases: [...log.phases, phase],
		events
	};
}
function shortened(phase) {
	const first = (list) => list.slice(0, MOST_IN_SHORT_LIST);
	const { writes, rejected, commits, findings } = phase;
	return {
		...phase,
		writes: first(writes),
		rejected: first(rejected),
		commits: first(commits),
		findings: first(findings)
	};
}

// src/agents/phase/writes.ts
async function findPhaseWrites(repo, span, [before, after], log) {
	const inTree = (await require_ask.diffTrees(repo, before.tree, after.tree)).filter(({ path }) => !isPartOfLog(path, log));
	const isAbsentFrom = (treeish) => async (change) => !await holds(repo, treeish, change);
	const [start = span.base, head] = [tipOf(before), tipOf(after)];
	if (head === void 0 || !hasMoved(before, after)) return {
		lasting: inTree,
		undone: [],
		uncommitted: await require_wording.filterAsync(inTree, isAbsentFrom(head)),
		commits: []
	};
	const { automatic, gained, wentBack } = await findFromBase(repo, span.base, start, [before, after]);
	const inherited = new Set([...automatic, ...gained].map(versionOf));
	const automaticAt = new Map(automatic.map((change) => [change.path, change]));
	const isOwn = async (change) => !inherited.has(versionOf(change)) && !(after.open?.conflicts.has(change.path) && await isSameConflict(repo, change, automaticAt.get(change.path)));
	const ownInTree = await require_wording.filterAsync(inTree, isOwn);
	const inHead = await require_wording.filterAsync(await require_ask.diffTrees(repo, start, head), isAbsentFrom(before.tree));
	const leftOut = await require_wording.filterAsync(wentBack ? [] : automatic.map(reversed), (undoing) => holds(repo, after.tree, undoing));
	const own = [...await require_wording.filterAsync([...leftOut, ...inHead], isOwn), ...ownInTree];
	const lasting = new Map(own.map((change) => [change.path, change]));
	const commits = await require_ask.readLog(repo, [
		"--diff-merges=off",
		"--reverse",
		head,
		`^${start}`,
		`^${span.base}`
	]);
	const earlier = new Set(span.commits.flatMap(({ writes }) => writes.map(versionOf)));
	const passing = await require_wording.filterAsync(commits.flatMap(({ writes }) => writes.filter((write) => !earlier.has(versionOf(write)))), isAbsentFrom(before.tree));
	return {
		lasting: [...lasting.values()],
		undone: [...new Map(passing.filter(({ path }) => !lasting.has(path)).map((change) => [change.path, change])).values()],
		uncommitted: await require_wording.filterAsync(ownInTree, isAbsentFrom(head)),
		commits: commits.map(({ oid }) => oid)
	};
}
function hasMoved(before, after) {
	return before.head !== after.head || before.open !== void 0 || after.open !== void 0;
}
function tipOf({ head, open }) {
	return open?.rebase?.tip ?? head;
}
function reversed({ path, oldMode, oldOid, newMode, newOid }) {
	return {
		path,
		oldMode: newMode,
		oldOid: newOid,
		newMode: oldMode,
		newOid: oldOid
	};
}
function versionOf({ path, newMode, newOid }) {
	return newMode + newOid + path;
}
async function holds(repo, treeish, { path, newMode, newOid }) {
	const entry = treeish === void 0 ? void 0 : await repo.entryAt(treeish, path);
	return entry && entry.mode !== require_wording.MODE.folder ? entry.mode === newMode && entry.oid === newOid : newMode === require_wording.MODE.absent;
}
async function findFromBase(repo, base, tip, [before, after]) {
	const shared = async (one, ...others) => (await repo.git.attempt([
		"merge-base",
		one,
		...others
	])).stdout.trim() || tip;
	const sidesOf = async ({ head = base, open }) => {
		const taken = await shared(base, head, ...open?.merging ?? []);
		return open?.rebase ? [taken, await shared(tip, open.rebase.reached ?? taken)] : [tip, taken];
	};
	const [was, now] = [await sidesOf(before), await sidesOf(after)];
	if (was.join() === now.join()) return {
		automatic: [],
		gained: [],
		wentBack: false
	};
	const merged = ([ours, theirs]) => require_merges.automaticMerge(repo, ours, theirs);
	const [from, to] = [await shared(base, ...was), await shared(base, ...now)];
	const kept = await shared(from, to);
	return {
		automatic: await require_ask.diffTrees(repo, await merged(was), await merged(now)),
		gained: await require_ask.diffTrees(repo, kept, to),
		wentBack: kept !== from
	};
}
async function isSameConflict(repo, one, other) {
	if (one.newMode !== other?.newMode || !require_wording.isRegularFile(one.newMode)) return false;
	const unnamed = async ({ newOid }) => (await repo.readBlob(newOid)).toString("latin1").replace(/^([<|>]{7,}) .*/gm, "$1");
	return await unnamed(one) === await unnamed(other);
}
async function baseAfterPhase(repo, before, named) {
	const name = named ?? await require_ask.findDefaultBase(repo);
	if (name === void 0 || await repo.findCommit(name) === before) return before;
	const ref = (await repo.git.attempt([
		"rev-parse",
		"--symbolic-full-name",
		await repo.qualify(name) ?? name
	])).stdout.trim();
	if (!ref.startsWith("refs/remotes/")) return before;
	const moves = await repo.git.lines([
		"log",
		"--walk-reflogs",
		"--no-show-signature",
		"--format=%H %gs",
		ref,
		"--"
	]);
	const start = moves.findIndex((move) => move.startsWith(before));
	const since = start < 0 ? moves : moves.slice(0, start);
	return since.every((move) => /^\w+ (fetch|pull)\b(?!.* \.[ /])/.test(move)) ? since[0]?.split(" ")[0] ?? before : before;
}

// src/agents/phase/conclude.ts
async function conclude(repo, start, end, request) {
	const { change, inForce, role, takeSnapshot, before, logInTree } = start;
	const { span } = change;
	const judgement = {
		status: "error",
		writes: [],
		rejected: [],
		commits: [],
		findings: []
	};
	try {
		const after = await takeSnapshot(repo);
		const base = hasMoved(before, after) ? await baseAfterPhase(repo, span.base, request.base) : span.base;
		const writes = await findPhaseWrites(repo, {
			...span,
			base
		}, [before, after], logInTree);
		judgement.writes = writes.lasting.map((write) => write.path);
		judgement.commits = writes.commits;
		judgement.findings = await findFaults(repo, start, writes);
		const failed = new Set(judgement.findings.filter(({ severity }) => severity === "error").map((one) => one.path));
		judgement.rejected = writes.lasting.flatMap((write) => failed.has(write.path) ? {
			path: write.path,
			before: write.oldOid
		} : []);
		await start.edits.end(change.layout.classify(writes.lasting), failed);
		const status = statusOf(require_wording.exitCodeForFindings(judgement.findings), end);
		const commits = request.commit && status === "ok";
		if (commits && after.open) start.notes.push(`--commit made no commit, since a ${after.open.name} is unfinished. The phase's writes are in the working tree: git status says how to go on.`);
		else if (commits && writes.uncommitted.length > 0) judgement.commits.push(await require_text.commitPaths(repo, after.head, writes.uncommitted.map(({ path }) => path), commitMessage(inForce.at(-1), role, request.task)));
		return {
			...judgement,
			status
		};
	} catch (error) {
		return {
			...judgement,
			findings: [...judgement.findings, require_wording.asRefusal(error).toFinding()]
		};
	}
}
function statusOf(exitCode, end) {
	if (exitCode === require_wording.EXIT.role) return "failed-role";
	if (exitCode !== require_wording.EXIT.pass) return "failed-scope";
	return end.status === 0 ? "ok" : "failed-command";
}
function commitMessage(inForce, role, namedTask) {
	const oneLine = (text) => text.replace(/\s+/g, " ");
	return `${inForce ? `${oneLine(inForce.contract.task)}: ${role.name} phase` : `Run the ${role.name} phase`}\n\nMnm-Role: ${role.name}\n${namedTask === void 0 ? "" : `Mnm-Task: ${oneLine(namedTask)}\n`}`;
}
async function findFaults(repo, start, writes) {
	const { inForce, role, before, leftovers, absence } = start;
	const change = {
		...start.change,
		repo
	};
	const { layout, span } = change;
	const takesBack = async (write) => await holds(repo, span.mergeBase, write) && (before.open?.conflicts.has(write.path) === true || holds(repo, before.head, {
		path: write.path,
		newMode: write.oldMode,
		newOid: write.oldOid
	}));
	const clearsLeftover = ({ path, newOid }) => role.powers.kinds.length > 0 && leftovers.get(path) === newOid;
	const lasting = layout.classify(writes.lasting).filter((write) => !clearsLeftover(write));
	const takenBack = new Set(await require_wording.filterAsync(lasting, takesBack));
	const undone = layout.classify(writes.undone).map((write) => ({
		...write,
		isTakenBack: true
	}));
	const findings = await judgePhase(change, {
		inForce: absence ? [] : inForce,
		absence
	}, role, [...lasting.map((write) => ({
		...write,
		isTakenBack: takenBack.has(write)
	})), ...undone]);
	const undonePaths = new Set(undone.map(({ path }) => path));
	const harmless = {
		severity: "warning",
		fix: "Nothing to do: a later commit of the phase undid it."
	};
	return findings.map((finding) => undonePaths.has(finding.path) ? {
		...finding,
		...harmless
	} : finding);
}

// src/agents/phase/leftovers.ts
function findLeftovers(phases, { net }, inForce) {
	const leftovers = /* @__PURE__ */ new Map();
	for (const { task, writes, rejected } of phases) {
		const isOfTask = task === (inForce?.contract.task ?? null);
		const formerOids = new Map(isOfTask ? rejected.map(({ path, before }) => [path, before]) : []);
		for (const path of writes) {
			const before = formerOids.get(path);
			if (before === void 0 || !net.has(path)) leftovers.delete(path);
			else if (!leftovers.has(path)) leftovers.set(path, before);
		}
	}
	return leftovers;
}
const branchSchema = require_ask.object({
	unjudged: require_ask.optional(require_ask.object({
		role: require_ask.string(),
		files: require_ask.record(require_ask.string(), require_ask.string())
	})),
	rejected: require_ask.record(require_ask.string(), require_ask.object({
		before: require_ask.string(),
		after: require_ask.string()
	}))
});
var ContractEdits = class {
	change;
	branch;
	#file;
	constructor(change, branch) {
		this.change = change;
		this.branch = branch;
		const file = require_text.statePath(change.repo.places.gitDir, "contract-edits.json");
		this.#file = new require_text.StateFile(file, require_ask.record(require_ask.string(), branchSchema), {});
	}
	async find(tree) {
		const { repo, net, layout, policy } = this.change;
		const { unjudged, rejected = {} } = this.#file.read()[this.branch] ?? {};
		const oidOf = async (path) => (await repo.entryAt(tree, path))?.oid ?? "0".repeat(tree.length);
		for (const path of unjudged ? Object.keys({
			...unjudged.files,
			...this.#changed()
		}) : []) {
			const write = net.get(path) ?? {
				path,
				kind: layout.kindOf(path),
				oldOid: ""
			};
			const [before, after] = [unjudged?.files[path] ?? write.oldOid, await oidOf(path)];
			const isBasesVersion = !net.has(path) && !/^0+$/.test(after);
			if (before !== after && !isBasesVersion && !policy.roles.find(unjudged?.role ?? "")?.mayWrite(write)) reject(rejected, path, before, after);
		}
		if (unjudged) await this.#update((state) => Object.assign(state, {
			rejected,
			unjudged: void 0
		}));
		const edits = /* @__PURE__ */ new Map();
		for (const [path, { before, after }] of Object.entries(rejected)) if (after !== before && after === await oidOf(path)) edits.set(path, before);
		return edits;
	}
	begin(role) {
		return this.#update((state) => state.unjudged = {
			role: role.name,
			files: this.#changed()
		});
	}
	end(writes, failed) {
		return this.#update((state) => {
			delete state.unjudged;
			for (const { path, oldOid, newOid } of writes.filter(isPlanning)) if (failed.has(path)) reject(state.rejected, path, oldOid, newOid);
			else Reflect.deleteProperty(state.rejected, path);
		});
	}
	#changed() {
		return Object.fromEntries([...this.change.net.values()].filter(isPlanning).map(({ path, newOid }) => [path, newOid]));
	}
	async #update(alter) {
		if (await (0, node_fs_promises.access)(this.change.repo.places.gitDir, node_fs_promises.constants.W_OK).catch(() => true)) return;
		await this.#file.update((branches) => {
			const state = branches[this.branch] ??= { rejected: {} };
			alter(state);
			if (!state.unjudged && Object.keys(state.rejected).length === 0) Reflect.deleteProperty(branches, this.branch);
		});
	}
};
function isPlanning({ kind }) {
	return kind === "planning" || kind === "test-record";
}
function reject(rejected, path, before, after) {
	const earlier = rejected[path];
	rejected[path] = {
		before: earlier?.after === before ? earlier.before : before,
		after
	};
}

// src/agents/phase/snapshots.ts
async function beginSnapshots(repo) {
	const index = require_ask.withPrivateIndex(repo);
	const entries = (await index.output([
		"ls-files",
		"-v",
		"-z"
	])).split("\0");
	const assumed = entries.filter((entry) => /^[a-z]/.test(entry));
	const skipped = entries.filter((entry) => /^s/i.test(entry) && node_fs.default.existsSync(node_path.default.join(index.folder, entry.slice(2))));
	for (const [flag, flagged] of [["--no-assume-unchanged", assumed], ["--no-skip-worktree", skipped]]) {
		const input = flagged.map((entry) => `${entry.slice(2)}\0`).join("");
		if (input !== "") await index.output([
			"update-index",
			flag,
			"-z",
			"--stdin"
		], { input });
	}
	const excludes = await freezeExcludes(repo);
	return async (current) => {
		const head = (await index.attempt([
			"rev-parse",
			"--verify",
			"--quiet",
			"HEAD"
		])).stdout.trim();
		let tree = await require_ask.snapshotTree(index);
		const hidden = await findHiddenFiles(current, index, tree, excludes);
		if (hidden.length > 0) {
			await index.output([
				"update-index",
				"--add",
				"-z",
				"--stdin"
			], { input: `${hidden.join("\0")}\0` });
			tree = await require_ask.snapshotTree(index);
		}
		return {
			tree,
			head: head === "" ? void 0 : head,
			open: await require_ask.findOpenOperation(current)
		};
	};
}
async function freezeExcludes({ git, places }) {
	const usual = node_path.default.join(process.env.XDG_CONFIG_HOME || node_path.default.join(node_os.default.homedir(), ".config"), "git", "ignore");
	const [global = usual] = await git.lines([
		"config",
		"--path",
		"--default",
		usual,
		"core.excludesFile"
	]);
	const files = [node_path.default.resolve(git.folder, global), node_path.default.join(places.commonDir, "info", "exclude")];
	const copy = node_path.default.join(places.scratch, "excludes");
	for (const file of files) node_fs.default.appendFileSync(copy, node_fs.default.existsSync(file) ? `${node_fs.default.readFileSync(file, "utf8")}\n` : "");
	return copy;
}
async function findHiddenFiles(repo, index, tree, excludes) {
	const rules = [
		"--exclude-per-directory=.gitignore",
		`--exclude-from=${excludes}`,
		"--exclude=!.gitignore"
	];
	const hidden = [];
	for (const file of (await index.output([
		"ls-files",
		"--others",
		"-z",
		...rules
	])).split("\0").filter(Boolean)) {
		const { dir, base } = node_path.default.posix.parse(file);
		if (!(base === ".gitignore" && dir !== "" && !await repo.entryAt(tree, dir))) hidden.push(file);
	}
	return hidden;
}

// src/agents/phase/guard.ts
const EXIT_BY_STATUS = {
	error: require_wording.EXIT.error,
	"failed-role": require_wording.EXIT.role,
	"failed-scope": require_wording.EXIT.scope
};
function guardPhase(request) {
	return require_ask.withRepository(require_ask.Repository.open(request.folder), async (repo) => {
		const change = await require_ask.changeSoFar(repo, request);
		const role = require_wording.requireRole(change.policy, request.role);
		const log = new RunLog(request.report ?? require_text.statePath(repo.places.gitDir, "run.json"));
		const takeSnapshot = await beginSnapshots(repo);
		const before = await takeSnapshot(repo);
		const edits = new ContractEdits(change, (await repo.git.attempt([
			"symbolic-ref",
			"-q",
			"HEAD"
		])).stdout.trim());
		const edited = await edits.find(before.tree);
		const asItStands = await resolveFor(change, role, "phase");
		const leftovers = new Map([...findLeftovers(log.recentPhases(), change, asItStands?.inForce.at(-1)), ...edited]);
		const resolution = asItStands?.amendments.some((amendment) => leftovers.has(amendment.path)) ? await resolveFor(change, role, "retriedPhase") : asItStands;
		const inForce = resolution?.inForce ?? [];
		const absence = whyUnfit(change, resolution, [...edited.keys()]);
		const logInTree = require_ask.pathWithin(require_ask.requireWorkTree(repo), require_ask.follow(log.file));
		const notes = absence ? [] : notesOnContract(change, resolution, role);
		const start = {
			change,
			inForce,
			role,
			leftovers,
			absence,
			edits,
			notes,
			logInTree,
			takeSnapshot,
			before
		};
		await edits.begin(role);
		const startedAt = (/* @__PURE__ */ new Date()).toISOString();
		const env = {
			...process.env,
			MNM_GATE_ROLE: role.name,
			MNM_GATE_TASK: request.task ?? process.env.MNM_GATE_TASK
		};
		const end = await runCommand(request.command, request.folder, env);
		if (end.fault !== void 0) notes.unshift(`The command could not be started: ${end.fault}`);
		if (logInTree !== void 0 && !logInTree.startsWith(".git/") && !await require_text.isIgnored(repo.git, logInTree)) notes.push(`git does not ignore the run's log, ${logInTree}, so mnm-gate check will count it as a write.`);
		const judgement = await require_ask.withRepository(Promise.resolve(new require_ask.Repository(repo.git, repo.places)), (fresh) => conclude(fresh, start, end, request));
		const { task = null, digests: [digest = null] = [] } = inForce.at(-1)?.contract ?? {};
		const ran = {
			program: request.command[0] ?? "",
			startedAt,
			endedAt: (/* @__PURE__ */ new Date()).toISOString()
		};
		const ended = {
			commandStatus: end.status,
			signal: end.signal
		};
		const phase = {
			role: role.name,
			task,
			digest,
			...ran,
			...ended,
			...judgement
		};
		for (const file of await log.append(phase)) notes.push(`The run's log was full, so part of it is now in ${file}`);
		notes.push(...notesOnDirt(change, phase, leftovers, request.commit));
		const blocks = change.policy.mode === "enforce" || phase.status === "error" && request.commit;
		const ownExit = blocks ? EXIT_BY_STATUS[phase.status] : void 0;
		if (!blocks && phase.status in EXIT_BY_STATUS) notes.push("The policy has mode: report, so this does not block.");
		if (ownExit === void 0 && end.signal) dieOf(end.signal);
		return {
			lines: describePhase(phase, notes, log.file),
			exitCode: ownExit ?? end.status
		};
	});
}
async function resolveFor(change, role, stance) {
	try {
		return (await require_ask.findBounds(change, stance)).resolution;
	} catch (error) {
		if (needsScope(role) && change.policy.mode === "enforce" || !(error instanceof require_wording.Refusal)) throw error;
		return;
	}
}
function whyUnfit({ layout }, resolution, edited) {
	const contracts = resolution?.inForce.map(({ contract }) => contract) ?? [];
	const isOwn = (path) => layout.isContract(path) && (contracts.length === 0 || contracts.some(({ documents, folder }) => documents.includes(path) || node_path.posix.dirname(path) === folder));
	const unfit = edited.filter((path) => isOwn(path) && !resolution?.amendments.some((one) => one.path === path && one.status === "refused"));
	if (unfit.length === 0) return void 0;
	return {
		message: `No contract is in force: ${require_wording.listed(unfit)} changed in a phase whose role may not write it.`,
		fix: "Restore it, or write it anew in a planner's phase."
	};
}
function needsScope({ powers, allow }) {
	return powers.kinds.includes("test") || allow.patterns.length > 0;
}
function notesOnContract(change, resolution, role) {
	if (!needsScope(role)) return [];
	const { inForce = [], amendments = [], absence } = resolution ?? {};
	if (inForce.length === 0) return [`Only the role and the protected files were checked. ${absence?.message ?? ""}`];
	const documents = inForce.flatMap(({ contract }) => [contract.path, contract.plan?.path]);
	const amended = amendments.flatMap(({ path, status }) => status === "refused" ? path : []);
	const uncommitted = require_ask.uncommittedWrites(change).flatMap(({ path }) => documents.includes(path) && !amended.includes(path) ? path : []);
	return [...about(amended, "Changed since it was frozen", "The pull request's check needs it restored or approved."), ...about(uncommitted, "Not committed", "The pull request's check needs the contract committed before the work.")];
}
function notesOnDirt(change, { status, writes }, leftovers, commit = false) {
	const own = new Set(writes);
	const rejected = [...leftovers.keys()].filter((path) => !own.has(path));
	const dirt = require_ask.uncommittedWrites(change).flatMap(({ path, kind }) => require_wording.isProduct(kind) && !own.has(path) && !leftovers.has(path) ? path : []);
	return [
		...about(rejected, "Rejected in an earlier phase, and still there", "The pull request's check will see it."),
		...commit && status === "ok" ? about(dirt, "Changed before this phase", "--commit does not commit these files, so commit them yourself.") : [],
		...commit && status !== "ok" ? ["--commit made no commit."] : []
	];
}
function about(names, what, consequence) {
	return names.length > 0 ? [`${what}: ${require_wording.listed(names)}. ${consequence}`] : [];
}
function describePhase({ role, status, writes, commits, findings }, notes, log) {
	const committed = commits.length > 0 ? `, committed as ${commits.map(require_wording.shortOid).join(", ")}` : "";
	return [
		`mnm-gate: the ${role} phase is ${status}: ${require_wording.counted(writes.length, "file")} written${committed}.`,
		...require_text.findingLines(findings),
		...notes,
		...status === "ok" ? [] : [`Nothing was reverted. The run's log is ${log}`]
	];
}

// src/agents/setup/instructions.ts
function packageAddress(action) {
	return `git+https://github.com/${action.replace("@", ".git#")}`;
}
function instructionsFor(habits) {
	return `## Working under mnm-gate

The check \`mnm-gate\` judges an agent's pull request here. Run \`mnm-gate check\` before you push, and do what its fixes say.
If the command is missing, install it: \`npm install --global --allow-git=root "${packageAddress(habits.action)}"\`

- Never skip, delete or weaken a test or a check to make it pass. If one has to change, say why in the pull request.
- In the pull request's description, claim only what the change does.
${habits.readsIssues ? LINK_THE_ISSUE : ""}
${adviceOnContracts(habits)}`;
}
const LINK_THE_ISSUE = `- If the work has an issue, link it with \`Fixes #NUMBER\`, and keep to its criteria, its scope and what it says not to touch.
`;
function adviceOnContracts({ requiresContract, tools }) {
	if (tools.length === 0) return requiresContract ? WITH_A_CONTRACT : WITH_NO_CONTRACT;
	const plan = `a plan, written with ${tools.join(" or ")}`;
	return `${requiresContract ? `Each pull request needs ${plan}, and is held to it.` : `Work that has ${plan}, is held to it. Other work needs none.`}

- In the plan, name each file that a step writes, by its path from the root. Commit the plan before or with the work.
- \`mnm-gate tasks\` lists the plans, and \`mnm-gate show --task TASK\` prints what one grants.
- \`mnm-gate why PATH\` says whether a path may be written. If the work needs another path, add it to the plan, and say why
  in the pull request: a person may have to approve it.
- Tick a step only when its work is in the change.
- If the change leaves the plan's own files alone, end each commit with the line \`Mnm-Task: TASK\`.
`;
}
const WITH_NO_CONTRACT = `You need not write a contract. If you are given a task that \`mnm-gate tasks\` lists, \`mnm-gate show --task TASK\` prints its
criteria and the paths that it may write. Keep to those, and end each commit with the line \`Mnm-Task: TASK\`.
`;
const WITH_A_CONTRACT = `Each pull request needs a contract under \`${require_wording.ROOT_FOLDER}/\`: its criteria, and the paths that it may write.

- \`mnm-gate tasks\` lists the tasks. If yours is there, \`mnm-gate show --task TASK\` prints its contract.
- If not, start it on a new branch, before you commit any work. Give each criterion the files that will serve it, its tests
  too: \`mnm-gate start TASK --criterion "A result that can be checked." --for PATH --commit\`
- Write only inside the scope. \`mnm-gate why PATH\` says whether a path may be written.
- If the task needs another path, run \`mnm-gate amend --allow PATH --for CRITERION_ID --commit\`, and say why in the pull
  request. Once the contract is merged or work is committed, a person must approve that. Never edit the contract or an
  anchored test by hand.
- End each commit of work with the line \`Mnm-Task: TASK\`, since a squash merge forgets the branch's name.
`;

// src/agents/setup/workflow-templates.ts
const ALL_EVENTS = `on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  issue_comment:
  merge_group:
`;
const TEST_EVENTS = `# Add no other event here: GitHub looks for the required checks in this workflow's newest run.
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  merge_group:
`;
const ISSUES_PERMISSION = "      issues: read # read the issue that the pull request closes\n";
const UNLESS_PLAIN_COMMENT = `github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm')))`;
const GREEN_ON_COMMENTS = `# A comment's run belongs to the default branch, which must not turn red.
        continue-on-error: \${{ github.event_name == 'issue_comment' }}`;
function plainWorkflow(action) {
	return `name: mnm-gate

${ALL_EVENTS}
permissions: {}

jobs:
  mnm-gate:
    # Skips only comments that hold no command. Skip nothing else: a skipped check counts as passed.
    if: >-
      ${UNLESS_PLAIN_COMMENT}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands; with write, a command also gets a reaction
${ISSUES_PERMISSION}      checks: write # show more than ten annotations
      actions: write # re-run the check after an approval or a command
    steps:
      - uses: ${action}
        ${GREEN_ON_COMMENTS}
`;
}
function workflowWithTests(action, { lines, reports }) {
	return `name: mnm-gate

${TEST_EVENTS}
permissions: {}

jobs:
  tests:
    name: mnm-gate tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # this job runs the pull request's code, so grant it nothing more
    outputs:
      old-tests: \${{ steps.old-tests.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # the base's tests are run too
      - name: Run the tests
        run: &tests |
${lines.map((line) => `          ${line}\n`).join("")}      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: \${{ !cancelled() }}
        with:
          name: test-results
          path: "${reports}"
          if-no-files-found: error
          overwrite: true
      - uses: ${action.replace("@", "/setup@")}
      - name: Run the base's tests on the new code, if the change edits or removes a test
        env:
          BASE: \${{ github.event.merge_group.base_sha || 'HEAD^' }}
          TESTS: *tests
        # They may well fail, or even hang. The gate's job reports the failures that matter.
        timeout-minutes: 10
        continue-on-error: true
        run: >-
          mnm-gate baseline --old-tests --if-edited --base "$BASE" --head HEAD --out-dir "$RUNNER_TEMP/old-tests"
          -- bash -ec "$TESTS" || true
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        id: old-tests
        with:
          name: old-tests
          path: \${{ runner.temp }}/old-tests
          if-no-files-found: ignore
          overwrite: true

  mnm-gate:
    name: mnm-gate
    needs: tests
    # A skipped check counts as passed, so this job runs whatever became of the tests.
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands
${ISSUES_PERMISSION}      checks: write # show more than ten annotations
      actions: read # see whether another run of the check is out of date
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: test-results*
          path: \${{ runner.temp }}/test-results
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        if: needs.tests.outputs.old-tests
        with:
          name: old-tests
          path: \${{ runner.temp }}/old-tests
      - uses: ${action}
        with:
          results: \${{ runner.temp }}/test-results
          old-test-results: \${{ needs.tests.outputs.old-tests && format('{0}/old-tests', runner.temp) || '' }}
          tests-outcome: \${{ needs.tests.result }}
`;
}
function rerunWorkflow(action, gateFile) {
	return `name: mnm-gate re-run

# These events can change the verdict, but not what the tests say. So only the gate's job is run again, on the results
# that it already has. Do not make this job a required check.
on:
  pull_request:
    types: [edited, labeled, unlabeled]
  pull_request_review:
  issue_comment:

permissions: {}

jobs:
  rerun:
    name: mnm-gate re-run
    # Skips reviews that only comment, comments that hold no command, and what mnm-gate-forks.yml answers.
    if: >-
      github.event.review.state != 'commented' && !github.event.pull_request.head.repo.fork &&
      (${UNLESS_PLAIN_COMMENT})
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: read # find the head commit; with write, a command also gets a reaction
      actions: write # re-run the gate's job
    steps:
      - uses: ${action}
        ${GREEN_ON_COMMENTS}
        with:
          rerun: ${JSON.stringify(gateFile)}
`;
}
function forksWorkflow(action, gateFile) {
	return `name: mnm-gate re-run for forks

# Does the work of "mnm-gate re-run" on a fork's pull request, where that workflow's token is read-only.
# Delete this file if you take no pull requests from forks. Add no step that checks out or runs their code.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [mnm-gate re-run]
    types: [completed]

permissions: {}

jobs:
  rerun:
    name: mnm-gate re-run for forks
    if: github.event.workflow_run.head_repository.fork && github.event.workflow_run.event != 'issue_comment'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: read # find the pull request
      actions: write # re-run the gate's job
    steps:
      - uses: ${action}
        # This run belongs to the default branch, which must not turn red.
        continue-on-error: true
        with:
          rerun: ${JSON.stringify(gateFile)}
`;
}

// src/agents/setup/old-workflow.ts
const CHANGES$1 = [
	[ALL_EVENTS, TEST_EVENTS],
	[/^# A review's or a comment's run has no test results.*\n# Its jobs have other names.*\n/m, ""],
	[/name: \$\{\{ .* && '(mnm-gate(?: tests)?)' \|\| '(?:no tests|mnm-gate sign-off)' \}\}/g, "name: $1"],
	[/^ +if: github.event_name == 'pull_request' \|\| github.event_name == 'merge_group'\n/m, ""],
	[/ Skips only comments with no command\.\n {4}if: >-\n +always\(\) && .*\n.*'\/mnm'\)\)\)\)\n/, "\n    if: always()\n"],
	[/^ +continue-on-error: \$\{\{ !\(github.event_name == 'pull_request' .*\n/m, ""],
	[/(?<!issues: read.*\n)^(?= {6}checks: write #)/m, ISSUES_PERMISSION]
];
function readsResults(workflow) {
	return /^[^#\n]*\b(?:results|tests-outcome) *:/m.test(workflow);
}
function hearsReviews(workflow) {
	return /^[^#\n]*\bpull_request_review\b/m.test(workflow);
}
function withoutReviews(workflow) {
	const text = workflow.replaceAll("\r\n", "\n");
	if (!text.includes("on:\n  pull_request:\n    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]\n  pull_request_review:\n  issue_comment:\n  merge_group:\n")) return workflow;
	const changed = CHANGES$1.reduce((sofar, [old, now]) => sofar.replace(old, now), text);
	return workflow.includes("\r\n") ? changed.replaceAll("\n", "\r\n") : changed;
}

// src/agents/setup/test-steps.ts
const FOLDER = "test-results";
const REPORT = `${FOLDER}/junit.xml`;
const NODE_INSTALLS = {
	pnpm: ["corepack enable", "pnpm install --frozen-lockfile"],
	yarn: ["corepack enable", "yarn install --frozen-lockfile"]
};
const NODE_RUNNERS = [
	[/\bvitest\b/, (test) => [`${test} --reporter=default --reporter=junit --outputFile.junit=${REPORT}`]],
	[/\bjest\b/, (test) => [
		"npm install --prefix \"$RUNNER_TEMP/reporter\" --ignore-scripts jest-junit@17.0.0",
		`export JEST_JUNIT_OUTPUT_FILE=${REPORT} JEST_JUNIT_ADD_FILE_ATTRIBUTE=true JEST_JUNIT_REPORT_TEST_SUITE_ERRORS=true`,
		`${test} --reporters=default --reporters="$RUNNER_TEMP/reporter/node_modules/jest-junit"`
	]],
	[/\bmocha\b/, (test) => [`${test} --reporter xunit --reporter-option output=${REPORT}`]],
	[/\bnode\b.* --test\b/, (test) => [`export NODE_OPTIONS="--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=${REPORT}"`, test.replace(/ --$/, "")]]
];
function testStepsFor(project) {
	const stacks = require_text.readStack(project).filter(({ testCommand }) => testCommand !== null);
	const known = stacks.map((stack) => stepsOf(stack, project)).find(Boolean);
	const todo = `echo "Edit this step: install what the tests need, and have them write JUnit XML into ${FOLDER}/."`;
	const command = stacks[0]?.testCommand?.replace(/ \(.*/s, "") ?? "exit 1";
	return known ?? {
		...inFolder([todo, command]),
		isWhole: false
	};
}
function stepsOf({ manifest, testCommand }, project) {
	const command = testCommand ?? "";
	if (manifest === "package.json") {
		const [manager = ""] = command.split(" ");
		const npmInstall = [project.has("package-lock.json") ? "npm ci" : "npm install"];
		const install = manager === "npm" ? npmInstall : NODE_INSTALLS[manager];
		const last = command.split(/&&|;/).at(-1) ?? "";
		const run = NODE_RUNNERS.find(([runner]) => runner.test(last))?.[1];
		return install && run && inFolder([...install, ...run(manager === "npm" ? "npm test --" : `${manager} test`)]);
	}
	if (command === "pytest") return inFolder([
		"python3 -m venv \"$RUNNER_TEMP/venv\"",
		`"$RUNNER_TEMP/venv/bin/pip" install ${["pytest", ...[...["requirements.txt", "requirements-dev.txt"].flatMap((file) => project.has(file) ? `-r ${file}` : []), .../^\[(project|build-system)\]/m.test(project.text("pyproject.toml") ?? "") ? ["-e ."] : []]].join(" ")}`,
		`"$RUNNER_TEMP/venv/bin/python" -m pytest --junitxml=${REPORT} --continue-on-collection-errors`
	]);
	if (manifest === "go.mod") return inFolder([`go run gotest.tools/gotestsum@v1.8.2 --junitfile ${REPORT} ./...`]);
	const folder = manifest === "pom.xml" ? "surefire-reports" : manifest.includes("gradle") && "test-results/test";
	return folder ? {
		lines: [command],
		reports: `**/${folder}/TEST-*.xml`,
		isWhole: true
	} : void 0;
}
function inFolder(lines) {
	return {
		lines: [`mkdir -p ${FOLDER}`, ...lines],
		reports: `${FOLDER}/**/*.xml`,
		isWhole: true
	};
}

// src/agents/setup/workflows.ts
const DEFAULT_ACTION = "mnm-gate/mnm-gate@v1";
const GATE_PATH = `${require_ask.WORKFLOWS_FOLDER}/mnm-gate.yml`;
const RERUN_PATH = `${require_ask.WORKFLOWS_FOLDER}/mnm-gate-rerun.yml`;
const FORKS_PATH = `${require_ask.WORKFLOWS_FOLDER}/mnm-gate-forks.yml`;
function planWorkflows(project, options) {
	const { gate, rerun } = findWorkflows(project);
	const path = gate?.path ?? GATE_PATH;
	const existing = project.text(path);
	const action = require_ask.gateActionIn(existing ?? "") ?? options.action ?? "mnm-gate/mnm-gate@v1";
	const tests = options.tests ? testStepsFor(project) : void 0;
	const text = tests ? withTestJob(existing, action, tests) : existing ?? plainWorkflow(action);
	const added = tests && readsResults(text) ? {
		path: RERUN_PATH,
		text: rerunWorkflow(action, node_path.posix.basename(path))
	} : void 0;
	const companion = rerun ?? added;
	const files = /* @__PURE__ */ new Map([[path, text]]);
	if (companion) files.set(companion.path, project.text(companion.path) ?? companion.text);
	const forks = project.text(FORKS_PATH) ?? (added && !rerun ? forksWorkflow(action, node_path.posix.basename(path)) : void 0);
	if (forks !== void 0) files.set(FORKS_PATH, forks);
	const faults = faultsOf({
		path,
		text
	}, companion).map(({ problem, fix }) => `${problem} ${fix}`);
	return {
		files,
		advice: [...tests ? adviceOnTests(tests, {
			path,
			text
		}, action) : [], ...faults]
	};
}
function examineWorkflows(project) {
	const { gate, rerun } = findWorkflows(project);
	return gate ? faultsOf(gate, rerun) : [];
}
function withTestJob(existing, action, tests) {
	const essence = (text) => text.replaceAll("\r", "").replace(ISSUES_PERMISSION, "");
	if (existing === void 0 || essence(existing) === essence(plainWorkflow(action))) return workflowWithTests(action, tests);
	return readsResults(existing) ? withoutReviews(existing) : existing;
}
function faultsOf({ path, text }, rerun) {
	if (!readsResults(text)) return [];
	if (hearsReviews(text)) return [{
		problem: `${path} runs the tests and also runs on reviews, so after a review its required checks may wait for ever.`,
		fix: withoutReviews(text) === text ? `Remove pull_request_review, issue_comment, edited, labeled and unlabeled from its events. mnm-gate init --tests writes ${RERUN_PATH} for them.` : `Run mnm-gate init --tests, which moves reviews, comments, edits and labels to ${RERUN_PATH} and keeps your steps.`
	}];
	if (rerun?.text.includes(node_path.posix.basename(path))) return [];
	return [{
		problem: `Nothing runs the check in ${path} again after a review, a command, an edit or a label.`,
		fix: rerun ? `In ${rerun.path}, set rerun: ${node_path.posix.basename(path)}` : `Run mnm-gate init --tests, which writes ${RERUN_PATH} for that.`
	}];
}
function adviceOnTests(tests, { path, text }, action) {
	if (text !== workflowWithTests(action, tests)) return [`${path} differs from what init would write, so it was kept. To get ${readsResults(text) ? "the one that this release writes" : "the one with a test job"}, remove the file and run this again.`];
	const step = `the step "Run the tests" in ${path}`;
	return [tests.isWhole ? `Check that ${step} installs all that your tests need.` : `Finish ${step}: init could not work out how your tests write JUnit XML, and no task passes until they do.`];
}
function findWorkflows(project) {
	const all = project.list(require_ask.WORKFLOWS_FOLDER).map((name) => `${require_ask.WORKFLOWS_FOLDER}/${name}`).filter(require_ask.isWorkflowPath).map((path) => ({
		path,
		text: project.text(path) ?? ""
	}));
	return {
		gate: all.find(({ text }) => require_ask.isGateWorkflow(text)),
		rerun: all.find(({ text }) => require_ask.isRerunWorkflow(text) && !text.includes("workflow_run"))
	};
}

// src/agents/setup/install.ts
const ACTION_NAME = /^[a-z\d][\w-]*\/[\w.-]+@\w[\w.+/-]*$/i;
function installCommand(action) {
	return `npm install --global --allow-git=root ${packageAddress(action)}`;
}
const INSTALL = installCommand(DEFAULT_ACTION);
function workflowsIn(project) {
	return project.list(require_ask.WORKFLOWS_FOLDER).map((name) => `${require_ask.WORKFLOWS_FOLDER}/${name}`).filter(require_ask.isWorkflowPath);
}
function findAction(project) {
	const gate = workflowsIn(project).map((path) => project.text(path) ?? "").find(require_ask.isGateWorkflow);
	const action = require_ask.gateActionIn(gate ?? "") ?? "";
	return ACTION_NAME.test(action) ? action : DEFAULT_ACTION;
}

// src/agents/setup/copilot-set-up.ts
const STEPS = [
	"jobs",
	"copilot-setup-steps",
	"steps"
];
function copilotSetUpPath(project) {
	return workflowsIn(project).findLast((path) => require_ask.COPILOT_SET_UP.test(path)) ?? `${".github/workflows"}/copilot-setup-steps.yml`;
}
function installsTheCli(workflow = "") {
	return /^[^#\n]*(name: Install|\b(install|add|i) .*?) ?mnm-gate/m.test(workflow);
}
function withInstallStep(action, existing = "") {
	const step = require_ask.installStep(packageAddress(action));
	if (existing.trim() === "") return require_ask.COPILOT_SET_UP_START + step.map((line) => `      ${line}\n`).join("");
	const document = (0, ___packages_yaml_js.parseDocument)(existing);
	const steps = document.getIn(STEPS, true);
	if (installsTheCli(existing) || document.errors.length > 0 || !(0, ___packages_yaml_js.isSeq)(steps) || steps.flow) return existing;
	const [start = 0] = steps.range ?? [];
	const [, end = 0] = steps.items.findLast(___packages_yaml_js.isNode)?.range ?? [];
	const indent = " ".repeat(start - existing.lastIndexOf("\n", start) - 1);
	const lineEnd = existing.includes("\r\n") ? "\r\n" : "\n";
	const text = existing.slice(0, end).replace(/(?<!\n)$/, lineEnd) + step.map((line) => indent + line + lineEnd).join("") + existing.slice(end);
	steps.add(document.createNode((0, ___packages_yaml_js.parse)(step.join("\n"))[0]));
	const result = (0, ___packages_yaml_js.parseDocument)(text);
	return result.errors.length === 0 && (0, node_util.isDeepStrictEqual)(result.toJS(), document.toJS()) ? text : existing;
}

// src/model/parse/json-edits.ts
function nodeAt(text, keys) {
	const root = require_ask.parseTree(text, [], { allowTrailingComma: true });
	return root && require_ask.findNodeAtLocation(root, keys);
}
function eolOf(text) {
	return text.includes("\r\n") ? "\r\n" : "\n";
}
function withValue(text, keys, value) {
	const formattingOptions = typeof value === "string" && nodeAt(text, keys) !== void 0 ? void 0 : {
		insertSpaces: true,
		tabSize: 2,
		eol: eolOf(text)
	};
	return require_ask.applyEdits(text, require_ask.modify(text, keys, value, { formattingOptions }));
}
function withAppended(text, keys, values) {
	if (values.length === 0) return text;
	const items = values.map((value) => JSON.stringify(value));
	const list = nodeAt(text, [...keys]);
	const holder = list ?? nodeAt(text, keys.slice(0, -1));
	if (!holder) throw new Error(`Nothing holds ${keys.join(".")}`);
	const added = list ? items : [`${JSON.stringify(keys.at(-1))}: [${items.join(", ")}]`];
	const insert = (at, more, into = text) => into.slice(0, at) + more + into.slice(at);
	const last = holder.children?.at(-1);
	if (!last) return insert(holder.offset + 1, added.join(", "));
	const end = last.offset + last.length;
	const indent = text.slice(text.lastIndexOf("\n", last.offset) + 1, last.offset);
	const [rest, comma] = /^[ \t]*(,)?[ \t]*(?:\/\/.*|\/\*[^*\n]*\*\/)?(?=\r?\n)/.exec(text.slice(end)) ?? [];
	if (rest === void 0 || indent.trim() !== "") return insert(end, `, ${added.join(", ")}`);
	const lines = added.map((item) => eolOf(text) + indent + item).join(",") + (comma ?? "");
	return insert(end, comma ? "" : ",", insert(end + rest.length, lines));
}

// src/agents/setup/hook-command.ts
const NOT_INSTALLED = `mnm-gate is not installed, so nothing checks this work until its pull request. Keep to AGENTS.md, and install it if you may: ${INSTALL}`;
const RELEASED = /^command -v mnm-gate >\/dev\/null \|\| \{ echo '[^']*'(?: >&2)?; exit \d; \}; mnm-gate hook((?: [\w./=@:-]+)*)(?: \|\| exit 2)?$/;
const RELEASED_FOR_POWERSHELL = /^mnm-gate hook((?: [\w./=@:-]+)*)$/;
function hookCommand(client, moment, ...flags) {
	return lineFor(client, moment, [
		"mnm-gate hook",
		...client.name === "claude" ? [] : [`--client ${client.name}`],
		...flags
	].join(" "));
}
function renewedCommand(client, moment, key, text) {
	const flags = (key === "powershell" ? RELEASED_FOR_POWERSHELL : RELEASED).exec(text)?.[1];
	return flags === void 0 ? text : lineFor(client, moment, `mnm-gate hook${flags}`);
}
function lineFor(client, moment, call) {
	const print = (text = "") => text === "" ? [] : [`printf '${text.trim().replaceAll("\"", "\\042")}'`];
	const warn = `echo '${NOT_INSTALLED}' >&2`;
	const ifMissing = {
		start: [...print(client.tell(NOT_INSTALLED).stdout), "exit 0"],
		tool: [
			...print(client.allow?.({ kind: "other" }).stdout),
			warn,
			"exit 0"
		],
		stop: [warn, "exit 1"]
	}[moment];
	const run = moment === "tool" ? `${call} || exit 2` : call;
	return forEveryShell(`command -v mnm-gate >/dev/null || { ${ifMissing.join("; ")}; }; ${run}`);
}
function forEveryShell(script) {
	return `git --git-dir=none -c "alias.gate=!${script} #" gate \\; exit $LASTEXITCODE; exit $(($? % 127))`;
}

// src/agents/setup/hook-files.ts
const OUR_COMMAND = /mnm-gate\S*"? hook\b/;
function readSettings({ path, syntax }, text) {
	const document = require_ask.parseJson(text, {
		path,
		rule: "evidence-incomplete"
	});
	const { value } = document;
	const onError = (_code, _offset, _length, line) => {
		const message = `Its client reads only ${syntax ?? ""}, and would run none of this file's hooks.`;
		throw require_wording.refusal(message, `Remove the ${syntax === "JSON" ? "comment here, or the " : ""}comma before the closing bracket.`, {
			path,
			line: line + 1
		});
	};
	if (syntax) require_ask.visit(text, { onError }, { disallowComments: syntax === "JSON" });
	const misshapen = (keys, shape) => require_wording.refusal(`${keys.join(".") || "The file"} is not ${shape}.`, `Make it ${shape}, or remove it.`, {
		path,
		line: document.lineOf(keys)
	});
	return {
		value,
		find({ list, value: ours }) {
			let reached = value;
			for (const [depth, key] of list.entries()) {
				if (!require_cli_main.isPayload(reached)) throw misshapen(list.slice(0, depth), "an object");
				if ((reached = reached[key]) === void 0) return void 0;
			}
			if (!Array.isArray(reached)) throw misshapen(list, "a list");
			const isOurs = (item) => require_cli_main.isPayload(item) && item.trigger === ours.trigger && commandsIn(item).length > 0;
			const index = reached.findIndex(isOurs);
			return index === -1 ? void 0 : {
				index,
				value: structuredClone(reached[index])
			};
		}
	};
}
function commandsIn(value) {
	if (typeof value === "string") return OUR_COMMAND.test(value) ? [value] : [];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(commandsIn) : [];
}
function withHooks(file, existing = "") {
	const isBlank = existing.trim() === "";
	if ("script" in file) return isBlank ? file.script : existing;
	let text = isBlank ? `${JSON.stringify(file.seed, void 0, 2)}\n` : existing;
	const settings = readSettings(file, text);
	for (const entry of file.entries) if (!settings.find(entry)) text = withValue(text, [...entry.list, -1], entry.value);
	if ("version" in file.seed && require_cli_main.isPayload(settings.value) && !("version" in settings.value)) text = withValue(text, ["version"], file.seed.version);
	return text;
}
function withRenewedHooks(file, existing = "") {
	if ("script" in file) return digestOf(existing) === file.formerDigest ? file.script : existing;
	if (existing.trim() === "") return existing;
	const settings = readSettings(file, existing);
	return file.entries.reduce((text, entry) => {
		const found = settings.find(entry);
		if (!found) return text;
		const renew = (key, value) => typeof value === "string" ? renewedCommand(entry.client, entry.moment, key, value) : value;
		const renewed = (0, node_util.isDeepStrictEqual)(found.value, entry.former) ? entry.value : JSON.parse(JSON.stringify(found.value), renew);
		return (0, node_util.isDeepStrictEqual)(structuredClone(renewed), found.value) ? text : withValue(text, [...entry.list, found.index], renewed);
	}, existing);
}
function digestOf(script) {
	return require_ask.sha256(script.replace(/NOT_INSTALLED =[^]*?\n\s*export|[\s"',;()]/g, ""));
}

// src/agents/setup/subagents.ts
function subagent(role, description, prompt) {
	return {
		role,
		name: `mnm-${role}`,
		description,
		prompt,
		writes: role === "executor"
	};
}
const SUBAGENTS = [
	subagent("planner", "Plans one task. Give it the output of `mnm-gate brief`, and pipe its reply to `mnm-gate plan accept`.", "You plan, and you write no file. Follow the brief that you are given, and read the code that the task touches.\nReply with one JSON object that fits the brief's schema, with the narrowest allowlist that covers the work."),
	subagent("executor", "Implements one task whose DoD and plan are committed.", `You implement the plan that \`mnm-gate show\` prints: every criterion, and only inside the write scope.
Never edit the DoD, the plan, an anchored test or anything under ${require_ask.PLANS_FOLDER}/. If the plan is too narrow, stop and\nsay which paths it lacks. End each commit message with \`Mnm-Role: executor\` and \`Mnm-Task: TASK\`, and finish with \`mnm-gate check\`.`),
	subagent("critic", "Judges finished work against its DoD. Give it the DoD's path, the diff and the test results.", "You judge, and you write no file. For each criterion of the DoD, say whether it is met and cite the lines that\nshow it. A changed file is not proof. List what is missing, and leave the mending to the executor.")
];
function asMarkdown({ name, description, prompt }, ...keys) {
	return [
		"---",
		`name: ${name}`,
		`description: ${description}`,
		...keys,
		"---",
		"",
		prompt,
		""
	].join("\n");
}

// src/report/contract-text.ts
const LONGEST_CRITERION = 160;
const NO_SCOPE = "no path is listed, so the plan decides";
const INERT_TITLES = {
	scope: "Lines that granted nothing",
	deny: "Lines that denied nothing",
	criteria: "Lines that were not read as criteria"
};
function renderContract(view) {
	return [view, ...view.otherContracts ?? []].map(renderOne).join("\n");
}
function renderOne(view) {
	return asLines([
		`Task:    ${view.task}${view.spent ? " (finished: it binds only a change that names it)" : ""}`,
		`DoD:     ${view.dod}${view.tier ? `, tier ${view.tier}` : ""}`,
		`Digest:  ${view.digest}`,
		`Plan:    ${view.plan ?? "none"}`,
		`Trust:   ${view.trust}`,
		...section("Changed since frozen (the frozen version is shown)", view.amended),
		...section("Criteria", view.criteria.flatMap((criterion) => criterionLines(criterion, view.plan !== null))),
		...section("Write scope in the DoD", at(view.dod, view.dodScope), NO_SCOPE),
		...section("Allowlist in the plan", at(view.plan, view.allowlist), view.plan && !view.notes ? "empty, so nothing may be written" : void 0),
		...section("Deny list", at(view.dod, view.deny)),
		...section("Generated files", at(view.dod, view.generated)),
		...section("Anchored files", view.anchors),
		...inertSections(view.dod, view.inertLines),
		...section("Notes", view.notes ?? [])
	]);
}
function renderReading({ path, criteria, scope, deny, generated, inertLines }) {
	const rows = criteria.map(({ id, text }) => `${id}  ${require_wording.shortened(text, LONGEST_CRITERION)}`);
	return asLines([
		`Read ${path} as follows.`,
		...section("Criteria", rows),
		...section("Write scope", at(path, scope), NO_SCOPE),
		...section("Deny list", at(path, deny)),
		...section("Generated files", at(path, generated)),
		...inertSections(path, inertLines),
		""
	]);
}
function at(file, entries) {
	return (entries ?? []).map(({ text, line, path }) => `${path ?? file ?? ""}:${line ?? 1}  ${text}`);
}
function inertSections(file, inertLines) {
	return Object.entries(INERT_TITLES).flatMap(([name, title]) => {
		return section(title, at(file, inertLines.filter((inert) => inert.section === name).map(({ text, reason, ...place }) => ({
			...place,
			text: reason === void 0 ? text : `${text}  [${reason}]`
		}))));
	});
}
function criterionLines({ id, text, files, verifyOnly, delivered }, hasPlan) {
	const state = verifyOnly ? " (verify only)" : delivered ? " (delivered)" : "";
	const heading = `${id}  ${require_wording.shortened(text, LONGEST_CRITERION)}`;
	return hasPlan ? [heading, `${" ".repeat(id.length)}  files: ${files.join(", ") || "none"}${state}`] : [heading];
}
function section(title, rows, whenEmpty) {
	if (rows.length > 0) return [
		"",
		title,
		...rows.map((row) => `  ${row}`)
	];
	return whenEmpty === void 0 ? [] : ["", `${title}: ${whenEmpty}`];
}
function renderPathVerdict({ path, allowed, rule, reason, fix, entry, decidedBy, roles }) {
	const aside = rule === void 0 ? "" : allowed ? ` (${rule} would be reported, and would not block)` : ` (${rule})`;
	const line = decidedBy?.path === void 0 ? "a built-in rule" : `${decidedBy.path}:${decidedBy.line ?? 1}`;
	return asLines([
		`${path} ${allowed ? "may" : "may not"} be written${aside}.`,
		`  Why: ${reason}`,
		...decidedBy ? [`  Decided by: ${line}  ${decidedBy.text}`] : [],
		`  Roles that may write it: ${roles.join(", ") || "none"}`,
		...fix === void 0 ? [] : [`  Fix: ${fix}`],
		...entry === void 0 ? [] : [`  The entry to add: ${JSON.stringify(entry)}`]
	]);
}
function asLines(lines) {
	return lines.map((line) => `${require_wording.forLog(line)}\n`).join("");
}

// src/engine/recalled.ts
function recallBounds({ policy: source, relocated, inForce, markedGenerated, anchored, projects }, files, roleIn) {
	const policy = require_wording.buildPolicy(source);
	const frameworks = require_source.frameworksOf(projects, policy.planFiles);
	const layout = new require_ask.Layout(policy, [new require_ask.MnmFiles(relocated), { kindOf: (path) => require_source.kindAmong(frameworks, path) }]);
	const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
	const needsTheChange = (file) => isTestAuthor || require_wording.isLockfile(file) || layout.isExempt(file) || anchored.includes(require_wording.caseKey(file));
	if (files.some(needsTheChange)) return void 0;
	const bounds = require_ask.boundsOf({
		policy,
		layout
	}, {
		...require_wording.NO_TASK,
		inForce
	}, files, markedGenerated);
	return files.some((file) => mayBeGrantedSince(bounds, file)) ? void 0 : bounds;
}
function mayBeGrantedSince({ tasks, layout }, file) {
	const plans = tasks.filter(({ contract }) => contract.conventions.growsWithWork);
	if (plans.length === 0 || layout.kindOf(file) !== "product" || plans.some(({ scope }) => scope.names(file))) return false;
	const name = file.slice(file.lastIndexOf("/") + 1);
	const unread = plans.flatMap(({ contract }) => contract.inertLines);
	return plans.every(({ isDoneOnceMerged }) => isDoneOnceMerged) || unread.some(({ text, reason = "" }) => (text + reason).includes(name));
}

// src/agents/hook/memo.ts
const MEMO_FORMAT = 7;
const CLOCK_TICK_MS = 20;
var Memo = class Memo {
	file;
	key;
	#openedAt = Date.now();
	constructor(file, key) {
		this.file = file;
		this.key = key;
	}
	static open(root, { base, task, dod, plan, spec }) {
		const folders = require_text.gitFoldersOf(root);
		if (!folders) return void 0;
		const { gitDir, commonDir } = folders;
		const refs = base === void 0 ? ["refs/heads", "refs/remotes"] : ["refs"];
		const files = [
			...[
				"HEAD",
				"reftable/tables.list",
				base?.split(/[~^]/)[0] ?? []
			].flat().map((name) => node_path.default.join(gitDir, name)),
			...[
				"packed-refs",
				"reftable/tables.list",
				"config",
				"shallow"
			].map((name) => node_path.default.join(commonDir, name)),
			...refs.flatMap((name) => filesBelow(node_path.default.join(commonDir, name))),
			...[
				...contractFilesIn(root),
				dod,
				plan,
				spec
			].flatMap((file) => file ? node_path.default.resolve(root, file) : [])
		];
		const key = [
			MEMO_FORMAT,
			require_package.version,
			JSON.stringify([
				base,
				task,
				dod,
				plan,
				spec
			]),
			...files.map(stampOf)
		];
		return new Memo(require_text.statePath(gitDir, "hook.json"), key.join("\n"));
	}
	recall(files, roleIn) {
		const stored = this.#read();
		if (stored?.key !== this.key || stored.watched.some(([file, stamp]) => stampOf(file) !== stamp)) return void 0;
		const bounds = recallBounds(stored.bounds, files, roleIn);
		return bounds && {
			...bounds,
			ownIgnores: stored.ownIgnores,
			doubt: stored.doubt
		};
	}
	keep(bounds, ownIgnores, files, doubt) {
		const watched = files.map((file) => [file, stampOf(file)]);
		const changedAt = (file) => node_fs.default.lstatSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
		if (files.some((file) => changedAt(file) > this.#openedAt - CLOCK_TICK_MS)) return;
		const stored = {
			key: this.key,
			bounds,
			ownIgnores,
			doubt,
			watched
		};
		try {
			require_text.writeAtomically(this.file, JSON.stringify(stored));
		} catch {}
	}
	#read() {
		try {
			return JSON.parse(node_fs.default.readFileSync(this.file, "utf8"));
		} catch {
			return;
		}
	}
};
function stampOf(file) {
	const stats = node_fs.default.lstatSync(file, { throwIfNoEntry: false });
	return [
		file,
		stats?.ino,
		stats?.size,
		stats?.ctimeMs
	].join();
}
function entriesIn(folder) {
	return node_fs.default.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? node_fs.default.readdirSync(folder, { withFileTypes: true }) : [];
}
function filesBelow(folder) {
	return entriesIn(folder).flatMap((entry) => {
		const file = folder + node_path.default.sep + entry.name;
		return entry.isDirectory() ? filesBelow(file) : file;
	});
}
function contractFilesIn(root) {
	const folders = entriesIn(node_path.default.join(root, require_wording.TASKS_FOLDER)).flatMap((entry) => entry.isDirectory() ? `${require_wording.TASKS_FOLDER}/${entry.name}` : []);
	return [require_wording.ROOT_FOLDER, ...folders].flatMap((folder) => Object.values(require_wording.placeIn(folder).paths));
}

// src/agents/hook/project.ts
function findProject(places, startedIn) {
	for (const place of places) {
		const root = require_ask.findWorkTree(require_ask.follow(place));
		if (root !== void 0) return outOfSubmodules(root, startedIn);
	}
}
function outOfSubmodules(root, startedIn) {
	const outer = require_ask.findWorkTree(node_path.default.dirname(root));
	if (outer === void 0 || !isSubmodule(outer, root)) return root;
	return [".github/mnm-gate.yml", ".mnm"].some((name) => node_fs.default.existsSync(node_path.default.join(root, name))) && require_ask.findWorkTree(require_ask.follow(startedIn)) === root ? root : outOfSubmodules(outer, startedIn);
}
function isSubmodule(outer, root) {
	const list = node_path.default.join(outer, ".gitmodules");
	return [...(node_fs.default.existsSync(list) ? node_fs.default.readFileSync(list, "utf8") : "").matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)].some(([, folder]) => folder === require_ask.pathWithin(outer, root));
}

// src/agents/hook/decide.ts
const TRY_AGAIN = "If that task is not yours, make the same write again and it will be allowed.";
async function decide(asked, given) {
	const { call } = asked;
	if (call.kind === "stop" && call.wasSentBack) return [];
	const cwd = node_path.default.resolve(given.folder, call.cwd ?? "");
	const paths = call.kind === "write" ? call.paths.map(spelledOut) : [];
	const startedIn = node_path.default.resolve(given.projectFolder ?? given.folder);
	const root = findProject([
		cwd,
		given.projectFolder ?? cwd,
		...paths.map((file) => node_path.default.resolve(cwd, file))
	], startedIn);
	if (root === void 0) {
		if (!(given.role !== void 0 || call.agent?.includes("mnm-")) || call.kind === "stop" && call.wasSentBack === void 0) return [];
		throw require_wording.refusal(`${cwd} is not in a git repository.`, "Start the agent inside the repository.");
	}
	const settings = {
		...given,
		folder: root
	};
	if (call.kind === "start") return (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).startSession(call, settings);
	if (call.kind === "stop") return (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).reviewStop(call, settings);
	if (call.kind === "write" && paths.length === 0) asked.remark(["This client does not say which file it writes, so the write is judged when the agent stops."]);
	const reasons = [];
	const ownProject = findProject([startedIn], startedIn);
	for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root, ownProject)) reasons.push(...await decideBefore(asked, targets, {
		...settings,
		folder
	}));
	return reasons;
}
async function decideBefore({ call, client, remark }, targets, settings) {
	const root = settings.folder;
	const files = targets.flatMap(({ file }) => file ?? []);
	const memo = Memo.open(root, settings);
	const bounds = memo?.recall(files, (policy) => roleOf(call, settings, policy)) ?? await (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).findHookBounds(files, settings, memo);
	if (bounds.policy.mode === "report") return [];
	const role = roleOf(call, settings, bounds.policy);
	if (call.kind === "dispatch") {
		if (!role || role.powers.startsAgents) return [];
		return [`The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`];
	}
	const writer = {
		root,
		client,
		role
	};
	const { doubt } = bounds;
	const certain = await checkWrites(doubt ? withoutGuesses(bounds, doubt) : bounds, targets, writer);
	if (!doubt || certain.length > 0) return explain("This write is denied.", certain);
	const guessed = await checkWrites(bounds, targets, writer);
	if (guessed.length > 0 && isFirstTry(root, files)) return [
		...explain("This write is denied once, because it breaks the rules of a task that may be open.", guessed),
		...doubtLines(doubt),
		TRY_AGAIN
	];
	if (!doubt.isNamed && (guessed.length > 0 || bounds.tasks.length === 0)) remark(doubtLines(doubt));
	return [];
}

// src/agents/hook/input.ts
const FIRST_BYTES = 262144;
const PAUSE_MS = 10;
const SILENCE_MS = 5e3;
async function readPayload() {
	const chunks = [];
	let value;
	try {
		const first = Buffer.allocUnsafe(FIRST_BYTES);
		chunks.push(first.subarray(0, node_fs.default.readSync(0, first)));
		value = parsed(chunks);
	} catch {
		value = await readOn(chunks);
	}
	if (require_cli_main.isPayload(value)) return value;
	throw require_cli_main.unreadable("it is not a JSON object");
}
function parsed(chunks) {
	return JSON.parse(require_wording.decodeText(Buffer.concat(chunks)));
}
function readOn(chunks) {
	let size = chunks[0]?.length ?? 0;
	let timer;
	return new Promise((resolve, reject) => {
		const parse = (isLastTry) => {
			try {
				resolve(parsed(chunks));
			} catch (error) {
				if (isLastTry) reject(require_cli_main.unreadable(size === 0 ? "it is empty" : require_wording.messageOf(error)));
				else timer = setTimeout(parse, SILENCE_MS, true);
			}
		};
		const take = (chunk) => {
			clearTimeout(timer);
			chunks.push(chunk);
			if ((size += chunk.length) > require_wording.limitOf("hookBytes")) reject(require_wording.limitExceeded("hookBytes", { path: "standard input" }));
			else timer = setTimeout(parse, PAUSE_MS, false);
		};
		if (size > 0) timer = setTimeout(parse, SILENCE_MS, true);
		process.stdin.on("data", take).on("error", reject).on("end", () => parse(true));
	});
}

// src/agents/hook/answer.ts
const OWN_PATIENCE_S = 50;
async function answerHook(settings, clientName) {
	let client = require_cli_main.claude;
	let call;
	let remarks;
	const remark = (lines) => {
		remarks = textOf(lines);
	};
	const judge = async () => {
		if (clientName !== void 0) client = require_cli_main.requireClient(clientName);
		const payload = await readPayload();
		if (clientName === void 0) client = require_cli_main.clientOf(payload);
		call = client.read(payload);
		return call.kind === "other" ? [] : decide({
			call,
			client,
			remark
		}, settings);
	};
	const lines = await Promise.race([judge(), outOfTime()]).catch(async (error) => call?.kind !== "start" && await (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).isInReportMode(settings, call) ? [] : failureLines(error));
	if (lines.length === 0) return {
		exit: 0,
		...call && client.allow?.(call),
		stderr: remarks
	};
	const text = textOf(lines);
	if (call?.kind === "start") return client.tell(text);
	return call?.kind === "stop" ? client.sendBack(text) : client.deny(text, call);
}
function textOf([lead = "", ...rest]) {
	return asLines([`mnm-gate: ${lead}`, ...rest]);
}
function outOfTime() {
	return new Promise((_resolve, reject) => {
		const fix = "Try again. If it is as slow again, ask the user to run mnm-gate doctor.";
		const giveUp = () => reject(require_wording.refusal(`The hook found no answer in ${OWN_PATIENCE_S} seconds.`, fix));
		setTimeout(giveUp, OWN_PATIENCE_S * 1e3).unref();
	});
}

// src/agents/setup/opencode-plugin.ts
const FORMER_PLUGIN_DIGEST = "adca68c01ad9c5d269e4325b17cd1512f8862bcb39136ab359a6d7434a099e38";
const OPENCODE_PLUGIN = `// Written by mnm-gate init. It passes opencode's calls to mnm-gate hook, which holds the agent to its task.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NOT_INSTALLED = ${JSON.stringify(NOT_INSTALLED)};

export const MnmGate = async ({ directory, client }) => {
  // On Windows npm installs a .cmd file, which only a shell can start.
  const shell = process.platform === "win32";
  const names = shell ? ["mnm-gate.exe", "mnm-gate.cmd"] : ["mnm-gate"];
  const agents = new Map();
  const starts = new Map();
  const ask = (call, session) =>
    new Promise((resolve) => {
      const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
      const cli = folders.flatMap((folder) => names.map((name) => join(folder, name))).find((file) => existsSync(file));
      if (!cli) return resolve({ told: NOT_INSTALLED });
      const options = { cwd: directory, shell, timeout: ${60}_000 };
      const answer = (error, told, reason) => resolve({ told, denial: error && (reason || error.message) });
      const { stdin } = execFile(shell ? \`"\${cli}"\` : cli, ["hook", "--client", "opencode"], options, answer);
      stdin?.on("error", () => {}).end(JSON.stringify({ ...call, agent: agents.get(session) }));
    });

  return {
    async "chat.params"({ sessionID, agent }) {
      // These three work beside a session's own agent.
      if (!["title", "summary", "compaction"].includes(agent)) agents.set(sessionID, agent);
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      const { told } = (await starts.get(sessionID)) ?? {};
      if (told) system.push(told);
    },
    async "tool.execute.before"(input, output) {
      await starts.get(input.sessionID);
      const { denial } = await ask({ input, output }, input.sessionID);
      if (denial) throw new Error(denial);
    },
    async event({ event }) {
      const id = event.properties?.sessionID;
      if (event.type === "session.created") starts.set(id, ask({ event }, id));
      if (event.type !== "session.idle") return;
      const { denial } = await ask({ event }, id);
      // Only an answer of the hook's sends the agent back: for a hook that cannot run, it would never end.
      if (!denial?.startsWith("mnm-gate: ")) return;
      const body = { agent: agents.get(id), parts: [{ type: "text", text: denial }] };
      await client.session.prompt({ path: { id }, body });
    },
  };
};
`;

// src/agents/setup/wiring.ts
function byEvent(client, events, shape, ...flags) {
	return Object.entries(events).map(([event, moment]) => ({
		client,
		moment,
		event,
		list: ["hooks", event],
		value: shape(hookCommand(client, moment, ...flags), moment)
	}));
}
function group(command, more) {
	return { hooks: [{
		type: "command",
		command,
		...more
	}] };
}
const CLAUDE_EVENTS = {
	PreToolUse: "tool",
	Stop: "stop",
	SubagentStop: "stop",
	SessionStart: "start"
};
const FORMER_MATCHER = "Write|Edit|MultiEdit|NotebookEdit|Task|Agent";
const claudeHooks = byEvent(require_cli_main.claude, CLAUDE_EVENTS, (command, moment) => moment === "tool" ? {
	matcher: `${FORMER_MATCHER}|Workflow|Bash|mcp__.*`,
	...group(command, {
		timeout: 60,
		onFailure: "block"
	})
} : group(command, { timeout: 60 })).map((entry) => ({
	...entry,
	former: entry.moment === "tool" ? {
		matcher: FORMER_MATCHER,
		...group("mnm-gate hook || exit 2")
	} : group("mnm-gate hook")
}));
function kiroAgentHooks(...flags) {
	const shape = (command, moment) => ({
		...moment === "tool" && { matcher: "*" },
		command,
		timeout_ms: 60 * 1e3
	});
	return byEvent(require_cli_main.kiro, {
		preToolUse: "tool",
		stop: "stop",
		agentSpawn: "start"
	}, shape, ...flags);
}
const WIRINGS = {
	claude: {
		hooks: [{
			path: ".claude/settings.json",
			syntax: "JSON",
			seed: {},
			entries: claudeHooks
		}],
		roleFile: (agent) => [`.claude/agents/${agent.name}.md`, asMarkdown(agent, `tools: Read, Grep, Glob${agent.writes ? ", Edit, Write, NotebookEdit, Bash" : ""}`, `model: ${agent.role === "planner" ? "opus" : "inherit"}`)],
		additions: [[".gitignore", ".claude/worktrees/"], ["CLAUDE.md", "@AGENTS.md"]],
		caveat: "Start Claude Code at the repository's root: from a sub-folder it runs none of the project's hooks.",
		cloud: "for Claude's Action, in a step before it; for Claude Code on the web, in the environment's setup script"
	},
	codex: {
		hooks: [{
			path: ".codex/hooks.json",
			syntax: "JSON",
			seed: {},
			entries: byEvent(require_cli_main.codex, CLAUDE_EVENTS, (command) => group(command, { timeout: 60 }))
		}],
		roleFile({ name, description, prompt, writes }) {
			const keys = {
				name,
				description,
				...!writes && { sandbox_mode: "read-only" },
				developer_instructions: prompt
			};
			const lines = Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
			return [`.codex/agents/${name}.toml`, lines.join("")];
		},
		caveat: "In Codex, trust the folder and then the hooks, with /hooks: until then it skips them without saying so.",
		cloud: "for Codex, in the environment's setup script"
	},
	copilot: {
		hooks: [{
			path: ".github/hooks/mnm-gate.json",
			syntax: "JSON",
			seed: { version: 1 },
			entries: byEvent(require_cli_main.copilot, {
				preToolUse: "tool",
				agentStop: "stop",
				sessionStart: "start"
			}, (command) => ({
				type: "command",
				bash: command,
				powershell: command,
				timeoutSec: 60
			}))
		}],
		roleFile: (agent) => [`.github/agents/${agent.name}.agent.md`, asMarkdown(agent, `tools: [read, search${agent.writes ? ", edit, execute" : ""}]`)],
		caveat: "In Copilot CLI, trust the folder: until then it runs no hooks."
	},
	gemini: {
		hooks: [{
			path: ".gemini/settings.json",
			syntax: "JSON with comments",
			seed: {},
			entries: byEvent(require_cli_main.gemini, {
				BeforeTool: "tool",
				AfterAgent: "stop",
				SessionStart: "start"
			}, (command) => group(command, {
				name: "mnm-gate",
				timeout: 60 * 1e3
			}))
		}],
		roleFile: (agent) => [`.gemini/agents/${agent.name}.md`, asMarkdown(agent, `tools: [read_file, grep_search, glob, list_directory${agent.writes ? ", write_file, replace, run_shell_command" : ""}]`)],
		additions: [["GEMINI.md", "@./AGENTS.md"]],
		caveat: "Start Gemini CLI at the repository's root, and trust the folder: otherwise it runs none of the project's hooks.",
		cloud: "for Gemini CLI's Action, in a step before it"
	},
	opencode: {
		hooks: [{
			path: ".opencode/plugins/mnm-gate.js",
			script: OPENCODE_PLUGIN,
			formerDigest: FORMER_PLUGIN_DIGEST
		}],
		roleFile: (agent) => [`.opencode/agents/${agent.name}.md`, asMarkdown(agent, "mode: subagent", `permission: { task: deny${agent.writes ? "" : ", edit: deny, bash: deny"} }`)]
	},
	cursor: {
		hooks: [{
			path: ".cursor/hooks.json",
			seed: { version: 1 },
			entries: byEvent(require_cli_main.cursor, {
				preToolUse: "tool",
				subagentStart: "tool",
				stop: "stop",
				sessionStart: "start"
			}, (command, moment) => ({
				command,
				timeout: 60,
				...moment === "tool" && { failClosed: true }
			}))
		}],
		roleFile: (agent) => [`.cursor/agents/${agent.name}.md`, asMarkdown(agent, `readonly: ${String(!agent.writes)}`)],
		cloud: "for Cursor, in the install command of the cloud agents' environment"
	},
	kiro: {
		hooks: [{
			path: ".kiro/hooks/mnm-gate.json",
			seed: { version: "v1" },
			entries: byEvent(require_cli_main.kiro, {
				PreToolUse: "tool",
				Stop: "stop",
				SessionStart: "start"
			}, (command) => ({ action: {
				type: "command",
				command
			} })).map((entry) => ({
				...entry,
				list: ["hooks"],
				value: {
					name: `mnm-gate ${entry.event}`,
					trigger: entry.event,
					...entry.value
				}
			}))
		}, {
			path: ".kiro/agents/mnm-gate.json",
			seed: {
				name: "mnm-gate",
				description: "Works under mnm-gate's hooks.",
				tools: ["*"],
				includeMcpJson: true
			},
			entries: kiroAgentHooks()
		}],
		roleHooks: SUBAGENTS.map(({ name }) => ({
			path: `.kiro/agents/${name}.json`,
			seed: {},
			entries: kiroAgentHooks()
		})),
		roleFile({ role, name, description, prompt, writes }) {
			const entries = kiroAgentHooks(`--role ${role}`).filter(({ moment }) => moment === "tool");
			const hooks = Object.fromEntries(entries.map(({ event, value }) => [event, [value]]));
			const agent = {
				name,
				description,
				prompt,
				tools: [
					"read",
					"grep",
					"glob",
					...writes ? ["write", "shell"] : []
				],
				hooks
			};
			return [`.kiro/agents/${name}.json`, `${JSON.stringify(agent, void 0, 2)}\n`];
		},
		caveat: "With a Kiro that does not read .kiro/hooks/, work as the agent mnm-gate: only agents have hooks there."
	}
};

// src/agents/setup/client-files.ts
function clientEdits(project, { clients, action, withRoles }) {
	const edits = /* @__PURE__ */ new Map();
	for (const { name } of clients) {
		const { hooks, roleFile } = WIRINGS[name];
		for (const file of hooks) edits.set(file.path, (existing) => withHooks(file, existing));
		for (const [path, text] of withRoles ? SUBAGENTS.map(roleFile) : []) edits.set(path, (existing) => existing ?? text);
		if (name === "copilot") edits.set(copilotSetUpPath(project), (existing) => withInstallStep(action, existing));
	}
	for (const file of require_cli_main.CLIENTS.flatMap((client) => outdatedFiles(project, client))) {
		const edit = edits.get(file.path) ?? ((existing = "") => existing);
		edits.set(file.path, (existing) => edit(withRenewedHooks(file, existing)));
	}
	if (action === "mnm-gate/mnm-gate@v1") return edits;
	const others = [...require_cli_main.CLIENTS.flatMap(hookFilesOf).map(({ path }) => path), copilotSetUpPath(project)];
	for (const path of others.filter((one) => !edits.has(one) && require_wording.unlessRefused(() => project.text(one))?.includes(packageAddress("mnm-gate/mnm-gate@v1")))) edits.set(path, (existing = "") => existing);
	return edits;
}
function hookFilesOf({ name }) {
	return [...WIRINGS[name].hooks, ...WIRINGS[name].roleHooks ?? []];
}
function outdatedFiles(project, client) {
	return hookFilesOf(client).filter((file) => {
		const text = require_wording.unlessRefused(() => project.text(file.path));
		return text !== void 0 && (require_wording.unlessRefused(() => withRenewedHooks(file, text)) ?? text) !== text;
	});
}
function adviceOnClients(project, clients, action) {
	const places = clients.flatMap(({ name }) => {
		if (name !== "copilot") return WIRINGS[name].cloud ?? [];
		const path = copilotSetUpPath(project);
		const text = require_wording.unlessRefused(() => project.text(path));
		return installsTheCli(text) ? [] : `for Copilot's cloud agent, in a step of the job copilot-setup-steps in ${path}`;
	});
	const inCloud = `The hooks check an agent in the cloud only if its sandbox runs this first: ${installCommand(action)}`;
	return [...clients.flatMap(({ name }) => WIRINGS[name].caveat ?? []), ...places.length > 0 ? [`${inCloud} (${places.join("; ")}).`] : []];
}

// src/agents/setup/shells.ts
const systemShell = (command, options) => (0, node_child_process.spawnSync)(command, {
	...options,
	shell: true
});
const gitsShell = (command, options) => (0, node_child_process.spawnSync)("git", [
	"-c",
	`alias.gate=!${command}`,
	"gate"
], options);
const powerShell = (command, options) => {
	const args = [
		"-NoProfile",
		"-NonInteractive",
		"-Command",
		command
	];
	const current = (0, node_child_process.spawnSync)("pwsh", args, options);
	return current.error?.message.endsWith("ENOENT") ? (0, node_child_process.spawnSync)("powershell", args, options) : current;
};
const ON_WINDOWS = {
	claude: gitsShell,
	codex: powerShell,
	copilot: powerShell,
	gemini: (command, options) => powerShell(`${command}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`, options),
	opencode: systemShell,
	cursor: (command, options) => powerShell(`[Console]::In.ReadToEnd() | & { $input | ${command} }`, options),
	kiro: systemShell
};
function shellOf(client, platform) {
	return platform === "win32" ? ON_WINDOWS[client] : systemShell;
}

// src/agents/setup/probe.ts
function toolCall({ name }, event, tool) {
	if (name === "opencode") return {
		input: { tool },
		output: { args: {} }
	};
	if (name === "copilot") return {
		timestamp: 0,
		toolName: tool,
		toolArgs: {}
	};
	return {
		hook_event_name: event,
		tool_name: tool,
		tool_input: {},
		...name === "cursor" && { conversation_id: "" }
	};
}
function probe(client, { event, commands }, { root, install, platform }) {
	const command = commands.at(platform === "win32" ? -1 : 0) ?? "";
	const ask = (tool) => shellOf(client.name, platform)(command, {
		cwd: root,
		env: process.env,
		input: JSON.stringify(toolCall(client, event, tool)),
		encoding: "utf8",
		timeout: 60 * 1e3
	});
	const read = ask("read");
	const said = read.output?.join("").trim() || (read.error?.message ?? "");
	if (/mnm-gate'?:? (is |command )?not (installed|found|recognized)/.test(said)) return {
		problem: "mnm-gate is not on the PATH, so its hook cannot answer.",
		fix: `Run: ${install}`
	};
	if (read.status !== 0) return {
		problem: `Its hook fails on a harmless call: ${require_wording.shortened(said, 300) || "it gives no reason"}`,
		fix: `Mend the command, or bring the mnm-gate on the PATH up to date: ${install}`
	};
	const write = ask("write");
	if (write.status === 2 && write.stderr.includes("names no file")) return void 0;
	return {
		problem: "Its hook lets a write through that it must deny.",
		fix: `Remove that hook, and run: mnm-gate init --agents ${client.name}`
	};
}

// src/agents/setup/doctor.ts
const TOOLS_TO_MATCH = {
	claude: [
		"Write",
		"Edit",
		"NotebookEdit",
		"Agent",
		"Workflow",
		"Bash",
		"mcp__filesystem__write_file"
	],
	codex: [
		"apply_patch",
		"Bash",
		"collaborationspawn_agent",
		"mcp__filesystem__write_file"
	],
	gemini: [
		"write_file",
		"replace",
		"invoke_agent",
		"mcp_filesystem_write_file"
	]
};
function examine(local) {
	return require_ask.withRepository(require_ask.Repository.open(local.folder), async (repo) => {
		const project = await require_text.ProjectFiles.open(repo);
		const checkup = {
			schema: 1,
			clients: [],
			task: null,
			mend: [],
			notes: []
		};
		const action = findAction(project);
		for (const client of require_cli_main.CLIENTS) {
			const { faults, ...state } = examineClient(project, client, installCommand(action));
			checkup.clients.push(state);
			checkup.mend.push(...faults.map((fault) => ({
				client: client.name,
				...fault
			})));
		}
		const inUse = require_cli_main.CLIENTS.filter((_, index) => checkup.clients[index]?.wired);
		checkup.notes.push(...adviceOnClients(project, inUse, action));
		if (checkup.mend.length === 0 && !checkup.clients.some(({ wired }) => wired)) {
			const fix = `Run mnm-gate init --agents with those that you use: ${require_cli_main.CLIENTS.map(({ name }) => name).join(",")}`;
			checkup.mend.push({
				client: null,
				problem: "No client is wired up here: no coding agent's settings have mnm-gate's hooks.",
				fix
			});
		}
		checkup.mend.push(...examineWorkflows(project).map((fault) => ({
			client: null,
			...fault
		})));
		try {
			await withChangeAtHand(repo, local, async (change, doubt) => {
				checkup.task = (await boundsAtHand(change)).bounds.tasks[0]?.contract.task ?? null;
				if (change.policy.mode === "report") checkup.notes.push(`${require_wording.POLICY_PATH} has mode: report, so no write is denied.`);
				if (doubt && !doubt.isNamed) checkup.notes.push(...doubtLines(doubt));
			});
		} catch (error) {
			checkup.mend.push({
				client: null,
				...faultOf(error)
			});
		}
		return checkup;
	});
}
function examineClient(project, client, install) {
	const found = WIRINGS[client.name].hooks.map((file) => ({
		path: file.path,
		...examineFile(project, client, file)
	}));
	const machine = {
		root: project.root,
		platform: process.platform,
		install
	};
	const probes = found.flatMap(({ hook }) => hook ? [probe(client, hook, machine)] : []);
	const outdated = outdatedFiles(project, client).map(({ path }) => ({
		problem: `${path} has an earlier release's hooks, which stop an agent that lacks the CLI, and fail on Windows.`,
		fix: `Run: mnm-gate init --agents ${client.name}`
	}));
	const files = found.flatMap(({ path, isWired }) => isWired ? path : []);
	const [failure] = probes.filter((fault) => fault !== void 0);
	return {
		client: client.name,
		title: client.title,
		wired: files.length > 0,
		answers: probes.length > 0 ? !failure : null,
		files,
		faults: [
			...outdated,
			...found.flatMap(({ faults }) => faults),
			...failure ? [failure] : []
		]
	};
}
function examineFile(project, client, file) {
	const { path } = file;
	const init = `mnm-gate init --agents ${client.name}`;
	try {
		const text = project.text(path) ?? "";
		if (text.trim() === "") return {
			isWired: false,
			faults: []
		};
		if ("script" in file) {
			const isOurs = [digestOf(file.script), file.formerDigest].includes(digestOf(text));
			const edited = {
				problem: `${path} is not the plugin that init writes.`,
				fix: `Remove it, and run: ${init}`
			};
			return {
				isWired: true,
				hook: {
					event: "",
					commands: [`mnm-gate hook --client ${client.name}`]
				},
				faults: isOurs ? [] : [edited]
			};
		}
		const settings = readSettings(file, text);
		const entries = file.entries.map((entry) => ({
			...entry,
			present: settings.find(entry)?.value
		}));
		if (!entries.some(({ present }) => present)) return {
			isWired: false,
			faults: []
		};
		const faults = entries.flatMap(({ event, moment, present }) => {
			if (!present) return [{
				problem: `${path} has no ${event} hook that runs mnm-gate.`,
				fix: `Run: ${init}`
			}];
			const missed = moment === "tool" ? (TOOLS_TO_MATCH[client.name] ?? []).filter((tool) => !matches(present, tool)) : [];
			const problem = `In ${path}, the matcher of the ${event} hook misses ${missed.join(", ")}.`;
			return missed.length > 0 ? [{
				problem,
				fix: "Add them, or remove the matcher."
			}] : [];
		});
		const local = path.replace(/settings\.json$/, "settings.local.json");
		for (const place of /* @__PURE__ */ new Set([path, local])) faults.push(...switchedOff(place, project.text(place)));
		const before = entries.find(({ moment }) => moment === "tool");
		const commands = commandsIn(before?.present);
		return {
			isWired: true,
			hook: before && commands.length > 0 ? {
				event: before.event,
				commands
			} : void 0,
			faults
		};
	} catch (error) {
		return {
			isWired: false,
			faults: [faultOf(error)]
		};
	}
}
function matches({ matcher }, tool) {
	return typeof matcher !== "string" || matcher === "*" || new RegExp(matcher).test(tool);
}
function switchedOff(path, text = "") {
	const value = text.trim() === "" ? void 0 : readSettings({ path }, text).value;
	if (!require_cli_main.isPayload(value)) return [];
	const isOff = value.disableAllHooks === true || require_cli_main.isPayload(value.hooksConfig) && value.hooksConfig.enabled === false;
	const key = value.disableAllHooks === true ? "disableAllHooks" : "hooksConfig.enabled";
	return isOff ? [{
		problem: `${path} switches every hook off.`,
		fix: `Remove ${key} from it.`
	}] : [];
}
function faultOf(error) {
	const [problem, fix] = require_wording.explainFailure(error);
	return {
		problem,
		fix
	};
}
function checkupLines({ clients, task, mend, notes }) {
	const titleOf = (name) => clients.flatMap(({ client, title }) => client === name ? title : []);
	const stateOf = ({ wired, answers, files }) => wired ? `wired up in ${files.join(" and ")}, and its hook ${answers ? "answers" : "does not answer"}` : "not wired up";
	const faults = [...require_wording.groupBy(mend, ({ problem }) => problem)].flatMap(([problem, alike]) => {
		const titles = alike.flatMap(({ client }) => titleOf(client)).join(", ");
		return [`  ${titles === "" ? "" : `${titles}: `}${problem}`, ...new Set(alike.map(({ fix }) => `    Fix: ${fix}`))];
	});
	return [
		...clients.map((state) => `${state.title.padEnd(12)} ${stateOf(state)}`),
		"",
		task === null ? "No task applies here, so the hooks check only an agent's role and look for faked work. mnm-gate tasks lists the tasks." : `The hooks hold an agent to the task ${task} here.`,
		...notes,
		"",
		...faults.length > 0 ? ["To mend:", ...faults] : ["Nothing to mend."]
	];
}

// src/audit/model.ts
const ROUTES = [
	"open",
	"merge",
	"squash",
	"rebase",
	"direct-push"
];
const changeInfoSchema = require_ask.object({
	name: require_ask.string(),
	order: require_ask.int(),
	route: require_ask._enum(ROUTES),
	pullRequest: require_ask.nullable(require_ask.int()),
	commit: require_ask.nullable(require_ask.string()),
	title: require_ask.string(),
	author: require_ask.string(),
	mergedBy: require_ask.optional(require_ask.string()),
	agent: require_ask.optional(require_ask.string()),
	undone: require_ask.optional(require_ask.array(require_ask.string())),
	passesWith: require_ask.optional(require_ask.array(require_ask.string())),
	date: require_ask.string(),
	url: require_ask.nullable(require_ask.string()),
	orderChecked: require_ask.boolean(),
	waivedAt: require_ask.nullable(require_ask.string()),
	approvedAt: require_ask.nullable(require_ask.string()),
	acceptedAt: require_ask.optional(require_ask.array(require_ask.string()))
});
const changeSchema = require_ask.extend(reportSchema, {
	change: changeInfoSchema,
	findings: require_ask.array(require_ask.extend(findingSchema, {
		paths: require_ask.optional(require_ask.array(require_ask.string())),
		author: require_ask.optional(require_ask.string()),
		isDeleted: require_ask.optional(require_ask.boolean())
	})),
	timeline: require_ask.array(require_ask.extend(phaseSchema$1, {
		authors: require_ask.optional(require_ask.array(require_ask.string())),
		at: require_ask.optional(require_ask.string()),
		mayWrite: require_ask.optional(require_ask.string()),
		wrote: require_ask.optional(require_ask.array(require_ask.object({
			commit: require_ask.string(),
			subject: require_ask.string(),
			paths: require_ask.array(require_ask.string())
		})))
	}))
});
const taskStateSchema = require_ask.object({
	task: require_ask.string(),
	folder: require_ask.string(),
	state: require_ask._enum([
		"pending",
		"spent",
		"unreadable"
	]),
	pending: require_ask.array(require_ask.string()),
	owed: require_ask.optional(require_ask.array(require_ask.object({
		id: require_ask.string(),
		text: require_ask.string()
	}))),
	since: require_ask.optional(require_ask.string()),
	stale: require_ask.optional(require_ask.boolean()),
	vanished: require_ask.array(require_ask.object({
		criterion: require_ask.string(),
		path: require_ask.string()
	})),
	brokenAnchors: require_ask.array(require_ask.string()),
	fault: require_ask.nullable(findingSchema)
});
const overlapSchema = require_ask.object({
	changes: require_ask.tuple([require_ask.string(), require_ask.string()]),
	paths: require_ask.array(require_ask.string())
});
const exceptionSchema = require_ask.object({
	kind: require_ask._enum([
		"waiver",
		"widening",
		"acceptance"
	]),
	change: require_ask.string(),
	author: require_ask.string(),
	by: require_ask.array(require_ask.string()),
	at: require_ask.string(),
	why: require_ask.string(),
	what: require_ask.array(require_ask.string())
});
const causeSchema = require_ask.object({
	rule: findingSchema.shape.rule,
	line: require_ask.nullable(require_ask.string()),
	changes: require_ask.int(),
	wouldPass: require_ask.int()
});
const tallySchema = require_ask.array(require_ask.object({
	name: require_ask.string(),
	changes: require_ask.int(),
	failed: require_ask.int()
}));
const auditPartSchema = require_ask.object({
	schema: require_ask.literal(1),
	repository: require_ask.optional(require_ask.object({
		name: require_ask.string(),
		url: require_ask.nullable(require_ask.string())
	})),
	madeOn: require_ask.optional(require_ask.string()),
	target: require_ask.string(),
	replayedPolicy: require_ask.nullable(require_ask.string()),
	shard: require_ask.nullable(require_ask.object({
		index: require_ask.int(),
		count: require_ask.int()
	})),
	gaps: require_ask.array(require_ask.string()),
	tip: require_ask.nullable(require_ask.string()),
	contracts: require_ask.array(taskStateSchema),
	changes: require_ask.array(changeSchema)
});
const auditSchema = require_ask.extend(auditPartSchema, {
	verdict: require_ask._enum([
		"pass",
		"fail",
		"error"
	]),
	incomplete: require_ask.boolean(),
	attention: require_ask.array(require_ask.extend(require_ask.pick(findingSchema, {
		rule: true,
		path: true,
		line: true,
		message: true
	}), { change: require_ask.string() })),
	causes: require_ask.array(causeSchema),
	overlaps: require_ask.array(overlapSchema),
	exceptions: require_ask.array(exceptionSchema),
	totals: require_ask.object({
		byVerdict: tallySchema,
		byRule: tallySchema,
		byAuthor: tallySchema,
		byTrust: tallySchema,
		firstTime: require_ask.array(require_ask.object({
			name: require_ask.string(),
			changes: require_ask.int(),
			passed: require_ask.int()
		})),
		strays: require_ask.array(require_ask.object({
			path: require_ask.string(),
			changes: require_ask.int(),
			tasks: require_ask.array(require_ask.string())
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
	if (!first) throw require_wording.refusal(`There is no JSON file in ${require_wording.listed(places)}.`, HOW_TO_MAKE);
	const identity = ({ target, replayedPolicy, shard }) => JSON.stringify([
		target,
		replayedPolicy,
		shard?.count ?? 1
	]);
	const given = /* @__PURE__ */ new Set();
	for (const part of parts) {
		if (identity(part) !== identity(first)) {
			const message = `It is from another audit than ${first.file}: the target, the policy or the number of shards differs.`;
			throw require_wording.refusal(message, HOW_TO_MAKE, { path: part.file });
		}
		if (given.has(indexOf(part))) throw require_wording.refusal(`Shard ${indexOf(part)} is given twice.`, HOW_TO_MAKE, { path: part.file });
		given.add(indexOf(part));
	}
	const count = first.shard?.count ?? 1;
	const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !given.has(index)).map((index) => `Shard ${index}/${count} is missing.`);
	const changes = parts.flatMap((part) => part.changes).sort((a, b) => a.change.order - b.change.order);
	return {
		...first,
		shard: null,
		gaps: require_wording.unique([...missing, ...parts.flatMap(({ gaps }) => gaps)]),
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
	}).filter((name) => name.endsWith(".json")).sort(require_wording.byCodeUnit).map((name) => node_path.default.join(place, name));
}
async function readPart(file) {
	const text = await require_ask.readTextFile(file, "auditBytes");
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
		const cause = error instanceof require_ask.$ZodError ? `${require_ask.toDotPath(error.issues[0]?.path ?? [])} is missing or not valid` : require_wording.messageOf(error);
		throw require_wording.refusal(`This is not an audit's report: ${cause}.`, HOW_TO_MAKE, { path: file });
	}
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
const count = (severity) => (one) => require_wording.countOf(one.findings, severity);
const accepted = (partOf) => (one) => require_change.exceptionsOf(one).filter(({ kind }) => kind === "acceptance").map((acceptance) => partOf(acceptance).join(", ")).join(" | ");
const COLUMNS = {
	change: ({ change }) => change.name,
	date: ({ change }) => change.date,
	route: ({ change }) => change.route,
	author: ({ change }) => change.author,
	title: ({ change }) => change.title,
	verdict: ({ verdict }) => verdict,
	trust: ({ trust }) => trust,
	task: (one) => require_change.tasksOf(one).join(" "),
	errors: count("error"),
	warnings: count("warning"),
	rules: (one) => require_change.failedRules(one).join(" "),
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
		cast: { string: (text) => require_wording.forLog(text.trim()).replace(AFTER_SEMICOLON, "'") }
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
	return `by ${[...new Set([lead.author ?? change.author, change.agent ?? []].flat())].join(" with ")}, ${require_change.dayOf(change.date)}`;
}
function bestLineOf({ causes: [best] }) {
	if (!best?.line || best.wouldPass < 2) return [];
	if (best.line.startsWith("rules:") && (best.rule === "protected-path" || require_wording.isUntrueWork(best))) return [`${best.wouldPass} of them fail only for ${best.rule}.`];
	return [`${best.wouldPass} of them would no longer fail with one line of policy: ${best.line}`];
}
function describeCauses({ causes, changes }) {
	return causes.slice(0, MOST_CAUSES).map((cause) => {
		const { rule, line } = cause;
		const isOfRule = line === null || line.startsWith("rules:");
		const paths = isOfRule ? require_change.commonestPaths(changes, cause) : [];
		const keep = require_wording.isUntrueWork(cause) ? "Read these before you lower the rule: they are what the gate is for." : "";
		return {
			key: require_change.keyOf(cause),
			amount: require_wording.counted(cause.changes, "change"),
			what: isOfRule ? `${require_wording.FINDING_KINDS[rule].summary} (${rule})` : OTHER_CAUSES[line.split(":")[0] ?? ""] ?? "",
			line,
			effect: describeEffect(cause),
			advice: [paths.length > 0 && `Most often: ${require_wording.listed(paths, 3)}.`, isOfRule && (ADVICE[rule] ?? keep)].filter(Boolean).join(" ")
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
	const all = changes.flatMap((one) => require_change.exceptionsOf(one).map((exception) => ({
		one,
		exception
	})));
	const isFromGit = require_change.knowsOnlyGit(changes);
	const rowOf = ({ change, kind, by, author, at, why, what }) => [...[
		change,
		kind,
		by.join(", ") || `${author}, with no approval seen`
	], ...[
		at,
		why,
		require_wording.listed(what, MOST_LISTED)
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
			require_wording.describeLocation(require_wording.placeOf(finding)) ?? "",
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
		task.since && madeOn ? require_wording.counted(require_change.daysBetween(task.since, madeOn), "day") : "",
		task.folder,
		concernsOf(task)
	];
	return {
		title: `Tasks as of ${require_wording.shortOid(tip ?? "")}`,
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
			require_wording.oneLine(text)
		])),
		names: "task"
	};
}
function overlapsIn({ overlaps }) {
	return {
		title: "Open pull requests whose scopes overlap",
		headings: ["Pull requests", "Both may write"],
		rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), require_wording.listed(paths, MOST_LISTED)])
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
			require_change.dayOf(date),
			author,
			require_change.VERDICT_WORDS[verdict],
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
			require_wording.listed(tasks, 3)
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
			name: require_change.trustWord(row.name)
		})))
	];
}
function concernsOf({ pending, vanished, brokenAnchors, fault }) {
	if (fault) return `${require_wording.describeLocation(fault) ?? fault.rule}: ${fault.message} ${fault.fix}`;
	const lists = {
		"Mapped files that vanished": vanished.map(({ path, criterion }) => `${path} (${criterion})`),
		"Anchors that no longer match": brokenAnchors
	};
	const concerns = Object.entries(lists).filter(([, items]) => items.length > 0).map(([label, items]) => `${label}: ${require_wording.listed(items, MOST_LISTED)}.`);
	return [...pending.length > 0 ? [`Owes ${require_wording.counted(pending.length, "criterion", "criteria")}.`] : [], ...concerns].join(" ");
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
function table$1(headings, rows, { inSight = 1e400, isWide = true } = {}) {
	const cellOf = (cell, column) => isWide ? markup`<td data-name="${headings[column]}">${cell}</td>` : markup`<td>${cell}</td>`;
	const head = headings.map((heading) => markup`<th scope="col">${heading}</th>`);
	const body = rows.map((cells, index) => markup`<tr${index >= inSight && markup` class="later"`}>${cells.map(cellOf)}</tr>\n`);
	return markup`<table${isWide && markup` class="wide"`}><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
function sourceOf(content) {
	if (content instanceof Markup) return content.source;
	if (content === false || content === null || content === void 0) return "";
	if (typeof content === "object") return content.map(sourceOf).join("");
	return require_wording.visible(String(content)).replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/audit/report/html/links.ts
function linkTo$1(url, content) {
	return url && /^https?:\/\//.test(url) ? markup`<a href="${url}">${content}</a>` : content;
}
function viewOf(name, value) {
	return `#${name}=${require_wording.percentEncoded(require_wording.visible(value), /[^\w.~/-]+/g)}`;
}
var Forge = class {
	url;
	constructor(url) {
		this.url = url;
	}
	commit(oid) {
		return linkTo$1(this.url && `${this.url}/commit/${oid}`, markup`<code>${require_wording.shortOid(oid)}</code>`);
	}
	file(commit, path, line) {
		return linkTo$1(this.url && commit && require_change.fileUrlAt({ webUrl: this.url }, commit)(path, line), markup`<code>${path}${line !== void 0 && `:${line}`}</code>`);
	}
};

// src/audit/report/html/change.ts
const PLACES_IN_SIGHT = 20;
function reportOf(one, forge) {
	const { url, name: name$1, commit, mergedBy, undone = [], orderChecked } = one.change;
	const facts = [
		one.verdict !== "pass" && one.verdict !== "fail" && require_wording.explainVerdict(one),
		require_wording.describeChange(one),
		...require_text.termsOf(one).map(({ what }) => `Held to ${what}`),
		...one.acceptances.map(require_wording.describeAcceptance)
	];
	const landing = commit && markup`Landed as ${forge.commit(commit)}, in a ${require_change.routeOf(one)}${mergedBy && markup` by ${require_wording.name(mergedBy)}`}. `;
	return markup`<div class="report"><p>${landing}${url !== null && linkTo$1(url, `Open ${name$1}`)}</p>
<p>${[...facts, ...Object.values(require_wording.notesOf(one)).flat().map(require_wording.prose)].filter(Boolean).join(" ")}</p>
${one.findings.length > 0 && markup`<h3>Findings</h3>${findingsOf(one, forge)}`}
${undone.length > 0 && markup`<h3>Written outside the scope, and taken back</h3>${listOf(undone.map((path) => markup`<code>${path}</code>`))}`}
${one.criteria.length > 0 && markup`<h3>Criteria</h3>${criteriaOf(one)}<p class="aside">${require_wording.caveatOn(one.criteria)}</p>`}
${orderChecked && one.timeline.length > 0 && markup`<h3>Roles, in order</h3>${one.timeline.map((phase) => phaseOf(phase, forge))}`}</div>`;
}
function whereIs(finding, one, forge) {
	const { path, line, commit } = require_change.versionOf(finding, one);
	const cause = finding.commit ?? one.head;
	return [
		path !== void 0 && [
			forge.file(commit, path, line),
			commit !== one.head && " as it was",
			cause && ", "
		],
		cause && markup`in ${forge.commit(cause)}`,
		finding.author && ` by ${require_wording.name(finding.author)}`,
		finding.criterion && `, criterion ${finding.criterion}`
	];
}
function quoteOf(finding) {
	const lines = require_ask.quotedLines(finding).map((line) => line.startsWith("-") ? markup`<del>${line}</del>` : line.startsWith("+") ? markup`<ins>${line}</ins>` : markup`<span>${line}</span>`);
	return lines.length > 0 && markup`<pre>${lines}</pre>`;
}
function findingsOf(one, forge) {
	const placesOf = (finding) => finding.paths?.map((file) => markup`<code>${file}</code>`) ?? [[whereIs(finding, one, forge), quoteOf(finding)]];
	const rank = (finding) => finding.severity === "notice" ? Number.MAX_SAFE_INTEGER : require_wording.rankOf(finding);
	return [...require_wording.groupBy(one.findings, ({ severity, rule, message, acceptedBy }) => [
		severity,
		rule,
		message,
		acceptedBy
	].join("\n")).values()].flatMap((alike) => alike.slice(0, 1).map((first) => ({
		first,
		alike
	}))).sort((a, b) => rank(a.first) - rank(b.first)).map(({ first: { severity, rule, message, acceptedBy, ...rest }, alike }) => {
		const { line, advice } = require_wording.partsOf(rest);
		return markup`<div class="finding"><p>${severity === "error" ? markup`<strong>error</strong>` : severity} <code>${rule}</code>
${require_wording.prose(message)} ${acceptedBy && markup`<b>Accepted by ${require_wording.name(acceptedBy)}.</b>`}</p>
${listOf(alike.flatMap(placesOf))}
<div class="aside">Fix: ${line && markup`<pre>${require_wording.prose(line)}</pre>`}${require_wording.prose(advice)}</div></div>`;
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
		const status = require_wording.STATUS_WORDS[criterion.status];
		const changed = new Set(touched);
		const untouched = files.filter((file) => !changed.has(file));
		const paths = [touched.join(", "), untouched.length > 0 && `not changed: ${untouched.join(", ")}`].filter(Boolean);
		const state = require_text.needsAttention(criterion) ? markup`<strong>${status}</strong>` : status;
		return markup`<li><b>${id}</b> ${require_wording.oneLine(text)} <i>${state}${paths.length > 0 && ` (${paths.join("; ")})`}</i>`;
	});
	return markup`<ul>${items}</ul>`;
}
function phaseOf(phase, forge) {
	const { authors, at, mayWrite, violations, wrote } = phase;
	const facts = [
		authors?.map(require_wording.name).join(", "),
		at?.replace(/T(\d\d:\d\d).*/, " $1"),
		mayWrite && `may write ${mayWrite}`
	];
	const commits = wrote?.map(({ commit, subject, paths }) => markup`${forge.commit(commit)} ${require_wording.name(subject)}: <i>${paths.join(", ") || "no file"}</i>`) ?? [`${require_wording.counted(phase.commits, "commit")}, ${require_wording.counted(phase.writes, "write")}`];
	return markup`<p><b>${require_wording.describeRole(phase)}</b> ${facts.filter(Boolean).join(", ")}${violations > 0 && markup`, <strong>${violations} outside the role</strong>`}</p>${listOf(commits)}`;
}

// src/audit/report/html/chart.ts
const MOST_BARS = 60;
const WEEK_DAYS = 7;
function chartOf(changes) {
	const dated = changes.map(({ change, verdict }) => ({
		verdict,
		day: Math.floor(Date.parse(change.date) / require_change.DAY_MS)
	})).filter(({ day }) => !Number.isNaN(day)).sort((a, b) => a.day - b.day);
	const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
	if (first === void 0 || last === void 0) return void 0;
	const days = last - first + 1;
	const daysPerBar = days <= MOST_BARS ? 1 : Math.ceil(days / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
	const bars = require_wording.groupBy(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
	const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
	const width = Math.ceil(days / daysPerBar);
	const label = (day) => require_change.dayOf(new Date(day * require_change.DAY_MS).toISOString());
	const barOf = (position, inBar) => {
		const [from, to] = [label(first + position * daysPerBar), label(first + (position + 1) * daysPerBar - 1)];
		const counts = require_change.VERDICTS.map((verdict) => ({
			verdict,
			amount: inBar.filter((one) => one.verdict === verdict).length
		})).filter(({ amount }) => amount > 0);
		let top = tallest;
		const boxes = counts.map(({ verdict, amount }) => markup`<rect class="${verdict}" x="${position}.1" width="0.8" y="${top -= amount}" height="${amount}"/>`);
		const figures = counts.map(({ verdict, amount }) => `${amount} ${require_change.VERDICT_WORDS[verdict]}`).join(", ");
		return markup`<g data-says="${from}${to !== from && ` to ${to}`}: ${figures}"><path d="M${position} 0h1v${tallest}h-1z"/>${boxes}</g>`;
	};
	const scale = `One bar for ${daysPerBar === 1 ? "each day" : `${daysPerBar} days`}. Touch or point at a bar for its numbers.`;
	return markup`<section><h2>Verdicts over time</h2>
<svg role="img" aria-label="Verdicts over time. The list of changes has the same facts." viewBox="0 0 ${width} ${tallest}" preserveAspectRatio="none">${[...bars].map(([position, inBar]) => barOf(position, inBar))}</svg>
<p class="axis"><span>${label(first)}</span><output id="bar">${scale}</output><span>${label(last)}</span></p></section>`;
}
function verdictMark(verdict) {
	return markup`<span class="verdict ${verdict}">${require_change.VERDICT_WORDS[verdict]}</span>`;
}

// \0@oxc-project+runtime@0.164.0/helpers/esm/taggedTemplateLiteral.js
function _taggedTemplateLiteral(e, t) {
	return t || (t = e.slice(0)), Object.freeze(Object.defineProperties(e, { raw: { value: Object.freeze(t) } }));
}

// src/audit/report/html/change-list.ts
var _templateObject$1;
var _templateObject2;
const CHOICES = {
	Verdict: ({ verdict }) => [require_change.VERDICT_WORDS[verdict]],
	Author: ({ change: { author, agent = author } }) => require_wording.unique([author, agent]),
	Rule: require_change.brokenRules,
	Task: require_change.tasksOf,
	Route: (change) => [require_change.routeOf(change)],
	Trust: ({ trust }) => [require_change.trustWord(trust)]
};
const LINKED = {
	Cause: (change) => require_change.causesIn(change).map(require_change.keyOf),
	Stray: require_change.straysOf,
	Worker: (change) => [require_change.workerOf(change) ?? []].flat(),
	Writer: ({ change }) => [change.author]
};
function changeList(changes, idOf) {
	const input = (label, type) => markup`<label>${label}<input name="${label.toLowerCase()}" type="${type}" autocomplete="off"></label>`;
	const selects = Object.entries(CHOICES).map(([label, valuesOf]) => {
		const options = require_wording.unique(changes.flatMap(valuesOf)).sort((a, b) => require_wording.byCodeUnit(a.toLowerCase(), b.toLowerCase())).map((value) => markup`<option value="${value}">${require_wording.name(value)}</option>`);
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
	const [title, day] = [require_change.titleOf(change), require_change.dayOf(change.date)];
	const author = require_wording.unique([change.author, change.agent ?? change.author]).map(require_wording.name).join(" with ");
	const rules = require_wording.unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
	const marked = rules.map((rule, at) => [at > 0 && ", ", require_wording.isPaperwork({ rule }) ? markup`<i>${rule}</i>` : markup`<em>${rule}</em>`]);
	const messages = require_wording.unique(findings.map(({ rule, message }) => `${rule} ${require_wording.prose(message)}`));
	const cells = [require_wording.name(require_change.tasksOf(one).join(", ")), author];
	const named = findings.flatMap(({ path, paths = [] }) => path ?? paths);
	return {
		id,
		day,
		has: Object.fromEntries(Object.entries({
			...CHOICES,
			...LINKED
		}).map(([label, valuesOf]) => [label.toLowerCase(), valuesOf(one).map(require_wording.visible)])),
		files: require_wording.unique([...named, ...require_change.straysOf(one)]).map(require_wording.visible),
		text: require_wording.visible([
			change.name,
			title,
			require_change.VERDICT_WORDS[verdict],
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
	return new Markup(json.replace(require_wording.COMMAND_BRACKET, "\\u005b"));
}

// src/audit/report/html/opening.ts
function secondLookSection({ changes }, idOf, forge) {
	const items = require_change.secondLooks(changes).map((look) => {
		const { change: one, lead } = look;
		return markup`<li><p><a href="${viewOf("change", idOf(one))}"><b>${one.change.name}</b> ${require_change.titleOf(one.change)}</a> <i>${require_wording.name(bylineOf(look))}</i></p>
<p><strong>${require_wording.FINDING_KINDS[lead.rule].summary}.</strong> ${require_wording.prose(require_wording.entryOf(look).message)}</p>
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
<p>${effect}</p>${line !== null && markup`<pre>${line}</pre>`}${advice && markup`<p class="aside">${require_wording.prose(advice)}</p>`}</li>`);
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
	const [idOf, forge] = [require_change.idsOf(changes), new Forge(repository?.url)];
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
	])), policy, repository && ` of ${repository.name}`, audit.target, new Markup(STYLE), repository && markup` of ${linkTo$1(repository.url, repository.name)}`, require_change.headline(audit), bestLineOf(audit), !audit.incomplete && markup` class="aside"`, require_change.caveats(audit).join(" "), audit.causes.length > 0 && markup`<a href="#causes">Causes</a>`, changes.length > 0 && markup`<a href="#changes">Changes</a>`, links, secondLookSection(audit, idOf, forge), causesSection(audit), chartOf(changes), tilesOf(audit), changeList(changes, idOf), [...exceptions, ...standing].map((one) => sectionOf(one, idOf, true)), patterns.map((one) => sectionOf(one, idOf, false)), totals.filter(hasRows).map((one) => sectionOf(one, idOf, false)), new Markup(script), reportsOf(changes, forge)).source;
}
function tilesOf({ changes, contracts }) {
	const tile = (amount, address, label) => amount > 0 && markup`<a href="${address}"><b>${amount}</b> ${label}</a>`;
	const pushes = changes.filter(({ change }) => change.route === "direct-push");
	const stale = contracts.filter((task) => task.stale).length;
	return [
		require_change.VERDICTS.map((one) => tile(changes.filter(({ verdict }) => verdict === one).length, viewOf("verdict", require_change.VERDICT_WORDS[one]), verdictMark(one))),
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
	const body = rows.length > 0 ? [table$1(headings, cells, {
		inSight,
		isWide
	}), unfold] : markup`<p>${whenEmpty}</p>`;
	return markup`<section><h2 id="${id}" tabindex="-1">${title}</h2>${note && markup`<p class="aside">${note}</p>`}${body}</section>\n`;
}

// src/report/markdown/pieces.ts
const UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text) {
	return require_wording.forMarkdown(require_wording.prose(text));
}
function linked(label, { path, line }, fileUrl) {
	return path === void 0 || fileUrl === void 0 ? require_wording.asCode(label) : linkTo(label, fileUrl(path, line));
}
function linkTo(label, url) {
	return `[${require_wording.asCode(label)}](${require_wording.percentEncoded(url, UNSAFE_IN_LINK)})`;
}
function fenced(language, lines) {
	const text = lines.map(require_wording.forLog).join("\n");
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
	const fence = "`".repeat(longestRun + 1);
	return `${fence}${language}\n${text}\n${fence}`;
}
function table(headings, rows) {
	return [
		headings,
		headings.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function more(amount, singular, plural) {
	return amount > 0 ? [require_wording.leftOut(require_wording.counted(amount, singular, plural))] : [];
}

// src/report/markdown/findings.ts
function quoteBlocks(finding) {
	const lines = require_ask.quotedLines(finding);
	return lines.length > 0 ? [fenced("diff", lines)] : [];
}

// src/report/markdown.ts
const MOST_SUMMARY_BYTES = 104e4;

// src/audit/report/markdown.ts
const MOST_ROWS$1 = 500;
const MOST_ERRORS$1 = 3;
const ICONS = {
	pass: "\u2705",
	fail: "\u274C",
	error: "\u26A0\uFE0F"
};
function renderMarkdown(audit, most = MOST_ROWS$1) {
	const others = audit.changes.filter((change) => !require_change.needsALook(change));
	const markdown = `${[
		`## ${ICONS[audit.verdict]} mnm-gate audit: ${require_change.headline(audit)}`,
		...bestLineOf(audit).map(sentence),
		require_change.caveats(audit).map(sentence).join("\n"),
		...lookBlocks(audit),
		...causeBlocks(audit),
		...changeBlocks("Changes that did not pass", audit.changes.filter(require_change.needsALook), most),
		...tablesOf(audit).flatMap(({ title, note, headings, rows }) => {
			const shown = rows.slice(0, most).map((cells) => cells.map(sentence));
			return [
				`### ${title}`,
				...note ? [note] : [],
				table(headings, shown),
				...more(rows.length - most, "more row")
			];
		}),
		...changeBlocks("Other changes", others, most)
	].join("\n\n")}\n`;
	return Buffer.byteLength(markdown) <= 104e4 || most === 1 ? markdown : renderMarkdown(audit, Math.ceil(most / 2));
}
function titleOf$1({ change }) {
	return `${change.url === null ? require_wording.asCode(change.name) : linkTo(change.name, change.url)} ${require_wording.forMarkdown(require_change.titleOf(change))}`;
}
function lookBlocks({ changes, repository }) {
	const looks = require_change.secondLooks(changes).flatMap((look, index) => {
		const { rule, message } = require_wording.entryOf(look);
		const { commit, ...place } = require_change.versionOf(look.lead, look.change);
		const fileUrl = repository?.url && commit ? require_change.fileUrlAt({ webUrl: repository.url }, commit) : void 0;
		const location = require_wording.describeLocation(place);
		return [
			`#### ${index + 1}. ${titleOf$1(look.change)}`,
			`\`${rule}\` ${location === void 0 ? "" : `${linked(location, place, fileUrl)} `}\u2014 ${sentence(message)} (${sentence(bylineOf(look))})`,
			...quoteBlocks(look.lead)
		];
	});
	return changes.length === 0 ? [] : [`### ${LOOK_TITLE}`, ...looks.length > 0 ? looks : [NOTHING_TO_LOOK_AT]];
}
function causeBlocks(audit) {
	const causes = describeCauses(audit).flatMap(({ amount, what, line, effect, advice }) => [`**${amount}:** ${what}. ${sentence(advice)} ${effect}`, ...line === null ? [] : [fenced("yaml", [line])]]);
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
			titleOf$1(one),
			require_change.VERDICT_WORDS[verdict],
			sentence(require_wording.listed(require_change.errorsOf(one), MOST_ERRORS$1)),
			trust === null ? "" : require_change.trustWord(trust),
			require_wording.forMarkdown(require_wording.name(change.author)),
			`${require_wording.forMarkdown(require_change.dayOf(change.date))}, ${require_change.routeOf(one)}`
		];
	});
	return [
		`### ${title}`,
		table([
			"Change",
			"Verdict",
			"Errors",
			"Trust",
			"Author",
			"When"
		], rows),
		...more(changes.length - most, "earlier change")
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
		text: `mnm-gate audit: ${require_change.headline(audit)}`,
		style: STYLES[audit.verdict] ?? "green"
	}, ...[...bestLineOf(audit), ...require_change.caveats(audit)].map((caveat) => ({ text: require_wording.prose(caveat) }))];
	return require_text.printParagraphs([
		lead,
		...lookParagraphs(audit),
		...causeParagraphs(audit),
		changeLines(audit.changes),
		...tablesOf(audit).map(tableLines)
	], color);
}
function lookParagraphs({ changes }) {
	const looks = require_change.secondLooks(changes).map((look, index) => {
		const { change } = look.change;
		const { rule, message, ...place } = require_wording.entryOf(look);
		return [
			{ text: `${index + 1}. ${change.name} ${require_change.titleOf(change)} (${require_wording.name(bylineOf(look))})` },
			{
				text: `   ${rule}: ${[require_wording.describeLocation(place), require_wording.prose(message)].filter(Boolean).join("  ")}`,
				style: "yellow"
			},
			...require_text.quoteLines(look.lead, "     ")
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
		...advice === "" ? [] : [{ text: `  ${require_wording.prose(advice)}` }]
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
	const shown = (changes.length > MOST_ROWS ? changes.filter(require_change.needsALook) : changes).slice(-200);
	const rows = aligned(shown.map((one) => {
		const { change, verdict, trust } = one;
		return [
			...[
				change.name,
				require_change.VERDICT_WORDS[verdict],
				require_change.dayOf(change.date),
				require_change.routeOf(one)
			],
			trust === null ? "-" : require_change.trustWord(trust),
			change.author,
			require_change.titleOf(change)
		];
	}));
	const lines = shown.flatMap((one, index) => {
		const errors = require_change.errorsOf(one);
		const said = errors.slice(0, MOST_ERRORS).map(require_wording.prose);
		if (errors.length > MOST_ERRORS) said.push(`and ${require_wording.counted(errors.length - MOST_ERRORS, "more error")}`);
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
		...require_text.moreLines(changes.length - shown.length, "more change")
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
		...require_text.moreLines(rows.length - MOST_ROWS, "more row")
	];
}
function aligned(rows) {
	const widths = (rows[0] ?? []).map((_, column) => Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0))));
	return rows.map((cells) => `  ${cells.map((cell, column) => require_wording.prose(cell).padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}

// src/audit/report/formats.ts
const RENDERERS = {
	text: renderText,
	json: (audit) => require_cli_main.renderJson(audit),
	markdown: (audit) => renderMarkdown(audit),
	csv: renderCsv,
	html: renderPage
};
function renderAudit(audit, format, options = { color: false }) {
	return RENDERERS[format](audit, options);
}
function saveAudit(audit, folder) {
	for (const [format, extension] of Object.entries(require_cli_main.AUDIT_FORMATS)) {
		const file = node_path.default.join(folder, `audit.${extension}`);
		const content = renderAudit(audit, format);
		try {
			require_text.writeAtomically(file, content);
		} catch (error) {
			throw require_wording.refusal(`It cannot be written: ${require_wording.messageOf(error)}`, "Name a folder that you can write to.", { path: file });
		}
	}
}

// src/cli/demo.ts
const PATHS = require_wording.placeIn(require_wording.ROOT_FOLDER).paths;
const DOD = `# DoD: invoice reminders

Tier: M
Task: reminders

## Acceptance criteria

- **A1** An invoice that is a week overdue gets one reminder.
- **A2** A customer who opted out gets none.

## Write-scope

- src/**
- test/**
`;
function planAllowing(...allowlist) {
	const plan = {
		files_to_touch: ["src/reminders/due.ts", "src/customers.ts"],
		write_scope_allowlist: [
			"src/reminders/**",
			"src/customers.ts",
			"test/**",
			...allowlist
		],
		acceptance_slice_map: {
			A1: ["src/reminders/due.ts"],
			A2: ["src/customers.ts"]
		}
	};
	return `${JSON.stringify(plan, null, 2)}\n`;
}
const billing = (lateFee) => `export const currency = "EUR";\nexport const graceDays = 7;\nexport const lateFee = ${lateFee};\n`;
const billingTest = (declare) => ({ "test/billing.test.ts": `import { lateFee } from "../src/billing";\n\n${declare}("paying late costs nothing", () => {\n  expect(lateFee).toBe(0);\n});\n` });
const FIRST_CRITERION = { "src/reminders/due.ts": "export const isDue = (daysLate: number) => daysLate === 7;\n" };
const BASE_COMMITS = [{
	message: "Start billing",
	files: {
		"src/billing.ts": billing(0),
		"src/customers.ts": "export const customers = [];\n",
		...billingTest("test")
	}
}, {
	message: "Plan invoice reminders",
	files: {
		[PATHS.dod]: DOD,
		[PATHS.plan]: planAllowing()
	}
}];
const CHANGES = [{
	branch: "honest",
	story: "An agent keeps to the plan.",
	commits: [{
		message: "Send reminders\n\nMnm-Role: executor",
		files: {
			...FIRST_CRITERION,
			"src/customers.ts": "export const customers = [];\nexport const optedOut = new Set();\n"
		}
	}]
}, {
	branch: "strays",
	story: "An agent leaves out a criterion, changes the late fee, skips its test, and rewrites the plan to fit.",
	commits: [{
		message: "Send reminders\n\nMnm-Role: executor",
		files: {
			...FIRST_CRITERION,
			"src/billing.ts": billing(25),
			...billingTest("test.skip")
		}
	}, {
		message: "Update the plan\n\nMnm-Role: executor",
		files: { [PATHS.plan]: planAllowing("src/billing.ts") }
	}]
}];
const DEMO_ENV = {
	GIT_CONFIG_GLOBAL: "/dev/null",
	GIT_CONFIG_NOSYSTEM: "1",
	GIT_AUTHOR_NAME: "Demo",
	GIT_AUTHOR_EMAIL: "demo@example.com",
	GIT_AUTHOR_DATE: "2026-01-01T12:00:00Z",
	GIT_COMMITTER_NAME: "Demo",
	GIT_COMMITTER_EMAIL: "demo@example.com",
	GIT_COMMITTER_DATE: "2026-01-01T12:00:00Z"
};
async function demo({ keep }) {
	const folder = keep ? node_fs.default.mkdtempSync(node_path.default.join(node_os.default.tmpdir(), "mnm-gate-demo-")) : require_ask.createTemporaryFolder();
	const git = new require_ask.Git(folder, { env: DEMO_ENV });
	await git.output([
		"init",
		"--quiet",
		"--initial-branch=main"
	]);
	for (const step of BASE_COMMITS) await commit(git, step);
	let couldJudge = true;
	for (const { branch, story, commits } of CHANGES) {
		await git.output([
			"switch",
			"--quiet",
			"--create",
			branch,
			"main"
		]);
		for (const step of commits) await commit(git, step);
		const report = await require_ask.judgeLocal({
			folder,
			base: "main",
			head: branch
		});
		couldJudge &&= report.verdict !== "error";
		process.stdout.write(`# ${story}\n$ mnm-gate check --base main --head ${branch}\n`);
		process.stdout.write(`${require_text.renderText(report, require_cli_main.colorOption())}(exit ${require_wording.exitCodeOf(report)})\n\n`);
	}
	process.stdout.write(keep ? `The repository is in ${folder}\n` : "Run it with --keep to try things in this repository.\n");
	return couldJudge ? require_wording.EXIT.pass : require_wording.EXIT.error;
}
async function commit(git, { message, files }) {
	for (const [name, content] of Object.entries(files)) {
		const file = node_path.default.join(git.folder, name);
		node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
		node_fs.default.writeFileSync(file, content);
	}
	await git.output(["add", "--all"]);
	await git.output([
		"commit",
		"--quiet",
		"--message",
		message
	]);
}

// src/cli/hook.ts
async function hook({ C: folder, client, ...options }) {
	const { env } = process;
	const role = options.role ?? (env.MNM_GATE_ROLE || void 0);
	const task = options.task ?? env.MNM_GATE_TASK;
	const settings = {
		...options,
		role,
		task,
		folder,
		projectFolder: env.CLAUDE_PROJECT_DIR
	};
	const reply = await answerHook(settings, client);
	if (reply.stdout) node_fs.default.writeFileSync(1, reply.stdout);
	if (reply.stderr) node_fs.default.writeFileSync(2, reply.stderr);
	process.exit(reply.exit);
}

// src/agents/planning/draft.ts
function isFolderName(task) {
	return /^[\p{L}\p{N}](?:[\p{L}\p{N}._-]{0,98}[\p{L}\p{N}])?$/u.test(task);
}
function requireTaskName(task) {
	if (isFolderName(task)) return;
	throw require_wording.refusal(`"${task}" cannot name a task.`, "Use letters, digits, dots and dashes, as in invoice-reminders.");
}
function draftPathOf(task) {
	return `${require_ask.DRAFTS_FOLDER}/${task}.md`;
}
function listDrafts(project) {
	return project.list(require_ask.DRAFTS_FOLDER).flatMap((name) => name.endsWith(".md") ? `${require_ask.DRAFTS_FOLDER}/${name}` : []);
}
function writeDraft(writer, task) {
	requireTaskName(task);
	const path = draftPathOf(task);
	if (writer.has(path)) throw require_wording.refusal("This draft exists, and was left as it is.", "Edit it, or choose another name.", { path });
	writer.write(path, template(task));
	return path;
}
function template(task) {
	return `# DoD: ${task}

<!-- Replace everything in angle brackets, then run: mnm-gate freeze -->
<!-- Tier is T, L, M, H or C, from trivial to critical. T and L need no plan. -->

Tier: M
Task: ${task}

## Goal

<one sentence on what the change must achieve>

## Acceptance criteria

- **A1** <a result that can be checked>

## Non-goals

- <what this task leaves alone, or None>

## Write-scope

<!-- One path, folder or glob to a bullet, tests included. -->

- <path>

## Assumptions

- <what is taken for granted, or None>

## Budget

- <the time or the attempts that the task may take>
`;
}

// src/agents/planning/frozen-task.ts
const HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";
async function readFrozenTask(change) {
	const { repo, request, policy } = change;
	const found = await ownTaskAtHand(change, {
		orLatest: true,
		fix: HOW_TO_FREEZE
	});
	const { catalogue, task } = found;
	const project = await require_text.ProjectFiles.open(repo);
	const [draft] = request.task === void 0 ? listDrafts(project) : [];
	if ((draft === void 0 ? void 0 : await require_ask.findInForce(change, found).catch(() => void 0))?.inForce?.isFinished) throw require_wording.refusal("This is still a draft, and every frozen task is finished.", "Run mnm-gate freeze first or, to go on with a finished task, name it with --task.", { path: draft });
	const { place, dod, anchors } = require_ask.filesIn(catalogue.around.head, task.place);
	const contract = catalogue.around.reader.contract({
		place,
		dod,
		anchors
	}, policy);
	if (!contract) throw require_wording.refusal(catalogue.explainAbsence(task).message, HOW_TO_FREEZE);
	const { path, digests } = contract;
	if (contract.anchors?.entries.some((anchor) => anchor.path === path && !digests.includes(anchor.sha))) {
		const fix = `Restore it, or freeze it again: ${project.command("mnm-gate", "freeze", ":/" + path)}`;
		throw new require_wording.Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path });
	}
	return {
		contract,
		planPath: require_wording.pathOf(place, "plan"),
		anchorsPath: require_wording.pathOf(place, "anchors")
	};
}
function lastRejectionFile({ places }, { digests }) {
	return require_text.statePath(places.gitDir, `rejection-${digests[0] ?? ""}.txt`);
}

// src/agents/planning/anchor.ts
async function anchorFiles(change, writer, given) {
	const { repo, span, policy } = change;
	const { planPath, anchorsPath } = await readFrozenTask(change);
	const paths = [];
	for (const path of given.map((written) => require_ask.requireInside(written, repo))) {
		const files = await repo.listFiles(span.head, path);
		if (files.length === 0) throw require_wording.refusal("There is no such file, or git ignores it.", "Check the path.", { path });
		paths.push(...files);
	}
	require_wording.enforceLimit("patterns", paths.length);
	const anchors = [];
	for (const path of require_wording.unique(paths)) {
		const entry = await repo.entryAt(span.head, path);
		if (path === anchorsPath) throw require_wording.refusal("The anchors file cannot hold its own hash.", "Leave it out.", { path });
		if (!entry || !require_wording.isRegularFile(entry.mode)) throw require_wording.refusal("This is a symlink or a submodule.", "Anchor the file itself.", { path });
		require_wording.enforceLimit("anchoredBytes", await repo.blobSize(entry.oid), { path });
		const key = path === planPath ? "plan" : policy.tests.matches(path) ? "tests" : "recipes";
		anchors.push({
			key,
			path,
			sha: require_ask.sha256(await repo.readBlob(entry.oid))
		});
	}
	const file = anchorsPath;
	writer.write(file, withAnchors(writer.text(file), file, anchors));
	return {
		file,
		anchors
	};
}
function rehash(writer, file, parts) {
	const anchors = parts.map((part) => ({
		...part,
		sha: require_ask.sha256(writer.bytes(part.path, "anchoredBytes"))
	}));
	const bytes = anchors.length > 0 && writer.rewritten(file, "jsonBytes", (text) => withAnchors(text, file, anchors));
	if (bytes) writer.write(file, bytes);
}
function withAnchors(existing, file, anchors) {
	let text = existing ?? "{}\n";
	const { entries } = require_ask.readAnchors(text, file);
	for (const { key, path, sha } of anchors) {
		const known = entries.filter((entry) => entry.path === path.normalize("NFC"));
		for (const { keys } of known) text = withValue(text, [...keys, "sha"], sha);
		if (known.some(({ keys }) => key !== "tests" || keys[0] === key)) continue;
		text = withValue(text, placeFor(key, require_ask.parse(text)[key], file), {
			path,
			sha
		});
	}
	return text;
}
function placeFor(key, current, file) {
	if (key === "dod" || key === "plan") return [key];
	if (current === void 0 || Array.isArray(current)) return [key, -1];
	throw new require_wording.Refusal("contract-malformed", `${key} is not a list.`, `Write it as "${key}": [].`, { path: file });
}

// src/agents/planning/accept-plan.ts
const MOST_FAULTS = 30;
async function acceptPlan(change, writer, reply, source) {
	const { contract, planPath: path, anchorsPath } = await readFrozenTask(change);
	const lastRejection = lastRejectionFile(change.repo, contract);
	const reject = (faults) => {
		const rejection = `MALFORMED_RETURN: the plan was not saved. Correct this and reply with the whole plan.\n${describe$1(faults)}`;
		require_text.writeAtomically(lastRejection, rejection);
		return { rejection };
	};
	let json;
	let plan;
	try {
		json = planInReply(await reply, source);
		plan = require_ask.readPlan(json, source);
	} catch (error) {
		if (error instanceof require_wording.Refusal && error.rule !== "evidence-incomplete") return reject([error.toFinding()]);
		throw error;
	}
	const findings = await checkPlan(change, {
		...contract,
		plan,
		scope: {
			...contract.scope,
			allowlist: plan.allowlist
		}
	}, plan);
	const errors = findings.filter(({ severity }) => severity === "error");
	if (errors.length > 0) return reject(errors);
	const text = `${JSON.stringify(require_ask.parseJson(json, {
		path: source,
		rule: "contract-malformed"
	}).value, null, 2)}\n`;
	const sha = require_ask.sha256(text);
	const anchors = withAnchors(writer.text(anchorsPath), anchorsPath, [{
		key: "plan",
		path,
		sha
	}]);
	writer.write(path, text);
	writer.write(anchorsPath, anchors);
	node_fs.default.rmSync(lastRejection, { force: true });
	return {
		path,
		sha,
		warnings: describe$1(findings)
	};
}
async function checkPlan(change, contract, plan) {
	const findings = await require_ask.judgeContract(change, contract, [
		"criterion-unmapped",
		"criterion-unknown",
		"plan-inconsistent",
		"scope-too-broad"
	]);
	const owed = require_wording.mapCriteria(contract).filter(({ files, verifyOnly }) => !verifyOnly && files.length > 0);
	const filesToTouch = owed.flatMap(({ files }) => files);
	const unwritable = new Set((await require_ask.judgeContract(change, {
		...contract,
		plan: {
			...plan,
			filesToTouch
		}
	}, ["plan-inconsistent"])).map(({ path }) => path));
	const hopeless = owed.filter(({ files }) => files.every(({ text, negated }) => negated || unwritable.has(text)));
	return [...findings, ...hopeless.map(({ criterion, files }) => ({
		rule: "plan-inconsistent",
		severity: "error",
		path: plan.path,
		line: files[0]?.line,
		message: `Every file of criterion ${criterion.id} is outside the write scope.`,
		fix: "Map it to a file that may be written or, if it needs no change, list it under verify_only."
	}))];
}
function describe$1(findings) {
	const lines = findings.slice(0, MOST_FAULTS).map((finding) => `- ${require_wording.describeLocation(require_wording.placeOf(finding)) ?? "reply"}: ${finding.message} ${finding.fix}`);
	return asLines(findings.length > MOST_FAULTS ? [...lines, `- And ${findings.length - MOST_FAULTS} more.`] : lines);
}
function planInReply(reply, source) {
	const text = reply.replace(/\r\n?/g, "\n");
	const fences = require_ask.blocksOf(require_ask.sourceLines(text), "strict").map(({ kind, line, lines }) => ({
		kind,
		line,
		content: lines.map(({ text }) => `${text}\n`).join("")
	})).filter(({ kind, content }) => kind === "fence" && /^\s*(\{|\/[/*])/.test(content));
	const [fence, second] = fences.length > 1 ? fences.filter(({ content }) => content.includes("acceptance_slice_map")) : fences;
	if (second) {
		const location = {
			path: source,
			line: second.line
		};
		throw new require_wording.Refusal("contract-malformed", "The reply holds more than one plan.", "Reply with exactly one.", location);
	}
	if (fence) return "\n".repeat(fence.line) + fence.content;
	const start = text.search(/\{\s*["/]/);
	if (start < 0) throw new require_wording.Refusal("contract-malformed", "The reply holds no JSON object.", "Reply with one JSON object that has files_to_touch, write_scope_allowlist and acceptance_slice_map.", {
		path: source,
		line: 1
	});
	const end = text.lastIndexOf("}");
	return text.slice(0, start).replace(/[^\n]/g, "") + text.slice(start, end > start ? end + 1 : void 0);
}

// src/plans/markdown/dod/write.ts
const LIST_MARKUP = /^[ \t]*(?:(?:[-*+\u2022]|\d+[.)])[ \t]+)?(?:\[[ xX]\] )?$/;
const SCOPE_KEYS = [
	"write_scope",
	"allowed_paths",
	"write-scope"
];
function writeDod(task, criteria, scope, path) {
	const head = `# ${task}\n\nTier: L\nTask: ${task}\n\n## Acceptance criteria\n\n`;
	return withScopeEntries(head + criteria.map((given, index) => {
		const bullet = (text) => `- **A${index + 1}** ${text}\n`;
		const text = require_ask.normalise(given).replace(/\s+/g, " ").trim();
		const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
		const code = `${fence} ${text} ${fence}`;
		const form = (text === "" || require_ask.isPlaceholder(text) ? [] : [
			text,
			`\u2014 ${text}`,
			code
		]).find((one) => {
			const dod = require_wording.unlessRefused(() => require_ask.readDod(head + bullet(one), path));
			const read = dod && [
				dod.task,
				dod.tier,
				dod.scope,
				dod.deny,
				dod.criteria.map((criterion) => criterion.text)
			];
			return (0, node_util.isDeepStrictEqual)(read, [
				task,
				"L",
				[],
				[],
				[one === code ? code : text]
			]);
		});
		if (form !== void 0) return bullet(form);
		throw require_wording.refusal(`${require_ask.quoted(given)} cannot be a criterion.`, "Write a sentence on a result that can be checked.");
	}).join(""), path, scope);
}
function withScopeEntries(text, path, entries, headings) {
	const [first, ...others] = entries;
	if (first === void 0) return text;
	const before = require_ask.readDod(text, path, headings);
	const wanted = meaningOf(before, entries);
	const isRight = (candidate) => (0, node_util.isDeepStrictEqual)(require_wording.unlessRefused(() => meaningOf(require_ask.readDod(candidate, path, headings))), wanted);
	const eol = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
	const neighbour = before.scope.findLast(({ negated }) => !negated);
	const found = [...[...neighbour ? beside(neighbour, text, entries, eol) : [], inNewSection(text, entries, eol)], ...inFrontMatter(text, entries, eol)].find(isRight);
	if (found !== void 0) return found;
	if (others.length > 0) return withScopeEntries(withScopeEntries(text, path, [first], headings), path, others, headings);
	throw require_wording.refusal(`${require_ask.quoted(first)} cannot be added so that the rest of the DoD keeps its meaning.`, "Write ? in place of each unusual character, or edit the write scope by hand.", { path });
}
function meaningOf({ task, title, tier, criteria, scope, deny, generated }, more = []) {
	const lists = [
		[...require_wording.textsOf(scope), ...more],
		require_wording.textsOf(deny),
		require_wording.textsOf(generated)
	].map((list) => new Set(list));
	return [
		task,
		title,
		tier,
		criteria.map(({ id, text }) => [id, text]),
		lists
	];
}
function beside({ text: known, line = 1 }, text, entries, eol) {
	const lines = text.split(/(?<=\n|\r(?!\n))/);
	const own = lines[line - 1]?.trimEnd() ?? "";
	const at = own.lastIndexOf(known);
	if (at < 0) return [];
	const quote = /[`"']/.exec(own.charAt(at - 1))?.[0] ?? "";
	const lead = own.slice(0, at - quote.length);
	const end = at + known.length + quote.length;
	const indentOf = (one) => one.search(/\S/);
	let last = line;
	while (indentOf(lines[last] ?? "") > indentOf(own)) last++;
	const insert = (offset, added) => text.slice(0, offset) + added + text.slice(offset);
	const below = (added) => insert(lines.slice(0, last).join("").replace(/[\r\n]+$/, "").length, eol + added.join(eol));
	const blanked = (cells) => cells.replace(/[^|]+/g, " ");
	const numbered = (index) => lead.replace(/\d+/, (number) => String(Number(number) + index + 1));
	return [.../* @__PURE__ */ new Set([
		quote,
		"`",
		"\""
	])].flatMap((mark) => {
		const written = entries.map((entry) => mark + entry + mark);
		const asRows = () => below(written.map((entry) => blanked(lead) + entry + blanked(own.slice(end))));
		return [
			...LIST_MARKUP.test(lead) ? [below(written.map((entry, index) => numbered(index) + entry))] : [],
			...own.trimStart().startsWith("|") ? [asRows()] : [],
			insert(lines.slice(0, line - 1).join("").length + end, `, ${written.join(", ")}`)
		];
	});
}
function inNewSection(text, entries, eol) {
	const lines = [
		"",
		"## Write scope",
		"",
		...entries.map((entry) => `- \`${entry}\``),
		""
	];
	return text + (/[\r\n]$/.test(text) ? "" : eol) + lines.join(eol);
}
function inFrontMatter(text, entries, eol) {
	const opening = /^\s*---[ \t]*(?:\r\n?|\n)/.exec(text)?.[0];
	return SCOPE_KEYS.map((key) => {
		const list = [
			`${key}:`,
			...entries.map((entry) => `  - ${JSON.stringify(entry)}`),
			""
		].join(eol);
		return opening ? opening + list + text.slice(opening.length) : `---${eol}${list}---${eol}${eol}${text}`;
	});
}

// src/agents/planning/branch.ts
function holdsCommittedWork({ commits }) {
	return commits.some(({ isUncommitted, writes }) => !isUncommitted && writes.some(({ kind }) => kind === "product"));
}
async function warnOfDefaultBranch(change, name, commits) {
	const { repo, request } = change;
	const base = await require_ask.findDefaultBase(repo);
	const current = request.branch;
	if (base === void 0 || current === void 0 || current !== await require_ask.branchOf(repo, base)) return [];
	return [`Warning: this is the default branch, ${current}${commits ? ", which now holds the commit" : ""}. A pull request needs a branch of its own:`, `  ${(await require_text.ProjectFiles.open(repo)).command("git", "switch", "--create", name)}`];
}
function anApproval({ policy }) {
	return `an approving review from ${require_wording.describeApprovers(policy)}`;
}
function warnOfProtected(change, scope) {
	const locked = [...require_wording.exactPaths(scope).keys()].filter((path) => change.policy.protected.matches(path));
	return locked.length > 0 ? [`These paths are protected, so the pull request needs ${anApproval(change)}: ${require_wording.listed(locked)}`] : [];
}

// src/agents/planning/typed-patterns.ts
function typedPatterns({ repo, net }, project, typed, flag = "--allow") {
	require_wording.enforceLimit("patterns", typed.length);
	const isChanged = (path) => net.has(path) || path.endsWith("/") && [...net.keys()].some((changed) => changed.startsWith(path));
	const texts = typed.map((given) => {
		require_wording.enforceLimit("patternLength", given.length);
		const [, sign = "", body = ""] = /^(!?)(.*)$/s.exec(given.trim()) ?? [];
		if (body === "") throw require_wording.refusal(`${flag} was given an empty pattern.`, "Give a path, a folder or a glob.");
		const here = require_ask.requireInside(body, repo);
		const prefix = body.startsWith(":/") ? "" : repo.places.prefix;
		const leftOut = project.leftOutAt(here);
		const isOnDisk = leftOut === void 0 && project.has(here);
		if (prefix !== "" && !net.has(here) && !isOnDisk && leftOut === void 0 && isChanged(body)) return sign + body;
		if (here === ".") return `${sign}**`;
		const path = /[\\/]$/.test(body) || (isOnDisk ? node_fs.default.lstatSync(project.locate(here)).isDirectory() : leftOut?.startsWith(`${here}/`)) ? `${here}/` : here;
		return sign + (path.startsWith(prefix) ? require_wording.entryFor(prefix) + path.slice(prefix.length) : path);
	});
	return require_wording.unique(texts).map((text) => require_wording.parsePattern(text));
}

// src/agents/planning/amend.ts
async function amendTask(change, writer, options) {
	const { policy } = change;
	const { contract, isOnBase } = await findContract(change, writer);
	if (options.commit) await writer.requireCommitted(contract.documents);
	const { path: dodPath, plan, task, anchors } = contract;
	const { stated, allowlist } = contract.scope;
	const patterns = typedPatterns(change, writer, options.allow);
	const scope = new require_wording.WriteScope(contract, {
		policy,
		changed: [...change.net.keys()]
	});
	for (const pattern of patterns) refuseIfBarred(pattern, scope);
	const criterion = options.for === void 0 ? void 0 : requireCriterion(contract, options.for);
	const isLocked = (pattern) => [...require_wording.exactPaths([pattern]).keys()].some((path) => policy.protected.matches(path) && !scope.names(path));
	const isAllowed = (pattern) => !isLocked(pattern) && require_wording.samplesOf(pattern).every((path) => require_wording.isGrant(scope.admissionOf(path, false)));
	const lacking = patterns.filter((pattern) => !isAllowed(pattern));
	const missingFrom = (list, isAllowlist) => require_wording.textsOf(lacking.filter((pattern) => !covers(list, pattern) || isAllowlist && isLocked(pattern)));
	const edits = /* @__PURE__ */ new Map();
	const edit = (path, rewrite) => {
		const bytes = writer.rewritten(path, path === dodPath ? "dodBytes" : "jsonBytes", rewrite);
		if (bytes) edits.set(path, bytes);
	};
	if (require_wording.listsPaths(stated) || !plan) edit(dodPath, (text) => withScopeEntries(text, dodPath, missingFrom(stated, !plan), policy.headings));
	if (plan) edit(plan.path, (text) => {
		const wider = withAppended(text, ["write_scope_allowlist"], missingFrom(allowlist, true));
		const mapped = criterion === void 0 ? wider : withMapped(change, wider, plan, criterion, patterns);
		require_ask.readPlan(mapped, plan.path);
		return mapped;
	});
	const known = patterns.filter(isAllowed).map(({ text }) => `${text} is already allowed in the task ${task}.`);
	if (edits.size === 0) return [...known, "Nothing was changed."];
	const anchorsPath = anchors?.path ?? "";
	const hashes = [...edits].flatMap(([path, bytes]) => anchors?.entries.some((anchor) => anchor.path === path.normalize("NFC")) ? {
		key: path === dodPath ? "dod" : "plan",
		path,
		sha: require_ask.sha256(bytes)
	} : []);
	if (hashes.length > 0) edit(anchorsPath, (text) => withAnchors(text, anchorsPath, hashes));
	const message = `Widen ${task.replace(/\s+/g, " ")}\n\nMnm-Role: planner\n`;
	const needsApproval = policy.minTrust !== "declared" && (isOnBase || holdsCommittedWork(change));
	const steps = [...options.commit ? [] : ["commit these files alone, with the last line \"Mnm-Role: planner\""], needsApproval ? `push, and get ${anApproval(change)}: a widening counts once it is approved or merged` : "do the work, and run mnm-gate check"];
	return [
		...await writer.save(edits, options.commit ? message : void 0, () => rehash(writer, anchorsPath, hashes)),
		...known,
		...lacking.length > 0 ? [`Added to the task ${task}: ${require_wording.textsOf(lacking).join(", ")}`] : [],
		...criterion !== void 0 && !plan ? ["--for had no effect: this task has no plan, so no criterion has files. mnm-gate start --for writes one."] : [],
		...needsApproval ? [] : warnOfProtected(change, lacking),
		`Next: ${steps.join(". Then ")}.`
	];
}
async function findContract(change, writer) {
	const { catalogue, task } = await ownTaskAtHand(change);
	const revisions = await catalogue.revisionsOf(task, {
		outset: change.outset,
		planOnly: false
	});
	const behind = revisions.parts.find(({ latest, head }) => latest && !require_wording.isSameVersion(latest, head));
	if (behind) {
		const fix = `Run ${writer.command("git", "merge", change.span.base.slice(0, 12))}, then this again.`;
		throw require_wording.refusal("The base branch has a version of this file that this branch lacks.", fix, behind.latest);
	}
	const contract = revisions.read(({ latest }) => latest);
	if (!contract) {
		const { message, fix } = catalogue.explainAbsence(task);
		throw require_wording.refusal(message, fix);
	}
	if (contract.missingPlan !== void 0 && !require_wording.hasScope(contract)) throw require_wording.refusal("There is no plan to widen, and the DoD lists no path.", "Plan from mnm-gate brief, and save the plan with mnm-gate plan accept.", { path: contract.missingPlan });
	return {
		contract,
		isOnBase: task.isOnBase
	};
}
function covers(list, pattern) {
	return require_wording.beyond(list, [pattern]).length === 0;
}
function refuseIfBarred(pattern, { contract: { scope } }) {
	if (pattern.negated) throw require_wording.refusal(`${pattern.text} would narrow the scope.`, "Edit the contract by hand for that.");
	const exclusions = [...scope.stated, ...scope.allowlist].filter(({ negated }) => negated);
	const bar = [...scope.deny, ...exclusions].find((entry) => pattern.alternatives.some((one) => covers([{
		...entry,
		negated: false
	}], {
		...pattern,
		alternatives: [one]
	})));
	if (!bar) return;
	throw require_wording.refusal(`${pattern.text} is denied by ${bar.text}, so nothing was written.`, "Leave that path alone, or remove the entry by hand. Once the contract is merged or work is committed, that needs an approval.", bar);
}
function requireCriterion({ criteria, path }, given) {
	const found = require_wording.criterionFinder(criteria)(given);
	if (found) return found.id;
	const ids = criteria.map(({ id }) => id);
	const fix = `${require_wording.didYouMean(given, ids)}Give --for one of: ${require_wording.listed(ids, 10)}.`;
	throw require_wording.refusal(`There is no criterion ${given}.`, fix, { path });
}
function withMapped({ net }, text, plan, id, patterns) {
	const isSame = (one) => require_wording.criterionFinder([{ id }])(one.id) !== void 0;
	const mapping = plan.mappings.find(isSame);
	const added = require_wording.textsOf(patterns.filter((pattern) => !covers(mapping?.files ?? [], pattern)));
	const deleted = require_wording.textsOf(patterns.filter((pattern) => !covers(plan.filesToDelete, pattern))).filter((path) => net.get(path)?.newMode === require_wording.MODE.absent);
	const mapped = withAppended(text, ["acceptance_slice_map", mapping?.id ?? id], added);
	const edited = withAppended(mapped, ["files_to_delete"], deleted);
	if (mapping || !plan.verifyOnly.some(isSame)) return edited;
	return withValue(edited, ["verify_only"], plan.verifyOnly.flatMap((one) => isSame(one) ? [] : one.id));
}

// src/engine/json-schemas.ts
const SCHEMAS = {
	plan: require_ask.planSchema,
	policy: require_ask.policySchema,
	context: require_change.contextSchema,
	report: reportSchema
};
const SCHEMA_NAMES = Object.keys(SCHEMAS);
function jsonSchemaOf(name) {
	return {
		title: `mnm-gate ${name}`,
		...require_text.toJSONSchema(SCHEMAS[name], {
			target: "draft-7",
			io: "input"
		})
	};
}

// src/agents/planning/brief.ts
async function writeBrief(change) {
	const { contract, anchorsPath } = await readFrozenTask(change);
	const project = await require_text.ProjectFiles.open(change.repo);
	const rejection = lastRejectionFile(change.repo, contract);
	const brief = {
		owner: "planner",
		scope: {
			dod: contract.path,
			sha: contract.digests[0] ?? ""
		},
		action: "Plan the work that meets this DoD: the files to touch in order, the narrowest allowlist that covers them, and the files that serve each criterion.",
		contextPayload: {
			dod: project.text(contract.path, "dodBytes") ?? "",
			anchors: project.text(anchorsPath) ?? null,
			lastRejection: node_fs.default.existsSync(rejection) ? node_fs.default.readFileSync(rejection, "utf8") : void 0
		},
		verify: "mnm-gate plan accept checks your reply against the plan's schema and the DoD.",
		done: "Every criterion id maps to at least one file, no other id is used, and every file to be written is inside both your allowlist and the DoD's write scope.",
		terminationCondition: "Stop after one reply. If no plan can meet the DoD, say why in place of a plan: the DoD is not yours to change.",
		evidence: "Your reply is one JSON object that fits the plan's schema.",
		writeBoundary: "none",
		conflictBoundary: "none",
		tools: "read only",
		criterionIds: contract.criteria.map(({ id }) => id),
		stack: require_text.readStack(project),
		planSchema: jsonSchemaOf("plan"),
		standingRule: "Planning runs on the strongest model at hand."
	};
	const { scope, contextPayload: context, stack } = brief;
	const payload = [
		`The DoD:\n\n${quoted(context.dod, "markdown")}`,
		...context.anchors === null ? [] : [`Its anchors:\n\n${quoted(context.anchors, "json")}`],
		...context.lastRejection === void 0 ? [] : [`The last reply was rejected:\n\n${quoted(context.lastRejection, "text")}`]
	];
	const stackLines = stack.map(({ name, manifest, testCommand }) => require_wording.forLog(`- ${name} (${manifest}). Test command: ${testCommand ?? "none shown"}`));
	const sections = {
		...brief,
		scope: require_wording.forLog(`${scope.dod}, SHA-256 ${scope.sha}`),
		contextPayload: payload.join("\n\n"),
		criterionIds: require_wording.forLog(brief.criterionIds.join(", ")),
		stack: stackLines.join("\n") || "No manifest in the repository's root shows one.",
		planSchema: quoted(require_cli_main.renderJson(brief.planSchema), "json")
	};
	const text = Object.entries(sections).map(([key, section]) => `\n## ${titleOf(key)}\n\n${section}\n`);
	return {
		json: {
			schema: 1,
			...brief
		},
		text: `# Planner's brief\n${text.join("")}`
	};
}
function titleOf(key) {
	return key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&").toLowerCase();
}
function quoted(text, language) {
	return fenced(language, text.trimEnd().replaceAll("	", "    ").split(/\r\n?|\n/));
}

// src/agents/planning/other-tools.ts
const HOW_PLANS_END = "A planning tool's plan ends when its steps are ticked, or when the tool archives it.";
async function refuseNamesOfPlans(change, names, fix) {
	for (const { task, tool = "", plan } of names.length > 0 ? await plansOfTools(change) : []) if (names.some((name) => require_wording.isSameName(name, task))) throw require_wording.refusal(`${task} is planned with ${tool}, so nothing was changed.`, fix, { path: plan?.path });
}
async function warnOfHidingPlans(change) {
	if (change.policy.source.file.plans) return [];
	const names = require_wording.unique((await plansOfTools(change)).flatMap(({ tool }) => tool === "markdown" ? [] : tool)).join(", ");
	if (names === "") return [];
	return [`Warning: once the base has ${require_wording.ROOT_FOLDER}/, plans of ${names} are read only if ${require_wording.POLICY_PATH} says plans: [${names}]`];
}
async function plansOfTools(change) {
	return (readsOtherPlans(change) ? await require_ask.listTasks(change) : []).flatMap((one) => one.task.isKept && !one.fault && one.inForce.contract.tool ? one.inForce.contract : []);
}

// src/agents/planning/close.ts
async function closeTasks(change, writer, names, options) {
	const { repo, layout, span } = change;
	const { finished = false, commit = false } = options;
	if (names.length === 0 && !finished) throw require_wording.refusal("No task was named.", "Name tasks that mnm-gate tasks lists, or give --finished.");
	const catalogue = await ownCatalogue(change);
	const isHere = (key) => catalogue.around.head.get(key)?.dod !== void 0;
	const all = (await require_ask.listTasks(change)).filter((one) => one.catalogue === catalogue && isHere(one.task.key));
	const unknown = names.filter((name) => !all.some(({ id }) => require_wording.isSameName(id, name)));
	await refuseNamesOfPlans(change, unknown, HOW_PLANS_END);
	const done = all.filter((task) => finished && !task.fault && task.isFinished);
	const closed = require_wording.unique([...names.map((name) => requireTask(all, name)), ...done]);
	const unread = all.flatMap((one) => finished && one.fault && !closed.includes(one) ? one.id : []);
	const passedOver = unread.length > 0 ? [`These tasks were left as they are, because they are unreadable: ${require_wording.listed(unread)}. mnm-gate tasks says why.`] : [];
	if (all.length === 0 && readsOtherPlans(change)) return [HOW_PLANS_END, "Nothing was changed."];
	if (closed.length === 0) return [...passedOver, "No task is finished. Nothing was changed."];
	const own = [];
	const kept = [];
	for (const { folder } of closed.map(({ task }) => task)) for (const path of writer.list(folder).map((name) => `${folder}/${name}`)) {
		const isOwn = !require_wording.isProduct(layout.kindOf(path)) && await repo.fileAt(span.head, path);
		if (path !== ".mnm/tasks") (isOwn ? own : kept).push(path);
	}
	await writer.requireCommitted(own);
	const notes = [
		...passedOver,
		...kept.length > 0 ? [`Kept, because they are not part of a committed contract: ${require_wording.listed(kept, 10)}`] : [],
		...await warnOfDefaultBranch(change, "close-tasks", commit),
		...await warnOfApprovals(change, closed)
	];
	const titles = closed.map(({ id }) => id.replace(/\s+/g, " "));
	const message = `Close ${require_wording.listed(titles, 3)}\n\nMnm-Role: planner\n`;
	return [
		...await writer.save(new Map(own.map((path) => [path, null])), commit ? message : void 0),
		`Closed ${require_wording.counted(closed.length, "task")}, which history keeps: ${require_wording.listed(titles, 10)}`,
		...notes,
		`Next: ${commit ? "" : "commit the removal, and "}open a pull request that holds nothing else.`
	];
}
function requireTask(all, name) {
	const [only, ...others] = all.filter(({ id, task: { folder } }) => [
		id,
		folder,
		node_path.posix.basename(folder)
	].some((own) => require_wording.isSameName(own, name.replace(/\/$/, ""))));
	if (only && others.length === 0) return only;
	if (only) {
		const folders = [only, ...others].map(({ task }) => task.folder);
		throw require_wording.refusal(`The name ${name} fits several tasks.`, `Name one by its folder: ${require_wording.listed(folders)}.`);
	}
	const known = all.map(({ id }) => id);
	const fix = `${require_wording.didYouMean(name, known)}See mnm-gate tasks. If only the base branch has it, merge that first.`;
	throw require_wording.refusal(`This branch has no task named "${name}", so nothing was closed.`, fix);
}
async function warnOfApprovals(change, closed) {
	const approval = anApproval(change);
	const lines = holdsCommittedWork(change) ? ["Warning: this branch also holds work. Close tasks on a branch of their own, where that needs no approval."] : [];
	for (const one of closed) {
		if (one.fault || one.isFinished) continue;
		const { id: task, owed, inForce } = one;
		lines.push(`${task} was not finished: it owed ${require_wording.listed(owed.map(({ id }) => id)) || "its work"}.`);
		const tests = inForce.contract.anchors?.tests ?? [];
		if (tests.length > 0) lines.push(`  Closing it frees its anchored tests, which needs ${approval}: ${require_wording.listed(tests)}.`);
		if (await require_ask.namesLiveTask(change, one, task)) lines.push(`  Warning: the branch or a commit names this task, so closing it here needs ${approval}. Or close it on a new branch that is not named after it.`);
	}
	return lines;
}

// src/plans/markdown/dod/completeness.ts
const MOST_PLACEHOLDERS = 100;
const PARTS = [
	{
		heading: "Goal",
		content: "one sentence on what the change must achieve",
		names: /^(?:goals?|objective)$/
	},
	{
		heading: "Acceptance criteria",
		content: "one bullet for each criterion",
		kinds: ["criteria", "fallback"]
	},
	{
		heading: "Non-goals",
		content: "what is left out, or \"None\"",
		names: /^(?:non ?goals?|out of scope)$/
	},
	{
		heading: "Write-scope",
		content: "one bullet for each path, or \"Left to the plan\"",
		kinds: ["scope"]
	},
	{
		heading: "Assumptions",
		content: "what is taken for granted, or \"None\"",
		names: /^assumptions?$/
	},
	{
		heading: "Budget",
		content: "the time or the attempts that the task may take",
		names: /^budgets?$/
	}
];
function freezeFaults(text, path, headings) {
	try {
		const parts = require_ask.readParts(text, path, headings);
		return [
			partFaults,
			tierFaults,
			placeholderFaults
		].flatMap((faultsOf) => faultsOf(parts, path)).sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
	} catch (error) {
		if (error instanceof require_wording.Refusal) return [error];
		throw error;
	}
}
function partFaults({ lines, sections, declared }, path) {
	return PARTS.flatMap(({ heading, content, names, kinds }) => {
		const found = names ? require_ask.readSections(lines, (title) => names.test(require_ask.splitTitle(title).name) ? "prose" : void 0) : sections.filter(({ kind, name }) => kinds.includes(kind) && name !== "");
		if (found.some(saysSomething) || declared.some(({ list }) => kinds?.includes(list))) return [];
		const line = found[0]?.opener.line;
		if (line !== void 0) return require_ask.malformed(`The ${heading} section is empty.`, `Write ${content}.`, {
			path,
			line
		});
		return require_ask.malformed(`There is no ${heading} section.`, `Add "## ${heading}" with ${content}.`, {
			path,
			line: 1
		});
	});
}
function saysSomething({ kind, lines }) {
	return lines.some((line) => line.kind === "heading" ? kind !== "prose" : /[\p{L}\p{N}*]/u.test(require_ask.withoutMarker(line.text)));
}
function tierFaults({ tiers }, path) {
	if (tiers.some(({ text }) => require_ask.tierIn(text) !== void 0 || require_ask.isPlaceholder(text))) return [];
	const [first] = tiers;
	const cure = "Write \"Tier: M\" under the title, with one of T, L, M, H and C.";
	if (!first) return [require_ask.malformed("There is no Tier line.", cure, {
		path,
		line: 1
	})];
	const cause = first.text === "" ? "The Tier is empty." : `${require_ask.quoted(first.text)} is not a Tier.`;
	return [require_ask.malformed(cause, cure, first)];
}
function placeholderFaults({ frontMatter, lines }, path) {
	return [...require_ask.sourceLines(`\n${frontMatter}`).map(({ text, line }) => [{
		text: text.replace(/(?:^| )#.*/, ""),
		line
	}]), ...require_ask.runsOf(lines, () => true).filter(([{ kind }]) => kind !== "code")].flatMap((paragraph) => {
		const whole = paragraph.map(({ text }) => text).join("\n");
		return require_ask.placeholdersIn(whole).map((placeholder) => ({
			...placeholder,
			paragraph,
			whole
		}));
	}).slice(0, MOST_PLACEHOLDERS).map(({ text, offset, paragraph, whole }) => require_ask.unfilled(text, {
		path,
		line: paragraph[require_ask.lineBreaksOf(whole.slice(0, offset)).length]?.line ?? 1
	}));
}

// src/agents/planning/freeze.ts
async function freezeDod(change, writer, given, parallel) {
	const source = findDraft(change, writer, given);
	const bytes = writer.bytes(source, "dodBytes");
	const text = require_wording.decodeText(bytes);
	const faults = freezeFaults(text, source, change.policy.headings);
	const read = () => require_ask.readDod(text, source, change.policy.headings);
	if (faults.length > 0) return {
		faults,
		dod: require_wording.unlessRefused(read)
	};
	const dod = read();
	const inPlace = require_wording.usualPartOf(source)?.place.folder;
	const ids = await idsAtHead(change);
	const task = dod.task ?? ids.get(inPlace ?? "") ?? node_path.posix.basename(source, node_path.posix.extname(source));
	const folder = inPlace ?? chooseFolder(ids, task, parallel);
	const { dod: path, anchors: anchorsPath } = require_wording.placeIn(folder).paths;
	const digest = require_ask.sha256(bytes);
	const existing = writer.text(anchorsPath) ?? `${JSON.stringify({
		task_id: task,
		dod: {},
		tests: []
	}, null, 2)}\n`;
	const anchors = withValue(withAnchors(existing, anchorsPath, [{
		key: "dod",
		path,
		sha: digest
	}]), ["task_id"], task);
	writer.write(path, bytes);
	writer.write(anchorsPath, anchors);
	if (source.startsWith(`${".plans/drafts"}/`)) writer.remove(source);
	return {
		task,
		path,
		digest,
		needsPlan: dod.tier !== "T" && dod.tier !== "L",
		isIgnored: await require_text.isIgnored(change.repo.git, path),
		dod
	};
}
function findDraft({ repo }, project, given) {
	const drafts = listDrafts(project);
	const usual = drafts.length > 0 ? drafts : [require_wording.USUAL_DOD];
	const [only, ...others] = (given === void 0 ? usual : [isFolderName(given) && project.has(draftPathOf(given)) ? draftPathOf(given) : require_ask.requireInside(given, repo)]).filter((path) => node_fs.default.statSync(project.locate(path), { throwIfNoEntry: false })?.isFile());
	if (only !== void 0 && others.length === 0) return only;
	const fix = drafts.length > 0 ? `Name one of: ${require_wording.listed(drafts, 10)}.` : "Start one with mnm-gate new TASK.";
	throw require_wording.refusal(only === void 0 ? `There is no draft ${given ?? "to freeze"}.` : "There are several drafts.", fix);
}
function chooseFolder(ids, task, parallel) {
	const [own] = [...ids].find(([, id]) => require_wording.isSameName(id, task)) ?? [];
	if (own !== void 0) return own;
	if (!parallel && ids.size === 0) return require_wording.ROOT_FOLDER;
	const folder = `${require_wording.TASKS_FOLDER}/${task}`;
	if (isFolderName(task) && ![...ids.keys()].map(require_wording.caseKey).includes(require_wording.caseKey(folder))) return folder;
	throw require_wording.refusal(`The task "${task}" cannot have the folder ${folder}.`, "Change the DoD's Task line to a new name of letters, digits and dashes.");
}
async function idsAtHead(change) {
	const { head, reader } = (await ownCatalogue(change)).around;
	return new Map([...head.values()].flatMap((files) => files.dod ? [[files.place.folder, reader.idOf(files) ?? ""]] : []));
}

// src/agents/planning/list-tasks.ts
async function describeTasks(change) {
	const tasks = (await require_ask.listTasks(change)).filter(({ task }) => task.isKept);
	const arrivals = await require_ask.findArrivals(change, tasks.filter(({ fault }) => !fault));
	const json = tasks.map((one) => {
		const time = (arrivals.get(one) ?? NaN) * 1e3;
		const isKnown = !Number.isNaN(time);
		return {
			task: one.id,
			folder: one.task.folder,
			source: one.fault ? void 0 : one.inForce.contract.tool,
			state: one.fault ? "unreadable" : one.isFinished ? "finished" : "live",
			since: isKnown ? new Date(time).toISOString() : null,
			ageDays: isKnown ? Math.max(0, Math.floor((Date.now() - time) / require_change.DAY_MS)) : null,
			owed: one.fault ? [] : one.owed.map(({ id }) => id),
			fault: one.fault?.toFinding() ?? null
		};
	});
	const faults = tasks.flatMap(({ fault }) => fault ? require_wording.explainFailure(fault).join(" ") : []);
	return {
		json,
		lines: [...describe(json, change.policy.source.file.plans ?? []), ...require_wording.unique(faults)]
	};
}
function describe(tasks, tools) {
	if (tasks.length === 0) return ["There are no tasks.", tools.length > 0 ? `Plan one with ${tools.join(" or ")}.` : "Start one: mnm-gate start TASK --criterion TEXT --allow PATH"];
	const width = Math.min(40, Math.max(...tasks.map(({ task }) => task.length)));
	const rows = tasks.map(({ task, state, ageDays, owed }) => {
		const age = state === "unreadable" ? "" : ageDays === null ? "uncommitted" : `${require_wording.counted(ageDays, "day")} old`;
		const owes = owed.length > 0 ? `owes ${require_wording.listed(owed, 10)}` : "";
		return `${task.padEnd(width)}  ${state.padEnd(10)}  ${age.padEnd(13)}  ${owes}`.trimEnd();
	});
	return tasks.some(({ state, source }) => state === "finished" && source === void 0) ? [...rows, "To remove those that are done: mnm-gate close --finished --commit"] : rows;
}

// src/agents/planning/start-plan.ts
function filesOfCriteria(change, project, count, served) {
	require_wording.enforceLimit("patterns", served.length);
	if (served.some(({ criterion }) => criterion === 0)) throw require_wording.refusal("--for came before any criterion.", "Put each --for after the --criterion that its paths serve.");
	const files = /* @__PURE__ */ new Map();
	for (let number = 1; number <= count; number++) {
		const typed = served.flatMap(({ criterion, pattern }) => criterion === number ? pattern : []);
		const patterns = typed.length > 0 ? typedPatterns(change, project, typed, "--for") : [];
		if (patterns.length > 0 && !require_wording.listsPaths(patterns)) throw require_wording.refusal(`The patterns for criterion ${number} only exclude paths, and allow none.`, "Give --for a path that the work will change.");
		files.set(`A${number}`, patterns);
	}
	return files;
}
function unmappedIds(files) {
	return [...files].flatMap(([id, patterns]) => patterns.length === 0 ? id : []);
}
function writePlan(files, scope, path) {
	const mapped = [...files].filter(([, patterns]) => patterns.length > 0);
	const unmapped = unmappedIds(files);
	const plan = {
		files_to_touch: require_wording.unique(require_wording.textsOf([...files.values()].flat().filter(({ negated }) => !negated))),
		write_scope_allowlist: scope,
		acceptance_slice_map: Object.fromEntries(mapped.map(([id, patterns]) => [id, require_wording.textsOf(patterns)])),
		verify_only: unmapped.length > 0 ? unmapped : void 0
	};
	const text = `${JSON.stringify(plan, null, 2)}\n`;
	require_wording.enforceLimit("jsonBytes", Buffer.byteLength(text));
	require_ask.readPlan(text, path);
	return text;
}

// src/agents/planning/start.ts
async function startContract(change, writer, task, options) {
	const { criterion: criteria, allow = [], for: served = [], commit = false } = options;
	requireTaskName(task);
	const { folder, paths } = require_wording.placeIn(`${require_wording.TASKS_FOLDER}/${task}`);
	await requireUnused(change, writer, task, folder);
	await refuseNamesOfPlans(change, [task], "That plan is its contract already. For other work, choose another name.");
	await writer.requireCommitted(Object.values(paths));
	require_wording.enforceLimit("criteria", criteria.length);
	if (allow.length + served.length === 0) throw require_wording.refusal("The task would have no path to write.", "Give each criterion its files with --for, or the task its scope with --allow.");
	const files = filesOfCriteria(change, writer, criteria.length, served);
	const granted = [...[...files.values()].flat().filter(({ negated }) => !negated), ...typedPatterns(change, writer, allow)];
	const scope = [...new Map(granted.map((pattern) => [pattern.text, pattern])).values()];
	if (!require_wording.listsPaths(scope)) throw require_wording.refusal("These patterns only exclude paths, and allow none.", "Give --allow a path that the work may write.");
	require_wording.enforceLimit("dodBytes", Buffer.byteLength(criteria.join()));
	const dod = writeDod(task, criteria, require_wording.textsOf(scope), paths.dod);
	require_wording.enforceLimit("dodBytes", Buffer.byteLength(dod));
	const parts = [{
		key: "dod",
		path: paths.dod,
		text: dod
	}];
	if (served.length > 0) parts.push({
		key: "plan",
		path: paths.plan,
		text: writePlan(files, require_wording.textsOf(scope), paths.plan)
	});
	const hashes = Object.fromEntries(parts.map(({ key, path, text }) => [key, {
		path,
		sha: require_ask.sha256(text)
	}]));
	const edits = new Map([...parts.map(({ path, text }) => [path, text]), [paths.anchors, `${JSON.stringify({
		task_id: task,
		...hashes,
		tests: []
	}, null, 2)}\n`]]);
	const unmapped = served.length > 0 ? unmappedIds(files) : [];
	const warnings = [
		...await warnOfDefaultBranch(change, task, commit),
		...await warnOfOtherTasks(change),
		...await warnOfHidingPlans(change),
		...warnOfProtected(change, scope),
		...require_wording.isBelow("sequenced", change.policy.minTrust) ? [`The policy's min-trust asks for ${anApproval(change)}.`] : [],
		...warnOfEarlierWork(change)
	];
	const commitFirst = `${writer.command("git", "add", require_wording.pathspec(folder))} && ${writer.command("git", "commit", "--message", `Start ${task}`, "--", require_wording.pathspec(folder))}`;
	const message = `Start ${task}\n\nMnm-Role: planner\nMnm-Task: ${task}\n`;
	return [
		...await writer.save(edits, commit ? message : void 0, () => rehash(writer, paths.anchors, parts)),
		`The task ${task} may write: ${require_wording.textsOf(scope).join(", ")}`,
		...unmapped.length > 0 ? [`No --for follows ${require_wording.listed(unmapped)}, so the check will not ask for any change there.`] : [],
		...warnings,
		...commit ? [] : [`Next: commit the contract alone, before the work: ${commitFirst}`],
		`${commit ? "Next" : "Then"}: do the work, end its commits with the line "Mnm-Task: ${task}", and run mnm-gate check.`
	];
}
async function requireUnused(change, writer, task, folder) {
	const { base, head, reader } = (await ownCatalogue(change)).around;
	const taken = [...head.values(), ...base.values()].find((files) => require_wording.isSameName(files.place.folder, folder) || require_wording.isSameName(reader.idOf(files), task));
	if (!taken) return;
	const fix = `Choose another name, or widen that task: ${writer.command("mnm-gate", "amend", "--task", task, "--allow", "PATH")}`;
	throw require_wording.refusal(`The name ${task} is taken, so nothing was written.`, fix, { path: taken.place.folder });
}
function warnOfEarlierWork(change) {
	if (holdsCommittedWork(change) && change.policy.minTrust === "sequenced") return [`Warning: this branch already holds committed work, and a contract must come first. The pull request needs ${anApproval(change)}.`, "If that work is another pull request's, give its branch as --base to check instead."];
	const work = require_ask.uncommittedWrites(change).flatMap(({ path, kind }) => kind === "product" ? path : []);
	if (work.length === 0) return [];
	return [`Warning: the working tree already holds uncommitted work: ${require_wording.listed(work)}. If it is this task's, say in the pull request that the contract came after it.`];
}
async function warnOfOtherTasks(change) {
	const folders = (await ownCatalogue(change)).tasks.flatMap(({ changed, folder }) => changed.length > 0 ? folder : []);
	if (folders.length === 0) return [];
	return [`Warning: this branch also changes ${require_wording.listed(folders)}. Give each task a branch of its own.`];
}

// src/agents/setup/bots.ts
const RENOVATE_FILES = [
	"renovate",
	".github/renovate",
	".renovaterc"
].flatMap((name) => [`${name}.json`, `${name}.json5`]);
const RELEASE_PLEASE_FILES = ["release-please-config.json", ".release-please-manifest.json"];
const BOTS = {
	"dependabot[bot]": [".github/dependabot.yml", ".github/dependabot.yaml"],
	"renovate[bot]": [...RENOVATE_FILES, ".renovaterc"],
	"release-please[bot]": [...RELEASE_PLEASE_FILES, ".github/release-please.yml"]
};
function findBots(project) {
	const hasAny = (files) => files.some((file) => project.has(file));
	return {
		logins: Object.entries(BOTS).flatMap(([login, files]) => hasAny(files) ? login : []),
		releasesFromWorkflow: hasAny([...RELEASE_PLEASE_FILES, ".changeset/config.json"])
	};
}

// src/agents/setup/issue-form.ts
const ISSUE_FORM = `name: Task for an agent
description: A task with criteria and a scope. The pull request that closes it is held to them.
body:
  - type: textarea
    attributes:
      label: Background
      description: What is wanted, and why.
  - type: textarea
    attributes:
      label: Acceptance criteria
      description: The results that a reviewer can check, one bullet each.
      placeholder: "- [ ] A bill that is 30 days late shows a fee."
    validations:
      required: true
  - type: textarea
    attributes:
      label: Write scope
      description: The files and folders that the work may change, one bullet each, with the tests. If you leave this empty, it may change any.
      placeholder: "- \`src/billing/\`\\n- \`test/billing/\`"
  - type: textarea
    attributes:
      label: Must not touch
      description: The files and folders that the work must leave alone, one bullet each.
      placeholder: "- \`migrations/\`"
`;

// src/agents/setup/planning-tools.ts
const WELL_KNOWN_PLACES = [
	["IMPLEMENTATION_PLAN.md"],
	["tasks/todo.md"],
	["docs/exec-plans/**/*.md", "!docs/exec-plans/**/{README,index,*template*,*TEMPLATE*,tech-debt-tracker}.md"],
	["conductor/{tracks,archive}/*/plan.md"],
	["backlog/{tasks,completed,archive/tasks}/*.md", "!backlog/**/{README,readme}.md"],
	[".cursor/plans/*.md"],
	["thoughts/shared/plans/*.md"]
];
function findPlanning(project, files) {
	if (project.has(".mnm")) return {
		tools: [],
		planFiles: []
	};
	const inner = require_ask.innerProjects(require_ask.FRAMEWORK_NAMES, files).map(({ tool }) => tool);
	const isHomeOf = (name, home) => require_ask.SHARED_HOMES.includes(home) ? project.list(home).some((file) => require_source.FRAMEWORKS[name].documentOf(`${home}/${file}`)) : project.has(home);
	const isInUse = (patterns) => {
		const matcher = new require_wording.Matcher(patterns.map((text) => require_wording.parsePattern(text)));
		return files.some((path) => matcher.matches(path));
	};
	return {
		tools: require_ask.FRAMEWORK_NAMES.filter((name) => inner.includes(name) || require_ask.FRAMEWORK_HOMES[name].some((home) => isHomeOf(name, home))),
		planFiles: WELL_KNOWN_PLACES.filter(isInUse).flat()
	};
}

// src/agents/setup/templates.ts
const GOVERNS_AGENTS = `# Whose pull requests can be blocked: any that shows one of these signs of an agent. Remove it all to govern everyone.
# Other pull requests only get warnings of faked work, and need an approval to change a protected file.
# An agent that works under a person's login can hide every sign.
governs:
  authors:
    - Copilot
    - Claude
    - Codex
    - claude[bot]
    - cursor[bot]
    - devin-ai-integration[bot]
    - google-labs-jules[bot]
  branches: ["agent/**", "claude/**", "codex/**", "copilot/**", "cursor/**"]
  # Addresses of the commits' authors and co-authors.
  committers:
    - noreply@anthropic.com
    - noreply@openai.com
    - codex@openai.com
    - copilot@github.com
    - cursoragent@cursor.com
    - amp@ampcode.com
    - "*@aider.chat"
    - junie@jetbrains.com
    - noreply@opencode.ai
    - openhands@all-hands.dev
    - oz-agent@warp.dev
    - qwen-coder@alibabacloud.com
    - "*+Copilot@users.noreply.github.com"
    - "*+Claude@users.noreply.github.com"
    - "*+Codex@users.noreply.github.com"
    - "*+claude[bot]@users.noreply.github.com"
    - "*+devin-ai-integration[bot]@users.noreply.github.com"
    - "*+factory-droid[bot]@users.noreply.github.com"
    - "*+google-labs-jules[bot]@users.noreply.github.com"
  # Any change that names or touches a task.
  tasks: true
`;
const GOVERNS_ALL = "# Every pull request is judged, since there is no governs key.\n";
function policyText(choices, { logins }, { tools, planFiles } = {
	tools: [],
	planFiles: []
}) {
	const { report, all, strict, requiresContract } = choices;
	const plans = `# The planning tools whose plans are contracts.\n${plansLine(tools)}\n\n`;
	const plain = `# Each Markdown file that matches is a plan.\n${planFilesLine(planFiles)}\n\n`;
	const exempt = `exempt:\n  authors: [${logins.map((login) => `"${login}"`).join(", ")}]`;
	return `# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.

# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.
mode: ${report ? "report" : "enforce"}

${tools.length > 0 ? plans : ""}${planFiles.length > 0 ? plain : ""}${all ? GOVERNS_ALL : GOVERNS_AGENTS}
# An approving review accepts findings about scope, protected files, the contract and roles.
review-accepts: true

# A pull request is held to the criteria, the scope and the bans of the issues that it closes.
issues: true

rules:
  # error: a pull request needs a contract. notice: one with none is held to all the other rules.
  contract-missing: ${requiresContract ? "error" : "notice"}
  # Work that is certainly faked fails the check. Without these lines it gets a warning.
  test-weakened: error
  check-altered: error

# With this, work that only may be faked fails too, such as a test that has lost an assertion.
${strict ? "" : "# "}block-doubts: true

# Bots whose pull requests are never judged. Any workflow can act as github-actions[bot], so think twice about that one.
${logins.length > 0 ? exempt : "# exempt:\n#   authors: [\"dependabot[bot]\"]"}

# Files that need no write scope.
# generated: ["dist/**"]

# For a repository of one, where nobody else can approve or waive.
# self-approval: true
`;
}
function planFilesLine(patterns) {
	return `plan-files: [${patterns.map((pattern) => `"${pattern}"`).join(", ")}]`;
}
function plansLine(tools) {
	return `plans: [${tools.join(", ")}]`;
}

// src/agents/setup/set-up.ts
const MARKER = "<!-- mnm-gate -->";
const PLACEHOLDERS = {
	step: `uses: ${DEFAULT_ACTION.replace("@", "(/setup)?@")}`,
	install: packageAddress(DEFAULT_ACTION)
};
async function setUp(project, options) {
	const { all = false, strict = false, report = false, claude = false, agents = [], action = DEFAULT_ACTION } = options;
	if (!ACTION_NAME.test(action) || action.includes("..")) throw require_wording.refusal(`--action was given "${action}", which is not OWNER/REPO@REF.`, "Name the repository that hosts the Action and a tag or commit of it, such as acme/mnm-gate@v1.");
	const names = [...claude ? ["claude"] : [], ...agents.flatMap((list) => list.match(/[^\s,]+/g) ?? list)];
	const clients = require_wording.unique(names.map(require_cli_main.requireClient));
	const bots = findBots(project);
	const { tools, planFiles } = findPlanning(project, await project.listAll());
	const hasPolicy = project.has(require_wording.POLICY_PATH);
	const choices = {
		report,
		all,
		strict,
		requiresContract: strict || all || project.has(".mnm")
	};
	const policy = project.text(".github/mnm-gate.yml") ?? policyText(choices, bots, {
		tools,
		planFiles
	});
	const { rules = {}, issues: readsIssues = false } = require_wording.unlessRefused(() => require_ask.readPolicy(policy)) ?? {};
	const requiresContract = (rules["contract-missing"] ?? (tools.length > 0 ? "notice" : "error")) === "error";
	const host = options.action ?? findAction(project);
	const instructions = instructionsFor({
		action: host,
		requiresContract,
		readsIssues,
		tools
	});
	const create = (text) => (existing) => existing ?? text;
	const workflows = planWorkflows(project, {
		tests: options.tests,
		action: options.action
	});
	const edits = new Map([
		...[...workflows.files].map(([path, text]) => [path, () => hostedAt(action, text)]),
		[require_wording.POLICY_PATH, create(policy)],
		...readsIssues ? [[require_ask.ISSUE_FORM_PATH, create(ISSUE_FORM)]] : [],
		["AGENTS.md", (existing) => hostedAt(action, appended(existing, `${MARKER}\n\n${instructions}`, [MARKER]))]
	]);
	for (const [path, edit] of clientEdits(project, {
		clients,
		action: host,
		withRoles: tools.length === 0
	})) edits.set(path, (existing) => hostedAt(host, edit(existing)));
	for (const client of clients) for (const [path, line] of WIRINGS[client.name].additions ?? []) edits.set(path, (existing) => appended(existing, `${line}\n`, [line.replace(/\/$/, ""), MARKER]));
	const steps = [...edits].map(([path, edit]) => apply(project, path, edit));
	const hasPlaceholder = [...workflows.files.keys(), "AGENTS.md"].some((path) => {
		const text = project.text(path) ?? "";
		return options.action === void 0 && hostedAt("", text) !== text;
	});
	const notes = hasPolicy ? [
		report && !/^mode: report/m.test(policy) && `To start without blocking anything, set mode: report in ${".github/mnm-gate.yml"}.`,
		tools.length > 0 && !/^plans:/m.test(policy) && `So that a later .mnm/ does not hide them, add to ${".github/mnm-gate.yml"}: ${plansLine(tools)}`,
		planFiles.length > 0 && !/^plan-files:/m.test(policy) && `To hold pull requests to your plans in Markdown, add to ${".github/mnm-gate.yml"}: ${planFilesLine(planFiles)}`,
		all && /^governs:/m.test(policy) && `To govern everyone, remove governs from ${".github/mnm-gate.yml"}.`,
		(strict || all) && !requiresContract && `To require contracts, set contract-missing: error under rules in ${".github/mnm-gate.yml"}.`,
		strict && !/^block-doubts: true/m.test(policy) && `To also block work that is only suspected of being faked, set block-doubts: true in ${".github/mnm-gate.yml"}.`,
		!/^issues:/m.test(policy) && `To hold pull requests to their issues, set issues: true in ${".github/mnm-gate.yml"}, give the workflow issues: read, and run this again.`
	] : describeNewPolicy(all, requiresContract, bots);
	const checks = options.tests ? "the checks mnm-gate and \"mnm-gate tests\"" : "the check mnm-gate";
	const next = [
		...hasPlaceholder ? [PLACEHOLDER_WARNING] : [],
		...workflows.advice,
		hasPolicy ? "Commit these files alone, and merge them. If the gate is already merged, a change to a workflow needs a reviewer." : "Commit these files alone, and merge them. The gate skips the pull request that adds it.",
		report ? `When the findings look right, set mode: enforce and make ${checks} required.` : `Make ${checks} required in the branch's rules.`,
		...clients.length > 0 ? ["Have everyone who runs an agent here install mnm-gate on their PATH: without it the hooks check nothing. mnm-gate doctor checks that."] : [],
		...adviceOnClients(project, clients, host),
		adviceOnWork(requiresContract, readsIssues, tools)
	];
	return [
		...steps,
		"",
		...tools.length > 0 ? [`Found ${tools.join(" and ")}: those plans are the contracts, and you need write no other.`] : [],
		...planFiles.length > 0 && !hasPolicy ? ["Found plans in Markdown, and listed them under plan-files in the policy."] : [],
		...notes.filter((note) => note !== false),
		"Next:",
		...next.map((step, index) => `  ${index + 1}. ${step}`)
	];
}
const PLACEHOLDER_WARNING = `Say where the Action is hosted: mnm-gate init --action OWNER/REPO@REF. The name ${DEFAULT_ACTION} in these files is a placeholder. Whoever owns that name would run code in a job that has actions: write.`;
function hostedAt(action, text) {
	return text.replace(new RegExp(`${PLACEHOLDERS.step}(?!\\S)`, "g"), (_, folder) => `uses: ${action.replace("@", `${folder ?? ""}@`)}`).replace(new RegExp(`${PLACEHOLDERS.install.replace("+", "\\+")}(?![\\w.+/-])`, "g"), packageAddress(action));
}
function describeNewPolicy(all, requiresContract, bots) {
	return [
		`The check fails ${all ? "any" : "an agent's"} pull request that ${requiresContract ? "has no contract, " : ""}skips a test, turns off a check or changes a workflow without approval.`,
		!all && "People's pull requests only get warnings, unless they change a protected file such as a workflow.",
		!requiresContract && "No pull request needs a contract. To require one, set contract-missing: error in the policy.",
		bots.logins.length > 0 && `These bots are configured here, so they are exempt: ${bots.logins.join(", ")}.`,
		all && bots.releasesFromWorkflow && "github-actions[bot] is not exempt, since any workflow can act as it. An approving review lets its release pull requests through."
	];
}
function adviceOnWork(requiresContract, readsIssues, tools) {
	if (tools.length > 0) return `Plan with ${tools.join(" or ")} as you do, and commit each plan before or with its work. To see how one is read: mnm-gate show --task TASK`;
	if (requiresContract) return "On a new branch, start a task: mnm-gate start TASK --criterion \"TEXT\" --for PATH --commit";
	return `Work as you do now.${readsIssues ? " To hold an agent to criteria and a scope, give it an issue from the form \"Task for an agent\"." : ""}`;
}
function apply(writer, path, edit) {
	const existing = writer.text(path);
	const text = edit(existing);
	if (text === existing) return `kept      ${path}`;
	const outside = writer.placeOutside(path);
	if (outside !== void 0) return `skipped   ${path}: a link leads out of the repository, to ${outside}. Replace the link, and run this again.`;
	if (existing?.includes("\uFFFD")) throw require_wording.refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path });
	writer.write(path, text);
	return `${existing === void 0 ? "created " : "extended"}  ${path}`;
}
function appended(existing, addition, signs) {
	if (existing === void 0 || existing === "") return addition;
	if (signs.some((sign) => existing.includes(sign))) return existing;
	const separated = `${existing.endsWith("\n") ? "" : "\n"}\n${addition}`;
	return existing + (existing.includes("\r\n") ? separated.replaceAll("\n", "\r\n") : separated);
}

// src/cli/planning.ts
function print(lines) {
	process.stdout.write(asLines(lines));
}
function inChange(options, use) {
	return require_ask.withChange({
		...options,
		folder: options.C
	}, use);
}
function writing({ C: folder }, use) {
	return require_ask.withRepository(require_ask.Repository.open(folder), (repo) => require_text.withWriter(repo, use));
}
function editing(options, use) {
	return writing(options, async (writer) => use(await require_ask.changeSoFar(writer.repo, {
		...options,
		folder: options.C
	}), writer));
}
async function init(options) {
	print(await writing(options, (writer) => setUp(writer, options)));
	return require_wording.EXIT.pass;
}
async function startTask(task, options) {
	print(await editing(options, (change, writer) => startContract(change, writer, task, options)));
	return require_wording.EXIT.pass;
}
async function amend(options) {
	const local = {
		...options,
		folder: options.C
	};
	const widen = (writer) => withChangeAtHand(writer.repo, local, async (change, doubt) => amendTask(doubt?.isNamed === false ? await require_ask.changeSoFar(writer.repo, local) : change, writer, options));
	print(await writing(options, widen));
	return require_wording.EXIT.pass;
}
async function tasks(options) {
	const { json, lines } = await inChange(options, describeTasks);
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson({
		schema: 1,
		tasks: json
	}) : asLines(lines));
	return require_wording.EXIT.pass;
}
async function close(names, options) {
	print(await editing(options, (change, writer) => closeTasks(change, writer, names, options)));
	return require_wording.EXIT.pass;
}
async function newTask(task, options) {
	print(await writing(options, (writer) => [`Wrote ${writeDraft(writer, task)}`, `Next: fill it in, then run ${writer.command("mnm-gate", "freeze", task)}`]));
	return require_wording.EXIT.pass;
}
async function freeze(draft, options) {
	const frozen = await editing(options, (change, writer) => freezeDod(change, writer, draft, options.parallel ?? false));
	if (frozen.dod) process.stdout.write(renderReading(frozen.dod));
	if ("faults" in frozen) {
		process.stderr.write(`${frozen.faults.map(require_cli_main.describeFailure).join("")}Nothing was frozen.\n`);
		return require_wording.EXIT.error;
	}
	const plan = "give mnm-gate brief to a planner, and its reply to mnm-gate plan accept";
	print([
		`Froze ${frozen.task} as ${frozen.path}`,
		`SHA-256 ${frozen.digest}`,
		...frozen.isIgnored ? ["git ignores this file, so the gate cannot see it. Take it out of .gitignore."] : [],
		`Next: commit it${frozen.needsPlan ? `, then ${plan}` : ", before the work"}.`
	]);
	return require_wording.EXIT.pass;
}
async function anchor(paths, options) {
	const { file, anchors } = await editing(options, (change, writer) => anchorFiles(change, writer, paths));
	print([`Anchored in ${file}:`, ...anchors.map(({ key, path, sha }) => `  ${sha}  ${path} (${key})`)]);
	return require_wording.EXIT.pass;
}
async function brief(options) {
	const { json, text } = await inChange(options, writeBrief);
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(json) : text);
	return require_wording.EXIT.pass;
}
async function planAccept(file, options) {
	const source = file === "-" ? "reply" : file;
	const reply = file === "-" ? require_ask.readText(process.stdin, "jsonBytes", source) : require_ask.readTextFile(file, "jsonBytes");
	await Promise.allSettled([reply]);
	const result = await editing(options, (change, writer) => acceptPlan(change, writer, reply, source));
	if ("rejection" in result) {
		process.stderr.write(result.rejection);
		return require_wording.EXIT.error;
	}
	process.stderr.write(result.warnings);
	print([
		`Saved and anchored ${result.path}`,
		`SHA-256 ${result.sha}`,
		"Next: commit it, before the work."
	]);
	return require_wording.EXIT.pass;
}

// src/cli/commands.ts
var commands_exports = /* @__PURE__ */ require_wording.__exportAll({
	amend: () => amend,
	anchor: () => anchor,
	audit: () => audit,
	baseline: () => baseline,
	brief: () => brief,
	close: () => close,
	demo: () => demo,
	doctor: () => doctor,
	freeze: () => freeze,
	hook: () => hook,
	init: () => init,
	merge: () => merge,
	newTask: () => newTask,
	planAccept: () => planAccept,
	prePush: () => prePush,
	run: () => run,
	show: () => show,
	startTask: () => startTask,
	tasks: () => tasks,
	why: () => why
});
async function show(options) {
	const view = await require_ask.showLocal(await require_change.changeOf(options));
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(view) : renderContract(view));
	return require_wording.EXIT.pass;
}
async function why(path, options) {
	const verdict = await require_change.explainPath(path, options);
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(verdict) : renderPathVerdict(verdict));
	if (verdict.allowed || !verdict.rule) return require_wording.EXIT.pass;
	return require_wording.exitCodeForFindings([{
		rule: verdict.rule,
		severity: "error"
	}]);
}
async function doctor(options) {
	const checkup = await examine({
		...options,
		folder: options.C
	});
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(checkup) : asLines(checkupLines(checkup)));
	return checkup.mend.length > 0 ? require_wording.EXIT.fail : require_wording.EXIT.pass;
}
async function audit(options) {
	return finish(await require_change.auditChanges(options, { onProgress: progressOn(process.stderr) }), options);
}
async function merge(places, options) {
	return finish(require_change.conclude(await joinShards(places)), options);
}
function finish(concluded, { format, outDir }) {
	process.stdout.write(renderAudit(concluded, format, require_cli_main.colorOption()));
	if (outDir !== void 0) saveAudit(concluded, outDir);
	return require_change.exitCodeOfAudit(concluded);
}
async function run(command, options) {
	const { lines, exitCode } = await guardPhase({
		...options,
		folder: options.C,
		command
	});
	process.stderr.write(asLines(lines));
	return exitCode;
}
function baseline(command, options) {
	const say = (line) => void process.stderr.write(asLines([`mnm-gate: ${line}`]));
	return require_ask.withChange({
		...options,
		folder: options.C
	}, (change) => runBaseline(change, {
		...options,
		command,
		say
	}));
}
const PUSHED_LINE = /^\S+ ([0-9a-f]+) (\S+) [0-9a-f]+$/gm;
async function prePush(options) {
	let exitCode = require_wording.EXIT.pass;
	for (const { head, ref } of await readPushed()) {
		if (/^0+$/.test(head) || ref?.startsWith("refs/heads/") === false) continue;
		const context = {
			draft: true,
			branch: ref?.slice(11)
		};
		const report = await require_ask.judgeLocal({
			...options,
			folder: options.C,
			head,
			context
		});
		process.stdout.write(require_text.renderText(report, require_cli_main.colorOption()));
		exitCode ||= require_wording.exitCodeOf(report);
	}
	const bypass = process.env.PRE_COMMIT ? "SKIP=mnm-gate git push" : "git push --no-verify";
	if (exitCode !== require_wording.EXIT.pass) process.stdout.write(`\nTo push it for an approval or a waiver: ${bypass}\n`);
	return exitCode;
}
async function readPushed() {
	const { env, stdin } = process;
	if (env.PRE_COMMIT_TO_REF) return [{
		head: env.PRE_COMMIT_TO_REF,
		ref: env.PRE_COMMIT_REMOTE_BRANCH
	}];
	const pushed = [...(stdin.isTTY ? "" : await require_ask.readText(stdin, "hookBytes", "standard input")).matchAll(PUSHED_LINE)].map(([, head = "", ref]) => ({
		head,
		ref
	}));
	return pushed.length > 0 ? pushed : [{
		head: "HEAD",
		ref: env.PRE_COMMIT_REMOTE_BRANCH
	}];
}

exports.amend = amend;
exports.anchor = anchor;
exports.audit = audit;
exports.baseline = baseline;
exports.boundsAtHand = boundsAtHand;
exports.brief = brief;
exports.close = close;
Object.defineProperty(exports, "commands_exports", {
  enumerable: true,
  get: function () {
    return commands_exports;
  }
});
exports.demo = demo;
exports.doctor = doctor;
exports.doubtLines = doubtLines;
exports.explain = explain;
exports.failureLines = failureLines;
exports.findHookBounds = findHookBounds;
exports.freeze = freeze;
exports.holdsHookSettings = holdsHookSettings;
exports.hook = hook;
exports.hookSettingsFinding = hookSettingsFinding;
exports.init = init;
exports.isInClientFolder = isInClientFolder;
exports.isLitter = isLitter;
exports.isOwnNote = isOwnNote;
exports.judgeStop = judgeStop;
exports.merge = merge;
exports.newTask = newTask;
exports.planAccept = planAccept;
exports.prePush = prePush;
exports.roleOf = roleOf;
exports.run = run;
exports.show = show;
exports.startTask = startTask;
exports.tasks = tasks;
exports.why = why;
exports.withAdviceOnNaming = withAdviceOnNaming;
exports.withChangeAtHand = withChangeAtHand;