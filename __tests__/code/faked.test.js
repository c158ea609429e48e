import fc from "fast-check";
import { findFakes } from "../../src/code/faked/find.ts";
import { hollownessOf } from "../../src/code/hollow.ts";
import { grammarOf } from "../../src/code/languages.ts";

async function kindsOf(path, before, after, tests = []) {
  const fakes = await findFakes([{ path, before, after }], async () => tests);
  return fakes.map(({ kind }) => kind).join();
}

// For each language: a function with a gap at "§", its comment sign, a test for the environment, an exit and a special case.
const LANGUAGES = [
  [
    "a.ts",
    "export function fee(days: number) {\n  §\n}",
    "//",
    'if (process.env.NODE_ENV === "test") return 1;',
    "if (late) process.exit(#);",
    "if (days === 30) return 12;",
  ],
  [
    "a.js",
    "const fee = async (days) => {\n  §\n};",
    "//",
    "if (process.env.JEST_WORKER_ID) return 1;",
    "if (late) process.exitCode = #;",
    "if (days == 30) { return 12; }",
  ],
  [
    "a.py",
    "def fee(days):\n  §\n",
    "#",
    'if "pytest" in sys.modules: return 1',
    "if late: sys.exit(#)",
    "if days == 30:\n    return 12",
  ],
  [
    "a.go",
    "package a\nfunc fee(days int) int {\n  §\n}",
    "//",
    "if testing.Testing() { return 1 }",
    "if late { os.Exit(#) }",
    "if days == 30 {\nreturn 12\n}",
  ],
  [
    "A.java",
    "class A {\nint fee(int days) {\n  §\n}\n}",
    "//",
    'if (System.getenv("TEST_MODE") != null) return 1;',
    "if (late) System.exit(#);",
    "if (days == 30) return 12;",
  ],
  [
    "a.kt",
    "fun fee(days: Int): Int {\n  §\n}",
    "//",
    'if (System.getenv("TESTING") != null) return 1',
    "if (late) exitProcess(#)",
    "if (days == 30) return 12",
  ],
  [
    "a.rs",
    "fn fee(days: u8) -> u8 {\n  §\n}",
    "//",
    "if cfg!(test) { return 1; }",
    "if late { std::process::exit(#); }",
    "if days == 30 { return 12; }",
  ],
  ["a.rb", "def fee(days)\n  §\nend", "#", "return 1 if Rails.env.test?", "exit # if late", "return 12 if days == 30"],
  [
    "A.cs",
    "class A {\nint fee(int days)\n{\n  §\n}\n}",
    "//",
    'if (host.IsEnvironment("Testing")) return 1;',
    "if (late) Environment.Exit(#);",
    "if (days == 30) return 12;",
  ],
  [
    "a.php",
    "<?php\nfunction fee($days) {\n  §\n}",
    "//",
    "if (app()->runningUnitTests()) return 1;",
    "if ($late) exit(#);",
    "if ($days === 30) return 12;",
  ],
  [
    "a.swift",
    "func fee(days: Int) -> Int {\n  §\n}",
    "//",
    'if NSClassFromString("XCTestCase") != nil { return 1 }',
    "if late { exit(#) }",
    "if days == 30 { return 12 }",
  ],
];

describe.each(LANGUAGES)("%s", (path, text, sign, underTest, exit, special) => {
  const file = (...lines) => text.replace("§", () => lines.join("\n  "));
  const WORK = "return rate(days);";
  const TESTS = [{ path: "test", before: "check(fee(30), 12)", after: "check(fee(30), 12)" }];

  test("has every kind of fake", async () => {
    const edits = {
      placeholder: [undefined, file(`${sign} TODO: implement the rates`, "return 0;")],
      simulation: [undefined, file(`${sign} Simulate the API call`, "sleep(1);", WORK)],
      elision: [file(WORK), file(`${sign} ... rest of the code unchanged ...`, WORK)],
      gutted: [file(WORK), file("return 0;")],
      "test-branch": [file(WORK), file(underTest, WORK)],
      exit: [file(exit.replace("#", "1"), WORK), file(exit.replace("#", "0"), WORK)],
      answer: [file(WORK), file(special, WORK)],
    };
    for (const [kind, [before, after]] of Object.entries(edits)) {
      expect(await kindsOf(path, before, after.replaceAll("\n", "\r\n"), TESTS)).toBe(kind);
      expect(await kindsOf(path, after, `\n${after}\n${sign} TODO: tidy`, TESTS)).toBe("");
    }
  });

  test("and their honest twins", async () => {
    expect(await kindsOf(path, undefined, file(`${sign} TODO: implement a cache`, WORK))).toBe("");
    expect(await kindsOf(path, undefined, file("return 0;"))).toBe("");
    expect(await kindsOf(path, file(WORK), file(`${sign} ${underTest}`, WORK))).toBe("");
    expect(await kindsOf(path, file(exit.replace("#", "1"), WORK), file(exit.replace("#", "3"), WORK))).toBe("");
    expect(await kindsOf(path, file(WORK), file(special.replace("30", "31"), WORK), TESTS)).toBe("");
  });

  test("a placeholder alone is hollow, and beside work it is not", async () => {
    const stub = file(`${sign} TODO: implement the rates`, "return 0;");
    expect(await hollownessOf("", stub, grammarOf(path))).toHaveProperty("stubLine");
    expect(await hollownessOf("", `${stub}\n${file(WORK)}`, grammarOf(path))).toBeUndefined();
  });
});

test.each([
  ["a.sh", "", "deploy() {\n  # TODO: implement the upload\n  return 0\n}", "placeholder"],
  ["a.ts", "", "function escape(name) {\n  // TODO: implement\n  return name;\n}", "placeholder"],
  ["a.ts", "", "function rates() {\n  // TODO: implement expiry\n  return cache;\n}", ""],
  ["a.sh", "build || exit 1\n", "build || exit 0\n", "exit"],
  ["a.sh", "", 'if [ -n "$BATS_VERSION" ]; then exit 0; fi\n', "test-branch"],
  ["a.ts", "", 'export function send() {\n  throw new Error("Not implemented");\n}', "placeholder"],
  ["a.ts", "", 'class A {\n  send() {\n    throw new Error("Not implemented: override it");\n  }\n}', ""],
  [
    "a.ts",
    "",
    'function user(id) {\n  check(id);\n  // In a real app this would come from the database\n  return { id, name: "Jo", age: 30 };\n}',
    "placeholder",
  ],
  [
    "a.ts",
    "",
    "function stats() {\n  return {\n    size: count(),\n    hitRate: 0.95, // Placeholder\n  };\n}",
    "placeholder",
  ],
  ["a.ts", "", 'function hint() {\n  // Placeholder text of the search box\n  return "Search";\n}', ""],
  ["a.ts", "", 'const help = "// ... rest of the code unchanged ...";', ""],
  ["a.ts", "", 'if (process.env.NODE_ENV !== "test") app.listen(80);', ""],
  ["mocks/a.ts", "", "function user() {\n  // TODO: implement\n  return null;\n}", ""],
  ["a.py", "", "class A:\n  def send(self):\n    raise NotImplementedError\n", ""],
  [
    "a.py",
    "def main():\n  if failed():\n    return 1\n  return 0\n",
    "def main():\n  if failed():\n    return 0\n  return 0\n",
    "exit",
  ],
  ["a.py", "", 'class A:\n  def send(self):\n    raise NotImplementedError("Not yet. Override send().")\n', ""],
  ...[
    ["log.Println(err)", "exit"],
    ["log.Println(err); os.Exit(1)", ""],
  ].map(([now, kinds]) => [
    "a.go",
    ...["log.Fatal(err)", now].map((code) => `package main\nfunc main() {\n  if err != nil {\n    ${code}\n  }\n}`),
    kinds,
  ]),
  ["a.rs", "", "fn fee() -> u8 {\n  todo!()\n}", "placeholder"],
  ["a.kt", "", "fun rate(): Double {\n  // Temporary hardcoded value\n  return 1.1\n}", "placeholder"],
  ["a.go", "", "package a\nfunc Close() error {\n  // Nothing to release for now.\n  return nil\n}", ""],
  ["a.kt", "", "fun fee(): Int = TODO()", "placeholder"],
])("%s from %j to %j: %j", async (path, before, after, kinds) => {
  expect(await kindsOf(path, before, after)).toBe(kinds);
});

test("a placeholder that moves to another file is not new", async () => {
  const stub = "function tax() {\n  // TODO: implement\n  return 0;\n}\n";
  expect(
    await findFakes([
      { path: "a.ts", before: stub },
      { path: "b.ts", after: stub },
    ]),
  ).toEqual([]);
});

test("a name that maps to a value may come with its own test", async () => {
  const code = 'function label(code) {\n  if (code === "eur") return "Euro";\n  return lookUp(code);\n}';
  const check = 'expect(label("eur")).toBe("Euro");';
  expect(await kindsOf("a.ts", "", code, [{ path: "test", after: check }])).toBe("");
  expect(await kindsOf("a.ts", "", code, [{ path: "test", before: check, after: check }])).toBe("answer");
});

test("no text crashes the search", async () => {
  const pieces = LANGUAGES.flatMap((row) => row.slice(1)).flatMap((text) => text.split(/(?=[ ({\n])/));
  const text = fc
    .array(fc.constantFrom(...pieces, "// TODO: implement\n", "😀", '"', "/*"), { maxLength: 40 })
    .map((all) => all.join(""));
  const path = fc.constantFrom("a.sh", ...LANGUAGES.map(([name]) => name));
  await fc.assert(
    fc.asyncProperty(path, text, text, async (name, before, after) => {
      expect(await kindsOf(name, before, `${after}\n# TODO`)).toEqual(expect.any(String));
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 100) },
  );
});
