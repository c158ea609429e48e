import fs from "node:fs";
import path from "node:path";
import { DOD, PLAN, POLICY, STRAY, WORK, contract, projectWith, sha256 } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { cloneOf, temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";

const REFS = ["--base", "main", "--head", "pr"];
const check = (repo, ...args) => runCli(repo, ["check", ...args]);
const straying = () => projectWith(contract()).commit({ ...WORK, ...STRAY });

async function refusalOf(where, args = REFS, options = {}) {
  const { status, stdout, stderr } = await callCli(where, ["check", "--format", "json", ...args], options);
  const { verdict, findings } = JSON.parse(stdout);
  expect({ status, verdict }).toEqual({ status: 2, verdict: "error" });
  expect(stdout + stderr).not.toMatch(/\n\s+at /);
  return findings[0];
}

test.each([
  [0, () => projectWith(contract()).commit(WORK)],
  [0, () => projectWith(contract())],
  [0, () => straying().onMain({ [POLICY]: "mode: report\n" })],
  [1, () => projectWith().commit(WORK)],
  [3, straying],
  [4, () => projectWith(contract()).commit({ ...WORK, ...STRAY }, "Mnm-Role: critic")],
])("exit code %i (%#)", async (status, build) => {
  expect(await check(build(), ...REFS)).toMatchObject({ status, stderr: "" });
});

test("every format has the same exit code, and the same bytes from the bundle as from the source", async () => {
  const repo = straying();
  for (const format of ["text", "json", "markdown", "sarif", "github"]) {
    const args = ["check", ...REFS, "--format", format];
    const [first, second] = [await runCli(repo, args), await callCli(repo, args)];
    expect(first).toMatchObject({ status: 3, stdout: expect.stringContaining("ops/deploy.sh") });
    expect(second.stdout).toBe(first.stdout);
    expect(first.stdout).not.toContain("\u001b");
  }
});

test("by default the base is the remote's default branch, and the head is the working tree", async () => {
  const origin = projectWith(contract()).switch("main");
  origin.git("branch", "--move", "trunk");
  const clone = cloneOf(origin);
  clone.commit(WORK).write(STRAY);
  const { status, stdout } = await runCli(temporaryFolder(), ["check", "-C", clone.path("src")]);
  expect(status).toBe(3);
  expect(stdout).toContain("plus uncommitted work");
});

test("it changes nothing in the repository, and leaves no temporary file", async () => {
  const repo = projectWith(contract()).commit(WORK).onMain({ "src/due.ts": "theirs\n" }).merge("main", WORK);
  repo.write({ staged: "1" }).git("add", "staged");
  repo.write({ staged: "2", untracked: "" });
  const everything = () =>
    fs.readdirSync(repo.folder, { recursive: true }).map((name) => {
      const stats = fs.statSync(repo.path(name));
      // git itself refreshes the time of an object that it finds it need not write.
      const time = name.includes("objects") ? undefined : stats.mtimeMs;
      return stats.isFile() ? [name, time, sha256(fs.readFileSync(repo.path(name)))] : name;
    });
  const before = everything();
  const temp = temporaryFolder();
  expect((await runCli(repo, ["check"], { env: { TMPDIR: temp, TEMP: temp } })).status).toBe(3);
  expect(everything()).toEqual(before);
  expect(fs.readdirSync(temp)).toEqual([]);
});

describe("what cannot be judged is an error with its place and its cure", () => {
  test.each([
    [PLAN, '{\n  "files_to_touch": [],\n  "a" 1\n}', "contract-malformed", 3],
    [DOD, "# DoD\n\n## Acceptance criteria\n\n- **A1** One.\n- **A1** Two.\n", "contract-malformed", 6],
    [POLICY, "mode: enforce\nmin-trsut: declared\n", "policy-malformed", 2],
  ])("a malformed %s", async (file, content, rule, line) => {
    const finding = await refusalOf(projectWith({ ...contract(), [file]: content }).commit(WORK));
    expect(finding).toMatchObject({ rule, path: file, line, fix: expect.stringMatching(/\w/) });
  });

  test("a missing ref", async () => {
    expect((await refusalOf(straying(), ["--base", "mian"])).fix).toContain("Did you mean main?");
  });

  test("no merge base", async () => {
    const repo = straying();
    repo.git("switch", "--quiet", "--orphan", "other");
    expect((await refusalOf(repo.commit(WORK), ["--base", "main"])).message).toContain("no merge base");
  });

  test("a shallow clone that lacks the merge base", async () => {
    const clone = cloneOf(straying(), "--no-local", "--depth=1", "--no-single-branch");
    expect((await refusalOf(clone, ["--base", "origin/main"])).fix).toContain("git fetch --unshallow");
  });

  test("no repository", async () => {
    expect((await refusalOf(temporaryFolder())).message).toContain("is not in a git repository");
  });

  test("no git", async () => {
    expect((await refusalOf(straying(), REFS, { env: { PATH: temporaryFolder() } })).fix).toContain("Install git");
  });

  test("a context file that is missing or misspelt", async () => {
    const file = path.join(temporaryFolder(), "context.json");
    expect(await refusalOf(straying(), ["--context", file])).toMatchObject({ path: file, fix: "Check the path." });
    fs.writeFileSync(file, '{\n  "aprovals": []\n}');
    expect(await refusalOf(straying(), ["--context", file])).toMatchObject({
      line: 2,
      fix: expect.stringContaining("Did you mean approvals?"),
    });
  });

  test("bad usage", async () => {
    expect((await refusalOf(straying(), ["--bsae", "main"])).message).toContain("--bsae");
    expect(await check(straying(), "--format", "xml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("sarif"),
    });
    expect((await runCli(temporaryFolder(), [])).status).toBe(2);
  });
});
