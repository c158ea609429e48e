import { runningWorkflow } from "../../src/action/event.ts";
import { hostOf } from "../../src/github/host.ts";

test.each([
  ["https://github.com", "https://api.github.com"],
  ["https://acme.ghe.com", "https://api.acme.ghe.com"],
  ["https://git.example.com", "https://git.example.com/api/v3"],
])("%s and %s each follow from the other", (server, api) => {
  for (const env of [{ GITHUB_SERVER_URL: server }, { GITHUB_API_URL: api }])
    expect(hostOf(env, "acme/billing")).toMatchObject({ apiUrl: api, webUrl: `${server}/acme/billing` });
});

test.each([
  ["Acme/Billing", true],
  ["acme/.github", false],
])("a workflow of %s is the repository's own: %s", (repository, isOwn) => {
  const path = ".github/workflows/gate.yml";
  const env = { GITHUB_REPOSITORY: "acme/billing", GITHUB_WORKFLOW_REF: `${repository}/${path}@refs/heads/a.yml@b` };
  expect(runningWorkflow(env)).toEqual({ path, isOwn });
});
