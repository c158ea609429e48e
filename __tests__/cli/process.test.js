import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import nodeModule from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WORK, contract, projectWith } from "../support/contract.js";
import { hubWithPull } from "../support/github/index.js";
import { importCommits, times } from "../support/history.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { CLI, onPosix, runCli, runScript } from "../support/run.js";

const CHECK = ["check", "--base", "main", "--head", "pr", "--format", "json"];
const honest = () => projectWith(contract()).commit(WORK);
const start = (cwd, args, env) => spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString();

describe("large output", () => {
  const repo = projectWith(contract());
  const files = Object.fromEntries(times(5_000, (index) => [`ops/${index}.sh`, ""]));
  importCommits(repo.folder, [{ branch: "pr", from: repo.oid("main"), files: { ...WORK, ...files } }]);

  test("reaches a slow reader whole", async () => {
    const child = start(repo.folder, CHECK);
    const ended = once(child, "exit");
    const chunks = [];
    for await (const chunk of child.stdout) await sleep(20, chunks.push(chunk));
    expect(JSON.parse(Buffer.concat(chunks)).findings).toHaveLength(5_000);
    expect(await ended).toEqual([3, null]);
  });

  test("to a reader that has left keeps the verdict's exit code, with no stack trace", async () => {
    const child = start(repo.folder, CHECK);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([textOf(child.stderr), once(child, "exit")])).toEqual(["", [3, null]]);
  });

  (fs.existsSync("/dev/full") ? test : test.skip)("to a full disk is an error, not a pass", async () => {
    const { status, stderr } = await runScript(honest(), `mnm-gate ${CHECK.join(" ")} > /dev/full`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^mnm-gate: .*ENOSPC.*\nFix: .*\n$/)]);
  });
});

onPosix.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s during a fetch leaves no temporary repository and no report", async (signal, status) => {
  const hub = await hubWithPull(honest());
  const temp = temporaryFolder();
  const args = ["audit", "--repo", "acme/billing", "--open", "--out-dir", "reports"];
  const child = start(temp, args, { ...hub.terminalEnv, TMPDIR: temp });
  let before;
  hub.fail(/^git fetch/, () => {
    before = fs.readdirSync(temp);
    child.kill(signal);
  });
  expect(await once(child, "exit")).toEqual([status, null]);
  expect([before, fs.readdirSync(temp)]).toEqual([[expect.stringMatching(/^mnm-gate-/)], []]);
});

onPosix(
  "SIGTERM in the middle of a large test file ends the check, with no report and no temporary folder",
  async () => {
    const tests = times(30_000, (index) => `test("adds ${index}", () => expect(sum(${index})).toBe(1));\n`).join("");
    const repo = honest().commit({ "src/large.test.ts": tests });
    const temp = temporaryFolder();
    // The process sends itself the signal when the parser first starts, and says so if the parser gets to the end.
    const preload = path.join(temporaryFolder(), "signal.cjs");
    const library = JSON.stringify(path.join(CLI, "../packages/tree-sitter.js"));
    fs.writeFileSync(
      preload,
      `const { prototype } = require(${library}).Parser, { parse } = prototype;
    let hasSignalled = false;
    prototype.parse = function (text, ...rest) {
      if (text.length > 1e6 && !hasSignalled) hasSignalled = process.kill(process.pid, "SIGTERM");
      const tree = parse.call(this, text, ...rest);
      if (tree && text.length > 1e6) process.stderr.write("parsed whole");
      return tree;
    };`,
    );
    const child = start(repo.folder, CHECK, { TMPDIR: temp, NODE_OPTIONS: `--require=${preload}` });
    const [stdout, stderr, exit] = await Promise.all([textOf(child.stdout), textOf(child.stderr), once(child, "exit")]);
    expect([exit, stdout, stderr, fs.readdirSync(temp)]).toEqual([[143, null], "", "", []]);
  },
);

onPosix("a git that is too old is named, with the one that is needed", async () => {
  const bin = temporaryFolder();
  const script = '#!/bin/sh\ncase "$*" in *version) echo "git version 2.34.1" ;; *) exit 129 ;; esac\n';
  fs.writeFileSync(path.join(bin, "git"), script, { mode: 0o755 });
  const { status, stdout } = await runCli(honest(), CHECK, { env: { PATH: bin } });
  expect([status, stdout]).toEqual([2, expect.stringContaining("git 2.34 is too old: mnm-gate needs 2.39 or later")]);
});

onPosix("a repository whose path holds a colon, a quote and a space is judged", async () => {
  const folder = path.join(temporaryFolder(), 'a:b "c" \\é');
  fs.renameSync(honest().folder, folder);
  expect((await runCli(new TestRepo(folder, { init: false }).write({ "src/new.ts": "" }), ["check"])).status).toBe(0);
});

test("Node's compile cache, where there is one, changes no result: empty, filled, damaged or turned off", async () => {
  const repo = honest();
  const temp = temporaryFolder();
  const run = (disabled) =>
    runCli(repo, CHECK, { env: { TMPDIR: temp, TEMP: temp, NODE_DISABLE_COMPILE_CACHE: disabled } });
  const cached = () =>
    fs
      .readdirSync(temp, { recursive: true })
      .map((name) => path.join(temp, name))
      .filter((file) => fs.statSync(file).isFile());
  const plain = await run("1");
  expect([plain.status, cached()]).toEqual([0, []]);
  expect([await run(), await run()]).toEqual([plain, plain]);
  expect(cached().length > 0).toBe("enableCompileCache" in nodeModule);
  for (const file of cached()) {
    const bytes = fs.readFileSync(file);
    fs.writeFileSync(file, bytes.fill(0xff, bytes.length >> 2, bytes.length >> 1));
  }
  expect(await run()).toEqual(plain);
});
