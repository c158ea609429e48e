import { STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { fetchOn, hubWithPull } from "../support/github/index.js";

const judged = async (hub) => (await fetchOn(hub, { inputs: { "check-run": false } })).report;

test("among a thousand open pull requests, two requests find a blocked one with the same head", async () => {
  const origin = projectWith().commit(STRAY);
  origin.git("branch", "lower");
  const hub = await hubWithPull(origin.commit(contract()).commit(WORK), { base: "lower" });
  const twin = hub.open();
  const other = { ...twin, head: { ...twin.head, sha: origin.oid("main") }, updated_at: hub.now() };
  while (hub.pulls.length < 1_000) hub.pulls.push({ ...other, number: hub.pulls.length + 1 });
  expect((await judged(hub)).notes[0]).toContain("pull request 2, into main");
  expect(hub.count(/^GET \/pulls\?|graphql/)).toBe(2);
});

test("a command that was hidden still counts, and a stranger's costs no query", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit({ ...WORK, ...STRAY }));
  for (const login of ["visitor", "lead"]) hub.hide(hub.accept(login));
  expect([(await judged(hub)).acceptances.map(({ login }) => login), hub.count(/graphql/)]).toEqual([["lead"], 1]);
});
