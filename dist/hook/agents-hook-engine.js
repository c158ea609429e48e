"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_hook_main = require("./main.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_git = require("./shared-git-git.js");
let node_crypto = require("node:crypto");
node_path = { __proto__: node_path, default: node_path };
node_fs = { __proto__: node_fs, default: node_fs };
node_os = { __proto__: node_os, default: node_os };

// src/model/declarations.ts
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
	return require_hook_main.unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
	let fenced = false;
	return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
		if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
		return !fenced;
	}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, "")).join("\n");
}
const MERGE_SUBJECTS = [
	/^Merge pull request #\d+ from [^/]+\/(\S+)/,
	/^Merge (?:remote-tracking )?branch '([^']+)'/,
	/^Merge pull request '.*' \(#\d+\) from (\S+) into /,
	/^Merged in (\S+) \(pull request #/
];
function mergedBranch(subject) {
	return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}
const CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:([^<\n]*)<([^>\n]*)>/gim;
function coAuthorsOf({ message }) {
	return [...message.matchAll(CO_AUTHOR)].map(([, name = "", address = ""]) => ({
		name: name.trim(),
		address: address.trim().toLowerCase()
	}));
}
function addressesOf({ authorAddress, message }) {
	return [authorAddress.trim().toLowerCase(), ...coAuthorsOf({ message }).map(({ address }) => address)];
}

// src/tasks/snapshots.ts
const MOST_KEPT = 16;
function filesIn(snapshot, place) {
	return snapshot.get(place.key) ?? { place };
}
function filesOf(snapshot) {
	return [...snapshot.values()].flatMap((files) => require_hook_main.PARTS.flatMap((part) => files[part] ?? []));
}
var Snapshots = class {
	repo;
	#known = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async at(commit, layout) {
		const { folders, relocated } = layout;
		const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
		if (this.#known.size > MOST_KEPT) this.#known.clear();
		return require_hook_main.remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), layout);
		});
	}
	async #foldersAt(commit, pattern) {
		let folders = [{
			path: "",
			mode: require_hook_main.MODE.folder,
			oid: commit
		}];
		for (const name of pattern.split("/").filter(Boolean)) folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === require_hook_main.MODE.folder);
		return folders;
	}
	async #entriesOf(folders, only = "*") {
		const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
		const entries = [];
		folders.forEach(({ path }, index) => {
			for (const [name, { mode, oid }] of trees[index] ?? []) if (only === "*" || require_hook_main.toNfc(name) === require_hook_main.toNfc(only)) entries.push({
				path: path ? `${path}/${name}` : name,
				mode,
				oid
			});
		});
		return entries;
	}
};
function tasksAmong(entries, layout) {
	const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
		const found = layout.partOf(file.path);
		return found ? {
			place: found.place,
			part: found.part,
			file
		} : [];
	});
	const snapshot = /* @__PURE__ */ new Map();
	for (const own of require_hook_main.groupBy(parts, ({ place }) => place.key).values()) for (const { place, part, file } of own) if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part)) require_hook_main.remember(snapshot, place.key, () => ({ place }))[part] = file;
	return snapshot;
}

// src/tasks/timeline.ts
const ONCE_MERGED = 0;
const NOW = 1;
var HistoryNeeded = class extends Error {
	files;
	tasks;
	constructor(files, tasks = []) {
		super("more history is needed");
		this.files = files;
		this.tasks = tasks;
	}
};
var Timeline = class {
	tasks;
	places = /* @__PURE__ */ new Map();
	#edits = /* @__PURE__ */ new Map();
	#editsByTime = /* @__PURE__ */ new Map();
	#work = /* @__PURE__ */ new Map();
	#named = /* @__PURE__ */ new Map();
	#wanted = /* @__PURE__ */ new Set();
	#byFolder;
	#byId;
	constructor(tasks) {
		this.tasks = tasks;
		for (const [key, { place }] of tasks.base) this.places.set(key, place);
		for (let time = 0; time <= this.oldest; time++) this.#recordEdits(time);
	}
	get oldest() {
		return this.tasks.landings.length;
	}
	touchedAt(time) {
		return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
	}
	filesAt(place, time) {
		const edits = this.#edits.get(place.key);
		return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
	}
	lastEdit({ key }, part, time) {
		return this.#edits.get(key)?.find((edit) => edit.time >= time && !require_hook_main.isSameVersion(edit.before[part], edit.after[part]));
	}
	changesAt(time) {
		return this.tasks.landings[time - 1]?.changes ?? this.tasks.change.net.values();
	}
	workAt(time) {
		const { layout } = this.tasks.change;
		return require_hook_main.remember(this.#work, time, () => [...this.changesAt(time)].filter(({ path }) => require_hook_main.isProduct(layout.kindOf(path))));
	}
	writtenSinceDod(place) {
		const since = this.lastEdit(place, "dod", 1)?.time ?? this.needMore(this.filesAt(place, 1));
		return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
	}
	namedAt(time) {
		return require_hook_main.remember(this.#named, time, () => {
			const keysOf = (places) => require_hook_main.unique(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
			const landing = this.tasks.landings[time - 1];
			let named = landing ? keysOf(this.touchedAt(time)) : [];
			if (named.length === 1) return named;
			for (const names of landing ? namesIn$1(landing) : [declaredNames(this.tasks.change)]) {
				const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
				const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
				if (narrowed.length > 0) named = narrowed;
			}
			return named;
		});
	}
	expect(tasks) {
		for (const files of tasks) this.#wanted.add(files);
	}
	needMore(files) {
		const unseen = [files, ...this.#wanted].flatMap((one) => {
			const oldest = this.filesAt(one.place, 1e400);
			return require_hook_main.PARTS.flatMap((part) => require_hook_main.isSameVersion(one[part], oldest[part]) ? oldest[part] ?? [] : []);
		});
		throw new HistoryNeeded(unseen, [...this.#wanted]);
	}
	#recordEdits(time) {
		const { base, result, change } = this.tasks;
		const parts = [];
		for (const file of this.changesAt(time)) {
			const found = change.layout.partOf(file.path);
			if (found) parts.push({
				place: found.place,
				part: found.part,
				file
			});
		}
		for (const [key, changes] of require_hook_main.groupBy(parts, ({ place }) => place.key)) {
			const place = this.places.get(key) ?? changes[0]?.place;
			if (!place) continue;
			const edit = time === 0 ? {
				time,
				before: filesIn(base, place),
				after: filesIn(result, place)
			} : undo(time, this.filesAt(place, 1e400), changes);
			this.places.set(key, place);
			require_hook_main.remember(this.#edits, key, () => []).push(edit);
			require_hook_main.remember(this.#editsByTime, time, () => []).push(edit);
		}
	}
	#placesCalled(name, time) {
		const { reader, base } = this.tasks;
		this.#byFolder ??= require_hook_main.groupBy(this.places.values(), ({ folder }) => require_hook_main.nameKey(node_path.posix.basename(folder)));
		const inFolder = this.#byFolder.get(require_hook_main.nameKey(name.startsWith(".") ? node_path.posix.basename(name) : name));
		if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
		this.#byId ??= require_hook_main.groupBy([...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])], (files) => require_hook_main.nameKey(reader.idOf(files) ?? ""));
		return (this.#byId.get(require_hook_main.nameKey(name))?.map(({ place }) => place) ?? []).filter((place) => require_hook_main.isSameName(reader.idOf(this.filesAt(place, time)), name));
	}
};
function declaredNames({ commits, context }) {
	return declared("Mnm-Task", commits, context.body);
}
function nameInBranch(branch) {
	return branch ? [node_path.posix.basename(branch)] : [];
}
function namesIn$1({ merged, subject, message }) {
	if (!merged) throw new HistoryNeeded([]);
	return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}
function undo(time, after, changes) {
	const { place, dod, plan, anchors, manifest } = after;
	const before = {
		place,
		dod,
		plan,
		anchors,
		manifest
	};
	for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = void 0;
	for (const { part, file } of changes) if (file.oldMode !== require_hook_main.MODE.absent) before[part] ??= {
		path: file.path,
		mode: file.oldMode,
		oid: file.oldOid
	};
	return {
		time,
		before,
		after
	};
}

// src/tasks/progress.ts
var Progress = class {
	timeline;
	counts;
	#debts;
	#anchoredTests;
	#open;
	#next;
	constructor(timeline, files, since, counts) {
		this.timeline = timeline;
		this.counts = counts;
		const { reader, change } = timeline.tasks;
		const anchored = require_hook_main.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
		this.#anchoredTests = new Set(anchored.map(({ path }) => path));
		this.#open = this.#debts = require_hook_main.unlessRefused(() => this.#debtsOf(files)) ?? [];
		this.#next = since;
	}
	deliveredBy(time) {
		this.#advanceTo(time);
		return this.#debts.flatMap(({ id, cameAt, deliveredAt }) => isBy(deliveredAt, time) || isBy(cameAt, time) ? id ?? [] : []);
	}
	isFinishedBy(time) {
		this.#advanceTo(time);
		return this.isKnownFinishedBy(time);
	}
	isKnownFinishedBy(time) {
		const isDelivered = ({ deliveredAt }) => isBy(deliveredAt, time);
		const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
		return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
	}
	#debtsOf(files) {
		const { reader, change } = this.timeline.tasks;
		const { layout, policy } = change;
		const namesWork = ({ path, wild }) => wild ? layout.kindOf(path) === "product" : require_hook_main.isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);
		const alike = /* @__PURE__ */ new Map();
		const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
			const debt = require_hook_main.remember(alike, mapped, () => ({
				files: new require_hook_main.Matcher(mapped),
				comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork))
			}));
			return {
				id,
				files: debt.files,
				comesWithTask: debt.comesWithTask
			};
		});
		if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
		const plan = reader.plan(files);
		return [...debts, { files: new require_hook_main.Matcher(require_hook_main.allowlistOf(plan ? { plan } : { dod: reader.dod(files, policy)?.dod })) }];
	}
	#advanceTo(until) {
		const { timeline } = this;
		for (; this.#next >= until && this.#open.length > 0; this.#next--) {
			const time = this.#next;
			const work = timeline.workAt(time);
			for (const debt of this.#open) {
				const { files, comesWithTask } = debt;
				if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path))) debt.cameAt ??= time;
				if (!work.some(({ path }) => files.matches(path) && !this.#anchoredTests.has(path))) continue;
				if (!this.counts(time)) continue;
				debt.deliveredAt = time;
				this.#open = this.#open.filter((other) => other !== debt);
			}
		}
	}
};
function isBy(event, time) {
	return event !== void 0 && event >= time;
}

// src/tasks/history.ts
var TaskHistory = class {
	tasks;
	timeline;
	#own = /* @__PURE__ */ new Map();
	#progress = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#allowlists = /* @__PURE__ */ new Map();
	#owners = /* @__PURE__ */ new Map();
	constructor(tasks) {
		this.tasks = tasks;
		this.timeline = new Timeline(tasks);
	}
	get fork() {
		return 1 + this.tasks.landedSinceFork;
	}
	isSameTask(a, b) {
		const { reader } = this.tasks;
		if (!a.dod || !b.dod) return false;
		return a.dod.oid === b.dod.oid || require_hook_main.isSameName(reader.idOf(a), reader.idOf(b));
	}
	liveAmong(places, time = 1, asOf = time) {
		const tasks = places.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
		this.timeline.expect(tasks);
		return tasks.map(({ place }) => place).filter((place) => !this.progressOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
	}
	isLive(place) {
		return this.liveAmong([place]).length > 0;
	}
	progressOf(files, time = 1) {
		const { place } = files;
		return require_hook_main.remember(this.#progress, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
	}
	isUsedUp(files, time, since = "dod") {
		const counts = (at) => {
			const named = this.timeline.namedAt(at);
			if (at === 0) return named.every((key) => key === files.place.key);
			return named.length === 0 || named.includes(files.place.key);
		};
		return this.#follow(files, since, time, counts).isFinishedBy(time);
	}
	ownFiles(place, time = 1) {
		const all = this.timeline.filesAt(place, time);
		return require_hook_main.remember(this.#own, all, () => {
			const leftovers = this.#leftoversIn(all, time);
			const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
			const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
			return {
				files: ignored.length > 0 ? without(all, ignored) : all,
				inheritsPlan
			};
		});
	}
	#follow(files, since, time, counts) {
		const { timeline } = this;
		const start = timeline.lastEdit(files.place, since, time)?.time;
		if (start !== void 0) return new Progress(timeline, files, start, counts);
		const recent = timeline.oldest >= this.fork ? new Progress(timeline, files, timeline.oldest, counts) : void 0;
		if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
		return timeline.needMore(timeline.filesAt(files.place, time));
	}
	#owns(place, time) {
		const named = this.timeline.namedAt(time);
		if (named.length === 1) return named[0] === place.key;
		const isInQuestion = ({ key }) => named.length === 0 || named.includes(key);
		return require_hook_main.remember(this.#owners, `${time} ${place.key}`, () => {
			const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
			if (fit === 0) return false;
			const rivals = [...this.timeline.places.values()].filter((other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time));
			return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
		});
	}
	#mayAdmit(place, time) {
		const { timeline, tasks } = this;
		const files = timeline.filesAt(place, time);
		if (!files.dod || this.#progress.get(files)?.isKnownFinishedBy(time + 1)) return false;
		const [dod, plan] = ["dod", "plan"].map((part) => timeline.lastEdit(place, part, time)?.time ?? 1e400);
		if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
		const allowlist = require_hook_main.remember(this.#allowlists, files, () => {
			const listed = require_hook_main.unlessRefused(() => tasks.reader.plan(files))?.allowlist;
			return listed ? new require_hook_main.Matcher(listed) : null;
		});
		return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
	}
	#fit(place, time) {
		const { reader, change } = this.tasks;
		const { files } = this.ownFiles(place, time);
		const scope = require_hook_main.remember(this.#scopes, files, () => {
			const contract = require_hook_main.unlessRefused(() => reader.contract(files, change.policy));
			return contract ? new require_hook_main.WriteScope(contract, change.policy) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(require_hook_main.isLockfile) ? scope.along(paths) : scope;
		const admitted = work.filter(({ path, oldMode }) => require_hook_main.isGrant(along.groundFor(path, oldMode === require_hook_main.MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new require_hook_main.Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.dod.scope);
		return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
	}
	#leftoversIn(files, now) {
		const { timeline } = this;
		const { place } = files;
		const found = [];
		let parts = files.dod ? require_hook_main.PARTS.filter((part) => part !== "dod" && files[part]) : [];
		for (let time = now; parts.length > 0;) {
			const edit = timeline.lastEdit(place, "dod", time);
			parts = parts.filter((part) => (timeline.lastEdit(place, part, time)?.time ?? 1e400) > (edit?.time ?? 2 ** 32));
			if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now))) timeline.needMore(timeline.filesAt(place, time));
			if (!edit?.before.dod) break;
			const { before } = edit;
			time = edit.time + 1;
			if (this.isSameTask(before, files) || this.isSameTask({
				place,
				dod: before.dod
			}, {
				place,
				dod: files.dod
			})) continue;
			found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
			parts = parts.filter((part) => !found.includes(part));
		}
		return found;
	}
	#canDoWithoutHistory(files, parts, time) {
		return this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time);
	}
	#standsAlone({ place, dod }) {
		const { reader, change } = this.tasks;
		const contract = require_hook_main.unlessRefused(() => reader.contract({
			place,
			dod
		}, change.policy));
		return contract !== void 0 && !contract.needsPlan && require_hook_main.listsPaths(contract.dod.scope);
	}
};
function without(files, parts) {
	return {
		...files,
		...Object.fromEntries(parts.map((part) => [part, void 0]))
	};
}

// src/tasks/versions.ts
function versionsOf$1(history, place) {
	const { tasks } = history;
	const [base, merged] = [filesIn(tasks.base, place), filesIn(tasks.result, place)];
	const [mergeBase, head] = [filesIn(tasks.mergeBase, place), filesIn(tasks.head, place)];
	const changed = require_hook_main.PARTS.filter((part) => !require_hook_main.isSameVersion(base[part], merged[part]));
	const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base, merged);
	const untouched = require_hook_main.PARTS.filter((part) => !changed.includes(part));
	return {
		place,
		base,
		mergeBase,
		head,
		merged,
		latest: isNewTask && base.dod ? without(merged, untouched) : merged,
		changed,
		isNewTask,
		inheritsPlan: false
	};
}
function withoutLeftovers(history, versions) {
	if (versions.isNewTask || !versions.base.dod) return versions;
	const { files: base, inheritsPlan } = history.ownFiles(versions.place);
	const { changed } = versions;
	const keepsOldPlan = inheritsPlan && !changed.includes("plan");
	const ignored = require_hook_main.PARTS.filter((part) => !changed.includes(part) && !base[part]);
	return {
		...versions,
		base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
		latest: without(versions.latest, ignored),
		inheritsPlan: keepsOldPlan
	};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
	const notes = require_hook_main.PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []).map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
	if (inheritsPlan && latest.plan) notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
	return notes;
}
function freeze(tasks, versions, planOnly) {
	const { place, base, merged, changed, isNewTask, latest } = versions;
	const early = writtenBeforeWork(tasks, versions);
	const onBase = tasks.change.context.baseGuarded === false ? "sequenced" : "base";
	const freezePart = (part) => {
		if (part === "plan" && early.plan && !latest.plan && !base.plan && !planOnly) return [early.plan, "sequenced"];
		if (!changed.includes(part)) return [latest[part], onBase];
		if (planOnly) return [merged[part], "sequenced"];
		if (base[part] && !isNewTask) return [base[part], onBase];
		return early[part] ? [early[part], "sequenced"] : [merged[part], "declared"];
	};
	const frozen = {
		files: { place },
		trust: onBase,
		early
	};
	for (const part of require_hook_main.PARTS) {
		const [file, trust] = freezePart(part);
		frozen.files[part] = file;
		if (file && (part === "dod" || part === "plan")) frozen.trust = require_hook_main.lowerTrust(frozen.trust, trust);
	}
	return frozen;
}
function writtenBeforeWork({ change, fork, beforeWork }, { place, head, changed }) {
	const early = { place };
	const atStarts = beforeWork.map((snapshot) => filesIn(snapshot, place));
	for (const part of require_hook_main.PARTS) {
		const isOwn = (file) => file !== void 0 && change.writtenEarly.has(file.path) && !require_hook_main.isSameVersion(file, filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
	}
	return early;
}

// src/tasks/choose.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
const choices = /* @__PURE__ */ new WeakMap();
function chooseTask(history) {
	return require_hook_main.remember(choices, history, () => choose(history));
}
function choose(history) {
	const { change } = history.tasks;
	const { relocated } = change.layout;
	if (change.request.task !== void 0) return chooseByName(history, [change.request.task]);
	if (relocated?.isSpec) return {
		place: relocated,
		isDeliberate: true
	};
	const names = declaredNames(change);
	const named = placesNamed(history, names.length > 0 ? names : branchNames(history));
	const touched = touchedTask(history);
	const stepsAside = touched && named.every(({ key }) => key !== touched.key) && history.liveAmong(named).length > 0;
	if (touched && !stepsAside) return {
		place: confirm(history, touched),
		isDeliberate: true
	};
	if (names.length > 0) return chooseByName(history, names);
	const chosen = (named.length > 1 ? chooseLive(history, named) ?? onlyOne(history, named) : named[0]) ?? chooseLive(history, candidates(history));
	return chosen ? { place: confirm(history, chosen) } : { absence: explainAbsence(history) };
}
function changedPlaces(history) {
	return history.timeline.touchedAt(0).filter((place) => versionsOf$1(history, place).changed.length > 0);
}
function isClaimed(history) {
	const { change } = history.tasks;
	const names = [
		change.request.task ?? [],
		declaredNames(change),
		branchNames(history)
	].flat();
	return changedPlaces(history).length > 0 || placesNamed(history, names).length > 0;
}
function concernsTask(history) {
	const { change } = history.tasks;
	if (change.request.task !== void 0 || change.layout.relocated || declaredNames(change).length > 0) return true;
	return isClaimed(history);
}
function namesLiveTask(history, place) {
	const { change, reader, base } = history.tasks;
	const id = reader.idOf(filesIn(base, place));
	const own = [id, ...place.folder === ".mnm" ? [] : [node_path.posix.basename(place.folder)]];
	const given = [
		change.request.task ?? [],
		declaredNames(change),
		branchNames(history)
	].flat();
	return id !== void 0 && given.some((name) => own.some((one) => require_hook_main.isSameName(one, name))) && history.isLive(place);
}
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: require_hook_main.HOW_TO_START
	};
}
function branchNames({ tasks: { change } }) {
	return nameInBranch(change.context.branch ?? change.request.branch);
}
function idOf({ tasks: { reader, result, base } }, place) {
	return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place));
}
function candidates({ tasks: { base, result, change }, timeline }) {
	const { relocated } = change.layout;
	return (relocated ? [relocated] : [...timeline.places.values()]).filter(({ key }) => base.get(key)?.dod ?? result.get(key)?.dod);
}
function placesNamed(history, names) {
	const { reader, base, mergeBase, result } = history.tasks;
	const wanted = new Set(names.map(require_hook_main.nameKey));
	const isWanted = (name) => name !== void 0 && wanted.has(require_hook_main.nameKey(name));
	const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
	const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
	return (names.length > 0 ? candidates(history) : []).filter((place) => {
		if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
		if (!require_hook_main.unique([
			result,
			base,
			mergeBase
		]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord))) return false;
		if (isWanted(idOf(history, place))) return true;
		if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
		return !versionsOf$1(history, place).isNewTask || history.isLive(place);
	});
}
function touchedTask(history) {
	const { relocated } = history.tasks.change.layout;
	const touched = changedPlaces(history).filter((place) => {
		const { base, mergeBase, merged } = versionsOf$1(history, place);
		return (!relocated || place.key === relocated.key) && (base.dod ?? mergeBase.dod ?? merged.dod);
	});
	const [only, ...others] = touched.length > 1 ? touched.filter((place) => namesLiveTask(history, place)) : touched;
	if (touched.length === 0 || only && others.length === 0) return only;
	const message = `The change does work and touches several contracts: ${require_hook_main.listed(touched.map(({ folder }) => folder))}.`;
	throw new require_hook_main.Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}
function chooseByName(history, names) {
	const found = names.map((name) => placesNamed(history, [name]));
	const all = require_hook_main.unique(found.flat());
	const live = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
	const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
	const place = onlyOne(history, live.length === 1 && isOnBase ? live : all, `The name ${require_hook_main.listed(names)} fits`);
	const unknown = names.find((_, index) => found[index]?.length === 0);
	if (place && unknown === void 0) return {
		place: names.some((name) => require_hook_main.isSameName(idOf(history, place), name)) ? place : confirm(history, place),
		isDeliberate: true
	};
	const name = unknown ?? "";
	const known = require_hook_main.unique(candidates(history).flatMap((one) => idOf(history, one) ?? []));
	const fix = known.length > 0 ? `${require_hook_main.didYouMean(name, known)}Name one of: ${require_hook_main.listed(known, 10)}.` : require_hook_main.HOW_TO_START;
	const source = history.tasks.change.commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source?.oid ? ` The name is in the commit ${require_hook_main.shortOid(source.oid)}, so reword that commit.` : "";
	return { absence: {
		message: `No contract is named "${name}".`,
		fix: fix + reword,
		isMisnamed: true
	} };
}
function chooseLive(history, places) {
	const root = places.filter(({ folder }) => folder === require_hook_main.ROOT_FOLDER);
	for (const time of require_hook_main.unique([1, history.fork])) for (const among of [root, places]) {
		const chosen = onlyOne(history, history.liveAmong(among, 1, time));
		if (chosen) return chosen;
	}
}
function explainAbsence(history) {
	const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
	if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? require_hook_main.USUAL_PLACES);
	const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => require_hook_main.listed(finished)) : HOW_TO_NAME;
	return {
		message: `The change names no task, and every task on the base branch is finished: ${require_hook_main.listed(finished)}.`,
		fix: `For a follow-up, name the task ${howToName}. ${require_hook_main.HOW_TO_START}`
	};
}
function onlyOne(history, places, lead = "The change names no task, and could belong to") {
	if (places.length < 2) return places[0];
	const tasks = places.map((place) => `${idOf(history, place) ?? ""} (${place.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	throw new require_hook_main.Refusal("task-ambiguous", `${lead} several tasks: ${require_hook_main.listed(tasks, 10)}.`, fix);
}
function confirm(history, place) {
	const { base, mergeBase, changed } = versionsOf$1(history, place);
	if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return place;
	const [then = "", now = ""] = [mergeBase, base].map((files) => history.tasks.reader.idOf(files));
	throw new require_hook_main.Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${require_hook_main.TASKS_FOLDER}/ first.`, { path: base.dod.path });
}

// src/model/criteria.ts
const BETWEEN_NUMBERS = new require_hook_main.UnicodePattern({
	"source": "(?<=\\d)[^\\p{L}\\d]+(?=\\d)",
	"flags": "gu"
});
const PUNCTUATION = new require_hook_main.UnicodePattern({
	"source": "[^\\p{L}\\d\\0]+",
	"flags": "gu"
});
const LETTERS_BEFORE_NUMBER = new require_hook_main.UnicodePattern({
	"source": "^\\p{L}+(?=[\\d.]+$)",
	"flags": "u"
});
function criterionKey(id) {
	if (/^[A-Z]*[1-9]\d*$/.test(id)) return id;
	return id.normalize("NFC").toUpperCase().replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, "")).replace(BETWEEN_NUMBERS, "\0").replace(PUNCTUATION, "").replaceAll("\0", ".");
}
function criterionFinder(criteria) {
	const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
	return (name) => {
		const key = criterionKey(name);
		return byKey.get(key) ?? byKey.get(key.replace(LETTERS_BEFORE_NUMBER, ""));
	};
}
function mapCriteria({ dod, plan }) {
	const mapped = dod.criteria.map((criterion) => ({
		id: criterion.id,
		criterion,
		files: [],
		verifyOnly: false
	}));
	const find = criterionFinder(mapped);
	for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
	for (const { id } of plan?.verifyOnly ?? []) {
		const entry = find(id);
		if (entry) entry.verifyOnly = true;
	}
	return mapped;
}

// src/tasks/amendments.ts
function findDifferences(tasks, versions, frozen, planOnly) {
	const { place, base, mergeBase, head, latest, changed, isNewTask } = versions;
	const before = planOnly ? isNewTask ? { place } : base : frozen.files;
	return require_hook_main.PARTS.flatMap((part) => {
		const entriesOf = (file) => entriesIn$1(tasks, part, {
			place,
			[part]: file
		});
		const now = latest[part];
		const mayGrow = part === "anchors" || part === "manifest";
		const earlier = [changed.includes(part) || !now ? before[part] : void 0, mayGrow && !planOnly ? frozen.early[part] : void 0].flatMap((file) => file && !require_hook_main.isSameVersion(file, head[part]) ? file : []);
		const [first] = earlier;
		if (!first) return [];
		if (!now) return {
			path: first.path,
			kind: "deleted",
			added: [],
			removed: []
		};
		const kept = earlier.flatMap((file) => mayGrow && file === base[part] ? mergeBase[part] ?? [] : file);
		const old = new Map(kept.flatMap((file) => [...entriesOf(file)]));
		const current = entriesOf(now);
		const removed = missingFrom(current, old);
		return mayGrow && removed.length === 0 ? [] : {
			path: now.path,
			kind: "edited",
			added: missingFrom(old, current),
			removed
		};
	});
}
function missingFrom(these, those) {
	return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}
function entriesIn$1(tasks, part, files) {
	const entries = require_hook_main.unlessRefused(() => describe$3(tasks, part, files)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, require_hook_main.shortened(entry, 100)] : entry));
}
function describe$3({ reader, change }, part, files) {
	const labelled = (label, patterns = []) => patterns.map(({ text }) => `${text} (${label})`);
	switch (part) {
		case "dod": {
			const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
			return [
				...labelled("write scope", scope),
				...labelled("deny list", deny),
				...labelled("generated", generated),
				...criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
				`tier ${tier ?? "none"}`
			];
		}
		case "plan": {
			const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
			return [
				...labelled("allowlist", allowlist),
				...mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
				...verifyOnly.map(({ id }) => `${id} (verify_only)`),
				...labelled("files_to_delete", filesToDelete),
				...labelled("files_to_touch", filesToTouch)
			];
		}
		case "anchors": {
			const { taskId, entries = [] } = reader.anchors(files) ?? {};
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map(({ path, sha, test }) => [`${path} ${sha} ${String(test)}`, `${path} at ${require_hook_main.shortOid(sha)}`])];
		}
		case "manifest": return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
	}
}

// src/tasks/approvals.ts
const APPROVED_PARTS = [
	"dod",
	"plan",
	"anchors"
];
function approvalsOf(tasks, place) {
	const { policy, context } = tasks.change;
	const [head, merged] = [filesIn(tasks.head, place), filesIn(tasks.result, place)];
	const objectionToCommit = ({ revision, commit, tasks: approved }) => {
		if (commit === void 0) return `the approved commit ${revision} is not in the repository`;
		const differing = APPROVED_PARTS.find((part) => !require_hook_main.isSameVersion(filesIn(approved, place)[part], head[part]));
		if (differing) return `${place.paths[differing] ?? ""} has changed since the approved commit ${require_hook_main.shortOid(commit)}`;
		const unseen = APPROVED_PARTS.find((part) => !require_hook_main.isSameVersion(head[part], merged[part]));
		if (!unseen || context.baseGuarded !== false) return void 0;
		return `${place.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvedBy = [];
	const notes = [];
	for (const approval of tasks.approvals) {
		const objection = require_hook_main.objectionTo(approval.login, policy, context) ?? objectionToCommit(approval);
		if (objection === void 0) approvedBy.push(approval.login);
		else notes.push(`The approval by ${approval.login} does not count: ${objection}.`);
	}
	return {
		approvedBy: require_hook_main.unique(approvedBy),
		notes
	};
}

// src/tasks/unlocks.ts
function findNewUnlocks(history) {
	const { timeline, tasks } = history;
	const gained = timeline.touchedAt(0).flatMap((place) => {
		if (approvalsOf(tasks, place).approvedBy.length > 0) return [];
		const after = unlockedAt(history, place, 0);
		const isSameTask = history.isSameTask(timeline.filesAt(place, 1), timeline.filesAt(place, 0));
		const before = after.size > 0 && isSameTask ? unlockedAt(history, place, 1) : void 0;
		return [...after].filter(([path]) => !before?.has(path));
	});
	return new Map(gained);
}
function protectedEntries(policy, lists) {
	return new Map([...require_hook_main.exactPaths(require_hook_main.allowlistOf(lists))].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, { plan: require_hook_main.unlessRefused(() => reader.plan(all)) });
	const inDod = protectedEntries(policy, { dod: require_hook_main.unlessRefused(() => reader.dod(all, policy))?.dod });
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = require_hook_main.unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new require_hook_main.WriteScope(contract, policy);
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract)].filter(([path]) => !isOver && require_hook_main.isGrant(scope.groundFor(path, false))));
}

// src/tasks/in-force.ts
function findInForce(history, place, { planOnly = false, followsAmendments = false } = {}) {
	const { tasks } = history;
	const { policy } = tasks.change;
	const { approvedBy, notes } = approvalsOf(tasks, place);
	const isApproved = approvedBy.length > 0;
	const mayAmend = isApproved || policy.minTrust === "declared";
	const found = versionsOf$1(history, place);
	const endsTask = found.base.dod !== void 0 && (found.isNewTask || !found.merged.dod);
	const isSwap = endsTask && !mayAmend && namesLiveTask(history, place);
	const versions = withoutLeftovers(history, isSwap && !planOnly ? {
		...found,
		isNewTask: false
	} : found);
	const frozen = freeze(tasks, versions, planOnly);
	const differences = findDifferences(tasks, versions, frozen, planOnly);
	const followsHead = planOnly || mayAmend;
	const status = isApproved ? "approved" : followsHead && !isSwap ? "tolerated" : "refused";
	const amendments = differences.map((difference) => ({
		...difference,
		status,
		endsNamedTask: isSwap
	}));
	if (endsTask && versions.isNewTask && history.isLive(place)) amendments.push({
		...replacement(tasks, versions),
		status: isApproved || isSwap ? status : "tolerated",
		endsNamedTask: isSwap
	});
	const usesHead = planOnly || (followsHead || followsAmendments && !isSwap) && versions.latest.dod !== void 0;
	const files = usesHead ? versions.latest : frozen.files;
	const contract = usesHead ? tasks.reader.contract(files, policy) : readFrozen(tasks, versions, frozen, differences);
	if (!contract && planOnly) tasks.reader.plan(files);
	if (!contract) return {
		amendments,
		notes
	};
	const isOnBase = !planOnly && !versions.isNewTask && versions.base.dod !== void 0;
	const life = isOnBase ? lifeOf(history, contract, versions.changed.length > 0 ? files : versions.base) : NEW_TASK;
	const amended = differences.length === 0 ? frozen.trust : require_hook_main.lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
	const unapproved = life.finished ? require_hook_main.lowerTrust(amended, "sequenced") : amended;
	const approved = usesHead ? "approved" : require_hook_main.lowerTrust("approved", frozen.trust);
	return {
		inForce: {
			...life,
			contract,
			proposed: usesHead || differences.length === 0 ? void 0 : require_hook_main.unlessRefused(() => tasks.reader.contract(versions.latest, policy)),
			trust: isApproved && unapproved !== "base" ? approved : unapproved,
			frozenTrust: frozen.trust,
			approvedBy,
			lapsed: (life.lapsed || versions.inheritsPlan) && !isApproved,
			outgrown: ["dod", "plan"].flatMap((part) => {
				return (versions.changed.includes(part) ? isApproved : isOnBase && landedAfterAnchors(history, place, part)) ? files[part]?.path ?? [] : [];
			})
		},
		amendments,
		notes: [...notes, ...notesOnLeftovers(versions)]
	};
}
function landedAfterAnchors({ timeline }, place, part) {
	const [file = 1e400, anchors = 1e400] = [part, "anchors"].map((one) => timeline.lastEdit(place, one, 1)?.time);
	return file < anchors;
}
const NEW_TASK = {
	delivered: [],
	finished: false,
	spent: false,
	lapsed: false
};
function lifeOf(history, contract, files) {
	const progress = history.progressOf(files);
	const find = criterionFinder(contract.dod.criteria);
	const finished = progress.isFinishedBy(1);
	const hasUnlocks = protectedEntries(history.tasks.change.policy, contract).size > 0;
	return {
		delivered: progress.deliveredBy(1).flatMap((id) => find(id)?.id ?? []),
		finished,
		spent: finished && progress.isFinishedBy(history.fork),
		lapsed: finished || hasUnlocks && history.isUsedUp(files, 1)
	};
}
function replacement({ reader }, { place, base, merged }) {
	const [removed = [], added = []] = [base, merged].map((files) => [`the task ${reader.idOf(files) ?? ""}`]);
	return {
		path: merged.dod?.path ?? place.paths.dod,
		kind: "replaced",
		added,
		removed
	};
}
function readFrozen({ reader, change: { policy, request } }, { base, latest }, { files, early }, differences) {
	const anchors = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid && !request.commitsLost ? void 0 : files.anchors;
	const additions = {
		beforeWork: request.commitsLost ? latest.anchors : early.anchors,
		afterWork: latest.anchors
	};
	try {
		return reader.contract({
			...files,
			anchors,
			manifest: latest.manifest ?? files.manifest
		}, policy, additions);
	} catch (error) {
		if (!(error instanceof require_hook_main.Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${require_hook_main.describeApprovers(policy)}.`;
		throw new require_hook_main.Refusal(error.rule, message, fix, error.location);
	}
}

// src/tasks/stance.ts
const STANCES = {
	change: {
		expectsWork: false,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	question: {
		expectsWork: true,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	write: {
		expectsWork: true,
		follows: "committed",
		needsTask: false,
		keepsFinishedTask: false
	},
	phase: {
		expectsWork: true,
		follows: "all",
		needsTask: false,
		keepsFinishedTask: true
	}
};

// src/engine/contract-view.ts
function viewContract({ contract, trust, spent, delivered }, amendments, notes) {
	const { dod, plan, prose } = contract;
	const entries = (patterns) => patterns.map(({ text, line, path }) => ({
		text,
		line,
		path: prose && path
	}));
	return {
		schema: 1,
		task: contract.task,
		digest: contract.dodHashes[0] ?? "",
		tier: dod.tier ?? null,
		trust,
		spent,
		dod: dod.path,
		plan: plan?.path ?? null,
		criteria: mapCriteria(contract).map(({ criterion, files, verifyOnly }) => ({
			id: criterion.id,
			text: criterion.text,
			line: criterion.line,
			files: require_hook_main.textsOf(files),
			verifyOnly,
			delivered: delivered.includes(criterion.id)
		})),
		dodScope: entries(dod.scope),
		allowlist: plan ? entries(plan.allowlist) : null,
		deny: entries(dod.deny),
		generated: entries(dod.generated),
		inertLines: dod.inertLines,
		anchors: contract.anchors.filter(({ outside }) => !outside).map(({ path }) => path),
		amended: amendments.filter(({ status }) => status === (prose ? "tolerated" : "refused")).map(({ path }) => path),
		notes
	};
}

// src/model/frameworks.ts
const FRAMEWORK_HOMES = {
	"spec-kit": [".specify"],
	kiro: [".kiro"],
	openspec: ["openspec"],
	gsd: [".planning"],
	superpowers: ["docs/superpowers", "docs/plans"],
	bmad: [
		"_bmad",
		"_bmad-output",
		".bmad-core",
		"docs/stories"
	]
};
const FRAMEWORK_NAMES = Object.keys(FRAMEWORK_HOMES);

// src/evidence/change.ts
function buildChange(request, span, layout) {
	const commits = [];
	const beforeWork = [];
	const writtenEarly = /* @__PURE__ */ new Set();
	const withWork = /* @__PURE__ */ new Set();
	for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
		const writes = layout.classify(changes);
		commits.push({
			oid: oid === request.workTree ? void 0 : oid,
			subject,
			trailers,
			writes,
			takenFromBase
		});
		const followsWork = parents.some((parent) => withWork.has(parent));
		if (followsWork || writes.some(({ kind }) => kind === "product")) {
			withWork.add(oid);
			if (!followsWork) beforeWork.push(parents[0]);
		} else for (const { path } of writes) writtenEarly.add(path);
	}
	const net = /* @__PURE__ */ new Map();
	const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : void 0;
	for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
	return {
		request,
		context: withRequesters(request.context ?? {}, span),
		policy: layout.policy,
		layout,
		span,
		net,
		commits,
		beforeWork,
		writtenEarly
	};
}
function withRequesters(context, { commits }) {
	if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
	const logins = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress)).flatMap(addressesOf).flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
	return {
		...context,
		coAuthors: [...context.coAuthors ?? [], ...logins]
	};
}
function uncommittedWrites({ commits }) {
	return commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
}

// src/tasks/pinned-tests.ts
function anchoredOnBase({ base, reader, change }) {
	const anchored = [...base.values()].flatMap((files) => {
		const anchors = files.dod ? require_hook_main.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
		const { place } = files;
		return anchors.map((anchor) => ({
			anchor,
			place,
			anchorsPath: files.anchors?.path ?? ""
		}));
	});
	return require_hook_main.groupBy(anchored, ({ anchor }) => require_hook_main.caseKey(anchor.path));
}
function findPinnedTests(history, paths) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	if (anchored.size === 0) return /* @__PURE__ */ new Map();
	const found = paths.flatMap((path) => anchored.get(require_hook_main.caseKey(path))?.map((one) => ({
		path,
		...one
	})) ?? []);
	const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && approvalsOf(tasks, place).approvedBy.length > 0;
	const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));
	const pinned = /* @__PURE__ */ new Map();
	for (const { path, place, anchor, anchorsPath } of found) {
		const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : void 0;
		if (own?.anchors) pinned.set(path, {
			anchor,
			anchorsPath,
			task: tasks.reader.idOf(own) ?? place.folder
		});
	}
	return pinned;
}

// src/tasks/resolve.ts
const NO_CONTRACT = {
	planOnly: false,
	inForce: [],
	amendments: [],
	notes: []
};
function resolve(history, stance, upcoming = []) {
	return withGuards(history, findContracts(history, stance), stance, upcoming);
}
function resolveSkipped(history, stance) {
	const { net, policy } = history.tasks.change;
	return withGuards(history, ([...net.keys()].some((path) => policy.protected.matches(path)) ? require_hook_main.unlessRefused(() => findContracts(history, stance)) : void 0) ?? {
		...NO_CONTRACT,
		planOnly: isPlanOnly(history)
	}, stance, []);
}
function withGuards(history, contracts, stance, upcoming) {
	const { net } = history.tasks.change;
	return {
		...contracts,
		amendments: [...contracts.amendments, ...findTwins(history)],
		pinnedTests: findPinnedTests(history, [...net.keys(), ...upcoming]),
		newUnlocks: stance.expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history)
	};
}
function findContracts(history, stance) {
	const { change } = history.tasks;
	const changed = changedPlaces(history);
	if (!stance.expectsWork && isPlanOnly(history)) {
		const found = changed.map((place) => findInForce(history, place, { planOnly: true }));
		return {
			planOnly: true,
			inForce: found.flatMap(({ inForce }) => inForce ?? []),
			amendments: found.flatMap(({ amendments }) => amendments),
			notes: found.flatMap(({ notes }) => notes)
		};
	}
	const choice = chooseTask(history);
	if ("absence" in choice) return {
		...NO_CONTRACT,
		absence: choice.absence
	};
	const { place, isDeliberate } = choice;
	const isCommitted = !uncommittedWrites(change).some(({ kind }) => kind === "planning");
	const followsAmendments = stance.follows === "all" || stance.follows === "committed" && isCommitted;
	const { inForce, amendments, notes } = findInForce(history, place, { followsAmendments });
	if (inForce?.finished && !isDeliberate && !stance.keepsFinishedTask) return NO_CONTRACT;
	const foreign = changed.flatMap((other) => other.key === place.key ? [] : foreignAmendments(history, other));
	return {
		planOnly: false,
		inForce: inForce ? [inForce] : [],
		absence: inForce ? void 0 : {
			...noDodAt(place.paths.dod),
			isMisnamed: place.isSpec
		},
		amendments: [...amendments, ...foreign],
		notes
	};
}
function isPlanOnly(history) {
	const { reader, change } = history.tasks;
	const tests = [];
	for (const { path, kind } of change.net.values()) {
		if (kind === "product") return false;
		if (require_hook_main.isProduct(kind)) tests.push(require_hook_main.toNfc(path));
	}
	const testsIn = (files) => require_hook_main.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
	const newlyAnchored = changedPlaces(history).flatMap((place) => {
		const { base, latest, isNewTask } = versionsOf$1(history, place);
		const before = new Map(isNewTask ? [] : testsIn(base).map(({ path, sha }) => [path, sha]));
		return latest.dod ? testsIn(latest).flatMap(({ path, sha }) => before.get(path) === sha ? [] : path) : [];
	});
	const anchored = new Set(newlyAnchored);
	return tests.every((path) => anchored.has(path));
}
function foreignAmendments(history, other) {
	return versionsOf$1(history, other).changed.map((part) => refused(other.paths[part] ?? other.folder, "foreign"));
}
function findTwins(history) {
	const { change, base, result } = history.tasks;
	const twins = [];
	for (const { path, kind, newMode } of change.net.values()) if (!require_hook_main.isProduct(kind) && newMode !== require_hook_main.MODE.absent && change.layout.twinOf(path) !== void 0) twins.push(path);
	const added = changedPlaces(history).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = require_hook_main.groupBy(added.length > 0 ? result.keys() : [], require_hook_main.caseKey);
	for (const files of added.filter(({ place }) => folders.get(require_hook_main.caseKey(place.key))?.[1])) twins.push(...require_hook_main.PARTS.flatMap((part) => files[part]?.path ?? []));
	return require_hook_main.unique(twins).map((path) => refused(path, "twin"));
}
function refused(path, kind) {
	return {
		path,
		kind,
		status: "refused",
		added: [],
		removed: []
	};
}

// src/engine/frameworks.ts
function findFrameworks(repo, commit) {
	const isFolder = async (path) => (await repo.entryAt(commit, path))?.mode === require_hook_main.MODE.folder;
	return require_hook_main.filterAsync(FRAMEWORK_NAMES, async (name) => (await require_hook_main.filterAsync(FRAMEWORK_HOMES[name], isFolder)).length > 0);
}
async function frameworksFor(repo, base, policy) {
	const names = policy.source.file.plans ?? (await repo.entryAt(base, ".mnm") ? [] : await findFrameworks(repo, base));
	if (names.length === 0) return [];
	const { FRAMEWORKS } = await Promise.resolve().then(() => require("./sources-frameworks-all.js"));
	return [...new Set(names)].map((name) => FRAMEWORKS[name]);
}
async function resolveChange(change, stance, upcoming = []) {
	const prose = await findProse(change, stance, upcoming);
	return change.askTasks((history) => prose ? withGuards(history, prose, stance, upcoming) : resolve(history, stance, upcoming));
}
async function findProse(change, stance, upcoming = []) {
	if (change.layout.frameworks.length === 0 || await change.askTasks(isClaimed)) return void 0;
	const { catalogueOf, findProseContracts } = await Promise.resolve().then(() => require("./tasks-prose-resolve.js"));
	const found = await findProseContracts(change, stance, upcoming);
	if (found.absence && !change.policy.source.file.plans && (await catalogueOf(change)).tasks.length === 0) return void 0;
	return (found.isGuess || found.inForce.length === 0) && (await change.askTasks(candidates)).length > 0 ? void 0 : found;
}

// src/git/refs.ts
const USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
	const oid = await repo.findCommit(revision);
	if (oid !== void 0) return oid;
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname:short)",
		"refs/heads",
		"refs/remotes"
	]);
	const hint = refs.includes(`origin/${revision}`) ? `Did you mean origin/${revision}? ` : require_hook_main.didYouMean(revision, refs);
	const fix = refs.length === 0 ? "Make a first commit." : `${hint}Check the name, or fetch it: git fetch origin <branch>.`;
	throw require_hook_main.refusal(`"${revision}" is not a commit in this repository.`, fix);
}
async function findDefaultBase(repo) {
	if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname)",
		"refs/heads",
		"refs/remotes"
	]);
	const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
	const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
	return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}
async function branchOf(repo, revision) {
	const qualified = await repo.qualify(revision);
	if (qualified === void 0) return void 0;
	const known = /^refs\/heads\/([^~^]+)$/.exec(qualified)?.[1];
	if (known !== void 0) return known;
	const git = repo.git.with({ config: { "core.warnAmbiguousRefs": "false" } });
	const args = [
		"rev-parse",
		"--verify",
		"-q",
		"--symbolic-full-name",
		"--end-of-options",
		qualified
	];
	const { stdout } = await git.attempt(args);
	return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
}

// src/system/temporary-folder.ts
const live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = node_os.default.tmpdir()) {
	const folder = node_fs.default.mkdtempSync(node_path.default.join(parent, "mnm-gate-"));
	if (live.size === 0) process.on("exit", removeAll);
	live.add(folder);
	return folder;
}
function removeTemporaryFolder(folder) {
	node_fs.default.rmSync(folder, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	live.delete(folder);
	if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
	live.forEach(removeTemporaryFolder);
}

// src/git/object-reader.ts
const COMMAND = [
	"cat-file",
	"--batch-command",
	"--buffer"
];
const HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
const NO_CONTENT = Buffer.alloc(0);
var ObjectReader = class {
	#child;
	#closed;
	#requests = /* @__PURE__ */ new Map();
	#unsent = "";
	#asked = 0;
	#answered = 0;
	#chunks = [];
	#buffered = 0;
	#awaited = 0;
	#failure;
	constructor(git) {
		this.#child = git.start(COMMAND, "pipe");
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(require_git.cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(require_git.cannotStart));
				resolve();
			});
		});
	}
	async request(command, name) {
		if (this.#failure) throw await this.#failure;
		if (/[\n\r\0]/.test(name)) return void 0;
		return new Promise((resolve, reject) => {
			this.#requests.set(this.#asked++, {
				withContent: command === "contents",
				resolve,
				reject
			});
			if (this.#unsent === "") process.nextTick(() => this.#send());
			this.#unsent += `${command} ${name}\n`;
		});
	}
	close() {
		this.#send();
		this.#child.stdin?.end();
		return this.#closed;
	}
	#send() {
		if (this.#unsent !== "") this.#child.stdin?.write(`${this.#unsent}flush\n`);
		this.#unsent = "";
	}
	#receive(chunk) {
		this.#chunks.push(chunk);
		this.#buffered += chunk.length;
		if (this.#buffered < this.#awaited) return;
		const bytes = Buffer.concat(this.#chunks);
		let offset = 0;
		for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
		this.#chunks = [bytes.subarray(offset)];
		this.#buffered = bytes.length - offset;
	}
	#answerAt(bytes, offset) {
		this.#awaited = 0;
		const request = this.#requests.get(this.#answered);
		const start = bytes.indexOf(10, offset) + 1;
		if (!request || start === 0) return offset;
		const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
		const size = Number(header?.[2]);
		const end = header && request.withContent ? start + size + 1 : start;
		if (bytes.length < end) {
			this.#awaited = end - offset;
			return offset;
		}
		this.#requests.delete(this.#answered++);
		const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
		request.resolve(header ? {
			oid: header[1] ?? "",
			size,
			content
		} : void 0);
		return end;
	}
	#fail(failure) {
		this.#failure ??= failure;
		for (const request of this.#requests.values()) this.#failure.then(request.reject);
	}
};

// src/git/raw-output.ts
const RAW_OPTIONS = [
	"--raw",
	"-r",
	"-z",
	"--no-abbrev",
	"--no-renames",
	"--ignore-submodules=none"
];
const LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%ce%x00%s%x00%b%x00%B";
const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
function trailersIn(message) {
	if (!/mnm-/i.test(message)) return "";
	return [...message.replaceAll("\r\n", "\n").replace(FENCED, "$1").matchAll(TRAILER)].map(([, key = "", value = ""]) => {
		return `${key}: ${value.split("\n").map((part) => part.trim()).join(" ").trim()}\n`;
	}).join("");
}
var Fields = class {
	text;
	#offset = 0;
	constructor(text) {
		this.text = text;
	}
	get done() {
		return this.#offset >= this.text.length;
	}
	next(shape, terminator = "\0") {
		const end = this.text.indexOf(terminator, this.#offset);
		const field = this.text.slice(this.#offset, end);
		if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
		this.#offset = end + 1;
		return field;
	}
	changes() {
		const { text } = this;
		if (text.startsWith("\n:", this.#offset)) this.#offset++;
		const changes = [];
		while (text[this.#offset] === ":") {
			const start = CHANGE_HEADER.lastIndex = this.#offset;
			if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
			const end = this.#offset = CHANGE_HEADER.lastIndex;
			const split = text.indexOf(" ", start + 15);
			const count = changes.push({
				path: this.next(),
				oldMode: modeAt(text, start + 1),
				newMode: modeAt(text, start + 8),
				oldOid: text.slice(start + 15, split),
				newOid: text.slice(split + 1, end - 3)
			});
			require_hook_main.enforceLimit("changedFiles", count);
		}
		return changes;
	}
};
function modeAt(text, start) {
	return text.startsWith(require_hook_main.MODE.file, start) ? require_hook_main.MODE.file : text.slice(start, start + require_hook_main.MODE.file.length);
}
function parseDiff(output) {
	const fields = new Fields(output);
	const changes = fields.changes();
	if (!fields.done) throw unreadable("a list of changes");
	return changes;
}
function parseLog(output) {
	const fields = new Fields(output);
	const commits = [];
	while (!fields.done) {
		const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
		const commit = {
			oid: parents.shift() ?? "",
			parents,
			committedAt: Number(fields.next()),
			authoredAt: Number(fields.next()),
			author: fields.next(),
			authorAddress: fields.next(),
			committerAddress: fields.next(),
			subject: fields.next(),
			body: fields.next(),
			message: fields.next(),
			trailers: "",
			writes: fields.changes()
		};
		commit.trailers = trailersIn(commit.message);
		commits.push(commit);
	}
	return commits;
}
function parseTree$2(content, oidBytes) {
	const entries = /* @__PURE__ */ new Map();
	for (let start = 0; start < content.length;) {
		const space = content.indexOf(32, start);
		const nul = content.indexOf(0, start);
		const end = nul + 1 + oidBytes;
		if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
		const mode = content.toString("latin1", start, space).padStart(6, "0");
		entries.set(content.toString("utf8", space + 1, nul), {
			mode,
			oid: content.toString("hex", nul + 1, end)
		});
		start = end;
	}
	return entries;
}
function unreadable(what) {
	return require_hook_main.refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
}

// src/git/repository.ts
const MOST_CACHED_ENTRIES = 1e5;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
const REF_HOMES = [
	"refs",
	"refs/tags",
	"refs/heads",
	"refs/remotes"
];
var Repository = class Repository {
	git;
	places;
	upstream;
	#reader;
	#trees = /* @__PURE__ */ new Map();
	#listings = /* @__PURE__ */ new Map();
	#cachedEntries = 0;
	constructor(git, places, upstream) {
		this.git = git;
		this.places = places;
		this.upstream = upstream;
		this.#reader = new ObjectReader(upstream?.offline ?? git);
	}
	static async open(folder, settings) {
		const git = new require_git.Git(folder, settings);
		const { status, stdout, stderr } = await git.attempt([...[
			"rev-parse",
			"--path-format=absolute",
			"--git-dir",
			"--git-common-dir"
		], ...[
			"--is-inside-work-tree",
			"--show-prefix",
			"--show-cdup"
		]]);
		if (/not a git repository|cannot change to/.test(stderr)) throw require_hook_main.refusal(`${node_path.default.resolve(folder)} is not in a git repository.`, "Run mnm-gate inside a git repository, or point to one with -C DIR.");
		const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
		if (status !== 0 || !node_path.default.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
		const workTree = inside === "true" ? node_path.default.resolve(node_fs.default.realpathSync.native(folder), up) : void 0;
		return Repository.#sandboxed(git, {
			workTree,
			prefix,
			gitDir,
			commonDir
		});
	}
	static async openCheckout(folder, settings) {
		const gitDir = node_path.default.resolve(folder, ".git");
		if (!node_fs.default.existsSync(node_path.default.join(gitDir, "objects"))) return Repository.open(folder, settings);
		const workTree = node_path.default.dirname(gitDir);
		return Repository.#sandboxed(new require_git.Git(folder, settings), {
			workTree,
			prefix: "",
			gitDir,
			commonDir: gitDir
		});
	}
	static #sandboxed(git, places) {
		const { workTree, gitDir, commonDir } = places;
		const scratch = createTemporaryFolder();
		const env = {
			GIT_OBJECT_DIRECTORY: scratch,
			GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${commonDir.replace(/["\\]/g, "\\$&")}/objects"`
		};
		return new Repository(git.with({ env }, workTree ?? gitDir), {
			...places,
			scratch
		});
	}
	async close() {
		await this.#reader.close();
		removeTemporaryFolder(this.places.scratch);
	}
	async findCommit(revision) {
		const qualified = await this.qualify(revision);
		return qualified === void 0 ? void 0 : (await this.#reader.request("info", `${qualified}^{commit}`))?.oid;
	}
	async qualify(revision) {
		const [name = ""] = revision.split(/[~^]/, 1);
		if (OBJECT_ID.test(name) || /^(HEAD|@|)$|@\{|:/.test(name)) return revision;
		if (name.startsWith("refs/") || STATE_REF.test(name)) return await this.#isRef(name) ? revision : void 0;
		const refs = [
			`refs/remotes/${name}`,
			`refs/heads/${name}`,
			`refs/remotes/${name}/HEAD`
		];
		const [ref = name] = await require_hook_main.filterAsync(refs, (one) => this.#isRef(one));
		return ref + revision.slice(name.length);
	}
	async treeOf(treeish) {
		return (await this.#require("info", `${treeish}^{tree}`)).oid;
	}
	isPartial() {
		if (this.upstream) return true;
		const packs = node_path.default.join(this.places.commonDir, "objects", "pack");
		return node_fs.default.existsSync(packs) && node_fs.default.readdirSync(packs).some((name) => name.endsWith(".promisor"));
	}
	shallowCommits() {
		const file = node_path.default.join(this.places.commonDir, "shallow");
		return new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async prefetch(oids) {
		if (this.upstream) return this.upstream.fetchBlobs(oids);
		if (oids.length === 0 || !this.isPartial()) return;
		const pack = [
			"pack-objects",
			"--quiet",
			"--window=0",
			node_path.default.join(this.places.scratch, "prefetched")
		];
		await this.git.output(pack, { input: `${oids.join("\n")}\n` });
	}
	async blobSize(oid) {
		if (this.upstream) await this.prefetch([oid]);
		return (await this.#require("info", oid)).size;
	}
	async readBlob(oid) {
		if (this.upstream) await this.prefetch([oid]);
		const { content } = await this.#require("contents", oid);
		require_git.noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return require_hook_main.remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = parseTree$2(content, oid.length / 2);
			this.#cachedEntries += entries.size;
			return entries;
		});
	}
	async entryAt(treeish, file) {
		let entry = {
			mode: require_hook_main.MODE.folder,
			oid: treeish
		};
		for (const name of file.split("/")) {
			if (entry?.mode !== require_hook_main.MODE.folder) return void 0;
			const entries = await this.readTree(entry.oid);
			entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(require_hook_main.toNfc(name));
		}
		return entry;
	}
	async fileAt(treeish, file) {
		const entry = await this.entryAt(treeish, file);
		return entry?.mode === require_hook_main.MODE.folder ? void 0 : entry;
	}
	async listFiles(treeish, folder) {
		const entry = folder === "" ? {
			mode: require_hook_main.MODE.folder,
			oid: treeish
		} : await this.entryAt(treeish, folder);
		if (entry?.mode !== require_hook_main.MODE.folder) return entry ? [folder] : [];
		this.#boundCaches();
		return require_hook_main.remember(this.#listings, `${entry.oid} ${folder}`, async () => {
			const files = (await this.git.output([
				"ls-tree",
				"-r",
				"-z",
				"--name-only",
				"--full-tree",
				entry.oid
			])).split("\0").slice(0, -1);
			this.#cachedEntries += files.length;
			return folder === "" ? files : files.map((name) => `${folder}/${name}`);
		});
	}
	async #isRef(name) {
		const spellings = [name, ...REF_HOMES.map((home) => `${home}/${name}`)];
		const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
		if (!found || !namesakes.some(Boolean)) return found !== void 0;
		if (STATE_REF.test(name)) return node_fs.default.existsSync(node_path.default.join(this.places.gitDir, name));
		return (await this.git.attempt([
			"show-ref",
			"--verify",
			"--quiet",
			name
		])).status === 0;
	}
	#boundCaches() {
		if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
		this.#trees.clear();
		this.#listings.clear();
		this.#cachedEntries = 0;
	}
	async #require(command, name) {
		const object = await this.#reader.request(command, name);
		if (object) return object;
		throw require_hook_main.refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
	}
};
async function withRepository(opening, use) {
	const repo = await opening;
	try {
		return await use(repo);
	} finally {
		await repo.close();
	}
}

// src/git/synthetic.ts
const COMMITTER = "mnm-gate <mnm-gate@invalid> 4070908800 +0000";
const REF = "refs/mnm/scratch";
const ATTRIBUTES = {
	none: "",
	union: "* merge=union\n"
};
function isolatedGit(repo, anyOid, attributes = "none") {
	const { scratch, commonDir } = repo.places;
	const folder = node_path.default.join(scratch, "isolated");
	if (!node_fs.default.existsSync(folder)) {
		node_fs.default.mkdirSync(node_path.default.join(folder, "refs"), { recursive: true });
		const config = `[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${hashOf(anyOid)}\n`;
		for (const [name, text] of Object.entries({
			...ATTRIBUTES,
			config,
			HEAD: "ref: refs/heads/unborn\n"
		})) node_fs.default.writeFileSync(node_path.default.join(folder, name), text);
	}
	const config = {
		"core.attributesFile": node_path.default.join(folder, attributes),
		"merge.directoryRenames": "conflict",
		"merge.renameLimit": "7000",
		"fastimport.unpackLimit": "0",
		"core.fsync": "none"
	};
	const env = {
		GIT_DIR: folder,
		GIT_OBJECT_DIRECTORY: repo.git.settings.env?.GIT_OBJECT_DIRECTORY ?? node_path.default.join(commonDir, "objects"),
		GIT_SHALLOW_FILE: node_path.default.join(commonDir, "shallow"),
		GIT_CONFIG_GLOBAL: node_path.default.join(folder, "none"),
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_CONFIG_COUNT: "0",
		GIT_CONFIG_PARAMETERS: "",
		GIT_ATTR_NOSYSTEM: "1"
	};
	return repo.git.with({
		config,
		env
	}, folder);
}
async function scratchCommits(repo, drafts) {
	if (!drafts[0]) return [];
	const commands = drafts.flatMap(({ tree, parents, message, edits = [] }) => [
		...[
			`commit ${REF}`,
			"mark :1",
			`committer ${COMMITTER}`,
			"data <<END",
			message,
			"END"
		],
		...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
		`M ${require_hook_main.MODE.folder} ${tree} ""`,
		...edits.map(({ path, mode, oid }) => `${mode === require_hook_main.MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted$2(path)}`),
		...[
			"",
			"get-mark :1",
			`reset ${REF}`,
			""
		]
	]);
	return isolatedGit(repo, drafts[0].tree).lines(["fast-import", "--quiet"], { input: `${commands.join("\n")}\n` });
}
async function scratchCommit(repo, draft) {
	return (await scratchCommits(repo, [draft])).join("");
}
function hashOf(oid) {
	return oid.length === 40 ? "sha1" : "sha256";
}
function quoted$2(bytes) {
	return `"${bytes.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

// src/git/work-tree.ts
const SNAPSHOT_CONFIG = {
	"core.splitIndex": "false",
	"core.fsmonitor": "false",
	"core.untrackedCache": "false",
	"core.ignoreStat": "false",
	"core.trustctime": "true",
	"core.checkStat": "default",
	"core.safecrlf": "false",
	"core.looseCompression": "0",
	"core.hooksPath": "/dev/null"
};
function requireWorkTree(repo) {
	if (repo.places.workTree !== void 0) return repo.places.workTree;
	throw require_hook_main.refusal("This repository has no working tree.", "Name a commit with --head REF.");
}
function withPrivateIndex(repo) {
	requireWorkTree(repo);
	const original = node_path.default.join(repo.places.gitDir, "index");
	const copy = node_path.default.join(node_fs.default.mkdtempSync(node_path.default.join(repo.places.scratch, "index-")), "index");
	if (node_fs.default.existsSync(original)) node_fs.default.cpSync(original, copy, { preserveTimestamps: true });
	return repo.git.with({
		config: SNAPSHOT_CONFIG,
		env: { GIT_INDEX_FILE: copy }
	});
}
async function snapshotTree(index) {
	await index.output([
		"add",
		"--all",
		"--sparse"
	]);
	return (await index.output(["write-tree"])).trim();
}
async function commitOfWorkTree(repo, head, aside = []) {
	const index = withPrivateIndex(repo);
	let tree = await snapshotTree(index);
	if (aside.length > 0) {
		const reset = [
			"reset",
			"--quiet",
			head,
			"--pathspec-from-file=-",
			"--pathspec-file-nul"
		];
		await index.output(reset, { input: aside.join("\0") });
		tree = (await index.output(["write-tree"])).trim();
	}
	const merging = commitsIn(repo, "MERGE_HEAD");
	if (merging.length === 0 && tree === await repo.treeOf(head)) return head;
	return scratchCommit(repo, {
		tree,
		parents: [head, ...merging],
		message: "Uncommitted work"
	});
}
function commitsIn({ places }, name) {
	const file = node_path.default.join(places.gitDir, name);
	return (node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8") : "").match(/(?<=^(?:[a-z]+ (?:-[cC] )?)?)[0-9a-f]{40,64}\b/gm) ?? [];
}

// src/git/changes.ts
const LOG_OPTIONS = [
	...[
		LOG_FORMAT,
		"--root",
		"--encoding=UTF-8",
		`-O${process.platform === "win32" ? "/dev/null" : node_os.default.devNull}`
	],
	...[
		"--no-color",
		"--no-ext-diff",
		"--no-textconv",
		"--no-relative",
		"--no-notes",
		"--no-show-signature"
	],
	...["--no-decorate", "--no-mailmap"]
];
const PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;
async function diffTrees(repo, from, to) {
	return parseDiff(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		from,
		to,
		"--"
	]));
}
async function diffPairs(repo, pairs) {
	if (pairs.length === 0) return [];
	const input = (await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))))).map((pair) => `${pair.join(" ")}\n`).join("");
	const fields = new Fields(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		"--stdin"
	], { input }));
	return pairs.map(() => {
		fields.next(PAIR_HEADER, "\n");
		return fields.changes();
	});
}
async function readLog({ git }, selection, { paths = [], ...options } = {}) {
	return parseLog(await git.output([
		"log",
		...RAW_OPTIONS,
		...LOG_OPTIONS,
		...selection,
		"--",
		...paths
	], options));
}
async function describeCommits(repo, selection) {
	return parseLog(await repo.git.output([
		"log",
		"-z",
		...LOG_OPTIONS,
		...selection,
		"--"
	]));
}
async function leavesAs(repo, commits, { path, newMode, newOid }) {
	return (await Promise.all(commits.map((commit) => repo.fileAt(commit, path)))).some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === require_hook_main.MODE.absent);
}
function blobsOf$1({ oldMode, oldOid, newMode, newOid }) {
	return [...require_hook_main.isRegularFile(oldMode) ? [oldOid] : [], ...require_hook_main.isRegularFile(newMode) ? [newOid] : []];
}

// src/git/line-counts.ts
const LARGEST_COUNTED = "8m";
async function countLines(repo, from, to) {
	const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
	const fields = new Fields(await git.output([
		"diff-tree",
		...[
			"--numstat",
			"-r",
			"-z",
			"--no-renames",
			"--ignore-submodules=none"
		],
		from,
		to,
		"--"
	]));
	const counts = /* @__PURE__ */ new Map();
	while (!fields.done) {
		const added = fields.next(void 0, "	");
		const removed = fields.next(void 0, "	");
		counts.set(fields.next(), added === "-" ? { binary: true } : {
			added: Number(added),
			removed: Number(removed)
		});
	}
	return counts;
}

// src/evidence/measures.ts
const MOST_COUNTED_FILES = 3e3;
const MOST_MANIFESTS = 500;
const MOST_MANIFEST_BYTES = 524288;
async function measureChange(repo, { net, base, result }) {
	const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
	const manifests = net.filter(({ path, newMode }) => require_hook_main.isManifest(path) && require_hook_main.isRegularFile(newMode));
	const read = manifests.slice(0, MOST_MANIFESTS);
	try {
		if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(blobsOf$1));
		const [lines, added] = await Promise.all([isCounted ? countLines(repo, base, result) : /* @__PURE__ */ new Map(), Promise.all(read.map((manifest) => findNewDependencies(repo, manifest)))]);
		const newDependencies = /* @__PURE__ */ new Map();
		const unread = [];
		for (const [index, { path }] of manifests.entries()) {
			const names = added[index];
			if (!names) unread.push(path);
			else if (names.length > 0) newDependencies.set(path, names);
		}
		const note = `Not searched for new dependencies, being malformed or past a limit: ${require_hook_main.listed(unread)}.`;
		return {
			lines,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${require_hook_main.messageOf(error)}`;
		return {
			lines: /* @__PURE__ */ new Map(),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
	const isBlob = (mode) => require_hook_main.isRegularFile(mode) || mode === require_hook_main.MODE.symlink;
	return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
	const namesAt = async (oid) => {
		if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
		const text = require_hook_main.decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
		return require_hook_main.dependenciesIn(manifest.path, text).catch(() => void 0);
	};
	const [before, after] = await Promise.all([require_hook_main.isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(), namesAt(manifest.newOid)]);
	return before && after && [...after].filter((name) => !before.has(name));
}

// src/git/bounded-log.ts
const PATIENCE_MS = 600;
async function readWithinLimits(repo, base, head) {
	const range = [`--max-count=${require_hook_main.limitOf("commits") + 1}`, `${base}..${head}`];
	const git = repo.git.with({});
	const logging = readLog({ git }, [
		"--diff-merges=off",
		"--date-order",
		...range
	]);
	let patience;
	const countIfSlow = async () => {
		await new Promise((resolve) => patience = setTimeout(resolve, PATIENCE_MS));
		require_hook_main.enforceLimit("commits", Number(await git.output([
			"rev-list",
			"--count",
			...range,
			"--"
		])));
		await enforceFileLimit(repo, base, head, git);
		return logging;
	};
	try {
		const commits = await Promise.race([logging, countIfSlow()]);
		require_hook_main.enforceLimit("commits", commits.length);
		if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, git);
		return commits;
	} finally {
		clearTimeout(patience);
		git.stop();
	}
}
async function enforceFileLimit(repo, base, head, git) {
	if (await countChanges(repo, base, head, git) <= require_hook_main.limitOf("changedFiles")) return;
	const [mergeBase = base] = await git.lines([
		"merge-base",
		base,
		head
	]);
	require_hook_main.enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, git));
}
function countChanges(repo, from, to, git) {
	const counts = /* @__PURE__ */ new Map();
	const entriesOf = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
	const treeOf = (entry) => entry?.mode === require_hook_main.MODE.folder ? entry.oid : void 0;
	const count = (before, after) => require_hook_main.remember(counts, [before, after].join(), async () => {
		git.throwIfStopped();
		const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
		let total = 0;
		for (const name of /* @__PURE__ */ new Set([...old.keys(), ...now.keys()])) {
			const [was, is] = [old.get(name), now.get(name)];
			if (was?.oid === is?.oid) continue;
			if (was && !treeOf(was) || is && !treeOf(is)) total++;
			if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
			if (total > require_hook_main.limitOf("changedFiles")) break;
		}
		return total;
	});
	return count(from, to);
}

// src/git/shallow.ts
async function readDeepEnough(repo, read, isCut) {
	for (;;) {
		const answer = await read();
		if (!isCut(answer) || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen()) return answer;
	}
}
async function reachBetween(repo, base, head) {
	return !await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean);
}
async function isCutBetween(repo, base, head) {
	const shallow = repo.shallowCommits();
	if (shallow.size === 0) return false;
	const graph = (await repo.git.lines([
		"rev-list",
		"--topo-order",
		"--parents",
		base,
		head,
		"--"
	])).map((line) => line.split(" "));
	const onBase = /* @__PURE__ */ new Set([base]);
	for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);
	const cuts = /* @__PURE__ */ new Map();
	let cutCount = 0n;
	for (const [oid, ...parents] of graph.toReversed()) {
		const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
		const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
		cuts.set(oid, bits);
	}
	const missesCut = (oid) => cuts.get(oid) !== (1n << cutCount) - 1n;
	return graph.some(([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)));
}

// src/git/span.ts
const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base, head) {
	if (!await reachBetween(repo, base, head)) throw require_hook_main.refusal(`This shallow clone lacks history between ${require_hook_main.shortOid(base)} and ${require_hook_main.shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const merged = await (logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base ? readLine : (await Promise.resolve().then(() => require("./git-branched.js"))).readBranched)(repo, base, head, logged);
	const isStacked = merged.commits.length < logged.length;
	return {
		...merged,
		base,
		head,
		isStacked,
		fork: logged[0]?.parents[0] ?? merged.mergeBase
	};
}
async function readLine(repo, base, head, commits) {
	const net = sumOf(commits) ?? await diffTrees(repo, base, head);
	require_hook_main.enforceLimit("changedFiles", net.length);
	return {
		mergeBase: base,
		result: head,
		conflicts: [],
		net,
		commits
	};
}
function sumOf(commits) {
	if (commits.length === 1) return commits[0]?.writes;
	const sum = /* @__PURE__ */ new Map();
	for (const { writes } of commits) for (const write of writes) {
		if (write.path.includes("\ufffd")) return void 0;
		const earlier = sum.get(write.path);
		sum.set(write.path, earlier ? {
			...write,
			oldMode: earlier.oldMode,
			oldOid: earlier.oldOid
		} : write);
	}
	return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => require_hook_main.byCodeUnit(a.path, b.path));
}

// src/git/mainline.ts
var Mainline = class {
	repo;
	#landings = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async backTo(from, files, least, meanwhile) {
		const { count, end } = await this.#distanceTo(from, files, least);
		const landings = [];
		for (let oid = from; oid !== void 0 && landings.length < count;) {
			const known = this.#landings.get(oid);
			if (!known?.merged) return [...landings, ...await this.#read(oid, count - landings.length, end, meanwhile)];
			landings.push(known);
			oid = known.parent;
		}
		return landings;
	}
	async countSince(commit, tip) {
		if (commit === tip) return 0;
		return Number(await this.repo.git.output([
			"rev-list",
			"--count",
			"--first-parent",
			tip,
			`^${commit}`,
			"--"
		]));
	}
	async #distanceTo(from, files, least) {
		let count = Math.max(1, least);
		let end = await this.repo.findCommit(`${from}~${count}`);
		for (const file of files) while (end !== void 0 && require_hook_main.isSameVersion(await this.repo.entryAt(end, file.path), file)) {
			end = await this.repo.findCommit(`${end}~${count}`);
			count *= 2;
		}
		return {
			count,
			end
		};
	}
	async #read(from, count, end, meanwhile) {
		const { repo } = this;
		const shallow = repo.shallowCommits();
		if (shallow.has(from)) return [];
		const input = [
			from,
			...[...shallow].map((oid) => `^${oid}`),
			""
		].join("\n");
		const mayMerge = count > 1 || await repo.findCommit(`${from}^2`) !== void 0;
		const [commits, all] = await Promise.all([
			readLog(repo, [
				"--first-parent",
				"--diff-merges=first-parent",
				`--max-count=${count}`,
				"--stdin"
			], { input }),
			mayMerge ? describeCommits(repo, end === void 0 ? [from] : [from, `^${end}`]) : [],
			new Promise(setImmediate).then(meanwhile)
		]);
		const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
		claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
		const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
			unclaimed.delete(oid);
			const merged = claimAncestors(others, unclaimed);
			const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
			const trailers = merged.flatMap((commit) => commit.trailers === "" ? [] : { trailers: commit.trailers });
			return {
				oid,
				parent,
				subject,
				message,
				changes: writes,
				merged: isWhole ? trailers : void 0
			};
		});
		for (const landing of landings) this.#landings.set(landing.oid, landing);
		return landings.reverse();
	}
};
function claimAncestors(tips, unclaimed) {
	const claimed = [];
	const queue = [...tips];
	for (const oid of queue) {
		const commit = unclaimed.get(oid);
		if (!commit) continue;
		unclaimed.delete(oid);
		claimed.push(commit);
		queue.push(...commit.parents);
	}
	return claimed;
}

// src/model/hashes.ts
function sha256(content) {
	return (0, node_crypto.hash)("sha256", content);
}
function* checkoutHashes(content) {
	yield sha256(content);
	if (content.includes(0)) return;
	const text = content.toString("latin1");
	for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
	for (const own of checkoutHashes(content)) if (own === sha) return true;
	return false;
}

// src/model/dod.ts
const TIERS = [
	"T",
	"L",
	"M",
	"H",
	"C"
];

// node_modules/yaml/browser/dist/nodes/identity.js
const ALIAS=Symbol.for("yaml.alias"),DOC=Symbol.for("yaml.document"),MAP=Symbol.for("yaml.map"),PAIR=Symbol.for("yaml.pair"),SCALAR$1=Symbol.for("yaml.scalar"),SEQ=Symbol.for("yaml.seq"),NODE_TYPE=Symbol.for("yaml.node.type"),isAlias=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===ALIAS,isDocument=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===DOC,isMap=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===MAP,isPair=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===PAIR,isScalar=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===SCALAR$1,isSeq=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===SEQ;function isCollection$1(t){if(t&&typeof t=="object")switch(t[NODE_TYPE]){case MAP:case SEQ:return!0}return!1}function isNode(t){if(t&&typeof t=="object")switch(t[NODE_TYPE]){case ALIAS:case MAP:case SCALAR$1:case SEQ:return!0}return!1}const hasAnchor=t=>(isScalar(t)||isCollection$1(t))&&!!t.anchor;
// node_modules/yaml/browser/dist/visit.js
const BREAK$1=Symbol("break visit"),SKIP$1=Symbol("skip children"),REMOVE$1=Symbol("remove node");function visit$3(e,l){const i=initVisitor(l);isDocument(e)?visit_(null,e.contents,i,Object.freeze([e]))===REMOVE$1&&(e.contents=null):visit_(null,e,i,Object.freeze([]))}visit$3.BREAK=BREAK$1,visit$3.SKIP=SKIP$1,visit$3.REMOVE=REMOVE$1;function visit_(e,l,i,c){const f=callVisitor(e,l,i,c);if(isNode(f)||isPair(f))return replaceNode(e,c,f),visit_(e,f,i,c);if(typeof f!="symbol"){if(isCollection$1(l)){c=Object.freeze(c.concat(l));for(let t=0;t<l.items.length;++t){const n=visit_(t,l.items[t],i,c);if(typeof n=="number")t=n-1;else{if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.items.splice(t,1),t-=1)}}}else if(isPair(l)){c=Object.freeze(c.concat(l));const t=visit_("key",l.key,i,c);if(t===BREAK$1)return BREAK$1;t===REMOVE$1&&(l.key=null);const n=visit_("value",l.value,i,c);if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.value=null)}}return f}async function visitAsync(e,l){const i=initVisitor(l);isDocument(e)?await visitAsync_(null,e.contents,i,Object.freeze([e]))===REMOVE$1&&(e.contents=null):await visitAsync_(null,e,i,Object.freeze([]))}visitAsync.BREAK=BREAK$1,visitAsync.SKIP=SKIP$1,visitAsync.REMOVE=REMOVE$1;async function visitAsync_(e,l,i,c){const f=await callVisitor(e,l,i,c);if(isNode(f)||isPair(f))return replaceNode(e,c,f),visitAsync_(e,f,i,c);if(typeof f!="symbol"){if(isCollection$1(l)){c=Object.freeze(c.concat(l));for(let t=0;t<l.items.length;++t){const n=await visitAsync_(t,l.items[t],i,c);if(typeof n=="number")t=n-1;else{if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.items.splice(t,1),t-=1)}}}else if(isPair(l)){c=Object.freeze(c.concat(l));const t=await visitAsync_("key",l.key,i,c);if(t===BREAK$1)return BREAK$1;t===REMOVE$1&&(l.key=null);const n=await visitAsync_("value",l.value,i,c);if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.value=null)}}return f}function initVisitor(e){return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function callVisitor(e,l,i,c){if(typeof i=="function")return i(e,l,c);if(isMap(l))return i.Map?.(e,l,c);if(isSeq(l))return i.Seq?.(e,l,c);if(isPair(l))return i.Pair?.(e,l,c);if(isScalar(l))return i.Scalar?.(e,l,c);if(isAlias(l))return i.Alias?.(e,l,c)}function replaceNode(e,l,i){const c=l[l.length-1];if(isCollection$1(c))c.items[e]=i;else if(isPair(c))e==="key"?c.key=i:c.value=i;else if(isDocument(c))c.contents=i;else{const f=isAlias(c)?"alias":"scalar";throw new Error(`Cannot replace node with ${f} parent`)}}
// node_modules/yaml/browser/dist/doc/directives.js
const escapeChars={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},escapeTagName=c=>c.replace(/[!,[\]{}]/g,t=>escapeChars[t]);var Directives=class l{constructor(t,e){this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},l.defaultYaml,t),this.tags=Object.assign({},l.defaultTags,e)}clone(){const t=new l(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){const t=new l(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:l.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},l.defaultTags)}return t}add(t,e){this.atNextDocument&&(this.yaml={explicit:l.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},l.defaultTags),this.atNextDocument=!1);const i=t.trim().split(/[ \t]+/),n=i.shift();switch(n){case"%TAG":{if(i.length!==2&&(e(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;const[s,a]=i;return this.tags[s]=a,!0}case"%YAML":{if(this.yaml.explicit=!0,i.length!==1)return e(0,"%YAML directive should contain exactly one part"),!1;const[s]=i;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{const a=/^\d+\.\d+$/.test(s);return e(6,`Unsupported YAML version ${s}`,a),!1}}default:return e(0,`Unknown directive ${n}`,!0),!1}}tagName(t,e){if(t==="!")return"!";if(t[0]!=="!")return e(`Not a valid tag: ${t}`),null;if(t[1]==="<"){const a=t.slice(2,-1);return a==="!"||a==="!!"?(e(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&e("Verbatim tags must end with a >"),a)}const[,i,n]=t.match(/^(.*!)([^!]*)$/s);n||e(`The ${t} tag has no suffix`);const s=this.tags[i];if(s)try{return s+decodeURIComponent(n)}catch(a){return e(String(a)),null}return i==="!"?t:(e(`Could not resolve tag: ${t}`),null)}tagString(t){for(const[e,i]of Object.entries(this.tags))if(t.startsWith(i))return e+escapeTagName(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){const e=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.tags);let n;if(t&&i.length>0&&isNode(t.contents)){const s={};visit$3(t.contents,(a,r)=>{isNode(r)&&r.tag&&(s[r.tag]=!0)}),n=Object.keys(s)}else n=[];for(const[s,a]of i)s==="!!"&&a==="tag:yaml.org,2002:"||(!t||n.some(r=>r.startsWith(a)))&&e.push(`%TAG ${s} ${a}`);return e.join(`
`)}};Directives.defaultYaml={explicit:!1,version:"1.2"},Directives.defaultTags={"!!":"tag:yaml.org,2002:"};
// node_modules/yaml/browser/dist/doc/anchors.js
function anchorIsValid(n){if(/[\x00-\x19\s,[\]{}]/.test(n)){const r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(n)}`;throw new Error(r)}return!0}function anchorNames(n){const r=new Set;return visit$3(n,{Value(t,e){e.anchor&&r.add(e.anchor)}}),r}function findNewAnchor(n,r){for(let t=1;;++t){const e=`${n}${t}`;if(!r.has(e))return e}}function createNodeAnchors(n,r){const t=[],e=new Map;let c=null;return{onAnchor:s=>{t.push(s),c??(c=anchorNames(n));const o=findNewAnchor(r,c);return c.add(o),o},setAnchors:()=>{for(const s of t){const o=e.get(s);if(typeof o=="object"&&o.anchor&&(isScalar(o.node)||isCollection$1(o.node)))o.node.anchor=o.anchor;else{const a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=s,a}}},sourceObjects:e}}
// node_modules/yaml/browser/dist/doc/applyReviver.js
function applyReviver(s,n,c,e){if(e&&typeof e=="object")if(Array.isArray(e))for(let t=0,o=e.length;t<o;++t){const f=e[t],i=applyReviver(s,e,String(t),f);i===void 0?delete e[t]:i!==f&&(e[t]=i)}else if(e instanceof Map)for(const t of Array.from(e.keys())){const o=e.get(t),f=applyReviver(s,e,t,o);f===void 0?e.delete(t):f!==o&&e.set(t,f)}else if(e instanceof Set)for(const t of Array.from(e)){const o=applyReviver(s,e,t,t);o===void 0?e.delete(t):o!==t&&(e.delete(t),e.add(o))}else for(const[t,o]of Object.entries(e)){const f=applyReviver(s,e,t,o);f===void 0?delete e[t]:f!==o&&(e[t]=f)}return s.call(n,c,e)}
// node_modules/yaml/browser/dist/nodes/toJS.js
function toJS(r,e,n){if(Array.isArray(r))return r.map((o,t)=>toJS(o,String(t),n));if(r&&typeof r.toJSON=="function"){if(!n||!hasAnchor(r))return r.toJSON(e,n);const o={aliasCount:0,count:1,res:void 0};n.anchors.set(r,o),n.onCreate=i=>{o.res=i,delete n.onCreate};const t=r.toJSON(e,n);return n.onCreate&&n.onCreate(t),t}return typeof r=="bigint"&&!n?.keep?Number(r):r}
// node_modules/yaml/browser/dist/nodes/Node.js
var NodeBase=class{constructor(e){Object.defineProperty(this,NODE_TYPE,{value:e})}clone(){const e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:c,maxAliasCount:r,onAnchor:o,reviver:s}={}){if(!isDocument(e))throw new TypeError("A document argument is required");const n={anchors:new Map,doc:e,keep:!0,mapAsMap:c===!0,mapKeyWarned:!1,maxAliasCount:typeof r=="number"?r:100},t=toJS(this,"",n);if(typeof o=="function")for(const{count:a,res:i}of n.anchors.values())o(i,a);return typeof s=="function"?applyReviver(s,{"":t},"",t):t}};
// node_modules/yaml/browser/dist/nodes/Alias.js
var Alias=class extends NodeBase{constructor(t){super(ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,e){if(e?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let o;e?.aliasResolveCache?o=e.aliasResolveCache:(o=[],visit$3(t,{Node:(r,i)=>{(isAlias(i)||hasAnchor(i))&&o.push(i)}}),e&&(e.aliasResolveCache=o));let s;for(const r of o){if(r===this)break;r.anchor===this.source&&(s=r)}if(s&&e){const{anchors:r,doc:i,maxAliasCount:n}=e;let a=r.get(s);if(a||(toJS(s,null,e),a=r.get(s)),a?.res===void 0)throw new ReferenceError("This should not happen: Alias anchor was not resolved?");if(n>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=getAliasCount(i,s,r)),a.count*a.aliasCount>n))throw new ReferenceError("Excessive alias count indicates a resource exhaustion attack")}return s}toJSON(t,e){if(!e)return{source:this.source};const o=this.resolve(e.doc,e);if(!o){const s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(s)}return e.anchors.get(o).res}toString(t,e,o){const s=`*${this.source}`;if(t){if(anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){const r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${s} `}return s}};function getAliasCount(t,e,o){if(isAlias(e)){const s=e.resolve(t),r=o&&s&&o.get(s);return r?r.count*r.aliasCount:0}else if(isCollection$1(e)){let s=0;for(const r of e.items){const i=getAliasCount(t,r,o);i>s&&(s=i)}return s}else if(isPair(e)){const s=getAliasCount(t,e.key,o),r=getAliasCount(t,e.value,o);return Math.max(s,r)}return 1}
// node_modules/yaml/browser/dist/nodes/Scalar.js
const isScalarValue=t=>!t||typeof t!="function"&&typeof t!="object";var Scalar=class extends NodeBase{constructor(t){super(SCALAR$1),this.value=t}toJSON(t,L){return L?.keep?this.value:toJS(this.value,t,L)}toString(){return String(this.value)}};Scalar.BLOCK_FOLDED="BLOCK_FOLDED",Scalar.BLOCK_LITERAL="BLOCK_LITERAL",Scalar.PLAIN="PLAIN",Scalar.QUOTE_DOUBLE="QUOTE_DOUBLE",Scalar.QUOTE_SINGLE="QUOTE_SINGLE";
// node_modules/yaml/browser/dist/doc/createNode.js
const defaultTagPrefix="tag:yaml.org,2002:";function findTagObject(n,i,o){if(i){const e=o.filter(r=>r.tag===i),c=e.find(r=>!r.format)??e[0];if(!c)throw new Error(`Tag ${i} not found`);return c}return o.find(e=>e.identify?.(n)&&!e.format)}function createNode(n,i,o){if(isDocument(n)&&(n=n.contents),isNode(n))return n;if(isPair(n)){const s=o.schema[MAP].createNode?.(o.schema,null,o);return s.items.push(n),s}(n instanceof String||n instanceof Number||n instanceof Boolean||typeof BigInt<"u"&&n instanceof BigInt)&&(n=n.valueOf());const{aliasDuplicateObjects:e,onAnchor:c,onTagObj:r,schema:d,sourceObjects:b}=o;let t;if(e&&n&&typeof n=="object"){if(t=b.get(n),t)return t.anchor??(t.anchor=c(n)),new Alias(t.anchor);t={anchor:null,node:null},b.set(n,t)}i?.startsWith("!!")&&(i=defaultTagPrefix+i.slice(2));let f=findTagObject(n,i,d.tags);if(!f){if(n&&typeof n.toJSON=="function"&&(n=n.toJSON()),!n||typeof n!="object"){const s=new Scalar(n);return t&&(t.node=s),s}f=n instanceof Map?d[MAP]:Symbol.iterator in Object(n)?d[SEQ]:d[MAP]}r&&(r(f),delete o.onTagObj);const h=f?.createNode?f.createNode(o.schema,n,o):typeof f?.nodeClass?.from=="function"?f.nodeClass.from(o.schema,n,o):new Scalar(n);return i?h.tag=i:f.default||(h.tag=f.tag),t&&(t.node=h),h}
// node_modules/yaml/browser/dist/nodes/Collection.js
function collectionFromPath(s,e,t){let n=t;for(let r=e.length-1;r>=0;--r){const o=e[r];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){const i=[];i[o]=n,n=i}else n=new Map([[o,n]])}return createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}const isEmptyPath=s=>s==null||typeof s=="object"&&!!s[Symbol.iterator]().next().done;var Collection=class extends NodeBase{constructor(s,e){super(s),Object.defineProperty(this,"schema",{value:e,configurable:!0,enumerable:!1,writable:!0})}clone(s){const e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return s&&(e.schema=s),e.items=e.items.map(t=>isNode(t)||isPair(t)?t.clone(s):t),this.range&&(e.range=this.range.slice()),e}addIn(s,e){if(isEmptyPath(s))this.add(e);else{const[t,...n]=s,r=this.get(t,!0);if(isCollection$1(r))r.addIn(n,e);else if(r===void 0&&this.schema)this.set(t,collectionFromPath(this.schema,n,e));else throw new Error(`Expected YAML collection at ${t}. Remaining path: ${n}`)}}deleteIn(s){const[e,...t]=s;if(t.length===0)return this.delete(e);const n=this.get(e,!0);if(isCollection$1(n))return n.deleteIn(t);throw new Error(`Expected YAML collection at ${e}. Remaining path: ${t}`)}getIn(s,e){const[t,...n]=s,r=this.get(t,!0);return n.length===0?!e&&isScalar(r)?r.value:r:isCollection$1(r)?r.getIn(n,e):void 0}hasAllNullValues(s){return this.items.every(e=>{if(!isPair(e))return!1;const t=e.value;return t==null||s&&isScalar(t)&&t.value==null&&!t.commentBefore&&!t.comment&&!t.tag})}hasIn(s){const[e,...t]=s;if(t.length===0)return this.has(e);const n=this.get(e,!0);return isCollection$1(n)?n.hasIn(t):!1}setIn(s,e){const[t,...n]=s;if(n.length===0)this.set(t,e);else{const r=this.get(t,!0);if(isCollection$1(r))r.setIn(n,e);else if(r===void 0&&this.schema)this.set(t,collectionFromPath(this.schema,n,e));else throw new Error(`Expected YAML collection at ${t}. Remaining path: ${n}`)}}};
// node_modules/yaml/browser/dist/stringify/stringifyComment.js
const stringifyComment=n=>n.replace(/^(?!$)(?: $)?/gm,"#");function indentComment(n,i){return/^\n+$/.test(n)?n.substring(1):i?n.replace(/^(?! *$)/gm,i):n}const lineComment=(n,i,s)=>n.endsWith(`
`)?indentComment(s,i):s.includes(`
`)?`
`+indentComment(s,i):(n.endsWith(" ")?"":" ")+s;
// node_modules/yaml/browser/dist/stringify/foldFlowLines.js
const FOLD_FLOW="flow",FOLD_BLOCK="block",FOLD_QUOTED="quoted";function foldFlowLines(e,s,a="flow",{indentAtStart:g,lineWidth:c=80,minContentWidth:o=20,onFold:k,onOverflow:v}={}){if(!c||c<0)return e;c<o&&(o=0);const p=Math.max(1+o,1+c-s.length);if(e.length<=p)return e;const u=[],w={};let i=c-s.length;typeof g=="number"&&(g>c-Math.max(2,o)?u.push(0):i=c-g);let h,n,L=!1,l=-1,F=-1,O=-1;a==="block"&&(l=consumeMoreIndentedLines(e,l,s.length),l!==-1&&(i=l+p));for(let r;r=e[l+=1];){if(a==="quoted"&&r==="\\"){switch(F=l,e[l+1]){case"x":l+=3;break;case"u":l+=5;break;case"U":l+=9;break;default:l+=1}O=l}if(r===`
`)a==="block"&&(l=consumeMoreIndentedLines(e,l,s.length)),i=l+s.length+p,h=void 0;else{if(r===" "&&n&&n!==" "&&n!==`
`&&n!=="	"){const f=e[l+1];f&&f!==" "&&f!==`
`&&f!=="	"&&(h=l)}if(l>=i)if(h)u.push(h),i=h+p,h=void 0;else if(a==="quoted"){for(;n===" "||n==="	";)n=r,r=e[l+=1],L=!0;const f=l>O+1?l-2:F-1;if(w[f])return e;u.push(f),w[f]=!0,i=f+p,h=void 0}else L=!0}n=r}if(L&&v&&v(),u.length===0)return e;k&&k();let b=e.slice(0,u[0]);for(let r=0;r<u.length;++r){const f=u[r],$=u[r+1]||e.length;f===0?b=`
${s}${e.slice(0,$)}`:(a==="quoted"&&w[f]&&(b+=`${e[f]}\\`),b+=`
${s}${e.slice(f+1,$)}`)}return b}function consumeMoreIndentedLines(e,s,a){let g=s,c=s+1,o=e[c];for(;o===" "||o==="	";)if(s<c+a)o=e[++s];else{do o=e[++s];while(o&&o!==`
`);g=s,c=s+1,o=e[c]}return g}
// node_modules/yaml/browser/dist/stringify/stringifyString.js
const getFoldOptions=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),containsDocumentMarker=s=>/^(%|---|\.\.\.)/m.test(s);function lineLengthOverLimit(s,e,n){if(!e||e<0)return!1;const r=e-n,f=s.length;if(f<=r)return!1;for(let l=0,t=0;l<f;++l)if(s[l]===`
`){if(l-t>r)return!0;if(t=l+1,f-t<=r)return!1}return!0}function doubleQuotedString(s,e){const n=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return n;const{implicitKey:r}=e,f=e.options.doubleQuotedMinMultiLineLength,l=e.indent||(containsDocumentMarker(s)?"  ":"");let t="",a=0;for(let i=0,o=n[i];o;o=n[++i])if(o===" "&&n[i+1]==="\\"&&n[i+2]==="n"&&(t+=n.slice(a,i)+"\\ ",i+=1,a=i,o="\\"),o==="\\")switch(n[i+1]){case"u":{t+=n.slice(a,i);const u=n.substr(i+2,4);switch(u){case"0000":t+="\\0";break;case"0007":t+="\\a";break;case"000b":t+="\\v";break;case"001b":t+="\\e";break;case"0085":t+="\\N";break;case"00a0":t+="\\_";break;case"2028":t+="\\L";break;case"2029":t+="\\P";break;default:u.substr(0,2)==="00"?t+="\\x"+u.substr(2):t+=n.substr(i,6)}i+=5,a=i+1}break;case"n":if(r||n[i+2]==='"'||n.length<f)i+=1;else{for(t+=n.slice(a,i)+`

`;n[i+2]==="\\"&&n[i+3]==="n"&&n[i+4]!=='"';)t+=`
`,i+=2;t+=l,n[i+2]===" "&&(t+="\\"),i+=1,a=i+1}break;default:i+=1}return t=a?t+n.slice(a):n,r?t:foldFlowLines(t,l,FOLD_QUOTED,getFoldOptions(e,!1))}function singleQuotedString(s,e){if(e.options.singleQuote===!1||e.implicitKey&&s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return doubleQuotedString(s,e);const n=e.indent||(containsDocumentMarker(s)?"  ":""),r="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return e.implicitKey?r:foldFlowLines(r,n,FOLD_FLOW,getFoldOptions(e,!1))}function quotedString(s,e){const{singleQuote:n}=e.options;let r;if(n===!1)r=doubleQuotedString;else{const f=s.includes('"'),l=s.includes("'");f&&!l?r=singleQuotedString:l&&!f?r=doubleQuotedString:r=n?singleQuotedString:doubleQuotedString}return r(s,e)}let blockEndNewlines;try{blockEndNewlines=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{blockEndNewlines=/\n+(?!\n|$)/g}function blockString({comment:s,type:e,value:n},r,f,l){const{blockQuote:t,commentString:a,lineWidth:i}=r.options;if(!t||/\n[\t ]+$/.test(n))return quotedString(n,r);const o=r.indent||(r.forceBlockIndent||containsDocumentMarker(n)?"  ":""),u=t==="literal"?!0:t==="folded"||e===Scalar.BLOCK_FOLDED?!1:e===Scalar.BLOCK_LITERAL?!0:!lineLengthOverLimit(n,i,o.length);if(!n)return u?`|
`:`>
`;let g,d;for(d=n.length;d>0;--d){const L=n[d-1];if(L!==`
`&&L!=="	"&&L!==" ")break}let c=n.substring(d);const S=c.indexOf(`
`);S===-1?g="-":n===c||S!==c.length-1?(g="+",l&&l()):g="",c&&(n=n.slice(0,-c.length),c[c.length-1]===`
`&&(c=c.slice(0,-1)),c=c.replace(blockEndNewlines,`$&${o}`));let $=!1,b,p=-1;for(b=0;b<n.length;++b){const L=n[b];if(L===" ")$=!0;else if(L===`
`)p=b;else break}let O=n.substring(0,p<b?p+1:b);O&&(n=n.substring(O.length),O=O.replace(/\n+/g,`$&${o}`));let h=($?o?"2":"1":"")+g;if(s&&(h+=" "+a(s.replace(/ ?[\r\n]+/g," ")),f&&f()),!u){const L=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${o}`);let F=!1;const k=getFoldOptions(r,!0);t!=="folded"&&e!==Scalar.BLOCK_FOLDED&&(k.onOverflow=()=>{F=!0});const D=foldFlowLines(`${O}${L}${c}`,o,FOLD_BLOCK,k);if(!F)return`>${h}
${o}${D}`}return n=n.replace(/\n+/g,`$&${o}`),`|${h}
${o}${O}${n}${c}`}function plainString(s,e,n,r){const{type:f,value:l}=s,{actualString:t,implicitKey:a,indent:i,indentStep:o,inFlow:u}=e;if(a&&l.includes(`
`)||u&&/[[\]{},]/.test(l))return quotedString(l,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(l))return a||u||!l.includes(`
`)?quotedString(l,e):blockString(s,e,n,r);if(!a&&!u&&f!==Scalar.PLAIN&&l.includes(`
`))return blockString(s,e,n,r);if(containsDocumentMarker(l)){if(i==="")return e.forceBlockIndent=!0,blockString(s,e,n,r);if(a&&i===o)return quotedString(l,e)}const g=l.replace(/\n+/g,`$&
${i}`);if(t){const d=$=>$.default&&$.tag!=="tag:yaml.org,2002:str"&&$.test?.test(g),{compat:c,tags:S}=e.doc.schema;if(S.some(d)||c?.some(d))return quotedString(l,e)}return a?g:foldFlowLines(g,i,FOLD_FLOW,getFoldOptions(e,!1))}function stringifyString(s,e,n,r){const{implicitKey:f,inFlow:l}=e,t=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)});let{type:a}=s;a!==Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(t.value)&&(a=Scalar.QUOTE_DOUBLE);const i=u=>{switch(u){case Scalar.BLOCK_FOLDED:case Scalar.BLOCK_LITERAL:return f||l?quotedString(t.value,e):blockString(t,e,n,r);case Scalar.QUOTE_DOUBLE:return doubleQuotedString(t.value,e);case Scalar.QUOTE_SINGLE:return singleQuotedString(t.value,e);case Scalar.PLAIN:return plainString(t,e,n,r);default:return null}};let o=i(a);if(o===null){const{defaultKeyType:u,defaultStringType:g}=e.options,d=f&&u||g;if(o=i(d),o===null)throw new Error(`Unsupported default string type ${d}`)}return o}
// node_modules/yaml/browser/dist/stringify/stringify.js
function createStringifyContext(r,t){const l=Object.assign({blockQuote:!0,commentString:stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},r.schema.toStringOptions,t);let i;switch(l.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:r,flowCollectionPadding:l.flowCollectionPadding?" ":"",indent:"",indentStep:typeof l.indent=="number"?" ".repeat(l.indent):"  ",inFlow:i,options:l}}function getTagObject(r,t){if(t.tag){const e=r.filter(n=>n.tag===t.tag);if(e.length>0)return e.find(n=>n.format===t.format)??e[0]}let l,i;if(isScalar(t)){i=t.value;let e=r.filter(n=>n.identify?.(i));if(e.length>1){const n=e.filter(s=>s.test);n.length>0&&(e=n)}l=e.find(n=>n.format===t.format)??e.find(n=>!n.format)}else i=t,l=r.find(e=>e.nodeClass&&i instanceof e.nodeClass);if(!l){const e=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${e} value`)}return l}function stringifyProps(r,t,{anchors:l,doc:i}){if(!i.directives)return"";const e=[],n=(isScalar(r)||isCollection$1(r))&&r.anchor;n&&anchorIsValid(n)&&(l.add(n),e.push(`&${n}`));const s=r.tag??(t.default?null:t.tag);return s&&e.push(i.directives.tagString(s)),e.join(" ")}function stringify(r,t,l,i){if(isPair(r))return r.toString(t,l,i);if(isAlias(r)){if(t.doc.directives)return r.toString(t);if(t.resolvedAliases?.has(r))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(r):t.resolvedAliases=new Set([r]),r=r.resolve(t.doc)}let e;const n=isNode(r)?r:t.doc.createNode(r,{onTagObj:a=>e=a});e??(e=getTagObject(t.doc.schema.tags,n));const s=stringifyProps(n,e,t);s.length>0&&(t.indentAtStart=(t.indentAtStart??0)+s.length+1);const o=typeof e.stringify=="function"?e.stringify(n,t,l,i):isScalar(n)?stringifyString(n,t,l,i):n.toString(t,l,i);return s?isScalar(n)||o[0]==="{"||o[0]==="["?`${s} ${o}`:`${s}
${t.indent}${o}`:o}
// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({key:l,value:i},e,p,g){const{allNullValues:u,doc:L,indent:C,indentStep:F,options:{commentString:m,indentSeq:E,simpleKeys:a}}=e;let t=isNode(l)&&l.comment||null;if(a){if(t)throw new Error("With simple keys, key nodes cannot have comments");if(isCollection$1(l)||!isNode(l)&&typeof l=="object")throw new Error("With simple keys, collection cannot be used as a key value")}let s=!a&&(!l||t&&i==null&&!e.inFlow||isCollection$1(l)||(isScalar(l)?l.type===Scalar.BLOCK_FOLDED||l.type===Scalar.BLOCK_LITERAL:typeof l=="object"));e=Object.assign({},e,{allNullValues:!1,implicitKey:!s&&(a||!u),indent:C+F});let $=!1,d=!1,n=stringify(l,e,()=>$=!0,()=>d=!0);if(!s&&!e.inFlow&&n.length>1024){if(a)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");s=!0}if(e.inFlow){if(u||i==null)return $&&p&&p(),n===""?"?":s?`? ${n}`:n}else if(u&&!a||i==null&&s)return n=`? ${n}`,t&&!$?n+=lineComment(n,e.indent,m(t)):d&&g&&g(),n;$&&(t=null),s?(t&&(n+=lineComment(n,e.indent,m(t))),n=`? ${n}
${C}:`):(n=`${n}:`,t&&(n+=lineComment(n,e.indent,m(t))));let S,c,w;isNode(i)?(S=!!i.spaceBefore,c=i.commentBefore,w=i.comment):(S=!1,c=null,w=null,i&&typeof i=="object"&&(i=L.createNode(i))),e.implicitKey=!1,!s&&!t&&isScalar(i)&&(e.indentAtStart=n.length+1),d=!1,!E&&F.length>=2&&!e.inFlow&&!s&&isSeq(i)&&!i.flow&&!i.tag&&!i.anchor&&(e.indent=e.indent.substring(2));let b=!1;const o=stringify(i,e,()=>b=!0,()=>d=!0);let f=" ";if(t||S||c){if(f=S?`
`:"",c){const h=m(c);f+=`
${indentComment(h,e.indent)}`}o===""&&!e.inFlow?f===`
`&&w&&(f=`

`):f+=`
${e.indent}`}else if(!s&&isCollection$1(i)){const h=o[0],y=o.indexOf(`
`),N=y!==-1,j=e.inFlow??i.flow??i.items.length===0;if(N||!j){let O=!1;if(N&&(h==="&"||h==="!")){let r=o.indexOf(" ");h==="&"&&r!==-1&&r<y&&o[r+1]==="!"&&(r=o.indexOf(" ",r+1)),(r===-1||y<r)&&(O=!0)}O||(f=`
${e.indent}`)}}else(o===""||o[0]===`
`)&&(f="");return n+=f+o,e.inFlow?b&&p&&p():w&&!b?n+=lineComment(n,e.indent,m(w)):d&&g&&g(),n}
// node_modules/yaml/browser/dist/log.js
function warn(n,a){(n==="debug"||n==="warn")&&console.warn(a)}
// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
const MERGE_KEY="<<",merge={identify:s=>s==="<<"||typeof s=="symbol"&&s.description==="<<",default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Scalar(Symbol("<<")),{addToJSMap:addMergeToJSMap}),stringify:()=>"<<"},isMergeKey=(s,e)=>(merge.identify(e)||isScalar(e)&&(!e.type||e.type===Scalar.PLAIN)&&merge.identify(e.value))&&s?.doc.schema.tags.some(o=>o.tag===merge.tag&&o.default);function addMergeToJSMap(s,e,o){const r=resolveAliasValue(s,o);if(isSeq(r))for(const t of r.items)mergeValue(s,e,t);else if(Array.isArray(r))for(const t of r)mergeValue(s,e,t);else mergeValue(s,e,r)}function mergeValue(s,e,o){const r=resolveAliasValue(s,o);if(!isMap(r))throw new Error("Merge sources must be maps or map aliases");const t=r.toJSON(null,s,Map);for(const[i,n]of t)e instanceof Map?e.has(i)||e.set(i,n):e instanceof Set?e.add(i):Object.prototype.hasOwnProperty.call(e,i)||Object.defineProperty(e,i,{value:n,writable:!0,enumerable:!0,configurable:!0});return e}function resolveAliasValue(s,e){return s&&isAlias(e)?e.resolve(s.doc,s):e}
// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(r,e,{key:t,value:i}){if(isNode(t)&&t.addToJSMap)t.addToJSMap(r,e,i);else if(isMergeKey(r,t))addMergeToJSMap(r,e,i);else{const o=toJS(t,"",r);if(e instanceof Map)e.set(o,toJS(i,o,r));else if(e instanceof Set)e.add(o);else{const n=stringifyKey(t,o,r),s=toJS(i,n,r);n in e?Object.defineProperty(e,n,{value:s,writable:!0,enumerable:!0,configurable:!0}):e[n]=s}}return e}function stringifyKey(r,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(isNode(r)&&t?.doc){const i=createStringifyContext(t.doc,{});i.anchors=new Set;for(const n of t.anchors.keys())i.anchors.add(n.anchor);i.inFlow=!0,i.inStringifyKey=!0;const o=r.toString(i);if(!t.mapKeyWarned){let n=JSON.stringify(o);n.length>40&&(n=n.substring(0,36)+'..."'),warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${n}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return o}return JSON.stringify(e)}
// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(n,i,e){const r=createNode(n,void 0,e),o=createNode(i,void 0,e);return new Pair(r,o)}var Pair=class t{constructor(i,e=null){Object.defineProperty(this,NODE_TYPE,{value:PAIR}),this.key=i,this.value=e}clone(i){let{key:e,value:r}=this;return isNode(e)&&(e=e.clone(i)),isNode(r)&&(r=r.clone(i)),new t(e,r)}toJSON(i,e){const r=e?.mapAsMap?new Map:{};return addPairToJSMap(e,r,this)}toString(i,e,r){return i?.doc?stringifyPair(this,i,e,r):JSON.stringify(this)}};
// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
function stringifyCollection(r,i,m){return(i.inFlow??r.flow?stringifyFlowCollection:stringifyBlockCollection)(r,i,m)}function stringifyBlockCollection({comment:r,items:i},m,{blockItemPrefix:u,flowChars:d,itemIndent:g,onChompKeep:h,onComment:$}){const{indent:y,options:{commentString:o}}=m,B=Object.assign({},m,{indent:g,type:null});let n=!1;const s=[];for(let t=0;t<i.length;++t){const e=i[t];let l=null;if(isNode(e))!n&&e.spaceBefore&&s.push(""),addCommentBefore(m,s,e.commentBefore,n),e.comment&&(l=e.comment);else if(isPair(e)){const f=isNode(e.key)?e.key:null;f&&(!n&&f.spaceBefore&&s.push(""),addCommentBefore(m,s,f.commentBefore,n))}n=!1;let c=stringify(e,B,()=>l=null,()=>n=!0);l&&(c+=lineComment(c,g,o(l))),n&&l&&(n=!1),s.push(u+c)}let a;if(s.length===0)a=d.start+d.end;else{a=s[0];for(let t=1;t<s.length;++t){const e=s[t];a+=e?`
${y}${e}`:`
`}}return r?(a+=`
`+indentComment(o(r),y),$&&$()):n&&h&&h(),a}function stringifyFlowCollection({items:r},i,{flowChars:m,itemIndent:u}){const{indent:d,indentStep:g,flowCollectionPadding:h,options:{commentString:$}}=i;u+=g;const y=Object.assign({},i,{indent:u,inFlow:!0,type:null});let o=!1,B=0;const n=[];for(let t=0;t<r.length;++t){const e=r[t];let l=null;if(isNode(e))e.spaceBefore&&n.push(""),addCommentBefore(i,n,e.commentBefore,!1),e.comment&&(l=e.comment);else if(isPair(e)){const f=isNode(e.key)?e.key:null;f&&(f.spaceBefore&&n.push(""),addCommentBefore(i,n,f.commentBefore,!1),f.comment&&(o=!0));const p=isNode(e.value)?e.value:null;p?(p.comment&&(l=p.comment),p.commentBefore&&(o=!0)):e.value==null&&f?.comment&&(l=f.comment)}l&&(o=!0);let c=stringify(e,y,()=>l=null);o||(o=n.length>B||c.includes(`
`)),t<r.length-1?c+=",":i.options.trailingComma&&(i.options.lineWidth>0&&(o||(o=n.reduce((f,p)=>f+p.length+2,2)+(c.length+2)>i.options.lineWidth)),o&&(c+=",")),l&&(c+=lineComment(c,u,$(l))),n.push(c),B=n.length}const{start:s,end:a}=m;if(n.length===0)return s+a;if(!o){const t=n.reduce((e,l)=>e+l.length+2,2);o=i.options.lineWidth>0&&t>i.options.lineWidth}if(o){let t=s;for(const e of n)t+=e?`
${g}${d}${e}`:`
`;return`${t}
${d}${a}`}else return`${s}${h}${n.join(" ")}${h}${a}`}function addCommentBefore({indent:r,options:{commentString:i}},m,u,d){if(u&&d&&(u=u.replace(/^\n+/,"")),u){const g=indentComment(i(u),r);m.push(g.trimStart())}}
// node_modules/yaml/browser/dist/nodes/YAMLMap.js
function findPair(e,t){const s=isScalar(t)?t.value:t;for(const i of e)if(isPair(i)&&(i.key===t||i.key===s||isScalar(i.key)&&i.key.value===s))return i}var YAMLMap=class extends Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(MAP,e),this.items=[]}static from(e,t,s){const{keepUndefined:i,replacer:r}=s,a=new this(e),o=(n,l)=>{if(typeof r=="function")l=r.call(t,n,l);else if(Array.isArray(r)&&!r.includes(n))return;(l!==void 0||i)&&a.items.push(createPair(n,l,s))};if(t instanceof Map)for(const[n,l]of t)o(n,l);else if(t&&typeof t=="object")for(const n of Object.keys(t))o(n,t[n]);return typeof e.sortMapEntries=="function"&&a.items.sort(e.sortMapEntries),a}add(e,t){let s;isPair(e)?s=e:!e||typeof e!="object"||!("key"in e)?s=new Pair(e,e?.value):s=new Pair(e.key,e.value);const i=findPair(this.items,s.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${s.key} already set`);isScalar(i.value)&&isScalarValue(s.value)?i.value.value=s.value:i.value=s.value}else if(r){const a=this.items.findIndex(o=>r(s,o)<0);a===-1?this.items.push(s):this.items.splice(a,0,s)}else this.items.push(s)}delete(e){const t=findPair(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){const s=findPair(this.items,e)?.value;return(!t&&isScalar(s)?s.value:s)??void 0}has(e){return!!findPair(this.items,e)}set(e,t){this.add(new Pair(e,t),!0)}toJSON(e,t,s){const i=s?new s:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(const r of this.items)addPairToJSMap(t,i,r);return i}toString(e,t,s){if(!e)return JSON.stringify(this);for(const i of this.items)if(!isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.assign({},e,{allNullValues:!0})),stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:s,onComment:t})}};
// node_modules/yaml/browser/dist/schema/common/map.js
const map={collection:"map",default:!0,nodeClass:YAMLMap,tag:"tag:yaml.org,2002:map",resolve(a,e){return isMap(a)||e("Expected a mapping for this tag"),a},createNode:(a,e,t)=>YAMLMap.from(a,e,t)};
// node_modules/yaml/browser/dist/nodes/YAMLSeq.js
var YAMLSeq=class extends Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(SEQ,e),this.items=[]}add(e){this.items.push(e)}delete(e){const t=asItemIndex(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){const i=asItemIndex(e);if(typeof i!="number")return;const r=this.items[i];return!t&&isScalar(r)?r.value:r}has(e){const t=asItemIndex(e);return typeof t=="number"&&t<this.items.length}set(e,t){const i=asItemIndex(e);if(typeof i!="number")throw new Error(`Expected a valid index, not ${e}.`);const r=this.items[i];isScalar(r)&&isScalarValue(t)?r.value=t:this.items[i]=t}toJSON(e,t){const i=[];t?.onCreate&&t.onCreate(i);let r=0;for(const s of this.items)i.push(toJS(s,String(r++),t));return i}toString(e,t,i){return e?stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:i,onComment:t}):JSON.stringify(this)}static from(e,t,i){const{replacer:r}=i,s=new this(e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let n of t){if(typeof r=="function"){const a=t instanceof Set?n:String(o++);n=r.call(t,a,n)}s.items.push(createNode(n,void 0,i))}}return s}};function asItemIndex(e){let t=isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}
// node_modules/yaml/browser/dist/schema/common/seq.js
const seq={collection:"seq",default:!0,nodeClass:YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return isSeq(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,o)=>YAMLSeq.from(e,t,o)};
// node_modules/yaml/browser/dist/schema/common/string.js
const string$1={identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify(t,r,i,g){return r=Object.assign({actualString:!0},r),stringifyString(t,r,i,g)}};
// node_modules/yaml/browser/dist/schema/common/null.js
const nullTag={identify:l=>l==null,createNode:()=>new Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Scalar(null),stringify:({source:l},t)=>typeof l=="string"&&nullTag.test.test(l)?l:t.options.nullStr};
// node_modules/yaml/browser/dist/schema/core/bool.js
const boolTag={identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:t=>new Scalar(t[0]==="t"||t[0]==="T"),stringify({source:t,value:e},o){return t&&boolTag.test.test(t)&&e===(t[0]==="t"||t[0]==="T")?t:e?o.options.trueStr:o.options.falseStr}};
// node_modules/yaml/browser/dist/stringify/stringifyNumber.js
function stringifyNumber({format:s,minFractionDigits:f,tag:r,value:i}){if(typeof i=="bigint")return String(i);const t=typeof i=="number"?i:Number(i);if(!isFinite(t))return isNaN(t)?".nan":t<0?"-.inf":".inf";let n=Object.is(i,-0)?"-0":JSON.stringify(i);if(!s&&f&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(n)&&!n.includes("e")){let e=n.indexOf(".");e<0&&(e=n.length,n+=".");let g=f-(n.length-e-1);for(;g-- >0;)n+="0"}return n}
// node_modules/yaml/browser/dist/schema/core/float.js
const floatNaN$1={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()==="nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber},floatExp$1={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:t=>parseFloat(t),stringify(t){const e=Number(t.value);return isFinite(e)?e.toExponential():stringifyNumber(t)}},float$1={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(t){const e=new Scalar(parseFloat(t)),n=t.indexOf(".");return n!==-1&&t[t.length-1]==="0"&&(e.minFractionDigits=t.length-n-1),e},stringify:stringifyNumber};
// node_modules/yaml/browser/dist/schema/core/int.js
const intIdentify$2=t=>typeof t=="bigint"||Number.isInteger(t),intResolve$1=(t,i,n,{intAsBigInt:r})=>r?BigInt(t):parseInt(t.substring(i),n);function intStringify$1(t,i,n){const{value:r}=t;return intIdentify$2(r)&&r>=0?n+r.toString(i):stringifyNumber(t)}const intOct$1={identify:t=>intIdentify$2(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(t,i,n)=>intResolve$1(t,2,8,n),stringify:t=>intStringify$1(t,8,"0o")},int$2={identify:intIdentify$2,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(t,i,n)=>intResolve$1(t,0,10,n),stringify:stringifyNumber},intHex$1={identify:t=>intIdentify$2(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(t,i,n)=>intResolve$1(t,2,16,n),stringify:t=>intStringify$1(t,16,"0x")};
// node_modules/yaml/browser/dist/schema/core/schema.js
const schema$2=[map,seq,string$1,nullTag,boolTag,intOct$1,int$2,intHex$1,floatNaN$1,floatExp$1,float$1];
// node_modules/yaml/browser/dist/schema/json/schema.js
function intIdentify$1(t){return typeof t=="bigint"||Number.isInteger(t)}const stringifyJSON=({value:t})=>JSON.stringify(t),jsonScalars=[{identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify:stringifyJSON},{identify:t=>t==null,createNode:()=>new Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:stringifyJSON},{identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:t=>t==="true",stringify:stringifyJSON},{identify:intIdentify$1,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(t,e,{intAsBigInt:r})=>r?BigInt(t):parseInt(t,10),stringify:({value:t})=>intIdentify$1(t)?t.toString():JSON.stringify(t)},{identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:t=>parseFloat(t),stringify:stringifyJSON}],schema$1=[map,seq].concat(jsonScalars,{default:!0,tag:"",test:/^/,resolve(t,e){return e(`Unresolved plain scalar ${JSON.stringify(t)}`),t}});
// node_modules/yaml/browser/dist/schema/yaml-1.1/binary.js
const binary={identify:r=>r instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(r,t){if(typeof atob=="function"){const e=atob(r.replace(/[\n\r]/g,"")),n=new Uint8Array(e.length);for(let i=0;i<e.length;++i)n[i]=e.charCodeAt(i);return n}else return t("This environment does not support reading binary tags; either Buffer or atob is required"),r},stringify({comment:r,type:t,value:e},n,i,u){if(!e)return"";const l=e;let s;if(typeof btoa=="function"){let o="";for(let a=0;a<l.length;++a)o+=String.fromCharCode(l[a]);s=btoa(o)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=Scalar.BLOCK_LITERAL),t!==Scalar.QUOTE_DOUBLE){const o=Math.max(n.options.lineWidth-n.indent.length,n.options.minContentWidth),a=Math.ceil(s.length/o),g=new Array(a);for(let f=0,h=0;f<a;++f,h+=o)g[f]=s.substr(h,o);s=g.join(t===Scalar.BLOCK_LITERAL?`
`:" ")}return stringifyString({comment:r,type:t,value:s},n,i,u)}};
// node_modules/yaml/browser/dist/schema/yaml-1.1/pairs.js
function resolvePairs(i,o){if(isSeq(i))for(let r=0;r<i.items.length;++r){let e=i.items[r];if(!isPair(e)){if(isMap(e)){e.items.length>1&&o("Each pair must have its own sequence indicator");const n=e.items[0]||new Pair(new Scalar(null));if(e.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${e.commentBefore}
${n.key.commentBefore}`:e.commentBefore),e.comment){const c=n.value??n.key;c.comment=c.comment?`${e.comment}
${c.comment}`:e.comment}e=n}i.items[r]=isPair(e)?e:new Pair(e)}}else o("Expected a sequence for this tag");return i}function createPairs(i,o,r){const{replacer:e}=r,n=new YAMLSeq(i);n.tag="tag:yaml.org,2002:pairs";let c=0;if(o&&Symbol.iterator in Object(o))for(let t of o){typeof e=="function"&&(t=e.call(o,String(c++),t));let s,a;if(Array.isArray(t))if(t.length===2)s=t[0],a=t[1];else throw new TypeError(`Expected [key, value] tuple: ${t}`);else if(t&&t instanceof Object){const m=Object.keys(t);if(m.length===1)s=m[0],a=t[s];else throw new TypeError(`Expected tuple with one key, not ${m.length} keys`)}else s=t;n.items.push(createPair(s,a,r))}return n}const pairs={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:resolvePairs,createNode:createPairs};
// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
var YAMLOMap=class n extends YAMLSeq{constructor(){super(),this.add=YAMLMap.prototype.add.bind(this),this.delete=YAMLMap.prototype.delete.bind(this),this.get=YAMLMap.prototype.get.bind(this),this.has=YAMLMap.prototype.has.bind(this),this.set=YAMLMap.prototype.set.bind(this),this.tag=n.tag}toJSON(a,e){if(!e)return super.toJSON(a);const s=new Map;e?.onCreate&&e.onCreate(s);for(const t of this.items){let o,r;if(isPair(t)?(o=toJS(t.key,"",e),r=toJS(t.value,o,e)):o=toJS(t,"",e),s.has(o))throw new Error("Ordered maps must not include duplicate keys");s.set(o,r)}return s}static from(a,e,s){const t=createPairs(a,e,s),o=new this;return o.items=t.items,o}};YAMLOMap.tag="tag:yaml.org,2002:omap";const omap={collection:"seq",identify:i=>i instanceof Map,nodeClass:YAMLOMap,default:!1,tag:"tag:yaml.org,2002:omap",resolve(i,a){const e=resolvePairs(i,a),s=[];for(const{key:t}of e.items)isScalar(t)&&(s.includes(t.value)?a(`Ordered maps must not include duplicate keys: ${t.value}`):s.push(t.value));return Object.assign(new YAMLOMap,e)},createNode:(i,a,e)=>YAMLOMap.from(i,a,e)};
// node_modules/yaml/browser/dist/schema/yaml-1.1/bool.js
function boolStringify({value:t,source:e},r){return e&&(t?trueTag:falseTag).test.test(e)?e:t?r.options.trueStr:r.options.falseStr}const trueTag={identify:t=>t===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Scalar(!0),stringify:boolStringify},falseTag={identify:t=>t===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new Scalar(!1),stringify:boolStringify};
// node_modules/yaml/browser/dist/schema/yaml-1.1/float.js
const floatNaN={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()==="nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber},floatExp={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:t=>parseFloat(t.replace(/_/g,"")),stringify(t){const e=Number(t.value);return isFinite(e)?e.toExponential():stringifyNumber(t)}},float={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(t){const e=new Scalar(parseFloat(t.replace(/_/g,""))),a=t.indexOf(".");if(a!==-1){const n=t.substring(a+1).replace(/_/g,"");n[n.length-1]==="0"&&(e.minFractionDigits=n.length)}return e},stringify:stringifyNumber};
// node_modules/yaml/browser/dist/schema/yaml-1.1/int.js
const intIdentify=t=>typeof t=="bigint"||Number.isInteger(t);function intResolve(t,i,n,{intAsBigInt:r}){const e=t[0];if((e==="-"||e==="+")&&(i+=1),t=t.substring(i).replace(/_/g,""),r){switch(n){case 2:t=`0b${t}`;break;case 8:t=`0o${t}`;break;case 16:t=`0x${t}`}const g=BigInt(t);return e==="-"?BigInt(-1)*g:g}const o=parseInt(t,n);return e==="-"?-1*o:o}function intStringify(t,i,n){const{value:r}=t;if(intIdentify(r)){const e=r.toString(i);return r<0?"-"+n+e.substr(1):n+e}return stringifyNumber(t)}const intBin={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(t,i,n)=>intResolve(t,2,2,n),stringify:t=>intStringify(t,2,"0b")},intOct={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(t,i,n)=>intResolve(t,1,8,n),stringify:t=>intStringify(t,8,"0")},int$1={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(t,i,n)=>intResolve(t,0,10,n),stringify:stringifyNumber},intHex={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(t,i,n)=>intResolve(t,2,16,n),stringify:t=>intStringify(t,16,"0x")};
// node_modules/yaml/browser/dist/schema/yaml-1.1/set.js
var YAMLSet=class n extends YAMLMap{constructor(e){super(e),this.tag=n.tag}add(e){let t;isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&e.value===null?t=new Pair(e.key,null):t=new Pair(e,null),findPair(this.items,t.key)||this.items.push(t)}get(e,t){const s=findPair(this.items,e);return!t&&isPair(s)?isScalar(s.key)?s.key.value:s.key:s}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);const s=findPair(this.items,e);s&&!t?this.items.splice(this.items.indexOf(s),1):!s&&t&&this.items.push(new Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,s){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},e,{allNullValues:!0}),t,s);throw new Error("Set items must all have null values")}static from(e,t,s){const{replacer:r}=s,a=new this(e);if(t&&Symbol.iterator in Object(t))for(let l of t)typeof r=="function"&&(l=r.call(t,l,l)),a.items.push(createPair(l,null,s));return a}};YAMLSet.tag="tag:yaml.org,2002:set";const set={collection:"map",identify:i=>i instanceof Set,nodeClass:YAMLSet,default:!1,tag:"tag:yaml.org,2002:set",createNode:(i,e,t)=>YAMLSet.from(i,e,t),resolve(i,e){if(isMap(i)){if(i.hasAllNullValues(!0))return Object.assign(new YAMLSet,i);e("Set items must all have null values")}else e("Expected a mapping for this tag");return i}};
// node_modules/yaml/browser/dist/schema/yaml-1.1/timestamp.js
function parseSexagesimal(e,t){const n=e[0],a=n==="-"||n==="+"?e.substring(1):e,s=i=>t?BigInt(i):Number(i),r=a.replace(/_/g,"").split(":").reduce((i,o)=>i*s(60)+s(o),s(0));return n==="-"?s(-1)*r:r}function stringifySexagesimal(e){let{value:t}=e,n=i=>i;if(typeof t=="bigint")n=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return stringifyNumber(e);let a="";t<0&&(a="-",t*=n(-1));const s=n(60),r=[t%s];return t<60?r.unshift(0):(t=(t-r[0])/s,r.unshift(t%s),t>=60&&(t=(t-r[0])/s,r.unshift(t))),a+r.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const intTime={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:n})=>parseSexagesimal(e,n),stringify:stringifySexagesimal},floatTime={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>parseSexagesimal(e,!1),stringify:stringifySexagesimal},timestamp={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){const t=e.match(timestamp.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");const[,n,a,s,r,i,o]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0;let g=Date.UTC(n,a-1,s,r||0,i||0,o||0,l);const f=t[8];if(f&&f!=="Z"){let m=parseSexagesimal(f,!1);Math.abs(m)<30&&(m*=60),g-=6e4*m}return new Date(g)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};
// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
const schema=[map,seq,string$1,nullTag,trueTag,falseTag,intBin,intOct,int$1,intHex,floatNaN,floatExp,float,binary,merge,omap,pairs,set,intTime,floatTime,timestamp];
// node_modules/yaml/browser/dist/schema/tags.js
const schemas=new Map([["core",schema$2],["failsafe",[map,seq,string$1]],["json",schema$1],["yaml11",schema],["yaml-1.1",schema]]),tagsByName={binary,bool:boolTag,float:float$1,floatExp:floatExp$1,floatNaN:floatNaN$1,floatTime,int:int$2,intHex:intHex$1,intOct:intOct$1,intTime,map,merge,null:nullTag,omap,pairs,seq,set,timestamp},coreKnownTags={"tag:yaml.org,2002:binary":binary,"tag:yaml.org,2002:merge":merge,"tag:yaml.org,2002:omap":omap,"tag:yaml.org,2002:pairs":pairs,"tag:yaml.org,2002:set":set,"tag:yaml.org,2002:timestamp":timestamp};function getTags(n,i,s){const r=schemas.get(i);if(r&&!n)return s&&!r.includes(merge)?r.concat(merge):r.slice();let e=r;if(!e)if(Array.isArray(n))e=[];else{const t=Array.from(schemas.keys()).filter(a=>a!=="yaml11").map(a=>JSON.stringify(a)).join(", ");throw new Error(`Unknown schema "${i}"; use one of ${t} or define customTags array`)}if(Array.isArray(n))for(const t of n)e=e.concat(t);else typeof n=="function"&&(e=n(e.slice()));return s&&(e=e.concat(merge)),e.reduce((t,a)=>{const o=typeof a=="string"?tagsByName[a]:a;if(!o){const m=JSON.stringify(a),f=Object.keys(tagsByName).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${m}; use one of ${f}`)}return t.includes(o)||t.push(o),t},[])}
// node_modules/yaml/browser/dist/schema/Schema.js
const sortMapEntriesByKey=(s,t)=>s.key<t.key?-1:s.key>t.key?1:0;var Schema=class n{constructor({compat:t,customTags:i,merge:o,resolveKnownTags:a,schema:r,sortMapEntries:e,toStringDefaults:c}){this.compat=Array.isArray(t)?getTags(t,"compat"):t?getTags(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=a?coreKnownTags:{},this.tags=getTags(i,this.name,o),this.toStringOptions=c??null,Object.defineProperty(this,MAP,{value:map}),Object.defineProperty(this,SCALAR$1,{value:string$1}),Object.defineProperty(this,SEQ,{value:seq}),this.sortMapEntries=typeof e=="function"?e:e===!0?sortMapEntriesByKey:null}clone(){const t=Object.create(n.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};
// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
function stringifyDocument(t,c){const e=[];let f=c.directives===!0;if(c.directives!==!1&&t.directives){const n=t.directives.toString(t);n?(e.push(n),f=!0):t.directives.docStart&&(f=!0)}f&&e.push("---");const o=createStringifyContext(t,c),{commentString:m}=o.options;if(t.commentBefore){e.length!==1&&e.unshift("");const n=m(t.commentBefore);e.unshift(indentComment(n,""))}let r=!1,i=null;if(t.contents){if(isNode(t.contents)){if(t.contents.spaceBefore&&f&&e.push(""),t.contents.commentBefore){const l=m(t.contents.commentBefore);e.push(indentComment(l,""))}o.forceBlockIndent=!!t.comment,i=t.contents.comment}const n=i?void 0:()=>r=!0;let s=stringify(t.contents,o,()=>i=null,n);i&&(s+=lineComment(s,"",m(i))),(s[0]==="|"||s[0]===">")&&e[e.length-1]==="---"?e[e.length-1]=`--- ${s}`:e.push(s)}else e.push(stringify(t.contents,o));if(t.directives?.docEnd)if(t.comment){const n=m(t.comment);n.includes(`
`)?(e.push("..."),e.push(indentComment(n,""))):e.push(`... ${n}`)}else e.push("...");else{let n=t.comment;n&&r&&(n=n.replace(/^\n+/,"")),n&&((!r||i)&&e[e.length-1]!==""&&e.push(""),e.push(indentComment(m(n),"")))}return e.join(`
`)+`
`}
// node_modules/yaml/browser/dist/doc/Document.js
var Document=class d{constructor(t,e,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,NODE_TYPE,{value:DOC});let n=null;typeof e=="function"||Array.isArray(e)?n=e:s===void 0&&e&&(s=e,e=void 0);const i=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=i;let{version:c}=i;s?._directives?(this.directives=s._directives.atDocument(),this.directives.yaml.explicit&&(c=this.directives.yaml.version)):this.directives=new Directives({version:c}),this.setSchema(c,s),this.contents=t===void 0?null:this.createNode(t,n,s)}clone(){const t=Object.create(d.prototype,{[NODE_TYPE]:{value:DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){assertCollection(this.contents)&&this.contents.add(t)}addIn(t,e){assertCollection(this.contents)&&this.contents.addIn(t,e)}createAlias(t,e){if(!t.anchor){const s=anchorNames(this);t.anchor=!e||s.has(e)?findNewAnchor(e||"a",s):e}return new Alias(t.anchor)}createNode(t,e,s){let n;if(typeof e=="function")t=e.call({"":t},"",t),n=e;else if(Array.isArray(e)){const b=f=>typeof f=="number"||f instanceof String||f instanceof Number,u=e.filter(b).map(String);u.length>0&&(e=e.concat(u)),n=e}else s===void 0&&e&&(s=e,e=void 0);const{aliasDuplicateObjects:i,anchorPrefix:c,flow:o,keepUndefined:r,onTagObj:h,tag:a}=s??{},{onAnchor:g,setAnchors:v,sourceObjects:y}=createNodeAnchors(this,c||"a"),w={aliasDuplicateObjects:i??!0,keepUndefined:r??!1,onAnchor:g,onTagObj:h,replacer:n,schema:this.schema,sourceObjects:y},l=createNode(t,a,w);return o&&isCollection$1(l)&&(l.flow=!0),v(),l}createPair(t,e,s={}){const n=this.createNode(t,null,s),i=this.createNode(e,null,s);return new Pair(n,i)}delete(t){return assertCollection(this.contents)?this.contents.delete(t):!1}deleteIn(t){return isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):assertCollection(this.contents)?this.contents.deleteIn(t):!1}get(t,e){return isCollection$1(this.contents)?this.contents.get(t,e):void 0}getIn(t,e){return isEmptyPath(t)?!e&&isScalar(this.contents)?this.contents.value:this.contents:isCollection$1(this.contents)?this.contents.getIn(t,e):void 0}has(t){return isCollection$1(this.contents)?this.contents.has(t):!1}hasIn(t){return isEmptyPath(t)?this.contents!==void 0:isCollection$1(this.contents)?this.contents.hasIn(t):!1}set(t,e){this.contents==null?this.contents=collectionFromPath(this.schema,[t],e):assertCollection(this.contents)&&this.contents.set(t,e)}setIn(t,e){isEmptyPath(t)?this.contents=e:this.contents==null?this.contents=collectionFromPath(this.schema,Array.from(t),e):assertCollection(this.contents)&&this.contents.setIn(t,e)}setSchema(t,e={}){typeof t=="number"&&(t=String(t));let s;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Directives({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Directives({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,s=null;break;default:{const n=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(e.schema instanceof Object)this.schema=e.schema;else if(s)this.schema=new Schema(Object.assign(s,e));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:t,jsonArg:e,mapAsMap:s,maxAliasCount:n,onAnchor:i,reviver:c}={}){const o={anchors:new Map,doc:this,keep:!t,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},r=toJS(this.contents,e??"",o);if(typeof i=="function")for(const{count:h,res:a}of o.anchors.values())i(a,h);return typeof c=="function"?applyReviver(c,{"":r},"",r):r}toJSON(t,e){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:e})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){const e=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${e}`)}return stringifyDocument(this,t)}};function assertCollection(m){if(isCollection$1(m))return!0;throw new Error("Expected a YAML collection as document contents")}
// node_modules/yaml/browser/dist/errors.js
var YAMLError=class extends Error{constructor(r,e,t,i){super(),this.name=r,this.code=t,this.message=i,this.pos=e}},YAMLParseError=class extends YAMLError{constructor(r,e,t){super("YAMLParseError",r,e,t)}},YAMLWarning=class extends YAMLError{constructor(r,e,t){super("YAMLWarning",r,e,t)}};const prettifyError=(r,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(n=>e.linePos(n));const{line:i,col:l}=t.linePos[0];t.message+=` at line ${i}, column ${l}`;let a=l-1,s=r.substring(e.lineStarts[i-1],e.lineStarts[i]).replace(/[\n\r]+$/,"");if(a>=60&&s.length>80){const n=Math.min(a-39,s.length-79);s="\u2026"+s.substring(n),a-=n-1}if(s.length>80&&(s=s.substring(0,79)+"\u2026"),i>1&&/^ *$/.test(s.substring(0,a))){let n=r.substring(e.lineStarts[i-2],e.lineStarts[i-1]);n.length>80&&(n=n.substring(0,79)+`\u2026
`),s=n+s}if(/[^ ]/.test(s)){let n=1;const o=t.linePos[1];o?.line===i&&o.col>l&&(n=Math.max(1,Math.min(o.col-l,80-a)));const c=" ".repeat(a)+"^".repeat(n);t.message+=`:

${s}
${c}
`}};
// node_modules/yaml/browser/dist/compose/resolve-props.js
function resolveProps(d,{flow:m,indicator:f,next:a,offset:g,onError:t,parentIndent:I,startOnNewline:A}){let T=!1,s=A,l=A,n="",b="",N=!1,i=!1,c=null,o=null,u=null,_=null,r=null,h=null,p=null;for(const e of d)switch(i&&(e.type!=="space"&&e.type!=="newline"&&e.type!=="comma"&&t(e.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),i=!1),c&&(s&&e.type!=="comment"&&e.type!=="newline"&&t(c,"TAB_AS_INDENT","Tabs are not allowed as indentation"),c=null),e.type){case"space":!m&&(f!=="doc-start"||a?.type!=="flow-collection")&&e.source.includes("	")&&(c=e),l=!0;break;case"comment":{l||t(e,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const k=e.source.substring(1)||" ";n?n+=b+k:n=k,b="",s=!1;break}case"newline":s?n?n+=e.source:(!h||f!=="seq-item-ind")&&(T=!0):b+=e.source,s=!0,N=!0,(o||u)&&(_=e),l=!0;break;case"anchor":o&&t(e,"MULTIPLE_ANCHORS","A node can have at most one anchor"),e.source.endsWith(":")&&t(e.offset+e.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),o=e,p??(p=e.offset),s=!1,l=!1,i=!0;break;case"tag":u&&t(e,"MULTIPLE_TAGS","A node can have at most one tag"),u=e,p??(p=e.offset),s=!1,l=!1,i=!0;break;case f:(o||u)&&t(e,"BAD_PROP_ORDER",`Anchors and tags must be after the ${e.source} indicator`),h&&t(e,"UNEXPECTED_TOKEN",`Unexpected ${e.source} in ${m??"collection"}`),h=e,s=f==="seq-item-ind"||f==="explicit-key-ind",l=!1;break;case"comma":if(m){r&&t(e,"UNEXPECTED_TOKEN",`Unexpected , in ${m}`),r=e,s=!1,l=!1;break}default:t(e,"UNEXPECTED_TOKEN",`Unexpected ${e.type} token`),s=!1,l=!1}const y=d[d.length-1],S=y?y.offset+y.source.length:g;return i&&a&&a.type!=="space"&&a.type!=="newline"&&a.type!=="comma"&&(a.type!=="scalar"||a.source!=="")&&t(a.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),c&&(s&&c.indent<=I||a?.type==="block-map"||a?.type==="block-seq")&&t(c,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:r,found:h,spaceBefore:T,comment:n,hasNewline:N,anchor:o,tag:u,newlineAfterProp:_,end:S,start:p??S}}
// node_modules/yaml/browser/dist/compose/util-contains-newline.js
function containsNewline(t){if(!t)return null;switch(t.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(t.source.includes(`
`))return!0;if(t.end){for(const e of t.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(const e of t.items){for(const r of e.start)if(r.type==="newline")return!0;if(e.sep){for(const r of e.sep)if(r.type==="newline")return!0}if(containsNewline(e.key)||containsNewline(e.value))return!0}return!1;default:return!0}}
// node_modules/yaml/browser/dist/compose/util-flow-indent-check.js
function flowIndentCheck(o,e,t){if(e?.type==="flow-collection"){const n=e.end[0];n.indent===o&&(n.source==="]"||n.source==="}")&&containsNewline(e)&&t(n,"BAD_INDENT","Flow end indicator should be more indented than parent",!0)}}
// node_modules/yaml/browser/dist/compose/util-map-includes.js
function mapIncludes(u,a,i){const{uniqueKeys:n}=u.options;if(n===!1)return!1;const l=typeof n=="function"?n:(e,s)=>e===s||isScalar(e)&&isScalar(s)&&e.value===s.value;return a.some(e=>l(e.key,i))}
// node_modules/yaml/browser/dist/compose/resolve-block-map.js
const startColMsg="All mapping items must start at the same column";function resolveBlockMap({composeNode:y,composeEmptyNode:h},n,a,e,w){const m=new(w?.nodeClass??YAMLMap)(n.schema);n.atRoot&&(n.atRoot=!1);let s=a.offset,c=null;for(const I of a.items){const{start:d,key:i,sep:u,value:f}=I,t=resolveProps(d,{indicator:"explicit-key-ind",next:i??u?.[0],offset:s,onError:e,parentIndent:a.indent,startOnNewline:!0}),k=!t.found;if(k){if(i&&(i.type==="block-seq"?e(s,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in i&&i.indent!==a.indent&&e(s,"BAD_INDENT",startColMsg)),!t.anchor&&!t.tag&&!u){c=t.end,t.comment&&(m.comment?m.comment+=`
`+t.comment:m.comment=t.comment);continue}(t.newlineAfterProp||containsNewline(i))&&e(i??d[d.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else t.found?.indent!==a.indent&&e(s,"BAD_INDENT",startColMsg);n.atKey=!0;const _=t.end,l=i?y(n,i,t,e):h(n,_,d,null,t,e);n.schema.compat&&flowIndentCheck(a.indent,i,e),n.atKey=!1,mapIncludes(n,m.items,l)&&e(_,"DUPLICATE_KEY","Map keys must be unique");const o=resolveProps(u??[],{indicator:"map-value-ind",next:f,offset:l.range[2],onError:e,parentIndent:a.indent,startOnNewline:!i||i.type==="block-scalar"});if(s=o.end,o.found){k&&(f?.type==="block-map"&&!o.hasNewline&&e(s,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&t.start<o.found.offset-1024&&e(l.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const p=f?y(n,f,o,e):h(n,s,u,null,o,e);n.schema.compat&&flowIndentCheck(a.indent,f,e),s=p.range[2];const g=new Pair(l,p);n.options.keepSourceTokens&&(g.srcToken=I),m.items.push(g)}else{k&&e(l.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),o.comment&&(l.comment?l.comment+=`
`+o.comment:l.comment=o.comment);const p=new Pair(l);n.options.keepSourceTokens&&(p.srcToken=I),m.items.push(p)}}return c&&c<s&&e(c,"IMPOSSIBLE","Map comment with trailing content"),m.range=[a.offset,s,c??s],m}
// node_modules/yaml/browser/dist/compose/resolve-block-seq.js
function resolveBlockSeq({composeNode:c,composeEmptyNode:d},t,o,n,u){const i=new(u?.nodeClass??YAMLSeq)(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let a=o.offset,l=null;for(const{start:f,value:s}of o.items){const e=resolveProps(f,{indicator:"seq-item-ind",next:s,offset:a,onError:n,parentIndent:o.indent,startOnNewline:!0});if(!e.found)if(e.anchor||e.tag||s)s?.type==="block-seq"?n(e.end,"BAD_INDENT","All sequence items must start at the same column"):n(a,"MISSING_CHAR","Sequence item without - indicator");else{l=e.end,e.comment&&(i.comment=e.comment);continue}const m=s?c(t,s,e,n):d(t,e.end,f,null,e,n);t.schema.compat&&flowIndentCheck(o.indent,s,n),a=m.range[2],i.items.push(m)}return i.range=[o.offset,a,l??a],i}
// node_modules/yaml/browser/dist/compose/resolve-end.js
function resolveEnd(n,o,f,r){let e="";if(n){let t=!1,s="";for(const c of n){const{source:a,type:i}=c;switch(i){case"space":t=!0;break;case"comment":{f&&!t&&r(c,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const l=a.substring(1)||" ";e?e+=s+l:e=l,s="";break}case"newline":e&&(s+=a),t=!0;break;default:r(c,"UNEXPECTED_TOKEN",`Unexpected ${i} at node end`)}o+=a.length}}return{comment:e,offset:o}}
// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
const blockMsg="Block collections are not allowed within flow collections",isBlock=d=>d&&(d.type==="block-map"||d.type==="block-seq");function resolveFlowCollection({composeNode:d,composeEmptyNode:b},s,c,t,r){const g=c.start.source==="{",u=g?"flow map":"flow sequence",i=new(r?.nodeClass??(g?YAMLMap:YAMLSeq))(s.schema);i.flow=!0;const M=s.atRoot;M&&(s.atRoot=!1),s.atKey&&(s.atKey=!1);let I=c.offset+c.start.source.length;for(let o=0;o<c.items.length;++o){const N=c.items[o],{start:L,key:h,sep:p,value:l}=N,e=resolveProps(L,{flow:u,indicator:"explicit-key-ind",next:h??p?.[0],offset:I,onError:t,parentIndent:c.indent,startOnNewline:!1});if(!e.found){if(!e.anchor&&!e.tag&&!p&&!l){o===0&&e.comma?t(e.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${u}`):o<c.items.length-1&&t(e.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${u}`),e.comment&&(i.comment?i.comment+=`
`+e.comment:i.comment=e.comment),I=e.end;continue}!g&&s.options.strict&&containsNewline(h)&&t(h,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(o===0)e.comma&&t(e.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${u}`);else if(e.comma||t(e.start,"MISSING_CHAR",`Missing , between ${u} items`),e.comment){let m="";e:for(const n of L)switch(n.type){case"comma":case"space":break;case"comment":m=n.source.substring(1);break e;default:break e}if(m){let n=i.items[i.items.length-1];isPair(n)&&(n=n.value??n.key),n.comment?n.comment+=`
`+m:n.comment=m,e.comment=e.comment.substring(m.length+1)}}if(!g&&!p&&!e.found){const m=l?d(s,l,e,t):b(s,e.end,p,null,e,t);i.items.push(m),I=m.range[2],isBlock(l)&&t(m.range,"BLOCK_IN_FLOW",blockMsg)}else{s.atKey=!0;const m=e.end,n=h?d(s,h,e,t):b(s,m,L,null,e,t);isBlock(h)&&t(n.range,"BLOCK_IN_FLOW",blockMsg),s.atKey=!1;const a=resolveProps(p??[],{flow:u,indicator:"map-value-ind",next:l,offset:n.range[2],onError:t,parentIndent:c.indent,startOnNewline:!1});if(a.found){if(!g&&!e.found&&s.options.strict){if(p)for(const f of p){if(f===a.found)break;if(f.type==="newline"){t(f,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}e.start<a.found.offset-1024&&t(a.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else l&&("source"in l&&l.source?.[0]===":"?t(l,"MISSING_CHAR",`Missing space after : in ${u}`):t(a.start,"MISSING_CHAR",`Missing , or : between ${u} items`));const _=l?d(s,l,a,t):a.found?b(s,a.end,p,null,a,t):null;_?isBlock(l)&&t(_.range,"BLOCK_IN_FLOW",blockMsg):a.comment&&(n.comment?n.comment+=`
`+a.comment:n.comment=a.comment);const T=new Pair(n,_);if(s.options.keepSourceTokens&&(T.srcToken=N),g){const f=i;mapIncludes(s,f.items,n)&&t(m,"DUPLICATE_KEY","Map keys must be unique"),f.items.push(T)}else{const f=new YAMLMap(s.schema);f.flow=!0,f.items.push(T);const K=(_??n).range;f.range=[n.range[0],K[1],K[2]],i.items.push(f)}I=_?_.range[2]:a.end}}const C=g?"}":"]",[w,...y]=c.end;let k=I;if(w?.source===C)k=w.offset+w.source.length;else{const o=u[0].toUpperCase()+u.substring(1),N=M?`${o} must end with a ${C}`:`${o} in block collection must be sufficiently indented and end with a ${C}`;t(I,M?"MISSING_CHAR":"BAD_INDENT",N),w&&w.source.length!==1&&y.unshift(w)}if(y.length>0){const o=resolveEnd(y,k,s.options.strict,t);o.comment&&(i.comment?i.comment+=`
`+o.comment:i.comment=o.comment),i.range=[c.offset,k,o.offset]}else i.range=[c.offset,k,k];return i}
// node_modules/yaml/browser/dist/compose/compose-collection.js
function resolveCollection(n,c,t,f,a,l){const s=t.type==="block-map"?resolveBlockMap(n,c,t,f,l):t.type==="block-seq"?resolveBlockSeq(n,c,t,f,l):resolveFlowCollection(n,c,t,f,l),o=s.constructor;return a==="!"||a===o.tagName?(s.tag=o.tagName,s):(a&&(s.tag=a),s)}function composeCollection(n,c,t,f,a){const l=f.tag,s=l?c.directives.tagName(l.source,e=>a(l,"TAG_RESOLVE_FAILED",e)):null;if(t.type==="block-seq"){const{anchor:e,newlineAfterProp:r}=f,m=e&&l?e.offset>l.offset?e:l:e??l;m&&(!r||r.offset<m.offset)&&a(m,"MISSING_CHAR","Missing newline after block sequence props")}const o=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!l||!s||s==="!"||s===YAMLMap.tagName&&o==="map"||s===YAMLSeq.tagName&&o==="seq")return resolveCollection(n,c,t,a,s);let i=c.schema.tags.find(e=>e.tag===s&&e.collection===o);if(!i){const e=c.schema.knownTags[s];if(e?.collection===o)c.schema.tags.push(Object.assign({},e,{default:!1})),i=e;else return e?a(l,"BAD_COLLECTION_TYPE",`${e.tag} used for ${o} collection, but expects ${e.collection??"scalar"}`,!0):a(l,"TAG_RESOLVE_FAILED",`Unresolved tag: ${s}`,!0),resolveCollection(n,c,t,a,s)}const u=resolveCollection(n,c,t,a,s,i),g=i.resolve?.(u,e=>a(l,"TAG_RESOLVE_FAILED",e),c.options)??u,p=isNode(g)?g:new Scalar(g);return p.range=u.range,p.tag=s,i?.format&&(p.format=i.format),p}
// node_modules/yaml/browser/dist/compose/resolve-block-scalar.js
function resolveBlockScalar(k,l,g){const i=l.offset,t=parseBlockScalarHeader(l,k.options.strict,g);if(!t)return{value:"",type:null,comment:"",range:[i,i,i]};const u=t.mode===">"?Scalar.BLOCK_FOLDED:Scalar.BLOCK_LITERAL,r=l.source?splitLines(l.source):[];let f=r.length;for(let e=r.length-1;e>=0;--e){const c=r[e][1];if(c===""||c==="\r")f=e;else break}if(f===0){const e=t.chomp==="+"&&r.length>0?`
`.repeat(Math.max(1,r.length-1)):"";let c=i+t.length;return l.source&&(c+=l.source.length),{value:e,type:u,comment:t.comment,range:[i,c,c]}}let o=l.indent+t.indent,m=l.offset+t.length,p=0;for(let e=0;e<f;++e){const[c,h]=r[e];if(h===""||h==="\r")t.indent===0&&c.length>o&&(o=c.length);else{c.length<o&&g(m+c.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),t.indent===0&&(o=c.length),p=e,o===0&&!k.atRoot&&g(m,"BAD_INDENT","Block scalar values in collections must be indented");break}m+=c.length+h.length+1}for(let e=r.length-1;e>=f;--e)r[e][0].length>o&&(f=e+1);let a="",n="",s=!1;for(let e=0;e<p;++e)a+=r[e][0].slice(o)+`
`;for(let e=p;e<f;++e){let[c,h]=r[e];m+=c.length+h.length+1;const b=h[h.length-1]==="\r";if(b&&(h=h.slice(0,-1)),h&&c.length<o){const S=`Block scalar lines must not be less indented than their ${t.indent?"explicit indentation indicator":"first line"}`;g(m-h.length-(b?2:1),"BAD_INDENT",S),c=""}u===Scalar.BLOCK_LITERAL?(a+=n+c.slice(o)+h,n=`
`):c.length>o||h[0]==="	"?(n===" "?n=`
`:!s&&n===`
`&&(n=`

`),a+=n+c.slice(o)+h,n=`
`,s=!0):h===""?n===`
`?a+=`
`:n=`
`:(a+=n+h,n=" ",s=!1)}switch(t.chomp){case"-":break;case"+":for(let e=f;e<r.length;++e)a+=`
`+r[e][0].slice(o);a[a.length-1]!==`
`&&(a+=`
`);break;default:a+=`
`}const d=i+t.length+l.source.length;return{value:a,type:u,comment:t.comment,range:[i,d,d]}}function parseBlockScalarHeader({offset:k,props:l},g,i){if(l[0].type!=="block-scalar-header")return i(l[0],"IMPOSSIBLE","Block scalar header not found"),null;const{source:t}=l[0],u=t[0];let r=0,f="",o=-1;for(let n=1;n<t.length;++n){const s=t[n];if(!f&&(s==="-"||s==="+"))f=s;else{const d=Number(s);!r&&d?r=d:o===-1&&(o=k+n)}}o!==-1&&i(o,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${t}`);let m=!1,p="",a=t.length;for(let n=1;n<l.length;++n){const s=l[n];switch(s.type){case"space":m=!0;case"newline":a+=s.source.length;break;case"comment":g&&!m&&i(s,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),a+=s.source.length,p=s.source.substring(1);break;case"error":i(s,"UNEXPECTED_TOKEN",s.message),a+=s.source.length;break;default:{i(s,"UNEXPECTED_TOKEN",`Unexpected token in block scalar header: ${s.type}`);const d=s.source;d&&typeof d=="string"&&(a+=d.length)}}}return{mode:u,indent:r,chomp:f,comment:p,length:a}}function splitLines(k){const l=k.split(/\n( *)/),g=l[0],i=g.match(/^( *)/),t=[i?.[1]?[i[1],g.slice(i[1].length)]:["",g]];for(let u=1;u<l.length;u+=2)t.push([l[u],l[u+1]]);return t}
// node_modules/yaml/browser/dist/compose/resolve-flow-scalar.js
function resolveFlowScalar(e,l,n){const{offset:t,type:c,source:a,end:i}=e;let s,r;const d=(g,o,b)=>n(t+g,o,b);switch(c){case"scalar":s=Scalar.PLAIN,r=plainValue(a,d);break;case"single-quoted-scalar":s=Scalar.QUOTE_SINGLE,r=singleQuotedValue(a,d);break;case"double-quoted-scalar":s=Scalar.QUOTE_DOUBLE,r=doubleQuotedValue(a,d);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${c}`),{value:"",type:null,comment:"",range:[t,t+a.length,t+a.length]}}const f=t+a.length,h=resolveEnd(i,f,l,n);return{value:r,type:s,comment:h.comment,range:[t,f,h.offset]}}function plainValue(e,l){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indicator character %";break;case"|":case">":n=`block scalar indicator ${e[0]}`;break;case"@":case"`":n=`reserved character ${e[0]}`}return n&&l(0,"BAD_SCALAR_START",`Plain value cannot start with ${n}`),unfoldLines(e)}function singleQuotedValue(e,l){return(e[e.length-1]!=="'"||e.length===1)&&l(e.length,"MISSING_CHAR","Missing closing 'quote"),unfoldLines(e.slice(1,-1)).replace(/''/g,"'")}function unfoldLines(e){const l=/(.*?)\r?\n/sy;let n=l.exec(e);if(!n)return e;let t,c;try{t=new RegExp("(?<![ 	])[ 	]+$"),c=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{t=/[ \t]+$/,c=/^[ \t]+|[ \t]+$/g}let a=n[1].replace(t,""),i=" ",s=l.lastIndex;for(;n=l.exec(e);){const d=n[1].replace(c,"");d===""?i===`
`?a+=i:i=`
`:(a+=i+d,i=" "),s=l.lastIndex}const r=/[ \t]*(.*)/sy;return r.lastIndex=s,n=r.exec(e),a+i+(n?.[1]??"")}function doubleQuotedValue(e,l){let n="";for(let t=1;t<e.length-1;++t){const c=e[t];if(!(c==="\r"&&e[t+1]===`
`))if(c===`
`){const{fold:a,offset:i}=foldNewline(e,t);n+=a,t=i}else if(c==="\\"){let a=e[++t];const i=escapeCodes[a];if(i)n+=i;else if(a===`
`)for(a=e[t+1];a===" "||a==="	";)a=e[++t+1];else if(a==="\r"&&e[t+1]===`
`)for(a=e[++t+1];a===" "||a==="	";)a=e[++t+1];else if(a==="x"||a==="u"||a==="U"){const s=a==="x"?2:a==="u"?4:8;n+=parseCharCode(e,t+1,s,l),t+=s}else{const s=e.substr(t-1,2);l(t-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${s}`),n+=s}}else if(c===" "||c==="	"){const a=t;let i=e[t+1];for(;i===" "||i==="	";)i=e[++t+1];i!==`
`&&!(i==="\r"&&e[t+2]===`
`)&&(n+=t>a?e.slice(a,t+1):c)}else n+=c}return(e[e.length-1]!=='"'||e.length===1)&&l(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function foldNewline(e,l){let n="",t=e[l+1];for(;(t===" "||t==="	"||t===`
`||t==="\r")&&!(t==="\r"&&e[l+2]!==`
`);)t===`
`&&(n+=`
`),l+=1,t=e[l+1];return n||(n=" "),{fold:n,offset:l}}const escapeCodes={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function parseCharCode(e,l,n,t){const c=e.substr(l,n),a=c.length===n&&/^[0-9a-fA-F]+$/.test(c)?parseInt(c,16):NaN;try{return String.fromCodePoint(a)}catch{const i=e.substr(l-2,n+2);return t(l-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${i}`),i}}
// node_modules/yaml/browser/dist/compose/compose-scalar.js
function composeScalar(t,a,e,r){const{value:i,type:c,comment:l,range:s}=a.type==="block-scalar"?resolveBlockScalar(t,a,r):resolveFlowScalar(a,t.options.strict,r),o=e?t.directives.tagName(e.source,n=>r(e,"TAG_RESOLVE_FAILED",n)):null;let u;t.options.stringKeys&&t.atKey?u=t.schema[SCALAR$1]:o?u=findScalarTagByName(t.schema,i,o,e,r):a.type==="scalar"?u=findScalarTagByTest(t,i,a,r):u=t.schema[SCALAR$1];let f;try{const n=u.resolve(i,A=>r(e??a,"TAG_RESOLVE_FAILED",A),t.options);f=isScalar(n)?n:new Scalar(n)}catch(n){const A=n instanceof Error?n.message:String(n);r(e??a,"TAG_RESOLVE_FAILED",A),f=new Scalar(i)}return f.range=s,f.source=i,c&&(f.type=c),o&&(f.tag=o),u.format&&(f.format=u.format),l&&(f.comment=l),f}function findScalarTagByName(t,a,e,r,i){if(e==="!")return t[SCALAR$1];const c=[];for(const s of t.tags)if(!s.collection&&s.tag===e)if(s.default&&s.test)c.push(s);else return s;for(const s of c)if(s.test?.test(a))return s;const l=t.knownTags[e];return l&&!l.collection?(t.tags.push(Object.assign({},l,{default:!1,test:void 0})),l):(i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${e}`,e!=="tag:yaml.org,2002:str"),t[SCALAR$1])}function findScalarTagByTest({atKey:t,directives:a,schema:e},r,i,c){const l=e.tags.find(s=>(s.default===!0||t&&s.default==="key")&&s.test?.test(r))||e[SCALAR$1];if(e.compat){const s=e.compat.find(o=>o.default&&o.test?.test(r))??e[SCALAR$1];l.tag!==s.tag&&c(i,"TAG_RESOLVE_FAILED",`Value may be parsed as either ${a.tagString(l.tag)} or ${a.tagString(s.tag)}`,!0)}return l}
// node_modules/yaml/browser/dist/compose/util-empty-scalar-position.js
function emptyScalarPosition(n,c,i){if(c){i??(i=c.length);for(let e=i-1;e>=0;--e){let t=c[e];switch(t.type){case"space":case"comment":case"newline":n-=t.source.length;continue}for(t=c[++e];t?.type==="space";)n+=t.source.length,t=c[++e];break}}return n}
// node_modules/yaml/browser/dist/compose/compose-node.js
const CN={composeNode,composeEmptyNode};function composeNode(t,e,l,a){const r=t.atKey,{spaceBefore:i,comment:n,anchor:c,tag:u}=l;let s,m=!0;switch(e.type){case"alias":s=composeAlias(t,e,a),(c||u)&&a(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":s=composeScalar(t,e,u,a),c&&(s.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{s=composeCollection(CN,t,e,l,a),c&&(s.anchor=c.source.substring(1))}catch(o){a(e,"RESOURCE_EXHAUSTION",o instanceof Error?o.message:String(o))}break;default:a(e,"UNEXPECTED_TOKEN",e.type==="error"?e.message:`Unsupported token (type: ${e.type})`),m=!1}return s??(s=composeEmptyNode(t,e.offset,void 0,null,l,a)),c&&s.anchor===""&&a(c,"BAD_ALIAS","Anchor cannot be an empty string"),r&&t.options.stringKeys&&(!isScalar(s)||typeof s.value!="string"||s.tag&&s.tag!=="tag:yaml.org,2002:str")&&a(u??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),i&&(s.spaceBefore=!0),n&&(e.type==="scalar"&&e.source===""?s.comment=n:s.commentBefore=n),t.options.keepSourceTokens&&m&&(s.srcToken=e),s}function composeEmptyNode(t,e,l,a,{spaceBefore:r,comment:i,anchor:n,tag:c,end:u},s){const m={type:"scalar",offset:emptyScalarPosition(e,l,a),indent:-1,source:""},o=composeScalar(t,m,c,s);return n&&(o.anchor=n.source.substring(1),o.anchor===""&&s(n,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(o.spaceBefore=!0),i&&(o.comment=i,o.range[2]=u),o}function composeAlias({options:t},{offset:e,source:l,end:a},r){const i=new Alias(l.substring(1));i.source===""&&r(e,"BAD_ALIAS","Alias cannot be an empty string"),i.source.endsWith(":")&&r(e+l.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const n=e+l.length,c=resolveEnd(a,n,t.strict,r);return i.range=[e,n,c.offset],c.comment&&(i.comment=c.comment),i}
// node_modules/yaml/browser/dist/compose/compose-doc.js
function composeDoc(p,r,{offset:s,start:i,value:t,end:d},o){const l=Object.assign({_directives:r},p),e=new Document(void 0,l),m={atKey:!1,atRoot:!0,directives:e.directives,options:e.options,schema:e.schema},n=resolveProps(i,{indicator:"doc-start",next:t??d?.[0],offset:s,onError:o,parentIndent:0,startOnNewline:!0});n.found&&(e.directives.docStart=!0,t&&(t.type==="block-map"||t.type==="block-seq")&&!n.hasNewline&&o(n.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),e.contents=t?composeNode(m,t,n,o):composeEmptyNode(m,n.end,i,null,n,o);const a=e.contents.range[2],c=resolveEnd(d,a,!1,o);return c.comment&&(e.comment=c.comment),e.range=[s,a,c.offset],e}
// node_modules/yaml/browser/dist/compose/composer.js
function getErrorPos(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];const{offset:t,source:s}=e;return[t,t+(typeof s=="string"?s.length:1)]}function parsePrelude(e){let t="",s=!1,i=!1;for(let r=0;r<e.length;++r){const o=e[r];switch(o[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(o.substring(1)||" "),s=!0,i=!1;break;case"%":e[r+1]?.[0]!=="#"&&(r+=1),s=!1;break;default:s||(i=!0),s=!1}}return{comment:t,afterEmptyLine:i}}var Composer=class{constructor(e={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,s,i,r)=>{const o=getErrorPos(t);r?this.warnings.push(new YAMLWarning(o,s,i)):this.errors.push(new YAMLParseError(o,s,i))},this.directives=new Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){const{comment:s,afterEmptyLine:i}=parsePrelude(this.prelude);if(s){const r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${s}`:s;else if(i||e.directives.docStart||!r)e.commentBefore=s;else if(isCollection$1(r)&&!r.flow&&r.items.length>0){let o=r.items[0];isPair(o)&&(o=o.key);const n=o.commentBefore;o.commentBefore=n?`${s}
${n}`:s}else{const o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:parsePrelude(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,s=-1){for(const i of e)yield*this.next(i);yield*this.end(t,s)}*next(e){switch(e.type){case"directive":this.directives.add(e.source,(t,s,i)=>{const r=getErrorPos(e);r[0]+=t,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{const t=composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{const t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,s=new YAMLParseError(getErrorPos(e),"UNEXPECTED_TOKEN",t);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){this.errors.push(new YAMLParseError(getErrorPos(e),"UNEXPECTED_TOKEN","Unexpected doc-end without preceding document"));break}this.doc.directives.docEnd=!0;const t=resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){const s=this.doc.comment;this.doc.comment=s?`${s}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new YAMLParseError(getErrorPos(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(e){const s=Object.assign({_directives:this.directives},this.options),i=new Document(void 0,s);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};
// node_modules/yaml/browser/dist/parse/cst-visit.js
const BREAK=Symbol("break visit"),SKIP=Symbol("skip children"),REMOVE=Symbol("remove item");function visit$2(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),_visit(Object.freeze([]),e,t)}visit$2.BREAK=BREAK,visit$2.SKIP=SKIP,visit$2.REMOVE=REMOVE,visit$2.itemAtPath=(e,t)=>{let r=e;for(const[n,i]of t){const o=r?.[n];if(o&&"items"in o)r=o.items[i];else return}return r},visit$2.parentCollection=(e,t)=>{const r=visit$2.itemAtPath(e,t.slice(0,-1)),n=t[t.length-1][0],i=r?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function _visit(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(const i of["key","value"]){const o=t[i];if(o&&"items"in o){for(let f=0;f<o.items.length;++f){const l=_visit(Object.freeze(e.concat([[i,f]])),o.items[f],r);if(typeof l=="number")f=l-1;else{if(l===BREAK)return BREAK;l===REMOVE&&(o.items.splice(f,1),f-=1)}}typeof n=="function"&&i==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}
// node_modules/yaml/browser/dist/parse/cst.js
const BOM="\uFEFF",DOCUMENT="",FLOW_END="",SCALAR="",isCollection=e=>!!e&&"items"in e;function tokenType(e){switch(e){case"\uFEFF":return"byte-order-mark";case"":return"doc-mode";case"":return"flow-error-end";case"":return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}
// node_modules/yaml/browser/dist/parse/lexer.js
function isEmpty(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const hexDigits=new Set("0123456789ABCDEFabcdef"),tagChars=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),flowIndicatorChars=new Set(",[]{}"),invalidAnchorChars=new Set(` ,[]{}
\r	`),isNotAnchorChar=e=>!e||invalidAnchorChars.has(e);var Lexer=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;let s=this.next??"stream";for(;s&&(t||this.hasChars(1));)s=yield*this.parseNext(s)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let s=0;for(;t===" ";)t=this.buffer[++s+e];if(t==="\r"){const h=this.buffer[s+e+1];if(h===`
`||!h&&!this.atEnd)return e+s+1}return t===`
`||s>=this.indentNext||!t&&!this.atEnd?e+s:-1}if(t==="-"||t==="."){const s=this.buffer.substr(e,3);if((s==="---"||s==="...")&&isEmpty(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!="number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();if(e===null)return this.setNext("stream");if(e[0]==="\uFEFF"&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,s=e.indexOf("#");for(;s!==-1;){const i=e[s-1];if(i===" "||i==="	"){t=s-1;break}else s=e.indexOf("#",s+1)}for(;;){const i=e[t-1];if(i===" "||i==="	")t-=1;else break}const h=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-h),this.pushNewline(),"stream"}if(this.atLineEnd()){const t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield"",yield*this.parseLineStart()}*parseLineStart(){const e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const t=this.peek(3);if((t==="---"||t==="...")&&isEmpty(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&!isEmpty(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||e===":")&&isEmpty(t)){const s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);const e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,s=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=s=t):t=0,t+=yield*this.pushSpaces(!0);while(e+t>0);const h=this.getLine();if(h===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&h[0]!=="#"||s===0&&(h.startsWith("---")||h.startsWith("..."))&&isEmpty(h[3]))&&!(s===this.indentNext-1&&this.flowLevel===1&&(h[0]==="]"||h[0]==="}")))return this.flowLevel=0,yield"",yield*this.parseLineStart();let i=0;for(;h[i]===",";)i+=yield*this.pushCount(1),i+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(i+=yield*this.pushIndicators(),h[i]){case void 0:return"flow";case"#":return yield*this.pushCount(h.length-i),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const r=this.charAt(1);if(this.flowKey||isEmpty(r)||r===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const e=this.charAt(0);let t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.buffer.indexOf("'",t+2);else for(;t!==-1;){let i=0;for(;this.buffer[t-1-i]==="\\";)i+=1;if(i%2===0)break;t=this.buffer.indexOf('"',t+1)}const s=this.buffer.substring(0,t);let h=s.indexOf(`
`,this.pos);if(h!==-1){for(;h!==-1;){const i=this.continueScalar(h+1);if(i===-1)break;h=s.indexOf(`
`,i)}h!==-1&&(t=h-(s[h-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){const t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!=="-")break}return yield*this.pushUntil(t=>isEmpty(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,s;e:for(let i=this.pos;s=this.buffer[i];++i)switch(s){case" ":t+=1;break;case`
`:e=i,t=0;break;case"\r":{const r=this.buffer[i+1];if(!r&&!this.atEnd)return this.setNext("block-scalar");if(r===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{const i=this.continueScalar(e+1);if(i===-1)break;e=this.buffer.indexOf(`
`,i)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let h=e+1;for(s=this.buffer[h];s===" ";)s=this.buffer[++h];if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++h];e=h-1}else if(!this.blockScalarKeep)do{let i=e-1,r=this.buffer[i];r==="\r"&&(r=this.buffer[--i]);const n=i;for(;r===" ";)r=this.buffer[--i];if(r===`
`&&i>=this.pos&&i+1+t>n)e=i;else break}while(!0);return yield"",yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const e=this.flowLevel>0;let t=this.pos-1,s=this.pos-1,h;for(;h=this.buffer[++s];)if(h===":"){const i=this.buffer[s+1];if(isEmpty(i)||e&&flowIndicatorChars.has(i))break;t=s}else if(isEmpty(h)){let i=this.buffer[s+1];if(h==="\r"&&(i===`
`?(s+=1,h=`
`,i=this.buffer[s+1]):t=s),i==="#"||e&&flowIndicatorChars.has(i))break;if(h===`
`){const r=this.continueScalar(s+1);if(r===-1)break;s=Math.max(s,r-2)}}else{if(e&&flowIndicatorChars.has(h))break;t=s}return!h&&!this.atEnd?this.setNext("plain-scalar"):(yield"",yield*this.pushToIndex(t+1,!0),e?"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){const s=this.buffer.slice(this.pos,e);return s?(yield s,this.pos+=s.length,s.length):(t&&(yield""),0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(isNotAnchorChar),e+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{const t=this.flowLevel>0,s=this.charAt(1);if(isEmpty(s)||t&&flowIndicatorChars.has(s)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!isEmpty(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.pos+1,t=this.buffer[e];for(;t;)if(tagChars.has(t))t=this.buffer[++e];else if(t==="%"&&hexDigits.has(this.buffer[e+1])&&hexDigits.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){const e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,s;do s=this.buffer[++t];while(s===" "||e&&s==="	");const h=t-this.pos;return h>0&&(yield this.buffer.substr(this.pos,h),this.pos=t),h}*pushUntil(e){let t=this.pos,s=this.buffer[t];for(;!e(s);)s=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};
// node_modules/yaml/browser/dist/parse/line-counter.js
var LineCounter=class{constructor(){this.lineStarts=[],this.addNewLine=i=>this.lineStarts.push(i),this.linePos=i=>{let t=0,e=this.lineStarts.length;for(;t<e;){const l=t+e>>1;this.lineStarts[l]<i?t=l+1:e=l}if(this.lineStarts[t]===i)return{line:t+1,col:1};if(t===0)return{line:0,col:i};const n=this.lineStarts[t-1];return{line:t,col:i-n+1}}}};
// node_modules/yaml/browser/dist/parse/parser.js
function includesToken(t,e){for(let s=0;s<t.length;++s)if(t[s].type===e)return!0;return!1}function findNonEmptyIndex(t){for(let e=0;e<t.length;++e)switch(t[e].type){case"space":case"comment":case"newline":break;default:return e}return-1}function isFlowToken(t){switch(t?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function getPrevProps(t){switch(t.type){case"document":return t.start;case"block-map":{const e=t.items[t.items.length-1];return e.sep??e.start}case"block-seq":return t.items[t.items.length-1].start;default:return[]}}function getFirstKeyStartProps(t){if(t.length===0)return[];let e=t.length;e:for(;--e>=0;)switch(t[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;t[++e]?.type==="space";);return t.splice(e,t.length)}function arrayPushArray(t,e){if(e.length<1e5)Array.prototype.push.apply(t,e);else for(let s=0;s<e.length;++s)t.push(e[s])}function fixFlowSeqItems(t){if(t.start.type==="flow-seq-start")for(const e of t.items)e.sep&&!e.value&&!includesToken(e.start,"explicit-key-ind")&&!includesToken(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,isFlowToken(e.value)?e.value.end?arrayPushArray(e.value.end,e.sep):e.value.end=e.sep:arrayPushArray(e.start,e.sep),delete e.sep)}var Parser=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Lexer,this.onNewLine=t}*parse(t,e=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const s of this.lexer.lex(t,e))yield*this.next(s);e||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}const e=tokenType(t);if(e)if(e==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=e,yield*this.step(),e){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=t.length}else{const s=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){const e=t??this.stack.pop();if(!e)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield e;else{const s=this.peek(1);switch(e.type==="block-scalar"?e.indent="indent"in s?s.indent:0:e.type==="flow-collection"&&s.type==="document"&&(e.indent=0),e.type==="flow-collection"&&fixFlowSeqItems(e),s.type){case"document":s.value=e;break;case"block-scalar":s.props.push(e);break;case"block-map":{const i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:e,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=e;else{Object.assign(i,{key:e,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{const i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:e}):i.value=e;break}case"flow-collection":{const i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:e,sep:[]}):i.sep?i.value=e:Object.assign(i,{key:e,sep:[]});return}default:yield*this.pop(),yield*this.pop(e)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(e.type==="block-map"||e.type==="block-seq")){const i=e.items[e.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&findNonEmptyIndex(i.start)===-1&&(e.indent===0||i.start.every(o=>o.type!=="comment"||o.indent<e.indent))&&(s.type==="document"?s.end=i.start:s.items.push({start:i.start}),e.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{const t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":findNonEmptyIndex(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return;case"anchor":case"tag":case"space":case"comment":case"newline":t.start.push(this.sourceToken);return}const e=this.startBlockValue(t);e?this.stack.push(e):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){const e=getFirstKeyStartProps(getPrevProps(this.peek(2)));let s;t.end?(s=t.end,s.push(this.sourceToken),delete t.end):s=[this.sourceToken];const i={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:e,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=i}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let e=this.source.indexOf(`
`)+1;for(;e!==0;)this.onNewLine(this.offset+e),e=this.source.indexOf(`
`,e)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){const e=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,e.value){const s="end"in e.value?e.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else e.sep?e.sep.push(this.sourceToken):e.start.push(this.sourceToken);return;case"space":case"comment":if(e.value)t.items.push({start:[this.sourceToken]});else if(e.sep)e.sep.push(this.sourceToken);else{if(this.atIndentedComment(e.start,t.indent)){const s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){arrayPushArray(s,e.start),s.push(this.sourceToken),t.items.pop();return}}e.start.push(this.sourceToken)}return}if(this.indent>=t.indent){const s=!this.onKeyLine&&this.indent===t.indent,i=s&&(e.sep||e.explicitKey)&&this.type!=="seq-item-ind";let o=[];if(i&&e.sep&&!e.value){const n=[];for(let a=0;a<e.sep.length;++a){const l=e.sep[a];switch(l.type){case"newline":n.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(n.length=0);break;default:n.length=0}}n.length>=2&&(o=e.sep.splice(n[1]))}switch(this.type){case"anchor":case"tag":i||e.value?(o.push(this.sourceToken),t.items.push({start:o}),this.onKeyLine=!0):e.sep?e.sep.push(this.sourceToken):e.start.push(this.sourceToken);return;case"explicit-key-ind":!e.sep&&!e.explicitKey?(e.start.push(this.sourceToken),e.explicitKey=!0):i||e.value?(o.push(this.sourceToken),t.items.push({start:o,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(e.explicitKey)if(e.sep)if(e.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(includesToken(e.sep,"map-value-ind"))this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]});else if(isFlowToken(e.key)&&!includesToken(e.sep,"newline")){const n=getFirstKeyStartProps(e.start),a=e.key,l=e.sep;l.push(this.sourceToken),delete e.key,delete e.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:a,sep:l}]})}else o.length>0?e.sep=e.sep.concat(o,this.sourceToken):e.sep.push(this.sourceToken);else if(includesToken(e.start,"newline"))Object.assign(e,{key:null,sep:[this.sourceToken]});else{const n=getFirstKeyStartProps(e.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]})}else e.sep?e.value||i?t.items.push({start:o,key:null,sep:[this.sourceToken]}):includesToken(e.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):e.sep.push(this.sourceToken):Object.assign(e,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const n=this.flowScalar(this.type);i||e.value?(t.items.push({start:o,key:n,sep:[]}),this.onKeyLine=!0):e.sep?this.stack.push(n):(Object.assign(e,{key:n,sep:[]}),this.onKeyLine=!0);return}default:{const n=this.startBlockValue(t);if(n){if(n.type==="block-seq"){if(!e.explicitKey&&e.sep&&!includesToken(e.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",source:this.source});return}}else s&&t.items.push({start:o});this.stack.push(n);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){const e=t.items[t.items.length-1];switch(this.type){case"newline":if(e.value){const s="end"in e.value?e.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else e.start.push(this.sourceToken);return;case"space":case"comment":if(e.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(e.start,t.indent)){const s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){arrayPushArray(s,e.start),s.push(this.sourceToken),t.items.pop();return}}e.start.push(this.sourceToken)}return;case"anchor":case"tag":if(e.value||this.indent<=t.indent)break;e.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;e.value||includesToken(e.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):e.start.push(this.sourceToken);return}if(this.indent>t.indent){const s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){const e=t.items[t.items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!e||e.sep?t.items.push({start:[this.sourceToken]}):e.start.push(this.sourceToken);return;case"map-value-ind":!e||e.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):e.sep?e.sep.push(this.sourceToken):Object.assign(e,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!e||e.value?t.items.push({start:[this.sourceToken]}):e.sep?e.sep.push(this.sourceToken):e.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const i=this.flowScalar(this.type);!e||e.value?t.items.push({start:[],key:i,sep:[]}):e.sep?this.stack.push(i):Object.assign(e,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}const s=this.startBlockValue(t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{const s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){const i=getFirstKeyStartProps(getPrevProps(s));fixFlowSeqItems(t);const o=t.end.splice(1,t.end.length);o.push(this.sourceToken);const n={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=n}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let e=this.source.indexOf(`
`)+1;for(;e!==0;)this.onNewLine(this.offset+e),e=this.source.indexOf(`
`,e)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.onKeyLine=!0;const e=getFirstKeyStartProps(getPrevProps(t));return e.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:e,explicitKey:!0}]}}case"map-value-ind":{this.onKeyLine=!0;const e=getFirstKeyStartProps(getPrevProps(t));return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:e,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,e){return this.type!=="comment"||this.indent<=e?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};
// node_modules/yaml/browser/dist/public-api.js
function parseOptions(r){const n=r.prettyErrors!==!1;return{lineCounter:r.lineCounter||n&&new LineCounter||null,prettyErrors:n}}function parseDocument(r,n={}){const{lineCounter:o,prettyErrors:s}=parseOptions(n),l=new Parser(o?.addNewLine),i=new Composer(n);let e=null;for(const t of i.compose(l.parse(r),!0,r.length))if(!e)e=t;else if(e.options.logLevel!=="silent"){e.errors.push(new YAMLParseError(t.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAllDocuments()"));break}return s&&o&&(e.errors.forEach(prettifyError(r,o)),e.warnings.forEach(prettifyError(r,o))),e}
// src/model/parse/yaml.ts
const QUOTING_FIX = "Quote values that start with * or ! or hold brackets, as in [\"**/*.md\", \"bot[bot]\"].";
const FIXES = {
	DUPLICATE_KEY: "Keep one of the two.",
	TAB_AS_INDENT: "Indent with spaces.",
	MULTIPLE_DOCS: "Remove the \"---\" line."
};
function parseYaml(written, { path, rule, firstLine = 1 }) {
	const text = written.replace(/\r\n?/g, "\n");
	require_hook_main.enforceLimit("policyBytes", text.length, { path });
	refuseDeepNesting(text, path);
	const lineCounter = new LineCounter();
	const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
	const document = parseDocument(text, {
		lineCounter,
		prettyErrors: false,
		merge: true,
		logLevel: "error"
	});
	const [fault] = [...document.errors, ...document.warnings];
	if (fault) {
		const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
		const fix = FIXES[fault.code] ?? cureFor$1(line);
		throw new require_hook_main.Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, {
			path,
			line: lineAt(fault.pos[0])
		});
	}
	let value;
	try {
		value = document.toJS({ maxAliasCount: require_hook_main.limitOf("yamlAliases") });
	} catch (error) {
		const cause = require_hook_main.messageOf(error);
		if (cause.includes("Excessive alias count")) throw require_hook_main.limitExceeded("yamlAliases", { path });
		const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
		throw new require_hook_main.Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, {
			path,
			line
		});
	}
	return {
		value,
		lineOf: (keys) => lineAt(offsetOf(document.contents, keys))
	};
}
function cureFor$1(line) {
	if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
	if (line.includes("\xA0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	if (text.split(/[-?:[{]/, require_hook_main.limitOf("nesting") + 1).length <= require_hook_main.limitOf("nesting")) return;
	const parser = new Parser();
	for (const lexeme of new Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		require_hook_main.enforceLimit("nesting", parser.stack.filter(isCollection).length, { path });
	}
}
function offsetOf(root, keys) {
	let node = root;
	let offset = 0;
	for (const key of keys) {
		const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key) : null;
		node = isSeq(node) ? node.items[Number(key)] : pair?.value;
		const marker = pair?.key ?? node;
		if (isNode(marker) && marker.range) offset = marker.range[0];
	}
	return offset;
}

// src/sources/dod/inline.ts
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const HASHES_WITHOUT_SPACE = new require_hook_main.UnicodePattern({
	"source": "^#{2,6}(?=\\p{L})",
	"flags": "gmu"
});
const MARKER = new require_hook_main.UnicodePattern({
	"source": "^(?:\\[[ xX~-]?\\](?: +|$))?(?:[\\p{Extended_Pictographic}\u2610\u2713\u2717]\\uFE0F? {0,2}){0,3}",
	"flags": "u"
});
const BETWEEN_WORDS = new require_hook_main.UnicodePattern({
	"source": "[^\\p{L}\\p{N}]+",
	"flags": "gu"
});
function normalise(text) {
	return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(HASHES_WITHOUT_SPACE, "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level, title) => `${"#".repeat(+level)} ${title}`).replace(/^([ \t]{0,40})[\u2022\u25e6\u25aa\u25cf]\uFE0F?[ \t]?/gm, "$1- ");
}
function tidy(text) {
	return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
function lineBreaksOf(text) {
	return text.replace(/[^\n]+/g, "");
}
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function splitFrontMatter(text) {
	const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
	if (!/^["'{]?[\w -]{1,80}["']? ?:/.test(inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "") || /^## /m.test(inner) && /^- /m.test(inner)) return {
		frontMatter: "",
		body: text
	};
	return {
		frontMatter: lineBreaksOf(opening).slice(1) + inner,
		body: lineBreaksOf(whole) + text.slice(whole.length)
	};
}
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");
function maskCode(text) {
	return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}
function withoutComments(text) {
	if (!text.includes("<!--")) return text;
	return text.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => close ? lineBreaksOf(found) : found);
}
function commentsIn(line) {
	return (line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : []).flatMap(([, , comment]) => comment?.slice(2) ?? []).join(";");
}
function splitOutsideCode(text, separator, isWanted) {
	const parts = [];
	let from = 0;
	for (const match of maskCode(text).matchAll(separator)) {
		if (isWanted?.(match) === false) continue;
		parts.push(text.slice(from, match.index).trim());
		from = match.index + match[0].length;
	}
	return [...parts, text.slice(from).trim()];
}
function unwrapped(text) {
	return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text) {
	return text.replace(MARKER, "");
}
function plainWords(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(BETWEEN_WORDS, " ").trim();
}
const LONGEST_NAME$1 = 200;
function labelOf(line) {
	if (!/[:\uff1a]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME$1));
	const end = (/^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:\uff1a]| {1,2}[\u2014\u2013-] |$|(?<=[:\uff1a]..))/.exec(start) ?? /^[^:\uff1a]+(?::[*_]{0,2}(?= |$)|:(?=`)|\uff1a)/.exec(start))?.[0].length;
	if (end === void 0) return void 0;
	const name = text.slice(0, end).replace(/\*\*|[:\uff1a\u2014\u2013-][*_ ]{0,2}$/g, "");
	const rest = text.slice(end).trim();
	return {
		name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:\uff1a]$/, "")),
		rest
	};
}
function fieldIn(line, name) {
	return splitOutsideCode(line, / [|\u00b7] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
		const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/sources/dod/faults.ts
const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path, line }) {
	return new require_hook_main.Refusal("contract-malformed", cause, cure, {
		path,
		line
	});
}
function quoted$1(text) {
	return `"${require_hook_main.shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location, cure = FILL_IN) {
	return malformed(`The placeholder ${quoted$1(placeholder)} is not filled in.`, cure, location);
}
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = new require_hook_main.UnicodePattern({
	"source": "(?<![\\p{L}\\p{N}_/\\\\<])<(?:\\p{L}|\\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>",
	"flags": "gu"
});
const PROMPT = new require_hook_main.UnicodePattern({
	"source": "^\\[\\p{L}[^\\][]* [^\\][]*\\]$",
	"flags": "u"
});
const OPENS_ANGLE = new require_hook_main.UnicodePattern({
	"source": "^<(?:\\p{L}|\\.{3}|\u2026)",
	"flags": "u"
});
function leadingPlaceholder(text) {
	const start = unwrapped(text.slice(0, 400));
	if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [\u2014\u2013(-])/i.test(start)) return start;
	if (PROMPT.test(start)) return start;
	if (!OPENS_ANGLE.test(start) || HTML_TAG.test(start)) return void 0;
	return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}
function isPlaceholder(text) {
	const placeholder = text.startsWith("`") ? void 0 : leadingPlaceholder(text);
	return placeholder !== void 0 && unwrapped(text).length <= placeholder.length + 1;
}

// node_modules/markdown-it/dist/markdown-it.mjs
const _defineProperty=(r,e,i)=>r[e]=i,table=null,reference=null,html_block=null;new RegExp(`${/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi");function isSpace(r){switch(r){case 9:case 32:return!0}return!1}function isAsciiTrimmable(r){return r===32||r===9||r===10||r===13}function asciiTrim(r){let e=0;for(;e<r.length&&isAsciiTrimmable(r.charCodeAt(e));e++);let i=r.length-1;for(;i>=e&&isAsciiTrimmable(r.charCodeAt(i));i--);return r.slice(e,i+1)}var Token=class{constructor(r,e,i){_defineProperty(this,"map",null),_defineProperty(this,"level",0),_defineProperty(this,"children",null),_defineProperty(this,"content",""),_defineProperty(this,"markup",""),_defineProperty(this,"info",""),_defineProperty(this,"block",!1),_defineProperty(this,"hidden",!1),this.type=r,this.tag=e,this.attrs=null,this.nesting=i,this.meta=null}attrIndex(r){if(!this.attrs)return-1;const e=this.attrs;for(let i=0,l=e.length;i<l;i++)if(e[i][0]===r)return i;return-1}attrPush(r){this.attrs?this.attrs.push(r):this.attrs=[r]}attrSet(r,e){const i=this.attrIndex(r),l=[r,e];i<0?this.attrPush(l):this.attrs[i]=l}attrGet(r){const e=this.attrIndex(r);let i=null;return e>=0&&(i=this.attrs[e][1]),i}attrJoin(r,e){const i=this.attrIndex(r);i<0?this.attrPush([r,e]):this.attrs[i][1]=`${this.attrs[i][1]} ${e}`}},Ruler=class{constructor(){_defineProperty(this,"__rules__",[]),_defineProperty(this,"__cache__",null)}__find__(r){for(let e=0;e<this.__rules__.length;e++)if(this.__rules__[e].name===r)return e;return-1}__compile__(){const r=new Set;this.__rules__.forEach(e=>{e.enabled&&e.alt.forEach(i=>{i&&r.add(i)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[""].push(e.fn)}),r.forEach(e=>{this.__cache__[e]=[],this.__rules__.forEach(i=>{i.enabled&&i.alt.indexOf(e)>=0&&this.__cache__[e].push(i.fn)})})}at(r,e,i={}){const l=this.__find__(r);if(l===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__[l].fn=e,this.__rules__[l].alt=i.alt||[],this.__cache__=null}before(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}after(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n+1,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}push(r,e,i={}){this.__rules__.push({name:r,enabled:!0,fn:e,alt:i.alt||[]}),this.__cache__=null}enable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!0,i.push(l)}),this.__cache__=null,i}enableOnly(r,e=!1){Array.isArray(r)||(r=[r]),this.__rules__.forEach(i=>{i.enabled=!1}),this.enable(r,e)}disable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!1,i.push(l)}),this.__cache__=null,i}getRules(r){return this.__cache__||this.__compile__(),this.__cache__[r]||[]}},StateBlock=class{constructor(r,e,i,l){_defineProperty(this,"bMarks",[]),_defineProperty(this,"eMarks",[]),_defineProperty(this,"tShift",[]),_defineProperty(this,"sCount",[]),_defineProperty(this,"bsCount",[]),_defineProperty(this,"blkIndent",0),_defineProperty(this,"line",0),_defineProperty(this,"lineMax",0),_defineProperty(this,"tight",!1),_defineProperty(this,"listIndent",-1),_defineProperty(this,"parentType","root"),_defineProperty(this,"level",0),_defineProperty(this,"Token",Token),this.src=r,this.md=e,this.env=i,this.tokens=l;const n=this.src;for(let s=0,u=0,h=0,o=0,t=n.length,f=!1;u<t;u++){const k=n.charCodeAt(u);if(!f)if(isSpace(k)){h++,k===9?o+=4-o%4:o++;continue}else f=!0;(k===10||u===t-1)&&(k!==10&&u++,this.bMarks.push(s),this.eMarks.push(u),this.tShift.push(h),this.sCount.push(o),this.bsCount.push(0),f=!1,h=0,o=0,s=u+1)}this.bMarks.push(n.length),this.eMarks.push(n.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(r,e,i){const l=new Token(r,e,i);return l.block=!0,i<0&&this.level--,l.level=this.level,i>0&&this.level++,this.tokens.push(l),l}isEmpty(r){return this.bMarks[r]+this.tShift[r]>=this.eMarks[r]}skipEmptyLines(r){for(let e=this.lineMax;r<e&&!(this.bMarks[r]+this.tShift[r]<this.eMarks[r]);r++);return r}skipSpaces(r){for(let e=this.src.length;r<e&&isSpace(this.src.charCodeAt(r));r++);return r}skipSpacesBack(r,e){if(r<=e)return r;for(;r>e;)if(!isSpace(this.src.charCodeAt(--r)))return r+1;return r}skipChars(r,e){for(let i=this.src.length;r<i&&this.src.charCodeAt(r)===e;r++);return r}skipCharsBack(r,e,i){if(r<=i)return r;for(;r>i;)if(e!==this.src.charCodeAt(--r))return r+1;return r}getLines(r,e,i,l){if(r>=e)return"";const n=new Array(e-r);for(let s=0,u=r;u<e;u++,s++){let h=0;const o=this.bMarks[u];let t=o,f;for(u+1<e||l?f=this.eMarks[u]+1:f=this.eMarks[u];t<f&&h<i;){const k=this.src.charCodeAt(t);if(isSpace(k))k===9?h+=4-(h+this.bsCount[u])%4:h++;else if(t-o<this.tShift[u])h++;else break;t++}h>i?n[s]=new Array(h-i+1).join(" ")+this.src.slice(t,f):n[s]=this.src.slice(t,f)}return n.join("")}};function code(r,e,i){if(r.sCount[e]-r.blkIndent<4)return!1;let l=e+1,n=l;for(;l<i;){if(r.isEmpty(l)){l++;continue}if(r.sCount[l]-r.blkIndent>=4){l++,n=l;continue}break}r.line=n;const s=r.push("code_block","code",0);return s.content=r.getLines(e,n,4+r.blkIndent,!1)+`
`,s.map=[e,r.line],!0}function fence(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4||n+3>s)return!1;const u=r.src.charCodeAt(n);if(u!==126&&u!==96)return!1;let h=n;n=r.skipChars(n,u);let o=n-h;if(o<3)return!1;const t=r.src.slice(h,n),f=r.src.slice(n,s);if(u===96&&f.indexOf(String.fromCharCode(u))>=0)return!1;if(l)return!0;let k=e,a=!1;for(;k++,!(k>=i||(n=h=r.bMarks[k]+r.tShift[k],s=r.eMarks[k],n<s&&r.sCount[k]<r.blkIndent));)if(r.src.charCodeAt(n)===u&&!(r.sCount[k]-r.blkIndent>=4)&&(n=r.skipChars(n,u),!(n-h<o)&&(n=r.skipSpaces(n),!(n<s)))){a=!0;break}o=r.sCount[e],r.line=k+(a?1:0);const p=r.push("fence","code",0);return p.info=f,p.content=r.getLines(e+1,k,o,!0),p.markup=t,p.map=[e,r.line],!0}function blockquote(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];const u=r.lineMax;if(r.sCount[e]-r.blkIndent>=4||r.src.charCodeAt(n)!==62)return!1;if(l)return!0;const h=[],o=[],t=[],f=[],k=r.md.block.ruler.getRules("blockquote"),a=r.parentType;r.parentType="blockquote";let p=!1,c;for(c=e;c<i;c++){const d=r.sCount[c]<r.blkIndent;if(n=r.bMarks[c]+r.tShift[c],s=r.eMarks[c],n>=s)break;if(r.src.charCodeAt(n++)===62&&!d){let _=r.sCount[c]+1,b,C;r.src.charCodeAt(n)===32?(n++,_++,C=!1,b=!0):r.src.charCodeAt(n)===9?(b=!0,(r.bsCount[c]+_)%4===3?(n++,_++,C=!1):C=!0):b=!1;let g=_;for(h.push(r.bMarks[c]),r.bMarks[c]=n;n<s;){const y=r.src.charCodeAt(n);if(isSpace(y))y===9?g+=4-(g+r.bsCount[c]+(C?1:0))%4:g++;else break;n++}p=n>=s,o.push(r.bsCount[c]),r.bsCount[c]=r.sCount[c]+1+(b?1:0),t.push(r.sCount[c]),r.sCount[c]=g-_,f.push(r.tShift[c]),r.tShift[c]=n-r.bMarks[c];continue}if(p)break;let m=!1;for(let _=0,b=k.length;_<b;_++)if(k[_](r,c,i,!0)){m=!0;break}if(m){r.lineMax=c,r.blkIndent!==0&&(h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]-=r.blkIndent);break}h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]=-1}const A=r.blkIndent;r.blkIndent=0;const S=r.push("blockquote_open","blockquote",1);S.markup=">";const I=[e,0];S.map=I,r.md.block.tokenize(r,e,c);const x=r.push("blockquote_close","blockquote",-1);x.markup=">",r.lineMax=u,r.parentType=a,I[1]=r.line;for(let d=0;d<f.length;d++)r.bMarks[d+e]=h[d],r.tShift[d+e]=f[d],r.sCount[d+e]=t[d],r.bsCount[d+e]=o[d];return r.blkIndent=A,!0}function hr(r,e,i,l){const n=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let s=r.bMarks[e]+r.tShift[e];const u=r.src.charCodeAt(s++);if(u!==42&&u!==45&&u!==95)return!1;let h=1;for(;s<n;){const t=r.src.charCodeAt(s++);if(t!==u&&!isSpace(t))return!1;t===u&&h++}if(h<3)return!1;if(l)return!0;r.line=e+1;const o=r.push("hr","hr",0);return o.map=[e,r.line],o.markup=Array(h+1).join(String.fromCharCode(u)),!0}function skipBulletListMarker(r,e){const i=r.eMarks[e];let l=r.bMarks[e]+r.tShift[e];const n=r.src.charCodeAt(l++);return n!==42&&n!==45&&n!==43||l<i&&!isSpace(r.src.charCodeAt(l))?-1:l}function skipOrderedListMarker(r,e){const i=r.bMarks[e]+r.tShift[e],l=r.eMarks[e];let n=i;if(n+1>=l)return-1;let s=r.src.charCodeAt(n++);if(s<48||s>57)return-1;for(;;){if(n>=l)return-1;if(s=r.src.charCodeAt(n++),s>=48&&s<=57){if(n-i>=10)return-1;continue}if(s===41||s===46)break;return-1}return n<l&&(s=r.src.charCodeAt(n),!isSpace(s))?-1:n}function markTightParagraphs(r,e){const i=r.level+2;for(let l=e+2,n=r.tokens.length-2;l<n;l++)r.tokens[l].level===i&&r.tokens[l].type==="paragraph_open"&&(r.tokens[l+2].hidden=!0,r.tokens[l].hidden=!0,l+=2)}function list(r,e,i,l){let n,s,u,h,o=e,t=!0;if(r.sCount[o]-r.blkIndent>=4||r.listIndent>=0&&r.sCount[o]-r.listIndent>=4&&r.sCount[o]<r.blkIndent)return!1;let f=!1;l&&r.parentType==="paragraph"&&r.sCount[o]>=r.blkIndent&&(f=!0);let k,a,p;if((p=skipOrderedListMarker(r,o))>=0){if(k=!0,u=r.bMarks[o]+r.tShift[o],a=Number(r.src.slice(u,p-1)),f&&a!==1)return!1}else if((p=skipBulletListMarker(r,o))>=0)k=!1;else return!1;if(f&&r.skipSpaces(p)>=r.eMarks[o])return!1;if(l)return!0;const c=r.src.charCodeAt(p-1),A=r.tokens.length;k?(h=r.push("ordered_list_open","ol",1),a!==1&&(h.attrs=[["start",a]])):h=r.push("bullet_list_open","ul",1);const S=[o,0];h.map=S,h.markup=String.fromCharCode(c);let I=!1;const x=r.md.block.ruler.getRules("list"),d=r.parentType;for(r.parentType="list";o<i;){s=p,n=r.eMarks[o];const m=r.sCount[o]+p-(r.bMarks[o]+r.tShift[o]);let _=m;for(;s<n;){const M=r.src.charCodeAt(s);if(M===9)_+=4-(_+r.bsCount[o])%4;else if(M===32)_++;else break;s++}const b=s;let C;b>=n?C=1:C=_-m,C>4&&(C=1);const g=m+C;h=r.push("list_item_open","li",1),h.markup=String.fromCharCode(c);const y=[o,0];h.map=y,k&&(h.info=r.src.slice(u,p-1));const E=r.tight,T=r.tShift[o],v=r.sCount[o],q=r.listIndent;if(r.listIndent=r.blkIndent,r.blkIndent=g,r.tight=!0,r.tShift[o]=b-r.bMarks[o],r.sCount[o]=_,b>=n&&r.isEmpty(o+1)?r.line=Math.min(r.line+2,i):r.md.block.tokenize(r,o,i),(!r.tight||I)&&(t=!1),I=r.line-o>1&&r.isEmpty(r.line-1),r.blkIndent=r.listIndent,r.listIndent=q,r.tShift[o]=T,r.sCount[o]=v,r.tight=E,h=r.push("list_item_close","li",-1),h.markup=String.fromCharCode(c),o=r.line,y[1]=o,o>=i||r.sCount[o]<r.blkIndent||r.sCount[o]-r.blkIndent>=4)break;let w=!1;for(let M=0,$=x.length;M<$;M++)if(x[M](r,o,i,!0)){w=!0;break}if(w)break;if(k){if(p=skipOrderedListMarker(r,o),p<0)break;u=r.bMarks[o]+r.tShift[o]}else if(p=skipBulletListMarker(r,o),p<0)break;if(c!==r.src.charCodeAt(p-1))break}return k?h=r.push("ordered_list_close","ol",-1):h=r.push("bullet_list_close","ul",-1),h.markup=String.fromCharCode(c),S[1]=o,r.line=o,r.parentType=d,t&&markTightParagraphs(r,A),!0}function heading(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let u=r.src.charCodeAt(n);if(u!==35||n>=s)return!1;let h=1;for(u=r.src.charCodeAt(++n);u===35&&n<s&&h<=6;)h++,u=r.src.charCodeAt(++n);if(h>6||n<s&&!isSpace(u))return!1;if(l)return!0;s=r.skipSpacesBack(s,n);const o=r.skipCharsBack(s,35,n);o>n&&isSpace(r.src.charCodeAt(o-1))&&(s=o),r.line=e+1;const t=r.push("heading_open",`h${h}`,1);t.markup="########".slice(0,h),t.map=[e,r.line];const f=r.push("inline","",0);f.content=asciiTrim(r.src.slice(n,s)),f.map=[e,r.line],f.children=[];const k=r.push("heading_close",`h${h}`,-1);return k.markup="########".slice(0,h),!0}function lheading(r,e,i){const l=r.md.block.ruler.getRules("paragraph");if(r.sCount[e]-r.blkIndent>=4)return!1;const n=r.parentType;r.parentType="paragraph";let s=0,u,h=e+1;for(;h<i&&!r.isEmpty(h);h++){if(r.sCount[h]-r.blkIndent>3)continue;if(r.sCount[h]>=r.blkIndent){let p=r.bMarks[h]+r.tShift[h];const c=r.eMarks[h];if(p<c&&(u=r.src.charCodeAt(p),(u===45||u===61)&&(p=r.skipChars(p,u),p=r.skipSpaces(p),p>=c))){s=u===61?1:2;break}}if(r.sCount[h]<0)continue;let a=!1;for(let p=0,c=l.length;p<c;p++)if(l[p](r,h,i,!0)){a=!0;break}if(a)break}if(!s)return r.parentType=n,!1;const o=asciiTrim(r.getLines(e,h,r.blkIndent,!1));r.line=h+1;const t=r.push("heading_open",`h${s}`,1);t.markup=String.fromCharCode(u),t.map=[e,r.line];const f=r.push("inline","",0);f.content=o,f.map=[e,r.line-1],f.children=[];const k=r.push("heading_close",`h${s}`,-1);return k.markup=String.fromCharCode(u),r.parentType=n,!0}function paragraph(r,e,i){const l=r.md.block.ruler.getRules("paragraph"),n=r.parentType;let s=e+1;for(r.parentType="paragraph";s<i&&!r.isEmpty(s);s++){if(r.sCount[s]-r.blkIndent>3||r.sCount[s]<0)continue;let t=!1;for(let f=0,k=l.length;f<k;f++)if(l[f](r,s,i,!0)){t=!0;break}if(t)break}const u=asciiTrim(r.getLines(e,s,r.blkIndent,!1));r.line=s;const h=r.push("paragraph_open","p",1);h.map=[e,r.line];const o=r.push("inline","",0);return o.content=u,o.map=[e,r.line],o.children=[],r.push("paragraph_close","p",-1),r.parentType=n,!0}var _rules$1=[["table",null,["paragraph","reference"]],["code",code],["fence",fence,["paragraph","reference","blockquote","list"]],["blockquote",blockquote,["paragraph","reference","blockquote","list"]],["hr",hr,["paragraph","reference","blockquote","list"]],["list",list,["paragraph","reference","blockquote"]],["reference",null],["html_block",null,["paragraph","reference","blockquote"]],["heading",heading,["paragraph","reference","blockquote"]],["lheading",lheading],["paragraph",paragraph]],ParserBlock=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateBlock);for(let r=0;r<_rules$1.length;r++)this.ruler.push(_rules$1[r][0],_rules$1[r][1],{alt:(_rules$1[r][2]||[]).slice()})}tokenize(r,e,i){const l=this.ruler.getRules(""),n=l.length,s=r.md.options.maxNesting;let u=e,h=!1;for(;u<i&&(r.line=u=r.skipEmptyLines(u),!(u>=i||r.sCount[u]<r.blkIndent));){if(r.level>=s){r.line=i;break}const o=r.line;let t=!1;for(let f=0;f<n;f++)if(t=l[f](r,u,i,!1),t){if(o>=r.line)throw new Error("block rule didn't increment state.line");break}if(!t)throw new Error("none of the block rules matched");r.tight=!h,r.isEmpty(r.line-1)&&(h=!0),u=r.line,u<i&&r.isEmpty(u)&&(h=!0,u++,r.line=u)}}parse(r,e,i,l){if(!r)return;const n=new this.State(r,e,i,l);this.tokenize(n,n.line,n.lineMax)}},markdown_it_default={ParserBlock};
// src/sources/dod/markdown.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
const blocksOnly = require_hook_main.once(() => {
	const block = new markdown_it_default.ParserBlock();
	block.ruler.disable([
		"table",
		"reference",
		"html_block"
	]);
	block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
	block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, { alt: ["blockquote"] });
	return {
		block,
		options: { maxNesting: 100 }
	};
});
function blockTokens(text) {
	const tokens = [];
	blocksOnly().block.parse(text, blocksOnly(), {}, tokens);
	return tokens;
}
function comment(state, startLine, endLine, silent) {
	const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
	if (!state.src.startsWith("<!--", start)) return false;
	if (silent) return true;
	const close = state.src.indexOf("-->", start + 2);
	let last = startLine;
	while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
	const end = state.eMarks[last] ?? 0;
	const closed = close >= 0 && close < end;
	const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
	token.map = [startLine, last + 1];
	token.content = state.src.slice(start, end);
	state.line = closed ? last + 1 : state.lineMax;
	return true;
}
function standsApart(line) {
	return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function readLines(text, path) {
	const source = text.split("\n");
	const lines = [];
	const commentsAbove = /* @__PURE__ */ new Map();
	let depth = 0;
	let quotes = 0;
	let item;
	let opener;
	for (const token of blockTokens(text)) {
		const line = (token.map?.[0] ?? 0) + 1;
		const above = lines.at(-1);
		const touchesQuote = !item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1;
		const start = {
			kind: "rule",
			text: "",
			path,
			line,
			depth,
			indent: 0,
			quoted: quotes > 0 || !!touchesQuote
		};
		refuseUnclosed(token, start);
		if (token.tag === "blockquote") quotes += token.nesting;
		else if (token.tag === "li") {
			depth += token.nesting;
			const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : void 0;
			item = token.nesting > 0 ? {
				kind: "item",
				ordinal
			} : void 0;
		} else if (token.type === "hr") lines.push(start);
		else if (token.content !== "") {
			const found = linesOf(token, start, source, commentsAbove);
			if (opener?.type === "heading_open") markHeading(found, opener);
			if (found.length === 0 && above) attachComment(token, depth > 0, above, commentsAbove);
			for (const one of found) lines.push(one === found[0] && one.kind !== "code" ? {
				...one,
				...item
			} : one);
			if (found[0] && found[0].kind !== "code") item = void 0;
		}
		require_hook_main.enforceLimit("dodNesting", depth + quotes, {
			path,
			line
		});
		opener = token;
	}
	return withRows(lines);
}
function linesOf({ type, content, info }, start, source, above) {
	const kind = type === "inline" ? "text" : "code";
	const language = info.trim().split(" ", 1)[0]?.toLowerCase();
	const { path, depth, quoted } = start;
	const lines = [];
	for (const [index, shown] of (kind === "code" ? content : withoutComments(content)).split("\n").entries()) {
		const text = kind === "code" || !shown.includes("<") ? tidy(shown) : tidy(shown).replace(LAYOUT_TAGS, "");
		const line = start.line + index + Number(type === "fence");
		const written = source[line - 1] ?? "";
		const indent = written.search(/\S|$/);
		const comment = [commentsIn(written), above.get(line)].filter(Boolean).join(";");
		if (above.has(line)) above.set(line + 1, above.get(line) ?? "");
		const continues = lines.length > 0;
		if (text !== "") lines.push({
			kind,
			text,
			path,
			line,
			depth,
			quoted,
			indent,
			comment,
			language,
			continues
		});
	}
	return lines;
}
function markHeading(lines, { markup, tag }) {
	const last = lines.at(-1);
	if (!last || last.quoted || markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
	Object.assign(last, {
		kind: "heading",
		level: Number(tag[1]),
		continues: false
	});
}
function attachComment({ content, map }, inItem, above, below) {
	const comment = commentsIn(content).trim();
	if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
	if (inItem || above.line === map?.[0]) above.comment = `${comment};${above.comment ?? ""}`;
	if (!inItem) below.set((map?.[1] ?? 0) + 1, comment);
}
function refuseUnclosed({ type, map, content }, start) {
	if (type === "unclosed_comment") throw malformed("This comment is never closed, so it hides what follows.", "End it with \"-->\".", start);
	if (type === "fence" && map && map[1] - map[0] <= content.replace(/\n$/, "").split("\n").length + 1 && /^#{2,6} /m.test(content)) throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", start);
}
function isDelimiterRow(line) {
	return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text) {
	const cells = splitOutsideCode(text, /(?<!\\)\|/g);
	return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
	let columns;
	return lines.flatMap((line, index) => {
		const piped = line.kind === "text" && line.text.includes("|");
		if (isDelimiterRow(line)) return [];
		if (piped && isDelimiterRow(lines[index + 1])) {
			columns = cellsOf(line.text);
			return [];
		}
		if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
		return [columns ? {
			...line,
			kind: "row",
			cells: cellsOf(line.text),
			columns,
			continues: false
		} : line];
	});
}

// src/sources/dod/access.ts
const ACCESSES = [
	"write",
	"generated",
	"none",
	"read",
	"deny"
];
function closes(ruling) {
	return ruling?.access === "read" || ruling?.access === "deny";
}
function strictest(first, ...others) {
	const rank = (ruling) => ruling ? ACCESSES.indexOf(ruling.access) : -1;
	return others.reduce((most, other) => other && rank(other) > rank(most) ? other : most, first);
}
function anyOf(...alternatives) {
	return `(${alternatives.join("|")})`;
}
const EDIT = anyOf("touch(ed|ing)?|edit(s|ed|ing|able)?|modif(y|ied|ying|ications?)|chang(e|es|ed|ing)|writ(e|es|ten|ing|able)", "updat(e|es|ed|ing)|alter(ed|ing)?|create|add");
const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const BANNED = anyOf("forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted", "untouchable|no go|(deny|block|black) ?list(ed)?");
const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);
const WORDS_OF_REFUSAL = {
	deny: {
		plain: [
			`${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
			`(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
			"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
			"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
			"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
			"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043f\u0440\u0435\u0449\\S+",
			"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\u00e3o|ne pas|\u043d\u0435"
		],
		alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"]
	},
	read: {
		plain: [
			`${NOT}|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed`,
			"only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
			"un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
			"(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
			"(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
			"(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
			"(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
			"n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)"
		],
		alone: ["r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask", "non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed"]
	},
	none: {
		plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
		alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
		title: [
			"examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
			"see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
			"inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval"
		]
	}
};
const UNSPACED_REFUSAL = /\u7981\u6b62|\u4e0d[\u53ef\u8981\u5f97\u5141\u8bb8\u8a31\u80fd\u6539\u4fee]|\u52ff|\u5bfe\u8c61\u5916|\u3057\u306a\u3044|\u306a\u3044$|\u53c2[\u7167\u8003]|\u53ea[\u8bfb\u8b80]|\u8aad\u307f\u53d6\u308a|\uae08\uc9c0|\uc81c\uc678|\ucc38\uace0/;
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER$2 = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER$2})`;
const AFTER = anyOf(`${FILLER$2}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE = "codespan";
const limitsConduct = require_hook_main.once(() => new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`));
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const WRITES$1 = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`);
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;
const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const anyRefusal = require_hook_main.once(() => new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`));
const ENDS_TITLE = `(?! (and |or )?${WRITE}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE}$)( ${AFTER})*${REASON}$`;
const patterns = require_hook_main.once(() => Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
	access,
	title: new RegExp(`(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER$2}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`),
	start: new RegExp(`^(${BEFORE} )*${anyOf(...plain)}(?!\\S)`),
	clause: new RegExp(`^((${BEFORE}|for) )*${anyOf(...plain, ...alone)}${ENDS_CLAUSE}`)
})));
function refusalIn(words, place) {
	const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : void 0;
	if (unspaced !== void 0) return {
		access: "read",
		reason: `it is marked "${unspaced}"`
	};
	if (!anyRefusal().test(words)) return void 0;
	if (place !== "title" && (limitsConduct().test(words) || ALL_BUT.test(words))) return void 0;
	for (const { access, [place]: pattern } of patterns()) {
		const found = pattern.exec(words)?.[0];
		if (found !== void 0) return {
			access,
			reason: `it is marked "${found.replace(/\bn a$/, "N/A")}"`
		};
	}
}
function clausesOf(text) {
	return maskCode(text).replace(/`+/g, ` ${CODE} `).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]\u2014\u2013|\uff08\uff0c\uff1b\uff1a]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE))).filter((words) => words !== "");
}
const LEADING_MARK = new require_hook_main.UnicodePattern({
	"source": "^(?:\\[ ?\\]|[\\p{So}\\p{Extended_Pictographic}\u00d7\u2212\u2298\u2297\u00ac][\\uFE0E\\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\\u200D) {0,2}",
	"flags": "u"
});
const MARK_IN_BOLD = new require_hook_main.UnicodePattern({
	"source": "^(\\*\\*|__)(\\p{So}\\uFE0F?) ?",
	"flags": "u"
});
const ENDING = new require_hook_main.UnicodePattern({
	"source": "[^\\p{L}\\p{N}`~]*$",
	"flags": "u"
});
const YES = /^(?:[\ud83d\udd36-\ud83d\udd39\u25a0-\u25b1\u25b6-\u25bb\u25c6-\u25cf\u25fb-\u25fe\u2798-\u27af\u2705\u2714\u2713\u2611\u2610\u2b1c\u2795\u270f\u270d\ud83d\udcdd\ud83c\udd95\u2728\ud83d\udcc4\ud83d\udcc1\ud83d\udcc2\ud83d\udd27\ud83d\udee0\ud83d\uddd1\ud83d\udfe2\ud83d\udc4d\ud83d\udc49\u27a1+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[\u274c\u274e\u2717\u2718\u2716\u2715\u2612\ud83d\udeab\u26d4\ud83d\uded1\ud83d\udd12\ud83d\udd10\ud83d\udd34\ud83d\udfe5\ud83d\ude45\u270b\ud83d\udc4e\ud83d\udeb7\ud83e\uddca\u2744\u2298]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
function withoutMarks(text) {
	let refusal;
	let rest = text.replace(MARK_IN_BOLD, "$2 $1");
	for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== void 0; mark = LEADING_MARK.exec(rest)?.[0]) {
		const reason = `it is marked "${mark.trim()}"`;
		if (!YES.test(mark)) refusal = strictest(refusal, {
			access: NO.test(mark) ? "deny" : "read",
			reason
		});
		rest = rest.slice(mark.length);
	}
	return {
		rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest,
		refusal
	};
}
function refusingMark(text) {
	const mark = NO.exec(maskCode(text))?.[0];
	return mark === void 0 ? void 0 : withoutMarks(mark).refusal;
}
function rulingOfTitle(title) {
	const clauses = clausesOf(title.slice(-400));
	const words = clauses.join(" ");
	if (/\ballowed generated\b/.test(words)) return { access: "generated" };
	const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
	const rulings = clauses.map((clause, index) => {
		const refusal = refusalIn(clause, "title");
		if (!refusal) return void 0;
		if (index > 0 && (refusal.access === "none" ? WRITES$1.test(clauses[0] ?? "") : limitsConduct().test(clause))) return void 0;
		if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause))) return void 0;
		return restates(clause) || refusal.access === "read" && words.length > 100 ? {
			...refusal,
			access: "none"
		} : refusal;
	});
	const allows = WRITES$1.test(words) || clauses.some(restates);
	return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
	return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
	const { rest, refusal } = withoutMarks(`${description.replace(/^(?:[ *_,;\u2014\u2013\u2190\u2192#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "")} `);
	const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
	const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
	return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text) {
	const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE} do not`, "do not"));
	const refusal = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
	return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal;
}

// src/sources/dod/sections.ts
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
const NAMES = {
	deny: anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`),
	generated: `allowed generated ${PATHS}`,
	scope: anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`, `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`, `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`),
	criteria: "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
	fallback: "(success|done|exit) criteria|done when|definition of done"
};
const KEY_WORDS = {
	deny: new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`),
	generated: /generated/,
	scope: /scope|allow|writable|editable|may|can|to /,
	criteria: /acceptance/,
	fallback: /criteria|done/
};
const BUILT_IN = Object.keys(NAMES).map((kind) => ({
	kind,
	names: new RegExp(`^(${NAMES[kind]})${TAIL}$`)
}));
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING = new require_hook_main.UnicodePattern({
	"source": "^[^\\p{L}\\p{N}]{0,8}(?:(?:section |part |step )?\\d[\\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?",
	"flags": "iu"
});
const SUFFIX_START = new require_hook_main.UnicodePattern({
	"source": "(?<=[\\p{L}\\p{N}][^\\p{L}\\p{N}]{0,4})(?:[(\uff08[{:\uff1a\u2014\u2013]| --? )|$",
	"flags": "u"
});
function splitTitle(title) {
	const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
	const cut = text.search(SUFFIX_START.for(text));
	return {
		name: plainWords(text.slice(0, cut)),
		suffix: text.slice(cut)
	};
}
function sectionNamer(extra) {
	const added = /* @__PURE__ */ new Map();
	for (const kind of [
		"criteria",
		"scope",
		"deny"
	]) for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
	return (title) => {
		const { name, suffix } = splitTitle(title);
		const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
		if (exact) return exact;
		const kind = added.get(name) ?? builtIn(name);
		if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
		const bySuffix = builtIn(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
		return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
	};
}
function rulingOfSuffix(suffix) {
	if (suffix === "" || suffix.includes("`")) return void 0;
	return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|\ud83d\udd12/iu, "")}`);
}
function builtIn(name) {
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE, "")] : [name];
	return BUILT_IN.find(({ kind, names }) => KEY_WORDS[kind].test(name) && forms(kind).some((form) => names.test(form)))?.kind;
}
const QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function holdsPaths(kind) {
	return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
	return kind === "criteria" || kind === "fallback";
}
function readSections(lines, kindOf) {
	const sections = [];
	let headings = [];
	let labelled;
	const open = (kind, title, opener, rest = "") => {
		const first = rest === "" ? [] : [{
			...opener,
			kind: "text",
			text: rest,
			continues: false
		}];
		const { name, suffix } = splitTitle(title);
		const section = {
			kind,
			name,
			ruling: kind === "deny" || kind === "generated" ? { access: kind } : rulingOfSuffix(suffix) ?? { access: "write" },
			opener,
			parent: headings.at(-1)?.heading,
			lines: first
		};
		sections.push(section);
		return section;
	};
	const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
	for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
		if (line.kind === "heading") {
			labelled = void 0;
			headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
			const outer = headings.at(-1);
			if (outer?.section?.name === "") outer.section = void 0;
			const kind = kindOf(line.text);
			const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
			const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind);
			const opens = kind !== void 0 && counts(kind) && !grouping;
			const rest = holdsPaths(kind) ? labelOf(line.text)?.rest : void 0;
			const section = opens ? open(kind, isTitle ? "" : line.text, line, rest) : outer?.section;
			if (!opens) section?.lines.push(line);
			const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
			headings.push({
				heading: line,
				section,
				showsOnly: showsOnly || (outer?.showsOnly ?? false)
			});
			continue;
		}
		const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : void 0;
		if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
		const current = labelled ?? headings.at(-1)?.section;
		const kind = label && kindOf(label.name);
		if (kind && counts(kind) && labelOpens(kind, line, current)) labelled = open(kind, label.name, line, label.rest);
		else current?.lines.push(line);
	}
	return sections;
}
const LATER_LABEL = /(?:[.;\u00b7|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
function withListsApart(line, kindOf) {
	const label = labelOf(line.text);
	if (line.kind !== "text" && line.kind !== "item" || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name))) return line;
	return splitOutsideCode(line.text, LATER_LABEL, ([, name = ""]) => holdsPaths(kindOf(name))).map((text) => ({
		...line,
		text
	}));
}
function labelOpens(kind, line, current) {
	if (line.quoted && kind !== "deny" && kind !== "prose") return false;
	if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
	if (!holdsCriteria(current?.kind) || current?.name === "") return true;
	return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function endsLabelled({ kind, opener, lines }, line, label) {
	if (line.kind === "rule") return true;
	const inList = opener.depth > 0 && !standsApart(opener);
	if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
	if (label !== void 0 && standsApart(line)) {
		const goesOn = kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
		return inList || kind === "prose" || lines.length > 0 && !goesOn;
	}
	const [first] = lines;
	return first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text) && !inList && !line.continues;
}

// src/sources/dod/criteria-list.ts
const ID = new require_hook_main.UnicodePattern({
	"source": "^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\\d{1,4}(?:\\.\\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\\p{L}\\p{N}]|[-./]\\w)",
	"flags": "u"
});
const STARTS_WITH_CAPITAL = new require_hook_main.UnicodePattern({
	"source": "^\\p{Lu}",
	"flags": "u"
});
const SET_OFF = /^(?:$|[*_`\])]|[.:\uff1a]| {0,2}[\u2014\u2013([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:\uff1a]?[*_]{0,2} {0,2}(?:[\u2014\u2013:]|--? )? {0,2}/;
function leadingId(line) {
	const text = withoutMarker(line);
	const [whole, opening = "", id] = ID.exec(text) ?? [];
	if (whole === void 0 || id === void 0) return void 0;
	const after = text.slice(whole.length);
	const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
	const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
	return {
		id,
		series,
		marked: SET_OFF.test(after) || isWellKnown(series),
		rest
	};
}
function isWellKnown(series) {
	return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}
const ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections) {
	const candidates = sections.flatMap(candidatesOf);
	const series = seriesInUse(candidates);
	const identified = candidates.find(({ start }) => start && series.has(start.series));
	return candidates.map((candidate, index) => {
		const { text, line, start } = candidate;
		if (!identified) return {
			id: String(index + 1),
			text,
			line
		};
		if (start && (start.marked || series.has(start.series))) return {
			id: start.id,
			text: start.rest,
			line
		};
		const cause = `The criterion ${quoted$1(text)} has no id, but the one on line ${identified.line} has.`;
		throw malformed(cause, "Give every criterion an id, or indent this one under the criterion that it details.", candidate);
	});
}
function seriesInUse(candidates) {
	const starts = candidates.flatMap(({ start }) => start ?? []);
	const everyOne = starts.length === candidates.length;
	const distinct = new Set(starts.map(({ id }) => id)).size;
	const ids = /* @__PURE__ */ new Map();
	for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
	const isId = ({ series, id, marked }) => {
		const repeats = (ids.get(series)?.size ?? 0) > 1;
		const isFirst = /^\D*0*[01](?!\d)/.test(id);
		if (series === "") return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
		if (isWellKnown(series)) return true;
		if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
		return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
	};
	return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf({ lines, opener }) {
	const top = opener.kind === "item" ? opener.depth : 0;
	const candidates = [];
	let skipBelow;
	let underId = false;
	let ended = false;
	let grouped = false;
	for (const [index, line] of lines.entries()) {
		if (line.kind === "heading") {
			if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
			const candidate = headingCandidate(line, lines[index + 1]);
			if (candidate) candidates.push(candidate);
			skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
			underId = ended = grouped = false;
			continue;
		}
		if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
		if (standsApart(line) && !isBareCheckbox(line)) {
			const label = labelOf(line.text);
			if (!ended && startsParagraphCriterion(line, candidates)) {
				candidates.push(withId(line, textAt(lines, index)));
				underId = true;
			} else if (label && (!line.continues || label.rest === "") && !underId) {
				const isGroup = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
				if (candidates.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup;
				else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, lines[index + 1])));
			}
		} else if (!ended && isOutermost(line, top)) {
			const candidate = withId(line, textAt(lines, index));
			const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
			if (candidate.text !== "" && !isDetail) candidates.push(candidate);
		}
	}
	return candidates;
}
function withId(line, text) {
	return {
		...line,
		text,
		start: leadingId(text)
	};
}
function isOutermost(line, top) {
	return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}
function headingCandidate(heading, next) {
	const firstItem = next?.kind === "item" ? next.text : void 0;
	const inner = leadingId(firstItem ?? "");
	const start = leadingId(heading.text);
	if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
	if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading.text)) return {
		...heading,
		start: void 0
	};
	if (!start) return void 0;
	return (start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1) ? {
		...heading,
		start: {
			...start,
			marked: true
		}
	} : void 0;
}
function startsParagraphCriterion(line, before) {
	const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
	if (!marked || series === "") return false;
	return (!line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || STARTS_WITH_CAPITAL.test(rest)) && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates, next) {
	const last = candidates.at(-1)?.start;
	const start = leadingId(next?.text ?? "");
	return start !== void 0 && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}
function isBareCheckbox({ kind, text, depth }) {
	return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[\u2610\u2611\u2705\u2713\u2714])/u.test(text);
}
function textAt(lines, index) {
	const { cells, text = "" } = lines[index] ?? {};
	const parts = (cells ?? [text]).map(withoutMarker).filter((part) => part !== "");
	if (cells) return parts.join(" \u2014 ");
	for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
		const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
		if (standsApart(next) && startsAnew) break;
		parts.push(next.text);
	}
	return parts.join(" ").trim();
}

// src/sources/dod/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = new require_hook_main.UnicodePattern({
	"source": "\\p{L}",
	"flags": "u"
});
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path) {
	const criteria = [
		kiro(sections),
		openSpec(lines, sections),
		specKit(lines, sections)
	].find(({ length }) => length > 0) ?? generalCriteria(sections, path);
	require_hook_main.enforceLimit("criteria", criteria.length, { path });
	const lineOfKey = /* @__PURE__ */ new Map();
	for (const { id, text, line } of criteria) {
		if (isPlaceholder(text)) throw unfilled(text, {
			path,
			line
		});
		const earlier = lineOfKey.get(criterionKey(id));
		const cure = "Give each criterion its own id.";
		if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, {
			path,
			line
		});
		lineOfKey.set(criterionKey(id), line);
	}
	return criteria;
}
function generalCriteria(sections, path) {
	const firstChoice = sections.filter(({ kind }) => kind === "criteria");
	const fallbacks = sections.filter(({ kind }) => kind === "fallback");
	refuseSeveralTasks(sections);
	const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
	for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
		const criteria = criteriaOf(choice);
		if (criteria.length > 0) return criteria;
	}
	const section = firstChoice[0] ?? fallbacks.find(({ name }) => name !== "");
	throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, {
		path,
		line: 1
	});
}
function refuseSeveralTasks(sections) {
	const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
	const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
	const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
	if (!first || !second) return;
	const cause = `The file holds several tasks: ${quoted$1(second.name)} is also on line ${first.opener.line}.`;
	throw malformed(cause, "Put each task in a file of its own.", second.opener);
}
function firstRepeat(sections) {
	const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
	const again = sections.find(({ name, opener, parent }) => ![opener, parent].includes(firsts.get(name)?.opener));
	return again && [firsts.get(again.name) ?? again, again];
}
function underTwoTasks(pair = []) {
	const [first, second] = pair.map(({ parent }) => parent);
	if (!first || !second || first === second || first.level !== second.level) return false;
	return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noList({ name, opener, lines }) {
	const cure = "Write each criterion as a bullet: \"- Given \u2026, When \u2026, Then \u2026\".";
	const prose = lines.find(({ kind }) => kind === "text" || kind === "code");
	if (!prose) return malformed(`The section ${quoted$1(name)} lists no criteria.`, cure, opener);
	if (isPlaceholder(prose.text)) return unfilled(prose.text, prose);
	return malformed(`The criteria are a ${prose.kind === "code" ? "code block" : "paragraph"}, not a list.`, cure, prose);
}
function kiro(sections) {
	const lists = sections.flatMap(({ kind, parent, lines }) => {
		const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
		return kind === "criteria" && requirement !== void 0 ? {
			lines,
			criteria: kiroItems(lines, requirement)
		} : [];
	});
	const criteria = lists.flatMap((list) => list.criteria);
	const unread = lists.flatMap((list) => list.criteria[0] ? [] : list.lines).find(({ kind }) => kind !== "rule");
	if (criteria.length === 0 || !unread) return criteria;
	throw malformed("This requirement's criteria are not a list.", "Number each criterion, as under the other requirements: \"1. WHEN \u2026 THEN \u2026\".", unread);
}
function kiroItems(source, requirement) {
	const lines = source.map((line) => {
		const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
		if (marker === void 0 || own !== requirement || !standsApart(line)) return line;
		return {
			...line,
			kind: "item",
			depth: 1,
			ordinal: Number(ordinal),
			text: line.text.slice(marker.length)
		};
	});
	let number = 0;
	return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
		if (kind !== "item" || depth !== 1) return [];
		number = Math.max(number + 1, ordinal ?? 0);
		return {
			id: `${requirement}.${number}`,
			text: textAt(lines, index),
			line
		};
	});
}
function openSpec(lines, sections) {
	if (hasOwnCriteria(sections)) return [];
	return lines.filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text)).map(({ text, line }, index) => ({
		id: `${index + 1}`,
		text: unwrapped(text.replace(/^\w+:/, "")),
		line
	}));
}
function specKit(lines, sections) {
	const criteria = [];
	const ids = /* @__PURE__ */ new Set();
	let listLevel = 1e400;
	let fromTemplate = false;
	for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
		const name = kind === "heading" ? splitTitle(text).name : "";
		fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
		if (kind === "heading" && level <= listLevel) listLevel = SPEC_KIT_LIST.test(name) ? level : 1e400;
		const isOutermost = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
		const isProse = kind === "text" && !text.startsWith("**") && (continues === true || !/^\S+:/.test(text));
		if (listLevel === 1e400 || !isOutermost || isProse) continue;
		const { id = "" } = leadingId(cells?.find((cell) => LETTER.test(cell)) ?? text) ?? {};
		if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || cells && ids.has(id)) continue;
		ids.add(id);
		const written = textAt(lines, index);
		const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
		criteria.push({
			id,
			text: leadingId(fromId)?.rest ?? "",
			line
		});
	}
	return criteria.some(({ id }) => id.startsWith("FR")) && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
	return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}
const TYPED_BULLET = /^(?:[-\u2013\u2014+\u00b7\u2023\u30fb\u25cb\u25a0\u25a1\u2192]|\* |\(?\w{1,2}\) )\s?/;
function unreadCriteria(lines, sections, criteria) {
	const read = new Set(criteria.map(({ line }) => line));
	const keys = new Set(criteria.map(({ id }) => criterionKey(id)));
	const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name) => name !== ""));
	const unread = /* @__PURE__ */ new Map();
	const note = ({ text, line }, reason) => {
		if (!read.has(line)) unread.set(line, {
			section: "criteria",
			text,
			line,
			reason
		});
	};
	for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
		const isUsed = section.lines.some(({ line }) => read.has(line));
		let owner;
		for (const line of section.lines) {
			const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
			if (owner && !describes(line, owner)) owner = void 0;
			if (read.has(line.line)) owner = line;
			else if (owner ? isStray : startsStatement(line, isStray)) note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
		}
	}
	for (const line of lines) {
		const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
		if (start && !keys.has(criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR"))) note(line, `${start.id} stands outside the list of criteria`);
	}
	return [...unread.values()];
}
function describes(line, owner) {
	if (owner.kind === "heading") return (line.level ?? 1e400) > (owner.level ?? 0);
	if (owner.kind === "text") return line.kind !== "heading";
	return line.depth > owner.depth || line.kind !== "item" && line.depth > 0 && line.depth === owner.depth;
}
function startsStatement({ kind, text, depth, continues }, isStray) {
	if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text) || !continues;
	if (kind === "item") return depth <= 1;
	const leadsIn = labelOf(text)?.rest === "" || text.endsWith(":");
	return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}

// src/sources/dod/paths.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201c']([^"\u201d'`]{1,1000})["\u201d'])\1/y;
const BARE = new require_hook_main.UnicodePattern({
	"source": "(?:\\{[^{}]{0,1000}\\}|[^ ,;`\u00b7\u3001\uff0c\uff08\u2014\u2013\\p{So}]|(?<=\\*)\\p{So})+",
	"flags": "uy"
});
const JOINER = /(?: {0,2}[,;\u00b7\u3001\uff0c] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00b7\u3001] | and )/y;
const NOTE_START = new require_hook_main.UnicodePattern({
	"source": "^(?: {0,2}(?:$|[\u2014\u2013(\uff08[:\uff1a,;#\u00a7\u2190\u2192\\p{So}]|\\.(?: |$)|[*_]{1,2}\\(|\\/\\/|<-|->|=>|--? )| {2})",
	"flags": "u"
});
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PATH_SYNTAX = new require_hook_main.UnicodePattern({
	"source": "[/\\\\*]|\\.[\\p{L}{]",
	"flags": "u"
});
const STRAY_EMPHASIS = new require_hook_main.UnicodePattern({
	"source": "^\\*{1,2}\\p{L}+$|^\\*\\*\\p{L}[\\w-]*$|^\\p{L}+\\*\\*$|^\\*{3}|\\p{So}",
	"flags": "u"
});
const PART_OF_NAME = new require_hook_main.UnicodePattern({
	"source": "[\\p{L}\\p{N}*]",
	"flags": "u"
});
const STARTS_AS_PATH = new require_hook_main.UnicodePattern({
	"source": "^[^.].*\\/|^\\p{Lu}",
	"flags": "u"
});
function looksLikePath(text) {
	return PATH_SYNTAX.test(text) || FILES_WITHOUT_EXTENSION.test(text);
}
function isUnmistakablePath(text) {
	return /\/$|\*|^\.[\w/]/.test(text) || text.includes("/") && /\.\w{1,10}$/.test(text);
}
function mayHoldOtherPaths(path) {
	if (path === void 0) return false;
	return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILES_WITHOUT_EXTENSION.test(path));
}
function leadingPaths(text) {
	const paths = [];
	let innerNotes = "";
	let end = 0;
	let at = 0;
	for (let word = wordAt(text, at); word; word = wordAt(text, at)) {
		const found = pathsIn(word, text.slice(word.end, word.end + 8), paths.length === 0);
		if (found.length === 0) break;
		for (const path of found) paths.push(path);
		innerNotes += at > end && text.slice(end, at).includes("(") ? text.slice(end, at) : "";
		end = word.end;
		const next = matchEnd(JOINER, text, matchEnd(SHORT_NOTE, text, end) ?? end);
		if (next === void 0) break;
		at = next;
	}
	const note = text.slice(end);
	return {
		paths,
		note: (note + innerNotes).trim(),
		length: end,
		runsOn: !NOTE_START.test(note)
	};
}
function matchEnd(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : void 0;
}
function wordAt(text, at) {
	DELIMITED.lastIndex = at;
	const match = DELIMITED.exec(text);
	const inner = match?.[3] ?? match?.[4] ?? match?.[5];
	if (inner) return {
		text: inner.trim(),
		end: DELIMITED.lastIndex,
		form: inner === match?.[3] ? "code" : "quoted"
	};
	const end = matchEnd(BARE.for(text), text, at);
	if (end === void 0) return void 0;
	const written = text.slice(at, end).replace(/(?<![.:\uff1a\u3002])[.:\uff1a\u3002]+$/, "");
	const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
	return {
		text: (/^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word)?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, ""),
		end: at + word.length,
		form: "bare"
	};
}
function pathsIn({ text, form }, following, first) {
	const delimited = form !== "bare";
	const setOff = NOTE_START.test(following);
	const paths = (delimited && !text.includes("{") ? text.split(/, /) : [text]).map((part) => part.replace(/(?:::[\w:.]{1,200}|:L?\d[\d,L\u2013-]{0,40}|#L\d[\dL-]{0,20})$/, ""));
	const isPath = (path) => {
		if (!couldBePath(path, delimited)) return false;
		if (delimited) return looksLikePath(path) || form === "code" && (setOff || following.startsWith(" and `"));
		if (looksLikePath(path)) return setOff || isUnmistakablePath(path) || /^ (?:and|or|&) /.test(following);
		return first && /^!?[a-z_][\w-]*$/.test(path) && /^(?:$| {1,2}(?:[\u2014\u2013(#]|--? ))/.test(following);
	};
	return paths.every(isPath) ? paths : [];
}
function couldBePath(text, delimited) {
	if (text === "" || NOT_PATHS.test(text) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|\u2026/.test(text)) return false;
	if (!delimited) return !STRAY_EMPHASIS.test(text) && !/^\([^)]*$|^\([^/]*\)$/.test(text) && PART_OF_NAME.test(text);
	const [start = ""] = text.split(" ", 1);
	const startsAsPath = STARTS_AS_PATH.test(start) && !text.includes(" -");
	return start === text || startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text);
}

// src/sources/dod/entries.ts
const DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf(lines) {
	const joined = [];
	let previous = "";
	let openBrackets = 0;
	for (const line of lines) {
		const last = joined.at(-1);
		if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
			last.text += ` ${line.text}`;
			if (line.comment) last.comment = `${line.comment};${last.comment ?? ""}`;
		} else {
			const marker = line.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : line.kind === "code" ? /^[-*+] +/ : "";
			joined.push({
				...line,
				text: line.text.replace(marker, ""),
				depth: standsApart(line) ? 0 : line.depth
			});
			openBrackets = 0;
		}
		previous = line.text;
		const masked = maskCode(line.text);
		openBrackets += masked.split("(").length - masked.split(")").length;
	}
	const entries = joined.flatMap(entriesIn).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
	for (const [index, entry] of entries.entries()) {
		const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
		entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
		if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
	}
	return entries;
}
function refusalBelow(entry, next) {
	if (!(next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0) || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
	return /[,;:(\u2014]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function isComment({ kind, text }) {
	return kind === "code" && /^(?:#|\/\/)/.test(text);
}
function wraps(entry, previous, line) {
	const label = labelOf(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = read(previous).paths.length > 0;
	if (labelOf(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function read(text) {
	const { rest, refusal: mark } = withoutMarks(text);
	const direct = describedPaths(rest, mark);
	const label = labelOf(rest);
	const isLabel = direct.paths.some(looksLikePath) ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "") : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
	if (direct.paths.length > 0 && !isLabel) return direct;
	const verb = VERB.exec(rest)?.[0];
	const afterVerb = verb === void 0 ? void 0 : describedPaths(rest.slice(verb.length), mark, verb);
	if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
	if (!label) return direct;
	const listed = withoutMarks(label.rest);
	const run = describedPaths(listed.rest, listed.refusal, label.name);
	const refusingMark = mark?.access === "deny" ? mark : void 0;
	const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
	return {
		...run,
		paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [],
		stated
	};
}
function describedPaths(text, mark, label) {
	let run = leadingPaths(text);
	const arrow = /^(?:\u2192|->|=>|to) /.exec(run.note)?.[0];
	if (arrow !== void 0 && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
		const target = leadingPaths(run.note.slice(arrow.length));
		if (target.paths.some(looksLikePath)) run = {
			...target,
			paths: [...run.paths, ...target.paths]
		};
	}
	const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
	return {
		...run,
		label,
		refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description))
	};
}
function rulingOfLabel(name) {
	return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? void 0 : {
		access: "none",
		reason: "its label is a sentence that does not speak of writing"
	});
}
const PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;
function entriesIn(row) {
	if (!row.cells) return [{
		...row,
		...read(isComment(row) ? "" : row.text)
	}];
	const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
	const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
	const readings = cells.map(read);
	const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
	const titled = titles.map((title) => PATH_COLUMN.test(plainWords(title)));
	const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
	const unfilled = titled.includes(true) ? titled.indexOf(true) : holdsPaths.slice(0, 2).indexOf(true);
	const column = filled >= 0 ? filled : Math.max(0, unfilled);
	const others = cells.filter((_, index) => index !== column);
	return readings.flatMap((reading, index) => {
		const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
		const text = cells[index] ?? "";
		if (index !== column) return holdsPaths[index] && closes(stated) ? {
			...row,
			...reading,
			text,
			stated
		} : [];
		const said = cells.map((cell, at) => at === column ? void 0 : refusalOfCell(cell, titles[at] ?? ""));
		const withOthers = (first) => [first, ...others].join(" \u2014 ");
		const refusal = strictest(reading.refusal, ...said);
		return {
			...row,
			...reading,
			text: withOthers(text),
			note: withOthers(reading.note),
			stated,
			refusal
		};
	});
}
function refusalOfCell(cell, title) {
	const name = plainWords(title);
	const { rest, refusal: mark } = withoutMarks(`${cell} `);
	const words = plainWords(rest);
	const isNo = /^(?:no?|n a|false)$/.test(words) || words === "" && mark !== void 0;
	const isBlank = words === "" && rest.trim() === cell;
	const reason = `its cell under ${quoted$1(title)} is ${quoted$1(cell)}`;
	if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words)) return isBlank || isNo && (words !== "" || /[\u274c\u2717\u2718]/u.test(cell)) ? void 0 : {
		access: "read",
		reason
	};
	if (FLAG_COLUMN.test(name) ? isNo || isBlank : MODE_COLUMN.test(name) && /^(?:r|read|none)$/.test(words)) return {
		access: "read",
		reason
	};
	if (isNo && FACT_COLUMN.test(name)) return void 0;
	const mode = MODE_COLUMN.test(name) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : void 0;
	return strictest(refusalOfDescription(cell), mode?.access === "write" ? void 0 : mode);
}

// src/sources/dod/context.ts
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED = {
	access: "none",
	reason: "it stands in a deny list"
};
function enter(open, entry, next) {
	const closeFrom = (rank) => {
		while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
	};
	const rank = rankOf(entry, next);
	closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
	const peer = open.at(-1);
	if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();
	const outer = open.at(-1) ?? {
		rank,
		ruling: { access: "none" }
	};
	const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
	const ruling = outer.ruling.access === "deny" && EXCEPTION.test(title) ? LIFTED : strictest(outer.ruling, entry.stated);
	const context = {
		...outer,
		rank,
		ruling
	};
	const opened = contextUnder(entry, context);
	if (opened && opened.detailOf === void 0) closeFrom(rank);
	if (opened) open.push(opened);
	return context;
}
function rankOf(entry, next) {
	const { kind, level = 1, depth, indent } = entry;
	if (kind === "heading") return level;
	if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : 100 + indent;
	if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry)) return PARAGRAPH_RANK;
	return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || kind === "text" && depth > 0);
}
function isCodeLabel(entry) {
	return isComment(entry) ? rulingOfTitle(entry.text) !== void 0 : /^[\w -]+:$/.test(entry.text);
}
function opensGroup({ text, paths }) {
	return paths.length === 0 && (labelOf(text)?.rest === "" || /[:\uff1a][*_]{0,2}$/.test(text.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
	if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
	const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
	if (label === void 0) return true;
	const stated = rulingOfTitle(label);
	if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
	return ruling.reason !== void 0 && stated === void 0;
}
function contextUnder(entry, context) {
	const { kind, text, line, stated } = entry;
	const [path] = entry.paths;
	const under = (ruling) => {
		const strict = strictest(context.ruling, ruling);
		const isOwn = strict.reason !== void 0 && (strict === ruling || strict === stated);
		return {
			...context,
			ruling: isOwn ? {
				...strict,
				reason: `${strict.reason} on line ${line}`
			} : strict
		};
	};
	if (context.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
		const isAside = /^notes?$/i.test(entry.label ?? "");
		if (stated?.access === "deny" || stated?.reason !== void 0 && path !== void 0 && !isAside) return under(stated);
		if (path !== void 0) return text.endsWith(":") ? {
			...context,
			detailOf: path
		} : void 0;
		const ruling = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && context.ruling.access !== "deny" ? rulingOfTitle(text) : void 0;
		return ruling?.reason === void 0 ? void 0 : under(ruling);
	}
	if (path !== void 0) return {
		...context,
		detailOf: context.detailOf ?? path
	};
	if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(context.detailOf))) return {
		...under(stated),
		detailOf: void 0,
		folder: folderIn(text) ?? context.folder
	};
	if (context.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
	return {
		...under(kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text)),
		folder: folderIn(text) ?? context.folder
	};
}
function folderIn(label) {
	const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
	return leadingPaths(folder?.[0] ?? "").paths[0];
}

// src/sources/dod/denials.ts
const WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const PROHIBITION = new RegExp(`\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}${EDIT}(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?${WHOLE_FILES}$`);
const BARE_OBJECT = new RegExp(`^(?: |(?: ${EDIT}| leave| nothing)?${WHOLE_FILES})$`);
const TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
const CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
const WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
const POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
const CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[\u2014\u2013] ?| --? | # /g;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 4e3;
function deniedByEntry(text, access) {
	const [head = "", ...notes] = splitOutsideCode(text, CLAUSE_END);
	const found = mentions(head);
	const isAboutPart = found[0] !== void 0 && PROHIBITION.test(found[0].lead) && !isWholeObject(found[0]);
	const named = found.flatMap(({ lead, ...run }) => {
		if (/^['\u2019]s/.test(run.note) || POINTER.test(lead)) return [];
		if (PROHIBITION.test(lead) || BARE_OBJECT.test(` ${lead}`)) return denying(run.paths, isWholeObject(run) ? access : "prose");
		if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
		if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
		const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
		return denying(run.paths.filter((path) => isPlace || isUnmistakablePath(path) || !path.includes("/")));
	});
	const [, ...others] = splitOutsideCode(splitOutsideCode(text, /[\u2014\u2013(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
	const listed = others.flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []);
	return [
		...named,
		...notes.flatMap((note) => deniedBySentences(note)),
		...denying(listed)
	];
}
function denying(paths, strength = "prose") {
	return paths.map((path) => ({
		path,
		strength
	}));
}
function isWholeObject({ runsOn, note }) {
	return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text, isEntry = false) {
	const clauses = splitOutsideCode(text, CLAUSE_END);
	return clauses.flatMap((clause, clauseIndex) => mentions(clause).flatMap(({ lead, ...run }, index) => {
		const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
		const isObject = (isEntry && index === 0 && closes(refusalOfClauses(opening ?? "")) || PROHIBITION.test(lead)) && isWholeObject(run);
		const isSubject = BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
		return isObject || isSubject ? denying(run.paths) : [];
	}));
}
function mentions(clause) {
	const masked = maskCode(clause);
	const found = [];
	let from = 0;
	let readTo = 0;
	for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
		if (index < readTo) continue;
		if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
		if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
		const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
		const paths = run.paths.filter((path) => looksLikePath(path) || index === 0);
		readTo = index + run.length;
		if (paths.length === 0) continue;
		const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
		const words = plainWords(gap);
		if (TURN.test(words)) break;
		const previous = found.at(-1);
		const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
		found.push({
			...run,
			paths,
			lead: goesOn ? previous.lead : words,
			inCode: word.startsWith("`")
		});
		from = readTo;
	}
	return found;
}

// src/sources/dod/doubts.ts
const CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
const CURES = {
	placeholder: "Write the real path, or * for a part of it that is not known yet.",
	comment: "Start it on a line of its own.",
	choice: "List each path that may change, or only the one.",
	exception: "List the paths themselves, or put each exception on a line of its own with \"!\" before it: `!src/gen/**`.",
	tree: "Write each path in full from the repository's root, one on each line."
};
function refuseDoubtful(entry, granting) {
	const { text, paths, note, label } = entry;
	const placeholder = leadingPlaceholder(withoutMarker(text)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf(text)?.rest ?? "")) ?? paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
	if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
	const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
	if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath)) throw malformed(`${quoted$1(text)} offers a choice of paths.`, CURES.choice, entry);
	const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
	const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
	const words = maskCode(note);
	if (wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart)) || granting && isException(text)) throw malformed(`${quoted$1(text)} makes an exception in words.`, CURES.exception, entry);
}
function refuseOpenComment(entry) {
	if (maskCode(entry.text).includes("<!--")) throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}
function isException(text) {
	return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text);
}
function refuseTree(entry, parent) {
	const { kind, text, label, runsOn, paths } = entry;
	if (mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0 && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!")) || /^(?:[\u2502\u251c\u2514\u2523\u2517\u2503]|[|`+\\]-- )/.test(text)) throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}

// src/sources/dod/path-lists.ts
function readPathLists(declared, sections) {
	const reader = new ListReader();
	for (const entry of declared) {
		if (leadingPlaceholder(entry.text) !== void 0) throw unfilled(entry.text, entry);
		reader.add(entry.list, entry.text, entry);
	}
	for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
	return reader.finish();
}
var ListReader = class {
	#lists = {
		scope: [],
		deny: [],
		generated: [],
		inertLines: []
	};
	#strengths = /* @__PURE__ */ new Map();
	#alternatives = 0;
	add(list, text, { path, line }) {
		const pattern = require_hook_main.parsePattern(text, {
			path,
			line
		});
		require_hook_main.enforceLimit("patterns", this.#alternatives += pattern.alternatives.length, {
			path,
			line
		});
		this.#lists[list].push(pattern);
		return pattern;
	}
	read({ kind, opener, lines, ruling }) {
		const open = [{
			rank: 0,
			ruling
		}];
		const entries = entriesOf(lines);
		let afterList = false;
		for (const [index, entry] of entries.entries()) {
			const { line, text, paths } = entry;
			const context = enter(open, entry, entries[index + 1]);
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text)?.rest === "");
			afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
			if (isComment(entry)) continue;
			if (context.ruling.access === "write" || context.ruling.access === "deny") refuseTree(entry, context.detailOf);
			const listed = isListed(line === opener.line ? {
				...entry,
				kind: "item"
			} : entry, afterList);
			if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
			const reason = closes(context.ruling) ? this.#readClosed(entry, context, isGroupName) : this.#readOpen(entry, context, listed);
			const isDetail = context.detailOf !== void 0 && !paths.some(looksLikePath);
			const section = kind === "deny" ? "deny" : "scope";
			if (reason !== void 0 && !isGroupName && !isDetail) this.#lists.inertLines.push({
				section,
				text,
				line,
				reason
			});
		}
	}
	#readOpen(entry, { ruling, detailOf, folder = "" }, listed) {
		const { text, paths, refusal } = entry;
		const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
		const reason = strictest(ruling, paths.length > 0 ? refusal : void 0).reason ?? (entry.quoted ? "it is quoted" : void 0) ?? (listed ? void 0 : "it is a sentence, not an entry") ?? (detailOf === void 0 ? void 0 : `it only describes ${detailOf}`);
		if (reason === void 0 || ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text)) refuseDoubtful(entry, true);
		const isRooted = paths.every((path) => path.startsWith(folder));
		const granted = reason === void 0 && isRooted || isExclusion ? paths : [];
		for (const path of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path, entry);
		const strength = refusal?.access === "deny" && detailOf === void 0 && paths.length === 1 ? "refused" : "read";
		const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
		const denied = within(folder, detailOf === void 0 ? closed : closed.filter(looksLikePath));
		const inWords = deniedBySentences(granted.length > 0 ? entry.note : text, paths.length === 0);
		this.#deny([...denying(denied, strength), ...inWords], entry);
		if (granted.length > 0) return void 0;
		return paths.length === 0 ? "it does not start with a path" : reason ?? `its path does not start with ${folder}`;
	}
	#readClosed(entry, { ruling, detailOf, folder = "" }, isGroupName) {
		const { text, paths, stated } = entry;
		const isListedPath = !entry.runsOn && (entry.label === void 0 || closes(stated) || ruling.reason !== void 0);
		if (detailOf !== void 0 && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
			this.#deny(deniedBySentences(text), entry);
			return;
		}
		if (ruling.access === "deny") refuseDoubtful(entry, false);
		if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return void 0;
		const strength = detailOf === void 0 || closes(stated) ? ruling.access : "prose";
		const listed = isListedPath ? within(folder, paths) : [];
		const named = deniedByEntry(withoutMarker(closes(stated) && labelOf(text)?.rest || text), ruling.access);
		this.#deny([...denying(listed, strength), ...named], entry);
		return ruling.reason ?? (listed.length + named.length > 0 ? void 0 : "it names no whole file or folder");
	}
	#deny(denials, entry) {
		const seen = /* @__PURE__ */ new Set();
		for (const { path, strength } of denials) {
			if (seen.has(path) || strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path)) continue;
			seen.add(path);
			this.#strengths.set(this.add("deny", path, entry), strength);
		}
	}
	finish() {
		const { scope, deny, inertLines } = this.#lists;
		const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
		const granted = granting.flatMap(({ alternatives }) => alternatives);
		const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
		const folders = /* @__PURE__ */ new Set();
		for (let folder of granted.map(require_hook_main.literalPrefix)) for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))) folders.add(folder);
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			return folders.has(path) && (strength === "prose" || !(matcher ??= new require_hook_main.Matcher(granting)).matches(`${path}/_`));
		};
		const isKept = (pattern) => !pattern.alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
		for (const { text, line = 1 } of deny.filter((pattern) => !isKept(pattern))) inertLines.push({
			section: "deny",
			text,
			line,
			reason: "the scope lists it, or a path in it"
		});
		return {
			...this.#lists,
			deny: deny.filter(isKept)
		};
	}
};
function within(folder, paths) {
	return paths.flatMap((path) => path.startsWith(folder) ? path : [path, folder + path]);
}
const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON = /^(?:\([^()]*\) )?(?:['\u2019]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function isListed({ kind, text, language = "", paths, runsOn, note, label }, afterList) {
	if (kind === "code" && !LIST_LANGUAGE.test(language)) return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
	if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
	if (paths.length === 0 || kind !== "text" || label !== void 0) return true;
	if (afterList) return !runsOn && !/[.!]$/.test(text);
	return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

// src/sources/dod/task-names.ts
const DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const INDENT = "[ \\t>]*(?:[-*+] +|\\d+[.)] +)?";
const FENCE_OR_COMMENT = new RegExp(`${`^${INDENT}(\`{3,200}(?!.*\`)|~{3,200})[^]*?(?:\\n${INDENT}\\1[\`~]*[ \\t]*$|(?![^]))`}|^[ \\t]*<!(?=--)[^]*?(?:-->|(?![^]))`, "gm");
const CRITERIA_TITLE = /^[#*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
const OUTER_LINE = /^(?: {0,3}> ?){0,3}(?: ?(?:[-*+]|\d+[.)])[ \t]+| {0,3})(?![-*+] )(\S.*)/;
function readTaskNames(text) {
	const end = text.indexOf("\n## ");
	const names = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
	return names.title && (names.task || !/task/i.test(text.slice(end))) ? names : namesIn(text);
}
function namesIn(text) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	let task = declaredTask(frontMatter);
	let title;
	let inCriteria = false;
	const lines = body.replace(FENCE_OR_COMMENT, lineBreaksOf).split("\n");
	for (let index = 0; index < lines.length && !(title && task); index++) {
		const previous = lines[index - 1] ?? "";
		const line = lines[index] = withoutComments(lines[index] ?? "");
		if (line === "" || /^[|: ]*-[-|: ]*\|/.test(lines[index + 1]?.slice(0, 200) ?? "")) continue;
		const level = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line)?.[1]?.length;
		if (level === 1) title ??= titleIn(line.trim().slice(1));
		else if (/^ {0,3}=+\s*$/.test(line) && /^[^\s#>|-]/.test(previous)) title ??= titleIn(previous);
		if (CRITERIA_TITLE.test(line)) inCriteria = level !== 1;
		else if (level !== void 0) inCriteria &&= level > 2;
		else if (/task/i.test(line) && !(inCriteria && (previous.trim() !== "" || /^\W /.test(line)))) task ??= taskIn(line);
	}
	return {
		task,
		title
	};
}
function declaredTask(frontMatter) {
	const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
	const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
	return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || void 0;
}
function titleIn(heading) {
	const text = tidy(heading).replace(/ #+$/, "");
	const label = labelOf(text);
	return label?.name.toLowerCase() === "task" && label.rest || text.trim() || void 0;
}
function taskIn(line) {
	const text = OUTER_LINE.exec(line)?.[1]?.trim() ?? "";
	const [beforePipe, name = "", value = ""] = text.split("|", 3);
	return fieldIn(beforePipe === "" ? `${name.trim()}: ${value.trim()}` : text, "task").map(unwrapped).find((task) => task !== "");
}

// src/sources/dod/read.ts
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;
function readDod(text, path, headings) {
	const { lines, sections, tiers, declared } = readOutline(text, path, headings);
	const lists = readPathLists(declared, sections);
	const tier = chooseTier(tiers);
	const criteria = chooseCriteria(lines, sections, path);
	const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)].map((inert) => ({
		...inert,
		text: require_hook_main.shortened(inert.text, LONGEST_INERT_LINE)
	})).sort((a, b) => a.line - b.line);
	return {
		path,
		...readTaskNames(text),
		tier,
		criteria,
		...lists,
		inertLines
	};
}
function readOutline(text, path, headings) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	const lines = readLines(body, path);
	const sections = readSections(lines, sectionNamer(headings));
	const { tiers, declared } = readFrontMatter(frontMatter, path);
	return {
		frontMatter,
		lines,
		sections,
		tiers: [...tiers, ...tierFields(lines, sections)],
		declared
	};
}
function readFrontMatter(text, path) {
	const tiers = [];
	const declared = [];
	if (text === "" || !OUR_KEYS.test(text)) return {
		tiers,
		declared
	};
	const document = parseYaml(text, {
		path,
		rule: "contract-malformed",
		firstLine: FIRST_LINE
	});
	for (const [key, value] of Object.entries(document.value ?? {})) {
		const name = key.replace(/[_-]/g, "").toLowerCase();
		const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
		if (name === "tier") tiers.push({
			text: typeof value === "string" ? value : JSON.stringify(value),
			path,
			line: lineOf()
		});
		const list = /^(?:allowedpaths|writescope)$/.test(name) ? "scope" : name === "forbiddenpaths" && "deny";
		if (!list || value === null) continue;
		for (const [index, entry] of [value].flat().entries()) {
			const line = lineOf(index);
			const cure = `Write it as a list: ${key}: ["src/**"].`;
			if (typeof entry !== "string") throw malformed(`${key} holds something other than paths.`, cure, {
				path,
				line
			});
			for (const text of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/)) declared.push({
				list,
				text,
				path,
				line
			});
		}
	}
	return {
		tiers,
		declared
	};
}
function tierFields(lines, sections) {
	const inCriteria = new Set(sections.flatMap(({ kind, name, lines }) => holdsCriteria(kind) && name ? lines : []));
	return lines.flatMap((line, index) => {
		const { kind, text, depth, cells, continues } = line;
		if (kind === "code" || depth > 1 || !/tier/i.test(text)) return [];
		if (inCriteria.has(line) && (!standsApart(line) || continues)) return [];
		if (kind !== "heading") return fieldIn(cells?.slice(0, 2).join(": ") ?? text, "tier").map((text) => ({
			...line,
			text
		}));
		const { name, suffix } = splitTitle(text);
		const next = lines[index + 1];
		const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
		return name === "tier" ? [{
			...line,
			text: suffix.startsWith(":") && suffix.slice(1).trim() || below
		}] : [];
	});
}
function tierIn(value) {
	const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(\u2014\u2013]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
	return /^[ ,\u2013]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields) {
	const [first, ...others] = fields.filter(({ text }) => tierIn(text));
	const tier = first && tierIn(first.text);
	const other = others.find(({ text }) => tierIn(text) !== tier);
	if (!first || !other) return tier;
	throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", other);
}

// node_modules/zod/v4/core/util.js
function getEnumValues(e){const t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,n])=>t.indexOf(+r)===-1).map(([r,n])=>n)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}const captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}const propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}const NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,f=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",c={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(c[u]=e[u]);return c.path??(c.path=[]),c.message=f,t?.reportInput&&(c.input=e.input),c}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}let installing,broke=!1;const breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
// node_modules/zod/v4/core/core.js
const globalThis$2={};var _a$1;const _zodDesc={value:void 0,enumerable:!1};let _E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const a=n.stackTraceLimit;if(typeof a=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=a}}}return new t}function $constructor(t,n,a,f){function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype={};const _=a,d=_&&new WeakSet;function b(e,r){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(r);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,r),d){const o=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=o;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??o;d.has(u)||(d.add(u),members(u,_))}const s=c.prototype;for(const o in s)Object.prototype.hasOwnProperty.call(s,o)&&(o in e||(e[o]=s[o].bind(e)))}const g=f?.Parent??Object;class y extends g{}Object.defineProperty(y,"name",{value:t});function c(e){const r=f?.Parent?newError(y):this;b(r,e);const s=r._zod.deferred;if(s){for(const l of s)l();r._zod.deferred=void 0}const o=globalThis$2.__zod_globalConfig?.postProcessor;return o&&o(r),r}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>f?.Parent&&e instanceof f.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a$1=globalThis$2).__zod_globalConfig??(_a$1.__zod_globalConfig={});const globalConfig=globalThis$2.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
// node_modules/zod/v4/core/errors.js
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}const _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const s=Object.getPrototypeOf(t);_installedToString.has(s)||(_installedToString.add(s),Object.defineProperty(s,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],s=t.map(e=>typeof e=="object"?e.key:e);for(const e of s)typeof e=="number"?r.push(`[${e}]`):typeof e=="symbol"?r.push(`[${JSON.stringify(String(e))}]`):/[^\w$]/.test(e)?r.push(`[${JSON.stringify(e)}]`):(r.length&&r.push("."),r.push(e));return r.join("")}
// node_modules/zod/v4/core/parse.js
const _parse=o=>{const n=(t,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise)throw new $ZodAsyncError;if(a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parse$2=_parse($ZodRealError),_parseAsync=o=>{const n=async(t,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise&&(a=await a),a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(n,t,r)=>{const e=r?{...r,async:!1}:{async:!1},s=n._zod.run({value:t,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,n,t){let r;return{success:!1,get error(){return r||(r=new o(n.map(e=>finalizeIssue(e,t,config()))),n=void 0,t=void 0),r},set error(e){r=e,n=void 0,t=void 0}}}const _safeParseAsync=o=>async(n,t,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=n._zod.run({value:t,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
// node_modules/zod/v4/core/regexes.js
const anyString=/^[\s\S]{0,}$/,number$1=/^-?\d+(?:\.\d+)?$/,boolean$1=/^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),u=r?"int":"number",[n,s]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=i=>{const o=i.value;if(r){if(!Number.isInteger(o)){i.issues.push({expected:u,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?i.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:u,inclusive:!0,continue:!t.abort}):i.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:u,inclusive:!0,continue:!t.abort});return}}o<n&&i.issues.push({origin:"number",input:o,code:"too_small",minimum:n,inclusive:!0,inst:e,continue:!t.abort}),o>s&&i.issues.push({origin:"number",input:o,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}});
// node_modules/zod/v4/core/versions.js
const version={major:4,minor:6,patch:7};
// node_modules/zod/v4/core/schemas.js
const $ZodType=$constructor("$ZodType",(e,n)=>{var s;e??(e={}),e._zod.def=n,e._zod.bag=e._zod.bag||{},e._zod.version=version;const t=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...t??[]]:t?.length?[...t]:[];for(const o of r)for(const l of o._zod.onattach)l(e);if(r.length===0)(s=e._zod).deferred??(s.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,f,i)=>{if(c.memo)return c;let u=aborted(c),h;for(const p of f){if(p._zod.def.when){if(explicitlyAborted(c)||!p._zod.def.when(c))continue}else if(u)continue;const a=c.issues.length,v=p._zod.check(c);if(v instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(h||v instanceof Promise)h=(h??Promise.resolve()).then(async()=>{await v,c.issues.length!==a&&(attachSchema(c.issues,a,e),u||(u=aborted(c,a)))});else{if(c.issues.length===a)continue;attachSchema(c.issues,a,e),u||(u=aborted(c,a))}}return h?h.then(()=>c):c},l=(c,f,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(f,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(h=>e._zod.parse(h,i))}return e._zod.parse(u,i)};e._zod.run=(c,f)=>{if(f.skipChecks)return e._zod.parse(c,f);if(f.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...f,skipChecks:!0});return u instanceof Promise?u.then(h=>l(h,c,f)):l(u,c,f)}const i=e._zod.parse(c,f);if(i instanceof Promise){if(f.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,f))}return o(i,r,f)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,n)=>e.issues.length?{issues:e.issues.map(s=>finalizeIssue(s,n,config()))}:{value:e.value};async function validateAsync(e,n){const s={async:!0};return toStandardResult(await e._zod.run({value:n,issues:[]},s),s)}function standardProps(e){return{validate:n=>{const s={async:!1};try{const t=e._zod.run({value:n,issues:[]},s);if(!(t instanceof Promise))return toStandardResult(t,s)}catch{}return validateAsync(e,n)},vendor:"zod",version:1}}const $ZodString=$constructor("$ZodString",(e,n)=>{$ZodType.init(e,n),e._zod.pattern=n.pattern??anyString,e._zod.parse=(s,t)=>{if(n.coerce)try{s.value=String(s.value)}catch{}return typeof s.value=="string"||s.issues.push({expected:"string",code:"invalid_type",input:s.value,inst:e}),s}}),$ZodNumber=$constructor("$ZodNumber",(e,n)=>{$ZodType.init(e,n),e._zod.pattern=number$1,e._zod.parse=(s,t)=>{if(n.coerce)try{s.value=Number(s.value)}catch{}const r=s.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return s;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return s.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),s}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,n)=>{$ZodCheckNumberFormat.init(e,n),$ZodNumber.init(e,n)}),$ZodBoolean=$constructor("$ZodBoolean",(e,n)=>{$ZodType.init(e,n),e._zod.pattern=boolean$1,e._zod.parse=(s,t)=>{if(n.coerce)try{s.value=!!s.value}catch{}const r=s.value;return typeof r=="boolean"||s.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),s}}),$ZodUnknown=$constructor("$ZodUnknown",(e,n)=>{$ZodType.init(e,n),e._zod.parse=s=>s}),$ZodNever=$constructor("$ZodNever",(e,n)=>{$ZodType.init(e,n),e._zod.parse=(s,t)=>(s.issues.push({expected:"never",code:"invalid_type",input:s.value,inst:e}),s)});function capSize(e,n){const s=sizeCaps(e._zod.def.checks);if(!s.length)return;const t=Math.min(...s.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,l)=>{const c=n(o.value);if(c>t&&!l?.skipChecks&&l?.direction!=="backward"){for(const[f,i]of sizeCaps(e._zod.def.checks))if(c>f&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,l)}}const arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,n,s){e.issues.length&&n.issues.push(...prefixIssues(s,e.issues)),n.value[s]=e.value}const $ZodArray=$constructor("$ZodArray",(e,n)=>{$ZodType.init(e,n);const s=globalConfig.memoizer;s?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!Array.isArray(o))return t.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),t;t.value=s?s.alloc(e,t,Array(o.length),r):Array(o.length);const l=[],c=r?.abortEarly;for(let f=0;f<o.length;f++){const i=o[f],u=n.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)l.push(u.then(h=>handleArrayResult(h,t,f)));else if(handleArrayResult(u,t,f),c&&u.issues.length!==0&&aborted(u))break}return l.length?Promise.all(l).then(()=>t):t},capSize(e,arraySize)});function handlePropertyResult(e,n,s,t,r,o){const l=s in t,c=o==="optional";if(!(!l&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!l)return;n.issues.push(...prefixIssues(s,e.issues))}if(!l&&r===void 0){e.issues.length||n.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[s]});return}e.value===void 0?(l||r==="defaulted"&&!c)&&(n.value[s]=void 0):n.value[s]=e.value}}const NO_SYMBOL_KEYS=[];function normalizeDef(e){const n=Object.keys(e.shape),s=Object.getOwnPropertySymbols(e.shape),t=s.length?s:NO_SYMBOL_KEYS,r=t.length?[...n,...t]:n;for(const l of r)if(!e.shape?.[l]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(l)}": expected a Zod schema`);const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:t,keySet:new Set(n),numKeys:n.length,optionalKeys:new Set(o)}}function handleCatchall(e,n,s,t,r,o,l){const c=[],f=r.keySet,i=r.catchall._zod,u=i.def.type,h=i.optin,p=i.optout;let a=0;for(const v in n){if(l&&s.issues.length!==a){if(aborted(s,a))break;a=s.issues.length}if(f.has(v))continue;if(v==="__proto__"){u==="never"&&c.push(v);continue}if(u==="never"){c.push(v);continue}const d=i.run({value:n[v],issues:[]},t);d instanceof Promise?e.push(d.then(_=>handlePropertyResult(_,s,v,n,h,p))):handlePropertyResult(d,s,v,n,h,p)}return c.length&&s.issues.push({code:"unrecognized_keys",keys:c,input:n,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>s):s}const $ZodObject=$constructor("$ZodObject",(e,n)=>{$ZodType.init(e,n);const s=Object.getOwnPropertyDescriptor(n,"shape"),t=s?.get?s.get.raw:n.shape??{};if(t){const i=()=>{const u={...t};return Object.defineProperty(n,"shape",{value:u}),i.raw=u,u};i.raw=t,Object.defineProperty(n,"shape",{get:i})}const r=cached(()=>normalizeDef(n));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,h={};for(const p in u){const a=u[p]._zod;if(a.values){Object.prototype.hasOwnProperty.call(h,p)||assignProp(h,p,new Set);for(const v of a.values)h[p].add(v);a.optin!==void 0&&h[p].add(void 0)}}return h});const o=isObject,l=n.catchall;let c;const f=globalConfig.memoizer;f?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const h=i.value;if(!o(h))return i.issues.push({expected:"object",code:"invalid_type",input:h,inst:e}),i;i.value=f?f.alloc(e,i,{},u):{};const p=[],a=c.shape,v=u?.abortEarly;let d=i.issues.length;for(const _ of c.allKeys){if(v&&i.issues.length!==d){if(aborted(i,d))break;d=i.issues.length}if(_==="__proto__")continue;const g=a[_],z=g._zod.optin,b=g._zod.optout,m=g._zod.run({value:h[_],issues:[]},u);m instanceof Promise?p.push(m.then($=>handlePropertyResult($,i,_,h,z,b))):handlePropertyResult(m,i,_,h,z,b)}return l?handleCatchall(p,h,i,u,r.value,e,v===!0):p.length?Promise.all(p).then(()=>i):i}});function handleUnionResults(e,n,s,t){for(const o of e)if(o.issues.length===0)return n.value=o.value,n;const r=e.filter(o=>!aborted(o));return r.length===1?(n.value=r[0].value,r[0]):(n.issues.push({code:"invalid_union",input:n.value,inst:s,errors:e.map(o=>o.issues.map(l=>finalizeIssue(l,t,config())))}),n)}const $ZodUnion=$constructor("$ZodUnion",(e,n)=>{$ZodType.init(e,n),defineLazyInternal(e,"optin",t=>t.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":t.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",t=>t.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",t=>{if(t.def.options.every(r=>r._zod.values))return new Set(t.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",t=>{if(t.def.options.every(r=>r._zod.pattern)){const r=t.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${r.map(o=>cleanRegex(o.source)).join("|")})$`)}});const s=n.options.length===1?n.options[0]._zod.run:null;e._zod.parse=(t,r)=>{if(s)return s(t,r);let o=!1;const l=[];for(const c of n.options){const f=c._zod.run({value:t.value,issues:[]},r);if(f instanceof Promise)l.push(f),o=!0;else{if(f.issues.length===0)return f;l.push(f)}}return o?Promise.all(l).then(c=>handleUnionResults(c,t,e,r)):handleUnionResults(l,t,e,r)}}),$ZodTuple=$constructor("$ZodTuple",(e,n)=>{$ZodType.init(e,n);const s=n.items,t=globalConfig.memoizer;t?.attach(e),e._zod.parse=(r,o)=>{const l=r.value;if(!Array.isArray(l))return r.issues.push({input:l,inst:e,expected:"tuple",code:"invalid_type"}),r;r.value=t?t.alloc(e,r,[],o):[];const c=[],f=getTupleOptStart(s,"optin"),i=getTupleOptStart(s,"optout");if(!n.rest){if(l.length<f)return r.issues.push({code:"too_small",minimum:f,inclusive:!0,input:l,inst:e,origin:"array"}),r;l.length>s.length&&r.issues.push({code:"too_big",maximum:s.length,inclusive:!0,input:l,inst:e,origin:"array"})}const u=new Array(s.length),h=n.rest?o?.abortEarly:void 0;let p=!1;for(let a=0;a<s.length;a++){const v=s[a]._zod.run({value:l[a],issues:[]},o);v instanceof Promise?c.push(v.then(d=>{u[a]=d})):(u[a]=v,h&&!p&&v.issues.length&&(p=aborted(v)))}if(n.rest&&!p){let a=s.length-1;const v=l.slice(s.length);let d=r.issues.length;for(const _ of v){if(h&&r.issues.length!==d){if(aborted(r,d))break;d=r.issues.length}a++;const g=n.rest._zod.run({value:_,issues:[]},o);g instanceof Promise?c.push(g.then(z=>handleTupleResult(z,r,a))):handleTupleResult(g,r,a)}}return c.length?Promise.all(c).then(()=>handleTupleResults(u,r,s,l,i)):handleTupleResults(u,r,s,l,i)}});function getTupleOptStart(e,n){for(let s=e.length-1;s>=0;s--)if(!(n==="optin"?e[s]._zod.optin!==void 0:e[s]._zod.optout==="optional"))return s+1;return 0}function handleTupleResult(e,n,s){e.issues.length&&n.issues.push(...prefixIssues(s,e.issues)),n.value[s]=e.value}function handleTupleResults(e,n,s,t,r){for(let o=0;o<s.length;o++){const l=e[o],c=o<t.length;if(!c&&o>=r&&s[o]._zod.optin==="optional"){n.value.length=o;break}if(l.issues.length){if(!c&&o>=r){n.value.length=o;break}n.issues.push(...prefixIssues(o,l.issues))}n.value[o]=l.value}for(let o=n.value.length-1;o>=t.length&&(s[o]._zod.optout==="optional"&&n.value[o]===void 0);o--)n.value.length=o;return n}const $ZodRecord=$constructor("$ZodRecord",(e,n)=>{$ZodType.init(e,n);const s=globalConfig.memoizer;s?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!isPlainObject(o))return t.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),t;const l=[],c=n.keyType._zod.values;if(c&&!n.partial){t.value=s?s.alloc(e,t,{},r):{};const f=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(f.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const h=n.keyType._zod.run({value:u,issues:[]},r);if(h instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(h.issues.length){t.issues.push({code:"invalid_key",origin:"record",issues:h.issues.map(v=>finalizeIssue(v,r,config())),input:u,path:[u],inst:e});continue}const p=h.value;if(p==="__proto__")continue;const a=n.valueType._zod.run({value:o[u],issues:[]},r);a instanceof Promise?l.push(a.then(v=>{v.issues.length&&t.issues.push(...prefixIssues(u,v.issues)),t.value[p]=v.value})):(a.issues.length&&t.issues.push(...prefixIssues(u,a.issues)),t.value[p]=a.value)}let i;for(const u in o)if(!f.has(u))if(n.mode==="loose"){if(u==="__proto__")continue;t.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{t.value=s?s.alloc(e,t,{},r):{};let f;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=n.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number$1.test(i)&&u.issues.length){const a=n.keyType._zod.run({value:Number(i),issues:[]},r);if(a instanceof Promise)throw new Error("Async schemas not supported in object keys currently");a.issues.length===0&&(u=a)}if(u.issues.length){n.mode==="loose"?t.value[i]=o[i]:c?(f=f??[],f.push(i)):t.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(a=>finalizeIssue(a,r,config())),input:i,path:[i],inst:e});continue}const h=u.value;if(h==="__proto__")continue;const p=n.valueType._zod.run({value:o[i],issues:[]},r);p instanceof Promise?l.push(p.then(a=>{a.issues.length&&t.issues.push(...prefixIssues(i,a.issues)),t.value[h]=a.value})):(p.issues.length&&t.issues.push(...prefixIssues(i,p.issues)),t.value[h]=p.value)}f&&f.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:f,continue:!0})}return l.length?Promise.all(l).then(()=>t):t}}),$ZodEnum=$constructor("$ZodEnum",(e,n)=>{$ZodType.init(e,n);const s=getEnumValues(n.entries),t=new Set(s);e._zod.values=t,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(l=>propertyKeyTypes.has(typeof l));return new RegExp(o.length?`^(${o.map(l=>escapeRegex(l.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const l=r.value;return t.has(l)||r.issues.push({code:"invalid_value",values:s,input:l,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,n)=>{$ZodType.init(e,n);const s=new Set(n.values);e._zod.values=s,defineLazyInternal(e,"pattern",t=>{const r=t.def.values;return new RegExp(r.length?`^(${r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(t,r)=>{const o=t.value;return s.has(o)||t.issues.push({code:"invalid_value",values:n.values,input:o,inst:e}),t}});function handleOptionalResult(e,n){return e.value=n.issues.length?void 0:n.value,e}const $ZodOptional=$constructor("$ZodOptional",(e,n)=>{$ZodType.init(e,n),defineLazyInternal(e,"optin",s=>s.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",s=>{const t=s.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),defineLazyInternal(e,"pattern",s=>{const t=s.def.innerType._zod.pattern;return t?new RegExp(`^(${cleanRegex(t.source)})?$`):void 0}),e._zod.parse=(s,t)=>{if(s.value===void 0){if(n.innerType._zod.optin!=="defaulted")return s;const r=n.innerType._zod.run({value:s.value,issues:[]},t);return r instanceof Promise?r.then(o=>handleOptionalResult(s,o)):handleOptionalResult(s,r)}return n.innerType._zod.run(s,t)}}),$ZodNullable=$constructor("$ZodNullable",(e,n)=>{$ZodType.init(e,n),defineLazyInternal(e,"optin",s=>s.def.innerType._zod.optin),defineLazyInternal(e,"optout",s=>s.def.innerType._zod.optout),defineLazyInternal(e,"pattern",s=>{const t=s.def.innerType._zod.pattern;return t?new RegExp(`^(${cleanRegex(t.source)}|null)$`):void 0}),defineLazyInternal(e,"values",s=>s.def.innerType._zod.values?new Set([...s.def.innerType._zod.values,null]):void 0),e._zod.parse=(s,t)=>s.value===null?s:n.innerType._zod.run(s,t)});
// node_modules/zod/v4/core/registries.js
const globalThis$1={};var _a,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const s={...i,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a=globalThis$1).__zod_globalRegistry??(_a.__zod_globalRegistry=registry());const globalRegistry=globalThis$1.__zod_globalRegistry;
// node_modules/zod/v4/core/api.js
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function describe$2(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin=(m,i,t)=>{(m[i]===void 0||t>m[i])&&(m[i]=t)},narrowMax=(m,i,t)=>{(m[i]===void 0||t<m[i])&&(m[i]=t)},narrowBoth=(m,i)=>{narrowMin(m,"minimum",i),narrowMax(m,"maximum",i)},addDivisor=(m,i)=>{m.multipleOf??(m.multipleOf=[]),m.multipleOf.includes(i)||m.multipleOf.push(i)},addPattern=(m,i)=>{m.patterns??(m.patterns=new Set),m.patterns.add(i)},intersectMime=(m,i)=>{m.mime=m.mime?m.mime.filter(t=>i.includes(t)):[...i]},setFormat=(m,i)=>{m.format=i,i.includes("int")&&(m.isInt=!0)},minContributor=(m,i)=>narrowMin(m,"minimum",i.minimum),maxContributor=(m,i)=>narrowMax(m,"maximum",i.maximum),formatContributor=m=>(i,t)=>{setFormat(i,t.format);const[n,o]=m[t.format];narrowMin(i,"minimum",n),narrowMax(i,"maximum",o)},contributors={greater_than:(m,i)=>narrowMin(m,i.inclusive?"minimum":"exclusiveMinimum",i.value),less_than:(m,i)=>narrowMax(m,i.inclusive?"maximum":"exclusiveMaximum",i.value),multiple_of:(m,i)=>addDivisor(m,i.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,length_equals:(m,i)=>narrowBoth(m,i.length),min_size:minContributor,max_size:maxContributor,size_equals:(m,i)=>narrowBoth(m,i.size),string_format:(m,i)=>{setFormat(m,i.format),i.pattern&&addPattern(m,i.pattern),(i.format==="base64"||i.format==="base64url")&&(m.contentEncoding=i.format),(i.local||i.precision===-1)&&(m.laxFormat=!0)},mime_type:(m,i)=>intersectMime(m,i.mime)};
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType=$constructor("ZodMiniType",(n,t)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,t),n.def=t,n.type=t.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,t){return parse$2(this,n,t,{callee:this.parse})},parseAsync(n,t){return parseAsync(this,n,t,{callee:this.parseAsync})},safeParse(n,t){return safeParse(this,n,t)},safeParseAsync(n,t){return safeParseAsync(this,n,t)},check(...n){const t=this.def;return this.clone({...t,checks:[...t.checks??[],...n.map(i=>typeof i=="function"?{_zod:{check:i,def:{check:"custom"},onattach:[]}}:i)]},{parent:!0})},clone(n,t){return clone(this,n,t)},brand(){return this},register(n,t){return n.add(this,t),this},apply(n,...t){return t.length===0?n(this):n(this,...t)}}),ZodMiniString=$constructor("ZodMiniString",(n,t)=>{$ZodString.init(n,t),ZodMiniType.init(n,t)});function string(n){return _string(ZodMiniString,n)}const ZodMiniNumber=$constructor("ZodMiniNumber",(n,t)=>{$ZodNumber.init(n,t),ZodMiniType.init(n,t)});function number(n){return _number(ZodMiniNumber,n)}const ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,t)=>{$ZodNumberFormat.init(n,t),ZodMiniNumber.init(n,t)});function int(n){return _int(ZodMiniNumberFormat,n)}const ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,t)=>{$ZodBoolean.init(n,t),ZodMiniType.init(n,t)});function boolean(n){return _boolean(ZodMiniBoolean,n)}const ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,t)=>{$ZodUnknown.init(n,t),ZodMiniType.init(n,t)});function unknown(){return _unknown(ZodMiniUnknown)}const ZodMiniNever=$constructor("ZodMiniNever",(n,t)=>{$ZodNever.init(n,t),ZodMiniType.init(n,t)});function never(n){return _never(ZodMiniNever,n)}const ZodMiniArray=$constructor("ZodMiniArray",(n,t)=>{$ZodArray.init(n,t),ZodMiniType.init(n,t)});function array(n,t){return new ZodMiniArray({type:"array",element:n,...normalizeParams(t)})}const ZodMiniObject=$constructor("ZodMiniObject",(n,t)=>{$ZodObject.init(n,t),ZodMiniType.init(n,t),installLazyProp(n,"shape",i=>i._zod.def.shape,!1)});function object(n,t){const i={type:"object",shape:n??{},...normalizeParams(t)};return new ZodMiniObject(i)}function strictObject(n,t){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(t)})}function looseObject(n,t){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(t)})}const ZodMiniUnion=$constructor("ZodMiniUnion",(n,t)=>{$ZodUnion.init(n,t),ZodMiniType.init(n,t)});function union(n,t){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(t)})}const ZodMiniTuple=$constructor("ZodMiniTuple",(n,t)=>{$ZodTuple.init(n,t),ZodMiniType.init(n,t)});function tuple(n,t,i){const o=t instanceof $ZodType,r=o?i:t;return new ZodMiniTuple({type:"tuple",items:n,rest:o?t:null,...normalizeParams(r)})}const ZodMiniRecord=$constructor("ZodMiniRecord",(n,t)=>{$ZodRecord.init(n,t),ZodMiniType.init(n,t)});function record(n,t,i){return!t||!t._zod?new ZodMiniRecord({type:"record",keyType:string(),valueType:n,...normalizeParams(t)}):new ZodMiniRecord({type:"record",keyType:n,valueType:t,...normalizeParams(i)})}const ZodMiniEnum=$constructor("ZodMiniEnum",(n,t)=>{$ZodEnum.init(n,t),ZodMiniType.init(n,t),n.options=[...n._zod.values]});function _enum(n,t){const i=Array.isArray(n)?Object.fromEntries(n.map(o=>[o,o])):n;return new ZodMiniEnum({type:"enum",entries:i,...normalizeParams(t)})}const ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,t)=>{$ZodLiteral.init(n,t),ZodMiniType.init(n,t)});function literal(n,t){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(t)})}const ZodMiniOptional=$constructor("ZodMiniOptional",(n,t)=>{$ZodOptional.init(n,t),ZodMiniType.init(n,t)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}const ZodMiniNullable=$constructor("ZodMiniNullable",(n,t)=>{$ZodNullable.init(n,t),ZodMiniType.init(n,t)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish(n){return optional(nullable(n))}const describe$1=describe$2;
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(n,v=!1){const _=n.length;let i=0,f="",w=0,l=16,S=0,B=0,p=0,T=0,A=0;function N(u,k){let m=0,g=0;for(;m<u||!k;){let b=n.charCodeAt(i);if(b>=48&&b<=57)g=g*16+b-48;else if(b>=65&&b<=70)g=g*16+b-65+10;else if(b>=97&&b<=102)g=g*16+b-97+10;else break;i++,m++}return m<u&&(g=-1),g}function O(u){i=u,f="",w=0,l=16,A=0}function F(){let u=i;if(n.charCodeAt(i)===48)i++;else for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;if(i<n.length&&n.charCodeAt(i)===46)if(i++,i<n.length&&isDigit(n.charCodeAt(i)))for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;else return A=3,n.substring(u,i);let k=i;if(i<n.length&&(n.charCodeAt(i)===69||n.charCodeAt(i)===101))if(i++,(i<n.length&&n.charCodeAt(i)===43||n.charCodeAt(i)===45)&&i++,i<n.length&&isDigit(n.charCodeAt(i))){for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;k=i}else A=3;return n.substring(u,k)}function D(){let u="",k=i;for(;;){if(i>=_){u+=n.substring(k,i),A=2;break}const m=n.charCodeAt(i);if(m===34){u+=n.substring(k,i),i++;break}if(m===92){if(u+=n.substring(k,i),i++,i>=_){A=2;break}switch(n.charCodeAt(i++)){case 34:u+='"';break;case 92:u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:const g=N(4,!0);g>=0?u+=String.fromCharCode(g):A=4;break;default:A=5}k=i;continue}if(m>=0&&m<=31)if(isLineBreak(m)){u+=n.substring(k,i),A=2;break}else A=6;i++}return u}function L(){if(f="",A=0,w=i,B=S,T=p,i>=_)return w=_,l=17;let u=n.charCodeAt(i);if(isWhiteSpace(u)){do i++,f+=String.fromCharCode(u),u=n.charCodeAt(i);while(isWhiteSpace(u));return l=15}if(isLineBreak(u))return i++,f+=String.fromCharCode(u),u===13&&n.charCodeAt(i)===10&&(i++,f+=`
`),S++,p=i,l=14;switch(u){case 123:return i++,l=1;case 125:return i++,l=2;case 91:return i++,l=3;case 93:return i++,l=4;case 58:return i++,l=6;case 44:return i++,l=5;case 34:return i++,f=D(),l=10;case 47:const k=i-1;if(n.charCodeAt(i+1)===47){for(i+=2;i<_&&!isLineBreak(n.charCodeAt(i));)i++;return f=n.substring(k,i),l=12}if(n.charCodeAt(i+1)===42){i+=2;const m=_-1;let g=!1;for(;i<m;){const b=n.charCodeAt(i);if(b===42&&n.charCodeAt(i+1)===47){i+=2,g=!0;break}i++,isLineBreak(b)&&(b===13&&n.charCodeAt(i)===10&&i++,S++,p=i)}return g||(i++,A=1),f=n.substring(k,i),l=13}return f+=String.fromCharCode(u),i++,l=16;case 45:if(f+=String.fromCharCode(u),i++,i===_||!isDigit(n.charCodeAt(i)))return l=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return f+=F(),l=11;default:for(;i<_&&E(u);)i++,u=n.charCodeAt(i);if(w!==i){switch(f=n.substring(w,i),f){case"true":return l=8;case"false":return l=9;case"null":return l=7}return l=16}return f+=String.fromCharCode(u),i++,l=16}}function E(u){if(isWhiteSpace(u)||isLineBreak(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function P(){let u;do u=L();while(u>=12&&u<=15);return u}return{setPosition:O,getPosition:()=>i,scan:v?P:L,getToken:()=>l,getTokenValue:()=>f,getTokenOffset:()=>w,getTokenLength:()=>i-w,getTokenStartLine:()=>B,getTokenStartCharacter:()=>w-T,getTokenError:()=>A}}function isWhiteSpace(n){return n===32||n===9}function isLineBreak(n){return n===10||n===13}function isDigit(n){return n>=48&&n<=57}var CharacterCodes;(function(n){n[n.lineFeed=10]="lineFeed",n[n.carriageReturn=13]="carriageReturn",n[n.space=32]="space",n[n._0=48]="_0",n[n._1=49]="_1",n[n._2=50]="_2",n[n._3=51]="_3",n[n._4=52]="_4",n[n._5=53]="_5",n[n._6=54]="_6",n[n._7=55]="_7",n[n._8=56]="_8",n[n._9=57]="_9",n[n.a=97]="a",n[n.b=98]="b",n[n.c=99]="c",n[n.d=100]="d",n[n.e=101]="e",n[n.f=102]="f",n[n.g=103]="g",n[n.h=104]="h",n[n.i=105]="i",n[n.j=106]="j",n[n.k=107]="k",n[n.l=108]="l",n[n.m=109]="m",n[n.n=110]="n",n[n.o=111]="o",n[n.p=112]="p",n[n.q=113]="q",n[n.r=114]="r",n[n.s=115]="s",n[n.t=116]="t",n[n.u=117]="u",n[n.v=118]="v",n[n.w=119]="w",n[n.x=120]="x",n[n.y=121]="y",n[n.z=122]="z",n[n.A=65]="A",n[n.B=66]="B",n[n.C=67]="C",n[n.D=68]="D",n[n.E=69]="E",n[n.F=70]="F",n[n.G=71]="G",n[n.H=72]="H",n[n.I=73]="I",n[n.J=74]="J",n[n.K=75]="K",n[n.L=76]="L",n[n.M=77]="M",n[n.N=78]="N",n[n.O=79]="O",n[n.P=80]="P",n[n.Q=81]="Q",n[n.R=82]="R",n[n.S=83]="S",n[n.T=84]="T",n[n.U=85]="U",n[n.V=86]="V",n[n.W=87]="W",n[n.X=88]="X",n[n.Y=89]="Y",n[n.Z=90]="Z",n[n.asterisk=42]="asterisk",n[n.backslash=92]="backslash",n[n.closeBrace=125]="closeBrace",n[n.closeBracket=93]="closeBracket",n[n.colon=58]="colon",n[n.comma=44]="comma",n[n.dot=46]="dot",n[n.doubleQuote=34]="doubleQuote",n[n.minus=45]="minus",n[n.openBrace=123]="openBrace",n[n.openBracket=91]="openBracket",n[n.plus=43]="plus",n[n.slash=47]="slash",n[n.formFeed=12]="formFeed",n[n.tab=9]="tab"})(CharacterCodes||(CharacterCodes={}));
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;(function(s){s.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parse$1(s,c=[],i=ParseOptions.DEFAULT){let e=null,t=[];const a=[];function p(r){Array.isArray(t)?t.push(r):e!==null&&(t[e]=r)}return visit$1(s,{onObjectBegin:()=>{const r={};p(r),a.push(t),t=r,e=null},onObjectProperty:r=>{e=r},onObjectEnd:()=>{t=a.pop()},onArrayBegin:()=>{const r=[];p(r),a.push(t),t=r,e=null},onArrayEnd:()=>{t=a.pop()},onLiteralValue:p,onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i),t[0]}function parseTree$1(s,c=[],i=ParseOptions.DEFAULT){let e={type:"array",offset:-1,length:-1,children:[],parent:void 0};function t(r){e.type==="property"&&(e.length=r-e.offset,e=e.parent)}function a(r){return e.children.push(r),r}visit$1(s,{onObjectBegin:r=>{e=a({type:"object",offset:r,length:-1,parent:e,children:[]})},onObjectProperty:(r,o,f)=>{e=a({type:"property",offset:o,length:-1,parent:e,children:[]}),e.children.push({type:"string",value:r,offset:o,length:f,parent:e})},onObjectEnd:(r,o)=>{t(r+o),e.length=r+o-e.offset,e=e.parent,t(r+o)},onArrayBegin:(r,o)=>{e=a({type:"array",offset:r,length:-1,parent:e,children:[]})},onArrayEnd:(r,o)=>{e.length=r+o-e.offset,e=e.parent,t(r+o)},onLiteralValue:(r,o,f)=>{a({type:getNodeType(r),offset:o,length:f,parent:e,value:r}),t(o+f)},onSeparator:(r,o,f)=>{e.type==="property"&&(r===":"?e.colonOffset=o:r===","&&t(o))},onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i);const p=e.children[0];return p&&delete p.parent,p}function findNodeAtLocation$1(s,c){if(!s)return;let i=s;for(let e of c)if(typeof e=="string"){if(i.type!=="object"||!Array.isArray(i.children))return;let t=!1;for(const a of i.children)if(Array.isArray(a.children)&&a.children[0].value===e&&a.children.length===2){i=a.children[1],t=!0;break}if(!t)return}else{const t=e;if(i.type!=="array"||t<0||!Array.isArray(i.children)||t>=i.children.length)return;i=i.children[t]}return i}function visit$1(s,c,i=ParseOptions.DEFAULT){const e=createScanner(s,!1),t=[];let a=0;function p(n){return n?()=>a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function r(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function o(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice()):()=>!0}function f(n){return n?()=>{a>0?a++:n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice())===!1&&(a=1)}:()=>!0}function d(n){return n?()=>{a>0&&a--,a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter())}:()=>!0}const E=f(c.onObjectBegin),L=o(c.onObjectProperty),j=d(c.onObjectEnd),C=f(c.onArrayBegin),w=d(c.onArrayEnd),k=o(c.onLiteralValue),y=r(c.onSeparator),S=p(c.onComment),V=r(c.onError),b=i&&i.disallowComments,A=i&&i.allowTrailingComma;function g(){for(;;){const n=e.scan();switch(e.getTokenError()){case 4:l(14);break;case 5:l(15);break;case 3:l(13);break;case 1:b||l(11);break;case 2:l(12);break;case 6:l(16)}switch(n){case 12:case 13:b?l(10):S();break;case 16:l(1);break;case 15:case 14:break;default:return n}}}function l(n,u=[],O=[]){if(V(n),u.length+O.length>0){let h=e.getToken();for(;h!==17;){if(u.indexOf(h)!==-1){g();break}else if(O.indexOf(h)!==-1)break;h=g()}}}function m(n){const u=e.getTokenValue();return n?k(u):(L(u),t.push(u)),g(),!0}function P(){switch(e.getToken()){case 11:const n=e.getTokenValue();let u=Number(n);isNaN(u)&&(l(2),u=0),k(u);break;case 7:k(null);break;case 8:k(!0);break;case 9:k(!1);break;default:return!1}return g(),!0}function B(){return e.getToken()!==10?(l(3,[],[2,5]),!1):(m(!1),e.getToken()===6?(y(":"),g(),T()||l(4,[],[2,5])):l(5,[],[2,5]),t.pop(),!0)}function N(){E(),g();let n=!1;for(;e.getToken()!==2&&e.getToken()!==17;){if(e.getToken()===5){if(n||l(4,[],[]),y(","),g(),e.getToken()===2&&A)break}else n&&l(6,[],[]);B()||l(4,[],[2,5]),n=!0}return j(),e.getToken()!==2?l(7,[2],[]):g(),!0}function x(){C(),g();let n=!0,u=!1;for(;e.getToken()!==4&&e.getToken()!==17;){if(e.getToken()===5){if(u||l(4,[],[]),y(","),g(),e.getToken()===4&&A)break}else u&&l(6,[],[]);n?(t.push(0),n=!1):t[t.length-1]++,T()||l(4,[],[4,5]),u=!0}return w(),n||t.pop(),e.getToken()!==4?l(8,[4],[]):g(),!0}function T(){switch(e.getToken()){case 3:return x();case 1:return N();case 10:return m(!0);default:return P()}}return g(),e.getToken()===17?i.allowEmptyContent?!0:(l(4,[],[]),!1):T()?(e.getToken()!==17&&l(9,[],[]),!0):(l(4,[],[]),!1)}function getNodeType(s){switch(typeof s){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":if(s){if(Array.isArray(s))return"array"}else return"null";return"object";default:return"null"}}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ScanError||(ScanError={}));var SyntaxKind;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={}));const parse=parse$1,parseTree=parseTree$1,findNodeAtLocation=findNodeAtLocation$1,visit=visit$1;var ParseErrorCode;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}
// src/model/parse/json.ts
function parseJson(text, { path, rule }) {
	require_hook_main.enforceLimit("jsonBytes", text.length, { path });
	const whole = [];
	const top = {
		value: whole,
		places: /* @__PURE__ */ new Map(),
		key: ""
	};
	const outer = [];
	let current = top;
	const add = (item, line, inside) => {
		const { value, places, key } = current;
		if (Array.isArray(value)) return void places.set(value.push(item) - 1, {
			line: line + 1,
			inside
		});
		value[key] = item;
		places.set(key, {
			line: places.get(key)?.line ?? line + 1,
			inside
		});
	};
	const open = (value, line) => {
		const places = /* @__PURE__ */ new Map();
		add(value, line, places);
		require_hook_main.enforceLimit("nesting", outer.push(current), {
			path,
			line: line + 1
		});
		current = {
			value,
			places,
			key: ""
		};
	};
	const close = () => void (current = outer.pop() ?? top);
	visit(text, {
		onObjectBegin: (_offset, _length, line) => open(Object.create(null), line),
		onArrayBegin: (_offset, _length, line) => open([], line),
		onObjectEnd: close,
		onArrayEnd: close,
		onLiteralValue: (value, _offset, _length, line) => add(value, line),
		onObjectProperty: (key, _offset, _length, line) => {
			if (current.places.has(key)) {
				const message = `The key "${key}" is written twice, so a reviewer and a parser would read different files.`;
				throw new require_hook_main.Refusal(rule, message, "Keep one of the two.", {
					path,
					line: line + 1
				});
			}
			current.places.set(current.key = key, { line: line + 1 });
		},
		onError: (code, offset, length, line) => {
			const token = text.slice(offset, offset + length);
			throw new require_hook_main.Refusal(rule, describeFault(code, token), cureFor(code, token), {
				path,
				line: line + 1
			});
		}
	}, { allowTrailingComma: true });
	return {
		value: whole[0],
		lineOf: (keys) => nearestPlace(top.places.get(0), keys)?.line
	};
}
function nearestPlace(root, keys) {
	let place = root;
	for (const key of keys) {
		const inner = place?.inside?.get(key);
		if (!inner) break;
		place = inner;
	}
	return place;
}
function valueOfJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return parseJson(text, {
			path: "",
			rule: "contract-malformed"
		}).value;
	}
}
function describeFault(code, token) {
	return `Not valid JSON: ${printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${token === "" ? "the end of the file" : require_hook_main.shortened(token, 40)}.`;
}
function cureFor(code, token) {
	if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
	if (/^['\u2018\u2019\u201c\u201d]/.test(token)) return "Use straight double quotes (\") around keys and strings.";
	if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
	if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	if (/Escape|Unicode/.test(printParseErrorCode(code))) return "Write paths with forward slashes.";
	return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}

// src/model/parse/validate.ts
const KINDS = {
	array: "a list",
	object: "a set of keys and values",
	record: "a set of keys and values",
	string: "text",
	boolean: "true or false"
};
function closedObject(shape) {
	return strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0 });
}
function validate(schema, document, { path, rule }) {
	const result = schema.safeParse(document.value, { reportInput: true });
	if (result.success) return result.data;
	throw result.error.issues.map((issue) => {
		const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
		const [message, fix] = describe(issue, toDotPath(keys) || "The file", document.value);
		return new require_hook_main.Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = require_hook_main.didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
		return [`${subject} is missing.`, `${hint}Add it.`];
	}
	if (issue.code === "invalid_value") return [`${subject} cannot be ${JSON.stringify(issue.input)}.`, oneOf(issue.input, issue.values.map(String))];
	if (issue.code === "invalid_type") {
		const kind = KINDS[issue.expected] ?? issue.expected;
		const example = issue.expected === "array" ? ", as in [\"a\", \"b\"] or []" : "";
		return [`${subject} is not ${kind}.`, `Write it as ${kind}${example}.`];
	}
	return [`${subject} is not valid.`, issue.message];
}
function oneOf(written, accepted) {
	return `${require_hook_main.didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
}

// src/sources/mnm/anchors.ts
const anchorsSchema = require_hook_main.once(() => looseObject({ task_id: nullish(union([string(), number()], "Write it in quotes.")) }));
function readAnchors(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const { task_id: taskId } = validate(anchorsSchema(), document, source);
	const entries = [];
	const collect = (value, keys) => {
		if (typeof value !== "object" || value === null) return;
		if ("path" in value && ("sha" in value || keys[0] === "tests")) {
			const sha = "sha" in value ? value.sha : void 0;
			if (typeof value.path !== "string" || typeof sha !== "string") throw new require_hook_main.Refusal(source.rule, "An anchor needs a path and a sha.", "Write it as { \"path\": \"test/a.test.ts\", \"sha\": \"<SHA-256 of the file>\" }.", {
				path,
				line: document.lineOf(keys)
			});
			require_hook_main.enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
		}
		for (const [key, child] of Object.entries(value)) collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
	};
	collect(document.value, []);
	return {
		taskId: taskId?.toString().trim() || void 0,
		entries
	};
}
function toAnchor(written, sha, keys) {
	const path = require_hook_main.toNfc(node_path.posix.normalize(written.replaceAll("\\", "/")));
	const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path);
	return {
		path,
		sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
		outside,
		test: keys[0] === "tests",
		keys
	};
}

// src/sources/mnm/manifest.ts
function readManifest(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const manifest = validate(looseObject({}), parseJson(text, source), source);
	return Object.entries(manifest).flatMap(([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? {
		criterion,
		test
	} : []));
}

// src/sources/mnm/plan.ts
const pathEntry = union([string(), looseObject({ path: string() })], "Write a path, or { \"path\": \"\u2026\" }.");
const criterionId = union([string(), int()], "Write a criterion's id in quotes.");
const planSchema = looseObject({
	files_to_touch: array(pathEntry).check(describe$1("The files that the work will change, in order.")),
	write_scope_allowlist: array(string()).check(describe$1("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: record(string(), array(string())).check(describe$1("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: optional(array(criterionId).check(describe$1("Ids of criteria that need no change."))),
	files_to_delete: optional(array(pathEntry).check(describe$1("Mapped files that must be gone.")))
});
function readPlan(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const plan = validate(planSchema, document, source);
	let expanded = 0;
	const patterns = (entries, ...keys) => entries.map((entry, index) => {
		const location = {
			path,
			line: document.lineOf([...keys, index])
		};
		const pattern = require_hook_main.parsePattern(typeof entry === "string" ? entry : entry.path, location);
		require_hook_main.enforceLimit("patterns", expanded += pattern.alternatives.length, location);
		return pattern;
	});
	const mapped = Object.entries(plan.acceptance_slice_map);
	require_hook_main.enforceLimit("criteria", mapped.length, { path });
	const mappings = mapped.map(([id, files]) => ({
		id,
		line: document.lineOf(["acceptance_slice_map", id]),
		files: patterns(files, "acceptance_slice_map", id)
	}));
	refuseRepeatedIds(mappings, path);
	return {
		path,
		filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
		allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
		allowlistLine: document.lineOf(["write_scope_allowlist"]),
		mappings,
		verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
			id: String(id),
			line: document.lineOf(["verify_only", index])
		})),
		filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
	};
}
function readOwed(text) {
	const { acceptance_slice_map: map, verify_only: verified } = Object(valueOfJson(text));
	const listOf = (value) => Array.isArray(value) ? value.flatMap((one) => typeof one === "string" || typeof one === "number" ? String(one) : []) : [];
	const lists = /* @__PURE__ */ new Map();
	const mappings = Object.entries(Object(map)).map(([id, files]) => {
		const entries = listOf(files);
		return {
			id,
			files: require_hook_main.remember(lists, entries.join("\0"), () => entries.map((entry) => require_hook_main.parsePattern(entry)))
		};
	});
	const ids = listOf(verified).map((id) => ({ id }));
	const isVerified = (one) => ids.some((id) => criterionFinder([one])(id.id) ?? criterionFinder([id])(one.id));
	return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path) {
	const spellings = /* @__PURE__ */ new Map();
	for (const { id, line } of mappings) {
		const earlier = spellings.get(criterionKey(id));
		if (earlier !== void 0) {
			const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
			throw new require_hook_main.Refusal("contract-malformed", message, "Join their files under one key.", {
				path,
				line
			});
		}
		spellings.set(criterionKey(id), id);
	}
}

// src/sources/contract-reader.ts
const FORMATS = { mnm: {
	names: readTaskNames,
	dod: readDod,
	plan: readPlan,
	owed: readOwed,
	anchors: readAnchors,
	manifest: readManifest
} };
const MOST_KEPT_BYTES = 3e6;
var ContractReader = class {
	contents;
	#read = /* @__PURE__ */ new Map();
	#names = /* @__PURE__ */ new Map();
	#keptBytes = 0;
	constructor(contents) {
		this.contents = contents;
	}
	idOf(files) {
		const { dod, place } = files;
		if (!dod) return void 0;
		const { task, title } = require_hook_main.remember(this.#names, dod.oid, () => require_hook_main.unlessRefused(() => FORMATS[place.format].names(require_hook_main.decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? require_hook_main.unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(require_hook_main.decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (format, bytes, path) => ({
			dod: format.dod(require_hook_main.decodeText(bytes), path, headings),
			hashes: [...checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (format, bytes, path) => format.plan(require_hook_main.decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (format, bytes) => format.owed(require_hook_main.decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (format, bytes, path) => format.anchors(require_hook_main.decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (format, bytes, path) => format.manifest(require_hook_main.decodeText(bytes), path));
	}
	anchoredTests(files, { tests }) {
		return this.anchors(files)?.entries.filter(({ path, test }) => test && tests.matches(path)) ?? [];
	}
	contract(files, policy, { beforeWork, afterWork } = {}) {
		const { place } = files;
		const read = this.dod(files, policy);
		if (!read) return void 0;
		const plan = this.plan(files);
		const withNew = (known, anchors) => {
			const paths = new Set(known.map(({ path }) => path));
			return [...known, ...this.anchors({
				place,
				anchors
			})?.entries.filter(({ path }) => !paths.has(path)) ?? []];
		};
		const early = withNew(withNew([], files.anchors), beforeWork);
		return {
			task: this.idOf(files) ?? place.folder,
			folder: place.folder,
			dod: read.dod,
			dodHashes: read.hashes,
			plan,
			planPath: place.paths.plan ?? `${place.folder}/${require_hook_main.PART_NAMES.plan}`,
			needsPlan: !place.isSpec && read.dod.tier !== "T" && read.dod.tier !== "L",
			anchors: withNew(early, afterWork),
			anchorsPath: place.paths.anchors ?? `${place.folder}/${require_hook_main.PART_NAMES.anchors}`,
			anchoredTests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : []),
			manifest: this.manifest(files) ?? [],
			logPath: `${place.folder}/${require_hook_main.LOG_NAME}`
		};
	}
	bytes(file, part) {
		require_hook_main.requireRegularFile(file, "contract-malformed");
		const content = this.contents.get(file.oid);
		const size = typeof content === "number" ? content : content?.length ?? 0;
		require_hook_main.enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
		if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
		return content;
	}
	#once(files, part, settings, read) {
		const file = files[part];
		if (!file) return void 0;
		return require_hook_main.remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
			const bytes = this.bytes(file, part);
			if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
				this.#read.clear();
				this.#keptBytes = bytes.length;
			}
			return read(FORMATS[files.place.format], bytes, file.path);
		});
	}
};

// src/tasks/load.ts
var TaskLoader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#reader = new ContractReader(this.#contents);
	#snapshots;
	#mainline;
	constructor(repo) {
		this.repo = repo;
		this.#snapshots = new Snapshots(repo);
		this.#mainline = new Mainline(repo);
	}
	async readAhead(base, layout) {
		const snapshot = await this.#snapshots.at(base, layout);
		await this.#loadContents(filesOf(snapshot));
		const [only] = snapshot.size === 1 ? snapshot.values() : [];
		if (only) require_hook_main.unlessRefused(() => this.#reader.contract(only, layout.policy));
	}
	load(change) {
		let loading;
		const askTasks = async (question) => {
			for (;;) {
				const history = await (loading ??= this.#loadTasks(change).then((tasks) => new TaskHistory(tasks)));
				try {
					return question(history);
				} catch (error) {
					if (!(error instanceof HistoryNeeded)) throw error;
					const { tasks } = history;
					loading = this.#readFurther(tasks, error).then((landings) => new TaskHistory({
						...tasks,
						landings
					}));
				}
			}
		};
		return {
			...change,
			repo: this.repo,
			askTasks
		};
	}
	async #loadTasks(change) {
		const { span, layout, context } = change;
		const at = async (commit) => commit === void 0 ? /* @__PURE__ */ new Map() : this.#snapshots.at(commit, layout);
		const [base, mergeBase, head, result, fork, beforeWork, approvals, landedSinceFork] = await Promise.all([
			at(span.base),
			at(span.mergeBase),
			at(span.head),
			at(span.result),
			at(span.fork),
			Promise.all(change.beforeWork.map(at)),
			Promise.all((context.approvals ?? []).map(async ({ login, commit: revision }) => {
				const commit = await this.repo.findCommit(revision);
				return {
					login,
					revision,
					commit,
					tasks: await at(commit)
				};
			})),
			this.#mainline.countSince(span.fork, span.base)
		]);
		await this.#loadContents([.../* @__PURE__ */ new Set([
			base,
			mergeBase,
			head,
			result,
			...beforeWork
		])].flatMap(filesOf));
		const snapshots = {
			base,
			mergeBase,
			head,
			result,
			fork,
			beforeWork
		};
		return {
			change,
			reader: this.#reader,
			...snapshots,
			approvals,
			landedSinceFork,
			landings: []
		};
	}
	async #readFurther({ change, landings }, { files, tasks }) {
		const readPlans = () => tasks.forEach((task) => require_hook_main.unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw require_hook_main.refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", UNSHALLOW_FIX, { path: files[0]?.path });
		}
		const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => change.layout.partOf(path)));
		await this.#loadContents(edits.map(({ path, oldMode, oldOid }) => ({
			path,
			mode: oldMode,
			oid: oldOid
		})));
		return [...landings, ...older];
	}
	async #loadContents(files) {
		const { repo } = this;
		const missing = /* @__PURE__ */ new Set();
		for (const { mode, oid } of files) if (require_hook_main.isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
		const oids = [...missing];
		await repo.prefetch(oids);
		const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
		const isReadable = (size) => size <= require_hook_main.limitOf("jsonBytes");
		require_hook_main.enforceLimit("taskBytes", sizes.filter(isReadable).reduce((sum, size) => sum + size, 0));
		await Promise.all(oids.map(async (oid, index) => {
			const size = sizes[index] ?? 0;
			this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
		}));
	}
};

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[require_hook_main.MODE.symlink]: "symlink",
	[require_hook_main.MODE.submodule]: "submodule"
};
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
		const status = oldMode === require_hook_main.MODE.absent ? "added" : newMode === require_hook_main.MODE.absent ? "deleted" : "modified";
		const criteria = only?.served[index] ?? require_hook_main.unique(traces.flatMap(({ served }) => served[index] ?? []));
		const lines = measures.lines.get(path);
		const file = lines ? {
			path,
			status,
			...lines,
			criteria
		} : {
			path,
			status,
			criteria
		};
		const becomes = oldMode === newMode ? void 0 : SPECIAL_MODES[newMode];
		const newDependencies = measures.newDependencies.get(path);
		if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
		if (becomes) file.becomes = becomes;
		if (newDependencies) file.newDependencies = newDependencies;
		return file;
	});
}

// src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
	const { policy, layout, net, context, request, span, commits } = change;
	const changed = [...net.keys()];
	return {
		...resolution,
		policy,
		layout,
		net,
		isSkipped,
		contracts: inForce.map((one) => ({
			...one,
			scope: new require_hook_main.WriteScope(one.contract, policy, changed)
		})),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ oid, writes }) => oid === void 0 || !writes.some(({ kind }) => require_hook_main.isProduct(kind))),
		selection: Object.entries({
			task: request.task,
			...request.relocation
		}).flatMap(([flag, value]) => value === void 0 ? [] : [`--${flag}`, value]),
		orderKnown: !request.commitsLost
	};
}

// src/evidence/presence.ts
const MOST_NEIGHBOURS = 500;
var Presence = class {
	change;
	contract;
	#matched = /* @__PURE__ */ new Map();
	#index;
	constructor(change, contract) {
		this.change = change;
		this.contract = contract;
	}
	async has(entry) {
		const { repo, span } = this.change;
		const [only, ...others] = entry.alternatives;
		if (only && !only.wild && others.length === 0) return await repo.entryAt(span.result, only.path) !== void 0;
		for (const prefix of entry.alternatives.map(require_hook_main.literalPrefix)) if ((await require_hook_main.remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
		return false;
	}
	async neighbours({ alternatives: [first] }) {
		if (!first || first.wild) return [];
		const { repo, span, net } = this.change;
		const folder = node_path.posix.dirname(first.path);
		const tree = folder === "." ? {
			mode: require_hook_main.MODE.folder,
			oid: span.result
		} : await repo.entryAt(span.result, folder);
		const siblings = tree?.mode === require_hook_main.MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
		return [...(net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === require_hook_main.MODE.absent)).map(({ path }) => path), ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => node_path.posix.join(folder, name))];
	}
	async #matchBelow(folder) {
		const { repo, span } = this.change;
		const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
		this.#index ??= new require_hook_main.PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
		const matched = /* @__PURE__ */ new Set();
		for (const path of await repo.listFiles(span.result, folder)) this.#index.forEachMatch(path, (entry) => matched.add(entry));
		return matched;
	}
};

// src/evidence/trace.ts
function traceContracts(change, { contracts, planOnly }) {
	return Promise.all(contracts.map(async (held) => ({
		...held,
		trace: await traceCriteria(change, held, planOnly)
	})));
}
async function traceCriteria(change, { contract, ...held }, planOnly) {
	const delivered = new Set(held.delivered);
	const { dod, plan } = contract;
	const find = criterionFinder(dod.criteria);
	const mapped = mapCriteria(contract);
	const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
	const slice = planOnly || !plan || contract.prose || !change.policy.partial ? [] : declaredSlice(change);
	const inSlice = new Set(slice.map(find));
	const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);
	const trace = async ({ criterion, files, verifyOnly }) => {
		const as = (status, faults = []) => ({
			criterion,
			status,
			files,
			faults
		});
		if (!plan) return as("unchecked");
		if (contract.prose && !planOnly) return as(statusInProse(contract, criterion, files.some((entry) => matches.touched.has(entry)), delivered));
		if (!require_hook_main.listsPaths(files) && !contract.prose) return as(verifyOnly ? "verify-only" : "unmapped");
		if (planOnly) return as("planned");
		if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
		const faults = await faultsOf(files);
		if (faults.length > 0) return as("missing", faults);
		if (files.some((entry) => matches.touched.has(entry))) return as("touched");
		return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
	};
	const mentions = [
		...(plan?.mappings ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "acceptance_slice_map"
		})),
		...(plan?.verifyOnly ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "verify_only"
		})),
		...slice.map((id) => ({
			id,
			usedIn: "Mnm-Criteria"
		}))
	];
	const criteria = [];
	for (const criterion of mapped) criteria.push(await trace(criterion));
	return {
		criteria,
		unknownIds: mentions.filter(({ id }) => !find(id)),
		touched: matches.touched,
		untraced: matches.untraced,
		served: matches.served
	};
}
function statusInProse({ plan, prose }, { id }, isTouched, delivered) {
	if (plan?.mappings.length === 0) return "unchecked";
	const citing = prose?.ticked.filter(({ cites }) => cites.length > 0) ?? [];
	if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
	if (delivered.has(id)) return "delivered";
	return citing.length === 0 && isTouched ? "touched" : "pending";
}
function declaredSlice({ commits, context }) {
	const ids = declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/));
	return require_hook_main.unique(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
	const lists = /* @__PURE__ */ new Map();
	const owners = /* @__PURE__ */ new Map();
	for (const { criterion, files } of mapped) {
		const list = files.some(({ negated }) => negated) ? new require_hook_main.Matcher(files) : null;
		for (const entry of files) {
			lists.set(entry, list);
			owners.set(entry, [...owners.get(entry) ?? [], criterion.id]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [criterion.id, place]));
	const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
	const index = new require_hook_main.PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
	const matches = {
		touched: /* @__PURE__ */ new Set(),
		written: /* @__PURE__ */ new Set(),
		untraced: /* @__PURE__ */ new Set(),
		served: []
	};
	let last = {
		ids: [],
		served: []
	};
	for (const write of net.values()) {
		const { path, newMode } = write;
		const ids = [];
		index.forEachMatch(path, (entry) => {
			const list = lists.get(entry);
			if (list && !list.matches(path)) return;
			if (list !== void 0) ids.push(...owners.get(entry) ?? []);
			if (matches.written.has(entry)) return;
			matches.touched.add(entry);
			if (newMode !== require_hook_main.MODE.absent) matches.written.add(entry);
		});
		if (ids.length === 0) matches.untraced.add(write);
		if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at])) last = {
			ids,
			served: require_hook_main.unique(ids).sort(inOrder)
		};
		matches.served.push(last.served);
	}
	return matches;
}
function faultFinder(presence, toDelete, { written }) {
	const doomed = new require_hook_main.Matcher(toDelete);
	const covers = (matcher, { alternatives }) => alternatives.every(({ path }) => matcher.matches(path));
	return async (files) => {
		const entries = files.filter(({ negated }) => !negated);
		const faults = [];
		for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
			if (written.has(entry) || await presence.has(entry)) continue;
			faults.push({
				entry,
				fault: "absent",
				neighbours: await presence.neighbours(entry)
			});
		}
		if (toDelete.length === 0) return faults;
		const mustGo = entries.filter((entry) => covers(doomed, entry));
		const kept = new require_hook_main.Matcher(files.filter((entry) => !mustGo.includes(entry)));
		for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) if (written.has(entry) || await presence.has(entry)) faults.push({
			entry,
			fault: "not-deleted",
			neighbours: []
		});
		return faults;
	};
}

// src/evidence/versions.ts
const REASONS = {
	size: "over the size limit",
	minified: "minified",
	binary: "binary",
	total: "past the limit for one change",
	language: "in another language"
};
const READERS = /* @__PURE__ */ new WeakMap();
function versionsOf(change) {
	return require_hook_main.remember(READERS, change, () => new VersionReader(change.repo));
}
var VersionReader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#fetched = /* @__PURE__ */ new Set();
	#unread = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async prefetch(...lists) {
		const wanted = lists.flatMap((writes) => writes.slice(0, require_hook_main.limitOf("sourceFiles")).flatMap(blobsOf));
		const missing = require_hook_main.unique(wanted).filter((oid) => !this.#fetched.has(oid));
		for (const oid of missing) this.#fetched.add(oid);
		if (missing.length > 0) await this.repo.prefetch(missing);
	}
	async read(writes) {
		await this.prefetch(writes);
		const sizes = await Promise.all(writes.slice(0, require_hook_main.limitOf("sourceFiles")).map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))));
		let room = require_hook_main.limitOf("sourcesBytes");
		return (await Promise.all(writes.slice(0, sizes.length).map(async (write, index) => {
			const own = sizes[index] ?? [];
			for (const size of own) if (size <= require_hook_main.limitOf("sourceBytes")) room -= size;
			return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
		}))).concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
	}
	skip(write, unread) {
		this.#unread.set(write.path, unread);
		return {
			write,
			before: "",
			after: "",
			unread
		};
	}
	notes() {
		return [...require_hook_main.groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${require_hook_main.counted(paths.length, "file")}, ${REASONS[reason]} (${require_hook_main.listed(paths, 3)}).`);
	}
	async #readBoth(write, sizes) {
		const [before, after] = await Promise.all([this.#content(write.oldMode, write.oldOid, sizes[0]), this.#content(write.newMode, write.newOid, sizes.at(-1))]);
		if (before.unread) return this.skip(write, before.unread);
		if (after.unread) return {
			...this.skip(write, after.unread),
			becameUnreadable: require_hook_main.isRegularFile(write.oldMode)
		};
		return {
			write,
			before: before.text,
			after: after.text
		};
	}
	async #content(mode, oid, size = 0) {
		if (!require_hook_main.isRegularFile(mode)) return { text: "" };
		if (size > require_hook_main.limitOf("sourceBytes")) return { unread: "size" };
		return require_hook_main.remember(this.#contents, oid, async () => {
			const text = require_hook_main.decodeText(await this.repo.readBlob(oid));
			if (text.includes("\0")) return { unread: "binary" };
			return isMinified(text) ? { unread: "minified" } : { text };
		});
	}
};
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_hook_main.isRegularFile(oldMode) ? [oldOid] : [], ...require_hook_main.isRegularFile(newMode) ? [newOid] : []];
}
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

// src/rules/change-untraced.ts
const changeUntraced = require_hook_main.defineRule({
	id: "change-untraced",
	severity: "warning",
	summary: "A changed file serves no criterion",
	reviewAccepts: true,
	acceptedFor: () => "content",
	needs: ["grounds", "traces"],
	*judgeChange(evidence) {
		for (const { contract, product } of evidence.planOnly ? [] : evidence.grounds) {
			const trace = evidence.traces.find((traced) => traced.contract === contract)?.trace;
			if (!contract.plan || contract.prose || !trace) continue;
			const fix = `Undo the change, or map the file to a criterion under acceptance_slice_map in ${contract.planPath}.`;
			for (const { write, ground } of product) {
				if (ground !== "listed" || write.kind === "test" || !trace.untraced.has(write)) continue;
				yield {
					path: write.path,
					message: "In scope, but it serves no criterion.",
					fix,
					atMost: require_hook_main.leniencyFor(evidence)
				};
			}
		}
	}
});

// src/rules/check-altered.ts
const checkAltered = require_hook_main.defineRule({
	id: "check-altered",
	severity: "warning",
	summary: "The way the project is checked gets weaker",
	needs: ["weakerChecks"],
	atStop: true,
	acceptedFor: () => "content",
	judgeChange: ({ weakerChecks }) => weakerChecks.map((weakening) => ({
		...weakening,
		fix: "Put the check back, and mend what it finds."
	}))
});

// src/rules/contract-untrusted.ts
const contractUntrusted = require_hook_main.defineRule({
	id: "contract-untrusted",
	severity: "error",
	summary: "The contract is trusted less than the policy requires",
	reviewAccepts: true,
	*judgeChange({ contracts, amendments, policy, orderKnown }) {
		const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
		if (isRefused && require_hook_main.levelOf(require_hook_main.contractAmended, policy) === "error") return;
		if (!orderKnown && require_hook_main.isBelow(policy.minTrust, "approved")) return;
		const approval = `an approval from ${require_hook_main.describeApprovers(policy)}`;
		for (const { contract, trust, frozenTrust, finished } of contracts) {
			const held = isRefused ? frozenTrust : trust;
			if (!require_hook_main.isBelow(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
			const cause = held === "declared" ? "arrived with or after the work" : finished ? "is of a finished task" : "is neither approved nor on a guarded branch";
			yield {
				path: contract.dod.path,
				line: 1,
				message: `The contract ${cause}, so it is trusted less (${held}) than the policy's min-trust (${policy.minTrust}) asks.`,
				fix: policy.minTrust === "approved" ? `Get ${approval}.` : `Commit the DoD and the plan before the first commit of the work, or get ${approval}.`
			};
		}
	}
});

// src/rules/upkeep.ts
const TERMS = {
	comments: {
		own: /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)docs?|(?:code|doc) comments?|(?:reword|rephrase|clarify)(?: \S+){0,2} comments?$|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?|(?:code|source) (?:format(?:ting)?|style)|gofmt|gofumpt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b|^(?:\w+: )?document\b/i,
		shared: /^(?:comments?|readme|wording|format(?:ting)?|fmt|prettier|indent(?:ation)?|whitespaces?|spaces?|spacing|newlines?|blank|lint(?:s|er|ing)?|checkstyle|eslint|flake8|pep8|ruff|clippy)$/
	},
	mode: {
		own: /\b(?:chmod|exec(?:utable|ute)? bits?)\b/i,
		shared: /^(?:executable|modes?)$/
	},
	empty: {
		own: /\bpy\.typed\b|\.gitkeep\b/,
		shared: /^(?:empty|__init__\.py)$/
	}
};
const FILLER$1 = new Set(`add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
  bad broken duplicate extra incorrect invalid leftover minor misleading missing obsolete old outdated problematic
  redundant small stale trailing unnecessary unneeded unused wrong
  code file line more other script source white
  a an and are as for from in is of on some the to up with`.split(/\s+/));
const ASIDES = [
	/^\w+(?:\(.*?\))?: |\(#\d+\)/g,
	/(?<=\bcomments?) (?:about|regarding|explaining)\b[^.;,]*/gi,
	/(?<=\b(?:fix|correct|update) (?:the )?)`?\w{1,80}[._`][\w.`()]{0,80}(?= comments?\b)/gi,
	/(?<=lint(?:er|ing)?|clippy|flake8|ruff) (?:error|warning|finding|issue)s?\b/gi
];
const FEATURE = /^feat\b|(?:^|: )(?:add (?:an? |the )?\w+|remove comments?|(?:remove|update) (?:a|the) comment)\W*$/i;
function asksForNoCode(text, files) {
	const subjects = subjectsOf(text);
	const isChanged = (word) => files.some(({ path }) => `/${path.toLowerCase()}`.endsWith(`/${word}`));
	return files.every(({ change, path }) => {
		const terms = TERMS[change];
		if (!terms) return false;
		if (terms.own.test(text)) return true;
		const isTerm = (word) => terms.shared.test(word) && (change !== "comments" || !path.toLowerCase().includes(word.replace(/s$/, "")));
		return !FEATURE.test(text) && subjects.some(isTerm) && subjects.every((word) => isTerm(word) || isChanged(word));
	});
}
const WORD = new require_hook_main.UnicodePattern({
	"source": "[\\p{L}\\p{N}_]+(?:[./-][\\p{L}\\p{N}_]+)*",
	"flags": "gu"
});
function subjectsOf(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD.for(asked)) ?? []).filter((word) => !formsOf(word).some((form) => FILLER$1.has(form)));
}

// src/rules/criterion-hollow.ts
const CHANGES = {
	mode: "a file's mode",
	empty: "an empty file",
	comments: "white space or comments",
	stub: "a stub"
};
const criterionHollow = require_hook_main.defineRule({
	id: "criterion-hollow",
	severity: "warning",
	summary: "A criterion's files changed, and their code did not",
	needs: ["traces", "hollowWork"],
	atStop: true,
	*judgeChange(evidence) {
		for (const { trace, delivered } of evidence.traces) for (const { criterion, status } of trace.criteria) {
			const files = evidence.hollowWork.get(criterion);
			const isOwed = (status === "touched" || status === "unchecked") && !new Set(delivered).has(criterion.id);
			if (!files || !isOwed) continue;
			const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
			const changes = require_hook_main.unique(files.map(({ change }) => CHANGES[change])).join(" and ");
			yield {
				criterion: criterion.id,
				path,
				line,
				message: `All that changed for criterion ${criterion.id} is ${changes}: ${require_hook_main.listed(files.map((file) => file.path))}.`,
				fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${require_hook_main.describeApprovers(evidence.policy)} to accept.`,
				atMost: asksForNoCode(criterion.text, files) ? "notice" : require_hook_main.leniencyFor(evidence)
			};
		}
	}
});

// src/rules/owed-tests.ts
const NOT_OWED = [
	"delivered",
	"pending",
	"planned"
];
const LONGEST_NAME = 200;
function* owedTests(evidence) {
	if (!evidence.results) return;
	for (const { contract, trace, delivered } of evidence.traces) {
		const verified = new Set(mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => verifyOnly ? criterion : []));
		for (const { criterion, status } of trace.criteria) {
			const tested = evidence.results.byCriterion.get(criterion);
			if (!tested || NOT_OWED.includes(status)) continue;
			const { id, ownId = id } = criterion;
			const naming = `Put ${ownId} in the name of a test, in a test file that this change writes`;
			const howToTest = !contract.prose ? `${naming} or the task anchors. Or list a test's name in tests.manifest.json.` : contract.plan?.mappings.length ? `${naming}.` : void 0;
			const at = {
				...require_hook_main.atCriterion(contract, criterion),
				atMost: require_hook_main.leniencyFor(evidence)
			};
			yield {
				...tested,
				id,
				howToTest,
				mayBeMet: verified.has(criterion) || delivered.includes(id),
				at
			};
		}
	}
}
function quoteTests(tests) {
	const names = require_hook_main.unique(tests.map((test) => typeof test === "string" ? test : test.name));
	return require_hook_main.listed(names.map((name) => `"${require_hook_main.shortened(name, LONGEST_NAME)}"`));
}

// src/rules/criterion-failing.ts
const criterionFailing = require_hook_main.defineRule({
	id: "criterion-failing",
	severity: "error",
	summary: "A criterion's test failed",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, at } of owedTests(evidence)) {
			const failed = tests.filter(({ outcome }) => outcome === "failed");
			if (failed.length === 0) continue;
			yield {
				...at,
				message: `Failed for criterion ${id}: ${quoteTests(failed)}.`,
				fix: "Make the tests pass without weakening them, and run them again."
			};
		}
	}
});

// src/rules/criterion-unknown.ts
const MOST_HINTS = 50;
const criterionUnknown = require_hook_main.defineRule({
	id: "criterion-unknown",
	severity: "error",
	summary: "The plan maps a criterion that does not exist",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) {
			const ids = trace.criteria.map(({ criterion }) => criterion.id);
			const unmapped = trace.criteria.filter(({ status }) => status === "unmapped").map(({ criterion }) => criterion.id);
			for (const [index, { id, usedIn, path, line }] of trace.unknownIds.entries()) {
				const hint = index < MOST_HINTS ? require_hook_main.didYouMean(id, [...unmapped, ...ids]) : "";
				yield {
					criterion: id,
					path,
					line,
					message: `${usedIn} names ${id}, which is not a criterion of ${contract.dod.path}.`,
					fix: `${hint}Remove it, or use one of: ${require_hook_main.listed(ids, 12)}.`
				};
			}
		}
	}
});

// src/rules/criterion-unmapped.ts
const criterionUnmapped = require_hook_main.defineRule({
	id: "criterion-unmapped",
	severity: "error",
	summary: "The plan maps a criterion to no file",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) yield {
			...require_hook_main.atCriterion(contract, criterion),
			message: `Criterion ${criterion.id} maps to no file.`,
			fix: `Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ${contract.planPath}.`
		};
	}
});

// src/rules/criterion-untested.ts
const criterionUntested = require_hook_main.defineRule({
	id: "criterion-untested",
	severity: "warning",
	summary: "A criterion has no test that ran",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, absent, howToTest, at } of owedTests(evidence)) {
			const skipped = tests.filter(({ outcome }) => outcome === "skipped");
			const faults = [absent.length > 0 && `The manifest lists for criterion ${id} what the results lack: ${quoteTests(absent)}.`, skipped.length > 0 && `Skipped, to do or expected to fail for criterion ${id}: ${quoteTests(skipped)}.`].filter(Boolean);
			if (faults.length > 0) yield {
				...at,
				message: faults.join(" "),
				fix: "Have each of these tests run and pass, under that name.",
				byDefault: absent.length > 0 || skipped.some(({ isListed }) => isListed) ? "error" : void 0
			};
			else if (tests.length === 0 && howToTest !== void 0) yield {
				...at,
				message: `The results have no test of criterion ${id}.`,
				fix: howToTest
			};
		}
	}
});

// src/rules/criterion-untouched.ts
const criterionUntouched = require_hook_main.defineRule({
	id: "criterion-untouched",
	severity: "error",
	summary: "None of a criterion's files changed",
	needs: ["traces"],
	*judgeChange(evidence) {
		const slice = evidence.policy.partial ? " To deliver a slice, name its criteria in a trailer \"Mnm-Criteria: A1, A2\"." : "";
		for (const { contract, trace } of evidence.traces) for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) yield {
			...require_hook_main.atCriterion(contract, criterion),
			message: `No file of criterion ${criterion.id} changed: ${require_hook_main.listed(files.map(({ text }) => text))}.`,
			fix: `Do its work, or if it needs no change list it under verify_only ${require_hook_main.howToAmend(evidence.policy)}.${slice}`,
			atMost: require_hook_main.leniencyFor(evidence)
		};
	}
});

// src/rules/mapped-file-missing.ts
const MOST_COMPARED = 500;
const mappedFileMissing = require_hook_main.defineRule({
	id: "mapped-file-missing",
	severity: "error",
	summary: "A criterion's file is missing, or was not deleted as planned",
	needs: ["traces"],
	*judgeChange(evidence) {
		const amend = require_hook_main.howToAmend(evidence.policy);
		for (const { contract, trace } of evidence.traces) for (const { criterion, faults } of trace.criteria) for (const { entry, fault, neighbours } of faults) {
			const isAbsent = fault === "absent";
			yield {
				...require_hook_main.atCriterion(contract, criterion),
				message: isAbsent ? `Criterion ${criterion.id} maps to ${require_hook_main.cite(entry)}, which does not exist.` : `Criterion ${criterion.id} needs ${require_hook_main.cite(entry)} deleted, and it is still there.`,
				fix: isAbsent ? `${hintFor(entry, neighbours, evidence)}Add the file, or correct the map or list the file under files_to_delete ${amend}.` : `Delete it, or take it out of files_to_delete ${amend}.`,
				atMost: require_hook_main.leniencyFor(evidence)
			};
		}
	}
});
function hintFor(entry, neighbours, { net }) {
	const matcher = new require_hook_main.Matcher([entry]);
	const folder = (net.size > MOST_COMPARED ? [] : [...net.keys()]).map((path) => require_hook_main.folderOfMatch(matcher, path)).find(Boolean);
	if (folder === void 0) return require_hook_main.didYouMean(entry.text, neighbours);
	return `Paths count from the repository's root: did you mean ${folder}/${entry.text.replace(/^\.?\//, "")}? `;
}

// src/model/paths/overlap.ts
const FILLER = "x";
const MOST_STEPS = 1e6;
var Budget = class {
	#steps = MOST_STEPS;
	get isSpent() {
		return this.#steps <= 0;
	}
	take() {
		return this.#steps-- > 0;
	}
};
const CHARACTERS = {
	run: "*",
	one: "?",
	common: (a, b) => a === "?" ? b === "?" ? FILLER : b : b === "?" || a === b ? a : void 0
};
const SEGMENTS = {
	run: "**",
	one: "*",
	common: (a, b, budget) => {
		const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
		return characters && (characters.join("") || FILLER);
	}
};
function commonPaths(a, b, budget = new Budget()) {
	if (!budget.take()) return [];
	const [prefixA, prefixB] = [require_hook_main.literalPrefix(a), require_hook_main.literalPrefix(b)];
	if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
	return formsOf(a).flatMap((formA) => formsOf(b).flatMap((formB) => {
		const segments = commonSequence(formA, formB, SEGMENTS, budget);
		return segments ? segments.join("/") || FILLER : [];
	}));
}
function formsOf(alternative) {
	return (alternative.wild ? require_hook_main.globsOf(alternative) : [alternative.path, `${alternative.path}/**`]).map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}
function commonSequence(a, b, alphabet, budget) {
	const queue = [{
		i: 0,
		j: 0
	}];
	const seen = /* @__PURE__ */ new Set();
	for (const before of queue) {
		const { i, j } = before;
		const state = i * (b.length + 1) + j;
		if (seen.has(state)) continue;
		if (!budget.take()) break;
		seen.add(state);
		const [x, y] = [a[i], b[j]];
		if (x === void 0 && y === void 0) return itemsUpTo(before);
		const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
		if (xRuns) queue.push({
			i: i + 1,
			j,
			before
		});
		if (yRuns) queue.push({
			i,
			j: j + 1,
			before
		});
		if (x === void 0 || y === void 0 || xRuns && yRuns) continue;
		const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y, budget);
		if (item !== void 0) queue.push({
			i: xRuns ? i : i + 1,
			j: yRuns ? j : j + 1,
			item,
			before
		});
	}
}
function itemsUpTo(last) {
	const items = [];
	for (let step = last; step; step = step.before) if (step.item !== void 0) items.push(step.item);
	return items.reverse();
}

// src/rules/plan-inconsistent.ts
const MOST_SPELLING_HINTS = 50;
const planInconsistent = require_hook_main.defineRule({
	id: "plan-inconsistent",
	severity: "error",
	summary: "The plan lists a file outside its own write scope",
	reviewAccepts: true,
	*judgeChange({ contracts, layout }) {
		for (const { contract, scope: changeScope } of contracts) {
			const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
			const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path)));
			const isWritable = (path) => require_hook_main.isGrant(scope.groundFor(path, true)) || !require_hook_main.isProduct(layout.kindOf(path));
			const budget = new Budget();
			let reported = 0;
			for (const entry of entries) {
				const fits = (alternative) => isWritable(alternative.path) || !budget.isSpent && pathsInReach(alternative, scope, budget).some(isWritable);
				if (entry.alternatives.every(fits)) continue;
				const hint = reported++ < MOST_SPELLING_HINTS ? require_hook_main.misspellingOf(entry.text, scope) : "";
				yield {
					...require_hook_main.atEntry(entry),
					message: `files_to_touch lists ${entry.text}, which is outside the write scope.`,
					fix: `${hint}Take it out of files_to_touch, or widen the scope to cover it.`
				};
			}
		}
	}
});
function pathsInReach(entry, { contract }, budget) {
	const listed = [...require_hook_main.allowlistOf(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
	return (!entry.wild && !entry.folder ? listed.filter(({ path }) => budget.take() && path.startsWith(`${entry.path}/`)) : listed).flatMap((alternative) => commonPaths(entry, alternative, budget));
}

// src/rules/planned-file-untouched.ts
const plannedFileUntouched = require_hook_main.defineRule({
	id: "planned-file-untouched",
	severity: "notice",
	summary: "A planned file did not change",
	needs: ["traces"],
	*judgeChange({ traces, planOnly }) {
		for (const { contract, trace } of planOnly ? [] : traces) for (const entry of contract.plan?.filesToTouch ?? []) {
			if (entry.negated || trace.touched.has(entry)) continue;
			yield {
				...require_hook_main.atEntry(entry),
				message: `files_to_touch lists ${entry.text}, which did not change.`,
				fix: "Check that no work was forgotten there."
			};
		}
	}
});

// src/rules/role-unknown.ts
const roleUnknown = require_hook_main.defineRule({
	id: "role-unknown",
	severity: "error",
	exit: require_hook_main.EXIT.role,
	summary: "A commit names a role that does not exist",
	reviewAccepts: true,
	needs: ["commits"],
	judgeChange: ({ commits, policy: { roles } }) => commits.flatMap(({ oid, unknownRoles }) => unknownRoles.map((name) => ({
		commit: oid,
		role: name,
		message: `The trailer "Mnm-Role: ${name}" names no role.`,
		fix: `${require_hook_main.didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`
	})))
});

// src/rules/scope-too-broad.ts
const PROBES = [
	"a",
	".bc/def",
	"ghij/k.lmn/opqrst/uvwxyz0/12345678"
];
const scopeTooBroad = require_hook_main.defineRule({
	id: "scope-too-broad",
	severity: "warning",
	summary: "An allowlist entry matches every path",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...require_hook_main.allowlistOf(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path, line }) => ({
		path,
		line,
		message: `The entry ${text} matches every path, so the write scope holds nothing back.`,
		fix: "List the folders that the task needs."
	}))
});
function matchesEverything(pattern) {
	if (!pattern.alternatives.some((one) => one.path.includes("**") && require_hook_main.literalPrefix(one) === "")) return false;
	const matcher = new require_hook_main.Matcher([pattern]);
	return PROBES.every((probe) => matcher.matches(probe));
}

// src/rules/step-not-done.ts
const stepNotDone = require_hook_main.defineRule({
	id: "step-not-done",
	severity: "error",
	summary: "A step is ticked, and its work is not in the change",
	atStop: true,
	*judgeChange(evidence) {
		const ticked = evidence.contracts.flatMap(({ contract }) => contract.prose?.ticked ?? []);
		for (const { text, path, line, missing, unchanged } of ticked) {
			const step = `The step "${require_hook_main.shortened(text, 80)}" is ticked`;
			if (missing.length > 0) yield {
				path,
				line,
				message: `${step}, but what it says to create is nowhere in the tree: ${require_hook_main.listed(require_hook_main.textsOf(missing))}.`,
				fix: "Do the step, or untick it. If the file has another name, correct the step.",
				atMost: require_hook_main.leniencyFor(evidence)
			};
			else if (unchanged.length > 0) yield {
				path,
				line,
				message: `${step}, but none of its files changed: ${require_hook_main.listed(require_hook_main.textsOf(unchanged))}.`,
				fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
				atMost: require_hook_main.leniencyFor(evidence) ?? "warning"
			};
		}
	}
});

// src/rules/task-finished.ts
const taskFinished = require_hook_main.defineRule({
	id: "task-finished",
	severity: "warning",
	summary: "The change follows up a task that is finished",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.filter(({ finished }) => finished).map(({ contract }) => ({
		path: contract.dod.path,
		line: 1,
		message: `The task ${contract.task} is delivered on the base branch, so nobody planned this change.`,
		fix: `Review it as a follow-up. For new work, ${contract.prose ? "write a plan" : "run mnm-gate start"} first.`
	}))
});

// src/rules/test-weakened.ts
const FAULTS = {
	"test-gone": "is gone, or is no longer one that the runner collects",
	"assertions-gone": "has lost assertions",
	"rows-gone": "has lost cases from its table",
	skip: "is skipped or may fail",
	focus: "has a focus, which leaves the other tests out",
	constant: "has an assertion that cannot fail",
	self: "compares a value with itself",
	unreached: "has an assertion that is never reached",
	caught: "catches the failure of its own assertion"
};
const testWeakened = require_hook_main.defineRule({
	id: "test-weakened",
	severity: "warning",
	summary: "A test was removed, skipped or made unable to fail",
	needs: ["weakenedTests"],
	atStop: true,
	acceptedFor: () => "content",
	*judgeChange({ weakenedTests: { found, hidden }, net, policy }) {
		const orElse = `If that is meant, say why in the pull request, for ${require_hook_main.describeApprovers(policy)} to accept.`;
		const fix = `Put the test back as it was, and mend the code that it checks. ${orElse}`;
		for (const [path, own] of require_hook_main.groupBy(found, ({ path }) => path)) {
			if (net.get(path)?.newMode === require_hook_main.MODE.absent) {
				const names = own.flatMap(({ test }) => test === "" ? [] : quoted(test));
				yield {
					path,
					message: `The file is deleted, and its tests are in no other that the runner collects${names.length > 0 ? `: ${require_hook_main.listed(names, 3)}` : ""}.`,
					fix: `Restore it, or list it under files_to_delete in the plan. ${orElse}`
				};
				continue;
			}
			for (const { kind, test, line, by } of own) yield {
				path,
				line,
				message: `${test === "" ? "The file" : quoted(test)} ${FAULTS[kind]}${by === void 0 ? "" : ` (${by})`}.`,
				fix
			};
		}
		for (const [unread, files] of require_hook_main.groupBy(hidden, (one) => one.unread === "total")) {
			if (unread) {
				yield {
					message: `The change is too large to read: ${require_hook_main.counted(files.length, "file")} that may hold tests went unchecked.`,
					fix: `Split the change. ${orElse}`
				};
				continue;
			}
			for (const { write } of files) yield {
				path: write.path,
				message: "Its tests cannot be compared with the base's: one version is too large, minified or binary.",
				fix: `Keep data in a file of its own. ${orElse}`
			};
		}
	}
});
function quoted(name) {
	return `"${require_hook_main.shortened(name.replace(/\s+/g, " "), 80)}"`;
}

// src/rules/test-lost.ts
const testLost = require_hook_main.defineRule({
	id: "test-lost",
	severity: "warning",
	summary: "A test that passed on the base is gone or skipped",
	needs: ["results"],
	*judgeChange(evidence) {
		for (const { file, names } of evidence.results?.lost ?? []) {
			const where = file === "" ? "" : ` in ${file}`;
			yield {
				path: evidence.net.has(file) ? file : void 0,
				message: `${require_hook_main.counted(names.length, "test")}${where} passed on the base and did not run here: ${quoteTests(names)}.`,
				fix: "Have them run again. If they were renamed or are obsolete, say so in the pull request.",
				atMost: require_hook_main.leniencyFor(evidence)
			};
		}
	}
});

// src/rules/test-never-red.ts
const testNeverRed = require_hook_main.defineRule({
	id: "test-never-red",
	severity: "warning",
	summary: "A criterion's tests pass without the work",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, mayBeMet, at } of owedTests(evidence)) {
			if (mayBeMet || tests.length === 0) continue;
			if (!tests.every(({ outcome, passedOnBase }) => outcome === "passed" && passedOnBase)) continue;
			yield {
				...at,
				message: `Every test of criterion ${id} passes on the base's code too: ${quoteTests(tests)}.`,
				fix: "Add a test that fails without the work. A criterion that needs no change belongs under verify_only."
			};
		}
	}
});

// src/rules/verdict-not-done.ts
const verdictNotDone = require_hook_main.defineRule({
	id: "verdict-not-done",
	severity: "warning",
	summary: "The harness's last verdict is not DONE",
	needs: ["lastRuns"],
	judgeChange: ({ lastRuns }) => lastRuns.filter(({ state }) => state !== "DONE").map(({ path, line, state }) => ({
		path,
		line,
		message: `The harness's last run for this DoD ended in ${state}, not DONE.`,
		fix: "Read that row's summary, and finish the work or run the harness again."
	}))
});

// src/rules/all.ts
const RULES = [
	require_hook_main.roleViolation,
	roleUnknown,
	require_hook_main.protectedPath,
	require_hook_main.outOfScope,
	require_hook_main.contractMissing,
	require_hook_main.planMissing,
	require_hook_main.contractAmended,
	contractUntrusted,
	require_hook_main.anchorMismatch,
	criterionUnmapped,
	criterionUnknown,
	mappedFileMissing,
	criterionUntouched,
	stepNotDone,
	criterionHollow,
	testWeakened,
	criterionFailing,
	criterionUntested,
	testLost,
	testNeverRed,
	planInconsistent,
	checkAltered,
	taskFinished,
	changeUntraced,
	scopeTooBroad,
	verdictNotDone,
	plannedFileUntouched
];
const FINDING_KINDS = Object.fromEntries([...RULES.map((rule) => [rule.id, rule]), ...Object.entries(require_hook_main.REFUSALS).map(([id, summary]) => [id, {
	summary,
	severity: "error"
}])]);

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function isGateWorkflow(text) {
	return /uses: *\S*\/mnm-gate@/.test(text) && text.includes("pull_request");
}

// src/engine/adoption.ts
const ADOPTION_NOTE = "This change adds the gate and nothing else, so there is no policy to judge it by. Review its files by hand.";
async function addsTheGate({ repo, span, net, request }) {
	const hasOtherPolicy = request.policy !== void 0 && request.policy !== span.base;
	if (net.get(".github/mnm-gate.yml")?.oldMode !== require_hook_main.MODE.absent) return false;
	if (hasOtherPolicy && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	const writes = [...net.values()];
	const [workflow, ...others] = writes.filter(({ path }) => !isWrittenByInit(path));
	if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== require_hook_main.MODE.absent) return false;
	if (!writes.every(({ newMode }) => require_hook_main.isRegularFile(newMode))) return false;
	if (request.workflow !== void 0 && request.workflow !== workflow.path) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
	const blobs = [workflow.newOid, ...entries.flatMap((entry) => entry && require_hook_main.isRegularFile(entry.mode) ? entry.oid : [])];
	await repo.prefetch(blobs);
	const textOf = async (oid) => await repo.blobSize(oid) > require_hook_main.limitOf("jsonBytes") ? "" : require_hook_main.decodeText(await repo.readBlob(oid));
	const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
	return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	const text = workflow.replace(/(^|\s)#.*/g, "");
	const steps = text.match(/\b(run|uses)["']? *:.*/g) ?? [];
	return !/\bsecrets\b/.test(text) && (steps.length === 1 || /\bresults *:/.test(text));
}

// src/sources/mnm/verdict-log.ts
const terminalSchema = require_hook_main.once(() => object({
	kind: literal("terminal"),
	dod_hash: string(),
	terminal_state: string()
}));
function lastTerminalRow(log, dodHashes) {
	const rows = log.split(/\r\n?|\n/);
	for (let index = rows.length - 1; index >= 0; index--) {
		const row = parseRow(rows[index] ?? "");
		if (row && dodHashes.includes(row.dod_hash.toLowerCase())) return {
			state: row.terminal_state,
			line: index + 1
		};
	}
}
function parseRow(text) {
	if (!text.includes("\"terminal_state\"")) return void 0;
	try {
		return terminalSchema().safeParse(JSON.parse(text)).data;
	} catch {
		return;
	}
}

// src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
	const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, finished, outgrown }) => checksOf(contract).filter(({ path }) => (!finished || change.net.has(path)) && !outgrown.includes(path)));
	const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
	const reported = new Set(broken.map(({ path }) => path));
	const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) => reported.has(require_hook_main.toNfc(path)) ? [] : {
		path,
		sha: anchor.sha,
		anchorsPath,
		task
	});
	const unsigned = await require_hook_main.filterAsync(pinned, async ({ path }) => !await isSignedOff(change, path));
	return [...broken, ...await failuresAmong(change.repo, change.span.result, unsigned)];
}
function checksOf({ anchors, anchorsPath }) {
	return anchors.flatMap(({ path, sha, outside }) => outside ? [] : {
		path,
		sha,
		anchorsPath
	});
}
async function failuresAmong(repo, commit, checks) {
	const entries = await Promise.all(checks.map(({ path }) => repo.entryAt(commit, path)));
	const blobs = entries.flatMap((entry) => entry && require_hook_main.isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch(blobs);
	const total = (await Promise.all(blobs.map((oid) => repo.blobSize(oid)))).reduce((sum, size) => sum + size, 0);
	require_hook_main.enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });
	const broken = [];
	for (const [index, { sha, ...check }] of checks.entries()) {
		const entry = entries[index];
		if (!entry) broken.push({
			...check,
			fault: "gone"
		});
		else if (!require_hook_main.isRegularFile(entry.mode)) broken.push({
			...check,
			fault: "no-file"
		});
		else if (!hashMatches(sha, await repo.readBlob(entry.oid))) broken.push({
			...check,
			fault: "changed"
		});
	}
	return broken;
}
function twinsOf(checks, { net, layout }) {
	const byCase = require_hook_main.groupBy(checks, ({ path }) => require_hook_main.caseKey(path));
	return [...checks.length > 0 ? net.values() : []].flatMap(({ path, newMode }) => {
		const alike = newMode === require_hook_main.MODE.absent ? void 0 : byCase.get(require_hook_main.caseKey(path));
		return alike?.every((check) => check.path !== require_hook_main.toNfc(path)) && layout.twinOf(path) === void 0 && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff({ repo, span, policy, context }, path) {
	const [now, before] = await Promise.all([span.head, span.mergeBase].map((commit) => repo.entryAt(commit, path)));
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = require_hook_main.objectionTo(login, policy, context) === void 0 ? await repo.findCommit(revision) : void 0;
		if (commit === span.head) return true;
		if (commit && !require_hook_main.isSameVersion(now, before) && require_hook_main.isSameVersion(await repo.entryAt(commit, path), now)) return true;
	}
	return false;
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(require_hook_main.loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	return orderKnown ? commits.map((commit) => attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
	const names = require_hook_main.unique(trailerValues(commit.trailers, "Mnm-Role"));
	const stated = names.flatMap((name) => roles.find(name) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
	const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : /* @__PURE__ */ new Set();
	const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
	const inferred = roles.infer(judged, held);
	const isGranted = stated.some((role) => held?.includes(role));
	const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
	const violations = judged.flatMap((write) => {
		const broken = stated.find((role) => !role.mayWrite(write));
		if (broken) return {
			write,
			role: broken,
			stated: true
		};
		return isGranted || mixes && !require_hook_main.isProduct(write.kind) && roles.planner.mayWrite(write) || inferred.mayWrite(write) ? [] : {
			write,
			role: inferred,
			stated: false
		};
	});
	return {
		...commit,
		role: stated[0] ?? inferred,
		stated: stated.length > 0,
		unknownRoles: names.filter((name) => !roles.find(name)),
		violations
	};
}
function testsAnchoredWithPlan(writes, { planner, testAuthor }, held) {
	const has = (wanted) => writes.some(({ kind }) => kind === wanted);
	if (![planner, testAuthor].every((role) => held?.includes(role) ?? true) || has("product") || !has("planning") || !has("test-record")) return /* @__PURE__ */ new Set();
	return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}

// src/evidence/gather.ts
const GATHERERS = {
	commits: attributeCommits,
	grounds: findGrounds,
	traces: traceContracts,
	brokenAnchors: findBrokenAnchors,
	lastRuns: readLastRuns,
	weakenedTests: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakenedTests(change, facts),
	hollowWork: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findHollowWork(change, facts),
	weakerChecks: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakerChecks(change),
	results: readResults
};
const READ_CODE = [
	"weakenedTests",
	"hollowWork",
	"weakerChecks"
];
async function gather(change, facts, needs) {
	const gathered = {};
	const reading = READ_CODE.filter((need) => needs.includes(need));
	if (reading.length > 0) {
		const { READS } = await Promise.resolve().then(() => require("./evidence-substance.js"));
		await versionsOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
	}
	for (const need of require_hook_main.unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
function findGrounds({ net }, { contracts, planOnly }) {
	return contracts.map((held) => {
		const anchored = new Set(held.contract.anchoredTests);
		const product = [];
		for (const write of net.values()) if (require_hook_main.isProduct(write.kind) && (!planOnly || anchored.has(require_hook_main.toNfc(write.path)))) product.push({
			write,
			ground: held.scope.groundFor(write.path, write.oldMode === require_hook_main.MODE.absent)
		});
		return {
			...held,
			product
		};
	});
}
async function readLastRuns({ repo, span }, { contracts }) {
	const runs = [];
	for (const { logPath: path, dodHashes } of contracts.map(({ contract }) => contract)) {
		const log = await repo.entryAt(span.result, path);
		if (!log || !require_hook_main.isRegularFile(log.mode)) continue;
		require_hook_main.enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(require_hook_main.decodeText(await repo.readBlob(log.oid)), dodHashes);
		if (row) runs.push({
			...row,
			path
		});
	}
	return runs;
}
async function readResults(change, { contracts: [held], planOnly }) {
	if (!held || planOnly) return void 0;
	const results = await change.request.results?.read();
	return results && (await Promise.resolve().then(() => require("./evidence-results-tie.js"))).tieResults(change, held.contract, results);
}

// src/engine/findings.ts
async function applyRules(rules, change, facts, also = []) {
	const active = rules.flatMap((rule) => {
		const level = require_hook_main.levelOf(rule, facts.policy);
		return level === "off" ? [] : {
			rule,
			level
		};
	});
	const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
	const found = {
		error: [],
		warning: [],
		notice: []
	};
	for (const { rule, level: usual } of active) for (const observation of rule.judgeChange(evidence)) {
		const level = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
		const { atMost = level, message, path, line, file, commit, role, criterion, entry, command } = observation;
		const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
		const severity = require_hook_main.SEVERITIES.indexOf(atMost) > require_hook_main.SEVERITIES.indexOf(level) ? atMost : level;
		found[severity].push({
			rule: rule.id,
			severity,
			message,
			fix,
			path,
			line,
			file,
			commit,
			role,
			criterion,
			entry,
			command
		});
	}
	return {
		findings: require_hook_main.SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offerAcceptance(findings, { span, policy }) {
	const command = require_hook_main.acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		finding.command = command;
		const orReview = policy.reviewAccepts && FINDING_KINDS[finding.rule].reviewAccepts ? require_hook_main.BY_REVIEW : "";
		finding.fix = require_hook_main.remember(fixes, orReview + fix, () => beginWith(command, `That comment, from an approver, lets it through.${orReview}${require_hook_main.TO_MEND}${fix}`));
	}
}
function beginWith(command, fix) {
	return command + " - " + fix;
}
async function locate({ repo, span, net }, findings) {
	const changes = /* @__PURE__ */ new Set();
	for (const { path, line } of findings) {
		const change = path !== void 0 && line === void 0 ? net.get(path) : void 0;
		if (change) changes.add(change);
	}
	if (changes.size === 0) return;
	const { firstChangedLines } = await Promise.resolve().then(() => require("./git-first-changed-line.js"));
	const lines = await firstChangedLines(repo, span, [...changes]);
	for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}

// src/engine/policy-file.ts
function setting(schema, description) {
	const optional$1 = optional(schema);
	globalRegistry.add(optional$1, { description });
	return optional$1;
}
const texts = array(string());
const level = optional(_enum([...require_hook_main.SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(_enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(_enum(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
	rules: setting(closedObject(Object.fromEntries(RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
	generated: setting(texts, "Files that need no write scope."),
	protected: setting(texts, "Protected files, added to the defaults."),
	tests: setting(texts, "Test files, added to the usual globs."),
	roles: setting(record(string(), closedObject({
		allow: optional(texts),
		deny: optional(texts)
	})), "Roles of your own, or additions to a built-in one."),
	identities: setting(record(string(), texts), "The roles that a pull request's author may take, by login."),
	governs: setting(closedObject({
		authors: optional(texts),
		branches: optional(texts),
		labels: optional(texts),
		committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
		tasks: setting(boolean(), "Any change that names or touches a task.")
	}), "Judge only the pull requests that match one of these."),
	exempt: setting(closedObject({
		authors: optional(texts),
		paths: optional(texts)
	}), "Skip these authors, and changes that touch only these paths."),
	approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
	"self-approval": setting(boolean(), "Whether a pull request's author may approve, accept and waive it."),
	"review-accepts": setting(boolean(), "Whether an approving review accepts the findings about scope, protected files, the contract and roles."),
	partial: setting(boolean(), "Whether Mnm-Criteria may declare a slice of the criteria."),
	plans: setting(array(_enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: optional(texts),
		scope: optional(texts),
		deny: optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyAt(repo, commit) {
	const known = require_hook_main.remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, require_hook_main.POLICY_PATH);
	if (!file) return require_hook_main.remember(known, void 0, require_hook_main.buildPolicy);
	require_hook_main.requireRegularFile({
		...file,
		path: require_hook_main.POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	require_hook_main.enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: require_hook_main.POLICY_PATH });
	const text = require_hook_main.decodeText(await repo.readBlob(file.oid));
	return require_hook_main.remember(known, file.oid, () => readPolicy(text));
}
function readPolicy(text, path = require_hook_main.POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return require_hook_main.buildPolicy({
		file: validate(policySchema, document, source),
		path
	}, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
	if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
	const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
	return Object.fromEntries(settings);
}

// src/model/results.ts
const OUTCOMES = [
	"passed",
	"skipped",
	"failed"
];
function worse(a, b) {
	return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

// src/engine/results-summary.ts
function summariseTests(listed, tested) {
	if (!tested) return listed;
	const { tests, absent } = tested;
	const worst = tests.reduce((sofar, { outcome }) => worse(sofar, outcome), "passed");
	return {
		status: tests.length === 0 || worst === "passed" && absent.length > 0 ? "none" : worst,
		names: require_hook_main.unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const owed = [...owedTests(evidence)].flatMap(({ tests }) => tests.filter(({ outcome }) => outcome === "failed"));
	const judged = new Set(owed.map(({ name }) => name));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${require_hook_main.counted(others.length, "test")} failed outside the criteria that this change owes: ${quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, amendments, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
	return {
		trust: contracts.reduce((lowest, { trust }) => require_hook_main.lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: require_hook_main.unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
		criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
		...summariseRoles(commits)
	};
}
function summariseContract({ contract, spent }, amendments) {
	const { dod, plan, anchors } = contract;
	const notChecked = anchors.filter(({ outside }) => outside).length;
	const own = [
		dod.path,
		contract.planPath,
		contract.anchorsPath
	];
	return {
		task: contract.task,
		source: contract.prose?.source,
		digest: contract.dodHashes[0] ?? "",
		dod: dod.path,
		plan: plan?.path ?? null,
		dodScope: require_hook_main.textsOf(dod.scope),
		allowlist: plan ? require_hook_main.textsOf(plan.allowlist) : null,
		spent,
		anchors: {
			checked: anchors.length - notChecked,
			notChecked
		},
		amendments: amendments.filter(({ path, status }) => status !== "refused" && (contract.prose !== void 0 || own.includes(path))).map(({ path, added, removed }) => ({
			path,
			added,
			removed
		}))
	};
}
function summariseCriteria({ contract, trace }, results) {
	const find = criterionFinder(contract.dod.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest) require_hook_main.remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: criterion.id,
		task: contract.task,
		text: criterion.text,
		line: criterion.line,
		status,
		files: require_hook_main.textsOf(files),
		touched: require_hook_main.textsOf(files.filter((entry) => trace.touched.has(entry))),
		tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion))
	}));
}
function summariseRoles(commits) {
	const timeline = [];
	const events = [];
	for (const { oid: commit, subject, role: { name: role }, stated, writes, violations } of commits) {
		if (!stated && writes.length === 0) continue;
		let phase = timeline.at(-1);
		if (!phase) events.push({
			event: "role-start",
			role,
			commit
		});
		else if (phase.role !== role) events.push({
			event: "role-transition",
			from: phase.role,
			to: role,
			commit
		});
		if (phase?.role !== role || phase.stated !== stated) {
			phase = {
				role,
				stated,
				firstCommit: commit ?? null,
				subject,
				commits: 0,
				writes: 0,
				violations: 0
			};
			timeline.push(phase);
		}
		phase.commits++;
		phase.writes += writes.length;
		phase.violations += violations.length;
		for (const violation of violations) events.push({
			event: "role-violation",
			role: violation.role.name,
			path: violation.write.path,
			commit
		});
	}
	return {
		timeline,
		events
	};
}

// src/engine/judge-change.ts
const ALWAYS_HOLDING = RULES.filter(({ alwaysHolds }) => alwaysHolds);
async function judgeChange(change, openAt) {
	const outcome = await decide(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { applySignOffs } = await Promise.resolve().then(() => require("./engine-sign-offs.js"));
	const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit) => {
		const earlier = await openAt(commit);
		return {
			net: earlier.net,
			findings: (await decide(earlier)).findings
		};
	});
	return {
		...outcome,
		...signed,
		notes: [...notes, ...objections]
	};
}
async function decide(change) {
	const { policy, net } = change;
	if (net.size === 0) return {
		verdict: "skipped",
		findings: [],
		notes: ["Nothing changed."]
	};
	const warnings = await checkProposedPolicy(change);
	if (await addsTheGate(change)) return {
		verdict: "skipped",
		findings: warnings,
		notes: [ADOPTION_NOTE]
	};
	const skip = await findSkip(change);
	const writes = [...net.values()];
	if (skip && (skip.byAuthor || writes.every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)))) return {
		verdict: "skipped",
		findings: warnings,
		notes: [skip.reason]
	};
	const resolution = await (skip ? change.askTasks((history) => resolveSkipped(history, STANCES.change)) : resolveChange(change, STANCES.change));
	const reason = skip?.reason ?? reasonToSkip(resolution, policy);
	const facts = factsOf(change, resolution, reason !== void 0);
	if (reason !== void 0) {
		const { verdict, findings } = withWarnings((await applyRules(ALWAYS_HOLDING, change, facts)).findings, warnings);
		if (verdict === "pass") return {
			verdict: "skipped",
			findings,
			notes: [reason, ...resolution.notes]
		};
		const note = `${reason} Protected files and live tasks' anchored tests are checked all the same.`;
		return {
			verdict,
			findings,
			notes: [...resolution.notes, note]
		};
	}
	if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
	const { findings, evidence } = await applyRules(RULES, change, facts, [
		"commits",
		"traces",
		"results"
	]);
	const traces = evidence.traces.map(({ trace }) => trace);
	return {
		...summarise(evidence),
		...withWarnings(findings, warnings),
		traces,
		notes: [
			...notesOn(change, facts, findings),
			...notesOnResults(change, evidence),
			...versionsOf(change).notes()
		]
	};
}
async function findSkip(change) {
	const { policy, layout, net, context, span, askTasks } = change;
	const { committers, tasks } = policy.governs;
	const isByAgent = committers.patterns.length > 0 && span.commits.some((commit) => addressesOf(commit).some((one) => committers.matches(one)));
	const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
	const skip = require_hook_main.skipFor(policy, context, {
		isAllExempt,
		isClaimed: isByAgent
	});
	if (!skip || !tasks) return skip;
	const prose = await findProse(change, STANCES.change);
	const isClaimed = prose !== void 0 && prose.inForce.length > 0 && !prose.isGuess || await askTasks(concernsTask);
	return require_hook_main.skipFor(policy, context, {
		isAllExempt,
		isClaimed
	});
}
function reasonToSkip({ absence }, policy) {
	const level = require_hook_main.levelOf(require_hook_main.contractMissing, policy);
	if (absence?.isMisnamed && level !== "error") throw new require_hook_main.Refusal("task-ambiguous", absence.message, absence.fix);
	return absence && level === "off" ? "There is no contract, and the policy asks for none." : void 0;
}
function withWarnings(findings, warnings) {
	const errors = findings.filter(({ severity }) => severity === "error").length;
	findings.splice(errors, 0, ...warnings);
	return {
		verdict: errors > 0 ? "fail" : "pass",
		findings
	};
}
function requireScope(contract) {
	if (contract.needsPlan || require_hook_main.hasScope(contract)) return;
	const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
	throw new require_hook_main.Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${require_hook_main.quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.dod.path,
		line: inert?.line ?? 1
	});
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
	const isUnfinished = findings.some(({ rule, severity }) => severity === "notice" && require_hook_main.levelOf({
		...FINDING_KINDS[rule],
		id: rule
	}, change.policy) === "error");
	const { conflicts, isStacked } = change.span;
	const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
	return [
		...notes,
		...contracts.flatMap(({ contract: { task, plan, anchors } }) => {
			const outside = anchors.filter((anchor) => anchor.outside).length;
			return [
				!plan && `The task ${task} has no plan, so traceability was not checked.`,
				outside > 0 && `Not checked: ${require_hook_main.counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${require_hook_main.listed(conflicts)}, so its own side is judged there. Merge the base into it, or rebase it, to settle that.`,
		draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
		isStacked && "Commits whose changes are on the base branch already were left out.",
		!orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable."
	].filter((note) => typeof note === "string");
}
async function checkProposedPolicy({ repo, net, span }) {
	try {
		if (net.has(".github/mnm-gate.yml")) await policyAt(repo, span.result);
		return [];
	} catch (error) {
		if (!(error instanceof require_hook_main.Refusal) || error.rule === "evidence-incomplete") throw error;
		const message = `Once merged, this policy would stop every check. ${error.message}`;
		return [{
			...error.toFinding(),
			severity: "warning",
			message
		}];
	}
}

// src/engine/verdict.ts
function blankReport() {
	return {
		schema: 1,
		verdict: "error",
		mode: "enforce",
		trust: null,
		base: null,
		mergeBase: null,
		head: null,
		uncommitted: false,
		planOnly: false,
		changedFiles: 0,
		contract: null,
		otherContracts: [],
		approvedBy: [],
		waiver: null,
		acceptances: [],
		notes: [],
		findings: [],
		criteria: [],
		files: [],
		timeline: [],
		events: []
	};
}
function errorReport(error, known = {}) {
	return {
		...blankReport(),
		...known,
		verdict: "error",
		findings: [require_hook_main.asRefusal(error).toFinding()]
	};
}

// src/engine/gate.ts
const MISNAMED_POLICY = require_hook_main.POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
	repo;
	options;
	#tasks;
	constructor(repo, options = { listsFiles: true }) {
		this.repo = repo;
		this.options = options;
		this.#tasks = new TaskLoader(repo);
	}
	async judge(request, { onOpen, span = this.#read(request) } = {}) {
		const { base, head, workTree, policy = base, notes = [] } = request;
		let known = {
			base,
			head,
			uncommitted: workTree !== void 0,
			notes: [...notes]
		};
		const measuring = span.then((read) => this.options.listsFiles ? measureChange(this.repo, read) : void 0, () => void 0);
		try {
			const change = await this.open(request, span);
			onOpen?.(change);
			known = {
				...known,
				mode: change.policy.mode,
				mergeBase: change.span.mergeBase,
				changedFiles: change.net.size
			};
			const { traces = [], ...outcome } = await judgeChange(change, (commit) => this.open({
				...request,
				head: commit,
				workTree: void 0
			}));
			const measures = await measuring;
			const files = measures ? listFiles(change, traces, measures) : [];
			const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
			const own = [
				...notes,
				...change.policy.notes,
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${require_hook_main.POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			return {
				...blankReport(),
				...known,
				...outcome,
				files,
				notes: require_hook_main.unique([...all, ...measures?.notes ?? []])
			};
		} catch (error) {
			await measuring;
			return errorReport(error, known);
		}
	}
	async readAhead(base) {
		await this.#layoutFor({
			base,
			head: base
		}).catch(() => void 0);
	}
	async open(request, reading = this.#read(request)) {
		const [span, layout] = await Promise.allSettled([reading, this.#layoutFor(request)]);
		if (span.status === "rejected") throw span.reason;
		if (layout.status === "rejected") throw layout.reason;
		return this.#tasks.load(buildChange(request, span.value, layout.value));
	}
	#read({ base, head, workTree }) {
		return readSpan(this.repo, base, workTree ?? head);
	}
	async #layoutFor({ base, head, workTree = head, policy = base, relocation = {}, task }) {
		const { repo } = this;
		const exists = async (path) => (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
		const inUse = typeof policy === "string" ? await policyAt(repo, policy) : policy;
		const relocated = await require_hook_main.relocatedPlace(relocation, task, exists);
		const layout = new require_hook_main.Layout(inUse, relocated, relocated ? [] : await frameworksFor(repo, base, inUse));
		if (!repo.upstream) await this.#tasks.readAhead(base, layout);
		return layout;
	}
};

// src/engine/typed-paths.ts
function relocationFrom({ dod, plan, spec }, repo) {
	if (dod !== void 0 && spec !== void 0) throw require_hook_main.refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
	const fromRoot = (given) => given === void 0 ? void 0 : requireInside(given, repo);
	return {
		dod: fromRoot(dod),
		plan: fromRoot(plan),
		spec: fromRoot(spec)
	};
}
function requireInside(given, repo) {
	const { workTree, prefix = "" } = repo?.places ?? {};
	const relative = node_path.default.isAbsolute(given) && workTree !== void 0 ? node_path.default.relative(workTree, withRealFolder(given)) : prefix + given;
	const inside = node_path.default.posix.normalize(relative.replaceAll("\\", "/"));
	if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
	throw require_hook_main.refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}
function withRealFolder(file) {
	return node_path.default.join(require_hook_main.realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/engine/local.ts
function withChange(local, use) {
	return withRepository(Repository.open(local.folder), async (repo) => use(await changeSoFar(repo, local)));
}
async function changeSoFar(repo, local) {
	if (local.head !== void 0 || await repo.findCommit("HEAD")) {
		const base = local.base ?? await findDefaultBase(repo) ?? local.head ?? "HEAD";
		const gate = new Gate(repo);
		return gate.open(await localRequest(gate, {
			...local,
			base
		}));
	}
	const tree = (await repo.git.output(["mktree"])).trim();
	const root = await scratchCommit(repo, {
		tree,
		parents: [],
		message: "No commit yet"
	});
	const workTree = await commitOfWorkTree(repo, root);
	const { task, context } = local;
	return new Gate(repo).open({
		base: root,
		head: root,
		workTree,
		task,
		context,
		relocation: relocationFrom(local, repo)
	});
}
async function localRequest(gate, change) {
	const { repo } = gate;
	const { task, context, results } = change;
	const head = await resolveCommit(repo, change.head ?? "HEAD");
	const baseName = change.base ?? await findDefaultBase(repo);
	if (baseName === void 0) throw require_hook_main.refusal("The default branch is not known.", "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.");
	const base = await resolveCommit(repo, baseName);
	const reports = results?.files.flatMap((file) => require_hook_main.unlessRefused(() => requireInside(file, repo)) ?? []);
	const [tip, branch] = await Promise.all([
		change.head === void 0 ? commitOfWorkTree(repo, head, reports) : head,
		context?.branch ?? branchOf(repo, change.head ?? "HEAD"),
		change.head === void 0 && gate.readAhead(base)
	]);
	return {
		base,
		head,
		workTree: tip === head ? void 0 : tip,
		task,
		context,
		results,
		branch,
		relocation: relocationFrom(change, repo)
	};
}

// src/engine/ask.ts
async function findBounds(change, stance, upcoming = []) {
	const resolution = await resolveChange(change, stance, upcoming);
	const { absence } = resolution;
	if (absence?.isMisnamed) throw new require_hook_main.Refusal("task-ambiguous", absence.message, absence.fix);
	const binding = {
		...resolution,
		absence: stance.needsTask ? absence : void 0
	};
	return {
		bounds: require_hook_main.boundsOf(change, binding, [...change.net.keys(), ...upcoming]),
		resolution
	};
}
async function isNewFile({ repo, span }, path) {
	return await repo.entryAt(span.base, path) === void 0;
}

// src/agents/hook/bounds.ts
function findHookBounds(files, settings, memo) {
	return withRepository(Repository.open(settings.folder), async (repo) => {
		let needsWorkTree = files.some(require_hook_main.isLockfile) || await hasUncommittedContract(repo, settings);
		let change = await changeSoFar(repo, {
			...settings,
			head: needsWorkTree ? void 0 : "HEAD"
		});
		if (!needsWorkTree && change.layout.frameworks.length > 0) {
			needsWorkTree = true;
			change = await changeSoFar(repo, settings);
		}
		const { policy, layout } = change;
		try {
			const { bounds, resolution } = await boundsAtHand(change, files);
			const anchored = await change.askTasks(({ tasks }) => [...anchoredOnBase(tasks).keys()]);
			if (!needsWorkTree) memo?.keep(layout, {
				inForce: resolution.inForce,
				anchored,
				ownIgnores: await require_hook_main.findOwnIgnores(repo.git)
			});
			return {
				...bounds,
				existing: new Set(await require_hook_main.filterAsync(files, async (file) => !await isNewFile(change, file)))
			};
		} catch (error) {
			if (policy.mode === "enforce" && files.some((file) => require_hook_main.isProduct(layout.kindOf(file))) || !(error instanceof require_hook_main.Refusal)) throw error;
			return {
				...require_hook_main.boundsOf(change, require_hook_main.NO_TASK, files),
				hasBrokenTask: true
			};
		}
	});
}
async function boundsAtHand(change, files) {
	try {
		return await findBounds(change, STANCES.write, files);
	} catch (error) {
		if (!(error instanceof require_hook_main.Refusal) || error.rule !== "task-ambiguous") throw error;
		const fix = `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`;
		throw new require_hook_main.Refusal(error.rule, error.message, fix);
	}
}
async function hasUncommittedContract(repo, { dod, plan, spec }) {
	const named = [
		dod,
		plan,
		spec
	].flatMap((file) => file ?? []);
	const folders = require_hook_main.mnmSource.folders.map((folder) => folder.endsWith("*") ? node_path.posix.dirname(folder) : folder);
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
	return head === void 0 || paths.some((path) => !require_hook_main.isTraceFile(path));
}

// src/model/time.ts
const DAY_MS = 864e5;

// src/agents/hook/session.ts
const KEPT_FOR_MS = 30 * DAY_MS;
const outsetSchema = object({
	head: string(),
	tips: array(tuple([string(), string()])),
	dirt: array(tuple([string(), object({
		mode: string(),
		oid: string()
	})]))
});
var Session = class {
	id;
	#file;
	constructor(gitDir, id) {
		this.id = id;
		const name = sha256(id ?? "").slice(0, 32);
		this.#file = require_hook_main.statePath(gitDir, node_path.default.join("sessions", name));
	}
	async begin(repo) {
		if (this.id !== void 0 && this.#outset()) return;
		const [commit, tree, refs] = await Promise.all([
			repo.findCommit("HEAD"),
			snapshotTree(withPrivateIndex(repo)),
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
			dirt: (await diffTrees(repo, head, tree)).map(({ path, newMode: mode, newOid: oid }) => [path, {
				mode,
				oid
			}])
		};
		require_hook_main.writeAtomically(`${this.#file}.json`, JSON.stringify(outset));
		this.#forgetOld();
	}
	async comparer(repo, commit) {
		const outset = this.#outset();
		if (!outset) return void 0;
		const found = new Map(outset.tips).get(await branchOf(repo, "HEAD") ?? "") ?? outset.head;
		const dirt = new Map(outset.dirt);
		return async (file) => {
			const before = dirt.get(file) ?? await repo.fileAt(found, file);
			return !require_hook_main.isSameVersion(before?.mode === require_hook_main.MODE.absent ? void 0 : before, await repo.fileAt(commit, file));
		};
	}
	takeSentBack() {
		const wasSentBack = node_fs.default.existsSync(`${this.#file}.back`);
		if (wasSentBack) node_fs.default.rmSync(`${this.#file}.back`, { force: true });
		return wasSentBack;
	}
	noteSentBack() {
		try {
			require_hook_main.writeAtomically(`${this.#file}.back`, "");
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
	return withRepository(Repository.open(settings.folder), async (repo) => {
		await new Session(repo.places.gitDir, call.session).begin(repo).catch(() => void 0);
		const change = await changeSoFar(repo, settings);
		const role = require_hook_main.roleOf(call, settings, change.policy);
		const [inForce] = (await boundsAtHand(change)).resolution.inForce;
		return [...inForce ? taskLines(inForce) : [], ...role ? [`Your role is ${role.name}, which may write ${role.remit}.`] : []];
	});
}
function taskLines(inForce) {
	const { contract } = inForce;
	const { task, dod, criteria } = viewContract(inForce, []);
	const owed = criteria.filter(({ delivered }) => !delivered);
	const patterns = (lead, list) => list.length > 0 ? [`${lead}: ${require_hook_main.listed(list.map(({ text }) => require_hook_main.shortened(text, LONGEST_TEXT)), MOST_PATTERNS)}`] : [];
	const widen = contract.prose ? "add it to the plan" : "run mnm-gate amend --allow PATH --commit";
	return [
		`Work here is held to the task ${task}, in ${dod}.`,
		...patterns("Write only in", require_hook_main.allowlistOf(contract)),
		...patterns("Never write", contract.dod.deny),
		...owed.length > 0 ? ["Criteria:"] : [],
		...owed.slice(0, MOST_CRITERIA).map(({ id, text }) => `  ${id}  ${require_hook_main.shortened(text, LONGEST_TEXT)}`),
		...owed.length > MOST_CRITERIA ? [`  And ${owed.length - MOST_CRITERIA} more.`] : [],
		`mnm-gate show prints all of it. If the task needs another path, ${widen} and say why. Run mnm-gate check before you push.`
	];
}

// src/agents/hook/told.ts
function untold(warnings, gitDir) {
	const file = require_hook_main.statePath(gitDir, "told.txt");
	const told = new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n") : []);
	if (warnings.length + told.size === 0) return [];
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	require_hook_main.writeAtomically(file, warnings.map(keyOf).join("\n"));
	return warnings.filter((warning) => !told.has(keyOf(warning)));
}
function keyOf({ rule, path, message }) {
	return sha256([
		rule,
		path,
		message
	].join("\0"));
}

// src/agents/hook/stop.ts
const NOT_AT_STOP = RULES.filter(({ atStop }) => !atStop);
const WARNS_AT_STOP = /* @__PURE__ */ new Set([
	"test-weakened",
	"check-altered",
	"criterion-hollow"
]);
const LONGEST_ANSWER = 4e3;
const NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";
const ANSWER_AGAIN = "Then give your whole answer again, with what has changed: the user may see only your last message.";
async function reviewStop(call, settings) {
	const { session: id, wasSentBack, lastAnswer } = call;
	const keepsCount = wasSentBack !== void 0;
	const gitDir = require_hook_main.gitFoldersOf(settings.folder)?.gitDir;
	if (gitDir === void 0) {
		if (!keepsCount) return [];
		throw require_hook_main.refusal(`The .git of ${settings.folder} leads to no repository.`, "Ask the user to run git worktree repair.");
	}
	const session = new Session(gitDir, id);
	if (!keepsCount && session.takeSentBack()) return [];
	const lines = await withChange(settings, (change) => faultsOf(change, call, session, settings)).catch(require_hook_main.failureLines);
	if (lines.length === 0 || !keepsCount && !session.noteSentBack()) return [];
	const quoted = lastAnswer ? require_hook_main.shortened(lastAnswer, LONGEST_ANSWER).split(/\r?\n/) : [];
	return [
		...lines,
		quoted.length > 0 ? `${ANSWER_AGAIN} It was:` : ANSWER_AGAIN,
		...quoted.map((line) => `> ${line}`)
	];
}
async function faultsOf(change, call, session, settings) {
	const { repo, request, net, policy } = change;
	if (policy.mode === "report") return [];
	const root = settings.folder;
	const differs = await session.comparer(repo, request.workTree ?? request.head);
	const isOwnWrite = async (file) => !require_hook_main.CLIENTS.some((client) => require_hook_main.isOwnNote(client, file, change)) && !isLeftBehind(root, net.get(file)) && (await differs?.(file) ?? true);
	const written = new Set(await require_hook_main.filterAsync([...net.keys()], isOwnWrite));
	if (written.size === 0) return [];
	const { findings: all, isHeld } = await judgeWorkTree(change, call, settings);
	const findings = all.filter(({ path: file }) => file === void 0 || written.has(file) || !net.has(file));
	const errors = findings.filter(({ severity }) => severity === "error");
	const warnings = findings.filter(({ rule, severity }) => severity === "warning" && WARNS_AT_STOP.has(rule));
	const unhooking = (differs && isHeld ? [...written] : []).filter((file) => require_hook_main.isInClientFolder(file) && require_hook_main.holdsHookSettings(node_path.default.join(root, file), root));
	const lines = [...require_hook_main.explain(`The pull request's check would ${errors.length > 0 ? "fail on" : "warn of"} these files.`, [...errors, ...untold(warnings, repo.places.gitDir)]), ...require_hook_main.explain("The hooks' settings were changed.", unhooking.map(require_hook_main.hookSettingsFinding))];
	return lines.length > 0 ? [...lines, NOT_YOURS] : [];
}
function isLeftBehind(root, write) {
	if (write?.oldMode !== require_hook_main.MODE.absent || !/(^|\/)\./.test(write.path)) return false;
	const stats = node_fs.default.lstatSync(node_path.default.join(root, write.path), { throwIfNoEntry: false });
	return stats?.size === 0 && (stats.mode & 146) === 0 || require_hook_main.isLitter(root, write.path);
}
async function judgeWorkTree(change, call, settings) {
	const { policy, net } = change;
	const role = require_hook_main.roleOf(call, settings, policy);
	const planOnly = await change.askTasks(isPlanOnly);
	const { bounds, resolution } = planOnly ? { bounds: require_hook_main.boundsOf(change, require_hook_main.NO_TASK, []) } : await boundsAtHand(change);
	const isHeld = (bounds.task ?? role) !== void 0;
	const findings = (settings.role === void 0 ? [] : uncommittedWrites(change)).flatMap((write) => require_hook_main.findingsOf(require_hook_main.judgeWrite(bounds, {
		...write,
		isNew: false,
		role
	}, [require_hook_main.roleViolation]), policy, role));
	for (const { path, kind, oldMode } of !planOnly && isHeld ? net.values() : []) {
		const asRole = kind === "test" && role === policy.roles.testAuthor ? role : void 0;
		const question = {
			path,
			kind,
			isNew: oldMode === require_hook_main.MODE.absent,
			role: asRole
		};
		findings.push(...require_hook_main.findingsOf(require_hook_main.judgeWrite(bounds, question, NOT_AT_STOP), policy));
	}
	const judged = (planOnly || bounds.task ? await resolveChange(change, STANCES.change).catch((error) => {
		if (error instanceof require_hook_main.Refusal) return void 0;
		throw error;
	}) : void 0) ?? resolution;
	const rules = RULES.filter(({ atStop }) => atStop);
	if (judged) findings.push(...(await applyRules(rules, change, factsOf(change, judged))).findings);
	return {
		findings,
		isHeld
	};
}

exports.FINDING_KINDS = FINDING_KINDS;
exports.Fields = Fields;
exports.blobsOf = blobsOf$1;
exports.criterionFinder = criterionFinder;
exports.criterionKey = criterionKey;
exports.declaredNames = declaredNames;
exports.diffPairs = diffPairs;
exports.diffTrees = diffTrees;
exports.findHookBounds = findHookBounds;
exports.findNodeAtLocation = findNodeAtLocation;
exports.hashOf = hashOf;
exports.isScalar = isScalar;
exports.isolatedGit = isolatedGit;
exports.leavesAs = leavesAs;
exports.mapCriteria = mapCriteria;
exports.nameInBranch = nameInBranch;
exports.parse = parse;
exports.parseDocument = parseDocument;
exports.parseTree = parseTree;
exports.readDeepEnough = readDeepEnough;
exports.readLog = readLog;
exports.reviewStop = reviewStop;
exports.scratchCommit = scratchCommit;
exports.scratchCommits = scratchCommits;
exports.sha256 = sha256;
exports.startSession = startSession;
exports.uncommittedWrites = uncommittedWrites;
exports.versionsOf = versionsOf;
exports.worse = worse;