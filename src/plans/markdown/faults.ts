import type { Location } from "../../model/finding.ts";
import { Refusal } from "../../model/refusal.ts";
import { shortened } from "../../model/text.ts";

const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";

export function malformed(cause: string, cure: string, { path, line }: Required<Location>): Refusal {
  return new Refusal("contract-malformed", cause, cure, { path, line });
}

export function quoted(text: string): string {
  return `"${shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}

export function unfilled(placeholder: string, location: Required<Location>, cure = FILL_IN): Refusal {
  return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}
