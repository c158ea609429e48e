"use strict";

// src/code/languages.ts
const GRAMMARS = {
	typescript: /\.[cm]?ts$/i,
	tsx: /\.(?:[cm]?js|[jt]sx)$/i,
	python: /\.pyi?$/i,
	go: /\.go$/i,
	java: /\.java$/i,
	kotlin: /\.kts?$/i,
	rust: /\.rs$/i,
	ruby: /\.(?:rb|rake)$/i,
	csharp: /\.cs$/i,
	php: /\.php$/i,
	swift: /\.swift$/i,
	shell: /\.(?:sh|bash|bats)$/i
};
const GRAMMAR_NAMES = Object.keys(GRAMMARS);
const OTHER_CODE = /\.(c|cc|cpp|cxx|h|hpp|m|mm|scala|groovy|dart|exs?|erl|hs|clj|lua|pl|r|jl|fs|vb|zig|vue|svelte)$/i;
function grammarOf(path) {
	return GRAMMAR_NAMES.find((name) => GRAMMARS[name].test(path));
}
function languageOf(path) {
	const grammar = grammarOf(path);
	return grammar === "tsx" ? "typescript" : grammar;
}
function isOtherCode(path) {
	return OTHER_CODE.test(path);
}

Object.defineProperty(exports, "grammarOf", {
  enumerable: true,
  get: function () {
    return grammarOf;
  }
});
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