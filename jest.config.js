export default {
  testMatch: ["<rootDir>/__tests__/**/*.test.js"],
  transform: {
    "\\.ts$": [
      "@swc/jest",
      { jsc: { parser: { syntax: "typescript" }, target: "es2023", experimental: { keepImportAttributes: true } } },
    ],
  },
  extensionsToTreatAsEsm: [".ts"],
  globalSetup: "<rootDir>/__tests__/support/whole-run.js",
  testEnvironment: "<rootDir>/__tests__/support/environment.js",
  setupFiles: ["<rootDir>/__tests__/support/isolate.js"],
  testTimeout: 120_000,
  // The tests mostly wait for child processes, so no core is kept back.
  maxWorkers: "100%",
  // A worker grows with each file that it runs, and a large process takes twice as long to start git.
  workerIdleMemoryLimit: "70MB",
};
