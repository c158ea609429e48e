"use strict";

const require_index = require("../index.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_step = require("./action-step.js");
node_fs = require_index.__toESM(node_fs, 1);
node_path = require_index.__toESM(node_path, 1);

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
		`M ${require_step.MODE.folder} ${tree} ""`,
		...edits.map(({ path, mode, oid }) => `${mode === require_step.MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted(path)}`),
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
function quoted(bytes) {
	return `"${bytes.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

Object.defineProperty(exports, "hashOf", {
  enumerable: true,
  get: function () {
    return hashOf;
  }
});
Object.defineProperty(exports, "isolatedGit", {
  enumerable: true,
  get: function () {
    return isolatedGit;
  }
});
Object.defineProperty(exports, "scratchCommit", {
  enumerable: true,
  get: function () {
    return scratchCommit;
  }
});
Object.defineProperty(exports, "scratchCommits", {
  enumerable: true,
  get: function () {
    return scratchCommits;
  }
});