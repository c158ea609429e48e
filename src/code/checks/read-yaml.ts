import { isScalar, parseDocument } from "yaml";
import type { ParsedDocument } from "../../model/parse/document.ts";
import { lineAt } from "./setting.ts";

/** A tag of the tool's own, such as RuboCop's `!ruby/regexp`, is no fault. */
export function readYaml(text: string): ParsedDocument {
  const document = parseDocument(text, { merge: true, uniqueKeys: false, logLevel: "error" });
  if (document.errors.length > 0) throw new Error("Not valid YAML.");
  const lineOf = (keys: readonly PropertyKey[]): number => {
    const node = document.getIn(keys, true);
    return lineAt(text, isScalar(node) ? node.range?.[0] : 0);
  };
  return { value: document.toJS(), lineOf };
}
