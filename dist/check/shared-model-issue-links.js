"use strict";

const require_check_main = require("./main.js");

// src/model/issue-links.ts
const REPOSITORY = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
const CLOSING = new RegExp(String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]{1,8}[[<]?` + String.raw`(?:(${REPOSITORY})?#|gh-|(https?://[\w.:-]{1,200})/(${REPOSITORY})/issues/)([1-9]\d{0,8})\b`, "gi");
const IN_BRANCH = /(?:^|\/)issues?[-_/]?([1-9]\d{0,8})(?=$|[/_-])/i;
function issueLinksIn({ body, branch }) {
	const [, inBranch] = IN_BRANCH.exec(branch ?? "") ?? [];
	const closed = [...require_check_main.visibleLines((body ?? "").replace(/`[^`\n]+`/g, "\u2026")).replace(/^>.*/gm, "").matchAll(CLOSING)].map(([, short, origin, inUrl, number]) => ({
		number: Number(number),
		repository: short ?? inUrl,
		origin
	}));
	return inBranch === void 0 ? closed : [{ number: Number(inBranch) }, ...closed];
}
function issueName({ number, repository }) {
	return `${repository ?? ""}#${number}`;
}

Object.defineProperty(exports, "issueLinksIn", {
  enumerable: true,
  get: function () {
    return issueLinksIn;
  }
});
Object.defineProperty(exports, "issueName", {
  enumerable: true,
  get: function () {
    return issueName;
  }
});