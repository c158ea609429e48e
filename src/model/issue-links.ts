import { visibleLines } from "./declarations.ts";

/** An issue that a change names. `repository` is OWNER/REPO, and `origin` the server of a link that is a URL. */
export interface IssueLink {
  number: number;
  repository?: string;
  origin?: string;
}

const REPOSITORY = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
const CLOSING = new RegExp(
  String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]{1,8}[[<]?` +
    String.raw`(?:(${REPOSITORY})?#|gh-|(https?://[\w.:-]{1,200})/(${REPOSITORY})/issues/)([1-9]\d{0,8})\b`,
  "gi",
);
const IN_BRANCH = /(?:^|\/)issues?[-_/]?([1-9]\d{0,8})(?=$|[/_-])/i;

/**
 * The issues that the branch is named after, or that the description closes. We find these ourselves because GitHub
 * ignores branch names, and reads closing keywords only where the base is the default branch.
 */
export function issueLinksIn({ body, branch }: { body?: string | null; branch?: string | null }): IssueLink[] {
  const [, inBranch] = IN_BRANCH.exec(branch ?? "") ?? [];
  const ownWords = visibleLines((body ?? "").replace(/`[^`\n]+`/g, "…")).replace(/^>.*/gm, "");
  const closed = [...ownWords.matchAll(CLOSING)].map(([, short, origin, inUrl, number]) => ({
    number: Number(number),
    repository: short ?? inUrl,
    origin,
  }));
  return inBranch === undefined ? closed : [{ number: Number(inBranch) }, ...closed];
}

/** "#12", or "OWNER/REPO#12" for an issue of another repository. */
export function issueName({ number, repository }: { number: number; repository?: string | null }): string {
  return `${repository ?? ""}#${number}`;
}
