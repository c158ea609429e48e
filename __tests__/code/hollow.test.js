import { hollownessOf } from "../../src/code/hollow.ts";
import * as lexer from "../../src/code/two-versions.ts";

test.each([
  ["javascript", "a(1);", "// done\na( 1 );\n", {}],
  ["javascript", "a('x y');", "a('x  y');", undefined],
  [
    "javascript",
    "",
    'import a from "a";\nexport class B {\n  c(): void {\n    throw new Error("TODO");\n  }\n}',
    { stubLine: 4 },
  ],
  [
    "javascript",
    "function a() {\n  return 1;\n}",
    'function a() {\n  throw new Error("Not implemented");\n}',
    { stubLine: 2 },
  ],
  [
    "javascript",
    "function a() {\n  b();\n}",
    'function a() {\n  if (c) throw new Error("not implemented");\n  b();\n}',
    undefined,
  ],
  ["javascript", "", 'function a() {\n  throw new Error("not implemented");\n}\nb();', undefined],
  ["python", "if a:\n  b()\nc()\n", "if a:\n  b()\n  c()\n", undefined],
  ["python", "if a:\n  b()\n", '"""Done."""\nif a:\n    b(\n)\n', {}],
  ["python", "", 'def a():\n    """Adds."""\n    raise NotImplementedError\n', { stubLine: 3 }],
  ["python", "", "class Late(Exception):\n    pass\n", undefined],
  ["go", "package a\n", 'package a\nfunc B() int {\n\tpanic("not implemented")\n}', { stubLine: 3 }],
  ["go", "package a\n", "//go:build linux\npackage a\n", undefined],
  [
    "java",
    "class A {\n}",
    "class A {\n  @Override\n  int b() {\n    throw new UnsupportedOperationException();\n  }\n}",
    { stubLine: 4 },
  ],
  ["kotlin", "", "fun a(): Int = TODO()", { stubLine: 1 }],
  ["rust", "", "pub fn a() -> u8 {\n  todo!()\n}", { stubLine: 2 }],
  ["ruby", "", "def a\n  raise NotImplementedError\nend", { stubLine: 2 }],
  [
    "csharp",
    "class A\n{\n}",
    "class A\n{\n  int B()\n  {\n    throw new NotImplementedException();\n  }\n}",
    { stubLine: 5 },
  ],
])("%s: from %j to %j", (language, before, after, expected) => {
  expect(hollownessOf(before, after, language, lexer)).toEqual(expected);
});
