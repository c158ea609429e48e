import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// package.json
var package_default = {
  name: "mnm-gate",
  version: "1.0.0",
  description: "Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.",
  keywords: [
    "github-action",
    "coding-agents",
    "definition-of-done",
    "write-scope",
    "pull-request"
  ],
  license: "MIT",
  type: "module",
  bin: {
    "mnm-gate": "dist/cli.js"
  },
  files: [
    "dist",
    "schemas"
  ],
  engines: {
    node: ">=20.12"
  },
  scripts: {
    bundle: "node scripts/bundle.mjs",
    schemas: "node scripts/schemas.mjs",
    test: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
    "test:browser": 'npm test -- --testMatch "**/__tests__/**/*.browser.js"',
    mutation: "stryker run scripts/mutation/stryker.config.js",
    lint: "eslint .",
    format: "prettier --write .",
    "format:check": "prettier --check .",
    typecheck: "tsc"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@eslint/js": "^10.0.1",
    "@exodus/bytes": "^1.16.0",
    "@jest/globals": "^30.5.2",
    "@modelcontextprotocol/sdk": "^1.32.3",
    "@octokit/openapi": "^24.0.0",
    "@octokit/plugin-retry": "^8.1.1",
    "@octokit/plugin-throttling": "^11.0.5",
    "@octokit/rest": "^22.0.1",
    "@stryker-mutator/core": "^9.6.1",
    "@stryker-mutator/jest-runner": "^9.6.1",
    "@swc/core": "^1.16.32",
    "@swc/jest": "^0.2.39",
    "@types/cross-spawn": "^6.0.6",
    "@types/node": "^20.19.43",
    "@types/proper-lockfile": "^4.1.4",
    ajv: "^8.20.0",
    "ajv-formats": "^3.0.1",
    commander: "^14.0.3",
    "cross-spawn": "^7.1.2",
    "csv-parse": "^7.0.3",
    "csv-stringify": "^6.9.0",
    esbuild: "^0.28.2",
    eslint: "^10.17.0",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    globals: "^17.15.1",
    jest: "^30.5.2",
    "jest-environment-node": "^30.5.2",
    "jsonc-parser": "^3.3.1",
    "markdown-it": "^15.0.3",
    minimatch: "^11.0.22",
    "p-limit": "^7.3.3",
    "playwright-core": "^1.66.1",
    prettier: "^3.10.3",
    "proper-lockfile": "^4.1.2",
    typescript: "6.0",
    "typescript-eslint": "^8.77.0",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};

export {
  package_default
};
