"use strict";

const require_step = require("./action-step.js");

// src/model/policy/copilot-set-up.ts
const COPILOT_SET_UP = /^\.github\/workflows\/copilot-setup-steps\.ya?ml$/;
const COPILOT_SET_UP_START = `name: Copilot setup steps

on: workflow_dispatch

permissions: {}

jobs:
  # Copilot's cloud agent runs the job of this name before it starts to work.
  copilot-setup-steps:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
`;
function installStep(address) {
	return ["- name: Install mnm-gate", `  run: npm install --global --allow-git=root --engine-strict "${address}"`];
}
function onlyInstallsTheCli(text, before = COPILOT_SET_UP_START) {
	if (text === "") return false;
	const address = /--engine-strict "(git\+https:\/\/github\.com\/[\w.+/#-]+)"/.exec(text)?.[1] ?? "";
	const step = new Set(installStep(address).map((line) => line.trim()));
	const linesOf = (whole) => whole.trimEnd().split(/\r?\n/);
	return linesOf(text).filter((line) => !step.has(line.trim())).join("\n") === linesOf(before).join("\n");
}

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const ISSUE_FORM_PATH = ".github/ISSUE_TEMPLATE/mnm-task.yml";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/,
	COPILOT_SET_UP
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || path === ".github/ISSUE_TEMPLATE/mnm-task.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function gateActionIn(text) {
	const lastStep = [...(/^ {2}mnm-gate:\r?\n(?:(?: {4}.*)?\r?\n)*/m.exec(text)?.[0] ?? "").matchAll(/uses: *(?!actions\/)(\S+@\S+)/g)].at(-1)?.[1];
	return /uses: *["']?([^\s"']*\/mnm-gate@[^\s"']*)/.exec(text)?.[1] ?? lastStep;
}
function isGateWorkflow(text) {
	return gateActionIn(text) !== void 0 && text.includes("pull_request") && !isRerunWorkflow(text);
}
function isRerunWorkflow(text) {
	return /^ +rerun: *\S+\.ya?ml\b/m.test(text);
}

Object.defineProperty(exports, "COPILOT_SET_UP", {
  enumerable: true,
  get: function () {
    return COPILOT_SET_UP;
  }
});
Object.defineProperty(exports, "WORKFLOWS_FOLDER", {
  enumerable: true,
  get: function () {
    return WORKFLOWS_FOLDER;
  }
});
Object.defineProperty(exports, "gateActionIn", {
  enumerable: true,
  get: function () {
    return gateActionIn;
  }
});
Object.defineProperty(exports, "isGateWorkflow", {
  enumerable: true,
  get: function () {
    return isGateWorkflow;
  }
});
Object.defineProperty(exports, "isRerunWorkflow", {
  enumerable: true,
  get: function () {
    return isRerunWorkflow;
  }
});
Object.defineProperty(exports, "isWorkflowPath", {
  enumerable: true,
  get: function () {
    return isWorkflowPath;
  }
});
Object.defineProperty(exports, "isWrittenByInit", {
  enumerable: true,
  get: function () {
    return isWrittenByInit;
  }
});
Object.defineProperty(exports, "onlyInstallsTheCli", {
  enumerable: true,
  get: function () {
    return onlyInstallsTheCli;
  }
});