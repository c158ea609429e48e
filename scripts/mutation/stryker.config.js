import base from "../../jest.config.js";

export default {
  mutate: ["src/{engine,rules,tasks}/**/*.ts"],
  testRunner: "jest",
  testRunnerNodeArgs: ["--experimental-vm-modules", "--no-warnings"],
  jest: {
    enableFindRelatedTests: false,
    config: {
      ...base,
      testMatch: ["<rootDir>/scripts/mutation/suite.js"],
      testEnvironment: "./scripts/mutation/environment.js",
    },
  },
  appendPlugins: ["./scripts/mutation/share.js"],
  checkers: ["share"],
  dryRunTimeoutMinutes: 20,
  // A slow machine must not turn survivors into timeouts, which count as kills.
  timeoutMS: 120_000,
  maxTestRunnerReuse: 40,
  // A share would be remembered as all there is.
  incremental: !process.env.MUTATION_SHARE,
  reporters: ["clear-text", "progress-append-only", "html", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 90 },
};
