import { isDeepStrictEqual } from "node:util";
import { type LocalChange, changeSoFar } from "../../engine/local.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { groupBy } from "../../model/collections.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { explainFailure } from "../../report/wording.ts";
import { CLIENTS } from "../clients/all.ts";
import type { Client, ClientName } from "../clients/client.ts";
import { type Payload, isPayload } from "../clients/payload.ts";
import { boundsAtHand } from "../hook/bounds.ts";
import { ProjectFiles } from "../project-files.ts";
import { type HookFile, commandsIn, readSettings } from "./hook-files.ts";
import { type Fault, probe } from "./probe.ts";
import { WIRINGS } from "./wiring.ts";
import { examineWorkflows } from "./workflows.ts";

interface ClientState {
  client: ClientName;
  title: string;
  wired: boolean;
  /** Null where there is no hook to ask. */
  answers: boolean | null;
  files: string[];
}

export interface Checkup {
  schema: 1;
  clients: ClientState[];
  task: string | null;
  mend: (Fault & { client: ClientName | null })[];
  notes: string[];
}

/** What one of a client's files holds of ours. `hook` is the one that is asked before a tool runs. */
interface Found {
  isWired: boolean;
  hook?: { event: string; command: string };
  faults: Fault[];
}

/** A tool of each kind that the hook must be asked about. */
const TOOLS_TO_MATCH: Partial<Record<ClientName, string[]>> = {
  claude: ["Write", "Edit", "NotebookEdit", "Agent", "Workflow", "Bash", "mcp__filesystem__write_file"],
  codex: ["apply_patch", "Bash", "collaborationspawn_agent", "mcp__filesystem__write_file"],
  gemini: ["write_file", "replace", "invoke_agent", "mcp_filesystem_write_file"],
};

export function examine(local: LocalChange): Promise<Checkup> {
  return withRepository(Repository.open(local.folder), async (repo) => {
    const project = await ProjectFiles.open(repo);
    const checkup: Checkup = { schema: 1, clients: [], task: null, mend: [], notes: [] };
    for (const client of CLIENTS) {
      const { faults, ...state } = examineClient(project, client);
      checkup.clients.push(state);
      checkup.mend.push(...faults.map((fault) => ({ client: client.name, ...fault })));
      if (state.wired) checkup.notes.push(...[WIRINGS[client.name].caveat ?? []].flat());
    }
    if (checkup.mend.length === 0 && !checkup.clients.some(({ wired }) => wired)) {
      const fix = `Run mnm-gate init --agents with those that you use: ${CLIENTS.map(({ name }) => name).join(",")}`;
      checkup.mend.push({ client: null, problem: "No client is wired up here.", fix });
    }
    checkup.mend.push(...examineWorkflows(project).map((fault) => ({ client: null, ...fault })));
    try {
      const change = await changeSoFar(repo, local);
      if (change.policy.mode === "report")
        checkup.notes.push(`${POLICY_PATH} has mode: report, so no write is denied.`);
      checkup.task = (await boundsAtHand(change)).bounds.tasks[0]?.contract.task ?? null;
    } catch (error) {
      checkup.mend.push({ client: null, ...faultOf(error) });
    }
    return checkup;
  });
}

function examineClient(project: ProjectFiles, client: Client): ClientState & { faults: Fault[] } {
  const found = WIRINGS[client.name].hooks.map((file) => ({ path: file.path, ...examineFile(project, client, file) }));
  const probes = found.flatMap(({ hook }) => (hook ? [probe(client, hook.event, hook.command, project.root)] : []));
  const files = found.flatMap(({ path, isWired }) => (isWired ? path : []));
  const [failure] = probes.filter((fault) => fault !== undefined);
  return {
    client: client.name,
    title: client.title,
    wired: files.length > 0,
    answers: probes.length > 0 ? !failure : null,
    files,
    faults: [...found.flatMap(({ faults }) => faults), ...(failure ? [failure] : [])],
  };
}

function examineFile(project: ProjectFiles, client: Client, file: HookFile): Found {
  const { path } = file;
  const init = `mnm-gate init --agents ${client.name}`;
  try {
    const text = project.text(path) ?? "";
    if (text.trim() === "") return { isWired: false, faults: [] };
    if ("script" in file) {
      // A formatter changes white space, quotes and last commas.
      const [theirs, ours] = [text, file.script].map((script) => script.replace(/[\s"',;()]/g, ""));
      const edited = { problem: `${path} is not the plugin that init writes.`, fix: `Remove it, and run: ${init}` };
      const hook = { event: "", command: `mnm-gate hook --client ${client.name}` };
      return { isWired: true, hook, faults: theirs === ours ? [] : [edited] };
    }

    const settings = readSettings(file, text);
    const entries = file.entries.map((entry) => ({ ...entry, present: settings.find(entry)?.value }));
    if (!entries.some(({ present }) => present)) return { isWired: false, faults: [] };
    const faults = entries.flatMap(({ event, moment, former, present }): Fault[] => {
      if (!present) return [{ problem: `${path} has no ${event} hook of ours.`, fix: `Run: ${init}` }];
      if (isDeepStrictEqual(present, former))
        return [{ problem: `${path} has the ${event} hook of an earlier release.`, fix: `Run: ${init}` }];
      const missed =
        moment === "tool" ? (TOOLS_TO_MATCH[client.name] ?? []).filter((tool) => !matches(present, tool)) : [];
      const problem = `In ${path}, the matcher of the ${event} hook misses ${missed.join(", ")}.`;
      return missed.length > 0 ? [{ problem, fix: "Add them, or remove the matcher." }] : [];
    });
    const local = path.replace(/settings\.json$/, "settings.local.json");
    for (const place of new Set([path, local])) faults.push(...switchedOff(place, project.text(place)));
    const before = entries.find(({ moment }) => moment === "tool");
    const [command] = commandsIn(before?.present);
    return { isWired: true, hook: before && command ? { event: before.event, command } : undefined, faults };
  } catch (error) {
    return { isWired: false, faults: [faultOf(error)] };
  }
}

function matches({ matcher }: Payload, tool: string): boolean {
  return typeof matcher !== "string" || matcher === "*" || new RegExp(matcher).test(tool);
}

function switchedOff(path: string, text = ""): Fault[] {
  const value = text.trim() === "" ? undefined : readSettings({ path }, text).value;
  if (!isPayload(value)) return [];
  const isOff = value.disableAllHooks === true || (isPayload(value.hooksConfig) && value.hooksConfig.enabled === false);
  const key = value.disableAllHooks === true ? "disableAllHooks" : "hooksConfig.enabled";
  return isOff ? [{ problem: `${path} switches every hook off.`, fix: `Remove ${key} from it.` }] : [];
}

function faultOf(error: unknown): Fault {
  const [problem, fix] = explainFailure(error);
  return { problem, fix };
}

export function checkupLines({ clients, task, mend, notes }: Checkup): string[] {
  const titleOf = (name: ClientName | null): string[] =>
    clients.flatMap(({ client, title }) => (client === name ? title : []));
  const stateOf = ({ wired, answers, files }: ClientState): string =>
    wired
      ? `wired up in ${files.join(" and ")}, and its hook ${answers ? "answers" : "does not answer"}`
      : "not wired up";
  // A missing CLI is every client's fault, and is said once.
  const faults = [...groupBy(mend, ({ problem }) => problem)].flatMap(([problem, alike]) => {
    const titles = alike.flatMap(({ client }) => titleOf(client)).join(", ");
    return [`  ${titles === "" ? "" : `${titles}: `}${problem}`, ...new Set(alike.map(({ fix }) => `    Fix: ${fix}`))];
  });
  return [
    ...clients.map((state) => `${state.title.padEnd(12)} ${stateOf(state)}`),
    "",
    task === null
      ? "No task binds here, so only roles hold an agent. mnm-gate tasks lists the tasks."
      : `The task ${task} binds here.`,
    ...notes,
    "",
    ...(faults.length > 0 ? ["To mend:", ...faults] : ["Nothing to mend."]),
  ];
}
