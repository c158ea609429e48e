import assert from "node:assert/strict";
import fc from "fast-check";
import { asCode, forLog, forMarkdown } from "../../src/report/escape.ts";
import { renderJson } from "../../src/report/json.ts";
import { commandsIn } from "../support/runner-log.js";
import { HOSTILE, LIVE_ON_GITHUB, parseMarkdown } from "./fixtures.js";

const PIECES = [..."\\`*_[]()<>&|~#:@$!-+=.,;/ a1é", "##[", "::", "error", "www.", "http://", "&amp;", "```"];
const printable = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 12 }).filter((s) => s.trim());
const SEEDED = { seed: 1, numRuns: 2_000 };

describe("forLog", () => {
  test.each(HOSTILE)("leaves no command and no control character in %j", (text) => {
    expect(commandsIn(forLog(text))).toEqual([]);
    expect(forLog(text)).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test("is needed: the runner obeys the raw text", () => {
    expect(commandsIn("a\r ::error file=a%2Cb::x%0Ay\nb ##[group]z")).toEqual([
      { name: "error", properties: { file: "a,b" }, data: "x\ny" },
      { name: "group", properties: {}, data: "z" },
    ]);
  });

  test.each(["app/[id]/page.tsx", "docs/日本語 é.md", "std::vector", "👩‍💻 100%"])("leaves %s alone", (text) => {
    expect(forLog(text)).toBe(text);
  });

  test("shows what it hides", () => {
    expect(forLog("a\r\n\x1b[0m\u202e\ud800")).toBe("a\\r\\n\\x1b[0m\\u{202e}\\u{d800}");
  });

  test("sees a command through characters that a comparison may skip", () => {
    expect(commandsIn(forLog("#\u200d#\ufe0f[error]x").replace(/[^ -~]/g, ""))).toEqual([]);
    expect(commandsIn(forLog("\u200d:\u200d:error::x").replace(/[^ -~]/g, ""))).toEqual([]);
  });
});

describe.each([
  ["forMarkdown", forMarkdown],
  ["asCode", asCode],
])("%s", (_, escape) => {
  const places = [(s) => s, (s) => `### ${s}`, (s) => `- ${s}\n- x`, (s) => `| h | i |\n| - | - |\n| ${s} | x |`];

  const withPlainText = places.map((place) => parseMarkdown(place("PLAIN")));

  function expectOnlyText(text, shown) {
    for (const [index, place] of places.entries()) {
      const markdown = place(escape(text));
      const [actual, plain] = [parseMarkdown(markdown), withPlainText[index]];
      // These run 16,000 times, and Node's assertions cost a fraction of jest's.
      assert.deepEqual(actual.structure, plain.structure);
      assert.doesNotMatch(actual.prose, LIVE_ON_GITHUB);
      assert.deepEqual(commandsIn(markdown), []);
      if (shown)
        assert.equal(
          actual.text,
          plain.text.replace("PLAIN", () => shown),
        );
    }
  }

  test.each(HOSTILE)("keeps %j as text in a paragraph, a heading, a list and a table", (text) => {
    expectOnlyText(text, /[\p{Cc}\p{Cf}]|^ /u.test(text) ? undefined : text);
  });

  test("shows any printable text exactly", () => {
    fc.assert(
      fc.property(printable, (text) => expectOnlyText(text.trim(), text.trim())),
      SEEDED,
    );
  });
});

test("ordinary paths and names stay readable in the Markdown source", () => {
  expect(asCode("app/[id]/__init__.py")).toBe("`app/[id]/__init__.py`");
  expect(forMarkdown("Add src/a-b.ts to write_scope_allowlist.")).toBe("Add src/a-b.ts to write_scope_allowlist.");
});

test("asCode keeps the spaces around a name", () => {
  expect(parseMarkdown(`x${asCode(" a ")}x`).text).toBe("x a x");
});

describe("renderJson", () => {
  test("parses back to the same value and is inert in a log", () => {
    const value = { "##[error]key": [...HOSTILE, "\\##[error]x", "\u{e0041}\ud800😀"] };
    const json = renderJson(value);
    expect(JSON.parse(json)).toEqual(value);
    expect(commandsIn(json)).toEqual([]);
    expect(json.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test("indents, and ends the line", () => {
    expect(renderJson({ a: ["é"] })).toBe('{\n  "a": [\n    "é"\n  ]\n}\n');
  });
});
