// Two versions of a plan mostly differ in a few ticks, so what each line says is worked out once.
import { remember } from "../../../model/collections.ts";
import type { Mention } from "./mention.ts";
import { type Masked, mask } from "./names.ts";
import type { Passage } from "./passages.ts";
import { mentionsInText } from "./sentences.ts";

const MOST_KEPT = 50_000;
const MASKED = new WeakMap<ReadonlySet<string>, Map<string, Masked>>();
const MENTIONS = new WeakMap<Masked, Map<string, readonly Mention[]>>();

export function maskOnce(text: string, oddFiles?: ReadonlySet<string>): Masked {
  if (!oddFiles) return mask(text);
  const known = remember(MASKED, oddFiles, () => new Map<string, Masked>());
  if (known.size > MOST_KEPT) known.clear();
  return remember(known, text, () => mask(text, oddFiles));
}

export function readOnce(masked: Masked, passage: Passage): readonly Mention[] {
  if (masked.names.length === 0) return [];
  const known = remember(MENTIONS, masked, () => new Map<string, readonly Mention[]>());
  return remember(known, `${passage.readAs} ${passage.intent ?? ""}`, () => mentionsInText(masked, passage));
}
