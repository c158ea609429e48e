import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const NOT_ASCII = /[\u0080-\uffff]/;

/**
 * Decodes as UTF-8, unless a byte-order mark says otherwise. Repeated marks are removed, since several tools may each
 * add one.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/^\uFEFF+/, "");
}

export function toNfc(text: string): string {
  return NOT_ASCII.test(text) ? text.normalize("NFC") : text;
}

export function counted(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export function shortOid(oid: string): string {
  return oid.slice(0, 7);
}

/** Order by code unit, which is the same on every machine. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Tasks' names match in any letter case. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}

export function isSameName(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && nameKey(a) === nameKey(b);
}
