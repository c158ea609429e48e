// What the engine reads and parses to find a change's task. Every call goes through to the real thing.
import { Gate } from "../../src/engine/gate.ts";
import { Git } from "../../src/git/git.ts";
import { Repository, withRepository } from "../../src/git/repository.ts";
import { ContractReader } from "../../src/plans/mnm/reader.ts";
import { PLAN, STRAY, WORK, contract, inFolder, plan, projectWith } from "../support/contract.js";
import { times } from "../support/history.js";
import { judge } from "../support/judge.js";
import { SPECIFY, specKit, ticked } from "../support/plans.js";

/** The first argument of each call of a method while `act` runs. */
async function callsOf({ prototype }, method, act) {
  const [real, calls] = [prototype[method], []];
  prototype[method] = function (...args) {
    calls.push(args[0]);
    return real.apply(this, args);
  };
  await act().finally(() => (prototype[method] = real));
  return calls;
}

/** The change's own log apart. */
const logsOf = async (repo) =>
  (await callsOf(Git, "start", () => judge(repo))).filter(([command]) => command === "log").length - 1;
const blobsOf = (repo) => callsOf(Repository, "readBlob", () => judge(repo));
const dodsOf = async (act, method = "contract") => [
  ...new Set((await callsOf(ContractReader, method, act)).map(({ place }) => place.folder)),
];
const elsewhere = (name) => inFolder(name, { allow: [`${name}/`], map: { A1: [`${name}/a.ts`] } });

describe("while git lists the change", () => {
  const readAhead = (repo) =>
    withRepository(Repository.open(repo.folder), (opened) => new Gate(opened).readAhead(repo.oid("main")));

  test("the only task is parsed, and none of several", async () => {
    expect(await dodsOf(() => readAhead(projectWith(contract())))).toEqual([".mnm"]);
    expect(await dodsOf(() => readAhead(projectWith({ ...inFolder("a"), ...inFolder("b") })))).toEqual([]);
  });
});

test("a file over the limit is not read, and one at the limit is", async () => {
  const ofSize = (bytes) => projectWith({ ...contract(), [PLAN]: plan().padEnd(bytes) }).commit(WORK);
  const over = ofSize(2 ** 21 + 1);
  expect(await blobsOf(over)).not.toContain(over.oid(`main:${PLAN}`));
  expect((await judge(over)).findings).toMatchObject([{ path: PLAN, message: expect.stringContaining("limit") }]);
  expect((await judge(ofSize(2 ** 21))).verdict).toBe("pass");
});

test("of the base's history only the tasks' files are read", async () => {
  const repo = projectWith(contract(), STRAY).commit(WORK);
  expect(await blobsOf(repo)).not.toContain(repo.oid("main~:ops/deploy.sh"));
});

test("more finished tasks of different ages take no more reads of the history", async () => {
  const after = (...names) => {
    const finished = names.flatMap((name) => [elsewhere(name), { [`${name}/a.ts`]: "" }]);
    return logsOf(projectWith(...finished, inFolder("z")).commit(WORK));
  };
  expect(await after("d", "c", "b", "a")).toBe(await after("a"));
});

test("a task whose plan has nothing to do with a landing is not parsed to rule it out", async () => {
  const two = { ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } };
  const repo = projectWith({ ...inFolder("a", two), ...elsewhere("b") }, WORK).commit({ "src/mail.ts": "new\n" });
  expect(await dodsOf(() => judge(repo, { task: "a" }))).toEqual([".mnm/tasks/a"]);
});

test("nor is one that was finished before the landing", async () => {
  const mail = inFolder("b", { map: { A1: ["src/mail.ts"] } });
  const repo = projectWith(inFolder("a"))
    .switch("main")
    .commit(WORK, "Mnm-Task: a")
    .commit(mail)
    .commit({ "src/mail.ts": "new\n" });
  expect(await dodsOf(() => judge(repo.branch("work").commit(STRAY), { head: "work" }))).toEqual([".mnm/tasks/b"]);
});

test("a name is looked for only in the DoDs that mention it", async () => {
  const repo = projectWith({ ...inFolder("x", { task: "r2-remind" }), ...inFolder("y", { task: "r3-ship" }) }).commit(
    WORK,
  );
  expect(await dodsOf(() => judge(repo, { task: "r2-remind" }), "idOf")).toEqual([".mnm/tasks/x"]);
});

describe("under a tool's plan", () => {
  const IGNORES = { ".gitignore": "local/\n" };
  const readsIgnores = async (repo) => (await blobsOf(repo)).includes(repo.oid("pr:.gitignore"));
  const planned = (steps) => projectWith({ ...SPECIFY, ...IGNORES, ...specKit(steps) });

  test("steps whose work is there cost no history and no list of ignored files", async () => {
    const steps = ["Update `src/due.ts` and `src/mail.ts`", "Think it over"];
    const repo = planned(steps).commit({ ...specKit(steps.map((step) => `x ${step}`)), ...WORK });
    expect([await logsOf(repo), await readsIgnores(repo)]).toEqual([0, false]);
  });

  test("a step in doubt costs history only where the base has its plan", async () => {
    const old = planned().commit(ticked()).commit(STRAY);
    expect([await logsOf(old), await readsIgnores(old)]).toEqual([1, true]);
    expect(await logsOf(projectWith(SPECIFY).commit({ ...ticked(), ...STRAY }))).toBe(0);
  });

  test.each([
    ["a guess among three", 3, WORK, 0],
    ["a guess among four", 4, WORK, 1],
    ["a touched plan among four", 4, { ...WORK, ...ticked({ id: "100-plan" }) }, 0],
  ])("%s plans reads the history so many times", async (_, count, change, logs) => {
    const plans = Object.assign({}, ...times(count, (n) => specKit(undefined, { id: `10${n}-plan` })));
    expect(await logsOf(projectWith({ ...SPECIFY, ...plans }).commit(change))).toBe(logs);
  });
});
