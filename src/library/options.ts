import type { Context } from "../model/policy/context.ts";

interface PlaceOptions {
  /** The repository, or a folder in it. By default the working directory. */
  C?: string;
  /** The DoD, where it is not at .mnm/dod.lock.md. */
  dod?: string;
  /** The plan, where it is not at .mnm/plan.json. */
  plan?: string;
  /** A DoD that needs no plan. */
  spec?: string;
}

export interface ChangeOptions extends PlaceOptions {
  /** The branch that the change merges into. By default the remote's default branch. */
  base?: string;
  /** The change's last commit. By default HEAD with the uncommitted work. */
  head?: string;
  /** The task, by its folder or its id. By default MNM_GATE_TASK. */
  task?: string;
  /** What the forge knows of the change, or a JSON file that holds it. */
  context?: string | Context;
}

export interface CheckOptions extends ChangeOptions {
  /** A pull request on GitHub as OWNER/REPO#N, read with GITHUB_TOKEN or GH_TOKEN. */
  pr?: string;
  /** JUnit XML from the change's tests: files, folders or globs, from the working directory. */
  results?: string | string[];
  /** The same from the base's code. */
  baseResults?: string | string[];
  /** The same from the base's tests on the change's code. */
  oldTestResults?: string | string[];
}

export interface WhyOptions extends ChangeOptions {
  /** Asks for one role. */
  role?: string;
}

export interface AuditOptions extends PlaceOptions {
  /** One pull request, open or merged, as a number or as OWNER/REPO#N. */
  pr?: string | number;
  /** All open pull requests. */
  open?: boolean;
  /** What was merged or pushed since a date such as 2026-01-31, or since 30d ago. */
  since?: string;
  /** Each first-parent commit of a local range A..B, with no network. */
  range?: string;
  /** The repository on GitHub as OWNER/REPO. By default the remote origin. */
  repo?: string;
  /** A policy file to judge under, in place of the repository's. */
  policy?: string;
  /** Only this share of the changes, as I/N. */
  shard?: string;
}
