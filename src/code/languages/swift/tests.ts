import type { Dialect } from "../dialect.ts";

export const swift: Dialect = {
  nodes: {
    call: "call_expression",
    member: "navigation_expression navigation_suffix",
    arguments: "call_suffix value_arguments",
    name: "simple_identifier type_identifier self_expression",
    literal: "integer_literal real_literal boolean_literal",
    string: "line_string_literal multi_line_string_literal raw_string_literal",
    list: "array_literal",
    binary: "equality_expression comparison_expression conjunction_expression disjunction_expression check_expression",
    unary: "prefix_expression",
    lambda: "lambda_literal",
    function: "function_declaration",
    parameters: "parameter lambda_function_type",
    class: "class_declaration",
    mark: "attribute",
    marks: "modifiers",
    import: "import_declaration",
    comment: "comment multiline_comment",
    assign: "property_declaration assignment",
    if: "if_statement guard_statement",
    loop: "for_statement while_statement",
    try: "do_statement",
    catch: "catch_block",
    return: "control_transfer_statement",
    wrapper: "try_expression await_expression value_argument tuple_expression",
    cast: "postfix_expression as_expression",
    noise: "value_binding_pattern type_annotation",
  },
  // The grammar cannot parse macros or directives, so macros are rewritten as calls, and directives as comments. It
  // gives `nil` no node either, so that is respelt as a name.
  // A name in backticks may hold spaces, which the grammar does not know either.
  prepare: (text) =>
    text
      .replace(/(?<=\b(?:func|struct|class) )`[^`\n]{1,500}`/g, (name) => "t".repeat(name.length))
      .replace(/\bnil\b/g, "nIl")
      .replace(/#(?=expect|require)/g, "_")
      .replace(/^([ \t]*)#[ie](?=f\b|lse|ndif)/gm, "$1//"),
  testName: /^test(?=.*\(\))/,
  testMark: /^@Test\b/,
  uncollectedMethod: /^(?:file)?private func $/,
  fixture: /^(?:setUp|tearDown)/,
  skipMark: /^@(?:Test|Suite)\([^]*\.(?:disabled|enabled)\b/,
  skipCall: /^(?:XCTSkip\w*|XCTExpectFailure|withKnownIssue)$/,
  skipScope: /^#if (?:false|0)\b/,
  opener: /^expect$/,
  assertion: /^(?:XCTAssert\w*|XCTUnwrap|#expect|#require|fulfillment|waitForExpectations|confirmation)$/,
  failure: /^(?:XCTFail|Issue\.record)$/,
  failsByItself: /\bwait\(|\bmeasure\b|\bthrow\b/,
  matchers: { true: "assert expect require", existence: "unwrap", error: "throwserror", success: "nothrow" },
  table: /^@Test\([^]*\barguments:/,
  builtins: "String Int Double Bool Array Set Date UUID CGRect CGPoint CGSize abs min max print nil",
};
