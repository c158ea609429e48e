import { readJunit } from "../../src/evidence/results/junit.ts";
import { FAILED, SKIPPED, junit, testCase } from "../support/junit.js";

const read = (text) => readJunit(text, "junit.xml");

test.each([
  ["", "passed"],
  ["<system-out><![CDATA[<failure/>]]></system-out>", "passed"],
  ["<flakyFailure/>", "passed"],
  [FAILED, "failed"],
  ["<error/>", "failed"],
  [`${SKIPPED}<error/>`, "failed"],
  [SKIPPED, "skipped"],
  [`<skipped type="todo"/>${FAILED}`, "skipped"],
  ['<properties><property name="fail" value=""/></properties>', "skipped"],
  ['<failure message="&#27;[31mno&#x1B;[0m&#0;">\x1b[31mno\x1b[0m\0\b</failure>', "failed"],
])("a case that holds %j has %s", (inside, outcome) => {
  expect(read(junit(testCase("one", inside), testCase("two"))).map((one) => one.outcome)).toEqual([outcome, "passed"]);
});

test("a case has its suites' names and file, and may stand outside any", () => {
  const inner = '<testsuite name="b"><testcase name="x&#10;&amp;" status="notrun"/><error/></testsuite>';
  expect(
    read(`<testsuites><testsuite name="a" file="f.js">${inner}</testsuite><testcase name="y"/></testsuites>`),
  ).toEqual([
    { name: "x\n&", classname: "", suites: ["a", "b"], file: "f.js", outcome: "skipped" },
    { name: "b", classname: "", suites: ["a", "b"], file: "f.js", outcome: "failed" },
    { name: "y", classname: "", suites: [], file: "", outcome: "passed" },
  ]);
});

const WHOLE = junit(testCase("one"));

test.each([
  [" \n", "is empty", undefined],
  [WHOLE.replace("</testsuites>\n", ""), "is cut off", 5],
  [`<!DOCTYPE a [<!ENTITY b "c">]>${WHOLE}`, "has a DTD", 1],
  [junit(testCase("&b;")), "undefined entity", 3],
  [WHOLE + WHOLE, "not well-formed", 6],
])("%j is refused: %s", (text, cause, line) => {
  const location = { path: "junit.xml", ...(line && { line }) };
  expect(() => read(text)).toThrow(cause);
  expect(() => read(text)).toThrow(expect.objectContaining({ rule: "evidence-incomplete", location }));
});

test.each([
  '<testsuite name="app.DueTest" tests="0"><properties/></testsuite>',
  "<failsafe-summary><completed>1</completed></failsafe-summary>",
  '<?xml version="1.0"?><!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage line-rate="1"/>',
])("%j has no case, and is no fault", (text) => {
  expect(read(text)).toEqual([]);
});

test("a report that is cut at any point is refused", () => {
  for (let end = 0; end < WHOLE.trimEnd().length; end++) expect(() => read(WHOLE.slice(0, end))).toThrow("test report");
});
