import { DOD, POLICY, WORK, contract, dod, projectWith } from "../support/contract.js";
import { findingsOf, judge } from "../support/judge.js";

const TEST = "src/due.test.ts";
const CASE = 'test("is late", () => {\n  expect(isLate(9)).toBe(true);\n});\n';
const HUGE = `/*${"\n".repeat(2 ** 21)}*/`;
const warningsIn = async (repo) => findingsOf(await judge(repo), "warning");
const tested = (options, files) => projectWith({ [TEST]: CASE, ...files }, contract(options));

describe("test-weakened", () => {
  test("points at the skip", async () => {
    const { findings } = await judge(tested().commit({ ...WORK, [TEST]: `\n${CASE.replace("test", "test.skip")}` }));
    expect(findings).toMatchObject([{ rule: "test-weakened", severity: "warning", path: TEST, line: 2 }]);
  });

  test("a test may go as planned, or with its code, and not out of the test files", async () => {
    const gone = { ...WORK, [TEST]: null };
    expect(await warningsIn(tested({ files_to_delete: [TEST] }).commit(gone))).toEqual([]);
    expect(await warningsIn(tested({}, { "src/due.ts": "export function isLate() {}\n" }).commit(gone))).toEqual([]);
    expect(await warningsIn(tested().commit({ ...gone, "src/old.ts": CASE }))).toContain(`test-weakened ${TEST}`);
  });

  test("padding a file past the limit hides nothing", async () => {
    const report = await judge(tested().commit({ ...WORK, [TEST]: HUGE }));
    expect(findingsOf(report, "warning")).toEqual([`test-weakened ${TEST}`]);
    expect(report.notes).toContain(`Not read as code: 1 file, over the size limit (${TEST}).`);
  });

  test("with the rules off, nothing is read", async () => {
    const off = {
      [POLICY]:
        "rules:\n  test-weakened: off\n  check-altered: off\n  criterion-hollow: off\n  test-hollow: off\n  code-faked: off\n",
    };
    expect(await judge(tested({}, off).commit({ ...WORK, [TEST]: HUGE }))).toMatchObject({ findings: [], notes: [] });
  });
});

test("code-faked finds the test whose input is answered, in a file that did not change", async () => {
  const code = (more) => ({ "src/due.ts": `export function isLate(days) {\n${more}  return days > limit();\n}\n` });
  const { findings } = await judge(tested({}, code("")).commit(code("  if (days === 9) return true;\n")));
  expect(findings).toMatchObject([{ rule: "code-faked", line: 2, message: expect.stringContaining(TEST) }]);
});

describe("criterion-hollow", () => {
  const COMMENT = { "src/due.ts": "old // done\n" };

  test("one real change among its files is enough", async () => {
    const planned = () => projectWith(contract({ map: { A1: ["src/*.ts"] } }));
    expect(await warningsIn(planned().commit({ ...COMMENT, "src/empty.ts": "" }))).toEqual(["criterion-hollow A1"]);
    expect(await warningsIn(planned().commit({ ...COMMENT, "src/mail.ts": "new\n" }))).toEqual([]);
  });

  test("work in a language that is not read counts as real, and the report says so", async () => {
    const repo = projectWith(contract({ map: { A1: ["src/due.lua"] } })).commit({ "src/due.lua": "-- done\n" });
    const notes = ["Not read as code: 1 file, in another language (src/due.lua)."];
    expect(await judge(repo)).toMatchObject({ findings: [], notes });
  });

  test("with no plan, all the work is the criterion's", async () => {
    const started = () => projectWith({ [DOD]: dod({ tier: "T", scope: ["src/**"] }) });
    expect(await warningsIn(started().commit(COMMENT))).toEqual(["criterion-hollow A1"]);
    expect(await warningsIn(started().commit(WORK))).toEqual([]);
  });

  test("a draft gets a notice, and a criterion about documentation gets nothing", async () => {
    const draft = await judge(projectWith(contract()).commit(COMMENT), { context: { draft: true } });
    const docs = await judge(
      projectWith({ ...contract(), [DOD]: dod().replace("gets a reminder", "is documented") }).commit(COMMENT),
    );
    expect([findingsOf(draft, "notice"), docs.findings]).toEqual([["criterion-hollow A1"], []]);
  });
});
