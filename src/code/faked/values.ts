// What a statement gives or does, read from code whose comments and strings are blanked out.
import type { Routine, Source } from "../source.ts";

/** Words that are constants, or that only wrap a value. */
const PLAIN =
  /"_*"|\b\d[\w.]*|\b(?:true|false|null|nil|none|undefined|new|Ok|Some|vec|array|await|as const|Promise\.resolve|Task\.(?:FromResult|CompletedTask)|(?:\w+\.)?(?:empty\w*|(?:list|map|set)Of)|(?:List|Map|Set|Optional)\.of|(?:Vec|String|HashMap)::new|to_string|into)\b/gi;
/** The keys of an object, and the type that it is made as. */
const LABEL = /\b\w+\s?(?::(?!:)|=(?!=))|\bnew \w+(?:<[\w, <>]*>)?|(?:\[\]\*?|map\[\w+\])?\b[\w.]+ ?(?=\{)/g;
export const LOGGING =
  /^(?:(?:this|self)\.)?(?:_?log(?:ger|ging)?\b|console\.|e?print(?:ln|f)?\b|fmt\.F?print|System\.(?:out|err)\.|Console\.Write|puts\b|echo\b|warn\b|debug\b|tracing::|_ = \w+$)/i;
/** A line of the file as it stands that may return a constant, or fail as not implemented. */
export const RETURNS_LITERAL =
  /^(return )?(Ok\()?(-?[\d.]+|true|false|null|nil|none|undefined|\[\]|\{\}|\(\)|"[^"]*"|'[^']*')\)?(, nil)?;?$|^return (\{|\[|\S*(empty|::new))|\bNotImplemented|^(todo|unimplemented)!/i;
export const CHANCE_OR_DELAY = /\b(?:random|rand(?:om)?\.\w+|rand|setTimeout|u?sleep|delay)\s?(?:\(|::)/i;

export function isConstant(value: string): boolean {
  return !/[\w$]/.test(value.replace(LABEL, "").replace(PLAIN, ""));
}

/** A constant, a random value, or a record whose fields are mostly constants. */
export function isMadeUp(value: string): boolean {
  const fields = value.match(/[:=]\s*[^\s:=]/g) ?? [];
  const fixed = value.match(/[:=]\s*(?:"_*"|-?\d|true\b|false\b)/gi) ?? [];
  return isConstant(value) || /\brandom\b/i.test(value) || (fixed.length > 1 && fixed.length * 2 > fields.length);
}

/** The statements of a function, up to a few, without its docstring and its logging. */
export function workOf(source: Source, { body }: Routine): { code: string; text: string }[] {
  const statements = source.statements(body, 12).map((range) => {
    const code = source.codeIn(range);
    // A body that is one expression returns it.
    const lead = /^=>? ?/.exec(code)?.[0].length ?? 0;
    const isResult =
      lead > 0 || (range.from === body.from && /=>\s?$/.test(source.bare.slice(body.from - 3, body.from)));
    return { code: (isResult ? "return " : "") + code.slice(lead), text: source.textIn(range).slice(lead) };
  });
  const work = statements.filter(
    ({ code, text }, at) => !(at === 0 && /^r?("""|''')/.test(text)) && !LOGGING.test(code),
  );
  const [first] = work;
  if (first && work.length === 1 && source.faking.returnsLast && isConstant(first.code))
    return [{ ...first, code: `return ${first.code}` }];
  // If the list was cut off at the limit, keep it whole, so that a long body which starts with logging does not look
  // empty.
  return statements.length === 12 ? statements : work;
}

export function returnsConstant(code: string): boolean {
  return /^return\b/.test(code) && isConstant(code.slice("return".length));
}
