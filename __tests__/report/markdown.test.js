import { renderMarkdown } from "../../src/report/markdown.ts";
import { commandsIn } from "../support/runner-log.js";
import * as given from "./fixtures.js";

const { criterion, failing, finding, parseMarkdown, passing, strays } = given;
const fileUrl = (path, line) => `https://example.com/blob/${path}${line ? `#L${line}` : ""}`;
const read = (report, options) => parseMarkdown(renderMarkdown(report, options));

test("a pass shows each criterion's files and tests, and claims no more than that", () => {
  const { text } = read(passing({ notes: ["An approval did not count."] }));
  expect(text).toMatch(/^✅ mnm-gate: Passed\s+Nothing here blocks the merge.\s+Held to the task "csv-export"/);
  expect(text).toMatch(/A1 Orders.*\s+files changed\s+test\/csv.test.ts\s+\S+csv.ts \+12\s−3Not changed: \S+index.ts/);
  expect(text).toContain("not that the criterion is met");
  expect(text).toMatch(/planner\s+ccccccc Plan it[^]*executor \(inferred\)/);
  expect(text).toContain("An approval did not count.");
});

test("a failure links each file, says the shared message and fix once, and lists the entries", () => {
  const { text, links, fences } = read(failing(strays(2)), { fileUrl });
  expect(text.match(/Outside the plan's|Fix: Undo/g)).toEqual(["Outside the plan's", "Fix: Undo"]);
  expect(links).toEqual([fileUrl("infra/file-0.tf", 3), fileUrl("infra/file-1.tf", 3), fileUrl(".mnm/dod.lock.md", 7)]);
  expect(JSON.parse(fences[0])).toEqual(["infra/file-0.tf", "infra/file-1.tf"]);
  expect(text.split("/mnm accept ").slice(1)).toEqual(["b".repeat(40)]);
});

test("roles that were only inferred are left out, and what was not checked is folded", () => {
  const inferred = (violations) => [given.phase({ stated: false, violations })];
  const criteria = [criterion({ status: "unchecked" })];
  const markdown = renderMarkdown(passing({ timeline: inferred(0), criteria, notes: ["Not checked: 1 anchor."] }));
  expect(markdown.replace(/<details>[^]*?<\/details>/g, "")).not.toMatch(/Roles|not checked|Notes|Where to look/i);
  expect(markdown).toContain("Not checked: 1 anchor.");
  expect(renderMarkdown(passing({ timeline: inferred(1) }))).toContain("Roles, in order");
});

test("an issue is named with its writer, and its criteria are listed with no link to a file", () => {
  const issue = { number: 12, title: "Lower the fee", lastEditor: "lead", url: "https://example.com/issues/12" };
  const contract = given.contract({ task: "#12", dod: "issue #12", allowlist: null, trust: "approved", issue });
  const criteria = [criterion({ task: "#12", status: "unchecked", files: [], touched: [], tests: [] })];
  const { text, links } = read(passing({ contract, criteria }), { fileUrl });
  expect(text).toMatch(/"Lower the fee", written by @lead in #12[^]*Scope: src\/export[^]*check each one[^]*A1 Orders/);
  expect(links).toEqual([issue.url]);
});

test("with several contracts, a criterion names its task and links to its own DoD", () => {
  const amendments = [{ path: "b/plan.json", added: ["infra/**"], removed: ["old/**"] }];
  const otherContracts = [given.contract({ task: "b", dod: "b/dod.md", amendments })];
  const { text, links } = read(passing({ otherContracts, criteria: [criterion({ task: "b" })] }), { fileUrl });
  expect(text).toContain("A1 (b)");
  expect(text).toMatch(/b\/plan.json\s+infra\/\*\*\s+old\/\*\*/);
  expect(links).toContain(fileUrl("b/dod.md", 7));
});

test("only a verdict that blocks is red", () => {
  expect(read(given.refused()).text).toMatch(/^❌ mnm-gate: Could not judge[^]*Fix: Fetch more history\.$/);
  expect(read(given.waived(strays(1))).text).toMatch(/^⚠️ mnm-gate: Waived[^]*lead waived.*hotfix/);
  expect(read(failing(strays(1), { mode: "report" })).text).toMatch(/^⚠️[^]*does not block/);
});

test.each(given.HOSTILE)("%j in every field changes nothing but the text", (hostile) => {
  const markdown = renderMarkdown(given.filledWith(hostile), { fileUrl });
  const { structure, prose, fences } = parseMarkdown(markdown);
  expect(structure).toEqual(read(given.filledWith("plain"), { fileUrl }).structure);
  expect(prose).not.toMatch(given.LIVE_ON_GITHUB);
  expect(JSON.parse(fences.at(-1))).toEqual([hostile]);
  expect(commandsIn(markdown)).toEqual([]);
});

describe("a huge report", () => {
  const long = "語".repeat(2_000);
  const warning = { rule: "change-untraced", severity: "warning", message: long };
  const findings = [
    ...strays(50_000),
    ...Array.from({ length: 600 }, (_, index) => finding({ ...warning, path: `w${index}`, fix: `${index}${long}` })),
  ];
  const criteria = Array.from({ length: 2_000 }, (_, index) => criterion({ id: `A${index}`, text: long }));
  const report = failing(findings, { criteria, notes: [long] });

  test.each([undefined, 65_000, 20_000, 2_000])("keeps its errors within %s bytes", (maxBytes) => {
    const markdown = renderMarkdown(report, { maxBytes, fileUrl });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes ?? 1024 * 1024);
    expect(markdown.match(/<details>/g)?.length).toBe(markdown.match(/<\/details>/g)?.length);
    const { text } = parseMarkdown(markdown);
    expect(text).toMatch(/Failed: 50000 errors, 600 warnings[^]*Fix: Undo/);
    const shown = text.match(/file-\d+\.tf:3/g).length;
    expect(text).toContain("And 49999 more in infra/");
    expect(text).toMatch(new RegExp(`${50_000 - shown} more findings|Cut short to fit`));
  });

  test("says when whole sections are gone, and fits however little room there is", () => {
    expect(renderMarkdown(report, { maxBytes: 2_000 })).toMatch(/parts left out[^]*\/mnm accept/);
    expect(renderMarkdown(report, { maxBytes: 60 })).toBe("## ❌ mnm-gate: Failed: 50000 errors, 600 warnings\n");
    expect(renderMarkdown(report, { maxBytes: 10 })).toBe("");
  });
});
