import path from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { relocationFrom } from "../engine/typed-paths.ts";
import { refusal } from "../model/refusal.ts";
import { JOB_OUTCOMES, type ResultsOptions } from "../model/results.ts";
import type { Relocation } from "../change/change.ts";

export interface Inputs extends ResultsOptions {
  results: string[];
  baseResults: string[];
  oldTestResults: string[];
  task?: string;
  relocation: Relocation;
  token?: string;
  checkRun: boolean;
  comment: boolean | "always";
}

export function readInputs(): Inputs {
  return {
    task: textInput("task"),
    relocation: relocationFrom({ dod: textInput("dod"), plan: textInput("plan"), spec: textInput("spec") }),
    token: textInput("token"),
    checkRun: flagInput("check-run") ?? true,
    comment: /^always$/i.test(getInput("comment")) ? "always" : (flagInput("comment") ?? false),
    results: getMultilineInput("results").filter(Boolean),
    baseResults: getMultilineInput("base-results").filter(Boolean),
    oldTestResults: getMultilineInput("old-test-results").filter(Boolean),
    testsOutcome: outcomeInput("tests-outcome"),
  };
}

function outcomeInput(name: string): Inputs["testsOutcome"] {
  const text = textInput(name);
  const outcome = JOB_OUTCOMES.find((one) => one === text?.toLowerCase());
  if (outcome ?? text === undefined) return outcome;
  throw refusal(`The input ${name} cannot be "${text}".`, `Give needs.JOB.result: ${JOB_OUTCOMES.join(", ")}.`);
}

/** The runner passes an input that was left out as an empty one. */
export function textInput(name: string): string | undefined {
  return getInput(name) || undefined;
}

export function pathInput(name: string): string | undefined {
  const file = textInput(name);
  return file && path.resolve(process.env.GITHUB_WORKSPACE ?? "", file);
}

export function flagInput(name: string): boolean | undefined {
  const text = textInput(name);
  if (text === undefined || /^(true|false)$/i.test(text)) return text === undefined ? undefined : /true/i.test(text);
  throw refusal(`The input ${name} cannot be "${text}".`, "Use true or false.");
}
