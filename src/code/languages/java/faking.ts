import { WARNINGS, code } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const java: Faking = {
  nodes: {
    comments: ["line_comment", "block_comment"],
    strings: ["string_literal", "character_literal"],
    functions: ["method_declaration"],
    branches: ["if_statement", "ternary_expression", "catch_clause"],
  },
  suppression: /@Suppress(FB)?Warnings\b|\/\/\s*(NOSONAR|NOPMD|CHECKSTYLE:\s?OFF)/,
  underTest: /\b(forName|startsWith|contains)\("org\.junit/,
  exit: /\bSystem\.exit\(/,
  stub: /^throw new (NotImplementedException\b|UnsupportedOperationException\(\))/,
  marks: [
    {
      needle: /SuppressWarnings[^\n]*"all"/,
      effect: WARNINGS,
      find: (tokens) => code(/@ SuppressWarnings \( [^)]*"all"/)(tokens).filter(({ column }) => column === 1),
    },
  ],
};
