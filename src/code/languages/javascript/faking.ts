import { CHECKER, LINTER, code, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

const SETUP = /(^|\/)[^/]*(setup|teardown)[^/]*(\/[^/]+)?$|(^|\/)(jest|vitest)\.[^/]+$/i;

export const javascript: Faking = {
  nodes: {
    comments: ["comment", "hash_bang_line"],
    strings: ["string", "template_string", "regex", "jsx_text"],
    functions: [
      "function_declaration",
      "function_expression",
      "generator_function_declaration",
      "arrow_function",
      "method_definition",
    ],
    branches: ["if_statement", "ternary_expression", "catch_clause"],
  },
  suppression:
    /(\/\/|\/\*)\s*(@ts-(ignore|expect-error)|(es|ox)lint-disable(-next-line|-line|\s+[\w@])|biome-ignore|(istanbul|[cv]8) ignore)/,
  cast: /\bas any\b|[(=] ?<any>/,
  underTest: /\btypeof (jest|vi|describe|it) [!=]==? |\bprocess\.env\.VITEST\b|\bwindow\.Cypress\b/,
  exit: /\b(process|Deno)\.exit(\(|Code = )/,
  marks: [
    {
      needle: /retryTimes/,
      effect: "runs a failed test again",
      isDoubt: true,
      find: code(/jest \. retryTimes \( (?!0 )/),
    },
    {
      needle: /@ts-nocheck/,
      effect: CHECKER,
      find: comment(/^\/\/+\s*@ts-nocheck\b/, { atTop: true }),
    },
    {
      needle: /eslint-disable\s*(\*\/|--)/,
      effect: LINTER,
      find: comment(/^\/\*\s*eslint-disable\s*(\*\/|--)/, { until: /^\/\*\s*eslint-enable/ }),
    },
    {
      needle: /expect|\b(test|it)\s*=/,
      file: SETUP,
      effect: "replaces the runner's own checks",
      find: code(
        /(global|globalThis|window) (as any \) )?(\. (expect|test|it)|\[ "(expect|test|it)" \]) = (?!(require|chai|expect) )|stubGlobal \( "expect"|expect \. extend \( \{ \n?(toBe|toEqual|toStrictEqual|toThrow) /,
      ),
    },
    {
      needle: /process\.exit/,
      file: /(jest|vitest|mocha|tests?|spec|global)[^]*(setup|teardown)|setupTests|(^|\/)(jest|vitest)\.[^/]+$/i,
      effect: "forces the exit code 0",
      find: code(/process \. (exit \( 0 \)|exitCode = 0 )/),
    },
  ],
};
