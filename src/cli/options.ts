import { type Command, Option } from "commander";
import { FORMATS } from "../report/format-names.ts";
import { ROOT_FOLDER, USUAL_DOD, placeIn } from "../plans/mnm/paths.ts";
import type { Relocation } from "../change/change.ts";

export interface FolderOption {
  C: string;
}

/** For commands that look at work in progress. */
export interface WorkOptions extends FolderOption, Relocation {
  base?: string;
  task?: string;
}

export function withFolder(command: Command): Command {
  return command.option("-C <dir>", "the repository, or a folder in it", ".");
}

export function withBase(command: Command): Command {
  const description = "the branch that the change merges into (default: the remote's default branch)";
  return withFolder(command).option("--base <ref>", description);
}

export function withWorkOptions(command: Command): Command {
  const task = new Option("--task <name>", "the task, by its folder or its id").env("MNM_GATE_TASK");
  return withBase(command).addOption(task);
}

/** The options that say which change and which contract. */
export function withContractOptions(command: Command): Command {
  return withRelocation(withWorkOptions(command))
    .option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)")
    .option("--context <file>", "JSON with the pull request's author, labels, approvals and waivers");
}

export function withRelocation(command: Command): Command {
  return command
    .option("--dod <path>", `the definition of done (DoD), if it is not at ${USUAL_DOD}`)
    .option("--plan <path>", `the plan, if it is not at ${placeIn(ROOT_FOLDER).paths.plan}`)
    .option("--spec <path>", "a definition of done that needs no plan, in place of --dod");
}

export function formatOption(formats: readonly string[]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}

const CHECK_EXIT_CODES = `
Exit codes:
  0  pass, waived or skipped
  1  fail
  2  could not judge
  3  fail: a file is out of scope or protected
  4  fail: a commit wrote outside its role`;

export function checkCommand(program: Command): Command {
  const pullRequest = new Option("--pr <owner/repo#n>", "a pull request on GitHub, read with GITHUB_TOKEN or GH_TOKEN");
  return withContractOptions(program.command("check").description("judge a change, as its pull request's check will"))
    .addOption(pullRequest.conflicts(["base", "head", "context"]))
    .option("--results <file...>", "JUnit XML from the change's tests: a file, a folder or a glob")
    .option("--base-results <file...>", "JUnit XML from the same tests on the base's code (see mnm-gate baseline)")
    .option(
      "--old-test-results <file...>",
      "JUnit XML from the base's tests on the change's code (see mnm-gate baseline --old-tests)",
    )
    .addOption(formatOption(FORMATS))
    .addHelpText("after", CHECK_EXIT_CODES);
}
