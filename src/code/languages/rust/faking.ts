import { WARNINGS, code } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const rust: Faking = {
  nodes: {
    comments: ["line_comment", "block_comment"],
    strings: ["string_literal", "raw_string_literal", "char_literal"],
    functions: ["function_item"],
    branches: ["if_expression", "match_arm"],
  },
  returnsLast: true,
  suppression: /#!?\[allow\(/,
  underTest: /\bcfg!\((not\()?test\)/,
  exit: /\bexit\(|\bExitCode::(from\()?/,
  stub: /^(todo|unimplemented)!/,
  marks: [
    {
      needle: /#!\s*\[\s*allow/,
      effect: WARNINGS,
      find: code(/# ! \[ allow \( [^)]*?\b(warnings|clippy :: all) /),
    },
  ],
};
