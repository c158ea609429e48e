import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "./repo.js";

export const TEST = "test/due.test.js";
export const FAILED = "<failure>no</failure>";
export const SKIPPED = "<skipped/>";

/** By default it passed, in the file TEST. */
export function testCase(name, inside = "", attributes = `file="${TEST}"`) {
  return `<testcase name="${name}" ${attributes}>${inside}</testcase>\n`;
}

export const junit = (...cases) =>
  `<testsuites>\n<testsuite name="due">\n${cases.join("")}</testsuite>\n</testsuites>\n`;

export const testsNamed = (...names) => names.map((name) => `test("${name}", () => expect(due()).toBe(1));\n`).join("");

/** A file outside any repository. */
export function saved(content, name = "junit.xml") {
  const file = path.join(temporaryFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}
