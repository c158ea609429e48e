import type { Dialect } from "../dialect.ts";

export const python: Dialect = {
  nodes: {
    call: "call",
    member: "attribute",
    arguments: "argument_list",
    name: "identifier",
    literal: "integer float true false none",
    string: "string concatenated_string",
    list: "list tuple set",
    pair: "keyword_argument",
    binary: "comparison_operator boolean_operator binary_operator",
    unary: "not_operator unary_operator",
    lambda: "lambda",
    function: "function_definition",
    parameters: "parameters lambda_parameters",
    class: "class_definition",
    mark: "decorator",
    import: "import_statement import_from_statement",
    comment: "comment",
    assign: "assignment augmented_assignment",
    assert: "assert_statement",
    if: "if_statement elif_clause",
    loop: "for_statement while_statement for_in_clause",
    try: "try_statement",
    catch: "except_clause",
    with: "with_statement",
    return: "return_statement continue_statement",
    throw: "raise_statement",
    statement: "expression_statement",
    wrapper: "parenthesized_expression await",
    noise: "type line_continuation",
  },
  // pytest does not enter a hidden folder among the tests.
  collected: /^(?!.*\btests?\/(?:[^/]*\/)*\.).*(?:(?:^|\/)test[^/]*|_tests?\.py)$/,
  testName: /^test/,
  uncollectedClass: /^class (?!Test|\w*(?:Mixin|Base|Common))\w+(?:\((?:object)?\))?:/,
  hidesNamesakes: true,
  fixture: /autouse\s*=\s*True|^(?:setUp|tearDown|setup_|teardown_)/,
  skipMark: /^@?(?:\w+\.)*(?:skip\w*|xfail|expectedFailure)\b/,
  skipCall:
    /^(?:(?:pytest\.)?(?:skip|xfail|importorskip)|self\.skipTest|(?:unittest\.)?SkipTest|pytest\.mark\.(?:skip\w*|xfail))$/,
  skipScope: /^pytestmark\s*=[^]*\b(?:skip\w*|xfail)|^__test__\s*=\s*False/,
  opener: /^(?:expect|assert_that)$/,
  assertion:
    /^(?:self|cls)\.assert[A-Z_]\w*$|^(?:pytest\.)?(?:raises|warns|deprecated_call)$|^(?:testing\.)?assert_(?:\w+_equal|allclose|close)$/,
  onReceiver: /\.assert_(?:not_|any_|has_)?(?:call|await)\w*$/,
  failure: /^(?:pytest|self)\.fail$/,
  // The last alternative matches a call of a method that the class may inherit from a framework.
  failsByItself:
    /\braise\b|check=True|raise_for_status|\bwait_for|\.(?:assert|verify|check|validate)\w*\(|snapshot|\bbenchmark\b|simplefilter\("error|^\s*(?:await )?self\.\w+\(/m,
  matchers: {
    exact:
      "is listequal dictequal tupleequal setequal sequenceequal multilineequal arrayequal frameequal seriesequal calledwith calledoncewith awaitedwith awaitedoncewith",
    shape: "callable hasattr subclass calledonce awaitedonce",
    truth: "awaited bool",
    near: "allclose",
    error: "raisesregex raisesmessage warns deprecatedcall",
  },
  catchAll:
    /^except(?:\s*:|[^:]*\b(?:Exception|BaseException|AssertionError)\b)|^with .*(?:suppress\(.*\b(?:AssertionError|(?:Base)?Exception)\b|[rR]aises\(AssertionError)/,
  table: /\.(?:parametrize|expand)\b/,
  mock: /\b(?:patch|setattr)\(\s*["'][\w.]*\.(\w+)["']|\b(?:patch\.object|setattr)\(\s*[\w.]+,\s*["'](\w+)["']/g,
  builtins:
    "abs all any bool callable dict enumerate filter float int isinstance len list map max min print range reversed round set sorted str sum tuple type zip math json re time datetime pytest Mock MagicMock AsyncMock Exception ValueError",
};
