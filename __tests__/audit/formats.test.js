import { parse } from "csv-parse/sync";
import { progressOn } from "../../src/audit/progress.ts";
import { renderAudit } from "../../src/audit/report/formats.ts";
import {
  HOSTILE,
  LIVE_ON_GITHUB,
  failing,
  filledWith,
  finding,
  parseMarkdown,
  passing,
  strays,
  waived,
} from "../report/fixtures.js";
import { times } from "../support/history.js";
import { commandsIn } from "../support/runner-log.js";
import { auditOf, saying } from "./fixtures.js";

const render = (audit, format) => renderAudit(audit, format, { color: false });
const mixed = auditOf([passing(), failing(strays(2)), waived(strays(1))]);
const filled = (text) => auditOf([filledWith(text)], ...saying(text));

test.each(["text", "markdown"])("the %s leads with the counts, and names what failed and who waived", (format) => {
  const text = render(mixed, format);
  expect(text.split("\n")[0]).toContain("3 changes: 1 failed, 1 waived, 1 passed");
  expect(text).toContain("out-of-scope: infra/file-1.tf:3");
  expect(text).toMatch(/#3.*waiver.*lead.*2026-01-03.*hotfix/);
});

test.each(["text", "markdown"])("the %s opens with what deserves a second look, and then the causes", (format) => {
  const quote = (text) => ({ line: 1, text });
  const skip = finding({ rule: "test-weakened", path: "a.test.ts", before: quote("it("), after: quote("it.skip(") });
  const missing = () => failing([finding({ rule: "contract-missing" })]);
  const audit = auditOf([missing(), failing([skip]), failing(strays(2)), missing()]);
  expect(audit.attention.map(({ change }) => change)).toEqual(["#2", "#3"]);
  expect(render(audit, format)).toMatch(
    /second look[^]*?#2[^]*?- it\(\s+\+ it\.skip\([^]*?#3[^]*?2 changes[^]*?all 2 would no longer fail[^]*?contract-missing: notice[^]*#4/,
  );
});

test("the CSV has a row for each change", () => {
  expect(parse(render(mixed, "csv"), { columns: true })).toMatchObject([
    { change: "#1", verdict: "pass", errors: "0", task: "csv-export", audit_complete: "true" },
    { change: "#2", verdict: "fail", errors: "2", rules: "out-of-scope" },
    { change: "#3", verdict: "waived", waived_by: "lead", waiver_reason: "hotfix" },
  ]);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", 'a",=1', "a;=1", "a\n=1"])(
  "no cell of the CSV is a formula, for %j",
  (text) => {
    const csv = render(filled(text), "csv");
    const [, row, ...others] = parse(csv);
    expect([row.length, others]).toEqual([parse(csv)[0].length, []]);
    expect(row[4]).toContain("1");
    for (const cell of [...row, ...csv.split(/[;\t\n]/)]) expect(cell).not.toMatch(/^[\s"]*[=+@＝-]/);
  },
);

test.each(HOSTILE)("%j stays text in every format", (text) => {
  for (const format of ["text", "json", "markdown", "csv", "html"])
    expect(commandsIn(render(filled(text), format))).toEqual([]);
  const { structure, prose } = parseMarkdown(render(filled(text), "markdown"));
  expect(structure).toEqual(parseMarkdown(render(filled("plain"), "markdown")).structure);
  expect(prose).not.toMatch(LIVE_ON_GITHUB);
  const tagsOf = (words) => render(filled(words), "html").match(/<[^\s>]*/g);
  expect(tagsOf(text)).toEqual(tagsOf("plain"));
});

test("a huge audit's summary stays under 1 MiB, and says what it left out", () => {
  const long = "*".repeat(2_000);
  const markdown = render(
    auditOf(
      times(1_000, () => filledWith(long)),
      ...saying(long),
    ),
    "markdown",
  );
  expect(Buffer.byteLength(markdown)).toBeLessThan(2 ** 20);
  expect(markdown).toMatch(/and \d+ earlier changes/);
});

test("progress is a bar on a terminal, which is gone at the end, and ten lines elsewhere", () => {
  const written = (isTTY) => {
    const writes = [];
    const onProgress = progressOn({ isTTY, write: (text) => writes.push(text) });
    times(50, (done) => onProgress(done + 1, 50));
    return writes;
  };
  expect(written(false)).toEqual(times(10, (step) => `Judged ${(step + 1) * 5} of 50\n`));
  expect(written(true)[24]).toBe(`\r${"█".repeat(15)}${"░".repeat(15)} 25/50`);
  expect(written(true).at(-1)).toBe("\r\u001b[K");
});
