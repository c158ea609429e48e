import type { Location } from "../../model/finding.ts";
import { Refusal } from "../../model/refusal.ts";
import { shortened } from "../../model/text.ts";

const QUOTE_LENGTH = 80;

export function malformed(cause: string, cure: string, location: Required<Location>): Refusal {
  return new Refusal("contract-malformed", cause, cure, location);
}

export function quoted(text: string): string {
  return `"${shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}

export function unfilled(placeholder: string, location: Required<Location>): Refusal {
  const cure = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
  return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}
