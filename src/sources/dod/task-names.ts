import { fieldsNamed, titleOf } from "./header.ts";
import { unwrapped } from "./inline.ts";
import type { Dod } from "../../model/dod.ts";
import { readOutline } from "./outline.ts";

export type TaskNames = Pick<Dod, "task" | "title">;

/** What a DoD calls itself, read on its own: a DoD that is spoilt after it was frozen is still the same task. */
export function readTaskNames(text: string, path: string): TaskNames {
  const { lines, sections } = readOutline(text, path);
  const tasks = fieldsNamed("task", lines, sections).map(({ value }) => unwrapped(value));
  return { task: tasks.find((task) => task !== ""), title: titleOf(lines) };
}

export function nameKey(name: string): string {
  return name.toLowerCase();
}

export function isSameName(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && nameKey(a) === nameKey(b);
}
