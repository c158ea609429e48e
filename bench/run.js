// Times whole processes on generated repositories. Name sections to run only those: npm run bench -- check hook
import "../__tests__/support/isolate.js";
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { Hub } from "../__tests__/support/github/hub.js";
import { BASIC_TOKEN, TOKEN } from "../__tests__/support/github/server.js";
import { MEMORY_CAP, OVER_LIMIT } from "../__tests__/support/over-limit.js";
import { action, bareNode, check, cli, diffFloor, hook, logFloor, stopHook } from "./commands.js";
import { HOSTILE_CONTRACTS, LARGE_TESTS } from "./hostile.js";
import { gitProcesses, medians, peakMegabytes } from "./measure.js";
import { timePage } from "./page.js";
import {
  change,
  checkedOut,
  codeChange,
  finishedTasks,
  git,
  largeProject,
  mergedHistory,
  toolPlans,
  withContract,
  withTestFile,
} from "./repositories.js";
import { withResults } from "./results.js";

const SIZES = [20, 3_000, 100_000];
/** With BENCH_HOME, the repositories are kept there for the next run, or for a profiler. */
const home = process.env.BENCH_HOME ?? fs.mkdtempSync(path.join(os.tmpdir(), "mnm-bench-"));
const number = (value) => Math.round(value).toLocaleString("en");
const roundsFor = (size) => (size > 5_000 ? 7 : 21);

function print(work, measured, against, ratio, target, isMet, memory = "") {
  console.log(`| ${[work, measured, against, ratio, target + (isMet ? "" : " **missed**"), memory].join(" | ")} |`);
}

function compare(work, command, floor, most = Infinity, { rounds = 21, mostMegabytes = Infinity } = {}) {
  const [ours, least] = medians(rounds, [command], floor);
  const [ratio, memory] = [ours / least, peakMegabytes(command)];
  const times = [ours, least].map((time) => `${number(time)} ms`);
  const target = [most < Infinity && `${most}×`, mostMegabytes < Infinity && `${mostMegabytes} MB`]
    .filter(Boolean)
    .join(", ");
  print(
    work,
    ...times,
    `${ratio.toFixed(1)}×`,
    target,
    ratio <= most && memory < mostMegabytes,
    `${number(memory)} MB`,
  );
}

const SECTIONS = {
  check() {
    for (const files of SIZES) {
      const folder = change(home, { files });
      const options = { rounds: roundsFor(files), mostMegabytes: 300 };
      compare(`\`check\`, ${number(files)} files`, check(folder), diffFloor(folder), 3, options);
    }
  },
  action() {
    for (const files of SIZES) {
      const folder = change(home, { files });
      compare(`Action, ${number(files)} files`, action(folder, home), diffFloor(folder), 4, {
        rounds: roundsFor(files),
      });
    }
  },
  substance() {
    for (const [files, most] of [
      [20, 1.4],
      [100_000, 2],
    ]) {
      const [on, off] = [true, false].map((isOn) => check(codeChange(home, files, isOn)));
      const options = { rounds: files > 20 ? 3 : 21, mostMegabytes: 400 };
      compare(`the rules that read code, ${number(files)} files, against none`, on, [off], most, options);
    }
  },
  commits() {
    const [few, many] = [10, 10_000].map((commits) => change(home, { files: 200, commits }));
    compare("`check`, 10,000 commits", check(many), logFloor(many), 3, { rounds: 7 });
    const [forFew, forMany] = [few, many].map((folder) => gitProcesses(check(folder)));
    print("its git processes, against 10 commits", forMany, forFew, "", "equal", forMany === forFew);
  },
  tasks() {
    const [one, many] = [1, 300].map((amount) => finishedTasks(home, amount));
    for (const [name, command] of Object.entries({ "`check`": check, "the stop hook": stopHook })) {
      compare(`${name}, 300 finished tasks, against one`, command(many), [command(one)], 1.5);
      const [forOne, forMany] = [one, many].map((folder) => gitProcesses(command(folder)));
      print("its git processes", forMany, forOne, "", "equal", forMany === forOne);
    }
  },
  plans() {
    const [one, many] = [1, 500].map((amount) => check(toolPlans(home, amount)));
    compare("`check`, 500 spec-kit plans, against one", many, [one], 1.5, { rounds: 11 });
  },
  strays() {
    const folder = change(home, { files: 100_000, stray: true });
    for (const format of ["text", "json"]) {
      compare(`100,000 files out of scope, ${format}`, check(folder, format, 3), diffFloor(folder), 6, { rounds: 7 });
    }
  },
  hook() {
    const folder = checkedOut(home, { files: 3_000 });
    compare("`hook`, allowing", hook(folder, "packages/p0/new.ts", 0), [bareNode], 2, { rounds: 61 });
    compare("`hook`, denying", hook(folder, "ops/deploy.sh", 2), [bareNode], 2, { rounds: 61 });
    const planned = toolPlans(home, 100);
    git(planned, "checkout", "--quiet", "--force", "pr");
    compare("`hook`, under a spec-kit plan", hook(planned, "src/p99/f0.ts", 0), [bareNode], 2.5, { rounds: 61 });
    const forget = () => fs.rmSync(path.join(folder, ".git/mnm-gate"), { recursive: true });
    compare("`hook`, first call after a commit", { ...hook(folder, "packages/p0/new.ts", 0), prepare: forget }, [
      bareNode,
    ]);
  },
  growth() {
    const small = { files: 10_000, commits: 1_000, patterns: 200, criteria: 50 };
    for (const [what, amount] of Object.entries(small)) {
      const [one, ten] = [1, 10].map((factor) => change(home, { files: 3_000, [what]: amount * factor }));
      compare(`${number(amount * 10)} ${what}, against ${number(amount)}`, check(ten), [check(one)], 12, { rounds: 5 });
    }
  },
  hostile() {
    for (const [name, filesOf] of Object.entries(HOSTILE_CONTRACTS)) {
      const [one, ten] = [1, 10].map((factor) =>
        check(withContract(home, `${name}-${factor}`, filesOf(factor)), "text", 3),
      );
      compare(`${name}, ten times as long`, ten, [one], 12, { rounds: 5 });
    }
  },
  tests() {
    for (const [name, textOf] of Object.entries(LARGE_TESTS)) {
      const [one, ten] = [1, 10].map((factor) =>
        check(withTestFile(home, `${name}-${factor}`, textOf(factor, 0), textOf(factor, 1)), "text"),
      );
      compare(`a file of ${name}, ten times as long`, ten, [one], 12, { rounds: 3 });
    }
  },
  results() {
    for (const [name, withFiles] of Object.entries({ "with files": true, "with no files": false })) {
      const { ours, library } = withResults(home, 100_000, withFiles);
      compare(`\`check\`, 100,000 test cases ${name}, against saxes alone`, ours, [library], 3, { rounds: 7 });
    }
  },
  audit() {
    const [few, many] = [100, 1_000].map((size) => {
      const args = ["audit", "--range", `main~${size}..main`, "--format", "json"];
      return cli(mergedHistory(home, size), args, { status: 1 });
    });
    compare("`audit`, 1,000 merges, against 100", many, [few], 12, { rounds: 3, mostMegabytes: 300 });
  },
  async page() {
    const { open, whole, filter, megabytes } = await timePage(home, 5_000);
    print(
      `the audit's page of 5,000 changes (${number(megabytes)} MB), to open`,
      `${number(open)} ms`,
      "",
      "",
      "1 s",
      open < 1_000,
    );
    print("the same, until every report can be opened", `${number(whole)} ms`, "", "", "", true);
    print("the same, to filter", `${number(filter)} ms`, "", "", "100 ms", filter < 100);
  },
  limits() {
    for (const [name, arrange] of Object.entries(OVER_LIMIT)) {
      const folder = fs.mkdtempSync(path.join(home, "limit-"));
      const { args, input } = arrange(folder);
      const command = cli(folder, args, { input, status: 2, env: MEMORY_CAP });
      const [time] = medians(3, [command]);
      print(
        `refusing ${name}`,
        `${number(time)} ms`,
        "",
        "",
        "2 s",
        time < 2_000,
        `${number(peakMegabytes(command))} MB`,
      );
      fs.rmSync(folder, { recursive: true });
    }
  },
  async fetch() {
    const folder = largeProject(home);
    const hub = await Hub.start({
      git: (...args) => git(folder, ...args),
      oid: (ref) => git(folder, "rev-parse", ref),
      path: (name) => path.join(folder, name),
    });
    hub.open();
    const bytesFor = async ({ argv: [program, ...args], env }) => {
      hub.bytesSent = 0;
      await promisify(execFile)(program, args, { env: { ...process.env, ...env } });
      return hub.bytesSent;
    };
    const ours = await bytesFor(action(folder, home, { ...hub.env, GITHUB_WORKSPACE: home, INPUT_TOKEN: TOKEN }));
    const clone = ["clone", "--bare", `${hub.url}/acme/billing.git`, fs.mkdtempSync(path.join(home, "clone-"))];
    const whole = await bytesFor({
      argv: ["git", "-c", `http.extraHeader=Authorization: Basic ${BASIC_TOKEN}`, ...clone],
    });
    hub.stop();
    const sizes = [ours, whole].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`);
    print("no checkout, against a clone", ...sizes, `${((100 * ours) / whole).toFixed(1)}%`, "5%", ours < whole / 20);
  },
};

const named = process.argv.slice(2);
console.log(`${os.cpus().length} × ${os.cpus()[0].model}, Node ${process.version}, ${git(".", "version")}\n`);
console.log("| Work | Measured | Against | Ratio | Target | Peak memory |\n| --- | --: | --: | --: | --: | --: |");
try {
  for (const name of named.length > 0 ? named : Object.keys(SECTIONS)) await SECTIONS[name]();
} finally {
  if (!process.env.BENCH_HOME) fs.rmSync(home, { recursive: true });
}
