// Each language's words. The patterns search an outline's shape, where `it.skip("adds", …` is `it.skip(",…`.
import type { Language } from "./languages.ts";

export interface Words {
  /** The names of the files that the usual runners collect. */
  collected?: RegExp;
  test: RegExp;
  suite?: RegExp;
  /** A named function. The match ends with its name. */
  helper: RegExp;
  assertion: RegExp;
  /** A table of cases. The match ends with its opening bracket. */
  table?: RegExp;
  /** One case of a table, as an attribute. */
  row?: RegExp;
  /** Skips or excuses the test or suite that it begins or stands before. */
  skipNext?: RegExp;
  /** Skips the test or suite that it is in, or else the file. */
  skipHere?: RegExp;
  focus?: RegExp;
  /** A handler that catches a failed assertion. */
  catchAll?: RegExp;
  /** Code that stands in for work. */
  stub: RegExp;
}

const LIKE_ASSERT = String.raw`\b_?(?:assert|expect|verify|check|ensure)(?:[A-Z_]\w*)?`;
const anyOf = (...parts: (RegExp | string)[]): RegExp =>
  new RegExp(parts.map((part) => (typeof part === "string" ? part : part.source)).join("|"), "g");

const JVM = {
  test: /@(?:\w+\.){0,5}(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property)\b|\bvoid test\w*(?=\(\))/g,
  suite: /(?<![.:])\bclass \w+/g,
  assertion: anyOf(`(?<!void |fun )${LIKE_ASSERT}(?=[({<])`, /\bfail(?=\()|\bshould[A-Z]\w*|\.andExpect\b/),
  table: /@(?:Value|Csv)Source\((?:\w+=)?[{[]/g,
  skipNext:
    /@(?:\w+\.){0,5}(?:Ignore|Disabled\w*|Enabled(?:If|On|For)\w*)\b|(?<=@Test\()(?:enabled=false|expected=)|\bx(?:it|test|describe|context|should)(?=\(")/g,
  skipHere: /\bassume(?:True|False|That|NotNull)\(|\bAssumptions\.abort\(|\bthrow new SkipException/g,
  catchAll: /^catch\((?:final )?(?:\w+:)?(?:Throwable|Error|Assertion\w*Error)\b/,
  stub: /\bthrow (?:new )?(?:\w+\.){0,5}\w+\(|\bTODO\(/g,
};

export const WORDS: Record<Language, Words> = {
  javascript: {
    collected: /[._-](?:test|spec|cy)\.\w+$|__tests__\//,
    test: /(?<![.\w$])(?:[xf]?it|x?test|x?specify|Deno\.test|QUnit\.test|t\.test)(?:\.(?:only|skip|concurrent|serial|sequential|failing|fails|fail|fixme|todo))*(?=\("|\([\w.]+,|\(\{name:|\.(?:each|for|skipIf|runIf)\b|\[")/g,
    suite: /(?<![\w$])(?:[xf]?describe|x?context|suite)(?:\.\w+){0,3}(?=\()/g,
    helper:
      /\bfunction [\w$]+(?=[(<])|\b(?:const|let|var) [\w$]+(?==(?:async ?)?(?:function\b|\([^()]{0,200}\)(?::[\w<>]+)?=>|\w+=>))/g,
    assertion: anyOf(
      `(?<!function )${LIKE_ASSERT}(?:\\.\\w+){0,2}(?=[(<])`,
      /\.should\b|\bt\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|same|match|like|throws\w*|notThrows\w*|rejects|regex|snapshot|fail)(?=\()/,
    ),
    table: /\.(?:each|for)\(\[/g,
    skipNext:
      /(?<![.\w$])(?:x(?:it|test|specify|describe|context)(?=[(.])|(?:it|test|describe|context|suite|QUnit)(?:\.\w+)?\.(?:skip|skipIf|runIf|todo|failing|fails|fail|fixme)(?=\("|\.|\([^()]{0,99}(?:\([^()]{0,99}\))?\)\()|(?:it|test|describe)(?=\["\]))/g,
    skipHere:
      /\b(?:this|t|ctx|context)\.(?:skip|todo)\(|\btest\.(?:skip|fixme|fail)\((?!")|(?<![.\w])pending\("?\)|(?<=\(",\{(?:\w+:\w+,){0,3})(?:skip|todo|fails):(?!false)|\bprocess\.exit\(0?\)/g,
    focus:
      /(?<![.\w$])(?:(?:it|test|describe|context|suite|specify|QUnit|Deno)(?:\.\w+){0,2}\.only\b|f(?:it|describe)(?=\(",|\.each))|(?<=\b(?:it|test|describe)\(",\{)only:true/g,
    catchAll: /^catch\b/,
    stub: /\bthrow(?: new)? ?(?:\w+\(|")|\breturn Promise\.reject\(/g,
  },
  python: {
    collected: /(?:^|\/)test[^/]*$|_tests?\.py$/,
    test: /\bdef test\w*/g,
    suite: /\bclass \w+/g,
    helper: /\bdef \w+/g,
    assertion: anyOf(
      /\bassert\b|\b(?:pytest\.(?:raises|warns|deprecated_call|fail)|self\.fail\w*)(?=\()/,
      `(?<!def )${LIKE_ASSERT}(?=\\()`,
    ),
    table: /\bparametrize\((?:"|[([][",]*[)\]]),[[(]/g,
    skipNext: /@(?:\w+\.){0,2}(?:skip\w*|xfail|expectedFailure)\b/g,
    skipHere:
      /\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest)\(|\braise (?:unittest\.)?SkipTest|\bpytestmark=\[?(?:\w+\.){0,2}(?:skip\w*|xfail)|\b__test__=False|\bmarks=\[?(?:\w+\.){0,2}(?:skip\w*|xfail)/g,
    catchAll: /^except(?::| ?\(?(?:\w+,)*(?:Exception|BaseException|AssertionError)\b)/,
    stub: /\braise \w+|\bpass\b/g,
  },
  go: {
    collected: /(?:^|\/)[^_./][^/]*_test\.go$/,
    test: /\bfunc(?: |\([\w *]+\))(?:Test(?!Main\b)|Fuzz|Example)(?![a-z])\w*|\b[FXP]?(?:It|Specify)(?=\(")/g,
    suite: /\b[FXP]?(?:Describe|Context)(?=\(")/g,
    helper: /\bfunc(?: |\([\w *]+\))\w+(?=[([])/g,
    assertion:
      /\b(?:t|tb|b|f)\.(?:Error|Fatal|Fail)\w*(?=\()|\b(?:assert|require|is|qt)\.(?!New\b)\w+(?=\()|\b(?:s|suite)\.(?:Require|Assert|Equal|True|False|Nil|NotNil|NoError|Error|Len|Contains)(?=\()|\b(?:Expect|Eventually)(?=\()|(?<!func )\b(?:[aA]ssert|[cC]heck|[vV]erify|expect|require)\w*(?=\(t,)/g,
    table: /\}\{(?=\{|":\{)/g,
    skipNext: /\b[XP](?:It|Specify|Describe|Context)(?=\(")/g,
    skipHere: /\b(?:t|tb|f|T\(\))\.Skip(?:f|Now)?\(|(?<![.\w])Skip\("|\bos\.Exit\(0\)/g,
    focus: /\bF(?:It|Specify|Describe|Context)(?=\(")/g,
    stub: /\bpanic\(|\breturn (?:(?:\w+|"|\w+\{\}),){0,4}(?:errors\.New|fmt\.Errorf)\(|\breturn",errors\.New\(/g,
  },
  java: { ...JVM, helper: /\bvoid \w+(?=\()/g },
  kotlin: {
    ...JVM,
    test: anyOf(JVM.test, /(?<![.\w])x?(?:it|test|should)(?=\("\))/),
    helper: /\bfun \w+(?=\()/g,
  },
  rust: {
    test: /#\[(?:\w+::)?(?:test|rstest|quickcheck|wasm_bindgen_test|test_case)\b/g,
    suite: /\bmod \w+(?=\{)/g,
    helper: /\bfn \w+/g,
    assertion: anyOf(
      /\b(?:\w*assert\w*|panic)(?=![([{])|\.(?:unwrap_err|expect_err)\b/,
      /(?<!fn )\b(?:assert|check|verify)\w*(?=\()/,
    ),
    row: /#\[(?:case|test_case)\b/g,
    skipNext: /#\[(?:ignore\b|should_panic\b|cfg_attr\([^\]]{0,200}\bignore\b|cfg\((?!test\)))/g,
    stub: /\b(?:todo|unimplemented|panic)!/g,
  },
  ruby: {
    collected: /_(?:test|spec)\.rb$|(?:^|\/)(?:test|spec)_[^/]*$/,
    test: /\bdef test_\w*|(?<![.:\w])(?:[xf]?(?:it|specify|scenario|example)|test|should)(?=\(?"|\{| do\b)/g,
    suite: /(?<![:\w])[xf]?(?:describe|context|feature)\b(?=[ ("])|(?<!\.)\bclass \w+/g,
    helper: /\bdef \w+/g,
    assertion:
      /(?<!def |:)\b(?:(?:assert|refute)\w*|expect(?=[({])|is_expected|flunk|(?:must|wont)_\w+|it_behaves_like)|\.should(?:_not)?\b/g,
    skipNext: /(?<![.:\w])x(?:it|specify|scenario|example|describe|context)\b/g,
    skipHere:
      /(?<![.:\w@])(?:skip|pending|omit)\b(?![=.:,)\]|])|(?<=",)(?::(?:skip|pending)\b|(?:skip|pending):(?!false))/g,
    focus: /(?<![.:\w])f(?:it|specify|describe|context)(?=\(?"| [A-Z])|(?<=",)(?::focus|focus:true) do\b/g,
    catchAll: /^rescue (?:Exception|Minitest|RSpec)\b/,
    stub: /\b(?:raise|fail)\b/g,
  },
  csharp: {
    test: /[[,](?:Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod|Skippable\w+)(?=[\](,])/g,
    suite: /\bclass \w+/g,
    helper: /\b(?:void|Task) \w+(?=[(<])/g,
    assertion:
      /\b\w*Assert\.(?!Ignore|Inconclusive|Skip|Pass)\w+|\.(?:Should\w*|Verify\w*|Received)(?=[(<])|(?<!void |Task )\b(?:Assert|Verify|Check)[A-Z]\w*(?=\()/g,
    row: /\[(?:InlineData|TestCase|DataRow)\(/g,
    skipNext: /[[,](?:Ignore|Explicit|ExpectedException)(?=[\](,])|(?<=[(,])(?:Skip|Ignore)="/g,
    skipHere: /\bAssert\.(?:Ignore|Inconclusive|Skip\w*|Pass)\(|\bSkip\.If\w*\(/g,
    catchAll: /^catch(?:\{|\((?:System\.)?(?:Exception|Assert\w+|Xunit\w+)\b)/,
    stub: /\bthrow new (?:\w+\.)?\w+\(/g,
  },
};

/** What makes a `stub` one, in its code or its message. */
export const NOT_IMPLEMENTED =
  /not[ _]?(?:yet[ _]?)?impl|unimplemented|\btodo\b|\bstub\b|implement (?:me|this)|^pass$|UnsupportedOperationException \( \)/i;
/** A skip that depends on something, or a failure that is the test's point. A test may be born with one. */
export const CONDITIONAL =
  /if|unless|importorskip|assume|cfg|xfail|expected|should_panic|abled(?:On|For)|marks|^test\.\w+\($|\.fail(?:s|ing)/i;
