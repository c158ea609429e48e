#!/usr/bin/env bash
# Runs the README's workflow under act, in a network that has only loopback. Needs Linux, act, ip and Node 24 on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

isolate=(unshare -n)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
"${isolate[@]}" sh -ec 'ip link set lo up; npm test -- --testMatch "**/__tests__/**/*.act.js"'
