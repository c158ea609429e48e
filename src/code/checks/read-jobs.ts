// Reads the tasks of the runners that are written in YAML: GitHub Actions, GitLab CI and Task.
import { unique } from "../../model/collections.ts";
import type { ParsedDocument } from "../../model/parse/document.ts";
import type { RunnerKind } from "./config-files.ts";
import { readYaml } from "./read-yaml.ts";
import type { Handling, Line, Step, Task } from "./task.ts";

/** A value of the file, which may be absent or of any type. */
class Place {
  readonly line: Line = () => this.document.lineOf(this.keys);

  constructor(
    readonly document: ParsedDocument,
    readonly value: unknown = document.value,
    readonly keys: readonly string[] = [],
  ) {}

  at(key: string): Place {
    const own = this.#isCollection && Object.hasOwn(this.value as object, key);
    return new Place(this.document, own ? (this.value as Record<string, unknown>)[key] : null, [...this.keys, key]);
  }

  get #isCollection(): boolean {
    return typeof this.value === "object" && this.value !== null;
  }

  get name(): string {
    return this.keys.at(-1) ?? "";
  }

  /** The value as text, or "" for a list or a map. */
  get text(): string {
    return typeof this.value === "string"
      ? this.value
      : this.#isCollection
        ? ""
        : JSON.stringify(this.value ?? "").replace('""', "");
  }

  /** An alias may make a collection hold itself, so nesting is followed only so far. */
  get children(): Place[] {
    return this.#isCollection && this.keys.length < 12
      ? Object.keys(this.value as object).map((key) => this.at(key))
      : [];
  }

  /** A list's items, nested lists flattened, or the one value that stands for a list. */
  get items(): Place[] {
    return Array.isArray(this.value) ? this.children.flatMap(({ items }) => items) : this.value === null ? [] : [this];
  }

  /** Its line, if its text matches. */
  where(pattern: RegExp): Line | undefined {
    return pattern.test(this.text) ? this.line : undefined;
  }
}

type Job = Omit<Task, "kind" | "path">;

const TRUE = /^(\$\{\{ *)?true\b( *\}\})?$/;
const NEVER = /^(\$\{\{ *)?(false|0|!true|1 == [02])( &&[^|]*| *\}\})?\s*$|^[^|]*&& false( *\}\})?$/;
const NOT_ON_PULLS = /^(\$\{\{ *)?github\.event_name (!= 'pull_request'|== '(schedule|workflow_dispatch)')( *\}\})?$/;

export function readJobs(kind: RunnerKind, path: string, text: string): Task[] {
  const root = new Place(readYaml(text));
  const read =
    kind === "gitlab"
      ? gitlabJobs
      : kind === "task"
        ? taskfileTasks
        : kind === "action"
          ? compositeAction
          : workflowJobs;
  return read(root).map((job) => ({ ...job, kind, path }));
}

function variablesOf(...places: Place[]): Step["variables"] {
  const all = places.flatMap(({ children }) => children).slice(-200);
  return Object.fromEntries(all.map(({ name, text, line }) => [name, { value: text, line }]));
}

function workflowJobs(root: Place): Job[] {
  const on = root.at("on");
  const triggers =
    Array.isArray(on.value) || on.text ? on.items.map(({ text }) => text) : on.children.map(({ name }) => name);
  const live = triggers.filter(
    (name) =>
      !on
        .at(name)
        .at("paths-ignore")
        .items.some(({ text }) => text === "**"),
  );
  const isForPulls = (name: string): boolean =>
    /^(pull_request|merge_group|workflow_call)/.test(name) ||
    (name === "push" && !on.at(name).children.some((key) => /^(branches|tags)$/.test(key.name)));
  return root.at("jobs").children.map((job) => {
    const condition = job.at("if");
    const handling: Handling = {
      ignoredAt: job.at("continue-on-error").where(TRUE),
      offAt: live.every((name) => name === "workflow_dispatch") ? on.line : condition.where(NEVER),
      notOnPullsAt: live.some(isForPulls) ? condition.where(NOT_ON_PULLS) : on.line,
    };
    const steps = githubSteps(job.at("uses").text ? [job] : job.at("steps").children, handling, [root, job]);
    // If a job is named like a check but none of its steps is, its last command is taken to be the check.
    const last = steps.findLast(({ text }) => !text.startsWith("uses "));
    if (last && !steps.some(({ title }) => /test|lint|check(?!out)/i.test(title ?? ""))) last.job = job.name;
    const matrix = job
      .at("strategy")
      .at("matrix")
      .children.filter(({ name }) => name !== "exclude");
    const machines = [job.at("runs-on"), ...matrix]
      .flatMap(({ items }) => items)
      .flatMap((item) => [item, ...item.children]);
    const systems = unique(
      machines.flatMap(({ text }) => /^(windows|macos|ubuntu)/i.exec(text)?.[0].toLowerCase() ?? []),
    );
    return { name: job.name, line: job.line, steps, systems };
  });
}

function compositeAction(root: Place): Job[] {
  return [{ name: "", line: root.at("runs").line, steps: githubSteps(root.at("runs").at("steps").children, {}, []) }];
}

/** A step that uses an action is read as the command `uses NAME`. `outer` is the workflow and the job. */
function githubSteps(steps: Place[], job: Handling, outer: Place[]): Step[] {
  const said = steps.flatMap((step) => [
    step.at("if"),
    step.at("run"),
    ...step.at("env").children,
    ...step.at("with").children,
  ]);
  const watched = new Set(
    said.flatMap(({ text }) => Array.from(text.matchAll(/steps\.([\w-]+)\.outcome/g), ([, id]) => id)),
  );
  return steps.map((step) => {
    const setting = (key: string): string =>
      [step, ...outer.map((place) => place.at("defaults").at("run")).reverse()]
        .find((place) => place.at(key).text)
        ?.at(key).text ?? "";
    const [uses, inputs, shell] = [step.at("uses"), step.at("with"), setting("shell")];
    const command = [step.at("run"), inputs.at("command"), inputs.at("run")].find(
      ({ text }, at) => text && (at === 0 || /retry|xvfb/.test(uses.text)),
    );
    const script = /python|node/.test(shell) ? shell : command?.text;
    return {
      text: (script ?? `uses ${uses.text.replace(/@.*/, "")}`).replace(
        /\$\{\{ *(env\.)?([^{}]*?) *\}\}/g,
        (_, _env, name: string) => `\${${name.replace(/\W/g, "_")}}`,
      ),
      line: (command ?? uses).line,
      title: step.at("name").text,
      folder: setting("working-directory"),
      // With no shell named, GitHub runs `bash -e`, and so a pipeline's failure is lost.
      errexit: !shell.includes("{0}") || / -\w*e/.test(shell),
      pipefail: shell !== "" && shell !== "sh",
      variables: variablesOf(...[...outer, step].map((place) => place.at("env")), inputs),
      // A later step that reads the outcome decides what a failure means.
      ignoredAt:
        job.ignoredAt ?? (watched.has(step.at("id").text) ? undefined : step.at("continue-on-error").where(TRUE)),
      offAt: job.offAt ?? step.at("if").where(NEVER),
      notOnPullsAt: job.notOnPullsAt ?? step.at("if").where(NOT_ON_PULLS),
      retriedAt: uses.where(/retry/),
    };
  });
}

function gitlabJobs(root: Place): Job[] {
  const inherited = (job: Place, key: string, depth = 0): Place | undefined => {
    if (job.at(key).value !== null) return job.at(key);
    const parents = depth < 4 ? job.at("extends").items.slice(-4).reverse() : [];
    return parents.map(({ text }) => inherited(root.at(text), key, depth + 1)).find(Boolean);
  };
  // A name that starts with a dot is a template, which does not run by itself.
  const jobs = root.children.filter((job) => !job.name.startsWith(".") && inherited(job, "script"));
  return jobs.map((job) => {
    const get = (key: string): Place => inherited(job, key) ?? job.at(key);
    const rules = get("rules").children.map((rule) => rule.at("when").where(/^(never|manual)$/));
    const common = {
      ...{ errexit: true, pipefail: true, variables: variablesOf(root.at("variables"), get("variables")) },
      ignoredAt: get("allow_failure").where(TRUE),
      offAt: get("when").where(/^(never|manual)$/) ?? (rules.every(Boolean) ? rules[0] : undefined),
      retriedAt:
        get("retry").where(/^[1-9]/) ??
        (get("retry").at("when").value
          ? undefined
          : get("retry")
              .at("max")
              .where(/^[1-9]/)),
    };
    const lines = [...get("before_script").items, ...get("script").items];
    const named = (at: number): string | undefined => (at === lines.length - 1 ? job.name : undefined);
    return {
      name: job.name,
      line: job.line,
      steps: lines.map(({ text, line }, at) => ({ ...common, text, line, job: named(at) })),
    };
  });
}

function taskfileTasks(root: Place): Job[] {
  return root.at("tasks").children.map((task) => {
    const variables = variablesOf(root.at("vars"), root.at("env"), task.at("vars"), task.at("env"));
    const isShort = Array.isArray(task.value) || task.text !== "";
    const stepOf = (item: Place, text: string): Step => ({
      text: text.replace(/\{\{ *\.?([^{}]*?) *\}\}/g, (_, name: string) => `\${${name.replace(/\W/g, "_")}}`),
      line: (item.at("cmd").text ? item.at("cmd") : item).line,
      ...{ variables, errexit: true, folder: task.at("dir").text },
      pipefail: [root, task].some((place) => place.at("set").items.some(({ text }) => text === "pipefail")),
      ignoredAt: task.at("ignore_error").where(TRUE) ?? item.at("ignore_error").where(TRUE),
      // Task skips a task whose status commands all succeed.
      offAt: task.at("status").items.length === 1 ? task.at("status").items[0]?.where(/^(true|exit 0)$/) : undefined,
    });
    const needed = task.at("deps").items.map((item) => stepOf(item, `task ${item.text || item.at("task").text}`));
    const commands = (isShort ? task.items : [...task.at("cmds").items, ...task.at("cmd").items]).map((item) =>
      stepOf(item, item.at("task").text ? `task ${item.at("task").text}` : item.text || item.at("cmd").text),
    );
    return { name: task.name, line: task.line, steps: [...needed, ...commands] };
  });
}
