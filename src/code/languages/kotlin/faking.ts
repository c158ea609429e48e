import { WARNINGS, code } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const kotlin: Faking = {
  nodes: {
    comments: ["line_comment", "block_comment"],
    strings: ["string_literal", "multiline_string_literal", "character_literal"],
    functions: ["function_declaration"],
    branches: ["if_expression", "catch_block"],
  },
  suppression: /@(file:)?Suppress(Lint)?\(|\/\/\s*ktlint-disable/,
  underTest: /\b(forName|startsWith|contains)\("org\.junit|\bisRunningIn(User)?TestHarness\(/,
  exit: /\b(exitProcess|System\.exit)\(/,
  stub: /^(return )?TODO\(|^throw (NotImplementedError\b|UnsupportedOperationException\(\))/,
  marks: [
    {
      needle: /@file\s*:\s*Suppress/,
      effect: WARNINGS,
      find: code(/@ file : Suppress \( [^)]*"(ALL|all|warnings)"/),
    },
  ],
};
