import { removedFrom } from "../../src/code/tests/removed.ts";
import { findWeakenings as findAlteredChecks } from "../../src/code/checks/weakenings.ts";
import { idFinder } from "../../src/evidence/results/ids.ts";
import { TestSource, sought } from "../../src/evidence/results/test-source.ts";
import { dependenciesIn } from "../../src/model/dependencies.ts";
import { readJunit } from "../../src/evidence/results/junit.ts";
import { FAILED, SKIPPED, junit, testCase } from "../support/junit.js";
import { foundIn } from "../support/snippets.js";
import { FOREVER, damaged, fuzz, fuzzFinder } from "./damage.js";

const TESTS = {
  "a.test.tsx":
    'describe("sum", () => {\n  test.each([[1], [2]])("adds %i", (n) => {\n    try { expect(sum(n, `${n}`)).toBe(<b>/x/</b>); } finally {}\n  });\n});\n',
  "test_a.py":
    'class TestSum:\n    @pytest.mark.parametrize("n", [1, 2])\n    def test_adds(self, n):\n        """Adds."""\n        assert sum(n) == 5\n',
  "a_test.go":
    'func TestAdds(t *testing.T) {\n\tt.Run("one", func(t *testing.T) {\n\t\tif Sum(2) != 5 {\n\t\t\tt.Fatal(`no`)\n\t\t}\n\t})\n}\n',
  "ATest.java": "class ATest {\n  @Test\n  void adds() {\n    assertEquals('5', sum(2, 3));\n  }\n}\n",
  "ATest.kt": 'class ATest {\n  @Test fun `adds up`() {\n    assertEquals("${sum(2)}", """5""")\n  }\n}\n',
  "a.rs":
    '#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds<\'a>() {\n        assert_eq!(sum(2), r#"5"#);\n    }\n}\n',
  "a_spec.rb": 'describe "sum" do\n  it "adds" do\n    expect(sum(%w[a b])).to eq(<<~A)\n      5\n    A\n  end\nend\n',
  "ATest.php": "<?php\nclass ATest {\n  public function testAdds() {\n    $this->assertSame([5], sum(2));\n  }\n}\n",
  "ATests.swift": '@Test("adds") func adds() throws {\n  #expect(sum(2) == 5)\n  XCTAssertNil(try load())\n}\n',
  "a.bats": '@test "adds" {\n  run sum 2 3\n  [ "$output" = 5 ]\n}\n',
  "ATests.cs": 'class ATests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal($"{5}", Sum(@"2"));\n  }\n}\n',
};

// Each run parses two files, so these get a tenth of the runs.
test.each(Object.entries(TESTS))(
  "the tests of %s",
  (path, before) =>
    fuzzFinder(
      damaged(before),
      async (after) => {
        removedFrom([{ before, after }]);
        return (await foundIn({ [path]: [before, after] })).length;
      },
      0.1,
    ),
  FOREVER,
);

/** A project in which the changed file is the only one. */
const NOTHING_ELSE = {
  read: async () => [],
  list: async () => [],
  had: async () => false,
  isDeleted: () => false,
  isAdded: () => false,
  countDeleted: () => 0,
  deletesCode: false,
  isTest: () => false,
};

// The gap holds what the base has, and then what weakens it.
test.each([
  ["package.json", '{ "scripts": { "test": "npm run unit && eslint .", "unit": "CI=1 jest §" } }', "", "|| true"],
  ["jest.config.js", "module.exports = { ...base, coverageThreshold: { global: { lines: § } } };", "90", "10"],
  ["tsconfig.json", '{ "compilerOptions": { // why\n"strict": § } }', "true", "false"],
  ["pyproject.toml", '[tool.coverage.report]\nomit = ["a/*"]\nfail_under = §\n', "90", "10"],
  ["tox.ini", "[testenv]\ncommands =\n    pytest {posargs} §\n", "", "-k quick"],
  ["Makefile", "FLAGS := -race\ntest: build\n\t§go test $(FLAGS) \\\n\t\t./...\n", "", "-"],
  ["codecov.yml", "coverage:\n  status:\n    project:\n      default: { target: §% }\n", "90", "10"],
  ["pom.xml", "<project><properties>\n<skipTests>§</skipTests></properties></project>", "false", "true"],
  ["build.gradle.kts", "tasks.test {\n  useJUnitPlatform()\n  ignoreFailures = §\n}\n", "false", "true"],
  [".simplecov", 'SimpleCov.start do\n  add_filter "/spec/"\n  minimum_coverage §\nend\n', "90", "10"],
  ["src/a.ts", "§\nexport const a = 1;\n", "", "// @ts-nocheck"],
])(
  "the checks in %s",
  (path, text, strict, lax) => {
    const before = text.replace("§", strict);
    return fuzzFinder(
      damaged(before, text.replace("§", lax)),
      async (after) => (await findAlteredChecks([{ path, before, after }], NOTHING_ELSE)).length,
    );
  },
  FOREVER,
);

test.each([
  ["requirements.txt", "-r base.txt\nflask[async]>=3 ; python_version > '3'\n"],
  ["go.mod", "module a\n\nrequire (\n\texample.com/flask v1.0.0 // indirect\n)\n"],
  ["Gemfile", 'source "x"\ngem "flask", "~> 3"\n'],
  ["pom.xml", "<dependency><groupId>a</groupId><artifactId>flask</artifactId></dependency>"],
  ["build.gradle", 'dependencies {\n  implementation "a:flask:3"\n}\n'],
  ["a.csproj", '<ItemGroup><PackageReference Include="flask" Version="3" /></ItemGroup>'],
])(
  "the dependencies in %s",
  (path, text) =>
    fuzzFinder(damaged(text), async (one) =>
      [...(await dependenciesIn(path, one))].some((name) => name.endsWith("flask")),
    ),
  FOREVER,
);

test(
  "test reports",
  () => {
    const report = junit(testCase("A1 one", FAILED), testCase("two", SKIPPED), testCase("three"));
    return fuzz(damaged(report), (text) => readJunit(text, "junit.xml"), "junit.xml");
  },
  FOREVER,
);

test(
  "tests' names and titles",
  () => {
    const find = idFinder([{ id: "A1" }, { id: "1.2" }]);
    const source = 'describe("A1 sum", () => test.each([1])(`adds %i ${n}`, () => {}));';
    return fuzzFinder(damaged(source), (text) => {
      new TestSource("a.test.js", source).declares(sought(text));
      return new TestSource("a.test.js", text).declares(sought("A1 sum adds 1 2")) && find(text).length;
    });
  },
  FOREVER,
);
