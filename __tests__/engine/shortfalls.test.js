// Why an acceptance did not let a change through.
import fs from "node:fs";
import { CI, POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { importCommits, times } from "../support/history.js";
import { accepting, approved, judge } from "../support/judge.js";
import { onPosix } from "../support/run.js";

const REVIEWS = { [POLICY]: "review-accepts: true\n" };
const TWO_CRITERIA = contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } });
const notesOf = async (repo, options) =>
  (await judge(repo, options)).notes.map((note) => note.replace(/\b[0-9a-f]{7,40}\b/g, "SHA"));

test("names that fit no error, and errors that have changed, are told in one note", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, ...STRAY, [CI]: "a\n" });
  const seen = accepting({ commit: repo.oid(), paths: ["ops/", "web/", CI] });
  expect(await notesOf(repo.commit({ [CI]: "b\n" }), seen)).toEqual([
    `The acceptance by lead at SHA names paths that had no error: web/; and does not cover what has changed since: protected-path ${CI}.`,
  ]);
});

test("a review accepts the stray, and says that the criterion takes a comment", async () => {
  const repo = projectWith({ ...TWO_CRITERIA, ...REVIEWS }).commit({ ...WORK, ...STRAY, [CI]: "a\n" });
  const { acceptances, findings } = await judge(repo, approved());
  expect(acceptances).toEqual([{ login: "lead", commit: repo.oid(), by: "review", paths: [], reason: "" }]);
  const offering = findings.filter(({ fix }) => fix.includes("through. So does an approving review. To mend"));
  expect(offering.map(({ rule }) => rule)).toEqual(["protected-path"]);
  expect(await notesOf(repo, approved())).toEqual([
    "The approval by lead at SHA cannot accept errors that need the comment /mnm accept: criterion-untouched A2.",
  ]);
});

test("no review is offered where the policy takes none, and nothing for a warning", async () => {
  const { findings } = await judge(projectWith(contract()).commit({ ...WORK, "src/mail.ts": "new\n", [CI]: "a\n" }));
  expect(
    findings.map(({ rule, command, fix }) => [rule, command?.slice(0, 11), fix.includes("approving review")]),
  ).toEqual([
    ["protected-path", "/mnm accept", false],
    ["change-untraced", undefined, false],
  ]);
});

test("a criterion is named by its id, and one that did all it meant to gets no note", async () => {
  const repo = projectWith(TWO_CRITERIA).commit({ ...WORK, ...STRAY }, "Mnm-Role: jester");
  const { findings, acceptances, notes } = await judge(repo, accepting({ commit: "pr", paths: ["A2"] }));
  expect(findings.filter(({ acceptedBy }) => acceptedBy).map(({ criterion }) => criterion)).toEqual(["A2"]);
  expect([acceptances[0].reason, notes]).toEqual(["", []]);
});

test("an error with no path is labelled by its rule, and lapses when a file is dropped", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, "src/a.ts": "" }, "Mnm-Role: jester");
  const seen = accepting({ commit: repo.oid() });
  expect(await notesOf(repo.commit({ "src/a.ts": null }), seen)).toEqual([
    "The acceptance by lead at SHA does not cover what has changed since: role-unknown.",
  ]);
});

test("a warning is nothing to accept", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, "src/mail.ts": "new\n" });
  const seen = accepting({ commit: repo.oid() });
  expect(await notesOf(repo.commit(STRAY), seen)).toEqual([
    "The acceptance by lead at SHA accepts nothing: the change had no error at that commit.",
  ]);
});

test("the newest comes first, and once all is accepted no other is heard of", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, ...STRAY });
  const three = accepting({ commit: "pr", login: "early" }, { commit: "pr" }, { commit: "gone" });
  expect(await judge(repo, three)).toMatchObject({ verdict: "waived", acceptances: [{ login: "lead" }], notes: [] });
});

test("an accepted stray may be deleted later", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, ...STRAY });
  const seen = accepting({ commit: repo.oid() });
  expect((await judge(repo.commit({ "ops/deploy.sh": null }), seen)).verdict).toBe("waived");
});

onPosix("an accepted file may not become a link, though an accepted link may change", async () => {
  const linkTo = (repo, target) => {
    fs.symlinkSync(target, repo.write({ "ops/deploy.sh": null }).path("ops/deploy.sh"));
    return repo.commit().oid();
  };
  const repo = projectWith(contract()).commit({ ...WORK, ...STRAY });
  const [asFile, asLink] = [repo.oid(), linkTo(repo, "a")];
  linkTo(repo, "b");
  expect((await judge(repo, accepting({ commit: asFile }))).verdict).toBe("fail");
  expect((await judge(repo, accepting({ commit: asLink }))).verdict).toBe("waived");
});

test("only twenty commits beside the head are judged for acceptances", async () => {
  const repo = projectWith(contract()).commit(WORK);
  const later = times(22, (n) => ({ branch: "long", from: n ? undefined : "pr", files: n < 21 ? {} : STRAY }));
  importCommits(repo.folder, later);
  const all = accepting(...times(21, (n) => ({ commit: `long~${21 - n}`, login: `lead${n}` })));
  const unread = (await notesOf(repo, { head: "long", ...all })).filter((note) => !note.includes("accepts nothing"));
  expect(unread).toEqual(["The acceptance by lead0 does not count: only those of the last 20 commits are read."]);
});
