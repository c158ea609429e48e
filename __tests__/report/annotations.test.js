import { annotationsOf, renderWorkflowCommands } from "../../src/report/annotations.ts";
import { FORMATS } from "../../src/report/format-names.ts";
import { render } from "../../src/report/formats.ts";
import { commandsIn } from "../support/runner-log.js";
import { HOSTILE, failing, filledWith, finding, passing, refused, strays, waived } from "./fixtures.js";

const commandsOf = (report) => commandsIn(renderWorkflowCommands(report));
const untraced = (amount) => strays(amount, { rule: "change-untraced", severity: "warning" });

test("a command carries the file, the line, the message and the fix", () => {
  const path = "a,b: 100%0A\r\n.ts";
  expect(commandsOf(failing([finding({ path, line: 12, message: "50%25.", fix: "Undo.", entry: "a/**" })]))).toEqual([
    {
      name: "error",
      properties: { file: path, line: "12", title: "A file changed outside the write scope (out-of-scope)" },
      data: '50%25.\nFix: Undo.\nAllowlist entry: "a/**"',
    },
  ]);
});

test("ten per level, every rule among them, and a count of the rest", () => {
  const report = failing([...strays(30), finding({ rule: "plan-missing" }), ...untraced(12)]);
  const commands = commandsOf(report);
  expect(commands.map(({ name }) => name)).toEqual([...Array(10).fill("error"), ...Array(10).fill("warning")]);
  expect(commands[1].properties).toEqual({ title: expect.stringContaining("plan-missing") });
  expect(renderWorkflowCommands(report)).toMatch(/^23 more findings not annotated/m);
});

test("annotationsOf takes every rule once, and then errors before warnings", () => {
  const severities = annotationsOf(failing([...strays(9), ...untraced(9)]), 4).map(({ severity }) => severity);
  expect(severities).toEqual(["error", "warning", "error", "error"]);
});

test.each([
  ["Waived: ", waived([...strays(8), ...untraced(8)])],
  ["Not blocking: ", failing([...strays(8), ...untraced(8)], { mode: "report" })],
])("errors that do not block are warnings titled %j, within the same ten", (prefix, report) => {
  const commands = commandsOf(report);
  expect(commands.map(({ name }) => name)).toEqual(Array(10).fill("warning"));
  expect(commands.filter(({ properties }) => properties.title.startsWith(prefix))).toHaveLength(8);
});

test("a refusal is a warning in report mode, and a clean pass prints nothing", () => {
  expect(commandsOf({ ...refused(), mode: "report" })).toMatchObject([{ name: "warning" }]);
  expect(renderWorkflowCommands(passing())).toBe("");
});

test("a long message leaves room for its fix", () => {
  const long = "\x1b".repeat(9_000);
  const [{ data }] = commandsOf(failing([finding({ message: long, fix: `Undo ${long}`, entry: long })]));
  expect(data.length).toBeLessThanOrEqual(4_096);
  expect(data).toContain("\nFix: Undo");
});

test.each(HOSTILE)("%j adds no command to any format", (hostile) => {
  for (const format of FORMATS) {
    const output = render(filledWith(hostile), format, { color: false });
    expect(commandsIn(output).map(({ name }) => name)).toEqual(format === "github" ? Array(4).fill("warning") : []);
    expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]|##\[/u);
  }
});

test("the github format ends with the text report", () => {
  const report = failing(strays(1));
  const options = { color: false };
  expect(render(report, "github", options)).toBe(renderWorkflowCommands(report) + render(report, "text", options));
});
