// The grades of test-weakened and the findings of test-hollow, which depend on the rest of the change and the repository.
import { subjectsOf } from "../../src/engine/findings.ts";
import { POLICY, WORK, contract, projectWith } from "../support/contract.js";
import { judge } from "../support/judge.js";

const TEST = "src/due.test.ts";
const one = (name, check) => `test("${name}", () => {\n  ${check};\n});\n`;
const LATE = one("is late", "expect(isLate(9)).toBe(true)");
const FEE = one("has a fee", "expect(feeFor(30).cents).toBe(250)");
const STRICT = "rules:\n  test-weakened: error\n";
const project = (files) => projectWith({ [POLICY]: STRICT, [TEST]: LATE + FEE, ...files }, contract());
const findings = async (repo) =>
  (await judge(repo)).findings.filter(({ rule }) => /^test-(weakened|hollow)/.test(rule));
const levels = async (repo) => (await findings(repo)).map(({ severity, rule }) => `${severity} ${rule}`);
const [ERROR, WARNING] = [["error test-weakened"], ["warning test-weakened"]];
const LOOSE = { [TEST]: LATE + FEE.replace("toBe(250)", "toBeDefined()") };

test.each([
  ["a loosening beside product code is a doubt", {}, { ...WORK, ...LOOSE }, WARNING],
  ["and blocks where the policy says so", { [POLICY]: `${STRICT}block-doubts: true\n` }, { ...WORK, ...LOOSE }, ERROR],
  ["a loosening beside prose alone is certain", {}, { "src/NOTES.md": "Fees.\n", ...LOOSE }, ERROR],
  ["a whole file that goes while its subject stays is certain", {}, { ...WORK, [TEST]: null }, ERROR],
  [
    "a test may go with a function",
    { "src/fee.ts": "export function feeFor() {}\n" },
    { "src/fee.ts": "", [TEST]: LATE },
    [],
  ],
  ["or where its twin stays", { "src/fee.test.ts": FEE }, { [TEST]: LATE }, []],
  [
    "a helper is followed into a file that did not change",
    { "src/test/checks.ts": "export function checkFee(fee, cents) {\n  expect(fee).toBeDefined();\n}\n" },
    {
      [TEST]: `import { checkFee } from "./test/checks";\n${LATE}${one("has a fee", "checkFee(feeFor(30).cents, 250)")}`,
    },
    ERROR,
  ],
  [
    "a snapshot changes alone",
    { "src/__snapshots__/a.snap": "5\n" },
    { "src/__snapshots__/a.snap": "2\n" },
    ["warning test-hollow"],
  ],
])("%s", async (_, base, change, expected) => expect(await levels(project(base).commit(change))).toEqual(expected));

test("a file's doubts are one finding, which quotes the first and tells two tests of one name apart", async () => {
  const twice = `describe("a", () => {\n${LATE}});\ndescribe("b", () => {\n${LATE.replace("9", "8")}});\n`;
  const [finding, ...others] = await findings(project({ [TEST]: FEE + twice }).commit({ ...WORK, [TEST]: FEE }));
  expect(others).toEqual([]);
  expect(finding.before).toMatchObject({ line: 5, text: expect.stringContaining("isLate(9)") });
  expect(new Set(subjectsOf(finding)).size).toBe(2);
});

test("an exact revert may take a test with it, and a revert of the test alone may not", async () => {
  const landed = () =>
    projectWith({ [POLICY]: STRICT, [TEST]: LATE, "src/fee.ts": "1\n" }, contract(), {
      [TEST]: LATE + FEE,
      "src/fee.ts": "2\n",
    });
  expect(await levels(landed().commit({ [TEST]: LATE, "src/fee.ts": "1\n" }))).toEqual([]);
  expect(await levels(landed().commit({ [TEST]: LATE }))).toEqual(ERROR);
});

test("a file that does not parse is judged as far as it does, and one nested too deeply is named", async () => {
  const broken = await judge(project().commit({ [TEST]: `${LATE.replace("test", "test.skip")}${FEE})(}` }));
  expect(broken.findings).toContainEqual(
    expect.objectContaining({ rule: "test-weakened", severity: "error", line: 1 }),
  );
  expect(broken.notes).toContainEqual(expect.stringContaining("Read only in part: 1 file"));
  const deep = await judge(project().commit({ [TEST]: `${"f(\n".repeat(20_000)}${")".repeat(20_000)}` }));
  expect(deep.notes).toContainEqual(expect.stringContaining("too deeply nested"));
});

test("a skip for a backend that the change brings is a doubt, and one for the environment is certain", async () => {
  const skipped = (condition) => ({
    "src/due.ts": "postgres(process.env.CI)\n",
    [TEST]: LATE + FEE.replace("test", `test.skipIf(${condition})`),
  });
  expect(await levels(project().commit(skipped('backend === "postgres"')))).toEqual(WARNING);
  expect(await levels(project().commit(skipped("process.env.CI")))).toEqual(ERROR);
});

test("a file that becomes an integration test under a name of the project's own is a doubt", async () => {
  const renamed = (suffix) => ({
    [TEST]: null,
    [`src/${TEST.replace(/.*\//, "").replace(".test.", suffix)}`]: LATE + FEE,
  });
  expect(await levels(project().commit(renamed(".integ.")))).toEqual(WARNING);
  expect(await levels(project().commit(renamed(".old.")))).toEqual(ERROR);
});

test("a file that is nested too deeply is a doubt, and only in the change that makes it so", async () => {
  const deep = `${"f(\n".repeat(2_000)}${")".repeat(2_000)}\n`;
  expect(await levels(project().commit({ [TEST]: deep }))).toEqual(WARNING);
  const already = projectWith({ [POLICY]: STRICT, [TEST]: deep }, contract());
  expect(await levels(already.commit({ [TEST]: deep + FEE }))).toEqual([]);
});
