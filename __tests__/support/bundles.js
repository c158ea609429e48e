import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
export const ACTION = fileURLToPath(new URL("../../dist/index.js", import.meta.url));
