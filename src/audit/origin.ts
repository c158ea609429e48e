import path from "node:path";
import type { Repository } from "../git/repository.ts";
import type { AuditPart } from "./model.ts";

type Origin = NonNullable<AuditPart["repository"]>;

/** A URL or scp's form. What stands before the host may be a token, and is left out. */
const REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]*@)?([\w.-]{2,})(:\d+(?=\/))?[:/]([^@]+?)(?:\.git)?\/?$/;

/** A clone's name, with its web address if the forge uses GitHub's URL scheme for commits and files. */
export async function originOf({ git, places }: Repository): Promise<Origin> {
  const url = (await git.attempt(["config", "--get", "remote.origin.url"])).stdout.trim();
  return readRemote(url) ?? { name: path.basename(places.workTree ?? places.gitDir), url: null };
}

/** Undefined for a path on this machine. */
export function readRemote(url: string): Origin | undefined {
  const [, scheme = "", host, port = "", name] = (url.includes(":") && REMOTE.exec(url)) || [];
  if (host === undefined || name === undefined || scheme === "file") return undefined;
  const site = scheme.startsWith("http") ? `${scheme}://${host}${port}` : `https://${host}`;
  const isKnown = /\b(github|gitlab|ghe)\./.test(host) || site === process.env.GITHUB_SERVER_URL;
  return { name, url: isKnown ? `${site}/${name}` : null };
}
