import { decodeText } from "../../src/model/text.ts";
import { readAnchors } from "../../src/plans/mnm/anchors.ts";
import { criterionFinder } from "../../src/model/criteria.ts";
import { readPlan } from "../../src/plans/mnm/plan.ts";
import { plan } from "../support/contract.js";

const refusal = (line, text) =>
  expect.objectContaining({
    rule: "contract-malformed",
    location: { path: "f.json", line },
    message: expect.stringContaining(text),
  });

test("a plan may have comments, trailing commas, entries as objects and keys of its own", () => {
  const text = `{ // why
    "files_to_touch": [{ "path": "b.ts", "why": "first" }, "a.ts",],
    "write_scope_allowlist": [], "acceptance_slice_map": {}, "notes": 1, }`;
  expect(readPlan(text, "f.json").filesToTouch).toMatchObject([{ text: "b.ts", line: 2 }, { text: "a.ts" }]);
});

test.each([
  ["CRLF", Buffer.from(plan().replaceAll("\n", "\r\n"))],
  ["a byte-order mark", Buffer.from(`\uFEFF${plan()}`)],
  ["two byte-order marks", Buffer.from(`\uFEFF\uFEFF${plan()}`)],
  ["UTF-16, as PowerShell writes it", Buffer.from(`\uFEFF${plan()}`, "utf16le")],
])("a plan saved with %s reads the same", (_, bytes) => {
  expect(readPlan(decodeText(bytes), "f.json")).toEqual(readPlan(plan(), "f.json"));
});

test.each([
  ["", 1, "the end of the file"],
  ["[]", 1, "is not a set of keys"],
  [`\`\`\`json\n${plan()}\`\`\``, 1, "Not valid JSON"],
  [plan().replace("write_scope_allowlist", "write_scope_allow_list"), 1, "write_scope_allowlist is missing"],
  [plan().replace("{\n", '{\n  "write_scope_allowlist": ["**"],\n'), 6, "written twice"],
  [plan({ allow: "src/**" }), 5, "is not a list"],
  [plan({ allow: ["src", "../x"] }), 7, 'uses ".."'],
  [plan({ touch: [], map: { A1: [], "a-01": [] } }), 8, "the same criterion"],
])("a malformed plan is refused at its line (%#)", (text, line, cause) => {
  expect(() => readPlan(text, "f.json")).toThrow(refusal(line, cause));
});

test("anchors are found under any key, and those outside the repository are marked", () => {
  const paths = ["./a\\b.ts", "/etc/x", "C:\\x", "~/x", "a/../../x"];
  const { entries } = readAnchors(
    JSON.stringify({ deep: { list: paths.map((path) => ({ path, sha: "SHA256:AB" })) } }),
    "f.json",
  );
  expect(entries.map(({ outside }) => outside)).toEqual([false, true, true, true, true]);
  expect(entries[0]).toMatchObject({ path: "a/b.ts", sha: "ab", test: false });
});

test("a test with no hash is refused", () => {
  expect(() => readAnchors('{ "tests": [\n{ "path": "a.test.ts" }] }', "f.json")).toThrow(
    refusal(2, "needs a path and a sha"),
  );
});

test("criterion ids match across spellings, but a separator between digits counts", () => {
  const find = criterionFinder(["AC-1", "1.11", "2"].map((id) => ({ id })));
  const found = ["ac1", "AC_001", "1-11", "11.1", "AC2", "FR-1"].map((name) => find(name)?.id);
  expect(found).toEqual(["AC-1", "AC-1", "1.11", undefined, "2", undefined]);
});
