#!/usr/bin/env bash
# Installs HEAD from a tarball and from a git URL, globally and through npx, and runs every command outside the checkout.
# Then uses the tarball as a library, from TypeScript.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

export GITHUB_API_URL=http://127.0.0.1:9 GITHUB_SERVER_URL=http://127.0.0.1:9
export GIT_AUTHOR_NAME=Dev GIT_AUTHOR_EMAIL=dev@example.com GIT_COMMITTER_NAME=Dev GIT_COMMITTER_EMAIL=dev@example.com
export npm_config_loglevel=error npm_config_audit=false npm_config_fund=false

expect() {
  local output
  output=$("${gate[@]}" "${@:2}" 2>&1) || true
  grep -q -- "$1" <<<"$output" || { printf 'mnm-gate %s did not print "%s":\n%s\n' "${*:2}" "$1" "$output"; exit 1; }
}

run_every_command() {
  cd "$(mktemp -d "$scratch/project.XXXXXX")"
  git init --quiet --initial-branch=main
  expect "exit 4" demo
  # This finding needs a grammar, so it shows that the grammars were installed.
  expect "test-weakened" demo
  expect "created" init --claude
  git add --all && git commit --quiet --message "Set up" && git switch --quiet --create due
  expect "Wrote" new due
  sed -e 's/<path>/src\//' -e 's/<[^!][^>]*>/It works./' .plans/drafts/due.md >draft.md && mv draft.md .plans/drafts/due.md
  expect "Froze" freeze
  expect "Termination condition" brief
  expect "Saved" plan accept <<<'{"files_to_touch":["src/a"],"write_scope_allowlist":["src/"],"acceptance_slice_map":{"A1":["src/a"]}}'
  expect "Anchored" anchor AGENTS.md
  git add --all && git commit --quiet --message "Plan"
  expect "phase is ok" run --role executor --commit -- sh -c "mkdir src && echo done > src/a"
  expect "Passed" check
  expect "Passed" pre-push </dev/null
  expect "Digest" show
  expect "may not be written" why ops/a
  expect "out-of-scope" hook <<<'{"tool_name":"Write","tool_input":{"file_path":"ops/a"}}'
  expect "to the task due" doctor
  expect "plans_claim" mcp <<<'{"jsonrpc":"2.0","id":1,"method":"tools/list"}'
  expect "1 passed, 1 skipped" audit --range main..due --out-dir reports
  expect "1 passed, 1 skipped" audit merge reports
  git switch --quiet --create short main
  expect "Committed" start short --criterion "It works." --allow src/ --commit
  expect "Added" amend --allow docs/ --commit
  expect "owes A1" tasks
  expect "Closed" close short --commit
  git switch --quiet due
  expect "pulls/{pull_number} failed" check --pr acme/billing#1
  echo "ok: $1"
}

use_as_library() {
  local project=$PWD
  cd "$(mktemp -d "$scratch/consumer.XXXXXX")"
  echo '{ "type": "module" }' >package.json
  npm install "$1" >/dev/null
  cat >use.ts <<'TS'
import { type Finding, type Report, audit, check, why } from "mnm-gate";

export async function summary(C: string): Promise<string> {
  const report: Report = await check({ C, head: "due", context: { draft: false } });
  const errors: Finding[] = report.findings.filter(({ severity }) => severity === "error");
  const { rule } = await why("ops/a", { C, role: "executor" });
  const { changes } = await audit({ C, range: "main..due" });
  // @ts-expect-error: there is no such option
  const misspelt = await check({ bsae: "main" });
  return [report.verdict, errors.length, rule, changes.length, misspelt.verdict].join(" ");
}
TS
  node "$checkout/node_modules/typescript/bin/tsc" --strict --module nodenext --lib es2022 use.ts
  gate=(node --input-type=module --eval)
  expect "^pass 0 out-of-scope 2 error$" 'console.log(await (await import("./use.js")).summary(process.argv[1]))' "$project"
  for file in package.json schemas/report.schema.json dist/cli.js; do node --eval "require.resolve('mnm-gate/$file')" --input-type=commonjs; done
  echo "ok: as a library from $1"
}

git clone --quiet "$checkout" "$scratch/clone"
(cd "$scratch/clone" && node dist/cli.js demo >/dev/null)
tarball=$scratch/$(cd "$scratch/clone" && npm pack --pack-destination "$scratch")
surplus=$(tar -tzf "$tarball" | grep -Ev '^package/(dist/|schemas/|package.json$|README.md$|LICENSE$)' || true)
[ -z "$surplus" ] || { echo "The package holds more than it needs: $surplus"; exit 1; }
tar -tzf "$tarball" package/dist/LICENSES.txt >/dev/null

cd "$scratch"
for source in "$tarball" "git+file://$scratch/clone"; do
  prefix=$(mktemp -d "$scratch/prefix.XXXXXX")
  npm install --global --allow-git=root --prefix "$prefix" "$source" >/dev/null
  gate=("$prefix/bin/mnm-gate")
  run_every_command "installed globally from $source"
  gate=(npx --yes --allow-git=root --cache "$scratch/cache" --package "$source" mnm-gate)
  run_every_command "through npx from $source"
done
use_as_library "$tarball"
