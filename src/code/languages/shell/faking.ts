import { LINTER, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const shell: Faking = {
  nodes: {
    comments: ["comment"],
    strings: ["string", "raw_string", "ansi_c_string", "heredoc_body"],
    functions: ["function_definition"],
    branches: ["if_statement", "elif_clause", "list"],
  },
  suppression: /#\s*shellcheck disable=SC/,
  underTest: /\$\{?(BATS_(TEST_\w+|VERSION)|(\w+_)?TEST_MODE)\b/,
  exit: /\bexit /,
  marks: [
    { needle: /shellcheck disable=all/, effect: LINTER, find: comment(/shellcheck disable=all\b/, { atTop: true }) },
  ],
};
