import { Refusal } from "../model/refusal.ts";
import { listed } from "../model/text.ts";
import type { Catalogue, Task } from "./source.ts";

export const HOW_TO_NAME =
  'with a line "Mnm-Task: <task>" in a commit trailer or the pull request\'s description, or with --task';

/**
 * The refusal for a change that fits more than one task. `lead` is the start of the sentence, up to "several tasks".
 */
export function severalTasks(lead: string, catalogue: Catalogue, tasks: readonly Task[]): Refusal {
  const names = tasks.map((task) => `${catalogue.idOf(task)} (${task.folder})`);
  const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
  return new Refusal("task-ambiguous", `${lead} several tasks: ${listed(names, 10)}.`, fix);
}
