import { grammarOf } from "../../src/code/languages.ts";
import { withTree } from "../../src/code/syntax.ts";

test.each([
  ["a.ts", "const a = <T>b;"],
  ["a.jsx", "const a = <b>c</b>;"],
  ["a.py", "def a():\n    pass\n"],
  ["a.go", "package a\n"],
  ["A.java", "class A {}"],
  ["A.kt", "fun a() = 1\n"],
  ["a.rs", "fn a<'b>(c: &'b str) {}"],
  ["a.rb", "def a; end"],
  ["A.cs", "class A {}"],
  ["a.php", "<?php echo 1;"],
  ["A.swift", "func a() {}"],
  ["a.sh", "a || true"],
])("%s is parsed by its own grammar", async (path, text) => {
  expect(await withTree(grammarOf(path), text, (root) => [root.hasError, root.text])).toEqual([false, text]);
});

test("a large file is parsed whole, while the event loop turns", async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const count = await withTree("python", "a = b(1, 2)\n".repeat(15_000), (root) => !root.hasError && root.childCount);
  clearInterval(timer);
  expect(count).toBe(15_000);
  expect(turns).toBeGreaterThan(0);
});

test("a version that is parsed from an earlier one gets the tree that it would get alone", async () => {
  const lines = ["def a():\n", "    b('é')\n", "    if c:\n", "        d()\n", "e = 1\n", "e = 1\n", "f = 2"];
  const before = lines.join("");
  const shapeOf = (root) =>
    root.descendantsOfType("identifier").map(({ text, startPosition, parent }) => [text, startPosition, parent.type]);
  const versions = lines.flatMap((_, at) => [lines.toSpliced(at, 1), lines.toSpliced(at, 0, "# new\n", lines[at])]);
  for (const after of [...versions.map((one) => one.join("")), `g = 0\n${before}3\n`, before, `g(\n${before}`, ""]) {
    const [outer, reparsed] = await withTree(
      "python",
      before,
      async (root) => {
        const inner = await withTree("python", after, shapeOf, "a.py");
        return [shapeOf(root), inner];
      },
      "a.py",
    );
    expect(outer).toEqual(await withTree("python", before, shapeOf));
    expect(reparsed).toEqual(await withTree("python", after, shapeOf));
  }
});
