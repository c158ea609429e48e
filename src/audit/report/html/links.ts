import { fileUrlAt } from "../../../github/host.ts";
import { shortOid } from "../../../model/text.ts";
import { percentEncoded, visible } from "../../../report/escape.ts";
import { type Content, markup } from "./markup.ts";

/** A stored report may hold any address, so only http and https ones become links. */
export function linkTo(url: string | null | undefined, content: Content): Content {
  return url && /^https?:\/\//.test(url) ? markup`<a href="${url}">${content}</a>` : content;
}

/** A link to this page, with one filter set or one change open. */
export function viewOf(name: string, value: string): string {
  return `#${name}=${percentEncoded(visible(value), /[^\w.~/-]+/g)}`;
}

/** Links into the repository, or the same words alone where it has no page that we know. */
export class Forge {
  constructor(readonly url?: string | null) {}

  commit(oid: string): Content {
    return linkTo(this.url && `${this.url}/commit/${oid}`, markup`<code>${shortOid(oid)}</code>`);
  }

  file(commit: string | null, path: string, line?: number): Content {
    const url = this.url && commit && fileUrlAt({ webUrl: this.url }, commit)(path, line);
    return linkTo(url, markup`<code>${path}${line !== undefined && `:${line}`}</code>`);
  }
}
