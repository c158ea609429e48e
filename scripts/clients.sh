#!/usr/bin/env bash
# Drives the real coding agents' clients through the hooks, in a network that has only loopback. Needs Linux and ip.
# They take over a gigabyte. To keep them between runs, set MNM_CLIENTS to a folder outside the temporary one.
set -euo pipefail
cd "$(dirname "$0")/.."

clients=(
  @anthropic-ai/claude-code@2.1.358
  @openai/codex@0.177.3
  @github/copilot@1.0.102
  @google/gemini-cli@0.72.0
  opencode-ai@1.19.5
)

if [ -z "${MNM_CLIENTS:-}" ]; then
  MNM_CLIENTS=$(mktemp -d /var/tmp/mnm-clients.XXXXXX)
  trap 'rm -rf "$MNM_CLIENTS"' EXIT
fi
export MNM_CLIENTS
npm install --prefix "$MNM_CLIENTS" --save-exact --no-audit --no-fund --loglevel error "${clients[@]}"

isolate=(unshare -n)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
"${isolate[@]}" sh -ec 'ip link set lo up; npm test -- --testMatch "**/__tests__/**/*.clients.js" "$@"' sh "$@"
