import { DOD, PLAN, POLICY, WORK, contract, projectWith } from "../support/contract.js";
import { errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const TWO = { ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } };
const PARTIAL = { [POLICY]: "partial: true\n" };
const statusesOf = ({ criteria }) => criteria.map(({ id, status }) => `${id} ${status}`);

test("every criterion with a changed file is touched, and shows its tests", async () => {
  const manifest = { ".mnm/tests.manifest.json": '{ "a-1": ["due: a week late"] }' };
  const report = await judge(
    projectWith({ ...contract(TWO), ...manifest }).commit({ ...WORK, "src/mail.ts": "new\n" }),
  );
  expect(report.findings).toEqual([]);
  expect(report.criteria).toMatchObject([
    { id: "A1", status: "touched", line: 8, touched: ["src/due.ts"], tests: ["due: a week late"] },
    { id: "A2", status: "touched", line: 9, touched: ["src/mail.ts"], tests: [] },
  ]);
});

describe("criterion-unmapped and criterion-unknown", () => {
  test("a criterion with no key, or with an empty list, maps to no file", async () => {
    const change = (map) => projectWith(contract({ ...TWO, map })).commit(WORK);
    expect(await errorsIn(change({ A1: ["src/due.ts"], A2: [] }))).toEqual(["criterion-unmapped A2"]);
    expect(wordsOf(await judge(change({ A1: ["src/due.ts"] })))).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:9
       Criterion A2 maps to no file.
       Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in .mnm/plan.json.
     "
    `);
  });

  test("a key that is no criterion gets the nearest id that lacks files", async () => {
    const map = { A1: ["src/due.ts"], A3: ["src/due.ts"] };
    const report = await judge(projectWith(contract({ ...TWO, map, verify_only: ["nothing-like-it"] })).commit(WORK));
    expect(findingsOf(report)).toEqual([
      "criterion-unmapped A2",
      "criterion-unknown A3",
      "criterion-unknown nothing-like-it",
    ]);
    expect(wordsOf(report, "criterion-unknown")).toMatchInlineSnapshot(`
     "
     error .mnm/plan.json:12
       acceptance_slice_map names A3, which is not a criterion of .mnm/dod.lock.md.
       Did you mean A2? Remove it, or use one of: A1, A2.
     error .mnm/plan.json:17
       verify_only names nothing-like-it, which is not a criterion of .mnm/dod.lock.md.
       Remove it, or use one of: A1, A2.
     "
    `);
  });

  test("ids match across case, separators and leading zeros", async () => {
    const planned = contract({ ids: ["AC-1", "AC-2"], map: { ac1: ["src/due.ts"], AC_002: ["src/due.ts"] } });
    expect(await errorsIn(projectWith(planned).commit(WORK))).toEqual([]);
  });
});

describe("mapped-file-missing", () => {
  test("a file that is not at head gets the nearest name", async () => {
    const repo = projectWith(contract({ map: { A1: ["src/due.ts", "src/mial.ts"] } })).commit(WORK);
    const report = await judge(repo);
    expect(findingsOf(report)).toEqual(["mapped-file-missing A1"]);
    expect(wordsOf(report, "mapped-file-missing")).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:8
       Criterion A1 maps to src/mial.ts (.mnm/plan.json:12), which does not exist.
       Did you mean src/mail.ts? Add the file, or correct the map or list the file under files_to_delete (in a plan-only pull request, or in this one with an approval from a reviewer with write access).
     "
    `);
  });

  test("a deleted file is missing, unless the plan says to delete it", async () => {
    const deletion = { "src/due.ts": null };
    expect(await errorsIn(projectWith(contract()).commit(deletion))).toEqual(["mapped-file-missing A1"]);
    expect(await errorsIn(projectWith(contract({ files_to_delete: ["src/due.ts"] })).commit(deletion))).toEqual([]);
  });

  test("a file to delete that is still there", async () => {
    const report = await judge(projectWith(contract({ files_to_delete: ["src/due.ts"] })).commit(WORK));
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:8
       Criterion A1 needs src/due.ts (.mnm/plan.json:10) deleted, and it is still there.
       Delete it, or take it out of files_to_delete (in a plan-only pull request, or in this one with an approval from a reviewer with write access).
     "
    `);
  });

  test.each([
    ["src", []],
    ["src/*.ts", []],
    ["lib/**", ["mapped-file-missing A1"]],
    ["ops/*.sh", ["criterion-untouched A1"]],
  ])("the mapped entry %s", async (entry, errors) => {
    expect(await errorsIn(projectWith(contract({ map: { A1: [entry] }, touch: [] })).commit(WORK))).toEqual(errors);
  });
});

describe("criterion-untouched", () => {
  test("a skipped criterion is reported at its line of the DoD", async () => {
    const report = await judge(projectWith(contract(TWO)).commit(WORK));
    expect(findingsOf(report)).toEqual(["criterion-untouched A2"]);
    expect(findingsOf(report, "notice")).toEqual([]);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:9
       No file of criterion A2 changed: src/mail.ts.
       Do its work, or if it needs no change list it under verify_only (in a plan-only pull request, or in this one with an approval from a reviewer with write access).
     "
    `);
  });

  test("verify_only needs no change", async () => {
    const report = await judge(projectWith(contract({ ...TWO, verify_only: ["a2"] })).commit(WORK));
    expect([report.verdict, ...statusesOf(report)]).toEqual(["pass", "A1 touched", "A2 verify-only"]);
  });

  test("in a draft, unfinished work is only noticed, and a stray still fails", async () => {
    const map = { ...TWO.map, A3: ["src/new.ts"] };
    const repo = projectWith(contract({ ids: ["A1", "A2", "A3"], map, touch: [] }));
    const report = await judge(repo.commit({ ...WORK, "src/extra.ts": "", stray: "" }), { context: { draft: true } });
    expect(findingsOf(report)).toEqual(["out-of-scope stray"]);
    expect(findingsOf(report, "notice")).toEqual([
      "mapped-file-missing A3",
      "criterion-untouched A2",
      "change-untraced src/extra.ts",
    ]);
  });

  test("a plan-only change is not checked for work", async () => {
    const report = await judge(projectWith().commit(contract({ map: { A1: ["src/new.ts"] } })));
    expect([report.findings, statusesOf(report)]).toEqual([[], ["A1 planned"]]);
  });

  test.each([
    ["a trailer", ["Mnm-Criteria: a1"], undefined],
    ["the description", [], "Part one.\n\n- **Mnm-Criteria:** `A1`"],
  ])("a slice that %s declares leaves the rest pending", async (_, trailers, body) => {
    const report = await judge(projectWith({ ...contract(TWO), ...PARTIAL }).commit(WORK, ...trailers), {
      context: { body },
    });
    expect([report.verdict, ...statusesOf(report)]).toEqual(["pass", "A1 touched", "A2 pending"]);
  });

  test("a slice counts only under partial: true, and the fix tells of it only there", async () => {
    const ignored = await judge(projectWith(contract(TWO)).commit(WORK, "Mnm-Criteria: A1"));
    expect([ignored.verdict, ...ignored.notes]).toEqual(["fail", expect.stringContaining("partial: true")]);
    const undeclared = await judge(projectWith({ ...contract(TWO), ...PARTIAL }).commit(WORK));
    expect(undeclared.findings[0].fix).toContain('a trailer "Mnm-Criteria: A1, A2"');
  });

  test("a slice of unknown criteria does not excuse the known ones", async () => {
    const repo = projectWith({ ...contract(TWO), ...PARTIAL }).commit(WORK, "Mnm-Criteria: A9");
    expect(await errorsIn(repo)).toEqual(["criterion-unknown A9"]);
  });
});

describe("change-untraced and planned-file-untouched", () => {
  test("an in-scope file that serves no criterion warns, but not a test or a generated file", async () => {
    const repo = projectWith({ ...contract(), [POLICY]: 'generated: ["src/gen/**"]\n' });
    const report = await judge(repo.commit({ ...WORK, "src/mail.ts": "", "src/a.test.ts": "", "src/gen/a.ts": "" }));
    expect(report.verdict).toBe("pass");
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     warning src/mail.ts:1
       This file is in scope, but it serves no criterion.
       Undo the change, or map the file to a criterion under acceptance_slice_map in .mnm/plan.json.
     "
    `);
  });

  test("a file that a criterion's list subtracts does not serve it", async () => {
    const map = { A1: ["src/**", "!src/due.ts"] };
    const report = await judge(projectWith(contract({ map, touch: ["!ops/**"] })).commit(WORK));
    expect(report.findings).toMatchObject([
      { rule: "criterion-untouched", path: DOD },
      { rule: "change-untraced", path: "src/due.ts" },
    ]);
  });

  test("an untouched planned file points at its line of the plan", async () => {
    const { findings } = await judge(projectWith(contract({ touch: ["src/due.ts", "src/mail.ts"] })).commit(WORK));
    expect(findings).toMatchObject([{ rule: "planned-file-untouched", path: "src/mail.ts", file: PLAN, line: 4 }]);
  });
});
