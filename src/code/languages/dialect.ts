// What the reader of test files needs to know about a language and its test frameworks.

/** The parts of a syntax tree that the reader tells apart. It walks through a node of any other type. */
export type Kind =
  | "call"
  | "member"
  | "arguments"
  | "name"
  | "field"
  | "literal"
  | "string"
  | "list"
  | "pair"
  | "binary"
  | "unary"
  | "lambda"
  | "function"
  | "parameters"
  | "class"
  | "mark"
  | "marks"
  | "import"
  | "comment"
  | "assign"
  | "assert"
  | "if"
  | "loop"
  | "try"
  | "catch"
  | "with"
  | "return"
  | "throw"
  | "statement"
  // A wrapper stands for its last child, as `await x` does, and a cast for its first. Noise is left out.
  | "wrapper"
  | "cast"
  | "noise";

/** What an assertion can say of a value, from the most to the least. */
export const STRENGTH = { exact: 5, part: 4, shape: 3, truth: 2, existence: 1 } as const;

/**
 * What a matcher asks for. The first five are strengths. The others are special cases: a condition that must be true or
 * false, a null, an empty value, a bound, a value within a tolerance, an error, or no error.
 */
export type Meaning =
  keyof typeof STRENGTH | "true" | "false" | "null" | "empty" | "above" | "below" | "near" | "error" | "success";

/** Lists are names with spaces between them. A callee is the names of a chain, as in `expect.not.toBe`. */
export interface Dialect {
  /** The grammar's node types for each kind. */
  nodes: Partial<Record<Kind, string>>;
  /** Rewrites what the grammar cannot parse. The text must keep its length. */
  prepare?: (text: string) => string;
  /** The paths that the usual runners collect. */
  collected?: RegExp;
  /** A folder in which a runner collects files of any name. */
  anyNameIn?: RegExp;
  /** A declared function is a test by its name, or by a mark: an attribute, an annotation or a decorator. */
  testName?: RegExp;
  testMark?: RegExp;
  /** The callees that take a title and a function. */
  testCall?: RegExp;
  suiteCall?: RegExp;
  /** The head of a class whose tests the runner leaves out. */
  uncollectedClass?: RegExp;
  /** What stands before the name of a method that the runner leaves out. */
  uncollectedMethod?: RegExp;
  /** A later function replaces an earlier one of its name. */
  hidesNamesakes?: boolean;
  /** The name, mark or callee of a function that the runner calls before or after each test. */
  fixture?: RegExp;
  /** A mark, or a test's callee or option, that skips the test or expects it to fail. */
  skipMark?: RegExp;
  /** A callee that skips the test which calls it. */
  skipCall?: RegExp;
  /** A statement or a comment that skips the whole file or class. */
  skipScope?: RegExp;
  focus?: RegExp;
  /** The last two names of a callee that takes a subject, and is followed by a matcher: `expect(x).toBe(1)`. */
  opener?: RegExp;
  /** The same for a callee that is its own matcher: `assertEqual(x, 1)`. */
  assertion?: RegExp;
  /** The same for a callee whose subject is its receiver: `x.Should().Be(1)`. */
  onReceiver?: RegExp;
  /** A callee that fails the test. */
  failure?: RegExp;
  /** Code that is no assertion, and yet is there to fail the test: a query that throws, or an unwrapped result. */
  failsByItself?: RegExp;
  /** Matchers, in lower case and without words such as "assert", "to", "be" and "not". They add to `MATCHERS`. */
  matchers?: Partial<Record<Meaning, string>>;
  /** The head of a handler that catches a failed assertion. */
  catchAll?: RegExp;
  /** A mark or callee that is given a table of cases, and a mark that is one case. */
  table?: RegExp;
  row?: RegExp;
  /** Code that replaces a function with a stand-in. The first group that matches is the function's name. */
  mock?: RegExp;
  /** Built-in names, which do not reach the product. Undefined where a test can reach the product without naming it. */
  builtins?: string;
}

/** The matchers that many frameworks share. An unknown matcher is given the strength `part`. */
export const MATCHERS: Record<Meaning, string> = {
  exact: "equal equals eq eql same sameas strictequal deepequal deepstrictequal arrayequals snapshot",
  part: "contain contains include includes match fullmatch matches regex in startswith endswith",
  shape: "instance instanceof type typeof kindof a an length len size count",
  truth: "truthy ok called any ne",
  existence: "defined exist exists present",
  true: "true",
  false: "false falsy falsey",
  null: "null nil none undefined",
  empty: "empty",
  above: "greater greaterthan greaterequal greaterorequal greaterthanorequal above gt gte least",
  below: "less lessthan lessequal lessorequal lessthanorequal below lt lte most",
  near: "close almostequal indelta within approximately",
  error: "throw throws throwerror raises",
  success: "",
};
