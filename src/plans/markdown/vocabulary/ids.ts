import { withoutMarker } from "../outline/inline.ts";

/** Something at the start of a criterion that has the shape of an id. */
export interface LeadingId {
  id: string;
  /** Its letters before the first digit, in capitals. */
  series: string;
  /** The id is set off from the text, as in "A1:" but not in "S3 uploads work". */
  marked: boolean;
  rest: string;
}

const ID =
  /^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\d{1,4}(?:\.\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\p{L}\p{N}]|[-./]\w)/u;
const SET_OFF = /^(?:$|[*_`\])]|[.:：]| {0,2}[—–([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:：]?[*_]{0,2} {0,2}(?:[—–:]|--? )? {0,2}/;

export function leadingId(line: string): LeadingId | undefined {
  const text = withoutMarker(line);
  const [whole, opening = "", id] = ID.exec(text) ?? [];
  if (whole === undefined || id === undefined) return undefined;
  const after = text.slice(whole.length);
  const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
  const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
  return { id, series, marked: SET_OFF.test(after) || isWellKnown(series), rest };
}

/** Whether ids of this series are surely ids, as `AC1` is and `S3` is not. */
export function isWellKnown(series: string): boolean {
  return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}
