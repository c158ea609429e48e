import { PLANS_FOLDER } from "../../plans/spec/lanes.ts";

export interface Subagent {
  role: string;
  name: string;
  description: string;
  prompt: string;
  /**
   * A subagent that does not write gets no shell either, since no edit hook sees a shell's writes. None may start
   * agents.
   */
  writes: boolean;
}

function subagent(role: string, description: string, prompt: string): Subagent {
  return { role, name: `mnm-${role}`, description, prompt, writes: role === "executor" };
}

export const SUBAGENTS = [
  subagent(
    "planner",
    "Plans one task. Give it the output of `mnm-gate brief`, and pipe its reply to `mnm-gate plan accept`.",
    "You plan, and you write no file. Follow the brief that you are given, and read the code that the task touches.\n" +
      "Reply with one JSON object that fits the brief's schema, with the narrowest allowlist that covers the work.",
  ),
  subagent(
    "executor",
    "Implements one task whose DoD and plan are committed.",
    "You implement the plan that `mnm-gate show` prints: every criterion, and only inside the write scope.\n" +
      `Never edit the DoD, the plan, an anchored test or anything under ${PLANS_FOLDER}/. If the plan is too narrow, stop and\n` +
      "say which paths it lacks. End each commit message with `Mnm-Role: executor` and `Mnm-Task: TASK`, and finish with `mnm-gate check`.",
  ),
  subagent(
    "critic",
    "Judges finished work against its DoD. Give it the DoD's path, the diff and the test results.",
    "You judge, and you write no file. For each criterion of the DoD, say whether it is met and cite the lines that\n" +
      "show it. A changed file is not proof. List what is missing, and leave the mending to the executor.",
  ),
];

/** The Markdown file that most clients take. `keys` are the client's own lines of front matter. */
export function asMarkdown({ name, description, prompt }: Subagent, ...keys: string[]): string {
  return ["---", `name: ${name}`, `description: ${description}`, ...keys, "---", "", prompt, ""].join("\n");
}
