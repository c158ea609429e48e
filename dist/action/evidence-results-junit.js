"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let ___packages_saxes_js = require("../packages/saxes.js");
const require_step = require("./action-step.js");

// src/evidence/results/junit.ts
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/gi;
const MARKS = new Map([...[
	"failure",
	"error",
	"rerunFailure",
	"rerunError",
	"fail",
	"failed"
].map((mark) => [mark, "failed"]), ...[
	"skipped",
	"notrun",
	"disabled"
].map((mark) => [mark, "skipped"])]);
const RUN_AGAIN = "Run the tests again, and give the JUnit XML as the runner wrote it.";
function readJunit(text, path) {
	if (!/\S/.test(text)) throw require_step.refusal("This test report is empty.", RUN_AGAIN, { path });
	if (/<[a-z][\w:.-]*[\s/>]/i.test(text) && !/<test(?:suite|case)/.test(text)) return [];
	const parser = new ___packages_saxes_js.SaxesParser();
	const refuse = (cause, fix = RUN_AGAIN) => require_step.refusal(`This test report ${cause}`, fix, {
		path,
		line: parser.line
	});
	const cases = [];
	const outer = [];
	let suite = {
		suites: [],
		file: ""
	};
	let open;
	let isTodo = false;
	let depth = 0;
	let isAtEnd = false;
	const add = (test) => require_step.enforceLimit("testCases", cases.push(test), { path });
	parser.on("doctype", () => {
		throw refuse("has a DTD, which could declare entities.", "Remove the <!DOCTYPE>: JUnit XML needs none.");
	});
	parser.on("error", ({ message }) => {
		throw refuse(`is ${isAtEnd ? "cut off" : "not well-formed XML"}: ${message.replace(/^\d+:\d+: /, "")}`);
	});
	parser.on("opentag", ({ name: tag, attributes }) => {
		require_step.enforceLimit("resultNesting", ++depth, { path });
		const { name = "", classname = "", file = suite.file, status, type } = attributes;
		if (tag === "testcase") {
			add(open = {
				name,
				classname,
				suites: suite.suites,
				file,
				outcome: MARKS.get(status) ?? "passed"
			});
			isTodo = false;
		} else if (tag === "testsuite") {
			outer.push(suite);
			suite = {
				suites: [...suite.suites, name],
				file
			};
		} else if (open) {
			isTodo ||= tag === "skipped" && type === "todo";
			const mark = tag === "property" && name === "fail" ? "skipped" : MARKS.get(tag);
			open.outcome = isTodo ? "skipped" : require_step.worse(open.outcome, mark ?? "passed");
		} else if (MARKS.get(tag) === "failed") add({
			...suite,
			name: suite.suites.at(-1) ?? "",
			classname,
			outcome: "failed"
		});
	});
	parser.on("closetag", ({ name: tag }) => {
		depth--;
		if (tag === "testcase") open = void 0;
		else if (tag === "testsuite") suite = outer.pop() ?? suite;
	});
	parser.write(text.replace(CONTROL, "\uFFFD"));
	isAtEnd = true;
	parser.close();
	return cases;
}

exports.readJunit = readJunit;