import { isDeepStrictEqual } from "node:util";
import { isNode, isSeq, parse, parseDocument } from "yaml";
import { WORKFLOWS_FOLDER } from "../../model/policy/adoption.ts";
import { COPILOT_SET_UP, COPILOT_SET_UP_START, installStep } from "../../model/policy/copilot-set-up.ts";
import type { ProjectFiles } from "../project-files.ts";
import { workflowsIn } from "./install.ts";
import { packageAddress } from "./instructions.ts";

const STEPS = ["jobs", "copilot-setup-steps", "steps"];

export function copilotSetUpPath(project: ProjectFiles): string {
  return (
    workflowsIn(project).findLast((path) => COPILOT_SET_UP.test(path)) ?? `${WORKFLOWS_FOLDER}/copilot-setup-steps.yml`
  );
}

export function installsTheCli(workflow = ""): boolean {
  return /^[^#\n]*(name: Install|\b(install|add|i) .*?) ?mnm-gate/m.test(workflow);
}

/**
 * The workflow with a last step that installs the CLI, after any step that chooses a version of Node. Every other byte
 * stays. A file whose steps cannot be added to in that way is given back as it is.
 */
export function withInstallStep(action: string, existing = ""): string {
  const step = installStep(packageAddress(action));
  if (existing.trim() === "") return COPILOT_SET_UP_START + step.map((line) => `      ${line}\n`).join("");
  const document = parseDocument(existing);
  const steps = document.getIn(STEPS, true);
  if (installsTheCli(existing) || document.errors.length > 0 || !isSeq(steps) || steps.flow) return existing;
  const [start = 0] = steps.range ?? [];
  const [, end = 0] = steps.items.findLast(isNode)?.range ?? [];
  const indent = " ".repeat(start - existing.lastIndexOf("\n", start) - 1);
  const lineEnd = existing.includes("\r\n") ? "\r\n" : "\n";
  const before = existing.slice(0, end).replace(/(?<!\n)$/, lineEnd);
  const text = before + step.map((line) => indent + line + lineEnd).join("") + existing.slice(end);

  steps.add(document.createNode((parse(step.join("\n")) as unknown[])[0]));
  const result = parseDocument(text);
  return result.errors.length === 0 && isDeepStrictEqual(result.toJS(), document.toJS()) ? text : existing;
}
