import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { once, remember } from "../../model/collections.ts";
import type { ParsedDocument } from "../../model/parse/document.ts";
import { lineFinder } from "../changed-lines.ts";

/** A tool's own tag, such as RuboCop's `!ruby/regexp`, is not treated as an error. */
export function readYaml(text: string): ParsedDocument {
  const document = parseDocument(text, { merge: true, uniqueKeys: false, logLevel: "error" });
  if (document.errors.length > 0) throw new Error("Not valid YAML.");
  const [lineAt, find] = [lineFinder(text), once(() => finderIn(document))];
  const lineOf = (keys: readonly PropertyKey[]): number => {
    const { offset, isBlock } = find()(keys);
    return lineAt(offset) + Number(isBlock);
  };
  return { value: document.toJS(), lineOf };
}

/**
 * Finds a value's position. For a scalar that is the start of its text, and for a collection its key. A merged-in value
 * gets the nearest key that is written out.
 */
function finderIn(document: Document): (keys: readonly PropertyKey[]) => { offset: number; isBlock: boolean } {
  const indexes = new Map<object, Map<string, { key: unknown; value: unknown }>>();
  return (keys) => {
    let [node, offset]: [unknown, number] = [document.contents, 0];
    for (const key of keys) {
      const parent = isAlias(node) ? node.resolve(document) : node;
      const pair = isMap(parent)
        ? remember(indexes, parent, () => new Map(parent.items.map((item) => [String(item.key), item]))).get(
            String(key),
          )
        : undefined;
      node = isSeq(parent) ? parent.items[Number(key)] : pair?.value;
      const place = isScalar(node) ? node : (pair?.key ?? node);
      if (isNode(place)) offset = place.range?.[0] ?? offset;
    }
    return { offset, isBlock: isScalar(node) && (node.type?.startsWith("BLOCK") ?? false) };
  };
}
