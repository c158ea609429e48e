import { getInput } from "@actions/core";
import type { Relocation } from "../contract/layout.ts";
import { relocationFrom } from "../gate/local.ts";

export interface Inputs {
  task?: string;
  relocation: Relocation;
  token?: string;
}

export function readInputs(): Inputs {
  return {
    task: textInput("task"),
    relocation: relocationFrom({ dod: textInput("dod"), plan: textInput("plan"), spec: textInput("spec") }),
    token: textInput("token"),
  };
}

/** The runner passes an input that was left out as an empty one. */
export function textInput(name: string): string | undefined {
  return getInput(name) || undefined;
}
