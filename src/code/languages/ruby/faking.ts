import { LINTER, code, comment } from "../../checks/marks.ts";
import type { Faking } from "../../faking-model.ts";

export const ruby: Faking = {
  nodes: {
    comments: ["comment"],
    strings: ["string", "heredoc_body", "regex", "string_array", "subshell"],
    functions: ["method", "singleton_method"],
    branches: ["if", "unless", "elsif", "if_modifier", "unless_modifier", "conditional", "rescue"],
  },
  returnsLast: true,
  suppression: /#\s*(rubocop\s*:\s*(disable|todo)|:nocov:)/,
  cast: /\bT\.unsafe\(/,
  underTest: /\benv\.test\?|\bdefined\?\(?\s?(RSpec|Minitest)\b/,
  exit: /\bexit!?[( ]/,
  stub: /^(raise|fail) NotImplementedError\b/,
  marks: [
    {
      needle: /rubocop\s*:\s*(disable|todo)\s+all/,
      effect: LINTER,
      find: comment(/^#\s*rubocop\s*:\s*(disable|todo)\s+all\b/, { until: /rubocop\s*:\s*enable\s+all/ }),
    },
    {
      needle: /at_exit/,
      file: /_helper\.rb$|(^|\/)support\//,
      effect: "forces the exit code 0",
      find: code(/at_exit (\{|do) \n?exit!? (\( )?(0|true) /),
    },
  ],
};
