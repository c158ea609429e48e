/** `text` with the inside of each code span, and its backticks, turned to backticks. Offsets stay the same. */
export function maskCode(text: string): string {
  if (!text.includes("`")) return text;
  const runs = [...text.matchAll(/`+/g)].map((run) => ({ start: run.index, end: run.index + run[0].length }));
  const nextOfLength = new Map<number, number>();
  const spanEnds = new Map<number, number | undefined>();
  for (const { start, end } of runs.toReversed()) {
    spanEnds.set(start, nextOfLength.get(end - start));
    nextOfLength.set(end - start, end);
  }
  let masked = "";
  for (const { start } of runs) {
    const end = spanEnds.get(start);
    if (end !== undefined && start >= masked.length)
      masked += text.slice(masked.length, start) + "`".repeat(end - start);
  }
  return masked + text.slice(masked.length);
}

/** `text` without its HTML comments, but with their line breaks. */
export function withoutComments(text: string): string {
  if (!text.includes("<!--")) return text;
  const masked = maskCode(text);
  let kept = "";
  let from = 0;
  for (let open = masked.indexOf("<!--"); open >= 0; open = masked.indexOf("<!--", from)) {
    const close = text.indexOf("-->", open + 2);
    if (close < 0) break;
    kept += text.slice(from, open) + text.slice(open, close).replace(/[^\n]+/g, "");
    from = close + 3;
  }
  return kept + text.slice(from);
}

/** Splits at `separator`, a global pattern, wherever it stands outside code spans. */
export function splitOutsideCode(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of maskCode(text).matchAll(separator)) {
    parts.push(text.slice(from, match.index).trim());
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from).trim()];
}

/** `text` without any of `characters` at its end. A pattern anchored with `$` would take quadratic time. */
export function withoutTrailing(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** `text` without the emphasis or backticks around it. */
export function unwrapped(text: string): string {
  return withoutTrailing(text.replace(/^[*_` ]+/, ""), "*_` ");
}

/** `text` without a leading checkbox or emoji. */
export function withoutMarker(text: string): string {
  return text.replace(/^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}☐✓✗]\uFE0F? {0,2}){0,3}/u, "");
}

/** Lower-case words with one space between them, for comparing with a vocabulary. */
export function plainWords(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/\b(?:cannot|ca not)\b/g, "can not")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
