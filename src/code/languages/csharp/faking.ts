import { WARNINGS, code } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const csharp: Faking = {
  nodes: {
    comments: ["comment"],
    strings: [
      "string_literal",
      "verbatim_string_literal",
      "raw_string_literal",
      "interpolated_string_expression",
      "character_literal",
    ],
    functions: ["method_declaration", "local_function_statement"],
    branches: ["if_statement", "conditional_expression", "catch_clause"],
  },
  suppression:
    /#pragma warning disable \w|\[(\w+\.)*(SuppressMessage|ExcludeFromCodeCoverage)\b|\/\/ ReSharper disable/,
  cast: /\(dynamic\)/,
  underTest: /\bIsEnvironment\("Test(ing)?"\)|\b(StartsWith|Contains)\("(xunit|nunit|testhost)/i,
  exit: /\bEnvironment\.Exit(\(|Code = )/,
  stub: /^throw new (System\.)?NotImplementedException\b/,
  marks: [
    {
      needle: /pragma\s+warning\s+disable\s*($|\/)/m,
      effect: WARNINGS,
      find: code(/# pragma warning disable $/, /# pragma warning restore $/m),
    },
  ],
};
