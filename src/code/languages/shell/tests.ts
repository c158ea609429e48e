import type { Dialect } from "../dialect.ts";

export const shell: Dialect = {
  nodes: {
    call: "command",
    name: "command_name",
    literal: "number word extglob_pattern",
    string: "string raw_string",
    binary: "binary_expression list",
    function: "function_definition",
    comment: "comment",
    assign: "variable_assignment",
    assert: "test_command",
    if: "if_statement elif_clause",
    loop: "for_statement while_statement",
  },
  // Rewrites a Bats test's header as a function's, with a name that keeps the header's length.
  prepare: (text) => text.replace(/^@test .*(?= \{[ \t]*\r?$)/gm, (head) => `${"t".repeat(head.length - 2)}()`),
  testName: /^(?:test|@test )/,
  hidesNamesakes: true,
  fixture: /^(?:setup|setUp|teardown|tearDown)/,
  skipCall: /^(?:skip|startSkipping)$/,
  assertion:
    /^(?:assert|refute)(?:_output|_line|_equal|_success|_failure|(?:Not)?(?:Equals|Null|Contains|Same)|True|False)$/,
  failure: /^(?:fail|die)$/,
  failsByItself: /\n\s*[^\s}]/,
  matchers: { exact: "output line success", truth: "failure" },
};
