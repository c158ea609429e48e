import { LINTER, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const swift: Faking = {
  nodes: {
    comments: ["comment", "multiline_comment"],
    strings: ["line_string_literal", "multi_line_string_literal", "raw_string_literal"],
    functions: ["function_declaration"],
    branches: ["if_statement", "guard_statement", "ternary_expression", "catch_block"],
  },
  returnsLast: true,
  suppression: /\/\/\s*swiftlint:disable(:\w+)?\s+(?!all\b)/,
  underTest: /"XCTest(ConfigurationFilePath|Case|BundlePath)"/,
  exit: /\bexit\(|\bExitCode[.(]/,
  marks: [
    {
      needle: /swiftlint:disable\s+all/,
      effect: LINTER,
      find: comment(/^\/\/\s*swiftlint:disable\s+all\b/, { until: /swiftlint:enable\s+all/ }),
    },
  ],
};
