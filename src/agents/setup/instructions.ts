// What `init` adds to AGENTS.md.
import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";

interface Habits {
  /** Where the gate is hosted, as OWNER/REPO@REF. */
  action: string;
  requiresContract: boolean;
  readsIssues: boolean;
  /** The planning tools in use. */
  tools: readonly string[];
}

/** The address from which npm installs the CLI of the Action that is hosted at OWNER/REPO@REF. */
export function packageAddress(action: string): string {
  return `git+https://github.com/${action.replace("@", ".git#")}`;
}

export function instructionsFor(habits: Habits): string {
  return `## Working under mnm-gate

The check \`mnm-gate\` judges an agent's pull request here. Run \`mnm-gate check\` before you push, and do what its fixes say.
If the command is missing, install it: \`npm install --global --allow-git=root "${packageAddress(habits.action)}"\`

- Never skip, delete or weaken a test or a check to make it pass. If one has to change, say why in the pull request.
- In the pull request's description, claim only what the change does.
${habits.readsIssues ? LINK_THE_ISSUE : ""}
${adviceOnContracts(habits)}`;
}

const LINK_THE_ISSUE = `- If the work has an issue, link it with \`Fixes #NUMBER\`, and keep to its criteria, its scope and what it says not to touch.
`;

function adviceOnContracts({ requiresContract, tools }: Habits): string {
  if (tools.length === 0) return requiresContract ? WITH_A_CONTRACT : WITH_NO_CONTRACT;
  const plan = `a plan, written with ${tools.join(" or ")}`;
  return `${requiresContract ? `Each pull request needs ${plan}, and is held to it.` : `Work that has ${plan}, is held to it. Other work needs none.`}

- In the plan, name each file that a step writes, by its path from the root. Commit the plan before or with the work.
- \`mnm-gate tasks\` lists the plans, and \`mnm-gate show --task TASK\` prints what one grants.
- \`mnm-gate why PATH\` says whether a path may be written. If the work needs another path, add it to the plan, and say why
  in the pull request: a person may have to approve it.
- Tick a step only when its work is in the change.
- If the change leaves the plan's own files alone, end each commit with the line \`Mnm-Task: TASK\`.
`;
}

const WITH_NO_CONTRACT = `You need not write a contract. If you are given a task that \`mnm-gate tasks\` lists, \`mnm-gate show --task TASK\` prints its
criteria and the paths that it may write. Keep to those, and end each commit with the line \`Mnm-Task: TASK\`.
`;

const WITH_A_CONTRACT = `Each pull request needs a contract under \`${ROOT_FOLDER}/\`: its criteria, and the paths that it may write.

- \`mnm-gate tasks\` lists the tasks. If yours is there, \`mnm-gate show --task TASK\` prints its contract.
- If not, start it on a new branch, before you commit any work. Give each criterion the files that will serve it, its tests
  too: \`mnm-gate start TASK --criterion "A result that can be checked." --for PATH --commit\`
- Write only inside the scope. \`mnm-gate why PATH\` says whether a path may be written.
- If the task needs another path, run \`mnm-gate amend --allow PATH --for CRITERION_ID --commit\`, and say why in the pull
  request. Once the contract is merged or work is committed, a person must approve that. Never edit the contract or an
  anchored test by hand.
- End each commit of work with the line \`Mnm-Task: TASK\`, since a squash merge forgets the branch's name.
`;
