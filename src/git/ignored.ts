import type { Git } from "./git.ts";

export async function isIgnored(git: Git, file: string): Promise<boolean> {
  // check-ignore refuses literal pathspecs. The leading "./" keeps a name from being read as pathspec magic.
  const plain = git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
  return (await plain.attempt(["check-ignore", "--quiet", "--", `./${file}`])).status === 0;
}
