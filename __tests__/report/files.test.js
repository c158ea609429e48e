import fs from "node:fs";
import { reportSchema } from "../../src/engine/report.ts";
import { dependenciesIn, isManifest } from "../../src/model/dependencies.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { renderText } from "../../src/report/text.ts";
import { POLICY, WORK, contract, projectWith } from "../support/contract.js";
import { judge } from "../support/judge.js";
import { cloneOf } from "../support/repo.js";
import { onPosix } from "../support/run.js";
import { criterion, failing, file, finding, parseMarkdown, passing } from "./fixtures.js";

const diffUrl = (path) => `https://example.com/diff/${path}`;
const read = (report, options) => parseMarkdown(renderMarkdown(report, { diffUrl, ...options }));
const textOf = (report, options) => read(report, options).text.replace(/\s+/g, " ");
const manifest = (dependencies) => `${JSON.stringify({ dependencies })}\n`;

describe("the report's files", () => {
  onPosix("have their sizes, criteria and kinds, whatever the attributes and settings say", async () => {
    const map = { A1: ["src/due.ts"], A2: ["src/*.ts", "!src/mail.ts"] };
    const repo = projectWith({ ...contract({ ids: ["A1", "A2"], map }), "package.json": manifest({ a: "1" }) });
    repo.git("config", "core.bigFileThreshold", "1");
    fs.chmodSync(repo.path("ops/deploy.sh"), 0o755);
    fs.symlinkSync("README.md", repo.path("link"));
    repo.commit({
      ".gitattributes": "* -diff\n",
      "logo\t1.png": "\0\0",
      "package.json": `\uFEFF${manifest({ a: "2", b: "1" })}`,
      "src/due.ts": "one\ntwo\n",
      "src/mail.ts": null,
      "test/due.test.ts": "",
    });
    const one = (path, status, added, removed, rest) => ({ path, status, added, removed, criteria: [], ...rest });
    expect((await judge(repo)).files).toEqual([
      one(".gitattributes", "added", 1, 0),
      one("link", "added", 1, 0, { becomes: "symlink" }),
      one("logo\t1.png", "added", undefined, undefined, { binary: true }),
      one("ops/deploy.sh", "modified", 0, 0, { becomes: "executable" }),
      one("package.json", "modified", 1, 1, { newDependencies: ["b"] }),
      one("src/due.ts", "modified", 2, 1, { criteria: ["A1", "A2"] }),
      one("src/mail.ts", "deleted", 0, 1),
      one("test/due.test.ts", "added", 0, 0, { kind: "test" }),
    ]);
  });

  test("show a move as one, with the size of its edit and nothing taken for new", async () => {
    const rows = Array.from({ length: 20 }, (_, n) => `export const row${n} = ${n};\n`).join("");
    const before = { "old/rows.ts": rows, "old/package.json": manifest({ a: "1" }) };
    const after = { "new/rows.ts": `${rows}// More.\n`, "new/package.json": manifest({ a: "1" }) };
    const report = await judge(projectWith(before).commit({ "old/rows.ts": null, "old/package.json": null, ...after }));
    expect(report.files).toContainEqual({
      path: "old/rows.ts",
      status: "deleted",
      criteria: [],
      movedTo: "new/rows.ts",
    });
    expect(textOf(report)).toMatch(/2 changed files \(\+1 −0, 2 moved\).*Moved old\/rows.ts → new\/rows.ts \+1 −0/);
    expect(textOf(report)).not.toMatch(/deleted|dependenc/i);
  });

  test("are listed with no contract, and a malformed manifest is a note", async () => {
    const report = await judge(projectWith().commit({ ...WORK, "package.json": "{" }));
    expect(renderMarkdown(report)).toMatch(/Failed[^]*All files \(2 files, \+2\s−1\)[^]*dependencies.*package\.json/);
  });

  test("have their sizes in a blobless clone, and blobs that only they need change no verdict", async () => {
    const off =
      "rules: { test-weakened: off, check-altered: off, criterion-hollow: off, test-hollow: off, code-faked: off }\n";
    const origin = projectWith({ [POLICY]: off }, contract()).commit(WORK);
    origin.switch("main");
    origin.git("config", "uploadpack.allowFilter", "true");
    const clone = cloneOf({ folder: `file://${origin.folder}` }, "--filter=blob:none", "--no-checkout");
    const offline = cloneOf({ folder: `file://${origin.folder}` }, "--filter=blob:none");
    offline.git("remote", "set-url", "origin", offline.path("gone"));
    const sizes = { path: "src/due.ts", status: "modified", criteria: ["A1"] };
    expect((await judge(clone, { head: "origin/pr" })).files).toEqual([{ ...sizes, added: 1, removed: 1 }]);
    const { files, notes } = await judge(offline, { head: "origin/pr" });
    expect([files, notes]).toEqual([[sizes], expect.arrayContaining([expect.stringMatching(/^Sizes.*not shown/)])]);
  });

  test("may be absent from a stored report", () => {
    expect(reportSchema.parse(passing({ files: undefined })).files).toEqual([]);
  });
});

test.each([
  ["a/package.json", '{"scripts":{"x":"y"},"devDependencies":{"@s/a":"1"},"peerDependenciesMeta":{"no":{}}}', "@s/a"],
  ["composer.json", '{"require":{"v/a":"1"},"require-dev":{"v/b":"1"}}', "v/a v/b"],
  ["Cargo.toml", '[package]\nname="x"\n[dependencies.a]\nfeatures=["f"]\n[target.unix.dev-dependencies]\nb="1"', "a b"],
  ["pyproject.toml", '[project]\ndependencies=["a[x]>=1"]\n[project.optional-dependencies]\ndev=["b; x"]', "a b"],
  ["pyproject.toml", '[tool.poetry.group.dev.dependencies]\na="1"\nb=[{version="1"},{version="2"}]', "a b"],
  ["Pipfile", '[dev-packages]\na="*"', "a"],
  ["requirements/dev.txt", "# no\n-r b.txt\na==1 \\\n  --hash=x\n-e git+https://h/b", "a git+https://h/b"],
  ["go.mod", "module x.y/m\ngo 1.2\nrequire x.y/a v1.0.0\nrequire (\n\tx.y/b v1.0.0 // indirect\n)", "x.y/a x.y/b"],
  ["Gemfile", "# gem 'no'\ngroup :test do\n  gem \"a\", '~> 1'\nend", "a"],
  ["x.gemspec", "s.add_development_dependency('a')", "a"],
  [
    "pom.xml",
    "<groupId>no</groupId><dependency>\n<groupId>g</groupId>\n<artifactId>a</artifactId></dependency>",
    "g:a",
  ],
  ["build.gradle.kts", '// api("n.o:no:1")\napi("g.h:a:1")\napi(project(":no"))\napi("j:b:4")', "g.h:a j:b"],
  ["A.csproj", '<!-- <PackageReference Include="no" /> --><PackageReference Version="1" Include="A.B" />', "A.B"],
])("the dependencies in %s are read", async (path, text, names) => {
  expect([isManifest(path), isManifest(`${path}.md`)]).toEqual([true, false]);
  expect([...(await dependenciesIn(path, text))].join(" ")).toBe(names);
});

describe("the map", () => {
  const others = [
    file({ path: "old.ts", status: "deleted", added: 0, removed: 9, criteria: [] }),
    file({ path: "package.json", added: 1, removed: 0, criteria: [], newDependencies: ["left-pad"] }),
  ];

  test("goes from the criteria to what is easy to miss to what serves none, with links to the diff", () => {
    const report = passing({ files: [...others, file()] });
    expect(textOf(report)).toMatch(
      /\(\+13 −12\).*Worth a look: 2 files that serve no criterion, 1 deleted file, 1 new dependency\..*A1 .*csv.ts \+12 −3.*Deleted old.ts.*left-pad in package.json.*old.ts \+0 −9 deleted/,
    );
    expect(read(report).links).toContain(diffUrl("src/export/csv.ts"));
  });

  test("with no plan, does not say that files serve no criterion", () => {
    const text = renderMarkdown(passing({ criteria: [criterion({ status: "unchecked", files: [] })], files: others }));
    expect(text).toContain("All files (2 files, +1\u00a0−9)");
    expect(text).not.toMatch(/no criterion/);
  });

  test("shows the tests' outcome, and a criterion whose tests failed first", () => {
    const ran = (id, status) => criterion({ id, tests: { status, names: [`t${id}`], listed: [] } });
    const report = passing({ criteria: [ran("A1", "passed"), ran("A2", "failed")] });
    expect(textOf(report)).toMatch(/1 criterion in doubt.*A2 .*tests failed.*tA2.*A1 .*tests passed.*tA1/);
    expect(renderText(report, { color: false })).toMatch(/A1 +files changed, tests passed/);
  });

  test("of 100,000 files fits a comment, and keeps the file at fault and the deletion", () => {
    const many = Array.from({ length: 100_000 }, (_, n) => file({ path: `src/${n}.ts` }));
    const report = failing([finding({ path: "src/99999.ts" })], { files: [...many, ...others] });
    expect(Buffer.byteLength(renderMarkdown(report, { diffUrl, maxBytes: 20_000 }))).toBeLessThanOrEqual(20_000);
    expect(textOf(report, { maxBytes: 20_000 })).toMatch(/❌ src\/99999.ts.*src\/ 99997 more files.*Deleted old.ts/);
  });
});
