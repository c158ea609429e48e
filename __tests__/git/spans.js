// Ways to read main..pr of a test repository.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Repository, withRepository } from "../../src/git/repository.ts";
import { readSpan } from "../../src/git/span.ts";
import { ThinClone } from "../../src/git/thin-clone.ts";
import { TestRepo, temporaryFolder } from "../support/repo.js";

/** A file long enough to be known after a rename, with some lines replaced: text({ 3: "new" }). */
export function text(edits = {}, name = "line") {
  return Array.from({ length: 12 }, (_, index) => `${edits[index + 1] ?? `${name} ${index + 1} of the file`}\n`).join(
    "",
  );
}

/** main holds the files, and pr is checked out. */
export function startingWith(files) {
  return TestRepo.builtOnce(JSON.stringify([process.env.GIT_DEFAULT_HASH, files]), () => {
    const repo = new TestRepo().commit({ "README.md": "# Start\n", ...files });
    repo.git("config", "uploadpack.allowFilter", "true");
    repo.git("config", "uploadpack.allowAnySHA1InWant", "true");
    return repo.branch("pr");
  });
}

/** The span in plain words: `net` gives each path's new content, or null. */
async function describeSpan(repo, span) {
  const contentOf = async ({ newMode, newOid }) => {
    if (newMode === "000000") return null;
    if (newMode === "160000") return `submodule ${newOid}`;
    return `${newMode === "100644" ? "" : `${newMode} `}${await repo.readBlob(newOid)}`;
  };
  const net = await Promise.all(span.net.map(async (change) => [change.path, await contentOf(change)]));
  const writes = span.commits.map((commit) => commit.writes.map((write) => write.path));
  return { ...span, net: Object.fromEntries(net), writes };
}

export function spanIn({ folder }, use = describeSpan, settings = undefined) {
  return withRepository(Repository.open(folder, settings), async (repo) =>
    use(repo, await readSpan(repo, await repo.findCommit("main"), await repo.findCommit("pr"))),
  );
}

export async function thinSpanOf({ folder }, use = describeSpan) {
  const clone = await ThinClone.create({ url: pathToFileURL(folder).href, timeoutMs: 30_000 });
  return withRepository(Promise.resolve(clone.repo), async (repo) =>
    use(repo, await readSpan(repo, ...(await clone.fetchTips(["refs/heads/main", "refs/heads/pr"])))),
  );
}

/** The git commands that run meanwhile, those that git itself starts included. */
export async function commandsOf(work) {
  const trace = path.join(temporaryFolder(), "trace");
  process.env.GIT_TRACE = trace;
  try {
    await work();
  } finally {
    delete process.env.GIT_TRACE;
  }
  return [...fs.readFileSync(trace, "utf8").matchAll(/built-in: git (\S+)/g)].map(([, name]) => name).sort();
}
