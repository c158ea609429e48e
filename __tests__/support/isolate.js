// No test may reach GitHub, or depend on the git settings and CI variables of the machine that runs it.
import os from "node:os";

for (const name of Object.keys(process.env)) {
  if (
    /^(GIT_|GITHUB_|GH_|RUNNER_|INPUT_|(HTTPS?|NO|ALL)_PROXY$|(FORCE|NO)_COLOR$|CI$|NODE_EXTRA_CA_CERTS$)/i.test(name)
  ) {
    delete process.env[name];
  }
}

Object.assign(process.env, {
  GITHUB_API_URL: "http://127.0.0.1:9",
  GITHUB_SERVER_URL: "http://127.0.0.1:9",
  GIT_CONFIG_GLOBAL: process.platform === "win32" ? "NUL" : os.devNull,
  // Node keeps it in the temporary folder, which some tests expect to find empty.
  NODE_DISABLE_COMPILE_CACHE: "1",
  // Two audits must agree even across midnight.
  SOURCE_DATE_EPOCH: String(Date.UTC(2031, 0, 1) / 1000),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Dev",
  GIT_AUTHOR_EMAIL: "dev@example.com",
  GIT_COMMITTER_NAME: "Dev",
  GIT_COMMITTER_EMAIL: "dev@example.com",
});
