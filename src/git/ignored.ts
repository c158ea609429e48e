import os from "node:os";
import path from "node:path";
import type { Git } from "./git.ts";

export async function isIgnored(git: Git, file: string): Promise<boolean> {
  // check-ignore refuses literal pathspecs. The leading "./" keeps a name from being read as pathspec magic.
  const plain = git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
  return (await plain.attempt(["check-ignore", "--quiet", "--", `./${file}`])).status === 0;
}

/** The file in which the user lists what git ignores in every repository. It need not exist. */
export async function findOwnIgnores(git: Git): Promise<string> {
  const usual = path.join(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config"), "git/ignore");
  const { stdout } = await git.attempt(["config", "--path", "--get", "core.excludesFile"]);
  return path.resolve(git.folder, stdout.trim() || usual);
}
