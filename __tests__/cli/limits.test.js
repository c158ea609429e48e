import { LIMITS } from "../../src/model/limits.ts";
import { WORK, contract, projectWith } from "../support/contract.js";
import { importCommits, times } from "../support/history.js";
import { MEMORY_CAP, OVER_LIMIT } from "../support/over-limit.js";
import { SPECIFY, ticked } from "../support/plans.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";

const limitOf = (name) => name.split(" ")[0];

test("every limit has a case", () => {
  expect(new Set(Object.keys(OVER_LIMIT).map(limitOf))).toEqual(new Set(Object.keys(LIMITS)));
});

test.each(Object.keys(OVER_LIMIT))(
  "past %s, the refusal names the limit and its cure, within a cap on memory",
  async (name) => {
    const folder = temporaryFolder();
    const { args, input } = OVER_LIMIT[name](folder);
    const { status, stdout, stderr } = await runCli(folder, args, { input, env: MEMORY_CAP });
    const [most, what, cure] = LIMITS[limitOf(name)];
    expect(stdout + stderr).toContain(`Over the limit of ${most.toLocaleString("en")} ${what}.`);
    expect(stdout + stderr).toContain(cure);
    expect(status).toBe(2);
  },
);

const TEST = 'test("adds", () => {\n  expect(sum(2, 3)).toBe(5);\n});\n';
const testFiles = (count, text) => Object.fromEntries(times(count, (n) => [`src/f${n}.test.ts`, `// ${n}\n${text}`]));

test.each([
  ["a large file", 1, TEST.repeat(45_000), "1 file, over the size limit"],
  ["a minified file", 1, TEST.replaceAll("\n", "").repeat(500), "1 file, minified"],
  ["a binary file", 1, `${TEST}\0`, "1 file, binary"],
  ["too many files", 3_100, TEST, "past the limit for one change"],
  // A character of four bytes takes as much memory as four letters, and a quarter of their time to parse.
  ["too many bytes", 20, `${TEST}/*${`${"🙂".repeat(50)}\n`.repeat(10_000)}*/`, "past the limit for one change"],
])("%s is left unread with a note, within a cap on memory", async (_, count, text, note) => {
  const repo = new TestRepo();
  importCommits(repo.folder, [
    { branch: "main", files: { ...contract(), ...testFiles(count, text) } },
    { branch: "pr", from: "refs/heads/main", files: { ...WORK, ...testFiles(count, `${text}\nsum();`) } },
  ]);
  const { status, stdout } = await runCli(repo, ["check", "--base", "main", "--head", "pr"], { env: MEMORY_CAP });
  expect([status, stdout]).toEqual([0, expect.stringContaining(note)]);
});

test("a planning tool's plan at the limit is read, and one past it grants nothing, within a cap on memory", async () => {
  const check = (words) => {
    const repo = projectWith(SPECIFY).commit({ ...ticked({ notes: "Some words.\n\n".repeat(words) }), ...WORK });
    return runCli(repo, ["check"], { env: MEMORY_CAP });
  };
  expect(await check(80_000)).toMatchObject({ status: 0, stdout: expect.stringContaining("files changed") });
  expect(await check(81_000)).toMatchObject({ status: 0, stdout: expect.stringContaining("is over the limit") });
});
