"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
let node_path = require("node:path");
const require_package = require("./shared-package.js");
let node_os = require("node:os");
node_path = require_wording.__toESM(node_path, 1);
node_os = require_wording.__toESM(node_os, 1);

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
	return require_wording.refusal(`The hook's input cannot be read: ${cause}.`, fix);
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
const NAMED_SUBAGENT = /^subagent_(?!response$)/;
const PATCHES = /^(apply)?patch$/;
const WRITES = /^(write|edit|multiedit|notebookedit|delete|create|replace|strreplace|fs(write|append)|(write|create|delete)file|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;
const WRITE_VERB = /\b((over)?write|edit|create|delete|remove|move|relocate|rename|inline (symbol|method|function|variable)|copy|append|replace|insert|patch|update|modify|save|put|push|apply|touch|truncate|unlink|rm|mv|cp)\b/;
const READ_VERB = /\b(read|get|list|view|show|describe|preview|can)\b/;
const ONLY_LOOKS = /\b(search|find|grep|glob|query|check|lint|format|diff|analy[sz]e|upload|send)\b/;
const NOT_A_FILE = /\b(comments?|reviews?|issues?|breakpoints?)\b|\bcreate (dir|directory|folder)\b/;
const PATH_KEY = /^((file|notebook|target|relative|absolute|output|new)?(paths?|files?)|filename|targetnotebook|pathinproject|uri)$/;
const DESTINATION_KEY = /^(dest|destination|dst|to|target|new)(relative|absolute|file)?(path)?$/;
const SOURCE_KEY = /^(source|src|from|old)(relative|absolute|file)?(path)?$/;
const CONTENT_KEY = /^(contents?|filetext|new(str|string|text|content))$/;
const COMMAND_KEY = /^(command|cmd|input|patch|patchtext)$/;
const FOLDER_KEY = /^(workdir|workingdirectory|cwd|dirpath|directory)$/;
const REMOTE_KEY = /^(url|endpoint|method|bucket)$/;
function readTool(name, input) {
	if (!name) throw unreadable("it names no tool");
	const tool = bare(name);
	if (STARTS_AGENT.test(tool) || NAMED_SUBAGENT.test(name)) return { kind: "dispatch" };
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
	const isAboutFiles = /\b(files?|paths?|dir\w*|folder|fs|filesystem|mv|cp)\b/.test(words) || under(/(path|file)$/).length > 0;
	const shifts = (verbs) => isAboutFiles && verbs.test(words);
	return (shifts(/\b(copy|cp)\b/) ? under(DESTINATION_KEY) : shifts(/\b(move|relocate|rename|mv)\b/) ? movedBy(under) : under(PATH_KEY)).filter((path) => path !== "" && !/^(?!file:)\w{2,}:\/\//.test(path));
}
function movedBy(under) {
	const sources = [PATH_KEY, SOURCE_KEY].flatMap(under);
	const [folder] = under(/^namepath$/).length === 0 ? under(/^targetrelativepath$/) : [];
	const targets = folder !== void 0 && node_path.posix.extname(folder) === "" ? sources.map((file) => node_path.posix.join(folder, node_path.posix.basename(file))) : under(DESTINATION_KEY);
	return [...sources, ...targets];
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
const IDE_WRITERS = /^(fs_write|fs_append|str_replace|delete_file)$/;
const kiro = {
	...claude,
	name: "kiro",
	title: "Kiro",
	recognises: (payload) => /^(agentSpawn|preToolUse|stop)$/.test(textAt(payload, "hook_event_name") ?? "") || /^(fs_\w+|str_replace|delete_file)$/.test(textAt(payload, "tool_name") ?? ""),
	read(payload) {
		if (!(IDE_WRITERS.test(textAt(payload, "tool_name") ?? "") && JSON.stringify(payload.tool_input ?? {}) === "{}")) return claude.read(payload);
		const call = claude.read({
			...payload,
			tool_name: "unknown"
		});
		return /^pre/i.test(textAt(payload, "hook_event_name") ?? "") ? {
			...call,
			kind: "write",
			paths: []
		} : call;
	},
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
	throw require_wording.refusal(`"${given}" is not a client.`, `${require_wording.didYouMean(given, names)}Use one of: ${names.join(", ")}.`);
}

// src/audit/format-names.ts
const AUDIT_FORMATS = {
	text: "txt",
	json: "json",
	markdown: "md",
	csv: "csv",
	html: "html"
};

// node_modules/commander/lib/error.js
var require_error = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	var CommanderError = class extends Error {
		constructor(exitCode, code, message) {
			super(message);
			Error.captureStackTrace(this, this.constructor);
			this.name = this.constructor.name;
			this.code = code;
			this.exitCode = exitCode;
			this.nestedError = void 0;
		}
	};
	var InvalidArgumentError = class extends CommanderError {
		constructor(message) {
			super(1, "commander.invalidArgument", message);
			Error.captureStackTrace(this, this.constructor);
			this.name = this.constructor.name;
		}
	};
	exports.CommanderError = CommanderError;
	exports.InvalidArgumentError = InvalidArgumentError;
}));

// node_modules/commander/lib/argument.js
var require_argument = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	const { InvalidArgumentError } = require_error();
	var Argument = class {
		constructor(name, description) {
			this.description = description || "";
			this.variadic = false;
			this.parseArg = void 0;
			this.defaultValue = void 0;
			this.defaultValueDescription = void 0;
			this.argChoices = void 0;
			switch (name[0]) {
				case "<":
					this.required = true;
					this._name = name.slice(1, -1);
					break;
				case "[":
					this.required = false;
					this._name = name.slice(1, -1);
					break;
				default:
					this.required = true;
					this._name = name;
			}
			if (this._name.endsWith("...")) {
				this.variadic = true;
				this._name = this._name.slice(0, -3);
			}
		}
		name() {
			return this._name;
		}
		_collectValue(value, previous) {
			if (previous === this.defaultValue || !Array.isArray(previous)) return [value];
			previous.push(value);
			return previous;
		}
		default(value, description) {
			this.defaultValue = value;
			this.defaultValueDescription = description;
			return this;
		}
		argParser(fn) {
			this.parseArg = fn;
			return this;
		}
		choices(values) {
			this.argChoices = values.slice();
			this.parseArg = (arg, previous) => {
				if (!this.argChoices.includes(arg)) throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
				if (this.variadic) return this._collectValue(arg, previous);
				return arg;
			};
			return this;
		}
		argRequired() {
			this.required = true;
			return this;
		}
		argOptional() {
			this.required = false;
			return this;
		}
	};
	function humanReadableArgName(arg) {
		const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
		return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
	}
	exports.Argument = Argument;
	exports.humanReadableArgName = humanReadableArgName;
}));

// node_modules/commander/lib/help.js
var require_help = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	const { humanReadableArgName } = require_argument();
	var Help = class {
		constructor() {
			this.helpWidth = void 0;
			this.minWidthToWrap = 40;
			this.sortSubcommands = false;
			this.sortOptions = false;
			this.showGlobalOptions = false;
		}
		prepareContext(contextOptions) {
			this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
		}
		visibleCommands(cmd) {
			const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
			const helpCommand = cmd._getHelpCommand();
			if (helpCommand && !helpCommand._hidden) visibleCommands.push(helpCommand);
			if (this.sortSubcommands) visibleCommands.sort((a, b) => {
				return a.name().localeCompare(b.name());
			});
			return visibleCommands;
		}
		compareOptions(a, b) {
			const getSortKey = (option) => {
				return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
			};
			return getSortKey(a).localeCompare(getSortKey(b));
		}
		visibleOptions(cmd) {
			const visibleOptions = cmd.options.filter((option) => !option.hidden);
			const helpOption = cmd._getHelpOption();
			if (helpOption && !helpOption.hidden) {
				const removeShort = helpOption.short && cmd._findOption(helpOption.short);
				const removeLong = helpOption.long && cmd._findOption(helpOption.long);
				if (!removeShort && !removeLong) visibleOptions.push(helpOption);
				else if (helpOption.long && !removeLong) visibleOptions.push(cmd.createOption(helpOption.long, helpOption.description));
				else if (helpOption.short && !removeShort) visibleOptions.push(cmd.createOption(helpOption.short, helpOption.description));
			}
			if (this.sortOptions) visibleOptions.sort(this.compareOptions);
			return visibleOptions;
		}
		visibleGlobalOptions(cmd) {
			if (!this.showGlobalOptions) return [];
			const globalOptions = [];
			for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
				const visibleOptions = ancestorCmd.options.filter((option) => !option.hidden);
				globalOptions.push(...visibleOptions);
			}
			if (this.sortOptions) globalOptions.sort(this.compareOptions);
			return globalOptions;
		}
		visibleArguments(cmd) {
			if (cmd._argsDescription) cmd.registeredArguments.forEach((argument) => {
				argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
			});
			if (cmd.registeredArguments.find((argument) => argument.description)) return cmd.registeredArguments;
			return [];
		}
		subcommandTerm(cmd) {
			const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
			return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + (args ? " " + args : "");
		}
		optionTerm(option) {
			return option.flags;
		}
		argumentTerm(argument) {
			return argument.name();
		}
		longestSubcommandTermLength(cmd, helper) {
			return helper.visibleCommands(cmd).reduce((max, command) => {
				return Math.max(max, this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command))));
			}, 0);
		}
		longestOptionTermLength(cmd, helper) {
			return helper.visibleOptions(cmd).reduce((max, option) => {
				return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
			}, 0);
		}
		longestGlobalOptionTermLength(cmd, helper) {
			return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
				return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
			}, 0);
		}
		longestArgumentTermLength(cmd, helper) {
			return helper.visibleArguments(cmd).reduce((max, argument) => {
				return Math.max(max, this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument))));
			}, 0);
		}
		commandUsage(cmd) {
			let cmdName = cmd._name;
			if (cmd._aliases[0]) cmdName = cmdName + "|" + cmd._aliases[0];
			let ancestorCmdNames = "";
			for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
			return ancestorCmdNames + cmdName + " " + cmd.usage();
		}
		commandDescription(cmd) {
			return cmd.description();
		}
		subcommandDescription(cmd) {
			return cmd.summary() || cmd.description();
		}
		optionDescription(option) {
			const extraInfo = [];
			if (option.argChoices) extraInfo.push(`choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
			if (option.defaultValue !== void 0) {
				if (option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean") extraInfo.push(`default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`);
			}
			if (option.presetArg !== void 0 && option.optional) extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
			if (option.envVar !== void 0) extraInfo.push(`env: ${option.envVar}`);
			if (extraInfo.length > 0) {
				const extraDescription = `(${extraInfo.join(", ")})`;
				if (option.description) return `${option.description} ${extraDescription}`;
				return extraDescription;
			}
			return option.description;
		}
		argumentDescription(argument) {
			const extraInfo = [];
			if (argument.argChoices) extraInfo.push(`choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
			if (argument.defaultValue !== void 0) extraInfo.push(`default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`);
			if (extraInfo.length > 0) {
				const extraDescription = `(${extraInfo.join(", ")})`;
				if (argument.description) return `${argument.description} ${extraDescription}`;
				return extraDescription;
			}
			return argument.description;
		}
		formatItemList(heading, items, helper) {
			if (items.length === 0) return [];
			return [
				helper.styleTitle(heading),
				...items,
				""
			];
		}
		groupItems(unsortedItems, visibleItems, getGroup) {
			const result = /* @__PURE__ */ new Map();
			unsortedItems.forEach((item) => {
				const group = getGroup(item);
				if (!result.has(group)) result.set(group, []);
			});
			visibleItems.forEach((item) => {
				const group = getGroup(item);
				if (!result.has(group)) result.set(group, []);
				result.get(group).push(item);
			});
			return result;
		}
		formatHelp(cmd, helper) {
			const termWidth = helper.padWidth(cmd, helper);
			const helpWidth = helper.helpWidth ?? 80;
			function callFormatItem(term, description) {
				return helper.formatItem(term, termWidth, description, helper);
			}
			let output = [`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`, ""];
			const commandDescription = helper.commandDescription(cmd);
			if (commandDescription.length > 0) output = output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription), helpWidth), ""]);
			const argumentList = helper.visibleArguments(cmd).map((argument) => {
				return callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)), helper.styleArgumentDescription(helper.argumentDescription(argument)));
			});
			output = output.concat(this.formatItemList("Arguments:", argumentList, helper));
			this.groupItems(cmd.options, helper.visibleOptions(cmd), (option) => option.helpGroupHeading ?? "Options:").forEach((options, group) => {
				const optionList = options.map((option) => {
					return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
				});
				output = output.concat(this.formatItemList(group, optionList, helper));
			});
			if (helper.showGlobalOptions) {
				const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
					return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
				});
				output = output.concat(this.formatItemList("Global Options:", globalOptionList, helper));
			}
			this.groupItems(cmd.commands, helper.visibleCommands(cmd), (sub) => sub.helpGroup() || "Commands:").forEach((commands, group) => {
				const commandList = commands.map((sub) => {
					return callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)), helper.styleSubcommandDescription(helper.subcommandDescription(sub)));
				});
				output = output.concat(this.formatItemList(group, commandList, helper));
			});
			return output.join("\n");
		}
		displayWidth(str) {
			return stripColor(str).length;
		}
		styleTitle(str) {
			return str;
		}
		styleUsage(str) {
			return str.split(" ").map((word) => {
				if (word === "[options]") return this.styleOptionText(word);
				if (word === "[command]") return this.styleSubcommandText(word);
				if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
				return this.styleCommandText(word);
			}).join(" ");
		}
		styleCommandDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleOptionDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleSubcommandDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleArgumentDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleDescriptionText(str) {
			return str;
		}
		styleOptionTerm(str) {
			return this.styleOptionText(str);
		}
		styleSubcommandTerm(str) {
			return str.split(" ").map((word) => {
				if (word === "[options]") return this.styleOptionText(word);
				if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
				return this.styleSubcommandText(word);
			}).join(" ");
		}
		styleArgumentTerm(str) {
			return this.styleArgumentText(str);
		}
		styleOptionText(str) {
			return str;
		}
		styleArgumentText(str) {
			return str;
		}
		styleSubcommandText(str) {
			return str;
		}
		styleCommandText(str) {
			return str;
		}
		padWidth(cmd, helper) {
			return Math.max(helper.longestOptionTermLength(cmd, helper), helper.longestGlobalOptionTermLength(cmd, helper), helper.longestSubcommandTermLength(cmd, helper), helper.longestArgumentTermLength(cmd, helper));
		}
		preformatted(str) {
			return /\n[^\S\r\n]/.test(str);
		}
		formatItem(term, termWidth, description, helper) {
			const itemIndent = 2;
			const itemIndentStr = " ".repeat(itemIndent);
			if (!description) return itemIndentStr + term;
			const paddedTerm = term.padEnd(termWidth + term.length - helper.displayWidth(term));
			const spacerWidth = 2;
			const remainingWidth = (this.helpWidth ?? 80) - termWidth - spacerWidth - itemIndent;
			let formattedDescription;
			if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) formattedDescription = description;
			else formattedDescription = helper.boxWrap(description, remainingWidth).replace(/\n/g, "\n" + " ".repeat(termWidth + spacerWidth));
			return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `\n${itemIndentStr}`);
		}
		boxWrap(str, width) {
			if (width < this.minWidthToWrap) return str;
			const rawLines = str.split(/\r\n|\n/);
			const chunkPattern = /[\s]*[^\s]+/g;
			const wrappedLines = [];
			rawLines.forEach((line) => {
				const chunks = line.match(chunkPattern);
				if (chunks === null) {
					wrappedLines.push("");
					return;
				}
				let sumChunks = [chunks.shift()];
				let sumWidth = this.displayWidth(sumChunks[0]);
				chunks.forEach((chunk) => {
					const visibleWidth = this.displayWidth(chunk);
					if (sumWidth + visibleWidth <= width) {
						sumChunks.push(chunk);
						sumWidth += visibleWidth;
						return;
					}
					wrappedLines.push(sumChunks.join(""));
					const nextChunk = chunk.trimStart();
					sumChunks = [nextChunk];
					sumWidth = this.displayWidth(nextChunk);
				});
				wrappedLines.push(sumChunks.join(""));
			});
			return wrappedLines.join("\n");
		}
	};
	function stripColor(str) {
		return str.replace(/\x1b\[\d*(;\d*)*m/g, "");
	}
	exports.Help = Help;
	exports.stripColor = stripColor;
}));

// node_modules/commander/lib/option.js
var require_option = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	const { InvalidArgumentError } = require_error();
	var Option = class {
		constructor(flags, description) {
			this.flags = flags;
			this.description = description || "";
			this.required = flags.includes("<");
			this.optional = flags.includes("[");
			this.variadic = /\w\.\.\.[>\]]$/.test(flags);
			this.mandatory = false;
			const optionFlags = splitOptionFlags(flags);
			this.short = optionFlags.shortFlag;
			this.long = optionFlags.longFlag;
			this.negate = false;
			if (this.long) this.negate = this.long.startsWith("--no-");
			this.defaultValue = void 0;
			this.defaultValueDescription = void 0;
			this.presetArg = void 0;
			this.envVar = void 0;
			this.parseArg = void 0;
			this.hidden = false;
			this.argChoices = void 0;
			this.conflictsWith = [];
			this.implied = void 0;
			this.helpGroupHeading = void 0;
		}
		default(value, description) {
			this.defaultValue = value;
			this.defaultValueDescription = description;
			return this;
		}
		preset(arg) {
			this.presetArg = arg;
			return this;
		}
		conflicts(names) {
			this.conflictsWith = this.conflictsWith.concat(names);
			return this;
		}
		implies(impliedOptionValues) {
			let newImplied = impliedOptionValues;
			if (typeof impliedOptionValues === "string") newImplied = { [impliedOptionValues]: true };
			this.implied = Object.assign(this.implied || {}, newImplied);
			return this;
		}
		env(name) {
			this.envVar = name;
			return this;
		}
		argParser(fn) {
			this.parseArg = fn;
			return this;
		}
		makeOptionMandatory(mandatory = true) {
			this.mandatory = !!mandatory;
			return this;
		}
		hideHelp(hide = true) {
			this.hidden = !!hide;
			return this;
		}
		_collectValue(value, previous) {
			if (previous === this.defaultValue || !Array.isArray(previous)) return [value];
			previous.push(value);
			return previous;
		}
		choices(values) {
			this.argChoices = values.slice();
			this.parseArg = (arg, previous) => {
				if (!this.argChoices.includes(arg)) throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
				if (this.variadic) return this._collectValue(arg, previous);
				return arg;
			};
			return this;
		}
		name() {
			if (this.long) return this.long.replace(/^--/, "");
			return this.short.replace(/^-/, "");
		}
		attributeName() {
			if (this.negate) return camelcase(this.name().replace(/^no-/, ""));
			return camelcase(this.name());
		}
		helpGroup(heading) {
			this.helpGroupHeading = heading;
			return this;
		}
		is(arg) {
			return this.short === arg || this.long === arg;
		}
		isBoolean() {
			return !this.required && !this.optional && !this.negate;
		}
	};
	var DualOptions = class {
		constructor(options) {
			this.positiveOptions = /* @__PURE__ */ new Map();
			this.negativeOptions = /* @__PURE__ */ new Map();
			this.dualOptions = /* @__PURE__ */ new Set();
			options.forEach((option) => {
				if (option.negate) this.negativeOptions.set(option.attributeName(), option);
				else this.positiveOptions.set(option.attributeName(), option);
			});
			this.negativeOptions.forEach((value, key) => {
				if (this.positiveOptions.has(key)) this.dualOptions.add(key);
			});
		}
		valueFromOption(value, option) {
			const optionKey = option.attributeName();
			if (!this.dualOptions.has(optionKey)) return true;
			const preset = this.negativeOptions.get(optionKey).presetArg;
			const negativeValue = preset !== void 0 ? preset : false;
			return option.negate === (negativeValue === value);
		}
	};
	function camelcase(str) {
		return str.split("-").reduce((str, word) => {
			return str + word[0].toUpperCase() + word.slice(1);
		});
	}
	function splitOptionFlags(flags) {
		let shortFlag;
		let longFlag;
		const shortFlagExp = /^-[^-]$/;
		const longFlagExp = /^--[^-]/;
		const flagParts = flags.split(/[ |,]+/).concat("guard");
		if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
		if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
		if (!shortFlag && shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
		if (!shortFlag && longFlagExp.test(flagParts[0])) {
			shortFlag = longFlag;
			longFlag = flagParts.shift();
		}
		if (flagParts[0].startsWith("-")) {
			const unsupportedFlag = flagParts[0];
			const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
			if (/^-[^-][^-]/.test(unsupportedFlag)) throw new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`);
			if (shortFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many short flags`);
			if (longFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many long flags`);
			throw new Error(`${baseError}
- unrecognised flag format`);
		}
		if (shortFlag === void 0 && longFlag === void 0) throw new Error(`option creation failed due to no flags found in '${flags}'.`);
		return {
			shortFlag,
			longFlag
		};
	}
	exports.Option = Option;
	exports.DualOptions = DualOptions;
}));

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	const maxDistance = 3;
	function editDistance(a, b) {
		if (Math.abs(a.length - b.length) > maxDistance) return Math.max(a.length, b.length);
		const d = [];
		for (let i = 0; i <= a.length; i++) d[i] = [i];
		for (let j = 0; j <= b.length; j++) d[0][j] = j;
		for (let j = 1; j <= b.length; j++) for (let i = 1; i <= a.length; i++) {
			let cost = 1;
			if (a[i - 1] === b[j - 1]) cost = 0;
			else cost = 1;
			d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost);
			if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
		}
		return d[a.length][b.length];
	}
	function suggestSimilar(word, candidates) {
		if (!candidates || candidates.length === 0) return "";
		candidates = Array.from(new Set(candidates));
		const searchingOptions = word.startsWith("--");
		if (searchingOptions) {
			word = word.slice(2);
			candidates = candidates.map((candidate) => candidate.slice(2));
		}
		let similar = [];
		let bestDistance = maxDistance;
		const minSimilarity = .4;
		candidates.forEach((candidate) => {
			if (candidate.length <= 1) return;
			const distance = editDistance(word, candidate);
			const length = Math.max(word.length, candidate.length);
			if ((length - distance) / length > minSimilarity) {
				if (distance < bestDistance) {
					bestDistance = distance;
					similar = [candidate];
				} else if (distance === bestDistance) similar.push(candidate);
			}
		});
		similar.sort((a, b) => a.localeCompare(b));
		if (searchingOptions) similar = similar.map((candidate) => `--${candidate}`);
		if (similar.length > 1) return `\n(Did you mean one of ${similar.join(", ")}?)`;
		if (similar.length === 1) return `\n(Did you mean ${similar[0]}?)`;
		return "";
	}
	exports.suggestSimilar = suggestSimilar;
}));

// node_modules/commander/lib/command.js
var require_command = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	const EventEmitter = require("node:events").EventEmitter;
	const childProcess = require("node:child_process");
	const path = require("node:path");
	const fs = require("node:fs");
	const process = require("node:process");
	const { Argument, humanReadableArgName } = require_argument();
	const { CommanderError } = require_error();
	const { Help, stripColor } = require_help();
	const { Option, DualOptions } = require_option();
	const { suggestSimilar } = require_suggestSimilar();
	var Command = class Command extends EventEmitter {
		constructor(name) {
			super();
			this.commands = [];
			this.options = [];
			this.parent = null;
			this._allowUnknownOption = false;
			this._allowExcessArguments = false;
			this.registeredArguments = [];
			this._args = this.registeredArguments;
			this.args = [];
			this.rawArgs = [];
			this.processedArgs = [];
			this._scriptPath = null;
			this._name = name || "";
			this._optionValues = {};
			this._optionValueSources = {};
			this._storeOptionsAsProperties = false;
			this._actionHandler = null;
			this._executableHandler = false;
			this._executableFile = null;
			this._executableDir = null;
			this._defaultCommandName = null;
			this._exitCallback = null;
			this._aliases = [];
			this._combineFlagAndOptionalValue = true;
			this._description = "";
			this._summary = "";
			this._argsDescription = void 0;
			this._enablePositionalOptions = false;
			this._passThroughOptions = false;
			this._lifeCycleHooks = {};
			this._showHelpAfterError = false;
			this._showSuggestionAfterError = true;
			this._savedState = null;
			this._outputConfiguration = {
				writeOut: (str) => process.stdout.write(str),
				writeErr: (str) => process.stderr.write(str),
				outputError: (str, write) => write(str),
				getOutHelpWidth: () => process.stdout.isTTY ? process.stdout.columns : void 0,
				getErrHelpWidth: () => process.stderr.isTTY ? process.stderr.columns : void 0,
				getOutHasColors: () => useColor() ?? (process.stdout.isTTY && process.stdout.hasColors?.()),
				getErrHasColors: () => useColor() ?? (process.stderr.isTTY && process.stderr.hasColors?.()),
				stripColor: (str) => stripColor(str)
			};
			this._hidden = false;
			this._helpOption = void 0;
			this._addImplicitHelpCommand = void 0;
			this._helpCommand = void 0;
			this._helpConfiguration = {};
			this._helpGroupHeading = void 0;
			this._defaultCommandGroup = void 0;
			this._defaultOptionGroup = void 0;
		}
		copyInheritedSettings(sourceCommand) {
			this._outputConfiguration = sourceCommand._outputConfiguration;
			this._helpOption = sourceCommand._helpOption;
			this._helpCommand = sourceCommand._helpCommand;
			this._helpConfiguration = sourceCommand._helpConfiguration;
			this._exitCallback = sourceCommand._exitCallback;
			this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
			this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
			this._allowExcessArguments = sourceCommand._allowExcessArguments;
			this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
			this._showHelpAfterError = sourceCommand._showHelpAfterError;
			this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
			return this;
		}
		_getCommandAndAncestors() {
			const result = [];
			for (let command = this; command; command = command.parent) result.push(command);
			return result;
		}
		command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
			let desc = actionOptsOrExecDesc;
			let opts = execOpts;
			if (typeof desc === "object" && desc !== null) {
				opts = desc;
				desc = null;
			}
			opts = opts || {};
			const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
			const cmd = this.createCommand(name);
			if (desc) {
				cmd.description(desc);
				cmd._executableHandler = true;
			}
			if (opts.isDefault) this._defaultCommandName = cmd._name;
			cmd._hidden = !!(opts.noHelp || opts.hidden);
			cmd._executableFile = opts.executableFile || null;
			if (args) cmd.arguments(args);
			this._registerCommand(cmd);
			cmd.parent = this;
			cmd.copyInheritedSettings(this);
			if (desc) return this;
			return cmd;
		}
		createCommand(name) {
			return new Command(name);
		}
		createHelp() {
			return Object.assign(new Help(), this.configureHelp());
		}
		configureHelp(configuration) {
			if (configuration === void 0) return this._helpConfiguration;
			this._helpConfiguration = configuration;
			return this;
		}
		configureOutput(configuration) {
			if (configuration === void 0) return this._outputConfiguration;
			this._outputConfiguration = {
				...this._outputConfiguration,
				...configuration
			};
			return this;
		}
		showHelpAfterError(displayHelp = true) {
			if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
			this._showHelpAfterError = displayHelp;
			return this;
		}
		showSuggestionAfterError(displaySuggestion = true) {
			this._showSuggestionAfterError = !!displaySuggestion;
			return this;
		}
		addCommand(cmd, opts) {
			if (!cmd._name) throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
			opts = opts || {};
			if (opts.isDefault) this._defaultCommandName = cmd._name;
			if (opts.noHelp || opts.hidden) cmd._hidden = true;
			this._registerCommand(cmd);
			cmd.parent = this;
			cmd._checkForBrokenPassThrough();
			return this;
		}
		createArgument(name, description) {
			return new Argument(name, description);
		}
		argument(name, description, parseArg, defaultValue) {
			const argument = this.createArgument(name, description);
			if (typeof parseArg === "function") argument.default(defaultValue).argParser(parseArg);
			else argument.default(parseArg);
			this.addArgument(argument);
			return this;
		}
		arguments(names) {
			names.trim().split(/ +/).forEach((detail) => {
				this.argument(detail);
			});
			return this;
		}
		addArgument(argument) {
			const previousArgument = this.registeredArguments.slice(-1)[0];
			if (previousArgument?.variadic) throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);
			if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) throw new Error(`a default value for a required argument is never used: '${argument.name()}'`);
			this.registeredArguments.push(argument);
			return this;
		}
		helpCommand(enableOrNameAndArgs, description) {
			if (typeof enableOrNameAndArgs === "boolean") {
				this._addImplicitHelpCommand = enableOrNameAndArgs;
				if (enableOrNameAndArgs && this._defaultCommandGroup) this._initCommandGroup(this._getHelpCommand());
				return this;
			}
			const [, helpName, helpArgs] = (enableOrNameAndArgs ?? "help [command]").match(/([^ ]+) *(.*)/);
			const helpDescription = description ?? "display help for command";
			const helpCommand = this.createCommand(helpName);
			helpCommand.helpOption(false);
			if (helpArgs) helpCommand.arguments(helpArgs);
			if (helpDescription) helpCommand.description(helpDescription);
			this._addImplicitHelpCommand = true;
			this._helpCommand = helpCommand;
			if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
			return this;
		}
		addHelpCommand(helpCommand, deprecatedDescription) {
			if (typeof helpCommand !== "object") {
				this.helpCommand(helpCommand, deprecatedDescription);
				return this;
			}
			this._addImplicitHelpCommand = true;
			this._helpCommand = helpCommand;
			this._initCommandGroup(helpCommand);
			return this;
		}
		_getHelpCommand() {
			if (this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"))) {
				if (this._helpCommand === void 0) this.helpCommand(void 0, void 0);
				return this._helpCommand;
			}
			return null;
		}
		hook(event, listener) {
			const allowedValues = [
				"preSubcommand",
				"preAction",
				"postAction"
			];
			if (!allowedValues.includes(event)) throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
			if (this._lifeCycleHooks[event]) this._lifeCycleHooks[event].push(listener);
			else this._lifeCycleHooks[event] = [listener];
			return this;
		}
		exitOverride(fn) {
			if (fn) this._exitCallback = fn;
			else this._exitCallback = (err) => {
				if (err.code !== "commander.executeSubCommandAsync") throw err;
			};
			return this;
		}
		_exit(exitCode, code, message) {
			if (this._exitCallback) this._exitCallback(new CommanderError(exitCode, code, message));
			process.exit(exitCode);
		}
		action(fn) {
			const listener = (args) => {
				const expectedArgsCount = this.registeredArguments.length;
				const actionArgs = args.slice(0, expectedArgsCount);
				if (this._storeOptionsAsProperties) actionArgs[expectedArgsCount] = this;
				else actionArgs[expectedArgsCount] = this.opts();
				actionArgs.push(this);
				return fn.apply(this, actionArgs);
			};
			this._actionHandler = listener;
			return this;
		}
		createOption(flags, description) {
			return new Option(flags, description);
		}
		_callParseArg(target, value, previous, invalidArgumentMessage) {
			try {
				return target.parseArg(value, previous);
			} catch (err) {
				if (err.code === "commander.invalidArgument") {
					const message = `${invalidArgumentMessage} ${err.message}`;
					this.error(message, {
						exitCode: err.exitCode,
						code: err.code
					});
				}
				throw err;
			}
		}
		_registerOption(option) {
			const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
			if (matchingOption) {
				const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
				throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
			}
			this._initOptionGroup(option);
			this.options.push(option);
		}
		_registerCommand(command) {
			const knownBy = (cmd) => {
				return [cmd.name()].concat(cmd.aliases());
			};
			const alreadyUsed = knownBy(command).find((name) => this._findCommand(name));
			if (alreadyUsed) {
				const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
				const newCmd = knownBy(command).join("|");
				throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`);
			}
			this._initCommandGroup(command);
			this.commands.push(command);
		}
		addOption(option) {
			this._registerOption(option);
			const oname = option.name();
			const name = option.attributeName();
			if (option.negate) {
				const positiveLongFlag = option.long.replace(/^--no-/, "--");
				if (!this._findOption(positiveLongFlag)) this.setOptionValueWithSource(name, option.defaultValue === void 0 ? true : option.defaultValue, "default");
			} else if (option.defaultValue !== void 0) this.setOptionValueWithSource(name, option.defaultValue, "default");
			const handleOptionValue = (val, invalidValueMessage, valueSource) => {
				if (val == null && option.presetArg !== void 0) val = option.presetArg;
				const oldValue = this.getOptionValue(name);
				if (val !== null && option.parseArg) val = this._callParseArg(option, val, oldValue, invalidValueMessage);
				else if (val !== null && option.variadic) val = option._collectValue(val, oldValue);
				if (val == null) {
					if (option.negate) val = false;
					else if (option.isBoolean() || option.optional) val = true;
					else val = "";
				}
				this.setOptionValueWithSource(name, val, valueSource);
			};
			this.on("option:" + oname, (val) => {
				const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
				handleOptionValue(val, invalidValueMessage, "cli");
			});
			if (option.envVar) this.on("optionEnv:" + oname, (val) => {
				const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
				handleOptionValue(val, invalidValueMessage, "env");
			});
			return this;
		}
		_optionEx(config, flags, description, fn, defaultValue) {
			if (typeof flags === "object" && flags instanceof Option) throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");
			const option = this.createOption(flags, description);
			option.makeOptionMandatory(!!config.mandatory);
			if (typeof fn === "function") option.default(defaultValue).argParser(fn);
			else if (fn instanceof RegExp) {
				const regex = fn;
				fn = (val, def) => {
					const m = regex.exec(val);
					return m ? m[0] : def;
				};
				option.default(defaultValue).argParser(fn);
			} else option.default(fn);
			return this.addOption(option);
		}
		option(flags, description, parseArg, defaultValue) {
			return this._optionEx({}, flags, description, parseArg, defaultValue);
		}
		requiredOption(flags, description, parseArg, defaultValue) {
			return this._optionEx({ mandatory: true }, flags, description, parseArg, defaultValue);
		}
		combineFlagAndOptionalValue(combine = true) {
			this._combineFlagAndOptionalValue = !!combine;
			return this;
		}
		allowUnknownOption(allowUnknown = true) {
			this._allowUnknownOption = !!allowUnknown;
			return this;
		}
		allowExcessArguments(allowExcess = true) {
			this._allowExcessArguments = !!allowExcess;
			return this;
		}
		enablePositionalOptions(positional = true) {
			this._enablePositionalOptions = !!positional;
			return this;
		}
		passThroughOptions(passThrough = true) {
			this._passThroughOptions = !!passThrough;
			this._checkForBrokenPassThrough();
			return this;
		}
		_checkForBrokenPassThrough() {
			if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`);
		}
		storeOptionsAsProperties(storeAsProperties = true) {
			if (this.options.length) throw new Error("call .storeOptionsAsProperties() before adding options");
			if (Object.keys(this._optionValues).length) throw new Error("call .storeOptionsAsProperties() before setting option values");
			this._storeOptionsAsProperties = !!storeAsProperties;
			return this;
		}
		getOptionValue(key) {
			if (this._storeOptionsAsProperties) return this[key];
			return this._optionValues[key];
		}
		setOptionValue(key, value) {
			return this.setOptionValueWithSource(key, value, void 0);
		}
		setOptionValueWithSource(key, value, source) {
			if (this._storeOptionsAsProperties) this[key] = value;
			else this._optionValues[key] = value;
			this._optionValueSources[key] = source;
			return this;
		}
		getOptionValueSource(key) {
			return this._optionValueSources[key];
		}
		getOptionValueSourceWithGlobals(key) {
			let source;
			this._getCommandAndAncestors().forEach((cmd) => {
				if (cmd.getOptionValueSource(key) !== void 0) source = cmd.getOptionValueSource(key);
			});
			return source;
		}
		_prepareUserArgs(argv, parseOptions) {
			if (argv !== void 0 && !Array.isArray(argv)) throw new Error("first parameter to parse must be array or undefined");
			parseOptions = parseOptions || {};
			if (argv === void 0 && parseOptions.from === void 0) {
				if (process.versions?.electron) parseOptions.from = "electron";
				const execArgv = process.execArgv ?? [];
				if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) parseOptions.from = "eval";
			}
			if (argv === void 0) argv = process.argv;
			this.rawArgs = argv.slice();
			let userArgs;
			switch (parseOptions.from) {
				case void 0:
				case "node":
					this._scriptPath = argv[1];
					userArgs = argv.slice(2);
					break;
				case "electron":
					if (process.defaultApp) {
						this._scriptPath = argv[1];
						userArgs = argv.slice(2);
					} else userArgs = argv.slice(1);
					break;
				case "user":
					userArgs = argv.slice(0);
					break;
				case "eval":
					userArgs = argv.slice(1);
					break;
				default: throw new Error(`unexpected parse option { from: '${parseOptions.from}' }`);
			}
			if (!this._name && this._scriptPath) this.nameFromFilename(this._scriptPath);
			this._name = this._name || "program";
			return userArgs;
		}
		parse(argv, parseOptions) {
			this._prepareForParse();
			const userArgs = this._prepareUserArgs(argv, parseOptions);
			this._parseCommand([], userArgs);
			return this;
		}
		async parseAsync(argv, parseOptions) {
			this._prepareForParse();
			const userArgs = this._prepareUserArgs(argv, parseOptions);
			await this._parseCommand([], userArgs);
			return this;
		}
		_prepareForParse() {
			if (this._savedState === null) this.saveStateBeforeParse();
			else this.restoreStateBeforeParse();
		}
		saveStateBeforeParse() {
			this._savedState = {
				_name: this._name,
				_optionValues: { ...this._optionValues },
				_optionValueSources: { ...this._optionValueSources }
			};
		}
		restoreStateBeforeParse() {
			if (this._storeOptionsAsProperties) throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
			this._name = this._savedState._name;
			this._scriptPath = null;
			this.rawArgs = [];
			this._optionValues = { ...this._savedState._optionValues };
			this._optionValueSources = { ...this._savedState._optionValueSources };
			this.args = [];
			this.processedArgs = [];
		}
		_checkForMissingExecutable(executableFile, executableDir, subcommandName) {
			if (fs.existsSync(executableFile)) return;
			const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory"}`;
			throw new Error(executableMissing);
		}
		_executeSubCommand(subcommand, args) {
			args = args.slice();
			let launchWithNode = false;
			const sourceExt = [
				".js",
				".ts",
				".tsx",
				".mjs",
				".cjs"
			];
			function findFile(baseDir, baseName) {
				const localBin = path.resolve(baseDir, baseName);
				if (fs.existsSync(localBin)) return localBin;
				if (sourceExt.includes(path.extname(baseName))) return void 0;
				const foundExt = sourceExt.find((ext) => fs.existsSync(`${localBin}${ext}`));
				if (foundExt) return `${localBin}${foundExt}`;
			}
			this._checkForMissingMandatoryOptions();
			this._checkForConflictingOptions();
			let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
			let executableDir = this._executableDir || "";
			if (this._scriptPath) {
				let resolvedScriptPath;
				try {
					resolvedScriptPath = fs.realpathSync(this._scriptPath);
				} catch {
					resolvedScriptPath = this._scriptPath;
				}
				executableDir = path.resolve(path.dirname(resolvedScriptPath), executableDir);
			}
			if (executableDir) {
				let localFile = findFile(executableDir, executableFile);
				if (!localFile && !subcommand._executableFile && this._scriptPath) {
					const legacyName = path.basename(this._scriptPath, path.extname(this._scriptPath));
					if (legacyName !== this._name) localFile = findFile(executableDir, `${legacyName}-${subcommand._name}`);
				}
				executableFile = localFile || executableFile;
			}
			launchWithNode = sourceExt.includes(path.extname(executableFile));
			let proc;
			if (process.platform !== "win32") {
				if (launchWithNode) {
					args.unshift(executableFile);
					args = incrementNodeInspectorPort(process.execArgv).concat(args);
					proc = childProcess.spawn(process.argv[0], args, { stdio: "inherit" });
				} else proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
			} else {
				this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
				args.unshift(executableFile);
				args = incrementNodeInspectorPort(process.execArgv).concat(args);
				proc = childProcess.spawn(process.execPath, args, { stdio: "inherit" });
			}
			if (!proc.killed) [
				"SIGUSR1",
				"SIGUSR2",
				"SIGTERM",
				"SIGINT",
				"SIGHUP"
			].forEach((signal) => {
				process.on(signal, () => {
					if (proc.killed === false && proc.exitCode === null) proc.kill(signal);
				});
			});
			const exitCallback = this._exitCallback;
			proc.on("close", (code) => {
				code = code ?? 1;
				if (!exitCallback) process.exit(code);
				else exitCallback(new CommanderError(code, "commander.executeSubCommandAsync", "(close)"));
			});
			proc.on("error", (err) => {
				if (err.code === "ENOENT") this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
				else if (err.code === "EACCES") throw new Error(`'${executableFile}' not executable`);
				if (!exitCallback) process.exit(1);
				else {
					const wrappedError = new CommanderError(1, "commander.executeSubCommandAsync", "(error)");
					wrappedError.nestedError = err;
					exitCallback(wrappedError);
				}
			});
			this.runningCommand = proc;
		}
		_dispatchSubcommand(commandName, operands, unknown) {
			const subCommand = this._findCommand(commandName);
			if (!subCommand) this.help({ error: true });
			subCommand._prepareForParse();
			let promiseChain;
			promiseChain = this._chainOrCallSubCommandHook(promiseChain, subCommand, "preSubcommand");
			promiseChain = this._chainOrCall(promiseChain, () => {
				if (subCommand._executableHandler) this._executeSubCommand(subCommand, operands.concat(unknown));
				else return subCommand._parseCommand(operands, unknown);
			});
			return promiseChain;
		}
		_dispatchHelpCommand(subcommandName) {
			if (!subcommandName) this.help();
			const subCommand = this._findCommand(subcommandName);
			if (subCommand && !subCommand._executableHandler) subCommand.help();
			return this._dispatchSubcommand(subcommandName, [], [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]);
		}
		_checkNumberOfArguments() {
			this.registeredArguments.forEach((arg, i) => {
				if (arg.required && this.args[i] == null) this.missingArgument(arg.name());
			});
			if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) return;
			if (this.args.length > this.registeredArguments.length) this._excessArguments(this.args);
		}
		_processArguments() {
			const myParseArg = (argument, value, previous) => {
				let parsedValue = value;
				if (value !== null && argument.parseArg) {
					const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
					parsedValue = this._callParseArg(argument, value, previous, invalidValueMessage);
				}
				return parsedValue;
			};
			this._checkNumberOfArguments();
			const processedArgs = [];
			this.registeredArguments.forEach((declaredArg, index) => {
				let value = declaredArg.defaultValue;
				if (declaredArg.variadic) {
					if (index < this.args.length) {
						value = this.args.slice(index);
						if (declaredArg.parseArg) value = value.reduce((processed, v) => {
							return myParseArg(declaredArg, v, processed);
						}, declaredArg.defaultValue);
					} else if (value === void 0) value = [];
				} else if (index < this.args.length) {
					value = this.args[index];
					if (declaredArg.parseArg) value = myParseArg(declaredArg, value, declaredArg.defaultValue);
				}
				processedArgs[index] = value;
			});
			this.processedArgs = processedArgs;
		}
		_chainOrCall(promise, fn) {
			if (promise?.then && typeof promise.then === "function") return promise.then(() => fn());
			return fn();
		}
		_chainOrCallHooks(promise, event) {
			let result = promise;
			const hooks = [];
			this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
				hookedCommand._lifeCycleHooks[event].forEach((callback) => {
					hooks.push({
						hookedCommand,
						callback
					});
				});
			});
			if (event === "postAction") hooks.reverse();
			hooks.forEach((hookDetail) => {
				result = this._chainOrCall(result, () => {
					return hookDetail.callback(hookDetail.hookedCommand, this);
				});
			});
			return result;
		}
		_chainOrCallSubCommandHook(promise, subCommand, event) {
			let result = promise;
			if (this._lifeCycleHooks[event] !== void 0) this._lifeCycleHooks[event].forEach((hook) => {
				result = this._chainOrCall(result, () => {
					return hook(this, subCommand);
				});
			});
			return result;
		}
		_parseCommand(operands, unknown) {
			const parsed = this.parseOptions(unknown);
			this._parseOptionsEnv();
			this._parseOptionsImplied();
			operands = operands.concat(parsed.operands);
			unknown = parsed.unknown;
			this.args = operands.concat(unknown);
			if (operands && this._findCommand(operands[0])) return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
			if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) return this._dispatchHelpCommand(operands[1]);
			if (this._defaultCommandName) {
				this._outputHelpIfRequested(unknown);
				return this._dispatchSubcommand(this._defaultCommandName, operands, unknown);
			}
			if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) this.help({ error: true });
			this._outputHelpIfRequested(parsed.unknown);
			this._checkForMissingMandatoryOptions();
			this._checkForConflictingOptions();
			const checkForUnknownOptions = () => {
				if (parsed.unknown.length > 0) this.unknownOption(parsed.unknown[0]);
			};
			const commandEvent = `command:${this.name()}`;
			if (this._actionHandler) {
				checkForUnknownOptions();
				this._processArguments();
				let promiseChain;
				promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
				promiseChain = this._chainOrCall(promiseChain, () => this._actionHandler(this.processedArgs));
				if (this.parent) promiseChain = this._chainOrCall(promiseChain, () => {
					this.parent.emit(commandEvent, operands, unknown);
				});
				promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
				return promiseChain;
			}
			if (this.parent?.listenerCount(commandEvent)) {
				checkForUnknownOptions();
				this._processArguments();
				this.parent.emit(commandEvent, operands, unknown);
			} else if (operands.length) {
				if (this._findCommand("*")) return this._dispatchSubcommand("*", operands, unknown);
				if (this.listenerCount("command:*")) this.emit("command:*", operands, unknown);
				else if (this.commands.length) this.unknownCommand();
				else {
					checkForUnknownOptions();
					this._processArguments();
				}
			} else if (this.commands.length) {
				checkForUnknownOptions();
				this.help({ error: true });
			} else {
				checkForUnknownOptions();
				this._processArguments();
			}
		}
		_findCommand(name) {
			if (!name) return void 0;
			return this.commands.find((cmd) => cmd._name === name || cmd._aliases.includes(name));
		}
		_findOption(arg) {
			return this.options.find((option) => option.is(arg));
		}
		_checkForMissingMandatoryOptions() {
			this._getCommandAndAncestors().forEach((cmd) => {
				cmd.options.forEach((anOption) => {
					if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) cmd.missingMandatoryOptionValue(anOption);
				});
			});
		}
		_checkForConflictingLocalOptions() {
			const definedNonDefaultOptions = this.options.filter((option) => {
				const optionKey = option.attributeName();
				if (this.getOptionValue(optionKey) === void 0) return false;
				return this.getOptionValueSource(optionKey) !== "default";
			});
			definedNonDefaultOptions.filter((option) => option.conflictsWith.length > 0).forEach((option) => {
				const conflictingAndDefined = definedNonDefaultOptions.find((defined) => option.conflictsWith.includes(defined.attributeName()));
				if (conflictingAndDefined) this._conflictingOption(option, conflictingAndDefined);
			});
		}
		_checkForConflictingOptions() {
			this._getCommandAndAncestors().forEach((cmd) => {
				cmd._checkForConflictingLocalOptions();
			});
		}
		parseOptions(args) {
			const operands = [];
			const unknown = [];
			let dest = operands;
			function maybeOption(arg) {
				return arg.length > 1 && arg[0] === "-";
			}
			const negativeNumberArg = (arg) => {
				if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
				return !this._getCommandAndAncestors().some((cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short)));
			};
			let activeVariadicOption = null;
			let activeGroup = null;
			let i = 0;
			while (i < args.length || activeGroup) {
				const arg = activeGroup ?? args[i++];
				activeGroup = null;
				if (arg === "--") {
					if (dest === unknown) dest.push(arg);
					dest.push(...args.slice(i));
					break;
				}
				if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
					this.emit(`option:${activeVariadicOption.name()}`, arg);
					continue;
				}
				activeVariadicOption = null;
				if (maybeOption(arg)) {
					const option = this._findOption(arg);
					if (option) {
						if (option.required) {
							const value = args[i++];
							if (value === void 0) this.optionMissingArgument(option);
							this.emit(`option:${option.name()}`, value);
						} else if (option.optional) {
							let value = null;
							if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) value = args[i++];
							this.emit(`option:${option.name()}`, value);
						} else this.emit(`option:${option.name()}`);
						activeVariadicOption = option.variadic ? option : null;
						continue;
					}
				}
				if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
					const option = this._findOption(`-${arg[1]}`);
					if (option) {
						if (option.required || option.optional && this._combineFlagAndOptionalValue) this.emit(`option:${option.name()}`, arg.slice(2));
						else {
							this.emit(`option:${option.name()}`);
							activeGroup = `-${arg.slice(2)}`;
						}
						continue;
					}
				}
				if (/^--[^=]+=/.test(arg)) {
					const index = arg.indexOf("=");
					const option = this._findOption(arg.slice(0, index));
					if (option && (option.required || option.optional)) {
						this.emit(`option:${option.name()}`, arg.slice(index + 1));
						continue;
					}
				}
				if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) dest = unknown;
				if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
					if (this._findCommand(arg)) {
						operands.push(arg);
						unknown.push(...args.slice(i));
						break;
					} else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
						operands.push(arg, ...args.slice(i));
						break;
					} else if (this._defaultCommandName) {
						unknown.push(arg, ...args.slice(i));
						break;
					}
				}
				if (this._passThroughOptions) {
					dest.push(arg, ...args.slice(i));
					break;
				}
				dest.push(arg);
			}
			return {
				operands,
				unknown
			};
		}
		opts() {
			if (this._storeOptionsAsProperties) {
				const result = {};
				const len = this.options.length;
				for (let i = 0; i < len; i++) {
					const key = this.options[i].attributeName();
					result[key] = key === this._versionOptionName ? this._version : this[key];
				}
				return result;
			}
			return this._optionValues;
		}
		optsWithGlobals() {
			return this._getCommandAndAncestors().reduce((combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()), {});
		}
		error(message, errorOptions) {
			this._outputConfiguration.outputError(`${message}\n`, this._outputConfiguration.writeErr);
			if (typeof this._showHelpAfterError === "string") this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
			else if (this._showHelpAfterError) {
				this._outputConfiguration.writeErr("\n");
				this.outputHelp({ error: true });
			}
			const config = errorOptions || {};
			const exitCode = config.exitCode || 1;
			const code = config.code || "commander.error";
			this._exit(exitCode, code, message);
		}
		_parseOptionsEnv() {
			this.options.forEach((option) => {
				if (option.envVar && option.envVar in process.env) {
					const optionKey = option.attributeName();
					if (this.getOptionValue(optionKey) === void 0 || [
						"default",
						"config",
						"env"
					].includes(this.getOptionValueSource(optionKey))) {
						if (option.required || option.optional) this.emit(`optionEnv:${option.name()}`, process.env[option.envVar]);
						else this.emit(`optionEnv:${option.name()}`);
					}
				}
			});
		}
		_parseOptionsImplied() {
			const dualHelper = new DualOptions(this.options);
			const hasCustomOptionValue = (optionKey) => {
				return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
			};
			this.options.filter((option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(this.getOptionValue(option.attributeName()), option)).forEach((option) => {
				Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
					this.setOptionValueWithSource(impliedKey, option.implied[impliedKey], "implied");
				});
			});
		}
		missingArgument(name) {
			const message = `error: missing required argument '${name}'`;
			this.error(message, { code: "commander.missingArgument" });
		}
		optionMissingArgument(option) {
			const message = `error: option '${option.flags}' argument missing`;
			this.error(message, { code: "commander.optionMissingArgument" });
		}
		missingMandatoryOptionValue(option) {
			const message = `error: required option '${option.flags}' not specified`;
			this.error(message, { code: "commander.missingMandatoryOptionValue" });
		}
		_conflictingOption(option, conflictingOption) {
			const findBestOptionFromValue = (option) => {
				const optionKey = option.attributeName();
				const optionValue = this.getOptionValue(optionKey);
				const negativeOption = this.options.find((target) => target.negate && optionKey === target.attributeName());
				const positiveOption = this.options.find((target) => !target.negate && optionKey === target.attributeName());
				if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) return negativeOption;
				return positiveOption || option;
			};
			const getErrorMessage = (option) => {
				const bestOption = findBestOptionFromValue(option);
				const optionKey = bestOption.attributeName();
				if (this.getOptionValueSource(optionKey) === "env") return `environment variable '${bestOption.envVar}'`;
				return `option '${bestOption.flags}'`;
			};
			const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
			this.error(message, { code: "commander.conflictingOption" });
		}
		unknownOption(flag) {
			if (this._allowUnknownOption) return;
			let suggestion = "";
			if (flag.startsWith("--") && this._showSuggestionAfterError) {
				let candidateFlags = [];
				let command = this;
				do {
					const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
					candidateFlags = candidateFlags.concat(moreFlags);
					command = command.parent;
				} while (command && !command._enablePositionalOptions);
				suggestion = suggestSimilar(flag, candidateFlags);
			}
			const message = `error: unknown option '${flag}'${suggestion}`;
			this.error(message, { code: "commander.unknownOption" });
		}
		_excessArguments(receivedArgs) {
			if (this._allowExcessArguments) return;
			const expected = this.registeredArguments.length;
			const s = expected === 1 ? "" : "s";
			const message = `error: too many arguments${this.parent ? ` for '${this.name()}'` : ""}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
			this.error(message, { code: "commander.excessArguments" });
		}
		unknownCommand() {
			const unknownName = this.args[0];
			let suggestion = "";
			if (this._showSuggestionAfterError) {
				const candidateNames = [];
				this.createHelp().visibleCommands(this).forEach((command) => {
					candidateNames.push(command.name());
					if (command.alias()) candidateNames.push(command.alias());
				});
				suggestion = suggestSimilar(unknownName, candidateNames);
			}
			const message = `error: unknown command '${unknownName}'${suggestion}`;
			this.error(message, { code: "commander.unknownCommand" });
		}
		version(str, flags, description) {
			if (str === void 0) return this._version;
			this._version = str;
			flags = flags || "-V, --version";
			description = description || "output the version number";
			const versionOption = this.createOption(flags, description);
			this._versionOptionName = versionOption.attributeName();
			this._registerOption(versionOption);
			this.on("option:" + versionOption.name(), () => {
				this._outputConfiguration.writeOut(`${str}\n`);
				this._exit(0, "commander.version", str);
			});
			return this;
		}
		description(str, argsDescription) {
			if (str === void 0 && argsDescription === void 0) return this._description;
			this._description = str;
			if (argsDescription) this._argsDescription = argsDescription;
			return this;
		}
		summary(str) {
			if (str === void 0) return this._summary;
			this._summary = str;
			return this;
		}
		alias(alias) {
			if (alias === void 0) return this._aliases[0];
			let command = this;
			if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) command = this.commands[this.commands.length - 1];
			if (alias === command._name) throw new Error("Command alias can't be the same as its name");
			const matchingCommand = this.parent?._findCommand(alias);
			if (matchingCommand) {
				const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
				throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`);
			}
			command._aliases.push(alias);
			return this;
		}
		aliases(aliases) {
			if (aliases === void 0) return this._aliases;
			aliases.forEach((alias) => this.alias(alias));
			return this;
		}
		usage(str) {
			if (str === void 0) {
				if (this._usage) return this._usage;
				const args = this.registeredArguments.map((arg) => {
					return humanReadableArgName(arg);
				});
				return [].concat(this.options.length || this._helpOption !== null ? "[options]" : [], this.commands.length ? "[command]" : [], this.registeredArguments.length ? args : []).join(" ");
			}
			this._usage = str;
			return this;
		}
		name(str) {
			if (str === void 0) return this._name;
			this._name = str;
			return this;
		}
		helpGroup(heading) {
			if (heading === void 0) return this._helpGroupHeading ?? "";
			this._helpGroupHeading = heading;
			return this;
		}
		commandsGroup(heading) {
			if (heading === void 0) return this._defaultCommandGroup ?? "";
			this._defaultCommandGroup = heading;
			return this;
		}
		optionsGroup(heading) {
			if (heading === void 0) return this._defaultOptionGroup ?? "";
			this._defaultOptionGroup = heading;
			return this;
		}
		_initOptionGroup(option) {
			if (this._defaultOptionGroup && !option.helpGroupHeading) option.helpGroup(this._defaultOptionGroup);
		}
		_initCommandGroup(cmd) {
			if (this._defaultCommandGroup && !cmd.helpGroup()) cmd.helpGroup(this._defaultCommandGroup);
		}
		nameFromFilename(filename) {
			this._name = path.basename(filename, path.extname(filename));
			return this;
		}
		executableDir(path) {
			if (path === void 0) return this._executableDir;
			this._executableDir = path;
			return this;
		}
		helpInformation(contextOptions) {
			const helper = this.createHelp();
			const context = this._getOutputContext(contextOptions);
			helper.prepareContext({
				error: context.error,
				helpWidth: context.helpWidth,
				outputHasColors: context.hasColors
			});
			const text = helper.formatHelp(this, helper);
			if (context.hasColors) return text;
			return this._outputConfiguration.stripColor(text);
		}
		_getOutputContext(contextOptions) {
			contextOptions = contextOptions || {};
			const error = !!contextOptions.error;
			let baseWrite;
			let hasColors;
			let helpWidth;
			if (error) {
				baseWrite = (str) => this._outputConfiguration.writeErr(str);
				hasColors = this._outputConfiguration.getErrHasColors();
				helpWidth = this._outputConfiguration.getErrHelpWidth();
			} else {
				baseWrite = (str) => this._outputConfiguration.writeOut(str);
				hasColors = this._outputConfiguration.getOutHasColors();
				helpWidth = this._outputConfiguration.getOutHelpWidth();
			}
			const write = (str) => {
				if (!hasColors) str = this._outputConfiguration.stripColor(str);
				return baseWrite(str);
			};
			return {
				error,
				write,
				hasColors,
				helpWidth
			};
		}
		outputHelp(contextOptions) {
			let deprecatedCallback;
			if (typeof contextOptions === "function") {
				deprecatedCallback = contextOptions;
				contextOptions = void 0;
			}
			const outputContext = this._getOutputContext(contextOptions);
			const eventContext = {
				error: outputContext.error,
				write: outputContext.write,
				command: this
			};
			this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
			this.emit("beforeHelp", eventContext);
			let helpInformation = this.helpInformation({ error: outputContext.error });
			if (deprecatedCallback) {
				helpInformation = deprecatedCallback(helpInformation);
				if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) throw new Error("outputHelp callback must return a string or a Buffer");
			}
			outputContext.write(helpInformation);
			if (this._getHelpOption()?.long) this.emit(this._getHelpOption().long);
			this.emit("afterHelp", eventContext);
			this._getCommandAndAncestors().forEach((command) => command.emit("afterAllHelp", eventContext));
		}
		helpOption(flags, description) {
			if (typeof flags === "boolean") {
				if (flags) {
					if (this._helpOption === null) this._helpOption = void 0;
					if (this._defaultOptionGroup) this._initOptionGroup(this._getHelpOption());
				} else this._helpOption = null;
				return this;
			}
			this._helpOption = this.createOption(flags ?? "-h, --help", description ?? "display help for command");
			if (flags || description) this._initOptionGroup(this._helpOption);
			return this;
		}
		_getHelpOption() {
			if (this._helpOption === void 0) this.helpOption(void 0, void 0);
			return this._helpOption;
		}
		addHelpOption(option) {
			this._helpOption = option;
			this._initOptionGroup(option);
			return this;
		}
		help(contextOptions) {
			this.outputHelp(contextOptions);
			let exitCode = Number(process.exitCode ?? 0);
			if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) exitCode = 1;
			this._exit(exitCode, "commander.help", "(outputHelp)");
		}
		addHelpText(position, text) {
			const allowedValues = [
				"beforeAll",
				"before",
				"after",
				"afterAll"
			];
			if (!allowedValues.includes(position)) throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
			const helpEvent = `${position}Help`;
			this.on(helpEvent, (context) => {
				let helpStr;
				if (typeof text === "function") helpStr = text({
					error: context.error,
					command: context.command
				});
				else helpStr = text;
				if (helpStr) context.write(`${helpStr}\n`);
			});
			return this;
		}
		_outputHelpIfRequested(args) {
			const helpOption = this._getHelpOption();
			if (helpOption && args.find((arg) => helpOption.is(arg))) {
				this.outputHelp();
				this._exit(0, "commander.helpDisplayed", "(outputHelp)");
			}
		}
	};
	function incrementNodeInspectorPort(args) {
		return args.map((arg) => {
			if (!arg.startsWith("--inspect")) return arg;
			let debugOption;
			let debugHost = "127.0.0.1";
			let debugPort = "9229";
			let match;
			if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) debugOption = match[1];
			else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
				debugOption = match[1];
				if (/^\d+$/.test(match[3])) debugPort = match[3];
				else debugHost = match[3];
			} else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
				debugOption = match[1];
				debugHost = match[3];
				debugPort = match[4];
			}
			if (debugOption && debugPort !== "0") return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
			return arg;
		});
	}
	function useColor() {
		if (process.env.NO_COLOR || process.env.FORCE_COLOR === "0" || process.env.FORCE_COLOR === "false") return false;
		if (process.env.FORCE_COLOR || process.env.CLICOLOR_FORCE !== void 0) return true;
	}
	exports.Command = Command;
	exports.useColor = useColor;
}));

// node_modules/commander/index.js
var require_commander = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	const { Argument } = require_argument();
	const { Command } = require_command();
	const { CommanderError, InvalidArgumentError } = require_error();
	const { Help } = require_help();
	const { Option } = require_option();
	exports.program = new Command();
	exports.createCommand = (name) => new Command(name);
	exports.createOption = (flags, description) => new Option(flags, description);
	exports.createArgument = (name, description) => new Argument(name, description);
	exports.Command = Command;
	exports.Option = Option;
	exports.Argument = Argument;
	exports.Help = Help;
	exports.CommanderError = CommanderError;
	exports.InvalidArgumentError = InvalidArgumentError;
	exports.InvalidOptionArgumentError = InvalidArgumentError;
}));

// node_modules/commander/esm.mjs
var import_commander = /* @__PURE__ */ require_wording.__toESM(require_commander(), 1);
const { program, createCommand, createArgument, createOption, CommanderError, InvalidArgumentError, InvalidOptionArgumentError, Command, Argument, Option, Help } = import_commander.default;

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
	return command.option("--dod <path>", `the definition of done (DoD), if it is not at ${require_wording.USUAL_DOD}`).option("--plan <path>", `the plan, if it is not at ${require_wording.placeIn(require_wording.ROOT_FOLDER).paths.plan}`).option("--spec <path>", "a definition of done that needs no plan, in place of --dod");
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
	return withContractOptions(program.command("check").description("judge a change, as its pull request's check will")).addOption(pullRequest.conflicts([
		"base",
		"head",
		"context"
	])).option("--results <file...>", "JUnit XML from the change's tests: a file, a folder or a glob").option("--base-results <file...>", "JUnit XML from the same tests on the base's code (see mnm-gate baseline)").option("--old-test-results <file...>", "JUnit XML from the base's tests on the change's code (see mnm-gate baseline --old-tests)").addOption(formatOption(FORMATS)).addHelpText("after", CHECK_EXIT_CODES);
}

// src/report/json.ts
const BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value, indent = 2) {
	const json = JSON.stringify(value ?? null, null, indent).replace(BEYOND_ASCII, (run) => run.replace(require_wording.UNPRINTABLE, unicodeEscapes));
	return `${json.includes("#") ? json.replace(require_wording.COMMAND_BRACKET, unicodeEscapes) : json}\n`;
}
function unicodeEscapes(text) {
	return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/system/interrupt.ts
const INTERRUPTS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
const unfinished = /* @__PURE__ */ new Set();
let exitCode;
function exitOnInterrupt() {
	for (const signal of INTERRUPTS) process.on(signal, () => {
		exitCode = 128 + node_os.default.constants.signals[signal];
		if (unfinished.size === 0) process.exit(exitCode);
		for (const work of unfinished) work.abort();
	});
}
async function delayingExit(work) {
	const controller = new AbortController();
	unfinished.add(controller);
	try {
		return await work(controller.signal);
	} finally {
		unfinished.delete(controller);
		if (exitCode !== void 0 && unfinished.size === 0) process.exit(exitCode);
	}
}

// src/cli/terminal.ts
function colorOption() {
	return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}
function describeFailure(error) {
	const [problem, fix] = require_wording.explainFailure(error);
	return `mnm-gate: ${require_wording.forLog(problem)}\nFix: ${require_wording.forLog(fix)}\n`;
}
function failClosed() {
	exitOnInterrupt();
	process.exitCode = require_wording.EXIT.error;
	process.on("uncaughtException", (error) => {
		process.stderr.write(describeFailure(error));
		process.exit(require_wording.EXIT.error);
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
	const program = new Command("mnm-gate").description(require_package.description).version(require_package.version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help to see what is accepted.").configureOutput({ outputError: (text, write) => write(`${require_wording.forLog(text.trim().replaceAll("\n", " "))}\n`) });
	addCommands(program);
	const args = process.argv.slice(2);
	program.parseAsync(args, { from: "user" }).catch((error) => {
		if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
		else if (error.exitCode === 0) process.exitCode = require_wording.EXIT.pass;
		else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" "))) process.stdout.write(renderJson(require_wording.errorReport(require_wording.refusal(error.message, "See mnm-gate check --help."))));
	});
}

// src/cli/main.ts
const AUDIT_EXIT_CODES = `
Without --pr, --open, --since or --range, it reports on the contracts that are
on the default branch.

Exit codes:
  0  no change fails
  1  a change fails
  2  a change could not be judged, or the audit is incomplete`;
const RUN_EXIT_CODES = `
Exit codes:
  4  the command wrote a file that its role may not write
  3  it wrote outside the scope, or changed an anchored file
  2  it could not be judged
  otherwise the command's own exit code`;
const CLIENT_NAMES = CLIENTS.map(({ name }) => name).join(", ");
const NEW_NAME = "a name for the task, such as invoice-reminders";
const HELP_GROUPS = {
	"Commands:\n\nFor a lead who sets up the gate:": [
		"demo",
		"audit",
		"init",
		"doctor"
	],
	"For authors and reviewers:": [
		"check",
		"why",
		"show",
		"tasks",
		"start",
		"amend",
		"close"
	],
	"For coding agents, which call these themselves:": ["hook", "mcp"],
	"For pipelines that plan, run and test the work:": [
		"new",
		"freeze",
		"brief",
		"plan",
		"anchor",
		"run",
		"baseline",
		"pre-push"
	]
};
start((program) => {
	addTaskCommands(program);
	addGateCommands(program);
	addAuditCommands(program);
	addPlanningCommands(program);
	addAgentCommands(program);
	groupHelp(program);
});
function groupHelp(program) {
	const groups = Object.entries(HELP_GROUPS);
	const order = groups.flatMap(([, names]) => names);
	program.commands.sort((one, other) => order.indexOf(one.name()) - order.indexOf(other.name()));
	for (const command of program.commands) command.helpGroup(groups.find(([, names]) => names.includes(command.name()))?.[0] ?? "");
	program.commandsGroup("Help:").helpCommand("help [command]", "show a command's options");
}
function onDemand(name) {
	return exitingWith(async (...args) => {
		return (0, (await Promise.resolve().then(() => require("./cli-commands.js")).then((n) => n.commands_exports))[name])(...args);
	});
}
function addTaskCommands(program) {
	const allow = ["--allow <pattern...>", "a file, folder or glob that the work may write, relative to the current folder"];
	const commit = ["--commit", "commit the contract's files and no others, in the planner role"];
	withFolder(program.command("init").description("add the workflow, a policy and instructions for agents")).option("--action <owner/repo@ref>", "where the Action is hosted, for the workflow and the install command").option("--strict", "require a contract in agents' pull requests, and block suspected faking too").option("--all", "require a contract in everyone's pull requests, not only in agents'").option("--report", "start in report mode, where nothing blocks").option("--agents <names...>", `add hooks and roles for these clients, with commas between: ${CLIENT_NAMES}`).option("--claude", "the same as --agents claude").option("--tests", "run the tests in the workflow, and check each criterion against their results").action(onDemand("init"));
	const startCommand = program.command("start").description("write a task's criteria and allowed paths, before the work");
	const afterCriterion = (pattern, earlier = []) => [...earlier, {
		criterion: startCommand.opts().criterion?.length ?? 0,
		pattern
	}];
	withBase(startCommand).usage("<task> --criterion <text> [--for <pattern...>] ... [--allow <pattern...>] [options]").argument("<task>", NEW_NAME).requiredOption("--criterion <text...>", "a result that can be checked, in quotes").option("--for <pattern...>", "the files that will change for the preceding --criterion; this also allows them", afterCriterion).option(...allow).option(...commit).action(onDemand("startTask"));
	withRelocation(withWorkOptions(program.command("amend").description("allow a task to change more paths"))).requiredOption(...allow).option("--for <id>", "the id of the criterion that needs these paths").option(...commit).action(onDemand("amend"));
	withBase(program.command("tasks").description("list the tasks, and what each still has to deliver")).addOption(formatOption(["text", "json"])).action(onDemand("tasks"));
	withBase(program.command("close").description("remove tasks that are done or abandoned")).argument("[task...]", "the tasks to remove, by id or folder").option("--finished", "remove every finished task").option(...commit).action(onDemand("close"));
}
function addGateCommands(program) {
	checkCommand(program);
	withBase(program.command("baseline").description("run the change's tests on the base branch's code")).argument("<command...>", "the command and its arguments, after --").option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)").option("--out-dir <dir>", "a folder in which to keep the JUnit reports that the command writes").option("--old-tests", "run the base's tests and runner configuration on the change's code instead").option("--if-edited", "run the command only if the change edits or removes a test").passThroughOptions().addHelpText("after", "\nThe command runs in a temporary worktree. The exit code is the command's own,\nor 2 if mnm-gate itself fails.").action(onDemand("baseline"));
	withContractOptions(program.command("show").description("print a task's contract: its criteria and allowed paths")).addOption(formatOption(["text", "json"])).action(onDemand("show"));
	withContractOptions(program.command("why").description("say whether a path may be changed, and why")).argument("<path>", "the file to ask about").option("--role <role>", "answer for this role only").addOption(formatOption(["text", "json"])).action(onDemand("why"));
	program.command("demo").description("watch the gate judge an honest change and a dishonest one").option("--keep", "keep the demo's temporary repository, to try things in").action(onDemand("demo"));
}
function addAuditCommands(program) {
	const withOutput = (command) => command.addOption(formatOption(Object.keys(AUDIT_FORMATS))).option("--out-dir <dir>", "also write the report in every format to this folder");
	const audit = withFolder(program.command("audit").description("judge many past or open changes in one report")).option("--pr <number>", "one pull request, open or merged, as a number or as OWNER/REPO#N").option("--open", "all open pull requests").option("--since <date>", "what was merged or pushed since 2026-01-31, or since 30d ago").option("--range <a..b>", "each first-parent commit of a local range, with no network").option("--repo <owner/repo>", "the repository on GitHub (default: the remote origin)").option("--policy <file>", "judge under this policy in place of the repository's").option("--shard <i/n>", "split the changes into N parts, and judge only part I");
	withOutput(withRelocation(audit)).addHelpText("after", AUDIT_EXIT_CODES).action(onDemand("audit"));
	withOutput(audit.command("merge").description("join the JSON reports of audits run with --shard")).argument("<parts...>", "files, or folders that hold them").action(onDemand("merge"));
}
function addAgentCommands(program) {
	withRelocation(withWorkOptions(program.command("run").description("run an agent's command in a role, and judge what it wrote"))).argument("<command...>", "the command and its arguments, after --").requiredOption("--role <role>", "planner, test-author, executor, critic, orchestrator, or one of the policy's").option("--commit", "commit what the command wrote, if it broke no rule").option("--report <file>", "the run log to add to (default: mnm-gate/run.json in the git folder)").passThroughOptions().addHelpText("after", RUN_EXIT_CODES).action(onDemand("run"));
	withRelocation(withWorkOptions(program.command("hook").description("answer a coding agent's hook call, read from standard input"))).option("--role <role>", "the session's role (default: from the name of the calling agent)").option("--client <name>", `${CLIENT_NAMES} (default: detected from the call)`).action(onDemand("hook"));
	withRelocation(withWorkOptions(program.command("doctor").description("check the agents' hooks, and say what to fix"))).addOption(formatOption(["text", "json"])).addHelpText("after", "\nThe exit code is 1 if there is something to fix.").action(onDemand("doctor"));
	withRelocation(withWorkOptions(program.command("pre-push").description("check a push, as a hook of the pre-commit framework"))).action(onDemand("prePush"));
	program.command("mcp").description("start an MCP server for an agent, over stdio").option("--project <dir>", "the repository", ".").option("--role <role>", "the agent's role, which decides the tools that it gets").option("--base <ref>", "the branch that changes merge into (default: the remote's default branch)").action(exitingWith(async (options) => (await Promise.resolve().then(() => require("./mcp-server.js"))).serve(options)));
}
function addPlanningCommands(program) {
	withFolder(program.command("new").description("write a draft definition of done, to fill in")).argument("<task>", NEW_NAME).action(onDemand("newTask"));
	withFolder(program.command("freeze").description("check a draft, and lock it as the contract")).argument("[draft]", "a task or a file (default: the only draft)").option("--parallel", `put the task under ${require_wording.TASKS_FOLDER}/, even if ${require_wording.ROOT_FOLDER}/ holds no task`).action(onDemand("freeze"));
	withWorkOptions(program.command("anchor").description("lock tests or other files, so that the work cannot edit them")).argument("<path...>", "the files to lock").action(onDemand("anchor"));
	withWorkOptions(program.command("brief").description("print the instructions for an agent that writes the plan")).addOption(formatOption(["text", "json"])).action(onDemand("brief"));
	const plan = program.command("plan").description("save the plan that an agent wrote (plan accept)");
	withWorkOptions(plan.command("accept").description("check a planning agent's reply, then save and lock its plan")).argument("[file]", "the reply, or - for standard input", "-").action(onDemand("planAccept"));
}

exports.AUDIT_FORMATS = AUDIT_FORMATS;
exports.CLIENTS = CLIENTS;
exports.INTERRUPTS = INTERRUPTS;
exports.claude = claude;
exports.clientOf = clientOf;
exports.codex = codex;
exports.colorOption = colorOption;
exports.copilot = copilot;
exports.cursor = cursor;
exports.delayingExit = delayingExit;
exports.describeFailure = describeFailure;
exports.gemini = gemini;
exports.isPayload = isPayload;
exports.kiro = kiro;
exports.renderJson = renderJson;
exports.requireClient = requireClient;
exports.unreadable = unreadable;