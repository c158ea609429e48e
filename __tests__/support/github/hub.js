import { user } from "./routes.js";
import { FAULTS, TOKEN, serve } from "./server.js";

export const READ_ONLY = ["contents: read", "pull-requests: read", "issues: read"];

/** The repository acme/billing on a stand-in for GitHub. `origin` is the real repository that it serves. */
export class Hub {
  pulls = [];
  issues = [];
  /** The repositories that the token can see, and whether each is public. */
  repositories = { "acme/billing": "private" };
  reviews = [];
  comments = [];
  events = [];
  checkRuns = [];
  runs = [];
  reruns = [];
  jobs = [];
  jobReruns = [];
  reactions = [];
  /** The activity log, oldest first. */
  pushes = [];
  /** The types of each protected branch's rules. Classic protection shows none. */
  rules = {};
  access = { lead: "write", owner: "admin", visitor: "read" };
  grants = ["contents: read", "pull-requests: write", "issues: read", "checks: write", "actions: write"];
  tokenLogin = "github-actions[bot]";
  pageSize = 100;
  faults = [];
  /** Each request, such as "GET /pulls/1" or "git fetch". */
  requests = [];
  bytesSent = 0;
  /** Requests and replies that GitHub's description does not allow. */
  objections = [];
  #ticks = 0;

  static async start(origin) {
    const hub = Object.assign(new Hub(), { origin });
    hub.server = await serve(hub);
    hub.url = `http://127.0.0.1:${hub.server.address().port}`;
    hub.env = { GITHUB_SERVER_URL: hub.url, GITHUB_API_URL: `${hub.url}/api/v3` };
    hub.terminalEnv = { ...hub.env, GITHUB_TOKEN: TOKEN };
    return hub;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** A minute later each time that it is asked. */
  now() {
    return new Date(Date.UTC(2030, 0, 1, 0, ++this.#ticks)).toISOString().replace(".000", "");
  }

  open({ head = "pr", base = "main", author = "Copilot", labels = [], ...rest } = {}) {
    const pull = {
      number: this.pulls.length + 1,
      state: "open",
      title: `Work on ${head}`,
      user: user(author),
      labels: labels.map((name) => ({ name })),
      head: { ref: head, repo: { full_name: "acme/billing" } },
      base: { ref: base, sha: this.origin.oid(base), repo: { default_branch: "main" } },
      ...rest,
    };
    this.pulls.push(pull);
    return Object.assign(this.push(pull, author, "branch_creation"), { created_at: this.now() });
  }

  /** Moves a pull request to its branch's tip. */
  push(pull = this.pulls[0], login = pull.user.login, type = "push") {
    const sha = this.origin.oid(pull.head.ref);
    this.origin.git("update-ref", `refs/pull/${pull.number}/head`, sha);
    const ref = `refs/heads/${pull.head.ref}`;
    this.pushes.push({ ref, after: sha, timestamp: this.now(), activity_type: type, actor: login && user(login) });
    return Object.assign(pull, { head: { ...pull.head, sha }, updated_at: this.now() });
  }

  /** Gives a pull request another base, as its author can, or as GitHub does when the old one is merged. */
  retarget(pull, ref, event = "base_ref_changed") {
    this.events.push({ number: pull.number, item: { event, created_at: this.now() } });
    return Object.assign(pull, { base: { ...pull.base, ref, sha: this.origin.oid(ref) } });
  }

  /** Converts a pull request to a draft, or marks it ready. One that is opened as a draft has no such event. */
  setDraft(pull, draft, at = this.now()) {
    const item = { event: draft ? "convert_to_draft" : "ready_for_review", created_at: at };
    this.events.push({ number: pull.number, item });
    return Object.assign(pull, { draft });
  }

  /** As the merge button does it, after which the branch is deleted. */
  merge(pull, method = "merge") {
    const { origin } = this;
    const { number, title, head, base } = pull;
    origin.switch(base.ref);
    const subject =
      method === "merge" ? `Merge pull request #${number} from acme/${head.ref}` : `${title} (#${number})`;
    if (method === "rebase") origin.git("-c", "committer.name=GitHub", "cherry-pick", "-x", `HEAD..${head.sha}`);
    else {
      origin.git("merge", "--quiet", ...(method === "merge" ? ["--no-ff", "--no-commit"] : ["--squash"]), head.sha);
      origin.git("commit", "--quiet", "--message", subject);
    }
    origin.git("branch", "--delete", "--force", head.ref);
    const at = this.now();
    return Object.assign(pull, { state: "closed", merged_at: at, updated_at: at, merge_commit_sha: origin.oid() });
  }

  review(login, state = "APPROVED", { number = 1, ...rest } = {}) {
    const about = { commit_id: this.pulls[number - 1].head.sha, submitted_at: this.now() };
    this.reviews.push({ number, item: { user: login && user(login), state, ...about, ...rest } });
  }

  comment(login, body, { number = 1, ...rest } = {}) {
    const at = this.now();
    const item = {
      id: this.#ticks,
      node_id: `IC_${this.#ticks}`,
      user: user(login),
      body,
      created_at: at,
      updated_at: at,
      ...rest,
    };
    this.comments.push({ number, item });
    return item;
  }

  /** Hides a comment as resolved, which moves its `updated_at` as an edit does. */
  hide(comment) {
    this.comments.find(({ item }) => item === comment).isHidden = true;
    comment.updated_at = this.now();
  }

  /** Opens an issue. `linkedTo` is the number of a pull request that it is linked to by hand. */
  issue(login, body, { number = 12, repository = "acme/billing", title = "Lower the fee", ...rest } = {}) {
    const issue = { number, repository, title, edits: [], ...rest };
    this.issues.push(issue);
    return this.editIssue(issue, login, body);
  }

  editIssue(issue, login, body) {
    issue.edits.push({ login, body, at: this.now() });
    return issue;
  }

  waive(login, { number = 1, reason = "hotfix", ...rest } = {}) {
    return this.comment(login, `/mnm waive ${this.pulls[number - 1].head.sha} ${reason}`, { number, ...rest });
  }

  accept(login, more = "", { number = 1, ...rest } = {}) {
    return this.comment(login, `/mnm accept ${this.pulls[number - 1].head.sha} ${more}`, { number, ...rest });
  }

  reviewsOn(number) {
    return this.reviews.filter((one) => one.number === number).map(({ item }) => item);
  }

  commentsOn(number) {
    return this.comments.filter((one) => one.number === number).map(({ item }) => item);
  }

  /** Has the requests that match go wrong, in one of the named ways or by a function. */
  fail(pattern, how, { times = Infinity, after = 0 } = {}) {
    this.faults.push({ pattern, reply: FAULTS[how] ?? how, times, after });
  }

  count(pattern) {
    return this.requests.filter((line) => pattern.test(line)).length;
  }
}
