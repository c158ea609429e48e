// What the stand-in answers. Each route has the permission that it needs, and gives undefined for a 404.
const REPO = "/repos/{owner}/{repo}";
const MOST_CHARACTERS = 65_535;
const MOST_RERUNS = 50;
const RERUN_WINDOW_MS = 30 * 24 * 60 * 60 * 1000;

/** What a route gives for a 403. */
export class Forbidden extends Error {}

export const user = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

function limited(text) {
  if (text.length > MOST_CHARACTERS) throw new Error(`a text of ${text.length} characters is over GitHub's limit`);
  return text;
}

function addOutput(run, { annotations, ...output }) {
  Object.assign(run, { title: output.title, summary: limited(output.summary) }).annotations.push(...annotations);
  return { id: run.id };
}

/** GitHub answers 403 for a run that is going or too old, as it does for a token without the permission. */
function objectionToRerun({ runs }, runId) {
  const { status, created_at, run_attempt } = runs.find(({ id }) => id === runId);
  if (status !== "completed") return new Forbidden("This workflow is already running");
  const isSpent = Date.now() - Date.parse(created_at) > RERUN_WINDOW_MS || run_attempt > MOST_RERUNS;
  return isSpent ? new Forbidden("Unable to retry this workflow run") : undefined;
}

export const ROUTES = {
  "GET /user": [null, ({ tokenLogin }) => ({ login: tokenLogin })],
  [`GET ${REPO}`]: [null, () => ({ default_branch: "main" })],
  [`GET ${REPO}/branches/{branch}`]: [
    "contents: read",
    (hub, { branch }) => {
      const sha = hub.origin.git("for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);
      return sha === "" ? undefined : { name: branch, commit: { sha }, protected: branch in hub.rules };
    },
  ],
  [`GET ${REPO}/rules/branches/{branch}`]: [
    null,
    ({ rules }, { branch }) => (rules[branch] ?? []).map((type) => ({ type })),
  ],
  [`GET ${REPO}/activity`]: [
    "contents: read",
    ({ pushes }, { ref }) => pushes.filter((push) => push.ref === ref).reverse(),
  ],
  [`GET ${REPO}/collaborators/{username}/permission`]: [
    null,
    ({ access, tokenLogin }, { username }) =>
      access[tokenLogin] === "read"
        ? new Forbidden("Must have push access to view collaborator permission.")
        : access[username] && { permission: access[username] },
  ],
  [`GET ${REPO}/pulls`]: [
    "pull-requests: read",
    ({ pulls }, { state, sort, head }) =>
      pulls
        .filter((pull) => pull.state === state)
        .filter((pull) => !head || head === `${pull.head.repo.full_name.split("/")[0]}:${pull.head.ref}`)
        .sort((a, b) => (sort === "updated" ? b.updated_at.localeCompare(a.updated_at) : b.number - a.number)),
  ],
  [`GET ${REPO}/pulls/{pull_number}`]: ["pull-requests: read", (hub, { pull_number }) => hub.pulls[pull_number - 1]],
  [`GET ${REPO}/pulls/{pull_number}/reviews`]: [
    "pull-requests: read",
    (hub, { pull_number }) => hub.reviewsOn(pull_number),
  ],
  [`GET ${REPO}/issues/{issue_number}/comments`]: [
    "pull-requests: read",
    (hub, { issue_number }) => hub.commentsOn(issue_number),
  ],
  [`GET ${REPO}/issues/{issue_number}/events`]: [
    "pull-requests: read",
    ({ events }, { issue_number }) => events.filter(({ number }) => number === issue_number).map(({ item }) => item),
  ],
  [`POST ${REPO}/issues/{issue_number}/comments`]: [
    "pull-requests: write",
    (hub, { issue_number }, { body }) => hub.comment(hub.tokenLogin, limited(body), { number: issue_number }),
  ],
  [`PATCH ${REPO}/issues/comments/{comment_id}`]: [
    "pull-requests: write",
    ({ comments }, { comment_id }, { body }) =>
      Object.assign(comments.find(({ item }) => item.id === comment_id).item, { body: limited(body) }),
  ],
  [`DELETE ${REPO}/issues/comments/{comment_id}`]: [
    "pull-requests: write",
    (hub, { comment_id }) => (hub.comments = hub.comments.filter(({ item }) => item.id !== comment_id)),
  ],
  [`POST ${REPO}/issues/comments/{comment_id}/reactions`]: [
    "pull-requests: write",
    ({ reactions }, { comment_id }, { content }) => reactions.push([comment_id, content]) && { content },
  ],
  [`POST ${REPO}/check-runs`]: [
    "checks: write",
    ({ checkRuns }, _, { output, ...run }) => {
      checkRuns.push({ ...run, id: checkRuns.length + 1, annotations: [] });
      return addOutput(checkRuns.at(-1), output);
    },
  ],
  [`PATCH ${REPO}/check-runs/{check_run_id}`]: [
    "checks: write",
    ({ checkRuns }, { check_run_id }, { output }) => addOutput(checkRuns[check_run_id - 1], output),
  ],
  [`GET ${REPO}/actions/runs`]: [
    "actions: read",
    ({ runs }, { head_sha }) => ({ workflow_runs: runs.filter((run) => run.head_sha === head_sha) }),
  ],
  [`GET ${REPO}/actions/runs/{run_id}/jobs`]: [
    "actions: read",
    ({ jobs }, { run_id }) => ({ jobs: jobs.filter((job) => job.run_id === run_id) }),
  ],
  [`POST ${REPO}/actions/jobs/{job_id}/rerun`]: [
    "actions: write",
    (hub, { job_id }) =>
      objectionToRerun(hub, hub.jobs.find(({ id }) => id === job_id).run_id) ?? (hub.jobReruns.push(job_id) && {}),
  ],
  [`POST ${REPO}/actions/runs/{run_id}/rerun`]: [
    "actions: write",
    (hub, { run_id }) => objectionToRerun(hub, run_id) ?? (hub.reruns.push(run_id) && {}),
  ],
};

/** The route for a request, with the parameters in its path and query. */
export function findRoute(method, { pathname, searchParams }) {
  for (const route of Object.keys(ROUTES)) {
    const match = new RegExp(`^${route.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(`${method} ${pathname}`);
    if (!match) continue;
    const inPath = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { route, parameters: Object.fromEntries([...inPath, ...searchParams]) };
  }
  throw new Error(`the stand-in has no route for ${method} ${pathname}`);
}
