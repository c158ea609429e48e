import { setTimeout as sleep } from "node:timers/promises";
import { Refusal, refusal } from "../model/refusal.ts";
import { shortened } from "../model/text.ts";
import type { Git, GitSettings } from "./git.ts";

const ATTEMPTS = 3;
/** A fetch that keeps moving may take this many times as long as one that stalls. */
const WHOLE_FETCH_FACTOR = 30;
const DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
const ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
const QUIET_FETCH = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];

export interface Remote {
  url: string;
  token?: string;
  /** How long a request may stall. */
  timeoutMs: number;
}

/** The remote lacks a ref or a commit that was asked for. */
export class AbsentFromRemote extends Refusal {}

/** The token is passed through the environment, so that it appears in no argument, URL or file. */
export function accessTo({ url, token, timeoutMs }: Remote): GitSettings {
  const header = `http.${url}.extraHeader`;
  // An empty value clears the list, so that a header which a checkout left behind is not sent as well.
  const credentials = [
    [header, ""],
    [header, `Authorization: Basic ${basicCredentials(token)}`],
    ["credential.helper", ""],
  ];
  const settings = [
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(Math.ceil(timeoutMs / 1000))],
    ...(token === undefined ? [] : credentials),
  ];
  const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env: Record<string, string> = {
    GIT_CONFIG_COUNT: String(inherited + settings.length),
    GIT_TRACE_REDACT: "1",
    GIT_ASKPASS: "",
  };
  settings.forEach(([key = "", value = ""], index) => {
    env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
    env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
  });
  return { env };
}

/**
 * Fetches refspecs or object ids, and retries after an error that may be temporary. The last of `args` is the remote.
 */
export async function fetchFrom(git: Git, remote: Remote, args: string[], wanted: readonly string[]): Promise<void> {
  const options = { input: `${wanted.join("\n")}\n`, timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR };
  for (let attempt = 1; ; attempt++) {
    const { status, stderr } = await git.attempt(["fetch", ...QUIET_FETCH, "--stdin", ...args], options);
    if (status === 0) return;
    const message = `Fetching from ${remote.url} failed: ${shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
    if (ABSENT.test(stderr)) {
      const fix = "The branch or commit is gone. Run the check on the newest commit.";
      throw new AbsentFromRemote("evidence-incomplete", message, fix);
    }
    if (DENIED.test(stderr)) {
      const fix = "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.";
      throw refusal(message, fix);
    }
    if (attempt === ATTEMPTS)
      throw refusal(message, "Run it again, or check the repository out first with fetch-depth: 0.");
    await sleep(attempt * 1000);
  }
}

/** Hides the token, since a server may quote the request in its error message. */
export function redacted(text: string, token?: string): string {
  return token === undefined ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}

function basicCredentials(token = ""): string {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}
