"use strict";

let node_path = require("node:path");
const require_step = require("./action-step.js");

// src/evidence/results/names.ts
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|java|kt|rs|rb|cs|php|swift|scala|exs|dart|c|cc|cpp)$/;
const FUNCTION_NAME = new RegExp(`^(?:[\\p{L}\\d_]+(?:[.+]|::))*([\\p{L}\\d_]+)(?:${/(?:<[^<>]*>)?\((?=[^)]*["'(]).*\)/.source}|${/(?:(?:<[^<>]*>)?\([^()]*\)|\{[^{}]*\})?(?:\[.*\]|\/\S*)?/.source})$`, "su");
function functionOf(name) {
	return FUNCTION_NAME.exec(name)?.[1] ?? "";
}
function classOf({ classname, name }) {
	return classname === name ? "" : /^(?:\w+\.)*[A-Z]\w*(?=$|[$+(])/.exec(classname)?.[0] ?? "";
}
function wordsOf(name) {
	return name.normalize("NFC").replace(/&quot;|[^\p{L}\p{N}&]+|&/gu, " ").replace(/ {2,}/g, " ").trim();
}
function listedKey(name) {
	return wordsOf(name.replace(/\.py(?=::|$)/, "")) || name;
}
function titleOf({ name, suites: [suite] }) {
	const own = name.split(/ [>\u203A] /).at(-1) ?? name;
	return suite && own.startsWith(`${suite} `) ? own.slice(suite.length + 1) : own;
}
function keysOf(test) {
	const { name, classname, suites, file } = test;
	const bare = /^\w+[.:+]/.test(name) ? name : functionOf(name) || name;
	const owners = [
		classname,
		classname.split(".").at(-1) ?? "",
		suites.join(" "),
		file
	];
	return [
		...(bare === name ? [name] : [name, bare]).flatMap((own) => [own, ...owners.map((by) => `${by} ${own}`)]),
		titleOf(test),
		classname
	].map(listedKey);
}
function identityOf({ name, classname, suites, file }) {
	return [
		file,
		...suites,
		classname,
		name
	].map(withoutFolders).join("\0");
}
function withoutFolders(name) {
	return /^(\/|[A-Z]:\\)/i.test(name) && SOURCE_FILE.test(name) ? node_path.posix.basename(name.replaceAll("\\", "/")) : name;
}

// src/evidence/results/test-source.ts
const TITLE = new RegExp(`(?:${/\b(?:[xf]?(?:describe|context|suite|it|test|specify|scenario|feature)|DisplayName|fun)((?:\.\w+){0,4})/.source} ?\\(?|[)\`]\\()\\s{0,200}(${/[\w.]{1,100} ?\+ ?/.source})?${/(?<quote>["'`])((?:\\.|(?!\k<quote>)[^\\\n]){1,1000})\k<quote>/.source}( ?\\+)?`, "g");
const PLACEHOLDER = /%[a-z#]|[$#]?\{[^{}]*\}|\$[\w.#]+/;
const NOT_A_PASS = /\.(todo|failing|fails)\b/;
const MOST_WORDS = 100;
function sought(name) {
	return {
		words: wordsOf(name).split(" ", MOST_WORDS),
		asFunction: functionOf(name)
	};
}
var TestSource = class {
	path;
	text;
	#identifiers;
	#titles = /* @__PURE__ */ new Map();
	#firstWords = /* @__PURE__ */ new Set();
	#templates = [];
	hasFalsePasses;
	constructor(path, text) {
		this.path = path;
		this.text = text;
		this.#identifiers = new Set(text.match(/[\p{L}\d_]+/gu));
		for (const [, modifiers = "", joinedBefore, , fixed = "", joinedAfter] of text.matchAll(TITLE)) {
			const written = `${joinedBefore ? "%s" : ""}${fixed}${joinedAfter ? "%s" : ""}`;
			const parts = written.replace(/\\[nrt]/g, " ").split(PLACEHOLDER);
			if (parts.length > 1) this.#templates.push(parts.map(wordsOf));
			const title = wordsOf(written.replace(/\\[nrt]/g, " "));
			this.#firstWords.add(title.split(" ", 1).join(""));
			this.#titles.set(title, this.#titles.get(title) === true || NOT_A_PASS.test(modifiers));
		}
		this.hasFalsePasses = [...this.#titles.values()].includes(true);
	}
	hasIdentifier(name) {
		return this.#identifiers.has(name);
	}
	declares(name) {
		if (this.#identifiers.has(name.asFunction)) return true;
		if (this.#templates.length === 0 && !this.#firstWords.has(name.words[0] ?? "") && !this.#identifiers.has(name.words[0] ?? "")) return false;
		return this.endingsOf(name).some((ending, index) => this.#titles.has(ending) || this.#templates.some((parts) => (index > 0 || parts.some(Boolean)) && fits(ending, parts)));
	}
	isCaseOf(test, { name, suites }) {
		const own = sought(test.name);
		const parts = name.split(PLACEHOLDER).map(wordsOf);
		const hasTitle = (ending) => parts.length > 1 ? fits(ending, parts) : ending === parts[0];
		if (own.asFunction !== name && !this.endingsOf(own).some(hasTitle)) return false;
		const context = ` ${wordsOf([
			...test.suites,
			test.classname,
			test.name
		].join(" "))} `;
		const suite = suites.at(-1) ?? "";
		return PLACEHOLDER.test(suite) || wordsOf(suite) === "" || context.includes(` ${wordsOf(suite)} `);
	}
	isFalsePass(name) {
		return this.hasFalsePasses && this.endingsOf(name).some((ending) => this.#titles.get(ending));
	}
	endingsOf({ words }) {
		const [first = ""] = words;
		const starts = new Set(/^\p{Lu}\p{Ll}/u.test(first) && this.#identifiers.has(first) ? [0, 1] : [0]);
		for (const start of starts) {
			let title = "";
			for (let end = start; end < words.length - 1; end++) {
				title += (end > start ? " " : "") + (words[end] ?? "");
				if (this.#titles.has(title)) starts.add(end + 1);
			}
		}
		return [...starts].map((start) => words.slice(start).join(" "));
	}
};
function fits(text, [first = "", ...rest]) {
	if (!text.startsWith(first)) return false;
	let at = first.length;
	return rest.every((part) => {
		const index = text.indexOf(part, at);
		at = index + part.length;
		return index >= 0;
	});
}

// src/evidence/results/own-files.ts
const PYTHON_MODULE = /^((?:[\w-]+\.)*(?:test_\w+|\w+_test))(?:\.[A-Z]\w*)*$/;
const BUN_LOAD_FAILURE = "(unhandled error)";
const QUALIFIED_CLASS = /^(?:\w+[.$+])+([A-Z]\w*)$/;
var OwnFiles = class OwnFiles {
	change;
	commit;
	sources;
	#byName;
	#byClass = /* @__PURE__ */ new Map();
	#files = /* @__PURE__ */ new Map();
	#paths = /* @__PURE__ */ new Map();
	#meant = /* @__PURE__ */ new Map();
	constructor(change, commit, sources) {
		this.change = change;
		this.commit = commit;
		this.sources = sources;
		this.#byName = require_step.groupBy(sources, ({ path }) => node_path.posix.basename(path));
	}
	static read(change, contracts, tests) {
		const { span, net } = change;
		const written = [...net.values()].flatMap(({ path, kind }) => kind === "test" ? path : []);
		const anchored = contracts.flatMap(({ anchors }) => anchors?.entries ?? []).flatMap(({ path, test, outside }) => test && !outside ? path : []);
		return OwnFiles.at(change, span.result, require_step.unique([...written, ...anchored]), tests);
	}
	static async at(change, commit, paths, tests) {
		const { repo } = change;
		const files = [];
		for (const path of paths) {
			const entry = await repo.entryAt(commit, path);
			if (entry && require_step.isRegularFile(entry.mode)) files.push({
				path,
				oid: entry.oid
			});
		}
		await repo.prefetch(files.flatMap(({ path, oid }) => SOURCE_FILE.test(path) ? oid : []));
		const sources = [];
		for (const { path, oid } of files) {
			const isRead = SOURCE_FILE.test(path) && await repo.blobSize(oid) <= require_step.limitOf("jsonBytes");
			sources.push(new TestSource(require_step.toNfc(path), isRead ? require_step.decodeText(await repo.readBlob(oid)) : ""));
		}
		const own = new OwnFiles(change, commit, sources);
		for (const file of new Set(tests.map((test) => own.fileOf(test)))) await own.#settle(file);
		return own;
	}
	fileOf({ file, classname, suites, name }) {
		if (file !== "") return require_step.remember(this.#files, file, () => normalised(file));
		return this.#asPath(suites[0] ?? "") || this.#asPath(classname) || (classname === "" || suites.length === 0 ? this.#asPath(name) : "");
	}
	isElsewhere(test) {
		const meant = this.#meant.get(this.fileOf(test));
		return meant !== void 0 && !meant.certain && meant.likely.length === 0;
	}
	holding(test) {
		const { certain, likely = this.sources } = this.#meant.get(this.fileOf(test)) ?? {};
		if (certain) return [certain];
		const owner = likely === this.sources && test.classname !== test.name && QUALIFIED_CLASS.exec(test.classname)?.[1];
		const name = sought(test.name);
		return likely.filter((source) => source.declares(name) && (!owner || source.hasIdentifier(owner)));
	}
	around(test) {
		const holding = this.holding(test);
		if (holding.length > 0) return holding;
		const file = this.fileOf(test);
		if (file !== "") return this.#meant.get(file)?.likely ?? [];
		const name = classOf(test).split(".").at(-1) ?? "";
		if (name === "") return [];
		return require_step.remember(this.#byClass, name, () => {
			const declaration = new RegExp(`\\b(?:class|object) +${name}\\b`);
			return this.sources.filter((source) => source.hasIdentifier(name) && declaration.test(source.text));
		});
	}
	unloadedBy(test) {
		const { name, classname, suites } = test;
		if (name === "TestMain" && classname === "") return this.sources.filter(({ path }) => path.endsWith(".go") && suites[0]?.endsWith(`/${node_path.posix.dirname(path)}`));
		const file = this.fileOf(test);
		const named = name === BUN_LOAD_FAILURE ? file : this.#asPath(name);
		const meant = named !== "" && node_path.posix.basename(named) === node_path.posix.basename(file) ? this.#meant.get(file) : void 0;
		return meant?.certain ? [meant.certain] : meant?.likely ?? [];
	}
	#asPath(name) {
		if (!name.includes(".") && !name.includes("_")) return "";
		return require_step.remember(this.#paths, name, () => {
			const path = normalised(name);
			if (SOURCE_FILE.test(path) && this.change.policy.tests.matches(path)) return path;
			return PYTHON_MODULE.exec(name)?.[1]?.replaceAll(".", "/").concat(".py") ?? "";
		});
	}
	async #settle(file) {
		if (file === "") return;
		const { repo } = this.change;
		const namesakes = this.#byName.get(node_path.posix.basename(file)) ?? [];
		let inRepository;
		const folders = namesakes.length > 0 ? file.split("/") : [];
		for (; folders.length > 0 && inRepository === void 0; folders.shift()) if (await repo.entryAt(this.commit, folders.join("/"))) inRepository = folders.join("/");
		this.#meant.set(file, {
			certain: namesakes.find(({ path }) => path === inRepository),
			likely: namesakes.filter(({ path }) => path.endsWith(`/${file}`))
		});
	}
};
function normalised(file) {
	return require_step.toNfc(node_path.posix.normalize(file.replaceAll("\\", "/"))).replace(/^(\/|\.\.\/)+/, "");
}

Object.defineProperty(exports, "OwnFiles", {
  enumerable: true,
  get: function () {
    return OwnFiles;
  }
});
Object.defineProperty(exports, "SOURCE_FILE", {
  enumerable: true,
  get: function () {
    return SOURCE_FILE;
  }
});
Object.defineProperty(exports, "classOf", {
  enumerable: true,
  get: function () {
    return classOf;
  }
});
Object.defineProperty(exports, "identityOf", {
  enumerable: true,
  get: function () {
    return identityOf;
  }
});
Object.defineProperty(exports, "keysOf", {
  enumerable: true,
  get: function () {
    return keysOf;
  }
});
Object.defineProperty(exports, "listedKey", {
  enumerable: true,
  get: function () {
    return listedKey;
  }
});
Object.defineProperty(exports, "sought", {
  enumerable: true,
  get: function () {
    return sought;
  }
});
Object.defineProperty(exports, "titleOf", {
  enumerable: true,
  get: function () {
    return titleOf;
  }
});
Object.defineProperty(exports, "withoutFolders", {
  enumerable: true,
  get: function () {
    return withoutFolders;
  }
});
Object.defineProperty(exports, "wordsOf", {
  enumerable: true,
  get: function () {
    return wordsOf;
  }
});