"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_hook_main = require("./main.js");
const require_read_yaml = require("./code-checks-read-yaml.js");

// src/code/checks/read-jobs.ts
var Place = class Place {
	document;
	value;
	keys;
	line = () => this.document.lineOf(this.keys);
	constructor(document, value = document.value, keys = []) {
		this.document = document;
		this.value = value;
		this.keys = keys;
	}
	at(key) {
		const own = this.#isCollection && Object.hasOwn(this.value, key);
		return new Place(this.document, own ? this.value[key] : null, [...this.keys, key]);
	}
	get #isCollection() {
		return typeof this.value === "object" && this.value !== null;
	}
	get name() {
		return this.keys.at(-1) ?? "";
	}
	get text() {
		return typeof this.value === "string" ? this.value : this.#isCollection ? "" : JSON.stringify(this.value ?? "").replace("\"\"", "");
	}
	get children() {
		return this.#isCollection && this.keys.length < 12 ? Object.keys(this.value).map((key) => this.at(key)) : [];
	}
	get items() {
		return Array.isArray(this.value) ? this.children.flatMap(({ items }) => items) : this.value === null ? [] : [this];
	}
	where(pattern) {
		return pattern.test(this.text) ? this.line : void 0;
	}
};
const TRUE = /^(\$\{\{ *)?true\b( *\}\})?$/;
const NEVER = /^(\$\{\{ *)?(false|0|!true|1 == [02])( &&[^|]*| *\}\})?\s*$|^[^|]*&& false( *\}\})?$/;
const NOT_ON_PULLS = /^(\$\{\{ *)?github\.event_name (!= 'pull_request'|== '(schedule|workflow_dispatch)')( *\}\})?$/;
function readJobs(kind, path, text) {
	const root = new Place(require_read_yaml.readYaml(text));
	return (kind === "gitlab" ? gitlabJobs : kind === "task" ? taskfileTasks : kind === "action" ? compositeAction : workflowJobs)(root).map((job) => ({
		...job,
		kind,
		path
	}));
}
function variablesOf(...places) {
	const all = places.flatMap(({ children }) => children).slice(-200);
	return Object.fromEntries(all.map(({ name, text, line }) => [name, {
		value: text,
		line
	}]));
}
function workflowJobs(root) {
	const on = root.at("on");
	const live = (Array.isArray(on.value) || on.text ? on.items.map(({ text }) => text) : on.children.map(({ name }) => name)).filter((name) => !on.at(name).at("paths-ignore").items.some(({ text }) => text === "**"));
	const isForPulls = (name) => /^(pull_request|merge_group|workflow_call)/.test(name) || name === "push" && !on.at(name).children.some((key) => /^(branches|tags)$/.test(key.name));
	return root.at("jobs").children.map((job) => {
		const condition = job.at("if");
		const handling = {
			ignoredAt: job.at("continue-on-error").where(TRUE),
			offAt: live.every((name) => name === "workflow_dispatch") ? on.line : condition.where(NEVER),
			notOnPullsAt: live.some(isForPulls) ? condition.where(NOT_ON_PULLS) : on.line
		};
		const steps = githubSteps(job.at("uses").text ? [job] : job.at("steps").children, handling, [root, job]);
		const last = steps.findLast(({ text }) => !text.startsWith("uses "));
		if (last && !steps.some(({ title }) => /test|lint|check(?!out)/i.test(title ?? ""))) last.job = job.name;
		const matrix = job.at("strategy").at("matrix").children.filter(({ name }) => name !== "exclude");
		const machines = [job.at("runs-on"), ...matrix].flatMap(({ items }) => items).flatMap((item) => [item, ...item.children]);
		const systems = require_hook_main.unique(machines.flatMap(({ text }) => /^(windows|macos|ubuntu)/i.exec(text)?.[0].toLowerCase() ?? []));
		return {
			name: job.name,
			line: job.line,
			steps,
			systems
		};
	});
}
function compositeAction(root) {
	return [{
		name: "",
		line: root.at("runs").line,
		steps: githubSteps(root.at("runs").at("steps").children, {}, [])
	}];
}
function githubSteps(steps, job, outer) {
	const said = steps.flatMap((step) => [
		step.at("if"),
		step.at("run"),
		...step.at("env").children,
		...step.at("with").children
	]);
	const watched = new Set(said.flatMap(({ text }) => Array.from(text.matchAll(/steps\.([\w-]+)\.outcome/g), ([, id]) => id)));
	return steps.map((step) => {
		const setting = (key) => [step, ...outer.map((place) => place.at("defaults").at("run")).reverse()].find((place) => place.at(key).text)?.at(key).text ?? "";
		const [uses, inputs, shell] = [
			step.at("uses"),
			step.at("with"),
			setting("shell")
		];
		const command = [
			step.at("run"),
			inputs.at("command"),
			inputs.at("run")
		].find(({ text }, at) => text && (at === 0 || /retry|xvfb/.test(uses.text)));
		return {
			text: ((/python|node/.test(shell) ? shell : command?.text) ?? `uses ${uses.text.replace(/@.*/, "")}`).replace(/\$\{\{ *(env\.)?([^{}]*?) *\}\}/g, (_, _env, name) => `\${${name.replace(/\W/g, "_")}}`),
			line: (command ?? uses).line,
			title: step.at("name").text,
			folder: setting("working-directory"),
			errexit: !shell.includes("{0}") || / -\w*e/.test(shell),
			pipefail: shell !== "" && shell !== "sh",
			variables: variablesOf(...[...outer, step].map((place) => place.at("env")), inputs),
			ignoredAt: job.ignoredAt ?? (watched.has(step.at("id").text) ? void 0 : step.at("continue-on-error").where(TRUE)),
			offAt: job.offAt ?? step.at("if").where(NEVER),
			notOnPullsAt: job.notOnPullsAt ?? step.at("if").where(NOT_ON_PULLS),
			retriedAt: uses.where(/retry/)
		};
	});
}
function gitlabJobs(root) {
	const inherited = (job, key, depth = 0) => {
		if (job.at(key).value !== null) return job.at(key);
		return (depth < 4 ? job.at("extends").items.slice(-4).reverse() : []).map(({ text }) => inherited(root.at(text), key, depth + 1)).find(Boolean);
	};
	return root.children.filter((job) => !job.name.startsWith(".") && inherited(job, "script")).map((job) => {
		const get = (key) => inherited(job, key) ?? job.at(key);
		const rules = get("rules").children.map((rule) => rule.at("when").where(/^(never|manual)$/));
		const common = {
			errexit: true,
			pipefail: true,
			variables: variablesOf(root.at("variables"), get("variables")),
			ignoredAt: get("allow_failure").where(TRUE),
			offAt: get("when").where(/^(never|manual)$/) ?? (rules.every(Boolean) ? rules[0] : void 0),
			retriedAt: get("retry").where(/^[1-9]/) ?? (get("retry").at("when").value ? void 0 : get("retry").at("max").where(/^[1-9]/))
		};
		const lines = [...get("before_script").items, ...get("script").items];
		const named = (at) => at === lines.length - 1 ? job.name : void 0;
		return {
			name: job.name,
			line: job.line,
			steps: lines.map(({ text, line }, at) => ({
				...common,
				text,
				line,
				job: named(at)
			}))
		};
	});
}
function taskfileTasks(root) {
	return root.at("tasks").children.map((task) => {
		const variables = variablesOf(root.at("vars"), root.at("env"), task.at("vars"), task.at("env"));
		const isShort = Array.isArray(task.value) || task.text !== "";
		const stepOf = (item, text) => ({
			text: text.replace(/\{\{ *\.?([^{}]*?) *\}\}/g, (_, name) => `\${${name.replace(/\W/g, "_")}}`),
			line: (item.at("cmd").text ? item.at("cmd") : item).line,
			variables,
			errexit: true,
			folder: task.at("dir").text,
			pipefail: [root, task].some((place) => place.at("set").items.some(({ text }) => text === "pipefail")),
			ignoredAt: task.at("ignore_error").where(TRUE) ?? item.at("ignore_error").where(TRUE),
			offAt: task.at("status").items.length === 1 ? task.at("status").items[0]?.where(/^(true|exit 0)$/) : void 0
		});
		const needed = task.at("deps").items.map((item) => stepOf(item, `task ${item.text || item.at("task").text}`));
		const commands = (isShort ? task.items : [...task.at("cmds").items, ...task.at("cmd").items]).map((item) => stepOf(item, item.at("task").text ? `task ${item.at("task").text}` : item.text || item.at("cmd").text));
		return {
			name: task.name,
			line: task.line,
			steps: [...needed, ...commands]
		};
	});
}

exports.readJobs = readJobs;