"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_hook_main = require("./main.js");
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_v8 = require("node:v8");
let node_zlib = require("node:zlib");
node_fs = require_hook_main.__toESM(node_fs, 1);
node_v8 = require_hook_main.__toESM(node_v8, 1);

// src/system/wasm-files.json
var wasm_files_default = {
	runtime: "web-tree-sitter/web-tree-sitter.wasm",
	typescript: "tree-sitter-typescript/tree-sitter-typescript.wasm",
	tsx: "tree-sitter-typescript/tree-sitter-tsx.wasm",
	python: "tree-sitter-python/tree-sitter-python.wasm",
	go: "tree-sitter-go/tree-sitter-go.wasm",
	java: "tree-sitter-java/tree-sitter-java.wasm",
	kotlin: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
	rust: "tree-sitter-rust/tree-sitter-rust.wasm",
	ruby: "tree-sitter-ruby/tree-sitter-ruby.wasm",
	csharp: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
	php: "tree-sitter-php/tree-sitter-php.wasm",
	swift: "@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm",
	shell: "tree-sitter-bash/tree-sitter-bash.wasm"
};

// src/system/wasm-files.ts
const MOST_BUDGET = 2 ** 31 - 1;
const USUAL_BUDGET = process.versions.node.startsWith("20.") ? 18e5 : 13e6;
async function loadWasm(name, instantiate) {
	const bytes = readWasm(name);
	if (name === "runtime") return instantiate(bytes);
	node_v8.default.setFlagsFromString(`--wasm-tiering-budget=${MOST_BUDGET}`);
	return instantiate(bytes).finally(() => node_v8.default.setFlagsFromString(`--wasm-tiering-budget=${USUAL_BUDGET}`));
}
function readWasm(name) {
	if (require("url").pathToFileURL(__filename).href.endsWith(".ts")) return node_fs.default.readFileSync((0, node_module.createRequire)(require("url").pathToFileURL(__filename).href).resolve(wasm_files_default[name]));
	const packed = node_fs.default.readFileSync(new URL(`../grammars/${name}.wasm.br`, require("url").pathToFileURL(__filename).href));
	return (0, node_zlib.brotliDecompressSync)(packed, { chunkSize: 2 ** 20 });
}

exports.loadWasm = loadWasm;