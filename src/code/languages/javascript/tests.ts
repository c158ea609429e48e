import type { Dialect } from "../dialect.ts";

export const javascript: Dialect = {
  nodes: {
    call: "call_expression new_expression",
    member: "member_expression",
    arguments: "arguments",
    name: "identifier shorthand_property_identifier this import",
    field: "property_identifier private_property_identifier",
    literal: "number true false null undefined regex",
    string: "string template_string",
    list: "array",
    pair: "pair",
    binary: "binary_expression",
    unary: "unary_expression",
    lambda: "arrow_function function_expression generator_function",
    function: "function_declaration generator_function_declaration method_definition",
    parameters: "formal_parameters",
    import: "import_statement",
    comment: "comment",
    assign: "variable_declarator assignment_expression augmented_assignment_expression",
    if: "if_statement",
    loop: "for_statement for_in_statement while_statement",
    try: "try_statement",
    catch: "catch_clause",
    return: "return_statement continue_statement",
    throw: "throw_statement",
    statement: "expression_statement",
    wrapper: "parenthesized_expression await_expression",
    cast: "as_expression satisfies_expression non_null_expression",
    noise: "type_arguments type_parameters type_annotation optional_chain interface_declaration type_alias_declaration",
  },
  collected: /[._-](?:test|spec|cy)\.\w+$|__tests__\//,
  anyNameIn: /(?:^|\/)test\/[^/]+$/,
  testCall:
    /^(?:[xf]?it|x?test|x?specify|(?:Deno|QUnit|t)\.test)(?:\.(?:only|skip|concurrent|serial|sequential|failing|fails?|fixme|todo|each|for|skipIf|runIf))*$/,
  suiteCall: /^(?:test\.)?(?:[xf]?describe|x?context|suite)(?:\.(?!configure)\w+)*$/,
  fixture: /^(?:test\.)?(?:before|after)(?:Each|All)?$/,
  skipMark:
    /^x(?:it|test|specify|describe|context)\b|\b(?:it|test|describe|context|suite|QUnit)(?:\.\w+)*(?:\.|\[["'])(?:skip|skipIf|runIf|todo|failing|fails?|fixme)\b|[?:]\s*x(?:it|test|describe)\b|^\{[^]*\b(?:skip|todo|fails|ignore):(?!\s*false)/,
  skipCall: /^(?:(?:this|t|ctx|context)\.(?:skip|todo)|test\.(?:skip|fixme|fail)|pending)$/,
  focus:
    /\b(?:it|test|describe|context|suite|specify|QUnit)(?:\.\w+)*\.only\b|^f(?:it|describe)\b|^\{[^]*\bonly:\s*true/,
  opener: /^(?:chai\.)?expect(?:TypeOf|Async)?$|^expect\.(?:soft|poll|element)$/,
  assertion:
    /^(?:t\.)?assert(?:\.\w+)?$|^strict\.\w+$|^assert(?:Equals|StrictEquals|Throws|Rejects|Exists|Match)$|^(?:strictEqual|deepStrictEqual|deepEqual|equal|ok)$|^t\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|same|match|like|throws\w*|notThrows\w*|rejects|regex|snapshot)$|\)\.expect$/,
  onReceiver: /\.should$/,
  failure: /^(?:(?:assert|expect|t|done)\.)?(?:fail|unreachable)$/,
  failsByItself:
    /\b(?:get|find)(?:All)?By|\bwait\w*\(|\bdone\b|\breject\b|\bthrow\b|\bexec\w*Sync|@ts-expect-error|\bsatisfies\b|\bcy\.|\.(?:expect|assert|verify)\w*\(/,
  matchers: {
    exact:
      "be is calledwith calledexactlyoncewith lastcalledwith nthcalledwith calledtimes calledonce text value url matchsnapshot matchinlinesnapshot matchfilesnapshot",
    true: "assert ok",
    error: "rejects throwsasync",
  },
  catchAll: /^catch\b/,
  table: /\.(?:each|for)$/,
  mock: /\b(?:spyOn|stub|method)\([\w.]+,\s*["'](\w+)["']\s*(?:\)\s*\.(?:mock(?:Re[ts]|Impl)|returns|resolves|and\.ret)|,)|\bmocked\((\w+)\)\.mock|\b(?:jest|vi)\.(?:do)?[mM]ock\(["'](\.[^"']+)["']/g,
  builtins:
    "Array Boolean Date Error JSON Map Math NaN Infinity Number Object Promise RegExp Set String Symbol TypeError URL Buffer console parseInt parseFloat isNaN setTimeout structuredClone encodeURIComponent expect jest vi path",
};
