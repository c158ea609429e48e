// Mutation tests of the engine. With a pattern, tries the last run's survivors on the tests whose names match it.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { mutate } from "./mutants.js";
import { Pool } from "./pool.js";
import { Sieve } from "./sift.js";
import { bundleSuite } from "./suite.js";

const LEAST_SCORE = 90;
const REPORT = "reports/mutation.json";
const SOURCES = /^src\/(engine|rules|tasks)\/.*\.ts$/;
// A test that runs a bundle cannot see a mutant, and the property tests are too slow to repeat.
const TESTS =
  /\/((engine|policy|rules|tasks)\/.*(?<!properties|agreement|imports|commands)|docs\/plans|report\/files)\.test\.js$/;

const filesIn = (folder) => fs.readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const [pattern] = process.argv.slice(2);
const { code, mutants } = await mutate(filesIn("src").filter((file) => SOURCES.test(file)));
const lastRun = fs.existsSync(REPORT) ? JSON.parse(fs.readFileSync(REPORT, "utf8")) : [];
const lastKillers = new Map(lastRun.map(({ key, killedBy }) => [key, killedBy]));
if (pattern) for (const mutant of mutants) mutant.killedBy = lastKillers.get(mutant.key);
const survivors = () => mutants.filter(({ killedBy }) => !killedBy);

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mnm-mutation-"));
const pool = new Pool(path.join(folder, "suite.cjs"), folder);
process.on("SIGINT", () => process.exit(130));
process.on("exit", () => {
  pool.close();
  fs.mkdirSync(path.dirname(REPORT), { recursive: true });
  fs.writeFileSync(REPORT, JSON.stringify(mutants, null, 1));
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

async function unmutated(question) {
  const { failure, ...answer } = await pool.ask(question);
  if (failure) throw new Error(`With no mutant, ${question.name ?? question.file} fails. ${failure}`);
  return { ...question, ...answer };
}

const testFiles = filesIn("__tests__").filter((file) => TESTS.test(file));
await bundleSuite(code, testFiles, pool.bundle);
const listed = (await Promise.all(testFiles.map((file) => unmutated({ file }))))
  .flatMap(({ file, names }) => names.map((name, index) => ({ file, index, name })))
  .filter(({ name }) => new RegExp(pattern).test(name));
const tests = (await Promise.all(listed.map(unmutated))).sort((a, b) => a.ms - b.ms);

async function fails({ file, index, ms, hits }, group) {
  // Only an endless loop reaches a mutant so much more often, or takes so much longer.
  const hitLimit = group.reduce((sum, { id }) => sum + 100 * hits[id], 100);
  return "failure" in (await pool.ask({ file, index, ids: group.map(({ id }) => id), hitLimit }, 3_000 + 10 * ms));
}

// The test that killed a mutant last time is the likeliest to do so again.
await Promise.all(
  survivors().map(async (mutant) => {
    const test = tests.find(({ name, hits }) => name === lastKillers.get(mutant.key) && mutant.id in hits);
    if (test && (await fails(test, [mutant]))) mutant.killedBy = test.name;
  }),
);

// A first run takes two passes. The second deals the survivors anew, and finds those that another mutant hid.
for (const groups of lastRun.length > 0 ? [13] : [7, 13]) {
  const sieve = new Sieve(groups);
  for (const [done, test] of tests.entries()) {
    const reached = survivors().filter(({ id }) => id in test.hits);
    for (const mutant of await sieve.culpritsAmong(reached, (group) => fails(test, group))) mutant.killedBy = test.name;
    if (done % 25 === 0)
      console.error(`${done} of ${tests.length} tests, ${pool.runs} runs, ${survivors().length} left`);
  }
}
pool.close();

const brief = (text) => text.replace(/\s+/g, " ").slice(0, 60);
for (const { file, line, original, replacement } of survivors())
  console.log(`${file}:${line}  ${brief(original)}  ->  ${brief(replacement)}`);
for (const start of ["src/engine/", "src/rules/", "src/tasks/", "src/"]) {
  const [all, left] = [mutants, survivors()].map((some) => some.filter(({ file }) => file.startsWith(start)).length);
  console.log(`${start} ${all - left} of ${all} killed, ${(100 - (100 * left) / all).toFixed(1)}%`);
}
process.exitCode = 100 - (100 * survivors().length) / mutants.length < LEAST_SCORE ? 1 : 0;
