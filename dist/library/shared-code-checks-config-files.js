"use strict";

// src/code/checks/config-files.ts
const NAMES = [
	["package\\.json|pyproject\\.toml|setup\\.cfg|tox\\.ini|\\.?pytest\\.(ini|toml)|\\.?mypy\\.ini", ""],
	[
		"\\.flake8|\\.?pylintrc",
		"",
		"ini"
	],
	["jest\\.config\\.([cm]?[jt]s|json)", "jest"],
	["vite(st)?\\.config\\.[cm]?[jt]s", "vitest"],
	["playwright\\.config\\.[cm]?[jt]s", "playwright"],
	["\\.mocharc\\.\\w+", "mocha"],
	["eslint\\.config\\.[cm]?[jt]s|\\.eslintrc(\\.\\w+)?", "eslint"],
	[
		"\\.eslintignore",
		"eslint.ignores",
		"lines"
	],
	["[jt]sconfig(\\.(?!build|cjs|esm)[\\w-]+)?\\.json", "tsc"],
	["\\.(nyc|c8)rc(\\.\\w+)?|(nyc|c8)\\.config\\.[cm]?js", "nyc"],
	["\\.?codecov\\.ya?ml", "codecov"],
	[
		"conftest\\.py",
		"pytest",
		"python"
	],
	[
		"\\.coveragerc",
		"coverage",
		"ini"
	],
	["\\.?ruff\\.toml", "ruff"],
	["pyrightconfig\\.json", "pyright"],
	[
		"(GNUm|[Mm])akefile",
		"make",
		"make"
	],
	["\\.golangci\\.(ya?ml|toml|json)", "golangci"],
	["pom\\.xml", "maven"],
	[
		"build\\.gradle(\\.kts)?",
		"gradle",
		"kotlin"
	],
	["Cargo\\.toml", "cargo"],
	[
		"\\.rspec",
		"rspec.addopts",
		"lines"
	],
	["\\.rubocop\\.yml", "rubocop"],
	[
		"\\.simplecov|(spec|rails|test)_helper\\.rb",
		"simplecov",
		"ruby"
	],
	[
		".+\\.csproj|Directory\\.Build\\.(props|targets)",
		"msbuild",
		"xml"
	]
];
const CONFIGS = NAMES.map(([name, prefix, format]) => ({
	name: new RegExp(`^(?:${name})$`),
	prefix,
	format
}));
const ANY_CONFIG = new RegExp(`(?:^|/)(?:${NAMES.map(([name]) => name.replace(".+", "[^/]+")).join("|")})$`);
const BY_EXTENSION = [
	[/\.[cm]?[jt]s$/, "javascript"],
	[/\.ya?ml$/, "yaml"],
	[/\.toml$/, "toml"],
	[/\.(ini|cfg)$/, "ini"],
	[/\.xml$/, "xml"]
];
const NOT_OURS = /(^|\/)(node_modules|vendor|third[_-]party|_*(test-?)?fixtures?_*|testdata|docs|examples?|playground|templates?(-[\w-]+)?)\//;
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
	return path.slice(0, path.lastIndexOf("/") + 1);
}
function configAt(path) {
	const config = ANY_CONFIG.test(path) && CONFIGS.find(({ name }) => name.test(nameOf(path)));
	if (!config) return void 0;
	const format = config.format ?? BY_EXTENSION.find(([extension]) => extension.test(path))?.[1] ?? "json";
	return {
		prefix: config.prefix,
		format
	};
}

Object.defineProperty(exports, "NOT_OURS", {
  enumerable: true,
  get: function () {
    return NOT_OURS;
  }
});
Object.defineProperty(exports, "configAt", {
  enumerable: true,
  get: function () {
    return configAt;
  }
});
Object.defineProperty(exports, "folderOf", {
  enumerable: true,
  get: function () {
    return folderOf;
  }
});
Object.defineProperty(exports, "nameOf", {
  enumerable: true,
  get: function () {
    return nameOf;
  }
});