"use strict";

// src/code/languages.ts
const LANGUAGES = new Map(Object.entries({
	javascript: [
		"js",
		"jsx",
		"mjs",
		"cjs",
		"ts",
		"tsx",
		"mts",
		"cts"
	],
	python: ["py", "pyi"],
	go: ["go"],
	java: ["java"],
	kotlin: ["kt", "kts"],
	rust: ["rs"],
	ruby: ["rb", "rake"],
	csharp: ["cs"]
}).flatMap(([language, all]) => all.map((one) => [one, language])));
const OTHER_CODE = /\.(c|cc|cpp|cxx|h|hpp|m|mm|swift|php|scala|groovy|dart|exs?|erl|hs|clj|lua|pl|r|jl|fs|vb|zig|sh|bats|vue|svelte)$/i;
function languageOf(path) {
	return LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1 || path.length).toLowerCase());
}
function isOtherCode(path) {
	return OTHER_CODE.test(path);
}

// src/code/load-lexer.ts
function loadLexer() {
	return Promise.resolve().then(() => require("./code-two-versions.js"));
}

Object.defineProperty(exports, "isOtherCode", {
  enumerable: true,
  get: function () {
    return isOtherCode;
  }
});
Object.defineProperty(exports, "languageOf", {
  enumerable: true,
  get: function () {
    return languageOf;
  }
});
Object.defineProperty(exports, "loadLexer", {
  enumerable: true,
  get: function () {
    return loadLexer;
  }
});