// A closing quote is always optional. So no pattern fails after a long search, and the time stays linear.
import type { Rules } from "moo";
import type { Language } from "./languages.ts";

const SLASHES = [/\/\/.*/, /\/\*[^]*?(?:\*\/|(?![^]))/];
const DOUBLE = /"(?:[^"\\\n]+|\\\r?[^])*"?/;
const SINGLE = /'(?:[^'\\\n]+|\\\r?[^])*'?/;
const TRIPLE = /"""(?:[^"\\]+|\\[^]|"(?!""))*(?:""")?/;

/** What is particular to each language. The lexer finds the end of an `opener`, which no pattern could. */
const PARTICULAR: Record<Language, { comment: RegExp[]; opener?: RegExp[]; string: RegExp[] }> = {
  javascript: { comment: [...SLASHES, /^#!.*/], string: [DOUBLE, SINGLE] },
  python: {
    comment: [/#.*/],
    string: [TRIPLE, /'''(?:[^'\\]+|\\[^]|'(?!''))*(?:''')?/, DOUBLE, SINGLE].map(
      ({ source }) => new RegExp(`[rRbBuUfFt]{0,2}${source}`),
    ),
  },
  go: { comment: SLASHES, string: [DOUBLE, SINGLE, /`[^`]*`?/] },
  java: { comment: SLASHES, string: [TRIPLE, DOUBLE, SINGLE] },
  kotlin: {
    comment: [/\/\/.*/],
    opener: [/\/\*/],
    string: [/"""[^]*?(?:"{3,}|(?![^]))/, /"(?:[^"\\\n$]+|\\.|\$\{[^{}\n]*\}|\$)*"?/, SINGLE, /`[^`\n]*`?/],
  },
  rust: {
    comment: [/\/\/.*/],
    opener: [/\/\*/, /[bc]?r#*"/],
    // A quote that does not close at once starts a lifetime.
    string: [/[bc]?"(?:[^"\\]+|\\[^])*"?/, /b?'(?:[^'\\\n]|[\ud800-\udbff].|\\.[\w{}]{0,9})'/],
  },
  ruby: {
    comment: [/#.*/, /^=begin\b[^]*?(?:^=end\b.*|(?![^]))/, /^__END__$[^]*/],
    opener: [
      /<<[~-]?(?:"\w[^"\n<]*"|'\w[^'\n<]*'|[A-Z_]\w*)/,
      /<<[~-]\w+/,
      /%[qQwWiIrsx][^\w\s]/,
      /(?<![\w)\]])%[([{]/,
    ],
    string: [
      /"(?:[^"\\#]+|\\[^]|#\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\}|#)*"?/,
      /'(?:[^'\\]+|\\[^])*'?/,
      /`[^`\n]*`?/,
      /\$['"`/]/,
      /(?<=[\s(,[])\?['"#/`]/,
    ],
  },
  csharp: {
    comment: [...SLASHES, /#(?:end)?region\b.*/],
    opener: [/(?<!\$)\$*"{3,}/],
    string: [/(?:\$@|@\$?)"(?:[^"]+|"")*"?/, /\$"(?:[^"\\\n{]+|\\.|\{\{|\{[^{}\n]*\}|\{)*"?/, DOUBLE, SINGLE],
  },
};

/** Words and signs take the white space after them, which halves the number of matches. */
export function rulesOf(language: Language): Rules {
  const { comment, opener, string } = PARTICULAR[language];
  const word =
    language === "ruby"
      ? /[A-Za-z_\u00aa-\u1fff\u3001-\ufefe][\w\u00aa-\u1fff\u3001-\ufefe]*(?:[?!](?!=))?\s*/
      : /[A-Za-z_$\u00aa-\u1fff\u3001-\ufefe][\w$\u00aa-\u1fff\u3001-\ufefe]*\s*/;
  return {
    comment,
    ...(opener && { opener }),
    string,
    word,
    number: /\d\w*(?:\.\d\w*)?/,
    space: { match: /\s+/, lineBreaks: true },
    // moo finds a literal character without a search.
    sign: ["(", ")", "[", "]", ".", /(?:[=!]==?|[=-]>|::|&&|\|\||\S)\s*/] as Rules[string],
  };
}
