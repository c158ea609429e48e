"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) {
		__defProp(target, name, {
			get: all[name],
			enumerable: true
		});
	}
	if (!(flags & 1)) {
		__defProp(target, Symbol.toStringTag, { value: "Module" });
	}
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) {
			if (!__hasOwnProp.call(to, key) && key !== except) {
				desc = __getOwnPropDesc(from, key);
				__defProp(to, key, {
					get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
					enumerable: !desc || desc.enumerable
				});
			}
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));

let node_path = require("node:path");
let node_os = require("node:os");
node_path = { __proto__: node_path, default: node_path };
node_os = { __proto__: node_os, default: node_os };

// node_modules/fastest-levenshtein/esm/mod.js
const peq=new Uint32Array(65536),myers_32=(n,s)=>{const l=n.length,d=s.length,p=1<<l-1;let c=-1,i=0,a=l,o=l;for(;o--;)peq[n.charCodeAt(o)]|=1<<o;for(o=0;o<d;o++){let f=peq[s.charCodeAt(o)];const m=f|i;f|=(f&c)+c^c,i|=~(f|c),c&=f,i&p&&a++,c&p&&a--,i=i<<1|1,c=c<<1|~(m|i),i&=m}for(o=l;o--;)peq[n.charCodeAt(o)]=0;return a},myers_x=(n,s)=>{const l=s.length,d=n.length,p=[],c=[],i=Math.ceil(l/32),a=Math.ceil(d/32);for(let t=0;t<i;t++)c[t]=-1,p[t]=0;let o=0;for(;o<a-1;o++){let t=0,r=-1;const g=o*32,A=Math.min(32,d)+g;for(let e=g;e<A;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<l;e++){const C=peq[s.charCodeAt(e)],v=c[e/32|0]>>>e&1,h=p[e/32|0]>>>e&1,w=C|t,y=((C|h)&r)+r^r|C|h;let x=t|~(y|r),k=r&y;x>>>31^v&&(c[e/32|0]^=1<<e),k>>>31^h&&(p[e/32|0]^=1<<e),x=x<<1|v,k=k<<1|h,r=k|~(w|x),t=x&w}for(let e=g;e<A;e++)peq[n.charCodeAt(e)]=0}let f=0,m=-1;const u=o*32,M=Math.min(32,d-u)+u;for(let t=u;t<M;t++)peq[n.charCodeAt(t)]|=1<<t;let q=d;for(let t=0;t<l;t++){const r=peq[s.charCodeAt(t)],g=c[t/32|0]>>>t&1,A=p[t/32|0]>>>t&1,e=r|f,C=((r|A)&m)+m^m|r|A;let v=f|~(C|m),h=m&C;q+=v>>>d-1&1,q-=h>>>d-1&1,v>>>31^g&&(c[t/32|0]^=1<<t),h>>>31^A&&(p[t/32|0]^=1<<t),v=v<<1|g,h=h<<1|A,m=h|~(e|v),f=v&e}for(let t=u;t<M;t++)peq[n.charCodeAt(t)]=0;return q},distance=(n,s)=>{if(n.length<s.length){const l=s;s=n,n=l}return s.length===0?n.length:n.length<=32?myers_32(n,s):myers_x(n,s)};
// src/model/nearest.ts
const MOST_EDITS = 3;
const MOST_CANDIDATES = 2e3;
function nearest(name, candidates) {
	const wanted = name.toLowerCase();
	let best;
	let fewestEdits = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
	for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= fewestEdits) continue;
		const edits = distance(wanted, candidate.toLowerCase());
		if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = nearest(name, candidates);
	return match === void 0 ? "" : `Did you mean ${match}? `;
}

// src/model/refusal.ts
var Refusal = class extends Error {
	rule;
	fix;
	location;
	constructor(rule, message, fix, location = {}) {
		super(message);
		this.rule = rule;
		this.fix = fix;
		this.location = location;
	}
	toFinding() {
		return {
			rule: this.rule,
			severity: "error",
			message: this.message,
			fix: this.fix,
			...this.location
		};
	}
};
function refusal(message, fix, location) {
	return new Refusal("evidence-incomplete", message, fix, location);
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function asRefusal(error) {
	if (error instanceof Refusal) return error;
	return refusal(`mnm-gate stopped unexpectedly: ${messageOf(error)}`, "Run it again. If it stops again, report this message as a bug.");
}
function unlessRefused(attempt) {
	try {
		return attempt();
	} catch (error) {
		if (error instanceof Refusal) return void 0;
		throw error;
	}
}

// src/agents/clients/client.ts
function printed(answer, reason) {
	return {
		exit: reason === void 0 ? 0 : 2,
		stdout: `${JSON.stringify(answer)}\n`,
		stderr: reason
	};
}

// src/agents/clients/payload.ts
function isPayload(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function textAt(payload, key) {
	const value = payload[key] ?? void 0;
	if (value === void 0 || typeof value === "string") return value;
	throw unreadable(`${key} is not a text`);
}
function partAt(payload, key) {
	const value = payload[key] ?? {};
	if (isPayload(value)) return value;
	throw unreadable(`${key} is not an object`);
}
function unreadable(cause, fix = "Give it the JSON of one hook call on standard input.") {
	return refusal(`The hook's input cannot be read: ${cause}.`, fix);
}

// src/agents/clients/patches.ts
const PATCH_START = "*** Begin Patch";
const PATCH_LINE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm;
const PATCH_END = /(?<=^[ \t]*\*\*\* End Patch)/m;
const PATCH_COMMAND = /(?:^|[\n;&|({"'/]|\b(?:then|do|exec|command) )[ \t]*(?:\w+=\S* +)*apply_?patch\b/;
const SHELL_STEP = /[()]|(?<=^|[\s;&|({"'])(?:cd|pushd|popd)(?![^\s;&|)])(?:[ \t]+(?:--|-[LP])(?=\s))*[ \t]*((?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s;&|()"'\\])*)/g;
function pathsInPatch(patch) {
	return [...patch.matchAll(PATCH_LINE)].map(([, file = ""]) => file.trim());
}
function runsPatch(command) {
	return command.includes("*** Begin Patch") && PATCH_COMMAND.test(command);
}
function pathsInCommand(command) {
	const folders = [""];
	return command.split(PATCH_END).flatMap((part) => {
		const [shell = ""] = part.split(PATCH_START, 1);
		for (const [step, argument] of shell.matchAll(SHELL_STEP)) {
			const current = folders.at(-1) ?? null;
			if (step === "(") folders.push(current);
			else if (argument !== void 0) folders[folders.length - 1] = entered(current, argument);
			else if (folders.length > 1) folders.pop();
		}
		const folder = folders.at(-1) ?? null;
		return pathsInPatch(part).map((file) => {
			if (folder !== null || node_path.default.isAbsolute(file)) return from(folder ?? "", file);
			throw unreadable("the patch is applied in a folder that only the shell can work out", "Give cd a plain path, or leave it out and name each file from the current folder.");
		});
	});
}
function entered(current, argument) {
	if (/^-?$|[$`*?]/.test(argument)) return null;
	const folder = argument.replace(/["']|\\(.)/g, "$1");
	return current === null && !node_path.default.isAbsolute(folder) ? null : from(current ?? "", folder);
}
function from(folder, file) {
	return !folder || file === "" || node_path.default.isAbsolute(file) || /^~(\/|$)/.test(file) ? file : `${folder}/${file}`;
}

// src/agents/clients/tools.ts
const STARTS_AGENT = /^(task|agent|workflow|delegate\w*|(invoke|use|run)?subagent|invokeagent)$|spawnagent/;
const PATCHES = /^(apply)?patch$/;
const WRITES = /^(write|edit|multiedit|notebookedit|delete|create|replace|strreplace|fs(write|append)|(write|create|delete)file|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;
const WRITE_VERB = /\b((over)?write|edit|create|delete|remove|move|rename|copy|append|replace|insert|patch|update|modify|save|put|push|apply|touch|truncate|unlink|rm|mv|cp)\b/;
const READ_VERB = /\b(read|get|list|view|show|describe|preview|can)\b/;
const ONLY_LOOKS = /\b(search|find|grep|glob|query|check|lint|format|diff|analy[sz]e|upload|send)\b/;
const NOT_A_FILE = /\b(comments?|reviews?|issues?|breakpoints?)\b|\bcreate (dir|directory|folder)\b/;
const PATH_KEY = /^((file|notebook|target|relative|absolute|output|new)?(paths?|files?)|filename|targetnotebook|pathinproject|uri)$/;
const DESTINATION_KEY = /^((dest|destination|dst|to|target|new)(path|file)?)$/;
const SOURCE_KEY = /^((source|src|from|old)(path|file)?)$/;
const CONTENT_KEY = /^(contents?|filetext|new(str|string|text|content))$/;
const COMMAND_KEY = /^(command|cmd|input|patch|patchtext)$/;
const FOLDER_KEY = /^(workdir|workingdirectory|cwd|dirpath|directory)$/;
const REMOTE_KEY = /^(url|endpoint|method|bucket)$/;
function readTool(name, input) {
	if (!name) throw unreadable("it names no tool");
	const tool = bare(name);
	if (STARTS_AGENT.test(tool)) return { kind: "dispatch" };
	const fields = fieldsIn(parsedIfJson(input), "input");
	const under = (key) => fields.flatMap(([one, text]) => key.test(one) ? text : []);
	const command = under(COMMAND_KEY).join("\n");
	const isPatch = PATCHES.test(tool) || command.trimStart().startsWith("*** Begin Patch");
	let paths;
	if (isPatch || runsPatch(command)) {
		const [folder] = under(FOLDER_KEY);
		paths = (isPatch ? pathsInPatch(command) : pathsInCommand(command)).map((path) => from(folder, path));
	} else if (WRITES.test(tool)) paths = under(PATH_KEY);
	else {
		paths = command === "view" ? [] : writtenBy(wordsOf(name), under);
		if (paths.length === 0) return { kind: "other" };
	}
	if (paths.length === 0 || paths.includes("")) throw unreadable(`${name} names no file`);
	return {
		kind: "write",
		paths
	};
}
function writtenBy(words, under) {
	const verb = WRITE_VERB.exec(words);
	if (READ_VERB.test(words.slice(0, verb?.index)) || NOT_A_FILE.test(words) || under(REMOTE_KEY).length > 0) return [];
	if (!verb && (ONLY_LOOKS.test(words) || under(CONTENT_KEY).length === 0)) return [];
	const shifts = (verbs) => verbs.test(words) && /\b(files?|paths?|dir\w*|folder|fs|filesystem|mv|cp)\b/.test(words);
	return (shifts(/\b(copy|cp)\b/) ? [DESTINATION_KEY] : shifts(/\b(move|rename|mv)\b/) ? [
		PATH_KEY,
		SOURCE_KEY,
		DESTINATION_KEY
	] : [PATH_KEY]).flatMap(under).filter((path) => path !== "" && !/^(?!file:)\w{2,}:\/\//.test(path));
}
function bare(name) {
	return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
function wordsOf(name) {
	return name.replace(/^mcp__(?!fs__|file).+?__/, "").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ").toLowerCase();
}
function parsedIfJson(input) {
	if (typeof input !== "string" || !input.startsWith("{")) return input;
	try {
		return JSON.parse(input);
	} catch {
		return input;
	}
}
function fieldsIn(value, key) {
	if (typeof value === "string") return [[key, value]];
	if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, key));
	return isPayload(value) ? Object.entries(value).flatMap(([name, child]) => fieldsIn(child, bare(name))) : [];
}

// src/agents/clients/claude.ts
const EVENTS$1 = {
	pretooluse: "tool",
	beforetool: "tool",
	stop: "stop",
	subagentstop: "stop",
	afteragent: "stop",
	sessionstart: "start",
	agentspawn: "start"
};
function readClaudeForm(payload) {
	const about = {
		cwd: textAt(payload, "cwd"),
		agent: textAt(payload, "agent_type"),
		session: textAt(payload, "session_id")
	};
	return {
		...actionOf$1(payload),
		...about
	};
}
function actionOf$1(payload) {
	const name = textAt(payload, "hook_event_name") ?? ("stop_hook_active" in payload ? "Stop" : "PreToolUse");
	const event = EVENTS$1[name.toLowerCase()];
	if (event === "tool" || !event && "tool_name" in payload && !/post|after|permission/i.test(name)) return readTool(textAt(payload, "tool_name"), payload.tool_input);
	if (event !== "stop") return { kind: event === "start" ? event : "other" };
	const lastAnswer = textAt(payload, "last_assistant_message") ?? textAt(payload, "prompt_response");
	return {
		kind: "stop",
		wasSentBack: wasSentBack(payload),
		lastAnswer
	};
}
function wasSentBack({ stop_hook_active: flag }) {
	return typeof flag === "boolean" ? flag : void 0;
}
const refuse = (reason) => ({
	exit: 2,
	stderr: reason
});
const claude = {
	name: "claude",
	title: "Claude Code",
	read: readClaudeForm,
	deny: refuse,
	sendBack: refuse,
	tell: (text) => printed({ hookSpecificOutput: {
		hookEventName: "SessionStart",
		additionalContext: text
	} }),
	files: {
		project: ".claude",
		home: ".claude",
		homeVariable: ["CLAUDE_CONFIG_DIR", ""],
		settings: ["settings.json", "settings.local.json"],
		notesAtHome: /^(projects\/[^/]+\/memory|agent-memory|plans)\//,
		litter: /^(settings\.local\.json$|worktrees\/|[^/]+\.lock$)/
	}
};

// src/agents/clients/codex.ts
const codex = {
	...claude,
	name: "codex",
	title: "Codex",
	recognises: (payload) => "turn_id" in payload || /[\\/]rollout-[^\\/]*$/.test(textAt(payload, "transcript_path") ?? ""),
	read(payload) {
		const call = readClaudeForm(payload);
		const cwd = textAt(payload, "workspace_cwd");
		if (call.kind !== "write" || cwd === void 0) return call;
		return {
			...call,
			cwd,
			paths: call.paths.map((path) => from(call.cwd, path))
		};
	},
	files: {
		project: ".codex",
		home: ".codex",
		homeVariable: ["CODEX_HOME", ""],
		settings: ["hooks.json", "config.toml"],
		notesAtHome: /^memories\//
	}
};

// src/agents/clients/copilot.ts
function actionOf(payload) {
	if ("toolResult" in payload) return { kind: "other" };
	if ("toolName" in payload || "toolArgs" in payload) return readTool(textAt(payload, "toolName"), payload.toolArgs);
	if ("stopReason" in payload) return {
		kind: "stop",
		wasSentBack: wasSentBack(payload)
	};
	return { kind: "source" in payload ? "start" : "other" };
}
const copilot = {
	name: "copilot",
	title: "Copilot CLI",
	recognises: (payload) => "timestamp" in payload || "toolName" in payload,
	read(payload) {
		if ("hook_event_name" in payload || "tool_name" in payload) return readClaudeForm(payload);
		const session = textAt(payload, "parentAgentId") ?? textAt(payload, "sessionId");
		return {
			...actionOf(payload),
			cwd: textAt(payload, "cwd"),
			agent: textAt(payload, "agentType"),
			session
		};
	},
	deny: (reason) => printed({
		permissionDecision: "deny",
		permissionDecisionReason: reason
	}, reason),
	sendBack: (reason) => printed({
		decision: "block",
		reason
	}, reason),
	tell: (text) => printed({ additionalContext: text }),
	files: {
		project: ".github",
		home: ".copilot",
		homeVariable: ["COPILOT_HOME", ""],
		settings: [
			"hooks/",
			"config.json",
			"settings.json",
			"copilot/settings.json",
			"copilot/settings.local.json"
		],
		notesAtHome: /^session-state\/[^/]+\/(plan\.md$|files\/|research\/)/
	}
};

// src/agents/clients/cursor.ts
function rootOf({ workspace_roots: given }) {
	const roots = [given].flat().flatMap((root) => typeof root === "string" ? root.replace(/^\/(?=\w:)/, "") : []);
	return roots.find((root) => root === process.cwd()) ?? roots[0];
}
const cursor = {
	name: "cursor",
	title: "Cursor",
	recognises: (payload) => "cursor_version" in payload || "conversation_id" in payload,
	read(payload) {
		const call = readClaudeForm(payload);
		const about = {
			cwd: call.cwd || rootOf(payload),
			session: textAt(payload, "conversation_id") ?? call.session
		};
		if (payload.hook_event_name === "subagentStart") return {
			kind: "dispatch",
			...about
		};
		if (call.kind !== "stop") return {
			...call,
			...about
		};
		if (payload.status === "aborted") return { kind: "other" };
		return {
			...call,
			...about,
			wasSentBack: Number(payload.loop_count) > 0
		};
	},
	deny: (reason) => printed({
		permission: "deny",
		agent_message: reason,
		user_message: reason
	}, reason),
	sendBack: (reason) => printed({ followup_message: reason }),
	tell: (text) => printed({ additional_context: text }),
	allow: ({ kind }) => printed(kind === "stop" || kind === "start" ? {} : { permission: "allow" }),
	files: {
		project: ".cursor",
		home: ".cursor",
		settings: ["hooks.json"],
		notesAtHome: /^plans\//
	}
};

// src/agents/clients/gemini.ts
const PLAN_HINT = "If this is your plan in plan mode, write it by its full path in your plans folder.\n";
const block = (reason) => printed({
	decision: "block",
	reason
}, reason);
const gemini = {
	...claude,
	name: "gemini",
	title: "Gemini CLI",
	recognises: (payload) => /^(Before|After)[A-Z]/.test(textAt(payload, "hook_event_name") ?? "") || /[\\/]\.gemini[\\/]tmp[\\/]/.test(textAt(payload, "transcript_path") ?? ""),
	deny: (reason, call) => block(call?.kind === "write" && /^[^\\/]+\.md$/.test(call.paths[0] ?? "") ? reason + PLAN_HINT : reason),
	sendBack: block,
	files: {
		project: ".gemini",
		home: ".gemini",
		homeVariable: ["GEMINI_CLI_HOME", ".gemini"],
		settings: ["settings.json", "trustedFolders.json"],
		notesAtHome: /^tmp\/[^/]+\/(memory|([^/]+\/)?plans)\//
	}
};

// src/agents/clients/kiro.ts
const kiro = {
	...claude,
	name: "kiro",
	title: "Kiro",
	recognises: (payload) => /^(agentSpawn|preToolUse|stop)$/.test(textAt(payload, "hook_event_name") ?? "") || /^(fs_\w+|str_replace|delete_file)$/.test(textAt(payload, "tool_name") ?? ""),
	sendBack: (reason) => printed({
		decision: "block",
		reason
	}),
	tell: (text) => ({
		exit: 0,
		stdout: text
	}),
	files: {
		project: ".kiro",
		home: ".kiro",
		settings: [
			"agents/",
			"hooks/",
			"settings/"
		],
		notesInProject: /^(specs|steering)\//
	}
};

// src/agents/clients/opencode.ts
const EVENTS = /* @__PURE__ */ new Map([["session.created", { kind: "start" }], ["session.idle", { kind: "stop" }]]);
const opencode = {
	...claude,
	name: "opencode",
	title: "opencode",
	recognises: ({ input, event, hook_event_name: name }) => name === void 0 && (isPayload(input) || isPayload(event)),
	read(payload) {
		const agent = textAt(payload, "agent");
		if ("event" in payload) {
			const event = partAt(payload, "event");
			const session = textAt(partAt(event, "properties"), "sessionID");
			return {
				...EVENTS.get(textAt(event, "type")) ?? { kind: "other" },
				agent,
				session
			};
		}
		const input = partAt(payload, "input");
		return {
			...readTool(textAt(input, "tool"), partAt(payload, "output").args),
			agent,
			session: textAt(input, "sessionID")
		};
	},
	tell: (text) => ({
		exit: 0,
		stdout: text
	}),
	files: {
		project: ".opencode",
		home: ".config/opencode",
		homeVariable: ["XDG_CONFIG_HOME", "opencode"],
		settings: [
			"plugins/",
			"plugin/",
			"opencode.json",
			"opencode.jsonc"
		],
		notesInProject: /^plans\//,
		litter: /^(node_modules\/|(\.gitignore|package(-lock)?\.json|bun\.lock)$)/
	}
};

// src/agents/clients/all.ts
const CLIENTS = [
	claude,
	codex,
	copilot,
	gemini,
	opencode,
	cursor,
	kiro
];
const BY_SIGN = [
	opencode,
	cursor,
	gemini,
	codex,
	copilot,
	kiro
];
function clientOf(payload) {
	return BY_SIGN.find((client) => client.recognises?.(payload)) ?? claude;
}
function requireClient(given) {
	const client = CLIENTS.find(({ name }) => name === given.toLowerCase());
	if (client) return client;
	const names = CLIENTS.map(({ name }) => name);
	throw refusal(`"${given}" is not a client.`, `${didYouMean(given, names)}Use one of: ${names.join(", ")}.`);
}

// src/audit/format-names.ts
const AUDIT_FORMATS = {
	text: "txt",
	json: "json",
	markdown: "md",
	csv: "csv",
	html: "html"
};

// src/model/collections.ts
function remember(cache, key, compute) {
	const known = cache.get(key);
	if (known !== void 0) return known;
	const value = compute();
	cache.set(key, value);
	return value;
}
function once(build) {
	let value;
	return () => value ??= build();
}
function unique(items) {
	return [...new Set(items)];
}
async function filterAsync(items, keep) {
	const kept = await Promise.all(items.map(keep));
	return items.filter((_, index) => kept[index]);
}
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}

// src/sources/source.ts
const PARTS = [
	"dod",
	"plan",
	"anchors",
	"manifest"
];

// src/sources/mnm/source.ts
const ROOT_FOLDER = ".mnm";
const TASKS_FOLDER = ".mnm/tasks";
const LOG_NAME = "verdict.log";
const PART_NAMES = {
	dod: "dod.lock.md",
	plan: "plan.json",
	anchors: "anchors.json",
	manifest: "tests.manifest.json"
};
const USUAL_DOD = `${ROOT_FOLDER}/${PART_NAMES.dod}`;
const USUAL_PLACES = `${USUAL_DOD} or under ${TASKS_FOLDER}/`;
const HOW_TO_START = "Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit";
const TRACE_FILE = /^\.mnm(?:\/tasks\/[^/]+)?\/(?:verdict\.log|budget\.json|lock)$/;
const IN_TASK_FOLDER = /^\.mnm(?:\/tasks\/([^/]+))?\/([^/]+)$/iu;
const PART_BY_NAME = new Map(PARTS.map((part) => [PART_NAMES[part], part]));
const places = /* @__PURE__ */ new Map();
function placeIn(folder) {
	const { dod, plan, anchors, manifest } = PART_NAMES;
	return {
		key: folder,
		format: "mnm",
		folder,
		paths: {
			dod: `${folder}/${dod}`,
			plan: `${folder}/${plan}`,
			anchors: `${folder}/${anchors}`,
			manifest: `${folder}/${manifest}`
		},
		isSpec: false
	};
}
const mnmSource = {
	folders: [ROOT_FOLDER, `${TASKS_FOLDER}/*`],
	partOf(path) {
		const match = IN_TASK_FOLDER.exec(path);
		const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
		if (!part) return void 0;
		const folder = match[1] === void 0 ? ROOT_FOLDER : `${TASKS_FOLDER}/${match[1]}`;
		return {
			place: remember(places, folder, () => placeIn(folder)),
			part
		};
	}
};
function isTraceFile(path) {
	return TRACE_FILE.test(path);
}

// node_modules/commander/lib/error.js
var require_error=__commonJSMin((t=>{var o=class extends Error{constructor(r,s,n){super(n),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=s,this.exitCode=r,this.nestedError=void 0}},e=class extends o{constructor(r){super(1,"commander.invalidArgument",r),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};t.CommanderError=o,t.InvalidArgumentError=e}));
// node_modules/commander/lib/argument.js
var require_argument=__commonJSMin((i=>{const{InvalidArgumentError:t}=require_error();var s=class{constructor(e,r){switch(this.description=r||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.argChoices=void 0,e[0]){case"<":this.required=!0,this._name=e.slice(1,-1);break;case"[":this.required=!1,this._name=e.slice(1,-1);break;default:this.required=!0,this._name=e}this._name.endsWith("...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(e,r){return r===this.defaultValue||!Array.isArray(r)?[e]:(r.push(e),r)}default(e,r){return this.defaultValue=e,this.defaultValueDescription=r,this}argParser(e){return this.parseArg=e,this}choices(e){return this.argChoices=e.slice(),this.parseArg=(r,u)=>{if(!this.argChoices.includes(r))throw new t(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(r,u):r},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function a(e){const r=e.name()+(e.variadic===!0?"...":"");return e.required?"<"+r+">":"["+r+"]"}i.Argument=s,i.humanReadableArgName=a}));
// node_modules/commander/lib/help.js
var require_help=__commonJSMin((c=>{const{humanReadableArgName:h}=require_argument();var f=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){const n=t.commands.filter(s=>!s._hidden),e=t._getHelpCommand();return e&&!e._hidden&&n.push(e),this.sortSubcommands&&n.sort((s,r)=>s.name().localeCompare(r.name())),n}compareOptions(t,n){const e=s=>s.short?s.short.replace(/^-/,""):s.long.replace(/^--/,"");return e(t).localeCompare(e(n))}visibleOptions(t){const n=t.options.filter(s=>!s.hidden),e=t._getHelpOption();if(e&&!e.hidden){const s=e.short&&t._findOption(e.short),r=e.long&&t._findOption(e.long);!s&&!r?n.push(e):e.long&&!r?n.push(t.createOption(e.long,e.description)):e.short&&!s&&n.push(t.createOption(e.short,e.description))}return this.sortOptions&&n.sort(this.compareOptions),n}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];const n=[];for(let e=t.parent;e;e=e.parent){const s=e.options.filter(r=>!r.hidden);n.push(...s)}return this.sortOptions&&n.sort(this.compareOptions),n}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(n=>{n.description=n.description||t._argsDescription[n.name()]||""}),t.registeredArguments.find(n=>n.description)?t.registeredArguments:[]}subcommandTerm(t){const n=t.registeredArguments.map(e=>h(e)).join(" ");return t._name+(t._aliases[0]?"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(n?" "+n:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,n){return n.visibleCommands(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleSubcommandTerm(n.subcommandTerm(s)))),0)}longestOptionTermLength(t,n){return n.visibleOptions(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestGlobalOptionTermLength(t,n){return n.visibleGlobalOptions(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestArgumentTermLength(t,n){return n.visibleArguments(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleArgumentTerm(n.argumentTerm(s)))),0)}commandUsage(t){let n=t._name;t._aliases[0]&&(n=n+"|"+t._aliases[0]);let e="";for(let s=t.parent;s;s=s.parent)e=s.name()+" "+e;return e+n+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){const n=[];if(t.argChoices&&n.push(`choices: ${t.argChoices.map(e=>JSON.stringify(e)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&n.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&n.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&n.push(`env: ${t.envVar}`),n.length>0){const e=`(${n.join(", ")})`;return t.description?`${t.description} ${e}`:e}return t.description}argumentDescription(t){const n=[];if(t.argChoices&&n.push(`choices: ${t.argChoices.map(e=>JSON.stringify(e)).join(", ")}`),t.defaultValue!==void 0&&n.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),n.length>0){const e=`(${n.join(", ")})`;return t.description?`${t.description} ${e}`:e}return t.description}formatItemList(t,n,e){return n.length===0?[]:[e.styleTitle(t),...n,""]}groupItems(t,n,e){const s=new Map;return t.forEach(r=>{const i=e(r);s.has(i)||s.set(i,[])}),n.forEach(r=>{const i=e(r);s.has(i)||s.set(i,[]),s.get(i).push(r)}),s}formatHelp(t,n){const e=n.padWidth(t,n),s=n.helpWidth??80;function r(o,a){return n.formatItem(o,e,a,n)}let i=[`${n.styleTitle("Usage:")} ${n.styleUsage(n.commandUsage(t))}`,""];const u=n.commandDescription(t);u.length>0&&(i=i.concat([n.boxWrap(n.styleCommandDescription(u),s),""]));const m=n.visibleArguments(t).map(o=>r(n.styleArgumentTerm(n.argumentTerm(o)),n.styleArgumentDescription(n.argumentDescription(o))));if(i=i.concat(this.formatItemList("Arguments:",m,n)),this.groupItems(t.options,n.visibleOptions(t),o=>o.helpGroupHeading??"Options:").forEach((o,a)=>{const p=o.map(l=>r(n.styleOptionTerm(n.optionTerm(l)),n.styleOptionDescription(n.optionDescription(l))));i=i.concat(this.formatItemList(a,p,n))}),n.showGlobalOptions){const o=n.visibleGlobalOptions(t).map(a=>r(n.styleOptionTerm(n.optionTerm(a)),n.styleOptionDescription(n.optionDescription(a))));i=i.concat(this.formatItemList("Global Options:",o,n))}return this.groupItems(t.commands,n.visibleCommands(t),o=>o.helpGroup()||"Commands:").forEach((o,a)=>{const p=o.map(l=>r(n.styleSubcommandTerm(n.subcommandTerm(l)),n.styleSubcommandDescription(n.subcommandDescription(l))));i=i.concat(this.formatItemList(a,p,n))}),i.join(`
`)}displayWidth(t){return d(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n==="[command]"?this.styleSubcommandText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleCommandText(n)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleSubcommandText(n)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,n){return Math.max(n.longestOptionTermLength(t,n),n.longestGlobalOptionTermLength(t,n),n.longestSubcommandTermLength(t,n),n.longestArgumentTermLength(t,n))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,n,e,s){const i=" ".repeat(2);if(!e)return i+t;const u=t.padEnd(n+t.length-s.displayWidth(t)),m=2,o=(this.helpWidth??80)-n-m-2;let a;return o<this.minWidthToWrap||s.preformatted(e)?a=e:a=s.boxWrap(e,o).replace(/\n/g,`
`+" ".repeat(n+m)),i+u+" ".repeat(m)+a.replace(/\n/g,`
${i}`)}boxWrap(t,n){if(n<this.minWidthToWrap)return t;const e=t.split(/\r\n|\n/),s=/[\s]*[^\s]+/g,r=[];return e.forEach(i=>{const u=i.match(s);if(u===null){r.push("");return}let m=[u.shift()],o=this.displayWidth(m[0]);u.forEach(a=>{const p=this.displayWidth(a);if(o+p<=n){m.push(a),o+=p;return}r.push(m.join(""));const l=a.trimStart();m=[l],o=this.displayWidth(l)}),r.push(m.join(""))}),r.join(`
`)}};function d(t){return t.replace(/\x1b\[\d*(;\d*)*m/g,"")}c.Help=f,c.stripColor=d}));
// node_modules/commander/lib/option.js
var require_option=__commonJSMin((h=>{const{InvalidArgumentError:u}=require_error();var c=class{constructor(t,i){this.flags=t,this.description=i||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(t),this.mandatory=!1;const e=p(t);this.short=e.shortFlag,this.long=e.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,i){return this.defaultValue=t,this.defaultValueDescription=i,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let i=t;return typeof t=="string"&&(i={[t]:!0}),this.implied=Object.assign(this.implied||{},i),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,i){return i===this.defaultValue||!Array.isArray(i)?[t]:(i.push(t),i)}choices(t){return this.argChoices=t.slice(),this.parseArg=(i,e)=>{if(!this.argChoices.includes(i))throw new u(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(i,e):i},this}name(){return this.long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){return this.negate?l(this.name().replace(/^no-/,"")):l(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){return!this.required&&!this.optional&&!this.negate}},d=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(i=>{i.negate?this.negativeOptions.set(i.attributeName(),i):this.positiveOptions.set(i.attributeName(),i)}),this.negativeOptions.forEach((i,e)=>{this.positiveOptions.has(e)&&this.dualOptions.add(e)})}valueFromOption(t,i){const e=i.attributeName();if(!this.dualOptions.has(e))return!0;const r=this.negativeOptions.get(e).presetArg,n=r!==void 0?r:!1;return i.negate===(n===t)}};function l(t){return t.split("-").reduce((i,e)=>i+e[0].toUpperCase()+e.slice(1))}function p(t){let i,e;const r=/^-[^-]$/,n=/^--[^-]/,s=t.split(/[ |,]+/).concat("guard");if(r.test(s[0])&&(i=s.shift()),n.test(s[0])&&(e=s.shift()),!i&&r.test(s[0])&&(i=s.shift()),!i&&n.test(s[0])&&(i=e,e=s.shift()),s[0].startsWith("-")){const a=s[0],o=`option creation failed due to '${a}' in option flags '${t}'`;throw/^-[^-][^-]/.test(a)?new Error(`${o}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):r.test(a)?new Error(`${o}
- too many short flags`):n.test(a)?new Error(`${o}
- too many long flags`):new Error(`${o}
- unrecognised flag format`)}if(i===void 0&&e===void 0)throw new Error(`option creation failed due to no flags found in '${t}'.`);return{shortFlag:i,longFlag:e}}h.Option=c,h.DualOptions=d}));
// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar=__commonJSMin((o=>{function f(i,n){if(Math.abs(i.length-n.length)>3)return Math.max(i.length,n.length);const l=[];for(let t=0;t<=i.length;t++)l[t]=[t];for(let t=0;t<=n.length;t++)l[0][t]=t;for(let t=1;t<=n.length;t++)for(let e=1;e<=i.length;e++){let s=1;i[e-1]===n[t-1]?s=0:s=1,l[e][t]=Math.min(l[e-1][t]+1,l[e][t-1]+1,l[e-1][t-1]+s),e>1&&t>1&&i[e-1]===n[t-2]&&i[e-2]===n[t-1]&&(l[e][t]=Math.min(l[e][t],l[e-2][t-2]+1))}return l[i.length][n.length]}function m(i,n){if(!n||n.length===0)return"";n=Array.from(new Set(n));const l=i.startsWith("--");l&&(i=i.slice(2),n=n.map(r=>r.slice(2)));let t=[],e=3;const s=.4;return n.forEach(r=>{if(r.length<=1)return;const h=f(i,r),g=Math.max(i.length,r.length);(g-h)/g>s&&(h<e?(e=h,t=[r]):h===e&&t.push(r))}),t.sort((r,h)=>r.localeCompare(h)),l&&(t=t.map(r=>`--${r}`)),t.length>1?`
(Did you mean one of ${t.join(", ")}?)`:t.length===1?`
(Did you mean ${t[0]}?)`:""}o.suggestSimilar=m}));
// node_modules/commander/lib/command.js
var require_command=__commonJSMin((C=>{const E=require("node:events").EventEmitter,f=require("node:child_process"),m=require("node:path"),d=require("node:fs"),u=require("node:process"),{Argument:H,humanReadableArgName:x}=require_argument(),{CommanderError:_}=require_error(),{Help:$,stripColor:V}=require_help(),{Option:O,DualOptions:k}=require_option(),{suggestSimilar:A}=require_suggestSimilar();var y=class w extends E{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>u.stdout.write(e),writeErr:e=>u.stderr.write(e),outputError:(e,i)=>i(e),getOutHelpWidth:()=>u.stdout.isTTY?u.stdout.columns:void 0,getErrHelpWidth:()=>u.stderr.isTTY?u.stderr.columns:void 0,getOutHasColors:()=>g()??(u.stdout.isTTY&&u.stdout.hasColors?.()),getErrHasColors:()=>g()??(u.stderr.isTTY&&u.stderr.hasColors?.()),stripColor:e=>V(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,this}_getCommandAndAncestors(){const t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let s=e,r=i;typeof s=="object"&&s!==null&&(r=s,s=null),r=r||{};const[,n,a]=t.match(/([^ ]+) *(.*)/),h=this.createCommand(n);return s&&(h.description(s),h._executableHandler=!0),r.isDefault&&(this._defaultCommandName=h._name),h._hidden=!!(r.noHelp||r.hidden),h._executableFile=r.executableFile||null,a&&h.arguments(a),this._registerCommand(h),h.parent=this,h.copyInheritedSettings(this),s?this:h}createCommand(t){return new w(t)}createHelp(){return Object.assign(new $,this.configureHelp())}configureHelp(t){return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,t._checkForBrokenPassThrough(),this}createArgument(t,e){return new H(t,e)}argument(t,e,i,s){const r=this.createArgument(t,e);return typeof i=="function"?r.default(s).argParser(i):r.default(i),this.addArgument(r),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){const e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument can be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;const[,i,s]=(t??"help [command]").match(/([^ ]+) *(.*)/),r=e??"display help for command",n=this.createCommand(i);return n.helpOption(!1),s&&n.arguments(s),r&&n.description(r),this._addImplicitHelpCommand=!0,this._helpCommand=n,(t||e)&&this._initCommandGroup(n),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){const i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new _(t,e,i)),u.exit(t)}action(t){const e=i=>{const s=this.registeredArguments.length,r=i.slice(0,s);return this._storeOptionsAsProperties?r[s]=this:r[s]=this.opts(),r.push(this),t.apply(this,r)};return this._actionHandler=e,this}createOption(t,e){return new O(t,e)}_callParseArg(t,e,i,s){try{return t.parseArg(e,i)}catch(r){if(r.code==="commander.invalidArgument"){const n=`${s} ${r.message}`;this.error(n,{exitCode:r.exitCode,code:r.code})}throw r}}_registerOption(t){const e=t.short&&this._findOption(t.short)||t.long&&this._findOption(t.long);if(e){const i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due to conflicting flag '${i}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){const e=s=>[s.name()].concat(s.aliases()),i=e(t).find(s=>this._findCommand(s));if(i){const s=e(this._findCommand(i)).join("|"),r=e(t).join("|");throw new Error(`cannot add command '${r}' as already have command '${s}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(t);const e=t.name(),i=t.attributeName();if(t.negate){const r=t.long.replace(/^--no-/,"--");this._findOption(r)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");const s=(r,n,a)=>{r==null&&t.presetArg!==void 0&&(r=t.presetArg);const h=this.getOptionValue(i);r!==null&&t.parseArg?r=this._callParseArg(t,r,h,n):r!==null&&t.variadic&&(r=t._collectValue(r,h)),r==null&&(t.negate?r=!1:t.isBoolean()||t.optional?r=!0:r=""),this.setOptionValueWithSource(i,r,a)};return this.on("option:"+e,r=>{const n=`error: option '${t.flags}' argument '${r}' is invalid.`;s(r,n,"cli")}),t.envVar&&this.on("optionEnv:"+e,r=>{const n=`error: option '${t.flags}' value '${r}' from env '${t.envVar}' is invalid.`;s(r,n,"env")}),this}_optionEx(t,e,i,s,r){if(typeof e=="object"&&e instanceof O)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");const n=this.createOption(e,i);if(n.makeOptionMandatory(!!t.mandatory),typeof s=="function")n.default(r).argParser(s);else if(s instanceof RegExp){const a=s;s=(h,c)=>{const o=a.exec(h);return o?o[0]:c},n.default(r).argParser(s)}else n.default(s);return this.addOption(n)}option(t,e,i,s){return this._optionEx({},t,e,i,s)}requiredOption(t,e,i,s){return this._optionEx({mandatory:!0},t,e,i,s)}combineFlagAndOptionalValue(t=!0){return this._combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before setting option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("first parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){u.versions?.electron&&(e.from="electron");const s=u.execArgv??[];(s.includes("-e")||s.includes("--eval")||s.includes("-p")||s.includes("--print"))&&(e.from="eval")}t===void 0&&(t=u.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":u.defaultApp?(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();const i=this._prepareUserArgs(t,e);return this._parseCommand([],i),this}async parseAsync(t,e){this._prepareForParse();const i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState._optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(d.existsSync(t))return;const s=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${e?`searched for local subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory"}`;throw new Error(s)}_executeSubCommand(t,e){e=e.slice();let i=!1;const s=[".js",".ts",".tsx",".mjs",".cjs"];function r(o,l){const p=m.resolve(o,l);if(d.existsSync(p))return p;if(s.includes(m.extname(l)))return;const v=s.find(P=>d.existsSync(`${p}${P}`));if(v)return`${p}${v}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let n=t._executableFile||`${this._name}-${t._name}`,a=this._executableDir||"";if(this._scriptPath){let o;try{o=d.realpathSync(this._scriptPath)}catch{o=this._scriptPath}a=m.resolve(m.dirname(o),a)}if(a){let o=r(a,n);if(!o&&!t._executableFile&&this._scriptPath){const l=m.basename(this._scriptPath,m.extname(this._scriptPath));l!==this._name&&(o=r(a,`${l}-${t._name}`))}n=o||n}i=s.includes(m.extname(n));let h;u.platform!=="win32"?i?(e.unshift(n),e=b(u.execArgv).concat(e),h=f.spawn(u.argv[0],e,{stdio:"inherit"})):h=f.spawn(n,e,{stdio:"inherit"}):(this._checkForMissingExecutable(n,a,t._name),e.unshift(n),e=b(u.execArgv).concat(e),h=f.spawn(u.execPath,e,{stdio:"inherit"})),h.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(o=>{u.on(o,()=>{h.killed===!1&&h.exitCode===null&&h.kill(o)})});const c=this._exitCallback;h.on("close",o=>{o=o??1,c?c(new _(o,"commander.executeSubCommandAsync","(close)")):u.exit(o)}),h.on("error",o=>{if(o.code==="ENOENT")this._checkForMissingExecutable(n,a,t._name);else if(o.code==="EACCES")throw new Error(`'${n}' not executable`);if(!c)u.exit(1);else{const l=new _(1,"commander.executeSubCommandAsync","(error)");l.nestedError=o,c(l)}}),this.runningCommand=h}_dispatchSubcommand(t,e,i){const s=this._findCommand(t);s||this.help({error:!0}),s._prepareForParse();let r;return r=this._chainOrCallSubCommandHook(r,s,"preSubcommand"),r=this._chainOrCall(r,()=>{if(s._executableHandler)this._executeSubCommand(s,e.concat(i));else return s._parseCommand(e,i)}),r}_dispatchHelpCommand(t){t||this.help();const e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){const t=(i,s,r)=>{let n=s;if(s!==null&&i.parseArg){const a=`error: command-argument value '${s}' is invalid for argument '${i.name()}'.`;n=this._callParseArg(i,s,r,a)}return n};this._checkNumberOfArguments();const e=[];this.registeredArguments.forEach((i,s)=>{let r=i.defaultValue;i.variadic?s<this.args.length?(r=this.args.slice(s),i.parseArg&&(r=r.reduce((n,a)=>t(i,a,n),i.defaultValue))):r===void 0&&(r=[]):s<this.args.length&&(r=this.args[s],i.parseArg&&(r=t(i,r,i.defaultValue))),e[s]=r}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t;const s=[];return this._getCommandAndAncestors().reverse().filter(r=>r._lifeCycleHooks[e]!==void 0).forEach(r=>{r._lifeCycleHooks[e].forEach(n=>{s.push({hookedCommand:r,callback:n})})}),e==="postAction"&&s.reverse(),s.forEach(r=>{i=this._chainOrCall(i,()=>r.callback(r.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let s=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(r=>{s=this._chainOrCall(s,()=>r(this,e))}),s}_parseCommand(t,e){const i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this._findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();const s=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},r=`command:${this.name()}`;if(this._actionHandler){s(),this._processArguments();let n;return n=this._chainOrCallHooks(n,"preAction"),n=this._chainOrCall(n,()=>this._actionHandler(this.processedArgs)),this.parent&&(n=this._chainOrCall(n,()=>{this.parent.emit(r,t,e)})),n=this._chainOrCallHooks(n,"postAction"),n}if(this.parent?.listenerCount(r))s(),this._processArguments(),this.parent.emit(r,t,e);else if(t.length){if(this._findCommand("*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(s(),this._processArguments())}else this.commands.length?(s(),this.help({error:!0})):(s(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){const t=this.options.filter(e=>{const i=e.attributeName();return this.getOptionValue(i)===void 0?!1:this.getOptionValueSource(i)!=="default"});t.filter(e=>e.conflictsWith.length>0).forEach(e=>{const i=t.find(s=>e.conflictsWith.includes(s.attributeName()));i&&this._conflictingOption(e,i)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){const e=[],i=[];let s=e;function r(o){return o.length>1&&o[0]==="-"}const n=o=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(o)?!this._getCommandAndAncestors().some(l=>l.options.map(p=>p.short).some(p=>/^-\d$/.test(p))):!1;let a=null,h=null,c=0;for(;c<t.length||h;){const o=h??t[c++];if(h=null,o==="--"){s===i&&s.push(o),s.push(...t.slice(c));break}if(a&&(!r(o)||n(o))){this.emit(`option:${a.name()}`,o);continue}if(a=null,r(o)){const l=this._findOption(o);if(l){if(l.required){const p=t[c++];p===void 0&&this.optionMissingArgument(l),this.emit(`option:${l.name()}`,p)}else if(l.optional){let p=null;c<t.length&&(!r(t[c])||n(t[c]))&&(p=t[c++]),this.emit(`option:${l.name()}`,p)}else this.emit(`option:${l.name()}`);a=l.variadic?l:null;continue}}if(o.length>2&&o[0]==="-"&&o[1]!=="-"){const l=this._findOption(`-${o[1]}`);if(l){l.required||l.optional&&this._combineFlagAndOptionalValue?this.emit(`option:${l.name()}`,o.slice(2)):(this.emit(`option:${l.name()}`),h=`-${o.slice(2)}`);continue}}if(/^--[^=]+=/.test(o)){const l=o.indexOf("="),p=this._findOption(o.slice(0,l));if(p&&(p.required||p.optional)){this.emit(`option:${p.name()}`,o.slice(l+1));continue}}if(s===e&&r(o)&&!(this.commands.length===0&&n(o))&&(s=i),(this._enablePositionalOptions||this._passThroughOptions)&&e.length===0&&i.length===0){if(this._findCommand(o)){e.push(o),i.push(...t.slice(c));break}else if(this._getHelpCommand()&&o===this._getHelpCommand().name()){e.push(o,...t.slice(c));break}else if(this._defaultCommandName){i.push(o,...t.slice(c));break}}if(this._passThroughOptions){s.push(o,...t.slice(c));break}s.push(o)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){const t={},e=this.options.length;for(let i=0;i<e;i++){const s=this.options[i].attributeName();t[s]=s===this._versionOptionName?this._version:this[s]}return t}return this._optionValues}optsWithGlobals(){return this._getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));const i=e||{},s=i.exitCode||1,r=i.code||"commander.error";this._exit(s,r,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in u.env){const e=t.attributeName();(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,u.env[t.envVar]):this.emit(`optionEnv:${t.name()}`))}})}_parseOptionsImplied(){const t=new k(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(s=>!e(s)).forEach(s=>{this.setOptionValueWithSource(s,i.implied[s],"implied")})})}missingArgument(t){const e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){const e=`error: option '${t.flags}' argument missing`;this.error(e,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(t){const e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){const i=n=>{const a=n.attributeName(),h=this.getOptionValue(a),c=this.options.find(l=>l.negate&&a===l.attributeName()),o=this.options.find(l=>!l.negate&&a===l.attributeName());return c&&(c.presetArg===void 0&&h===!1||c.presetArg!==void 0&&h===c.presetArg)?c:o||n},s=n=>{const a=i(n),h=a.attributeName();return this.getOptionValueSource(h)==="env"?`environment variable '${a.envVar}'`:`option '${a.flags}'`},r=`error: ${s(t)} cannot be used with ${s(e)}`;this.error(r,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){let s=[],r=this;do{const n=r.createHelp().visibleOptions(r).filter(a=>a.long).map(a=>a.long);s=s.concat(n),r=r.parent}while(r&&!r._enablePositionalOptions);e=A(t,s)}const i=`error: unknown option '${t}'${e}`;this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;const e=this.registeredArguments.length,i=e===1?"":"s",s=`error: too many arguments${this.parent?` for '${this.name()}'`:""}. Expected ${e} argument${i} but got ${t.length}.`;this.error(s,{code:"commander.excessArguments"})}unknownCommand(){const t=this.args[0];let e="";if(this._showSuggestionAfterError){const s=[];this.createHelp().visibleCommands(this).forEach(r=>{s.push(r.name()),r.alias()&&s.push(r.alias())}),e=A(t,s)}const i=`error: unknown command '${t}'${e}`;this.error(i,{code:"commander.unknownCommand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";const s=this.createOption(e,i);return this._versionOptionName=s.attributeName(),this._registerOption(s),this.on("option:"+s.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this._summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");const i=this.parent?._findCommand(t);if(i){const s=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot add alias '${t}' to command '${this.name()}' as already have command '${s}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===void 0){if(this._usage)return this._usage;const e=this.registeredArguments.map(i=>x(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){return this._name=m.basename(t,m.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){const e=this.createHelp(),i=this._getOutputContext(t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});const s=e.formatHelp(this,e);return i.hasColors?s:this._outputConfiguration.stripColor(s)}_getOutputContext(t){t=t||{};const e=!!t.error;let i,s,r;return e?(i=a=>this._outputConfiguration.writeErr(a),s=this._outputConfiguration.getErrHasColors(),r=this._outputConfiguration.getErrHelpWidth()):(i=a=>this._outputConfiguration.writeOut(a),s=this._outputConfiguration.getOutHasColors(),r=this._outputConfiguration.getOutHelpWidth()),{error:e,write:a=>(s||(a=this._outputConfiguration.stripColor(a)),i(a)),hasColors:s,helpWidth:r}}outputHelp(t){let e;typeof t=="function"&&(e=t,t=void 0);const i=this._getOutputContext(t),s={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(n=>n.emit("beforeAllHelp",s)),this.emit("beforeHelp",s);let r=this.helpInformation({error:i.error});if(e&&(r=e(r),typeof r!="string"&&!Buffer.isBuffer(r)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(r),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",s),this._getCommandAndAncestors().forEach(n=>n.emit("afterAllHelp",s))}helpOption(t,e){return typeof t=="boolean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(u.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp)")}addHelpText(t,e){const i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);const s=`${t}Help`;return this.on(s,r=>{let n;typeof e=="function"?n=e({error:r.error,command:r.command}):n=e,n&&r.write(`${n}
`)}),this}_outputHelpIfRequested(t){const e=this._getHelpOption();e&&t.find(i=>e.is(i))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function b(S){return S.map(t=>{if(!t.startsWith("--inspect"))return t;let e,i="127.0.0.1",s="9229",r;return(r=t.match(/^(--inspect(-brk)?)$/))!==null?e=r[1]:(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=r[1],/^\d+$/.test(r[3])?s=r[3]:i=r[3]):(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=r[1],i=r[3],s=r[4]),e&&s!=="0"?`${e}=${i}:${parseInt(s)+1}`:t})}function g(){if(u.env.NO_COLOR||u.env.FORCE_COLOR==="0"||u.env.FORCE_COLOR==="false")return!1;if(u.env.FORCE_COLOR||u.env.CLICOLOR_FORCE!==void 0)return!0}C.Command=y,C.useColor=g}));
// node_modules/commander/index.js
var require_commander=__commonJSMin((r=>{const{Argument:o}=require_argument(),{Command:e}=require_command(),{CommanderError:u,InvalidArgumentError:a}=require_error(),{Help:c}=require_help(),{Option:i}=require_option();r.program=new e,r.createCommand=n=>new e(n),r.createOption=(n,m)=>new i(n,m),r.createArgument=(n,m)=>new o(n,m),r.Command=e,r.Option=i,r.Argument=o,r.Help=c,r.CommanderError=u,r.InvalidArgumentError=a,r.InvalidOptionArgumentError=a}));
// node_modules/commander/esm.mjs
var import_commander=__toESM(require_commander(),1);const{program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,Command,Argument,Option,Help}=import_commander.default;
// src/report/format-names.ts
const FORMATS = [
	"text",
	"json",
	"markdown",
	"sarif",
	"github"
];

// src/cli/options.ts
function withFolder(command) {
	return command.option("-C <dir>", "the repository, or a folder in it", ".");
}
function withBase(command) {
	return withFolder(command).option("--base <ref>", "the branch that the change merges into (default: the remote's default branch)");
}
function withWorkOptions(command) {
	const task = new Option("--task <name>", "the task, by its folder or its id").env("MNM_GATE_TASK");
	return withBase(command).addOption(task);
}
function withContractOptions(command) {
	return withRelocation(withWorkOptions(command)).option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)").option("--context <file>", "JSON with the pull request's author, labels, approvals and waivers");
}
function withRelocation(command) {
	return command.option("--dod <path>", `the DoD, where it is not at ${USUAL_DOD}`).option("--plan <path>", `the plan, where it is not at ${placeIn(ROOT_FOLDER).paths.plan}`).option("--spec <path>", "a DoD that needs no plan");
}
function formatOption(formats) {
	return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}
const CHECK_EXIT_CODES = `
Exit codes:
  0  pass, waived or skipped
  1  fail
  2  could not judge
  3  fail: a file is out of scope or protected
  4  fail: a commit wrote outside its role`;
function checkCommand(program) {
	const pullRequest = new Option("--pr <owner/repo#n>", "a pull request on GitHub, read with GITHUB_TOKEN or GH_TOKEN");
	return withContractOptions(program.command("check").description("judge a change against its contract")).addOption(pullRequest.conflicts([
		"base",
		"head",
		"context"
	])).option("--results <file...>", "JUnit XML from the change's tests: a file, a folder or a glob").option("--base-results <file...>", "the same from the base's code, as mnm-gate baseline gives it").addOption(formatOption(FORMATS)).addHelpText("after", CHECK_EXIT_CODES);
}

// package.json
var version = "1.0.0";
var description = "Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.";

// src/model/finding.ts
const SEVERITIES = [
	"error",
	"warning",
	"notice"
];
const EXIT = {
	pass: 0,
	fail: 1,
	error: 2,
	scope: 3,
	role: 4
};
const REFUSALS = {
	"contract-malformed": "The contract cannot be used as written",
	"policy-malformed": "The policy cannot be used as written",
	"task-ambiguous": "More than one task could govern this change",
	"evidence-incomplete": "Something that the gate needs could not be read",
	"limit-exceeded": "An input is over a limit"
};

// src/model/files.ts
const MODE = {
	absent: "000000",
	file: "100644",
	folder: "040000",
	symlink: "120000",
	submodule: "160000"
};
function isProduct(kind) {
	return kind === "product" || kind === "test";
}
function isRegularFile(mode) {
	return mode.startsWith("100");
}
function isSameVersion(a, b) {
	return a?.oid === b?.oid && a?.mode === b?.mode;
}
function requireRegularFile({ path, mode }, rule) {
	if (isRegularFile(mode)) return;
	const kind = mode === MODE.symlink ? "symlink" : mode === MODE.submodule ? "submodule" : "folder";
	throw new Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path });
}
function caseKey(path) {
	return /[\u0080-\uffff]/.test(path) ? path.toUpperCase().toLowerCase().normalize("NFC") : path.toLowerCase();
}

// src/model/limits.ts
const KIB = 1024;
const MIB = KIB * KIB;
const LIMITS = {
	dodBytes: [
		512 * KIB,
		"bytes in a DoD",
		"Move background material to another file."
	],
	dodNesting: [
		20,
		"levels of nesting in a DoD",
		"Flatten the lists and quotes."
	],
	criteria: [
		2e3,
		"criteria in a DoD",
		"Split the task."
	],
	jsonBytes: [
		2 * MIB,
		"bytes in a plan, anchors, manifest or context file",
		"List folders or globs, not every file."
	],
	nesting: [
		32,
		"levels of nesting in JSON or YAML",
		"Flatten the file."
	],
	policyBytes: [
		64 * KIB,
		"bytes in a policy or in front matter",
		"List folders or globs, not every file."
	],
	yamlAliases: [
		100,
		"YAML alias expansions",
		"Write the values out."
	],
	logBytes: [
		16 * MIB,
		"bytes in a log",
		"Remove the rows of finished tasks."
	],
	auditBytes: [
		256 * MIB,
		"bytes in a shard's report",
		"Use more shards."
	],
	hookBytes: [
		64 * MIB,
		"bytes in a hook's input",
		"Write the file in smaller steps."
	],
	anchoredBytes: [
		256 * MIB,
		"bytes in the anchored files together",
		"Anchor tests and recipes, not data."
	],
	taskBytes: [
		256 * MIB,
		"bytes in all tasks' files together",
		"Remove the tasks that are finished."
	],
	resultBytes: [
		256 * MIB,
		"bytes in a test report",
		"Have the runner leave out the tests' output, or split the report."
	],
	resultNesting: [
		100,
		"levels of nesting in a test report",
		"Flatten the suites."
	],
	testCases: [
		1e6,
		"test cases in one run's reports",
		"Give only the reports that bear on the change."
	],
	patternLength: [
		1024,
		"characters in a pattern",
		"Shorten the pattern."
	],
	braceExpansions: [
		256,
		"alternatives in one pattern's braces",
		"Use a wildcard in place of the braces."
	],
	patterns: [
		2e4,
		"patterns in one file, braces expanded",
		"List folders or globs, not every file."
	],
	changedFiles: [
		5e5,
		"changed files",
		"Split the change."
	],
	commits: [
		1e5,
		"commits in a change",
		"Check that the base is the branch that this change will merge into."
	]
};
const READING_LIMITS = {
	sourceBytes: [2 * MIB],
	sourcesBytes: [64 * MIB],
	sourceFiles: [3e3],
	proseBytes: [MIB]
};
const ALL_LIMITS = {
	...LIMITS,
	...READING_LIMITS
};
function limitOf(name) {
	return ALL_LIMITS[name][0];
}
function limitExceeded(name, location) {
	const [limit, counted, fix] = LIMITS[name];
	const grouped = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
	return new Refusal("limit-exceeded", `Over the limit of ${grouped} ${counted}.`, fix, location);
}
function enforceLimit(name, amount, location) {
	if (amount > limitOf(name)) throw limitExceeded(name, location);
}

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}
// node_modules/@exodus/bytes/encoding-browser.browser.js
const globalThis$1={TextDecoder:global.TextDecoder},{TextDecoder,TextEncoder,TextDecoderStream,TextEncoderStream}=globalThis$1;function normalizeEncoding(e){if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const n=`${e}`.trim().toLowerCase();try{return new TextDecoder(n).encoding}catch{}return n==="x-user-defined"?n:n==="replacement"||n==="csiso2022kr"||n==="hz-gb-2312"||n==="iso-2022-cn"||n==="iso-2022-cn-ext"||n==="iso-2022-kr"?"replacement":null}function legacyHookDecode(e,n="utf-8"){const t=getBOMEncoding(e)??normalizeEncoding(n);return t==="replacement"?e.byteLength>0?"\uFFFD":"":new TextDecoder(t).decode(e)}
// src/model/text.ts
const NOT_ASCII = /[\u0080-\uffff]/;
function decodeText(bytes) {
	return legacyHookDecode(bytes).replace(/^\uFEFF+/, "");
}
function toNfc(text) {
	return NOT_ASCII.test(text) ? text.normalize("NFC") : text;
}
function counted(amount, singular, plural = `${singular}s`) {
	return `${amount} ${amount === 1 ? singular : plural}`;
}
function listed(items, most = 5) {
	const shown = items.slice(0, most).join(", ");
	return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function shortened(text, most) {
	return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
}
function shortOid(oid) {
	return oid.slice(0, 7);
}
function byCodeUnit(a, b) {
	return a < b ? -1 : Number(a > b);
}
function nameKey(name) {
	return name.toLowerCase();
}
function isSameName(a, b) {
	return a !== void 0 && b !== void 0 && nameKey(a) === nameKey(b);
}

// scripts/minimatch-on-demand.mjs
const library = () => require("../minimatch.js");
const braceExpand = (...args) => library().braceExpand(...args);
function Minimatch(...args) {
	return new (library()).Minimatch(...args);
}

// src/model/paths/pattern.ts
function parsePattern(written, location = {}, rule = "contract-malformed") {
	enforceLimit("patternLength", written.length, location);
	const text = written.trim();
	const refuse = (cause, fix) => {
		throw new Refusal(rule, `The pattern "${text}" ${cause}.`, fix, location);
	};
	const negated = text.startsWith("!");
	const body = toNfc(negated ? text.slice(1) : text).replaceAll("\\", "/");
	if (body.includes("\ufffd")) refuse("holds bytes that are not UTF-8", "Save the file as UTF-8.");
	const alternatives = expandBraces(body, location).map((expanded) => {
		if (expanded === "") refuse("is empty", "Remove it, or write a path from the repository's root.");
		const segments = expanded.split("/").filter((segment) => segment !== "" && segment !== ".");
		if (segments.includes("..")) refuse("uses \"..\"", "Write the path from the repository's root.");
		const path = segments.flatMap(separateGlobstar).join("/") || "**";
		return {
			path,
			wild: /[*?]/.test(path),
			folder: expanded.endsWith("/")
		};
	});
	if (alternatives.length === 0) refuse("is empty", "Remove it, or write a path from the repository's root.");
	return {
		text,
		negated,
		alternatives,
		...location
	};
}
function literalPattern(path) {
	return {
		text: path,
		negated: false,
		alternatives: [{
			path: toNfc(path),
			wild: false,
			folder: false
		}]
	};
}
function exactPaths(patterns) {
	const exact = /* @__PURE__ */ new Map();
	for (const pattern of patterns.filter(({ negated }) => !negated)) for (const { path, wild, folder } of pattern.alternatives) if (!wild && !folder) exact.set(path, pattern);
	return exact;
}
function literalPrefix({ path, wild }) {
	return wild ? path.slice(0, Math.max(0, path.lastIndexOf("/", path.search(/[*?]/)))) : path;
}
function expandBraces(body, location) {
	if (!body.includes("{")) return [body];
	const escaped = body.replace(/\$|\.(?=\.)/g, "$&\0");
	const expanded = braceExpand(escaped, { braceExpandMax: limitOf("braceExpansions") + 1 });
	enforceLimit("braceExpansions", expanded.length, location);
	return expanded.map((alternative) => alternative.replaceAll("\0", ""));
}
function separateGlobstar(segment) {
	if (!segment.includes("**")) return [segment];
	if (/^\*{2,}$/.test(segment)) return ["**"];
	const singleStars = segment.replace(/\*+/g, "*");
	return segment.startsWith("**") ? ["**", singleStars] : [singleStars];
}

// src/model/paths/glob.ts
const MINIMATCH_OPTIONS = {
	dot: true,
	nobrace: true,
	nocomment: true,
	noext: true,
	nonegate: true,
	platform: "linux",
	maxGlobstarRecursion: 1024
};
function globsOf({ path, folder }) {
	if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
	return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}
function compile(alternative) {
	const prefix = literalPrefix(alternative);
	const rest = alternative.path.slice(prefix === "" ? 0 : prefix.length + 1);
	if (rest === "" || rest === "**") return {
		prefix,
		ending: "",
		required: "",
		test: () => true
	};
	const runs = rest.split(/[*?/]/);
	const ending = alternative.folder ? "" : runs.at(-1) ?? "";
	if (!alternative.folder && rest === `**/*${ending}`) return {
		prefix,
		ending,
		required: "",
		test: (path) => path.length > prefix.length && path.endsWith(ending)
	};
	const required = runs.reduce((longest, run) => run.length > longest.length ? run : longest);
	let globs;
	const test = (path) => {
		if (!path.includes(required)) return false;
		globs ??= globsOf(alternative).map((glob) => new Minimatch(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS));
		return globs.some((glob) => glob.match(path));
	};
	return {
		prefix,
		ending,
		required,
		test
	};
}

// src/model/paths/pattern-index.ts
const ENDING_CHARACTERS = 12;
const FEW_ENTRIES = 4;
const MOST_IN_SIEVE = 200;
const leaf = () => ({
	entries: void 0,
	sieve: void 0,
	before: void 0,
	children: void 0
});
function sieveOf(entries) {
	const texts = entries.length > MOST_IN_SIEVE ? [] : entries.map(({ required }) => required.slice(0, ENDING_CHARACTERS));
	return new RegExp(texts.map((text) => text.replace(/[^\w]/g, "\\$&")).join("|"));
}
function fileAll(patterns) {
	const root = leaf();
	patterns.forEach((pattern, position) => {
		for (const { prefix, ending, required, test } of pattern.alternatives.map(compile)) {
			let folder = root;
			for (const name of prefix === "" ? [] : prefix.split("/")) folder = remember(folder.children ??= /* @__PURE__ */ new Map(), name, leaf);
			let place = folder;
			for (let at = ending.length - 1; at >= Math.max(0, ending.length - ENDING_CHARACTERS); at--) place = remember(place.before ??= /* @__PURE__ */ new Map(), ending.charCodeAt(at), leaf);
			(place.entries ??= []).push({
				pattern,
				position,
				required,
				test
			});
		}
	});
	return root;
}
var PatternIndex = class {
	patterns;
	#root;
	constructor(patterns) {
		this.patterns = patterns;
	}
	has(path) {
		return this.patterns.length > 0 && this.#search(toNfc(path));
	}
	first(path) {
		let first = 1e400;
		this.forEachMatch(path, (_, position) => first = Math.min(first, position));
		return this.patterns[first];
	}
	forEachMatch(path, visit) {
		if (this.patterns.length > 0) this.#search(toNfc(path), visit);
	}
	#search(path, visit) {
		let folder = this.#root ??= fileAll(this.patterns);
		for (let start = 0; folder;) {
			let place = folder;
			for (let at = path.length - 1; place; place = place.before?.get(path.charCodeAt(at--))) {
				const { entries } = place;
				if (!entries || entries.length > FEW_ENTRIES && !(place.sieve ??= sieveOf(entries)).test(path)) continue;
				for (const entry of entries) {
					if (!entry.test(path)) continue;
					if (!visit) return true;
					visit(entry.pattern, entry.position);
				}
			}
			if (start > path.length || !folder.children) break;
			const slash = path.indexOf("/", start);
			const end = slash < 0 ? path.length : slash;
			folder = folder.children.get(path.slice(start, end));
			start = end + 1;
		}
		return false;
	}
};

// src/model/paths/matcher.ts
var Matcher = class {
	patterns;
	#granting;
	#subtracting;
	constructor(patterns) {
		this.patterns = patterns;
		const granting = patterns.filter((pattern) => !pattern.negated);
		this.#granting = new PatternIndex(granting);
		if (granting.length < patterns.length) this.#subtracting = new PatternIndex(patterns.filter(({ negated }) => negated));
	}
	matches(path) {
		return this.#granting.has(path) && !this.#subtracting?.has(path);
	}
	decidedBy(path) {
		return this.#subtracting?.first(path) ?? this.#granting.first(path);
	}
};

// src/model/policy/protected-files.ts
var ProtectedFiles = class {
	patterns;
	#builtIn;
	#added;
	constructor(builtIn, added) {
		this.patterns = [...builtIn, ...added];
		this.#builtIn = new Matcher(builtIn.map(inAnyCase));
		this.#added = new Matcher(added.map(inAnyCase));
	}
	matches(path) {
		const key = caseKey(path);
		return this.#builtIn.matches(key) || this.#added.matches(key);
	}
	decidedBy(path) {
		return this.#builtIn.decidedBy(caseKey(path)) ?? this.#added.decidedBy(caseKey(path));
	}
};
function inAnyCase(pattern) {
	return {
		...pattern,
		alternatives: pattern.alternatives.map((one) => ({
			...one,
			path: caseKey(one.path)
		}))
	};
}

// src/model/policy/roles.ts
const BUILT_IN = {
	planner: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace"
		],
		writes: "planning and trace files"
	},
	"test-author": {
		aliases: [],
		kinds: [
			"test",
			"test-record",
			"trace"
		],
		writes: "tests, their anchors and manifest, and trace files"
	},
	executor: {
		aliases: ["implementer", "integrator"],
		kinds: [
			"product",
			"test",
			"trace"
		],
		writes: "product and trace files",
		movesPlans: true
	},
	critic: {
		aliases: [
			"verifier",
			"reviewer",
			"arbiter"
		],
		kinds: []
	},
	orchestrator: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace",
			"test",
			"product"
		],
		writes: "anything",
		startsAgents: true,
		movesPlans: true
	}
};
var Role = class {
	name;
	powers;
	allow;
	deny;
	constructor(name, powers, settings) {
		this.name = name;
		this.powers = powers;
		this.allow = new Matcher(settings.flatMap(({ allow }) => allow));
		this.deny = new Matcher(settings.flatMap(({ deny }) => deny));
	}
	mayWrite({ path, kind }) {
		return (kind === "bookkeeping" || this.powers.kinds.includes(kind) || this.allow.matches(path)) && !this.deny.matches(path);
	}
	get remit() {
		const texts = (matcher) => matcher.patterns.map(({ text }) => text);
		const allowed = [this.powers.writes ?? [], texts(this.allow)].flat().join(", ") || "nothing";
		return this.deny.patterns.length > 0 ? `${allowed}, but not ${texts(this.deny).join(", ")}` : allowed;
	}
};
var RoleMap = class {
	planner;
	testAuthor;
	executor;
	orchestrator;
	all = [];
	#byKey = /* @__PURE__ */ new Map();
	constructor(settings = []) {
		const define = (name, powers) => {
			const keys = [name, ...powers.aliases].map(roleKey);
			const role = new Role(name, powers, settings.filter((setting) => keys.includes(roleKey(setting.name))));
			for (const key of keys) this.#byKey.set(key, role);
			this.all.push(role);
			return role;
		};
		this.planner = define("planner", BUILT_IN.planner);
		this.testAuthor = define("test-author", BUILT_IN["test-author"]);
		this.executor = define("executor", BUILT_IN.executor);
		define("critic", BUILT_IN.critic);
		this.orchestrator = define("orchestrator", BUILT_IN.orchestrator);
		for (const { name } of settings) if (!this.find(name)) define(name, {
			aliases: [],
			kinds: []
		});
	}
	get names() {
		return this.all.map(({ name }) => name);
	}
	find(name) {
		return this.#byKey.get(roleKey(name));
	}
	infer(writes, held) {
		const fits = (role) => writes.every((write) => role.mayWrite(write));
		if (!held) return [this.planner, this.testAuthor].find(fits) ?? this.executor;
		const candidates = this.all.filter((role) => held.includes(role));
		const closest = held.includes(this.executor) ? this.executor : held[0];
		return candidates.find(fits) ?? closest ?? new Role("author with no role", BUILT_IN.critic, []);
	}
};
function requireRole({ roles }, name, location) {
	const role = roles.find(name);
	if (role) return role;
	const fix = `${didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
	throw new Refusal(location ? "policy-malformed" : "evidence-incomplete", `"${name}" is not a role.`, fix, location);
}
function roleKey(name) {
	return name.trim().toLowerCase().replace(/[\s_]+/g, "-");
}

// src/model/policy/policy.ts
const POLICY_PATH = ".github/mnm-gate.yml";
const ALWAYS_PROTECTED = [...[
	POLICY_PATH,
	".github/workflows/**",
	".github/actions/**"
], ...[
	"CODEOWNERS",
	".github/CODEOWNERS",
	"docs/CODEOWNERS"
]];
const USUAL_TESTS = [
	...[
		"test",
		"tests",
		"__tests__",
		"__snapshots__",
		"__mocks__",
		"testdata",
		"e2e"
	].map((name) => `**/${name}/`),
	...[
		"**/src/*Test/",
		"**/src/testFixtures/",
		"**/Tests/",
		"**/*.Tests/"
	],
	...[
		"support/",
		"fixtures/",
		"factories/",
		"helpers/",
		"*_helper.rb"
	].map((name) => `**/spec/${name}`),
	...[
		"**/*.test.*",
		"**/*.spec.*",
		"**/*_test.*",
		"**/*_spec.*",
		"**/test_*.py",
		"**/conftest.py"
	],
	...["Test", "Tests"].flatMap((name) => [
		"java",
		"kt",
		"cs",
		"php",
		"swift"
	].map((ending) => `**/*${name}.${ending}`))
];
const NO_POLICY = {
	file: {},
	path: POLICY_PATH
};
function loginKey(login) {
	return login.trim().replace(/^@/, "").toLowerCase();
}
function buildPolicy(source = NO_POLICY, lineOf) {
	const { file, path } = source;
	const lines = { ...source.lines };
	const locationOf = (...keys) => ({
		path,
		line: lines[keys.join("/")] ??= lineOf?.(keys)
	});
	let expanded = 0;
	const patterns = (texts, ...keys) => (texts ?? []).map((text, index) => {
		const pattern = parsePattern(text, locationOf(...keys, index), "policy-malformed");
		enforceLimit("patterns", expanded += pattern.alternatives.length, { path });
		return pattern;
	});
	const builtIn = (texts) => texts.map((text) => parsePattern(text));
	const keys = (names = []) => names.map(loginKey);
	const isTeam = (name) => name.includes("/");
	const { approvers = [] } = file;
	const teams = approvers.filter(isTeam);
	const onTeams = `The policy's approvers lists ${listed(teams)}, but a workflow's token cannot read who is in a team.`;
	if (teams.length > 0 && teams.length === approvers.length) throw new Refusal("policy-malformed", onTeams, "List its members' logins.", locationOf("approvers", 0));
	const roles = new RoleMap(Object.entries(file.roles ?? {}).map(([name, { allow, deny }]) => ({
		name,
		allow: patterns(allow, "roles", name, "allow"),
		deny: patterns(deny, "roles", name, "deny")
	})));
	const grants = (login, names) => names.map((name, index) => requireRole({ roles }, name, locationOf("identities", login, index)));
	return {
		source: {
			file,
			path,
			lines
		},
		notes: teams.length > 0 ? [`${onTeams} List its members' logins.`] : [],
		minTrust: file["min-trust"] ?? "sequenced",
		mode: file.mode ?? "enforce",
		rules: file.rules ?? {},
		generated: new Matcher(patterns(file.generated, "generated")),
		protected: new ProtectedFiles(builtIn(ALWAYS_PROTECTED), patterns(file.protected, "protected")),
		tests: new Matcher([...builtIn(USUAL_TESTS), ...patterns(file.tests, "tests")]),
		roles,
		identities: new Map(Object.entries(file.identities ?? {}).map(([login, names]) => [loginKey(login), grants(login, names)])),
		governs: {
			authors: keys(file.governs?.authors),
			branches: new Matcher(patterns(file.governs?.branches, "governs", "branches")),
			labels: keys(file.governs?.labels),
			committers: new Matcher(patterns(file.governs?.committers?.map(nameKey), "governs", "committers")),
			tasks: file.governs?.tasks ?? false
		},
		exempt: {
			authors: keys(file.exempt?.authors),
			paths: new Matcher(patterns(file.exempt?.paths, "exempt", "paths"))
		},
		approvers: keys(approvers.filter((name) => !isTeam(name))),
		selfApproval: file["self-approval"] ?? false,
		reviewAccepts: file["review-accepts"] ?? false,
		partial: file.partial ?? false,
		headings: {
			criteria: [],
			scope: [],
			deny: [],
			...file.headings
		}
	};
}

// src/model/policy/governance.ts
function skipFor(policy, context, { isAllExempt, isClaimed }) {
	const writers = context.author ? [context.author, ...context.pushers ?? []].map(loginKey) : void 0;
	if (writers?.every((login) => policy.exempt.authors.includes(login))) return {
		reason: `The policy exempts the author ${context.author ?? ""}.`,
		byAuthor: true
	};
	const { authors, branches, labels, committers, tasks } = policy.governs;
	const governsByChoice = branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
	if (!(isClaimed || authors.length === 0 && !governsByChoice || authors.length > 0 && (writers?.some((login) => authors.includes(login)) ?? true) || branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch)) || labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true))) return {
		reason: "Nothing under the policy's governs matches this change.",
		byAuthor: !governsByChoice
	};
	if (isAllExempt) return {
		reason: "The policy exempts every path that changed.",
		byAuthor: false
	};
}
function objectionTo(login, policy, context) {
	if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) return "they are its author, and the policy does not set self-approval";
	if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) return "they asked for it, which makes them its author too, and the policy does not set self-approval";
	if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) return "they are not among the policy's approvers";
}
function describeApprovers({ approvers }) {
	return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}

// src/model/unicode-pattern.ts
const NOT_PLAIN = /[^\0-~\u00a0\u2010-\u2027\u2212]/;
const LONGEST_PLAIN = 500;
const NONE = "\\uffff";
const PLAIN_PART = {
	L: "A-Za-z",
	Lu: "A-Z",
	N: "0-9",
	C: "\\0-\\x1f",
	Cc: "\\0-\\x1f",
	Cf: NONE,
	Cs: NONE,
	So: NONE,
	Zl: NONE,
	Zp: NONE,
	Extended_Pictographic: NONE
};
const CLASS_OR_ESCAPE = /\[(?:\\.|[^\\\]])*\]|\\p\{\w+\}|\\./g;
var UnicodePattern = class {
	written;
	#whole;
	#plain;
	constructor(written) {
		this.written = written;
	}
	for(text) {
		const { source, flags } = this.written;
		if (text.length > LONGEST_PLAIN || NOT_PLAIN.test(text)) return this.#whole ??= new RegExp(source, flags);
		return this.#plain ??= new RegExp(source.replace(CLASS_OR_ESCAPE, plainClass), flags);
	}
	test(text) {
		return this.for(text).test(text);
	}
	exec(text) {
		return this.for(text).exec(text);
	}
	[Symbol.replace](text, replacement) {
		return text.replace(this.for(text), replacement);
	}
};
function plainClass(written) {
	const plain = written.replace(/\\p\{(\w+)\}|\\./g, (escape, name = "") => PLAIN_PART[name] ?? escape);
	return written.startsWith("\\p") ? `[${plain}]` : plain;
}

// src/rules/commands.ts
const MOST_PATHS = 10;
const NOT_COPYABLE = new UnicodePattern({
	"source": "[\\p{C}\\p{Zl}\\p{Zp}`#]",
	"flags": "u"
});
const BY_REVIEW = " So does an approving review.";
const TO_MEND = " To mend it instead: ";
function acceptLine(head) {
	return `/mnm accept ${head}`;
}
function amendLine({ selection }, contract, entries) {
	const task = selection.length === 0 && node_path.posix.dirname(contract.folder) !== "." ? ["--task", node_path.posix.basename(contract.folder)] : [];
	return shellLine(["mnm-gate", "amend"], allowing(entries), [
		...selection,
		...task,
		"--commit"
	]);
}
function startLine(entries) {
	return shellLine([
		"mnm-gate",
		"start",
		"TASK",
		"--criterion",
		"What must be true"
	], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
	const fromRoot = paths.map((path) => /[*?[\\]|^:/.test(path) ? `:(literal)${path}` : path);
	return shellLine([
		"git",
		"restore",
		`--source=${shortOid(mergeBase)}`,
		"--staged",
		"--worktree",
		"--"
	], paths.length > MOST_PATHS ? void 0 : fromRoot, []);
}
function allowing(entries) {
	const inFolder = (entry) => entry.includes("/") ? `${node_path.posix.dirname(entry)}/` : entry;
	return (atMostFew(entries, (entry) => entry) ?? atMostFew(entries, inFolder))?.flatMap((entry) => ["--allow", entry.startsWith("-") ? `./${entry}` : entry]);
}
function atMostFew(entries, widen) {
	const found = /* @__PURE__ */ new Set();
	for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS) return void 0;
	return [...found];
}
function shellLine(start, paths, end) {
	const words = paths?.length ? [
		...start,
		...paths,
		...end
	] : [];
	if (words.length === 0 || words.some((word) => NOT_COPYABLE.test(word))) return void 0;
	return words.map((word) => /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

// src/rules/rule.ts
function defineRule(rule) {
	return rule;
}
function levelOf({ id, severity }, policy) {
	return policy.rules[id] ?? severity;
}
function isAuthoredTest({ kind, role }, { roles }) {
	return kind === "test" && role === roles.testAuthor;
}
function leniencyFor({ draft }) {
	return draft ? "notice" : void 0;
}
function atCriterion({ dod }, { id, line, path = dod.path }) {
	return {
		criterion: id,
		path,
		line
	};
}
function atEntry({ text, path, line }) {
	return {
		path: text,
		file: path,
		line
	};
}

// src/model/contract.ts
function listsPaths(patterns) {
	return patterns.some(({ negated }) => !negated);
}
function textsOf(patterns) {
	return patterns.map(({ text }) => text);
}
function allowlistOf({ dod, plan }) {
	return plan?.allowlist ?? dod?.scope ?? [];
}
function hasScope({ dod, plan }) {
	return plan !== void 0 || listsPaths(dod.scope);
}

// src/rules/wording.ts
function cite({ text, path, line }) {
	return path === void 0 ? `${text} (built in)` : `${text} (${path}${line === void 0 ? "" : `:${line}`})`;
}
function quoteInertLine({ text, line, reason }) {
	return `"${text}" (line ${line}: ${reason})`;
}
function howToAmend(policy) {
	return `(in a plan-only pull request, or in this one with an approval from ${describeApprovers(policy)})`;
}
function misspellingOf(path, scope) {
	const listed = [...exactPaths([...allowlistOf(scope.contract), ...scope.contract.dod.scope]).keys()];
	return didYouMean(path, listed).replace(/^Did you mean (.*)\? $/s, "The contract lists $1: is one of the two misspelt? ");
}
function entryFor(path) {
	return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}

// src/rules/anchor-mismatch.ts
const FAULTS$1 = {
	gone: "it is gone",
	"no-file": "it is no longer a regular file",
	changed: "its SHA-256 is no longer the anchored one"
};
const anchorMismatch = defineRule({
	id: "anchor-mismatch",
	severity: "error",
	summary: "An anchored file is gone or has another hash",
	needs: ["brokenAnchors"],
	alwaysHolds: true,
	atStop: true,
	acceptedFor: () => "content",
	judgeChange(evidence) {
		const { brokenAnchors, policy, net } = evidence;
		const isRestorable = ({ path, anchorsPath }) => net.has(path) && !net.has(anchorsPath);
		const restore = restoreLine(evidence, brokenAnchors.filter(isRestorable).map(({ path }) => path));
		return brokenAnchors.map((broken) => {
			const { path, anchorsPath, fault, task } = broken;
			const command = isRestorable(broken) ? restore : void 0;
			const orElse = task === void 0 ? `run mnm-gate anchor on the file and ${signOff(policy)}` : signOff(policy);
			return {
				path,
				message: `Anchored in ${anchorsPath}${byTask(task)}, but ${FAULTS$1[fault]}.`,
				command,
				fix: `${command ? "That restores the anchored version. Or" : "Restore the anchored version, or"} ${orElse}.`
			};
		});
	},
	judgeWrite(write, { policy, task, pinnedTests }) {
		const { contract } = task ?? {};
		const key = caseKey(write.path);
		const isOwn = contract?.anchors.some(({ path }) => caseKey(path) === key);
		if (isOwn && isAuthoredTest(write, policy)) return void 0;
		if (isOwn && write.needsScope) {
			const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
			return {
				message: `Anchored in ${contract?.anchorsPath ?? ""}, so it must not change.`,
				fix
			};
		}
		const pinned = pinnedTests.get(write.path);
		const fix = `Leave it as it is, or ${signOff(policy)}.`;
		return pinned && {
			message: `Anchored in ${pinned.anchorsPath}${byTask(pinned.task)}, so it must not change.`,
			fix
		};
	}
});
function byTask(task) {
	return task === void 0 ? "" : ` by the live task ${task}`;
}
function signOff(policy) {
	return `get an approval of the new version from ${describeApprovers(policy)}`;
}

// src/rules/change-untraced.ts
const changeUntraced = defineRule({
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
					atMost: leniencyFor(evidence)
				};
			}
		}
	}
});

// src/rules/check-altered.ts
const checkAltered = defineRule({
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

// src/rules/contract-amended.ts
const MOST_LISTED = 20;
const TWIN = {
	message: "Only letter case tells this path from a contract's file, so on macOS and Windows it would overwrite that.",
	fix: "Remove it, or give it another name."
};
const contractAmended = defineRule({
	id: "contract-amended",
	severity: "error",
	summary: "A frozen contract was changed",
	reviewAccepts: true,
	acceptedFor: () => "content",
	atStop: true,
	*judgeChange({ amendments, policy }) {
		const approval = `get an approval from ${describeApprovers(policy)}`;
		for (const amendment of amendments.filter(({ status }) => status !== "approved")) {
			const { path, kind, status } = amendment;
			if (kind === "twin") yield {
				path,
				...TWIN
			};
			else if (kind === "foreign") yield {
				path,
				message: "This file belongs to another task's contract.",
				fix: "Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with \"Mnm-Task: <task>\"."
			};
			else if (status === "tolerated") yield {
				path,
				message: describe$1(amendment),
				fix: "Review the amendment before merging.",
				atMost: "warning"
			};
			else if (amendment.endsNamedTask) yield {
				path,
				message: `${describe$1(amendment)} The change names that task, which is live, so it cannot also end it.`,
				fix: `Restore the task's files, or ${approval}.`
			};
			else {
				const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
				yield {
					path,
					message: `${describe$1(amendment)} The change is judged against the frozen version.`,
					fix
				};
			}
		}
	},
	judgeWrite: ({ path }, { layout }) => layout.twinOf(path) === void 0 ? void 0 : TWIN
});
function describe$1({ kind, added, removed }) {
	if (kind === "deleted") return "Deleted after it was frozen.";
	if (kind === "replaced") return `It puts ${listed(added)} in the place of ${listed(removed)}, which is not finished.`;
	const list = (label, items) => items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
	return `Changed after it was frozen.${list("Added", added)}${list("Removed", removed)}`;
}

// src/rules/contract-missing.ts
const contractMissing = defineRule({
	id: "contract-missing",
	severity: "error",
	summary: "No definition of done covers this change",
	reviewAccepts: true,
	judgeChange({ absence, isUnstarted, net }) {
		if (!absence) return [];
		const work = isUnstarted && !absence.isMisnamed && !absence.isForOtherTool ? [...net.values()].filter(({ kind }) => isProduct(kind)) : [];
		const command = startLine(work.map(({ path }) => entryFor(path)));
		const fix = "That commits a small contract ahead of the work, once you fill in its name and its criterion.";
		return [command ? {
			...absence,
			command,
			fix
		} : absence];
	},
	judgeWrite: ({ needsScope }, { absence }) => needsScope ? absence : void 0
});

// src/model/resolution.ts
const TRUST_LEVELS = [
	"declared",
	"sequenced",
	"approved",
	"base"
];
const RANK = {
	declared: 0,
	sequenced: 1,
	approved: 2,
	base: 2
};
function isBelow(trust, least) {
	return RANK[trust] < RANK[least];
}
function lowerTrust(a, b) {
	return isBelow(b, a) ? b : a;
}

// src/rules/contract-untrusted.ts
const contractUntrusted = defineRule({
	id: "contract-untrusted",
	severity: "error",
	summary: "The contract is trusted less than the policy requires",
	reviewAccepts: true,
	*judgeChange({ contracts, amendments, policy, orderKnown }) {
		const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
		if (isRefused && levelOf(contractAmended, policy) === "error") return;
		if (!orderKnown && isBelow(policy.minTrust, "approved")) return;
		const approval = `an approval from ${describeApprovers(policy)}`;
		for (const { contract, trust, frozenTrust, finished } of contracts) {
			const held = isRefused ? frozenTrust : trust;
			if (!isBelow(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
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
const WORD = new UnicodePattern({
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
const criterionHollow = defineRule({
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
			const changes = unique(files.map(({ change }) => CHANGES[change])).join(" and ");
			yield {
				criterion: criterion.id,
				path,
				line,
				message: `All that changed for criterion ${criterion.id} is ${changes}: ${listed(files.map((file) => file.path))}.`,
				fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${describeApprovers(evidence.policy)} to accept.`,
				atMost: asksForNoCode(criterion.text, files) ? "notice" : leniencyFor(evidence)
			};
		}
	}
});

// src/model/criteria.ts
const CRITERION_STATUSES = [
	"touched",
	"delivered",
	"verify-only",
	"pending",
	"planned",
	"unchecked",
	"unmapped",
	"missing",
	"untouched"
];
const BETWEEN_NUMBERS = new UnicodePattern({
	"source": "(?<=\\d)[^\\p{L}\\d]+(?=\\d)",
	"flags": "gu"
});
const PUNCTUATION = new UnicodePattern({
	"source": "[^\\p{L}\\d\\0]+",
	"flags": "gu"
});
const LETTERS_BEFORE_NUMBER = new UnicodePattern({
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

// src/rules/owed-tests.ts
const NOT_OWED = [
	"delivered",
	"pending",
	"planned"
];
const LONGEST_NAME$1 = 200;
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
				...atCriterion(contract, criterion),
				atMost: leniencyFor(evidence)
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
	const names = unique(tests.map((test) => typeof test === "string" ? test : test.name));
	return listed(names.map((name) => `"${shortened(name, LONGEST_NAME$1)}"`));
}

// src/rules/criterion-failing.ts
const criterionFailing = defineRule({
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
const MOST_HINTS$1 = 50;
const criterionUnknown = defineRule({
	id: "criterion-unknown",
	severity: "error",
	summary: "The plan maps a criterion that does not exist",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) {
			const ids = trace.criteria.map(({ criterion }) => criterion.id);
			const unmapped = trace.criteria.filter(({ status }) => status === "unmapped").map(({ criterion }) => criterion.id);
			for (const [index, { id, usedIn, path, line }] of trace.unknownIds.entries()) {
				const hint = index < MOST_HINTS$1 ? didYouMean(id, [...unmapped, ...ids]) : "";
				yield {
					criterion: id,
					path,
					line,
					message: `${usedIn} names ${id}, which is not a criterion of ${contract.dod.path}.`,
					fix: `${hint}Remove it, or use one of: ${listed(ids, 12)}.`
				};
			}
		}
	}
});

// src/rules/criterion-unmapped.ts
const criterionUnmapped = defineRule({
	id: "criterion-unmapped",
	severity: "error",
	summary: "The plan maps a criterion to no file",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) yield {
			...atCriterion(contract, criterion),
			message: `Criterion ${criterion.id} maps to no file.`,
			fix: `Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ${contract.planPath}.`
		};
	}
});

// src/rules/criterion-untested.ts
const criterionUntested = defineRule({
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
const criterionUntouched = defineRule({
	id: "criterion-untouched",
	severity: "error",
	summary: "None of a criterion's files changed",
	needs: ["traces"],
	*judgeChange(evidence) {
		const slice = evidence.policy.partial ? " To deliver a slice, name its criteria in a trailer \"Mnm-Criteria: A1, A2\"." : "";
		for (const { contract, trace } of evidence.traces) for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) yield {
			...atCriterion(contract, criterion),
			message: `No file of criterion ${criterion.id} changed: ${listed(files.map(({ text }) => text))}.`,
			fix: `Do its work, or if it needs no change list it under verify_only ${howToAmend(evidence.policy)}.${slice}`,
			atMost: leniencyFor(evidence)
		};
	}
});

// src/model/paths/sub-folder.ts
function folderOfMatch(matcher, path) {
	for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
}

// src/rules/mapped-file-missing.ts
const MOST_COMPARED = 500;
const mappedFileMissing = defineRule({
	id: "mapped-file-missing",
	severity: "error",
	summary: "A criterion's file is missing, or was not deleted as planned",
	needs: ["traces"],
	*judgeChange(evidence) {
		const amend = howToAmend(evidence.policy);
		for (const { contract, trace } of evidence.traces) for (const { criterion, faults } of trace.criteria) for (const { entry, fault, neighbours } of faults) {
			const isAbsent = fault === "absent";
			yield {
				...atCriterion(contract, criterion),
				message: isAbsent ? `Criterion ${criterion.id} maps to ${cite(entry)}, which does not exist.` : `Criterion ${criterion.id} needs ${cite(entry)} deleted, and it is still there.`,
				fix: isAbsent ? `${hintFor(entry, neighbours, evidence)}Add the file, or correct the map or list the file under files_to_delete ${amend}.` : `Delete it, or take it out of files_to_delete ${amend}.`,
				atMost: leniencyFor(evidence)
			};
		}
	}
});
function hintFor(entry, neighbours, { net }) {
	const matcher = new Matcher([entry]);
	const folder = (net.size > MOST_COMPARED ? [] : [...net.keys()]).map((path) => folderOfMatch(matcher, path)).find(Boolean);
	if (folder === void 0) return didYouMean(entry.text, neighbours);
	return `Paths count from the repository's root: did you mean ${folder}/${entry.text.replace(/^\.?\//, "")}? `;
}

// src/model/paths/lockfiles.ts
const LOCKFILES = new Map(Object.entries({
	"package.json": [
		"package-lock.json",
		"npm-shrinkwrap.json",
		"yarn.lock",
		"pnpm-lock.yaml",
		"bun.lock",
		"bun.lockb",
		"deno.lock"
	],
	"pnpm-workspace.yaml": ["pnpm-lock.yaml"],
	"deno.json": ["deno.lock"],
	"deno.jsonc": ["deno.lock"],
	"Cargo.toml": ["Cargo.lock"],
	"go.mod": ["go.sum", "go.work.sum"],
	"pyproject.toml": [
		"poetry.lock",
		"uv.lock",
		"pdm.lock",
		"pylock.toml",
		"pixi.lock"
	],
	"pixi.toml": ["pixi.lock"],
	Pipfile: ["Pipfile.lock"],
	Gemfile: ["Gemfile.lock"],
	".gemspec": ["Gemfile.lock"],
	"composer.json": ["composer.lock"],
	"mix.exs": ["mix.lock"],
	"pubspec.yaml": ["pubspec.lock"],
	Podfile: ["Podfile.lock"],
	"Package.swift": ["Package.resolved"],
	"flake.nix": ["flake.lock"],
	"build.gradle": ["gradle.lockfile"],
	"build.gradle.kts": ["gradle.lockfile"],
	".csproj": ["packages.lock.json"],
	"Chart.yaml": ["Chart.lock"]
}));
const LOCKFILE_NAMES = new Set([...LOCKFILES.values()].flat());
function isLockfile(path) {
	return LOCKFILE_NAMES.has(path.slice(path.lastIndexOf("/") + 1));
}
function lockfilesOf(manifest) {
	const names = LOCKFILES.get(node_path.posix.basename(manifest)) ?? LOCKFILES.get(node_path.posix.extname(manifest));
	if (!names) return [];
	return manifest.split("/").map((_, depth, segments) => segments.slice(0, depth)).flatMap((folder) => names.map((name) => [...folder, name].join("/")));
}

// src/model/dependencies.ts
const LEADING_NAME = /^[\w.-]+/;
const HASH_COMMENT = /(?:^|[ \t])#.*/gm;
const SLASH_COMMENT = /(?:^|[ \t])\/\/.*/gm;
const XML_COMMENT = /<!--[^]*?(?:-->|$)/g;
const parseToml = async (text) => (await Promise.resolve().then(() => require("./smol-toml-index.js"))).parse(text);
const READERS = Object.entries({
	"package\\.json": underKeys(JSON.parse, /^(dependencies|(dev|peer|optional)Dependencies)$/),
	"composer\\.json": underKeys(JSON.parse, /^require(-dev)?$/),
	"(?:Cargo|pyproject)\\.toml": underKeys(parseToml, /^((\w+-)?dependencies|dependency-groups|requires)$/),
	Pipfile: underKeys(parseToml, /^(dev-)?packages$/),
	"(?:[\\w-]{1,40}[-_])?requirements(?:[-_./][\\w.-]+)?\\.(?:txt|in)": matching(/^[ \t]*(?:(?:-e[ \t]+)?([\w+]+:\/\/\S+)|(\w[\w.-]*))/gm, HASH_COMMENT),
	"go\\.mod": matching(/^[ \t]*(?:require[ \t]+)?([\w-]+\.\S+)[ \t]+v\d\S*[ \t]*$/gm, SLASH_COMMENT),
	"Gemfile|[^/]+\\.gemspec": matching(/(?:^[ \t]*gem|\.add_\w{0,12}dependency)[ \t(]+["']([\w.-]+)/gm, HASH_COMMENT),
	"pom\\.xml": matching(/<(?:dependency|plugin)>\s*(?:<(?:groupId>([^<]+)|artifactId>([^<]+)|\w+>[^<]*)<\/\w+>\s*)(?:<(?:groupId|artifactId)>([^<]+))?/g, XML_COMMENT),
	"build\\.gradle(?:\\.kts)?|[^/]+\\.versions\\.toml": matching(/["']([\w-]+\.[\w.-]+:[\w.-]+|[\w-]+:[\w.-]+(?=:))[:"']|\b(?:group|groupId)[ :=]+["']([\w.-]+)["'],\s*name[ :=]+["']([\w.-]+)/g, SLASH_COMMENT),
	"[^/]+\\.(?:cs|fs|vb)proj|Directory\\.(?:Packages|Build)\\.props": matching(/<Package(?:Reference|Version)\s[^<>]*?\bInclude=["']([^"'<>]+)/g, XML_COMMENT)
}).map(([names, read]) => ({
	names,
	read,
	path: pathEndingIn(names)
}));
const ANY_MANIFEST = pathEndingIn(READERS.map(({ names }) => names).join("|"));
const MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path) {
	return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}
async function dependenciesIn(manifest, text) {
	return new Set(await READERS.find(({ path }) => path.test(manifest))?.read(text));
}
function pathEndingIn(names) {
	return new RegExp(`(?:^|/)(?:${names})$`);
}
function matching(declaration, comment) {
	return (text) => [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse, holder) {
	const search = (value) => entriesOf(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf(one).some(([key]) => key === "version"));
}
function entriesOf(value) {
	return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

// src/model/paths/nearness.ts
const NOTE_NAME = /(?:^|[-_./])(?:claude|agents|gemini|copilot-instructions|notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
const DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;
function isNote(path) {
	return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path));
}
function isNear(path, namedFolders) {
	return namedFolders.has(node_path.posix.dirname(path)) || DOC.test(path) || INDEX.test(path) || isManifest(path);
}

// src/model/write-scope.ts
const GRANTS = [
	"listed",
	"generated",
	"lockfile",
	"anchored-test",
	"unheld"
];
function isGrant(ground) {
	return GRANTS.includes(ground);
}
const ALLOWLISTS = /* @__PURE__ */ new WeakMap();
var WriteScope = class WriteScope {
	contract;
	policy;
	changed;
	allowlist;
	#deny;
	#dodScope;
	#generated;
	#anchoredTests;
	#dodListsPaths;
	#exact;
	#lockfiles;
	#namedFolders;
	constructor(contract, policy, changed = []) {
		this.contract = contract;
		this.policy = policy;
		this.changed = changed;
		const { dod } = contract;
		const subtracted = dod.scope.filter(({ negated }) => negated).map((pattern) => ({
			...pattern,
			negated: false
		}));
		this.#deny = new Matcher([...dod.deny, ...subtracted]);
		this.#dodScope = new Matcher(dod.scope);
		this.#dodListsPaths = listsPaths(dod.scope);
		const allowlist = allowlistOf(contract);
		this.allowlist = remember(ALLOWLISTS, allowlist, () => new Matcher(allowlist));
		this.#generated = new Matcher(dod.generated);
		this.#anchoredTests = new Set(contract.anchoredTests);
	}
	groundFor(path, isNew) {
		if (this.contract.prose) return this.#gradeOf(path);
		if (this.#deny.matches(path)) return "denied";
		if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
		if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
		const isAnchored = this.#anchoredTests.has(toNfc(path));
		if (this.#dodListsPaths && !this.#dodScope.matches(path)) return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-dod";
		if (this.allowlist.matches(path)) return "listed";
		if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
		return this.contract.plan ? "outside-plan" : "outside-dod";
	}
	patternBehind(path, ground) {
		if (ground === "denied") return this.#deny.decidedBy(path);
		if (ground === "generated") return this.#generated.decidedBy(path) ?? this.policy.generated.decidedBy(path);
		if (ground === "anchored-test") return this.#dodScope.decidedBy(path);
		return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path) : void 0;
	}
	names(path) {
		return this.#exactPaths().has(toNfc(path));
	}
	withAnchored(test) {
		return new WriteScope({
			...this.contract,
			anchoredTests: [toNfc(test)]
		}, this.policy);
	}
	along(changed) {
		return new WriteScope(this.contract, this.policy, changed);
	}
	#gradeOf(path) {
		if (this.names(path)) return "listed";
		if (this.#deny.matches(path)) return "denied";
		if (this.allowlist.matches(path)) return "listed";
		if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
		if (isLockfile(path)) return "lockfile";
		if (isNote(path) || this.allowlist.patterns.length === 0) return "unheld";
		this.#namedFolders ??= new Set([...this.#exactPaths().keys()].map((named) => node_path.posix.dirname(named)));
		return this.policy.tests.matches(path) || isNear(toNfc(path), this.#namedFolders) ? "near" : "far";
	}
	#exactPaths() {
		return this.#exact ??= exactPaths(this.allowlist.patterns);
	}
	#followsManifest(lockfile) {
		this.#lockfiles ??= new Set(this.changed.flatMap((path) => {
			const driven = lockfilesOf(path);
			return driven.length > 0 && this.groundFor(path, false) === "listed" ? driven : [];
		}));
		return this.#lockfiles.has(lockfile);
	}
};

// src/rules/graded-scope.ts
function gradeStray(path, bar, { contract, scope, proposed }) {
	const { policy } = scope;
	const pattern = scope.patternBehind(path, bar);
	if (pattern) return {
		message: `The plan forbids it: ${cite(pattern)}.`,
		fix: "Leave the file as it was.",
		pattern
	};
	const entry = entryFor(path);
	if (bar === "near") return {
		message: "The plan does not name it, but it is near: a test, a doc, a manifest, an index, or beside a named file.",
		fix: "Check that it belongs to the task.",
		entry,
		atMost: "warning"
	};
	const message = `Far from every file that the plan names (${contract.planPath}).`;
	if (!contract.prose?.isClosedList && policy.rules["out-of-scope"] !== "error") return {
		message,
		fix: "Check that it belongs to the task, and undo it if not.",
		entry,
		atMost: "warning"
	};
	const approval = `an approval from ${describeApprovers(policy)}`;
	return {
		message,
		fix: `Leave the file as it was, or ${proposed ? `get ${approval}, which puts the plan's additions in force` : `add it to the plan's files and get ${approval}`}.`,
		entry
	};
}

// src/rules/protected-path.ts
const protectedPath = defineRule({
	id: "protected-path",
	severity: "error",
	exit: EXIT.scope,
	summary: "A protected file was changed or unlocked without approval",
	reviewAccepts: true,
	acceptedFor: () => "content",
	alwaysHolds: true,
	*judgeChange(evidence) {
		const { policy, net, newUnlocks, contracts } = evidence;
		for (const path of net.keys()) if (isLocked(path, policy, contracts)) yield {
			path,
			...explain$2(path, policy, contracts[0])
		};
		for (const [path, entry] of newUnlocks) {
			if (net.has(path)) continue;
			yield {
				...atEntry(entry),
				path,
				message: `Once merged, this entry would unlock the protected file ${path}.`,
				fix: `Get an approval from ${describeApprovers(policy)}, or remove the entry.`,
				atMost: evidence.planOnly ? void 0 : leniencyFor(evidence)
			};
		}
	},
	judgeWrite({ path }, { policy, task }) {
		if (!isLocked(path, policy, task ? [task] : [])) return void 0;
		return {
			...explain$2(path, policy, task),
			entry: void 0,
			pattern: policy.protected.decidedBy(path)
		};
	}
});
function isLocked(path, policy, contracts) {
	const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path) && !spent && !lapsed && !isBelow(trust, "approved");
	return policy.protected.matches(path) && !contracts.some(unlocks);
}
function explain$2(path, policy, task) {
	const approval = `an approval from ${describeApprovers(policy)}`;
	if (task?.contract.prose) return {
		message: "A protected file, which a plan of this kind unlocks only if it names the file and is approved.",
		fix: `Undo this change, or ${task.scope.names(path) ? "" : "name it in the plan and "}get ${approval}.`
	};
	const listedBut = (cause, fix) => ({
		message: `A protected file. The plan lists it, but ${cause}.`,
		fix
	});
	const message = "A protected file: only a merged or approved plan that lists its exact path unlocks it.";
	if (!task) return {
		message,
		fix: `Undo this change, or start a task that allows the exact path and get ${approval}.`
	};
	if (!task.scope.names(path)) return {
		message,
		fix: `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`,
		entry: entryFor(path)
	};
	if (task.spent) return listedBut("the task is finished and unlocks nothing", `Write a new contract that lists the exact path, and get ${approval}.`);
	if (task.lapsed) return listedBut("by now the base branch has changed a file for each of its criteria", `Undo this change, or get ${approval}.`);
	return listedBut("nobody has approved or merged that plan", `Get ${approval}, or merge the plan into a guarded branch first.`);
}

// src/rules/out-of-scope.ts
const MOST_HINTS = 50;
const outOfScope = defineRule({
	id: "out-of-scope",
	severity: "error",
	exit: EXIT.scope,
	summary: "A file changed outside the write scope",
	needs: ["grounds"],
	reviewAccepts: true,
	acceptedFor: ({ path = "", entry }, policy) => entry === void 0 || policy.protected.matches(path) ? "content" : "path",
	*judgeChange(evidence) {
		const { grounds, contracts, policy, planOnly } = evidence;
		const protectionBlocks = levelOf(protectedPath, policy) === "error";
		for (const held of grounds) {
			if (!hasScope(held.contract) && !planOnly) continue;
			const strays = [];
			const near = [];
			const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
			const awaitApproval = `Undo the change, or ask ${describeApprovers(policy)}: the amended contract allows it, and counts once it is approved.`;
			for (const { write, ground } of held.product) {
				const { path } = write;
				if (isGrant(ground) || protectionBlocks && isLocked(path, policy, contracts)) continue;
				if (held.contract.prose) {
					const graded = {
						...gradeStray(path, ground, held),
						path
					};
					if (ground === "near") near.push(graded);
					else yield graded;
					continue;
				}
				const pattern = held.scope.patternBehind(path, ground);
				const entry = pattern ? void 0 : entryFor(path);
				if (proposed && isGrant(proposed.groundFor(path, write.oldMode === MODE.absent))) yield {
					path,
					message: explain$1(held.scope, ground, pattern),
					fix: awaitApproval,
					entry
				};
				else strays.push({
					path,
					ground,
					pattern,
					entry
				});
			}
			yield* near;
			yield* describe(strays, held, evidence);
		}
	},
	judgeWrite(write, { task, policy }) {
		const { path, isNew, needsScope } = write;
		if (!task || !needsScope || !(hasScope(task.contract) || isAuthoredTest(write, policy))) return void 0;
		const scope = scopeFor(write, task);
		const ground = scope.groundFor(path, isNew);
		if (isGrant(ground)) return void 0;
		if (task.contract.prose) return gradeStray(path, ground, task);
		const pattern = scope.patternBehind(path, ground);
		const entry = pattern ? void 0 : entryFor(path);
		const advice = task.finished ? `The task ${task.contract.task} is finished. For other work, run mnm-gate start TASK first.` : pattern ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.` : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ${describeApprovers(policy)}.`;
		const hint = pattern || task.finished ? "" : hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope);
		return {
			message: explain$1(scope, ground, pattern),
			fix: hint + advice,
			pattern,
			entry
		};
	}
});
function* describe(strays, { contract, scope, finished }, facts) {
	const unlisted = strays.filter(({ pattern }) => !pattern);
	const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
	const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
	const amend = finished ? void 0 : amendLine(facts, contract, entries);
	const restore = restoreLine(facts, strays.flatMap(({ path, pattern }) => pattern ? path : []));
	const widen = amend ? `That widens the plan, which then needs an approval from ${describeApprovers(facts.policy)}. Or undo the change.` : `Undo this change, or ${finished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(facts.policy)}`}.`;
	const undo = `${restore ? "That undoes the change. Or" : "Undo this change, or"} remove that entry ${howToAmend(facts.policy)}.`;
	const messages = /* @__PURE__ */ new Map();
	for (const { path, ground, pattern, entry } of strays) {
		const message = remember(messages, pattern ?? ground, () => explain$1(scope, ground, pattern));
		const hint = fromRoot.has(path) ? fromRoot.get(path)?.hint ?? misspellingOf(path, scope) : "";
		yield pattern ? {
			path,
			message,
			command: restore,
			fix: undo
		} : {
			path,
			message: hint === "" ? message : `${message} ${hint.trimEnd()}`,
			command: amend,
			fix: widen,
			entry
		};
	}
}
function hintFromSubFolder(path, { allowlist }) {
	const folder = allowlist.matches(path) ? void 0 : folderOfMatch(allowlist, path);
	const pattern = folder === void 0 ? void 0 : allowlist.decidedBy(path.slice(folder.length + 1));
	if (folder === void 0 || !pattern?.text.replace(/^\.?\//, "").includes("/")) return void 0;
	const entry = `${entryFor(folder)}/${pattern.text.replace(/^\.?\//, "")}`;
	return {
		entry,
		hint: `${cite(pattern)} would match it below ${folder}/, but paths count from the repository's root: ${entry}. `
	};
}
function scopeFor(write, { scope }) {
	return isAuthoredTest(write, scope.policy) ? scope.withAnchored(write.path) : scope;
}
function explain$1({ contract: { dod, planPath } }, bar, pattern) {
	if (pattern) return `${bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by"} ${cite(pattern)}.`;
	const dodScope = `the write scope in ${dod.path}`;
	const allowlist = `write_scope_allowlist in ${planPath}`;
	return `Outside ${bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope}.${bar === "outside-plan" ? "" : quoteInertLines(dod)}`;
}
function quoteInertLines({ inertLines }) {
	const quoted = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
	return quoted.length > 0 ? ` These lines of the scope grant nothing: ${listed(quoted, 3)}.` : "";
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
	const [prefixA, prefixB] = [literalPrefix(a), literalPrefix(b)];
	if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
	return formsOf(a).flatMap((formA) => formsOf(b).flatMap((formB) => {
		const segments = commonSequence(formA, formB, SEGMENTS, budget);
		return segments ? segments.join("/") || FILLER : [];
	}));
}
function formsOf(alternative) {
	return (alternative.wild ? globsOf(alternative) : [alternative.path, `${alternative.path}/**`]).map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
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
const planInconsistent = defineRule({
	id: "plan-inconsistent",
	severity: "error",
	summary: "The plan lists a file outside its own write scope",
	reviewAccepts: true,
	*judgeChange({ contracts, layout }) {
		for (const { contract, scope: changeScope } of contracts) {
			const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
			const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path)));
			const isWritable = (path) => isGrant(scope.groundFor(path, true)) || !isProduct(layout.kindOf(path));
			const budget = new Budget();
			let reported = 0;
			for (const entry of entries) {
				const fits = (alternative) => isWritable(alternative.path) || !budget.isSpent && pathsInReach(alternative, scope, budget).some(isWritable);
				if (entry.alternatives.every(fits)) continue;
				const hint = reported++ < MOST_SPELLING_HINTS ? misspellingOf(entry.text, scope) : "";
				yield {
					...atEntry(entry),
					message: `files_to_touch lists ${entry.text}, which is outside the write scope.`,
					fix: `${hint}Take it out of files_to_touch, or widen the scope to cover it.`
				};
			}
		}
	}
});
function pathsInReach(entry, { contract }, budget) {
	const listed = [...allowlistOf(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
	return (!entry.wild && !entry.folder ? listed.filter(({ path }) => budget.take() && path.startsWith(`${entry.path}/`)) : listed).flatMap((alternative) => commonPaths(entry, alternative, budget));
}

// src/rules/plan-missing.ts
const planMissing = defineRule({
	id: "plan-missing",
	severity: "error",
	summary: "The definition of done has no plan",
	reviewAccepts: true,
	judgeChange: ({ contracts, planOnly }) => contracts.filter(({ contract }) => !planOnly && contract.needsPlan && !contract.plan).map(({ contract }) => ({
		path: contract.dod.path,
		line: 1,
		...explain(contract)
	})),
	judgeWrite(write, { task, policy }) {
		if (!task || task.contract.plan || !write.needsScope || isAuthoredTest(write, policy)) return void 0;
		if (!hasScope(task.contract)) return {
			message: "There is no plan yet, and the DoD lists no path.",
			fix: "Write the plan first."
		};
		return task.contract.needsPlan ? explain(task.contract) : void 0;
	}
});
function explain({ dod, planPath }) {
	return {
		message: `The DoD ${dod.tier ? `is of tier ${dod.tier}` : "states no tier"}, so it needs a plan, and it has none at ${planPath}.`,
		fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none."
	};
}

// src/rules/planned-file-untouched.ts
const plannedFileUntouched = defineRule({
	id: "planned-file-untouched",
	severity: "notice",
	summary: "A planned file did not change",
	needs: ["traces"],
	*judgeChange({ traces, planOnly }) {
		for (const { contract, trace } of planOnly ? [] : traces) for (const entry of contract.plan?.filesToTouch ?? []) {
			if (entry.negated || trace.touched.has(entry)) continue;
			yield {
				...atEntry(entry),
				message: `files_to_touch lists ${entry.text}, which did not change.`,
				fix: "Check that no work was forgotten there."
			};
		}
	}
});

// src/rules/role-unknown.ts
const roleUnknown = defineRule({
	id: "role-unknown",
	severity: "error",
	exit: EXIT.role,
	summary: "A commit names a role that does not exist",
	reviewAccepts: true,
	needs: ["commits"],
	judgeChange: ({ commits, policy: { roles } }) => commits.flatMap(({ oid, unknownRoles }) => unknownRoles.map((name) => ({
		commit: oid,
		role: name,
		message: `The trailer "Mnm-Role: ${name}" names no role.`,
		fix: `${didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`
	})))
});

// src/rules/role-violation.ts
const roleViolation = defineRule({
	id: "role-violation",
	severity: "error",
	exit: EXIT.role,
	summary: "A commit wrote outside its role",
	reviewAccepts: true,
	acceptedFor: () => "content",
	needs: ["commits"],
	*judgeChange({ commits, net, policy }) {
		if (commits.every(({ violations }) => violations.length === 0)) return;
		const lastWrites = new Map(commits.flatMap(({ writes, takenFromBase = [] }) => [...writes, ...takenFromBase].map((write) => [write.path, write])));
		const versionsBefore = /* @__PURE__ */ new Map();
		for (const commit of commits) for (const violation of commit.violations) {
			const { write, role } = violation;
			const before = remember(versionsBefore, write.path, () => /* @__PURE__ */ new Set()).add(write.oldMode + write.oldOid);
			const last = lastWrites.get(write.path) ?? write;
			const atHead = net.get(write.path) ?? last;
			const isUndone = before.has(atHead.newMode + atHead.newOid) || last !== write && !net.has(write.path);
			const how = violation.stated ? "" : " (inferred)";
			yield {
				path: write.path,
				commit: commit.oid,
				role: role.name,
				message: `Written as ${role.name}${how}, a role that may write ${role.remit}.${isUndone ? " It was undone later." : ""}`,
				fix: isUndone ? "Nothing to do: the file is as it was before." : fixFor(violation, commit, policy),
				atMost: isUndone ? "warning" : void 0
			};
		}
	},
	judgeWrite(write, { policy }) {
		const { role, path } = write;
		if (!role || role.mayWrite(write)) return void 0;
		const fix = `Leave this file to ${policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name }) => name).join(" or ") || "a person"}, and report what it needs.`;
		return {
			message: `The role ${role.name} may write ${role.remit}.`,
			fix,
			pattern: role.deny.decidedBy(path)
		};
	}
});
function fixFor({ write, role, stated }, commit, policy) {
	if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
	if (role !== policy.roles.executor || isProduct(write.kind)) return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
	if (commit.takenFromBase) return `Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ${describeApprovers(policy)}.`;
	if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
	return `Put the planning files in a commit of their own, before the work, or get an approval from ${describeApprovers(policy)}.`;
}

// src/rules/scope-too-broad.ts
const PROBES = [
	"a",
	".bc/def",
	"ghij/k.lmn/opqrst/uvwxyz0/12345678"
];
const scopeTooBroad = defineRule({
	id: "scope-too-broad",
	severity: "warning",
	summary: "An allowlist entry matches every path",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...allowlistOf(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path, line }) => ({
		path,
		line,
		message: `The entry ${text} matches every path, so the write scope holds nothing back.`,
		fix: "List the folders that the task needs."
	}))
});
function matchesEverything(pattern) {
	if (!pattern.alternatives.some((one) => one.path.includes("**") && literalPrefix(one) === "")) return false;
	const matcher = new Matcher([pattern]);
	return PROBES.every((probe) => matcher.matches(probe));
}

// src/rules/step-not-done.ts
const stepNotDone = defineRule({
	id: "step-not-done",
	severity: "error",
	summary: "A step is ticked, and its work is not in the change",
	atStop: true,
	*judgeChange(evidence) {
		const ticked = evidence.contracts.flatMap(({ contract }) => contract.prose?.ticked ?? []);
		for (const { text, path, line, missing, unchanged } of ticked) {
			const step = `The step "${shortened(text, 80)}" is ticked`;
			if (missing.length > 0) yield {
				path,
				line,
				message: `${step}, but what it says to create is nowhere in the tree: ${listed(textsOf(missing))}.`,
				fix: "Do the step, or untick it. If the file has another name, correct the step.",
				atMost: leniencyFor(evidence)
			};
			else if (unchanged.length > 0) yield {
				path,
				line,
				message: `${step}, but none of its files changed: ${listed(textsOf(unchanged))}.`,
				fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
				atMost: leniencyFor(evidence) ?? "warning"
			};
		}
	}
});

// src/rules/task-finished.ts
const taskFinished = defineRule({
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
const testWeakened = defineRule({
	id: "test-weakened",
	severity: "warning",
	summary: "A test was removed, skipped or made unable to fail",
	needs: ["weakenedTests"],
	atStop: true,
	acceptedFor: () => "content",
	*judgeChange({ weakenedTests: { found, hidden }, net, policy }) {
		const orElse = `If that is meant, say why in the pull request, for ${describeApprovers(policy)} to accept.`;
		const fix = `Put the test back as it was, and mend the code that it checks. ${orElse}`;
		for (const [path, own] of groupBy(found, ({ path }) => path)) {
			if (net.get(path)?.newMode === MODE.absent) {
				const names = own.flatMap(({ test }) => test === "" ? [] : quoted(test));
				yield {
					path,
					message: `The file is deleted, and its tests are in no other that the runner collects${names.length > 0 ? `: ${listed(names, 3)}` : ""}.`,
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
		for (const [unread, files] of groupBy(hidden, (one) => one.unread === "total")) {
			if (unread) {
				yield {
					message: `The change is too large to read: ${counted(files.length, "file")} that may hold tests went unchecked.`,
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
	return `"${shortened(name.replace(/\s+/g, " "), 80)}"`;
}

// src/rules/test-lost.ts
const testLost = defineRule({
	id: "test-lost",
	severity: "warning",
	summary: "A test that passed on the base is gone or skipped",
	needs: ["results"],
	*judgeChange(evidence) {
		for (const { file, names } of evidence.results?.lost ?? []) {
			const where = file === "" ? "" : ` in ${file}`;
			yield {
				path: evidence.net.has(file) ? file : void 0,
				message: `${counted(names.length, "test")}${where} passed on the base and did not run here: ${quoteTests(names)}.`,
				fix: "Have them run again. If they were renamed or are obsolete, say so in the pull request.",
				atMost: leniencyFor(evidence)
			};
		}
	}
});

// src/rules/test-never-red.ts
const testNeverRed = defineRule({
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
const verdictNotDone = defineRule({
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
	roleViolation,
	roleUnknown,
	protectedPath,
	outOfScope,
	contractMissing,
	planMissing,
	contractAmended,
	contractUntrusted,
	anchorMismatch,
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
const FINDING_KINDS = Object.fromEntries([...RULES.map((rule) => [rule.id, rule]), ...Object.entries(REFUSALS).map(([id, summary]) => [id, {
	summary,
	severity: "error"
}])]);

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
		findings: [asRefusal(error).toFinding()]
	};
}
function exitCodeOf({ verdict, mode, findings }) {
	if (verdict === "error") return EXIT.error;
	return verdict === "fail" && mode === "enforce" ? exitCodeForFindings(findings.filter(({ acceptedBy }) => acceptedBy === void 0)) : EXIT.pass;
}
function exitCodeForFindings(findings) {
	const exitOf = ({ rule, severity }) => severity === "error" ? FINDING_KINDS[rule].exit ?? EXIT.fail : EXIT.pass;
	return findings.reduce((highest, finding) => Math.max(highest, exitOf(finding)), EXIT.pass);
}
function skippedReport(reason) {
	return {
		...blankReport(),
		verdict: "skipped",
		notes: [reason]
	};
}

// src/report/escape.ts
const UNPRINTABLE = new UnicodePattern({
	"source": "(?![\\u200c\\u200d])[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]",
	"flags": "gu"
});
const NAMED_ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
const COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
const LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;
const LIVE_ON_GITHUB = /[@$]|#\d|\bgh-\d|:[\w+-]+:|\/\/|www\.|[0-9a-f]{40}/i;
const INLINE_SYNTAX = /[\\`*[\]<>&|~#]|(?<![a-z\d])_|_(?![a-z\d])|(?<![!-~]):/gi;
const BLOCK_MARKER = /^(?=[-+=])|(?<=^\d{1,9})(?=[.)](?: |$))/;
const BREAKS_CODE = new RegExp(`([\`|]|\\](?=:)|${COMMAND_BRACKET.source})`);
function forLog(text) {
	return visible(text).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}
function forMarkdown(text) {
	return visible(text).trim().split(" ").map(wordForMarkdown).join(" ").replace(BLOCK_MARKER, "\\");
}
function asCode(text) {
	return visible(text).split(BREAKS_CODE).map((part, index) => index % 2 === 0 ? codeSpan(part) : betweenSpans(part)).join("");
}
function percentEncoded(text, unsafe) {
	return text.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function visible(text) {
	if (!/[^ -~]/.test(text)) return text;
	return text.replace(UNPRINTABLE.for(text), (character) => {
		const hex = (character.codePointAt(0) ?? 0).toString(16);
		return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
	});
}
function wordForMarkdown(word) {
	if (!LIVE_ON_GITHUB.test(word)) return word.replace(INLINE_SYNTAX, "\\$&");
	return /[^.][.,;]$/.test(word) ? asCode(word.slice(0, -1)) + word.slice(-1) : asCode(word);
}
function codeSpan(text) {
	if (text === "") return "";
	const padding = text.startsWith(" ") && text.endsWith(" ") && /[^ ]/.test(text) ? " " : "";
	return `\`${padding}${text}${padding}\``;
}
function betweenSpans(character) {
	return character === "`" ? "&#96;" : `\\${character}`;
}

// src/report/json.ts
const BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value, indent = 2) {
	const json = JSON.stringify(value ?? null, null, indent).replace(BEYOND_ASCII, (run) => run.replace(UNPRINTABLE.for(run), unicodeEscapes));
	return `${json.includes("#") ? json.replace(COMMAND_BRACKET, unicodeEscapes) : json}\n`;
}
function unicodeEscapes(text) {
	return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/report/wording.ts
const CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
const ENTRIES_LABEL = "If these files belong to the task, the entries for write_scope_allowlist are:";
const STATUS_WORDS = {
	touched: "files changed",
	delivered: "changed earlier",
	"verify-only": "verify only",
	pending: "pending",
	planned: "planned",
	unchecked: "not checked",
	unmapped: "no file mapped",
	missing: "missing or not deleted",
	untouched: "no file changed"
};
const TEST_WORDS = {
	passed: "tests passed",
	failed: "tests failed",
	skipped: "tests skipped",
	none: "no test ran"
};
const VERDICT_WORDS = {
	pass: "Passed",
	fail: "Failed",
	waived: "Waived",
	skipped: "Skipped",
	error: "Could not judge"
};
const LONGEST_PROSE = 1500;
const LONGEST_NAME = 300;
function prose(text) {
	return shortened(text, LONGEST_PROSE);
}
function name(text) {
	return shortened(text, LONGEST_NAME);
}
function oneLine(text) {
	return text.replace(/[ \t\r\n]+/g, " ").trim();
}
function contractsOf({ contract, otherContracts }) {
	return contract ? [contract, ...otherContracts] : otherContracts;
}
function amendmentsOf(report) {
	return contractsOf(report).flatMap(({ amendments }) => amendments);
}
function isBlocking({ verdict, mode }) {
	return verdict === "error" || verdict === "fail" && mode === "enforce";
}
function countOf(findings, level) {
	return findings.reduce((count, { severity }) => count + Number(severity === level), 0);
}
function openFindings({ findings, acceptances, contract }) {
	const open = acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === void 0);
	return contract?.source === void 0 ? open : open.map((finding) => ({
		...finding,
		entry: void 0
	}));
}
function acceptedFindings({ findings }) {
	return findings.filter(({ acceptedBy }) => acceptedBy !== void 0);
}
function describeAcceptance({ login, commit, by, reason }) {
	return `${name(login)} accepted commit ${shortOid(commit)} in a ${by}.${reason === "" ? "" : ` Reason: ${prose(reason)}`}`;
}
function acceptanceToOffer(report) {
	if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return void 0;
	return {
		label: `To let the change through as it is, an approver ${openFindings(report).every(({ severity, fix }) => severity !== "error" || fix.includes(" So does an approving review.")) ? "approves it, or " : ""}comments:`,
		line: acceptLine(report.head)
	};
}
function partsOf({ fix, command }) {
	if (command === void 0 || !fix.startsWith(command + " - ")) return { advice: fix };
	const mend = command.startsWith(acceptLine("")) ? fix.indexOf(TO_MEND) : -1;
	if (mend >= 0) return { advice: fix.slice(mend + TO_MEND.length) };
	return {
		line: command,
		advice: fix.slice((command + " - ").length)
	};
}
function headline(report) {
	const open = openFindings(report);
	const accepted = report.findings.length - open.length;
	const counts = SEVERITIES.flatMap((level) => {
		const amount = countOf(open, level);
		return [...amount > 0 ? [counted(amount, level)] : [], ...level === "error" && accepted > 0 ? [`${accepted} accepted`] : []];
	});
	const aside = report.verdict === "fail" && !isBlocking(report) ? " (not blocking)" : "";
	return `${VERDICT_WORDS[report.verdict]}${aside}${counts.length > 0 ? `: ${counts.join(", ")}` : ""}`;
}
function explainVerdict(report) {
	const { verdict, waiver } = report;
	if (verdict === "error") return "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
	if (verdict === "waived" && waiver) return `${`${name(waiver.login)} waived commit ${shortOid(waiver.commit)}`}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
	if (verdict === "waived") return "An approver has accepted every error, so none blocks.";
	if (verdict === "fail" && !isBlocking(report)) return "The policy has mode: report, so this failure does not block.";
}
function describeTrust({ trust, approvedBy }) {
	if (trust === null) return "No contract is in force.";
	return {
		base: "The contract was already on the base branch.",
		approved: `The contract was approved by ${listed(approvedBy.map(name)) || "an approver"}.`,
		sequenced: "The contract was written before the work, in this change or on an unguarded base branch. That catches drift, not forgery: authors can rewrite their own history.",
		declared: "The contract arrived with or after the work, or was amended, so it may have been written to fit."
	}[trust];
}
function describeChange(report, size = "") {
	const { base, head } = report;
	if (report.verdict === "error" || base === null || head === null) return void 0;
	const tasks = contractsOf(report).map(({ task }) => name(task));
	const judged = `${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`;
	const change = `${counted(report.changedFiles, "changed file")}${size && ` (${size})`} in ${judged}, against ${shortOid(base)}.`;
	return `${tasks.length > 0 ? `${tasks.length === 1 ? "Task" : "Tasks"} ${listed(tasks)}: ` : ""}${change}${report.planOnly ? " Plan only: the work has not started." : ""}`;
}
function placeOf({ file, path, line }) {
	return {
		path: file ?? path,
		line
	};
}
function describeLocation({ path, line }) {
	if (path === void 0) return void 0;
	return line === void 0 ? name(path) : `${name(path)}:${line}`;
}
function explainFailure(error) {
	const { message, fix, location } = asRefusal(error);
	const where = describeLocation(location);
	return [where === void 0 ? message : `${where}: ${message}`, fix];
}
function describeSubject({ message, criterion, role, commit }) {
	const words = new Set(message.split(/[\s()",:;]|\.(?!\w)/));
	const labelled = {
		criterion,
		role,
		commit: commit === void 0 ? void 0 : shortOid(commit)
	};
	const parts = Object.entries(labelled).flatMap(([label, value]) => value === void 0 || words.has(value) ? [] : [`${label} ${name(value)}`]);
	return parts.length > 0 ? parts.join(", ") : void 0;
}
function describeRole({ role, stated }) {
	return stated ? name(role) : `${name(role)} (inferred)`;
}
function leftOut(what) {
	return `\u2026 and ${what}. The JSON report (--format json) has them all.`;
}

// src/system/interrupt.ts
const INTERRUPTS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
function exitOnInterrupt() {
	for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + node_os.default.constants.signals[signal]));
}

// src/cli/terminal.ts
function colorOption() {
	return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}
function describeFailure(error) {
	const [problem, fix] = explainFailure(error);
	return `mnm-gate: ${forLog(problem)}\nFix: ${forLog(fix)}\n`;
}
function failClosed() {
	exitOnInterrupt();
	process.exitCode = EXIT.error;
	process.on("uncaughtException", (error) => {
		process.stderr.write(describeFailure(error));
		process.exit(EXIT.error);
	});
}

// src/cli/program.ts
function exitingWith(command) {
	return async (...args) => {
		process.exitCode = await command(...args);
	};
}
function start(addCommands) {
	failClosed();
	process.stdout.on("error", (error) => {
		if (error.code !== "EPIPE") throw error;
	});
	process.stderr.on("error", () => void 0);
	const program = new Command("mnm-gate").description(description).version(version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help to see what is accepted.").configureOutput({ outputError: (text, write) => write(`${forLog(text.trim().replaceAll("\n", " "))}\n`) });
	addCommands(program);
	const args = process.argv.slice(2);
	program.parseAsync(args, { from: "user" }).catch((error) => {
		if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
		else if (error.exitCode === 0) process.exitCode = EXIT.pass;
		else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" "))) process.stdout.write(renderJson(errorReport(refusal(error.message, "See mnm-gate check --help."))));
	});
}

// src/cli/main.ts
const AUDIT_EXIT_CODES = `
With no target, it reports the contracts on the default branch.

Exit codes:
  0  no change fails
  1  a change fails
  2  a change could not be judged, or the audit is incomplete`;
const RUN_EXIT_CODES = `
Exit codes:
  4  the phase wrote outside its role
  3  it wrote outside the scope, or changed an anchored file
  2  it could not be judged
  otherwise the command's own`;
const CLIENT_NAMES = CLIENTS.map(({ name }) => name).join(", ");
start((program) => {
	addTaskCommands(program);
	addGateCommands(program);
	addAuditCommands(program);
	addPlanningCommands(program);
	addAgentCommands(program);
});
function onDemand(name) {
	return exitingWith(async (...args) => {
		return (0, (await Promise.resolve().then(() => require("./cli-commands.js")).then((n) => n.commands_exports))[name])(...args);
	});
}
function addTaskCommands(program) {
	const allow = ["--allow <pattern...>", "a file, folder or glob that the work may write, from the current folder"];
	const commit = ["--commit", "commit these files and no others, as planner"];
	withFolder(program.command("init").description("write the workflow, a policy and instructions for agents")).option("--all", "govern everyone's pull requests, and not only agents'").option("--report", "start in report mode, where nothing blocks").option("--agents <names...>", `add hooks and roles for these clients, with commas between: ${CLIENT_NAMES}`).option("--claude", "the same as --agents claude").option("--tests", "run the tests in the workflow, and hold each criterion to their results").action(onDemand("init"));
	withBase(program.command("start").description("write and freeze a small contract, before the work")).usage("<task> --criterion <text...> --allow <pattern...> [options]").argument("<task>").requiredOption("--criterion <text...>", "a result that can be checked, in quotes").requiredOption(...allow).option(...commit).action(onDemand("startTask"));
	withRelocation(withWorkOptions(program.command("amend").description("let a task write more paths"))).requiredOption(...allow).option("--for <id>", "the criterion that these paths serve").option(...commit).action(onDemand("amend"));
	withBase(program.command("tasks").description("list the tasks, live or finished, with what each owes")).addOption(formatOption(["text", "json"])).action(onDemand("tasks"));
	withBase(program.command("close").description("remove tasks that are done or abandoned")).argument("[task...]").option("--finished", "every finished task").option(...commit).action(onDemand("close"));
}
function addGateCommands(program) {
	checkCommand(program);
	withBase(program.command("baseline").description("run the change's tests on the base's code, in a scratch worktree")).argument("<command...>", "the command and its arguments, after --").option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)").option("--out-dir <dir>", "copy there the JUnit reports that the command writes into the worktree").passThroughOptions().addHelpText("after", "\nIt exits as the command does, or with 2 where it could not do its own part.").action(onDemand("baseline"));
	withContractOptions(program.command("show").description("print the contract as the gate reads it")).addOption(formatOption(["text", "json"])).action(onDemand("show"));
	withContractOptions(program.command("why").description("say whether a path may be written, and which line decides")).argument("<path>").option("--role <role>", "ask for one role").addOption(formatOption(["text", "json"])).action(onDemand("why"));
	program.command("demo").description("judge one honest change and one that strays, in a temporary repository").option("--keep", "keep the repository to try things in").action(onDemand("demo"));
}
function addAuditCommands(program) {
	const withOutput = (command) => command.addOption(formatOption(Object.keys(AUDIT_FORMATS))).option("--out-dir <dir>", "also write every format there");
	const audit = withFolder(program.command("audit").description("judge many changes, open or merged, and what they leave")).option("--pr <number>", "one pull request, open or merged, as a number or as OWNER/REPO#N").option("--open", "all open pull requests").option("--since <date>", "what was merged or pushed since 2026-01-31, or since 30d ago").option("--range <a..b>", "each first-parent commit of a local range, with no network").option("--repo <owner/repo>", "the repository on GitHub (default: the remote origin)").option("--policy <file>", "judge under this policy in place of the repository's").option("--shard <i/n>", "judge only this share of the changes");
	withOutput(withRelocation(audit)).addHelpText("after", AUDIT_EXIT_CODES).action(onDemand("audit"));
	withOutput(audit.command("merge").description("join the JSON reports of shards")).argument("<parts...>", "files, or folders that hold them").action(onDemand("merge"));
}
function addAgentCommands(program) {
	withRelocation(withWorkOptions(program.command("run").description("run one phase in one role, and judge what it wrote"))).argument("<command...>", "the command and its arguments, after --").requiredOption("--role <role>", "planner, test-author, executor, critic, orchestrator, or one of the policy's").option("--commit", "commit a clean phase's writes, with its role").option("--report <file>", "the run log to add to (default: mnm-gate/run.json in the git folder)").passThroughOptions().addHelpText("after", RUN_EXIT_CODES).action(onDemand("run"));
	withRelocation(withWorkOptions(program.command("hook").description("answer a coding agent's hook call, on standard input"))).option("--role <role>", "the session's role (default: from the name of the calling agent)").option("--client <name>", `${CLIENT_NAMES} (default: told from the call)`).action(onDemand("hook"));
	withRelocation(withWorkOptions(program.command("doctor").description("check the agents' hooks here, and say what to mend"))).addOption(formatOption(["text", "json"])).addHelpText("after", "\nIt exits with 1 where there is something to mend.").action(onDemand("doctor"));
	withRelocation(withWorkOptions(program.command("pre-push").description("a pre-push hook for the pre-commit framework"))).action(onDemand("prePush"));
	program.command("mcp").description("serve the contracts and the gate to an agent, over stdio").option("--project <dir>", "the repository", ".").option("--role <role>", "the agent's role, which decides its tools").option("--base <ref>", "the branch that changes merge into (default: the remote's default branch)").action(exitingWith(async (options) => (await Promise.resolve().then(() => /* @__PURE__ */ __toESM(require("./mcp.js"), 1))).mcp(options)));
}
function addPlanningCommands(program) {
	withFolder(program.command("new").description("write a definition of done to fill in")).argument("<task>").action(onDemand("newTask"));
	withFolder(program.command("freeze").description("check a draft, and freeze it with its hash")).argument("[draft]", "a task or a file (default: the only draft)").option("--parallel", `give it a folder under ${TASKS_FOLDER}/ even if ${ROOT_FOLDER}/ is free`).action(onDemand("freeze"));
	withWorkOptions(program.command("anchor").description("pin tests and recipes by their hashes")).argument("<path...>").action(onDemand("anchor"));
	withWorkOptions(program.command("brief").description("print the planner's contract")).addOption(formatOption(["text", "json"])).action(onDemand("brief"));
	const plan = program.command("plan").description("take a planner's reply");
	withWorkOptions(plan.command("accept").description("check a reply, then save and anchor its plan")).argument("[file]", "the reply, or - for standard input", "-").action(onDemand("planAccept"));
}

exports.AUDIT_FORMATS = AUDIT_FORMATS;
exports.BY_REVIEW = BY_REVIEW;
exports.Budget = Budget;
exports.CLIENTS = CLIENTS;
exports.COMMAND_BRACKET = COMMAND_BRACKET;
exports.CRITERIA_CAVEAT = CRITERIA_CAVEAT;
exports.CRITERION_STATUSES = CRITERION_STATUSES;
exports.ENTRIES_LABEL = ENTRIES_LABEL;
exports.EXIT = EXIT;
exports.FINDING_KINDS = FINDING_KINDS;
exports.HOW_TO_START = HOW_TO_START;
exports.INTERRUPTS = INTERRUPTS;
exports.LOG_NAME = LOG_NAME;
exports.MODE = MODE;
exports.Matcher = Matcher;
exports.PARTS = PARTS;
exports.PART_NAMES = PART_NAMES;
exports.POLICY_PATH = POLICY_PATH;
exports.PatternIndex = PatternIndex;
exports.ROOT_FOLDER = ROOT_FOLDER;
exports.RULES = RULES;
exports.Refusal = Refusal;
exports.SEVERITIES = SEVERITIES;
exports.STATUS_WORDS = STATUS_WORDS;
exports.TASKS_FOLDER = TASKS_FOLDER;
exports.TEST_WORDS = TEST_WORDS;
exports.TO_MEND = TO_MEND;
exports.TRUST_LEVELS = TRUST_LEVELS;
exports.USUAL_DOD = USUAL_DOD;
exports.USUAL_PLACES = USUAL_PLACES;
exports.UnicodePattern = UnicodePattern;
exports.WriteScope = WriteScope;
exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports.acceptLine = acceptLine;
exports.acceptanceToOffer = acceptanceToOffer;
exports.acceptedFindings = acceptedFindings;
exports.allowlistOf = allowlistOf;
exports.amendmentsOf = amendmentsOf;
exports.anchorMismatch = anchorMismatch;
exports.asCode = asCode;
exports.asRefusal = asRefusal;
exports.blankReport = blankReport;
exports.braceExpand = braceExpand;
exports.buildPolicy = buildPolicy;
exports.byCodeUnit = byCodeUnit;
exports.caseKey = caseKey;
exports.cite = cite;
exports.claude = claude;
exports.clientOf = clientOf;
exports.codex = codex;
exports.colorOption = colorOption;
exports.commonPaths = commonPaths;
exports.contractAmended = contractAmended;
exports.contractMissing = contractMissing;
exports.contractsOf = contractsOf;
exports.copilot = copilot;
exports.countOf = countOf;
exports.counted = counted;
exports.criterionFinder = criterionFinder;
exports.criterionKey = criterionKey;
exports.criterionUnknown = criterionUnknown;
exports.criterionUnmapped = criterionUnmapped;
exports.cursor = cursor;
exports.decodeText = decodeText;
exports.dependenciesIn = dependenciesIn;
exports.describeAcceptance = describeAcceptance;
exports.describeApprovers = describeApprovers;
exports.describeChange = describeChange;
exports.describeFailure = describeFailure;
exports.describeLocation = describeLocation;
exports.describeRole = describeRole;
exports.describeSubject = describeSubject;
exports.describeTrust = describeTrust;
exports.didYouMean = didYouMean;
exports.enforceLimit = enforceLimit;
exports.entryFor = entryFor;
exports.errorReport = errorReport;
exports.exactPaths = exactPaths;
exports.exitCodeForFindings = exitCodeForFindings;
exports.exitCodeOf = exitCodeOf;
exports.explainFailure = explainFailure;
exports.explainVerdict = explainVerdict;
exports.filterAsync = filterAsync;
exports.forLog = forLog;
exports.forMarkdown = forMarkdown;
exports.gemini = gemini;
exports.groupBy = groupBy;
exports.hasScope = hasScope;
exports.headline = headline;
exports.isBelow = isBelow;
exports.isBlocking = isBlocking;
exports.isGrant = isGrant;
exports.isLockfile = isLockfile;
exports.isManifest = isManifest;
exports.isPayload = isPayload;
exports.isProduct = isProduct;
exports.isRegularFile = isRegularFile;
exports.isSameName = isSameName;
exports.isSameVersion = isSameVersion;
exports.isTraceFile = isTraceFile;
exports.kiro = kiro;
exports.leftOut = leftOut;
exports.levelOf = levelOf;
exports.limitExceeded = limitExceeded;
exports.limitOf = limitOf;
exports.listed = listed;
exports.listsPaths = listsPaths;
exports.literalPattern = literalPattern;
exports.literalPrefix = literalPrefix;
exports.loginKey = loginKey;
exports.lowerTrust = lowerTrust;
exports.mapCriteria = mapCriteria;
exports.messageOf = messageOf;
exports.mnmSource = mnmSource;
exports.name = name;
exports.nameKey = nameKey;
exports.nearest = nearest;
exports.objectionTo = objectionTo;
exports.once = once;
exports.oneLine = oneLine;
exports.openFindings = openFindings;
exports.outOfScope = outOfScope;
exports.owedTests = owedTests;
exports.parsePattern = parsePattern;
exports.partsOf = partsOf;
exports.percentEncoded = percentEncoded;
exports.placeIn = placeIn;
exports.placeOf = placeOf;
exports.planInconsistent = planInconsistent;
exports.planMissing = planMissing;
exports.prose = prose;
exports.protectedPath = protectedPath;
exports.quoteInertLine = quoteInertLine;
exports.quoteTests = quoteTests;
exports.refusal = refusal;
exports.remember = remember;
exports.renderJson = renderJson;
exports.requireClient = requireClient;
exports.requireRegularFile = requireRegularFile;
exports.requireRole = requireRole;
exports.roleViolation = roleViolation;
exports.scopeFor = scopeFor;
exports.scopeTooBroad = scopeTooBroad;
exports.shortOid = shortOid;
exports.shortened = shortened;
exports.skipFor = skipFor;
exports.skippedReport = skippedReport;
exports.textsOf = textsOf;
exports.toNfc = toNfc;
exports.unique = unique;
exports.unlessRefused = unlessRefused;
exports.unreadable = unreadable;
Object.defineProperty(exports, "version", {
  enumerable: true,
  get: function () {
    return version;
  }
});
exports.visible = visible;