import { visible } from "../../../report/escape.ts";

/** Markup that we wrote. Anything else that goes into a template is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}

/** On a narrow screen a table of prose becomes a list, and each cell shows its column's name. */
export function table(
  headings: readonly string[],
  rows: readonly (readonly Content[])[],
  { inSight = Infinity, isWide = true } = {},
): Markup {
  const cellOf = (cell: Content, column: number): Markup =>
    isWide ? markup`<td data-name="${headings[column]}">${cell}</td>` : markup`<td>${cell}</td>`;
  const head = headings.map((heading) => markup`<th scope="col">${heading}</th>`);
  const body = rows.map(
    (cells, index) => markup`<tr${index >= inSight && markup` class="later"`}>${cells.map(cellOf)}</tr>\n`,
  );
  return markup`<table${isWide && markup` class="wide"`}><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  // "[" is escaped too, since the page may be printed to a runner's log, where "##[" starts a command.
  return visible(String(content)).replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}
