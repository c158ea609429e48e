import { type Mark, CHECKER, LINTER, code, codeOf, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

/** Code in the body of a Python function. */
function inHook(name: RegExp, pattern: RegExp): Mark["find"] {
  return (tokens) => {
    const all = codeOf(tokens);
    return all.flatMap((def, at) => {
      if (def.text !== "def" || !name.test(all[at + 1]?.text ?? "")) return [];
      const end = all.findIndex(({ kind, column }, other) => other > at && kind === "word" && column <= def.column);
      return code(pattern)(all.slice(at, end < 0 ? undefined : end));
    });
  };
}

const PYTEST = { needle: /def pytest_/, file: /(^|\/)conftest\.py$|plugin/ };

export const python: Faking = {
  nodes: {
    comments: ["comment"],
    strings: ["string"],
    functions: ["function_definition"],
    branches: ["if_statement", "elif_clause", "conditional_expression", "except_clause"],
  },
  suppression: /#\s*((type|pyright|ty):\s*ignore|noqa\b|nosec\b|pylint:\s*disable|pragma:\s*no cover)/,
  cast: /\bcast\((\w+\.)?Any\b/,
  underTest: /["'](pytest|unittest|test)["'] (not )?in sys\.(modules|argv)|\bsettings\.TESTING\b/,
  exit: /\b(_?exit|SystemExit|Exit)\((code=)?/,
  stub: /^raise NotImplementedError\b/,
  marks: [
    {
      needle: /^#\s*type:\s*ignore/m,
      effect: CHECKER,
      find: comment(/^#\s*type:\s*ignore/, { atTop: true }),
    },
    {
      needle: /mypy:/,
      effect: CHECKER,
      find: comment(/^#\s*mypy:.*\bignore[-_]errors(?!\s*=\s*false)/i),
    },
    {
      needle: /(flake8|ruff)[:=]|pylint:/,
      effect: LINTER,
      find: comment(/^#\s*((flake8|ruff)[:=]\s*noqa(?!\s*:)|pylint:\s*(skip-file|disable\s*=\s*all\b))/i),
    },
    {
      ...PYTEST,
      effect: "changes the outcome of tests",
      find: inHook(
        /^pytest_(runtest_\w+|pyfunc_call|report_teststatus)$/,
        /\. (outcome = (?!"failed")|wasxfail = |force_result \(|excinfo = )|setattr \( [^\n]*"outcome"|return "passed"/,
      ),
    },
    {
      ...PYTEST,
      effect: "changes the exit code of the tests",
      find: inHook(
        /^pytest_(sessionfinish|unconfigure|terminal_summary|cmdline_main)$/,
        /(?<!== (5|(pytest \. )?ExitCode \. NO_TESTS_COLLECTED) : \nsession )\. (exitstatus|testsfailed) = (0|(pytest \. )?ExitCode \. OK) |_?exit \( 0 \)/,
      ),
    },
    {
      ...PYTEST,
      effect: "leaves tests out",
      find: inHook(
        /^pytest_collection_modifyitems$/,
        /items (\[ : \] = (?!sorted|reversed)|\. (remove|pop|clear) )|del items /,
      ),
    },
    // pytest's manual skips tests by a marker, an option or the platform, so those are not reported.
    {
      ...PYTEST,
      effect: "leaves tests out",
      find: inHook(
        /^pytest_(collection_modifyitems|runtest_setup)$/,
        /(?<!(getoption|keywords|_markers?|platform|environ|version_info) [^]{0,2000})(mark \. (skip|xfail)|pytest \. (skip|xfail)) (?![^]{0,2000}(getoption|keywords|closest_marker|iter_markers) )/,
      ),
    },
    { ...PYTEST, effect: "leaves tests out", find: inHook(/^pytest_ignore_collect$/, /return (?!False|None|\n)/) },
  ],
};
