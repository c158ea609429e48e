import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  shortened
} from "./chunk-TRMBFLTO.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";

// src/git/remote.ts
import { setTimeout as sleep } from "node:timers/promises";
var ATTEMPTS = 3;
var WHOLE_FETCH_FACTOR = 30;
var DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
var ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
var QUIET_FETCH = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
var AbsentFromRemote = class extends Refusal {
};
function accessTo({ url, token, timeoutMs }) {
  const header = `http.${url}.extraHeader`;
  const credentials = [
    [header, ""],
    [header, `Authorization: Basic ${basicCredentials(token)}`],
    ["credential.helper", ""]
  ];
  const settings = [
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(Math.ceil(timeoutMs / 1e3))],
    ...token === void 0 ? [] : credentials
  ];
  const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    GIT_CONFIG_COUNT: String(inherited + settings.length),
    GIT_TRACE_REDACT: "1",
    GIT_ASKPASS: ""
  };
  settings.forEach(([key = "", value = ""], index) => {
    env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
    env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
  });
  return { env };
}
async function fetchFrom(git, remote, args, wanted) {
  const options = { input: `${wanted.join("\n")}
`, timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR };
  for (let attempt = 1; ; attempt++) {
    const { status, stderr } = await git.attempt(["fetch", ...QUIET_FETCH, "--stdin", ...args], options);
    if (status === 0) return;
    const message = `Fetching from ${remote.url} failed: ${shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
    if (ABSENT.test(stderr)) {
      throw new AbsentFromRemote(
        "evidence-incomplete",
        message,
        "The branch or commit is gone. Run the check on the newest commit."
      );
    }
    if (DENIED.test(stderr)) {
      const fix = "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.";
      throw new Refusal("evidence-incomplete", message, fix);
    }
    if (attempt === ATTEMPTS) {
      throw new Refusal(
        "evidence-incomplete",
        message,
        "Run it again, or check the repository out first with fetch-depth: 0."
      );
    }
    await sleep(attempt * 1e3);
  }
}
function redacted(text, token) {
  return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

// src/github/api-error.ts
var FIXES = {
  denied: "Give a valid token with contents: read and pull-requests: read.",
  "not-found": "Check the name, and that the token may read this repository.",
  "rate-limited": "Run it again once the rate limit has reset.",
  failed: "Run it again."
};
var ApiError = class extends Refusal {
  constructor(fault, message) {
    super("evidence-incomplete", message, FIXES[fault]);
    this.fault = fault;
  }
  fault;
  /** GitHub answers 404 as well as 403 for what a token may not see. */
  get isOutOfReach() {
    return this.fault === "denied" || this.fault === "not-found";
  }
};
async function ifInReach(request) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError && error.isOutOfReach) return void 0;
    throw error;
  }
}

export {
  AbsentFromRemote,
  accessTo,
  fetchFrom,
  redacted,
  ApiError,
  ifInReach
};
