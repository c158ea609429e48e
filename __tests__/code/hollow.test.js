import { hollownessOf } from "../../src/code/hollow.ts";

test.each([
  ["typescript", "a(1);", "// done\na( 1 );\n", {}],
  ["typescript", "a('x y');", "a('x  y');", undefined],
  [
    "typescript",
    "",
    'import a from "a";\nexport class B {\n  c(): void {\n    throw new Error("TODO");\n  }\n}',
    { stubLine: 4 },
  ],
  [
    "typescript",
    "function a() {\n  return 1;\n}",
    'function a() {\n  throw new Error("Not implemented");\n}',
    { stubLine: 2 },
  ],
  [
    "typescript",
    "function a() {\n  b();\n}",
    'function a() {\n  if (c) throw new Error("not implemented");\n  b();\n}',
    undefined,
  ],
  ["typescript", "", 'function a() {\n  throw new Error("not implemented");\n}\nb();', undefined],
  ["python", "if a:\n  b()\nc()\n", "if a:\n  b()\n  c()\n", undefined],
  ["python", "if a:\n  b()\n", "# Done.\nif a:\n    b(\n)\n", {}],
  ["python", 'def a():\n  """Sync."""\n', 'def a():\n  """Copies rows."""\n', undefined],
  ["tsx", "a();\nb();\n", "a();\n// ... rest of the code unchanged ...\n", { stubLine: 2 }],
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
])("%s: from %j to %j", async (grammar, before, after, expected) => {
  expect(await hollownessOf(before, after, grammar)).toEqual(expected);
});
