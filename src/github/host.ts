import type { Report } from "../engine/report.ts";
import type { Remote } from "../git/remote.ts";
import { sha256 } from "../model/hashes.ts";
import { refusal } from "../model/refusal.ts";
import { percentEncoded } from "../report/escape.ts";
import type { Links } from "../report/markdown/pieces.ts";

const PUBLIC_SERVER = "https://github.com";
/** GitHub's own cloud has its API on a host of its own. Enterprise Server has it below a path. */
const CLOUD = /^https:\/\/(github|[\w-]+\.ghe)\.com$/i;
const DEFAULT_TIMEOUT_SECONDS = 15;

/** One repository on GitHub or GitHub Enterprise, and how to reach it. */
export interface Host extends Remote {
  apiUrl: string;
  /** The repository's page. */
  webUrl: string;
  owner: string;
  repo: string;
}

export function hostOf(env: NodeJS.ProcessEnv, slug: string, token?: string): Host {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
  if (!owner || !repo) throw refusal(`"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
  if (token !== undefined && /[^!-~]/.test(token))
    throw refusal("The token holds a space or a line break.", "Copy it again.");
  const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || undefined);
  // Where only one address is given the other follows from it, so that an enterprise's token never goes to github.com.
  const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
  const apiUrl = api ?? (CLOUD.test(serverUrl) ? serverUrl.replace("://", "://api.") : `${serverUrl}/api/v3`);
  const webUrl = `${serverUrl}/${owner}/${repo}`;
  const seconds = Number(env.MNM_GATE_TIMEOUT);
  const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1000);
  return { apiUrl, webUrl, url: `${webUrl}.git`, owner, repo, token, timeoutMs };
}

/** A file's diff is on the pull request's page, where a reviewer can comment, or else in a comparison. */
export function linksFor(host: Host, { base, mergeBase, head, files }: Report, pullNumber?: number): Links {
  if (head === null) return {};
  const page = pullNumber === undefined ? `compare/${base ?? ""}...${head}` : `pull/${pullNumber}/files`;
  const deleted = new Set(files.filter(({ status }) => status === "deleted").map(({ path }) => path));
  const fileUrl: Links["fileUrl"] = (path, line, isRemoved) =>
    fileUrlAt(host, isRemoved || deleted.has(path) ? (mergeBase ?? head) : head)(path, line);
  return { fileUrl, diffUrl: (path) => `${host.webUrl}/${page}#diff-${sha256(path)}` };
}

export function fileUrlAt({ webUrl }: Pick<Host, "webUrl">, commit: string): (path: string, line?: number) => string {
  return (path, line) => {
    // A rendered Markdown page has no line anchors.
    const anchor = line === undefined ? "" : `${path.endsWith(".md") ? "?plain=1" : ""}#L${line}`;
    return `${webUrl}/blob/${commit}/${percentEncoded(path, /[^\w.~/-]+/g)}${anchor}`;
  };
}
