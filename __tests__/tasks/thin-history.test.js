// A thin clone starts with 16 commits, and must fetch more to choose as a full one would.
import { pathToFileURL } from "node:url";
import { Gate } from "../../src/engine/gate.ts";
import { withRepository } from "../../src/git/repository.ts";
import { ThinClone } from "../../src/git/thin-clone.ts";
import { DOD, STRAY, WORK, contract, dod, inFolder, projectWith } from "../support/contract.js";
import { importCommits, times } from "../support/history.js";
import { findingsOf, judge } from "../support/judge.js";
import { GSD_SUMMARY, SPECIFY, gsd, specKit } from "../support/plans.js";

const NEXT = { [DOD]: dod({ task: "ship", tier: "L", scope: ["ops/**"] }) };
const noise = (name) => times(20, (n) => ({ [name]: `${n}\n` }));

function originWith(landed, change, first = contract({ task: "old" })) {
  const origin = projectWith(first);
  origin.git("config", "uploadpack.allowFilter", "true");
  origin.git("config", "uploadpack.allowAnySHA1InWant", "true");
  importCommits(origin.folder, [
    ...landed.map((files, index) => ({ branch: "main", files, from: index === 0 ? origin.oid("main") : undefined })),
    { branch: "pr", from: "refs/heads/main", ...change },
  ]);
  return origin;
}

async function judgeThin(origin) {
  const clone = await ThinClone.create({ url: pathToFileURL(origin.folder).href, timeoutMs: 30_000 });
  return withRepository(Promise.resolve(clone.repo), async (repo) => {
    const [base, head] = await clone.fetchTips(["refs/heads/main", "refs/heads/pr"]);
    const report = await new Gate(repo).judge({ base, head, relocation: {} });
    return { report, isShallow: repo.shallowCommits().size > 0 };
  });
}

test.each([
  ["the task's own plan", noise("a"), ["out-of-scope ops/deploy.sh", "criterion-untouched A1"]],
  ["a finished task's plan", [WORK, ...noise("a"), NEXT, ...noise("b")], []],
])("%s is known, though it lies beyond the first fetch", async (_, landed, errors) => {
  const origin = originWith(landed, { files: STRAY });
  const { report } = await judgeThin(origin);
  expect(findingsOf(report)).toEqual(errors);
  expect(report.notes).toEqual((await judge(origin)).notes);
});

test("so it is when the change names its task, and the history is read only once", async () => {
  const change = { files: STRAY, message: "Ship\n\nMnm-Task: ship" };
  const { report } = await judgeThin(originWith([WORK, ...noise("a"), NEXT, ...noise("b")], change));
  expect(report).toMatchObject({ verdict: "pass", trust: "base" });
});

test("a spent contract fetches no more history", async () => {
  const { report, isShallow } = await judgeThin(originWith([...noise("a"), WORK], { files: STRAY }));
  expect([findingsOf(report), isShallow]).toEqual([["contract-missing"], true]);
});

test("a tool's plan is guessed at beyond the first fetch, with what the base marks as generated", async () => {
  const others = times(3, (n) => specKit(["Update `lib/a.ts`"], { id: `10${n}-other` }));
  const first = { ...SPECIFY, ".gitattributes": "*.sh linguist-generated\n" };
  const origin = originWith(
    [{ "a.md": "" }, specKit(), ...others, ...noise("a")],
    { files: { ...WORK, ...STRAY } },
    first,
  );
  expect((await judgeThin(origin)).report).toMatchObject({ contract: { task: "004-remind" }, findings: [] });
});

test("a ticked step's work is found beyond the first fetch", async () => {
  const { report } = await judgeThin(originWith([WORK, ...noise("a")], { files: GSD_SUMMARY }, gsd()));
  expect(report).toMatchObject({ verdict: "pass", findings: [] });
});

test("a merge is read with all that it brought, though its oldest commit lies beyond the first fetch", async () => {
  const origin = originWith([{ "a.md": "" }], { files: {} }, { ...inFolder("a"), ...inFolder("b") });
  const side = noise("src/due.ts").map((files, n) => ({
    branch: "side",
    files,
    from: n ? undefined : "refs/heads/main",
  }));
  importCommits(origin.folder, [
    { ...side[0], message: "Begin\n\nMnm-Task: a" },
    ...side.slice(1),
    { branch: "main", from: origin.oid("main"), merge: "refs/heads/side", files: side.at(-1).files },
    { branch: "pr", from: "refs/heads/main", files: WORK },
  ]);
  expect((await judgeThin(origin)).report.contract?.task).toBe("b");
});
