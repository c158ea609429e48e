import { withSource } from "../source.ts";
import { type Literal, type Token, tokensOf } from "../tokens.ts";
import { COMPUTED, type Entry } from "./setting.ts";

interface Frame {
  opener: string;
  outer: string[];
  own: string[];
  /** The key is complete, and what follows is its value. */
  inValue: boolean;
  block?: string;
}

const MOST_DEPTH = 64;
const textOf = ({ kind, text }: Token): string =>
  kind === "string" ? text.replace(/^[a-z]?["'`/]+|["'`/]+$/g, "") : text;

type Language = "javascript" | "python" | "ruby" | "gradle";

/** Groovy has no grammar here, and Gradle's two dialects write their comments and strings alike. */
const GRADLE_LITERAL = /(\/\/.*|\/\*[^]*?(?:\*\/|$))|("""|''')[^]*?(?:\2|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;

async function tokensIn(text: string, language: Language): Promise<Token[]> {
  if (language !== "gradle")
    return (await withSource(language === "javascript" ? "typescript" : language, text, tokensOf)) ?? [];
  const literals = Array.from(text.matchAll(GRADLE_LITERAL), ({ index, 0: whole, 1: comment }): Literal => {
    return { kind: comment ? "comment" : "string", from: index, to: index + whole.length };
  });
  return tokensOf({ text, literals });
}

/** The literals of a config that is code, each under the keys, calls and blocks around it. Nothing is run. */
export async function readCode(text: string, language: Language): Promise<Entry[]> {
  const tokens = (await tokensIn(text, language)).filter(({ kind }) => kind !== "comment");
  // JavaScript configs are objects. The others are statements, such as `minimum_coverage 90`.
  const isObject = language === "javascript";
  const entries: Entry[] = [];
  const open: Frame[] = [];
  let frame: Frame = { opener: "{", outer: [], own: [], inValue: false };

  for (const [at, token] of tokens.entries()) {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    const keys = (): string[] => [...frame.outer, ...frame.own];
    const add = (value: string): number =>
      entries.push({ keys: keys(), value, block: frame.block, line: () => token.line });
    const startsLine = previous?.line !== token.line && !/^[,=]$/.test(previous?.text ?? "");
    if (frame.opener === "{" && startsLine && (!isObject || open.length === 0))
      Object.assign(frame, { own: [], inValue: false });

    if (token.kind === "sign") {
      if ("{[(".includes(token.text)) {
        if (open.push(frame) > MOST_DEPTH) throw new Error("Nested too deeply.");
        const inValue = token.text === "[" || (token.text === "(" && (isObject || frame.inValue));
        const block = frame.block ?? (isObject && token.text === "{" && frame.opener !== "{" ? String(at) : undefined);
        frame = { opener: token.text, outer: keys(), own: [], inValue, block };
      } else if ("}])".includes(token.text)) {
        const outer = open.pop();
        if (!outer) throw new Error("A bracket closes nothing.");
        frame = outer;
      } else if (token.text === "=") frame.inValue = true;
      else if (token.text === ";" || (token.text === "," && isObject && frame.opener === "{")) {
        Object.assign(frame, { own: [], inValue: false });
      }
    } else if (isObject && next?.text === ":" && /^[{,]$/.test(previous?.text ?? "")) {
      Object.assign(frame, { own: [textOf(token)], inValue: true });
    } else if (token.kind !== "word" || /^(true|false)$/i.test(token.text)) {
      add(textOf(token));
      // The name in `tasks.named("test") {`.
      if (!isObject && next?.text === ")" && tokens[at + 2]?.text === "{") open.at(-1)?.own.push(textOf(token));
    } else if (language === "ruby" && previous?.text === ":" && !frame.inValue) add(token.text);
    else if (token.text === "globalIgnores" && next?.text === "(") frame.own = ["ignores"];
    else if (frame.inValue || isObject) {
      if (!isObject && /^(to)?BigDecimal$|^(list|set)Of$|^new$/.test(token.text)) continue;
      add(COMPUTED + token.text);
    } else if (frame.own.length < MOST_DEPTH) frame.own.push(token.text);
    if (isObject && token.text === "," && frame.opener !== "{") frame.own = [];
  }
  if (open.length > 0) throw new Error("A bracket is not closed.");
  return entries;
}
