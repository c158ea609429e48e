import { trailersIn } from "./raw-output.ts";
import type { Repository } from "./repository.ts";

const FIELDS = ["%H", "%P", "%ct", "%at", "%an", "%s", "%b", "%B"];
/** Of the year 9999: a commit may claim any date, and Date cannot hold them all. */
const LAST_SECOND = 253_402_300_799;

export interface CommitInfo {
  oid: string;
  parents: string[];
  /** When it was committed, as an ISO date. */
  date: string;
  authoredAt: string;
  author: string;
  subject: string;
  body: string;
  trailers: string;
}

/** The commits of a `git rev-list` selection, newest first. */
export async function describeCommits(repo: Repository, selection: readonly string[]): Promise<CommitInfo[]> {
  const format = `--format=${FIELDS.map((field) => `${field}%x00`).join("")}`;
  const output = await repo.git.output([
    "rev-list",
    "--no-commit-header",
    "--encoding=UTF-8",
    format,
    ...selection,
    "--",
  ]);
  return parse(output.split("\0"));
}

function parse(fields: readonly string[]): CommitInfo[] {
  const commits: CommitInfo[] = [];
  for (let start = 0; start + FIELDS.length < fields.length; start += FIELDS.length) {
    const [oid = "", parents = "", seconds, authoredAt = "", author = "", subject = "", body = "", message = ""] =
      fields.slice(start, start + FIELDS.length);
    const date = new Date(Math.min(Number(seconds), LAST_SECOND) * 1000).toISOString().replace(".000", "");
    commits.push({
      oid: oid.trim(),
      parents: parents.split(" ").filter(Boolean),
      date,
      authoredAt,
      author,
      subject,
      body,
      trailers: trailersIn(message),
    });
  }
  return commits;
}
