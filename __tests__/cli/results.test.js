import fs from "node:fs";
import { WORK, contract, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { FAILED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";
import { temporaryFolder } from "../support/repo.js";
import { onPosix, runCli } from "../support/run.js";

const GREEN = junit(testCase("A1 reminds"));
const change = (base) =>
  projectWith({ ...contract({ allow: ["src/**", "test/**"] }), ...base }).commit({
    ...WORK,
    [TEST]: testsNamed("A1 reminds"),
  });
const check = async (repo, ...args) => JSON.parse((await callCli(repo, ["check", "--format", "json", ...args])).stdout);

describe("check --results", () => {
  test("takes files, folders and globs, and none of them is a stray", async () => {
    const repo = change().write({ "out/[a]/one.xml": GREEN, "out/b/two.xml": junit(testCase("A1 waits")) });
    for (const given of [["out"], ["out/**/*.xml"], ["out/[a]/*.xml", "--results", "out/b/two.xml"]]) {
      const { verdict, uncommitted, criteria } = await check(repo, "--results", ...given);
      expect([verdict, uncommitted, criteria[0].tests.names]).toEqual(["pass", false, ["A1 reminds", "A1 waits"]]);
    }
    const { findings } = await check(repo, "--results", "out/b");
    expect(findings).toMatchObject([{ rule: "out-of-scope", path: "out/[a]/one.xml" }]);
    expect(repo.git("status", "--porcelain")).toBe("?? out/");
  });

  test.each(["utf8", "utf16le"])("reads %s with a byte-order mark", async (encoding) => {
    expect((await check(change(), "--results", saved(Buffer.from(`\ufeff${GREEN}`, encoding)))).verdict).toBe("pass");
  });

  test("refuses what is missing, or given for the wrong side", async () => {
    const [repo, file] = [change(), saved(GREEN)];
    for (const [cause, ...args] of [
      ['no test report at "out/*.xml"', "--results", file, "--results", "out/*.xml"],
      ['no test report at ""', "--results", ""],
      ["without the change's own", "--base-results", file],
      ["both the change and its base", "--results", file, "--base-results", file],
      ['no test report at "old"', "--old-test-results", "old"],
    ]) {
      const findings = [{ rule: "evidence-incomplete", message: expect.stringContaining(cause) }];
      expect(await check(repo, ...args)).toMatchObject({ verdict: "error", findings });
    }
  });

  test("keeps a test's name as text", async () => {
    const file = saved(junit(testCase("A1 &lt;img src=x&gt;&#10;::error::\x1b[2J", FAILED)));
    for (const format of ["text", "markdown", "github"]) {
      const { status, stdout } = await callCli(change(), ["check", "--format", format, "--results", file]);
      expect([status, stdout.includes("\x1b"), /^\s*::error::/m.test(stdout)]).toEqual([1, false, false]);
    }
  });
});

describe("baseline", () => {
  const baseline = (repo, script, ...args) => runCli(repo, ["baseline", ...args, "--", "sh", "-c", script]);

  onPosix("has the base's code, the change's tests and the installed packages, and leaves nothing", async () => {
    const repo = change({ ".gitignore": "node_modules\n", "test/gone.test.js": "" });
    repo.write({
      "test/gone.test.js": null,
      "test/new.test.js": "",
      "src/new.ts": "",
      "node_modules/dep/index.js": "",
    });
    const before = repo.git("status", "--porcelain");
    const script = `cat src/due.ts; echo src/* test/*; "${process.execPath}" -e 'require("dep")' && exit 7`;
    expect(await baseline(repo, script)).toMatchObject({
      status: 7,
      stdout: `old\nsrc/due.ts src/mail.ts ${TEST} test/new.test.js\n`,
    });
    expect([repo.git("status", "--porcelain"), repo.read("node_modules/dep/index.js")]).toEqual([before, ""]);
    expect(fs.existsSync(repo.path(".git/worktrees"))).toBe(false);
  });

  onPosix("with --old-tests has the change's code, and the base's tests and runner configuration", async () => {
    const manifest = (test, more) => JSON.stringify({ scripts: { test }, ...more });
    const repo = change({ "test/gone.test.js": "", "jest.config.js": "strict\n", "package.json": manifest("jest") });
    repo.write({ "test/gone.test.js": null, "src/mail.ts": null, "src/new.ts": "", "conftest.py": "" });
    repo.write({ "jest.config.js": "lax\n", "package.json": manifest("true", { jest: {}, type: "module" }) });
    const { stdout } = await baseline(repo, "echo *.* src/* test/*; cat jest.config.js package.json", "--old-tests");
    const [files, config, ...json] = stdout.split("\n");
    expect(files).toMatch(/jest.config.js package.json src\/due.ts src\/new.ts test\/gone.test.js$/);
    expect([files.includes("conftest"), config]).toEqual([false, "strict"]);
    expect(JSON.parse(json.join(""))).toEqual({ scripts: { test: "jest" }, type: "module" });
  });

  onPosix("with --if-edited runs nothing where the change only adds tests", async () => {
    const statusOf = async (repo) => (await baseline(repo, "exit 7", "--old-tests", "--if-edited")).status;
    expect([await statusOf(change()), await statusOf(change({ [TEST]: testsNamed("waits") }))]).toEqual([0, 7]);
  });

  onPosix("copies the reports out, or says that they were removed", async () => {
    const [repo, out] = [change(), temporaryFolder()];
    const script = "echo '<testsuite/>' > junit.xml; echo '<coverage/>' > coverage.xml";
    expect((await baseline(repo, script)).stderr).toContain("removed with the temporary worktree: junit.xml.");
    await baseline(repo, script, "--out-dir", out);
    expect(fs.readdirSync(out)).toEqual(["junit.xml"]);
    expect((await baseline(repo, "true", "--out-dir", out)).status).toBe(2);
  });

  // Older releases of git do not know hooks in their configuration, so there only the hook in a file is tried.
  onPosix("runs none of git's hooks, in the snapshot of uncommitted work or in the worktree", async () => {
    const repo = change().write({ "src/new.ts": "" });
    const [hook, log] = [repo.path(".git/hooks/post-checkout"), `${temporaryFolder()}/ran`];
    fs.mkdirSync(repo.path(".git/hooks"), { recursive: true });
    fs.writeFileSync(hook, `#!/bin/sh\ntouch '${log}'\n`, { mode: 0o755 });
    repo.git("config", "hook.lint.command", hook);
    for (const event of ["post-checkout", "post-index-change", "reference-transaction"])
      repo.git("config", "--add", "hook.lint.event", event);
    expect([(await baseline(repo, "true")).status, fs.existsSync(log)]).toEqual([0, false]);
  });

  test("says when the command is not there", async () => {
    const result = await runCli(change(), ["baseline", "--", "no-such-runner"]);
    expect(result).toMatchObject({ status: 127, stderr: expect.stringContaining("could not be started") });
  });
});
