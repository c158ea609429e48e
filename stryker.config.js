// Mutation tests of the code that decides whether a path is in scope. To try other files, change both lists.
export default {
  mutate: ["src/model/paths/{glob,matcher,pattern,pattern-index}.ts"],
  jest: {
    // Only a test that imports the source can see a mutant, so leave out those that run dist/.
    // Stryker's own `testFiles` narrows only its first run, and the longer runs after it then count as timeouts.
    // Stryker cannot resolve `<rootDir>` in the path of our own environment, so it gets jest's plain one.
    config: { testMatch: ["<rootDir>/__tests__/paths/*.test.js"], testEnvironment: "node" },
    enableFindRelatedTests: false,
  },
  testRunner: "jest",
  testRunnerNodeArgs: ["--experimental-vm-modules", "--no-warnings"],
  reporters: ["clear-text", "progress", "html"],
};
