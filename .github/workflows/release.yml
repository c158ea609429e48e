name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: npm run bundle -- --check
      - run: npm test
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"

  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # move the tag
    steps:
      - name: Point the major tag at this release, unless it is a backport
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          released=$(gh api --paginate "repos/$GITHUB_REPOSITORY/releases" --jq '.[] | select(.draft or .prerelease | not) | .tag_name')
          highest=$(printf '%s\n' "$released" "$GITHUB_REF_NAME" | grep "^${major}[.]" | sort -V | tail -n 1)
          if [ "$highest" != "$GITHUB_REF_NAME" ]; then
            echo "$major stays at $highest."
          elif gh api --silent "repos/$GITHUB_REPOSITORY/git/ref/tags/$major"; then
            gh api --silent --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "repos/$GITHUB_REPOSITORY/git/refs" -f sha="$GITHUB_SHA" -f ref="refs/tags/$major"
          fi
