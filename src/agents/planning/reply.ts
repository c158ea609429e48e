import { Refusal } from "../../model/refusal.ts";
import { blockTokens } from "../../sources/dod/markdown.ts";

/** The JSON in a planner's reply, fenced or not. It keeps its line numbers, so that an error points into the reply. */
export function planInReply(reply: string, source: string): string {
  const text = reply.replace(/\r\n?/g, "\n");
  const fences = blockTokens(text).filter(({ type, content }) => type === "fence" && /^\s*(\{|\/[/*])/.test(content));
  const plans = fences.length > 1 ? fences.filter(({ content }) => content.includes("acceptance_slice_map")) : fences;
  const [fence, second] = plans;
  if (second) {
    const location = { path: source, line: (second.map?.[0] ?? 0) + 1 };
    throw new Refusal("contract-malformed", "The reply holds more than one plan.", "Reply with exactly one.", location);
  }
  if (fence) return "\n".repeat((fence.map?.[0] ?? 0) + 1) + fence.content;

  const start = text.search(/\{\s*["/]/);
  if (start < 0) {
    const fix = "Reply with one JSON object that has files_to_touch, write_scope_allowlist and acceptance_slice_map.";
    throw new Refusal("contract-malformed", "The reply holds no JSON object.", fix, { path: source, line: 1 });
  }
  const end = text.lastIndexOf("}");
  return text.slice(0, start).replace(/[^\n]/g, "") + text.slice(start, end > start ? end + 1 : undefined);
}
