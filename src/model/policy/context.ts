import * as z from "zod/mini";
import { parseJson } from "../parse/json.ts";
import { closedObject, validate } from "../parse/validate.ts";

const signOff = { login: z.string(), commit: z.string() };
const approval = {
  ...signOff,
  whileDraft: z.nullish(z.boolean()).check(z.describe("True where it was given while the pull request was a draft.")),
};

const issueSchema = closedObject({
  number: z.int(),
  repository: z.nullish(z.string()).check(z.describe("OWNER/REPO, where the issue is another repository's.")),
  title: z.nullish(z.string()),
  body: z.nullish(z.string()),
  lastEditor: z.nullish(z.string()).check(z.describe("The login of whoever wrote its body last.")),
  editorCanWrite: z.nullish(z.boolean()).check(z.describe("True where that person has write access.")),
  url: z.nullish(z.string()),
  closed: z.nullish(z.boolean()),
});

export const contextSchema = closedObject({
  $schema: z.optional(z.string()),
  author: z.nullish(z.string()).check(z.describe("The login of the pull request's author.")),
  pushers: z.nullish(z.array(z.string())).check(z.describe("The logins of all who have pushed to it.")),
  coAuthors: z.nullish(z.array(z.string())).check(z.describe("The logins that count as its author too.")),
  branch: z.nullish(z.string()).check(z.describe("The name of its head branch.")),
  labels: z.nullish(z.array(z.string())),
  body: z
    .nullish(z.string())
    .check(z.describe("Its description, read for its claims and for Mnm-Task and Mnm-Criteria lines.")),
  issues: z
    .nullish(z.array(issueSchema))
    .check(z.describe("The issues that it links, read where the policy sets issues.")),
  draft: z.nullish(z.boolean()),
  baseGuarded: z.nullish(z.boolean()).check(z.describe("False where anyone can push to the base branch.")),
  approvals: z.nullish(z.array(closedObject(approval))).check(z.describe("From people with write access.")),
  waivers: z
    .nullish(z.array(closedObject({ ...signOff, reason: z.string() })))
    .check(z.describe("From people with write access.")),
  acceptances: z
    .nullish(
      z.array(closedObject({ ...approval, paths: z.nullish(z.array(z.string())), reason: z.nullish(z.string()) })),
    )
    .check(z.describe("From people with write access, oldest first.")),
});

/** What a forge knows of a change and git does not. An absent key is unknown. */
export type Context = z.infer<typeof contextSchema>;
export type Issue = z.infer<typeof issueSchema>;
export type Approval = NonNullable<Context["approvals"]>[number];
export type Acceptance = NonNullable<Context["acceptances"]>[number];
export type Waiver = NonNullable<Context["waivers"]>[number];

export function readContext(text: string, path: string): Context {
  const source = { path, rule: "evidence-incomplete" } as const;
  return validate(contextSchema, parseJson(text, source), source);
}
