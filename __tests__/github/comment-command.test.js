import { corrected, readCommand } from "../../src/github/comment-command.ts";

const SHA = "0123456789abcdef".repeat(3).slice(0, 40);
const URL = `https://github.com/acme/billing/pull/1/commits/${SHA}`;

test.each([
  `/mnm accept ${SHA}`,
  `\r\n  /MNM  Accept\u00a0${SHA.toUpperCase()}  \r\n`,
  `/mnm accept \`${SHA}\`.`,
  `\`/mnm accept ${SHA}\``,
  `\`\`\`/mnm accept ${SHA}\`\`\``,
  `\`\`\`text\r\n/mnm accept ${SHA}\r\n\`\`\``,
  `/mnm accept ${URL}`,
  `/mnm accept [0123456](${URL}#diff-1)`,
  `/mnm accept ${SHA}\rOn Monday, CI wrote:\n> src/a.ts`,
])("%j accepts everything", (body) => {
  expect(readCommand(body)).toEqual({ verb: "accept", commit: SHA, paths: [], reason: "" });
});

test.each([
  ["a.ts ./__tests__/*.js", ["a.ts", "__tests__/*.js"], ""],
  ["a.ts, b.ts,c.ts,", ["a.ts", "b.ts", "c.ts"], ""],
  ["`a b.ts`, `c.ts`", ["a b.ts", "c.ts"], ""],
  [`"a, \\"b\\".ts" 'c d' “e f” it's.md`, ['a, "b".ts', "c d", "e f", "it's.md"], ""],
  [`"--" a--b -- it's "fine" -- really`, ["--", "a--b"], `it's "fine" -- really`],
  ["— agreed", [], "agreed"],
  ["--path a.ts", ["--path", "a.ts"], ""],
])("%j gives its paths and reason, and so does the corrected line", (typed, paths, reason) => {
  const command = readCommand(`/mnm accept ${SHA} ${typed}`);
  expect(command).toEqual({ verb: "accept", commit: SHA, paths, reason });
  expect(readCommand(corrected(command, SHA))).toEqual(command);
});

test.each([
  [" the site is down\nSent from my phone", "the site is down"],
  [" -- the site is down", "the site is down"],
  ["\r\n\r\nthe site is down", "the site is down"],
  ["\n\nOn Monday, CI wrote:\n> Failed", ""],
])("a waiver that goes on %j has the reason %j", (rest, reason) => {
  expect(readCommand(`/mnm waive ${SHA}${rest}`)).toEqual({ verb: "waive", commit: SHA, paths: [], reason });
});

test.each([
  [`/mnm acept ${SHA} a.ts`, "is not a command", `/mnm accept ${SHA} a.ts`],
  [`/mnm-gate accept ${SHA}`, "is not a command", `/mnm accept ${SHA}`],
  ["/mnm", "is not a command", undefined],
  ["/mnm accept", "full SHA", `/mnm accept ${SHA}`],
  ["/mnm accept a.ts -- agreed", "full SHA", `/mnm accept ${SHA} a.ts -- agreed`],
  ["/mnm waive 0123456 hotfix", "full SHA", `/mnm waive ${SHA} hotfix`],
  ["/mnm accept 7654321", "full SHA", undefined],
  [`/mnm accept ${SHA} "a b.ts`, "not closed", `/mnm accept ${SHA} PATH`],
  [`/mnm accept ${SHA} ""`, "empty", `/mnm accept ${SHA} PATH`],
  [`Fine.\n/mnm accept ${SHA}`, "first line", `/mnm accept ${SHA}`],
])("%j is a mistake", (body, mistake, line) => {
  const command = readCommand(body);
  expect([command.mistake, corrected(command, SHA)]).toEqual([expect.stringContaining(mistake), line]);
});

test.each([
  null,
  "Looks good.",
  `> /mnm accept ${SHA}`,
  `Try /mnm accept ${SHA}`,
  `Try this:\n\`\`\`\n/mnm accept ${SHA}\n\`\`\``,
  "/mnm/plan.json is stale",
])("%j is no command", (body) => {
  expect(readCommand(body)).toBeUndefined();
});
