// The stand-in's GraphQL API. Each query is validated against GitHub's published schema, and run on it.
import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const SCHEMA = fileURLToPath(new URL("../../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url));
const OWN = "acme/billing";
const MOST_NODES = 100;
let schema;

/** An error that GitHub gives too. Any other is an objection. */
const refuse = (type, message) => {
  throw Object.assign(new Error(message), { type });
};
const actor = (login) =>
  login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace(/\[bot\]$/, "") };

function connection(all, { first }) {
  if (!(first >= 1 && first <= MOST_NODES)) throw new Error(`a connection needs first, from 1 to ${MOST_NODES}`);
  return { totalCount: all.length, nodes: all.slice(0, first) };
}

function issueNode(hub, { repository, number, title, edits, closedAt }) {
  const [first, last] = [edits[0], edits.at(-1)];
  const isEdited = edits.length > 1;
  const history = edits.map(({ login, body, at, deletedAt }) => ({
    ...{ editedAt: at, editor: actor(login), deletedAt },
    diff: deletedAt ? null : body,
  }));
  return {
    ...{ __typename: "Issue", number, title, closedAt, body: last.body, createdAt: first.at },
    url: `${hub.url}/${repository}/issues/${number}`,
    repository: { nameWithOwner: repository, isPrivate: hub.repositories[repository] !== "public" },
    author: actor(first.login),
    editor: isEdited ? actor(last.login) : null,
    lastEditedAt: isEdited ? last.at : null,
    userContentEdits: (page) => connection(isEdited ? history.toReversed() : [], page),
  };
}

function mayRead(hub, repository) {
  const visibility = hub.repositories[repository];
  return visibility === "public" || (visibility === "private" && hub.grants.includes("issues: read"));
}

function pullNode(hub, { number, body, head, base }) {
  // GitHub reads keywords only where the base is the default branch, and silently leaves out what the token may not see.
  const closes = (issue) => issue.repository === OWN && base.ref === "main" && body?.includes(`Fixes #${issue.number}`);
  const linked = hub.issues.filter(
    (issue) => (issue.linkedTo === number || closes(issue)) && mayRead(hub, issue.repository),
  );
  const nodes = linked.map((issue) => issueNode(hub, issue));
  return {
    ...{ __typename: "PullRequest", number, headRefOid: head.sha },
    closingIssuesReferences: (page) => connection(nodes, page),
  };
}

function repositoryNode(hub, repository) {
  if (!hub.repositories[repository]) refuse("NOT_FOUND", `Could not resolve to a Repository '${repository}'.`);
  const issues = () =>
    mayRead(hub, repository)
      ? hub.issues.filter((issue) => issue.repository === repository)
      : refuse("FORBIDDEN", "Resource not accessible by integration");
  const pullRequest = ({ number }) =>
    repository === OWN && hub.pulls[number - 1]
      ? pullNode(hub, hub.pulls[number - 1])
      : refuse("NOT_FOUND", `Could not resolve the number ${number}.`);
  return {
    ...{ nameWithOwner: repository, isPrivate: hub.repositories[repository] !== "public", pullRequest },
    issues: (page) => connection(issues(), page),
    issueOrPullRequest({ number }) {
      const issue = issues().find((one) => one.number === number);
      return issue ? issueNode(hub, issue) : pullRequest({ number });
    },
  };
}

function rootOf(hub) {
  return {
    repository: ({ owner, name }) => repositoryNode(hub, `${owner}/${name}`),
    node({ id }) {
      const comment = hub.comments.find(({ item }) => item.node_id === id) ?? refuse("NOT_FOUND", `No node ${id}.`);
      const { created_at, updated_at } = comment.item;
      return {
        __typename: "IssueComment",
        lastEditedAt: comment.isHidden || created_at === updated_at ? null : updated_at,
      };
    },
    search({ query, ...page }) {
      const [, sha] = new RegExp(`^repo:${OWN} is:pr is:open (\\w{40,64})$`).exec(query);
      const found = hub.pulls.filter(({ state, head }) => state === "open" && head.sha === sha);
      return connection(
        found.map((pull) => pullNode(hub, pull)),
        page,
      );
    },
  };
}

export function answerQuery(hub, { query, variables }) {
  // Loaded on first use, since most test files make no query.
  const { buildClientSchema, graphqlSync } = require("graphql");
  schema ??= buildClientSchema(JSON.parse(fs.readFileSync(SCHEMA, "utf8")), { assumeValid: true });
  const { data, errors } = graphqlSync({ schema, source: query, rootValue: rootOf(hub), variableValues: variables });
  const objection = errors?.find(({ originalError }) => !originalError?.type);
  if (objection) throw new Error(`GraphQL: ${objection.message}`);
  return { data, errors: errors?.map(({ originalError: { type }, path, message }) => ({ type, path, message })) };
}
