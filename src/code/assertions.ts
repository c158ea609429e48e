// Whether an assertion can fail.
import type { Outline, Range } from "./outline.ts";
import { WORDS } from "./words.ts";

/** The frameworks' own assertions. Any other is a project's helper, which may well be given only constants. */
export const PLAIN =
  /^(?:expect|(?:assert|refute|require|t)[._]?(?:is|are|strict|deep|deepStrict)?_?(?:true|false|eq|equals?|that|ok|same|not_?(?:null|none|nil))?)$/i;
const CONSTANT = /^(?:true|false|null|none|nil|undefined)$/i;
const MATCHER = /^(?:is|not|to|be|eq|eql|equal|be_\w+|t)$/;
const NEVER =
  /^(?:(?:if|while) ?\(?(?:false|False|0)\)?[:{]?|with (?:\w+\.)?suppress\((?:AssertionError|Exception)\):)/;

export type Flaw = "constant" | "self" | "unreached" | "caught";

export function flawOf(code: Outline, head: Range, statement: Range, within: Range): Flaw | undefined {
  return emptiness(code, head, statement) ?? surroundings(code, statement.from, within);
}

function emptiness(code: Outline, head: Range, { to }: Range): Flaw | undefined {
  const verb = code.shapeOf(head);
  const isChained =
    code.text(head.from - 1) === "." && !/^(?:self|Assert|Assertions|t)$/.test(code.text(head.from - 2));
  if (isChained || !PLAIN.test(verb)) return undefined;
  const rest = code.shapeOf({ from: head.to + 1, to });
  if (/(?:\bor |\|\|)true\)?$/i.test(rest)) return "constant";

  // What is compared, with the calls of the chain, the commas and the equals signs taken out.
  const operands: string[][] = [[]];
  let [isConstant, depth] = [true, 0];
  for (let at = head.to + 1; at <= to; at++) {
    const { kind, text } = code.tokens[at] ?? { kind: "sign", text: "" };
    if (kind === "sign" && ")]}".includes(text)) depth--;
    const isChain =
      depth === 0 &&
      verb !== "assert" &&
      (text === "." || code.text(at - 1) === ".") &&
      /^(?:expect|assertThat)$/.test(verb);
    const isOuter =
      depth === 0 && "()!".includes(text) && (code.text(head.to + 1) === "(" || code.language !== "python");
    const separates = depth <= 1 && /^(?:,|===?)$/.test(text);
    if (kind === "sign" && "([{".includes(text)) depth++;
    if (isChain || isOuter || separates || (kind === "word" && MATCHER.test(text) && code.text(at + 1) !== "."))
      operands.push([]);
    else {
      operands.at(-1)?.push(text);
      if (kind === "word" ? !CONSTANT.test(text) : kind === "string" && /[{$]/.test(text)) isConstant = false;
    }
  }
  const [first, second] = operands.map((one) => one.join(" ")).filter(Boolean);
  if (first === undefined) return undefined;
  const isNegated = /\bnot|\.Not|refute|!=/.test(verb + rest);
  if (first === second && !isNegated) return isConstant ? "constant" : "self";
  // `assert False` and `expect(true).toBe(false)` are ways to fail.
  const fails =
    /\b(?:false|0|nil|null|none)\b/i.test(`${first} ${second ?? ""}`) &&
    !/false|falsy|refute/i.test(verb + rest.replace(/\bfalse\b/gi, ""));
  return isConstant && !fails ? "constant" : undefined;
}

export function surroundings(code: Outline, at: number, within: Range): Flaw | undefined {
  for (let block = code.parent(at), depth = 0; block > within.from && depth < 20; block = code.parent(block), depth++) {
    if (/^[([]$/.test(code.text(block))) continue;
    const from = code.headerStart(block);
    if (!code.isControl(from)) continue;
    if (NEVER.test(code.shapeOf({ from, to: from + 9 }))) return "unreached";
    if (/^(?:try|begin)$/.test(code.text(from)) && swallows(code, code.end(block) + 1)) return "caught";
  }
  return undefined;
}

function swallows(code: Outline, handler: number): boolean {
  if (!WORDS[code.language].catchAll?.test(code.shapeOf({ from: handler, to: handler + 12 }))) return false;
  const body = code.text(handler + 1) === "(" ? code.end(handler + 1) + 1 : handler + 1;
  const to = code.end(code.isIndented ? handler : body);
  const handling = code.shapeOf({ from: code.isIndented ? handler + 2 : body, to: Math.min(to, body + 200) });
  return !/throw|raise|fail|reject|assert(?!ion)|expect|should|done\(\w/i.test(handling);
}
