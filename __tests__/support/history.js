import { execFileSync } from "node:child_process";

/**
 * Writes many commits at once, with git fast-import. Each is { branch, from, merge, message, files }, where `from`
 * and `merge` are revisions or branches written earlier in the same call. The working tree is not updated.
 */
export function importCommits(folder, commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const parts = [];
  let second = 1_767_225_600;
  for (const { branch, from, merge, message = "Change", files = {} } of commits) {
    parts.push(
      `commit refs/heads/${branch}\ncommitter Dev <dev@example.com> ${(second += 600)} +0000\n${data(message)}`,
    );
    if (from) parts.push(`from ${from}\n`);
    if (merge) parts.push(`merge ${merge}\n`);
    for (const [name, content] of Object.entries(files)) parts.push(`M 100644 inline ${name}\n${data(content)}`);
  }
  execFileSync("git", ["fast-import", "--quiet", "--force"], { cwd: folder, env: process.env, input: parts.join("") });
}

export function times(amount, make) {
  return Array.from({ length: amount }, (_, index) => make(index));
}
