import MarkdownIt, { type StateBlock, type Token } from "markdown-it";

/** Block tokens only. What is nested past markdown-it's own limit is dropped, so the caller must refuse it sooner. */
export function blockTokens(text: string): Token[] {
  // Its tables pad every row to the header's width, so a small file can cost gigabytes; rows are split elsewhere.
  const parser = new MarkdownIt({ html: false }).disable(["table", "reference"]);
  parser.block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
  parser.block.ruler.before("code", "end_of_quote", endOfQuote, { alt: ["blockquote"] });
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  return tokens;
}

// A quote ends at the first line with no ">". Looking further for lines that continue it takes quadratic time.
function endOfQuote(_state: StateBlock, _startLine: number, _endLine: number, silent: boolean): boolean {
  return silent;
}

// The built-in HTML rule would also swallow the lines that follow <details> or <path>.
function comment(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
  if (!state.src.startsWith("<!--", start)) return false;
  if (silent) return true;
  const close = state.src.indexOf("-->", start + 2);
  let last = startLine;
  while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
  const end = state.eMarks[last] ?? 0;
  const closed = close >= 0 && close < end;
  const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
  token.map = [closed ? last : startLine, last + 1];
  token.content = state.src.slice(close + 3, end);
  state.line = closed ? last + 1 : state.lineMax;
  return true;
}
