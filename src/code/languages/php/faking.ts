import { LINTER, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const php: Faking = {
  nodes: {
    comments: ["comment"],
    strings: ["string", "encapsed_string", "heredoc", "nowdoc", "text"],
    functions: ["function_definition", "method_declaration"],
    branches: ["if_statement", "else_if_clause", "conditional_expression", "catch_clause"],
  },
  suppression: /@phpstan-ignore|@psalm-suppress|phpcs:(ignore\b|disable \w)|@codeCoverageIgnore/,
  underTest: /\brunningUnitTests\(\)|\benvironment\(\s?["']testing["']|\bdefined\(\s?["']PHPUNIT_/,
  exit: /\b(exit|die)\s?\(\s?/,
  marks: [
    {
      needle: /phpcs:ignoreFile|phpcs:disable\s*$/m,
      effect: LINTER,
      find: comment(/phpcs:(ignoreFile|disable\s*$)/, { until: /phpcs:enable/ }),
    },
  ],
};
