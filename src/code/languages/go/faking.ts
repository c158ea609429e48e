import { LINTER, code, codeOf, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";
import type { Token } from "../../tokens.ts";

/** A TestMain that never runs the tests, or exits with something other than their result. */
function ignoredRun(tokens: Token[]): Token[] {
  const all = codeOf(tokens);
  const at = all.findIndex(({ text }, index) => text === "TestMain" && all[index - 1]?.text === "func");
  const end = all.findIndex(({ text, column }, index) => index > at + 1 && text === "func" && column === 1);
  const main = at < 0 ? [] : all.slice(at, end < 0 ? undefined : end);
  const runs = main.slice(3).filter(({ text }) => text === main[2]?.text);
  if (runs.length === 0) return main.slice(0, 1);
  const keepsResult = /os \. Exit \( [A-Za-z_]|(if|&&) [^\n]*(!=|==|>) 0 [^\n]*\{ /;
  return code(/os \. Exit \( 0 \)/, keepsResult)(main.filter(({ line }) => line >= (runs[0]?.line ?? 0)));
}

export const go: Faking = {
  nodes: {
    comments: ["comment"],
    strings: ["interpreted_string_literal", "raw_string_literal", "rune_literal"],
    functions: ["function_declaration", "method_declaration", "func_literal"],
    branches: ["if_statement"],
  },
  suppression: /\/\/\s*(nolint|lint:ignore|#nosec)\b/,
  underTest: /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.v"\)|\bos\.Args\[0\], "\.test"/,
  exit: /\bos\.Exit\(/,
  marks: [
    {
      needle: /build ignore/,
      effect: "takes the file out of the build",
      find: (tokens) =>
        code(/^func main \(/)(tokens).length > 0
          ? []
          : comment(/^\/\/(go:| \+)build ignore\b/, { atTop: true })(tokens),
    },
    {
      needle: /^\/\/\s?nolint(:all)?(\s|$)/m,
      effect: LINTER,
      find: comment(/^\/\/\s?nolint(:all)?(\s|$)/, { atTop: true }),
    },
    {
      needle: /func TestMain/,
      file: /_test\.go$/,
      effect: "ignores the result of the tests",
      find: ignoredRun,
    },
  ],
};
