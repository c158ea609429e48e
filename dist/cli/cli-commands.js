"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_cli_main = require("./main.js");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
let node_util = require("node:util");
let node_url = require("node:url");
let node_v8 = require("node:v8");
let node_timers_promises = require("node:timers/promises");
node_fs = { __proto__: node_fs, default: node_fs };
node_path = { __proto__: node_path, default: node_path };
node_os = { __proto__: node_os, default: node_os };
node_util = { __proto__: node_util, default: node_util };
node_v8 = { __proto__: node_v8, default: node_v8 };

// src/model/declarations.ts
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
	return require_cli_main.unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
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
	return [...snapshot.values()].flatMap((files) => require_cli_main.PARTS.flatMap((part) => files[part] ?? []));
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
		return require_cli_main.remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), layout);
		});
	}
	async #foldersAt(commit, pattern) {
		let folders = [{
			path: "",
			mode: require_cli_main.MODE.folder,
			oid: commit
		}];
		for (const name of pattern.split("/").filter(Boolean)) folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === require_cli_main.MODE.folder);
		return folders;
	}
	async #entriesOf(folders, only = "*") {
		const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
		const entries = [];
		folders.forEach(({ path }, index) => {
			for (const [name, { mode, oid }] of trees[index] ?? []) if (only === "*" || require_cli_main.toNfc(name) === require_cli_main.toNfc(only)) entries.push({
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
	for (const own of require_cli_main.groupBy(parts, ({ place }) => place.key).values()) for (const { place, part, file } of own) if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part)) require_cli_main.remember(snapshot, place.key, () => ({ place }))[part] = file;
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
		return this.#edits.get(key)?.find((edit) => edit.time >= time && !require_cli_main.isSameVersion(edit.before[part], edit.after[part]));
	}
	changesAt(time) {
		return this.tasks.landings[time - 1]?.changes ?? this.tasks.change.net.values();
	}
	workAt(time) {
		const { layout } = this.tasks.change;
		return require_cli_main.remember(this.#work, time, () => [...this.changesAt(time)].filter(({ path }) => require_cli_main.isProduct(layout.kindOf(path))));
	}
	writtenSinceDod(place) {
		const since = this.lastEdit(place, "dod", 1)?.time ?? this.needMore(this.filesAt(place, 1));
		return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
	}
	namedAt(time) {
		return require_cli_main.remember(this.#named, time, () => {
			const keysOf = (places) => require_cli_main.unique(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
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
			return require_cli_main.PARTS.flatMap((part) => require_cli_main.isSameVersion(one[part], oldest[part]) ? oldest[part] ?? [] : []);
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
		for (const [key, changes] of require_cli_main.groupBy(parts, ({ place }) => place.key)) {
			const place = this.places.get(key) ?? changes[0]?.place;
			if (!place) continue;
			const edit = time === 0 ? {
				time,
				before: filesIn(base, place),
				after: filesIn(result, place)
			} : undo(time, this.filesAt(place, 1e400), changes);
			this.places.set(key, place);
			require_cli_main.remember(this.#edits, key, () => []).push(edit);
			require_cli_main.remember(this.#editsByTime, time, () => []).push(edit);
		}
	}
	#placesCalled(name, time) {
		const { reader, base } = this.tasks;
		this.#byFolder ??= require_cli_main.groupBy(this.places.values(), ({ folder }) => require_cli_main.nameKey(node_path.posix.basename(folder)));
		const inFolder = this.#byFolder.get(require_cli_main.nameKey(name.startsWith(".") ? node_path.posix.basename(name) : name));
		if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
		this.#byId ??= require_cli_main.groupBy([...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])], (files) => require_cli_main.nameKey(reader.idOf(files) ?? ""));
		return (this.#byId.get(require_cli_main.nameKey(name))?.map(({ place }) => place) ?? []).filter((place) => require_cli_main.isSameName(reader.idOf(this.filesAt(place, time)), name));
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
	for (const { part, file } of changes) if (file.oldMode !== require_cli_main.MODE.absent) before[part] ??= {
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
		const anchored = require_cli_main.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
		this.#anchoredTests = new Set(anchored.map(({ path }) => path));
		this.#open = this.#debts = require_cli_main.unlessRefused(() => this.#debtsOf(files)) ?? [];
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
		const namesWork = ({ path, wild }) => wild ? layout.kindOf(path) === "product" : require_cli_main.isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);
		const alike = /* @__PURE__ */ new Map();
		const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
			const debt = require_cli_main.remember(alike, mapped, () => ({
				files: new require_cli_main.Matcher(mapped),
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
		return [...debts, { files: new require_cli_main.Matcher(require_cli_main.allowlistOf(plan ? { plan } : { dod: reader.dod(files, policy)?.dod })) }];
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
		return a.dod.oid === b.dod.oid || require_cli_main.isSameName(reader.idOf(a), reader.idOf(b));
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
		return require_cli_main.remember(this.#progress, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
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
		return require_cli_main.remember(this.#own, all, () => {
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
		return require_cli_main.remember(this.#owners, `${time} ${place.key}`, () => {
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
		const allowlist = require_cli_main.remember(this.#allowlists, files, () => {
			const listed = require_cli_main.unlessRefused(() => tasks.reader.plan(files))?.allowlist;
			return listed ? new require_cli_main.Matcher(listed) : null;
		});
		return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
	}
	#fit(place, time) {
		const { reader, change } = this.tasks;
		const { files } = this.ownFiles(place, time);
		const scope = require_cli_main.remember(this.#scopes, files, () => {
			const contract = require_cli_main.unlessRefused(() => reader.contract(files, change.policy));
			return contract ? new require_cli_main.WriteScope(contract, change.policy) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(require_cli_main.isLockfile) ? scope.along(paths) : scope;
		const admitted = work.filter(({ path, oldMode }) => require_cli_main.isGrant(along.groundFor(path, oldMode === require_cli_main.MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new require_cli_main.Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.dod.scope);
		return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
	}
	#leftoversIn(files, now) {
		const { timeline } = this;
		const { place } = files;
		const found = [];
		let parts = files.dod ? require_cli_main.PARTS.filter((part) => part !== "dod" && files[part]) : [];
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
		const contract = require_cli_main.unlessRefused(() => reader.contract({
			place,
			dod
		}, change.policy));
		return contract !== void 0 && !contract.needsPlan && require_cli_main.listsPaths(contract.dod.scope);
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
	const changed = require_cli_main.PARTS.filter((part) => !require_cli_main.isSameVersion(base[part], merged[part]));
	const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base, merged);
	const untouched = require_cli_main.PARTS.filter((part) => !changed.includes(part));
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
	const ignored = require_cli_main.PARTS.filter((part) => !changed.includes(part) && !base[part]);
	return {
		...versions,
		base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
		latest: without(versions.latest, ignored),
		inheritsPlan: keepsOldPlan
	};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
	const notes = require_cli_main.PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []).map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
	if (inheritsPlan && latest.plan) notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
	return notes;
}
function freeze$1(tasks, versions, planOnly) {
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
	for (const part of require_cli_main.PARTS) {
		const [file, trust] = freezePart(part);
		frozen.files[part] = file;
		if (file && (part === "dod" || part === "plan")) frozen.trust = require_cli_main.lowerTrust(frozen.trust, trust);
	}
	return frozen;
}
function writtenBeforeWork({ change, fork, beforeWork }, { place, head, changed }) {
	const early = { place };
	const atStarts = beforeWork.map((snapshot) => filesIn(snapshot, place));
	for (const part of require_cli_main.PARTS) {
		const isOwn = (file) => file !== void 0 && change.writtenEarly.has(file.path) && !require_cli_main.isSameVersion(file, filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
	}
	return early;
}

// src/tasks/choose.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
const choices = /* @__PURE__ */ new WeakMap();
function chooseTask(history) {
	return require_cli_main.remember(choices, history, () => choose(history));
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
function latestTask(history) {
	const age = (place) => history.timeline.lastEdit(place, "dod", 1)?.time ?? 1e400;
	return candidates(history).toSorted((a, b) => age(a) - age(b))[0];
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
	return id !== void 0 && given.some((name) => own.some((one) => require_cli_main.isSameName(one, name))) && history.isLive(place);
}
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: require_cli_main.HOW_TO_START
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
	const wanted = new Set(names.map(require_cli_main.nameKey));
	const isWanted = (name) => name !== void 0 && wanted.has(require_cli_main.nameKey(name));
	const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
	const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
	return (names.length > 0 ? candidates(history) : []).filter((place) => {
		if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
		if (!require_cli_main.unique([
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
	const message = `The change does work and touches several contracts: ${require_cli_main.listed(touched.map(({ folder }) => folder))}.`;
	throw new require_cli_main.Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}
function chooseByName(history, names) {
	const found = names.map((name) => placesNamed(history, [name]));
	const all = require_cli_main.unique(found.flat());
	const live = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
	const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
	const place = onlyOne(history, live.length === 1 && isOnBase ? live : all, `The name ${require_cli_main.listed(names)} fits`);
	const unknown = names.find((_, index) => found[index]?.length === 0);
	if (place && unknown === void 0) return {
		place: names.some((name) => require_cli_main.isSameName(idOf(history, place), name)) ? place : confirm(history, place),
		isDeliberate: true
	};
	const name = unknown ?? "";
	const known = require_cli_main.unique(candidates(history).flatMap((one) => idOf(history, one) ?? []));
	const fix = known.length > 0 ? `${require_cli_main.didYouMean(name, known)}Name one of: ${require_cli_main.listed(known, 10)}.` : require_cli_main.HOW_TO_START;
	const source = history.tasks.change.commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source?.oid ? ` The name is in the commit ${require_cli_main.shortOid(source.oid)}, so reword that commit.` : "";
	return { absence: {
		message: `No contract is named "${name}".`,
		fix: fix + reword,
		isMisnamed: true
	} };
}
function chooseLive(history, places) {
	const root = places.filter(({ folder }) => folder === require_cli_main.ROOT_FOLDER);
	for (const time of require_cli_main.unique([1, history.fork])) for (const among of [root, places]) {
		const chosen = onlyOne(history, history.liveAmong(among, 1, time));
		if (chosen) return chosen;
	}
}
function explainAbsence(history) {
	const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
	if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? require_cli_main.USUAL_PLACES);
	const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => require_cli_main.listed(finished)) : HOW_TO_NAME;
	return {
		message: `The change names no task, and every task on the base branch is finished: ${require_cli_main.listed(finished)}.`,
		fix: `For a follow-up, name the task ${howToName}. ${require_cli_main.HOW_TO_START}`
	};
}
function onlyOne(history, places, lead = "The change names no task, and could belong to") {
	if (places.length < 2) return places[0];
	const tasks = places.map((place) => `${idOf(history, place) ?? ""} (${place.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	throw new require_cli_main.Refusal("task-ambiguous", `${lead} several tasks: ${require_cli_main.listed(tasks, 10)}.`, fix);
}
function confirm(history, place) {
	const { base, mergeBase, changed } = versionsOf$1(history, place);
	if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return place;
	const [then = "", now = ""] = [mergeBase, base].map((files) => history.tasks.reader.idOf(files));
	throw new require_cli_main.Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${require_cli_main.TASKS_FOLDER}/ first.`, { path: base.dod.path });
}

// src/tasks/amendments.ts
function findDifferences(tasks, versions, frozen, planOnly) {
	const { place, base, mergeBase, head, latest, changed, isNewTask } = versions;
	const before = planOnly ? isNewTask ? { place } : base : frozen.files;
	return require_cli_main.PARTS.flatMap((part) => {
		const entriesOf = (file) => entriesIn$2(tasks, part, {
			place,
			[part]: file
		});
		const now = latest[part];
		const mayGrow = part === "anchors" || part === "manifest";
		const earlier = [changed.includes(part) || !now ? before[part] : void 0, mayGrow && !planOnly ? frozen.early[part] : void 0].flatMap((file) => file && !require_cli_main.isSameVersion(file, head[part]) ? file : []);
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
function entriesIn$2(tasks, part, files) {
	const entries = require_cli_main.unlessRefused(() => describe$5(tasks, part, files)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, require_cli_main.shortened(entry, 100)] : entry));
}
function describe$5({ reader, change }, part, files) {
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
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map(({ path, sha, test }) => [`${path} ${sha} ${String(test)}`, `${path} at ${require_cli_main.shortOid(sha)}`])];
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
		const differing = APPROVED_PARTS.find((part) => !require_cli_main.isSameVersion(filesIn(approved, place)[part], head[part]));
		if (differing) return `${place.paths[differing] ?? ""} has changed since the approved commit ${require_cli_main.shortOid(commit)}`;
		const unseen = APPROVED_PARTS.find((part) => !require_cli_main.isSameVersion(head[part], merged[part]));
		if (!unseen || context.baseGuarded !== false) return void 0;
		return `${place.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvedBy = [];
	const notes = [];
	for (const approval of tasks.approvals) {
		const objection = require_cli_main.objectionTo(approval.login, policy, context) ?? objectionToCommit(approval);
		if (objection === void 0) approvedBy.push(approval.login);
		else notes.push(`The approval by ${approval.login} does not count: ${objection}.`);
	}
	return {
		approvedBy: require_cli_main.unique(approvedBy),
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
	return new Map([...require_cli_main.exactPaths(require_cli_main.allowlistOf(lists))].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, { plan: require_cli_main.unlessRefused(() => reader.plan(all)) });
	const inDod = protectedEntries(policy, { dod: require_cli_main.unlessRefused(() => reader.dod(all, policy))?.dod });
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = require_cli_main.unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new require_cli_main.WriteScope(contract, policy);
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract)].filter(([path]) => !isOver && require_cli_main.isGrant(scope.groundFor(path, false))));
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
	const frozen = freeze$1(tasks, versions, planOnly);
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
	const amended = differences.length === 0 ? frozen.trust : require_cli_main.lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
	const unapproved = life.finished ? require_cli_main.lowerTrust(amended, "sequenced") : amended;
	const approved = usesHead ? "approved" : require_cli_main.lowerTrust("approved", frozen.trust);
	return {
		inForce: {
			...life,
			contract,
			proposed: usesHead || differences.length === 0 ? void 0 : require_cli_main.unlessRefused(() => tasks.reader.contract(versions.latest, policy)),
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
	const find = require_cli_main.criterionFinder(contract.dod.criteria);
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
		if (!(error instanceof require_cli_main.Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${require_cli_main.describeApprovers(policy)}.`;
		throw new require_cli_main.Refusal(error.rule, message, fix, error.location);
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
		criteria: require_cli_main.mapCriteria(contract).map(({ criterion, files, verifyOnly }) => ({
			id: criterion.id,
			text: criterion.text,
			line: criterion.line,
			files: require_cli_main.textsOf(files),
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
const SHARED_HOMES = ["docs/plans", "docs/stories"];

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
		const anchors = files.dod ? require_cli_main.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
		const { place } = files;
		return anchors.map((anchor) => ({
			anchor,
			place,
			anchorsPath: files.anchors?.path ?? ""
		}));
	});
	return require_cli_main.groupBy(anchored, ({ anchor }) => require_cli_main.caseKey(anchor.path));
}
function findPinnedTests(history, paths) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	if (anchored.size === 0) return /* @__PURE__ */ new Map();
	const found = paths.flatMap((path) => anchored.get(require_cli_main.caseKey(path))?.map((one) => ({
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
	return withGuards(history, ([...net.keys()].some((path) => policy.protected.matches(path)) ? require_cli_main.unlessRefused(() => findContracts(history, stance)) : void 0) ?? {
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
		if (require_cli_main.isProduct(kind)) tests.push(require_cli_main.toNfc(path));
	}
	const testsIn = (files) => require_cli_main.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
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
	for (const { path, kind, newMode } of change.net.values()) if (!require_cli_main.isProduct(kind) && newMode !== require_cli_main.MODE.absent && change.layout.twinOf(path) !== void 0) twins.push(path);
	const added = changedPlaces(history).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = require_cli_main.groupBy(added.length > 0 ? result.keys() : [], require_cli_main.caseKey);
	for (const files of added.filter(({ place }) => folders.get(require_cli_main.caseKey(place.key))?.[1])) twins.push(...require_cli_main.PARTS.flatMap((part) => files[part]?.path ?? []));
	return require_cli_main.unique(twins).map((path) => refused(path, "twin"));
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
	const isFolder = async (path) => (await repo.entryAt(commit, path))?.mode === require_cli_main.MODE.folder;
	return require_cli_main.filterAsync(FRAMEWORK_NAMES, async (name) => (await require_cli_main.filterAsync(FRAMEWORK_HOMES[name], isFolder)).length > 0);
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
async function surveyPlans(change) {
	return change.layout.frameworks.length === 0 ? [] : (await Promise.resolve().then(() => require("./tasks-prose-survey.js"))).surveyProse(change);
}

// src/rules/at-write.ts
const WRITE_RULES = [
	require_cli_main.roleViolation,
	require_cli_main.protectedPath,
	require_cli_main.outOfScope,
	require_cli_main.contractMissing,
	require_cli_main.planMissing,
	require_cli_main.contractAmended,
	require_cli_main.anchorMismatch
];

// src/engine/judge-write.ts
const NO_TASK = {
	inForce: [],
	pinnedTests: /* @__PURE__ */ new Map()
};
function boundsOf({ policy, layout }, { inForce: [inForce], absence, pinnedTests }, changed) {
	return {
		policy,
		layout,
		task: inForce && {
			...inForce,
			scope: new require_cli_main.WriteScope(inForce.contract, policy, changed)
		},
		absence,
		pinnedTests,
		isAllExempt: changed.every((path) => layout.isExempt(path))
	};
}
function judgeWrite(bounds, question, rules = WRITE_RULES) {
	const { policy, layout, isAllExempt } = bounds;
	const { path, kind = layout.kindOf(path) } = question;
	const write = {
		...question,
		kind,
		needsScope: require_cli_main.isProduct(kind) && !(isAllExempt && layout.isExempt(path))
	};
	const blocks = ({ level }) => level === "error";
	const rulingsFor = (role) => rules.flatMap((rule) => {
		const level = require_cli_main.levelOf(rule, policy);
		const objection = level === "off" ? void 0 : rule.judgeWrite?.({
			...write,
			role
		}, bounds);
		return objection ? {
			...objection,
			rule: rule.id,
			level: level === "error" ? objection.atMost ?? level : level
		} : [];
	});
	const all = rulingsFor(question.role);
	const { rule, message, fix, entry, pattern } = all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
	return {
		path,
		kind,
		allowed: !all.some(blocks),
		rule,
		reason: message,
		fix,
		entry,
		decidedBy: pattern && {
			text: pattern.text,
			path: pattern.path,
			line: pattern.line
		},
		roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name)
	};
}
function findingsOf$1({ rule, reason, fix = "", path, entry, allowed }, policy, role) {
	const broken = WRITE_RULES.find(({ id }) => id === rule);
	const severity = broken && require_cli_main.levelOf(broken, policy);
	if (!rule || !severity || severity === "off") return [];
	return [{
		rule,
		severity: allowed && severity === "error" ? "warning" : severity,
		message: reason,
		fix,
		path,
		role: role?.name,
		entry
	}];
}
function explainGrant(write, { task }) {
	const { path, kind, isNew, needsScope } = write;
	if (kind === "bookkeeping") return { message: "The planning tool's own file, which needs no scope." };
	if (!require_cli_main.isProduct(kind)) return { message: `A ${kind === "trace" ? "trace" : "planning"} file: roles hold it, not the write scope.` };
	if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
	const scope = task && require_cli_main.scopeFor(write, task);
	const ground = scope?.groundFor(path, isNew);
	if (!ground || !require_cli_main.isGrant(ground)) return { message: "No rule that is on applies." };
	const pattern = scope?.patternBehind(path, ground);
	const by = pattern ? ` by ${require_cli_main.cite(pattern)}` : "";
	return {
		message: {
			listed: `In scope${by}.`,
			generated: `Generated${by}, so it needs no scope.`,
			lockfile: task?.contract.prose ? "A lockfile." : "A lockfile whose package manifest changed in scope.",
			unheld: "Notes need no scope, and nor does any file under a plan that names none.",
			"anchored-test": `A test, which once anchored needs only the DoD's write scope. Allowed${by}.`
		}[ground],
		pattern
	};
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
	const hint = refs.includes(`origin/${revision}`) ? `Did you mean origin/${revision}? ` : require_cli_main.didYouMean(revision, refs);
	const fix = refs.length === 0 ? "Make a first commit." : `${hint}Check the name, or fetch it: git fetch origin <branch>.`;
	throw require_cli_main.refusal(`"${revision}" is not a commit in this repository.`, fix);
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

// src/system/workload.ts
let bytesRead = 0;
const waiting = /* @__PURE__ */ new Map();
function noteTextRead(bytes) {
	noteRead(bytes * 16);
}
function noteRead(bytes) {
	bytesRead += bytes;
	for (const [enough, callback] of waiting) if (bytesRead >= enough && waiting.delete(enough)) callback();
}

// src/git/git.ts
const OLDEST_GIT = "2.39";
const AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_VARIABLES = {
	GIT_GRAFT_FILE: "",
	GIT_LITERAL_PATHSPECS: "1",
	GIT_NO_REPLACE_OBJECTS: "1",
	GIT_OPTIONAL_LOCKS: "0",
	GIT_TERMINAL_PROMPT: "0",
	GIT_FLUSH: "0",
	LC_ALL: "C"
};
const running = /* @__PURE__ */ new Map();
var Git = class Git {
	folder;
	settings;
	#env;
	#isStopped = false;
	constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name)))) {
		this.folder = folder;
		this.settings = settings;
		this.#env = {
			...inherited,
			...FIXED_VARIABLES,
			...settings.env
		};
	}
	with({ config, env }, folder = this.folder) {
		const settings = {
			config: {
				...this.settings.config,
				...config
			},
			env: {
				...this.settings.env,
				...env
			}
		};
		return new Git(folder, settings, this.#env);
	}
	async output(args, options) {
		this.throwIfStopped();
		const result = await this.attempt(args, options);
		this.throwIfStopped();
		if (result.status !== 0) throw await this.failure(args, result.stderr);
		return result.stdout;
	}
	async lines(args, options) {
		return (await this.output(args, options)).split("\n").filter(Boolean);
	}
	attempt(args, { input, encoding, timeoutMs } = {}) {
		const child = this.start(args, input === void 0 ? "ignore" : "pipe", timeoutMs);
		const stdout = [];
		const stderr = [];
		child.stdout.on("data", (chunk) => stdout.push(chunk));
		child.stderr.on("data", (chunk) => stderr.push(chunk));
		child.stdin?.end(input);
		return new Promise((resolve, reject) => {
			child.on("error", (error) => reject(cannotStart(error)));
			child.on("close", (status) => {
				resolve({
					status,
					stdout: Buffer.concat(stdout).toString(encoding),
					stderr: Buffer.concat(stderr).toString()
				});
			});
		});
	}
	start(args, stdin, timeoutMs) {
		const config = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
		const child = (0, node_child_process.spawn)("git", [
			"-C",
			this.folder,
			...config,
			...args
		], {
			env: this.#env,
			timeout: timeoutMs,
			stdio: [
				stdin,
				"pipe",
				"pipe"
			],
			windowsHide: true
		});
		child.stdout.on("data", (chunk) => noteRead(chunk.length));
		child.stdin?.on("error", () => void 0);
		if (running.size === 0) process.prependListener("exit", stopAll);
		running.set(child, this);
		child.on("close", () => {
			running.delete(child);
			if (running.size === 0) process.off("exit", stopAll);
		});
		return child;
	}
	stop() {
		this.#isStopped = true;
		for (const [child, starter] of running) if (starter === this) child.kill();
	}
	throwIfStopped() {
		if (this.#isStopped) throw new Error("git was stopped, since its answer is no longer needed.");
	}
	async failure(args, stderr) {
		const version = /\d+\.\d+/.exec((await new Git(".").attempt(["version"])).stdout)?.[0];
		if (version !== void 0 && version.localeCompare("2.39", "en", { numeric: true }) < 0) {
			const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
			return require_cli_main.refusal(message, "Install a newer git and put it first on PATH.");
		}
		const said = require_cli_main.shortened(stderr.trim(), 500) || "it was stopped";
		return require_cli_main.refusal(`git ${args[0] ?? ""} failed: ${said}`, "Mend what git reports, then run again.");
	}
};
function cannotStart(error) {
	const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
	return require_cli_main.refusal(`git could not be started (${error.message}).`, fix);
}
function stopAll() {
	for (const child of running.keys()) child.kill();
}

// src/git/object-reader.ts
const COMMAND$1 = [
	"cat-file",
	"--batch-command",
	"--buffer"
];
const HEADER$1 = /^([0-9a-f]+) \w+ (\d+)$/;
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
		this.#child = git.start(COMMAND$1, "pipe");
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND$1, stderr).catch(cannotStart));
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
		const header = HEADER$1.exec(bytes.toString("latin1", offset, start - 1));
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
			require_cli_main.enforceLimit("changedFiles", count);
		}
		return changes;
	}
};
function modeAt(text, start) {
	return text.startsWith(require_cli_main.MODE.file, start) ? require_cli_main.MODE.file : text.slice(start, start + require_cli_main.MODE.file.length);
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
	return require_cli_main.refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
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
		const git = new Git(folder, settings);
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
		if (/not a git repository|cannot change to/.test(stderr)) throw require_cli_main.refusal(`${node_path.default.resolve(folder)} is not in a git repository.`, "Run mnm-gate inside a git repository, or point to one with -C DIR.");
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
		return Repository.#sandboxed(new Git(folder, settings), {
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
		const [ref = name] = await require_cli_main.filterAsync(refs, (one) => this.#isRef(one));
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
		noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return require_cli_main.remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = parseTree$2(content, oid.length / 2);
			this.#cachedEntries += entries.size;
			return entries;
		});
	}
	async entryAt(treeish, file) {
		let entry = {
			mode: require_cli_main.MODE.folder,
			oid: treeish
		};
		for (const name of file.split("/")) {
			if (entry?.mode !== require_cli_main.MODE.folder) return void 0;
			const entries = await this.readTree(entry.oid);
			entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(require_cli_main.toNfc(name));
		}
		return entry;
	}
	async fileAt(treeish, file) {
		const entry = await this.entryAt(treeish, file);
		return entry?.mode === require_cli_main.MODE.folder ? void 0 : entry;
	}
	async listFiles(treeish, folder) {
		const entry = folder === "" ? {
			mode: require_cli_main.MODE.folder,
			oid: treeish
		} : await this.entryAt(treeish, folder);
		if (entry?.mode !== require_cli_main.MODE.folder) return entry ? [folder] : [];
		this.#boundCaches();
		return require_cli_main.remember(this.#listings, `${entry.oid} ${folder}`, async () => {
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
		throw require_cli_main.refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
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
		`M ${require_cli_main.MODE.folder} ${tree} ""`,
		...edits.map(({ path, mode, oid }) => `${mode === require_cli_main.MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted$1(path)}`),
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
function quoted$1(bytes) {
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
	throw require_cli_main.refusal("This repository has no working tree.", "Name a commit with --head REF.");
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
const OPERATIONS = [
	["rebase-apply/applying", "git am"],
	["rebase-apply", "rebase"],
	["rebase-merge", "rebase"],
	["MERGE_HEAD", "merge"],
	["SQUASH_MSG", "squash merge"],
	["CHERRY_PICK_HEAD", "cherry-pick"],
	["REVERT_HEAD", "revert"],
	["sequencer", "cherry-pick or revert"],
	["BISECT_LOG", "bisection"]
];
async function findOpenOperation(repo) {
	const unmerged = (await repo.git.output([
		"ls-files",
		"--unmerged",
		"-z"
	])).split("\0").filter(Boolean);
	const conflicts = new Set(unmerged.map((entry) => entry.slice(entry.indexOf("	") + 1)));
	for (const [mark, name] of OPERATIONS) {
		if (!(node_fs.default.existsSync(node_path.default.join(repo.places.gitDir, mark)) || /^(CHERRY|REVERT)/.test(mark) && await repo.findCommit(mark))) continue;
		const [tip] = commitsIn(repo, `${mark}/orig-head`);
		const reached = [...commitsIn(repo, `${mark}/done`), ...commitsIn(repo, `${mark}/original-commit`)].at(-1);
		return {
			name,
			merging: name === "squash merge" ? commitsIn(repo, mark).slice(0, 1) : commitsIn(repo, "MERGE_HEAD"),
			rebase: tip === void 0 ? void 0 : {
				tip,
				reached
			},
			conflicts
		};
	}
	return conflicts.size > 0 ? {
		name: "conflict",
		merging: [],
		conflicts
	} : void 0;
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
	return (await Promise.all(commits.map((commit) => repo.fileAt(commit, path)))).some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === require_cli_main.MODE.absent);
}
function blobsOf$1({ oldMode, oldOid, newMode, newOid }) {
	return [...require_cli_main.isRegularFile(oldMode) ? [oldOid] : [], ...require_cli_main.isRegularFile(newMode) ? [newOid] : []];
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
	const manifests = net.filter(({ path, newMode }) => require_cli_main.isManifest(path) && require_cli_main.isRegularFile(newMode));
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
		const note = `Not searched for new dependencies, being malformed or past a limit: ${require_cli_main.listed(unread)}.`;
		return {
			lines,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${require_cli_main.messageOf(error)}`;
		return {
			lines: /* @__PURE__ */ new Map(),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
	const isBlob = (mode) => require_cli_main.isRegularFile(mode) || mode === require_cli_main.MODE.symlink;
	return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
	const namesAt = async (oid) => {
		if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
		const text = require_cli_main.decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
		return require_cli_main.dependenciesIn(manifest.path, text).catch(() => void 0);
	};
	const [before, after] = await Promise.all([require_cli_main.isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(), namesAt(manifest.newOid)]);
	return before && after && [...after].filter((name) => !before.has(name));
}

// src/git/bounded-log.ts
const PATIENCE_MS = 600;
async function readWithinLimits(repo, base, head) {
	const range = [`--max-count=${require_cli_main.limitOf("commits") + 1}`, `${base}..${head}`];
	const git = repo.git.with({});
	const logging = readLog({ git }, [
		"--diff-merges=off",
		"--date-order",
		...range
	]);
	let patience;
	const countIfSlow = async () => {
		await new Promise((resolve) => patience = setTimeout(resolve, PATIENCE_MS));
		require_cli_main.enforceLimit("commits", Number(await git.output([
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
		require_cli_main.enforceLimit("commits", commits.length);
		if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, git);
		return commits;
	} finally {
		clearTimeout(patience);
		git.stop();
	}
}
async function enforceFileLimit(repo, base, head, git) {
	if (await countChanges(repo, base, head, git) <= require_cli_main.limitOf("changedFiles")) return;
	const [mergeBase = base] = await git.lines([
		"merge-base",
		base,
		head
	]);
	require_cli_main.enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, git));
}
function countChanges(repo, from, to, git) {
	const counts = /* @__PURE__ */ new Map();
	const entriesOf = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
	const treeOf = (entry) => entry?.mode === require_cli_main.MODE.folder ? entry.oid : void 0;
	const count = (before, after) => require_cli_main.remember(counts, [before, after].join(), async () => {
		git.throwIfStopped();
		const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
		let total = 0;
		for (const name of /* @__PURE__ */ new Set([...old.keys(), ...now.keys()])) {
			const [was, is] = [old.get(name), now.get(name)];
			if (was?.oid === is?.oid) continue;
			if (was && !treeOf(was) || is && !treeOf(is)) total++;
			if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
			if (total > require_cli_main.limitOf("changedFiles")) break;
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
	if (!await reachBetween(repo, base, head)) throw require_cli_main.refusal(`This shallow clone lacks history between ${require_cli_main.shortOid(base)} and ${require_cli_main.shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const merged = await (logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base ? readLine$1 : (await Promise.resolve().then(() => require("./git-branched.js"))).readBranched)(repo, base, head, logged);
	const isStacked = merged.commits.length < logged.length;
	return {
		...merged,
		base,
		head,
		isStacked,
		fork: logged[0]?.parents[0] ?? merged.mergeBase
	};
}
async function readLine$1(repo, base, head, commits) {
	const net = sumOf(commits) ?? await diffTrees(repo, base, head);
	require_cli_main.enforceLimit("changedFiles", net.length);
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
	return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => require_cli_main.byCodeUnit(a.path, b.path));
}

// src/sources/spec/lanes.ts
const PLANS_FOLDER = ".plans";
const DRAFTS_FOLDER = `${PLANS_FOLDER}/drafts`;
function isUnderPlans(path) {
	return path.startsWith(`${PLANS_FOLDER}/`);
}
function foldersOf(path) {
	const folders = path.split("/").slice(0, -1);
	return isUnderPlans(path) ? [PLANS_FOLDER, [
		PLANS_FOLDER,
		"*",
		...folders.slice(2)
	].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
	const fromLane = (path) => path.split("/").slice(2).join("/") || node_path.posix.basename(path);
	return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
	const underPlans = changes.filter(({ path }) => isUnderPlans(path));
	const deleted = require_cli_main.groupBy(underPlans.filter(({ newMode }) => newMode === require_cli_main.MODE.absent), ({ oldMode, oldOid }) => oldMode + oldOid);
	const moved = /* @__PURE__ */ new Set();
	for (const addition of underPlans.filter(({ oldMode }) => oldMode === require_cli_main.MODE.absent)) {
		const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
		if (deletion) moved.add(deletion).add(addition);
	}
	return moved;
}

// src/sources/spec/source.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
	if ((spec ?? dod ?? plan) === void 0) return void 0;
	const folderOf = (path = "") => require_cli_main.mnmSource.partOf(path)?.place.folder;
	const named = task !== void 0 && await exists(`${".mnm/tasks"}/${task}`) ? `${require_cli_main.TASKS_FOLDER}/${task}` : void 0;
	const usual = require_cli_main.placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ".mnm");
	const paths = {
		...usual.paths,
		dod: spec ?? dod ?? usual.paths.dod,
		plan: plan ?? usual.paths.plan
	};
	const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
	return {
		...usual,
		key: paths.dod,
		paths: isTaken ? {
			dod: spec,
			plan
		} : paths,
		isSpec: spec !== void 0
	};
}
function specSource(place) {
	const files = require_cli_main.PARTS.flatMap((part) => {
		const path = place.paths[part];
		return path === void 0 ? [] : {
			part,
			path,
			key: require_cli_main.caseKey(path)
		};
	});
	return {
		folders: files.flatMap(({ path }) => foldersOf(path)),
		partOf(path) {
			const key = require_cli_main.caseKey(path);
			const file = files.find((own) => own.key === key || isSameInAnyLane(own.path, path));
			return file && {
				place,
				part: file.part
			};
		}
	};
}

// src/sources/layout.ts
var Layout = class {
	policy;
	relocated;
	frameworks;
	#named;
	constructor(policy, relocated, frameworks = []) {
		this.policy = policy;
		this.relocated = relocated;
		this.frameworks = frameworks;
		this.#named = relocated && specSource(relocated);
	}
	get folders() {
		return require_cli_main.unique([...this.#named?.folders ?? [], ...require_cli_main.mnmSource.folders]);
	}
	partOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found) === void 0 ? found : void 0;
	}
	twinOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found);
	}
	kindOf(path) {
		const part = this.#find(path)?.part;
		if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
		if (isUnderPlans(path)) return "planning";
		if (require_cli_main.isTraceFile(path)) return "trace";
		if (this.frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path))) return "bookkeeping";
		return this.policy.tests.matches(path) ? "test" : "product";
	}
	classify(changes) {
		const moved = movesBetweenLanes(changes);
		return changes.map((change) => {
			const { path, oldMode, newMode, oldOid, newOid } = change;
			return {
				path,
				oldMode,
				newMode,
				oldOid,
				newOid,
				kind: moved.has(change) ? "trace" : this.kindOf(path)
			};
		});
	}
	isExempt(path) {
		return this.policy.exempt.paths.matches(path) && this.#find(path) === void 0;
	}
	#find(path) {
		return this.#named?.partOf(path) ?? require_cli_main.mnmSource.partOf(path);
	}
};
function twinOf(path, { place, part }) {
	const own = place.paths[part] ?? path;
	return own !== path && own.normalize() !== path.normalize() && require_cli_main.caseKey(own) === require_cli_main.caseKey(path) ? own : void 0;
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
		for (const file of files) while (end !== void 0 && require_cli_main.isSameVersion(await this.repo.entryAt(end, file.path), file)) {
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
function createStringifyContext(r,t){const l=Object.assign({blockQuote:!0,commentString:stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},r.schema.toStringOptions,t);let i;switch(l.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:r,flowCollectionPadding:l.flowCollectionPadding?" ":"",indent:"",indentStep:typeof l.indent=="number"?" ".repeat(l.indent):"  ",inFlow:i,options:l}}function getTagObject(r,t){if(t.tag){const e=r.filter(n=>n.tag===t.tag);if(e.length>0)return e.find(n=>n.format===t.format)??e[0]}let l,i;if(isScalar(t)){i=t.value;let e=r.filter(n=>n.identify?.(i));if(e.length>1){const n=e.filter(s=>s.test);n.length>0&&(e=n)}l=e.find(n=>n.format===t.format)??e.find(n=>!n.format)}else i=t,l=r.find(e=>e.nodeClass&&i instanceof e.nodeClass);if(!l){const e=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${e} value`)}return l}function stringifyProps(r,t,{anchors:l,doc:i}){if(!i.directives)return"";const e=[],n=(isScalar(r)||isCollection$1(r))&&r.anchor;n&&anchorIsValid(n)&&(l.add(n),e.push(`&${n}`));const s=r.tag??(t.default?null:t.tag);return s&&e.push(i.directives.tagString(s)),e.join(" ")}function stringify$1(r,t,l,i){if(isPair(r))return r.toString(t,l,i);if(isAlias(r)){if(t.doc.directives)return r.toString(t);if(t.resolvedAliases?.has(r))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(r):t.resolvedAliases=new Set([r]),r=r.resolve(t.doc)}let e;const n=isNode(r)?r:t.doc.createNode(r,{onTagObj:a=>e=a});e??(e=getTagObject(t.doc.schema.tags,n));const s=stringifyProps(n,e,t);s.length>0&&(t.indentAtStart=(t.indentAtStart??0)+s.length+1);const o=typeof e.stringify=="function"?e.stringify(n,t,l,i):isScalar(n)?stringifyString(n,t,l,i):n.toString(t,l,i);return s?isScalar(n)||o[0]==="{"||o[0]==="["?`${s} ${o}`:`${s}
${t.indent}${o}`:o}
// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({key:l,value:i},e,p,$){const{allNullValues:u,doc:L,indent:C,indentStep:F,options:{commentString:m,indentSeq:E,simpleKeys:a}}=e;let t=isNode(l)&&l.comment||null;if(a){if(t)throw new Error("With simple keys, key nodes cannot have comments");if(isCollection$1(l)||!isNode(l)&&typeof l=="object")throw new Error("With simple keys, collection cannot be used as a key value")}let s=!a&&(!l||t&&i==null&&!e.inFlow||isCollection$1(l)||(isScalar(l)?l.type===Scalar.BLOCK_FOLDED||l.type===Scalar.BLOCK_LITERAL:typeof l=="object"));e=Object.assign({},e,{allNullValues:!1,implicitKey:!s&&(a||!u),indent:C+F});let g=!1,d=!1,n=stringify$1(l,e,()=>g=!0,()=>d=!0);if(!s&&!e.inFlow&&n.length>1024){if(a)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");s=!0}if(e.inFlow){if(u||i==null)return g&&p&&p(),n===""?"?":s?`? ${n}`:n}else if(u&&!a||i==null&&s)return n=`? ${n}`,t&&!g?n+=lineComment(n,e.indent,m(t)):d&&$&&$(),n;g&&(t=null),s?(t&&(n+=lineComment(n,e.indent,m(t))),n=`? ${n}
${C}:`):(n=`${n}:`,t&&(n+=lineComment(n,e.indent,m(t))));let S,c,w;isNode(i)?(S=!!i.spaceBefore,c=i.commentBefore,w=i.comment):(S=!1,c=null,w=null,i&&typeof i=="object"&&(i=L.createNode(i))),e.implicitKey=!1,!s&&!t&&isScalar(i)&&(e.indentAtStart=n.length+1),d=!1,!E&&F.length>=2&&!e.inFlow&&!s&&isSeq(i)&&!i.flow&&!i.tag&&!i.anchor&&(e.indent=e.indent.substring(2));let b=!1;const o=stringify$1(i,e,()=>b=!0,()=>d=!0);let f=" ";if(t||S||c){if(f=S?`
`:"",c){const h=m(c);f+=`
${indentComment(h,e.indent)}`}o===""&&!e.inFlow?f===`
`&&w&&(f=`

`):f+=`
${e.indent}`}else if(!s&&isCollection$1(i)){const h=o[0],y=o.indexOf(`
`),N=y!==-1,j=e.inFlow??i.flow??i.items.length===0;if(N||!j){let O=!1;if(N&&(h==="&"||h==="!")){let r=o.indexOf(" ");h==="&"&&r!==-1&&r<y&&o[r+1]==="!"&&(r=o.indexOf(" ",r+1)),(r===-1||y<r)&&(O=!0)}O||(f=`
${e.indent}`)}}else(o===""||o[0]===`
`)&&(f="");return n+=f+o,e.inFlow?b&&p&&p():w&&!b?n+=lineComment(n,e.indent,m(w)):d&&$&&$(),n}
// node_modules/yaml/browser/dist/log.js
function warn(n,a){(n==="debug"||n==="warn")&&console.warn(a)}
// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
const MERGE_KEY="<<",merge$1={identify:s=>s==="<<"||typeof s=="symbol"&&s.description==="<<",default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Scalar(Symbol("<<")),{addToJSMap:addMergeToJSMap}),stringify:()=>"<<"},isMergeKey=(s,e)=>(merge$1.identify(e)||isScalar(e)&&(!e.type||e.type===Scalar.PLAIN)&&merge$1.identify(e.value))&&s?.doc.schema.tags.some(o=>o.tag===merge$1.tag&&o.default);function addMergeToJSMap(s,e,o){const r=resolveAliasValue(s,o);if(isSeq(r))for(const t of r.items)mergeValue(s,e,t);else if(Array.isArray(r))for(const t of r)mergeValue(s,e,t);else mergeValue(s,e,r)}function mergeValue(s,e,o){const r=resolveAliasValue(s,o);if(!isMap(r))throw new Error("Merge sources must be maps or map aliases");const t=r.toJSON(null,s,Map);for(const[i,n]of t)e instanceof Map?e.has(i)||e.set(i,n):e instanceof Set?e.add(i):Object.prototype.hasOwnProperty.call(e,i)||Object.defineProperty(e,i,{value:n,writable:!0,enumerable:!0,configurable:!0});return e}function resolveAliasValue(s,e){return s&&isAlias(e)?e.resolve(s.doc,s):e}
// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(r,e,{key:t,value:i}){if(isNode(t)&&t.addToJSMap)t.addToJSMap(r,e,i);else if(isMergeKey(r,t))addMergeToJSMap(r,e,i);else{const o=toJS(t,"",r);if(e instanceof Map)e.set(o,toJS(i,o,r));else if(e instanceof Set)e.add(o);else{const n=stringifyKey(t,o,r),s=toJS(i,n,r);n in e?Object.defineProperty(e,n,{value:s,writable:!0,enumerable:!0,configurable:!0}):e[n]=s}}return e}function stringifyKey(r,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(isNode(r)&&t?.doc){const i=createStringifyContext(t.doc,{});i.anchors=new Set;for(const n of t.anchors.keys())i.anchors.add(n.anchor);i.inFlow=!0,i.inStringifyKey=!0;const o=r.toString(i);if(!t.mapKeyWarned){let n=JSON.stringify(o);n.length>40&&(n=n.substring(0,36)+'..."'),warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${n}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return o}return JSON.stringify(e)}
// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(n,i,e){const r=createNode(n,void 0,e),o=createNode(i,void 0,e);return new Pair(r,o)}var Pair=class t{constructor(i,e=null){Object.defineProperty(this,NODE_TYPE,{value:PAIR}),this.key=i,this.value=e}clone(i){let{key:e,value:r}=this;return isNode(e)&&(e=e.clone(i)),isNode(r)&&(r=r.clone(i)),new t(e,r)}toJSON(i,e){const r=e?.mapAsMap?new Map:{};return addPairToJSMap(e,r,this)}toString(i,e,r){return i?.doc?stringifyPair(this,i,e,r):JSON.stringify(this)}};
// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
function stringifyCollection(r,i,m){return(i.inFlow??r.flow?stringifyFlowCollection:stringifyBlockCollection)(r,i,m)}function stringifyBlockCollection({comment:r,items:i},m,{blockItemPrefix:u,flowChars:d,itemIndent:g,onChompKeep:h,onComment:$}){const{indent:y,options:{commentString:o}}=m,B=Object.assign({},m,{indent:g,type:null});let n=!1;const s=[];for(let t=0;t<i.length;++t){const e=i[t];let l=null;if(isNode(e))!n&&e.spaceBefore&&s.push(""),addCommentBefore(m,s,e.commentBefore,n),e.comment&&(l=e.comment);else if(isPair(e)){const f=isNode(e.key)?e.key:null;f&&(!n&&f.spaceBefore&&s.push(""),addCommentBefore(m,s,f.commentBefore,n))}n=!1;let c=stringify$1(e,B,()=>l=null,()=>n=!0);l&&(c+=lineComment(c,g,o(l))),n&&l&&(n=!1),s.push(u+c)}let a;if(s.length===0)a=d.start+d.end;else{a=s[0];for(let t=1;t<s.length;++t){const e=s[t];a+=e?`
${y}${e}`:`
`}}return r?(a+=`
`+indentComment(o(r),y),$&&$()):n&&h&&h(),a}function stringifyFlowCollection({items:r},i,{flowChars:m,itemIndent:u}){const{indent:d,indentStep:g,flowCollectionPadding:h,options:{commentString:$}}=i;u+=g;const y=Object.assign({},i,{indent:u,inFlow:!0,type:null});let o=!1,B=0;const n=[];for(let t=0;t<r.length;++t){const e=r[t];let l=null;if(isNode(e))e.spaceBefore&&n.push(""),addCommentBefore(i,n,e.commentBefore,!1),e.comment&&(l=e.comment);else if(isPair(e)){const f=isNode(e.key)?e.key:null;f&&(f.spaceBefore&&n.push(""),addCommentBefore(i,n,f.commentBefore,!1),f.comment&&(o=!0));const p=isNode(e.value)?e.value:null;p?(p.comment&&(l=p.comment),p.commentBefore&&(o=!0)):e.value==null&&f?.comment&&(l=f.comment)}l&&(o=!0);let c=stringify$1(e,y,()=>l=null);o||(o=n.length>B||c.includes(`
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
const schema=[map,seq,string$1,nullTag,trueTag,falseTag,intBin,intOct,int$1,intHex,floatNaN,floatExp,float,binary,merge$1,omap,pairs,set,intTime,floatTime,timestamp];
// node_modules/yaml/browser/dist/schema/tags.js
const schemas=new Map([["core",schema$2],["failsafe",[map,seq,string$1]],["json",schema$1],["yaml11",schema],["yaml-1.1",schema]]),tagsByName={binary,bool:boolTag,float:float$1,floatExp:floatExp$1,floatNaN:floatNaN$1,floatTime,int:int$2,intHex:intHex$1,intOct:intOct$1,intTime,map,merge:merge$1,null:nullTag,omap,pairs,seq,set,timestamp},coreKnownTags={"tag:yaml.org,2002:binary":binary,"tag:yaml.org,2002:merge":merge$1,"tag:yaml.org,2002:omap":omap,"tag:yaml.org,2002:pairs":pairs,"tag:yaml.org,2002:set":set,"tag:yaml.org,2002:timestamp":timestamp};function getTags(r,i,s){const n=schemas.get(i);if(n&&!r)return s&&!n.includes(merge$1)?n.concat(merge$1):n.slice();let e=n;if(!e)if(Array.isArray(r))e=[];else{const t=Array.from(schemas.keys()).filter(a=>a!=="yaml11").map(a=>JSON.stringify(a)).join(", ");throw new Error(`Unknown schema "${i}"; use one of ${t} or define customTags array`)}if(Array.isArray(r))for(const t of r)e=e.concat(t);else typeof r=="function"&&(e=r(e.slice()));return s&&(e=e.concat(merge$1)),e.reduce((t,a)=>{const o=typeof a=="string"?tagsByName[a]:a;if(!o){const m=JSON.stringify(a),f=Object.keys(tagsByName).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${m}; use one of ${f}`)}return t.includes(o)||t.push(o),t},[])}
// node_modules/yaml/browser/dist/schema/Schema.js
const sortMapEntriesByKey=(s,t)=>s.key<t.key?-1:s.key>t.key?1:0;var Schema=class n{constructor({compat:t,customTags:i,merge:o,resolveKnownTags:a,schema:r,sortMapEntries:e,toStringDefaults:c}){this.compat=Array.isArray(t)?getTags(t,"compat"):t?getTags(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=a?coreKnownTags:{},this.tags=getTags(i,this.name,o),this.toStringOptions=c??null,Object.defineProperty(this,MAP,{value:map}),Object.defineProperty(this,SCALAR$1,{value:string$1}),Object.defineProperty(this,SEQ,{value:seq}),this.sortMapEntries=typeof e=="function"?e:e===!0?sortMapEntriesByKey:null}clone(){const t=Object.create(n.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};
// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
function stringifyDocument(t,c){const e=[];let f=c.directives===!0;if(c.directives!==!1&&t.directives){const n=t.directives.toString(t);n?(e.push(n),f=!0):t.directives.docStart&&(f=!0)}f&&e.push("---");const o=createStringifyContext(t,c),{commentString:m}=o.options;if(t.commentBefore){e.length!==1&&e.unshift("");const n=m(t.commentBefore);e.unshift(indentComment(n,""))}let r=!1,i=null;if(t.contents){if(isNode(t.contents)){if(t.contents.spaceBefore&&f&&e.push(""),t.contents.commentBefore){const l=m(t.contents.commentBefore);e.push(indentComment(l,""))}o.forceBlockIndent=!!t.comment,i=t.contents.comment}const n=i?void 0:()=>r=!0;let s=stringify$1(t.contents,o,()=>i=null,n);i&&(s+=lineComment(s,"",m(i))),(s[0]==="|"||s[0]===">")&&e[e.length-1]==="---"?e[e.length-1]=`--- ${s}`:e.push(s)}else e.push(stringify$1(t.contents,o));if(t.directives?.docEnd)if(t.comment){const n=m(t.comment);n.includes(`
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
const FIXES$1 = {
	DUPLICATE_KEY: "Keep one of the two.",
	TAB_AS_INDENT: "Indent with spaces.",
	MULTIPLE_DOCS: "Remove the \"---\" line."
};
function parseYaml(written, { path, rule, firstLine = 1 }) {
	const text = written.replace(/\r\n?/g, "\n");
	require_cli_main.enforceLimit("policyBytes", text.length, { path });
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
		const fix = FIXES$1[fault.code] ?? cureFor$1(line);
		throw new require_cli_main.Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, {
			path,
			line: lineAt(fault.pos[0])
		});
	}
	let value;
	try {
		value = document.toJS({ maxAliasCount: require_cli_main.limitOf("yamlAliases") });
	} catch (error) {
		const cause = require_cli_main.messageOf(error);
		if (cause.includes("Excessive alias count")) throw require_cli_main.limitExceeded("yamlAliases", { path });
		const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
		throw new require_cli_main.Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, {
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
	if (text.split(/[-?:[{]/, require_cli_main.limitOf("nesting") + 1).length <= require_cli_main.limitOf("nesting")) return;
	const parser = new Parser();
	for (const lexeme of new Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		require_cli_main.enforceLimit("nesting", parser.stack.filter(isCollection).length, { path });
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
const HASHES_WITHOUT_SPACE = new require_cli_main.UnicodePattern({
	"source": "^#{2,6}(?=\\p{L})",
	"flags": "gmu"
});
const MARKER$2 = new require_cli_main.UnicodePattern({
	"source": "^(?:\\[[ xX~-]?\\](?: +|$))?(?:[\\p{Extended_Pictographic}\u2610\u2713\u2717]\\uFE0F? {0,2}){0,3}",
	"flags": "u"
});
const BETWEEN_WORDS = new require_cli_main.UnicodePattern({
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
	return text.replace(MARKER$2, "");
}
function plainWords(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(BETWEEN_WORDS, " ").trim();
}
const LONGEST_NAME = 200;
function labelOf$1(line) {
	if (!/[:\uff1a]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME));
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
		const label = labelOf$1(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/sources/dod/faults.ts
const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path, line }) {
	return new require_cli_main.Refusal("contract-malformed", cause, cure, {
		path,
		line
	});
}
function quoted(text) {
	return `"${require_cli_main.shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location, cure = FILL_IN) {
	return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = new require_cli_main.UnicodePattern({
	"source": "(?<![\\p{L}\\p{N}_/\\\\<])<(?:\\p{L}|\\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>",
	"flags": "gu"
});
const PROMPT = new require_cli_main.UnicodePattern({
	"source": "^\\[\\p{L}[^\\][]* [^\\][]*\\]$",
	"flags": "u"
});
const OPENS_ANGLE = new require_cli_main.UnicodePattern({
	"source": "^<(?:\\p{L}|\\.{3}|\u2026)",
	"flags": "u"
});
const MARKER$1 = /(?<![\w/.-])(?:TBD|TBC|TODO)(?![\w/-]|\.\w)/g;
const SPOKEN_OF = /\b(?:no|a|the|any|every|each) TODO|TODO (?:comments?|markers?|items?|lists?|app|or|and)\b/gi;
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
function placeholdersIn(text) {
	const masked = maskCode(text);
	const bracketed = [...masked.matchAll(ANGLE_BRACKETS.for(masked))].filter(({ 0: found, index }) => {
		const before = masked.slice(Math.max(0, index - 200), index);
		const after = masked.charAt(index + found.length);
		const alone = /(?:^|[\n:(\u2014\u2013-]|\*\*) {0,2}$/.test(before.slice(-4)) && /^(?:$|[\n)])/.test(after);
		const isName = /^<(?:[a-z]+[A-Z_]\w*|[A-Z][a-z]\w*(?: ?\/)?)>$/.test(found);
		const inNote = before.lastIndexOf("(") > before.lastIndexOf(")") && !found.includes(" ");
		const isComparison = /^[\w=]/.test(after);
		return !HTML_TAG.test(found) && !isComparison && (alone || !(isName || inNote));
	});
	const markers = masked.replace(SPOKEN_OF, (words) => " ".repeat(words.length)).matchAll(MARKER$1);
	return [...bracketed, ...markers].map(({ 0: found, index }) => ({
		text: text.slice(index, index + found.length),
		offset: index
	})).sort((a, b) => a.offset - b.offset);
}

// node_modules/markdown-it/dist/markdown-it.mjs
const _defineProperty=(r,e,i)=>r[e]=i,table$2=null,reference=null,html_block=null;new RegExp(`${/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi");function isSpace(r){switch(r){case 9:case 32:return!0}return!1}function isAsciiTrimmable(r){return r===32||r===9||r===10||r===13}function asciiTrim(r){let e=0;for(;e<r.length&&isAsciiTrimmable(r.charCodeAt(e));e++);let i=r.length-1;for(;i>=e&&isAsciiTrimmable(r.charCodeAt(i));i--);return r.slice(e,i+1)}var Token=class{constructor(r,e,i){_defineProperty(this,"map",null),_defineProperty(this,"level",0),_defineProperty(this,"children",null),_defineProperty(this,"content",""),_defineProperty(this,"markup",""),_defineProperty(this,"info",""),_defineProperty(this,"block",!1),_defineProperty(this,"hidden",!1),this.type=r,this.tag=e,this.attrs=null,this.nesting=i,this.meta=null}attrIndex(r){if(!this.attrs)return-1;const e=this.attrs;for(let i=0,l=e.length;i<l;i++)if(e[i][0]===r)return i;return-1}attrPush(r){this.attrs?this.attrs.push(r):this.attrs=[r]}attrSet(r,e){const i=this.attrIndex(r),l=[r,e];i<0?this.attrPush(l):this.attrs[i]=l}attrGet(r){const e=this.attrIndex(r);let i=null;return e>=0&&(i=this.attrs[e][1]),i}attrJoin(r,e){const i=this.attrIndex(r);i<0?this.attrPush([r,e]):this.attrs[i][1]=`${this.attrs[i][1]} ${e}`}},Ruler=class{constructor(){_defineProperty(this,"__rules__",[]),_defineProperty(this,"__cache__",null)}__find__(r){for(let e=0;e<this.__rules__.length;e++)if(this.__rules__[e].name===r)return e;return-1}__compile__(){const r=new Set;this.__rules__.forEach(e=>{e.enabled&&e.alt.forEach(i=>{i&&r.add(i)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[""].push(e.fn)}),r.forEach(e=>{this.__cache__[e]=[],this.__rules__.forEach(i=>{i.enabled&&i.alt.indexOf(e)>=0&&this.__cache__[e].push(i.fn)})})}at(r,e,i={}){const l=this.__find__(r);if(l===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__[l].fn=e,this.__rules__[l].alt=i.alt||[],this.__cache__=null}before(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}after(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n+1,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}push(r,e,i={}){this.__rules__.push({name:r,enabled:!0,fn:e,alt:i.alt||[]}),this.__cache__=null}enable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!0,i.push(l)}),this.__cache__=null,i}enableOnly(r,e=!1){Array.isArray(r)||(r=[r]),this.__rules__.forEach(i=>{i.enabled=!1}),this.enable(r,e)}disable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!1,i.push(l)}),this.__cache__=null,i}getRules(r){return this.__cache__||this.__compile__(),this.__cache__[r]||[]}},StateBlock=class{constructor(r,e,i,l){_defineProperty(this,"bMarks",[]),_defineProperty(this,"eMarks",[]),_defineProperty(this,"tShift",[]),_defineProperty(this,"sCount",[]),_defineProperty(this,"bsCount",[]),_defineProperty(this,"blkIndent",0),_defineProperty(this,"line",0),_defineProperty(this,"lineMax",0),_defineProperty(this,"tight",!1),_defineProperty(this,"listIndent",-1),_defineProperty(this,"parentType","root"),_defineProperty(this,"level",0),_defineProperty(this,"Token",Token),this.src=r,this.md=e,this.env=i,this.tokens=l;const n=this.src;for(let s=0,u=0,h=0,o=0,t=n.length,f=!1;u<t;u++){const k=n.charCodeAt(u);if(!f)if(isSpace(k)){h++,k===9?o+=4-o%4:o++;continue}else f=!0;(k===10||u===t-1)&&(k!==10&&u++,this.bMarks.push(s),this.eMarks.push(u),this.tShift.push(h),this.sCount.push(o),this.bsCount.push(0),f=!1,h=0,o=0,s=u+1)}this.bMarks.push(n.length),this.eMarks.push(n.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(r,e,i){const l=new Token(r,e,i);return l.block=!0,i<0&&this.level--,l.level=this.level,i>0&&this.level++,this.tokens.push(l),l}isEmpty(r){return this.bMarks[r]+this.tShift[r]>=this.eMarks[r]}skipEmptyLines(r){for(let e=this.lineMax;r<e&&!(this.bMarks[r]+this.tShift[r]<this.eMarks[r]);r++);return r}skipSpaces(r){for(let e=this.src.length;r<e&&isSpace(this.src.charCodeAt(r));r++);return r}skipSpacesBack(r,e){if(r<=e)return r;for(;r>e;)if(!isSpace(this.src.charCodeAt(--r)))return r+1;return r}skipChars(r,e){for(let i=this.src.length;r<i&&this.src.charCodeAt(r)===e;r++);return r}skipCharsBack(r,e,i){if(r<=i)return r;for(;r>i;)if(e!==this.src.charCodeAt(--r))return r+1;return r}getLines(r,e,i,l){if(r>=e)return"";const n=new Array(e-r);for(let s=0,u=r;u<e;u++,s++){let h=0;const o=this.bMarks[u];let t=o,f;for(u+1<e||l?f=this.eMarks[u]+1:f=this.eMarks[u];t<f&&h<i;){const k=this.src.charCodeAt(t);if(isSpace(k))k===9?h+=4-(h+this.bsCount[u])%4:h++;else if(t-o<this.tShift[u])h++;else break;t++}h>i?n[s]=new Array(h-i+1).join(" ")+this.src.slice(t,f):n[s]=this.src.slice(t,f)}return n.join("")}};function code(r,e,i){if(r.sCount[e]-r.blkIndent<4)return!1;let l=e+1,n=l;for(;l<i;){if(r.isEmpty(l)){l++;continue}if(r.sCount[l]-r.blkIndent>=4){l++,n=l;continue}break}r.line=n;const s=r.push("code_block","code",0);return s.content=r.getLines(e,n,4+r.blkIndent,!1)+`
`,s.map=[e,r.line],!0}function fence(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4||n+3>s)return!1;const u=r.src.charCodeAt(n);if(u!==126&&u!==96)return!1;let h=n;n=r.skipChars(n,u);let o=n-h;if(o<3)return!1;const t=r.src.slice(h,n),f=r.src.slice(n,s);if(u===96&&f.indexOf(String.fromCharCode(u))>=0)return!1;if(l)return!0;let k=e,a=!1;for(;k++,!(k>=i||(n=h=r.bMarks[k]+r.tShift[k],s=r.eMarks[k],n<s&&r.sCount[k]<r.blkIndent));)if(r.src.charCodeAt(n)===u&&!(r.sCount[k]-r.blkIndent>=4)&&(n=r.skipChars(n,u),!(n-h<o)&&(n=r.skipSpaces(n),!(n<s)))){a=!0;break}o=r.sCount[e],r.line=k+(a?1:0);const p=r.push("fence","code",0);return p.info=f,p.content=r.getLines(e+1,k,o,!0),p.markup=t,p.map=[e,r.line],!0}function blockquote(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];const u=r.lineMax;if(r.sCount[e]-r.blkIndent>=4||r.src.charCodeAt(n)!==62)return!1;if(l)return!0;const h=[],o=[],t=[],f=[],k=r.md.block.ruler.getRules("blockquote"),a=r.parentType;r.parentType="blockquote";let p=!1,c;for(c=e;c<i;c++){const d=r.sCount[c]<r.blkIndent;if(n=r.bMarks[c]+r.tShift[c],s=r.eMarks[c],n>=s)break;if(r.src.charCodeAt(n++)===62&&!d){let _=r.sCount[c]+1,b,C;r.src.charCodeAt(n)===32?(n++,_++,C=!1,b=!0):r.src.charCodeAt(n)===9?(b=!0,(r.bsCount[c]+_)%4===3?(n++,_++,C=!1):C=!0):b=!1;let g=_;for(h.push(r.bMarks[c]),r.bMarks[c]=n;n<s;){const y=r.src.charCodeAt(n);if(isSpace(y))y===9?g+=4-(g+r.bsCount[c]+(C?1:0))%4:g++;else break;n++}p=n>=s,o.push(r.bsCount[c]),r.bsCount[c]=r.sCount[c]+1+(b?1:0),t.push(r.sCount[c]),r.sCount[c]=g-_,f.push(r.tShift[c]),r.tShift[c]=n-r.bMarks[c];continue}if(p)break;let m=!1;for(let _=0,b=k.length;_<b;_++)if(k[_](r,c,i,!0)){m=!0;break}if(m){r.lineMax=c,r.blkIndent!==0&&(h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]-=r.blkIndent);break}h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]=-1}const A=r.blkIndent;r.blkIndent=0;const S=r.push("blockquote_open","blockquote",1);S.markup=">";const I=[e,0];S.map=I,r.md.block.tokenize(r,e,c);const x=r.push("blockquote_close","blockquote",-1);x.markup=">",r.lineMax=u,r.parentType=a,I[1]=r.line;for(let d=0;d<f.length;d++)r.bMarks[d+e]=h[d],r.tShift[d+e]=f[d],r.sCount[d+e]=t[d],r.bsCount[d+e]=o[d];return r.blkIndent=A,!0}function hr(r,e,i,l){const n=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let s=r.bMarks[e]+r.tShift[e];const u=r.src.charCodeAt(s++);if(u!==42&&u!==45&&u!==95)return!1;let h=1;for(;s<n;){const t=r.src.charCodeAt(s++);if(t!==u&&!isSpace(t))return!1;t===u&&h++}if(h<3)return!1;if(l)return!0;r.line=e+1;const o=r.push("hr","hr",0);return o.map=[e,r.line],o.markup=Array(h+1).join(String.fromCharCode(u)),!0}function skipBulletListMarker(r,e){const i=r.eMarks[e];let l=r.bMarks[e]+r.tShift[e];const n=r.src.charCodeAt(l++);return n!==42&&n!==45&&n!==43||l<i&&!isSpace(r.src.charCodeAt(l))?-1:l}function skipOrderedListMarker(r,e){const i=r.bMarks[e]+r.tShift[e],l=r.eMarks[e];let n=i;if(n+1>=l)return-1;let s=r.src.charCodeAt(n++);if(s<48||s>57)return-1;for(;;){if(n>=l)return-1;if(s=r.src.charCodeAt(n++),s>=48&&s<=57){if(n-i>=10)return-1;continue}if(s===41||s===46)break;return-1}return n<l&&(s=r.src.charCodeAt(n),!isSpace(s))?-1:n}function markTightParagraphs(r,e){const i=r.level+2;for(let l=e+2,n=r.tokens.length-2;l<n;l++)r.tokens[l].level===i&&r.tokens[l].type==="paragraph_open"&&(r.tokens[l+2].hidden=!0,r.tokens[l].hidden=!0,l+=2)}function list(r,e,i,l){let n,s,u,h,o=e,t=!0;if(r.sCount[o]-r.blkIndent>=4||r.listIndent>=0&&r.sCount[o]-r.listIndent>=4&&r.sCount[o]<r.blkIndent)return!1;let f=!1;l&&r.parentType==="paragraph"&&r.sCount[o]>=r.blkIndent&&(f=!0);let k,a,p;if((p=skipOrderedListMarker(r,o))>=0){if(k=!0,u=r.bMarks[o]+r.tShift[o],a=Number(r.src.slice(u,p-1)),f&&a!==1)return!1}else if((p=skipBulletListMarker(r,o))>=0)k=!1;else return!1;if(f&&r.skipSpaces(p)>=r.eMarks[o])return!1;if(l)return!0;const c=r.src.charCodeAt(p-1),A=r.tokens.length;k?(h=r.push("ordered_list_open","ol",1),a!==1&&(h.attrs=[["start",a]])):h=r.push("bullet_list_open","ul",1);const S=[o,0];h.map=S,h.markup=String.fromCharCode(c);let I=!1;const x=r.md.block.ruler.getRules("list"),d=r.parentType;for(r.parentType="list";o<i;){s=p,n=r.eMarks[o];const m=r.sCount[o]+p-(r.bMarks[o]+r.tShift[o]);let _=m;for(;s<n;){const M=r.src.charCodeAt(s);if(M===9)_+=4-(_+r.bsCount[o])%4;else if(M===32)_++;else break;s++}const b=s;let C;b>=n?C=1:C=_-m,C>4&&(C=1);const g=m+C;h=r.push("list_item_open","li",1),h.markup=String.fromCharCode(c);const y=[o,0];h.map=y,k&&(h.info=r.src.slice(u,p-1));const E=r.tight,T=r.tShift[o],v=r.sCount[o],$=r.listIndent;if(r.listIndent=r.blkIndent,r.blkIndent=g,r.tight=!0,r.tShift[o]=b-r.bMarks[o],r.sCount[o]=_,b>=n&&r.isEmpty(o+1)?r.line=Math.min(r.line+2,i):r.md.block.tokenize(r,o,i),(!r.tight||I)&&(t=!1),I=r.line-o>1&&r.isEmpty(r.line-1),r.blkIndent=r.listIndent,r.listIndent=$,r.tShift[o]=T,r.sCount[o]=v,r.tight=E,h=r.push("list_item_close","li",-1),h.markup=String.fromCharCode(c),o=r.line,y[1]=o,o>=i||r.sCount[o]<r.blkIndent||r.sCount[o]-r.blkIndent>=4)break;let w=!1;for(let M=0,q=x.length;M<q;M++)if(x[M](r,o,i,!0)){w=!0;break}if(w)break;if(k){if(p=skipOrderedListMarker(r,o),p<0)break;u=r.bMarks[o]+r.tShift[o]}else if(p=skipBulletListMarker(r,o),p<0)break;if(c!==r.src.charCodeAt(p-1))break}return k?h=r.push("ordered_list_close","ol",-1):h=r.push("bullet_list_close","ul",-1),h.markup=String.fromCharCode(c),S[1]=o,r.line=o,r.parentType=d,t&&markTightParagraphs(r,A),!0}function heading(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let u=r.src.charCodeAt(n);if(u!==35||n>=s)return!1;let h=1;for(u=r.src.charCodeAt(++n);u===35&&n<s&&h<=6;)h++,u=r.src.charCodeAt(++n);if(h>6||n<s&&!isSpace(u))return!1;if(l)return!0;s=r.skipSpacesBack(s,n);const o=r.skipCharsBack(s,35,n);o>n&&isSpace(r.src.charCodeAt(o-1))&&(s=o),r.line=e+1;const t=r.push("heading_open",`h${h}`,1);t.markup="########".slice(0,h),t.map=[e,r.line];const f=r.push("inline","",0);f.content=asciiTrim(r.src.slice(n,s)),f.map=[e,r.line],f.children=[];const k=r.push("heading_close",`h${h}`,-1);return k.markup="########".slice(0,h),!0}function lheading(r,e,i){const l=r.md.block.ruler.getRules("paragraph");if(r.sCount[e]-r.blkIndent>=4)return!1;const n=r.parentType;r.parentType="paragraph";let s=0,u,h=e+1;for(;h<i&&!r.isEmpty(h);h++){if(r.sCount[h]-r.blkIndent>3)continue;if(r.sCount[h]>=r.blkIndent){let p=r.bMarks[h]+r.tShift[h];const c=r.eMarks[h];if(p<c&&(u=r.src.charCodeAt(p),(u===45||u===61)&&(p=r.skipChars(p,u),p=r.skipSpaces(p),p>=c))){s=u===61?1:2;break}}if(r.sCount[h]<0)continue;let a=!1;for(let p=0,c=l.length;p<c;p++)if(l[p](r,h,i,!0)){a=!0;break}if(a)break}if(!s)return r.parentType=n,!1;const o=asciiTrim(r.getLines(e,h,r.blkIndent,!1));r.line=h+1;const t=r.push("heading_open",`h${s}`,1);t.markup=String.fromCharCode(u),t.map=[e,r.line];const f=r.push("inline","",0);f.content=o,f.map=[e,r.line-1],f.children=[];const k=r.push("heading_close",`h${s}`,-1);return k.markup=String.fromCharCode(u),r.parentType=n,!0}function paragraph(r,e,i){const l=r.md.block.ruler.getRules("paragraph"),n=r.parentType;let s=e+1;for(r.parentType="paragraph";s<i&&!r.isEmpty(s);s++){if(r.sCount[s]-r.blkIndent>3||r.sCount[s]<0)continue;let t=!1;for(let f=0,k=l.length;f<k;f++)if(l[f](r,s,i,!0)){t=!0;break}if(t)break}const u=asciiTrim(r.getLines(e,s,r.blkIndent,!1));r.line=s;const h=r.push("paragraph_open","p",1);h.map=[e,r.line];const o=r.push("inline","",0);return o.content=u,o.map=[e,r.line],o.children=[],r.push("paragraph_close","p",-1),r.parentType=n,!0}var _rules$1=[["table",null,["paragraph","reference"]],["code",code],["fence",fence,["paragraph","reference","blockquote","list"]],["blockquote",blockquote,["paragraph","reference","blockquote","list"]],["hr",hr,["paragraph","reference","blockquote","list"]],["list",list,["paragraph","reference","blockquote"]],["reference",null],["html_block",null,["paragraph","reference","blockquote"]],["heading",heading,["paragraph","reference","blockquote"]],["lheading",lheading],["paragraph",paragraph]],ParserBlock=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateBlock);for(let r=0;r<_rules$1.length;r++)this.ruler.push(_rules$1[r][0],_rules$1[r][1],{alt:(_rules$1[r][2]||[]).slice()})}tokenize(r,e,i){const l=this.ruler.getRules(""),n=l.length,s=r.md.options.maxNesting;let u=e,h=!1;for(;u<i&&(r.line=u=r.skipEmptyLines(u),!(u>=i||r.sCount[u]<r.blkIndent));){if(r.level>=s){r.line=i;break}const o=r.line;let t=!1;for(let f=0;f<n;f++)if(t=l[f](r,u,i,!1),t){if(o>=r.line)throw new Error("block rule didn't increment state.line");break}if(!t)throw new Error("none of the block rules matched");r.tight=!h,r.isEmpty(r.line-1)&&(h=!0),u=r.line,u<i&&r.isEmpty(u)&&(h=!0,u++,r.line=u)}}parse(r,e,i,l){if(!r)return;const n=new this.State(r,e,i,l);this.tokenize(n,n.line,n.lineMax)}},markdown_it_default={ParserBlock};
// src/sources/dod/markdown.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
const blocksOnly = require_cli_main.once(() => {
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
		require_cli_main.enforceLimit("dodNesting", depth + quotes, {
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
const FILLER = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(`${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE = "codespan";
const limitsConduct = require_cli_main.once(() => new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`));
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const WRITES$1 = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`);
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;
const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const anyRefusal = require_cli_main.once(() => new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`));
const ENDS_TITLE = `(?! (and |or )?${WRITE}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE}$)( ${AFTER})*${REASON}$`;
const patterns = require_cli_main.once(() => Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
	access,
	title: new RegExp(`(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`),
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
const LEADING_MARK = new require_cli_main.UnicodePattern({
	"source": "^(?:\\[ ?\\]|[\\p{So}\\p{Extended_Pictographic}\u00d7\u2212\u2298\u2297\u00ac][\\uFE0E\\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\\u200D) {0,2}",
	"flags": "u"
});
const MARK_IN_BOLD = new require_cli_main.UnicodePattern({
	"source": "^(\\*\\*|__)(\\p{So}\\uFE0F?) ?",
	"flags": "u"
});
const ENDING = new require_cli_main.UnicodePattern({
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
const PATHS$1 = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
const NAMES = {
	deny: anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS$1}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS$1} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS$1}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS$1})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`),
	generated: `allowed generated ${PATHS$1}`,
	scope: anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS$1} in scope|in scope ${PATHS$1}`, `(allowed|writable|editable) (write |edit )?${PATHS$1}|${PATHS$1} allowed( to ${WRITE})?`, `(${PATHS$1} )?${MAY} ${WRITES}|${PATHS$1} (expected )?to ${WRITES}`),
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
const STAGE$1 = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING = new require_cli_main.UnicodePattern({
	"source": "^[^\\p{L}\\p{N}]{0,8}(?:(?:section |part |step )?\\d[\\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?",
	"flags": "iu"
});
const SUFFIX_START = new require_cli_main.UnicodePattern({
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
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE$1, "")] : [name];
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
			const rest = holdsPaths(kind) ? labelOf$1(line.text)?.rest : void 0;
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
		const label = line.kind === "text" || line.kind === "item" ? labelOf$1(line.text) : void 0;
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
	const label = labelOf$1(line.text);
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
const ID = new require_cli_main.UnicodePattern({
	"source": "^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\\d{1,4}(?:\\.\\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\\p{L}\\p{N}]|[-./]\\w)",
	"flags": "u"
});
const STARTS_WITH_CAPITAL = new require_cli_main.UnicodePattern({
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
function criteriaOf$1(sections) {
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
		const cause = `The criterion ${quoted(text)} has no id, but the one on line ${identified.line} has.`;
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
			const label = labelOf$1(line.text);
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
		const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf$1(next.text)?.rest === "";
		if (standsApart(next) && startsAnew) break;
		parts.push(next.text);
	}
	return parts.join(" ").trim();
}

// src/sources/dod/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = new require_cli_main.UnicodePattern({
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
	require_cli_main.enforceLimit("criteria", criteria.length, { path });
	const lineOfKey = /* @__PURE__ */ new Map();
	for (const { id, text, line } of criteria) {
		if (isPlaceholder(text)) throw unfilled(text, {
			path,
			line
		});
		const earlier = lineOfKey.get(require_cli_main.criterionKey(id));
		const cure = "Give each criterion its own id.";
		if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, {
			path,
			line
		});
		lineOfKey.set(require_cli_main.criterionKey(id), line);
	}
	return criteria;
}
function generalCriteria(sections, path) {
	const firstChoice = sections.filter(({ kind }) => kind === "criteria");
	const fallbacks = sections.filter(({ kind }) => kind === "fallback");
	refuseSeveralTasks(sections);
	const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
	for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
		const criteria = criteriaOf$1(choice);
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
	const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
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
	if (!prose) return malformed(`The section ${quoted(name)} lists no criteria.`, cure, opener);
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
	const keys = new Set(criteria.map(({ id }) => require_cli_main.criterionKey(id)));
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
		if (start && !keys.has(require_cli_main.criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR"))) note(line, `${start.id} stands outside the list of criteria`);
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
	const leadsIn = labelOf$1(text)?.rest === "" || text.endsWith(":");
	return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}

// src/sources/dod/paths.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201c']([^"\u201d'`]{1,1000})["\u201d'])\1/y;
const BARE = new require_cli_main.UnicodePattern({
	"source": "(?:\\{[^{}]{0,1000}\\}|[^ ,;`\u00b7\u3001\uff0c\uff08\u2014\u2013\\p{So}]|(?<=\\*)\\p{So})+",
	"flags": "uy"
});
const JOINER = /(?: {0,2}[,;\u00b7\u3001\uff0c] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00b7\u3001] | and )/y;
const NOTE_START = new require_cli_main.UnicodePattern({
	"source": "^(?: {0,2}(?:$|[\u2014\u2013(\uff08[:\uff1a,;#\u00a7\u2190\u2192\\p{So}]|\\.(?: |$)|[*_]{1,2}\\(|\\/\\/|<-|->|=>|--? )| {2})",
	"flags": "u"
});
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PATH_SYNTAX = new require_cli_main.UnicodePattern({
	"source": "[/\\\\*]|\\.[\\p{L}{]",
	"flags": "u"
});
const STRAY_EMPHASIS = new require_cli_main.UnicodePattern({
	"source": "^\\*{1,2}\\p{L}+$|^\\*\\*\\p{L}[\\w-]*$|^\\p{L}+\\*\\*$|^\\*{3}|\\p{So}",
	"flags": "u"
});
const PART_OF_NAME = new require_cli_main.UnicodePattern({
	"source": "[\\p{L}\\p{N}*]",
	"flags": "u"
});
const STARTS_AS_PATH = new require_cli_main.UnicodePattern({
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
	const entries = joined.flatMap(entriesIn$1).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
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
	const label = labelOf$1(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = read(previous).paths.length > 0;
	if (labelOf$1(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function read(text) {
	const { rest, refusal: mark } = withoutMarks(text);
	const direct = describedPaths(rest, mark);
	const label = labelOf$1(rest);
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
function entriesIn$1(row) {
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
	const reason = `its cell under ${quoted(title)} is ${quoted(cell)}`;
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
	return paths.length === 0 && (labelOf$1(text)?.rest === "" || /[:\uff1a][*_]{0,2}$/.test(text.slice(-3)));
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
	const placeholder = leadingPlaceholder(withoutMarker(text)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf$1(text)?.rest ?? "")) ?? paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
	if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
	const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
	if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath)) throw malformed(`${quoted(text)} offers a choice of paths.`, CURES.choice, entry);
	const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
	const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
	const words = maskCode(note);
	if (wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart)) || granting && isException(text)) throw malformed(`${quoted(text)} makes an exception in words.`, CURES.exception, entry);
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
		const pattern = require_cli_main.parsePattern(text, {
			path,
			line
		});
		require_cli_main.enforceLimit("patterns", this.#alternatives += pattern.alternatives.length, {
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
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf$1(text)?.rest === "");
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
		const named = deniedByEntry(withoutMarker(closes(stated) && labelOf$1(text)?.rest || text), ruling.access);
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
		for (let folder of granted.map(require_cli_main.literalPrefix)) for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))) folders.add(folder);
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			return folders.has(path) && (strength === "prose" || !(matcher ??= new require_cli_main.Matcher(granting)).matches(`${path}/_`));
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
	const label = labelOf$1(text);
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
		text: require_cli_main.shortened(inert.text, LONGEST_INERT_LINE)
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
function getEnumValues(e){const t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,n])=>t.indexOf(+r)===-1).map(([r,n])=>n)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}function rawShape(e){const t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function sourceShape(e){return rawShape(e._zod.def)??e._zod.def.shape}function deferProp(e,t,r){Object.defineProperty(e,t,{get(){const n=r();return assignProp(this,t,n),n},enumerable:!0,configurable:!0})}function putProp(e,t,r){t in e?assignProp(e,t,r):e[t]=r}function mirrorShape(e,t,r,n){const o=sourceShape(t);for(const i of r){const f=Object.getOwnPropertyDescriptor(o,i);f.enumerable&&(f.get?deferProp(e,i,()=>{const c=t._zod.def.shape[i];return n?n(c,i):c}):putProp(e,i,n?n(f.value,i):f.value))}}function mirrorProps(e,t){for(const r of Reflect.ownKeys(t)){const n=Object.getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?deferProp(e,r,()=>t[r]):putProp(e,r,n.value))}}function mergeDefs(...e){const t={};for(const r of e){const n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.defineProperties({},t)}const captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}function shallowClone(e){return isPlainObject(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}const propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}const NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function extend$1(e,t){if(!isPlainObject(t))throw new Error("Invalid input to extend: expected a plain object");const r=e._zod.def.checks;if(r&&r.length>0){const n=sourceShape(e);for(const o of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(n,o)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return clone(e,mergeDefs(e._zod.def,{shape:extended(e,t)}))}function extended(e,t){const r={};return mirrorShape(r,e,Reflect.ownKeys(sourceShape(e))),mirrorProps(r,t),r}function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,f=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",c={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(c[u]=e[u]);return c.path??(c.path=[]),c.message=f,t?.reportInput&&(c.input=e.input),c}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}let installing,broke=!1;const breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
// node_modules/zod/v4/core/core.js
const globalThis$2={};var _a$1;const _zodDesc={value:void 0,enumerable:!1};let _E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const a=n.stackTraceLimit;if(typeof a=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=a}}}return new t}function $constructor(t,n,a,f){function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype={};const _=a,d=_&&new WeakSet;function b(e,r){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(r);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,r),d){const o=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=o;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??o;d.has(u)||(d.add(u),members(u,_))}const s=c.prototype;for(const o in s)Object.prototype.hasOwnProperty.call(s,o)&&(o in e||(e[o]=s[o].bind(e)))}const g=f?.Parent??Object;class y extends g{}Object.defineProperty(y,"name",{value:t});function c(e){const r=f?.Parent?newError(y):this;b(r,e);const s=r._zod.deferred;if(s){for(const l of s)l();r._zod.deferred=void 0}const o=globalThis$2.__zod_globalConfig?.postProcessor;return o&&o(r),r}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>f?.Parent&&e instanceof f.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a$1=globalThis$2).__zod_globalConfig??(_a$1.__zod_globalConfig={});const globalConfig=globalThis$2.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
// node_modules/zod/v4/core/errors.js
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}const _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const o=Object.getPrototypeOf(t);_installedToString.has(o)||(_installedToString.add(o),Object.defineProperty(o,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],o=t.map(e=>typeof e=="object"?e.key:e);for(const e of o)typeof e=="number"?r.push(`[${e}]`):typeof e=="symbol"?r.push(`[${JSON.stringify(String(e))}]`):/[^\w$]/.test(e)?r.push(`[${JSON.stringify(e)}]`):(r.length&&r.push("."),r.push(e));return r.join("")}
// node_modules/zod/v4/core/parse.js
const _parse=o=>{const n=(t,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise)throw new $ZodAsyncError;if(a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parse$2=_parse($ZodRealError),_parseAsync=o=>{const n=async(t,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise&&(a=await a),a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(n,t,r)=>{const e=r?{...r,async:!1}:{async:!1},s=n._zod.run({value:t,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,n,t){let r;return{success:!1,get error(){return r||(r=new o(n.map(e=>finalizeIssue(e,t,config()))),n=void 0,t=void 0),r},set error(e){r=e,n=void 0,t=void 0}}}const _safeParseAsync=o=>async(n,t,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=n._zod.run({value:t,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
// node_modules/zod/v4/core/regexes.js
const base64=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,base64url=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,anyString=/^[\s\S]{0,}$/,integer=/^-?\d+$/,number$1=/^-?\d+(?:\.\d+)?$/,boolean$1=/^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),n=r?"int":"number",[i,c]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=u=>{const o=u.value;if(r){if(!Number.isInteger(o)){u.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?u.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort}):u.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}o<i&&u.issues.push({origin:"number",input:o,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!t.abort}),o>c&&u.issues.push({origin:"number",input:o,code:"too_big",maximum:c,inclusive:!0,inst:e,continue:!t.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(e,t)=>{var r,n;$ZodCheck.init(e,t),t.pattern?(r=e._zod).check??(r.check=i=>{t.pattern.lastIndex=0,!t.pattern.test(i.value)&&i.issues.push({origin:"string",code:"invalid_format",format:t.format,input:i.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(e,t)=>{$ZodCheckStringFormat.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}});
// node_modules/zod/v4/core/versions.js
const version={major:4,minor:6,patch:7};
// node_modules/zod/v4/core/schemas.js
const $ZodType=$constructor("$ZodType",(e,n)=>{var s;e??(e={}),e._zod.def=n,e._zod.bag=e._zod.bag||{},e._zod.version=version;const t=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...t??[]]:t?.length?[...t]:[];for(const o of r)for(const l of o._zod.onattach)l(e);if(r.length===0)(s=e._zod).deferred??(s.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,a,i)=>{if(c.memo)return c;let u=aborted(c),h;for(const v of a){if(v._zod.def.when){if(explicitlyAborted(c)||!v._zod.def.when(c))continue}else if(u)continue;const f=c.issues.length,p=v._zod.check(c);if(p instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(h||p instanceof Promise)h=(h??Promise.resolve()).then(async()=>{await p,c.issues.length!==f&&(attachSchema(c.issues,f,e),u||(u=aborted(c,f)))});else{if(c.issues.length===f)continue;attachSchema(c.issues,f,e),u||(u=aborted(c,f))}}return h?h.then(()=>c):c},l=(c,a,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(a,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(h=>e._zod.parse(h,i))}return e._zod.parse(u,i)};e._zod.run=(c,a)=>{if(a.skipChecks)return e._zod.parse(c,a);if(a.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return u instanceof Promise?u.then(h=>l(h,c,a)):l(u,c,a)}const i=e._zod.parse(c,a);if(i instanceof Promise){if(a.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,a))}return o(i,r,a)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,n)=>e.issues.length?{issues:e.issues.map(s=>finalizeIssue(s,n,config()))}:{value:e.value};async function validateAsync(e,n){const s={async:!0};return toStandardResult(await e._zod.run({value:n,issues:[]},s),s)}function standardProps(e){return{validate:n=>{const s={async:!1};try{const t=e._zod.run({value:n,issues:[]},s);if(!(t instanceof Promise))return toStandardResult(t,s)}catch{}return validateAsync(e,n)},vendor:"zod",version:1}}const $ZodString=$constructor("$ZodString",(e,n)=>{$ZodType.init(e,n),e._zod.pattern=n.pattern??anyString,e._zod.parse=(s,t)=>{if(n.coerce)try{s.value=String(s.value)}catch{}return typeof s.value=="string"||s.issues.push({expected:"string",code:"invalid_type",input:s.value,inst:e}),s}}),base64Charset=/^[0-9a-zA-Z+/]*={0,2}$/,base64urlCharset=/^[A-Za-z0-9_-]*$/,$ZodNumber=$constructor("$ZodNumber",(e,n)=>{$ZodType.init(e,n),e._zod.pattern=number$1,e._zod.parse=(s,t)=>{if(n.coerce)try{s.value=Number(s.value)}catch{}const r=s.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return s;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return s.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),s}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,n)=>{$ZodCheckNumberFormat.init(e,n),$ZodNumber.init(e,n)}),$ZodBoolean=$constructor("$ZodBoolean",(e,n)=>{$ZodType.init(e,n),e._zod.pattern=boolean$1,e._zod.parse=(s,t)=>{if(n.coerce)try{s.value=!!s.value}catch{}const r=s.value;return typeof r=="boolean"||s.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),s}}),$ZodUnknown=$constructor("$ZodUnknown",(e,n)=>{$ZodType.init(e,n),e._zod.parse=s=>s}),$ZodNever=$constructor("$ZodNever",(e,n)=>{$ZodType.init(e,n),e._zod.parse=(s,t)=>(s.issues.push({expected:"never",code:"invalid_type",input:s.value,inst:e}),s)});function capSize(e,n){const s=sizeCaps(e._zod.def.checks);if(!s.length)return;const t=Math.min(...s.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,l)=>{const c=n(o.value);if(c>t&&!l?.skipChecks&&l?.direction!=="backward"){for(const[a,i]of sizeCaps(e._zod.def.checks))if(c>a&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,l)}}const arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,n,s){e.issues.length&&n.issues.push(...prefixIssues(s,e.issues)),n.value[s]=e.value}const $ZodArray=$constructor("$ZodArray",(e,n)=>{$ZodType.init(e,n);const s=globalConfig.memoizer;s?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!Array.isArray(o))return t.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),t;t.value=s?s.alloc(e,t,Array(o.length),r):Array(o.length);const l=[],c=r?.abortEarly;for(let a=0;a<o.length;a++){const i=o[a],u=n.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)l.push(u.then(h=>handleArrayResult(h,t,a)));else if(handleArrayResult(u,t,a),c&&u.issues.length!==0&&aborted(u))break}return l.length?Promise.all(l).then(()=>t):t},capSize(e,arraySize)});function handlePropertyResult(e,n,s,t,r,o){const l=s in t,c=o==="optional";if(!(!l&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!l)return;n.issues.push(...prefixIssues(s,e.issues))}if(!l&&r===void 0){e.issues.length||n.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[s]});return}e.value===void 0?(l||r==="defaulted"&&!c)&&(n.value[s]=void 0):n.value[s]=e.value}}const NO_SYMBOL_KEYS=[];function normalizeDef(e){const n=Object.keys(e.shape),s=Object.getOwnPropertySymbols(e.shape),t=s.length?s:NO_SYMBOL_KEYS,r=t.length?[...n,...t]:n;for(const l of r)if(!e.shape?.[l]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(l)}": expected a Zod schema`);const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:t,keySet:new Set(n),numKeys:n.length,optionalKeys:new Set(o)}}function handleCatchall(e,n,s,t,r,o,l){const c=[],a=r.keySet,i=r.catchall._zod,u=i.def.type,h=i.optin,v=i.optout;let f=0;for(const p in n){if(l&&s.issues.length!==f){if(aborted(s,f))break;f=s.issues.length}if(a.has(p))continue;if(p==="__proto__"){u==="never"&&c.push(p);continue}if(u==="never"){c.push(p);continue}const d=i.run({value:n[p],issues:[]},t);d instanceof Promise?e.push(d.then(_=>handlePropertyResult(_,s,p,n,h,v))):handlePropertyResult(d,s,p,n,h,v)}return c.length&&s.issues.push({code:"unrecognized_keys",keys:c,input:n,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>s):s}const $ZodObject=$constructor("$ZodObject",(e,n)=>{$ZodType.init(e,n);const s=Object.getOwnPropertyDescriptor(n,"shape"),t=s?.get?s.get.raw:n.shape??{};if(t){const i=()=>{const u={...t};return Object.defineProperty(n,"shape",{value:u}),i.raw=u,u};i.raw=t,Object.defineProperty(n,"shape",{get:i})}const r=cached(()=>normalizeDef(n));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,h={};for(const v in u){const f=u[v]._zod;if(f.values){Object.prototype.hasOwnProperty.call(h,v)||assignProp(h,v,new Set);for(const p of f.values)h[v].add(p);f.optin!==void 0&&h[v].add(void 0)}}return h});const o=isObject,l=n.catchall;let c;const a=globalConfig.memoizer;a?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const h=i.value;if(!o(h))return i.issues.push({expected:"object",code:"invalid_type",input:h,inst:e}),i;i.value=a?a.alloc(e,i,{},u):{};const v=[],f=c.shape,p=u?.abortEarly;let d=i.issues.length;for(const _ of c.allKeys){if(p&&i.issues.length!==d){if(aborted(i,d))break;d=i.issues.length}if(_==="__proto__")continue;const g=f[_],z=g._zod.optin,b=g._zod.optout,m=g._zod.run({value:h[_],issues:[]},u);m instanceof Promise?v.push(m.then($=>handlePropertyResult($,i,_,h,z,b))):handlePropertyResult(m,i,_,h,z,b)}return l?handleCatchall(v,h,i,u,r.value,e,p===!0):v.length?Promise.all(v).then(()=>i):i}});function handleUnionResults(e,n,s,t){for(const o of e)if(o.issues.length===0)return n.value=o.value,n;const r=e.filter(o=>!aborted(o));return r.length===1?(n.value=r[0].value,r[0]):(n.issues.push({code:"invalid_union",input:n.value,inst:s,errors:e.map(o=>o.issues.map(l=>finalizeIssue(l,t,config())))}),n)}const $ZodUnion=$constructor("$ZodUnion",(e,n)=>{$ZodType.init(e,n),defineLazyInternal(e,"optin",t=>t.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":t.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",t=>t.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",t=>{if(t.def.options.every(r=>r._zod.values))return new Set(t.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",t=>{if(t.def.options.every(r=>r._zod.pattern)){const r=t.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${r.map(o=>cleanRegex(o.source)).join("|")})$`)}});const s=n.options.length===1?n.options[0]._zod.run:null;e._zod.parse=(t,r)=>{if(s)return s(t,r);let o=!1;const l=[];for(const c of n.options){const a=c._zod.run({value:t.value,issues:[]},r);if(a instanceof Promise)l.push(a),o=!0;else{if(a.issues.length===0)return a;l.push(a)}}return o?Promise.all(l).then(c=>handleUnionResults(c,t,e,r)):handleUnionResults(l,t,e,r)}}),$ZodTuple=$constructor("$ZodTuple",(e,n)=>{$ZodType.init(e,n);const s=n.items,t=globalConfig.memoizer;t?.attach(e),e._zod.parse=(r,o)=>{const l=r.value;if(!Array.isArray(l))return r.issues.push({input:l,inst:e,expected:"tuple",code:"invalid_type"}),r;r.value=t?t.alloc(e,r,[],o):[];const c=[],a=getTupleOptStart(s,"optin"),i=getTupleOptStart(s,"optout");if(!n.rest){if(l.length<a)return r.issues.push({code:"too_small",minimum:a,inclusive:!0,input:l,inst:e,origin:"array"}),r;l.length>s.length&&r.issues.push({code:"too_big",maximum:s.length,inclusive:!0,input:l,inst:e,origin:"array"})}const u=new Array(s.length),h=n.rest?o?.abortEarly:void 0;let v=!1;for(let f=0;f<s.length;f++){const p=s[f]._zod.run({value:l[f],issues:[]},o);p instanceof Promise?c.push(p.then(d=>{u[f]=d})):(u[f]=p,h&&!v&&p.issues.length&&(v=aborted(p)))}if(n.rest&&!v){let f=s.length-1;const p=l.slice(s.length);let d=r.issues.length;for(const _ of p){if(h&&r.issues.length!==d){if(aborted(r,d))break;d=r.issues.length}f++;const g=n.rest._zod.run({value:_,issues:[]},o);g instanceof Promise?c.push(g.then(z=>handleTupleResult(z,r,f))):handleTupleResult(g,r,f)}}return c.length?Promise.all(c).then(()=>handleTupleResults(u,r,s,l,i)):handleTupleResults(u,r,s,l,i)}});function getTupleOptStart(e,n){for(let s=e.length-1;s>=0;s--)if(!(n==="optin"?e[s]._zod.optin!==void 0:e[s]._zod.optout==="optional"))return s+1;return 0}function handleTupleResult(e,n,s){e.issues.length&&n.issues.push(...prefixIssues(s,e.issues)),n.value[s]=e.value}function handleTupleResults(e,n,s,t,r){for(let o=0;o<s.length;o++){const l=e[o],c=o<t.length;if(!c&&o>=r&&s[o]._zod.optin==="optional"){n.value.length=o;break}if(l.issues.length){if(!c&&o>=r){n.value.length=o;break}n.issues.push(...prefixIssues(o,l.issues))}n.value[o]=l.value}for(let o=n.value.length-1;o>=t.length&&(s[o]._zod.optout==="optional"&&n.value[o]===void 0);o--)n.value.length=o;return n}const $ZodRecord=$constructor("$ZodRecord",(e,n)=>{$ZodType.init(e,n);const s=globalConfig.memoizer;s?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!isPlainObject(o))return t.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),t;const l=[],c=n.keyType._zod.values;if(c&&!n.partial){t.value=s?s.alloc(e,t,{},r):{};const a=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(a.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const h=n.keyType._zod.run({value:u,issues:[]},r);if(h instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(h.issues.length){t.issues.push({code:"invalid_key",origin:"record",issues:h.issues.map(p=>finalizeIssue(p,r,config())),input:u,path:[u],inst:e});continue}const v=h.value;if(v==="__proto__")continue;const f=n.valueType._zod.run({value:o[u],issues:[]},r);f instanceof Promise?l.push(f.then(p=>{p.issues.length&&t.issues.push(...prefixIssues(u,p.issues)),t.value[v]=p.value})):(f.issues.length&&t.issues.push(...prefixIssues(u,f.issues)),t.value[v]=f.value)}let i;for(const u in o)if(!a.has(u))if(n.mode==="loose"){if(u==="__proto__")continue;t.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{t.value=s?s.alloc(e,t,{},r):{};let a;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=n.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number$1.test(i)&&u.issues.length){const f=n.keyType._zod.run({value:Number(i),issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");f.issues.length===0&&(u=f)}if(u.issues.length){n.mode==="loose"?t.value[i]=o[i]:c?(a=a??[],a.push(i)):t.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(f=>finalizeIssue(f,r,config())),input:i,path:[i],inst:e});continue}const h=u.value;if(h==="__proto__")continue;const v=n.valueType._zod.run({value:o[i],issues:[]},r);v instanceof Promise?l.push(v.then(f=>{f.issues.length&&t.issues.push(...prefixIssues(i,f.issues)),t.value[h]=f.value})):(v.issues.length&&t.issues.push(...prefixIssues(i,v.issues)),t.value[h]=v.value)}a&&a.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return l.length?Promise.all(l).then(()=>t):t}}),$ZodEnum=$constructor("$ZodEnum",(e,n)=>{$ZodType.init(e,n);const s=getEnumValues(n.entries),t=new Set(s);e._zod.values=t,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(l=>propertyKeyTypes.has(typeof l));return new RegExp(o.length?`^(${o.map(l=>escapeRegex(l.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const l=r.value;return t.has(l)||r.issues.push({code:"invalid_value",values:s,input:l,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,n)=>{$ZodType.init(e,n);const s=new Set(n.values);e._zod.values=s,defineLazyInternal(e,"pattern",t=>{const r=t.def.values;return new RegExp(r.length?`^(${r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(t,r)=>{const o=t.value;return s.has(o)||t.issues.push({code:"invalid_value",values:n.values,input:o,inst:e}),t}});function handleOptionalResult(e,n){return e.value=n.issues.length?void 0:n.value,e}const $ZodOptional=$constructor("$ZodOptional",(e,n)=>{$ZodType.init(e,n),defineLazyInternal(e,"optin",s=>s.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",s=>{const t=s.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),defineLazyInternal(e,"pattern",s=>{const t=s.def.innerType._zod.pattern;return t?new RegExp(`^(${cleanRegex(t.source)})?$`):void 0}),e._zod.parse=(s,t)=>{if(s.value===void 0){if(n.innerType._zod.optin!=="defaulted")return s;const r=n.innerType._zod.run({value:s.value,issues:[]},t);return r instanceof Promise?r.then(o=>handleOptionalResult(s,o)):handleOptionalResult(s,r)}return n.innerType._zod.run(s,t)}}),$ZodNullable=$constructor("$ZodNullable",(e,n)=>{$ZodType.init(e,n),defineLazyInternal(e,"optin",s=>s.def.innerType._zod.optin),defineLazyInternal(e,"optout",s=>s.def.innerType._zod.optout),defineLazyInternal(e,"pattern",s=>{const t=s.def.innerType._zod.pattern;return t?new RegExp(`^(${cleanRegex(t.source)}|null)$`):void 0}),defineLazyInternal(e,"values",s=>s.def.innerType._zod.values?new Set([...s.def.innerType._zod.values,null]):void 0),e._zod.parse=(s,t)=>s.value===null?s:n.innerType._zod.run(s,t)}),$ZodDefault=$constructor("$ZodDefault",(e,n)=>{$ZodType.init(e,n),e._zod.optin="defaulted",defineLazyInternal(e,"values",s=>s.def.innerType._zod.values),e._zod.parse=(s,t)=>{if(t.direction==="backward")return n.innerType._zod.run(s,t);if(s.value===void 0)return s.value=n.defaultValue,s;const r=n.innerType._zod.run(s,t);return r instanceof Promise?r.then(o=>handleDefaultResult(o,n)):handleDefaultResult(r,n)}});function handleDefaultResult(e,n){return e.value===void 0&&(e.value=n.defaultValue),e}
// node_modules/zod/v4/core/registries.js
const globalThis$1={};var _a,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const s={...i,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a=globalThis$1).__zod_globalRegistry??(_a.__zod_globalRegistry=registry());const globalRegistry=globalThis$1.__zod_globalRegistry;
// node_modules/zod/v4/core/api.js
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function _regex(n,e){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(e),pattern:n})}function describe$4(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
// node_modules/zod/v4/core/to-json-schema.js
function assignProps(e,...n){for(const s of n)for(const t of Reflect.ownKeys(s))Object.prototype.propertyIsEnumerable.call(s,t)&&assignProp(e,t,s[t]);return e}function initializeContext(e){let n=e?.target??"draft-2020-12";return n==="draft-4"&&(n="draft-04"),n==="draft-7"&&(n="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??globalRegistry,target:n,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function handleUnrepresentable(e,n,s,t,f){const i=typeof n.unrepresentable=="function"?n.unrepresentable({zodSchema:e,path:t.path,message:f}):n.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(f);return Object.assign(s,i),!0}function processSchema(e,n,s={path:[],schemaPath:[]}){var t;const f=e._zod.def,i=n.seen.get(e);if(i)return i.count++,s.schemaPath.includes(e)&&(i.cycle=s.path),i.schema;const r={schema:{},count:1,cycle:void 0,path:s.path};n.seen.set(e,r),n.sharedDefsExtractedFor=void 0,n.sharedEmitDoneFor=void 0;const o=e._zod.toJSONSchema?.();if(o)r.schema=o;else{const d={...s,schemaPath:[...s.schemaPath,e],path:s.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(n,r.schema,d);else{const c=r.schema,h=n.processors[f.type];if(!h)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${f.type}`);h(e,n,c,d)}const l=e._zod.parent;l&&(r.ref||(r.ref=l),processSchema(l,n,d),n.seen.get(l).isParent=!0)}const a=n.metadataRegistry.get(e);return a&&assignProps(r.schema,a),n.io==="input"&&isTransforming(e)&&(delete r.schema.examples,delete r.schema.default),n.io==="input"&&"_prefault"in r.schema&&((t=r.schema).default??(t.default=r.schema._prefault)),delete r.schema._prefault,n.seen.get(e).schema}function encodeJSONPointerSegment(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function extractDefs(e,n){const s=e.seen.get(n);if(!s)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;const t=new Map;for(const r of e.seen.entries()){const o=e.metadataRegistry.get(r[0])?.id;if(o){const a=t.get(o);if(a&&a!==r[0])throw new Error(`Duplicate schema id "${o}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);t.set(o,r[0])}}const f=r=>{const o=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){const c=e.external.registry.get(r[0])?.id,h=e.external.uri??(p=>p);if(c)return{ref:h(c)};const u=r[1].defId??r[1].schema.id??`schema${e.counter++}`;return r[1].defId=u,{defId:u,ref:`${h("__shared")}#/${o}/${encodeJSONPointerSegment(u)}`}}const a="#",d=`${a}/${o}/`;if(r[1]===s&&!r[1].schema.id)return{ref:a};const l=r[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:d+encodeJSONPointerSegment(l)}},i=r=>{if(r[1].schema.$ref)return;const o=r[1],{ref:a,defId:d}=f(r);o.def={...o.schema},d&&(o.defId=d);const l=o.schema;for(const c in l)delete l[c];l.$ref=a};if(e.cycles==="throw")for(const r of e.seen.entries()){const o=r[1];if(o.cycle)throw new Error(`Cycle detected: #/${o.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const r of e.seen.entries()){const o=r[1];if(n===r[0]){i(r);continue}if(e.external){const a=e.external.registry.get(r[0])?.id;if(n!==r[0]&&a){i(r);continue}}if(e.metadataRegistry.get(r[0])?.id){i(r);continue}if(o.cycle){i(r);continue}o.count>1&&e.reused==="ref"&&i(r)}e.external&&(e.sharedDefsExtractedFor=e.external)}function compactTypeUnion(e){const n=e.anyOf;if(!Array.isArray(n)||n.length===0||e.type!==void 0)return;const s=[];for(const t of n){if(!t||typeof t!="object")return;compactTypeUnion(t);const f=Object.keys(t);if(f.length!==1||f[0]!=="type")return;const i=t.type;for(const r of Array.isArray(i)?i:[i]){if(typeof r!="string")return;s.includes(r)||s.push(r)}}delete e.anyOf,e.type=s.length===1?s[0]:s}const FOLDABLE_KEYS=new Set(["type","properties","required","additionalProperties"]),UNION_KEYS=["oneOf","anyOf"];function undeclaredConstraint(e){const n=e.additionalProperties;return n===void 0||n===!1||typeof n!="object"||n===null?null:Object.keys(n).length?n:null}function foldObjects(e){const n=[];for(const i of e){if(typeof i!="object"||i.type!=="object")return null;for(const r in i)if(!FOLDABLE_KEYS.has(r))return null;n.push(i)}const s={},t=new Set;for(const i of n){for(const r in i.properties){if(Object.prototype.hasOwnProperty.call(s,r))continue;const o=[];for(const d of n){const l=d.properties?.[r]??undeclaredConstraint(d);l!=null&&(o.some(c=>JSON.stringify(c)===JSON.stringify(l))||o.push(l))}const a=o.length===1?o[0]:foldObjects(o)??{allOf:o};assignProp(s,r,a)}for(const r of i.required??[])t.add(r)}const f={type:"object",properties:s};if(t.size&&(f.required=[...t]),n.every(i=>i.additionalProperties===!1))f.additionalProperties=!1;else{const i=[];for(const r of n){const o=undeclaredConstraint(r);o&&!i.some(a=>JSON.stringify(a)===JSON.stringify(o))&&i.push(o)}i.length===1?f.additionalProperties=i[0]:i.length>1&&(f.additionalProperties={allOf:i})}return f}function foldIntersection(e){const n=e.allOf;if(!Array.isArray(n)||n.length<2)return;for(const f of FOLDABLE_KEYS)if(f in e)return;const s=n.filter(f=>UNION_KEYS.some(i=>Array.isArray(f[i])));let t=null;if(!s.length)t=foldObjects(n);else{const f=s[0],i=UNION_KEYS.find(a=>Array.isArray(f[a]));if(Object.keys(f).length!==1)return;const r=n.filter(a=>a!==f),o=f[i].map(a=>foldObjects([...r,a]));if(o.some(a=>!a))return;t={[i]:o}}t&&(delete e.allOf,assignProps(e,t))}function finalize(e,n){const s=e.seen.get(n);if(!s)throw new Error("Unprocessed schema. This is a bug in Zod.");const t=o=>{const a=e.seen.get(o);if(a.ref===null)return;const d=a.def??a.schema,l={...d},c=a.ref;if(a.ref=null,c){t(c);const u=e.seen.get(c),p=u.schema;if(p.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(d.allOf=d.allOf??[],d.allOf.push(p)):assignProps(d,p),assignProps(d,l),o._zod.parent===c)for(const y in d)y==="$ref"||y==="allOf"||y in l||delete d[y];if(p.$ref&&u.def)for(const y in d)y==="$ref"||y==="allOf"||y in u.def&&JSON.stringify(d[y])===JSON.stringify(u.def[y])&&delete d[y]}const h=o._zod.parent;if(h&&h!==c){t(h);const u=e.seen.get(h);if(u?.schema.$ref&&(d.$ref=u.schema.$ref,u.def))for(const p in d)p==="$ref"||p==="allOf"||p in u.def&&JSON.stringify(d[p])===JSON.stringify(u.def[p])&&delete d[p]}e.override({zodSchema:o,jsonSchema:d,path:a.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(const o of[...e.seen.entries()].reverse())t(o[0]);if(e.target!=="openapi-3.0")for(const o of e.seen.entries())compactTypeUnion(o[1].def??o[1].schema);for(const o of e.deferred)o();if(e.intersections.length){const o=new Map;for(const a of e.seen.values())for(const d of[a.schema,a.def]){const l=d?.allOf;if(!Array.isArray(l))continue;const c=o.get(l);c?c.push(d):o.set(l,[d])}for(const a of e.intersections)for(const d of o.get(a)??[])foldIntersection(d)}}const f={};if(e.target==="draft-2020-12"?f.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?f.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?f.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){const o=e.external.registry.get(n)?.id;if(!o)throw new Error("Schema is missing an `id` property");f.$id=e.external.uri(o)}assignProps(f,s.defId?s.schema:s.def??s.schema);const i=e.metadataRegistry.get(n)?.id;i!==void 0&&f.id===i&&delete f.id;const r=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(const o of e.seen.entries()){const a=o[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,assignProp(r,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(r).length>0&&(e.target==="draft-2020-12"?f.$defs=r:f.definitions=r);try{const o=JSON.parse(JSON.stringify(f));return Object.defineProperty(o,"~standard",{value:{...n["~standard"],jsonSchema:{input:createStandardJSONSchemaMethod(n,"input",e.processors),output:createStandardJSONSchemaMethod(n,"output",e.processors)}},enumerable:!1,writable:!1}),o}catch{throw new Error("Error converting schema to JSON.")}}function isTransforming(e,n){const s=n??{seen:new Set};if(s.seen.has(e))return!1;s.seen.add(e);const t=e._zod.def;if(t.type==="transform")return!0;if(t.type==="array")return isTransforming(t.element,s);if(t.type==="set")return isTransforming(t.valueType,s);if(t.type==="lazy")return isTransforming(t.getter(),s);if(t.type==="promise"||t.type==="optional"||t.type==="nonoptional"||t.type==="nullable"||t.type==="readonly"||t.type==="default"||t.type==="prefault"||t.type==="catch")return isTransforming(t.innerType,s);if(t.type==="intersection")return isTransforming(t.left,s)||isTransforming(t.right,s);if(t.type==="record"||t.type==="map")return isTransforming(t.keyType,s)||isTransforming(t.valueType,s);if(t.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:isTransforming(t.in,s)||isTransforming(t.out,s);if(t.type==="object"){for(const f in t.shape)if(isTransforming(t.shape[f],s))return!0;return!1}if(t.type==="union"){for(const f of t.options)if(isTransforming(f,s))return!0;return!1}if(t.type==="tuple"){for(const f of t.items)if(isTransforming(f,s))return!0;return!!(t.rest&&isTransforming(t.rest,s))}return!1}const createStandardJSONSchemaMethod=(e,n,s={})=>t=>{const{libraryOptions:f,target:i}=t??{},r=initializeContext({...f??{},target:i,io:n,processors:s});return processSchema(e,r),extractDefs(r,e),finalize(r,e)};
// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin=(t,e,s)=>{(t[e]===void 0||s>t[e])&&(t[e]=s)},narrowMax=(t,e,s)=>{(t[e]===void 0||s<t[e])&&(t[e]=s)},narrowBoth=(t,e)=>{narrowMin(t,"minimum",e),narrowMax(t,"maximum",e)},addDivisor=(t,e)=>{t.multipleOf??(t.multipleOf=[]),t.multipleOf.includes(e)||t.multipleOf.push(e)},addPattern=(t,e)=>{t.patterns??(t.patterns=new Set),t.patterns.add(e)},intersectMime=(t,e)=>{t.mime=t.mime?t.mime.filter(s=>e.includes(s)):[...e]},setFormat=(t,e)=>{t.format=e,e.includes("int")&&(t.isInt=!0)},minContributor=(t,e)=>narrowMin(t,"minimum",e.minimum),maxContributor=(t,e)=>narrowMax(t,"maximum",e.maximum),formatContributor=t=>(e,s)=>{setFormat(e,s.format);const[r,n]=t[s.format];narrowMin(e,"minimum",r),narrowMax(e,"maximum",n)},contributors={greater_than:(t,e)=>narrowMin(t,e.inclusive?"minimum":"exclusiveMinimum",e.value),less_than:(t,e)=>narrowMax(t,e.inclusive?"maximum":"exclusiveMaximum",e.value),multiple_of:(t,e)=>addDivisor(t,e.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,length_equals:(t,e)=>narrowBoth(t,e.length),min_size:minContributor,max_size:maxContributor,size_equals:(t,e)=>narrowBoth(t,e.size),string_format:(t,e)=>{setFormat(t,e.format),e.pattern&&addPattern(t,e.pattern),(e.format==="base64"||e.format==="base64url")&&(t.contentEncoding=e.format),(e.local||e.precision===-1)&&(t.laxFormat=!0)},mime_type:(t,e)=>intersectMime(t,e.mime)};function aggregateChecks(t){const e={},s=t._zod.def,r=t._zod.traits.has("$ZodCheck")?[t,...s.checks??[]]:s.checks??[];for(const o of r)contributors[o._zod.def.check]?.(e,o._zod.def);const n=t._zod.bag;n.minimum!==void 0&&narrowMin(e,"minimum",n.minimum),n.exclusiveMinimum!==void 0&&narrowMin(e,"exclusiveMinimum",n.exclusiveMinimum),n.maximum!==void 0&&narrowMax(e,"maximum",n.maximum),n.exclusiveMaximum!==void 0&&narrowMax(e,"exclusiveMaximum",n.exclusiveMaximum),n.multipleOf!==void 0&&addDivisor(e,n.multipleOf),n.format!==void 0&&(e.format??(e.format=n.format),n.format.includes("int")&&(e.isInt=!0)),n.mime&&intersectMime(e,n.mime);for(const o of n.patterns??[])addPattern(e,o);return e}const formatMap={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},exactPatterns=new Map([[base64Charset,base64],[base64urlCharset,base64url]]),exactPattern=t=>exactPatterns.get(t)??t,stringProcessor=(t,e,s,r)=>{const n=s;n.type="string";const{minimum:o,maximum:i,format:a,patterns:c,contentEncoding:m,laxFormat:f}=aggregateChecks(t);if(typeof o=="number"&&(n.minLength=o),typeof i=="number"&&(n.maxLength=i),a&&(n.format=formatMap[a]??a,n.format===""&&delete n.format,(a==="time"||f)&&delete n.format),m&&(n.contentEncoding=m),c&&c.size>0){const p=[...c].map(exactPattern);p.length===1?n.pattern=p[0].source:p.length>1&&(n.allOf=[...p.map(y=>({...e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0"?{type:"string"}:{},pattern:y.source}))])}},numberProcessor=(t,e,s,r)=>{const n=s,{minimum:o,maximum:i,multipleOf:a,exclusiveMaximum:c,exclusiveMinimum:m,isInt:f}=aggregateChecks(t);n.type=f?"integer":"number";const p=typeof m=="number"&&m>=(o??Number.NEGATIVE_INFINITY),y=typeof c=="number"&&c<=(i??Number.POSITIVE_INFINITY),u=e.target==="draft-04"||e.target==="openapi-3.0";if(p?u?(n.minimum=m,n.exclusiveMinimum=!0):n.exclusiveMinimum=m:typeof o=="number"&&(n.minimum=o),y?u?(n.maximum=c,n.exclusiveMaximum=!0):n.exclusiveMaximum=c:typeof i=="number"&&(n.maximum=i),a){const l=new Set;for(const h of a)Number.isFinite(h)&&h!==0?l.add(Math.abs(h)):handleUnrepresentable(t,e,n,r,`A multipleOf divisor of ${h} cannot be represented in JSON Schema`);const[d,...b]=l;d!==void 0&&(n.multipleOf=d),b.length&&(n.allOf=[...n.allOf??[],...b.map(h=>({multipleOf:h}))])}},booleanProcessor=(t,e,s,r)=>{s.type="boolean"},bigintProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"BigInt cannot be represented in JSON Schema")},symbolProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Symbols cannot be represented in JSON Schema")},nullProcessor=(t,e,s,r)=>{e.target==="openapi-3.0"?(s.type="string",s.nullable=!0,s.enum=[null]):s.type="null"},undefinedProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Undefined cannot be represented in JSON Schema")},voidProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Void cannot be represented in JSON Schema")},neverProcessor=(t,e,s,r)=>{s.not={}},anyProcessor=(t,e,s,r)=>{},unknownProcessor=(t,e,s,r)=>{},dateProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Date cannot be represented in JSON Schema")},enumProcessor=(t,e,s,r)=>{const n=t._zod.def,o=getEnumValues(n.entries);if(o.length===0){s.not={};return}o.every(i=>typeof i=="number")&&(s.type="number"),o.every(i=>typeof i=="string")&&(s.type="string"),s.enum=o},literalProcessor=(t,e,s,r)=>{const n=t._zod.def;if(n.values.length===0){s.not={};return}const o=[];for(const i of n.values)if(i===void 0){if(handleUnrepresentable(t,e,s,r,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof i=="bigint"){if(handleUnrepresentable(t,e,s,r,"BigInt literals cannot be represented in JSON Schema"))return;o.push(Number(i))}else o.push(i);if(o.length!==0)if(o.length===1){const i=o[0];s.type=i===null?"null":typeof i,e.target==="draft-04"||e.target==="openapi-3.0"?s.enum=[i]:s.const=i}else o.every(i=>typeof i=="number")&&(s.type="number"),o.every(i=>typeof i=="string")&&(s.type="string"),o.every(i=>typeof i=="boolean")&&(s.type="boolean"),o.every(i=>i===null)&&(s.type="null"),s.enum=o},nanProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"NaN cannot be represented in JSON Schema")},templateLiteralProcessor=(t,e,s,r)=>{const n=s,o=t._zod.pattern;if(!o)throw new Error("Pattern not found in template literal");n.type="string",n.pattern=o.source},fileProcessor=(t,e,s,r)=>{const n=s;n.type="string",n.format="binary",n.contentEncoding="binary";const{minimum:o,maximum:i,mime:a}=aggregateChecks(t);o!==void 0&&(n.minLength=o),i!==void 0&&(n.maxLength=i),a&&(a.length===0?n.not={}:a.length===1?n.contentMediaType=a[0]:n.anyOf=a.map(c=>({contentMediaType:c})))},successProcessor=(t,e,s,r)=>{s.type="boolean"},customProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Custom types cannot be represented in JSON Schema")},functionProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Function types cannot be represented in JSON Schema")},transformProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Transforms cannot be represented in JSON Schema")},mapProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Map cannot be represented in JSON Schema")},setProcessor=(t,e,s,r)=>{handleUnrepresentable(t,e,s,r,"Set cannot be represented in JSON Schema")},arrayProcessor=(t,e,s,r)=>{const n=s,o=t._zod.def,{minimum:i,maximum:a}=aggregateChecks(t);typeof i=="number"&&(n.minItems=i),typeof a=="number"&&(n.maxItems=a),n.type="array",n.items=processSchema(o.element,e,{...r,path:[...r.path,"items"]})};function inputOptin(t){const e=t._zod.def;return e.type==="pipe"&&e.in._zod.traits.has("$ZodTransform")?inputOptin(e.out):e.type==="catch"?inputOptin(e.innerType):t._zod.optin}const objectProcessor=(t,e,s,r)=>{const n=s,o=t._zod.def,i=o.shape;if(Object.getOwnPropertySymbols(i).length&&handleUnrepresentable(t,e,n,r,"Symbol keys cannot be represented in JSON Schema"))return;n.type="object",n.properties={};for(const c in i)assignProp(n.properties,c,processSchema(i[c],e,{...r,path:[...r.path,"properties",c]}));const a=[];for(const c of Object.keys(i)){const m=o.shape[c];(e.io==="input"?inputOptin(m)===void 0:m._zod.optout===void 0)&&a.push(c)}a.length>0&&(n.required=a),o.catchall?._zod.def.type==="never"?n.additionalProperties=!1:o.catchall?o.catchall&&(n.additionalProperties=processSchema(o.catchall,e,{...r,path:[...r.path,"additionalProperties"]})):e.io==="output"&&(n.additionalProperties=!1)},unionProcessor=(t,e,s,r)=>{const n=t._zod.def,o=n.inclusive===!1,i=n.options.map((a,c)=>processSchema(a,e,{...r,path:[...r.path,o?"oneOf":"anyOf",c]}));o?s.oneOf=i:s.anyOf=i},intersectionProcessor=(t,e,s,r)=>{const n=t._zod.def,o=processSchema(n.left,e,{...r,path:[...r.path,"allOf",0]}),i=processSchema(n.right,e,{...r,path:[...r.path,"allOf",1]}),a=m=>"allOf"in m&&Object.keys(m).length===1,c=[...a(o)?o.allOf:[o],...a(i)?i.allOf:[i]];s.allOf=c,e.intersections.push(c)},tupleProcessor=(t,e,s,r)=>{const n=s,o=t._zod.def;n.type="array";const i=e.target==="draft-2020-12"?"prefixItems":"items",a=e.target==="draft-2020-12"||e.target==="openapi-3.0"?"items":"additionalItems",c=o.items.map((d,b)=>processSchema(d,e,{...r,path:[...r.path,i,b]})),m=o.rest?processSchema(o.rest,e,{...r,path:[...r.path,a,...e.target==="openapi-3.0"?[o.items.length]:[]]}):null;let f=o.items.length;for(;f>0;){const d=o.items[f-1];if(!(e.io==="input"?inputOptin(d)!==void 0:d._zod.optout==="optional"))break;f--}const p=o.items.length,y=!o.rest;e.target==="draft-2020-12"?(n.prefixItems=c,y?n.items=!1:m&&(n.items=m),f>0&&(n.minItems=f),y&&(n.maxItems=p)):e.target==="openapi-3.0"?(n.items={anyOf:c},m&&n.items.anyOf.push(m),f>0&&(n.minItems=f),y&&(n.maxItems=p)):(n.items=c,y?n.additionalItems=!1:m&&(n.additionalItems=m),f>0&&(n.minItems=f),y&&(n.maxItems=p));const{minimum:u,maximum:l}=aggregateChecks(t);typeof u=="number"&&(n.minItems=u),typeof l=="number"&&(n.maxItems=l)};function stringifyKeyNames(t,e,s){if(e.$ref){if(s.has(e))return e;s.add(e);const l=t.get(e)?.def;if(!l)return e;const d=stringifyKeyNames(t,l,s);return d===l?e:d}for(const l of["anyOf","oneOf"]){const d=e[l];if(!Array.isArray(d))continue;const b=d.map(h=>stringifyKeyNames(t,h,s));b.some((h,_)=>h!==d[_])&&(e={...e,[l]:b})}const r=Array.isArray(e.type)?e.type:[e.type],n=!r.includes("string")&&r.some(l=>l==="number"||l==="integer"),o=e.enum??(e.const!==void 0?[e.const]:void 0);if(!n&&!o?.some(l=>typeof l=="number"))return e;const{minimum:i,maximum:a,exclusiveMinimum:c,exclusiveMaximum:m,multipleOf:f,format:p,id:y,...u}=e;return u.enum?u.enum=u.enum.map(l=>typeof l=="number"?String(l):l):typeof u.const=="number"&&(u.const=String(u.const)),n&&(u.type="string",o||(u.pattern=(r.includes("number")?number$1:integer).source)),u}const pendingRecords=new WeakMap;function rewriteKeyNames(t){const e=new Map;for(const r of t.seen.values())r.def&&!e.has(r.schema)&&e.set(r.schema,r);const s=new Map;for(const r of pendingRecords.get(t)??[]){const n=t.seen.get(r),o=(n?.def??n?.schema)?.propertyNames;if(!o||o===!0||s.has(o))continue;const i=stringifyKeyNames(e,o,new Set);i!==o&&s.set(o,i)}if(s.size)for(const r of t.seen.values())for(const n of[r.schema,r.def]){const o=n&&s.get(n.propertyNames);o&&(n.propertyNames=o)}}const recordProcessor=(t,e,s,r)=>{const n=s,o=t._zod.def;n.type="object";const i=o.keyType,a=aggregateChecks(i).patterns;if(o.mode==="loose"&&a&&a.size>0){const f=processSchema(o.valueType,e,{...r,path:[...r.path,"patternProperties","*"]});n.patternProperties={};for(const p of a)assignProp(n.patternProperties,exactPattern(p).source,f)}else{if(e.target==="draft-07"||e.target==="draft-2020-12"){n.propertyNames=processSchema(o.keyType,e,{...r,path:[...r.path,"propertyNames"]});let f=pendingRecords.get(e);f||(f=[],pendingRecords.set(e,f),e.deferred.push(()=>rewriteKeyNames(e))),f.push(t)}n.additionalProperties=processSchema(o.valueType,e,{...r,path:[...r.path,"additionalProperties"]})}const c=i._zod.values,m=e.io==="input"&&inputOptin(o.valueType)!==void 0;if(c&&!o.partial&&!m){const f=[...c].filter(p=>typeof p=="string"||typeof p=="number");f.length>0&&(n.required=f.map(String))}},nullableProcessor=(t,e,s,r)=>{const n=t._zod.def,o=processSchema(n.innerType,e,r),i=e.seen.get(t);e.target==="openapi-3.0"?(i.ref=n.innerType,s.nullable=!0):s.anyOf=[o,{type:"null"}]},nonoptionalProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);o.ref=n.innerType},UNREPRESENTABLE_DEFAULT=Symbol();function serializeDefaultValue(t,e,s,r,n){let o=!1;const i=JSON.stringify(t,(a,c)=>typeof c!="bigint"?c:(o=!0,null));return o?(handleUnrepresentable(e,s,r,n,"BigInt defaults cannot be represented in JSON Schema"),UNREPRESENTABLE_DEFAULT):JSON.parse(i)}const defaultProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);o.ref=n.innerType;const i=serializeDefaultValue(n.defaultValue,t,e,s,r);i!==UNREPRESENTABLE_DEFAULT&&(s.default=i)},prefaultProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);if(o.ref=n.innerType,e.io!=="input")return;const i=serializeDefaultValue(n.defaultValue,t,e,s,r);i!==UNREPRESENTABLE_DEFAULT&&(s._prefault=i)},catchProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);o.ref=n.innerType;let i;try{i=n.catchValue(void 0)}catch{handleUnrepresentable(t,e,s,r,"Dynamic catch values are not supported in JSON Schema");return}s.default=i},pipeProcessor=(t,e,s,r)=>{const n=t._zod.def,o=n.in._zod.traits.has("$ZodTransform"),i=e.io==="input"?o?n.out:n.in:n.out;processSchema(i,e,r);const a=e.seen.get(t);a.ref=i},readonlyProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);o.ref=n.innerType,s.readOnly=!0},promiseProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);o.ref=n.innerType},optionalProcessor=(t,e,s,r)=>{const n=t._zod.def;processSchema(n.innerType,e,r);const o=e.seen.get(t);o.ref=n.innerType},lazyProcessor=(t,e,s,r)=>{const n=t._zod.innerType;processSchema(n,e,r);const o=e.seen.get(t);o.ref=n},allProcessors={string:stringProcessor,number:numberProcessor,boolean:booleanProcessor,bigint:bigintProcessor,symbol:symbolProcessor,null:nullProcessor,undefined:undefinedProcessor,void:voidProcessor,never:neverProcessor,any:anyProcessor,unknown:unknownProcessor,date:dateProcessor,enum:enumProcessor,literal:literalProcessor,nan:nanProcessor,template_literal:templateLiteralProcessor,file:fileProcessor,success:successProcessor,custom:customProcessor,function:functionProcessor,transform:transformProcessor,map:mapProcessor,set:setProcessor,array:arrayProcessor,object:objectProcessor,union:unionProcessor,intersection:intersectionProcessor,tuple:tupleProcessor,record:recordProcessor,nullable:nullableProcessor,nonoptional:nonoptionalProcessor,default:defaultProcessor,prefault:prefaultProcessor,catch:catchProcessor,pipe:pipeProcessor,readonly:readonlyProcessor,promise:promiseProcessor,optional:optionalProcessor,lazy:lazyProcessor};function toJSONSchema(t,e){if("_idmap"in t){const r=t,n=initializeContext({...e,processors:allProcessors}),o={};for(const a of r._idmap.entries()){const[c,m]=a;processSchema(m,n)}const i={};n.external={registry:r,uri:e?.uri,defs:o};for(const a of r._idmap.entries()){const[c,m]=a;extractDefs(n,m),assignProp(i,c,finalize(n,m))}return Object.keys(o).length>0&&(i.__shared={[n.target==="draft-2020-12"?"$defs":"definitions"]:o}),{schemas:i}}const s=initializeContext({...e,processors:allProcessors});return processSchema(t,s),extractDefs(s,t),finalize(s,t)}
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType=$constructor("ZodMiniType",(n,t)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,t),n.def=t,n.type=t.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,t){return parse$2(this,n,t,{callee:this.parse})},parseAsync(n,t){return parseAsync(this,n,t,{callee:this.parseAsync})},safeParse(n,t){return safeParse(this,n,t)},safeParseAsync(n,t){return safeParseAsync(this,n,t)},check(...n){const t=this.def;return this.clone({...t,checks:[...t.checks??[],...n.map(i=>typeof i=="function"?{_zod:{check:i,def:{check:"custom"},onattach:[]}}:i)]},{parent:!0})},clone(n,t){return clone(this,n,t)},brand(){return this},register(n,t){return n.add(this,t),this},apply(n,...t){return t.length===0?n(this):n(this,...t)}}),ZodMiniString=$constructor("ZodMiniString",(n,t)=>{$ZodString.init(n,t),ZodMiniType.init(n,t)});function string(n){return _string(ZodMiniString,n)}const ZodMiniNumber=$constructor("ZodMiniNumber",(n,t)=>{$ZodNumber.init(n,t),ZodMiniType.init(n,t)});function number(n){return _number(ZodMiniNumber,n)}const ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,t)=>{$ZodNumberFormat.init(n,t),ZodMiniNumber.init(n,t)});function int(n){return _int(ZodMiniNumberFormat,n)}const ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,t)=>{$ZodBoolean.init(n,t),ZodMiniType.init(n,t)});function boolean(n){return _boolean(ZodMiniBoolean,n)}const ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,t)=>{$ZodUnknown.init(n,t),ZodMiniType.init(n,t)});function unknown(){return _unknown(ZodMiniUnknown)}const ZodMiniNever=$constructor("ZodMiniNever",(n,t)=>{$ZodNever.init(n,t),ZodMiniType.init(n,t)});function never(n){return _never(ZodMiniNever,n)}const ZodMiniArray=$constructor("ZodMiniArray",(n,t)=>{$ZodArray.init(n,t),ZodMiniType.init(n,t)});function array(n,t){return new ZodMiniArray({type:"array",element:n,...normalizeParams(t)})}const ZodMiniObject=$constructor("ZodMiniObject",(n,t)=>{$ZodObject.init(n,t),ZodMiniType.init(n,t),installLazyProp(n,"shape",i=>i._zod.def.shape,!1)});function object(n,t){const i={type:"object",shape:n??{},...normalizeParams(t)};return new ZodMiniObject(i)}function strictObject(n,t){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(t)})}function looseObject(n,t){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(t)})}function extend(n,t){return extend$1(n,t)}const ZodMiniUnion=$constructor("ZodMiniUnion",(n,t)=>{$ZodUnion.init(n,t),ZodMiniType.init(n,t)});function union(n,t){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(t)})}const ZodMiniTuple=$constructor("ZodMiniTuple",(n,t)=>{$ZodTuple.init(n,t),ZodMiniType.init(n,t)});function tuple(n,t,i){const o=t instanceof $ZodType,r=o?i:t;return new ZodMiniTuple({type:"tuple",items:n,rest:o?t:null,...normalizeParams(r)})}const ZodMiniRecord=$constructor("ZodMiniRecord",(n,t)=>{$ZodRecord.init(n,t),ZodMiniType.init(n,t)});function record(n,t,i){return!t||!t._zod?new ZodMiniRecord({type:"record",keyType:string(),valueType:n,...normalizeParams(t)}):new ZodMiniRecord({type:"record",keyType:n,valueType:t,...normalizeParams(i)})}const ZodMiniEnum=$constructor("ZodMiniEnum",(n,t)=>{$ZodEnum.init(n,t),ZodMiniType.init(n,t),n.options=[...n._zod.values]});function _enum(n,t){const i=Array.isArray(n)?Object.fromEntries(n.map(o=>[o,o])):n;return new ZodMiniEnum({type:"enum",entries:i,...normalizeParams(t)})}const ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,t)=>{$ZodLiteral.init(n,t),ZodMiniType.init(n,t)});function literal(n,t){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(t)})}const ZodMiniOptional=$constructor("ZodMiniOptional",(n,t)=>{$ZodOptional.init(n,t),ZodMiniType.init(n,t)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}const ZodMiniNullable=$constructor("ZodMiniNullable",(n,t)=>{$ZodNullable.init(n,t),ZodMiniType.init(n,t)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish(n){return optional(nullable(n))}const ZodMiniDefault=$constructor("ZodMiniDefault",(n,t)=>{$ZodDefault.init(n,t),ZodMiniType.init(n,t)});function _default(n,t){return new ZodMiniDefault({type:"default",innerType:n,get defaultValue(){return typeof t=="function"?t():shallowClone(t)}})}const describe$3=describe$4;
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(n,v=!1){const _=n.length;let i=0,f="",w=0,l=16,S=0,B=0,p=0,T=0,A=0;function N(u,k){let m=0,g=0;for(;m<u||!k;){let b=n.charCodeAt(i);if(b>=48&&b<=57)g=g*16+b-48;else if(b>=65&&b<=70)g=g*16+b-65+10;else if(b>=97&&b<=102)g=g*16+b-97+10;else break;i++,m++}return m<u&&(g=-1),g}function O(u){i=u,f="",w=0,l=16,A=0}function F(){let u=i;if(n.charCodeAt(i)===48)i++;else for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;if(i<n.length&&n.charCodeAt(i)===46)if(i++,i<n.length&&isDigit(n.charCodeAt(i)))for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;else return A=3,n.substring(u,i);let k=i;if(i<n.length&&(n.charCodeAt(i)===69||n.charCodeAt(i)===101))if(i++,(i<n.length&&n.charCodeAt(i)===43||n.charCodeAt(i)===45)&&i++,i<n.length&&isDigit(n.charCodeAt(i))){for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;k=i}else A=3;return n.substring(u,k)}function D(){let u="",k=i;for(;;){if(i>=_){u+=n.substring(k,i),A=2;break}const m=n.charCodeAt(i);if(m===34){u+=n.substring(k,i),i++;break}if(m===92){if(u+=n.substring(k,i),i++,i>=_){A=2;break}switch(n.charCodeAt(i++)){case 34:u+='"';break;case 92:u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:const g=N(4,!0);g>=0?u+=String.fromCharCode(g):A=4;break;default:A=5}k=i;continue}if(m>=0&&m<=31)if(isLineBreak(m)){u+=n.substring(k,i),A=2;break}else A=6;i++}return u}function L(){if(f="",A=0,w=i,B=S,T=p,i>=_)return w=_,l=17;let u=n.charCodeAt(i);if(isWhiteSpace(u)){do i++,f+=String.fromCharCode(u),u=n.charCodeAt(i);while(isWhiteSpace(u));return l=15}if(isLineBreak(u))return i++,f+=String.fromCharCode(u),u===13&&n.charCodeAt(i)===10&&(i++,f+=`
`),S++,p=i,l=14;switch(u){case 123:return i++,l=1;case 125:return i++,l=2;case 91:return i++,l=3;case 93:return i++,l=4;case 58:return i++,l=6;case 44:return i++,l=5;case 34:return i++,f=D(),l=10;case 47:const k=i-1;if(n.charCodeAt(i+1)===47){for(i+=2;i<_&&!isLineBreak(n.charCodeAt(i));)i++;return f=n.substring(k,i),l=12}if(n.charCodeAt(i+1)===42){i+=2;const m=_-1;let g=!1;for(;i<m;){const b=n.charCodeAt(i);if(b===42&&n.charCodeAt(i+1)===47){i+=2,g=!0;break}i++,isLineBreak(b)&&(b===13&&n.charCodeAt(i)===10&&i++,S++,p=i)}return g||(i++,A=1),f=n.substring(k,i),l=13}return f+=String.fromCharCode(u),i++,l=16;case 45:if(f+=String.fromCharCode(u),i++,i===_||!isDigit(n.charCodeAt(i)))return l=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return f+=F(),l=11;default:for(;i<_&&E(u);)i++,u=n.charCodeAt(i);if(w!==i){switch(f=n.substring(w,i),f){case"true":return l=8;case"false":return l=9;case"null":return l=7}return l=16}return f+=String.fromCharCode(u),i++,l=16}}function E(u){if(isWhiteSpace(u)||isLineBreak(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function P(){let u;do u=L();while(u>=12&&u<=15);return u}return{setPosition:O,getPosition:()=>i,scan:v?P:L,getToken:()=>l,getTokenValue:()=>f,getTokenOffset:()=>w,getTokenLength:()=>i-w,getTokenStartLine:()=>B,getTokenStartCharacter:()=>w-T,getTokenError:()=>A}}function isWhiteSpace(n){return n===32||n===9}function isLineBreak(n){return n===10||n===13}function isDigit(n){return n>=48&&n<=57}var CharacterCodes;(function(n){n[n.lineFeed=10]="lineFeed",n[n.carriageReturn=13]="carriageReturn",n[n.space=32]="space",n[n._0=48]="_0",n[n._1=49]="_1",n[n._2=50]="_2",n[n._3=51]="_3",n[n._4=52]="_4",n[n._5=53]="_5",n[n._6=54]="_6",n[n._7=55]="_7",n[n._8=56]="_8",n[n._9=57]="_9",n[n.a=97]="a",n[n.b=98]="b",n[n.c=99]="c",n[n.d=100]="d",n[n.e=101]="e",n[n.f=102]="f",n[n.g=103]="g",n[n.h=104]="h",n[n.i=105]="i",n[n.j=106]="j",n[n.k=107]="k",n[n.l=108]="l",n[n.m=109]="m",n[n.n=110]="n",n[n.o=111]="o",n[n.p=112]="p",n[n.q=113]="q",n[n.r=114]="r",n[n.s=115]="s",n[n.t=116]="t",n[n.u=117]="u",n[n.v=118]="v",n[n.w=119]="w",n[n.x=120]="x",n[n.y=121]="y",n[n.z=122]="z",n[n.A=65]="A",n[n.B=66]="B",n[n.C=67]="C",n[n.D=68]="D",n[n.E=69]="E",n[n.F=70]="F",n[n.G=71]="G",n[n.H=72]="H",n[n.I=73]="I",n[n.J=74]="J",n[n.K=75]="K",n[n.L=76]="L",n[n.M=77]="M",n[n.N=78]="N",n[n.O=79]="O",n[n.P=80]="P",n[n.Q=81]="Q",n[n.R=82]="R",n[n.S=83]="S",n[n.T=84]="T",n[n.U=85]="U",n[n.V=86]="V",n[n.W=87]="W",n[n.X=88]="X",n[n.Y=89]="Y",n[n.Z=90]="Z",n[n.asterisk=42]="asterisk",n[n.backslash=92]="backslash",n[n.closeBrace=125]="closeBrace",n[n.closeBracket=93]="closeBracket",n[n.colon=58]="colon",n[n.comma=44]="comma",n[n.dot=46]="dot",n[n.doubleQuote=34]="doubleQuote",n[n.minus=45]="minus",n[n.openBrace=123]="openBrace",n[n.openBracket=91]="openBracket",n[n.plus=43]="plus",n[n.slash=47]="slash",n[n.formFeed=12]="formFeed",n[n.tab=9]="tab"})(CharacterCodes||(CharacterCodes={}));
// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
const cachedSpaces=new Array(20).fill(0).map((e,r)=>" ".repeat(r)),maxCachedValues=200,cachedBreakLinesWithSpaces={" ":{"\n":new Array(maxCachedValues).fill(0).map((e,r)=>`
`+" ".repeat(r)),"\r":new Array(maxCachedValues).fill(0).map((e,r)=>"\r"+" ".repeat(r)),"\r\n":new Array(maxCachedValues).fill(0).map((e,r)=>`\r
`+" ".repeat(r))},"	":{"\n":new Array(maxCachedValues).fill(0).map((e,r)=>`
`+"	".repeat(r)),"\r":new Array(maxCachedValues).fill(0).map((e,r)=>"\r"+"	".repeat(r)),"\r\n":new Array(maxCachedValues).fill(0).map((e,r)=>`\r
`+"	".repeat(r))}},supportedEols=[`
`,"\r",`\r
`];
// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(c,r,e){let s,u,l,p,b;if(r){for(p=r.offset,b=p+r.length,l=p;l>0&&!isEOL(c,l-1);)l--;let a=b;for(;a<c.length&&!isEOL(c,a);)a++;u=c.substring(l,a),s=computeIndentLevel(u,e)}else u=c,s=0,l=0,p=0,b=c.length;const L=getEOL(e,c),z=supportedEols.includes(L);let i=0,d=0,k;e.insertSpaces?k=cachedSpaces[e.tabSize||4]??repeat(cachedSpaces[1],e.tabSize||4):k="	";const O=k==="	"?"	":" ";let h=createScanner(u,!1),T=!1;function f(){if(i>1)return repeat(L,i)+repeat(k,s+d);const a=k.length*(s+d);return!z||a>cachedBreakLinesWithSpaces[O][L].length?L+repeat(k,s+d):a<=0?L:cachedBreakLinesWithSpaces[O][L][a]}function E(){let a=h.scan();for(i=0;a===15||a===14;)a===14&&e.keepLines?i+=1:a===14&&(i=1),a=h.scan();return T=a===16||h.getTokenError()!==0,a}const A=[];function w(a,t,n){!T&&(!r||t<b&&n>p)&&c.substring(t,n)!==a&&A.push({offset:t,length:n-t,content:a})}let S=E();if(e.keepLines&&i>0&&w(repeat(L,i),0,0),S!==17){let a=h.getTokenOffset()+l;w(k.length*s<20&&e.insertSpaces?cachedSpaces[k.length*s]:repeat(k,s),l,a)}for(;S!==17;){let a=h.getTokenOffset()+h.getTokenLength()+l,t=E(),n="",g=!1;for(;i===0&&(t===12||t===13);){let v=h.getTokenOffset()+l;w(cachedSpaces[1],a,v),a=h.getTokenOffset()+h.getTokenLength()+l,g=t===12,n=g?f():"",t=E()}if(t===2)S!==1&&d--,e.keepLines&&i>0||!e.keepLines&&S!==1?n=f():e.keepLines&&(n=cachedSpaces[1]);else if(t===4)S!==3&&d--,e.keepLines&&i>0||!e.keepLines&&S!==3?n=f():e.keepLines&&(n=cachedSpaces[1]);else{switch(S){case 3:case 1:d++,e.keepLines&&i>0||!e.keepLines?n=f():n=cachedSpaces[1];break;case 5:e.keepLines&&i>0||!e.keepLines?n=f():n=cachedSpaces[1];break;case 12:n=f();break;case 13:i>0?n=f():g||(n=cachedSpaces[1]);break;case 6:e.keepLines&&i>0?n=f():g||(n=cachedSpaces[1]);break;case 10:e.keepLines&&i>0?n=f():t===6&&!g&&(n="");break;case 7:case 8:case 9:case 11:case 2:case 4:e.keepLines&&i>0?n=f():(t===12||t===13)&&!g?n=cachedSpaces[1]:t!==5&&t!==17&&(T=!0);break;case 16:T=!0}i>0&&(t===12||t===13)&&(n=f())}t===17&&(e.keepLines&&i>0?n=f():n=e.insertFinalNewline?L:"");const B=h.getTokenOffset()+l;w(n,a,B),S=t}return A}function repeat(c,r){let e="";for(let s=0;s<r;s++)e+=c;return e}function computeIndentLevel(c,r){let e=0,s=0;const u=r.tabSize||4;for(;e<c.length;){let l=c.charAt(e);if(l===cachedSpaces[1])s++;else if(l==="	")s+=u;else break;e++}return Math.floor(s/u)}function getEOL(c,r){for(let e=0;e<r.length;e++){const s=r.charAt(e);if(s==="\r")return e+1<r.length&&r.charAt(e+1)===`
`?`\r
`:"\r";if(s===`
`)return`
`}return c&&c.eol||`
`}function isEOL(c,r){return`\r
`.indexOf(c.charAt(r))!==-1}
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;(function(s){s.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parse$1(s,c=[],i=ParseOptions.DEFAULT){let e=null,t=[];const a=[];function p(r){Array.isArray(t)?t.push(r):e!==null&&(t[e]=r)}return visit$1(s,{onObjectBegin:()=>{const r={};p(r),a.push(t),t=r,e=null},onObjectProperty:r=>{e=r},onObjectEnd:()=>{t=a.pop()},onArrayBegin:()=>{const r=[];p(r),a.push(t),t=r,e=null},onArrayEnd:()=>{t=a.pop()},onLiteralValue:p,onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i),t[0]}function parseTree$1(s,c=[],i=ParseOptions.DEFAULT){let e={type:"array",offset:-1,length:-1,children:[],parent:void 0};function t(r){e.type==="property"&&(e.length=r-e.offset,e=e.parent)}function a(r){return e.children.push(r),r}visit$1(s,{onObjectBegin:r=>{e=a({type:"object",offset:r,length:-1,parent:e,children:[]})},onObjectProperty:(r,o,f)=>{e=a({type:"property",offset:o,length:-1,parent:e,children:[]}),e.children.push({type:"string",value:r,offset:o,length:f,parent:e})},onObjectEnd:(r,o)=>{t(r+o),e.length=r+o-e.offset,e=e.parent,t(r+o)},onArrayBegin:(r,o)=>{e=a({type:"array",offset:r,length:-1,parent:e,children:[]})},onArrayEnd:(r,o)=>{e.length=r+o-e.offset,e=e.parent,t(r+o)},onLiteralValue:(r,o,f)=>{a({type:getNodeType(r),offset:o,length:f,parent:e,value:r}),t(o+f)},onSeparator:(r,o,f)=>{e.type==="property"&&(r===":"?e.colonOffset=o:r===","&&t(o))},onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i);const p=e.children[0];return p&&delete p.parent,p}function findNodeAtLocation$1(s,c){if(!s)return;let i=s;for(let e of c)if(typeof e=="string"){if(i.type!=="object"||!Array.isArray(i.children))return;let t=!1;for(const a of i.children)if(Array.isArray(a.children)&&a.children[0].value===e&&a.children.length===2){i=a.children[1],t=!0;break}if(!t)return}else{const t=e;if(i.type!=="array"||t<0||!Array.isArray(i.children)||t>=i.children.length)return;i=i.children[t]}return i}function visit$1(s,c,i=ParseOptions.DEFAULT){const e=createScanner(s,!1),t=[];let a=0;function p(n){return n?()=>a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function r(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function o(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice()):()=>!0}function f(n){return n?()=>{a>0?a++:n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice())===!1&&(a=1)}:()=>!0}function d(n){return n?()=>{a>0&&a--,a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter())}:()=>!0}const E=f(c.onObjectBegin),L=o(c.onObjectProperty),j=d(c.onObjectEnd),C=f(c.onArrayBegin),w=d(c.onArrayEnd),k=o(c.onLiteralValue),y=r(c.onSeparator),S=p(c.onComment),V=r(c.onError),b=i&&i.disallowComments,A=i&&i.allowTrailingComma;function g(){for(;;){const n=e.scan();switch(e.getTokenError()){case 4:l(14);break;case 5:l(15);break;case 3:l(13);break;case 1:b||l(11);break;case 2:l(12);break;case 6:l(16)}switch(n){case 12:case 13:b?l(10):S();break;case 16:l(1);break;case 15:case 14:break;default:return n}}}function l(n,u=[],O=[]){if(V(n),u.length+O.length>0){let h=e.getToken();for(;h!==17;){if(u.indexOf(h)!==-1){g();break}else if(O.indexOf(h)!==-1)break;h=g()}}}function m(n){const u=e.getTokenValue();return n?k(u):(L(u),t.push(u)),g(),!0}function P(){switch(e.getToken()){case 11:const n=e.getTokenValue();let u=Number(n);isNaN(u)&&(l(2),u=0),k(u);break;case 7:k(null);break;case 8:k(!0);break;case 9:k(!1);break;default:return!1}return g(),!0}function B(){return e.getToken()!==10?(l(3,[],[2,5]),!1):(m(!1),e.getToken()===6?(y(":"),g(),T()||l(4,[],[2,5])):l(5,[],[2,5]),t.pop(),!0)}function N(){E(),g();let n=!1;for(;e.getToken()!==2&&e.getToken()!==17;){if(e.getToken()===5){if(n||l(4,[],[]),y(","),g(),e.getToken()===2&&A)break}else n&&l(6,[],[]);B()||l(4,[],[2,5]),n=!0}return j(),e.getToken()!==2?l(7,[2],[]):g(),!0}function x(){C(),g();let n=!0,u=!1;for(;e.getToken()!==4&&e.getToken()!==17;){if(e.getToken()===5){if(u||l(4,[],[]),y(","),g(),e.getToken()===4&&A)break}else u&&l(6,[],[]);n?(t.push(0),n=!1):t[t.length-1]++,T()||l(4,[],[4,5]),u=!0}return w(),n||t.pop(),e.getToken()!==4?l(8,[4],[]):g(),!0}function T(){switch(e.getToken()){case 3:return x();case 1:return N();case 10:return m(!0);default:return P()}}return g(),e.getToken()===17?i.allowEmptyContent?!0:(l(4,[],[]),!1):T()?(e.getToken()!==17&&l(9,[],[]),!0):(l(4,[],[]),!1)}function getNodeType(s){switch(typeof s){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":if(s){if(Array.isArray(s))return"array"}else return"null";return"object";default:return"null"}}
// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(l,h,f,n){const g=h.slice(),s=parseTree$1(l,[]);let e,i;for(;g.length>0&&(i=g.pop(),e=findNodeAtLocation$1(s,g),e===void 0&&f!==void 0);)typeof i=="string"?f={[i]:f}:f=[f];if(e)if(e.type==="object"&&typeof i=="string"&&Array.isArray(e.children)){const c=findNodeAtLocation$1(e,[i]);if(c!==void 0)if(f===void 0){if(!c.parent)throw new Error("Malformed AST");const t=e.children.indexOf(c.parent);let o,r=c.parent.offset+c.parent.length;if(t>0){let d=e.children[t-1];o=d.offset+d.length}else o=e.offset+1,e.children.length>1&&(r=e.children[1].offset);return withFormatting(l,{offset:o,length:r-o,content:""},n)}else return withFormatting(l,{offset:c.offset,length:c.length,content:JSON.stringify(f)},n);else{if(f===void 0)return[];const t=`${JSON.stringify(i)}: ${JSON.stringify(f)}`,o=n.getInsertionIndex?n.getInsertionIndex(e.children.map(d=>d.children[0].value)):e.children.length;let r;if(o>0){let d=e.children[o-1];r={offset:d.offset+d.length,length:0,content:","+t}}else e.children.length===0?r={offset:e.offset+1,length:0,content:t}:r={offset:e.offset+1,length:0,content:t+","};return withFormatting(l,r,n)}}else if(e.type==="array"&&typeof i=="number"&&Array.isArray(e.children)){const c=i;if(c===-1){const t=`${JSON.stringify(f)}`;let o;if(e.children.length===0)o={offset:e.offset+1,length:0,content:t};else{const r=e.children[e.children.length-1];o={offset:r.offset+r.length,length:0,content:","+t}}return withFormatting(l,o,n)}else if(f===void 0&&e.children.length>=0){const t=i,o=e.children[t];let r;if(e.children.length===1)r={offset:e.offset+1,length:e.length-2,content:""};else if(e.children.length-1===t){let d=e.children[t-1],y=d.offset+d.length;r={offset:y,length:e.offset+e.length-2-y,content:""}}else r={offset:o.offset,length:e.children[t+1].offset-o.offset,content:""};return withFormatting(l,r,n)}else if(f!==void 0){let t;const o=`${JSON.stringify(f)}`;if(!n.isArrayInsertion&&e.children.length>i){const r=e.children[i];t={offset:r.offset,length:r.length,content:o}}else if(e.children.length===0||i===0)t={offset:e.offset+1,length:0,content:e.children.length===0?o:o+","};else{const r=i>e.children.length?e.children.length:i,d=e.children[r-1];t={offset:d.offset+d.length,length:0,content:","+o}}return withFormatting(l,t,n)}else throw new Error(`Can not ${f===void 0?"remove":n.isArrayInsertion?"insert":"modify"} Array index ${c} as length is not sufficient`)}else throw new Error(`Can not add ${typeof i!="number"?"index":"property"} to parent of type ${e.type}`);else{if(f===void 0)throw new Error("Can not delete in empty document");return withFormatting(l,{offset:s?s.offset:0,length:s?s.length:0,content:JSON.stringify(f)},n)}}function withFormatting(l,h,f){if(!f.formattingOptions)return[h];let n=applyEdit(l,h),g=h.offset,s=h.offset+h.content.length;if(h.length===0||h.content.length===0){for(;g>0&&!isEOL(n,g-1);)g--;for(;s<n.length&&!isEOL(n,s);)s++}const e=format(n,{offset:g,length:s-g},{...f.formattingOptions,keepLines:!1});for(let c=e.length-1;c>=0;c--){const t=e[c];n=applyEdit(n,t),g=Math.min(g,t.offset),s=Math.max(s,t.offset+t.length),s+=t.content.length-t.length}const i=l.length-(n.length-s)-g;return[{offset:g,length:i,content:n.substring(g,s)}]}function applyEdit(l,h){return l.substring(0,h.offset)+h.content+l.substring(h.offset+h.length)}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ScanError||(ScanError={}));var SyntaxKind;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={}));const parse=parse$1,parseTree=parseTree$1,findNodeAtLocation=findNodeAtLocation$1,visit=visit$1;var ParseErrorCode;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function modify(e,i,c,l){return setProperty(e,i,c,l)}function applyEdits(e,i){let c=i.slice(0).sort((n,t)=>{const p=n.offset-t.offset;return p===0?n.length-t.length:p}),l=e.length;for(let n=c.length-1;n>=0;n--){let t=c[n];if(t.offset+t.length<=l)e=applyEdit(e,t);else throw new Error("Overlapping edit");l=t.offset}return e}
// src/model/parse/json.ts
function parseJson(text, { path, rule }) {
	require_cli_main.enforceLimit("jsonBytes", text.length, { path });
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
		require_cli_main.enforceLimit("nesting", outer.push(current), {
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
				throw new require_cli_main.Refusal(rule, message, "Keep one of the two.", {
					path,
					line: line + 1
				});
			}
			current.places.set(current.key = key, { line: line + 1 });
		},
		onError: (code, offset, length, line) => {
			const token = text.slice(offset, offset + length);
			throw new require_cli_main.Refusal(rule, describeFault(code, token), cureFor(code, token), {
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
	return `Not valid JSON: ${printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${token === "" ? "the end of the file" : require_cli_main.shortened(token, 40)}.`;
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
		const [message, fix] = describe$2(issue, toDotPath(keys) || "The file", document.value);
		return new require_cli_main.Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe$2(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = require_cli_main.didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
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
	return `${require_cli_main.didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
}

// src/sources/mnm/anchors.ts
const anchorsSchema = require_cli_main.once(() => looseObject({ task_id: nullish(union([string(), number()], "Write it in quotes.")) }));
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
			if (typeof value.path !== "string" || typeof sha !== "string") throw new require_cli_main.Refusal(source.rule, "An anchor needs a path and a sha.", "Write it as { \"path\": \"test/a.test.ts\", \"sha\": \"<SHA-256 of the file>\" }.", {
				path,
				line: document.lineOf(keys)
			});
			require_cli_main.enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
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
	const path = require_cli_main.toNfc(node_path.posix.normalize(written.replaceAll("\\", "/")));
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
	files_to_touch: array(pathEntry).check(describe$3("The files that the work will change, in order.")),
	write_scope_allowlist: array(string()).check(describe$3("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: record(string(), array(string())).check(describe$3("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: optional(array(criterionId).check(describe$3("Ids of criteria that need no change."))),
	files_to_delete: optional(array(pathEntry).check(describe$3("Mapped files that must be gone.")))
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
		const pattern = require_cli_main.parsePattern(typeof entry === "string" ? entry : entry.path, location);
		require_cli_main.enforceLimit("patterns", expanded += pattern.alternatives.length, location);
		return pattern;
	});
	const mapped = Object.entries(plan.acceptance_slice_map);
	require_cli_main.enforceLimit("criteria", mapped.length, { path });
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
			files: require_cli_main.remember(lists, entries.join("\0"), () => entries.map((entry) => require_cli_main.parsePattern(entry)))
		};
	});
	const ids = listOf(verified).map((id) => ({ id }));
	const isVerified = (one) => ids.some((id) => require_cli_main.criterionFinder([one])(id.id) ?? require_cli_main.criterionFinder([id])(one.id));
	return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path) {
	const spellings = /* @__PURE__ */ new Map();
	for (const { id, line } of mappings) {
		const earlier = spellings.get(require_cli_main.criterionKey(id));
		if (earlier !== void 0) {
			const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
			throw new require_cli_main.Refusal("contract-malformed", message, "Join their files under one key.", {
				path,
				line
			});
		}
		spellings.set(require_cli_main.criterionKey(id), id);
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
		const { task, title } = require_cli_main.remember(this.#names, dod.oid, () => require_cli_main.unlessRefused(() => FORMATS[place.format].names(require_cli_main.decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? require_cli_main.unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(require_cli_main.decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (format, bytes, path) => ({
			dod: format.dod(require_cli_main.decodeText(bytes), path, headings),
			hashes: [...checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (format, bytes, path) => format.plan(require_cli_main.decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (format, bytes) => format.owed(require_cli_main.decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (format, bytes, path) => format.anchors(require_cli_main.decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (format, bytes, path) => format.manifest(require_cli_main.decodeText(bytes), path));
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
			planPath: place.paths.plan ?? `${place.folder}/${require_cli_main.PART_NAMES.plan}`,
			needsPlan: !place.isSpec && read.dod.tier !== "T" && read.dod.tier !== "L",
			anchors: withNew(early, afterWork),
			anchorsPath: place.paths.anchors ?? `${place.folder}/${require_cli_main.PART_NAMES.anchors}`,
			anchoredTests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : []),
			manifest: this.manifest(files) ?? [],
			logPath: `${place.folder}/${require_cli_main.LOG_NAME}`
		};
	}
	bytes(file, part) {
		require_cli_main.requireRegularFile(file, "contract-malformed");
		const content = this.contents.get(file.oid);
		const size = typeof content === "number" ? content : content?.length ?? 0;
		require_cli_main.enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
		if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
		return content;
	}
	#once(files, part, settings, read) {
		const file = files[part];
		if (!file) return void 0;
		return require_cli_main.remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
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
		if (only) require_cli_main.unlessRefused(() => this.#reader.contract(only, layout.policy));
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
		const readPlans = () => tasks.forEach((task) => require_cli_main.unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw require_cli_main.refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", UNSHALLOW_FIX, { path: files[0]?.path });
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
		for (const { mode, oid } of files) if (require_cli_main.isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
		const oids = [...missing];
		await repo.prefetch(oids);
		const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
		const isReadable = (size) => size <= require_cli_main.limitOf("jsonBytes");
		require_cli_main.enforceLimit("taskBytes", sizes.filter(isReadable).reduce((sum, size) => sum + size, 0));
		await Promise.all(oids.map(async (oid, index) => {
			const size = sizes[index] ?? 0;
			this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
		}));
	}
};

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[require_cli_main.MODE.symlink]: "symlink",
	[require_cli_main.MODE.submodule]: "submodule"
};
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
		const status = oldMode === require_cli_main.MODE.absent ? "added" : newMode === require_cli_main.MODE.absent ? "deleted" : "modified";
		const criteria = only?.served[index] ?? require_cli_main.unique(traces.flatMap(({ served }) => served[index] ?? []));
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
			scope: new require_cli_main.WriteScope(one.contract, policy, changed)
		})),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ oid, writes }) => oid === void 0 || !writes.some(({ kind }) => require_cli_main.isProduct(kind))),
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
		for (const prefix of entry.alternatives.map(require_cli_main.literalPrefix)) if ((await require_cli_main.remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
		return false;
	}
	async neighbours({ alternatives: [first] }) {
		if (!first || first.wild) return [];
		const { repo, span, net } = this.change;
		const folder = node_path.posix.dirname(first.path);
		const tree = folder === "." ? {
			mode: require_cli_main.MODE.folder,
			oid: span.result
		} : await repo.entryAt(span.result, folder);
		const siblings = tree?.mode === require_cli_main.MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
		return [...(net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === require_cli_main.MODE.absent)).map(({ path }) => path), ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => node_path.posix.join(folder, name))];
	}
	async #matchBelow(folder) {
		const { repo, span } = this.change;
		const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
		this.#index ??= new require_cli_main.PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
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
	const find = require_cli_main.criterionFinder(dod.criteria);
	const mapped = require_cli_main.mapCriteria(contract);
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
		if (!require_cli_main.listsPaths(files) && !contract.prose) return as(verifyOnly ? "verify-only" : "unmapped");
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
	return require_cli_main.unique(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
	const lists = /* @__PURE__ */ new Map();
	const owners = /* @__PURE__ */ new Map();
	for (const { criterion, files } of mapped) {
		const list = files.some(({ negated }) => negated) ? new require_cli_main.Matcher(files) : null;
		for (const entry of files) {
			lists.set(entry, list);
			owners.set(entry, [...owners.get(entry) ?? [], criterion.id]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [criterion.id, place]));
	const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
	const index = new require_cli_main.PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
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
			if (newMode !== require_cli_main.MODE.absent) matches.written.add(entry);
		});
		if (ids.length === 0) matches.untraced.add(write);
		if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at])) last = {
			ids,
			served: require_cli_main.unique(ids).sort(inOrder)
		};
		matches.served.push(last.served);
	}
	return matches;
}
function faultFinder(presence, toDelete, { written }) {
	const doomed = new require_cli_main.Matcher(toDelete);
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
		const kept = new require_cli_main.Matcher(files.filter((entry) => !mustGo.includes(entry)));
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
const READERS$1 = /* @__PURE__ */ new WeakMap();
function versionsOf(change) {
	return require_cli_main.remember(READERS$1, change, () => new VersionReader(change.repo));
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
		const wanted = lists.flatMap((writes) => writes.slice(0, require_cli_main.limitOf("sourceFiles")).flatMap(blobsOf));
		const missing = require_cli_main.unique(wanted).filter((oid) => !this.#fetched.has(oid));
		for (const oid of missing) this.#fetched.add(oid);
		if (missing.length > 0) await this.repo.prefetch(missing);
	}
	async read(writes) {
		await this.prefetch(writes);
		const sizes = await Promise.all(writes.slice(0, require_cli_main.limitOf("sourceFiles")).map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))));
		let room = require_cli_main.limitOf("sourcesBytes");
		return (await Promise.all(writes.slice(0, sizes.length).map(async (write, index) => {
			const own = sizes[index] ?? [];
			for (const size of own) if (size <= require_cli_main.limitOf("sourceBytes")) room -= size;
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
		return [...require_cli_main.groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${require_cli_main.counted(paths.length, "file")}, ${REASONS[reason]} (${require_cli_main.listed(paths, 3)}).`);
	}
	async #readBoth(write, sizes) {
		const [before, after] = await Promise.all([this.#content(write.oldMode, write.oldOid, sizes[0]), this.#content(write.newMode, write.newOid, sizes.at(-1))]);
		if (before.unread) return this.skip(write, before.unread);
		if (after.unread) return {
			...this.skip(write, after.unread),
			becameUnreadable: require_cli_main.isRegularFile(write.oldMode)
		};
		return {
			write,
			before: before.text,
			after: after.text
		};
	}
	async #content(mode, oid, size = 0) {
		if (!require_cli_main.isRegularFile(mode)) return { text: "" };
		if (size > require_cli_main.limitOf("sourceBytes")) return { unread: "size" };
		return require_cli_main.remember(this.#contents, oid, async () => {
			const text = require_cli_main.decodeText(await this.repo.readBlob(oid));
			if (text.includes("\0")) return { unread: "binary" };
			return isMinified(text) ? { unread: "minified" } : { text };
		});
	}
};
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_cli_main.isRegularFile(oldMode) ? [oldOid] : [], ...require_cli_main.isRegularFile(newMode) ? [newOid] : []];
}
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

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
	if (net.get(".github/mnm-gate.yml")?.oldMode !== require_cli_main.MODE.absent) return false;
	if (hasOtherPolicy && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	const writes = [...net.values()];
	const [workflow, ...others] = writes.filter(({ path }) => !isWrittenByInit(path));
	if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== require_cli_main.MODE.absent) return false;
	if (!writes.every(({ newMode }) => require_cli_main.isRegularFile(newMode))) return false;
	if (request.workflow !== void 0 && request.workflow !== workflow.path) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
	const blobs = [workflow.newOid, ...entries.flatMap((entry) => entry && require_cli_main.isRegularFile(entry.mode) ? entry.oid : [])];
	await repo.prefetch(blobs);
	const textOf = async (oid) => await repo.blobSize(oid) > require_cli_main.limitOf("jsonBytes") ? "" : require_cli_main.decodeText(await repo.readBlob(oid));
	const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
	return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	const text = workflow.replace(/(^|\s)#.*/g, "");
	const steps = text.match(/\b(run|uses)["']? *:.*/g) ?? [];
	return !/\bsecrets\b/.test(text) && (steps.length === 1 || /\bresults *:/.test(text));
}

// src/sources/mnm/verdict-log.ts
const terminalSchema = require_cli_main.once(() => object({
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
	const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) => reported.has(require_cli_main.toNfc(path)) ? [] : {
		path,
		sha: anchor.sha,
		anchorsPath,
		task
	});
	const unsigned = await require_cli_main.filterAsync(pinned, async ({ path }) => !await isSignedOff(change, path));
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
	const blobs = entries.flatMap((entry) => entry && require_cli_main.isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch(blobs);
	const total = (await Promise.all(blobs.map((oid) => repo.blobSize(oid)))).reduce((sum, size) => sum + size, 0);
	require_cli_main.enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });
	const broken = [];
	for (const [index, { sha, ...check }] of checks.entries()) {
		const entry = entries[index];
		if (!entry) broken.push({
			...check,
			fault: "gone"
		});
		else if (!require_cli_main.isRegularFile(entry.mode)) broken.push({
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
	const byCase = require_cli_main.groupBy(checks, ({ path }) => require_cli_main.caseKey(path));
	return [...checks.length > 0 ? net.values() : []].flatMap(({ path, newMode }) => {
		const alike = newMode === require_cli_main.MODE.absent ? void 0 : byCase.get(require_cli_main.caseKey(path));
		return alike?.every((check) => check.path !== require_cli_main.toNfc(path)) && layout.twinOf(path) === void 0 && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff({ repo, span, policy, context }, path) {
	const [now, before] = await Promise.all([span.head, span.mergeBase].map((commit) => repo.entryAt(commit, path)));
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = require_cli_main.objectionTo(login, policy, context) === void 0 ? await repo.findCommit(revision) : void 0;
		if (commit === span.head) return true;
		if (commit && !require_cli_main.isSameVersion(now, before) && require_cli_main.isSameVersion(await repo.entryAt(commit, path), now)) return true;
	}
	return false;
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(require_cli_main.loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	return orderKnown ? commits.map((commit) => attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
	const names = require_cli_main.unique(trailerValues(commit.trailers, "Mnm-Role"));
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
		return isGranted || mixes && !require_cli_main.isProduct(write.kind) && roles.planner.mayWrite(write) || inferred.mayWrite(write) ? [] : {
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
	for (const need of require_cli_main.unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
function findGrounds({ net }, { contracts, planOnly }) {
	return contracts.map((held) => {
		const anchored = new Set(held.contract.anchoredTests);
		const product = [];
		for (const write of net.values()) if (require_cli_main.isProduct(write.kind) && (!planOnly || anchored.has(require_cli_main.toNfc(write.path)))) product.push({
			write,
			ground: held.scope.groundFor(write.path, write.oldMode === require_cli_main.MODE.absent)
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
		if (!log || !require_cli_main.isRegularFile(log.mode)) continue;
		require_cli_main.enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(require_cli_main.decodeText(await repo.readBlob(log.oid)), dodHashes);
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
		const level = require_cli_main.levelOf(rule, facts.policy);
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
		const severity = require_cli_main.SEVERITIES.indexOf(atMost) > require_cli_main.SEVERITIES.indexOf(level) ? atMost : level;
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
		findings: require_cli_main.SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offerAcceptance(findings, { span, policy }) {
	const command = require_cli_main.acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		finding.command = command;
		const orReview = policy.reviewAccepts && require_cli_main.FINDING_KINDS[finding.rule].reviewAccepts ? require_cli_main.BY_REVIEW : "";
		finding.fix = require_cli_main.remember(fixes, orReview + fix, () => beginWith(command, `That comment, from an approver, lets it through.${orReview}${require_cli_main.TO_MEND}${fix}`));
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
const level = optional(_enum([...require_cli_main.SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(_enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(_enum(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
	rules: setting(closedObject(Object.fromEntries(require_cli_main.RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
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
	const known = require_cli_main.remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, require_cli_main.POLICY_PATH);
	if (!file) return require_cli_main.remember(known, void 0, require_cli_main.buildPolicy);
	require_cli_main.requireRegularFile({
		...file,
		path: require_cli_main.POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	require_cli_main.enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: require_cli_main.POLICY_PATH });
	const text = require_cli_main.decodeText(await repo.readBlob(file.oid));
	return require_cli_main.remember(known, file.oid, () => readPolicy(text));
}
function readPolicy(text, path = require_cli_main.POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return require_cli_main.buildPolicy({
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
		names: require_cli_main.unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const owed = [...require_cli_main.owedTests(evidence)].flatMap(({ tests }) => tests.filter(({ outcome }) => outcome === "failed"));
	const judged = new Set(owed.map(({ name }) => name));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${require_cli_main.counted(others.length, "test")} failed outside the criteria that this change owes: ${require_cli_main.quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, amendments, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
	return {
		trust: contracts.reduce((lowest, { trust }) => require_cli_main.lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: require_cli_main.unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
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
		dodScope: require_cli_main.textsOf(dod.scope),
		allowlist: plan ? require_cli_main.textsOf(plan.allowlist) : null,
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
	const find = require_cli_main.criterionFinder(contract.dod.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest) require_cli_main.remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: criterion.id,
		task: contract.task,
		text: criterion.text,
		line: criterion.line,
		status,
		files: require_cli_main.textsOf(files),
		touched: require_cli_main.textsOf(files.filter((entry) => trace.touched.has(entry))),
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
const ALWAYS_HOLDING = require_cli_main.RULES.filter(({ alwaysHolds }) => alwaysHolds);
async function judgeChange(change, openAt) {
	const outcome = await decide$1(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { applySignOffs } = await Promise.resolve().then(() => require("./engine-sign-offs.js"));
	const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit) => {
		const earlier = await openAt(commit);
		return {
			net: earlier.net,
			findings: (await decide$1(earlier)).findings
		};
	});
	return {
		...outcome,
		...signed,
		notes: [...notes, ...objections]
	};
}
async function decide$1(change) {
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
	const { findings, evidence } = await applyRules(require_cli_main.RULES, change, facts, [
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
	const skip = require_cli_main.skipFor(policy, context, {
		isAllExempt,
		isClaimed: isByAgent
	});
	if (!skip || !tasks) return skip;
	const prose = await findProse(change, STANCES.change);
	const isClaimed = prose !== void 0 && prose.inForce.length > 0 && !prose.isGuess || await askTasks(concernsTask);
	return require_cli_main.skipFor(policy, context, {
		isAllExempt,
		isClaimed
	});
}
function reasonToSkip({ absence }, policy) {
	const level = require_cli_main.levelOf(require_cli_main.contractMissing, policy);
	if (absence?.isMisnamed && level !== "error") throw new require_cli_main.Refusal("task-ambiguous", absence.message, absence.fix);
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
	if (contract.needsPlan || require_cli_main.hasScope(contract)) return;
	const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
	throw new require_cli_main.Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${require_cli_main.quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.dod.path,
		line: inert?.line ?? 1
	});
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
	const isUnfinished = findings.some(({ rule, severity }) => severity === "notice" && require_cli_main.levelOf({
		...require_cli_main.FINDING_KINDS[rule],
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
				outside > 0 && `Not checked: ${require_cli_main.counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${require_cli_main.listed(conflicts)}, so its own side is judged there. Merge the base into it, or rebase it, to settle that.`,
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
		if (!(error instanceof require_cli_main.Refusal) || error.rule === "evidence-incomplete") throw error;
		const message = `Once merged, this policy would stop every check. ${error.message}`;
		return [{
			...error.toFinding(),
			severity: "warning",
			message
		}];
	}
}

// src/engine/gate.ts
const MISNAMED_POLICY = require_cli_main.POLICY_PATH.replace(/yml$/, "yaml");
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
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${require_cli_main.POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			return {
				...require_cli_main.blankReport(),
				...known,
				...outcome,
				files,
				notes: require_cli_main.unique([...all, ...measures?.notes ?? []])
			};
		} catch (error) {
			await measuring;
			return require_cli_main.errorReport(error, known);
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
		const relocated = await relocatedPlace(relocation, task, exists);
		const layout = new Layout(inUse, relocated, relocated ? [] : await frameworksFor(repo, base, inUse));
		if (!repo.upstream) await this.#tasks.readAhead(base, layout);
		return layout;
	}
};

// src/system/real-name.ts
function realName(file) {
	if (node_fs.default.existsSync(file)) return node_fs.default.realpathSync.native(file);
	return node_path.default.dirname(file) === file ? file : node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/engine/typed-paths.ts
function relocationFrom({ dod, plan, spec }, repo) {
	if (dod !== void 0 && spec !== void 0) throw require_cli_main.refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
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
	throw require_cli_main.refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}
function withRealFolder(file) {
	return node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/engine/local.ts
async function judgeLocal(change) {
	try {
		return await withRepository(Repository.open(change.folder), async (repo) => {
			const gate = new Gate(repo);
			const report = await gate.judge(await localRequest(gate, change));
			if (report.verdict === "fail" && change.base === void 0) report.notes.push(...await noteOnUnpushed(repo, report));
			return report;
		});
	} catch (error) {
		return require_cli_main.errorReport(error);
	}
}
async function noteOnUnpushed(repo, { base, head }) {
	const name = await branchOf(repo, await findDefaultBase(repo) ?? "HEAD");
	const local = name === void 0 ? void 0 : await repo.findCommit(`refs/heads/${name}`);
	if (local === void 0 || local === head || local === base) return [];
	return (await repo.git.lines([
		"rev-list",
		[base, head].join(".."),
		"--"
	])).includes(local) ? [`Your ${name ?? ""} is ahead of the remote's, so its commits count as part of this change until they are pushed.`] : [];
}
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
	if (baseName === void 0) throw require_cli_main.refusal("The default branch is not known.", "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.");
	const base = await resolveCommit(repo, baseName);
	const reports = results?.files.flatMap((file) => require_cli_main.unlessRefused(() => requireInside(file, repo)) ?? []);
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
	if (absence?.isMisnamed) throw new require_cli_main.Refusal("task-ambiguous", absence.message, absence.fix);
	const binding = {
		...resolution,
		absence: stance.needsTask ? absence : void 0
	};
	return {
		bounds: boundsOf(change, binding, [...change.net.keys(), ...upcoming]),
		resolution
	};
}
async function isNewFile({ repo, span }, path) {
	return await repo.entryAt(span.base, path) === void 0;
}
function whyLocal(local, given, roleName) {
	return withChange(local, async (change) => {
		const role = roleName === void 0 ? void 0 : require_cli_main.requireRole(change.policy, roleName);
		const path = requireInside(given, change.repo);
		const { bounds } = await findBounds(change, STANCES.question, [path]);
		return judgeWrite(bounds, {
			path,
			role,
			isNew: await isNewFile(change, path)
		});
	});
}
function placeAtHand(history, fix) {
	const choice = chooseTask(history);
	if ("place" in choice) return choice.place;
	const { absence } = choice;
	if (absence.isMisnamed) throw new require_cli_main.Refusal("task-ambiguous", absence.message, absence.fix);
	const latest = latestTask(history);
	if (latest) return latest;
	throw require_cli_main.refusal(absence.message, fix ?? absence.fix);
}
function showLocal(local) {
	return withChange(local, async (change) => {
		const prose = await findProse(change, STANCES.question);
		if (prose?.absence) throw require_cli_main.refusal(prose.absence.message, prose.absence.fix);
		if (prose?.inForce[0]) return viewContract(prose.inForce[0], prose.amendments, prose.notes);
		return change.askTasks((history) => {
			const place = placeAtHand(history);
			const { inForce, amendments } = findInForce(history, place);
			if (inForce) return viewContract(inForce, amendments);
			const { message, fix } = noDodAt(place.paths.dod);
			throw require_cli_main.refusal(message, fix);
		});
	});
}

// src/git/ignored.ts
async function isIgnored(git, file) {
	return (await git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } }).attempt([
		"check-ignore",
		"--quiet",
		"--",
		`./${file}`
	])).status === 0;
}
async function findOwnIgnores(git) {
	const usual = node_path.default.join(process.env.XDG_CONFIG_HOME || node_path.default.join(node_os.default.homedir(), ".config"), "git/ignore");
	const { stdout } = await git.attempt([
		"config",
		"--path",
		"--get",
		"core.excludesFile"
	]);
	return node_path.default.resolve(git.folder, stdout.trim() || usual);
}

// src/agents/hook/bounds.ts
function findHookBounds(files, settings, memo) {
	return withRepository(Repository.open(settings.folder), async (repo) => {
		let needsWorkTree = files.some(require_cli_main.isLockfile) || await hasUncommittedContract(repo, settings);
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
				ownIgnores: await findOwnIgnores(repo.git)
			});
			return {
				...bounds,
				existing: new Set(await require_cli_main.filterAsync(files, async (file) => !await isNewFile(change, file)))
			};
		} catch (error) {
			if (policy.mode === "enforce" && files.some((file) => require_cli_main.isProduct(layout.kindOf(file))) || !(error instanceof require_cli_main.Refusal)) throw error;
			return {
				...boundsOf(change, NO_TASK, files),
				hasBrokenTask: true
			};
		}
	});
}
async function boundsAtHand(change, files) {
	try {
		return await findBounds(change, STANCES.write, files);
	} catch (error) {
		if (!(error instanceof require_cli_main.Refusal) || error.rule !== "task-ambiguous") throw error;
		const fix = `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`;
		throw new require_cli_main.Refusal(error.rule, error.message, fix);
	}
}
async function hasUncommittedContract(repo, { dod, plan, spec }) {
	const named = [
		dod,
		plan,
		spec
	].flatMap((file) => file ?? []);
	const folders = require_cli_main.mnmSource.folders.map((folder) => folder.endsWith("*") ? node_path.posix.dirname(folder) : folder);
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
	return head === void 0 || paths.some((path) => !require_cli_main.isTraceFile(path));
}

// src/model/time.ts
const DAY_MS = 864e5;

// src/system/atomic-write.ts
function writeAtomically(file, content) {
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	const partial = `${file}.${process.pid}.tmp`;
	try {
		node_fs.default.writeFileSync(partial, content);
		node_fs.default.renameSync(partial, file);
	} catch (error) {
		node_fs.default.rmSync(partial, { force: true });
		throw error;
	}
}

// src/agents/state-path.ts
function statePath(gitFolder, name) {
	return node_path.default.join(gitFolder, "mnm-gate", name);
}
function gitFoldersOf(root) {
	const pointedTo = (file) => node_path.default.resolve(node_path.default.dirname(file), node_fs.default.readFileSync(file, "utf8").replace(/^gitdir: |[\r\n]+$/g, ""));
	const dotGit = node_path.default.join(root, ".git");
	const gitDir = node_fs.default.statSync(dotGit).isDirectory() ? dotGit : pointedTo(dotGit);
	if (!node_fs.default.existsSync(node_path.default.join(gitDir, "HEAD"))) return void 0;
	const shared = node_path.default.join(gitDir, "commondir");
	return {
		gitDir,
		commonDir: node_fs.default.existsSync(shared) ? pointedTo(shared) : gitDir
	};
}

// src/agents/hook/settings.ts
function roleOf({ agent = "" }, { role }, policy) {
	if (role !== void 0) return require_cli_main.requireRole(policy, role);
	const name = agent.slice(agent.lastIndexOf(":") + 1);
	return /^mnm-/i.test(name) ? require_cli_main.requireRole(policy, name.slice(4)) : policy.roles.find(name);
}

// src/agents/real-path.ts
const MOST_LINKS = 40;
const SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;
function placesOf(given, cwd) {
	const spellings = require_cli_main.unique([node_path.default.isAbsolute(given) ? given : `${cwd}${node_path.default.sep}${given}`, node_path.default.resolve(cwd, given)]);
	return require_cli_main.unique(spellings.flatMap((file) => [follow(file), node_path.default.join(follow(node_path.default.dirname(file)), node_path.default.basename(file))]));
}
function follow(file, links = 0) {
	if (links > MOST_LINKS) throw require_cli_main.refusal(`${file} leads into a loop of symlinks.`, "Write to the file's real path.");
	const { root } = node_path.default.parse(file);
	let reached = root;
	for (const segment of file.slice(root.length).split(SEPARATORS)) {
		const next = node_path.default.join(reached, segment);
		const stats = node_fs.default.existsSync(reached) && node_fs.default.statSync(reached).isDirectory() ? node_fs.default.lstatSync(next, { throwIfNoEntry: false }) : void 0;
		if (stats?.isSymbolicLink()) {
			const target = node_fs.default.readlinkSync(next);
			reached = follow(node_path.default.isAbsolute(target) ? target : `${reached}${node_path.default.sep}${target}`, links + 1);
		} else reached = stats ? node_fs.default.realpathSync.native(next) : next;
	}
	return reached;
}
function pathWithin(root, file) {
	const relative = node_path.default.relative(root, file).split(node_path.default.sep).join("/");
	return /^(\.\.(\/|$)|$)/.test(relative) || node_path.default.isAbsolute(relative) ? void 0 : relative;
}
function findWorkTree(folder) {
	if (node_fs.default.existsSync(node_path.default.join(folder, ".git"))) return folder;
	return node_path.default.dirname(folder) === folder ? void 0 : findWorkTree(node_path.default.dirname(folder));
}

// src/agents/clients/places.ts
function homeOf({ home, homeVariable }) {
	const moved = homeVariable && process.env[homeVariable[0]];
	return moved ? node_path.default.resolve(moved, homeVariable[1]) : node_path.default.join(node_os.default.homedir(), home);
}
function holdsHookSettings(place, root) {
	const target = require_cli_main.caseKey(place) + node_path.default.sep;
	return require_cli_main.CLIENTS.some(({ files }) => [node_path.default.join(root, files.project), homeOf(files)].some((folder) => {
		const realFolder = realName(folder);
		const isThere = node_fs.default.existsSync(realFolder);
		return files.settings.some((name) => {
			const file = `${realFolder}${node_path.default.sep}${name.replace(/\/$/, "").replaceAll("/", node_path.default.sep)}`;
			const exists = isThere && node_fs.default.existsSync(file);
			return [file, exists ? realName(file) : file].some((spelling) => {
				const setting = require_cli_main.caseKey(spelling) + node_path.default.sep;
				return target.startsWith(setting) || exists && setting.startsWith(target);
			});
		});
	}));
}
function isNoteAtHome({ files }, place) {
	return files.notesAtHome?.test(pathWithin(follow(homeOf(files)), place) ?? "") ?? false;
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

// src/report/selection.ts
function lowestRanked(items, most, rankOf) {
	if (items.length <= most) return items;
	return items.map((item, index) => ({
		item,
		index,
		rank: rankOf(item)
	})).sort((a, b) => a.rank - b.rank).slice(0, Math.max(0, most)).sort((a, b) => a.index - b.index).map(({ item }) => item);
}
function mostUseful(findings, most, kindOf = ({ rule }) => rule) {
	const seen = /* @__PURE__ */ new Map();
	return lowestRanked(findings, most, (finding) => {
		const kind = kindOf(finding);
		const repeats = seen.get(kind) ?? 0;
		seen.set(kind, repeats + 1);
		return repeats === 0 ? 0 : require_cli_main.SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
	});
}
function testsOf({ tests }) {
	return Array.isArray(tests) ? {
		names: tests,
		listed: tests
	} : tests;
}
function needsAttention(criterion) {
	const { status } = testsOf(criterion);
	return lacksWork(criterion) || status === "failed" || status === "skipped";
}
function lacksWork({ status }) {
	return status === "unmapped" || status === "missing" || status === "untouched";
}
function mostUsefulCriteria(criteria, most) {
	return lowestRanked(criteria, most, (criterion) => needsAttention(criterion) ? 0 : 1);
}
const MOST_FOR_AGENTS = 20;
function groupsOf(all, mostAt) {
	return [...require_cli_main.groupBy(all, ({ severity }) => severity)].flatMap(([severity, ofSeverity]) => [...require_cli_main.groupBy(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
		const most = mostAt(severity);
		const shown = mostUseful(findings, most, ({ fix }) => fix);
		const messages = require_cli_main.unique(shown.map(({ message }) => message));
		const unlisted = findings.filter(({ command }) => !command?.startsWith("mnm-gate amend"));
		const entries = require_cli_main.unique(unlisted.map(({ entry }) => entry)).filter((entry) => entry !== void 0);
		return {
			rule,
			severity,
			total: findings.length,
			sharedMessage: shown.length > 1 && messages.length === 1 ? messages[0] : void 0,
			remedies: [...require_cli_main.groupBy(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
				fix,
				command: cured[0]?.command,
				problems: [...require_cli_main.groupBy(cured, ({ message }) => message)]
			})),
			findingsLeftOut: findings.length - shown.length,
			entries: entries.slice(0, most),
			entriesLeftOut: Math.max(0, entries.length - most)
		};
	}));
}
function findingLines(findings) {
	return groupsOf(findings, () => MOST_FOR_AGENTS).flatMap(({ rule, severity, remedies, findingsLeftOut }) => [...remedies.flatMap(({ fix, problems }) => [...problems.flatMap(([message, alike]) => [`${severity} ${rule}: ${message}`, ...alike.flatMap(({ path }) => path === void 0 ? [] : `  ${path}`)]), `  Fix: ${fix}`]), ...findingsLeftOut > 0 ? [`  And ${findingsLeftOut} more.`] : []]);
}

// src/agents/hook/explain.ts
function explain(lead, findings) {
	return findings.length === 0 ? [] : [lead, ...findingLines(findings)];
}
function failureLines(error) {
	const [problem, fix] = require_cli_main.explainFailure(error);
	return [problem, `Fix: ${fix}`];
}
function hookSettingsFinding(path) {
	return {
		rule: "protected-path",
		severity: "error",
		path,
		message: "These settings install the hooks that hold you, so no plan lets you write them.",
		fix: "Leave the file as it was. Tell the user what to change in it, and go on with the rest."
	};
}

// src/agents/hook/ignore-hints.ts
function mayBeIgnored(root, file, ownIgnores) {
	const folders = file.split("/").map((_, depth, names) => node_path.default.join(root, ...names.slice(0, depth)));
	const lists = [
		ownIgnores,
		node_path.default.join(gitFoldersOf(root)?.commonDir ?? root, "info/exclude"),
		...folders.map((folder) => node_path.default.join(folder, ".gitignore"))
	];
	const name = require_cli_main.caseKey(file);
	const couldMatch = (line) => !/^([#!]|\s*$)/.test(line) && require_cli_main.caseKey(line.replace(/\[.*\]/, "*")).split(/[^\w.-]+/).every((text) => name.includes(text));
	return lists.some((list) => node_fs.default.existsSync(list) && node_fs.default.readFileSync(list, "latin1").split("\n").some(couldMatch));
}

// src/agents/hook/write-check.ts
function spelledOut(given) {
	if (/^file:\/\//i.test(given)) return (0, node_url.fileURLToPath)(given);
	return /^~([\\/]|$)/.test(given) ? node_os.default.homedir() + given.slice(1) : given;
}
function targetsOf(given, cwd, root) {
	return require_cli_main.unique(given).flatMap((written) => {
		const places = placesOf(written, cwd);
		const isDirect = node_path.default.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + node_path.default.sep) && places.every((place) => pathWithin(root, place) === void 0);
		return places.map((place) => ({
			place,
			isDirect
		}));
	});
}
async function byWorktree(targets, root) {
	const groups = new Map(targets.length === 0 ? [[root, []]] : []);
	for (const target of targets) {
		const nearest = findWorkTree(target.place) ?? root;
		const home = nearest === root || (await worktreesOf(root)).includes(nearest) ? nearest : root;
		require_cli_main.remember(groups, home, () => []).push({
			...target,
			file: pathWithin(home, target.place)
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
	])).split("\0").flatMap((field) => field.startsWith("worktree ") ? follow(field.slice(9)) : []);
}
async function gitIn(root) {
	return new (await (Promise.resolve().then(() => require("./git-git.js")))).Git(root);
}
function isOwnNote(client, file, { layout, policy }) {
	return isNoteInProject(client, file) && require_cli_main.isProduct(layout.kindOf(file)) && !policy.protected.matches(file);
}
async function checkWrites(bounds, targets, writer) {
	const isHeld = Boolean(bounds.task ?? writer.role ?? bounds.hasBrokenTask);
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
		message: file === void 0 ? "Outside the repository." : "Inside git's own folder.",
		fix: "Write only files of the working tree that the plan allows. For a scratch file, take a path that git ignores."
	}];
	if (!(bounds.task ?? role ?? bounds.pinnedTests.has(file))) return [];
	const verdict = judgeWrite(bounds, {
		path: file,
		role,
		isNew: !bounds.existing?.has(file)
	});
	if (verdict.allowed || verdict.rule === "out-of-scope" && await isScratch(root, file, bounds)) return [];
	return findingsOf$1(verdict, bounds.policy, role);
}
async function isScratch(root, file, { ownIgnores }) {
	if (isInClientFolder(file) || ownIgnores !== void 0 && !mayBeIgnored(root, file, ownIgnores)) return false;
	return isIgnored(await gitIn(root), file);
}

// node_modules/isexe/windows.js
var require_windows=require_cli_main.__commonJSMin(((l,f)=>{f.exports=c,c.sync=a;var s=require("fs");function o(e,t){var r=t.pathExt!==void 0?t.pathExt:process.env.PATHEXT;if(!r||(r=r.split(";"),r.indexOf("")!==-1))return!0;for(var n=0;n<r.length;n++){var i=r[n].toLowerCase();if(i&&e.substr(-i.length).toLowerCase()===i)return!0}return!1}function u(e,t,r){return!e.isSymbolicLink()&&!e.isFile()?!1:o(t,r)}function c(e,t,r){s.stat(e,function(n,i){r(n,n?!1:u(i,e,t))})}function a(e,t){return u(s.statSync(e),e,t)}}));
// node_modules/isexe/mode.js
var require_mode=require_cli_main.__commonJSMin(((p,t)=>{t.exports=u,u.sync=o;var c=require("fs");function u(e,r,i){c.stat(e,function(d,n){i(d,d?!1:s(n,r))})}function o(e,r){return s(c.statSync(e),r)}function s(e,r){return e.isFile()&&g(e,r)}function g(e,r){var i=e.mode,d=e.uid,n=e.gid,a=r.uid!==void 0?r.uid:process.getuid&&process.getuid(),v=r.gid!==void 0?r.gid:process.getgid&&process.getgid(),f=parseInt("100",8),m=parseInt("010",8);return i&parseInt("001",8)||i&m&&n===v||i&f&&d===a||i&72&&a===0}}));
// node_modules/isexe/index.js
var require_isexe=require_cli_main.__commonJSMin(((a,l)=>{require("fs");var n;process.platform==="win32"||global.TESTING_WINDOWS?n=require_windows():n=require_mode(),l.exports=o,o.sync=s;function o(f,e,r){if(typeof e=="function"&&(r=e,e={}),!r){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(function(i,c){o(f,e||{},function(u,t){u?c(u):i(t)})})}n(f,e||{},function(i,c){i&&(i.code==="EACCES"||e&&e.ignoreErrors)&&(i=null,c=!1),r(i,c)})}function s(f,e){try{return n.sync(f,e||{})}catch(r){if(e&&e.ignoreErrors||r.code==="EACCES")return!1;throw r}}}));
// node_modules/which/which.js
var require_which=require_cli_main.__commonJSMin(((S,_)=>{const p=process.platform==="win32"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys",g=require("path"),j=p?";":":",P=require_isexe(),O=n=>Object.assign(new Error(`not found: ${n}`),{code:"ENOENT"}),y=(n,t)=>{const r=t.colon||j,h=n.match(/\//)||p&&n.match(/\\/)?[""]:[...p?[process.cwd()]:[],...(t.path||process.env.PATH||"").split(r)],i=p?t.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"",o=p?i.split(r):[""];return p&&n.indexOf(".")!==-1&&o[0]!==""&&o.unshift(""),{pathEnv:h,pathExt:o,pathExtExe:i}},T=(n,t,r)=>{typeof t=="function"&&(r=t,t={}),t||(t={});const{pathEnv:h,pathExt:i,pathExtExe:o}=y(n,t),a=[],l=e=>new Promise((u,c)=>{if(e===h.length)return t.all&&a.length?u(a):c(O(n));const s=h[e],x=/^".*"$/.test(s)?s.slice(1,-1):s,E=g.join(x,n),w=!x&&/^\.[\\\/]/.test(n)?n.slice(0,2)+E:E;u(f(w,e,0))}),f=(e,u,c)=>new Promise((s,x)=>{if(c===i.length)return s(l(u+1));const E=i[c];P(e+E,{pathExt:o},(w,C)=>{if(!w&&C)if(t.all)a.push(e+E);else return s(e+E);return s(f(e,u,c+1))})});return r?l(0).then(e=>r(null,e),r):l(0)},v=(n,t)=>{t=t||{};const{pathEnv:r,pathExt:h,pathExtExe:i}=y(n,t),o=[];for(let a=0;a<r.length;a++){const l=r[a],f=/^".*"$/.test(l)?l.slice(1,-1):l,e=g.join(f,n),u=!f&&/^\.[\\\/]/.test(n)?n.slice(0,2)+e:e;for(let c=0;c<h.length;c++){const s=u+h[c];try{if(P.sync(s,{pathExt:i}))if(t.all)o.push(s);else return s}catch{}}}if(t.all&&o.length)return o;if(t.nothrow)return null;throw O(n)};_.exports=T,T.sync=v}));
// node_modules/path-key/index.js
var require_path_key=require_cli_main.__commonJSMin(((o,e)=>{const r=(t={})=>{const n=t.env||process.env;return(t.platform||process.platform)!=="win32"?"PATH":Object.keys(n).reverse().find(s=>s.toUpperCase()==="PATH")||"Path"};e.exports=r,e.exports.default=r}));
// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand=require_cli_main.__commonJSMin(((v,h)=>{const r=require("path"),d=require_which(),p=require_path_key();function u(e){const c=Object.keys(e).find(t=>t.toUpperCase()==="PATHEXT");return c?e[c]:void 0}function n(e,c){const t=e.options.env||process.env,l=process.cwd(),s=e.options.cwd!=null,i=s&&process.chdir!==void 0&&!process.chdir.disabled;if(i)try{process.chdir(e.options.cwd)}catch{}let o;try{o=d.sync(e.command,{path:t[p({env:t})],pathExt:c?r.delimiter:u(t)})}catch{}finally{i&&process.chdir(l)}return o&&(o=r.resolve(s?e.options.cwd:"",o)),o}function a(e){return n(e)||n(e,!0)}h.exports=a}));
// node_modules/cross-spawn/lib/util/escape.js
var require_escape=require_cli_main.__commonJSMin(((d,t)=>{const u=/([()\][!^"`<>&|;, *?])/g,i=/[\r\n]/;function c(e){if(i.test(e))throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe")}function r(e){return e.replace(/%/g,"%%cd:~,%")}function a(e,x){let o='"',n=0;for(const s of e){if(s==="\\"){n+=1;continue}s==='"'?o+="\\".repeat(n*2)+x:o+="\\".repeat(n)+s,n=0}return`${o}${"\\".repeat(n*2)}"`}function p(e){return c(e),`"${r(e)}"`}function m(e){return e=`${e}`,c(e),e=a(e,'\\"'),e=r(e.replace(u,"^$1")),e}function f(e){return c(e),`"${r(e)}"`}function h(e){return e=`${e}`,c(e),r(a(e,'""'))}t.exports.command=p,t.exports.argument=m,t.exports.batchCommand=f,t.exports.batchArgument=h}));
// node_modules/shebang-regex/index.js
var require_shebang_regex=require_cli_main.__commonJSMin(((r,e)=>{e.exports=/^#!(.*)/}));
// node_modules/shebang-command/index.js
var require_shebang_command=require_cli_main.__commonJSMin(((c,t)=>{const a=require_shebang_regex();t.exports=(i="")=>{const n=i.match(a);if(!n)return null;const[s,e]=n[0].replace(/#! ?/,"").split(" "),r=s.split("/").pop();return r==="env"?e:e?`${r} ${e}`:r}}));
// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang=require_cli_main.__commonJSMin(((s,c)=>{const n=require("fs"),o=require_shebang_command();function a(i){const r=Buffer.alloc(150);let e;try{e=n.openSync(i,"r"),n.readSync(e,r,0,150,0)}catch{}finally{if(e!==void 0)try{n.closeSync(e)}catch{}}return o(r.toString())}c.exports=a}));
// node_modules/cross-spawn/lib/parse.js
var require_parse=require_cli_main.__commonJSMin(((S,r)=>{const i=require("path"),m=require_resolveCommand(),t=require_escape(),u=require_readShebang(),f=process.platform==="win32",s=/\.(?:com|exe)$/i,l=/\.(?:bat|cmd)$/i,a=/[.\s]+$/;function h(n){n.file=m(n);const e=n.file&&u(n.file);return e?(n.args.unshift(n.file),n.command=e,m(n)):n.file}function g(n,e){if(e)return l.test(e.replace(a,""));const c=n.command.replace(a,""),o=c!==n.command?m(Object.assign({},n,{command:c})):null;return l.test(o||c)}function b(n){if(!f)return n;n.command=n.command.replace(/"/g,"");const e=h(n),c=!s.test(e);return(n.options.forceShell||c)&&(n.command=i.normalize(n.command),g(n,e)?(n.command=t.batchCommand(e?i.normalize(e):n.command),n.args=n.args.map(o=>t.batchArgument(o))):(n.command=t.command(n.command),n.args=n.args.map(o=>t.argument(o))),n.args=["/d","/e:on","/v:off","/s","/c",`"${[n.command].concat(n.args).join(" ")}"`],n.command=process.env.comspec||"cmd.exe",n.options.windowsVerbatimArguments=!0),n}function x(n,e,c){e&&!Array.isArray(e)&&(c=e,e=null),e=e?e.slice(0):[],c=Object.assign({},c);const o={command:n,args:e,options:c,file:void 0,original:{command:n,args:e}};return c.shell?o:b(o)}r.exports=x}));
// node_modules/cross-spawn/lib/enoent.js
var require_enoent=require_cli_main.__commonJSMin(((E,c)=>{const e=process.platform==="win32";function i(n,r){return Object.assign(new Error(`${r} ${n.command} ENOENT`),{code:"ENOENT",errno:"ENOENT",syscall:`${r} ${n.command}`,path:n.command,spawnargs:n.args})}function s(n,r){if(!e)return;const t=n.emit;n.emit=function(a,m){if(a==="exit"){const u=o(m,r);if(u)return t.call(n,"error",u)}return t.apply(n,arguments)}}function o(n,r){return e&&n===1&&!r.file?i(r.original,"spawn"):null}function f(n,r){return e&&n===1&&!r.file?i(r.original,"spawnSync"):null}c.exports={hookChildProcess:s,verifyENOENT:o,verifyENOENTSync:f,notFoundError:i}}));
// node_modules/cross-spawn/index.js
var require_cross_spawn=require_cli_main.__commonJSMin(((u,n)=>{const a=require("child_process"),e=require_parse(),o=require_enoent();function i(t,c,p){const r=e(t,c,p),s=a.spawn(r.command,r.args,r.options);return o.hookChildProcess(s,r),s}function _(t,c,p){const r=e(t,c,p),s=a.spawnSync(r.command,r.args,r.options);return s.error=s.error||o.verifyENOENTSync(s.status,r),s}n.exports=i,n.exports.spawn=i,n.exports.sync=_,n.exports._parse=e,n.exports._enoent=o}));
// src/agents/phase/command.ts
var import_cross_spawn = /* @__PURE__ */ require_cli_main.__toESM(require_cross_spawn(), 1);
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

// src/agents/baseline.ts
async function runBaseline(change, { command, outDir, say }) {
	const { repo, span, net } = change;
	const scratch = createTemporaryFolder();
	const tree = node_path.default.join(scratch, "base");
	const git = repo.git.with({ config: { "core.hooksPath": "/dev/null" } });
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
		const tests = [...net.values()].flatMap((write) => write.kind === "test" ? write.path : []);
		const restore = [
			"restore",
			`--source=${span.result}`,
			"--pathspec-from-file=-",
			"--pathspec-file-nul"
		];
		if (tests.length > 0) await inTree.output(restore, { input: tests.join("\0") });
		const packages = node_path.default.join(repo.places.workTree ?? repo.places.gitDir, "node_modules");
		if (node_fs.default.existsSync(packages)) node_fs.default.symlinkSync(packages, node_path.default.join(scratch, "node_modules"), "junction");
		const cwd = node_path.default.join(tree, repo.places.prefix);
		node_fs.default.mkdirSync(cwd, { recursive: true });
		say(`Running on the code of ${require_cli_main.shortOid(span.base)}, with ${require_cli_main.counted(tests.length, "changed test file")}.`);
		const env = {
			...process.env,
			PWD: cwd,
			GIT_DIR: void 0,
			GIT_WORK_TREE: void 0,
			GIT_INDEX_FILE: void 0
		};
		const { status, fault } = await runCommand(command, cwd, env);
		if (fault !== void 0) say(`The command could not be started: ${fault}`);
		const reports = (await inTree.output([
			"ls-files",
			"-z",
			"--others",
			"--modified",
			"--exclude=node_modules"
		])).split("\0").filter((file) => !tests.includes(file) && isReport(node_path.default.join(tree, file)));
		if (outDir !== void 0 && fault === void 0) say(copyOut(reports, tree, outDir));
		else if (reports.length > 0) say(`Removed with the worktree: ${require_cli_main.listed(reports)}. To keep them, add --out-dir DIR.`);
		return status;
	} finally {
		await git.attempt([
			"worktree",
			"remove",
			"--force",
			"--force",
			tree
		]);
		removeTemporaryFolder(scratch);
	}
}
function isReport(file) {
	if (!file.endsWith(".xml") || !node_fs.default.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
	return node_fs.default.readFileSync(file).includes("<testsuite");
}
function copyOut(reports, tree, outDir) {
	if (reports.length === 0) throw require_cli_main.refusal("The command wrote no test report into the worktree.", "Have the runner write JUnit XML to a relative path, or leave out --out-dir.");
	for (const file of reports) node_fs.default.cpSync(node_path.default.join(tree, file), node_path.default.join(outDir, file));
	return `Copied to ${outDir}: ${require_cli_main.listed(reports)}.`;
}

// src/agents/phase/commit.ts
async function commitPaths(repo, head, paths, message) {
	const git = new Git(requireWorkTree(repo));
	const apart = git.with({ env: {
		GIT_INDEX_FILE: node_path.default.join(repo.places.scratch, "commit-index"),
		GIT_LITERAL_PATHSPECS: "0"
	} });
	const emptyTree = async () => (await git.output([
		"hash-object",
		"-t",
		"tree",
		"--stdin"
	])).trim();
	const start = head ?? await emptyTree();
	const staged = new Set(parseDiff(await git.output([
		"diff-index",
		"--cached",
		...RAW_OPTIONS,
		start,
		"--"
	])).map((change) => change.path));
	await apart.output(["read-tree", start]);
	await apart.output([
		"update-index",
		"--add",
		"--remove",
		"--replace",
		"-z",
		"--stdin"
	], { input: paths.map((file) => `${file}\0`).join("") });
	await apart.output([
		"commit",
		"--quiet",
		"--cleanup=whitespace",
		"--file=-"
	], { input: message });
	const entries = parseDiff(await git.output([
		"diff-tree",
		...RAW_OPTIONS,
		start,
		"HEAD",
		"--"
	])).filter((change) => !staged.has(change.path)).map((change) => `${change.newMode} ${change.newOid}\t${change.path}\0`);
	await git.output([
		"update-index",
		"-z",
		"--index-info"
	], { input: entries.join("") });
	return (await git.output(["rev-parse", "HEAD"])).trim();
}

// src/git/merge-tree.ts
const MOST_PAIRS_AT_ONCE = process.platform === "win32" ? 200 : 5e3;
const STAGE = /^(\d{6}) ([0-9a-f]+) ([123])\t([^]+)$/;
async function mergePairs(repo, pairs, attributes) {
	if (!pairs[0]) return [];
	if (repo.isPartial()) await repo.prefetch(await contestedBlobs(repo, pairs));
	const output = await isolatedGit(repo, pairs[0][0], attributes).output([
		"merge-tree",
		"--stdin",
		"--messages",
		"--allow-unrelated-histories"
	], {
		input: pairs.map((pair) => `${pair.join(" ")}\n`).join(""),
		encoding: "latin1"
	});
	const fields = new Fields(output);
	return pairs.map(() => readMerge(fields));
}
async function automaticMerge(repo, ...pair) {
	const [{ tree }] = await mergePairs(repo, [pair]);
	return scratchCommit(repo, {
		tree,
		parents: pair,
		message: "Automatic merge"
	});
}
async function mergeIntoBase(repo, pair) {
	const [base, head] = pair;
	const [{ tree, conflicts, moved }] = await mergePairs(repo, [pair]);
	const versions = [];
	for (const [staged, version] of conflicts) {
		const path = realPath(staged, pair);
		const source = decoded(moved.get(path) ?? path);
		const kept = version ? await repo.fileAt(head, source) ?? version : moved.has(path) && await repo.fileAt(base, source);
		if (kept) versions.push({
			...kept,
			path
		});
	}
	await repo.prefetch(versions.flatMap(({ mode, oid }) => mode === require_cli_main.MODE.submodule ? [] : oid));
	const edits = [...[...conflicts.keys()].map((path) => ({
		path,
		mode: require_cli_main.MODE.absent,
		oid: ""
	})), ...versions];
	return {
		result: await scratchCommit(repo, {
			tree,
			parents: pair,
			message: "What would land",
			edits
		}),
		conflicts: require_cli_main.unique([...conflicts.keys()].map((path) => decoded(realPath(path, pair)))).sort(require_cli_main.byCodeUnit)
	};
}
function readMerge(fields) {
	fields.next(/^[01]$/);
	const merge = {
		tree: fields.next(/^[0-9a-f]+$/),
		conflicts: /* @__PURE__ */ new Map(),
		moved: /* @__PURE__ */ new Map()
	};
	for (let entry; (entry = fields.next()) !== "";) {
		const [, mode = "", oid = "", stage, path = ""] = STAGE.exec(entry) ?? [];
		merge.conflicts.set(path, stage === "3" ? {
			mode,
			oid
		} : void 0);
	}
	for (let count; /^\d+$/.test(count = fields.next());) {
		const [to = "", from = ""] = Array.from({ length: Number(count) }, () => fields.next());
		if (fields.next() === "CONFLICT (directory rename suggested)") merge.moved.set(to, from);
		fields.next();
	}
	return merge;
}
function decoded(bytes) {
	return Buffer.from(bytes, "latin1").toString();
}
function realPath(path, commits) {
	const [, real = path, commit = ""] = /^([^]+)~([0-9a-f]{40,64})$/.exec(path) ?? [];
	return commits.includes(commit) ? real : path;
}
async function mergeBasesOf(repo, pairs) {
	const bases = [];
	for (let start = 0; start < pairs.length; start += MOST_PAIRS_AT_ONCE) {
		const ranges = pairs.slice(start, start + MOST_PAIRS_AT_ONCE).map((pair) => pair.join("..."));
		const output = await repo.git.output([
			"rev-parse",
			...ranges,
			"--"
		]);
		for (const [, own = ""] of output.matchAll(/\w+\n\w+\n((?:\^\w+\n)*)/g)) bases.push(own.match(/\w+/g) ?? []);
	}
	return bases;
}
async function contestedBlobs(repo, pairs) {
	if (!pairs[0]) return [];
	const emptyTree = (0, node_crypto.createHash)(hashOf(pairs[0][0])).update("tree 0\0").digest("hex");
	const bases = (await mergeBasesOf(repo, pairs)).map((found) => found.length > 0 ? found : [emptyTree]);
	const comparisons = pairs.flatMap((pair, index) => pair.flatMap((side) => (bases[index] ?? []).map((base) => [base, side])));
	const diffs = await diffPairs(repo, comparisons);
	const contested = bases.flatMap(({ length }) => {
		const [ours, theirs] = [diffs.splice(0, length).flat(), diffs.splice(0, length).flat()];
		return [...contestedIn(ours, theirs), ...contestedIn(theirs, ours)];
	});
	const ofBases = bases.flatMap((all) => all.flatMap((one, at) => all.slice(0, at).map((other) => [other, one])));
	return require_cli_main.unique([...contested.flatMap(blobsOf$1), ...await contestedBlobs(repo, ofBases)]);
}
function contestedIn(side, other) {
	const isAdded = ({ oldMode }) => oldMode === require_cli_main.MODE.absent;
	const isDeleted = ({ newMode }) => newMode === require_cli_main.MODE.absent;
	const elsewhere = new Set(other.map(({ path }) => path));
	const mayHoldRenames = side.some(isAdded) && side.some(isDeleted);
	return side.filter((change) => elsewhere.has(change.path) || mayHoldRenames && (isAdded(change) || isDeleted(change)));
}

// src/engine/report.ts
const text = optional(string());
const oid = nullable(string());
const findingSchema = object({
	rule: _enum(Object.keys(require_cli_main.FINDING_KINDS)),
	severity: _enum(require_cli_main.SEVERITIES),
	message: string(),
	fix: string(),
	path: text,
	line: optional(int()),
	file: text,
	commit: text,
	role: text,
	criterion: text,
	entry: text,
	command: text,
	acceptedBy: text
});
const acceptanceSchema = object({
	login: string(),
	commit: string(),
	by: _enum(["comment", "review"]),
	paths: array(string()),
	reason: string()
});
const contractSchema = object({
	task: string(),
	source: text,
	digest: string(),
	dod: string(),
	plan: nullable(string()),
	dodScope: array(string()),
	allowlist: nullable(array(string())),
	spent: boolean(),
	anchors: object({
		checked: int(),
		notChecked: int()
	}),
	amendments: array(object({
		path: string(),
		added: array(string()),
		removed: array(string())
	}))
});
const testsSchema = object({
	status: _enum([
		"passed",
		"failed",
		"skipped",
		"none"
	]),
	names: array(string()),
	listed: array(string())
});
const criterionSchema = object({
	id: string(),
	task: string(),
	text: string(),
	line: int(),
	status: _enum(require_cli_main.CRITERION_STATUSES),
	files: array(string()),
	touched: array(string()),
	tests: union([array(string()), testsSchema])
});
const fileSchema = object({
	path: string(),
	status: _enum([
		"added",
		"modified",
		"deleted"
	]),
	added: optional(int()),
	removed: optional(int()),
	binary: optional(literal(true)),
	criteria: array(string()),
	kind: optional(_enum(["test", "contract"])),
	becomes: optional(_enum([
		"executable",
		"symlink",
		"submodule"
	])),
	newDependencies: optional(array(string()))
});
const roleEventSchema = union([
	object({
		event: literal("role-start"),
		role: string(),
		commit: text
	}),
	object({
		event: literal("role-transition"),
		from: string(),
		to: string(),
		commit: text
	}),
	object({
		event: literal("role-violation"),
		role: string(),
		path: string(),
		commit: text
	})
]);
const phaseSchema$1 = object({
	role: string(),
	stated: boolean(),
	firstCommit: oid,
	subject: string(),
	commits: int(),
	writes: int(),
	violations: int()
});
const reportSchema = object({
	schema: literal(1),
	verdict: _enum([
		"pass",
		"fail",
		"waived",
		"skipped",
		"error"
	]),
	mode: _enum(["enforce", "report"]),
	trust: nullable(_enum(require_cli_main.TRUST_LEVELS)),
	base: oid,
	mergeBase: oid,
	head: oid,
	uncommitted: boolean(),
	planOnly: boolean(),
	changedFiles: int(),
	contract: nullable(contractSchema),
	otherContracts: array(contractSchema),
	approvedBy: array(string()),
	waiver: nullable(object({
		login: string(),
		commit: string(),
		reason: string()
	})),
	acceptances: _default(array(acceptanceSchema), []),
	notes: array(string()),
	findings: array(findingSchema),
	criteria: array(criterionSchema),
	files: _default(array(fileSchema), []),
	timeline: array(phaseSchema$1),
	events: array(roleEventSchema)
});

// node_modules/graceful-fs/polyfills.js
var require_polyfills=require_cli_main.__commonJSMin(((F,N)=>{var h=require("constants"),L=process.cwd,d=null,x=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){return d||(d=L.call(process)),d};try{process.cwd()}catch{}if(typeof process.chdir=="function"){var E=process.chdir;process.chdir=function(n){d=null,E.call(process,n)},Object.setPrototypeOf&&Object.setPrototypeOf(process.chdir,E)}N.exports=P;function P(n){h.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&M(n),n.lutimes||Y(n),n.chown=m(n.chown),n.fchown=m(n.fchown),n.lchown=m(n.lchown),n.chmod=f(n.chmod),n.fchmod=f(n.fchmod),n.lchmod=f(n.lchmod),n.chownSync=w(n.chownSync),n.fchownSync=w(n.fchownSync),n.lchownSync=w(n.lchownSync),n.chmodSync=p(n.chmodSync),n.fchmodSync=p(n.fchmodSync),n.lchmodSync=p(n.lchmodSync),n.stat=O(n.stat),n.fstat=O(n.fstat),n.lstat=O(n.lstat),n.statSync=v(n.statSync),n.fstatSync=v(n.fstatSync),n.lstatSync=v(n.lstatSync),n.chmod&&!n.lchmod&&(n.lchmod=function(c,o,e){e&&process.nextTick(e)},n.lchmodSync=function(){}),n.chown&&!n.lchown&&(n.lchown=function(c,o,e,t){t&&process.nextTick(t)},n.lchownSync=function(){}),x==="win32"&&(n.rename=typeof n.rename!="function"?n.rename:(function(c){function o(e,t,i){var u=Date.now(),r=0;c(e,t,function l(a){if(a&&(a.code==="EACCES"||a.code==="EPERM"||a.code==="EBUSY")&&Date.now()-u<6e4){setTimeout(function(){n.stat(t,function(y,_){y&&y.code==="ENOENT"?c(e,t,l):i(a)})},r),r<100&&(r+=10);return}i&&i(a)})}return Object.setPrototypeOf&&Object.setPrototypeOf(o,c),o})(n.rename)),n.read=typeof n.read!="function"?n.read:(function(c){function o(e,t,i,u,r,l){var a;if(l&&typeof l=="function"){var y=0;a=function(_,I,A){if(_&&_.code==="EAGAIN"&&y<10)return y++,c.call(n,e,t,i,u,r,a);l.apply(this,arguments)}}return c.call(n,e,t,i,u,r,a)}return Object.setPrototypeOf&&Object.setPrototypeOf(o,c),o})(n.read),n.readSync=typeof n.readSync!="function"?n.readSync:(function(c){return function(o,e,t,i,u){for(var r=0;;)try{return c.call(n,o,e,t,i,u)}catch(l){if(l.code==="EAGAIN"&&r<10){r++;continue}throw l}}})(n.readSync);function M(c){c.lchmod=function(o,e,t){c.open(o,h.O_WRONLY|h.O_SYMLINK,e,function(i,u){if(i){t&&t(i);return}c.fchmod(u,e,function(r){c.close(u,function(l){t&&t(r||l)})})})},c.lchmodSync=function(o,e){var t=c.openSync(o,h.O_WRONLY|h.O_SYMLINK,e),i=!0,u;try{u=c.fchmodSync(t,e),i=!1}finally{if(i)try{c.closeSync(t)}catch{}else c.closeSync(t)}return u}}function Y(c){h.hasOwnProperty("O_SYMLINK")&&c.futimes?(c.lutimes=function(o,e,t,i){c.open(o,h.O_SYMLINK,function(u,r){if(u){i&&i(u);return}c.futimes(r,e,t,function(l){c.close(r,function(a){i&&i(l||a)})})})},c.lutimesSync=function(o,e,t){var i=c.openSync(o,h.O_SYMLINK),u,r=!0;try{u=c.futimesSync(i,e,t),r=!1}finally{if(r)try{c.closeSync(i)}catch{}else c.closeSync(i)}return u}):c.futimes&&(c.lutimes=function(o,e,t,i){i&&process.nextTick(i)},c.lutimesSync=function(){})}function f(c){return c&&function(o,e,t){return c.call(n,o,e,function(i){S(i)&&(i=null),t&&t.apply(this,arguments)})}}function p(c){return c&&function(o,e){try{return c.call(n,o,e)}catch(t){if(!S(t))throw t}}}function m(c){return c&&function(o,e,t,i){return c.call(n,o,e,t,function(u){S(u)&&(u=null),i&&i.apply(this,arguments)})}}function w(c){return c&&function(o,e,t){try{return c.call(n,o,e,t)}catch(i){if(!S(i))throw i}}}function O(c){return c&&function(o,e,t){typeof e=="function"&&(t=e,e=null);function i(u,r){r&&(r.uid<0&&(r.uid+=4294967296),r.gid<0&&(r.gid+=4294967296)),t&&t.apply(this,arguments)}return e?c.call(n,o,e,i):c.call(n,o,i)}}function v(c){return c&&function(o,e){var t=e?c.call(n,o,e):c.call(n,o);return t&&(t.uid<0&&(t.uid+=4294967296),t.gid<0&&(t.gid+=4294967296)),t}}function S(c){return!c||c.code==="ENOSYS"||(!process.getuid||process.getuid()!==0)&&(c.code==="EINVAL"||c.code==="EPERM")}}}));
// node_modules/graceful-fs/legacy-streams.js
var require_legacy_streams=require_cli_main.__commonJSMin(((b,d)=>{var f=require("stream").Stream;d.exports=c;function c(u){return{ReadStream:a,WriteStream:n};function a(r,t){if(!(this instanceof a))return new a(r,t);f.call(this);var e=this;this.path=r,this.fd=null,this.readable=!0,this.paused=!1,this.flags="r",this.mode=438,this.bufferSize=65536,t=t||{};for(var s=Object.keys(t),i=0,h=s.length;i<h;i++){var o=s[i];this[o]=t[o]}if(this.encoding&&this.setEncoding(this.encoding),this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.end===void 0)this.end=1/0;else if(typeof this.end!="number")throw TypeError("end must be a Number");if(this.start>this.end)throw new Error("start must be <= end");this.pos=this.start}if(this.fd!==null){process.nextTick(function(){e._read()});return}u.open(this.path,this.flags,this.mode,function(l,m){if(l){e.emit("error",l),e.readable=!1;return}e.fd=m,e.emit("open",m),e._read()})}function n(r,t){if(!(this instanceof n))return new n(r,t);f.call(this),this.path=r,this.fd=null,this.writable=!0,this.flags="w",this.encoding="binary",this.mode=438,this.bytesWritten=0,t=t||{};for(var e=Object.keys(t),s=0,i=e.length;s<i;s++){var h=e[s];this[h]=t[h]}if(this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.start<0)throw new Error("start must be >= zero");this.pos=this.start}this.busy=!1,this._queue=[],this.fd===null&&(this._open=u.open,this._queue.push([this._open,this.path,this.flags,this.mode,void 0]),this.flush())}}}));
// node_modules/graceful-fs/clone.js
var require_clone=require_cli_main.__commonJSMin(((i,n)=>{n.exports=c;var o=Object.getPrototypeOf||function(e){return e.__proto__};function c(e){if(e===null||typeof e!="object")return e;if(e instanceof Object)var t={__proto__:o(e)};else var t=Object.create(null);return Object.getOwnPropertyNames(e).forEach(function(r){Object.defineProperty(t,r,Object.getOwnPropertyDescriptor(e,r))}),t}}));
// node_modules/graceful-fs/graceful-fs.js
var require_graceful_fs=require_cli_main.__commonJSMin(((X,W)=>{var a=require("fs"),C=require_polyfills(),Q=require_legacy_streams(),A=require_clone(),w=require("util"),p,D;typeof Symbol=="function"&&typeof Symbol.for=="function"?(p=Symbol.for("graceful-fs.queue"),D=Symbol.for("graceful-fs.previous")):(p="___graceful-fs.queue",D="___graceful-fs.previous");function B(){}function M(e,l){Object.defineProperty(e,p,{get:function(){return l}})}var E=B;w.debuglog?E=w.debuglog("gfs4"):/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&(E=function(){var e=w.format.apply(w,arguments);e="GFS4: "+e.split(/\n/).join(`
GFS4: `),console.error(e)}),a[p]||(M(a,global[p]||[]),a.close=(function(e){function l(m,h){return e.call(a,m,function(F){F||N(),typeof h=="function"&&h.apply(this,arguments)})}return Object.defineProperty(l,D,{value:e}),l})(a.close),a.closeSync=(function(e){function l(m){e.apply(a,arguments),N()}return Object.defineProperty(l,D,{value:e}),l})(a.closeSync),/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&process.on("exit",function(){E(a[p]),require("assert").equal(a[p].length,0)})),global[p]||M(global,a[p]),W.exports=O(A(a)),process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&!a.__patched&&(W.exports=O(a),a.__patched=!0);function O(e){C(e),e.gracefulify=O,e.createReadStream=V,e.createWriteStream=z;var l=e.readFile;e.readFile=m;function m(t,r,n){return typeof r=="function"&&(n=r,r=null),s(t,r,n);function s(y,c,u,f){return l(y,c,function(i){i&&(i.code==="EMFILE"||i.code==="ENFILE")?S([s,[y,c,u],i,f||Date.now(),Date.now()]):typeof u=="function"&&u.apply(this,arguments)})}}var h=e.writeFile;e.writeFile=F;function F(t,r,n,s){return typeof n=="function"&&(s=n,n=null),y(t,r,n,s);function y(c,u,f,i,d){return h(c,u,f,function(o){o&&(o.code==="EMFILE"||o.code==="ENFILE")?S([y,[c,u,f,i],o,d||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}var _=e.appendFile;_&&(e.appendFile=R);function R(t,r,n,s){return typeof n=="function"&&(s=n,n=null),y(t,r,n,s);function y(c,u,f,i,d){return _(c,u,f,function(o){o&&(o.code==="EMFILE"||o.code==="ENFILE")?S([y,[c,u,f,i],o,d||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}var $=e.copyFile;$&&(e.copyFile=I);function I(t,r,n,s){return typeof n=="function"&&(s=n,n=0),y(t,r,n,s);function y(c,u,f,i,d){return $(c,u,f,function(o){o&&(o.code==="EMFILE"||o.code==="ENFILE")?S([y,[c,u,f,i],o,d||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}var P=e.readdir;e.readdir=k;var Y=/^v[0-5]\./;function k(t,r,n){typeof r=="function"&&(n=r,r=null);var s=Y.test(process.version)?function(u,f,i,d){return P(u,y(u,f,i,d))}:function(u,f,i,d){return P(u,f,y(u,f,i,d))};return s(t,r,n);function y(c,u,f,i){return function(d,o){d&&(d.code==="EMFILE"||d.code==="ENFILE")?S([s,[c,u,f],d,i||Date.now(),Date.now()]):(o&&o.sort&&o.sort(),typeof f=="function"&&f.call(this,d,o))}}}if(process.version.substr(0,4)==="v0.8"){var G=Q(e);v=G.ReadStream,g=G.WriteStream}var j=e.ReadStream;j&&(v.prototype=Object.create(j.prototype),v.prototype.open=H);var q=e.WriteStream;q&&(g.prototype=Object.create(q.prototype),g.prototype.open=J),Object.defineProperty(e,"ReadStream",{get:function(){return v},set:function(t){v=t},enumerable:!0,configurable:!0}),Object.defineProperty(e,"WriteStream",{get:function(){return g},set:function(t){g=t},enumerable:!0,configurable:!0});var U=v;Object.defineProperty(e,"FileReadStream",{get:function(){return U},set:function(t){U=t},enumerable:!0,configurable:!0});var x=g;Object.defineProperty(e,"FileWriteStream",{get:function(){return x},set:function(t){x=t},enumerable:!0,configurable:!0});function v(t,r){return this instanceof v?(j.apply(this,arguments),this):v.apply(Object.create(v.prototype),arguments)}function H(){var t=this;T(t.path,t.flags,t.mode,function(r,n){r?(t.autoClose&&t.destroy(),t.emit("error",r)):(t.fd=n,t.emit("open",n),t.read())})}function g(t,r){return this instanceof g?(q.apply(this,arguments),this):g.apply(Object.create(g.prototype),arguments)}function J(){var t=this;T(t.path,t.flags,t.mode,function(r,n){r?(t.destroy(),t.emit("error",r)):(t.fd=n,t.emit("open",n))})}function V(t,r){return new e.ReadStream(t,r)}function z(t,r){return new e.WriteStream(t,r)}var K=e.open;e.open=T;function T(t,r,n,s){return typeof n=="function"&&(s=n,n=null),y(t,r,n,s);function y(c,u,f,i,d){return K(c,u,f,function(o,Z){o&&(o.code==="EMFILE"||o.code==="ENFILE")?S([y,[c,u,f,i],o,d||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}return e}function S(e){E("ENQUEUE",e[0].name,e[1]),a[p].push(e),L()}var b;function N(){for(var e=Date.now(),l=0;l<a[p].length;++l)a[p][l].length>2&&(a[p][l][3]=e,a[p][l][4]=e);L()}function L(){if(clearTimeout(b),b=void 0,a[p].length!==0){var e=a[p].shift(),l=e[0],m=e[1],h=e[2],F=e[3],_=e[4];if(F===void 0)E("RETRY",l.name,m),l.apply(null,m);else if(Date.now()-F>=6e4){E("TIMEOUT",l.name,m);var R=m.pop();typeof R=="function"&&R.call(null,h)}else{var $=Date.now()-_,I=Math.max(_-F,1);$>=Math.min(I*1.2,100)?(E("RETRY",l.name,m),l.apply(null,m.concat([F]))):a[p].push(e)}b===void 0&&(b=setTimeout(L,0))}}}));
// node_modules/retry/lib/retry_operation.js
var require_retry_operation=require_cli_main.__commonJSMin(((_,a)=>{function r(e,t){typeof t=="boolean"&&(t={forever:t}),this._originalTimeouts=JSON.parse(JSON.stringify(e)),this._timeouts=e,this._options=t||{},this._maxRetryTime=t&&t.maxRetryTime||1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=null,this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this._timeouts.slice(0))}a.exports=r,r.prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts},r.prototype.stop=function(){this._timeout&&clearTimeout(this._timeout),this._timeouts=[],this._cachedTimeouts=null},r.prototype.retry=function(e){if(this._timeout&&clearTimeout(this._timeout),!e)return!1;var t=new Date().getTime();if(e&&t-this._operationStart>=this._maxRetryTime)return this._errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.push(e);var o=this._timeouts.shift();if(o===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this._errors.length),this._timeouts=this._cachedTimeouts.slice(0),o=this._timeouts.shift();else return!1;var i=this,s=setTimeout(function(){i._attempts++,i._operationTimeoutCb&&(i._timeout=setTimeout(function(){i._operationTimeoutCb(i._attempts)},i._operationTimeout),i._options.unref&&i._timeout.unref()),i._fn(i._attempts)},o);return this._options.unref&&s.unref(),!0},r.prototype.attempt=function(e,t){this._fn=e,t&&(t.timeout&&(this._operationTimeout=t.timeout),t.cb&&(this._operationTimeoutCb=t.cb));var o=this;this._operationTimeoutCb&&(this._timeout=setTimeout(function(){o._operationTimeoutCb()},o._operationTimeout)),this._operationStart=new Date().getTime(),this._fn(this._attempts)},r.prototype.try=function(e){console.log("Using RetryOperation.try() is deprecated"),this.attempt(e)},r.prototype.start=function(e){console.log("Using RetryOperation.start() is deprecated"),this.attempt(e)},r.prototype.start=r.prototype.try,r.prototype.errors=function(){return this._errors},r.prototype.attempts=function(){return this._attempts},r.prototype.mainError=function(){if(this._errors.length===0)return null;for(var e={},t=null,o=0,i=0;i<this._errors.length;i++){var s=this._errors[i],u=s.message,n=(e[u]||0)+1;e[u]=n,n>=o&&(t=s,o=n)}return t}}));
// node_modules/retry/lib/retry.js
var require_retry$1=require_cli_main.__commonJSMin((i=>{var l=require_retry_operation();i.operation=function(r){return new l(i.timeouts(r),{forever:r&&r.forever,unref:r&&r.unref,maxRetryTime:r&&r.maxRetryTime})},i.timeouts=function(r){if(r instanceof Array)return[].concat(r);var e={retries:10,factor:2,minTimeout:1e3,maxTimeout:1/0,randomize:!1};for(var t in r)e[t]=r[t];if(e.minTimeout>e.maxTimeout)throw new Error("minTimeout is greater than maxTimeout");for(var a=[],n=0;n<e.retries;n++)a.push(this.createTimeout(n,e));return r&&r.forever&&!a.length&&a.push(this.createTimeout(n,e)),a.sort(function(u,m){return u-m}),a},i.createTimeout=function(r,e){var t=e.randomize?Math.random()+1:1,a=Math.round(t*e.minTimeout*Math.pow(e.factor,r));return a=Math.min(a,e.maxTimeout),a},i.wrap=function(r,e,t){if(e instanceof Array&&(t=e,e=null),!t){t=[];for(var a in r)typeof r[a]=="function"&&t.push(a)}for(var n=0;n<t.length;n++){var u=t[n],m=r[u];r[u]=function(T){var f=i.operation(e),c=Array.prototype.slice.call(arguments,1),o=c.pop();c.push(function(v){f.retry(v)||(v&&(arguments[0]=f.mainError()),o.apply(this,arguments))}),f.attempt(function(){T.apply(r,c)})}.bind(r,m),r[u].options=e}}}));
// node_modules/retry/index.js
var require_retry=require_cli_main.__commonJSMin(((e,r)=>{r.exports=require_retry$1()}));
// node_modules/signal-exit/signals.js
var require_signals=require_cli_main.__commonJSMin(((I,S)=>{S.exports=["SIGABRT","SIGALRM","SIGHUP","SIGINT","SIGTERM"],process.platform!=="win32"&&S.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT"),process.platform==="linux"&&S.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")}));
// node_modules/signal-exit/index.js
var require_signal_exit=require_cli_main.__commonJSMin(((d,u)=>{var t=global.process;const f=function(e){return e&&typeof e=="object"&&typeof e.removeListener=="function"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.listeners=="function"&&typeof e.kill=="function"&&typeof e.pid=="number"&&typeof e.on=="function"};if(!f(t))u.exports=function(){return function(){}};else{var h=require("assert"),l=require_signals(),b=/^win/i.test(t.platform),x=require("events");typeof x!="function"&&(x=x.EventEmitter);var n;t.__signal_exit_emitter__?n=t.__signal_exit_emitter__:(n=t.__signal_exit_emitter__=new x,n.count=0,n.emitted={}),n.infinite||(n.setMaxListeners(1/0),n.infinite=!0),u.exports=function(e,r){if(!f(global.process))return function(){};h.equal(typeof e,"function","a callback must be provided for exit handler"),a===!1&&_();var i="exit";r&&r.alwaysLast&&(i="afterexit");var c=function(){n.removeListener(i,e),n.listeners("exit").length===0&&n.listeners("afterexit").length===0&&p()};return n.on(i,e),c};var p=function(){!a||!f(global.process)||(a=!1,l.forEach(function(r){try{t.removeListener(r,v[r])}catch{}}),t.emit=s,t.reallyExit=y,n.count-=1)};u.exports.unload=p;var o=function(r,i,c){n.emitted[r]||(n.emitted[r]=!0,n.emit(r,i,c))},v={};l.forEach(function(e){v[e]=function(){f(global.process)&&t.listeners(e).length===n.count&&(p(),o("exit",null,e),o("afterexit",null,e),b&&e==="SIGHUP"&&(e="SIGINT"),t.kill(t.pid,e))}}),u.exports.signals=function(){return l};var a=!1,_=function(){a||!f(global.process)||(a=!0,n.count+=1,l=l.filter(function(r){try{return t.on(r,v[r]),!0}catch{return!1}}),t.emit=q,t.reallyExit=C)};u.exports.load=_;var y=t.reallyExit,C=function(r){f(global.process)&&(t.exitCode=r||0,o("exit",t.exitCode,null),o("afterexit",t.exitCode,null),y.call(t,t.exitCode))},s=t.emit,q=function(r,i){if(r==="exit"&&f(global.process)){i!==void 0&&(t.exitCode=i);var c=s.apply(this,arguments);return o("exit",t.exitCode,null),o("afterexit",t.exitCode,null),c}else return s.apply(this,arguments)}}}));
// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision=require_cli_main.__commonJSMin(((M,m)=>{const r=Symbol();function _(t,e,i){const u=e[r];if(u)return e.stat(t,(n,o)=>{if(n)return i(n);i(null,o.mtime,u)});const s=new Date(Math.ceil(Date.now()/1e3)*1e3+5);e.utimes(t,s,s,n=>{if(n)return i(n);e.stat(t,(o,c)=>{if(o)return i(o);const p=c.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(e,r,{value:p}),i(null,c.mtime,p)})})}function w(t){let e=Date.now();return t==="s"&&(e=Math.ceil(e/1e3)*1e3),new Date(e)}m.exports.probe=_,m.exports.getMtime=w}));
// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile=require_cli_main.__commonJSMin(((k,m)=>{const w=require("path"),l=require_graceful_fs(),M=require_retry(),_=require_signal_exit(),g=require_mtime_precision(),d={};function c(r,e){return e.lockfilePath||`${r}.lock`}function E(r,e,t){if(!e.realpath)return t(null,w.resolve(r));e.fs.realpath(r,t)}function h(r,e,t){const u=c(r,e);e.fs.mkdir(u,n=>{if(!n)return g.probe(u,e.fs,(a,i,s)=>{if(a)return e.fs.rmdir(u,()=>{}),t(a);t(null,i,s)});if(n.code!=="EEXIST")return t(n);if(e.stale<=0)return t(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:r}));e.fs.stat(u,(a,i)=>{if(a)return a.code==="ENOENT"?h(r,{...e,stale:0},t):t(a);if(!D(i,e))return t(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:r}));y(r,e,s=>{if(s)return t(s);h(r,{...e,stale:0},t)})})})}function D(r,e){return r.mtime.getTime()<Date.now()-e.stale}function y(r,e,t){e.fs.rmdir(c(r,e),u=>{if(u&&u.code!=="ENOENT")return t(u);t()})}function f(r,e){const t=d[r];t.updateTimeout||(t.updateDelay=t.updateDelay||e.update,t.updateTimeout=setTimeout(()=>{t.updateTimeout=null,e.fs.stat(t.lockfilePath,(u,n)=>{const a=t.lastUpdate+e.stale<Date.now();if(u)return u.code==="ENOENT"||a?o(r,t,Object.assign(u,{code:"ECOMPROMISED"})):(t.updateDelay=1e3,f(r,e));if(t.mtime.getTime()!==n.mtime.getTime())return o(r,t,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));const i=g.getMtime(t.mtimePrecision);e.fs.utimes(t.lockfilePath,i,i,s=>{const T=t.lastUpdate+e.stale<Date.now();if(!t.released){if(s)return s.code==="ENOENT"||T?o(r,t,Object.assign(s,{code:"ECOMPROMISED"})):(t.updateDelay=1e3,f(r,e));t.mtime=i,t.lastUpdate=Date.now(),t.updateDelay=null,f(r,e)}})})},t.updateDelay),t.updateTimeout.unref&&t.updateTimeout.unref())}function o(r,e,t){e.released=!0,e.updateTimeout&&clearTimeout(e.updateTimeout),d[r]===e&&delete d[r],e.options.onCompromised(t)}function N(r,e,t){e={stale:1e4,update:null,realpath:!0,retries:0,fs:l,onCompromised:u=>{throw u},...e},e.retries=e.retries||0,e.retries=typeof e.retries=="number"?{retries:e.retries}:e.retries,e.stale=Math.max(e.stale||0,2e3),e.update=e.update==null?e.stale/2:e.update||0,e.update=Math.max(Math.min(e.update,e.stale/2),1e3),E(r,e,(u,n)=>{if(u)return t(u);const a=M.operation(e.retries);a.attempt(()=>{h(n,e,(i,s,T)=>{if(a.retry(i))return;if(i)return t(a.mainError());const q=d[n]={lockfilePath:c(n,e),mtime:s,mtimePrecision:T,options:e,lastUpdate:Date.now()};f(n,e),t(null,O=>{if(q.released)return O&&O(Object.assign(new Error("Lock is already released"),{code:"ERELEASED"}));L(n,{...e,realpath:!1},O)})})})})}function L(r,e,t){e={fs:l,realpath:!0,...e},E(r,e,(u,n)=>{if(u)return t(u);const a=d[n];if(!a)return t(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}));a.updateTimeout&&clearTimeout(a.updateTimeout),a.released=!0,delete d[n],y(n,e,t)})}function P(r,e,t){e={stale:1e4,realpath:!0,fs:l,...e},e.stale=Math.max(e.stale||0,2e3),E(r,e,(u,n)=>{if(u)return t(u);e.fs.stat(c(n,e),(a,i)=>a?a.code==="ENOENT"?t(null,!1):t(a):t(null,!D(i,e)))})}function x(){return d}_(()=>{for(const r in d){const e=d[r].options;try{e.fs.rmdirSync(c(r,e))}catch{}}}),m.exports.lock=N,m.exports.unlock=L,m.exports.check=P,m.exports.getLocks=x}));
// node_modules/proper-lockfile/lib/adapter.js
var require_adapter=require_cli_main.__commonJSMin(((y,s)=>{const f=require_graceful_fs();function a(e){const t=["mkdir","realpath","stat","rmdir","utimes"],r={...e};return t.forEach(n=>{r[n]=(...c)=>{const u=c.pop();let i;try{i=e[`${n}Sync`](...c)}catch(o){return u(o)}u(null,i)}}),r}function l(e){return(...t)=>new Promise((r,n)=>{t.push((c,u)=>{c?n(c):r(u)}),e(...t)})}function m(e){return(...t)=>{let r,n;if(t.push((c,u)=>{r=c,n=u}),e(...t),r)throw r;return n}}function h(e){if(e={...e},e.fs=a(e.fs||f),typeof e.retries=="number"&&e.retries>0||e.retries&&typeof e.retries.retries=="number"&&e.retries.retries>0)throw Object.assign(new Error("Cannot use retries with the sync api"),{code:"ESYNC"});return e}s.exports={toPromise:l,toSync:m,toSyncOptions:h}}));
// node_modules/proper-lockfile/index.js
var require_proper_lockfile=require_cli_main.__commonJSMin(((y,o)=>{const r=require_lockfile(),{toPromise:e,toSync:t,toSyncOptions:k}=require_adapter();async function s(c,n){const i=await e(r.lock)(c,n);return e(i)}function u(c,n){const i=t(r.lock)(c,k(n));return t(i)}function l(c,n){return e(r.unlock)(c,n)}function p(c,n){return t(r.unlock)(c,k(n))}function a(c,n){return e(r.check)(c,n)}function f(c,n){return t(r.check)(c,k(n))}o.exports=s,o.exports.lock=s,o.exports.unlock=l,o.exports.lockSync=u,o.exports.unlockSync=p,o.exports.check=a,o.exports.checkSync=f}));
// src/agents/state.ts
var import_proper_lockfile = require_proper_lockfile();
const LOCKING = {
	realpath: false,
	stale: 1e4,
	retries: {
		retries: 200,
		minTimeout: 5,
		maxTimeout: 150,
		randomize: true
	}
};
var StateFile = class {
	file;
	schema;
	whenEmpty;
	limit;
	constructor(file, schema, whenEmpty, limit = "logBytes") {
		this.file = file;
		this.schema = schema;
		this.whenEmpty = whenEmpty;
		this.limit = limit;
	}
	read() {
		const size = node_fs.default.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
		if (size === 0) return structuredClone(this.whenEmpty);
		if (this.limit) require_cli_main.enforceLimit(this.limit, size, { path: this.file });
		try {
			const value = JSON.parse(require_cli_main.decodeText(node_fs.default.readFileSync(this.file)));
			this.schema.parse(value);
			return value;
		} catch (error) {
			const cause = error instanceof $ZodError ? "it holds something else" : require_cli_main.messageOf(error);
			throw require_cli_main.refusal(`mnm-gate cannot add to this file: ${cause}.`, "It was left as it is. Move it away, and a new one is started.", { path: this.file });
		}
	}
	async update(change) {
		node_fs.default.mkdirSync(node_path.default.dirname(this.file), { recursive: true });
		const unlock = await (0, import_proper_lockfile.lock)(this.file, LOCKING);
		try {
			const value = this.read();
			const result = change(value);
			writeAtomically(this.file, require_cli_main.renderJson(value));
			return result;
		} finally {
			await unlock();
		}
	}
};

// src/agents/phase/run-log.ts
const statusSchema = _enum([
	"ok",
	"failed-role",
	"failed-scope",
	"failed-command",
	"error"
]);
const phaseSchema = object({
	role: string(),
	status: statusSchema,
	task: nullable(string()),
	digest: nullable(string()),
	program: string(),
	startedAt: string(),
	endedAt: string(),
	commandStatus: int(),
	signal: nullable(string()),
	writes: array(string()),
	rejected: array(object({
		path: string(),
		before: string()
	})),
	commits: array(string()),
	findings: array(findingSchema)
});
const runLogSchema = object({
	schema: literal(1),
	status: statusSchema,
	phases: array(phaseSchema),
	events: array(roleEventSchema)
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
			const message = `The run log cannot be written: ${require_cli_main.messageOf(error)}`;
			throw require_cli_main.refusal(message, "Name another with --report.", { path: file });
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
			const isFull = (candidate) => Buffer.byteLength(require_cli_main.renderJson(candidate)) > require_cli_main.limitOf("logBytes");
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
				writeAtomically(file, require_cli_main.renderJson(old));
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
	return new StateFile(file, runLogSchema, EMPTY_LOG, null);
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
	const inTree = (await diffTrees(repo, before.tree, after.tree)).filter(({ path }) => !isPartOfLog(path, log));
	const isAbsentFrom = (treeish) => async (change) => !await holds(repo, treeish, change);
	const [start = span.base, head] = [tipOf(before), tipOf(after)];
	if (head === void 0 || !hasMoved(before, after)) return {
		lasting: inTree,
		undone: [],
		uncommitted: await require_cli_main.filterAsync(inTree, isAbsentFrom(head)),
		commits: []
	};
	const { automatic, gained, wentBack } = await findFromBase(repo, span.base, start, [before, after]);
	const inherited = new Set([...automatic, ...gained].map(versionOf));
	const automaticAt = new Map(automatic.map((change) => [change.path, change]));
	const isOwn = async (change) => !inherited.has(versionOf(change)) && !(after.open?.conflicts.has(change.path) && await isSameConflict(repo, change, automaticAt.get(change.path)));
	const ownInTree = await require_cli_main.filterAsync(inTree, isOwn);
	const inHead = await require_cli_main.filterAsync(await diffTrees(repo, start, head), isAbsentFrom(before.tree));
	const leftOut = await require_cli_main.filterAsync(wentBack ? [] : automatic.map(reversed), (undoing) => holds(repo, after.tree, undoing));
	const own = [...await require_cli_main.filterAsync([...leftOut, ...inHead], isOwn), ...ownInTree];
	const lasting = new Map(own.map((change) => [change.path, change]));
	const commits = await readLog(repo, [
		"--diff-merges=off",
		"--reverse",
		head,
		`^${start}`,
		`^${span.base}`
	]);
	const earlier = new Set(span.commits.flatMap(({ writes }) => writes.map(versionOf)));
	const passing = await require_cli_main.filterAsync(commits.flatMap(({ writes }) => writes.filter((write) => !earlier.has(versionOf(write)))), isAbsentFrom(before.tree));
	return {
		lasting: [...lasting.values()],
		undone: [...new Map(passing.filter(({ path }) => !lasting.has(path)).map((change) => [change.path, change])).values()],
		uncommitted: await require_cli_main.filterAsync(ownInTree, isAbsentFrom(head)),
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
	return entry && entry.mode !== require_cli_main.MODE.folder ? entry.mode === newMode && entry.oid === newOid : newMode === require_cli_main.MODE.absent;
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
	const merged = ([ours, theirs]) => automaticMerge(repo, ours, theirs);
	const [from, to] = [await shared(base, ...was), await shared(base, ...now)];
	const kept = await shared(from, to);
	return {
		automatic: await diffTrees(repo, await merged(was), await merged(now)),
		gained: await diffTrees(repo, kept, to),
		wentBack: kept !== from
	};
}
async function isSameConflict(repo, one, other) {
	if (one.newMode !== other?.newMode || !require_cli_main.isRegularFile(one.newMode)) return false;
	const unnamed = async ({ newOid }) => (await repo.readBlob(newOid)).toString("latin1").replace(/^([<|>]{7,}) .*/gm, "$1");
	return await unnamed(one) === await unnamed(other);
}
async function baseAfterPhase(repo, before, named) {
	const name = named ?? await findDefaultBase(repo);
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
async function conclude$1(repo, start, end, request) {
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
		judgement.findings = await judgePhase(repo, start, writes);
		const failed = new Set(judgement.findings.filter(({ severity }) => severity === "error").map((one) => one.path));
		judgement.rejected = writes.lasting.flatMap((write) => failed.has(write.path) ? {
			path: write.path,
			before: write.oldOid
		} : []);
		await start.edits.end(change.layout.classify(writes.lasting), failed);
		const status = statusOf(require_cli_main.exitCodeForFindings(judgement.findings), end);
		const commits = request.commit && status === "ok";
		if (commits && after.open) start.notes.push(`--commit made no commit, since a ${after.open.name} is unfinished. The phase's writes are in the working tree: git status says how to go on.`);
		else if (commits && writes.uncommitted.length > 0) judgement.commits.push(await commitPaths(repo, after.head, writes.uncommitted.map(({ path }) => path), commitMessage(inForce, role, request.task)));
		return {
			...judgement,
			status
		};
	} catch (error) {
		return {
			...judgement,
			findings: [...judgement.findings, require_cli_main.asRefusal(error).toFinding()]
		};
	}
}
function statusOf(exitCode, end) {
	if (exitCode === require_cli_main.EXIT.role) return "failed-role";
	if (exitCode !== require_cli_main.EXIT.pass) return "failed-scope";
	return end.status === 0 ? "ok" : "failed-command";
}
function commitMessage(inForce, role, namedTask) {
	const oneLine = (text) => text.replace(/\s+/g, " ");
	return `${inForce ? `${oneLine(inForce.contract.task)}: ${role.name} phase` : `Run the ${role.name} phase`}\n\nMnm-Role: ${role.name}\n${namedTask === void 0 ? "" : `Mnm-Task: ${oneLine(namedTask)}\n`}`;
}
async function judgePhase(repo, { change, inForce, role, before, leftovers, absence }, writes) {
	const { layout, net, span } = change;
	const rules = {
		...change.policy.rules,
		[require_cli_main.contractMissing.id]: require_cli_main.levelOf(require_cli_main.outOfScope, change.policy)
	};
	const policy = {
		...change.policy,
		rules
	};
	const lasting = layout.classify(writes.lasting);
	const paths = lasting.map(({ path }) => path);
	const { askTasks } = new TaskLoader(repo).load(change);
	const pinnedTests = await askTasks((history) => findPinnedTests(history, paths));
	const bounds = boundsOf({
		policy,
		layout
	}, {
		inForce: inForce && !absence ? [inForce] : [],
		absence,
		pinnedTests
	}, [...net.keys(), ...paths]);
	const judge = ({ path, kind, oldMode }) => judgeWrite(bounds, {
		path,
		kind,
		role,
		isNew: (net.get(path)?.oldMode ?? oldMode) === require_cli_main.MODE.absent
	});
	const takesBack = async (write) => await holds(repo, span.mergeBase, write) && (before.open?.conflicts.has(write.path) === true || holds(repo, before.head, {
		path: write.path,
		newMode: write.oldMode,
		newOid: write.oldOid
	}));
	const clearsLeftover = ({ path, newOid }) => role.powers.kinds.length > 0 && leftovers.get(path) === newOid;
	const findings = [];
	for (const write of lasting) {
		if (clearsLeftover(write)) continue;
		const verdict = judge(write);
		if (verdict.rule === "role-violation" || verdict.rule && !await takesBack(write)) findings.push(...findingsOf$1(verdict, policy, role));
	}
	for (const write of layout.classify(writes.undone).filter((undone) => !role.mayWrite(undone))) {
		const undone = {
			severity: "warning",
			fix: "Nothing to do: a later commit of the phase undid it."
		};
		findings.push(...findingsOf$1(judge(write), policy, role).map((finding) => ({
			...finding,
			...undone
		})));
	}
	return findings;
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
const branchSchema$1 = object({
	unjudged: optional(object({
		role: string(),
		files: record(string(), string())
	})),
	rejected: record(string(), object({
		before: string(),
		after: string()
	}))
});
var ContractEdits = class {
	change;
	branch;
	#file;
	constructor(change, branch) {
		this.change = change;
		this.branch = branch;
		const file = statePath(change.repo.places.gitDir, "contract-edits.json");
		this.#file = new StateFile(file, record(string(), branchSchema$1), {});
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
	const index = withPrivateIndex(repo);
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
		let tree = await snapshotTree(index);
		const hidden = await findHiddenFiles(current, index, tree, excludes);
		if (hidden.length > 0) {
			await index.output([
				"update-index",
				"--add",
				"-z",
				"--stdin"
			], { input: `${hidden.join("\0")}\0` });
			tree = await snapshotTree(index);
		}
		return {
			tree,
			head: head === "" ? void 0 : head,
			open: await findOpenOperation(current)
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
	"failed-role": require_cli_main.EXIT.role,
	"failed-scope": require_cli_main.EXIT.scope
};
function guardPhase(request) {
	return withRepository(Repository.open(request.folder), async (repo) => {
		const change = await changeSoFar(repo, request);
		const role = require_cli_main.requireRole(change.policy, request.role);
		const log = new RunLog(request.report ?? statePath(repo.places.gitDir, "run.json"));
		const takeSnapshot = await beginSnapshots(repo);
		const before = await takeSnapshot(repo);
		const edits = new ContractEdits(change, (await repo.git.attempt([
			"symbolic-ref",
			"-q",
			"HEAD"
		])).stdout.trim());
		const edited = await edits.find(before.tree);
		const asItStands = await resolveFor(change, role, STANCES.phase);
		const leftovers = new Map([...findLeftovers(log.recentPhases(), change, asItStands?.inForce[0]), ...edited]);
		const isTampered = asItStands?.amendments.some((amendment) => leftovers.has(amendment.path));
		const stance = isTampered ? {
			...STANCES.phase,
			follows: "approved"
		} : STANCES.phase;
		const resolution = isTampered ? await resolveFor(change, role, stance) : asItStands;
		const inForce = resolution?.inForce[0];
		const absence = whyUnfit(change, resolution, [...edited.keys()]);
		const logInTree = pathWithin(requireWorkTree(repo), follow(log.file));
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
		if (logInTree !== void 0 && !logInTree.startsWith(".git/") && !await isIgnored(repo.git, logInTree)) notes.push(`git does not ignore the run's log, ${logInTree}, so mnm-gate check will count it as a write.`);
		const judgement = await withRepository(Promise.resolve(new Repository(repo.git, repo.places)), (fresh) => conclude$1(fresh, start, end, request));
		const { task = null, dodHashes: [digest = null] = [] } = inForce?.contract ?? {};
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
		const isEnforced = change.policy.mode === "enforce";
		const ownExit = phase.status === "error" ? require_cli_main.EXIT.error : isEnforced ? EXIT_BY_STATUS[phase.status] : void 0;
		if (!isEnforced && phase.status in EXIT_BY_STATUS) notes.push("The policy has mode: report, so this does not block.");
		if (ownExit === void 0 && end.signal) dieOf(end.signal);
		return {
			lines: describePhase(phase, notes, log.file),
			exitCode: ownExit ?? end.status
		};
	});
}
async function resolveFor(change, role, stance) {
	try {
		return (await findBounds(change, stance)).resolution;
	} catch (error) {
		if (needsScope(role) || !(error instanceof require_cli_main.Refusal)) throw error;
		return;
	}
}
function whyUnfit({ layout }, resolution, edited) {
	const { contract } = resolution?.inForce[0] ?? {};
	const isOwn = (path) => contract ? [
		contract.dod.path,
		contract.planPath,
		contract.anchorsPath
	].includes(path) : layout.partOf(path) !== void 0;
	const unfit = edited.filter((path) => isOwn(path) && !resolution?.amendments.some((one) => one.path === path && one.status === "refused"));
	if (unfit.length === 0) return void 0;
	return {
		message: `No contract is in force: ${require_cli_main.listed(unfit)} changed in a phase whose role may not write it.`,
		fix: "Restore it, or write it anew in a planner's phase."
	};
}
function needsScope({ powers, allow }) {
	return powers.kinds.includes("test") || allow.patterns.length > 0;
}
function notesOnContract(change, resolution, role) {
	if (!needsScope(role)) return [];
	const { inForce: [inForce] = [], amendments = [], absence } = resolution ?? {};
	if (!inForce) return [`Only the role and the protected files were checked. ${absence?.message ?? ""}`];
	const { dod, planPath } = inForce.contract;
	const amended = amendments.flatMap(({ path, status }) => status === "refused" ? path : []);
	const uncommitted = uncommittedWrites(change).flatMap(({ path }) => [dod.path, planPath].includes(path) && !amended.includes(path) ? path : []);
	return [...about(amended, "Changed since it was frozen", "The pull request's check needs it restored or approved."), ...about(uncommitted, "Not committed", "The pull request's check needs the contract committed before the work.")];
}
function notesOnDirt(change, { status, writes }, leftovers, commit = false) {
	const own = new Set(writes);
	const rejected = [...leftovers.keys()].filter((path) => !own.has(path));
	const dirt = uncommittedWrites(change).flatMap(({ path, kind }) => require_cli_main.isProduct(kind) && !own.has(path) && !leftovers.has(path) ? path : []);
	return [
		...about(rejected, "Rejected in an earlier phase, and still there", "The pull request's check will see it."),
		...commit && status === "ok" ? about(dirt, "Changed before this phase", "--commit leaves that to you.") : [],
		...commit && status !== "ok" ? ["--commit made no commit."] : []
	];
}
function about(names, what, consequence) {
	return names.length > 0 ? [`${what}: ${require_cli_main.listed(names)}. ${consequence}`] : [];
}
function describePhase({ role, status, writes, commits, findings }, notes, log) {
	const committed = commits.length > 0 ? `, committed as ${commits.map(require_cli_main.shortOid).join(", ")}` : "";
	return [
		`mnm-gate: the ${role} phase is ${status}: ${require_cli_main.counted(writes.length, "file")} written${committed}.`,
		...findingLines(findings),
		...notes,
		...status === "ok" ? [] : [`Nothing was reverted. The run's log is ${log}`]
	];
}

// src/agents/project-files.ts
const ENCODERS = [
	(text) => Buffer.from(text),
	(text) => Buffer.from(text, "utf16le"),
	(text) => Buffer.from(text, "utf16le").swap16()
];
var ProjectFiles = class {
	root;
	constructor(repo) {
		this.root = requireWorkTree(repo);
	}
	locate(file) {
		return node_path.default.join(this.root, file);
	}
	has(file) {
		return this.#entry(file) !== void 0;
	}
	isLink(file) {
		return this.#entry(file)?.isSymbolicLink() ?? false;
	}
	#entry(file) {
		try {
			return node_fs.default.lstatSync(this.locate(file));
		} catch {
			return;
		}
	}
	bytes(file, limit) {
		require_cli_main.enforceLimit(limit, node_fs.default.statSync(this.locate(file)).size, { path: file });
		return node_fs.default.readFileSync(this.locate(file));
	}
	text(file, limit = "jsonBytes") {
		return node_fs.default.existsSync(this.locate(file)) ? require_cli_main.decodeText(this.bytes(file, limit)) : void 0;
	}
	list(folder) {
		return node_fs.default.statSync(this.locate(folder), { throwIfNoEntry: false })?.isDirectory() ? node_fs.default.readdirSync(this.locate(folder)).sort() : [];
	}
	write(file, content) {
		const place = this.locate(file);
		writeAtomically(node_fs.default.existsSync(place) ? node_fs.default.realpathSync(place) : place, content);
	}
	rewritten(file, limit, rewrite) {
		const bytes = this.bytes(file, limit);
		const before = require_cli_main.decodeText(bytes);
		const after = rewrite(before);
		if (after === before) return void 0;
		for (const encode of ENCODERS) {
			const marks = bytes.subarray(0, Math.max(0, bytes.length - encode(before).length));
			if (!Buffer.concat([marks, encode(before)]).equals(bytes) || require_cli_main.decodeText(marks) !== "") continue;
			const result = Buffer.concat([marks, encode(after)]);
			require_cli_main.enforceLimit(limit, result.length, { path: file });
			return result;
		}
		throw require_cli_main.refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path: file });
	}
	remove(file) {
		node_fs.default.rmSync(this.locate(file));
		const isEmpty = (folder) => folder !== "." && this.list(folder).length === 0;
		for (let folder = node_path.default.dirname(file); isEmpty(folder); folder = node_path.default.dirname(folder)) node_fs.default.rmdirSync(this.locate(folder));
	}
};

// src/sources/json-edits.ts
function nodeAt(text, keys) {
	const root = parseTree(text, [], { allowTrailingComma: true });
	return root && findNodeAtLocation(root, keys);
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
	return applyEdits(text, modify(text, keys, value, { formattingOptions }));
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

// src/agents/setup/hook-files.ts
const OUR_COMMAND = /mnm-gate\S*"? hook\b/;
function readSettings({ path, syntax }, text) {
	const document = parseJson(text, {
		path,
		rule: "evidence-incomplete"
	});
	const { value } = document;
	const onError = (_code, _offset, _length, line) => {
		const message = `Its client reads only ${syntax ?? ""}, and would run none of this file's hooks.`;
		throw require_cli_main.refusal(message, `Remove the ${syntax === "JSON" ? "comment here, or the " : ""}comma before the closing bracket.`, {
			path,
			line: line + 1
		});
	};
	if (syntax) visit(text, { onError }, { disallowComments: syntax === "JSON" });
	const misshapen = (keys, shape) => require_cli_main.refusal(`${keys.join(".") || "The file"} is not ${shape}.`, `Make it ${shape}, or remove it.`, {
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
	for (const entry of file.entries) {
		const found = settings.find(entry);
		if (!found || (0, node_util.isDeepStrictEqual)(found.value, entry.former)) text = withValue(text, [...entry.list, found?.index ?? -1], entry.value);
	}
	if ("version" in file.seed && require_cli_main.isPayload(settings.value) && !("version" in settings.value)) text = withValue(text, ["version"], file.seed.version);
	return text;
}

// src/report/contract-text.ts
const LONGEST_CRITERION$1 = 160;
const NO_SCOPE = "no path is listed, so the plan decides";
const INERT_TITLES = {
	scope: "Lines that granted nothing",
	deny: "Lines that denied nothing",
	criteria: "Lines that were not read as criteria"
};
function renderContract(view) {
	return asLines([
		`Task:    ${view.task}${view.spent ? " (finished: it binds only a change that names it)" : ""}`,
		`DoD:     ${view.dod}${view.tier ? `, tier ${view.tier}` : ""}`,
		`Digest:  ${view.digest}`,
		`Plan:    ${view.plan ?? "none"}`,
		`Trust:   ${view.trust}`,
		...section("Changed since frozen, and shown as frozen", view.amended),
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
	const rows = criteria.map(({ id, text }) => `${id}  ${require_cli_main.shortened(text, LONGEST_CRITERION$1)}`);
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
	const heading = `${id}  ${require_cli_main.shortened(text, LONGEST_CRITERION$1)}`;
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
	return lines.map((line) => `${require_cli_main.forLog(line)}\n`).join("");
}

// src/agents/hook/memo.ts
const MEMO_FORMAT = 3;
var Memo = class Memo {
	file;
	key;
	constructor(file, key) {
		this.file = file;
		this.key = key;
	}
	static open(root, { base, task, dod, plan, spec }) {
		const folders = gitFoldersOf(root);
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
			require_cli_main.version,
			JSON.stringify([
				base,
				task,
				dod,
				plan,
				spec
			]),
			...files.map(stampOf)
		];
		return new Memo(statePath(gitDir, "hook.json"), key.join("\n"));
	}
	recall(files, roleIn) {
		const stored = this.#read();
		if (stored?.key !== this.key) return void 0;
		const { relocated, inForce, anchored, ownIgnores } = stored;
		const policy = require_cli_main.buildPolicy(stored.policy);
		const layout = new Layout(policy, relocated);
		const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
		const tests = /* @__PURE__ */ new Set([...anchored, ...inForce.flatMap(({ contract }) => contract.anchoredTests.map(require_cli_main.caseKey))]);
		const needsTheChange = (file) => isTestAuthor || require_cli_main.isLockfile(file) || layout.isExempt(file) || tests.has(require_cli_main.caseKey(file));
		if (files.some(needsTheChange)) return void 0;
		return {
			...boundsOf({
				policy,
				layout
			}, {
				...NO_TASK,
				inForce
			}, files),
			ownIgnores
		};
	}
	keep({ policy, relocated }, found) {
		const stored = {
			key: this.key,
			policy: policy.source,
			relocated,
			...found
		};
		try {
			writeAtomically(this.file, JSON.stringify(stored));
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
	const folders = entriesIn(node_path.default.join(root, require_cli_main.TASKS_FOLDER)).flatMap((entry) => entry.isDirectory() ? `${require_cli_main.TASKS_FOLDER}/${entry.name}` : []);
	return [require_cli_main.ROOT_FOLDER, ...folders].flatMap((folder) => Object.values(require_cli_main.placeIn(folder).paths));
}

// src/agents/hook/decide.ts
async function decide({ call, client }, given) {
	if (call.kind === "stop" && call.wasSentBack) return [];
	const cwd = node_path.default.resolve(given.folder, call.cwd ?? "");
	const paths = call.kind === "write" ? call.paths.map(spelledOut) : [];
	const root = findRoot([
		cwd,
		given.projectFolder ?? cwd,
		...paths.map((file) => node_path.default.resolve(cwd, file))
	]);
	if (root === void 0) {
		if (!(given.role !== void 0 || call.agent?.includes("mnm-")) || call.kind === "stop" && call.wasSentBack === void 0) return [];
		throw require_cli_main.refusal(`${cwd} is not in a git repository.`, "Start the agent inside the repository.");
	}
	const settings = {
		...given,
		folder: root
	};
	if (call.kind === "start") return (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).startSession(call, settings);
	if (call.kind === "stop") return (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).reviewStop(call, settings);
	const reasons = [];
	for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root)) reasons.push(...await decideBefore({
		call,
		client
	}, targets, {
		...settings,
		folder
	}));
	return reasons;
}
function findRoot(starts) {
	for (const start of starts) {
		const root = findWorkTree(follow(start));
		if (root !== void 0) return root;
	}
}
async function decideBefore({ call, client }, targets, settings) {
	const root = settings.folder;
	const files = targets.flatMap(({ file }) => file ?? []);
	const memo = Memo.open(root, settings);
	const bounds = memo?.recall(files, (policy) => roleOf(call, settings, policy)) ?? await (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).findHookBounds(files, settings, memo);
	const role = roleOf(call, settings, bounds.policy);
	if (call.kind === "dispatch") {
		if (!role || role.powers.startsAgents) return [];
		return [`The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`];
	}
	if (bounds.policy.mode === "report") return [];
	return explain("This write is denied.", await checkWrites(bounds, targets, {
		root,
		client,
		role
	}));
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
	return JSON.parse(require_cli_main.decodeText(Buffer.concat(chunks)));
}
function readOn(chunks) {
	let size = chunks[0]?.length ?? 0;
	let timer;
	return new Promise((resolve, reject) => {
		const parse = (isLastTry) => {
			try {
				resolve(parsed(chunks));
			} catch (error) {
				if (isLastTry) reject(require_cli_main.unreadable(size === 0 ? "it is empty" : require_cli_main.messageOf(error)));
				else timer = setTimeout(parse, SILENCE_MS, true);
			}
		};
		const take = (chunk) => {
			clearTimeout(timer);
			chunks.push(chunk);
			if ((size += chunk.length) > require_cli_main.limitOf("hookBytes")) reject(require_cli_main.limitExceeded("hookBytes", { path: "standard input" }));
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
	const judge = async () => {
		if (clientName !== void 0) client = require_cli_main.requireClient(clientName);
		const payload = await readPayload();
		if (clientName === void 0) client = require_cli_main.clientOf(payload);
		call = client.read(payload);
		return call.kind === "other" ? [] : decide({
			call,
			client
		}, settings);
	};
	const [lead, ...rest] = await Promise.race([judge(), outOfTime()]).catch(failureLines);
	if (lead === void 0) return (call && client.allow?.(call)) ?? { exit: 0 };
	const text = asLines([`mnm-gate: ${lead}`, ...rest]);
	if (call?.kind === "start") return client.tell(text);
	return call?.kind === "stop" ? client.sendBack(text) : client.deny(text, call);
}
function outOfTime() {
	return new Promise((_resolve, reject) => {
		const fix = "Try again. If it is as slow again, ask the user to run mnm-gate doctor.";
		const giveUp = () => reject(require_cli_main.refusal(`The hook found no answer in ${OWN_PATIENCE_S} seconds.`, fix));
		setTimeout(giveUp, OWN_PATIENCE_S * 1e3).unref();
	});
}

// src/agents/setup/hook-command.ts
const INSTALL = "npm install --global --allow-git=root git+https://github.com/mnm-gate/mnm-gate.git#v1";
const NOT_INSTALLED = `mnm-gate is not installed, and this repository holds agents with it. Ask the user to run: ${INSTALL}`;
function hookCommand(client, moment, ...flags) {
	const words = [
		"mnm-gate hook",
		...client.name === "claude" ? [] : [`--client ${client.name}`],
		...flags
	].join(" ");
	const ifMissing = (...steps) => `command -v mnm-gate >/dev/null || { ${steps.join("; ")}; }`;
	const tell = `echo '${NOT_INSTALLED}' >&2`;
	if (moment !== "tool") return `${ifMissing(tell, "exit 1")}; ${words}`;
	const { stdout } = client.deny(NOT_INSTALLED);
	return `${ifMissing(stdout ? `echo '${stdout.trim()}'` : tell, "exit 2")}; ${words} || exit 2`;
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
function probe(client, event, command, root) {
	const ask = (tool) => (0, node_child_process.spawnSync)("sh", ["-c", command], {
		cwd: root,
		input: JSON.stringify(toolCall(client, event, tool)),
		encoding: "utf8",
		timeout: 60 * 1e3
	});
	const read = ask("read");
	if (read.status !== 0) {
		const said = read.output?.join("").trim() || (read.error?.message ?? "");
		if (/not installed|not found/.test(said)) return {
			problem: "mnm-gate is not on the PATH, so its hook cannot answer.",
			fix: `Run: ${INSTALL}`
		};
		return {
			problem: `Its hook fails on a harmless call: ${require_cli_main.shortened(said, 300) || "it gives no reason"}`,
			fix: `Mend the command, or bring the mnm-gate on the PATH up to date: ${INSTALL}`
		};
	}
	const write = ask("write");
	if (write.status === 2 && write.stderr.includes("names no file")) return void 0;
	return {
		problem: "Its hook lets a write through that it must deny.",
		fix: `Remove that hook, and run: mnm-gate init --agents ${client.name}`
	};
}

// src/agents/setup/opencode-plugin.ts
const OPENCODE_PLUGIN = `// Written by mnm-gate init. It passes opencode's calls to mnm-gate hook, which holds the agent to its task.
import { execFile } from "node:child_process";

const NOT_INSTALLED = ${JSON.stringify(NOT_INSTALLED)};

export const MnmGate = async ({ directory, client }) => {
  const agents = new Map();
  const starts = new Map();
  const ask = (call, session) =>
    new Promise((resolve) => {
      const options = { cwd: directory, timeout: ${60}_000 };
      const answer = (error, told, reason) =>
        resolve({ told, denial: error && (error.code === "ENOENT" ? NOT_INSTALLED : reason || error.message) });
      const { stdin } = execFile("mnm-gate", ["hook", "--client", "opencode"], options, answer);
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
Never edit the DoD, the plan, an anchored test or anything under ${PLANS_FOLDER}/. If the plan is too narrow, stop and\nsay which paths it lacks. End each commit message with \`Mnm-Role: executor\` and \`Mnm-Task: TASK\`, and finish with \`mnm-gate check\`.`),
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

// src/agents/setup/wiring.ts
function byEvent(client, events, shape, ...flags) {
	return Object.entries(events).map(([event, moment]) => ({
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
		caveat: "Start Claude Code at the repository's root: from a sub-folder it runs none of the project's hooks."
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
		caveat: "In Codex, trust the folder and then the hooks, with /hooks: until then it skips them in silence."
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
			}, (bash) => ({
				type: "command",
				bash,
				powershell: "mnm-gate hook --client copilot",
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
		caveat: "Start Gemini CLI at the repository's root, and trust the folder: otherwise it runs none of the project's hooks."
	},
	opencode: {
		hooks: [{
			path: ".opencode/plugins/mnm-gate.js",
			script: OPENCODE_PLUGIN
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
		roleFile: (agent) => [`.cursor/agents/${agent.name}.md`, asMarkdown(agent, `readonly: ${String(!agent.writes)}`)]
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
	return withRepository(Repository.open(local.folder), async (repo) => {
		const project = new ProjectFiles(repo);
		const checkup = {
			schema: 1,
			clients: [],
			task: null,
			mend: [],
			notes: []
		};
		for (const client of require_cli_main.CLIENTS) {
			const { faults, ...state } = examineClient(project, client);
			checkup.clients.push(state);
			checkup.mend.push(...faults.map((fault) => ({
				client: client.name,
				...fault
			})));
			if (state.wired) checkup.notes.push(...[WIRINGS[client.name].caveat ?? []].flat());
		}
		if (checkup.mend.length === 0 && !checkup.clients.some(({ wired }) => wired)) {
			const fix = `Run mnm-gate init --agents with those that you use: ${require_cli_main.CLIENTS.map(({ name }) => name).join(",")}`;
			checkup.mend.push({
				client: null,
				problem: "No client is wired up here.",
				fix
			});
		}
		try {
			const change = await changeSoFar(repo, local);
			if (change.policy.mode === "report") checkup.notes.push(`${require_cli_main.POLICY_PATH} has mode: report, so no write is denied.`);
			checkup.task = (await boundsAtHand(change)).bounds.task?.contract.task ?? null;
		} catch (error) {
			checkup.mend.push({
				client: null,
				...faultOf(error)
			});
		}
		return checkup;
	});
}
function examineClient(project, client) {
	const found = WIRINGS[client.name].hooks.map((file) => ({
		path: file.path,
		...examineFile(project, client, file)
	}));
	const probes = found.flatMap(({ hook }) => hook ? [probe(client, hook.event, hook.command, project.root)] : []);
	const files = found.flatMap(({ path, isWired }) => isWired ? path : []);
	const [failure] = probes.filter((fault) => fault !== void 0);
	return {
		client: client.name,
		title: client.title,
		wired: files.length > 0,
		answers: probes.length > 0 ? !failure : null,
		files,
		faults: [...found.flatMap(({ faults }) => faults), ...failure ? [failure] : []]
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
			const [theirs, ours] = [text, file.script].map((script) => script.replace(/[\s"',;()]/g, ""));
			const edited = {
				problem: `${path} is not the plugin that init writes.`,
				fix: `Remove it, and run: ${init}`
			};
			return {
				isWired: true,
				hook: {
					event: "",
					command: `mnm-gate hook --client ${client.name}`
				},
				faults: theirs === ours ? [] : [edited]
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
		const faults = entries.flatMap(({ event, moment, former, present }) => {
			if (!present) return [{
				problem: `${path} has no ${event} hook of ours.`,
				fix: `Run: ${init}`
			}];
			if ((0, node_util.isDeepStrictEqual)(present, former)) return [{
				problem: `${path} has the ${event} hook of an earlier release.`,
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
		const [command] = commandsIn(before?.present);
		return {
			isWired: true,
			hook: before && command ? {
				event: before.event,
				command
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
	const [problem, fix] = require_cli_main.explainFailure(error);
	return {
		problem,
		fix
	};
}
function checkupLines({ clients, task, mend, notes }) {
	const titleOf = (name) => clients.flatMap(({ client, title }) => client === name ? title : []);
	const stateOf = ({ wired, answers, files }) => wired ? `wired up in ${files.join(" and ")}, and its hook ${answers ? "answers" : "does not answer"}` : "not wired up";
	const faults = [...require_cli_main.groupBy(mend, ({ problem }) => problem)].flatMap(([problem, alike]) => {
		const titles = alike.flatMap(({ client }) => titleOf(client)).join(", ");
		return [`  ${titles === "" ? "" : `${titles}: `}${problem}`, ...new Set(alike.map(({ fix }) => `    Fix: ${fix}`))];
	});
	return [
		...clients.map((state) => `${state.title.padEnd(12)} ${stateOf(state)}`),
		"",
		task === null ? "No task binds here, so only roles hold an agent. mnm-gate tasks lists the tasks." : `The task ${task} binds here.`,
		...notes,
		"",
		...faults.length > 0 ? ["To mend:", ...faults] : ["Nothing to mend."]
	];
}

// src/model/paths/shared-scope.ts
var ScopeLists = class {
	#matchers;
	entries;
	constructor(lists) {
		const granting = lists.filter((list) => list.some(({ negated }) => !negated));
		this.#matchers = granting.map((list) => new require_cli_main.Matcher(list));
		this.entries = granting.flat().filter(({ negated }) => !negated);
	}
	allows(path) {
		return this.#matchers.every((matcher) => matcher.matches(path));
	}
};
function sharedEntries(a, b) {
	const budget = new require_cli_main.Budget();
	const meets = (one, other) => one.alternatives.some((x) => other.alternatives.some((y) => require_cli_main.commonPaths(x, y, budget).some((path) => a.allows(path) && b.allows(path))));
	const shared = require_cli_main.unique(a.entries.flatMap((one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers$1(one, other) ? other : one)));
	if (budget.isSpent) return require_cli_main.unique(a.entries.map(({ text }) => text));
	const isWider = (entry) => shared.some((other) => budget.take() && covers$1(entry, other) && !covers$1(other, entry));
	return require_cli_main.unique(shared.filter((entry) => !isWider(entry)).map(({ text }) => text));
}
function covers$1(wide, narrow) {
	const matcher = new require_cli_main.Matcher([wide]);
	return narrow.alternatives.every(({ path }) => matcher.matches(path));
}

// src/engine/acceptances.ts
const MOST_JUDGED_COMMITS = 20;
async function applyAcceptances(change, findings, judgeAt) {
	const { repo, span, policy, context, net } = change;
	const judged = /* @__PURE__ */ new Map([[span.head, Promise.resolve({
		net,
		findings
	})]]);
	const acceptances = [];
	const objections = [];
	const apply = async (accepting) => {
		const objection = require_cli_main.objectionTo(accepting.login, policy, context);
		if (objection !== void 0) return `does not count: ${objection}`;
		const commit = await repo.findCommit(accepting.commit);
		if (commit === void 0) return `does not count: ${accepting.commit} is not a commit of this change`;
		if (!judged.has(commit) && judged.size > MOST_JUDGED_COMMITS) return `does not count: only those of the last ${MOST_JUDGED_COMMITS} commits are read`;
		const { accepted, shortfall } = match(change, findings, accepting, await require_cli_main.remember(judged, commit, () => judgeAt(commit)));
		for (const finding of accepted) finding.acceptedBy = accepting.login;
		if (accepted.length > 0) acceptances.unshift({
			...accepting,
			commit
		});
		return shortfall && `at ${require_cli_main.shortOid(commit)} ${shortfall}`;
	};
	for (const accepting of acceptingsOf(change).reverse()) {
		if (!findings.some(isOpenError)) break;
		const shortfall = await apply(accepting).catch((error) => {
			if (!(error instanceof require_cli_main.Refusal)) throw error;
			return `does not count, since the change could not be judged at that commit: ${error.message.replace(/\.$/, "")}`;
		});
		if (shortfall) objections.unshift(`The ${accepting.by === "review" ? "approval" : "acceptance"} by ${accepting.login} ${shortfall}.`);
	}
	return {
		acceptances,
		objections: findings.some(isOpenError) ? objections : []
	};
}
function isOpenError({ severity, acceptedBy }) {
	return severity === "error" && acceptedBy === void 0;
}
function acceptingsOf({ policy, context }) {
	return [...(policy.reviewAccepts ? context.approvals ?? [] : []).map(({ login, commit }) => ({
		login,
		commit,
		by: "review",
		paths: [],
		reason: ""
	})), ...(context.acceptances ?? []).map(({ login, commit, paths, reason }) => {
		return {
			login,
			commit,
			by: "comment",
			paths: paths ?? [],
			reason: reason?.trim() ?? ""
		};
	})];
}
function match(change, findings, { by, paths }, seen) {
	const errors = seen.findings.filter(({ severity }) => severity === "error");
	if (errors.length === 0) return {
		accepted: [],
		shortfall: "accepts nothing: the change had no error at that commit"
	};
	const names = paths.map((path) => ({
		path,
		isAbout: aboutPath(path)
	}));
	const meant = errors.filter((error) => names.length === 0 || names.some(({ isAbout }) => isAbout(error)));
	const keys = new Set(meant.map(keyOf));
	const again = findings.filter((finding) => isOpenError(finding) && keys.has(keyOf(finding)));
	const inReach = new Set(again.filter(({ rule }) => by === "comment" || require_cli_main.FINDING_KINDS[rule].reviewAccepts));
	const stands = stillStands(change, seen);
	return {
		accepted: [...inReach].filter(stands),
		shortfall: [
			["names what had no error", names.filter(({ isAbout }) => !errors.some(isAbout)).map(({ path }) => path)],
			["cannot accept what takes the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf)],
			["does not cover what has changed since", [...inReach].filter((one) => !stands(one)).map(labelOf)]
		].flatMap(([what, items]) => items.length > 0 ? `${what}: ${require_cli_main.listed(items)}` : []).join("; and ")
	};
}
function stillStands({ net, policy }, seen) {
	const isAsSeen = (path) => path === void 0 || endsAlike(net.get(path), seen.net.get(path));
	const isSameChange = net.size === seen.net.size && [...net.keys()].every(isAsSeen);
	const isEditOfSeen = (path = "") => {
		const mode = net.get(path)?.newMode ?? require_cli_main.MODE.absent;
		return mode === require_cli_main.MODE.absent || require_cli_main.isRegularFile(mode) || mode === seen.net.get(path)?.newMode;
	};
	return (finding) => {
		const boundTo = require_cli_main.FINDING_KINDS[finding.rule].acceptedFor?.(finding, policy);
		return isSameChange || boundTo === "path" && isEditOfSeen(finding.path) || boundTo === "content" && isAsSeen(finding.path) && isAsSeen(finding.file);
	};
}
function endsAlike(a, b) {
	return a?.newOid === b?.newOid && a?.newMode === b?.newMode;
}
function aboutPath(name) {
	const matcher = new require_cli_main.Matcher([require_cli_main.unlessRefused(() => require_cli_main.parsePattern(name)) ?? require_cli_main.literalPattern(name)]);
	return ({ path, criterion }) => name === criterion || name === path || path !== void 0 && matcher.matches(path);
}
function keyOf({ rule, path, file, criterion, role }) {
	return [
		rule,
		path,
		file,
		criterion,
		role
	].join("\0");
}
function labelOf({ rule, path, criterion }) {
	return [rule, criterion ?? path].filter(Boolean).join(" ");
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
function headline({ changes, contracts, totals, incomplete }) {
	const counts = VERDICTS.flatMap((verdict) => totals.byVerdict.filter(({ name }) => name === verdict).map((row) => `${row.changes} ${VERDICT_WORDS[verdict]}`));
	const found = changes.length > 0 ? `${require_cli_main.counted(changes.length, "change")}: ${counts.join(", ")}` : `No changes, ${require_cli_main.counted(contracts.length, "contract")}`;
	return incomplete ? `Incomplete. ${found}` : found;
}
function caveats({ repository, madeOn, tip, target, shard, replayedPolicy, gaps, changes }) {
	const unordered = changes.filter(({ change }) => !change.orderChecked).length;
	const days = changes.map(({ change }) => dayOf(change.date)).sort();
	const [first, last] = [days[0], days.at(-1)];
	const lines = [
		`This covers ${target}${repository ? ` in ${repository.name}` : ""}${shard ? `, shard ${shard.index}/${shard.count}` : ""}.`,
		...first ? [`The changes date from ${first}${last === first ? "" : ` to ${last ?? ""}`}, in UTC.`] : [],
		...madeOn ? [`It was made on ${madeOn}${tip ? `, with the branch at ${require_cli_main.shortOid(tip)}` : ""}.`] : [],
		...gaps
	];
	if (changes.some(({ change }) => change.url === null)) lines.push("It knows only git, so it sees no approval, acceptance or waiver.");
	if (replayedPolicy !== null) lines.push(`It is judged under a proposed policy (SHA-256 ${replayedPolicy.slice(0, 12)}), not the repository's.`);
	if (unordered > 0) lines.push(`Order and roles are not checkable in ${require_cli_main.counted(unordered, "change")}, whose own commits cannot be seen.`);
	return lines;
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
	return require_cli_main.unique(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function brokenRules({ findings }) {
	return require_cli_main.unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
	const errors = findings.filter(({ severity }) => severity === "error");
	return require_cli_main.unique(errors.map((finding) => {
		const place = finding.criterion ?? require_cli_main.describeLocation(require_cli_main.placeOf(finding)) ?? (require_cli_main.listed(finding.paths ?? [], 3) || void 0);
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
	const what = [...require_cli_main.amendmentsOf(report).flatMap(({ added, removed }) => [...added.map((entry) => `added ${entry}`), ...removed.map((entry) => `removed ${entry}`)]), ...amended.map(({ path, message }) => `${path ?? ""}: ${message}`)];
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
		names: paths.map(aboutPath)
	}));
	return (finding) => scopes.findLastIndex(({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding))));
}

// src/audit/patterns.ts
const STALE_DAYS = 30;
function tasksOf(change) {
	return require_cli_main.contractsOf(change).map(({ task }) => task);
}
function straysOf(one) {
	const found = one.findings.filter(({ rule, severity }) => (rule === "out-of-scope" || rule === "protected-path") && severity !== "notice");
	const pathIn = (entry) => one.contract?.source === void 0 ? /^(.*) \((?:allowlist|write scope)\)$/.exec(entry)?.[1] ?? [] : entry;
	const added = require_cli_main.amendmentsOf(one).flatMap((amendment) => amendment.added.flatMap(pathIn));
	return require_cli_main.unique([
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
	return [...require_cli_main.groupBy(pairs, ({ path }) => path)].map(([path, all]) => ({
		path,
		changes: all.length,
		tasks: require_cli_main.unique(all.flatMap(({ change }) => tasksOf(change)))
	})).sort((a, b) => b.changes - a.changes || require_cli_main.byCodeUnit(a.path, b.path));
}
function tallyFirstTime(changes) {
	const work = changes.filter(({ verdict, planOnly }) => !planOnly && verdict !== "skipped" && verdict !== "error");
	const wentStraightThrough = (one) => one.verdict === "pass" && one.change.undone === void 0 && require_cli_main.amendmentsOf(one).length === 0 && !one.findings.some(({ rule }) => rule === "role-violation");
	return [...require_cli_main.groupBy(work, ({ change }) => change.agent ?? change.author)].map(([name, own]) => ({
		name,
		changes: own.length,
		passed: own.filter(wentStraightThrough).length
	})).sort((a, b) => b.changes - a.changes || require_cli_main.byCodeUnit(a.name, b.name));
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
function exitCodeOfAudit({ verdict }) {
	return require_cli_main.EXIT[verdict];
}
function tally(changes, namesOf) {
	const rows = /* @__PURE__ */ new Map();
	for (const change of changes) for (const name of namesOf(change)) {
		const row = require_cli_main.remember(rows, name, () => ({
			name,
			changes: 0,
			failed: 0
		}));
		row.changes++;
		if (change.verdict === "fail") row.failed++;
	}
	return [...rows.values()].sort((a, b) => b.changes - a.changes || require_cli_main.byCodeUnit(a.name, b.name));
}
function findOverlaps(open) {
	const scoped = open.map((report) => ({
		name: report.change.name,
		scopes: require_cli_main.contractsOf(report).filter(({ allowlist }) => allowlist?.length !== 0).map(({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => require_cli_main.parsePattern(text)))))
	}));
	return scoped.flatMap((one, index) => scoped.slice(index + 1).flatMap((other) => {
		const paths = require_cli_main.unique(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
		return paths.length > 0 ? [{
			changes: [one.name, other.name],
			paths
		}] : [];
	}));
}

// src/system/read-input.ts
async function readText(stream, limit, path) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		require_cli_main.enforceLimit(limit, size += chunk.length, { path });
		chunks.push(chunk);
		noteTextRead(chunk.length);
	}
	return require_cli_main.decodeText(Buffer.concat(chunks));
}
async function readTextFile(path, limit, rule = "evidence-incomplete") {
	try {
		return await readText(node_fs.default.createReadStream(path), limit, path);
	} catch (error) {
		if (error instanceof require_cli_main.Refusal) throw error;
		throw new require_cli_main.Refusal(rule, `This file cannot be read: ${require_cli_main.messageOf(error)}`, "Check the path.", { path });
	}
}

// src/audit/model.ts
const ROUTES = [
	"open",
	"merge",
	"squash",
	"rebase",
	"direct-push"
];
const changeInfoSchema = object({
	name: string(),
	order: int(),
	route: _enum(ROUTES),
	pullRequest: nullable(int()),
	commit: nullable(string()),
	title: string(),
	author: string(),
	mergedBy: optional(string()),
	agent: optional(string()),
	undone: optional(array(string())),
	date: string(),
	url: nullable(string()),
	orderChecked: boolean(),
	waivedAt: nullable(string()),
	approvedAt: nullable(string()),
	acceptedAt: optional(array(string()))
});
const changeSchema = extend(reportSchema, {
	change: changeInfoSchema,
	findings: array(extend(findingSchema, { paths: optional(array(string())) })),
	timeline: array(extend(phaseSchema$1, {
		authors: optional(array(string())),
		at: optional(string()),
		mayWrite: optional(string())
	}))
});
const taskStateSchema = object({
	task: string(),
	folder: string(),
	state: _enum([
		"pending",
		"spent",
		"unreadable"
	]),
	pending: array(string()),
	owed: optional(array(object({
		id: string(),
		text: string()
	}))),
	since: optional(string()),
	stale: optional(boolean()),
	vanished: array(object({
		criterion: string(),
		path: string()
	})),
	brokenAnchors: array(string()),
	fault: nullable(findingSchema)
});
const overlapSchema = object({
	changes: tuple([string(), string()]),
	paths: array(string())
});
const exceptionSchema = object({
	kind: _enum([
		"waiver",
		"widening",
		"acceptance"
	]),
	change: string(),
	author: string(),
	by: array(string()),
	at: string(),
	why: string(),
	what: array(string())
});
const tallySchema = array(object({
	name: string(),
	changes: int(),
	failed: int()
}));
const auditPartSchema = object({
	schema: literal(1),
	repository: optional(object({
		name: string(),
		url: nullable(string())
	})),
	madeOn: optional(string()),
	target: string(),
	replayedPolicy: nullable(string()),
	shard: nullable(object({
		index: int(),
		count: int()
	})),
	gaps: array(string()),
	tip: nullable(string()),
	contracts: array(taskStateSchema),
	changes: array(changeSchema)
});
const auditSchema = extend(auditPartSchema, {
	verdict: _enum([
		"pass",
		"fail",
		"error"
	]),
	incomplete: boolean(),
	overlaps: array(overlapSchema),
	exceptions: array(exceptionSchema),
	totals: object({
		byVerdict: tallySchema,
		byRule: tallySchema,
		byAuthor: tallySchema,
		byTrust: tallySchema,
		firstTime: array(object({
			name: string(),
			changes: int(),
			passed: int()
		})),
		strays: array(object({
			path: string(),
			changes: int(),
			tasks: array(string())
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
	if (!first) throw require_cli_main.refusal(`There is no JSON file in ${require_cli_main.listed(places)}.`, HOW_TO_MAKE);
	const identity = ({ target, replayedPolicy, shard }) => JSON.stringify([
		target,
		replayedPolicy,
		shard?.count ?? 1
	]);
	const given = /* @__PURE__ */ new Set();
	for (const part of parts) {
		if (identity(part) !== identity(first)) {
			const message = `It is from another audit than ${first.file}: the target, the policy or the number of shards differs.`;
			throw require_cli_main.refusal(message, HOW_TO_MAKE, { path: part.file });
		}
		if (given.has(indexOf(part))) throw require_cli_main.refusal(`Shard ${indexOf(part)} is given twice.`, HOW_TO_MAKE, { path: part.file });
		given.add(indexOf(part));
	}
	const count = first.shard?.count ?? 1;
	const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !given.has(index)).map((index) => `Shard ${index}/${count} is missing.`);
	const changes = parts.flatMap((part) => part.changes).sort((a, b) => a.change.order - b.change.order);
	return {
		...first,
		shard: null,
		gaps: require_cli_main.unique([...missing, ...parts.flatMap(({ gaps }) => gaps)]),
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
	}).filter((name) => name.endsWith(".json")).sort(require_cli_main.byCodeUnit).map((name) => node_path.default.join(place, name));
}
async function readPart(file) {
	const text = await readTextFile(file, "auditBytes");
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
		const cause = error instanceof $ZodError ? `${toDotPath(error.issues[0]?.path ?? [])} is missing or not valid` : require_cli_main.messageOf(error);
		throw require_cli_main.refusal(`This is not an audit's report: ${cause}.`, HOW_TO_MAKE, { path: file });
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
const charCodeOfDot=46,reEscapeChar=/\\(\\)?/g,rePropName=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,"g"),reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,reIsPlainProp=/^\w*$/,getTag=function(t){return Object.prototype.toString.call(t)},isSymbol=function(t){const n=typeof t;return n==="symbol"||n==="object"&&t&&getTag(t)==="[object Symbol]"},isKey=function(t,n){if(Array.isArray(t))return!1;const r=typeof t;return r==="number"||r==="symbol"||r==="boolean"||!t||isSymbol(t)?!0:reIsPlainProp.test(t)||!reIsDeepProp.test(t)||n!=null&&t in Object(n)},stringToPath=function(t){const n=[];return t.charCodeAt(0)===46&&n.push(""),t.replace(rePropName,function(r,o,s,c){let e=r;s?e=c.replace(reEscapeChar,"$1"):o&&(e=o.trim()),n.push(e)}),n},castPath=function(t,n){return Array.isArray(t)?t:isKey(t,n)?[t]:stringToPath(t)},toKey=function(t){if(typeof t=="string"||isSymbol(t))return t;const n=`${t}`;return n=="0"&&1/t==-1/0?"-0":n},get=function(t,n){n=castPath(n,t);let r=0;const o=n.length;for(;t!=null&&r<o;)t=t[toKey(n[r++])];return r&&r===o?t:void 0};
// node_modules/csv-stringify/lib/utils/is_object.js
const is_object=function(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)};
// node_modules/csv-stringify/lib/api/normalize_columns.js
const normalize_columns=function(e){if(e==null)return[void 0,void 0];if(typeof e!="object")return[Error('Invalid option "columns": expect an array or an object')];if(Array.isArray(e)){const i=[];for(const r of e)if(typeof r=="string")i.push({key:r,header:r});else if(typeof r=="object"&&r!==null&&!Array.isArray(r)){if(!r.key)return[Error('Invalid column definition: property "key" is required')];r.header===void 0&&(r.header=r.key),i.push(r)}else return[Error("Invalid column definition: expect a string or an object")];e=i}else{const i=[];for(const r in e)i.push({key:r,header:e[r]});e=i}return[void 0,e]};
// node_modules/csv-stringify/lib/api/CsvError.js
var CsvError=class i extends Error{constructor(n,o,...s){Array.isArray(o)&&(o=o.join(" ")),super(o),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,i),this.code=n;for(const t of s)for(const c in t){const r=t[c];this[c]=Buffer.isBuffer(r)?r.toString():r==null?r:JSON.parse(JSON.stringify(r))}}};
// node_modules/csv-stringify/lib/utils/underscore.js
const underscore=function(e){return e.replace(/([A-Z])/g,function(r,n){return"_"+n.toLowerCase()})};
// node_modules/csv-stringify/lib/api/normalize_options.js
const normalize_options=function(t){const e={};for(const r in t)e[underscore(r)]=t[r];if(e.bom===void 0||e.bom===null||e.bom===!1)e.bom=!1;else if(e.bom!==!0)return[new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE",["option `bom` is optional and must be a boolean value,",`got ${JSON.stringify(e.bom)}`])];if(e.delimiter===void 0||e.delimiter===null)e.delimiter=",";else if(Buffer.isBuffer(e.delimiter))e.delimiter=e.delimiter.toString();else if(typeof e.delimiter!="string")return[new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE",["option `delimiter` must be a buffer or a string,",`got ${JSON.stringify(e.delimiter)}`])];if(e.quote===void 0||e.quote===null)e.quote='"';else if(e.quote===!0)e.quote='"';else if(e.quote===!1)e.quote="";else if(Buffer.isBuffer(e.quote))e.quote=e.quote.toString();else if(typeof e.quote!="string")return[new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE",["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(e.quote)}`])];if((e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),e.escape_formulas===void 0||e.escape_formulas===null)e.escape_formulas=!1;else if(typeof e.escape_formulas!="boolean")return[new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE",["option `escape_formulas` must be a boolean,",`got ${JSON.stringify(e.escape_formulas)}`])];if((e.quoted_empty===void 0||e.quoted_empty===null)&&(e.quoted_empty=void 0),e.quoted_match===void 0||e.quoted_match===null||e.quoted_match===!1?e.quoted_match=null:Array.isArray(e.quoted_match)||(e.quoted_match=[e.quoted_match]),e.quoted_match)for(const r of e.quoted_match){const s=typeof r=="string",n=r instanceof RegExp;if(!s&&!n)return[new CsvError("CSV_OPTION_QUOTED_MATCH",["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(e.quoted_match)}`])]}if((e.quoted_string===void 0||e.quoted_string===null)&&(e.quoted_string=!1),(e.eof===void 0||e.eof===null)&&(e.eof=!0),e.escape===void 0||e.escape===null)e.escape='"';else if(Buffer.isBuffer(e.escape))e.escape=e.escape.toString();else if(typeof e.escape!="string")return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(e.escape)}`)];if(e.escape.length>1)return[Error(`Invalid Option: escape must be one character, got ${e.escape.length} characters`)];if(e.header===void 0||e.header===null||e.header===!1)e.header=!1;else if(e.header!==!0)throw new CsvError("CSV_INVALID_OPTION_HEADER",["option `header` is expected to be a boolean,",`got ${JSON.stringify(e.header)}`],e);if(e.header_as_comment===void 0||e.header_as_comment===null||e.header_as_comment===!1)e.header_as_comment=!1;else if(e.header_as_comment===!0)e.header_as_comment="#";else if(Buffer.isBuffer(e.header_as_comment))e.header_as_comment=e.header_as_comment.toString();else if(typeof e.header_as_comment!="string")throw new CsvError("CSV_INVALID_OPTION_HEADER_AS_COMMENT",["option `header_as_comment` must be a boolean, a string or a buffer,",`got ${JSON.stringify(e.header_as_comment)}`],e);const[o,i]=normalize_columns(e.columns);if(o!==void 0)return[o];if(e.columns=i,(e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),(e.cast===void 0||e.cast===null)&&(e.cast={}),(e.cast.bigint===void 0||e.cast.bigint===null)&&(e.cast.bigint=r=>""+r),(e.cast.boolean===void 0||e.cast.boolean===null)&&(e.cast.boolean=r=>r?"1":""),(e.cast.date===void 0||e.cast.date===null)&&(e.cast.date=r=>""+r.getTime()),(e.cast.number===void 0||e.cast.number===null)&&(e.cast.number=r=>""+r),(e.cast.object===void 0||e.cast.object===null)&&(e.cast.object=r=>JSON.stringify(r)),(e.cast.string===void 0||e.cast.string===null)&&(e.cast.string=function(r){return r}),e.on_record!==void 0&&typeof e.on_record!="function")return[Error('Invalid Option: "on_record" must be a function.')];if(e.quote_record_delimiter===void 0||e.quote_record_delimiter===null)e.quote_record_delimiter=!e.record_delimiter;else if(typeof e.quote_record_delimiter!="boolean")return[new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE",["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(e.quote_record_delimiter)}`])];if(e.record_delimiter===void 0||e.record_delimiter===null)e.record_delimiter=`
`;else if(Buffer.isBuffer(e.record_delimiter))e.record_delimiter=e.record_delimiter.toString();else if(typeof e.record_delimiter!="string")return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(e.record_delimiter)}`)];switch(e.record_delimiter){case"unix":e.record_delimiter=`
`;break;case"mac":e.record_delimiter="\r";break;case"windows":e.record_delimiter=`\r
`;break;case"ascii":e.record_delimiter="";break;case"unicode":e.record_delimiter="\u2028"}return[void 0,e]};
// node_modules/csv-stringify/lib/api/index.js
const bom_utf8=Buffer.from([239,187,191]),emits_separator=function(u,h){return h.some(c=>c.length!==0&&(u.indexOf(c)!==-1||c.length>1&&(u+c).indexOf(c)<u.length))},matches_quoted_match=function(u,h){return h?h.some(c=>typeof c=="string"?u.indexOf(c)!==-1:u.search(c)!==-1):!1},stringifier=function(u,h,c){return{options:u,state:h,info:c,__transform:function(e,r){if(!Array.isArray(e)&&typeof e!="object")return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(e)}`);if(this.info.records===0){if(Array.isArray(e)){if(this.options.header===!0&&this.options.columns===void 0)return Error("Undiscoverable Columns: header option requires column option or object records")}else if(this.options.columns===void 0){const[f,n]=normalize_columns(Object.keys(e));if(f)return;this.options.columns=n}}if(this.info.records===0){this.bom(r);const f=this.headers(r);if(f)return f}try{this.options.on_record&&this.options.on_record(e,this.info.records)}catch(f){return f}let i,s;if(this.options.eof){if([i,s]=this.stringify(e),i)return i;if(s===void 0)return;s=s+this.options.record_delimiter}else{if([i,s]=this.stringify(e),i)return i;if(s===void 0)return;(this.options.header||this.info.records)&&(s=this.options.record_delimiter+s)}this.info.records++,r(s)},stringify:function(e,r=!1){if(typeof e!="object")return[void 0,e];const{columns:i}=this.options,s=[];if(Array.isArray(e)){const n=i?Math.min(e.length,i.length):e.length;for(let o=0;o<n;o++){const l=e[o],[t,a]=this.__cast(l,{index:o,column:o,records:this.info.records,header:r});if(t)return[t];s[o]=[a,l]}}else for(let n=0;n<i.length;n++){const o=get(e,i[n].key),[l,t]=this.__cast(o,{index:n,column:i[n].key,records:this.info.records,header:r});if(l)return[l];s[n]=[t,o]}let f="";for(let n=0;n<s.length;n++){let o,l,[t,a]=s[n];if(typeof t=="string")o=this.options;else if(is_object(t)){if(o={...t},t=o.value,delete o.value,typeof t!="string"&&t!==void 0&&t!==null&&l)return[Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(t)}`)];if(o={...this.options,...o},[l,o]=normalize_options(o),l!==void 0)return[l]}else if(t==null)o=this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(t)}`)];const{delimiter:y,escape:m,quote:d,quoted:O,quoted_empty:p,quoted_string:g,quoted_match:_,record_delimiter:j,quote_record_delimiter:q,escape_formulas:A}=o;if(t===""&&a==="")(matches_quoted_match(t,_)||p===!0||g===!0&&p!==!1)===!0&&(t=d+t+d),f+=t;else if(t){if(typeof t!="string")return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(t)}`)];const E=emits_separator(t,[y]),b=d!==""&&t.indexOf(d)>=0,$=t.indexOf(m)>=0&&m!==d,S=emits_separator(t,[j,...q===!1?[]:[`
`,"\r"]]),J=g&&typeof a=="string",N=matches_quoted_match(t,_);if(A)switch(t[0]){case"-":if(typeof a=="number"||typeof a=="bigint")break;t=`'${t}`;break;case"=":case"+":case"@":case"	":case"\r":case"\uFF1D":case"\uFF0B":case"\uFF0D":case"\uFF20":t=`'${t}`}const v=b===!0||E||S||O||J||N;v===!0&&$===!0&&(t=t.replaceAll(m,()=>m+m)),b===!0&&(t=t.replaceAll(d,()=>m+d)),v===!0&&(t=d+t+d),f+=t}else(p===!0||a===""&&g===!0&&p!==!1)&&(f+=d+d);n!==s.length-1&&(f+=y)}return[void 0,f]},bom:function(e){this.options.bom===!0&&e(bom_utf8)},headers:function(e){if(this.options.header===!1||this.options.columns===void 0)return;let r,i=this.options.columns.map(s=>s.header);if(this.options.eof?([r,i]=this.stringify(i,!0),i+=this.options.record_delimiter):[r,i]=this.stringify(i,!0),r)return r;this.options.header_as_comment&&(i=this.options.header_as_comment+" "+i),e(i)},__cast:function(e,r){const i=typeof e;try{return i==="string"?[void 0,this.options.cast.string(e,r)]:i==="bigint"?[void 0,this.options.cast.bigint(e,r)]:i==="number"?[void 0,this.options.cast.number(e,r)]:i==="boolean"?[void 0,this.options.cast.boolean(e,r)]:e instanceof Date?[void 0,this.options.cast.date(e,r)]:i==="object"&&e!==null?[void 0,this.options.cast.object(e,r)]:e===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(e,r)]:e===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(e,r)]:[void 0,e]}catch(s){return[s]}}}};
// node_modules/csv-stringify/lib/sync.js
const stringify=function(s,e={}){const r=[],[i,f]=normalize_options(e);if(i!==void 0)throw i;const n=stringifier(f,{stop:!1},{records:0});for(const t of s){const o=n.__transform(t,function(c){r.push(c)});if(o!==void 0)throw o}if(r.length===0){n.bom(o=>{r.push(o)});const t=n.headers(o=>{r.push(o)});if(t!==void 0)throw t}return r.join("")};
// src/audit/report/csv.ts
const count = (severity) => (one) => require_cli_main.countOf(one.findings, severity);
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
		cast: { string: (text) => require_cli_main.forLog(text.trim()).replace(AFTER_SEMICOLON, "'") }
	});
}

// src/audit/report/tables.ts
const MOST_LISTED = 10;
const WEAKENINGS = /* @__PURE__ */ new Set([
	"test-weakened",
	"test-lost",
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
function exceptionsIn({ exceptions }) {
	const rowOf = ({ change, kind, by, author, at, why, what }) => [...[
		change,
		kind,
		by.join(", ") || `${author}, with no approval seen`
	], ...[
		at,
		why,
		require_cli_main.listed(what, MOST_LISTED)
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
		rows: exceptions.map(rowOf),
		names: "change"
	};
}
function weakeningsIn({ changes }) {
	return {
		title: "Weakened tests and checks",
		headings: [
			"Change",
			"Author",
			"Where",
			"What",
			"Accepted by"
		],
		rows: changes.flatMap(({ change, findings, waiver }) => findings.filter(({ rule, severity }) => WEAKENINGS.has(rule) && severity !== "notice").map((finding) => [...[
			change.name,
			change.author,
			require_cli_main.describeLocation(require_cli_main.placeOf(finding)) ?? "",
			finding.message
		], finding.acceptedBy ?? waiver?.login ?? "nobody"])),
		names: "change"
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
		task.since && madeOn ? require_cli_main.counted(daysBetween(task.since, madeOn), "day") : "",
		task.folder,
		concernsOf(task)
	];
	return {
		title: `Tasks as of ${require_cli_main.shortOid(tip ?? "")}`,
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
			require_cli_main.oneLine(text)
		])),
		names: "task"
	};
}
function overlapsIn({ overlaps }) {
	return {
		title: "Open pull requests whose scopes overlap",
		headings: ["Pull requests", "Both may write"],
		rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), require_cli_main.listed(paths, MOST_LISTED)])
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
		note: "Work that passed with no acceptance, waiver or widening, and whose commits show no stray that was taken back.",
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
		names: "author"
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
			require_cli_main.listed(tasks, 3)
		]),
		names: "file"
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
		names: what.toLowerCase()
	});
	return [
		table("Rule", totals.byRule),
		table("Author", totals.byAuthor),
		table("Trust", totals.byTrust)
	];
}
function concernsOf({ pending, vanished, brokenAnchors, fault }) {
	if (fault) return `${require_cli_main.describeLocation(fault) ?? fault.rule}: ${fault.message} ${fault.fix}`;
	const lists = {
		"Mapped files that vanished": vanished.map(({ path, criterion }) => `${path} (${criterion})`),
		"Anchors that no longer match": brokenAnchors
	};
	const concerns = Object.entries(lists).filter(([, items]) => items.length > 0).map(([label, items]) => `${label}: ${require_cli_main.listed(items, MOST_LISTED)}.`);
	return [...pending.length > 0 ? [`Owes ${require_cli_main.counted(pending.length, "criterion", "criteria")}.`] : [], ...concerns].join(" ");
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
	let most = STEP;
	let isPrinting = false;
	let typingIn = null;
	function passes(change, name, value) {
		const lower = value.toLowerCase();
		if (name === "search") return lower.split(/\s+/).every((word) => change.text.includes(word));
		if (name === "file") return change.files.some((file) => file.toLowerCase().includes(lower));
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
		const filters = fields.flatMap(({ name }) => state.get(name) ? {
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
		const shown = found.filter((_, index) => isPrinting || index < most || index === opened);
		const isOpen = (change) => change === found[opened] || isPrinting && change.hasFindings;
		byId("list").replaceChildren(...shown.map((change) => itemOf(change, isOpen(change))));
		const asked = filters.map(({ name, value }) => `${name}: ${value}`).join(", ");
		byId("shown").textContent = `${found.length} of ${changes.length}${asked ? `, with ${asked}` : ""}`;
		byId("clear").hidden = filters.length === 0;
		byId("more").hidden = shown.length === found.length;
		if (isPrinting) for (const rest of document.querySelectorAll(".rest")) rest.open = true;
	}
	function go(name, value, isSameStep = false) {
		const state = view();
		if (name !== "section") state.delete("section");
		if (value === "") state.delete(name);
		else state.set(name, value);
		history[isSameStep ? "replaceState" : "pushState"](null, "", `#${state.toString()}`);
		show();
	}
	function rowOf(id) {
		return [...byId("list").querySelectorAll(".change > summary")].find((row) => row.parentElement?.dataset.id === id);
	}
	function arrive() {
		[most, typingIn] = [STEP, null];
		show();
		const state = view();
		const section = state.get("section") ?? (fields.some(({ name }) => state.has(name)) ? "changes" : "");
		const place = (state.has("section") ? void 0 : rowOf(state.get("change"))) ?? document.getElementById(section);
		place?.scrollIntoView();
		place?.focus({ preventScroll: true });
	}
	document.addEventListener("input", ({ target }) => {
		const field = fields.find((one) => one === target);
		if (!field) return;
		const isSameStep = typingIn === field;
		[most, typingIn] = [STEP, field instanceof HTMLInputElement ? field : null];
		go(field.name, field.value, isSameStep);
	});
	document.addEventListener("click", (event) => {
		const target = event.target.closest(".change > summary, nav a, button");
		if (!target) return;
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
			go("section", target.hash.slice(1));
			arrive();
		} else if (target.id === "more") {
			const next = most;
			most *= 2;
			show();
			byId("list").querySelectorAll(".change > summary")[next]?.focus();
		} else target.setAttribute("aria-expanded", String(!item?.classList.toggle("folded")));
	});
	function setPrinting(now) {
		if (now === isPrinting) return;
		isPrinting = now;
		show();
	}
	addEventListener("beforeprint", () => setPrinting(true));
	addEventListener("afterprint", () => setPrinting(false));
	matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
	addEventListener("hashchange", arrive);
	addEventListener("DOMContentLoaded", () => view().has("change") && arrive());
	for (const button of document.querySelectorAll("button[aria-expanded]")) {
		button.hidden = false;
		button.parentElement?.classList.add("folded");
	}
	arrive();
}

// src/github/host.ts
const PUBLIC_SERVER = "https://github.com";
const CLOUD = /^https:\/\/(github|[\w-]+\.ghe)\.com$/i;
const DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
	const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
	if (!owner || !repo) throw require_cli_main.refusal(`"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
	if (token !== void 0 && /[^!-~]/.test(token)) throw require_cli_main.refusal("The token holds a space or a line break.", "Copy it again.");
	const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
	const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
	const apiUrl = api ?? (CLOUD.test(serverUrl) ? serverUrl.replace("://", "://api.") : `${serverUrl}/api/v3`);
	const webUrl = `${serverUrl}/${owner}/${repo}`;
	const seconds = Number(env.MNM_GATE_TIMEOUT);
	const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
	return {
		apiUrl,
		webUrl,
		url: `${webUrl}.git`,
		owner,
		repo,
		token,
		timeoutMs
	};
}
function fileUrlAt({ webUrl }, commit) {
	return (path, line) => {
		const anchor = line === void 0 ? "" : `${path.endsWith(".md") ? "?plain=1" : ""}#L${line}`;
		return `${webUrl}/blob/${commit}/${require_cli_main.percentEncoded(path, /[^\w.~/-]+/g)}${anchor}`;
	};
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
	return require_cli_main.visible(String(content)).replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/audit/report/html/links.ts
function linkTo$1(url, content) {
	return url && /^https?:\/\//.test(url) ? markup`<a href="${url}">${content}</a>` : content;
}
function viewOf(name, value) {
	return `#${name}=${require_cli_main.percentEncoded(value, /[^\w.~/-]+/g)}`;
}
var Forge = class {
	url;
	constructor(url) {
		this.url = url;
	}
	commit(oid) {
		return linkTo$1(this.url && `${this.url}/commit/${oid}`, markup`<code>${require_cli_main.shortOid(oid)}</code>`);
	}
	file(commit, path, line) {
		return linkTo$1(this.url && commit && fileUrlAt({ webUrl: this.url }, commit)(path, line), markup`<code>${path}${line !== void 0 && `:${line}`}</code>`);
	}
};

// src/audit/report/html/change.ts
const PLACES_IN_SIGHT = 20;
const PHASE_HEADINGS = [
	"Role",
	"Who",
	"When",
	"May write",
	"First commit",
	"Did"
];
function reportOf(one, forge) {
	const { url, name: name$1, commit, mergedBy, undone = [], orderChecked } = one.change;
	const trust = one.trust === null ? void 0 : require_cli_main.describeTrust(one);
	const facts = [
		require_cli_main.explainVerdict(one),
		require_cli_main.describeChange(one),
		trust,
		...one.acceptances.map(require_cli_main.describeAcceptance)
	];
	const landing = commit && markup`Landed as ${forge.commit(commit)}, in a ${routeOf(one)}${mergedBy && markup` by ${require_cli_main.name(mergedBy)}`}. `;
	return markup`<div class="report"><p>${landing}${url !== null && linkTo$1(url, `Open ${name$1}`)}</p>
<p>${[...facts, ...one.notes.map(require_cli_main.prose)].filter(Boolean).join(" ")}</p>
${one.findings.length > 0 && markup`<h3>Findings</h3>${findingsOf(one, forge)}`}
${undone.length > 0 && markup`<h3>Written outside the scope, and taken back</h3>${listOf(undone.map((path) => markup`<code>${path}</code>`))}`}
${one.criteria.length > 0 && markup`<h3>Criteria</h3>${criteriaOf(one)}<p class="aside">${"A changed file shows that work was done there, not that the criterion is met."}</p>`}
${orderChecked && one.timeline.length > 0 && markup`<h3>Roles, in order</h3>${table$1(PHASE_HEADINGS, phaseRows(one, forge))}`}</div>`;
}
function findingsOf({ findings, head }, forge) {
	const placesOf = (finding) => {
		const { path, line } = require_cli_main.placeOf(finding);
		const commit = finding.commit ?? head;
		const by = commit && markup` in ${forge.commit(commit)}`;
		if (path === void 0) return finding.paths?.map((file) => [forge.file(head, file), by]) ?? [];
		return [[
			forge.file(head, path, line),
			by,
			finding.criterion && `, criterion ${finding.criterion}`
		]];
	};
	return [...require_cli_main.groupBy(findings, ({ severity, rule, message, acceptedBy }) => [
		severity,
		rule,
		message,
		acceptedBy
	].join("\n")).values()].flatMap((alike) => alike.slice(0, 1).map(({ severity, rule, message, acceptedBy, ...rest }) => {
		const places = alike.flatMap(placesOf);
		const { line, advice } = require_cli_main.partsOf(rest);
		return markup`<div class="finding"><p>${severity === "error" ? markup`<strong>error</strong>` : severity} <code>${rule}</code>
${require_cli_main.prose(message)} ${acceptedBy && markup`<b>Accepted by ${require_cli_main.name(acceptedBy)}.</b>`}</p>
${listOf(places.length > 0 || !head ? places : [markup`At ${forge.commit(head)}`])}
<p class="aside">Fix: ${line && markup`<code>${require_cli_main.prose(line)}</code> `}${require_cli_main.prose(advice)}</p></div>`;
	}));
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
		const status = require_cli_main.STATUS_WORDS[criterion.status];
		const changed = new Set(touched);
		const untouched = files.filter((file) => !changed.has(file));
		const paths = [touched.join(", "), untouched.length > 0 && `not changed: ${untouched.join(", ")}`].filter(Boolean);
		const state = needsAttention(criterion) ? markup`<strong>${status}</strong>` : status;
		return markup`<li><b>${id}</b> ${require_cli_main.oneLine(text)} <i>${state}${paths.length > 0 && ` (${paths.join("; ")})`}</i>`;
	});
	return markup`<ul>${items}</ul>`;
}
function phaseRows({ timeline }, forge) {
	return timeline.map((phase) => [
		require_cli_main.describeRole(phase),
		phase.authors?.map(require_cli_main.name).join(", "),
		phase.at?.replace(/T(\d\d:\d\d).*/, " $1"),
		phase.mayWrite,
		[
			phase.firstCommit && forge.commit(phase.firstCommit),
			" ",
			require_cli_main.name(phase.subject)
		],
		[`${require_cli_main.counted(phase.commits, "commit")}, ${require_cli_main.counted(phase.writes, "write")}`, phase.violations > 0 && markup`, <strong>${phase.violations} outside the role</strong>`]
	]);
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
	const bars = require_cli_main.groupBy(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
	const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
	const width = Math.ceil(days / daysPerBar);
	const label = (day) => dayOf(new Date(day * DAY_MS).toISOString());
	const barOf = (position, inBar) => {
		let top = tallest;
		return VERDICTS.flatMap((verdict) => {
			const amount = inBar.filter((one) => one.verdict === verdict).length;
			const title = markup`<title>${label(first + position * daysPerBar)}: ${amount} ${VERDICT_WORDS[verdict]}</title>`;
			const box = markup`x="${position}.1" width="0.8" y="${top -= amount}" height="${amount}"`;
			return amount > 0 ? markup`<rect class="${verdict}" ${box}>${title}</rect>` : [];
		});
	};
	const scale = `One bar for ${daysPerBar === 1 ? "each day" : `${daysPerBar} days`}. The tallest stands for ${tallest}.`;
	return markup`<section><h2>Verdicts over time</h2>
<svg role="img" aria-label="Verdicts over time. The list of changes has the same facts." viewBox="0 0 ${width} ${tallest}" preserveAspectRatio="none">${[...bars].map(([position, inBar]) => barOf(position, inBar))}</svg>
<p class="axis"><span>${label(first)}</span><span>${scale}</span><span>${label(last)}</span></p></section>`;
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
	Author: ({ change: { author, agent = author } }) => require_cli_main.unique([author, agent]),
	Rule: brokenRules,
	Task: tasksOf,
	Route: (change) => [routeOf(change)],
	Trust: ({ trust }) => [trust ?? "none"]
};
function changeList(changes) {
	const input = (label, type) => markup`<label>${label}<input name="${label.toLowerCase()}" type="${type}" autocomplete="off"></label>`;
	const selects = Object.entries(CHOICES).map(([label, valuesOf]) => {
		const options = require_cli_main.unique(changes.flatMap(valuesOf)).sort((a, b) => require_cli_main.byCodeUnit(a.toLowerCase(), b.toLowerCase())).map((value) => markup`<option value="${value}">${require_cli_main.name(value)}</option>`);
		return markup`<label>${label}<select name="${label.toLowerCase()}" autocomplete="off"><option value="">any</option>${options}</select></label>`;
	});
	const ids = /* @__PURE__ */ new Set();
	const listed = changes.map((one, index) => {
		const id = ids.has(one.change.name) ? `${one.change.name}-${one.change.order}` : one.change.name;
		ids.add(id);
		return listing(id, index, one);
	});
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
		"</div>\n<p class=\"actions\"><output id=\"shown\"></output><a id=\"clear\" href=\"#section=changes\" hidden>Clear the filters</a></p>\n<div class=\"columns\" aria-hidden=\"true\">",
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
	const [title, day] = [require_cli_main.name(change.title), dayOf(change.date)];
	const author = require_cli_main.unique([change.author, change.agent ?? change.author]).map(require_cli_main.name).join(" with ");
	const cells = [
		brokenRules(one).join(", "),
		require_cli_main.name(tasksOf(one).join(", ")),
		author
	];
	const named = findings.flatMap(({ path, paths = [] }) => path ?? paths);
	return {
		id,
		day,
		has: Object.fromEntries(Object.entries(CHOICES).map(([label, valuesOf]) => [label.toLowerCase(), valuesOf(one).map(require_cli_main.visible)])),
		files: require_cli_main.unique([...named, ...straysOf(one)]).map(require_cli_main.visible),
		text: require_cli_main.visible([
			change.name,
			title,
			VERDICT_WORDS[verdict],
			...cells,
			day
		].join(" ")).toLowerCase(),
		row: markup`<summary><span><b>${change.name}</b> ${title}</span> ${verdictMark(verdict)} ${cells.map((cell) => markup`<span>${cell}</span> `)}<time>${day}</time></summary>`.source,
		index,
		hasFindings: findings.length > 0
	};
}
function asData(json) {
	return new Markup(json.replace(require_cli_main.COMMAND_BRACKET, "\\u005b"));
}

// src/audit/report/html/style.ts
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;
  --fail: #cf222e; --error: #8250df; --waived: #8a5c00; --pass: #1a7f37; --skipped: #656d76;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;
    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1;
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
.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }
.verdict { font-weight: 600; white-space: nowrap; }
.verdict::before { content: "\u25a0 " / ""; }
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
.change > summary::before { content: "\u25b8" / ""; position: absolute; left: 0; top: 0.4rem; color: var(--faint); }
.change[open] > summary::before { content: "\u25be" / ""; }
.change > summary:hover, .report { background: var(--inset); }
.report { padding: 0.5rem 1.1rem 1rem; }
i { font-style: normal; color: var(--faint); }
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
  tr, summary, li { break-inside: avoid; }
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
		rows: content.rows.toReversed()
	});
	const hasRows = ({ rows }) => rows.length > 0;
	const exceptions = [section("accepted", "Accepted", newestFirst(exceptionsIn(audit))), section("weakened", "Weakened tests", newestFirst(weakeningsIn(audit)))].filter(() => changes.length > 0);
	const standing = [
		section("tasks", "Tasks", tasksIn(audit)),
		section("owed", "Owed", debtsIn(audit)),
		section("overlaps", "Overlaps", overlapsIn(audit))
	].filter(hasRows);
	const patterns = [section("first-time", "First-time passes", firstTimeIn(audit)), section("strays", "Strays", straysIn(audit))].filter(hasRows);
	const totals = totalsIn(audit).map((one) => section(`by-${one.names ?? ""}`, one.title, one));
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
		"</p>\n<nav aria-label=\"Sections\">",
		"",
		"</nav>\n<div class=\"tiles\">",
		"</div>\n",
		"\n",
		"\n<div class=\"grid\">",
		"</div>\n<div class=\"grid\">",
		"</div>\n",
		"\n</main>\n<script>",
		"<\/script>\n",
		"\n</body>\n</html>\n"
	])), policy, repository && ` of ${repository.name}`, audit.target, new Markup(STYLE), repository && markup` of ${linkTo$1(repository.url, repository.name)}`, headline(audit), caveats(audit).join(" "), changes.length > 0 && markup`<a href="#changes">Changes</a>`, links, tilesOf(audit), chartOf(changes), [...exceptions, ...standing].map((one) => sectionOf(one, true)), patterns.map((one) => sectionOf(one, false)), totals.filter(hasRows).map((one) => sectionOf(one, false)), changeList(changes), new Markup(script), reportsOf(changes, new Forge(repository?.url))).source;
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
function sectionOf({ id, title, note, headings, rows, names, pressing }, isWide) {
	const cellOf = (text, column) => {
		const content = column === 0 && names ? markup`<a href="${viewOf(names, require_cli_main.visible(text))}">${text}</a>` : text;
		return text === "" ? text : markup`<span${text.length <= SHORT_CELL && markup` class="short"`}>${content}</span>`;
	};
	const inSight = Math.min(pressing ?? 1e400, ROWS_IN_SIGHT);
	const cells = rows.map((row) => row.map(cellOf));
	const unfold = rows.length > inSight && markup`<button aria-expanded="false" hidden>All ${rows.length} rows</button>`;
	const body = rows.length > 0 ? [table$1(headings, cells, {
		inSight,
		isWide
	}), unfold] : markup`<p>None.</p>`;
	return markup`<section><h2 id="${id}" tabindex="-1">${title}</h2>${note && markup`<p class="aside">${note}</p>`}${body}</section>\n`;
}

// src/report/markdown/pieces.ts
const UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text) {
	return require_cli_main.forMarkdown(require_cli_main.prose(text));
}
function linkTo(label, url) {
	return `[${require_cli_main.asCode(label)}](${require_cli_main.percentEncoded(url, UNSAFE_IN_LINK)})`;
}
function table(headings, rows) {
	return [
		headings,
		headings.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function more(amount, singular, plural) {
	return amount > 0 ? [require_cli_main.leftOut(require_cli_main.counted(amount, singular, plural))] : [];
}

// src/report/markdown.ts
const MOST_SUMMARY_BYTES = 104e4;

// src/audit/report/markdown.ts
const MOST_ROWS$2 = 500;
const MOST_ERRORS$1 = 3;
const ICONS = {
	pass: "\u2705",
	fail: "\u274c",
	error: "\u26a0\ufe0f"
};
function renderMarkdown(audit, most = MOST_ROWS$2) {
	const others = audit.changes.filter((change) => !needsALook(change));
	const markdown = `${[
		`## ${ICONS[audit.verdict]} mnm-gate audit: ${headline(audit)}`,
		caveats(audit).map(sentence).join("\n"),
		...changeBlocks("Changes to look at", audit.changes.filter(needsALook), most),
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
function changeBlocks(title, changes, most) {
	if (changes.length === 0) return [];
	const rows = changes.slice(-most).map((one) => {
		const { change, verdict, trust } = one;
		return [
			`${change.url === null ? require_cli_main.asCode(change.name) : linkTo(change.name, change.url)} ${require_cli_main.forMarkdown(require_cli_main.name(change.title))}`,
			VERDICT_WORDS[verdict],
			sentence(require_cli_main.listed(errorsOf(one), MOST_ERRORS$1)),
			trust ?? "",
			require_cli_main.forMarkdown(require_cli_main.name(change.author)),
			`${require_cli_main.forMarkdown(dayOf(change.date))}, ${routeOf(one)}`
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

// src/report/lines.ts
function printParagraphs(paragraphs, color) {
	const printed = ({ text, style }) => color && style ? node_util.styleText(style, require_cli_main.forLog(text), { validateStream: false }) : require_cli_main.forLog(text);
	return paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.map(printed).join("\n")}\n`).join("\n");
}
function moreLines(amount, singular, plural) {
	return amount > 0 ? [{
		text: `  ${require_cli_main.leftOut(require_cli_main.counted(amount, singular, plural))}`,
		style: "dim"
	}] : [];
}

// src/audit/report/text.ts
const MOST_ROWS$1 = 200;
const MOST_ERRORS = 5;
const WIDEST_COLUMN = 40;
const STYLES = {
	fail: "red",
	error: "red",
	waived: "yellow"
};
function renderText$1(audit, { color }) {
	const lead = [{
		text: `mnm-gate audit: ${headline(audit)}`,
		style: STYLES[audit.verdict] ?? "green"
	}, ...caveats(audit).map((caveat) => ({ text: require_cli_main.prose(caveat) }))];
	return printParagraphs([
		lead,
		changeLines(audit.changes),
		...tablesOf(audit).map(tableLines)
	], color);
}
function changeLines(changes) {
	const shown = (changes.length > MOST_ROWS$1 ? changes.filter(needsALook) : changes).slice(-200);
	const rows = aligned(shown.map((one) => {
		const { change, verdict, trust } = one;
		return [
			...[
				change.name,
				VERDICT_WORDS[verdict],
				dayOf(change.date),
				routeOf(one)
			],
			trust ?? "-",
			change.author,
			require_cli_main.name(change.title)
		];
	}));
	const lines = shown.flatMap((one, index) => {
		const errors = errorsOf(one);
		const said = errors.slice(0, MOST_ERRORS).map(require_cli_main.prose);
		if (errors.length > MOST_ERRORS) said.push(`and ${require_cli_main.counted(errors.length - MOST_ERRORS, "more error")}`);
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
		...moreLines(changes.length - shown.length, "more change")
	];
}
function tableLines({ title, headings, rows }) {
	const [heading = "", ...body] = aligned([headings, ...rows.slice(0, MOST_ROWS$1)]);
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
		...moreLines(rows.length - MOST_ROWS$1, "more row")
	];
}
function aligned(rows) {
	const widths = (rows[0] ?? []).map((_, column) => Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0))));
	return rows.map((cells) => `  ${cells.map((cell, column) => require_cli_main.prose(cell).padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}

// src/audit/report/formats.ts
const RENDERERS = {
	text: renderText$1,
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
			writeAtomically(file, content);
		} catch (error) {
			throw require_cli_main.refusal(`It cannot be written: ${require_cli_main.messageOf(error)}`, "Name a folder that you can write to.", { path: file });
		}
	}
}

// src/audit/details.ts
const LAST_SECOND = 0x3afff4417f;
async function judgeInDetail(gate, request) {
	const opened = [];
	const report = await gate.judge(request, { onOpen: (change) => opened.push(change) });
	const [change] = opened;
	if (!change) return { report };
	const own = change.span.commits.filter(({ parents }) => parents.length < 2);
	const agents = own.flatMap(coAuthorsOf).filter(({ address }) => change.policy.governs.committers.matches(address));
	const undone = undoneStrays(change, report);
	return {
		report: {
			...report,
			findings: withCommits(change, report),
			timeline: withPeople(change, report)
		},
		writer: commonest(own.map(({ author }) => author)),
		about: {
			agent: commonest(agents.map(({ name }) => name)),
			undone: undone.length > 0 ? undone : void 0
		}
	};
}
function timeOf(seconds) {
	return (/* @__PURE__ */ new Date(Math.min(seconds, LAST_SECOND) * 1e3)).toISOString().replace(".000", "");
}
function commonest(names) {
	return [...require_cli_main.groupBy(names.toReversed(), (name) => name)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
function withCommits({ commits, net }, { findings }) {
	if (findings.length === 0) return findings;
	const lastWriter = new Map(commits.flatMap(({ oid, writes }) => writes.map(({ path }) => [path, oid])));
	const work = [...net.values()].flatMap(({ path, kind }) => require_cli_main.isProduct(kind) ? path : []);
	return findings.map((finding) => {
		if (finding.rule === "contract-missing") return {
			...finding,
			paths: work
		};
		const commit = finding.commit ?? (finding.file === void 0 ? lastWriter.get(finding.path ?? "") : void 0);
		return {
			...finding,
			commit
		};
	});
}
function withPeople({ span, policy }, { timeline }) {
	const places = new Map(span.commits.map(({ oid }, index) => [oid, index]));
	const isWork = ({ parents, writes }) => parents.length < 2 || writes.length > 0;
	return timeline.map((phase, index) => {
		const commits = span.commits.slice(places.get(phase.firstCommit), places.get(timeline[index + 1]?.firstCommit));
		return {
			...phase,
			authors: require_cli_main.unique(commits.filter(isWork).map(({ author }) => author)),
			at: commits[0] && timeOf(commits[0].authoredAt),
			mayWrite: policy.roles.find(phase.role)?.remit
		};
	});
}
function undoneStrays({ commits, net, policy }, { contract }) {
	const written = commits.flatMap(({ writes }) => writes.filter(({ path, kind }) => require_cli_main.isProduct(kind) && !net.has(path)));
	const entries = contract?.allowlist ?? contract?.dodScope ?? [];
	if (written.length === 0 || entries.length === 0) return [];
	const scope = new require_cli_main.Matcher(entries.map((text) => require_cli_main.parsePattern(text)));
	const isStray = (path) => !scope.matches(path) && !policy.generated.matches(path) && !require_cli_main.isLockfile(path);
	return require_cli_main.unique(written.map(({ path }) => path)).filter(isStray);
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
var Node=class{value;next;constructor(e){this.value=e}},Queue=class{#e;#t;#i;constructor(){this.clear()}enqueue(e){const t=new Node(e);this.#e?(this.#t.next=t,this.#t=t):(this.#e=t,this.#t=t),this.#i++}dequeue(){const e=this.#e;if(e)return this.#e=this.#e.next,this.#i--,this.#e||(this.#t=void 0),e.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#i=0}get size(){return this.#i}*[Symbol.iterator](){let e=this.#e;for(;e;)yield e.value,e=e.next}*drain(){for(;this.#e;)yield this.dequeue()}};
// node_modules/p-limit/index.js
function pLimit(e){let l=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:l=!1}=e),validateConcurrency(e),typeof l!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const s=new Queue;let a=0;const f=()=>{a<e&&s.size>0&&(a++,s.dequeue().run())},p=()=>{a--,f()},b=async(t,n,o)=>{const r=(async()=>t(...o))();n(r);try{await r}catch{}p()},c=(t,n,o,r)=>{const i={reject:o};new Promise(u=>{i.run=u,s.enqueue(i)}).then(b.bind(void 0,t,n,r)),a<e&&f()},m=(t,...n)=>new Promise((o,r)=>{c(t,o,r,n)});return Object.defineProperties(m,{activeCount:{get:()=>a},pendingCount:{get:()=>s.size},clearQueue:{value(){if(!l){s.clear();return}const t=AbortSignal.abort().reason;for(;s.size>0;)s.dequeue().reject(t)}},concurrency:{get:()=>e,set(t){validateConcurrency(t),e=t,queueMicrotask(()=>{for(;a<e&&s.size>0;)f()})}},map:{async value(t,n){const o=[];try{Array.from(t,(r,i)=>{const u=m(n,r,i);return o.push(u),u})}catch(r){for(const i of o)i.catch(()=>{});throw r}return Promise.all(o)}}}),m}function validateConcurrency(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}
// src/engine/arrivals.ts
async function findArrivals(change, tasks, plans) {
	const commits = /* @__PURE__ */ new Map();
	for (const task of tasks.filter(({ fault }) => !fault)) commits.set(task, await change.askTasks((history) => firstCommitOf(history, task.place)));
	if (plans.length > 0) {
		const firsts = await (await Promise.resolve().then(() => require("./tasks-prose-survey.js"))).firstCommits(change);
		for (const plan of plans) commits.set(plan, firsts.get(plan.documents[0] ?? ""));
	}
	const input = require_cli_main.unique([...commits.values()].flatMap((oid) => oid ? `${oid}\n` : [])).join("");
	const stamps = input ? await change.repo.git.lines([
		"rev-list",
		"--no-walk",
		"--timestamp",
		"--stdin"
	], { input }) : [];
	const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line)]));
	return new Map([...commits].map(([task, oid]) => [task, times.get(oid)]));
}
function firstCommitOf(history, place) {
	const { timeline, tasks } = history;
	const { base, merged, isNewTask } = versionsOf$1(history, place);
	if (isNewTask || !base.dod) return tasks.change.commits.find(({ writes }) => writes.some(({ path }) => path === merged.dod?.path))?.oid;
	for (let time = 1;;) {
		const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
		if (!history.isSameTask(edit.before, edit.after)) return tasks.landings[edit.time - 1]?.oid;
		time = edit.time + 1;
	}
}

// src/engine/task-states.ts
async function surveyTasks(change, inspect) {
	const places = await change.askTasks((history) => {
		const all = candidates(history);
		history.timeline.expect(all.map((place) => history.timeline.filesAt(place, 1)));
		return all;
	});
	const tasks = [];
	for (const place of places.sort((a, b) => require_cli_main.byCodeUnit(a.folder, b.folder))) try {
		const { inForce } = await change.askTasks((history) => findInForce(history, place, { followsAmendments: true }));
		if (!inForce) continue;
		const { contract, delivered, finished } = inForce;
		const owed = require_cli_main.mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => finished || verifyOnly || delivered.includes(criterion.id) ? [] : criterion);
		tasks.push({
			task: contract.task,
			place,
			contract,
			finished,
			owed,
			detail: await inspect(place, contract)
		});
	} catch (error) {
		tasks.push({
			task: node_path.posix.basename(place.folder),
			place,
			fault: require_cli_main.asRefusal(error)
		});
	}
	return tasks;
}

// src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
	const change = await gate.open({
		base: tip,
		head: tip,
		policy: options.replay?.policy,
		relocation: options.relocation
	});
	const tasks = await surveyTasks(change, async (place, contract) => {
		const written = await change.askTasks(({ timeline }) => timeline.writtenSinceDod(place));
		return {
			vanished: await findVanished(change, contract, written),
			brokenAnchors: (await failuresAmong(change.repo, change.span.base, checksOf(contract))).map(({ path }) => path)
		};
	});
	const surveyed = await surveyPlans(change);
	const live = tasks.filter((one) => !one.fault && !one.finished);
	const arrivals = await findArrivals(change, live, surveyed.filter(({ inForce }) => !inForce.finished));
	const debtOf = (one) => {
		const arrival = arrivals.get(one);
		return {
			pending: one.owed.map(({ id }) => id),
			owed: one.owed.map(({ id, text }) => ({
				id,
				text
			})),
			since: arrival === void 0 ? void 0 : timeOf(arrival)
		};
	};
	const plans = surveyed.map((plan) => ({
		task: plan.inForce.contract.task,
		folder: plan.inForce.contract.folder,
		state: plan.inForce.finished ? "spent" : "pending",
		...debtOf(plan),
		vanished: [],
		brokenAnchors: [],
		fault: null
	}));
	return [...tasks.map((one) => {
		const named = {
			task: one.task,
			folder: one.place.folder
		};
		if (one.fault) return {
			...named,
			state: "unreadable",
			pending: [],
			vanished: [],
			brokenAnchors: [],
			fault: one.fault.toFinding()
		};
		return {
			...named,
			state: one.finished ? "spent" : "pending",
			...debtOf(one),
			...one.detail,
			fault: null
		};
	}), ...plans];
}
async function findVanished(change, contract, written) {
	const presence = new Presence(change, contract);
	const doomed = new require_cli_main.Matcher(contract.plan?.filesToDelete ?? []);
	const vanished = [];
	for (const { criterion, files } of require_cli_main.mapCriteria(contract)) for (const entry of files) {
		if (!(!entry.negated && !entry.alternatives.every(({ path }) => doomed.matches(path))) || await presence.has(entry)) continue;
		const matcher = new require_cli_main.Matcher([entry]);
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
		const { report, about } = await one.judge().catch((error) => ({ report: require_cli_main.errorReport(error) }));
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
	const { message, fix, location } = require_cli_main.asRefusal(error);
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
	const gate = new Gate(repo, { listsFiles: false });
	if (target.kind !== "range") return judgePart(gate, await resolveCommit(repo, await findDefaultBase(repo) ?? "HEAD"), [], options);
	const from = await resolveCommit(repo, target.from);
	const to = await resolveCommit(repo, target.to);
	const commits = (await describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
	if (commits.length === 0 && from !== to) {
		const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
		throw require_cli_main.refusal(message, `Write it as ${target.to}..${target.from}.`);
	}
	const pending = commits.map((commit, index) => pendingCommit(gate, commit, index, options));
	return judgePart(gate, to, pending, options);
}
function showsSquash({ subject, body, trailers, authorAddress, committerAddress }) {
	if (!NUMBERED.test(subject)) return subject.startsWith("Squashed commit of");
	return committerAddress !== authorAddress || /^\* /.test(body) || trailerValues(trailers, "Mnm-Role").length > 1;
}
function pendingCommit(gate, commit, key, options) {
	const { oid, parents, subject, body, committedAt, author } = commit;
	const [base] = parents;
	const isMerge = parents.length > 1;
	const isSquash = !isMerge && showsSquash(commit);
	const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
	const number = mergedPull ?? (isSquash ? NUMBERED.exec(subject)?.[1] : void 0);
	const statesOneRole = trailerValues(commit.trailers, "Mnm-Role").length === 1;
	const orderChecked = isMerge || !isSquash && !NUMBERED.test(subject) && statesOneRole;
	const info = {
		name: number === void 0 ? require_cli_main.shortOid(oid) : `#${number}`,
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
			if (gate.repo.shallowCommits().has(oid)) throw require_cli_main.refusal(`This shallow clone ends at ${require_cli_main.shortOid(oid)}.`, UNSHALLOW_FIX);
			return { report: {
				...require_cli_main.skippedReport("The first commit has no base."),
				head: oid
			} };
		}
		const known = {
			branch: mergedBranch(subject),
			context: { body },
			commitsLost: !orderChecked
		};
		const { replay, relocation } = options;
		const judged = await judgeInDetail(gate, {
			base,
			head: oid,
			policy: replay?.policy,
			relocation,
			...known
		});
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

// src/git/remote.ts
const ATTEMPTS = 3;
const WHOLE_FETCH_FACTOR = 30;
const DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
const ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
const QUIET_FETCH = [
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-recurse-submodules",
	"--no-auto-gc"
];
var AbsentFromRemote = class extends require_cli_main.Refusal {};
function accessTo({ url, token, timeoutMs }) {
	const header = `http.${url}.extraHeader`;
	const credentials = [
		[header, ""],
		[header, `Authorization: Basic ${basicCredentials(token)}`],
		["credential.helper", ""]
	];
	const settings = [
		["http.lowSpeedLimit", "1"],
		["http.lowSpeedTime", String(Math.ceil(timeoutMs / 1e3))],
		...token === void 0 ? [] : credentials
	];
	const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
	const env = {
		GIT_CONFIG_COUNT: String(inherited + settings.length),
		GIT_TRACE_REDACT: "1",
		GIT_ASKPASS: ""
	};
	settings.forEach(([key = "", value = ""], index) => {
		env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
		env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
	});
	return { env };
}
async function fetchFrom(git, remote, args, wanted) {
	const options = {
		input: `${wanted.join("\n")}\n`,
		timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR
	};
	for (let attempt = 1;; attempt++) {
		const { status, stderr } = await git.attempt([
			"fetch",
			...QUIET_FETCH,
			"--stdin",
			...args
		], options);
		if (status === 0) return;
		const message = `Fetching from ${remote.url} failed: ${require_cli_main.shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
		if (ABSENT.test(stderr)) throw new AbsentFromRemote("evidence-incomplete", message, "The branch or commit is gone. Run the check on the newest commit.");
		if (DENIED.test(stderr)) throw require_cli_main.refusal(message, "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.");
		if (attempt === ATTEMPTS) throw require_cli_main.refusal(message, "Run it again, or check the repository out first with fetch-depth: 0.");
		await (0, node_timers_promises.setTimeout)(attempt * 1e3);
	}
}
function redacted(text, token) {
	return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
	return Buffer.from(`x-access-token:${token}`).toString("base64");
}

// src/git/thin-clone.ts
const FIRST_DEPTH = 16;
const DEEPENING_FACTOR = 4;
const DEEPEST = 2 ** 24;
const SHA256_DIGITS = 64;
const BLOBLESS = ["--filter=blob:none", "origin"];
const PROMISOR = {
	"remote.origin.promisor": "true",
	"remote.origin.partialCloneFilter": "blob:none"
};
var ThinClone = class ThinClone {
	offline;
	remote;
	repo;
	#blobs = /* @__PURE__ */ new Map();
	#tips = /* @__PURE__ */ new Set();
	#depth = FIRST_DEPTH;
	#deepening;
	#lastFetch = Promise.resolve();
	#lastBlobs = Promise.resolve();
	constructor(offline, remote) {
		this.offline = offline;
		this.remote = remote;
		const { folder } = offline;
		const git = offline.with({ config: PROMISOR });
		this.repo = new Repository(git, {
			prefix: "",
			gitDir: folder,
			commonDir: folder,
			scratch: folder
		}, this);
	}
	static async create(remote, anyCommit, parent) {
		const folder = createTemporaryFolder(parent);
		const git = new Git(folder, accessTo(remote)).with({ env: { GIT_DIR: folder } });
		const hash = anyCommit?.length === SHA256_DIGITS ? "sha256" : "sha1";
		await git.output([
			"init",
			"--quiet",
			"--bare",
			"--template=",
			`--object-format=${hash}`
		]);
		node_fs.default.appendFileSync(node_path.default.join(folder, "config"), `[remote "origin"]\n\turl = ${JSON.stringify(remote.url)}\n`);
		return new ThinClone(git, remote);
	}
	async fetchTips(wanted) {
		const names = wanted.map((_, index) => `refs/mnm/${this.#tips.size}/${index}`);
		const refspecs = wanted.map((source, index) => `+${source}:${names[index] ?? ""}`);
		await this.#fetch([`--depth=${this.#depth}`], refspecs);
		const tips = await Promise.all(names.map((name) => resolveCommit(this.repo, name)));
		for (const tip of tips) this.#tips.add(tip);
		return tips;
	}
	async fetchAvailable(wanted) {
		try {
			return (await this.fetchTips(wanted)).map((tip, index) => [wanted[index] ?? tip, tip]);
		} catch (error) {
			if (!(error instanceof AbsentFromRemote)) throw error;
			if (wanted.length === 1) return [];
			const middle = Math.ceil(wanted.length / 2);
			return [...await this.fetchAvailable(wanted.slice(0, middle)), ...await this.fetchAvailable(wanted.slice(middle))];
		}
	}
	deepen() {
		this.#deepening ??= this.#fetchDeeper().finally(() => this.#deepening = void 0);
		return this.#deepening;
	}
	async fetchBlobs(oids) {
		const missing = [...new Set(oids)].filter((oid) => !this.#blobs.has(oid));
		if (missing.length > 0) {
			const git = this.repo.git.with({ config: { "fetch.negotiationAlgorithm": "noop" } });
			const fetching = this.#lastBlobs = this.#lastBlobs.then(() => this.#fetch([], missing, git));
			for (const oid of missing) this.#blobs.set(oid, fetching);
			fetching.catch(() => {
				for (const oid of missing) this.#blobs.delete(oid);
				if (this.#lastBlobs === fetching) this.#lastBlobs = Promise.resolve();
			});
		}
		await Promise.all(new Set(oids.flatMap((oid) => this.#blobs.get(oid) ?? [])));
	}
	async #fetchDeeper() {
		if (this.#depth >= DEEPEST) return false;
		this.#depth *= DEEPENING_FACTOR;
		await this.#fetch([`--depth=${this.#depth}`], [...this.#tips]);
		return true;
	}
	#fetch(options, wanted, git = this.repo.git) {
		const fetching = this.#lastFetch.then(() => fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
		this.#lastFetch = fetching.catch(() => void 0);
		return fetching;
	}
};

// src/github/api-error.ts
const FIXES = {
	denied: "Give a valid token with contents: read and pull-requests: read.",
	"not-found": "Check the name, and that the token may read this repository.",
	"rate-limited": "Run it again once the rate limit has reset.",
	failed: "Run it again."
};
var ApiError = class extends require_cli_main.Refusal {
	fault;
	constructor(fault, message, fix = FIXES[fault]) {
		super("evidence-incomplete", message, fix);
		this.fault = fault;
	}
	get isOutOfReach() {
		return this.fault === "denied" || this.fault === "not-found";
	}
};
async function ifInReach(request) {
	try {
		return await request;
	} catch (error) {
		if (error instanceof ApiError && error.isOutOfReach) return void 0;
		throw error;
	}
}

// src/github/pull-request.ts
const PULLS = "/repos/{owner}/{repo}/pulls";
const commitId = string().check(_regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const userSchema = nullish(object({
	login: string(),
	type: optional(string())
}));
const pullRequestSchema = object({
	number: int(),
	title: optional(string()),
	user: userSchema,
	body: nullish(string()),
	draft: optional(boolean()),
	labels: optional(array(object({ name: string() }))),
	head: object({
		sha: commitId,
		ref: optional(string()),
		repo: nullish(object({ full_name: optional(string()) }))
	}),
	base: object({
		sha: optional(commitId),
		ref: string(),
		repo: nullish(object({ default_branch: optional(string()) }))
	}),
	created_at: optional(string()),
	updated_at: optional(string()),
	merged_at: nullish(string()),
	merge_commit_sha: nullish(string())
});
function contextOf({ user, head, labels, body, draft }) {
	return {
		author: user?.login,
		branch: head.ref,
		labels: labels?.map(({ name }) => name),
		body,
		draft
	};
}
function getPullRequest(api, number) {
	return api.request(`GET ${PULLS}/{pull_number}`, { pull_number: number }, pullRequestSchema);
}
function listOpenPulls(api) {
	return api.list(`GET ${PULLS}`, { state: "open" }, pullRequestSchema);
}
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const eventSchema = require_cli_main.once(() => object({
	event: nullish(string()),
	created_at: string()
}));
async function lastRetargeted(api, number) {
	const retargetings = (await ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: number }, eventSchema())) ?? []).filter(({ event }) => RETARGETINGS.includes(event ?? ""));
	return Math.max(...retargetings.map(({ created_at: at }) => Date.parse(at)));
}

// src/github/branches.ts
const branchSchema = require_cli_main.once(() => object({
	commit: object({ sha: commitId }),
	protected: boolean()
}));
async function getBranch(api, name) {
	if (!api) return { name };
	const branch = await ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema()));
	return {
		name,
		tip: branch?.commit.sha,
		isProtected: branch?.protected
	};
}
async function getBaseBranch(api, name) {
	const branch = await getBranch(api, name);
	if (!api || !branch.isProtected) return branch;
	const rules = await ifInReach(api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch: name }, object({ type: string() })));
	return {
		...branch,
		requiresPullRequest: rules?.some(({ type }) => type === "pull_request")
	};
}
async function getDefaultBranch(api) {
	return (await api.request("GET /repos/{owner}/{repo}", {}, object({ default_branch: string() }))).default_branch;
}
function isGuarded(branch, trunk) {
	return branch.name === trunk.name || branch.requiresPullRequest === true;
}

// src/github/session.ts
async function fetchSignedOff(repo, remote, context = {}) {
	const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
	for (const commit of require_cli_main.unique(signOffs.map((one) => one.commit))) {
		if (await repo.findCommit(commit)) continue;
		const { accessTo, fetchFrom } = await Promise.resolve().then(() => require("./git-remote.js"));
		await (repo.upstream?.fetchTips([commit]) ?? fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit])).catch((error) => {
			if (!(error instanceof require_cli_main.Refusal)) throw error;
		});
	}
}
function refOf(wanted) {
	return typeof wanted === "string" ? wanted : `refs/heads/${wanted.name}`;
}

// src/git/merges.ts
async function withMergeWrites(repo, commits) {
	const merges = commits.filter(({ parents }) => parents.length > 1);
	if (merges.length === 0) return [...commits];
	const replays = await replay(repo, merges);
	const toMerges = replays.map(({ merge, merged }) => [merged, merge.oid]);
	const diffs = await diffPairs(repo, toMerges);
	const writing = replays.flatMap((one, index) => diffs[index]?.length ? {
		...one,
		diff: diffs[index]
	} : []);
	const lastPairs = writing.map(({ sides }) => [sides.at(-2) ?? "", sides.at(-1) ?? ""]);
	const forks = await mergeBasesOf(repo, lastPairs);
	const own = new Set(commits.map(({ oid }) => oid));
	const settled = new Map(merges.map((merge) => [merge, {
		writes: [],
		takenFromBase: []
	}]));
	for (const [index, one] of writing.entries()) {
		const { merge } = one;
		const onBase = merge.parents.filter((parent) => !own.has(parent));
		const isTaken = async (write) => await leavesAs(repo, onBase, write) && (write.newMode === require_cli_main.MODE.absent || !await leavesAs(repo, forks[index] ?? [], write));
		const writes = await atRealPaths(repo, one, one.diff);
		const taken = new Set(await require_cli_main.filterAsync(writes, isTaken));
		settled.set(merge, {
			writes: writes.filter((write) => !taken.has(write)),
			takenFromBase: [...taken]
		});
	}
	return commits.map((commit) => settled.has(commit) ? {
		...commit,
		...settled.get(commit)
	} : commit);
}
async function replay(repo, merges) {
	const replays = merges.map((merge) => ({
		merge,
		merged: merge.parents[0] ?? "",
		sides: []
	}));
	for (let next = 1, open = replays; open.length > 0; next++) {
		const pairs = open.map(({ merge, merged }) => [merged, merge.parents[next] ?? ""]);
		const results = await mergePairs(repo, pairs, "union");
		for (const [index, one] of open.entries()) {
			one.merged = results[index]?.tree ?? "";
			one.sides.push(...pairs[index] ?? []);
		}
		open = open.filter(({ merge }) => merge.parents.length > next + 1);
		const drafts = open.map(({ merged, sides }) => ({
			tree: merged,
			parents: sides.slice(-2),
			message: "Replay"
		}));
		const partial = await scratchCommits(repo, drafts);
		for (const [index, one] of open.entries()) one.merged = partial[index] ?? "";
	}
	return replays;
}
async function atRealPaths(repo, { merge, sides }, diff) {
	const writes = /* @__PURE__ */ new Map();
	for (const write of diff) {
		const path = realPath(write.path, sides);
		if (path === write.path || !await repo.fileAt(merge.oid, path)) writes.set(path, {
			...write,
			path
		});
	}
	return [...writes.values()];
}

// src/audit/merged-pull.ts
async function findHowMerged(repo, pull) {
	const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
	if (last === void 0) {
		const message = `The commit with which pull request ${pull.number} was merged is gone.`;
		throw require_cli_main.refusal(message, "Its base branch was rewritten or deleted. Judge it by hand.");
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
		await reachBetween(repo, base, last);
		const [, replayed] = await withMergeWrites(repo, [{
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
	await reachBetween(repo, last, head);
	const own = await describeCommits(repo, ["--no-merges", `${last}..${head}`]);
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
	await readDeepEnough(repo, isAbsent, Boolean);
	await reachBetween(repo, base, head);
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
	const read = () => describeCommits(repo, [
		"--first-parent",
		`-${Math.max(1, count)}`,
		tip
	]);
	return readDeepEnough(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}

// src/github/pushes.ts
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";
const pushSchema = object({
	after: string(),
	timestamp: string(),
	activity_type: string(),
	actor: userSchema
});
const knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
	return require_cli_main.remember(knownPushes, pull, async () => {
		const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
		if (repo === void 0 || pull.head.ref === void 0) return [];
		const isFirst = ({ activity_type: type, timestamp }) => type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
		const branch = {
			owner,
			repo,
			ref: `refs/heads/${pull.head.ref}`
		};
		const pushes = await ifInReach(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst)) ?? [];
		return pushes.slice(0, pushes.findIndex(isFirst) + 1 || void 0);
	});
}
async function doPushersMatter(repo, { base, policy = base, context }) {
	try {
		const { exempt, governs } = typeof policy === "string" ? await policyAt(repo, policy) : policy;
		const author = require_cli_main.loginKey(context?.author ?? "");
		return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
	} catch (error) {
		if (error instanceof require_cli_main.Refusal && error.rule !== "evidence-incomplete") return false;
		throw error;
	}
}
async function withPushers(api, pull, head, request) {
	const pushes = await listPushes(api, pull);
	const last = pushes.findIndex(({ after }) => after === head);
	const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
	const having = (pushers, ...notes) => ({
		...request,
		context: {
			...request.context,
			pushers: pushers && require_cli_main.unique(pushers)
		},
		notes: [...request.notes ?? [], ...notes]
	});
	if (last >= 0) return having(logins);
	if (pull.merged_at) return having(void 0, `${NOT_SHOWN}, so it is taken for its author's alone.`);
	return having([...logins, UNKNOWN_PUSHER], `${NOT_SHOWN}, so the pusher counts as neither exempt nor governed.`);
}

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201c([^\u201d]*)\u201d|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201c\u2018]/;
function readCommand(body) {
	const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
	const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
	const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
	if (!command) return misplacedCommand(lines);
	if (command.verb !== "waive" || command.reason !== "") return command;
	const isReply = later.some((line) => line.startsWith(">"));
	return {
		...command,
		reason: isReply ? "" : later.find((line) => !FENCE.test(line)) ?? ""
	};
}
function corrected({ verb, commit, paths, reason }, head) {
	const full = head.startsWith(commit) ? head : commitId.safeParse(commit).data;
	if (verb === void 0 || full === void 0) return void 0;
	if (verb === "waive") return `/mnm waive ${full} ${reason || "REASON"}`;
	return [
		"/mnm accept",
		full,
		...paths.map((path) => /^(?!--$)[\w.*/@-]+$/.test(path) ? path : `"${path.replace(/["\\]/g, "\\$&")}"`),
		...reason === "" ? [] : ["--", reason]
	].join(" ");
}
function readLine(line) {
	const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
	if (name === void 0) return void 0;
	const known = VERBS.find((one) => one === word.toLowerCase());
	const verb = known ?? VERBS.find((one) => one === require_cli_main.nearest(word, VERBS));
	const commit = commitIn(second);
	const tail = commit === "" ? `${second} ${rest}`.trim() : rest;
	const command = {
		verb,
		commit,
		...verb === "accept" ? readPaths(tail) : {
			paths: [],
			reason: tail.replace(/^(--|[\u2014\u2013])(\s+|$)/, "")
		}
	};
	if (name.toLowerCase() !== "/mnm" || !known) {
		const typed = require_cli_main.shortened(`${name} ${word}`.trim(), 40);
		return {
			...command,
			mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.`
		};
	}
	return commitId.safeParse(commit).success ? command : {
		...command,
		mistake: "it does not give the commit's full SHA."
	};
}
function commitIn(word) {
	const text = word.toLowerCase();
	return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}
function readPaths(text) {
	const paths = [];
	for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
		if (BEFORE_REASON.test(whole)) return {
			paths,
			reason: text.slice(index + whole.length).trim()
		};
		const path = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
		if (path === "" || OPENING_QUOTE.test(bare ?? "")) return {
			paths: [...paths, "PATH"],
			reason: "",
			mistake: "a quoted path is empty or its quote is not closed."
		};
		paths.push(path.replace(/^\.\/(?=.)/, ""));
	}
	return {
		paths,
		reason: ""
	};
}
function misplacedCommand(lines) {
	let isCode = false;
	for (const line of lines) {
		if (FENCE.test(line)) isCode = !isCode;
		const command = isCode ? void 0 : readLine(line);
		if (command?.verb) return {
			...command,
			mistake: "a command must be the comment's first line."
		};
	}
}

// src/github/comments.ts
const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
const commentSchema = object({
	id: number(),
	user: userSchema,
	body: nullish(string()),
	created_at: string(),
	updated_at: string(),
	performed_via_github_app: nullish(object({}))
});
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}

// src/github/write-access.ts
const NEEDS_PUSH = "Give a token of someone with push access: GitHub tells nobody else who may write.";
const knownAccess = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
	const answers = require_cli_main.remember(knownAccess, api, () => /* @__PURE__ */ new Map());
	return require_cli_main.remember(answers, login, async () => {
		try {
			const { permission } = await api.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username: login }, object({ permission: string() }));
			return [
				"admin",
				"maintain",
				"write"
			].includes(permission);
		} catch (error) {
			answers.delete(login);
			throw error instanceof ApiError && error.fault === "denied" ? new ApiError("denied", error.message, NEEDS_PUSH) : error;
		}
	});
}

// src/github/sign-offs.ts
const DECISIVE = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
const NOUNS = {
	accept: "acceptance",
	waive: "waiver"
};
const reviewSchema = object({
	user: userSchema,
	state: string(),
	commit_id: nullish(string()),
	submitted_at: nullish(string())
});
async function readSignOffs(api, pull, isBaseGuarded) {
	const given = {
		approvals: [],
		acceptances: [],
		waivers: []
	};
	const notes = [];
	const faults = [];
	const asFault = (error) => {
		if (!(error instanceof ApiError)) throw error;
		faults.push(error);
		return `${error.message}. ${error.fix}`;
	};
	const itemsOf = (listing, what) => {
		if (listing.status === "rejected") notes.push(`No ${what} counts, because the list could not be read: ${asFault(listing.reason)}`);
		return listing.status === "fulfilled" ? listing.value : [];
	};
	const objectionTo = async ({ login, type }) => type === "Bot" ? "they are a bot." : hasWriteAccess(api, login).then((canWrite) => canWrite ? void 0 : "they have no write access.", (error) => `their access could not be read: ${asFault(error)}`);
	let retargeted;
	const flawOfTime = (at, cure) => (retargeted ??= lastRetargeted(api, pull.number)).then((time) => Date.parse(at ?? "") <= time ? `the pull request has been given another base branch since. ${cure}` : void 0, (error) => `the pull request's events could not be read: ${asFault(error)}`);
	const flawOfReview = async (review) => {
		if (!review.commit_id) return "the commit that they approved is gone.";
		if (isBaseGuarded) return void 0;
		return doubtAboutCommit(api, pull, review).catch((error) => `the branch's pushes could not be read: ${asFault(error)}`);
	};
	const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
	for (const review of itemsOf(reviews, "approval")) {
		const { user, commit_id: commit, submitted_at: at } = review;
		if (!user) continue;
		const objection = await objectionTo(user) ?? await flawOfReview(review) ?? await flawOfTime(at, "Approve again.");
		if (objection !== void 0) notes.push(`The approval by ${user.login} does not count: ${objection}`);
		else given.approvals.push({
			login: user.login,
			commit: commit ?? "",
			at: at ?? void 0
		});
	}
	const refused = /* @__PURE__ */ new Map();
	for (const comment of itemsOf(comments, "acceptance or waiver")) {
		const { user, body, created_at: at } = comment;
		const command = readCommand(body);
		if (!user || !command || !isInTime(at, pull)) continue;
		const { verb, commit, paths, reason } = command;
		const { login } = user;
		const flaw = user.type === "Bot" ? void 0 : flawOfCommand(comment, command);
		const objection = flaw === void 0 ? await objectionTo(user) ?? await flawOfTime(at, "Post a new comment.") : withCure(flaw, command, pull);
		refused.delete(login);
		if (objection !== void 0) refused.set(login, `The ${verb ? NOUNS[verb] : "command"} by ${login} does not count: ${objection}`);
		else if (verb === "accept") given.acceptances.push({
			login,
			commit,
			paths,
			reason,
			at
		});
		else given.waivers.push({
			login,
			commit,
			reason,
			at
		});
	}
	return {
		given,
		notes: [...notes, ...refused.values()],
		faults
	};
}
function flawOfCommand(comment, { mistake }) {
	if (comment.created_at !== comment.updated_at) return "the comment was edited.";
	if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
	return mistake;
}
function withCure(flaw, command, { head }) {
	const line = corrected(command, head.sha);
	return `${flaw} Post a new comment${line === void 0 ? "." : `: ${line}`}`;
}
async function doubtAboutCommit(api, pull, review) {
	const arrival = (await listPushes(api, pull)).findLast(({ after }) => after === review.commit_id);
	if (!arrival && pull.merged_at) return void 0;
	if (!arrival) return "nobody guards the base branch, and GitHub does not show when the approved commit was pushed. Use /mnm accept.";
	if (Date.parse(arrival.timestamp) <= Date.parse(review.submitted_at ?? "")) return void 0;
	return "nobody guards the base branch, and GitHub moved the approval to a commit that was pushed after it. Approve again.";
}
async function listApprovals(api, pull) {
	const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
	const lastByUser = /* @__PURE__ */ new Map();
	for (const review of await api.list(route, { pull_number: pull.number }, reviewSchema)) {
		const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, pull);
		if (review.user && counts) lastByUser.set(review.user.login, review);
	}
	return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}
function isInTime(time, { merged_at: mergedAt }) {
	return !mergedAt || Date.parse(time ?? "") <= Date.parse(mergedAt);
}

// src/audit/pull-request.ts
function pendingPull(audit, pull, merged) {
	const known = merged instanceof require_cli_main.Refusal ? void 0 : merged;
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
		if (merged instanceof require_cli_main.Refusal) throw merged;
		const opened = await audit.inTurn(() => requestOf(audit, pull, merged));
		const request = await audit.inTurn(() => doPushersMatter(audit.gate.repo, opened)) ? await withinRateLimit(audit, () => withPushers(audit.api, pull, pull.head.sha, opened)) : opened;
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
			await fetchSignedOff(audit.gate.repo, audit.api.host, context);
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
		throw require_cli_main.refusal(message, "Run the audit again, or retarget the pull request.");
	}
	const policyThen = async (mergedAt) => {
		if (branch.name === trunk.name) return base;
		const read = () => describeCommits(repo, [
			"--first-parent",
			"-1",
			`--before=${mergedAt}`,
			trunk.tip
		]);
		const [then] = await readDeepEnough(repo, read, (found) => found.length === 0);
		return then?.oid ?? trunk.tip;
	};
	return {
		base,
		head,
		policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
		relocation: options.relocation,
		context: {
			...contextOf(pull),
			baseGuarded: isGuarded(branch, trunk)
		},
		commitsLost: merged?.commitsLost,
		notes: merged?.note === void 0 ? [] : [merged.note]
	};
}
async function withinRateLimit(audit, ask) {
	if (audit.rateLimit) throw audit.rateLimit;
	try {
		return await ask();
	} catch (error) {
		if (error instanceof ApiError && error.fault === "rate-limited") audit.rateLimit ??= error;
		throw error;
	}
}
async function signOffsOf(api, pull, { context }) {
	const signOffs = await readSignOffs(api, pull, context?.baseGuarded === true);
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
		const trunkName = pulls[0]?.base.repo?.default_branch ?? await getDefaultBranch(api);
		clone = await ThinClone.create(api.host, pulls[0]?.head.sha ?? (await getBranch(api, trunkName)).tip, temp);
		const branches = await fetchBranches(api, clone, trunkName, pulls);
		const audit = {
			api,
			gate: new Gate(clone.repo, { listsFiles: false }),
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
		if (error instanceof ApiError && error.fault === "rate-limited") return {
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
	if (target.kind === "pull") return [await getPullRequest(api, target.number)];
	if (target.kind === "open") return inOrder(await listOpenPulls(api));
	if (target.kind !== "since") return [];
	const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
	return inOrder((await api.list(`GET ${PULLS}`, {
		state: "closed",
		sort: "updated",
		direction: "desc"
	}, pullRequestSchema, ({ updated_at: updatedAt }) => isBefore(updatedAt))).filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
	return [...new Map(pulls.map((pull) => [pull.number, pull])).values()].sort((a, b) => require_cli_main.byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
async function fetchBranches(api, clone, trunkName, pulls) {
	const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
	for (const name of require_cli_main.unique(pulls.map(({ base }) => base.ref))) if (name !== trunkName) branches.set(name, await getBaseBranch(api, name));
	const wanted = pulls.flatMap((pull) => [pull.head.sha, (pull.merged_at ? pull.merge_commit_sha : void 0) ?? refOf({ name: pull.base.ref })]);
	const tips = new Map(await clone.fetchAvailable(require_cli_main.unique([refOf({ name: trunkName }), ...wanted])));
	for (const branch of branches.values()) branch.tip = tips.get(refOf(branch));
	const tip = branches.get(trunkName)?.tip;
	if (tip === void 0) throw require_cli_main.refusal(`The default branch ${trunkName} has no commits.`, "Push to it first.");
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
	for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(require_cli_main.asRefusal));
	const pending = pulls.map((pull) => pendingPull(audit, pull, merges.get(pull)));
	const throughPulls = /* @__PURE__ */ new Set([...merged.map(({ merge_commit_sha: commit }) => commit), ...[...merges.values()].flatMap((merge) => merge instanceof require_cli_main.Refusal ? [] : merge.landed)]);
	const pushes = window.flatMap((commit, index) => throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index));
	return inLandingOrder([...pending, ...pushes], window);
}
async function prefetchWrites(repo, heads, bases) {
	const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
	const input = `${[...heads, ...stops].join("\n")}\n`;
	const commits = await readLog(repo, ["--diff-merges=first-parent", "--stdin"], { input });
	await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(blobsOf$1)));
}
function directPush({ gate, options, api, inTurn }, commit, key) {
	const landed = pendingCommit(gate, commit, key, options);
	const url = `${api.host.webUrl}/commit/${commit.oid}`;
	Object.assign(landed.info, {
		name: require_cli_main.shortOid(commit.oid),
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
		const commits = await describeCommits(repo, ["--first-parent", tip]);
		return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
	};
	return readDeepEnough(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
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
	const text = await readTextFile(written.policy, "policyBytes", "policy-malformed");
	return {
		target,
		shard,
		replay: {
			policy: readPolicy(text, written.policy),
			digest: sha256(text)
		}
	};
}
function parseTarget({ pr, open, since, range }) {
	if ([
		pr,
		since,
		range,
		open ? "open" : void 0
	].filter((given) => given !== void 0).length > 1) throw require_cli_main.refusal("An audit has one target.", "Give one of pr, open, since and range.");
	if (pr !== void 0) {
		const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
		if (number === void 0) throw require_cli_main.refusal(`"${pr}" is not a pull request.`, "Give its number, or OWNER/REPO#NUMBER.");
		return {
			kind: "pull",
			number: Number(number),
			words: `pull request #${Number(number)}`
		};
	}
	if (range !== void 0) {
		const [from, to, ...rest] = range.split("..");
		if (!from || to === void 0 || to.startsWith(".") || rest.length > 0) throw require_cli_main.refusal(`"${range}" is not a range.`, "Write it as A..B, such as v1.0..main.");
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
	throw require_cli_main.refusal(`"${text}" is not a date.`, "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.");
}
function parseShard(text) {
	const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
	if (index < 1 || index > count) throw require_cli_main.refusal(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
	return {
		index,
		count
	};
}

// src/github/connect.ts
async function connect(host) {
	return new (await (Promise.resolve().then(() => require("./github-api.js")))).Api(host);
}

// src/library/pull-request.ts
function hostFromEnvironment(slug) {
	const { env } = process;
	return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}

// src/library/audit.ts
async function auditChanges(given, setting) {
	const written = {
		...given,
		C: given.C ?? ".",
		pr: given.pr?.toString()
	};
	const options = {
		...await readAuditOptions(written),
		...setting
	};
	const { kind } = options.target;
	const part = kind === "range" || kind === "contracts" && written.repo === void 0 ? await withRepository(Repository.open(written.C), (repo) => auditLocal(repo, {
		...options,
		relocation: relocationFrom(written, repo)
	})) : await auditOnGitHub(await connect(await findHost(written)), {
		...options,
		relocation: relocationFrom(written)
	});
	return conclude(part);
}
async function findHost({ pr, repo, C: folder }) {
	const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? process.env.GITHUB_REPOSITORY;
	if (named !== void 0) return hostFromEnvironment(named);
	const origin = (await new Git(folder).attempt([
		"remote",
		"get-url",
		"origin"
	])).stdout.trim();
	const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
	const host = slug === void 0 ? void 0 : hostFromEnvironment(slug);
	if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
	throw require_cli_main.refusal("The remote origin is not on GitHub.", "Name the repository with --repo OWNER/REPO, or use --range.");
}

// src/model/policy/context.ts
const approval = {
	login: string(),
	commit: string()
};
const contextSchema = closedObject({
	$schema: optional(string()),
	author: nullish(string()).check(describe$3("The login of the pull request's author.")),
	pushers: nullish(array(string())).check(describe$3("The logins of all who have pushed to it.")),
	coAuthors: nullish(array(string())).check(describe$3("The logins that count as its author too.")),
	branch: nullish(string()).check(describe$3("The name of its head branch.")),
	labels: nullish(array(string())),
	body: nullish(string()).check(describe$3("Its description, read for Mnm-Task and Mnm-Criteria lines.")),
	draft: nullish(boolean()),
	baseGuarded: nullish(boolean()).check(describe$3("False where anyone can push to the base branch.")),
	approvals: nullish(array(closedObject(approval))).check(describe$3("From people with write access.")),
	waivers: nullish(array(closedObject({
		...approval,
		reason: string()
	}))).check(describe$3("From people with write access.")),
	acceptances: nullish(array(closedObject({
		...approval,
		paths: nullish(array(string())),
		reason: nullish(string())
	}))).check(describe$3("From people with write access, oldest first."))
});
function readContext(text, path) {
	const source = {
		path,
		rule: "evidence-incomplete"
	};
	return validate(contextSchema, parseJson(text, source), source);
}

// src/library/change.ts
async function explainPath(path, options) {
	return {
		schema: 1,
		...await whyLocal(await changeOf(options), path, options.role)
	};
}
async function changeOf({ C: folder = ".", context, ...rest }) {
	const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
	return {
		...rest,
		folder,
		context: known
	};
}

// src/report/text.ts
const MOST_ROWS = 20;
const MOST_CRITERIA = 30;
const LONGEST_CRITERION = 80;
const LONGEST_ID = 40;
const SEVERITY_STYLES = {
	error: "red",
	warning: "yellow",
	notice: "cyan"
};
function renderText(report, { color }) {
	const offer = require_cli_main.acceptanceToOffer(report);
	const paragraphs = [
		verdictLines(report),
		...groupsOf(require_cli_main.openFindings(report), () => MOST_ROWS).map(groupLines),
		acceptedLines(report),
		criteriaLines(report),
		amendmentLines(report),
		noteLines(report),
		offer === void 0 ? [] : [{ text: offer.label }, {
			text: `  ${offer.line}`,
			style: "bold"
		}]
	];
	return printParagraphs(paragraphs, color);
}
function verdictLines(report) {
	const trust = report.trust === null ? void 0 : `Trust: ${report.trust}. ${require_cli_main.describeTrust(report)}`;
	const calmStyle = report.verdict === "pass" ? "green" : "yellow";
	return [{
		text: `mnm-gate: ${require_cli_main.headline(report)}`,
		style: require_cli_main.isBlocking(report) ? "red" : calmStyle
	}, ...[
		require_cli_main.explainVerdict(report),
		trust,
		require_cli_main.describeChange(report)
	].flatMap((text) => text ? [{ text }] : [])];
}
function groupLines(group) {
	const { rule, severity } = group;
	const total = group.total > 1 ? ` (${group.total})` : "";
	const lines = [{
		text: `${severity} ${rule}: ${require_cli_main.FINDING_KINDS[rule].summary}${total}`,
		style: SEVERITY_STYLES[severity]
	}];
	if (group.sharedMessage !== void 0) lines.push({ text: `  ${require_cli_main.prose(group.sharedMessage)}` });
	for (const { fix, command, problems } of group.remedies) {
		for (const [message, alike] of problems) {
			const places = alike.map(placeOf).filter((place) => place !== "");
			const rows = places.map((place) => ({ text: `    ${place}` }));
			if (group.sharedMessage !== void 0) lines.push(...rows);
			else if (places.length > 1) lines.push({ text: `  ${require_cli_main.prose(message)}` }, ...rows);
			else lines.push({ text: `  ${[...places, require_cli_main.prose(message)].join("  ")}` });
		}
		const { line, advice } = require_cli_main.partsOf({
			fix,
			command
		});
		lines.push({
			text: `  Fix: ${line ?? require_cli_main.prose(advice)}`,
			style: "bold"
		});
		if (line !== void 0) lines.push({ text: `       ${require_cli_main.prose(advice)}` });
	}
	return [
		...lines,
		...moreLines(group.findingsLeftOut, "more finding"),
		...entryLines(group)
	];
}
function acceptedLines(report) {
	const accepted = require_cli_main.acceptedFindings(report);
	return [
		...report.acceptances.slice(0, MOST_ROWS).map((one) => ({
			text: require_cli_main.describeAcceptance(one),
			style: "yellow"
		})),
		...accepted.slice(0, MOST_ROWS).map((finding) => ({ text: `  ${finding.rule}  ${placeOf(finding)}`.trimEnd() })),
		...moreLines(accepted.length - MOST_ROWS, "more accepted finding")
	];
}
function placeOf(finding) {
	const subject = require_cli_main.describeSubject(finding);
	return [require_cli_main.describeLocation(require_cli_main.placeOf(finding)), subject && `(${subject})`].filter(Boolean).join(" ");
}
function entryLines({ entries, entriesLeftOut }) {
	if (entries.length === 0) return [];
	const list = entries.map((entry) => require_cli_main.renderJson(entry).trimEnd()).join(", ");
	return [
		{ text: `  ${require_cli_main.ENTRIES_LABEL}` },
		{ text: `    [${list}]` },
		...moreLines(entriesLeftOut, "more entry", "more entries")
	];
}
function criteriaLines({ criteria, otherContracts }) {
	if (criteria.length === 0) return [];
	const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
		id: require_cli_main.shortened(otherContracts.length > 0 ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
		status: describeStatus(criterion),
		criterion
	}));
	const idWidth = Math.max(...rows.map(({ id }) => id.length));
	const statusWidth = Math.max(...rows.map(({ status }) => status.length));
	return [
		{ text: `Criteria. ${require_cli_main.CRITERIA_CAVEAT}` },
		...rows.map(({ id, status, criterion }) => {
			const summary = require_cli_main.shortened(require_cli_main.oneLine(criterion.text), LONGEST_CRITERION);
			const text = `  ${id.padEnd(idWidth)}  ${status.padEnd(statusWidth)}  ${summary}`;
			return needsAttention(criterion) ? {
				text,
				style: "bold"
			} : { text };
		}),
		...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
	];
}
function describeStatus(criterion) {
	const { status } = testsOf(criterion);
	return require_cli_main.STATUS_WORDS[criterion.status] + (status ? `, ${require_cli_main.TEST_WORDS[status]}` : "");
}
function amendmentLines(report) {
	const amendments = require_cli_main.amendmentsOf(report);
	const changeLines = (label, items) => items.length > 0 ? [{ text: `  ${label}: ${require_cli_main.listed(items.map(require_cli_main.name), MOST_ROWS)}` }] : [];
	return [...amendments.slice(0, MOST_ROWS).flatMap(({ path, added, removed }) => [
		{ text: `Amended: ${require_cli_main.name(path)}` },
		...changeLines("Added", added),
		...changeLines("Removed", removed)
	]), ...moreLines(amendments.length - MOST_ROWS, "more amendment")];
}
function noteLines({ notes }) {
	return [...notes.slice(0, MOST_ROWS).map((note) => ({ text: `Note: ${require_cli_main.prose(note)}` })), ...moreLines(notes.length - MOST_ROWS, "more note")];
}

// src/cli/demo.ts
const PATHS = require_cli_main.placeIn(require_cli_main.ROOT_FOLDER).paths;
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
const FIRST_CRITERION = { "src/reminders/due.ts": "export const isDue = (daysLate: number) => daysLate === 7;\n" };
const BASE_COMMITS = [{
	message: "Start billing",
	files: {
		"src/billing.ts": billing(0),
		"src/customers.ts": "export const customers = [];\n"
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
	story: "An agent skips a criterion, changes the late fee, and rewrites the plan to fit.",
	commits: [{
		message: "Send reminders\n\nMnm-Role: executor",
		files: {
			...FIRST_CRITERION,
			"src/billing.ts": billing(25)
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
	const folder = keep ? node_fs.default.mkdtempSync(node_path.default.join(node_os.default.tmpdir(), "mnm-gate-demo-")) : createTemporaryFolder();
	const git = new Git(folder, { env: DEMO_ENV });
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
		const report = await judgeLocal({
			folder,
			base: "main",
			head: branch
		});
		couldJudge &&= report.verdict !== "error";
		process.stdout.write(`# ${story}\n$ mnm-gate check --base main --head ${branch}\n`);
		process.stdout.write(`${renderText(report, require_cli_main.colorOption())}(exit ${require_cli_main.exitCodeOf(report)})\n\n`);
	}
	process.stdout.write(keep ? `The repository is in ${folder}\n` : "Run it with --keep to try things in this repository.\n");
	return couldJudge ? require_cli_main.EXIT.pass : require_cli_main.EXIT.error;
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
	throw require_cli_main.refusal(`"${task}" cannot name a task.`, "Use letters, digits, dots and dashes, as in invoice-reminders.");
}
function draftPathOf(task) {
	return `${DRAFTS_FOLDER}/${task}.md`;
}
function listDrafts(project) {
	return project.list(DRAFTS_FOLDER).flatMap((name) => name.endsWith(".md") ? `${DRAFTS_FOLDER}/${name}` : []);
}
function writeDraft(project, task) {
	requireTaskName(task);
	const path = draftPathOf(task);
	if (project.has(path)) throw require_cli_main.refusal("This draft exists, and was left as it is.", "Edit it, or choose another name.", { path });
	project.write(path, template(task));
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

// src/agents/planning/other-tools.ts
const HOW_PLANS_END = "A planning tool's plan ends when its steps are ticked, or when the tool archives it.";
async function refuseToEditPlan(change) {
	const prose = await findProse(change, STANCES.question);
	if (prose?.absence) throw require_cli_main.refusal(prose.absence.message, prose.absence.fix);
	const contract = prose?.inForce[0]?.contract;
	if (!contract?.prose) return;
	throw require_cli_main.refusal(`${contract.task} is planned with ${contract.prose.source}, whose files mnm-gate does not write.`, `Edit the plan, and name each further path in the step that writes it. Once work has begun, that counts with an approval from ${require_cli_main.describeApprovers(change.policy)}.`, { path: contract.planPath });
}
async function refuseNamesOfPlans(change, names, fix) {
	for (const { source, inForce } of names.length > 0 ? await surveyPlans(change) : []) {
		const { task, planPath } = inForce.contract;
		if (names.some((name) => require_cli_main.isSameName(name, task))) throw require_cli_main.refusal(`${task} is planned with ${source}, so nothing was changed.`, fix, { path: planPath });
	}
}
async function warnOfHidingPlans(change) {
	if (change.policy.source.file.plans) return [];
	const names = [...new Set((await surveyPlans(change)).map(({ source }) => source))].join(", ");
	if (names === "") return [];
	return [`Warning: once the base has ${require_cli_main.ROOT_FOLDER}/, plans of ${names} are read only if ${require_cli_main.POLICY_PATH} says plans: [${names}]`];
}

// src/agents/planning/frozen-task.ts
const HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";
async function readFrozenTask(change) {
	const { repo, request, policy, askTasks } = change;
	const [draft] = request.task === void 0 ? listDrafts(new ProjectFiles(repo)) : [];
	if (draft === void 0) await refuseToEditPlan(change);
	return askTasks((history) => {
		const { reader, head } = history.tasks;
		const place = placeAtHand(history, HOW_TO_FREEZE);
		if (draft !== void 0 && require_cli_main.unlessRefused(() => findInForce(history, place))?.inForce?.finished) throw require_cli_main.refusal("This is still a draft, and every frozen task is finished.", "Run mnm-gate freeze first or, to go on with a finished task, name it with --task.", { path: draft });
		const { dod, anchors } = filesIn(head, place);
		const contract = reader.contract({
			place,
			dod,
			anchors
		}, policy);
		if (!dod || !contract) throw require_cli_main.refusal(noDodAt(place.paths.dod).message, HOW_TO_FREEZE);
		if (contract.anchors.some(({ path, sha }) => path === dod.path && !contract.dodHashes.includes(sha))) {
			const fix = `Restore it, or freeze it again: mnm-gate freeze ${dod.path}`;
			throw new require_cli_main.Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path: dod.path });
		}
		return contract;
	});
}
function lastRejectionFile({ places }, { dodHashes }) {
	return statePath(places.gitDir, `rejection-${dodHashes[0] ?? ""}.txt`);
}

// src/agents/planning/anchor.ts
async function anchorFiles(change, given) {
	const { repo, span, policy } = change;
	const contract = await readFrozenTask(change);
	const paths = [];
	for (const path of given.map((written) => requireInside(written, repo))) {
		const files = await repo.listFiles(span.head, path);
		if (files.length === 0) throw require_cli_main.refusal("There is no such file, or git ignores it.", "Check the path.", { path });
		paths.push(...files);
	}
	require_cli_main.enforceLimit("patterns", paths.length);
	const anchors = [];
	for (const path of require_cli_main.unique(paths)) {
		const entry = await repo.entryAt(span.head, path);
		if (path === contract.anchorsPath) throw require_cli_main.refusal("The anchors file cannot hold its own hash.", "Leave it out.", { path });
		if (!entry || !require_cli_main.isRegularFile(entry.mode)) throw require_cli_main.refusal("This is a symlink or a submodule.", "Anchor the file itself.", { path });
		require_cli_main.enforceLimit("anchoredBytes", await repo.blobSize(entry.oid), { path });
		const key = path === contract.planPath ? "plan" : policy.tests.matches(path) ? "tests" : "recipes";
		anchors.push({
			key,
			path,
			sha: sha256(await repo.readBlob(entry.oid))
		});
	}
	const project = new ProjectFiles(repo);
	const file = contract.anchorsPath;
	project.write(file, withAnchors(project.text(file), file, anchors));
	return {
		file,
		anchors
	};
}
function withAnchors(existing, file, anchors) {
	let text = existing ?? "{}\n";
	const { entries } = readAnchors(text, file);
	for (const { key, path, sha } of anchors) {
		const known = entries.filter((entry) => entry.path === path.normalize("NFC"));
		for (const { keys } of known) text = withValue(text, [...keys, "sha"], sha);
		if (known.some(({ keys }) => key !== "tests" || keys[0] === key)) continue;
		text = withValue(text, placeFor(key, parse(text)[key], file), {
			path,
			sha
		});
	}
	return text;
}
function placeFor(key, current, file) {
	if (key === "dod" || key === "plan") return [key];
	if (current === void 0 || Array.isArray(current)) return [key, -1];
	throw new require_cli_main.Refusal("contract-malformed", `${key} is not a list.`, `Write it as "${key}": [].`, { path: file });
}

// src/agents/planning/accept-plan.ts
const MOST_FAULTS = 30;
async function acceptPlan(change, readReply, source) {
	const contract = await readFrozenTask(change);
	const lastRejection = lastRejectionFile(change.repo, contract);
	const reject = (faults) => {
		const rejection = `MALFORMED_RETURN: the plan was not saved. Correct this and reply with the whole plan.\n${describe$1(faults)}`;
		writeAtomically(lastRejection, rejection);
		return { rejection };
	};
	let json;
	let plan;
	try {
		json = planInReply(await readReply(), source);
		plan = readPlan(json, source);
	} catch (error) {
		if (error instanceof require_cli_main.Refusal && error.rule !== "evidence-incomplete") return reject([error.toFinding()]);
		throw error;
	}
	const findings = await checkPlan(change, {
		...contract,
		plan
	}, plan);
	const errors = findings.filter(({ severity }) => severity === "error");
	if (errors.length > 0) return reject(errors);
	const { planPath: path, anchorsPath } = contract;
	const project = new ProjectFiles(change.repo);
	const text = `${JSON.stringify(parseJson(json, {
		path: source,
		rule: "contract-malformed"
	}).value, null, 2)}\n`;
	const sha = sha256(text);
	const anchors = withAnchors(project.text(anchorsPath), anchorsPath, [{
		key: "plan",
		path,
		sha
	}]);
	project.write(path, text);
	project.write(anchorsPath, anchors);
	node_fs.default.rmSync(lastRejection, { force: true });
	return {
		path,
		sha,
		warnings: describe$1(findings)
	};
}
async function checkPlan(change, contract, plan) {
	const apply = async (rules, judged) => {
		const trust = "sequenced";
		const inForce = [{
			...NEW_TASK,
			contract: judged,
			trust,
			frozenTrust: trust,
			approvedBy: [],
			outgrown: []
		}];
		const resolution = {
			...NO_TASK,
			planOnly: true,
			inForce,
			amendments: [],
			newUnlocks: /* @__PURE__ */ new Map(),
			notes: []
		};
		return (await applyRules(rules, change, factsOf(change, resolution))).findings;
	};
	const findings = await apply([
		require_cli_main.criterionUnmapped,
		require_cli_main.criterionUnknown,
		require_cli_main.planInconsistent,
		require_cli_main.scopeTooBroad
	], contract);
	const owed = require_cli_main.mapCriteria(contract).filter(({ files, verifyOnly }) => !verifyOnly && files.length > 0);
	const filesToTouch = owed.flatMap(({ files }) => files);
	const unwritable = new Set((await apply([require_cli_main.planInconsistent], {
		...contract,
		plan: {
			...plan,
			filesToTouch
		}
	})).map(({ path }) => path));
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
	const lines = findings.slice(0, MOST_FAULTS).map((finding) => `- ${require_cli_main.describeLocation(require_cli_main.placeOf(finding)) ?? "reply"}: ${finding.message} ${finding.fix}`);
	return asLines(findings.length > MOST_FAULTS ? [...lines, `- And ${findings.length - MOST_FAULTS} more.`] : lines);
}
function planInReply(reply, source) {
	const text = reply.replace(/\r\n?/g, "\n");
	const fences = blockTokens(text).filter(({ type, content }) => type === "fence" && /^\s*(\{|\/[/*])/.test(content));
	const [fence, second] = fences.length > 1 ? fences.filter(({ content }) => content.includes("acceptance_slice_map")) : fences;
	if (second) {
		const location = {
			path: source,
			line: (second.map?.[0] ?? 0) + 1
		};
		throw new require_cli_main.Refusal("contract-malformed", "The reply holds more than one plan.", "Reply with exactly one.", location);
	}
	if (fence) return "\n".repeat((fence.map?.[0] ?? 0) + 1) + fence.content;
	const start = text.search(/\{\s*["/]/);
	if (start < 0) throw new require_cli_main.Refusal("contract-malformed", "The reply holds no JSON object.", "Reply with one JSON object that has files_to_touch, write_scope_allowlist and acceptance_slice_map.", {
		path: source,
		line: 1
	});
	const end = text.lastIndexOf("}");
	return text.slice(0, start).replace(/[^\n]/g, "") + text.slice(start, end > start ? end + 1 : void 0);
}

// src/sources/dod/write.ts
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
		const text = normalise(given).replace(/\s+/g, " ").trim();
		const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
		const code = `${fence} ${text} ${fence}`;
		const form = (text === "" || isPlaceholder(text) ? [] : [
			text,
			`\u2014 ${text}`,
			code
		]).find((one) => {
			const dod = require_cli_main.unlessRefused(() => readDod(head + bullet(one), path));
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
		throw require_cli_main.refusal(`${quoted(given)} cannot be a criterion.`, "Write a sentence on a result that can be checked.");
	}).join(""), path, scope);
}
function withScopeEntries(text, path, entries, headings) {
	const [first, ...others] = entries;
	if (first === void 0) return text;
	const before = readDod(text, path, headings);
	const wanted = meaningOf(before, entries);
	const isRight = (candidate) => (0, node_util.isDeepStrictEqual)(require_cli_main.unlessRefused(() => meaningOf(readDod(candidate, path, headings))), wanted);
	const eol = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
	const neighbour = before.scope.findLast(({ negated }) => !negated);
	const found = [...[...neighbour ? beside(neighbour, text, entries, eol) : [], inNewSection(text, entries, eol)], ...inFrontMatter(text, entries, eol)].find(isRight);
	if (found !== void 0) return found;
	if (others.length > 0) return withScopeEntries(withScopeEntries(text, path, [first], headings), path, others, headings);
	throw require_cli_main.refusal(`${quoted(first)} cannot be added so that the rest of the DoD keeps its meaning.`, "Write ? in place of each unusual character, or edit the write scope by hand.", { path });
}
function meaningOf({ task, title, tier, criteria, scope, deny, generated }, more = []) {
	const lists = [
		[...require_cli_main.textsOf(scope), ...more],
		require_cli_main.textsOf(deny),
		require_cli_main.textsOf(generated)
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
	return commits.some(({ oid, writes }) => oid !== void 0 && writes.some(({ kind }) => kind === "product"));
}
async function warnOfDefaultBranch(change, name, commits) {
	const { repo, request } = change;
	const base = await findDefaultBase(repo);
	const current = request.branch;
	if (base === void 0 || current === void 0 || current !== await branchOf(repo, base)) return [];
	const moveBack = commits ? ` && git branch --force ${current} ${request.head.slice(0, 12)}` : "";
	return [`Warning: this is the default branch, ${current}. A pull request needs a branch of its own:`, `  git switch --create ${name}${moveBack}`];
}

// src/agents/planning/save.ts
async function requireCommitted(repo, paths) {
	const tops = require_cli_main.unique(paths.map((file) => file.split("/", 1).join()));
	const status = await new Git(requireWorkTree(repo)).output([
		"status",
		...[
			"--porcelain",
			"-z",
			"--no-renames",
			"--untracked-files=all",
			"--ignored"
		],
		"--",
		...tops
	]);
	const dirty = new Set(status.split("\0").map((entry) => entry.slice(3)));
	const file = paths.find((one) => dirty.has(one));
	if (file === void 0) return;
	throw require_cli_main.refusal("This file has an uncommitted change, so nothing was written.", "Commit it or undo it, then run this again.", { path: file });
}
async function saveEdits(repo, edits, message) {
	const project = new ProjectFiles(repo);
	const paths = [...edits.keys()];
	const open = message === void 0 ? void 0 : await findOpenOperation(repo);
	if (open) throw require_cli_main.refusal(`A ${open.name} is unfinished, so nothing was written or committed.`, "Finish or abort it (git status says how) and run this again, or leave out --commit.");
	const link = require_cli_main.unique(paths.flatMap(foldersAbove)).find((folder) => project.isLink(folder));
	if (link !== void 0) throw require_cli_main.refusal("git does not look behind this symlink.", "Replace it with a folder.", { path: link });
	const lines = [...edits].map(([file, content]) => {
		return `${content === null ? "removed" : project.has(file) ? "changed" : "created"}  ${file}`;
	});
	const readHead = async () => (await new Git(project.root).attempt([
		"rev-parse",
		"--quiet",
		"--verify",
		"HEAD"
	])).stdout.trim();
	const head = await readHead();
	const restore = backUp(project, paths, node_path.default.join(repo.places.scratch, "backup"));
	process.prependListener("exit", restore);
	try {
		for (const [file, content] of edits) if (content === null) project.remove(file);
		else project.write(file, content);
		if (message !== void 0) {
			const commit = await commitPaths(repo, head || void 0, paths, message);
			return [...lines, `Committed as ${commit.slice(0, 7)}, in the planner's role.`];
		}
	} catch (error) {
		if (await readHead() !== head) {
			const fix = `Mend that, then bring the index up to date: git reset -- ${paths.join(" ")}`;
			throw require_cli_main.refusal(`The commit was made, and then: ${require_cli_main.messageOf(error)}`, fix);
		}
		restore();
		const fix = error instanceof require_cli_main.Refusal ? error.fix : "Mend that, then run this again.";
		throw require_cli_main.refusal(`Nothing was changed. ${require_cli_main.messageOf(error)}`, fix);
	} finally {
		process.off("exit", restore);
	}
	const written = paths.filter((file) => edits.get(file) !== null);
	const ignored = await require_cli_main.filterAsync(written, (file) => isIgnored(repo.git, file));
	return ignored.length === 0 ? lines : [...lines, `Warning: git ignores ${require_cli_main.listed(ignored)}. Use git add --force.`];
}
function foldersAbove(file) {
	const names = file.split("/").slice(0, -1);
	return names.map((_, index) => names.slice(0, index + 1).join("/"));
}
function backUp(project, paths, folder) {
	const copy = (from, to) => node_fs.default.cpSync(from, to, { verbatimSymlinks: true });
	const existing = new Set(paths.filter((file) => project.has(file)));
	for (const file of existing) copy(project.locate(file), node_path.default.join(folder, file));
	return () => {
		for (const file of paths) if (existing.has(file)) copy(node_path.default.join(folder, file), project.locate(file));
		else if (project.has(file)) project.remove(file);
	};
}

// src/agents/planning/typed-patterns.ts
function typedPatterns({ repo, net }, typed) {
	require_cli_main.enforceLimit("patterns", typed.length);
	const project = new ProjectFiles(repo);
	const { prefix } = repo.places;
	const isChanged = (path) => net.has(path) || path.endsWith("/") && [...net.keys()].some((changed) => changed.startsWith(path));
	const texts = typed.map((given) => {
		require_cli_main.enforceLimit("patternLength", given.length);
		const [, sign = "", body = ""] = /^(!?)(.*)$/s.exec(given.trim()) ?? [];
		if (body === "") throw require_cli_main.refusal("--allow was given an empty pattern.", "Give a path, a folder or a glob.");
		const here = requireInside(body, repo);
		if (prefix !== "" && !net.has(here) && !project.has(here) && isChanged(body)) return sign + body;
		if (here === ".") return `${sign}**`;
		const path = /[\\/]$/.test(body) || project.has(here) && node_fs.default.lstatSync(project.locate(here)).isDirectory() ? `${here}/` : here;
		return sign + (path.startsWith(prefix) ? require_cli_main.entryFor(prefix) + path.slice(prefix.length) : path);
	});
	return require_cli_main.unique(texts).map((text) => require_cli_main.parsePattern(text));
}
function samplesOf({ alternatives }) {
	return alternatives.flatMap(({ path, wild, folder }) => {
		if (!wild && !folder) return path;
		const glob = (folder ? `${path}/**` : path).replace(/\*\*$/, "**/*");
		return [0, 12].map((size) => glob.replaceAll("**/", "\u00a4/".repeat(size)).replaceAll("*", "\u00a4".repeat(size + 1)).replaceAll("?", "\u00a4"));
	});
}

// src/agents/planning/amend.ts
async function amendTask(change, options) {
	const { repo, policy } = change;
	await refuseToEditPlan(change);
	const { contract, files, isOnBase } = await change.askTasks(findContract);
	if (options.commit) await requireCommitted(repo, files);
	const { dod, plan, task } = contract;
	const patterns = typedPatterns(change, options.allow);
	const scope = new require_cli_main.WriteScope(contract, policy, [...change.net.keys()]);
	for (const pattern of patterns) refuseIfBarred(pattern, scope);
	const criterion = options.for === void 0 ? void 0 : requireCriterion(contract, options.for);
	const isLocked = (pattern) => [...require_cli_main.exactPaths([pattern]).keys()].some((path) => policy.protected.matches(path) && !scope.names(path));
	const isAllowed = (pattern) => !isLocked(pattern) && samplesOf(pattern).every((path) => require_cli_main.isGrant(scope.groundFor(path, false)));
	const lacking = patterns.filter((pattern) => !isAllowed(pattern));
	const missingFrom = (list, isAllowlist) => require_cli_main.textsOf(lacking.filter((pattern) => !covers(list, pattern) || isAllowlist && isLocked(pattern)));
	const project = new ProjectFiles(repo);
	const edits = /* @__PURE__ */ new Map();
	const edit = (path, rewrite) => {
		const bytes = project.rewritten(path, path === dod.path ? "dodBytes" : "jsonBytes", rewrite);
		if (bytes) edits.set(path, bytes);
	};
	if (require_cli_main.listsPaths(dod.scope) || !plan) edit(dod.path, (text) => withScopeEntries(text, dod.path, missingFrom(dod.scope, !plan), policy.headings));
	if (plan) edit(plan.path, (text) => {
		const wider = withAppended(text, ["write_scope_allowlist"], missingFrom(plan.allowlist, true));
		const mapped = criterion === void 0 ? wider : withMapped(change, wider, plan, criterion, patterns);
		readPlan(mapped, plan.path);
		return mapped;
	});
	const known = patterns.filter(isAllowed).map(({ text }) => `${text} is already allowed in the task ${task}.`);
	if (edits.size === 0) return [...known, "Nothing was changed."];
	const hashes = [...edits].flatMap(([path, bytes]) => contract.anchors.some((anchor) => anchor.path === path.normalize("NFC")) ? {
		key: path === dod.path ? "dod" : "plan",
		path,
		sha: sha256(bytes)
	} : []);
	if (hashes.length > 0) edit(contract.anchorsPath, (text) => withAnchors(text, contract.anchorsPath, hashes));
	const message = `Widen ${task.replace(/\s+/g, " ")}\n\nMnm-Role: planner\n`;
	const needsApproval = policy.minTrust !== "declared" && (isOnBase || holdsCommittedWork(change));
	const steps = [...options.commit ? [] : ["commit these files alone, with the last line \"Mnm-Role: planner\""], needsApproval ? `push, and ask ${require_cli_main.describeApprovers(policy)} for an approving review: a widening counts once it is approved or merged` : "do the work, and run mnm-gate check"];
	return [
		...await saveEdits(repo, edits, options.commit ? message : void 0),
		...known,
		...lacking.length > 0 ? [`Added to the task ${task}: ${require_cli_main.textsOf(lacking).join(", ")}`] : [],
		...criterion !== void 0 && !plan ? ["--for was not needed: with no plan, no criterion has files."] : [],
		`Next: ${steps.join(". Then ")}.`
	];
}
function findContract(history) {
	const { reader, change } = history.tasks;
	const choice = chooseTask(history);
	if ("absence" in choice) throw require_cli_main.refusal(choice.absence.message, choice.absence.fix);
	const { latest, head, base, isNewTask } = withoutLeftovers(history, versionsOf$1(history, choice.place));
	const behind = require_cli_main.PARTS.find((part) => latest[part] && !require_cli_main.isSameVersion(latest[part], head[part]));
	if (behind) {
		const fix = `Run git merge ${change.span.base.slice(0, 12)}, then this again.`;
		throw require_cli_main.refusal("The base branch has a version of this file that this branch lacks.", fix, latest[behind]);
	}
	const contract = reader.contract(latest, change.policy);
	if (!contract) {
		const { message, fix } = noDodAt(choice.place.paths.dod);
		throw require_cli_main.refusal(message, fix);
	}
	if (contract.needsPlan && !contract.plan && !require_cli_main.listsPaths(contract.dod.scope)) throw require_cli_main.refusal("There is no plan to widen, and the DoD lists no path.", "Plan from mnm-gate brief, and save the plan with mnm-gate plan accept.", { path: contract.planPath });
	return {
		contract,
		files: [
			latest.dod,
			latest.plan,
			latest.anchors
		].flatMap((file) => file?.path ?? []),
		isOnBase: base.dod !== void 0 && !isNewTask
	};
}
function covers(list, pattern) {
	const matcher = new require_cli_main.Matcher(list);
	return samplesOf(pattern).every((path) => matcher.matches(path));
}
function refuseIfBarred(pattern, { contract: { dod, plan } }) {
	if (pattern.negated) throw require_cli_main.refusal(`${pattern.text} would narrow the scope.`, "Edit the contract by hand for that.");
	const exclusions = [...dod.scope, ...plan?.allowlist ?? []].filter(({ negated }) => negated);
	const bar = [...dod.deny, ...exclusions].find((entry) => pattern.alternatives.some((one) => covers([{
		...entry,
		negated: false
	}], {
		...pattern,
		alternatives: [one]
	})));
	if (!bar) return;
	throw require_cli_main.refusal(`${pattern.text} is denied by ${bar.text}, so nothing was written.`, "Leave that path alone, or remove the entry by hand and have the amendment approved.", bar);
}
function requireCriterion({ dod }, given) {
	const found = require_cli_main.criterionFinder(dod.criteria)(given);
	if (found) return found.id;
	const ids = dod.criteria.map(({ id }) => id);
	const fix = `${require_cli_main.didYouMean(given, ids)}Give --for one of: ${require_cli_main.listed(ids, 10)}.`;
	throw require_cli_main.refusal(`There is no criterion ${given}.`, fix, { path: dod.path });
}
function withMapped({ net }, text, plan, id, patterns) {
	const mapping = plan.mappings.find((one) => require_cli_main.criterionFinder([{ id }])(one.id));
	const added = require_cli_main.textsOf(patterns.filter((pattern) => !covers(mapping?.files ?? [], pattern)));
	const deleted = added.filter((path) => net.get(path)?.newMode === require_cli_main.MODE.absent);
	const mapped = withAppended(text, ["acceptance_slice_map", mapping?.id ?? id], added);
	return withAppended(mapped, ["files_to_delete"], deleted);
}

// src/engine/json-schemas.ts
const SCHEMAS = {
	plan: planSchema,
	policy: policySchema,
	context: contextSchema,
	report: reportSchema
};
const SCHEMA_NAMES = Object.keys(SCHEMAS);
function jsonSchemaOf(name) {
	return {
		title: `mnm-gate ${name}`,
		...toJSONSchema(SCHEMAS[name], {
			target: "draft-7",
			io: "input"
		})
	};
}

// src/agents/planning/stack.ts
const scriptsSchema = object({ scripts: object({ test: string() }) });
const NODE_RUNNERS$1 = {
	"pnpm-lock.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun run"
};
const gradle = (_, project) => ["JVM, Gradle", project.has("gradlew") ? "./gradlew test" : "gradle test"];
const python = (text, project) => ["Python", (text.includes("pytest") || project.has("pytest.ini")) && "pytest"];
const READERS = {
	"package.json": (text, project) => {
		const runner = Object.entries(NODE_RUNNERS$1).find(([lockfile]) => project.has(lockfile))?.[1] ?? "npm";
		const script = testScriptIn(text);
		const hasTests = script !== void 0 && !script.includes("no test specified");
		return [project.has("tsconfig.json") ? "Node.js, TypeScript" : "Node.js", hasTests && `${runner} test (${script})`];
	},
	"pyproject.toml": python,
	"requirements.txt": python,
	"Cargo.toml": () => ["Rust", "cargo test"],
	"go.mod": () => ["Go", "go test ./..."],
	Gemfile: (text) => ["Ruby", text.includes("rspec") && "bundle exec rspec"],
	"composer.json": (text) => ["PHP", testScriptIn(text) !== void 0 && "composer test"],
	"mix.exs": () => ["Elixir", "mix test"],
	"pom.xml": () => ["JVM, Maven", "mvn test"],
	"build.gradle": gradle,
	"build.gradle.kts": gradle,
	Makefile: (text) => ["Make", /^test\s*:/m.test(text) && "make test"]
};
function readStack(project) {
	return Object.entries(READERS).flatMap(([manifest, read]) => {
		const text = project.text(manifest);
		if (text === void 0) return [];
		const [name, testCommand] = read(text, project);
		return {
			name,
			manifest,
			testCommand: typeof testCommand === "string" ? testCommand : null
		};
	});
}
function testScriptIn(text) {
	return scriptsSchema.safeParse(parse(text)).data?.scripts.test;
}

// src/agents/planning/brief.ts
async function writeBrief(change) {
	const contract = await readFrozenTask(change);
	const { dod, dodHashes, anchorsPath } = contract;
	const project = new ProjectFiles(change.repo);
	const rejection = lastRejectionFile(change.repo, contract);
	const brief = {
		owner: "planner",
		scope: {
			dod: dod.path,
			sha: dodHashes[0] ?? ""
		},
		action: "Plan the work that meets this DoD: the files to touch in order, the narrowest allowlist that covers them, and the files that serve each criterion.",
		contextPayload: {
			dod: project.text(dod.path, "dodBytes") ?? "",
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
		criterionIds: dod.criteria.map(({ id }) => id),
		stack: readStack(project),
		planSchema: jsonSchemaOf("plan"),
		standingRule: "Planning runs on the strongest model at hand."
	};
	const { scope, contextPayload: context, stack } = brief;
	const payload = [
		`The DoD:\n\n${fenced(context.dod, "markdown")}`,
		...context.anchors === null ? [] : [`Its anchors:\n\n${fenced(context.anchors, "json")}`],
		...context.lastRejection === void 0 ? [] : [`The last reply was rejected:\n\n${fenced(context.lastRejection, "text")}`]
	];
	const stackLines = stack.map(({ name, manifest, testCommand }) => require_cli_main.forLog(`- ${name} (${manifest}). Test command: ${testCommand ?? "none shown"}`));
	const sections = {
		...brief,
		scope: require_cli_main.forLog(`${scope.dod}, SHA-256 ${scope.sha}`),
		contextPayload: payload.join("\n\n"),
		criterionIds: require_cli_main.forLog(brief.criterionIds.join(", ")),
		stack: stackLines.join("\n") || "No manifest in the repository's root shows one.",
		planSchema: fenced(require_cli_main.renderJson(brief.planSchema), "json")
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
function fenced(text, language) {
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
	const fence = "`".repeat(longestRun + 1);
	const lines = text.trimEnd().split(/\r\n?|\n/).map((line) => require_cli_main.forLog(line.replaceAll("	", "    ")));
	return [
		fence + language,
		...lines,
		fence
	].join("\n");
}

// src/agents/planning/close.ts
async function closeTasks(change, names, options) {
	const { repo, layout, span } = change;
	const { finished = false, commit = false } = options;
	if (names.length === 0 && !finished) throw require_cli_main.refusal("No task was named.", "Name tasks that mnm-gate tasks lists, or give --finished.");
	const { head, reader } = await change.askTasks(({ tasks }) => tasks);
	const all = (await surveyTasks(change, () => Promise.resolve(void 0))).flatMap((one) => {
		const files = head.get(one.place.key);
		return files?.dod ? {
			...one,
			task: reader.idOf(files) ?? one.task
		} : [];
	});
	const unknown = names.filter((name) => !all.some(({ task }) => require_cli_main.isSameName(task, name)));
	await refuseNamesOfPlans(change, unknown, HOW_PLANS_END);
	const done = all.filter((task) => finished && !task.fault && task.finished);
	const closed = require_cli_main.unique([...names.map((name) => requireTask(all, name)), ...done]);
	const unread = all.flatMap((one) => finished && one.fault && !closed.includes(one) ? one.task : []);
	const passedOver = unread.length > 0 ? [`Passed over, as unreadable: ${require_cli_main.listed(unread)}. mnm-gate tasks says why.`] : [];
	if (all.length === 0 && layout.frameworks.length > 0) return [HOW_PLANS_END, "Nothing was changed."];
	if (closed.length === 0) return [...passedOver, "No task is finished. Nothing was changed."];
	const project = new ProjectFiles(repo);
	const own = [];
	const kept = [];
	for (const { folder } of closed.map(({ place }) => place)) for (const path of project.list(folder).map((name) => `${folder}/${name}`)) {
		const isOwn = !require_cli_main.isProduct(layout.kindOf(path)) && await repo.fileAt(span.head, path);
		if (path !== ".mnm/tasks") (isOwn ? own : kept).push(path);
	}
	await requireCommitted(repo, own);
	const notes = [
		...passedOver,
		...kept.length > 0 ? [`Kept, as no part of a committed contract: ${require_cli_main.listed(kept, 10)}`] : [],
		...await warnOfDefaultBranch(change, "close-tasks", commit),
		...await warnOfApprovals(change, closed)
	];
	const titles = closed.map(({ task }) => task.replace(/\s+/g, " "));
	const message = `Close ${require_cli_main.listed(titles, 3)}\n\nMnm-Role: planner\n`;
	return [
		...await saveEdits(repo, new Map(own.map((path) => [path, null])), commit ? message : void 0),
		`Closed ${require_cli_main.counted(closed.length, "task")}, which history keeps: ${require_cli_main.listed(titles, 10)}`,
		...notes,
		`Next: ${commit ? "" : "commit the removal, and "}open a pull request that holds nothing else.`
	];
}
function requireTask(all, name) {
	const [only, ...others] = all.filter(({ task, place: { folder } }) => [
		task,
		folder,
		node_path.posix.basename(folder)
	].some((own) => require_cli_main.isSameName(own, name.replace(/\/$/, ""))));
	if (only && others.length === 0) return only;
	if (only) {
		const folders = [only, ...others].map(({ place }) => place.folder);
		throw require_cli_main.refusal(`The name ${name} fits several tasks.`, `Name one by its folder: ${require_cli_main.listed(folders)}.`);
	}
	const known = all.map(({ task }) => task);
	const fix = `${require_cli_main.didYouMean(name, known)}See mnm-gate tasks. If only the base branch has it, merge that first.`;
	throw require_cli_main.refusal(`This branch has no task named "${name}", so nothing was closed.`, fix);
}
async function warnOfApprovals(change, closed) {
	const approval = `an approving review from ${require_cli_main.describeApprovers(change.policy)}`;
	const lines = holdsCommittedWork(change) ? ["Warning: this branch also holds work. Close tasks on a branch of their own, where that needs no approval."] : [];
	for (const one of closed) {
		if (one.fault || one.finished) continue;
		const { task, place, owed, contract } = one;
		lines.push(`${task} was not finished: it owed ${require_cli_main.listed(owed.map(({ id }) => id)) || "its work"}.`);
		if (contract.anchoredTests.length > 0) {
			const tests = require_cli_main.listed(contract.anchoredTests);
			lines.push(`  Its anchored tests stay: ${tests}. Changing them before this is merged needs ${approval}.`);
		}
		if (await change.askTasks((history) => namesLiveTask(history, place))) lines.push(`  Warning: the branch or a commit names this task, so closing it here needs ${approval}. Or close it on a new branch that is not named after it.`);
	}
	return lines;
}

// src/sources/dod/completeness.ts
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
		const outline = readOutline(text, path, headings);
		return [
			partFaults,
			tierFaults,
			placeholderFaults
		].flatMap((faultsOf) => faultsOf(outline, path)).sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
	} catch (error) {
		if (error instanceof require_cli_main.Refusal) return [error];
		throw error;
	}
}
function partFaults({ lines, sections, declared }, path) {
	return PARTS.flatMap(({ heading, content, names, kinds }) => {
		const found = names ? readSections(lines, (title) => names.test(splitTitle(title).name) ? "prose" : void 0) : sections.filter(({ kind, name }) => kinds.includes(kind) && name !== "");
		if (found.some(saysSomething) || declared.some(({ list }) => kinds?.includes(list))) return [];
		const line = found[0]?.opener.line;
		if (line !== void 0) return malformed(`The ${heading} section is empty.`, `Write ${content}.`, {
			path,
			line
		});
		return malformed(`There is no ${heading} section.`, `Add "## ${heading}" with ${content}.`, {
			path,
			line: 1
		});
	});
}
function saysSomething({ kind, lines }) {
	return lines.some((line) => line.kind === "heading" ? kind !== "prose" : /[\p{L}\p{N}*]/u.test(withoutMarker(line.text)));
}
function tierFaults({ tiers }, path) {
	if (tiers.some(({ text }) => tierIn(text) !== void 0 || isPlaceholder(text))) return [];
	const [first] = tiers;
	const cure = "Write \"Tier: M\" under the title, with one of T, L, M, H and C.";
	if (!first) return [malformed("There is no Tier line.", cure, {
		path,
		line: 1
	})];
	const cause = first.text === "" ? "The Tier is empty." : `${quoted(first.text)} is not a Tier.`;
	return [malformed(cause, cure, first)];
}
function placeholderFaults({ frontMatter, lines }, path) {
	const paragraphs = frontMatter.split("\n").map((text, index) => [{
		text: text.replace(/(?:^| )#.*/, ""),
		line: index + 2
	}]);
	for (const line of lines) {
		if (line.kind === "code") continue;
		if (line.continues) paragraphs.at(-1)?.push(line);
		else paragraphs.push([line]);
	}
	return paragraphs.flatMap((paragraph) => {
		const whole = paragraph.map(({ text }) => text).join("\n");
		return placeholdersIn(whole).map((placeholder) => ({
			...placeholder,
			paragraph,
			whole
		}));
	}).slice(0, MOST_PLACEHOLDERS).map(({ text, offset, paragraph, whole }) => unfilled(text, {
		path,
		line: paragraph[lineBreaksOf(whole.slice(0, offset)).length]?.line ?? 1
	}));
}

// src/agents/planning/freeze.ts
async function freezeDod(change, given, parallel) {
	const project = new ProjectFiles(change.repo);
	const source = findDraft(change, project, given);
	const bytes = project.bytes(source, "dodBytes");
	const text = require_cli_main.decodeText(bytes);
	const faults = freezeFaults(text, source, change.policy.headings);
	const read = () => readDod(text, source, change.policy.headings);
	if (faults.length > 0) return {
		faults,
		dod: require_cli_main.unlessRefused(read)
	};
	const dod = read();
	const inPlace = require_cli_main.mnmSource.partOf(source)?.place.folder;
	const ids = await change.askTasks(idsAtHead);
	const task = dod.task ?? ids.get(inPlace ?? "") ?? node_path.posix.basename(source, node_path.posix.extname(source));
	const folder = inPlace ?? chooseFolder(ids, task, parallel);
	const { dod: path, anchors: anchorsPath } = require_cli_main.placeIn(folder).paths;
	const digest = sha256(bytes);
	const existing = project.text(anchorsPath) ?? `${JSON.stringify({
		task_id: task,
		dod: {},
		tests: []
	}, null, 2)}\n`;
	const anchors = withValue(withAnchors(existing, anchorsPath, [{
		key: "dod",
		path,
		sha: digest
	}]), ["task_id"], task);
	project.write(path, bytes);
	project.write(anchorsPath, anchors);
	if (source.startsWith(`${".plans/drafts"}/`)) node_fs.default.rmSync(project.locate(source));
	return {
		task,
		path,
		digest,
		needsPlan: dod.tier !== "T" && dod.tier !== "L",
		isIgnored: await isIgnored(change.repo.git, path),
		dod
	};
}
function findDraft({ repo }, project, given) {
	const drafts = listDrafts(project);
	const usual = drafts.length > 0 ? drafts : [require_cli_main.USUAL_DOD];
	const [only, ...others] = (given === void 0 ? usual : [isFolderName(given) && project.has(draftPathOf(given)) ? draftPathOf(given) : requireInside(given, repo)]).filter((path) => node_fs.default.statSync(project.locate(path), { throwIfNoEntry: false })?.isFile());
	if (only !== void 0 && others.length === 0) return only;
	const fix = drafts.length > 0 ? `Name one of: ${require_cli_main.listed(drafts, 10)}.` : "Start one with mnm-gate new TASK.";
	throw require_cli_main.refusal(only === void 0 ? `There is no draft ${given ?? "to freeze"}.` : "There are several drafts.", fix);
}
function chooseFolder(ids, task, parallel) {
	const [own] = [...ids].find(([, id]) => require_cli_main.isSameName(id, task)) ?? [];
	if (own !== void 0) return own;
	if (!parallel && ids.size === 0) return require_cli_main.ROOT_FOLDER;
	const folder = `${require_cli_main.TASKS_FOLDER}/${task}`;
	if (isFolderName(task) && ![...ids.keys()].map(require_cli_main.caseKey).includes(require_cli_main.caseKey(folder))) return folder;
	throw require_cli_main.refusal(`The task "${task}" cannot have the folder ${folder}.`, "Change the DoD's Task line to a new name of letters, digits and dashes.");
}
function idsAtHead({ tasks: { head, reader } }) {
	return new Map([...head.values()].flatMap((files) => files.dod ? [[files.place.folder, reader.idOf(files) ?? ""]] : []));
}

// src/agents/planning/list-tasks.ts
async function listTasks(change) {
	const { askTasks } = change;
	const { result } = await askTasks(({ tasks }) => tasks);
	const tasks = (await surveyTasks(change, () => Promise.resolve())).filter(({ place }) => result.get(place.key)?.dod);
	const plans = await surveyPlans(change);
	const arrivals = await findArrivals(change, tasks, plans);
	const ageOf = (task) => {
		const time = (arrivals.get(task) ?? NaN) * 1e3;
		if (Number.isNaN(time)) return {
			since: null,
			ageDays: null
		};
		return {
			since: new Date(time).toISOString(),
			ageDays: Math.max(0, Math.floor((Date.now() - time) / DAY_MS))
		};
	};
	const json = tasks.map((one) => {
		return {
			task: one.task,
			folder: one.place.folder,
			state: one.fault ? "unreadable" : one.finished ? "finished" : "live",
			...ageOf(one),
			owed: one.fault ? [] : one.owed.map(({ id }) => id),
			fault: one.fault?.toFinding() ?? null
		};
	});
	for (const plan of plans) {
		const { source, inForce, owed } = plan;
		json.push({
			task: inForce.contract.task,
			folder: inForce.contract.folder,
			source,
			state: inForce.finished ? "finished" : "live",
			...ageOf(plan),
			owed: owed.map(({ id }) => id),
			fault: null
		});
	}
	const faults = tasks.flatMap(({ fault }) => fault ? require_cli_main.explainFailure(fault).join(" ") : []);
	return {
		json,
		lines: [...describe(json, change.policy.source.file.plans ?? []), ...require_cli_main.unique(faults)]
	};
}
function describe(tasks, tools) {
	if (tasks.length === 0) return ["There are no tasks.", tools.length > 0 ? `Plan one with ${tools.join(" or ")}.` : "Start one: mnm-gate start TASK --criterion TEXT --allow PATH"];
	const width = Math.min(40, Math.max(...tasks.map(({ task }) => task.length)));
	const rows = tasks.map(({ task, state, ageDays, owed }) => {
		const age = state === "unreadable" ? "" : ageDays === null ? "uncommitted" : `${require_cli_main.counted(ageDays, "day")} old`;
		const owes = owed.length > 0 ? `owes ${require_cli_main.listed(owed, 10)}` : "";
		return `${task.padEnd(width)}  ${state.padEnd(10)}  ${age.padEnd(13)}  ${owes}`.trimEnd();
	});
	return tasks.some(({ state, source }) => state === "finished" && source === void 0) ? [...rows, "To remove those that are done: mnm-gate close --finished --commit"] : rows;
}

// src/agents/planning/start.ts
async function startContract(change, task, options) {
	const { repo, policy } = change;
	const { criterion: criteria, commit = false } = options;
	requireTaskName(task);
	const { folder, paths } = require_cli_main.placeIn(`${require_cli_main.TASKS_FOLDER}/${task}`);
	await requireUnused(change, task, folder);
	await refuseNamesOfPlans(change, [task], "That plan is its contract already. For other work, choose another name.");
	await requireCommitted(repo, Object.values(paths));
	const scope = typedPatterns(change, options.allow);
	if (!require_cli_main.listsPaths(scope)) throw require_cli_main.refusal("These patterns only take away.", "Give --allow a path that the work may write.");
	require_cli_main.enforceLimit("criteria", criteria.length);
	require_cli_main.enforceLimit("dodBytes", Buffer.byteLength(criteria.join()));
	const dod = writeDod(task, criteria, require_cli_main.textsOf(scope), paths.dod);
	require_cli_main.enforceLimit("dodBytes", Buffer.byteLength(dod));
	const anchors = {
		task_id: task,
		dod: {
			path: paths.dod,
			sha: sha256(dod)
		},
		tests: []
	};
	const edits = /* @__PURE__ */ new Map([[paths.dod, dod], [paths.anchors, `${JSON.stringify(anchors, null, 2)}\n`]]);
	const approval = `an approving review from ${require_cli_main.describeApprovers(policy)}`;
	const locked = [...require_cli_main.exactPaths(scope).keys()].filter((path) => policy.protected.matches(path));
	const commitFirst = `git add ${folder} && git commit --message "Start ${task}" -- ${folder}`;
	const warnings = [
		...await warnOfDefaultBranch(change, task, commit),
		...await warnOfOtherTasks(change),
		...await warnOfHidingPlans(change),
		...locked.length > 0 ? [`Protected, so the pull request needs ${approval}: ${require_cli_main.listed(locked)}`] : [],
		...require_cli_main.isBelow("sequenced", policy.minTrust) ? [`The policy's min-trust asks for ${approval}.`] : []
	];
	if (holdsCommittedWork(change) && policy.minTrust === "sequenced") warnings.push(`Warning: this branch already holds committed work, and a contract must come first. Get ${approval}, or redo the branch as the contract and then one commit of work:`, `  git reset --soft ${change.span.mergeBase.slice(0, 12)} && ${commitFirst} && git commit --message "Do ${task}"`, "If that work is another pull request's, give its branch as --base to check instead.");
	const message = `Start ${task}\n\nMnm-Role: planner\nMnm-Task: ${task}\n`;
	return [
		...await saveEdits(repo, edits, commit ? message : void 0),
		`The task ${task} may write: ${require_cli_main.textsOf(scope).join(", ")}`,
		...warnings,
		...commit ? [] : [`Next: commit the contract alone, before the work: ${commitFirst}`],
		`${commit ? "Next" : "Then"}: do the work, end its commits with the line "Mnm-Task: ${task}", and run mnm-gate check.`
	];
}
async function requireUnused({ askTasks }, task, folder) {
	const taken = await askTasks(({ tasks: { base, head, reader } }) => [...head.values(), ...base.values()].find((files) => require_cli_main.isSameName(files.place.folder, folder) || require_cli_main.isSameName(reader.idOf(files), task)));
	if (!taken) return;
	const fix = `Choose another name, or widen that task: mnm-gate amend --task ${task} --allow PATH`;
	throw require_cli_main.refusal(`The name ${task} is taken, so nothing was written.`, fix, { path: taken.place.folder });
}
async function warnOfOtherTasks({ askTasks }) {
	const folders = await askTasks((history) => changedPlaces(history).map(({ folder }) => folder));
	if (folders.length === 0) return [];
	return [`Warning: this branch also changes ${require_cli_main.listed(folders)}. A pull request with work may change one contract only.`];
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

// src/agents/setup/planning-tools.ts
async function findPlanningTools(project) {
	if (project.has(".mnm")) return [];
	const { FRAMEWORKS } = await Promise.resolve().then(() => require("./sources-frameworks-all.js"));
	const isHomeOf = (name, home) => SHARED_HOMES.includes(home) ? project.list(home).some((file) => FRAMEWORKS[name].documentOf(`${home}/${file}`)) : project.has(home);
	return FRAMEWORK_NAMES.filter((name) => FRAMEWORK_HOMES[name].some((home) => isHomeOf(name, home)));
}

// src/agents/setup/templates.ts
const WORKFLOW = `name: mnm-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  issue_comment:
  merge_group:

permissions: {}

jobs:
  mnm-gate:
    # Skips only comments that hold no command. Skip nothing else: a skipped check counts as passed.
    if: >-
      github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm')))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands; with write, a command also gets a reaction
      checks: write # show more than ten annotations
      actions: write # re-run the check after an approval or a command
    steps:
      - uses: mnm-gate/mnm-gate@v1
        # A comment's run belongs to the default branch, which must not turn red.
        continue-on-error: \${{ github.event_name == 'issue_comment' }}
`;
const GOVERNS_AGENTS = `# Whose pull requests need a contract: any that shows one of these signs. Remove it all to govern everyone.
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
    - cursoragent@cursor.com
    - "*+Copilot@users.noreply.github.com"
    - "*+Claude@users.noreply.github.com"
    - "*+Codex@users.noreply.github.com"
    - "*+claude[bot]@users.noreply.github.com"
    - "*+devin-ai-integration[bot]@users.noreply.github.com"
    - "*+google-labs-jules[bot]@users.noreply.github.com"
  # Any change that names or touches a task.
  tasks: true
`;
const GOVERNS_ALL = "# Every pull request needs a contract, since there is no governs key.\n";
function policyText({ report = false, all = false }, { logins }, tools = []) {
	const plans = `# The planning tools whose plans are contracts.\n${plansLine(tools)}\n\n`;
	const exempt = `exempt:\n  authors: [${logins.map((login) => `"${login}"`).join(", ")}]`;
	return `# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.

# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.
mode: ${report ? "report" : "enforce"}

${tools.length > 0 ? plans : ""}${all ? GOVERNS_ALL : GOVERNS_AGENTS}
# An approving review accepts findings about scope, protected files, the contract and roles.
review-accepts: true

# Faked work fails the check. Without these lines it gets a warning.
rules:
  test-weakened: error
  check-altered: error
  criterion-hollow: error

# Bots whose pull requests are never judged. Any workflow can act as github-actions[bot], so think twice about that one.
${logins.length > 0 ? exempt : "# exempt:\n#   authors: [\"dependabot[bot]\"]"}

# Files that need no write scope.
# generated: ["dist/**"]

# For a repository of one, where nobody else can approve or waive.
# self-approval: true
`;
}
function plansLine(tools) {
	return `plans: [${tools.join(", ")}]`;
}
function instructionsFor(tools) {
	if (tools.length === 0) return INSTRUCTIONS;
	return `## Working under mnm-gate

An agent's pull request here is held to its plan, written with ${tools.join(" or ")}.

- In the plan, name each file that a step writes, by its path from the root. Commit the plan before or with the work.
- \`mnm-gate tasks\` lists the plans, and \`mnm-gate show --task TASK\` prints what one grants.
- \`mnm-gate why PATH\` says whether a path may be written. If the work needs another path, add it to the plan, and say why
  in the pull request: a person may have to approve it.
- Tick a step only when its work is in the change.
- If the change leaves the plan's own files alone, end each commit with the line \`Mnm-Task: TASK\`.
- Run \`mnm-gate check\` before you push, and do what its fixes say.
`;
}
const INSTRUCTIONS = `## Working under mnm-gate

An agent's pull request here is held to a contract under \`${require_cli_main.ROOT_FOLDER}/\`: its criteria, and the paths that it may write.

- \`mnm-gate tasks\` lists the tasks. If yours is there, \`mnm-gate show --task TASK\` prints its contract.
- If not, start it on a new branch, before you commit any work. Repeat either option as needed, and allow the tests too:
  \`mnm-gate start TASK --criterion "A result that can be checked." --allow PATH --commit\`
- Write only inside the scope. \`mnm-gate why PATH\` says whether a path may be written.
- If the task needs another path, run \`mnm-gate amend --allow PATH --commit\`, and say why in the pull request: a person
  must approve it. Never edit the contract or an anchored test by hand.
- End each commit of work with the line \`Mnm-Task: TASK\`, since a squash merge forgets the branch's name.
- Run \`mnm-gate check\` before you push, and do what its fixes say.
`;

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
	const stacks = readStack(project).filter(({ testCommand }) => testCommand !== null);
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

// src/agents/setup/test-workflow.ts
const HEADER = WORKFLOW.slice(0, WORKFLOW.indexOf("jobs:\n"));
const RUNS_TESTS = "(github.event_name == 'pull_request' || github.event_name == 'merge_group')";
function workflowWithTests({ lines, reports }) {
	return `${HEADER}# A review's or a comment's run has no test results, so it only re-runs the gate's job in the pull request's own run.
# Its jobs have other names, so that they can never stand in for a required check.
jobs:
  tests:
    name: \${{ ${RUNS_TESTS} && 'mnm-gate tests' || 'no tests' }}
    if: ${RUNS_TESTS.slice(1, -1)}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # this job runs the pull request's code, so grant it nothing more
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Run the tests
        run: |
${lines.map((line) => `          ${line}\n`).join("")}      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: \${{ !cancelled() }}
        with:
          name: test-results
          path: "${reports}"
          if-no-files-found: error
          overwrite: true

  mnm-gate:
    name: \${{ ${RUNS_TESTS} && 'mnm-gate' || 'mnm-gate sign-off' }}
    needs: tests
    # A skipped check counts as passed, so it runs whatever became of the tests. Skips only comments with no command.
    if: >-
      always() && (github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm'))))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and commands; with write, a command also gets a reaction
      checks: write # show more than ten annotations
      actions: write # re-run this job after an approval or a command
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        if: needs.tests.result != 'skipped'
        with:
          pattern: test-results*
          path: \${{ runner.temp }}/test-results
      - uses: mnm-gate/mnm-gate@v1
        continue-on-error: \${{ !${RUNS_TESTS} }}
        with:
          results: \${{ runner.temp }}/test-results
          tests-outcome: \${{ needs.tests.result }}
`;
}

// src/agents/setup/set-up.ts
const MARKER = "<!-- mnm-gate -->";
async function setUp(project, options) {
	const { all = false, report = false, claude = false, agents = [] } = options;
	const names = [...claude ? ["claude"] : [], ...agents.flatMap((list) => list.match(/[^\s,]+/g) ?? list)];
	const clients = require_cli_main.unique(names.map(require_cli_main.requireClient));
	const bots = findBots(project);
	const tools = await findPlanningTools(project);
	const hasPolicy = project.has(require_cli_main.POLICY_PATH);
	const create = (text) => (existing) => existing ?? text;
	const tests = options.tests ? testStepsFor(project) : void 0;
	const workflowPath = findGateWorkflow(project) ?? `${".github/workflows"}/mnm-gate.yml`;
	const workflow = tests ? workflowWithTests(tests) : WORKFLOW;
	const edits = /* @__PURE__ */ new Map([
		[workflowPath, (existing = workflow) => tests && existing.replaceAll("\r", "") === "name: mnm-gate\n\non:\n  pull_request:\n    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]\n  pull_request_review:\n  issue_comment:\n  merge_group:\n\npermissions: {}\n\njobs:\n  mnm-gate:\n    # Skips only comments that hold no command. Skip nothing else: a skipped check counts as passed.\n    if: >-\n      github.event_name != 'issue_comment' || (github.event.issue.pull_request &&\n      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 10\n    permissions:\n      contents: read # fetch the change\n      pull-requests: read # read approvals and commands; with write, a command also gets a reaction\n      checks: write # show more than ten annotations\n      actions: write # re-run the check after an approval or a command\n    steps:\n      - uses: mnm-gate/mnm-gate@v1\n        # A comment's run belongs to the default branch, which must not turn red.\n        continue-on-error: ${{ github.event_name == 'issue_comment' }}\n" ? workflow : existing],
		[require_cli_main.POLICY_PATH, create(policyText({
			report,
			all
		}, bots, tools))],
		["AGENTS.md", (existing) => appended(existing, `${MARKER}\n\n${instructionsFor(tools)}`, [MARKER])]
	]);
	for (const client of clients) {
		const { hooks, roleFile, additions = [] } = WIRINGS[client.name];
		for (const file of hooks) edits.set(file.path, (existing) => withHooks(file, existing));
		for (const [path, text] of tools.length > 0 ? [] : SUBAGENTS.map(roleFile)) edits.set(path, create(text));
		for (const [path, line] of additions) edits.set(path, (existing) => appended(existing, `${line}\n`, [line.replace(/\/$/, ""), MARKER]));
	}
	for (const [path, edit] of edits) plan(project, path, edit);
	const steps = [...edits].map(([path, edit]) => {
		const { existing, text } = plan(project, path, edit);
		if (text !== existing) project.write(path, text);
		return `${(existing === void 0 ? "created" : text === existing ? "kept" : "extended").padEnd(9)} ${path}`;
	});
	const policy = project.text(".github/mnm-gate.yml") ?? "";
	const notes = hasPolicy ? [
		report && !/^mode: report/m.test(policy) && `To start softly, set mode: report in ${".github/mnm-gate.yml"}.`,
		tools.length > 0 && !/^plans:/m.test(policy) && `So that a later .mnm/ does not hide them, add to ${".github/mnm-gate.yml"}: ${plansLine(tools)}`,
		all && /^governs:/m.test(policy) && `To govern everyone, remove governs from ${".github/mnm-gate.yml"}.`
	] : [
		all ? "Every pull request will need a contract." : "Agents' pull requests will need a contract, and people's will not. For everyone's, remove governs from the policy.",
		bots.logins.length > 0 && `Exempt, since their configuration is here: ${bots.logins.join(", ")}.`,
		all && bots.releasesFromWorkflow && "github-actions[bot] is not exempt, since any workflow can act as it. An approving review lets its release pull requests through."
	];
	const next = [
		...tests ? [adviceOnTests(tests.isWhole, workflowPath, project.text(workflowPath) === workflow)] : [],
		"Commit these files alone, and merge them before any task. The gate skips the pull request that adds it.",
		report ? "When the findings look right, set mode: enforce and make the check mnm-gate required." : "Make the check mnm-gate required in the branch's rules.",
		...clients.length > 0 ? ["Have everyone who runs an agent here install mnm-gate on their PATH: the hooks deny edits without it. mnm-gate doctor checks that."] : [],
		...clients.flatMap(({ name }) => WIRINGS[name].caveat ?? []),
		tools.length > 0 ? `Plan with ${tools.join(" or ")} as you do, and commit each plan before or with its work. To see how one is read: mnm-gate show --task TASK` : "On a new branch, start a task: mnm-gate start TASK --criterion \"TEXT\" --allow PATH --commit"
	];
	return [
		...steps,
		"",
		...tools.length > 0 ? [`Found ${tools.join(" and ")}: those plans are the contracts, and you need write no other.`] : [],
		...notes.filter((note) => note !== false),
		"Next:",
		...next.map((step, index) => `  ${index + 1}. ${step}`)
	];
}
function adviceOnTests(isWhole, path, isOurs) {
	if (!isOurs) return `${path} has edits of its own, so it was kept. For the one with a test job, remove it and run this again.`;
	const step = `the step "Run the tests" in ${path}`;
	return isWhole ? `Check that ${step} installs all that your tests need.` : `Finish ${step}: it could not be told how your tests write JUnit XML, and no task passes until they do.`;
}
function plan(project, path, edit) {
	const existing = project.text(path);
	const text = edit(existing);
	if (text !== existing && existing?.includes("\ufffd")) throw require_cli_main.refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path });
	return {
		existing,
		text
	};
}
function findGateWorkflow(project) {
	return project.list(WORKFLOWS_FOLDER).map((name) => `${WORKFLOWS_FOLDER}/${name}`).find((path) => isWorkflowPath(path) && isGateWorkflow(project.text(path) ?? ""));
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
	return withChange({
		...options,
		folder: options.C
	}, use);
}
function inProject({ C: folder }, use) {
	return withRepository(Repository.open(folder), (repo) => Promise.resolve(use(new ProjectFiles(repo))));
}
async function init(options) {
	print(await inProject(options, (project) => setUp(project, options)));
	return require_cli_main.EXIT.pass;
}
async function startTask(task, options) {
	print(await inChange(options, (change) => startContract(change, task, options)));
	return require_cli_main.EXIT.pass;
}
async function amend(options) {
	print(await inChange(options, (change) => amendTask(change, options)));
	return require_cli_main.EXIT.pass;
}
async function tasks(options) {
	const { json, lines } = await inChange(options, listTasks);
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson({
		schema: 1,
		tasks: json
	}) : asLines(lines));
	return require_cli_main.EXIT.pass;
}
async function close(names, options) {
	print(await inChange(options, (change) => closeTasks(change, names, options)));
	return require_cli_main.EXIT.pass;
}
async function newTask(task, options) {
	print([`Wrote ${await inProject(options, (project) => writeDraft(project, task))}`, `Next: fill it in, then run mnm-gate freeze ${task}`]);
	return require_cli_main.EXIT.pass;
}
async function freeze(draft, options) {
	const frozen = await inChange(options, (change) => freezeDod(change, draft, options.parallel ?? false));
	if (frozen.dod) process.stdout.write(renderReading(frozen.dod));
	if ("faults" in frozen) {
		process.stderr.write(`${frozen.faults.map(require_cli_main.describeFailure).join("")}Nothing was frozen.\n`);
		return require_cli_main.EXIT.error;
	}
	const plan = "give mnm-gate brief to a planner, and its reply to mnm-gate plan accept";
	print([
		`Froze ${frozen.task} as ${frozen.path}`,
		`SHA-256 ${frozen.digest}`,
		...frozen.isIgnored ? ["git ignores this file, so the gate cannot see it. Take it out of .gitignore."] : [],
		`Next: commit it${frozen.needsPlan ? `, then ${plan}` : ", before the work"}.`
	]);
	return require_cli_main.EXIT.pass;
}
async function anchor(paths, options) {
	const { file, anchors } = await inChange(options, (change) => anchorFiles(change, paths));
	print([`Anchored in ${file}:`, ...anchors.map(({ key, path, sha }) => `  ${sha}  ${path} (${key})`)]);
	return require_cli_main.EXIT.pass;
}
async function brief(options) {
	const { json, text } = await inChange(options, writeBrief);
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(json) : text);
	return require_cli_main.EXIT.pass;
}
async function planAccept(file, options) {
	const source = file === "-" ? "reply" : file;
	const readReply = () => file === "-" ? readText(process.stdin, "jsonBytes", source) : readTextFile(file, "jsonBytes");
	const result = await inChange(options, (change) => acceptPlan(change, readReply, source));
	if ("rejection" in result) {
		process.stderr.write(result.rejection);
		return require_cli_main.EXIT.error;
	}
	process.stderr.write(result.warnings);
	print([
		`Saved and anchored ${result.path}`,
		`SHA-256 ${result.sha}`,
		"Next: commit it, before the work."
	]);
	return require_cli_main.EXIT.pass;
}

// src/cli/commands.ts
var commands_exports = /* @__PURE__ */ require_cli_main.__exportAll({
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
	const view = await showLocal(await changeOf(options));
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(view) : renderContract(view));
	return require_cli_main.EXIT.pass;
}
async function why(path, options) {
	const verdict = await explainPath(path, options);
	process.stdout.write(options.format === "json" ? require_cli_main.renderJson(verdict) : renderPathVerdict(verdict));
	if (verdict.allowed || !verdict.rule) return require_cli_main.EXIT.pass;
	return require_cli_main.exitCodeForFindings([{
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
	return checkup.mend.length > 0 ? require_cli_main.EXIT.fail : require_cli_main.EXIT.pass;
}
async function audit(options) {
	return finish(await auditChanges(options, { onProgress: progressOn(process.stderr) }), options);
}
async function merge(places, options) {
	return finish(conclude(await joinShards(places)), options);
}
function finish(concluded, { format, outDir }) {
	process.stdout.write(renderAudit(concluded, format, require_cli_main.colorOption()));
	if (outDir !== void 0) saveAudit(concluded, outDir);
	return exitCodeOfAudit(concluded);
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
	return withChange({
		...options,
		folder: options.C
	}, (change) => runBaseline(change, {
		command,
		outDir: options.outDir,
		say
	}));
}
const PUSHED_LINE = /^\S+ ([0-9a-f]+) (\S+) [0-9a-f]+$/gm;
async function prePush(options) {
	let exitCode = require_cli_main.EXIT.pass;
	for (const { head, ref } of await readPushed()) {
		if (/^0+$/.test(head) || ref?.startsWith("refs/heads/") === false) continue;
		const context = {
			draft: true,
			branch: ref?.slice(11)
		};
		const report = await judgeLocal({
			...options,
			folder: options.C,
			head,
			context
		});
		process.stdout.write(renderText(report, require_cli_main.colorOption()));
		exitCode ||= require_cli_main.exitCodeOf(report);
	}
	const bypass = process.env.PRE_COMMIT ? "SKIP=mnm-gate git push" : "git push --no-verify";
	if (exitCode !== require_cli_main.EXIT.pass) process.stdout.write(`\nTo push it for an approval or a waiver: ${bypass}\n`);
	return exitCode;
}
async function readPushed() {
	const { env, stdin } = process;
	if (env.PRE_COMMIT_TO_REF) return [{
		head: env.PRE_COMMIT_TO_REF,
		ref: env.PRE_COMMIT_REMOTE_BRANCH
	}];
	const pushed = [...(stdin.isTTY ? "" : await readText(stdin, "hookBytes", "standard input")).matchAll(PUSHED_LINE)].map(([, head = "", ref]) => ({
		head,
		ref
	}));
	return pushed.length > 0 ? pushed : [{
		head: "HEAD",
		ref: env.PRE_COMMIT_REMOTE_BRANCH
	}];
}

exports.$ZodError = $ZodError;
exports.AbsentFromRemote = AbsentFromRemote;
exports.ApiError = ApiError;
exports.DAY_MS = DAY_MS;
exports.Git = Git;
exports.NO_TASK = NO_TASK;
exports.OLDEST_GIT = OLDEST_GIT;
exports.Repository = Repository;
exports.STANCES = STANCES;
exports.accessTo = accessTo;
exports.amend = amend;
exports.anchor = anchor;
exports.applyAcceptances = applyAcceptances;
exports.applyRules = applyRules;
exports.array = array;
exports.audit = audit;
exports.baseline = baseline;
exports.blobsOf = blobsOf$1;
exports.boundsAtHand = boundsAtHand;
exports.boundsOf = boundsOf;
exports.branchOf = branchOf;
exports.brief = brief;
exports.cannotStart = cannotStart;
exports.changeSoFar = changeSoFar;
exports.close = close;
Object.defineProperty(exports, "commands_exports", {
  enumerable: true,
  get: function () {
    return commands_exports;
  }
});
exports.declaredNames = declaredNames;
exports.decoded = decoded;
exports.demo = demo;
exports.diffPairs = diffPairs;
exports.diffTrees = diffTrees;
exports.doctor = doctor;
exports.explain = explain;
exports.factsOf = factsOf;
exports.failureLines = failureLines;
exports.fetchFrom = fetchFrom;
exports.findHookBounds = findHookBounds;
exports.findNodeAtLocation = findNodeAtLocation;
exports.findingsOf = findingsOf$1;
exports.freeze = freeze;
exports.gitFoldersOf = gitFoldersOf;
exports.holdsHookSettings = holdsHookSettings;
exports.hook = hook;
exports.hookSettingsFinding = hookSettingsFinding;
exports.init = init;
exports.int = int;
exports.isInClientFolder = isInClientFolder;
exports.isLitter = isLitter;
exports.isOpenError = isOpenError;
exports.isOwnNote = isOwnNote;
exports.isPlanOnly = isPlanOnly;
exports.isScalar = isScalar;
exports.judgeWrite = judgeWrite;
exports.leavesAs = leavesAs;
exports.merge = merge;
exports.mergeBasesOf = mergeBasesOf;
exports.mergeIntoBase = mergeIntoBase;
exports.mergePairs = mergePairs;
exports.nameInBranch = nameInBranch;
exports.newTask = newTask;
exports.object = object;
exports.optional = optional;
exports.parse = parse;
exports.parseDocument = parseDocument;
exports.parseTree = parseTree;
exports.planAccept = planAccept;
exports.prePush = prePush;
exports.readDeepEnough = readDeepEnough;
exports.readLog = readLog;
exports.record = record;
exports.redacted = redacted;
exports.resolveChange = resolveChange;
exports.roleOf = roleOf;
exports.run = run;
exports.sha256 = sha256;
exports.show = show;
exports.snapshotTree = snapshotTree;
exports.startTask = startTask;
exports.statePath = statePath;
exports.string = string;
exports.tasks = tasks;
exports.tuple = tuple;
exports.uncommittedWrites = uncommittedWrites;
exports.unknown = unknown;
exports.versionsOf = versionsOf;
exports.viewContract = viewContract;
exports.why = why;
exports.withChange = withChange;
exports.withMergeWrites = withMergeWrites;
exports.withPrivateIndex = withPrivateIndex;
exports.withRepository = withRepository;
exports.worse = worse;
exports.writeAtomically = writeAtomically;