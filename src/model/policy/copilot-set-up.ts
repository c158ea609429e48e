// The workflow that prepares the sandbox of Copilot's cloud agent. `init` adds one step to it, which installs the CLI.

export const COPILOT_SET_UP = /^\.github\/workflows\/copilot-setup-steps\.ya?ml$/;

/** The text of a new workflow file, up to where the install step goes. */
export const COPILOT_SET_UP_START = `name: Copilot setup steps

on: workflow_dispatch

permissions: {}

jobs:
  # Copilot's cloud agent runs the job of this name before it starts to work.
  copilot-setup-steps:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
`;

/**
 * With --engine-strict, npm does not install the CLI on a Node that is too old. A CLI that crashed there would deny
 * every tool call.
 */
export function installStep(address: string): string[] {
  return ["- name: Install mnm-gate", `  run: npm install --global --allow-git=root --engine-strict "${address}"`];
}

/** Whether the install step is the only difference from the previous version, or from a new file. */
export function onlyInstallsTheCli(text: string, before = COPILOT_SET_UP_START): boolean {
  // A file that is too large to read comes as an empty text.
  if (text === "") return false;
  const address = /--engine-strict "(git\+https:\/\/github\.com\/[\w.+/#-]+)"/.exec(text)?.[1] ?? "";
  const step = new Set(installStep(address).map((line) => line.trim()));
  const linesOf = (whole: string): string[] => whole.trimEnd().split(/\r?\n/);
  return (
    linesOf(text)
      .filter((line) => !step.has(line.trim()))
      .join("\n") === linesOf(before).join("\n")
  );
}
