import type { LocalChange } from "../../engine/local.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { groupBy } from "../../model/collections.ts";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { explainFailure } from "../../report/wording.ts";
import { CLIENTS } from "../clients/all.ts";
import type { Client, ClientName } from "../clients/client.ts";
import { type Payload, isPayload } from "../clients/payload.ts";
import { boundsAtHand } from "../hook/bounds.ts";
import { doubtLines } from "../hook/doubt.ts";
import { withChangeAtHand } from "../hook/thin-clone.ts";
import { ProjectFiles } from "../project-files.ts";
import { adviceOnClients, outdatedFiles } from "./client-files.ts";
import { type HookFile, commandsIn, digestOf, readSettings } from "./hook-files.ts";
import { findAction, installCommand } from "./install.ts";
import { type Fault, type Hook, probe } from "./probe.ts";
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

/** What one of a client's files holds of mnm-gate's hooks. `hook` is the one that runs before a tool. */
interface Found {
  isWired: boolean;
  hook?: Hook;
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
    const action = findAction(project);
    for (const client of CLIENTS) {
      const { faults, ...state } = examineClient(project, client, installCommand(action));
      checkup.clients.push(state);
      checkup.mend.push(...faults.map((fault) => ({ client: client.name, ...fault })));
    }
    const inUse = CLIENTS.filter((_, index) => checkup.clients[index]?.wired);
    checkup.notes.push(...adviceOnClients(project, inUse, action));
    if (checkup.mend.length === 0 && !checkup.clients.some(({ wired }) => wired)) {
      const fix = `Run mnm-gate init --agents with those that you use: ${CLIENTS.map(({ name }) => name).join(",")}`;
      checkup.mend.push({
        client: null,
        problem: "No client is wired up here: no coding agent's settings have mnm-gate's hooks.",
        fix,
      });
    }
    checkup.mend.push(...examineWorkflows(project).map((fault) => ({ client: null, ...fault })));
    try {
      await withChangeAtHand(repo, local, async (change, doubt) => {
        checkup.task = (await boundsAtHand(change)).bounds.tasks[0]?.contract.task ?? null;
        if (change.policy.mode === "report")
          checkup.notes.push(`${POLICY_PATH} has mode: report, so no write is denied.`);
        if (doubt && !doubt.isNamed) checkup.notes.push(...doubtLines(doubt));
      });
    } catch (error) {
      checkup.mend.push({ client: null, ...faultOf(error) });
    }
    return checkup;
  });
}

function examineClient(project: ProjectFiles, client: Client, install: string): ClientState & { faults: Fault[] } {
  const found = WIRINGS[client.name].hooks.map((file) => ({ path: file.path, ...examineFile(project, client, file) }));
  const machine = { root: project.root, platform: process.platform, install };
  const probes = found.flatMap(({ hook }) => (hook ? [probe(client, hook, machine)] : []));
  const outdated = outdatedFiles(project, client).map(({ path }) => ({
    problem: `${path} has an earlier release's hooks, which stop an agent that lacks the CLI, and fail on Windows.`,
    fix: `Run: mnm-gate init --agents ${client.name}`,
  }));
  const files = found.flatMap(({ path, isWired }) => (isWired ? path : []));
  const [failure] = probes.filter((fault) => fault !== undefined);
  return {
    client: client.name,
    title: client.title,
    wired: files.length > 0,
    answers: probes.length > 0 ? !failure : null,
    files,
    faults: [...outdated, ...found.flatMap(({ faults }) => faults), ...(failure ? [failure] : [])],
  };
}

function examineFile(project: ProjectFiles, client: Client, file: HookFile): Found {
  const { path } = file;
  const init = `mnm-gate init --agents ${client.name}`;
  try {
    const text = project.text(path) ?? "";
    if (text.trim() === "") return { isWired: false, faults: [] };
    if ("script" in file) {
      const isOurs = [digestOf(file.script), file.formerDigest].includes(digestOf(text));
      const edited = { problem: `${path} is not the plugin that init writes.`, fix: `Remove it, and run: ${init}` };
      const hook = { event: "", commands: [`mnm-gate hook --client ${client.name}`] };
      return { isWired: true, hook, faults: isOurs ? [] : [edited] };
    }

    const settings = readSettings(file, text);
    const entries = file.entries.map((entry) => ({ ...entry, present: settings.find(entry)?.value }));
    if (!entries.some(({ present }) => present)) return { isWired: false, faults: [] };
    const faults = entries.flatMap(({ event, moment, present }): Fault[] => {
      if (!present) return [{ problem: `${path} has no ${event} hook that runs mnm-gate.`, fix: `Run: ${init}` }];
      const missed =
        moment === "tool" ? (TOOLS_TO_MATCH[client.name] ?? []).filter((tool) => !matches(present, tool)) : [];
      const problem = `In ${path}, the matcher of the ${event} hook misses ${missed.join(", ")}.`;
      return missed.length > 0 ? [{ problem, fix: "Add them, or remove the matcher." }] : [];
    });
    const local = path.replace(/settings\.json$/, "settings.local.json");
    for (const place of new Set([path, local])) faults.push(...switchedOff(place, project.text(place)));
    const before = entries.find(({ moment }) => moment === "tool");
    const commands = commandsIn(before?.present);
    return {
      isWired: true,
      hook: before && commands.length > 0 ? { event: before.event, commands } : undefined,
      faults,
    };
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
  // A problem that several clients share, such as a missing CLI, is printed once.
  const faults = [...groupBy(mend, ({ problem }) => problem)].flatMap(([problem, alike]) => {
    const titles = alike.flatMap(({ client }) => titleOf(client)).join(", ");
    return [`  ${titles === "" ? "" : `${titles}: `}${problem}`, ...new Set(alike.map(({ fix }) => `    Fix: ${fix}`))];
  });
  return [
    ...clients.map((state) => `${state.title.padEnd(12)} ${stateOf(state)}`),
    "",
    task === null
      ? "No task applies here, so the hooks check only an agent's role and look for faked work. mnm-gate tasks lists the tasks."
      : `The hooks hold an agent to the task ${task} here.`,
    ...notes,
    "",
    ...(faults.length > 0 ? ["To mend:", ...faults] : ["Nothing to mend."]),
  ];
}
