import { visible } from "../../../report/escape.ts";

/** Markup that we wrote. Anything else that goes into a template is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}

export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
  return markup`<table>${headingRow(headings)}<tbody>${body}</tbody></table>`;
}

export function headingRow(headings: readonly string[]): Markup {
  return markup`<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>`;
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  // The bracket too, since the page may be printed to a runner's log.
  return visible(String(content)).replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}
