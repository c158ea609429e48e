import { addAuditCommands } from "./audit-commands.ts";
import { addGateCommands } from "./gate-commands.ts";
import { addHarnessCommands } from "./harness-commands.ts";
import { start } from "./program.ts";

start(addGateCommands, addAuditCommands, addHarnessCommands);
