name: mnm-gate setup
description: Puts the mnm-gate command on the PATH of the job's later steps. It needs bash, and Node 20 or later.

runs:
  using: composite
  steps:
    - shell: bash
      # The folder holds only the Action's own command.
      run: | # zizmor: ignore[github-env]
        bin="$RUNNER_TEMP/mnm-gate-bin"
        mkdir -p "$bin"
        printf '#!/usr/bin/env bash\nexec node %q "$@"\n' "$GITHUB_ACTION_PATH/../dist/cli.js" > "$bin/mnm-gate"
        chmod +x "$bin/mnm-gate"
        echo "$bin" >> "$GITHUB_PATH"
