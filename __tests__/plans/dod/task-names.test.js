import { readTaskNames } from "../../../src/plans/markdown/dod/task-names.ts";
import { FENCE, fenced } from "./support.js";

test.each([
  ...["Task: a", "Task:a", "- **Task**: `a`", "> **Task:** a", "Tier: M · Task: a", "Task: a <!-- b -->"],
  ...["task: a", "task: 'a'", 'Task: "a" # b', "task: a # b", "{ tier: M, task: a }"].map(
    (key) => `---\n${key}\n---\nTask: b`,
  ),
  "\uFEFF\uFEFFTask:\u00A0a\r\nTask: b",
  "| Task | Owner |\n|-|-|\n| Task | a |",
  "<!--\nTask: b\n-->\nTask: a",
  `${fenced("Task: b")}\nTask: a`,
  `~~~~\n~~~\nTask: b\n~~~~\nTask: a`,
  `<!--\n${FENCE}\n-->\nTask: a`,
  `${fenced("<!--")}\nTask: a`,
  "# Export\n\n## Goal\n\nText.\n\nTask: a",
  "---\n# Export\nowner: b\n## ids\ntask: a\n---",
  "- Steps\n  - Task: b\n\nTask: a",
  "## Acceptance criteria\n\n- Task: b\n\n## Details\n- Task: a",
  "---\ntask:\n  id: b\n---\nTask: a",
  `Task: a\n${FENCE}\n## never closed`,
])("%j names the task a", (text) => {
  expect(readTaskNames(text).task).toBe("a");
});

test.each([
  ["# Export #\n# Appendix", "Export"],
  ["# Port to C#", "Port to C#"],
  ["# Task: export", "export"],
  ["# 📋 **Task:** export", "export"],
  ["# Export · Task: b", "Export · Task: b"],
  ["Export\n======", "Export"],
  ["<h1>Export</h1>", "Export"],
  [`---\ntier: M\n# a comment\n---\n${fenced("# a comment")}\n<!-- # old -->\n# Export`, "Export"],
  ["## Export\n> # Quoted", undefined],
  ["", undefined],
])("%j has the title %j", (text, title) => {
  expect(readTaskNames(text)).toEqual({ title });
});
