"use strict";

let node_fs = require("node:fs");
const require_step = require("./action-step.js");
const require_index = require("../index.js");
node_fs = require_index.__toESM(node_fs, 1);

// src/system/read-input.ts
async function readText(stream, limit, path) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		require_step.enforceLimit(limit, size += chunk.length, { path });
		chunks.push(chunk);
		require_index.noteTextRead(chunk.length);
	}
	return require_step.decodeText(Buffer.concat(chunks));
}
async function readTextFile(path, limit, rule = "evidence-incomplete") {
	try {
		require_step.enforceLimit(limit, node_fs.default.statSync(path).size, { path });
		return await readText(node_fs.default.createReadStream(path), limit, path);
	} catch (error) {
		if (error instanceof require_step.Refusal) throw error;
		throw new require_step.Refusal(rule, `This file cannot be read: ${require_step.messageOf(error)}`, "Check the path.", { path });
	}
}

Object.defineProperty(exports, "readTextFile", {
  enumerable: true,
  get: function () {
    return readTextFile;
  }
});