import { type Command, Option } from "commander";
import type { Relocation } from "../contract/layout.ts";
import type { Terminal } from "./terminal.ts";

/** Runs a command, whose result is the exit code. Each loads its own code, so that none slows another's start. */
export type Dispatch = (command: (terminal: Terminal) => Promise<number>) => Promise<void>;

export interface FolderOption {
  C: string;
}

export interface ContractOptions extends FolderOption, Relocation {
  base?: string;
  head?: string;
  task?: string;
  context?: string;
}

export function withFolder(command: Command): Command {
  return command.option("-C <dir>", "the repository, or a folder in it", ".");
}

/** The options that say which change and which contract. */
export function withContractOptions(command: Command): Command {
  return withRelocation(withFolder(command))
    .option("--base <ref>", "the branch that the change merges into (default: the remote's default branch)")
    .option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)")
    .option("--task <name>", "the task, by its folder or its id")
    .option("--context <file>", "JSON with the pull request's author, labels, approvals and waivers");
}

export function withRelocation(command: Command): Command {
  return command
    .option("--dod <path>", "the DoD, where it is not at .mnm/dod.lock.md")
    .option("--plan <path>", "the plan, where it is not at .mnm/plan.json")
    .option("--spec <path>", "a DoD that needs no plan");
}

export function formatOption(formats: readonly string[]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}
