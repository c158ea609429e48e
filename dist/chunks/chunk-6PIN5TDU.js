import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connect,
  getPullRequest,
  hostOf,
  judgePullRequest
} from "./chunk-7SKT4AYF.js";
import {
  relocationFrom
} from "./chunk-QTYCWY7R.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";

// src/cli/check-pull-request.ts
async function checkPullRequest(name, options, env) {
  const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
  if (!slug)
    throw new Refusal("evidence-incomplete", `"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER.");
  const host = hostFromEnvironment(env, slug);
  const api = await connect(host);
  const session = { remote: host, api, task: options.task, relocation: relocationFrom(options) };
  return judgePullRequest(session, await getPullRequest(api, Number(number)));
}
function hostFromEnvironment(env, slug) {
  return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}

export {
  checkPullRequest,
  hostFromEnvironment
};
