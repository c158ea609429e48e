import { attentionOf } from "../../src/engine/attention.ts";
import { quotable } from "../../src/engine/quotes.ts";
import { reportSchema } from "../../src/engine/report.ts";
import { render } from "../../src/report/formats.ts";
import { quotedLines } from "../../src/report/lead.ts";
import { POLICY, contract, projectWith } from "../support/contract.js";
import { judge } from "../support/judge.js";
import { failing, file, finding, passing, strays } from "./fixtures.js";

const skip = (path, severity = "warning") => finding({ rule: "test-weakened", severity, path, message: "Skipped." });
const placesIn = (findings, changed = []) =>
  attentionOf({ findings, files: changed.map((path) => file({ path })) }).map(({ path, message }) =>
    [path, /And \d+ more.*/.exec(message)].filter(Boolean).join(" "),
  );
const straysAt = (...paths) => paths.map((path) => finding({ path }));

describe("the places to look", () => {
  test("put faked work first and paperwork last, and leave out notices and what was accepted", () => {
    const findings = [
      finding({ rule: "plan-inconsistent", path: "plan" }),
      ...strays(30),
      finding({ rule: "protected-path", path: "CODEOWNERS" }),
      finding({ rule: "anchor-mismatch", path: "seen", acceptedBy: "lead" }),
      skip("a.test.ts"),
      skip("a.test.ts"),
      skip("notice", "notice"),
    ];
    expect(placesIn(findings)).toEqual([
      "a.test.ts And 1 more like it.",
      "CODEOWNERS",
      "infra/file-0.tf And 29 more in infra/.",
      "plan",
    ]);
  });

  test("give a forbidden file its own place beside the strays of its folder", () => {
    const forbidden = finding({ path: "src/c", message: "The plan forbids it." });
    expect(placesIn([...straysAt("src/a", "src/b"), forbidden])).toEqual(["src/a And 1 more in src/.", "src/c"]);
  });

  test("are five at most, and always hold a reason for a block", () => {
    expect(placesIn([...straysAt("stray"), ..."abcdef"].map((one) => (one.rule ? one : skip(one))))).toEqual([
      ..."abcd",
      "stray",
    ]);
  });

  test("give every rule a place before any gets a second", () => {
    const untouched = finding({ rule: "criterion-untouched", path: "dod", criterion: "A2" });
    expect(placesIn([...straysAt("a/x", "b/x", "c/x", "d/x", "e/x"), untouched]).slice(0, 3)).toEqual([
      "a/x",
      "dod",
      "b/x",
    ]);
  });

  test("join strays by the widest folder that holds no rightful change", () => {
    const paths = ["pkg/api/a/x", "pkg/api/b/x", "pkg/db/x", "x", "y"];
    expect(placesIn(straysAt(...paths), [...paths, "pkg/web/fine"])).toEqual([
      "pkg/api/a/x And 1 more in pkg/api/.",
      "pkg/db/x",
      "x And 1 more at the repository's root.",
    ]);
  });

  test.each(["text", "markdown", "sarif", "github"])("lead the %s report", (format) => {
    const report = failing([...straysAt("stray.ts"), skip("skipped.ts", "error")]);
    expect(render(report, format, { color: false }).match(/stray\.ts|skipped\.ts/)[0]).toBe("skipped.ts");
  });

  test("may be absent from a stored report", () => {
    expect(reportSchema.parse(passing({ attention: undefined })).attention).toEqual([]);
  });
});

describe("a quotation", () => {
  const quote = (before, after, path = "a.ts") =>
    quotable({ path, before: { line: 1, text: before }, after: { line: 1, text: after } });

  test("keeps the lines that differ, however far down they are, with one line on each side", () => {
    const body = (last) => `${"\tsame();\r\n".repeat(50)}\t${last}\r\n\tend();\r\n\tmore();\r\n`;
    const quoted = quote(body("check(1);"), body("check(true);"));
    expect(quoted.after.line).toBe(50);
    expect(quotedLines(quoted)).toEqual(["  same();", "- check(1);", "+ check(true);", "  end();"]);
  });

  test("is short", () => {
    expect(quote("", `${"x".repeat(9_000)}\n`.repeat(900)).after.text.length).toBeLessThan(1_600);
  });

  test.each([
    ".env",
    "app/.env.production",
    "prod.env",
    ".npmrc",
    "tls/server.key",
    "k8s/db-secrets.yaml",
    "secrets/db",
  ])("is never taken from %s", (path) => expect(quote("A=1", "A=2", path)).toEqual({}));

  test.each([
    ['apiKey = "a1b2c3d4e5f6g7h8"', 'apiKey = "•••"'],
    ["url: postgres://app:hunter2@db/app", "url: postgres://app:•••@db/app"],
    [`use(ghp_${"a".repeat(36)})`, "use(•••)"],
    ["const token = readTokenFromDisk();", "const token = readTokenFromDisk();"],
  ])("shows %s as %s", (line, shown) => expect(quote("", line).after.text).toBe(shown));
});

test("a real change gets its first edits quoted, its scope's share, and the mend before the way round", async () => {
  const suite = (head) => `${head}("adds", () => {\n  expect(add(1, 2)).toBe(3);\n});\n`;
  const settings = (size) => `a\nb\nsize = ${size}\nc\nd\nlast = ${size}\n`;
  const repo = projectWith({
    ...contract(),
    [POLICY]: "rules: { test-weakened: error }\n",
    ...{ "test/a.test.ts": suite("test"), "infra/db.tf": settings(1), "app/.env": "KEY=old\n" },
  }).commit({
    "src/due.ts": "1\n",
    "test/a.test.ts": suite("test.skip"),
    "infra/db.tf": settings(2),
    "app/.env": "KEY=new\n",
  });
  const report = await judge(repo);
  expect(report.attention[0]).toMatchObject({ rule: "test-weakened", path: "test/a.test.ts", line: 1 });
  expect(report.findings.find(({ rule }) => rule === "test-weakened").fix).toMatch(/^[^/]+\/mnm accept \w{40}$/);
  const text = render(report, "text", { color: false });
  expect(text).toContain("\n    - size = 1\n    + size = 2\n  test/");
  expect(text.match(/\/mnm accept/g)).toHaveLength(1);
  expect(JSON.stringify(report)).not.toContain("KEY=");
  const all = repo.git("ls-tree", "-r", "--name-only", "pr").trim().split("\n");
  expect(report.contract.admits).toEqual({
    files: all.filter((path) => path.startsWith("src/")).length,
    of: all.length,
  });
});
