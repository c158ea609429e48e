import { runAction } from "../action.js";
import { callAction } from "../in-process.js";
import { Hub } from "./hub.js";
import { TOKEN } from "./server.js";

export { READ_ONLY } from "./hub.js";
export { BASIC_TOKEN, FAULTS, TOKEN } from "./server.js";

const hubs = [];
afterAll(() => {
  for (const hub of hubs) hub.stop();
  expect(hubs.flatMap(({ objections }) => objections)).toEqual([]);
});

/** A stand-in that serves `origin` until the test file ends. */
export async function startHub(origin) {
  const hub = await Hub.start(origin);
  hubs.push(hub);
  return hub;
}

/** The same, with the branch pr open as pull request 1. */
export async function hubWithPull(origin, pull) {
  const hub = await startHub(origin);
  hub.open(pull);
  return hub;
}

/** The payload of a pull request's event, as of now. */
export function eventOf(pull) {
  return JSON.parse(JSON.stringify({ pull_request: pull }));
}

/** The options of `runOn` for a comment's event on pull request 1. */
export function commented(comment, rest) {
  const payload = { action: "created", issue: { number: 1, pull_request: {} }, comment, ...rest };
  return { event: "issue_comment", payload, inputs: { "check-run": false } };
}

/** Runs the Action with a token and an empty workspace, by default for pull request 1. */
export function runOn(hub, { payload = eventOf(hub.pulls[0]), inputs, env, ...rest } = {}) {
  return runAction({
    payload: { repository: { default_branch: "main" }, ...payload },
    inputs: { token: TOKEN, ...inputs },
    env: { ...hub.env, ...env },
    ...rest,
  });
}

/** The same from the source and in this process, at half the cost. Only one call may run at a time. */
export function fetchOn(hub, options) {
  return runOn(hub, { start: callAction, ...options });
}

/** As `fetchOn`, but in a full checkout. It is for what the Action makes of GitHub's answers, and costs least. */
export function judgeOn(hub, options) {
  return fetchOn(hub, { workspace: hub.origin.folder, ...options });
}
