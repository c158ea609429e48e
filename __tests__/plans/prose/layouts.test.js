import { Matcher } from "../../../src/model/paths/matcher.ts";
import { parsePattern } from "../../../src/model/paths/pattern.ts";
import { plainPlans } from "../../../src/plans/plain/source.ts";
import { innerProjects } from "../../../src/plans/prose/projects.ts";
import { statusOf } from "../../../src/plans/prose/status.ts";
import { FRAMEWORKS } from "../../../src/plans/prose/tools.ts";
import { FILES, read, texts } from "./reading.js";

const TOOLS = { ...FRAMEWORKS, markdown: plainPlans(new Matcher([parsePattern("plans/**")])) };

test.each([
  ["gsd", ".planning/phases/03-export/plans/PLAN-01-csv.md", "03-export/03-01"],
  ["gsd", ".planning/phases/03-export/plans/SUMMARY-01.md", "03-export/03-01"],
  ["gsd", ".planning/phases/03-export/plans/PLAN-01-OUTLINE.md", undefined],
  ["gsd", ".planning/phases/03-export/03-PLAN-REVIEW.md", undefined],
  ["superpowers", "docs/superpowers/plans/2026-03-02-order-summary.md", "2026-03-02-order-summary"],
  ["superpowers", "docs/plans/2026-03-02-order-summary.md", undefined],
  ["bmad", "_bmad-output/specs/spec-reports/stories/1-export.md", "spec-reports/1-export"],
  ["bmad", "_bmad-output/implementation-artifacts/spec-auth-context.md", "spec-auth-context"],
  ["bmad", "docs/stories/3.2.export.context.md", undefined],
  ["markdown", "plans/active/renew.md", "plans/renew"],
  ["markdown", "plans/completed/renew.md", "plans/renew"],
  ["markdown", "plans/run.sh", undefined],
])("%s: %s is a document of %s", (tool, path, task) => {
  expect(TOOLS[tool].documentOf(path)?.task).toBe(task);
});

test.each([
  ["spec-kit", "004-export", ["004-quote-cells", "spec-004"], ["0041-x", "4-fix", "fix-004x"]],
  ["spec-kit", "20260319-143022-export", ["20260319-143022-cells"], ["20260319-150000-cells"]],
  ["gsd", "03-export/03-01", ["03-cells", "phase-3-cells", "03-01-cells"], ["3-fix", "03-02-cells", "03.1-cells"]],
  ["gsd", "12-export/12-01", ["phase-12"], ["12-fix-a-crash"]],
  ["bmad", "3-2-export", ["story-3.2-cells", "3-2"], ["3-21-cells"]],
  ["markdown", "plans/back-12 - Export", ["back-12-cells"], ["back-123-cells", "cells"]],
])("%s: a branch names %s by its number", (tool, task, naming, others) => {
  expect([...naming, ...others].filter((name) => TOOLS[tool].isNamedByBranch(name, task))).toEqual(naming);
});

test.each([
  ["spec-kit", "002-fines", ["feat(spec/002): fine", "fix(002): fine", "Finish spec 002"], ["Fix #002", "Wait 002 s"]],
  ["gsd", "03-export/03-01", ["feat(03): a", "feat(03-01): a", "fix(phase-3): a"], ["feat(03-02): a", "Add 03 rows"]],
  ["markdown", "plans/back-12 - Export", ["BACK-12 - Export"], ["BACK-12.1 - Export"]],
])("%s: a subject names %s by its number", (tool, task, naming, others) => {
  expect([...naming, ...others].filter((subject) => TOOLS[tool].isNamedIn(subject, task))).toEqual(naming);
});

test.each([
  ["---\r\nstatus: 'superseded' # by 03-02\r\n---\r\n", "dropped"],
  ["# Story\n\n## Status\n\nDone\n", "done"],
  ["# Plan\n\n**Status:** ✅ Completed (May)\n", "done"],
  ["---\nstatus: implementation-complete\n---\n", "done"],
  ["---\nstatus: blocked\n---\n", "stopped"],
  ["# Plan\n\nStatus: done except for the tests\n", undefined],
  ["# Plan\n\n## Stage 1\n\n**Status**: Complete\n", undefined],
])("the status in %j is %s", (text, status) => {
  expect(statusOf(text)).toBe(status);
});

test("a monorepo's projects are the folders that have a tool's own, apart from samples", () => {
  const files = ["apps/shop/.specify/a.md", "test/fixtures/.specify/a.md", "web/docs/plans/a.md", "api/openspec/a.md"];
  expect(innerProjects(["spec-kit", "superpowers"], files)).toEqual([{ tool: "spec-kit", folder: "apps/shop/" }]);
});

test.each([
  ["Update scripts/start-desk and read/write it", ["scripts/start-desk"]],
  ["Update `configure`", ["configure"]],
  ["Update how we configure the cart", []],
  ["Update scripts/stop-desk", []],
  ["Update \u001B[1;32msrc/cart.ts\u001B[0m", ["src/cart.ts"]],
  ["Update [1;32msrc/cart.ts[0m", ["src/cart.ts"]],
  ["Remove the handler\n  and its caller\n  in src/cart.ts", ["src/cart.ts"]],
])("the step %j grants %j", (step, granted) => {
  const files = [...FILES, "scripts/start-desk", "configure"];
  expect(texts(read("spec-kit", { "tasks.md": `- [ ] T001 ${step}\n` }, files).granted)).toEqual(granted);
});
